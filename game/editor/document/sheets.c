/* Reading the rows of rooms and layers. */
#include "editor/document/reading.h"

#include <string.h>

static bool read_row(Reading *reading, const LedgeJson *value, Row *row) {
    const char *text = ledge_json_string(value);
    if (!text) {
        return false;
    }
    size_t size = strlen(text);
    *row = (Row){value, text, (int32_t)ledge_utf8_count(text, size), NULL};
    if ((size_t)row->length == size) {
        return true;
    }
    row->characters = ledge_arena_allocate(&reading->arena, (size_t)row->length, sizeof *row->characters);
    for (int32_t column = 0; row->characters && column < row->length; column++) {
        row->characters[column] = ledge_utf8_next(&text);
    }
    return row->characters != NULL;
}

static const char *thing_of(const LedgeLevel *level, const LedgeLegendEntry *entry) {
    if (entry->symbol.block != LEDGE_NONE) {
        return level->blocks[entry->symbol.block].name;
    }
    if (entry->symbol.kind == LEDGE_NONE) {
        return "";
    }
    const char *name = level->kinds[entry->symbol.kind].name;
    /* In a game, the first hero stands wherever the text says "player". */
    return entry->settings                                     ? entry->settings
           : level->player && strcmp(name, level->player) == 0 ? "player"
                                                               : name;
}

static bool is_member(const LedgeJson *object, const LedgeLegendEntry *entry) {
    return entry->value &&
           ledge_json_get(ledge_json_get(object, "legend"), entry->symbol.character) == entry->value;
}

static bool applies(const Reading *reading, Sheet sheet, const LedgeLegendEntry *entry) {
    return !entry->value || is_member(reading->json.root, entry) ||
           is_member(reading_room(reading, sheet.room), entry) ||
           is_member(reading_layer(reading, sheet), entry);
}

static void add_meaning(SheetView *view, Meaning meaning) {
    for (uint32_t index = 0; index < view->meaning_count; index++) {
        if (strcmp(view->meanings[index].thing, meaning.thing) == 0) {
            meaning.thing = view->meanings[index].thing;
        }
    }
    const Meaning *old = sheet_meaning(view, meaning.character);
    Meaning *slot = &view->meanings[old ? (uint32_t)(old - view->meanings) : view->meaning_count++];
    *slot = meaning;
    if (meaning.character < ASCII_COUNT) {
        view->by_ascii[meaning.character] = slot;
    }
}

static bool read_legend(Reading *reading, SheetView *view) {
    view->meanings =
        ledge_arena_allocate(&reading->arena, reading->outline.legend.count + 1, sizeof(Meaning));
    for (uint32_t index = 0; view->meanings && index < reading->outline.legend.count; index++) {
        const LedgeLegendEntry *entry = &reading->outline.legend.items[index];
        const char *character = entry->symbol.character;
        const char *thing = thing_of(reading->level, entry);
        if (applies(reading, view->sheet, entry)) {
            add_meaning(view, (Meaning){ledge_utf8_next(&character), thing, entry});
        }
    }
    return view->meanings != NULL;
}

const SheetView *reading_sheet(Reading *reading, Sheet sheet) {
    for (const SheetView *view = reading ? reading->sheets : NULL; view; view = view->next) {
        if (view->sheet.room == sheet.room && view->sheet.layer == sheet.layer) {
            return view;
        }
    }
    const LedgeJson *owner =
        sheet.layer < 0 ? reading_room(reading, sheet.room) : reading_layer(reading, sheet);
    const LedgeJson *list = ledge_json_get(owner, sheet.layer == COVERED_ROWS ? "covered" : "tiles");
    SheetView *view = reading && ledge_json_type(list) == LEDGE_JSON_ARRAY
                          ? ledge_arena_allocate(&reading->arena, 1, sizeof *view)
                          : NULL;
    Row *rows = view ? ledge_arena_allocate(&reading->arena, ledge_json_count(list) + 1, sizeof *rows) : NULL;
    if (!rows) {
        return NULL;
    }
    *view = (SheetView){sheet, list, rows, .next = reading->sheets};
    LEDGE_JSON_EACH(value, list) {
        Row *row = &rows[view->row_count++];
        if (!read_row(reading, value, row)) {
            return NULL;
        }
        view->longest = ledge_max(view->longest, row->length);
    }
    const LedgeArea *area = &reading->level->map.areas[sheet.room];
    view->bounds =
        (CellBox){0, 0, ledge_max(view->longest, area->width), ledge_max(view->row_count, area->height)};
    if (!read_legend(reading, view)) {
        return NULL;
    }
    reading->sheets = view;
    return view;
}

uint32_t sheet_character(const SheetView *view, LedgeCell cell) {
    const Row *row = (uint32_t)cell.row < (uint32_t)view->row_count ? &view->rows[cell.row] : NULL;
    if (!row || (uint32_t)cell.column >= (uint32_t)row->length) {
        return 0;
    }
    return row->characters ? row->characters[cell.column] : (unsigned char)row->text[cell.column];
}

const Meaning *sheet_meaning(const SheetView *view, uint32_t character) {
    if (character < ASCII_COUNT) {
        return view->by_ascii[character];
    }
    for (uint32_t index = 0; index < view->meaning_count; index++) {
        if (view->meanings[index].character == character) {
            return &view->meanings[index];
        }
    }
    return NULL;
}

const char *sheet_thing(const SheetView *view, LedgeCell cell) {
    static const char empty[] = THING_EMPTY;
    uint32_t character = sheet_character(view, cell);
    const Meaning *meaning = sheet_meaning(view, character);
    if (character == 0 || (meaning && meaning->entry->symbol.block == 0)) {
        return empty;
    }
    return meaning ? meaning->thing : "";
}

static size_t count_rows_with(const SheetView *view, const char *character) {
    size_t count = 0;
    for (int32_t row = 0; row < view->row_count; row++) {
        count += strstr(view->rows[row].text, character) != NULL;
    }
    return count;
}

uint32_t sheet_symbol(const SheetView *view, const char *thing) {
    uint32_t best = 0;
    size_t most = 0;
    for (uint32_t index = 0; index < view->meaning_count; index++) {
        const Meaning *meaning = &view->meanings[index];
        if (*thing && strcmp(meaning->thing, thing) == 0) {
            size_t count = count_rows_with(view, meaning->entry->symbol.character);
            if (!best || count > most || (count == most && best == ' ')) {
                best = meaning->character;
                most = count;
            }
        }
    }
    return best;
}

size_t literal_advance(const char *text, size_t offset, int32_t count) {
    const char *cursor = text + offset;
    for (; count > 0; count--) {
        if (cursor[0] != '\\') {
            ledge_utf8_next(&cursor);
        } else if (cursor[1] != 'u') {
            cursor += 2;
        } else {
            bool is_pair = (cursor[2] | ' ') == 'd' && strchr("89abAB", cursor[3]);
            cursor += strlen("\\uD83D") * (is_pair ? 2 : 1);
        }
    }
    return (size_t)(cursor - text);
}
