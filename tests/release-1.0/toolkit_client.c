/* The parts of 1.0.0 that need no level: numbers, shapes, text, JSON, files, drawing and the window. */
#include "client.h"

#include <ledge/arcade.h>
#include <ledge/arena.h>
#include <ledge/audio.h>
#include <ledge/board.h>
#include <ledge/canvas.h>
#include <ledge/clock.h>
#include <ledge/diagnostics.h>
#include <ledge/draw.h>
#include <ledge/file.h>
#include <ledge/fixed.h>
#include <ledge/geometry.h>
#include <ledge/grid.h>
#include <ledge/hash.h>
#include <ledge/image.h>
#include <ledge/input.h>
#include <ledge/json.h>
#include <ledge/list.h>
#include <ledge/machine.h>
#include <ledge/mask.h>
#include <ledge/random.h>
#include <ledge/source.h>
#include <ledge/sprites.h>
#include <ledge/text.h>
#include <ledge/version.h>
#include <ledge/window.h>

#include <string.h>

#define BOX(x, y, width, height) \
    ((LedgeBox){LEDGE_FIXED(x), LEDGE_FIXED(y), LEDGE_FIXED(width), LEDGE_FIXED(height)})

static void numbers(void **state) {
    (void)state;
    assert_memory_equal(ledge_version(), "1.", 2);
    assert_int_equal(ledge_fixed_multiply(LEDGE_FIXED(1.5), LEDGE_FIXED(-2.5)), LEDGE_FIXED(-3.75));
    assert_int_equal(ledge_fixed_sine(LEDGE_FIXED(30)), LEDGE_FIXED(0.5));
    assert_int_equal(ledge_fixed_cosine(LEDGE_FIXED(180)), -LEDGE_ONE);
    assert_int_equal(ledge_vector_length((LedgeVector){LEDGE_FIXED(3), LEDGE_FIXED(4)}), LEDGE_FIXED(5));
    assert_string_equal(ledge_fixed_print(LEDGE_FIXED(-0.175)).text, "-0.175");
    assert_int_equal(ledge_hash_text(ledge_hash_add(LEDGE_HASH_START, -7), "ledge"), 0x4b1b2b45221773f7);
    LedgeRandom random = 5;
    assert_int_equal(ledge_random_between(&random, 1, 1000), 345);

    LedgeClock clock = {0};
    assert_int_equal(ledge_clock_advance(&clock, LEDGE_NANOSECONDS_PER_SECOND / 40), 1);
    assert_int_equal(ledge_clock_fraction(&clock), LEDGE_ONE / 2);
}

static void geometry(void **state) {
    (void)state;
    LedgeShape wall = {.box = BOX(10, 0, 4, 20)};
    LedgeShape ball = {.kind = LEDGE_SHAPE_CIRCLE,
                       .circle = {{LEDGE_FIXED(8), LEDGE_FIXED(9)}, LEDGE_FIXED(3)}};
    LedgeSeparation separation;
    assert_true(ledge_shape_separation(&ball, &wall, &separation));
    assert_int_equal(separation.depth, LEDGE_ONE);
    LedgeVector velocity = {LEDGE_FIXED(2), 0};
    ledge_separation_bounce(separation, LEDGE_FIXED(0.5), &ball.circle.centre, &velocity);
    assert_int_equal(velocity.x, -LEDGE_ONE);
    assert_false(ledge_shape_overlaps(&ball, &wall));

    LedgeHit hit;
    assert_true(ledge_box_sweep(BOX(0, 0, 2, 2), (LedgeVector){LEDGE_FIXED(32), 0}, wall.box, &hit));
    assert_int_equal(hit.fraction, LEDGE_ONE / 4);
    assert_int_equal(hit.normal.x, -LEDGE_ONE);
    LedgePolygon square = ledge_polygon_from_box(BOX(0, 7, 6, 6));
    assert_true(ledge_polygon_is_convex(&square) && ledge_polygon_overlaps_circle(&square, ball.circle));

    uint64_t storage[2];
    assert_int_equal(ledge_mask_words(3, 2), 2);
    LedgeMask mask = ledge_mask_from_rows(storage, (const char *[]){"#..", "#.."}, 3, 2);
    LedgeShape flag = {.kind = LEDGE_SHAPE_MASK, .mask = {.pixels = mask}};
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        LedgeShape placed = ledge_shape_place(&flag, BOX(8, 0, 3, 2), mirrored);
        assert_int_equal(ledge_shape_overlaps(&placed, &wall), mirrored);
    }
}

