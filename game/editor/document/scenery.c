#include "editor/document/scenery.h"

#include <stdlib.h>
#include <string.h>

/* Of [x, y], or of one number that stands for x, and for y too if `is_both`. */
static double number_on_axis(const LedgeJson *value, int32_t axis, bool is_both, double otherwise) {
    if (ledge_json_type(value) == LEDGE_JSON_ARRAY) {
        value = json_item(value, axis);
    } else if (axis > 0 && !is_both) {
        value = NULL;
    }
    return ledge_json_type(value) == LEDGE_JSON_NUMBER ? ledge_json_number(value) : otherwise;
}

/* ---- Moving ---- */

double scenery_parallax(const LedgeJson *layer) {
    return number_on_axis(ledge_json_get(layer, "parallax"), 0, true, 1);
}

/* So that 257.6 less 57.6 is 200, and not 200.00000000000003. */
static double add_decimals(double first, double second) {
    const double scale = 1e9;
    double sum = (first + second) * scale;
    return sum > -scale * scale && sum < scale * scale
               ? (double)(int64_t)(sum + (sum < 0 ? -0.5 : 0.5)) / scale
               : first + second;
}

static void shift_pair(JsonPatch *edit, const LedgeJson *layer, const char *key, double x, double y) {
    const LedgeJson *old = ledge_json_get(layer, key);
    if (x == 0 && y == 0) {
        return;
    }
    x = add_decimals(x, number_on_axis(old, 0, false, 0));
    y = add_decimals(y, number_on_axis(old, 1, false, 0));
    LedgeJson *pair = ledge_json_new_array();
    ledge_json_add_number(pair, NULL, x);
    ledge_json_add_number(pair, NULL, y);
    if (old && x == 0 && y == 0 && strcmp(key, "offset") == 0) {
        json_remove(edit, layer, &old, 1);
    } else {
        json_set(edit, layer, key, pair);
    }
    ledge_json_free(pair);
}

/* It cannot start outside the room, and with no width it would bound nothing. */
static void shift_within(JsonPatch *edit, const LedgeJson *part, LedgeCell by) {
    for (int32_t axis = 0; axis < 2 && json_item(part, axis + 2); axis++) {
        double start = number_on_axis(part, axis, true, 0) + (axis ? by.row : by.column);
        double size = number_on_axis(part, axis + 2, true, 0);
        if (axis ? by.row : by.column) {
            json_replace_number(edit, json_item(part, axis), start < 0 ? 0 : start);
        }
        if (start < 0 && size > 0) {
            json_replace_number(edit, json_item(part, axis + 2), size + start < 1 ? 1 : size + start);
        }
    }
}

void scenery_shift(JsonPatch *edit, const LedgeJson *layer, LedgeCell by, LedgeCell done) {
    /* A layer lines up at its origin, which can move too; or else at the room's left edge, which does not. */
    bool has_origin = ledge_json_get(layer, "origin") != NULL;
    shift_pair(edit, layer, "offset",
               (by.column - done.column) * (has_origin ? 1 : scenery_parallax(layer)) * LEDGE_TILE_PIXELS,
               (by.row - done.row) * LEDGE_TILE_PIXELS);
    if (has_origin) {
        shift_pair(edit, layer, "origin", by.column * LEDGE_TILE_PIXELS, by.row * LEDGE_TILE_PIXELS);
    }
    shift_within(edit, ledge_json_get(layer, "within"), by);
    LEDGE_JSON_EACH(object, ledge_json_get(layer, "objects")) {
        const LedgeJson *cells = ledge_json_get(object, "cells");
        for (int32_t axis = 0; axis < 2 && json_item(cells, axis); axis++) {
            json_replace_number(edit, json_item(cells, axis),
                                number_on_axis(cells, axis, true, 0) + (axis ? by.row : by.column));
        }
    }
}

/* ---- Uncovering ---- */

static bool has_changed(ChangedCells changed, LedgeCell cell) {
    return cell_box_contains(changed.bounds, cell) && changed.rows[cell.row] &&
           changed.rows[cell.row][cell.column];
}

static void uncover_rows(JsonPatch *edit, const SheetView *view, ChangedCells changed) {
    for (int32_t row = 0; view && row < ledge_min(view->row_count, changed.bounds.height); row++) {
        size_t offset = ledge_json_offset(view->rows[row].value) + 1;
        for (int32_t column = 0; changed.rows[row] && column < view->rows[row].length; column++) {
            size_t next = literal_advance(edit->json->source.text, offset, 1);
            if (has_changed(changed, (LedgeCell){column, row}) &&
                sheet_character(view, (LedgeCell){column, row}) == '#') {
                patch_add(&edit->patch, offset, next, ".", 1);
            }
            offset = next;
        }
    }
}

