/* The names that a map may use, and the characters that its blocks get in the level's rows. */
#include "content/pack.h"
#include "formats/tiled/reader.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_NAME 64
#define INCLUDES_TRIED 16
#define SYMBOL_LIMIT 20000

/* When ASCII runs out come accented letters, and after those a long run of ideographs. */
#define FIRST_ACCENTED 0x100
#define END_OF_ACCENTED 0x250
#define FIRST_IDEOGRAPH 0x4E00

int32_t ledge_tiled_sort_of(const TiledMap *map, const char *name) {
    return name ? ledge_max(ledge_names_find(&map->sorts, name), 0) : 0;
}

static void learn(TiledMap *map, const char *name, int32_t sort) {
    const char *copy = ledge_arena_copy_text(&map->arena, name);
    ledge_tiled_has_memory(map,
                           copy && ledge_names_set(&map->sorts, copy, ledge_tiled_sort_of(map, name) | sort));
}

void ledge_tiled_learn_keys(TiledMap *map, const LedgeJson *object, int32_t sort) {
    LEDGE_JSON_EACH(member, ledge_json_type(object) == LEDGE_JSON_OBJECT ? object : NULL) {
        learn(map, ledge_json_key(member), sort);
    }
}

static void learn_level(TiledMap *map, const LedgeLevel *level) {
    for (uint32_t index = 0; level && index < level->block_count; index++) {
        learn(map, level->blocks[index].name, SORT_BLOCK);
    }
    for (uint32_t index = 0; level && index < level->named_kind_count; index++) {
        learn(map, level->kinds[index].name, SORT_ENTITY);
    }
}

/* The loader reads the file again, and it is for the loader to say what is wrong with it. */
static void learn_included(TiledMap *map, const LedgeJson *name) {
    const char *problem = NULL;
    char *path = ledge_json_string(name)
                     ? ledge_pack_path_inside(map->folder, ledge_json_string(name), &problem)
                     : NULL;
    LedgeLoadOptions options = {.extensions = map->options->extensions, .assets = map->options->assets};
    LedgeDiagnostics ignored = {0};
    LedgeLevel *definitions = path ? ledge_definitions_load(path, &options, &ignored) : NULL;
    learn_level(map, definitions);
    ledge_level_destroy(definitions);
    ledge_diagnostics_free(&ignored);
    free(path);
}

bool ledge_tiled_learn_names(TiledMap *map) {
    LedgeLoadOptions options = {.extensions = map->options->extensions,
                                .assets = map->options->assets,
                                .record = &map->standard_record};
    char *game = ledge_pack_file_of(map->document->source.path);
    map->standard = ledge_definitions_load(game, &options, map->document->diagnostics);
    ledge_load_record_file(game ? map->options->record : NULL, game);
    for (uint32_t index = 0; game && !map->standard && index < map->standard_record.files.count; index++) {
        ledge_load_record_file(map->options->record, map->standard_record.files.items[index]);
    }
    free(game);
    if (!map->standard) {
        return false;
    }
    learn_level(map, map->standard);
    const LedgeJson *include = ledge_json_get(map->root, "include");
    const LedgeJson *name = ledge_json_first(include);
    learn_included(map, include);
    for (int tried = 0; name && tried < INCLUDES_TRIED; tried++, name = ledge_json_next(name)) {
        learn_included(map, name);
    }
    ledge_tiled_learn_keys(map, ledge_json_get(map->root, "blocks"), SORT_BLOCK);
    ledge_tiled_learn_keys(map, ledge_json_get(map->root, "entity_types"), SORT_ENTITY);
    ledge_tiled_symbol(map, map->standard->blocks[0].name, map->document->root);
    return map->symbols.count > 0;
}

/* Shortens a name that is unknown and ends with `letter`. Returns whether it did. */
static bool drop_last_letter(const TiledMap *map, char *name, char letter) {
    size_t length = strlen(name);
    bool drops = length > 0 && name[length - 1] == letter && !ledge_tiled_sort_of(map, name);
    if (drops) {
        name[length - 1] = '\0';
    }
    return drops;
}

