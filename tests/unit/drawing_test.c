/* The draw list, the sprite library, the canvas and image files. */
#include "support/scratch_folder.h"

#include "ledge/canvas.h"
#include "ledge/file.h"
#include "ledge/hash.h"
#include "sdl/blend.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SIDE 32
#define RED LEDGE_RGB(0xff0000)
#define GREEN LEDGE_RGB(0x00ff00)
#define BLUE LEDGE_RGB(0x0000ff)

typedef struct Bench {
    void *folder;
    LedgeSprites *shipped;
    LedgeCanvas *canvas;
    LedgeDrawList list;
    LedgeDiagnostics diagnostics;
} Bench;

static int set_up(void **state) {
    Bench *bench = calloc(1, sizeof *bench);
    assert_non_null(bench);
    *bench =
        (Bench){.shipped = ledge_sprites_load(NULL, NULL), .canvas = ledge_canvas_create(SIDE, SIDE, false)};
    ledge_draw_begin(&bench->list, bench->shipped, SIDE, SIDE);
    *state = bench;
    return bench->shipped ? scratch_folder_enter(&bench->folder) : -1;
}

static int tear_down(void **state) {
    Bench *bench = *state;
    int status = scratch_folder_leave(&bench->folder);
    ledge_diagnostics_free(&bench->diagnostics);
    ledge_draw_free(&bench->list);
    ledge_canvas_destroy(bench->canvas);
    ledge_sprites_destroy(bench->shipped);
    free(bench);
    return status;
}

static const LedgeColor *paint(Bench *bench) {
    const LedgeColor *pixels = ledge_canvas_paint(bench->canvas, &bench->list, &bench->diagnostics)->pixels;
    ledge_draw_begin(&bench->list, bench->list.sprites, SIDE, SIDE);
    return pixels;
}

static int count_painted(Bench *bench, LedgeColor color) {
    const LedgeColor *pixels = paint(bench);
    int count = 0;
    for (int index = 0; index < SIDE * SIDE; index++) {
        count += pixels[index] == color;
    }
    return count;
}

/* Two square frames; the first has `corner` at its top left. */
static void write_strip(const char *path, LedgeColor corner) {
    LedgeColor pixels[] = {corner, GREEN, BLUE, BLUE, 0, LEDGE_WHITE, BLUE, BLUE};
    assert_true(ledge_image_save(&(LedgeImage){4, 2, pixels}, path, NULL));
}

static void shapes_cover_the_pixels_that_they_should(void **state) {
    Bench *bench = *state;
    LedgeDrawList *list = &bench->list;
    ledge_draw_rectangle_outline(list, (LedgeRectangle){1, 1, 10, 5}, RED);
    assert_int_equal(count_painted(bench, RED), 26);
    ledge_draw_line(list, (LedgePoint){20, 3}, (LedgePoint){1, 10}, RED);
    assert_int_equal(count_painted(bench, RED), 20);
    ledge_draw_circle(list, (LedgePoint){16, 16}, 10, RED);
    assert_int_equal(count_painted(bench, RED), 316);
    ledge_draw_polygon(list, (LedgePoint[]){{0, 0}, {20, 0}, {0, 10}}, 3, RED);
    assert_int_equal(count_painted(bench, RED), 100);
    ledge_draw_origin(list, 30, 0);
    ledge_draw_clip(list, (LedgeRectangle){-2, -5, 100, 8});
    ledge_draw_cover(list, RED);
    assert_int_equal(count_painted(bench, RED), 12);
}

static void a_warm_list_keeps_its_memory_and_drops_what_is_out_of_sight(void **state) {
    Bench *bench = *state;
    ledge_draw_cover(&bench->list, RED);
    const LedgeDrawCommand *commands = bench->list.commands.items;
    paint(bench);
    for (int32_t x = 0; x < 10000; x += SIDE) {
        ledge_draw_sprite(&bench->list, ledge_sprites_get(bench->shipped, NULL, "coin"), x, 0,
                          (LedgeSpriteStyle){0});
    }
    assert_int_equal(bench->list.commands.count, 1);
    assert_ptr_equal(bench->list.commands.items, commands);
}

