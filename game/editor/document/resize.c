/* Resizing a room on any side, with all that refers to its cells. */
#include "editor/document/places.h"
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
} Resizing;

static bool is_cut_off(const Placed *entity, const void *context) {
    const Resizing *resizing = context;
    LedgeCell cell = ledge_cell_nearest((LedgePlace){.at = entity->at});
    /* One that is above the room, or comes in from outside, is where its author meant it to be. */
    cell.row = ledge_max(cell.row, 0);
    return cell_box_has(resizing->old, cell) && !cell_box_has(resizing->new, cell);
}

/* ---- Places ---- */

static LedgeVector shift_of(const Resizing *resizing) {
    return (LedgeVector){ledge_cell_edge(resizing->margins.left), ledge_cell_edge(resizing->margins.top)};
}

static void move_place(void *context, PlaceUse use) {
    Resizing *resizing = context;
    LedgeVector by = shift_of(resizing);
    if (use.is_shared) {
        if (by.x || by.y) {
            LedgePosition position =
                ledge_source_position(&resizing->edit.json->source, ledge_json_offset(use.pair));
            notify(resizing->document, "The place on line %u serves other rooms too, so it has not moved.",
                   (unsigned)position.line);
        }
        return;
    }
    LedgeVector at = place_read(use.pair);
    /* What led into the part that goes leads to the nearest cell that stays. */
    if (use.mention->stays_inside ||
        cell_box_has(resizing->old, ledge_cell_nearest((LedgePlace){.at = at}))) {
        CellBox new = resizing->new;
        LedgeCell cell = ledge_cell_nearest((LedgePlace){.at = at});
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
    if (reading->outline.placing_file && (resizing->margins.left || resizing->margins.top)) {
        notify(resizing->document, "The places in %s have not moved.",
               ledge_path_name(reading->outline.placing_file));
    }
    return true;
}

/* ---- Rows ---- */

typedef struct Reshaping {
    const SheetView *view;
    Margins margins;
    uint32_t empty;
} Reshaping;

static void append_empty(LedgeText *text, uint32_t symbol, int32_t count) {
    for (; count > 0; count--) {
        ledge_text_append_character(text, symbol);
    }
}

/* Replaces `removed` characters at an offset in a row by `added` empty ones. */
static void splice_side(JsonPatch *edit, size_t offset, int32_t removed, uint32_t empty, int32_t added) {
    LedgeText symbols = {0};
    LedgeText escaped = {0};
    append_empty(&symbols, empty, added);
    layout_write_characters(edit->layout, ledge_text_string(&symbols), &escaped);
    patch_add(&edit->patch, offset, literal_advance(edit->json->source.text, offset, removed), escaped.data,
              escaped.length);
    ledge_text_free(&symbols);
    ledge_text_free(&escaped);
}

/* Only the longest rows grow to the right, so that ragged ones stay ragged. */
static void reshape_columns(JsonPatch *edit, const Reshaping *shape) {
    const SheetView *view = shape->view;
    Margins margins = shape->margins;
    for (int32_t index = 0; index < view->row_count; index++) {
        const Row *row = &view->rows[index];
        size_t start = ledge_json_offset(row->value) + 1;
        int32_t kept = ledge_min(row->length, view->longest + ledge_min(margins.right, 0));
        int32_t cut = ledge_clamp(-margins.left, 0, kept);
        splice_side(edit, start, cut, shape->empty, row->length > 0 ? margins.left : 0);
        if (margins.right != 0) {
            splice_side(edit, literal_advance(edit->json->source.text, start, kept), row->length - kept,
                        shape->empty, row->length == view->longest ? margins.right : 0);
        }
    }
}

/* The rows of a sheet in the current text, which need not load. */
static const LedgeJson *rows_now(const Resizing *resizing, const Reading *before, Sheet sheet) {
    const Reading *reading = parsed_reading(resizing->document);
    const LedgeJson *object = reading && reading->is_well_formed ? reading->json.root : NULL;
    if (sheet.room > 0) {
        object = ledge_json_get(ledge_json_get(object, "areas"), before->level->map.areas[sheet.room].name);
    }
    if (sheet.layer != LEDGE_NONE) {
        object = json_item(ledge_json_get(object, "layers"), sheet.layer);
    }
    return ledge_json_get(object, "tiles");
}

static bool add_rows(Document *document, const LedgeJson *list, const char *row, int32_t count, bool on_top) {
    JsonPatch edit = patch_of(document->reading);
    LedgeJson *additions = ledge_json_new_array();
    for (int32_t index = 0; index < count; index++) {
        ledge_json_add_string(additions, NULL, row);
    }
    if (on_top) {
        json_insert(&edit, list, NULL, additions);
    } else {
        json_append(&edit, list, additions);
    }
    ledge_json_free(additions);
    return commit(document, &edit);
}

/* Cuts rows, and makes sure that one of those that stay has the whole width. */
static bool cut_rows(Document *document, const LedgeJson *list, const Reshaping *shape) {
    int32_t first = ledge_max(-shape->margins.top, 0);
    int32_t end = (int32_t)ledge_json_count(list) + ledge_min(shape->margins.bottom, 0);
    JsonPatch edit = patch_of(document->reading);
    LEDGE_LIST(const LedgeJson *) cut = {0};
    const LedgeJson *last = NULL;
    int32_t lack = INT32_MAX;
    int32_t last_lack = 0;
    int32_t index = 0;
    LEDGE_JSON_EACH(row, list) {
        if (index < first || index >= end) {
            edit.patch.bytes.failed |= !LEDGE_LIST_APPEND(cut, row);
        } else {
            const char *text = ledge_json_string(row);
            last = row;
            last_lack = shape->view->longest + shape->margins.left + shape->margins.right -
                        (int32_t)ledge_utf8_count(text, strlen(text));
            lack = ledge_min(lack, last_lack);
        }
        index++;
    }
    if (last && lack > 0) {
        splice_side(&edit, ledge_json_end_offset(edit.json, last) - 1, 0, shape->empty, last_lack);
    }
    json_remove(&edit, list, cut.items, cut.count);
    free(cut.items);
    return commit(document, &edit);
}

static bool reshape_rows(const Resizing *resizing, const Reading *before, const Reshaping *shape) {
    Document *document = resizing->document;
    Margins margins = shape->margins;
    Sheet sheet = shape->view->sheet;
    LedgeText row = {0};
    append_empty(&row, shape->empty, shape->view->longest + margins.left + margins.right);
    bool done = true;
    for (int32_t on_top = 0; done && on_top < 2; on_top++) {
        int32_t count = on_top ? margins.top : margins.bottom;
        const LedgeJson *list = count > 0 ? rows_now(resizing, before, sheet) : NULL;
        done = count <= 0 || (list && add_rows(document, list, ledge_text_string(&row), count, on_top));
    }
    ledge_text_free(&row);
    if (done && (margins.top < 0 || margins.bottom < 0)) {
        const LedgeJson *list = rows_now(resizing, before, sheet);
        done = list && cut_rows(document, list, shape);
    }
    return done;
}

/* ---- Layers ---- */

static double number_on_axis(const LedgeJson *value, int32_t axis, double otherwise) {
    value = ledge_json_type(value) == LEDGE_JSON_ARRAY ? json_item(value, axis) : value;
    return ledge_json_type(value) == LEDGE_JSON_NUMBER ? ledge_json_number(value) : otherwise;
}

static void shift_offset(JsonPatch *edit, const LedgeJson *layer, double x, double y) {
    const LedgeJson *old = ledge_json_get(layer, "offset");
    if (x == 0 && y == 0) {
        return;
    }
    LedgeJson *pair = ledge_json_new_array();
    ledge_json_add_number(pair, NULL, number_on_axis(old, 0, 0) + x);
    ledge_json_add_number(pair, NULL, number_on_axis(json_item(old, 1), 0, 0) + y);
    if (old && ledge_json_number(json_item(pair, 0)) == 0 && ledge_json_number(json_item(pair, 1)) == 0) {
        json_remove(edit, layer, &old, 1);
    } else {
        json_set(edit, layer, "offset", pair);
    }
    ledge_json_free(pair);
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
    double parallax = number_on_axis(ledge_json_get(layer, "parallax"), 0, 1);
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
    if (follows && (view->longest + ledge_min(own.left, 0) + ledge_min(own.right, 0) <= 0 ||
                    view->row_count + ledge_min(own.top, 0) + ledge_min(own.bottom, 0) <= 0)) {
        own = (Margins){0};
    }
    shift_offset(&resizing->edit, layer, (room.left - own.left) * parallax * LEDGE_TILE_PIXELS,
                 (room.top - own.top) * LEDGE_TILE_PIXELS);
    return own;
}

/* ---- The whole ---- */

static bool reshape_sheets(Resizing *resizing, Reading *reading, Reshaping *shapes, int32_t count) {
    for (int32_t index = 0; index < count; index++) {
        Sheet sheet = {resizing->room, index - 1};
        Reshaping *shape = &shapes[index];
        shape->view = reading_sheet(reading, sheet);
        shape->margins =
            index == 0 ? resizing->margins : fit_layer(resizing, reading_layer(reading, sheet), shape->view);
        shape->empty = shape->view ? sheet_symbol(shape->view, THING_EMPTY) : 0;
        if (shape->view && !shape->empty) {
            patch_free(&resizing->edit.patch);
            return notify(resizing->document, "The legend has no symbol for an empty cell.");
        }
        if (shape->view) {
            reshape_columns(&resizing->edit, shape);
        }
    }
    bool done = commit(resizing->document, &resizing->edit);
    for (int32_t index = 0; done && index < count; index++) {
        done = !shapes[index].view || reshape_rows(resizing, reading, &shapes[index]);
    }
    return done;
}

static bool resize(Document *document, int32_t room, Margins margins) {
    CellBox old = document_bounds(document, (Sheet){room, LEDGE_NONE});
    int64_t width = (int64_t)old.width + margins.left + margins.right;
    int64_t height = (int64_t)old.height + margins.top + margins.bottom;
    if ((int64_t)old.width + ledge_min(margins.left, 0) + ledge_min(margins.right, 0) < 1 ||
        (int64_t)old.height + ledge_min(margins.top, 0) + ledge_min(margins.bottom, 0) < 1) {
        return notify(document, "A room must keep at least one cell.");
    }
    if (width > LEDGE_LEVEL_SIDE_LIMIT || height > LEDGE_LEVEL_SIDE_LIMIT ||
        width * height > LEDGE_LEVEL_CELL_LIMIT) {
        return notify(document, "A room can have 16,384 cells a side, and a level 16 million in all.");
    }
    Resizing resizing = {document, room, margins, old,
                         .new = {-margins.left, -margins.top, (int32_t)width, (int32_t)height}};
    int32_t count = document_layer_count(document, room) + 1;
    Reshaping *shapes = calloc((size_t)count, sizeof *shapes);
    bool done = shapes && remove_entities(document, room, is_cut_off, &resizing) && move_places(&resizing);
    if (done) {
        Reading *reading = document_hold(document);
        done = reshape_sheets(&resizing, reading, shapes, count);
        document_release(reading);
    }
    free(shapes);
    return done;
}

bool document_resize(Document *document, int32_t room, Margins margins) {
    Edit edit;
    return edit_begin(&edit, document, "Resize") && edit_end(&edit, resize(document, room, margins));
}
