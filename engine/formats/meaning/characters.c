/* The characters that a map's blocks get in the level's rows. */
#include "formats/meaning/cells.h"

#include <string.h>

/* When ASCII runs out come accented letters, and after those a long run of ideographs. */
#define FIRST_ACCENTED 0x100
#define END_OF_ACCENTED 0x250
#define FIRST_IDEOGRAPH 0x4E00

typedef struct Chooser {
    Meanings *meanings;
    NameTable taken, standard; /* by character; the second gives a block's index, or one past the last */
    uint32_t next;
} Chooser;

static bool take(Chooser *chooser, MapSymbol *symbol, const char *character) {
    size_t length = character ? strlen(character) : 0;
    if (symbol->character[0] || length == 0 || length >= LEDGE_CHARACTER_SIZE ||
        ledge_utf8_count(character, length) != 1 ||
        ledge_names_find(&chooser->taken, character) != LEDGE_NONE) {
        return false;
    }
    memcpy(symbol->character, character, length);
    return ledge_meanings_have_memory(chooser->meanings,
                                      ledge_names_set(&chooser->taken, symbol->character, 0));
}

static bool is_standard(const Chooser *chooser, const MapSymbol *symbol, const char *character) {
    const LedgeLevel *standard = chooser->meanings->standard;
    int32_t block = ledge_names_find(&chooser->standard, character);
    return block != LEDGE_NONE && (uint32_t)block < standard->block_count &&
           strcmp(standard->blocks[block].name, symbol->name) == 0;
}

/* Going backwards prefers "." to a space. */
static void take_standard(Chooser *chooser, MapSymbol *symbol) {
    const LedgeLoadRecord *record = &chooser->meanings->standard_record;
    for (uint32_t index = record->symbols.count; index-- > 0;) {
        if (is_standard(chooser, symbol, record->symbols.items[index].character)) {
            take(chooser, symbol, record->symbols.items[index].character);
        }
    }
}

static void take_if_free(Chooser *chooser, MapSymbol *symbol, uint32_t character) {
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    if (character > ' ' && character != '"' && character != '\\' &&
        ledge_names_find(&chooser->standard, text) == LEDGE_NONE) {
        take(chooser, symbol, text);
    }
}

static void take_any(Chooser *chooser, MapSymbol *symbol) {
    uint32_t initial = (uint8_t)symbol->name[0];
    if (initial >= 'a' && initial <= 'z') {
        take_if_free(chooser, symbol, initial);
        take_if_free(chooser, symbol, initial - 'a' + 'A');
    }
    while (!symbol->character[0]) {
        take_if_free(chooser, symbol, chooser->next);
        chooser->next = chooser->next == '~'                   ? FIRST_ACCENTED
                        : chooser->next + 1 == END_OF_ACCENTED ? FIRST_IDEOGRAPH
                                                               : chooser->next + 1;
    }
}

void ledge_meanings_choose_characters(Meanings *meanings) {
    Chooser chooser = {.meanings = meanings, .next = '0'};
    for (uint32_t index = 0; index < meanings->standard_record.symbols.count; index++) {
        const LedgeSymbol *symbol = &meanings->standard_record.symbols.items[index];
        int32_t block =
            symbol->block == LEDGE_NONE ? (int32_t)meanings->standard->block_count : symbol->block;
        ledge_meanings_have_memory(meanings, ledge_names_set(&chooser.standard, symbol->character, block));
    }
    bool includes = ledge_json_get(meanings->level, "include") ||
                    (meanings->overlay && ledge_json_get(meanings->overlay->root, "include"));
    LEDGE_JSON_EACH(entry, meanings->overlay ? ledge_json_get(meanings->overlay->root, "legend") : NULL) {
        ledge_meanings_have_memory(meanings, !ledge_json_key(entry) ||
                                                 ledge_names_set(&chooser.taken, ledge_json_key(entry), 0));
    }
    MapSymbol *end = meanings->symbols.items + meanings->symbols.count;
    take_standard(&chooser, meanings->symbols.items);
    for (MapSymbol *symbol = meanings->symbols.items; symbol < end; symbol++) {
        take(&chooser, symbol, ledge_json_string(ledge_json_get(meanings->characters, symbol->name)));
    }
    for (MapSymbol *symbol = meanings->symbols.items; symbol < end; symbol++) {
        take_standard(&chooser, symbol);
        take_any(&chooser, symbol);
        /* An included file may have given a standard character another meaning. */
        symbol->needs_legend = !is_standard(&chooser, symbol, symbol->character) || includes;
    }
    ledge_names_free(&chooser.taken);
    ledge_names_free(&chooser.standard);
}

void ledge_meanings_write_room(Meanings *meanings, LedgeJson *room, const Grid *grid, size_t offset) {
    LedgeJson *rows = ledge_json_place(ledge_json_add_array(room, "tiles"), offset);
    LedgeText line = {0};
    const uint16_t *cell = grid->cells;
    for (int32_t row = 0; row < grid->height; row++) {
        ledge_text_clear(&line);
        for (int32_t column = 0; column < grid->width; column++, cell++) {
            MapSymbol *symbol = &meanings->symbols.items[*cell];
            ledge_text_append(&line, symbol->character);
            if (symbol->needs_legend) {
                LedgeJson *legend = ledge_json_ensure_object(meanings->level, "legend");
                ledge_json_place(ledge_json_add_string(legend, symbol->character, symbol->name),
                                 symbol->offset);
                symbol->needs_legend = false;
            }
        }
        ledge_json_add_string(rows, NULL, line.failed ? NULL : ledge_text_string(&line));
    }
    ledge_text_free(&line);
}
