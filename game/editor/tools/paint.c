/* The tools that put down what is in hand, or take away what is there. */
#include "editor/commands.h"
#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

#define CURSOR_COLOR LEDGE_RGBA(0xffffff, 230)

/* Paint goes round the start, which a level cannot do without. */
static void paint_cells(Editor *editor, const Cells *cells) {
    const char *thing = editor->gesture.erases ? THING_EMPTY : ledge_text_string(&editor->hand.thing);
    LedgePlace start;
    bool spares_start = !editor->gesture.erases && editor->sheet.layer == LEDGE_NONE &&
                        document_start(editor->document, &start) && start.area == editor->sheet.room;
    Dabs dabs = {0};
    for (uint32_t index = 0; index < cells->count; index++) {
        if (!spares_start || !cells_are_equal(cells->items[index], ledge_cell_nearest(start))) {
            (void)LEDGE_LIST_APPEND(dabs, (Dab){cells->items[index], thing});
        }
    }
    if (dabs.count > 0) {
        document_paint(editor->document, editor->sheet, dabs.items, dabs.count);
    }
    free(dabs.items);
}

/* The entity under the pointer that a press would drag instead of painting: the start, or with an entity in
 * hand any. */
static const Placed *find_draggable(Editor *editor) {
    const Placed *placed =
        editor->gesture.is_carrying ? NULL : selection_entity_at(editor, editor->ui.pointer, false);
    bool is_start = placed && placed->kind && placed->kind->type->role == LEDGE_ROLE_PLAYER;
    return is_start || place_held_kind(editor) ? placed : NULL;
}

/* A line or a rectangle can be a row of enemies. */
static void press(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    const LedgeKind *kind = place_held_kind(editor);
    selection_clear(editor);
    gesture->subject = (Subject){0};
    if (gesture->erases) {
        return;
    }
    bool comes_in_rows = kind && (gesture->tool == &tool_line || gesture->tool == &tool_rectangle) &&
                         !place_is_listed(kind) && kind->type->role != LEDGE_ROLE_PLAYER;
    if (!comes_in_rows && find_draggable(editor)) {
        gesture->tool = &tool_move_entity;
    } else if (editor->hand.piece) {
        gesture->tool = &tool_piece;
    } else if (kind && !comes_in_rows) {
        gesture->tool = &tool_entity;
    }
}

/* ---- Shapes ---- */

static void erase_listed_entities(Editor *editor, const Cells *cells) {
    for (uint32_t index = 0; index < cells->count; index++) {
        LedgePoint middle = ui_centre(camera_cell(&editor->camera, cells->items[index]));
        const Placed *placed = selection_entity_at(editor, middle, true);
        if (placed) {
            document_remove_entity(editor->document, placed->subject);
        }
    }
}

/* A click on an entity erases just that, and not the cell behind it. */
static void brush(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (gesture->erases && gesture->trace.count == 1) {
        const Placed *placed = selection_entity_at(editor, editor->ui.pointer, false);
        const char *thing = document_cell(editor->document, editor->sheet, gesture->first);
        if (placed && (placed->subject.type == SUBJECT_ENTITY || !thing || strcmp(thing, THING_EMPTY) == 0)) {
            document_remove_entity(editor->document, placed->subject);
            return;
        }
    }
    if (gesture->erases) {
        erase_listed_entities(editor, &gesture->trace);
    }
    paint_cells(editor, &gesture->trace);
}

static void line(Editor *editor) {
    Cells cells = {0};
    document_revert(editor->document);
    cells_add_line(&cells, editor->gesture.first, editor->gesture.last);
    paint_cells(editor, &cells);
    free(cells.items);
}

static void rectangle(Editor *editor) {
    document_revert(editor->document);
    CellBox box = cell_box_intersect(cell_box_between(editor->gesture.first, editor->gesture.last),
                                     editor_bounds(editor));
    bool is_hollow = editor->ui.modifiers & LEDGE_SHIFT;
    if (editor->gesture.erases && !is_hollow) {
        document_clear(editor->document, editor->sheet, box);
        return;
    }
    Cells cells = {0};
    cells_add_box(&cells, box, is_hollow);
    paint_cells(editor, &cells);
    free(cells.items);
}

static void fill(Editor *editor) {
    Cells cells = {0};
    cells_add_patch(&cells, editor->document, editor->sheet, editor->gesture.last);
    paint_cells(editor, &cells);
    free(cells.items);
}

