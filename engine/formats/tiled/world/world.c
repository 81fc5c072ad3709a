/* The maps of a .world file: those that it lists, and those beside it whose names fit one of its patterns. */
#include "base/reach.h"
#include "formats/side_document.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/tiled_map.h"
#include "formats/tiled/world/pattern.h"
#include "ledge/file.h"
#include "json/annex.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* For all of a world's patterns and all the names in its folder. */
#define MATCH_STEP_LIMIT 10000000

typedef struct WorldReader {
    TiledMap *map;
    LedgeDocument *document;
    NameTable paths; /* of the files that have been tried */
    size_t match_steps;
} WorldReader;

static bool has_items_with(const LedgeJson *root, const char *list, const char *key) {
    return ledge_json_get(ledge_json_first(ledge_json_get(root, list)), key) != NULL;
}

bool ledge_is_tiled_world(const LedgeJson *root) {
    const char *type = ledge_json_string(ledge_json_get(root, "type"));
    return !ledge_json_get(root, "tiles") &&
           ((type && strcmp(type, "world") == 0) || has_items_with(root, "maps", "fileName") ||
            has_items_with(root, "patterns", "regexp"));
}

static double read_number(const LedgeDocument *document, const LedgeJson *object, const char *key,
                          double otherwise) {
    const LedgeJson *value = ledge_json_get(object, key);
    if (!ledge_json_expect(document, value, LEDGE_JSON_NUMBER)) {
        return otherwise;
    }
    if (fabs(ledge_json_number(value)) > TILED_COORDINATE_LIMIT) {
        ledge_json_mismatch(document, value, "within 100 million pixels");
        return otherwise;
    }
    return ledge_json_number(value);
}

static void keep_map(WorldReader *reader, LedgeDocument *own, const char *name, MapFile file) {
    TiledMap *map = reader->map;
    char *folder = ledge_path_folder(name);
    file.name = ledge_meanings_keep(&map->meanings, name);
    file.folder = ledge_meanings_keep(&map->meanings, folder ? folder : ".");
    file.value = own->root;
    if (ledge_tiled_has_memory(map, folder != NULL) &&
        ledge_document_annex(reader->document, own, file.entry) &&
        ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->files, file))) {
        own->root = NULL;
    }
    free(folder);
}

/* A file that is not `required` to be a map is passed over if it is none. Any other fault fails the load, so
 * nothing is copied, and the file can be watched whatever it is. */
static void open_map(WorldReader *reader, const char *path, const char *name, MapFile file, bool required) {
    const LedgeDocument *document = reader->document;
    LedgeDocument own;
    bool is_map = ledge_side_document_read(&own, path, ledge_is_tiled_map, document->diagnostics);
    ledge_load_record_file(is_map || required ? reader->map->options->record : NULL, path);
    if (is_map && ledge_document_is_sound(&own)) {
        keep_map(reader, &own, name, file);
    } else if (!ledge_file_exists(path)) {
        ledge_json_error(document, file.entry, "there is no file \"%s\" beside this one%s", name,
                         ledge_path_suggest(path, ledge_path_name(document->source.path)).hint);
    } else if (!is_map && required) {
        ledge_json_error(document, file.entry, "\"%s\" is not a map that Tiled has saved", name);
    }
    ledge_document_free(&own);
}

static void add_map(WorldReader *reader, const char *name, MapFile file, bool required) {
    TiledMap *map = reader->map;
    const char *problem = NULL;
    char *path = ledge_path_reach(map->folder, name, &problem);
    char *tidy = path ? ledge_path_tidy(name) : NULL;
    if (!path && required) {
        ledge_json_error(reader->document, file.entry, "\"%s\" %s", name, problem);
    } else if (map->files.count >= REGION_LIMIT) {
        ledge_json_error(reader->document, reader->document->root, "a world can have at most 4,096 maps");
    } else if (path && ledge_names_find(&reader->paths, path) == LEDGE_NONE &&
               ledge_tiled_has_memory(
                   map,
                   tidy && ledge_names_set(&reader->paths, ledge_meanings_keep(&map->meanings, path), 0))) {
        open_map(reader, path, tidy, file, required);
    }
    free(path);
    free(tidy);
}

