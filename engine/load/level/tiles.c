/* The rows of characters of a room or a layer. */
#include "load/level/rooms.h"
#include "load/loader.h"

#include <inttypes.h>
#include <string.h>

enum {
    ASCII_COUNT = 128
};

typedef struct RoomReader {
    Loader *loader;
    int32_t area; /* LEDGE_NONE in a layer */
    NameTable *legend;
    const NameTable *room_legend;      /* in a layer; else NULL */
    int32_t plain_blocks[ASCII_COUNT]; /* one more than the block of a character that has been seen; else 0 */
} RoomReader;

/* `cell_count` is the total so far, which it adds to. */
static bool measure(Loader *loader, const LedgeJson *rows, LedgeArea *area, uint32_t *cell_count) {
    const LedgeDocument *document = loader->main->document;
    if (ledge_json_type(rows) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(document, rows, "a list of strings, one for each row");
        return false;
    }
    size_t width = 0;
    size_t height = ledge_json_count(rows);
    if (height > LEDGE_LEVEL_SIDE_LIMIT) {
        ledge_json_error(document, rows, "there are %zu rows, and the limit is 16,384 tiles a side", height);
        return false;
    }
    bool readable = true;
    LEDGE_JSON_EACH(row, rows) {
        const char *text = "";
        if (ledge_json_string(row)) {
            text = ledge_json_string(row);
        } else {
            ledge_json_mismatch(document, row, "a string with a character for each cell, such as \"..P..\"");
            readable = false;
        }
        size_t count = ledge_utf8_count(text, strlen(text));
        if (count > LEDGE_LEVEL_SIDE_LIMIT) {
            ledge_json_error(document, row, "this row has %zu tiles, and the limit is 16,384 tiles a side",
                             count);
            return false;
        }
        width = count > width ? count : width;
    }
    loader->lacks_entities |= !readable;
    size_t total = *cell_count + width * height;
    if (width == 0 && readable) {
        ledge_json_error(document, rows, "\"tiles\" has no cells");
    } else if (total > LEDGE_LEVEL_CELL_LIMIT) {
        ledge_json_error(document, rows, "%zu by %zu tiles take the level past the limit of 16 million cells",
                         width, height);
        return false;
    }
    area->width = (int32_t)width;
    area->height = (int32_t)height;
    area->first_cell = *cell_count;
    *cell_count = (uint32_t)total;
    return width > 0;
}

bool ledge_loader_measure_tiles(Loader *loader, const LedgeJson *rows, LedgeArea *area) {
    return measure(loader, rows, area, &loader->level->map.cell_count);
}

static Symbol *find_symbol(const RoomReader *reader, const char *character) {
    int32_t index = ledge_names_find(reader->legend, character);
    if (index == LEDGE_NONE && reader->room_legend) {
        index = ledge_names_find(reader->room_legend, character);
    }
    if (index == LEDGE_NONE) {
        index = ledge_names_find(&reader->loader->legend, character);
    }
    return index == LEDGE_NONE ? NULL : &reader->loader->symbols.items[index];
}

/* The symbol that an unknown character is easily mistaken for, or NULL. */
static const Symbol *find_similar(const RoomReader *reader, uint32_t character) {
    char other_case[2] = {(char)(character ^ 0x20), '\0'};
    bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    const char *similar = character == '0' ? "o" : character == '-' ? "." : letter ? other_case : NULL;
    const Symbol *symbol = similar ? find_symbol(reader, similar) : NULL;
    return symbol && symbol->value ? symbol : NULL;
}

static const char *advise_on_symbol(const Symbol *similar, uint32_t character, char hint[32]) {
    if (similar) {
        (void)snprintf(hint, 32, "; did you mean \"%s\"?", similar->meaning.character);
        return hint;
    }
    if (character == '\t') {
        return ", a tab; use \".\" or a space for each empty cell";
    }
    if (character >= ASCII_COUNT) {
        (void)snprintf(hint, 32, " (U+%04" PRIX32 ")", character);
        return hint;
    }
    return "; give it a meaning in \"legend\"";
}

/* An unknown character joins the room's legend, with no value, so that it is reported once in each row. */
static void report_unknown(RoomReader *reader, Symbol *symbol, uint32_t character, Origin origin) {
    Loader *loader = reader->loader;
    const Symbol *similar = find_similar(reader, character);
    loader->lacks_cells = true;
    loader->lacks_entities |= similar && similar->meaning.kind != LEDGE_NONE;
    if (loader->lacks_definitions || (symbol && symbol->last_row == origin.value)) {
        return;
    }
    char text[LEDGE_CHARACTER_SIZE];
    char hint[32];
    size_t size = ledge_utf8_encode(character, text);
    ledge_loader_report_at(loader, LEDGE_ERROR, origin, "unknown symbol \"%s\"%s", text,
                           advise_on_symbol(similar, character, hint));
    if (symbol) {
        symbol->last_row = origin.value;
        return;
    }
    const char *key = ledge_arena_copy(&loader->scratch, text, size + 1);
    int32_t index = (int32_t)loader->symbols.count;
    ledge_loader_has_memory(
        loader, key &&
                    LEDGE_LIST_APPEND(loader->symbols, (Symbol){.faulty = true, .last_row = origin.value}) &&
                    ledge_names_set(reader->legend, key, index));
}

