/* Selecting and dragging: an entity, or a box of cells. */
#include "editor/screen.h"

#include <string.h>

#define SIZE_TAG_OFFSET ((LedgePoint){34, -22})

LedgePoint selection_deck_size(const LedgeKind *kind) {
    LedgePoint size = {0, 0};
    const LedgeParameter *parameter = kind->type->carrier ? kind->type->parameters : NULL;
    for (; parameter && parameter->name; parameter++) {
        const void *field = ledge_parameter_field(parameter, kind->settings);
        if (parameter->type == LEDGE_TILES && ((const LedgeTiles *)field)->width > 0) {
            const LedgeTiles *tiles = field;
            return (LedgePoint){tiles->width, tiles->height};
        }
        if (parameter->type == LEDGE_INTEGER && strcmp(parameter->name, "width") == 0) {
            size = (LedgePoint){*(const int32_t *)field, 1};
        }
    }
    return size;
}

/* In a room's pixels. A platform starts at its place, where anything else stands on it. */
static LedgeRectangle body_of(const Placed *placed) {
    LedgePoint corner = ledge_point_from_vector(placed->at);
    LedgePoint deck = placed->kind ? selection_deck_size(placed->kind) : (LedgePoint){1, 1};
    if (deck.x > 0) {
        return (LedgeRectangle){corner.x, corner.y, deck.x * LEDGE_TILE_PIXELS, deck.y * LEDGE_TILE_PIXELS};
    }
    return ledge_rectangle_from_box(ledge_box_at_place(placed->at, ledge_max(placed->kind->width, LEDGE_TILE),
                                                       ledge_max(placed->kind->height, LEDGE_TILE)));
}

LedgeRectangle selection_entity_area(const Editor *editor, const Placed *placed) {
    LedgeRectangle body = body_of(placed);
    LedgePoint first = camera_point(&editor->camera, (LedgePoint){body.x, body.y});
    LedgePoint end = camera_point(&editor->camera, (LedgePoint){body.x + body.width, body.y + body.height});
    return (LedgeRectangle){first.x, first.y, end.x - first.x, end.y - first.y};
}

/* Of several, the smallest, which could not be reached otherwise. */
const Placed *selection_entity_at(Editor *editor, LedgePoint point, bool listed_only) {
    size_t count = 0;
    const Placed *all = editor->sheet.layer == LEDGE_NONE
                            ? document_entities(editor->document, editor->sheet.room, &count)
                            : NULL;
    const Placed *found = NULL;
    int64_t least = INT64_MAX;
    for (size_t index = 0; index < count && !(listed_only && all[index].subject.type == SUBJECT_SYMBOL);
         index++) {
        LedgeRectangle area = selection_entity_area(editor, &all[index]);
        if (ui_contains(area, point) && (int64_t)area.width * area.height <= least) {
            found = &all[index];
            least = (int64_t)area.width * area.height;
        }
    }
    return found;
}

void selection_clear(Editor *editor) {
    editor->selected = (Subject){0};
    editor->box = (CellBox){0};
}

/* On a narrow screen a panel would hide the entity. */
void selection_choose(Editor *editor, Subject subject) {
    selection_clear(editor);
    editor->selected = subject;
    if (!editor->places.is_narrow && panels[0]) {
        editor->wants_selection_shown = !editor->panel;
        editor->panel = panels[0];
        editor->panel_scroll = (UiScroll){0};
    }
}

bool selection_exists(Editor *editor) {
    return editor->level && (editor->box.width > 0 || document_entity(editor->document, editor->selected));
}

void selection_draw_size(Editor *editor, CellBox box) {
    LedgePoint pointer = editor->ui.pointer;
    ui_tag(&editor->ui, (LedgePoint){pointer.x + SIZE_TAG_OFFSET.x, pointer.y + SIZE_TAG_OFFSET.y}, UI_TEXT,
           ui_print("%d × %d", box.width, box.height).text);
}

void selection_draw_frame(Editor *editor, LedgeRectangle area, LedgeColor color) {
    ledge_draw_rectangle_outline(editor->ui.list, ui_inset(area, -3, -3), UI_INK);
    ui_outline(&editor->ui, ui_inset(area, -2, -2), color);
}