static void assert_spelt(Bench *bench, LedgeTextStyle style, const char *text, const char *spelling) {
    LedgeDrawList *list = &bench->list;
    ledge_draw_begin(list, bench->shipped, 1000, 1000);
    LedgePoint size = ledge_draw_text(list, 0, 0, style, text);
    uint32_t count = list->commands.count;
    LedgePoint expected = ledge_draw_text(list, 0, 0, (LedgeTextStyle){0}, spelling);
    assert_int_equal(list->commands.count, 2 * count);
    assert_memory_equal(&size, &expected, sizeof size);
    for (uint32_t index = 0; index < count; index++) {
        const LedgeDrawCommand *command = &list->commands.items[index];
        assert_memory_equal(&command->source, &command[count].source, sizeof(LedgeRectangle));
        assert_memory_equal(&command->target, &command[count].target, sizeof(LedgeRectangle));
    }
}

static void text_is_spelt_and_wraps(void **state) {
    Bench *bench = *state;
    assert_spelt(bench, (LedgeTextStyle){0}, "Z\u0307o\u0301 a\u0323\u0302 u\u031b\u0301", "Żó ậ ứ");
    assert_spelt(bench, (LedgeTextStyle){0}, "a\u00a0b\u00ad\u2212山\xff\x1b[m", "a b-??\x7f[m");
    LedgeTextStyle narrow = {.wrap_width = 7 * ledge_sprites_get(bench->shipped, NULL, "font")->width};
    assert_spelt(bench, narrow, "one two three unbreakable", "one two\nthree\nunbreak\nable");
    narrow.line_limit = 2;
    assert_spelt(bench, narrow, "one two three four", "one two\nthre...");
    narrow.line_limit = 1;
    assert_spelt(bench, narrow, "a żółtawość", "a żó...");
}

static uint64_t look_of(Bench *bench, bool large, uint32_t character) {
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    ledge_draw_begin(&bench->list, bench->shipped, SIDE, SIDE);
    assert_int_equal(ledge_draw_text(&bench->list, 0, 14, (LedgeTextStyle){.large = large}, text).x,
                     large ? 12 : 6);
    const LedgeColor *pixels = paint(bench);
    uint64_t hash = LEDGE_HASH_START;
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        hash = ledge_hash_add(hash, pixels[index]);
    }
    return hash;
}

static void every_latin_letter_has_a_look_of_its_own(void **state) {
    static const uint32_t ranges[][2] = {{'?', 'z'},     {0xBF, 0x10F},  {0x111, 0x17F},  {0x1A0, 0x1A1},
                                         {0x1AF, 0x1B0}, {0x218, 0x21B}, {0x1EA0, 0x1EF9}};
    for (int32_t large = 0; large < 2; large++) {
        uint64_t looks[512];
        size_t count = 0;
        for (size_t range = 0; range < LEDGE_COUNT(ranges); range++) {
            for (uint32_t character = ranges[range][0]; character <= ranges[range][1]; character++) {
                looks[count] = look_of(*state, large, character);
                for (size_t other = 0; other < count; other++) {
                    if (looks[other] == looks[count]) {
                        fail_msg("U+%04X looks like an earlier character", (unsigned)character);
                    }
                }
                count++;
            }
        }
    }
}

static void a_font_has_its_own_grid_and_widths(void **state) {
    Bench *bench = *state;
    write_strip("sheet.png", RED);
    scratch_folder_write("index.json",
                         "{\"sprites\": {\"font\": {\"sheet\": \"sheet.png\", \"size\": [2, 1], "
                         "\"characters\": \"Жaй\", \"widths\": {\"a\": 3}}}}");
    LedgeSprites *sprites = ledge_sprites_load("index.json", NULL);
    ledge_draw_begin(&bench->list, sprites, SIDE, SIDE);
    LedgePoint size = ledge_draw_text(&bench->list, 0, 0, (LedgeTextStyle){0}, "aи\u0306\nЖ");
    assert_true(size.x == 5 && size.y == 3);
    const LedgeDrawCommand *commands = bench->list.commands.items;
    assert_true(commands[0].source.x == 2 && commands[0].source.y == 0);
    assert_true(commands[1].source.x == 0 && commands[1].source.y == 1 && commands[1].target.x == 3);
    ledge_sprites_destroy(sprites);
}

