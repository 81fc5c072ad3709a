/* What an edit costs: processor time from a stroke to the level that shows it, and the memory that undo
 * takes. */
#include "support/desk.h"

#include "ledge/canvas.h"
#include "ledge/random.h"

#include <stdlib.h>
#include <time.h>

enum {
    STROKE_CELLS = 20,
    UNDO_STROKES = 10000
};

static double milliseconds(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

/* A floor, a coin in every 16th cell, and a walker in every 400th. */
static Document *open_level(int32_t width, int32_t height) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\n  \"tiles\": [\n");
    for (int32_t cell = 0; cell < width * height; cell++) {
        ledge_text_append(&text, cell % width == 0 ? "    \"" : "");
        ledge_text_append(&text, cell >= width * (height - 1) ? "#"
                                 : cell == 1                  ? "P"
                                 : cell == 5                  ? "F"
                                 : cell % 400 == 7            ? "w"
                                 : cell % 16 == 0             ? "o"
                                                              : ".");
        ledge_text_append(&text, cell % width == width - 1 ? "\",\n" : "");
    }
    ledge_text_append(&text, "  ]\n}\n");
    Document *document = editing_start(text.data);
    ledge_text_free(&text);
    return document;
}

static void stroke(Document *document, LedgeRandom *random) {
    static const char *const things[] = {"ground", "brick", "water", THING_EMPTY};
    CellBox bounds = document_bounds(document, MAIN_SHEET);
    const char *thing = things[ledge_random_next(random) % LEDGE_COUNT(things)];
    LedgeCell cell = {ledge_random_between(random, 0, bounds.width - STROKE_CELLS), 0};
    cell.row = ledge_random_between(random, 1, bounds.height - 1);
    Dab dabs[STROKE_CELLS];
    for (int32_t index = 0; index < STROKE_CELLS; index++) {
        dabs[index] = (Dab){{cell.column + index, cell.row + index / 4}, thing};
    }
    assert_true(document_paint(document, MAIN_SHEET, dabs, STROKE_CELLS));
}

static void time_level(int32_t width, int32_t height, int32_t strokes) {
    Document *document = open_level(width, height);
    LedgeRandom random = 1;
    double worst = 0;
    double start = milliseconds();
    for (int32_t index = 0; index < strokes; index++) {
        double before = milliseconds();
        stroke(document, &random);
        double taken = milliseconds() - before;
        worst = taken > worst ? taken : worst;
    }
    double painted = milliseconds();
    assert_true(document_undo(document));
    double undone = milliseconds();
    assert_true(document_resize(document, 0, (Margins){.left = 1, .top = 1}));
    printf("%d x %d: a stroke takes %.1f ms and at worst %.1f, an undo %.1f, a resize %.1f\n", width, height,
           (painted - start) / strokes, worst, undone - painted, milliseconds() - undone);
    document_close(document, false);
}

static void strokes_show_at_once(void **state) {
    (void)state;
    time_level(2000, 15, 200);
    time_level(1000, 1000, 20);
}

/* From the pointer's events to the pixels of a window of 1280 x 800. */
static void time_drawing(int32_t width, int32_t height, int32_t frames, bool is_far_out) {
    document_close(open_level(width, height), false);
    Desk *desk = desk_open("a.json");
    if (is_far_out) {
        desk_key(desk, "R");
        desk_drag(desk, (LedgeCell){0, 2}, (LedgeCell){width - 1, height - 1}, LEDGE_MOUSE_LEFT);
        desk_key(desk, "B");
        desk_key(desk, "0");
        camera_centre(&desk->editor->camera, editor_bounds(desk->editor), (LedgeCell){0, 0});
        assert_int_equal(desk->editor->camera.tile, 4);
        assert_string_equal(desk_thing(desk, width - 2, height - 2), "ground");
    }
    LedgeCanvas *canvas = ledge_canvas_create(desk->size.x, desk->size.y, false);
    ledge_canvas_paint(canvas, &desk->list, NULL);
    double taken[2];
    for (int32_t paints = 0; paints < 2; paints++) {
        double start = milliseconds();
        for (int32_t frame = 0; frame < frames; frame++) {
            LedgePoint from = desk_cell(desk, 2, 3 + frame / 2 % 8);
            if (paints) {
                desk_drag_between(desk, from, desk_cell(desk, 1 + STROKE_CELLS, 10),
                                  frame % 2 ? LEDGE_MOUSE_RIGHT : LEDGE_MOUSE_LEFT);
            } else {
                desk_send(desk, LEDGE_DESKTOP_MOVE, from, 0);
            }
            assert_true(desk_frame(desk));
            ledge_canvas_paint(canvas, &desk->list, NULL);
        }
        taken[paints] = (milliseconds() - start) / frames;
    }
    printf("%d x %d%s: a frame takes %.1f ms, and with a stroke %.1f\n", width, height,
           is_far_out ? ", all ground, zoomed out" : "", taken[0], taken[1]);
    ledge_canvas_destroy(canvas);
    desk->editor->is_closed = true;
    desk_close(desk);
}

static void strokes_are_drawn_at_once(void **state) {
    (void)state;
    time_drawing(60, 15, 100, false);
    time_drawing(2000, 15, 100, false);
    time_drawing(1000, 1000, 20, false);
    time_drawing(1000, 1000, 20, true);
}

static void undo_keeps_changes(void **state) {
    (void)state;
    Document *document = open_level(200, 15);
    LedgeRandom random = 1;
    for (int32_t index = 0; index < UNDO_STROKES; index++) {
        stroke(document, &random);
    }
    printf("%d strokes of %d cells: the history holds %.2f MB\n", UNDO_STROKES, STROKE_CELLS,
           (double)document_history_size(document) / 1e6);
    document_close(document, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(strokes_show_at_once),
                                       SCRATCH_TEST(strokes_are_drawn_at_once),
                                       SCRATCH_TEST(undo_keeps_changes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