static void grid(void **state) {
    (void)state;
    const LedgeShape shapes[] = {
        {.box = BOX(0, 0, 4, 4)}, {.box = BOX(4, 0, 4, 4)}, {.box = BOX(7, 3, 4, 4)}};
    LedgeGrid *boxes = ledge_grid_create();
    LedgePairs pairs;
    LedgeIndices found;
    assert_true(ledge_grid_build(boxes, LEDGE_BOXES(shapes, box, LEDGE_COUNT(shapes))));
    assert_true(ledge_grid_pairs(boxes, &pairs));
    assert_int_equal(pairs.count, 1);
    assert_true(pairs.items[0].first == 1 && pairs.items[0].second == 2);
    assert_true(ledge_grid_query(boxes, BOX(3, 0, 2, 1), &found));
    assert_int_equal(found.count, 2);
    ledge_grid_destroy(boxes);
}

static void note_entry(void *context, void *owner) {
    ledge_text_append(context, owner);
}

static void memory_and_machines(void **state) {
    (void)state;
    LEDGE_LIST(int32_t) squares = {0};
    for (int32_t number = 0; number < 100; number++) {
        assert_true(LEDGE_LIST_APPEND(squares, number * number));
    }
    LedgeArena arena = {0};
    const int32_t *copy = ledge_arena_copy(&arena, squares.items, squares.count * sizeof(int32_t));
    free(squares.items);
    assert_int_equal(copy[99], 9801);
    ledge_arena_free(&arena);

    static const LedgeState states[] = {{.name = "rest", .enter = note_entry},
                                        {.name = "flee", .exit = note_entry}};
    LedgeText log = {0};
    LedgeMachine machine = {0};
    ledge_machine_start(&machine, states, 0, &log, "a");
    ledge_machine_update(&machine, states, &log, "b");
    ledge_machine_interrupt(&machine, states, 1, &log, "c");
    assert_true(ledge_machine_resume(&machine, states, &log, "d"));
    assert_string_equal(ledge_text_string(&log), "ad");
    assert_true(machine.state == 0 && machine.ticks == 1);
    ledge_text_free(&log);
}

static void text_and_messages(void **state) {
    (void)state;
    static const char bytes[] = "one\r\n\xc3\xa9 wlaker\n";
    LedgeDiagnostics diagnostics = {0};
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, "a.txt", bytes, strlen(bytes), &diagnostics));
    LedgeLine line = {0};
    assert_true(ledge_source_next_line(&source, &line) && ledge_source_next_line(&source, &line));
    assert_int_equal(ledge_utf8_count(line.text, line.length), 8);

    LedgeSuggestion suggestion = {.given = "wlaker"};
    ledge_suggestion_offer_all(&suggestion, (const char *const[]){"plant", "walker", NULL});
    ledge_report(&diagnostics, LEDGE_WARNING, &source, line.offset + 3, "try %s", suggestion.best);
    assert_int_equal(diagnostics.warnings, 1);
    LedgeText text = {0};
    ledge_diagnostics_format(&diagnostics, &text, false);
    assert_non_null(strstr(ledge_text_string(&text), "a.txt:2:3: warning: try walker\n"));
    ledge_text_clear(&text);
    ledge_text_append_quoted(&text, "a\"b");
    ledge_text_format(&text, " %d", 7);
    assert_string_equal(ledge_text_string(&text), "\"a\\\"b\" 7");
    ledge_text_free(&text);
    ledge_source_free(&source);
    ledge_diagnostics_free(&diagnostics);
}

typedef struct Pace {
    LedgeFixed speed;
    int32_t laps;
} Pace;