static void a_strip_has_frames_flips_and_tints(void **state) {
    Bench *bench = *state;
    write_strip("strip.png", RED);
    const LedgeSprite *strip = ledge_sprites_get(bench->shipped, "castle", "strip.png");
    assert_true(strip->frames == 2 && strip->width == 2);
    assert_int_equal(ledge_sprite_frame(strip, 3 * strip->ticks), 1);
    ledge_draw_sprite(&bench->list, strip, 0, 0, (LedgeSpriteStyle){0});
    ledge_draw_sprite(&bench->list, strip, 2, 0, (LedgeSpriteStyle){.flip_x = true});
    ledge_draw_sprite(&bench->list, strip, 4, 0, (LedgeSpriteStyle){.flip_y = true, .tint = BLUE});
    ledge_draw_sprite(&bench->list, strip, 6, 0, (LedgeSpriteStyle){.frame = 1});
    const LedgeColor expected[] = {RED, GREEN, GREEN, RED, LEDGE_BLACK, BLUE, BLUE, BLUE, LEDGE_BLACK};
    assert_memory_equal(paint(bench), expected, sizeof expected);
}

static void what_is_missing_or_damaged_is_loud(void **state) {
    Bench *bench = *state;
    assert_string_equal(ledge_sprites_get(bench->shipped, "sky", "nothing")->name, "placeholder");
    assert_string_equal(ledge_sprites_get(bench->shipped, NULL, "nothing.png")->name, "placeholder");
    assert_string_equal(ledge_sprites_get(bench->shipped, "sky", "ground")->name, "sky/ground");
    write_strip("cut.png", RED);
    assert_int_equal(truncate("cut.png", 45), 0);
    ledge_draw_sprite(&bench->list, ledge_sprites_get(bench->shipped, NULL, "cut.png"), 0, 0,
                      (LedgeSpriteStyle){0});
    assert_int_equal(count_painted(bench, LEDGE_PLACEHOLDER_COLOR), 4);
    assert_int_equal(bench->diagnostics.errors, 1);
}

static void a_refresh_shows_new_pixels_and_survives_a_broken_index(void **state) {
    Bench *bench = *state;
    write_strip("sheet.png", RED);
    scratch_folder_write("index.json",
                         "{\"sprites\": {\"dot\": {\"sheet\": \"sheet.png\", \"size\": [1, 1]}}}");
    LedgeSprites *sprites = ledge_sprites_load("index.json", NULL);
    const LedgeSprite *dot = ledge_sprites_find(sprites, NULL, "dot");
    ledge_draw_begin(&bench->list, sprites, SIDE, SIDE);
    ledge_draw_sprite(&bench->list, dot, 0, 0, (LedgeSpriteStyle){0});
    assert_int_equal(paint(bench)[0], RED);
    assert_false(ledge_sprites_refresh(sprites, NULL));

    write_strip("sheet.png", BLUE);
    scratch_folder_write("index.json",
                         "{\"sprites\": {\"dot\": {\"sheet\": \"sheet.png\", \"size\": [9, 1]}}}");
    assert_true(ledge_sprites_refresh(sprites, &bench->diagnostics));
    assert_non_null(strstr(bench->diagnostics.items[0].text, "runs off"));
    assert_ptr_equal(ledge_sprites_find(sprites, NULL, "dot"), dot);
    ledge_draw_sprite(&bench->list, dot, 0, 0, (LedgeSpriteStyle){0});
    assert_int_equal(count_painted(bench, BLUE), 1);
    ledge_sprites_destroy(sprites);
}

static void a_huge_image_is_refused_by_its_header(void **state) {
    Bench *bench = *state;
    scratch_folder_write_png_header("huge.png", 65535, 65535);
    LedgeImage image;
    assert_false(ledge_image_load("huge.png", &image, &bench->diagnostics));
    assert_non_null(strstr(bench->diagnostics.items[0].text, "192"));
    assert_null(ledge_sprites_find(bench->shipped, NULL, "huge.png"));
}