static void pick(Editor *editor) {
    const Placed *placed = selection_entity_at(editor, editor->ui.pointer, false);
    const char *thing = document_cell(editor->document, editor->sheet, editor->gesture.last);
    if (placed && placed->kind) {
        bool is_symbol = placed->subject.type == SUBJECT_SYMBOL;
        hand_take(&editor->hand, placed->kind->name,
                  is_symbol ? document_cell(editor->document, editor->sheet, placed->subject.cell)
                            : placed->kind->name,
                  NULL);
    } else if (thing && strcmp(thing, THING_EMPTY) != 0) {
        hand_take(&editor->hand, thing, thing, NULL);
    } else {
        return;
    }
    editor->tool = editor->tool->paints && editor->tool != &tool_eraser ? editor->tool : &tool_brush;
}

/* ---- What they show ---- */

static void draw_cursor(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    const Tool *tool = gesture->tool ? gesture->tool : editor->tool;
    bool erases = gesture->tool ? gesture->erases : tool == &tool_eraser;
    LedgeCell cell;
    if (!gesture_pointed_cell(editor, &cell) || !cell_box_contains(editor_bounds(editor), cell)) {
        return;
    }
    const Placed *placed = gesture->tool ? NULL : selection_entity_at(editor, editor->ui.pointer, false);
    if (placed && (erases || !tool->paints || find_draggable(editor))) {
        ui_outline(&editor->ui, selection_entity_area(editor, placed), erases ? UI_BAD : CURSOR_COLOR);
        return;
    }
    if (tool->paints && !erases && !gesture->tool) {
        pictures_draw_ghost(editor, cell, ledge_text_string(&editor->hand.name));
    }
    ui_outline(&editor->ui, camera_cell(&editor->camera, cell), erases ? UI_BAD : CURSOR_COLOR);
}

static void draw_extent(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    draw_cursor(editor);
    if (gesture->tool && !cells_are_equal(gesture->first, gesture->last)) {
        CellBox box = cell_box_between(gesture->first, gesture->last);
        if (gesture->tool == &tool_rectangle) {
            ui_outline(&editor->ui, camera_box(&editor->camera, box),
                       gesture->erases ? UI_BAD : CURSOR_COLOR);
        }
        selection_draw_size(editor, box);
    }
}

const Tool tool_brush = {.name = "Brush",
                         .icon = "brush",
                         .key = "B",
                         .hint = "The left button paints, and the right one erases.",
                         .color = LEDGE_RGB(0xffc94a),
                         .press = press,
                         .apply = brush,
                         .draw = draw_cursor,
                         .paints = true};

const Tool tool_line = {.name = "Line",
                        .icon = "line",
                        .key = "L",
                        .hint = "Drag from one end to the other.",
                        .color = LEDGE_RGB(0xf58a38),
                        .press = press,
                        .apply = line,
                        .draw = draw_extent,
                        .paints = true};

const Tool tool_rectangle = {.name = "Rectangle",
                             .icon = "rectangle",
                             .key = "R",
                             .hint = "Drag from corner to corner. With Shift it is hollow.",
                             .color = LEDGE_RGB(0x9cf0d4),
                             .press = press,
                             .apply = rectangle,
                             .draw = draw_extent,
                             .paints = true};

const Tool tool_fill = {.name = "Fill",
                        .icon = "fill",
                        .key = "F",
                        .hint = "Click to fill all the like cells that join that one.",
                        .color = LEDGE_RGB(0x68c0f8),
                        .press = press,
                        .finish = fill,
                        .draw = draw_cursor,
                        .paints = true};

const Tool tool_eraser = {.name = "Eraser",
                          .icon = "eraser",
                          .key = "E",
                          .hint = "Click or drag to erase. The right button does that with any tool.",
                          .color = LEDGE_RGB(0xffb0cc),
                          .press = press,
                          .apply = brush,
                          .draw = draw_cursor,
                          .paints = true};

const Tool tool_pick = {.name = "Pick",
                        .icon = "pick",
                        .key = "I",
                        .hint = "Click a thing to take one like it in hand. Alt does that with any tool.",
                        .color = LEDGE_RGB(0xd88ae0),
                        .finish = pick,
                        .draw = draw_cursor};