static void note_block_use(RoomReader *reader, int32_t block, Origin origin) {
    BlockUse *use = &reader->loader->block_uses[block];
    if (!use->origin.value) {
        use->origin = origin;
        use->area = reader->area;
    }
    use->in_many_areas |= use->area != reader->area;
}

/* The slow way to a cell's block: for a character's first use, one beyond ASCII, an entity or a mistake. */
static int32_t read_cell(RoomReader *reader, uint32_t character, LedgeCell cell, Origin origin) {
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    Symbol *symbol = find_symbol(reader, text);
    if (!symbol || !symbol->value) {
        report_unknown(reader, symbol, character, origin);
        reader->loader->lacks_entities |= reader->loader->lacks_definitions;
        return 0;
    }
    symbol->used = true;
    if (symbol->faulty) {
        reader->loader->lacks_entities = true;
        return 0;
    }
    if (symbol->meaning.block == LEDGE_NONE && reader->area == LEDGE_NONE) {
        ledge_loader_report_at(reader->loader, LEDGE_ERROR, origin,
                               "\"%s\" is the entity \"%s\", and a layer has only blocks; for its picture, "
                               "define a block with that \"sprite\"",
                               text, reader->loader->level_kinds.items[symbol->meaning.kind].name);
        return 0;
    }
    if (symbol->meaning.block == LEDGE_NONE) {
        LedgePlace place = {reader->area, {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)}};
        ledge_loader_place(
            reader->loader,
            (LedgeSpawn){.place = place, .kind = symbol->meaning.kind, .facing = symbol->meaning.facing},
            origin);
        return 0;
    }
    if (reader->area != LEDGE_NONE) {
        note_block_use(reader, symbol->meaning.block, origin);
    }
    if (character < ASCII_COUNT) {
        reader->plain_blocks[character] = symbol->meaning.block + 1;
    }
    return symbol->meaning.block;
}

static void read_row(RoomReader *reader, const LedgeJson *value, int32_t row, uint16_t *cells) {
    const char *text = ledge_json_string(value);
    const char *cursor = text;
    for (int32_t column = 0; cursor && *cursor; column++) {
        unsigned char byte = (unsigned char)*cursor;
        if (byte < ASCII_COUNT && reader->plain_blocks[byte]) {
            cells[column] = (uint16_t)(reader->plain_blocks[byte] - 1);
            cursor++;
        } else {
            Origin origin = {value, (size_t)(cursor - text)};
            cells[column] =
                (uint16_t)read_cell(reader, ledge_utf8_next(&cursor), (LedgeCell){column, row}, origin);
        }
    }
}

static size_t length_of(const LedgeJson *row) {
    const char *text = ledge_json_string(row);
    return text ? ledge_utf8_count(text, strlen(text)) : 0;
}

/* Ragged rows are a style. One row that is one character out is more likely a slip, which moves the rest of
 * that row. */
static void note_odd_row(const Loader *loader, const LedgeJson *rows, const LedgeArea *area) {
    const LedgeJson *last[2] = {0}; /* of the full rows, and of those that are one shorter */
    int32_t counts[2] = {0};
    LEDGE_JSON_EACH(row, rows) {
        size_t lack = (size_t)area->width - length_of(row);
        if (lack > 1 || length_of(row) == 0) {
            return;
        }
        last[lack] = row;
        counts[lack]++;
    }
    for (size_t lack = 0; lack < 2; lack++) {
        if (counts[lack] == 1 && counts[1 - lack] > 1) {
            ledge_loader_report_at(loader, LEDGE_NOTE,
                                   (Origin){last[lack], strlen(ledge_json_string(last[lack]))},
                                   "this row is one character %s than all the others; short rows are padded "
                                   "with empty cells",
                                   lack ? "shorter" : "longer");
        }
    }
}

void ledge_loader_read_tiles(Loader *loader, const LedgeJson *rows, int32_t area, NameTable *legend) {
    RoomReader reader = {.loader = loader, .area = area, .legend = legend};
    const LedgeMap *map = &loader->level->map;
    int32_t row = 0;
    LEDGE_JSON_EACH(value, rows) {
        if (ledge_loader_errors_are_full(loader) || loader->has_too_many_entities) {
            loader->lacks_entities = true;
            return;
        }
        read_row(&reader, value, row, map->cells + ledge_area_index(&map->areas[area], (LedgeCell){0, row}));
        row++;
    }
    note_odd_row(loader, rows, &map->areas[area]);
}

void ledge_loader_read_layer_tiles(Loader *loader, const LedgeJson *rows, NameTable *legend,
                                   const NameTable *room_legend, LedgeLayer *layer) {
    RoomReader reader = {.loader = loader, .area = LEDGE_NONE, .legend = legend, .room_legend = room_legend};
    if (!measure(loader, rows, &layer->grid, &loader->layer_cell_count)) {
        loader->lacks_cells = true;
        return;
    }
    layer->grid.first_cell = 0;
    layer->cells = ledge_loader_allocate(loader, (size_t)layer->grid.width * (size_t)layer->grid.height,
                                         sizeof *layer->cells);
    int32_t row = 0;
    LEDGE_JSON_EACH(value, layer->cells ? rows : NULL) {
        if (ledge_loader_errors_are_full(loader)) {
            return;
        }
        read_row(&reader, value, row, layer->cells + ledge_area_index(&layer->grid, (LedgeCell){0, row}));
        row++;
    }
}
