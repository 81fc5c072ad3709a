/* From a message's line and column to the cell that it is about. */
#include "editor/document/places.h"
#include "editor/document/state.h"

#include <string.h>

size_t reading_message_offset(const Reading *reading, const LedgeDiagnostic *message) {
    const LedgeSource *source = &reading->json.source;
    LedgeText path = {0};
    ledge_text_append_printable(&path, source->path ? source->path : "");
    bool is_here = source->path && strcmp(message->path, ledge_text_string(&path)) == 0;
    ledge_text_free(&path);
    if (!is_here) {
        return SIZE_MAX;
    }
    size_t low = 0;
    for (size_t high = source->length; low < high;) {
        size_t middle = (low + high) / 2;
        LedgePosition position = ledge_source_position(source, middle);
        if (position.line < message->line ||
            (position.line == message->line && position.column < message->column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    while ((source->text[low] & 0xC0) == 0x80) {
        low++;
    }
    return low;
}

static bool locate_in_rows(Reading *reading, Sheet sheet, size_t offset, LedgeCell *cell) {
    const SheetView *view = reading_sheet(reading, sheet);
    if (!view || !json_contains(&reading->json, view->list, offset)) {
        return false;
    }
    for (cell->row = 0; cell->row < view->row_count; cell->row++) {
        const Row *row = &view->rows[cell->row];
        if (json_contains(&reading->json, row->value, offset)) {
            size_t at = ledge_json_offset(row->value) + 1;
            for (cell->column = 0; at < offset && cell->column + 1 < row->length; cell->column++) {
                at = literal_advance(reading->json.source.text, at, 1);
            }
            return true;
        }
    }
    return false;
}

static bool locate_in_room(Reading *reading, size_t offset, Sheet *sheet, LedgeCell *cell) {
    const LedgeJson *room = reading_room(reading, sheet->room);
    int32_t layers = (int32_t)ledge_json_count(ledge_json_get(room, "layers"));
    for (sheet->layer = layers - 1; sheet->layer >= LEDGE_NONE; sheet->layer--) {
        if (locate_in_rows(reading, *sheet, offset, cell)) {
            return true;
        }
    }
    sheet->layer = LEDGE_NONE;
    const LedgeJson *entity = json_child_at(&reading->json, ledge_json_get(room, "entities"), offset);
    const LedgeJson *lock = json_child_at(&reading->json, ledge_json_get(room, "locks"), offset);
    const LedgeJson *pair = entity ? ledge_json_get(entity, "at") : ledge_json_get(lock, "from");
    *cell = ledge_cell_nearest((LedgePlace){.at = place_read(pair)});
    return pair != NULL;
}

bool document_locate(Document *document, const LedgeDiagnostic *message, Sheet *sheet, LedgeCell *cell) {
    Reading *reading = document->reading;
    if (!reading || !reading->level || !reading->is_well_formed) {
        return false;
    }
    size_t offset = reading_message_offset(reading, message);
    for (sheet->room = 0; offset != SIZE_MAX && sheet->room < (int32_t)reading->level->map.area_count;
         sheet->room++) {
        if (locate_in_room(reading, offset, sheet, cell)) {
            return true;
        }
    }
    return false;
}