static void json(void **state) {
    (void)state;
    static const LedgeParameter parameters[] = {{LEDGE_PARAMETER(Pace, speed, LEDGE_NUMBER)},
                                                {LEDGE_PARAMETER(Pace, laps, LEDGE_INTEGER), .initial = 3},
                                                {0}};
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    LedgeArena arena = {0};
    assert_true(ledge_document_from_string(&document, "a.json", "{\"speed\": 0.5, /* */ \"more\": [1, 2,]}",
                                           &diagnostics));
    assert_int_equal(ledge_document_check_format(&document, 1), LEDGE_FORMAT_READABLE);
    Pace pace;
    ledge_parameters_initialise(parameters, &pace);
    assert_true(ledge_json_read_struct(&document, document.root, parameters,
                                       (const char *const[]){"more", NULL}, &pace, &arena));

    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_struct(root, parameters, &pace);
    LedgeJson *doubled = ledge_json_add_array(root, "doubled");
    LEDGE_JSON_EACH(item, ledge_json_get(document.root, "more")) {
        ledge_json_add_number(doubled, NULL, 2 * ledge_json_number(item));
    }
    LedgeText text = {0};
    ledge_json_format_line(root, &text);
    assert_string_equal(ledge_text_string(&text), "{\"speed\": 0.5, \"laps\": 3, \"doubled\": [2, 4]}");

    assert_true(ledge_document_is_sound(&document));
    assert_false(
        ledge_json_read_integer(&document, ledge_json_get(document.root, "speed"), 0, 9, &pace.laps));
    assert_int_equal(diagnostics.items[0].column, 11);
    ledge_text_free(&text);
    ledge_json_free(root);
    ledge_arena_free(&arena);
    ledge_document_free(&document);
    ledge_diagnostics_free(&diagnostics);
}

static void files(void **state) {
    (void)state;
    LedgeOutput output;
    assert_true(ledge_file_write("note.txt", "old", 3, NULL));
    assert_true(ledge_output_open(&output, "note.txt", NULL));
    fputs("newer", output.stream);
    assert_true(ledge_output_commit(&output, NULL));
    size_t length;
    char *content = ledge_file_read("note.txt", &length, NULL);
    assert_string_equal(content, "newer");
    assert_int_equal(length, 5);
    free(content);
    assert_int_equal(remove("note.txt"), 0);
    assert_false(ledge_file_exists("note.txt"));

    const char *problem = NULL;
    assert_null(ledge_path_inside(DATA(""), "../meson.build", &problem));
    assert_non_null(problem);
    char *physics = ledge_data_path("assets/physics.json");
    assert_true(ledge_file_exists(physics));
    assert_string_equal(ledge_path_name(physics), "physics.json");
    free(physics);
}

static void boards(void **state) {
    (void)state;
    static const LedgeBoardSymbol legend[] = {
        {"#", "wall", false, 0, NULL}, {"P", "start", true, 1, NULL}, {".", "food", true, 0, "P"}, {0}};
    static LedgeBoard board;
    static LedgeBoardSteps steps;
    LedgePawn pawn = {.way = LEDGE_WAY_NONE};
    assert_true(ledge_board_read(&board, DATA("board.txt"), legend, 8, 8, NULL));
    assert_int_equal(ledge_board_find(&board, "P", &pawn.cell, 1), 1);
    assert_int_equal(ledge_board_measure(&board, &pawn.cell, 1, NULL, &steps), 5);
    assert_int_equal(steps.to[1][3], 4);
    for (int tick = 0; tick < LEDGE_TICKS_PER_SECOND; tick++) {
        ledge_pawn_steer(&pawn, &board, 60, LEDGE_WAY_DOWN);
    }
    assert_int_equal(ledge_pawn_place(pawn).y, LEDGE_FIXED(40));
}

static void drawing(void **state) {
    (void)state;
    LedgeSprites *sprites = ledge_sprites_load(NULL, NULL);
    assert_non_null(ledge_sprites_find(sprites, NULL, "coin"));
    assert_null(ledge_sprites_find(sprites, NULL, "no such sprite"));
    assert_int_equal(ledge_sprite_frame(&(LedgeSprite){.frames = 3, .ticks = 4, .loop = true}, 17), 1);

    LedgeDrawList list = {0};
    ledge_draw_begin(&list, sprites, 8, 4);
    ledge_draw_origin(&list, 2, 1);
    ledge_draw_rectangle(&list, (LedgeRectangle){0, 0, 2, 1}, LEDGE_RGB(0x102030));
    assert_int_equal(list.commands.count, 1);
    assert_int_equal(list.commands.items[0].target.x, 2);
    LedgePoint size = ledge_draw_measure_text(&list, (LedgeTextStyle){0}, "ab");
    assert_true(size.x > 0);
    assert_int_equal(ledge_draw_measure_text(&list, (LedgeTextStyle){.scale = 2}, "ab").x, 2 * size.x);

    LedgeCanvas *canvas = ledge_canvas_create(8, 4, false);
    LedgeImage image;
    assert_true(ledge_image_save(ledge_canvas_paint(canvas, &list, NULL), "drawing.png", NULL));
    assert_true(ledge_image_load("drawing.png", &image, NULL));
    assert_int_equal(image.pixels[8 + 3], LEDGE_RGB(0x102030));
    assert_int_equal(image.pixels[8 + 4], LEDGE_BLACK);
    remove("drawing.png");
    ledge_image_free(&image);
    ledge_canvas_destroy(canvas);
    ledge_draw_free(&list);
    ledge_sprites_destroy(sprites);
}

