/* A full screen of art at 64 pixels a tile: terrain, two layers and three backdrops, of which only the
 * terrain and the sky are opaque. It times the canvas and, if there is a display, the window. */
#include "bench/stopwatch.h"
#include "ledge/ledge.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    FRAMES = 600,
    COLUMNS = 200,
    ROWS = 17,
    ART_TILE = 64
};

typedef struct Scene {
    LedgeWorld *world;
    LedgeView *view;
} Scene;

static const struct {
    const char *name;
    int32_t width, height;
    bool opaque;
} pictures[] = {
    {"sky.png", 1920, 1080, true},           {"hills.png", 1920, 1080, false},
    {"mist.png", 1920, 1080, false},         {"rock.png", ART_TILE, ART_TILE, true},
    {"leaf.png", ART_TILE, ART_TILE, false},
};

static bool write_picture(size_t index) {
    LedgeImage image = {pictures[index].width, pictures[index].height, NULL};
    size_t count = (size_t)image.width * (size_t)image.height;
    image.pixels = calloc(count, sizeof *image.pixels);
    for (size_t pixel = 0; image.pixels && pixel < count; pixel++) {
        image.pixels[pixel] =
            LEDGE_RGBA(pixel * 0x010305 & 0xffffff, pictures[index].opaque ? 255 : 40 + pixel % 160);
    }
    bool saved = image.pixels && ledge_image_save(&image, pictures[index].name, NULL);
    ledge_image_free(&image);
    return saved;
}

/* Every cell is `symbol`, but for a corridor if it is the room's. */
static void write_rows(LedgeText *text, char symbol) {
    ledge_text_append(text, "\"tiles\": [");
    for (int32_t row = 0; row < ROWS; row++) {
        ledge_text_append(text, "\"");
        for (int32_t column = 0; column < COLUMNS; column++) {
            bool corridor = symbol == '#' && row == ROWS - 2;
            ledge_text_format(text, "%c",
                              !corridor               ? symbol
                              : column == 16          ? 'P'
                              : column == COLUMNS - 1 ? 'F'
                                                      : '.');
        }
        ledge_text_append(text, "\",");
    }
    ledge_text_append(text, "]");
}

static LedgeLevel *make_level(LedgeDiagnostics *diagnostics) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeText text = {0};
    ledge_text_append(
        &text,
        "{\"theme\": \"sharp\", \"themes\": {\"sharp\": {\"art_tile\": 64, \"scenery\": [],"
        "\"sprites\": {\"ground\": \"rock.png\", \"leaf\": \"leaf.png\"}, \"backdrops\": [\"sky.png\","
        "{\"sprite\": \"hills.png\", \"parallax\": 0.2}, {\"sprite\": \"mist.png\", \"drift\": 0.3}]}},"
        "\"blocks\": {\"leaf\": {\"extends\": \"ground\"}}, \"legend\": {\"l\": \"leaf\"},");
    write_rows(&text, '#');
    ledge_text_append(&text, ", \"layers\": [{\"parallax\": 0.5, \"tint\": \"#8090c0\",");
    write_rows(&text, 'l');
    ledge_text_append(&text, "}, {\"front\": true, \"opacity\": 0.5,");
    write_rows(&text, 'l');
    ledge_text_append(&text, "}]}");
    LedgeLevel *level = ledge_level_load_bytes("sharp.json", ledge_text_string(&text), text.length,
                                               &(LedgeLoadOptions){.extensions = extensions}, diagnostics);
    ledge_text_free(&text);
    return level;
}

static bool step(void *context, const LedgeControls *controls) {
    (void)controls;
    Scene *scene = context;
    ledge_world_step(scene->world, LEDGE_BUTTON_RIGHT);
    ledge_view_update(scene->view, scene->world);
    return true;
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    Scene *scene = context;
    ledge_view_draw(scene->view, scene->world, list, fraction);
}

static int compare(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

/* The first frame reads the pictures. */
static void report(const char *name, double times[FRAMES]) {
    qsort(times + 1, FRAMES - 1, sizeof *times, compare);
    printf("%s: median %.1f ms, 99th percentile %.1f ms, first frame %.0f ms\n", name,
           times[FRAMES / 2] / 1e6, times[FRAMES * 99 / 100] / 1e6, times[0] / 1e6);
}

static void time_canvas(Scene *scene, LedgeSprites *sprites) {
    LedgeCanvas *canvas = ledge_canvas_create(LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, false);
    LedgeDrawList list = {0};
    double times[FRAMES];
    const LedgeImage *image = NULL;
    for (size_t frame = 0; frame < FRAMES; frame++) {
        double start = stopwatch_now();
        step(scene, NULL);
        ledge_draw_begin(&list, sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
        draw(scene, &list, LEDGE_ONE);
        ledge_canvas_set_sharpness(canvas, ledge_draw_sharpness(&list));
        image = ledge_canvas_paint(canvas, &list, NULL);
        times[frame] = stopwatch_now() - start;
    }
    printf("%d by %d pixels\n", image->width, image->height);
    report("canvas, processor time", times);
    ledge_draw_free(&list);
    ledge_canvas_destroy(canvas);
}

static void time_window(Scene *scene, LedgeSprites *sprites) {
    LedgeWindowSettings settings = {"Sharp", LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, .sprites = sprites};
    LedgeWindow *window = ledge_window_open(&settings, NULL);
    double times[FRAMES];
    for (size_t frame = 0; window && frame < FRAMES; frame++) {
        int64_t start = ledge_time_now();
        ledge_window_advance(window, &(LedgeLoop){scene, step, draw},
                             LEDGE_NANOSECONDS_PER_SECOND / LEDGE_TICKS_PER_SECOND);
        times[frame] = (double)(ledge_time_now() - start);
    }
    if (window) {
        report("window, by the clock", times);
    }
    ledge_window_close(window);
}

int main(void) {
    char folder[] = "/tmp/ledge-sharp-XXXXXX";
    LedgeDiagnostics diagnostics = {0};
    LedgeSprites *sprites = ledge_sprites_load(NULL, &diagnostics);
    if (!sprites || !mkdtemp(folder) || chdir(folder) != 0) {
        return EXIT_FAILURE;
    }
    bool written = true;
    for (size_t index = 0; index < LEDGE_COUNT(pictures); index++) {
        written &= write_picture(index);
    }
    LedgeLevel *level = written ? make_level(&diagnostics) : NULL;
    int status = level ? EXIT_SUCCESS : EXIT_FAILURE;
    if (level) {
        Scene scene = {ledge_world_create(level, LEDGE_NEW_PROGRESS), ledge_view_create(sprites)};
        ledge_view_start(scene.view, scene.world);
        time_canvas(&scene, sprites);
        time_window(&scene, sprites);
        ledge_view_destroy(scene.view);
        ledge_world_destroy(scene.world);
    }
    for (size_t index = 0; index < LEDGE_COUNT(pictures); index++) {
        (void)remove(pictures[index].name);
    }
    (void)rmdir(folder);
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    ledge_level_destroy(level);
    ledge_sprites_destroy(sprites);
    return status;
}