void selection_draw(Editor *editor) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    if (placed && placed->subject.room == editor->sheet.room) {
        selection_draw_frame(editor, selection_entity_area(editor, placed), UI_ACCENT);
    }
    if (editor->box.width > 0) {
        ledge_draw_rectangle(editor->ui.list, camera_box(&editor->camera, editor->box),
                             ui_faded(UI_ACCENT, 45));
        selection_draw_frame(editor, camera_box(&editor->camera, editor->box), UI_ACCENT);
    }
}

/* ---- Dragging an entity ---- */

static void grab_entity(Editor *editor) {
    const Placed *placed = selection_entity_at(editor, editor->ui.pointer, false);
    selection_clear(editor);
    editor->selected = editor->gesture.subject = placed->subject;
    editor->gesture.at = placed->at;
}

static void move_entity(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    LedgeVector distance = gesture->has_moved ? gesture_distance(editor, false) : (LedgeVector){0, 0};
    LedgeVector at = {gesture->at.x + distance.x, gesture->at.y + distance.y};
    const Placed *placed = document_entity(editor->document, editor->selected);
    if (!placed || (placed->at.x == at.x && placed->at.y == at.y) ||
        !cell_box_contains(editor_bounds(editor), ledge_cell_nearest((LedgePlace){0, at}))) {
        return;
    }
    document_revert(editor->document);
    editor->selected = gesture->subject;
    if (distance.x || distance.y) {
        document_move_entity(editor->document, &editor->selected, at);
    }
}

/* A click asks about it, and a drag only moves it. */
static void let_go_of_entity(Editor *editor) {
    if (!editor->gesture.has_moved) {
        selection_choose(editor, editor->selected);
    }
}

const Tool tool_move_entity = {.name = "Move",
                               .hint = "With Shift it moves by half cells.",
                               .press = grab_entity,
                               .apply = move_entity,
                               .finish = let_go_of_entity,
                               .is_fine = true};

/* ---- Dragging a box ---- */

static void move_box(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    CellBox box = gesture->box;
    CellBox bounds = editor_bounds(editor);
    LedgeCell to = {
        ledge_clamp(box.column + gesture->last.column - gesture->first.column, 0, bounds.width - box.width),
        ledge_clamp(box.row + gesture->last.row - gesture->first.row, 0, bounds.height - box.height)};
    document_revert(editor->document);
    editor->box = box;
    if (!cells_are_equal(to, (LedgeCell){box.column, box.row}) &&
        document_move(editor->document, editor->sheet, box, to)) {
        editor->box = (CellBox){to.column, to.row, box.width, box.height};
    }
}

static const Tool tool_move_box = {.name = "Move", .apply = move_box};

static void press(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (cell_box_contains(editor->box, gesture->first)) {
        gesture->box = cell_box_intersect(editor->box, editor_bounds(editor));
        gesture->tool = &tool_move_box;
    } else if (selection_entity_at(editor, editor->ui.pointer, false)) {
        gesture->tool = &tool_move_entity;
    } else {
        selection_clear(editor);
    }
}

/* A click on nothing selects nothing. */
static void stretch_box(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    CellBox box = cell_box_intersect(cell_box_between(gesture->first, gesture->last), editor_bounds(editor));
    const char *thing = document_cell(editor->document, editor->sheet, gesture->first);
    bool is_click = cells_are_equal(gesture->first, gesture->last);
    bool is_nothing = box.width == 0 || box.height == 0 || (is_click && strcmp(thing, THING_EMPTY) == 0);
    editor->box = is_nothing ? (CellBox){0} : box;
}

static void draw(Editor *editor) {
    LedgeCell cell;
    if (editor->gesture.tool && editor->box.width > 0) {
        selection_draw_size(editor, editor->box);
    } else if (!editor->gesture.tool && gesture_pointed_cell(editor, &cell) &&
               !cell_box_contains(editor->box, cell)) {
        const Placed *placed = selection_entity_at(editor, editor->ui.pointer, false);
        if (placed) {
            ui_outline(&editor->ui, selection_entity_area(editor, placed), LEDGE_WHITE);
        }
    }
}

const Tool tool_select = {
    .name = "Select",
    .icon = "select",
    .key = "S or V",
    .hint = "Click a thing for its settings, or drag a box round cells. Drag either to move it.",
    .color = UI_TEXT,
    .press = press,
    .apply = stretch_box,
    .draw = draw};
