/* A whole world map as one picture, for its author. */
#include "ledge/canvas.h"
#include "ledge/pack.h"
#include "scenes/map/chart.h"
#include "scenes/widgets.h"

#include <stdlib.h>

#define RULER_CELLS 5
#define NAME_WIDTH 78
#define NAME_LINES 3

typedef struct Poster {
    const Save *save;
    LedgeRectangle bounds;
    bool ruler;
} Poster;

/* The lines go through the middles of cells, as places do. */
static void draw_ruler(LedgeDrawList *list, LedgeRectangle bounds) {
    LedgeColor color = LEDGE_RGBA(PAPER, 90);
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_LEFT);
    for (int32_t cell = 0; cell * MAP_CELL < ledge_max(bounds.x + bounds.width, bounds.y + bounds.height);
         cell += RULER_CELLS) {
        int32_t middle = cell * MAP_CELL + MAP_CELL / 2;
        ledge_draw_rectangle(list, (LedgeRectangle){middle, bounds.y, 1, bounds.height}, color);
        ledge_draw_rectangle(list, (LedgeRectangle){bounds.x, middle, bounds.width, 1}, color);
        ledge_draw_format(list, middle + 2, bounds.y + 1, style, "%d", cell);
        ledge_draw_format(list, bounds.x + 1, middle + 2, style, "%d", cell);
    }
}

/* Under the level's mark, or as near there as keeps it in the picture. */
static void draw_name(LedgeDrawList *list, const PackLevel *level, LedgeRectangle bounds) {
    LedgeTextStyle style = text_style_within(PAPER, LEDGE_ALIGN_CENTRE, NAME_WIDTH);
    style.line_limit = NAME_LINES;
    LedgePoint size = ledge_draw_measure_text(list, style, level->name);
    LedgeRectangle plate = {level->place.x - size.x / 2 - 2, level->place.y + (level->lock > 0 ? 21 : 8),
                            size.x + 4, size.y + 3};
    plate.x = ledge_max(bounds.x, ledge_min(plate.x, bounds.x + bounds.width - plate.width));
    plate.y = ledge_min(plate.y, bounds.y + bounds.height - plate.height);
    ledge_draw_rectangle(list, plate, LEDGE_RGBA(INK, 220));
    ledge_draw_text(list, plate.x + 2 + size.x / 2, plate.y + 2, style, level->name);
}

static void paint(void *context, LedgeDrawList *list, LedgeRectangle part) {
    (void)part;
    const Poster *poster = context;
    const Pack *pack = poster->save->pack;
    ledge_draw_origin(list, list->origin.x - poster->bounds.x, list->origin.y - poster->bounds.y);
    Chart chart = {list, .save = poster->save};
    chart_draw(&chart);
    chart_draw_locks(&chart);
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        draw_name(list, &pack->levels.items[index], poster->bounds);
    }
    if (poster->ruler) {
        draw_ruler(list, poster->bounds);
    }
}

bool chart_save(const Pack *pack, bool ruler, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = ledge_sprites_load(NULL, diagnostics);
    if (!sprites) {
        return false;
    }
    char *folder = ledge_pack_find(pack->file);
    ledge_sprites_set_pack(sprites, folder, diagnostics);
    free(folder);
    Save save;
    bool fits = save_load(&save, NULL, pack, diagnostics);
    COURSE_EACH_ROUTE(route, &pack->course) {
        fits = fits && save_add_exit(&save, route->from, route->exit);
    }
    Poster poster = {&save, chart_bounds(pack->map, sprites), ruler};
    LedgePicture picture = {poster.bounds.width, poster.bounds.height, false, sprites, paint, &poster};
    if (!fits) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    bool saved = fits && ledge_picture_save(&picture, path, diagnostics);
    save_free(&save);
    ledge_sprites_destroy(sprites);
    return saved;
}