static bool count_step(void *context, const LedgeControls *controls) {
    assert_int_equal(controls->held, 0);
    return ++*(int *)context < 4;
}

static void draw_cover(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    (void)context;
    assert_int_equal(list->width, 64);
    assert_in_range(fraction, 0, LEDGE_ONE);
    ledge_draw_cover(list, LEDGE_WHITE);
}

static void window_and_sound(void **state) {
    (void)state;
    static const LedgeBinding bindings[] = {{2, .keys = {"Left", "A"}, .buttons = {"dpleft"}}, {0}};
    LedgeWindowSettings settings = {
        .title = "Frozen", .width = 64, .height = 32, .bindings = bindings, .hidden = true};
    LedgeWindow *window = ledge_window_open(&settings, NULL);
    assert_non_null(window);
    assert_string_equal(ledge_input_binding(ledge_window_input(window), 2, LEDGE_DEVICE_KEYBOARD, 1), "A");
    int steps = 0;
    LedgeLoop loop = {&steps, count_step, draw_cover};
    assert_true(ledge_window_advance(window, &loop, LEDGE_NANOSECONDS_PER_SECOND / 20));
    assert_int_equal(steps, 3);
    assert_false(ledge_window_advance(window, &loop, LEDGE_NANOSECONDS_PER_SECOND / 20));

    char *assets = ledge_data_path("assets");
    LedgeAudio *audio = ledge_audio_open(assets);
    ledge_audio_begin_tick(audio);
    assert_null(ledge_audio_play_effect(audio, "jump"));
    assert_int_equal(ledge_audio_play_effect(audio, "missing.wav") != NULL, audio != NULL);
    ledge_audio_close(audio);
    free(assets);
    ledge_window_close(window);
}

static bool start_arcade(void *game, const char *const *paths, LedgeArena *arena,
                         LedgeDiagnostics *diagnostics) {
    (void)arena;
    (void)diagnostics;
    assert_string_equal(ledge_path_name(paths[0]), "board.txt");
    LedgeArcade *arcade = game;
    arcade->width = arcade->height = 64;
    arcade->lives = 1;
    return true;
}

static void step_arcade(void *game, const LedgeControls *controls) {
    LedgeArcade *arcade = game;
    arcade->score += ledge_arcade_way(controls->held) == LEDGE_WAY_RIGHT ? arcade->tick : 0;
    if (controls->held & LEDGE_ARCADE_ACTION) {
        ledge_arcade_lose_life(arcade);
    }
}

static void arcade(void **state) {
    (void)state;
    static const LedgeArcadeGame game = {.name = "frozen",
                                         .size = sizeof(LedgeArcade),
                                         .headless_seconds = 1,
                                         .folder = DATA(""),
                                         .files = {{"map", "board.txt"}},
                                         .start = start_arcade,
                                         .step = step_arcade};
    char result[128] = "";
    FILE *output = tmpfile();
    assert_int_equal(ledge_arcade_run(&game, 4, (char *[]){"frozen", "--headless", "--keys", "rlra", NULL},
                                      output, stderr),
                     0);
    rewind(output);
    assert_non_null(fgets(result, sizeof result, output));
    assert_non_null(strstr(result, "\"result\": \"lost\", \"score\": 4"));
    fclose(output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers),
        cmocka_unit_test(geometry),
        cmocka_unit_test(grid),
        cmocka_unit_test(memory_and_machines),
        cmocka_unit_test(text_and_messages),
        cmocka_unit_test(json),
        cmocka_unit_test(files),
        cmocka_unit_test(boards),
        cmocka_unit_test(drawing),
        cmocka_unit_test(window_and_sound),
        cmocka_unit_test(arcade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
