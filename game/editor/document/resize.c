/* Resizing a room on any side, with all that refers to its cells. */
#include "editor/document/places.h"
#include "editor/document/reshape.h"
#include "editor/document/scenery.h"
#include "editor/document/state.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct Resizing {
    Document *document;
    int32_t room;
    Margins margins;
    CellBox old, new; /* both in the old room's cells */
    JsonPatch edit;
    bool has_shared_places, has_moved_inherited;
} Resizing;

/* One whose path still enters the room stays. */
static bool is_cut_off(const Placed *entity, const void *context) {
    const Resizing *resizing = context;
    LedgeCell cell = ledge_cell_nearest((LedgePlace){.at = entity->at});
    /* The top is open, so one that is above the room is in it. */
    cell.row = ledge_max(cell.row, 0);
    if (!cell_box_contains(resizing->old, cell) || cell_box_contains(resizing->new, cell)) {
        return false;
    }
    if (!entity->is_drawn || !entity->kind->type->reach) {
        return true;
    }
    LedgeBox reach = entity->kind->type->reach(entity->kind, (LedgePlace){resizing->room, entity->at});
    CellBox new = resizing->new;
    return ledge_cell_of(ledge_box_right(reach) - 1) < new.column ||
           ledge_cell_of(reach.x) >= new.column + new.width ||
           ledge_cell_of(ledge_box_bottom(reach) - 1) < new.row ||
           ledge_cell_of(reach.y) >= new.row + new.height;
}

/* ---- Places ---- */

static LedgeVector shift_of(const Resizing *resizing) {
    return (LedgeVector){ledge_cell_edge(resizing->margins.left), ledge_cell_edge(resizing->margins.top)};
}

static void move_place(void *context, PlaceUse use) {
    Resizing *resizing = context;
    LedgeVector by = shift_of(resizing);
    if (use.is_shared) {
        resizing->has_shared_places = true;
        if (use.is_in_rule && (by.x || by.y)) {
            LedgePosition position =
                ledge_source_position(&resizing->edit.json->source, ledge_json_offset(use.pair));
            notify(resizing->document, "The place on line %u serves other rooms too, so it has not moved.",
                   (unsigned)position.line);
        }
        return;
    }
    LedgeVector at = place_read(use.pair);
    /* What led into the part that goes leads to the nearest cell that stays. */
    LedgeCell cell = ledge_cell_nearest((LedgePlace){.at = at});
    if (use.mention->stays_inside ||
        (use.mention->type == LEDGE_PLACE && cell_box_contains(resizing->old, cell))) {
        CellBox new = resizing->new;
        by.x +=
            ledge_cell_edge(ledge_clamp(cell.column, new.column, new.column + new.width - 1) - cell.column);
        by.y += ledge_cell_edge(ledge_clamp(cell.row, new.row, new.row + new.height - 1) - cell.row);
    }
    place_shift(&resizing->edit, use.pair, by);
}

static bool move_places(Resizing *resizing) {
    Reading *reading = loaded_reading(resizing->document);
    if (!reading || !reading->level) {
        return false;
    }
    resizing->edit = patch_of(reading);
    const RoomEntities *entities = reading_entities(reading, resizing->room);
    for (size_t index = 0; index < entities->listed_count; index++) {
        place_shift(&resizing->edit, ledge_json_get(entities->objects[index], "at"), shift_of(resizing));
    }
    visit_places(reading, resizing->room, move_place, resizing);
    return true;
}

/* ---- Layers ---- */

static bool keeps_a_cell(int64_t width, int64_t height, Margins margins) {
    return width + ledge_min(margins.left, 0) + ledge_min(margins.right, 0) > 0 &&
           height + ledge_min(margins.top, 0) + ledge_min(margins.bottom, 0) > 0;
}

/* What a layer of this size gains on its far side: it keeps up with the room if it was as large. */
static int32_t far_margin(int32_t size, int32_t room_size, int32_t margin) {
    return size == room_size ? margin : size > room_size ? 0 : ledge_min(0, room_size + margin - size);
}

/* Rows that lie cell for cell over the room's change as those do. Any other layer is moved by its offset, as
 * far as it takes to look the same. */