static void add_listed(WorldReader *reader, const LedgeJson *entry) {
    const LedgeDocument *document = reader->document;
    const char *name = NULL;
    MapFile file = {.entry = ledge_json_require(document, entry, "fileName"),
                    .x = read_number(document, entry, "x", 0),
                    .y = read_number(document, entry, "y", 0),
                    .pixel_width = read_number(document, entry, "width", 0),
                    .pixel_height = read_number(document, entry, "height", 0)};
    if (ledge_json_read_string(document, file.entry, &name)) {
        add_map(reader, name, file, true);
    }
}

/* As in Tiled, anything but a whole number counts as 0. */
static double number_in(Capture capture) {
    char digits[sizeof "-2147483648"] = "";
    size_t length = capture.start ? (size_t)(capture.end - capture.start) : 0;
    if (length > 0 && length < sizeof digits) {
        memcpy(digits, capture.start, length);
    }
    char *end = NULL;
    long long number = strtoll(digits, &end, 10);
    return *end ? 0 : (double)number;
}

static bool compile(const LedgeDocument *document, const LedgeJson *value, Pattern *pattern) {
    const char *expression = NULL;
    if (!ledge_json_read_string(document, value, &expression)) {
        return false;
    }
    const char *problem = ledge_pattern_compile(pattern, expression);
    if (problem) {
        ledge_json_error(document, value, "this regular expression cannot be used: %s", problem);
    } else if (pattern->capture_count != PATTERN_CAPTURES) {
        ledge_json_error(document, value, "this needs two groups in parentheses, for a map's x and y");
    }
    return !problem && pattern->capture_count == PATTERN_CAPTURES;
}

/* Other programs' JSON may lie beside the maps, and so may backups such as "0_0.tmx.bak". */
static void add_matching(WorldReader *reader, const LedgeJson *entry, Pattern *pattern, char *const *names) {
    const LedgeDocument *document = reader->document;
    double across = read_number(document, entry, "multiplierX", 1);
    double down = read_number(document, entry, "multiplierY", 1);
    MapFile origin = {.entry = ledge_json_require(document, entry, "regexp"),
                      .x = read_number(document, entry, "offsetX", 0),
                      .y = read_number(document, entry, "offsetY", 0),
                      .pixel_width = read_number(document, entry, "mapWidth", fabs(across)),
                      .pixel_height = read_number(document, entry, "mapHeight", fabs(down))};
    if (!compile(document, origin.entry, pattern)) {
        return;
    }
    bool found = false;
    for (; names && *names; names++) {
        bool required = ledge_path_has_extension(*names, ".tmx") || ledge_path_has_extension(*names, ".tmj");
        bool may_be = ledge_path_has_extension(*names, ".json") || ledge_path_has_extension(*names, ".xml");
        Capture captures[PATTERN_CAPTURES];
        if ((required || may_be) && ledge_pattern_search(pattern, *names, captures, &reader->match_steps)) {
            MapFile file = origin;
            file.x += number_in(captures[0]) * across;
            file.y += number_in(captures[1]) * down;
            add_map(reader, *names, file, required);
            found = true;
        }
    }
    if (reader->match_steps == 0) {
        ledge_json_error(document, origin.entry, "this regular expression takes too long to match");
    } else if (!found) {
        ledge_json_warning(document, origin.entry, "no map beside this file has a name that this matches");
    }
}

void ledge_tiled_read_world(TiledMap *map, LedgeDocument *document) {
    WorldReader reader = {.map = map, .document = document, .match_steps = MATCH_STEP_LIMIT};
    LEDGE_JSON_EACH(entry, ledge_tiled_list(document, document->root, "maps")) {
        if (ledge_json_expect(document, entry, LEDGE_JSON_OBJECT)) {
            add_listed(&reader, entry);
        }
    }
    const LedgeJson *first = ledge_json_first(ledge_tiled_list(document, document->root, "patterns"));
    Pattern *pattern = first ? ledge_tiled_allocate(map, 1, sizeof *pattern) : NULL;
    char **names = pattern ? ledge_folder_list(map->folder, "") : NULL;
    for (const LedgeJson *entry = first; pattern && entry && reader.match_steps;
         entry = ledge_json_next(entry)) {
        if (ledge_json_expect(document, entry, LEDGE_JSON_OBJECT)) {
            add_matching(&reader, entry, pattern, names);
        }
    }
    if (map->files.count == 0 && ledge_document_is_sound(document)) {
        ledge_json_error(document, document->root, "this world has no maps");
    }
    free(names);
    ledge_names_free(&reader.paths);
}