const char *ledge_tiled_recognise(TiledMap *map, const char *words) {
    if (!words || ledge_tiled_sort_of(map, words)) {
        return words;
    }
    char name[LONGEST_NAME] = "";
    size_t length = strlen(words);
    for (size_t index = 0; length < sizeof name && index < length; index++) {
        char letter = words[index];
        name[index] = (char)(letter == ' ' || letter == '-'   ? '_'
                             : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a'
                                                              : letter);
    }
    /* A plural ends in "s", or in "es". */
    if (drop_last_letter(map, name, 's')) {
        drop_last_letter(map, name, 'e');
    }
    return ledge_tiled_sort_of(map, name) ? ledge_arena_copy_text(&map->arena, name) : NULL;
}

uint16_t ledge_tiled_symbol(TiledMap *map, const char *name, const LedgeJson *use) {
    int32_t index = ledge_names_find(&map->symbol_indices, name);
    if (index != LEDGE_NONE) {
        return (uint16_t)index;
    }
    if (map->symbols.count == SYMBOL_LIMIT) {
        ledge_json_error(map->document, map->document->root,
                         "the map has more than the limit of 20,000 kinds of block");
        return 0;
    }
    index = (int32_t)map->symbols.count;
    bool added =
        LEDGE_LIST_APPEND(map->symbols, (MapSymbol){.name = name, .offset = ledge_json_offset(use)}) &&
        ledge_names_set(&map->symbol_indices, name, index);
    return ledge_tiled_has_memory(map, added) ? (uint16_t)index : 0;
}

typedef struct Chooser {
    TiledMap *map;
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
    return ledge_tiled_has_memory(chooser->map, ledge_names_set(&chooser->taken, symbol->character, 0));
}

static bool is_standard(const Chooser *chooser, const MapSymbol *symbol, const char *character) {
    const LedgeLevel *standard = chooser->map->standard;
    int32_t block = ledge_names_find(&chooser->standard, character);
    return block != LEDGE_NONE && (uint32_t)block < standard->block_count &&
           strcmp(standard->blocks[block].name, symbol->name) == 0;
}

/* Going backwards prefers "." to a space. */
static void take_standard(Chooser *chooser, MapSymbol *symbol) {
    const LedgeLoadRecord *record = &chooser->map->standard_record;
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

LedgeJson *ledge_tiled_choose_characters(TiledMap *map) {
    Chooser chooser = {.map = map, .next = '0'};
    for (uint32_t index = 0; index < map->standard_record.symbols.count; index++) {
        const LedgeSymbol *symbol = &map->standard_record.symbols.items[index];
        int32_t block = symbol->block == LEDGE_NONE ? (int32_t)map->standard->block_count : symbol->block;
        ledge_tiled_has_memory(map, ledge_names_set(&chooser.standard, symbol->character, block));
    }
    MapSymbol *end = map->symbols.items + map->symbols.count;
    take_standard(&chooser, map->symbols.items);
    for (MapSymbol *symbol = map->symbols.items; symbol < end; symbol++) {
        take(&chooser, symbol, ledge_json_string(ledge_json_get(map->exported_characters, symbol->name)));
    }
    LedgeJson *legend = ledge_json_add_object(map->scratch, NULL);
    for (MapSymbol *symbol = map->symbols.items; symbol < end; symbol++) {
        take_standard(&chooser, symbol);
        take_any(&chooser, symbol);
        /* An included file may have given a standard character another meaning. */
        if (!is_standard(&chooser, symbol, symbol->character) || ledge_json_get(map->root, "include")) {
            ledge_json_place(ledge_json_add_string(legend, symbol->character, symbol->name), symbol->offset);
        }
    }
    ledge_names_free(&chooser.taken);
    ledge_names_free(&chooser.standard);
    return legend;
}