static Margins fit_layer(Resizing *resizing, const LedgeJson *layer, const SheetView *view) {
    Margins room = resizing->margins;
    Margins own = {0};
    double parallax = scenery_parallax(layer);
    const LedgeJson *repeat = ledge_json_get(layer, "repeat");
    bool follows =
        view && (!repeat || (ledge_json_type(repeat) == LEDGE_JSON_BOOLEAN && !ledge_json_is_true(repeat)));
    if (follows && parallax == 1) {
        own.left = room.left;
        own.right = far_margin(view->longest, resizing->old.width, room.right);
    }
    if (follows) {
        own.top = room.top;
        own.bottom = far_margin(view->row_count, resizing->old.height, room.bottom);
    }
    if (follows && !keeps_a_cell(view->longest, view->row_count, own)) {
        own = (Margins){0};
    }
    scenery_shift(&resizing->edit, layer, (LedgeCell){room.left, room.top}, (LedgeCell){own.left, own.top});
    return own;
}

/* The rows that say which cells tile art covers need only keep their top left on the room's. */
static Reshaping fit_covered(Resizing *resizing, Reading *reading) {
    const SheetView *view = reading_sheet(reading, (Sheet){resizing->room, COVERED_ROWS});
    Margins margins = {.left = resizing->margins.left, .top = resizing->margins.top};
    if (view && !keeps_a_cell(view->longest, view->row_count, margins)) {
        json_remove(&resizing->edit, reading_room(reading, resizing->room), &view->list, 1);
        view = NULL;
    }
    return (Reshaping){view, margins, '.'};
}

/* ---- Places that entities inherit ---- */

/* Adds a place or a path that a kind has, moved along. */
static void add_moved(const LedgeKind *kind, const LedgeParameter *parameter, LedgeVector by,
                      LedgeJson *parent) {
    const void *field = ledge_parameter_field(parameter, kind->settings);
    LedgePath path = parameter->type == LEDGE_PATH ? *(const LedgePath *)field : (LedgePath){field, 1};
    parent = parameter->type == LEDGE_PATH ? ledge_json_add_array(parent, NULL) : parent;
    for (size_t index = 0; index < path.count; index++) {
        place_add(parent, NULL, (LedgeVector){path.points[index].x + by.x, path.points[index].y + by.y});
    }
}

/* The first point of a place or a path; NULL if the parameter is neither, or has none. */
static const LedgeVector *first_point(const LedgeKind *kind, const LedgeParameter *parameter) {
    const void *field = ledge_parameter_field(parameter, kind->settings);
    const LedgePath *path = parameter->type == LEDGE_PATH ? field : NULL;
    const LedgeVector *point = parameter->type == LEDGE_PLACE ? field
                               : path && path->count          ? path->points
                                                              : NULL;
    return point && point->x != LEDGE_UNSET ? point : NULL;
}

static const Placed *find_again(Document *document, const Placed *old, LedgeVector by) {
    size_t count = 0;
    const Placed *entities = document_entities(document, old->subject.room, &count);
    for (size_t index = 0; index < count; index++) {
        const Placed *entity = &entities[index];
        if (entity->is_drawn && entity->at.x == old->at.x + by.x && entity->at.y == old->at.y + by.y &&
            strcmp(entity->kind->name, old->kind->name) == 0) {
            return entity;
        }
    }
    return NULL;
}

/* A place that has not moved, because it is written in another file or for other rooms too, becomes the
 * entity's own. */
static bool move_inherited(Resizing *resizing, const Placed *old, const LedgeParameter *parameter) {
    LedgeVector by = shift_of(resizing);
    int32_t room = old->subject.room;
    const LedgeVector *point = first_point(old->kind, parameter);
    if (!point ||
        (parameter->type == LEDGE_PLACE ? room_named_by(old->kind, room) : room) != resizing->room) {
        return true;
    }
    const Placed *entity =
        find_again(resizing->document, old, room == resizing->room ? by : (LedgeVector){0, 0});
    const LedgeVector *now = entity ? first_point(entity->kind, parameter) : NULL;
    if (!now || now->x != point->x || now->y != point->y ||
        (entity->subject.type == SUBJECT_ENTITY &&
         document_get(resizing->document, entity->subject, parameter->name)) ||
        !cell_box_contains(resizing->new, ledge_cell_nearest((LedgePlace){.at = *point}))) {
        return true;
    }
    LedgeJson *array = ledge_json_new_array();
    LedgeText json = {0};
    add_moved(old->kind, parameter, by, array);
    ledge_json_format_line(ledge_json_first(array), &json);
    Subject subject = entity->subject;
    bool moved = document_set(resizing->document, &subject, parameter->name, ledge_text_string(&json));
    resizing->has_moved_inherited = true;
    ledge_text_free(&json);
    ledge_json_free(array);
    return moved;
}