static void draw_everywhere(void *context, LedgeDrawList *list, LedgeRectangle part) {
    (void)context, (void)part;
    ledge_draw_line(list, (LedgePoint){0, 0}, (LedgePoint){2099, 99}, RED);
    ledge_draw_sprite(list, ledge_sprites_get(list->sprites, NULL, "boss"), 2031, 41,
                      (LedgeSpriteStyle){.flip_x = true});
}

static void a_picture_saved_in_parts_has_no_seams(void **state) {
    Bench *bench = *state;
    LedgePicture picture = {2100, 100, .sprites = bench->shipped, .painter = draw_everywhere};
    LedgeImage saved;
    assert_true(ledge_picture_save(&picture, "wide.png", NULL));
    assert_true(ledge_image_load("wide.png", &saved, NULL));
    LedgeCanvas *canvas = ledge_canvas_create(picture.width, picture.height, false);
    ledge_draw_begin(&bench->list, bench->shipped, picture.width, picture.height);
    draw_everywhere(NULL, &bench->list, (LedgeRectangle){0});
    assert_int_equal(memcmp(saved.pixels, ledge_canvas_paint(canvas, &bench->list, NULL)->pixels,
                            (size_t)picture.width * (size_t)picture.height * sizeof(LedgeColor)),
                     0);
    ledge_canvas_destroy(canvas);
    ledge_image_free(&saved);
    assert_false(ledge_picture_save(&picture, "no/such/folder.png", &bench->diagnostics));
    assert_int_equal(bench->diagnostics.errors, 1);
}

static void a_gif_takes_any_number_of_colours(void **state) {
    Bench *bench = *state;
    LedgeGif *gif = ledge_gif_begin("run.gif", SIDE, SIDE, &bench->diagnostics);
    if (!gif) {
        assert_non_null(strstr(bench->diagnostics.items[0].text, "cgif"));
        skip();
    }
    LedgeColor pixels[SIDE * SIDE] = {0};
    LedgeImage frame = {SIDE, SIDE, pixels};
    ledge_gif_add(gif, &frame, 2);
    for (uint32_t index = 0; index < SIDE * SIDE; index++) {
        pixels[index] = index * 0x9e3779b9U;
    }
    ledge_gif_add(gif, &frame, 2);
    ledge_gif_add(gif, &frame, 2);
    assert_false(ledge_file_exists("run.gif"));
    assert_true(ledge_gif_finish(gif, NULL));
    size_t length = 0;
    char *bytes = ledge_file_read("run.gif", &length, NULL);
    assert_memory_equal(bytes, "GIF89a", 6);
    assert_int_equal(bytes[length - 1], ';');
    free(bytes);
}

/* The row is not a whole number of vectors, so both ways of blending are tried. */
static void blending_is_exact_for_every_alpha_and_shade(void **state) {
    (void)state;
    enum {
        LENGTH = 259
    };
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        LedgeColor over[LENGTH];
        LedgeColor under[LENGTH];
        for (uint32_t index = 0; index < LENGTH; index++) {
            over[index] = ledge_color_premultiply(LEDGE_RGBA(0xff0000, alpha));
            under[index] = LEDGE_RGB(index % 256 * 0x010101);
        }
        ledge_blend_row(under, over, LENGTH);
        for (uint32_t index = 0; index < LENGTH; index++) {
            assert_int_equal(under[index],
                             LEDGE_RGB(index % 256 * (255 - alpha) / 255 * 0x010101 + (alpha << 16)));
        }
    }
}

#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(shapes_cover_the_pixels_that_they_should),
        BENCH_TEST(a_warm_list_keeps_its_memory_and_drops_what_is_out_of_sight),
        BENCH_TEST(text_is_spelt_and_wraps),
        BENCH_TEST(every_latin_letter_has_a_look_of_its_own),
        BENCH_TEST(a_font_has_its_own_grid_and_widths),
        BENCH_TEST(a_strip_has_frames_flips_and_tints),
        BENCH_TEST(what_is_missing_or_damaged_is_loud),
        BENCH_TEST(a_refresh_shows_new_pixels_and_survives_a_broken_index),
        BENCH_TEST(a_huge_image_is_refused_by_its_header),
        BENCH_TEST(a_picture_saved_in_parts_has_no_seams),
        cmocka_unit_test(blending_is_exact_for_every_alpha_and_shade),
        BENCH_TEST(a_gif_takes_any_number_of_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