static int32_t whole_number(double number) {
    const double limit = LEDGE_LEVEL_CELL_LIMIT;
    number = number > limit ? limit : number < -limit ? -limit : number;
    return (int32_t)number - (number < (int32_t)number);
}

/* The room's column or row that the middle of a grid's lies in. */
static int32_t room_cell(const LedgeJson *layer, int32_t axis, int32_t index) {
    double size = number_on_axis(ledge_json_get(layer, "cell"), axis, true, LEDGE_TILE_PIXELS);
    double middle = number_on_axis(ledge_json_get(layer, "offset"), axis, false, 0) + (index + 0.5) * size;
    return whole_number(middle / LEDGE_TILE_PIXELS);
}

/* Appends a word of a grid for `count` cells; with `unbinds`, without the tiles that stand for a block. */
static void append_word(LedgeText *text, const char *stack, size_t length, bool unbinds, int32_t count) {
    size_t start = text->length;
    for (const char *tile = stack; tile < stack + length;) {
        size_t size = strcspn(tile, "+x ");
        if (!unbinds || !memchr(tile, '!', size)) {
            ledge_text_format(text, "%s%.*s", text->length > start ? "+" : "", (int)size, tile);
        }
        tile += size + 1;
    }
    ledge_text_append(text, text->length > start ? "" : ".");
    if (count > 1) {
        ledge_text_format(text, "x%d", count);
    }
}

static void uncover_grid_row(JsonPatch *edit, const LedgeJson *layer, const LedgeJson *value, int32_t row,
                             ChangedCells changed) {
    LedgeText text = {0};
    int32_t column = 0;
    for (const char *word = ledge_json_string(value); *word;) {
        size_t gap = strspn(word, " ");
        ledge_text_append_bytes(&text, word, gap);
        word += gap;
        size_t length = strcspn(word, "x ");
        size_t whole = strcspn(word, " ");
        long count = word[length] == 'x' ? strtol(word + length + 1, NULL, 10) : 1;
        int32_t end =
            column + (count > 0 && count <= INT16_MAX + 1 && column <= INT16_MAX ? (int32_t)count : 0);
        if (!memchr(word, '!', length) || end == column) {
            ledge_text_append_bytes(&text, word, whole);
            column = end;
        }
        while (column < end) {
            int32_t first = column;
            bool goes = has_changed(changed, (LedgeCell){room_cell(layer, 0, column), row});
            while (column < end &&
                   has_changed(changed, (LedgeCell){room_cell(layer, 0, column), row}) == goes) {
                column++;
            }
            append_word(&text, word, length, goes, column - first);
            ledge_text_append(&text, column < end ? " " : "");
        }
        word += whole;
    }
    edit->patch.bytes.failed |= text.failed;
    json_replace_string(edit, value, ledge_text_string(&text));
    ledge_text_free(&text);
}

static bool shows_changed_cell(const LedgeJson *cells, ChangedCells changed) {
    int32_t box[4];
    for (int32_t index = 0; index < 4; index++) {
        box[index] = whole_number(number_on_axis(cells, index, false, 0));
    }
    for (int32_t row = ledge_max(box[1], 0); row < ledge_min(box[1] + box[3], changed.bounds.height); row++) {
        for (int32_t column = ledge_max(box[0], 0);
             changed.rows[row] && column < ledge_min(box[0] + box[2], changed.bounds.width); column++) {
            if (changed.rows[row][column]) {
                return true;
            }
        }
    }
    return false;
}

static void uncover_objects(JsonPatch *edit, const LedgeJson *list, ChangedCells changed) {
    JsonItems objects = {0};
    LEDGE_JSON_EACH(object, list) {
        if (shows_changed_cell(ledge_json_get(object, "cells"), changed)) {
            json_pick(edit, &objects, object);
        }
    }
    json_remove(edit, list, objects.items, objects.count);
    free(objects.items);
}

void scenery_uncover(JsonPatch *edit, Reading *reading, int32_t room, ChangedCells changed) {
    uncover_rows(edit, reading_sheet(reading, (Sheet){room, COVERED_ROWS}), changed);
    LEDGE_JSON_EACH(layer, ledge_json_get(reading_room(reading, room), "layers")) {
        int32_t index = 0;
        LEDGE_JSON_EACH(value, ledge_json_get(layer, "grid")) {
            int32_t row = room_cell(layer, 1, index++);
            if (row >= 0 && row < changed.bounds.height && changed.rows[row] && ledge_json_string(value)) {
                uncover_grid_row(edit, layer, value, row, changed);
            }
        }
        uncover_objects(edit, ledge_json_get(layer, "objects"), changed);
    }
}