static bool move_all_inherited(Resizing *resizing, Reading *before) {
    bool done = loaded_reading(resizing->document) != NULL;
    for (int32_t room = 0; room < (int32_t)before->level->map.area_count; room++) {
        const RoomEntities *entities = reading_entities(before, room);
        for (size_t index = 0; index < entities->count; index++) {
            const Placed *old = &entities->items[index];
            const LedgeParameter *parameter = old->is_drawn ? old->kind->type->parameters : NULL;
            for (; done && parameter && parameter->name; parameter++) {
                done = move_inherited(resizing, old, parameter);
            }
        }
    }
    if (before->outline.placing_file && !resizing->has_moved_inherited) {
        notify(resizing->document, "The places in %s have not moved.",
               ledge_path_name(before->outline.placing_file));
    }
    return done;
}

/* ---- The whole ---- */

/* `shapes` is for the covered cells, the room's own rows, and each layer. */
static bool reshape_sheets(Resizing *resizing, Reading *reading, Reshaping *shapes, int32_t count) {
    shapes[0] = fit_covered(resizing, reading);
    for (int32_t index = 1; index < count; index++) {
        Sheet sheet = {resizing->room, index + COVERED_ROWS};
        const SheetView *view = reading_sheet(reading, sheet);
        const LedgeJson *layer = reading_layer(reading, sheet);
        shapes[index] = (Reshaping){view, layer ? fit_layer(resizing, layer, view) : resizing->margins,
                                    view ? sheet_symbol(view, THING_EMPTY) : 0};
        if (view && !shapes[index].empty) {
            patch_free(&resizing->edit.patch);
            return notify(resizing->document, "The legend has no symbol for an empty cell.");
        }
    }
    for (int32_t index = 0; index < count; index++) {
        if (shapes[index].view) {
            reshape_columns(&resizing->edit, &shapes[index]);
        }
    }
    bool done = commit(resizing->document, &resizing->edit);
    for (int32_t index = 0; done && index < count; index++) {
        done = !shapes[index].view || reshape_rows(resizing->document, reading, &shapes[index]);
    }
    return done;
}

static bool resize(Document *document, int32_t room, Margins margins) {
    CellBox old = document_bounds(document, (Sheet){room, LEDGE_NONE});
    int64_t width = (int64_t)old.width + margins.left + margins.right;
    int64_t height = (int64_t)old.height + margins.top + margins.bottom;
    if (!keeps_a_cell(old.width, old.height, margins)) {
        return notify(document, "A room must keep at least one cell.");
    }
    if (width > LEDGE_LEVEL_SIDE_LIMIT || height > LEDGE_LEVEL_SIDE_LIMIT ||
        width * height > LEDGE_LEVEL_CELL_LIMIT) {
        return notify(document, "A room can have 16,384 cells a side, and a level 16 million in all.");
    }
    Resizing resizing = {document, room, margins, old,
                         .new = {-margins.left, -margins.top, (int32_t)width, (int32_t)height}};
    int32_t count = document_layer_count(document, room) - COVERED_ROWS;
    Reshaping *shapes = calloc((size_t)count, sizeof *shapes);
    bool done = shapes && remove_entities(document, room, is_cut_off, &resizing) && move_places(&resizing);
    if (done) {
        Reading *reading = document_hold(document);
        bool may_inherit = resizing.has_shared_places || reading->outline.placing_file;
        done = reshape_sheets(&resizing, reading, shapes, count) &&
               (!may_inherit || !(margins.left || margins.top) || move_all_inherited(&resizing, reading));
        document_release(reading);
    }
    free(shapes);
    return done;
}

bool document_resize(Document *document, int32_t room, Margins margins) {
    Edit edit;
    return edit_begin(&edit, document, "Resize") && edit_end(&edit, resize(document, room, margins));
}
