/* The tools that put down what is in hand, or take away what is there. */
#include "editor/commands.h"
#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

#define PLATFORM_WIDTH 3
#define CURSOR_COLOR LEDGE_RGBA(0xffffff, 230)

/* The kind that is in hand, or NULL for a block or a piece. */
static const LedgeKind *held_kind(const Editor *editor) {
    const char *name = ledge_text_string(&editor->hand.name);
    bool is_block = editor->hand.piece || ledge_level_find_block(editor->level, name) != LEDGE_NONE;
    int32_t kind = is_block ? LEDGE_NONE : ledge_level_find_kind(editor->level, name);
    return kind == LEDGE_NONE ? NULL : &editor->level->kinds[kind];
}

/* Whether each one has settings of its own to be given, and so belongs in "entities". */
static bool is_listed(const LedgeKind *kind) {
    bool has_required = false;
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        has_required |= parameter->required;
    }
    return has_required || kind->type->role == LEDGE_ROLE_FIXTURE;
}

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
    return is_start || held_kind(editor) ? placed : NULL;
}

/* ---- One entity, or one piece, which follows the drag ---- */

/* A new warp leads to itself, where its handle would be hard to tell from it. */
static void lead_somewhere(Editor *editor, const Placed *placed) {
    static const LedgeCell ways[] = {{4, 0}, {-4, 0}, {0, -2}, {2, 0}, {-2, 0}};
    LedgeVector home = cell_place(ledge_cell_nearest((LedgePlace){0, placed->at}));
    const LedgeKind *player = &editor->level->kinds[editor->level->start.kind];
    for (size_t index = 0; index < LEDGE_COUNT(ways); index++) {
        LedgeVector at = {home.x + ledge_cell_edge(ways[index].column),
                          home.y + ledge_cell_edge(ways[index].row)};
        if (cell_box_contains(editor_bounds(editor), ledge_cell_at(at)) &&
            !ledge_map_is_solid(&editor->level->map, editor->sheet.room,
                                ledge_box_at_place(at, player->width, player->height))) {
            document_set_place(editor->document, &editor->gesture.subject, "to", at);
            break;
        }
    }
    editor_notify(editor, "Drag the ring to where it leads.");
}

static void select_placed(Editor *editor) {
    const Placed *placed = document_entity(editor->document, editor->gesture.subject);
    if (!placed) {
        return;
    }
    if (placed->kind && placed->kind->type->destination &&
        document_get(editor->document, placed->subject, "to")) {
        lead_somewhere(editor, placed);
    }
    selection_choose(editor, editor->gesture.subject);
}

static void place_entity(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    document_revert(editor->document);
    gesture->subject = (Subject){0};
    const LedgeKind *kind = editor_follow(editor) ? held_kind(editor) : NULL;
    const char *under = document_cell(editor->document, editor->sheet, gesture->last);
    if (!kind || !under) {
        return;
    }
    /* A symbol would take the place of the ladder or the wall behind it. */
    int32_t block = ledge_level_find_block(editor->level, under);
    bool has_backing = block > 0 && editor->level->blocks[block].collision == LEDGE_COLLISION_NONE;
    const char *thing = ledge_text_string(&editor->hand.thing);
    /* A platform is one cell wide unless it says otherwise, which is hard to land on. */
    UiString wider = ui_print("{\"type\": \"%s\", \"width\": %d}", kind->name, PLATFORM_WIDTH);
    bool is_narrow = strcmp(thing, kind->type->name) == 0 && selection_deck_size(kind).x == 1;
    thing = is_narrow ? wider.text : thing;
    if (editor->sheet.layer != LEDGE_NONE) {
        editor_notify(editor, "A layer holds only blocks.");
    } else if (is_listed(kind) || has_backing) {
        document_add_entity(editor->document, (LedgePlace){editor->sheet.room, cell_place(gesture->last)},
                            thing, is_listed(kind) ? &gesture->subject : NULL);
    } else {
        document_paint(editor->document, editor->sheet, &(Dab){gesture->last, thing}, 1);
    }
}

static const Tool tool_entity = {.name = "Place", .apply = place_entity, .finish = select_placed};

static void lay_piece(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    const Piece *piece = editor->hand.piece;
    document_revert(editor->document);
    gesture->subject = (Subject){0};
    if (!piece || !cell_box_contains(editor_bounds(editor), gesture->first)) {
        return;
    }
    Dabs dabs = {0};
    Mouth mouth =
        piece->lay(piece, (Drag){editor->document, editor->sheet, gesture->first, gesture->last}, &dabs);
    if (document_paint(editor->document, editor->sheet, dabs.items, dabs.count) && piece->warps &&
        editor->sheet.layer == LEDGE_NONE) {
        bool is_usual = strcmp(mouth.direction, "down") == 0;
        document_add_entity(
            editor->document, (LedgePlace){editor->sheet.room, mouth.at},
            is_usual ? "pipe" : ui_print("{\"type\": \"pipe\", \"enter\": \"%s\"}", mouth.direction).text,
            &gesture->subject);
    }
    free(dabs.items);
}

static const Tool tool_piece = {.name = "Place", .apply = lay_piece, .finish = select_placed};

/* A line or a rectangle can be a row of enemies. */
static void press(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    const LedgeKind *kind = held_kind(editor);
    selection_clear(editor);
    gesture->subject = (Subject){0};
    if (gesture->erases) {
        return;
    }
    bool comes_in_rows = kind && (gesture->tool == &tool_line || gesture->tool == &tool_rectangle) &&
                         !is_listed(kind) && kind->type->role != LEDGE_ROLE_PLAYER;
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
