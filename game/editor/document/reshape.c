#include "editor/document/reshape.h"

#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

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

void reshape_columns(JsonPatch *edit, const Reshaping *shape) {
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
static const LedgeJson *rows_now(Document *document, const Reading *before, Sheet sheet) {
    const Reading *reading = parsed_reading(document);
    const LedgeJson *object = reading && reading->is_well_formed ? reading->json.root : NULL;
    if (sheet.room > 0) {
        object = ledge_json_get(ledge_json_get(object, "areas"), before->level->map.areas[sheet.room].name);
    }
    if (sheet.layer >= 0) {
        object = json_item(ledge_json_get(object, "layers"), sheet.layer);
    }
    return ledge_json_get(object, sheet.layer == COVERED_ROWS ? "covered" : "tiles");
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
    JsonItems cut = {0};
    const LedgeJson *last = NULL;
    int32_t lack = INT32_MAX;
    int32_t last_lack = 0;
    int32_t index = 0;
    LEDGE_JSON_EACH(row, list) {
        if (index < first || index >= end) {
            json_pick(&edit, &cut, row);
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

bool reshape_rows(Document *document, const Reading *before, const Reshaping *shape) {
    Margins margins = shape->margins;
    Sheet sheet = shape->view->sheet;
    LedgeText row = {0};
    append_empty(&row, shape->empty, shape->view->longest + margins.left + margins.right);
    bool done = true;
    for (int32_t on_top = 0; done && on_top < 2; on_top++) {
        int32_t count = on_top ? margins.top : margins.bottom;
        const LedgeJson *list = count > 0 ? rows_now(document, before, sheet) : NULL;
        done = count <= 0 || (list && add_rows(document, list, ledge_text_string(&row), count, on_top));
    }
    ledge_text_free(&row);
    if (done && (margins.top < 0 || margins.bottom < 0)) {
        const LedgeJson *list = rows_now(document, before, sheet);
        done = list && cut_rows(document, list, shape);
    }
    return done;
}
