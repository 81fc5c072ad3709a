#include "formats/tiled/tiled_map.h"

#include "formats/table.h"
#include "formats/tiled/art/art.h"
#include "formats/tiled/xml.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A text level too can start with "<!", a pipe and a box, but it has no '='. */
bool ledge_tiled_is_xml(const char *text) {
    text += strspn(text, " \t\r\n");
    return starts_with(text, "<?xml") || starts_with(text, "<map") || starts_with(text, "<tileset") ||
           starts_with(text, "<template") || (starts_with(text, "<!") && strchr(text, '='));
}

bool ledge_is_tiled_file(const LedgeJson *root) {
    if (ledge_tiled_has_type(root, "tileset") || ledge_tiled_has_type(root, "template")) {
        return true;
    }
    return !ledge_json_get(root, "tiles") &&
           (ledge_tiled_has_type(root, "map") || ledge_json_get(root, "tilesets") ||
            ledge_json_get(root, "tilewidth"));
}

bool ledge_is_tiled_map(const LedgeJson *root) {
    return ledge_is_tiled_file(root) &&
           (!ledge_json_string(ledge_json_get(root, "type")) || ledge_tiled_has_type(root, "map"));
}

/* Returns whether its tiles have the size of those before it. */
static bool read_grid(TiledMap *map, MapFile *file) {
    const LedgeDocument *document = map->document;
    const LedgeJson *root = file->value;
    const char *type = ledge_tiled_text(document, root, "type");
    if (type && !ledge_tiled_has_type(root, "map")) {
        ledge_json_error(document, root, "this is a \"%s\" and not a Tiled map; give the map that uses it",
                         type);
        return true;
    }
    const char *orientation = ledge_tiled_text(document, root, "orientation");
    if (orientation && strcmp(orientation, "orthogonal") != 0) {
        ledge_json_error(document, ledge_json_get(root, "orientation"),
                         "this map is %s, and a level needs an orthogonal one", orientation);
    }
    ledge_json_read_boolean(document, ledge_json_get(root, "infinite"), &file->infinite);
    int32_t least = !file->infinite;
    int32_t width = map->tile_width;
    int32_t height = map->tile_height;
    ledge_json_read_integer(document, ledge_json_require(document, root, "width"), least,
                            LEDGE_LEVEL_SIDE_LIMIT, &file->width);
    ledge_json_read_integer(document, ledge_json_require(document, root, "height"), least,
                            LEDGE_LEVEL_SIDE_LIMIT, &file->height);
    ledge_json_read_integer(document, ledge_json_require(document, root, "tilewidth"), 1,
                            LEDGE_IMAGE_SIDE_LIMIT, &width);
    ledge_json_read_integer(document, ledge_json_require(document, root, "tileheight"), 1,
                            LEDGE_IMAGE_SIDE_LIMIT, &height);
    map->tile_width = map->tile_width ? map->tile_width : width;
    map->tile_height = map->tile_height ? map->tile_height : height;
    bool agrees = width == map->tile_width && height == map->tile_height;
    if (!agrees) {
        ledge_json_warning(
            document, file->entry,
            "\"%s\" is left out: its tiles are %d by %d pixels, and the first map's are %d by %d", file->name,
            width, height, map->tile_width, map->tile_height);
    }
    return agrees;
}

static bool read_files(TiledMap *map, LedgeDocument *document) {
    if (map->is_world) {
        ledge_tiled_read_world(map, document);
    } else {
        ledge_tiled_has_memory(
            map, LEDGE_LIST_APPEND(map->files, (MapFile){.value = document->root, .folder = "."}));
    }
    uint32_t kept = 0;
    EACH_FILE(file, map) {
        if (read_grid(map, file)) {
            map->files.items[kept++] = *file;
        } else {
            ledge_json_free(file->value);
        }
    }
    map->files.count = kept;
    return ledge_document_is_sound(document);
}

static LedgeJson *translate(TiledMap *map, LedgeDocument *document, const LedgeDocument *overlay) {
    if (!ledge_meanings_start(&map->meanings, document, overlay, map->options) ||
        !ledge_tiled_has_memory(map, map->folder && map->scratch) || !read_files(map, document) ||
        !ledge_import_read_table(&map->table, "tiled.json", map->options, document->diagnostics)) {
        return NULL;
    }
    map->root = map->meanings.level;
    ledge_tiled_gather_layers(map);
    if (!ledge_document_is_sound(map->document)) {
        return NULL;
    }
    ledge_tiled_interpret_layers(map);
    if (!ledge_document_is_sound(map->document) || !ledge_tiled_build_rooms(map)) {
        return NULL;
    }
    ledge_tiled_add_entities(map);
    ledge_tiled_add_art(map);
    ledge_tiled_has_memory(map, ledge_json_is_complete(map->scratch));
    return ledge_meanings_finish(&map->meanings);
}

static void free_reader(TiledMap *map) {
    for (SideFile *file = map->side_files; file; file = file->next) {
        ledge_document_free(&file->document);
    }
    for (uint32_t index = 0; map->is_world && index < map->files.count; index++) {
        ledge_json_free(map->files.items[index].value);
    }
    free(map->files.items);
    ledge_document_free(&map->table);
    ledge_json_free(map->scratch);
    ledge_meanings_free(&map->meanings);
    ledge_glossary_free(&map->silhouettes);
    ledge_names_free(&map->room_names);
    free(map->objects.items);
    free(map->tilesets.items);
    free(map->patches.items);
    free(map->things.items);
    free(map->folder);
    ledge_arena_free(&map->arena);
}

bool ledge_import_tiled_map(LedgeDocument *document, const LedgeDocument *overlay,
                            const LedgeLoadOptions *options) {
    TiledMap map = {
        .document = document,
        .options = options,
        .is_world = ledge_is_tiled_world(document->root),
        .folder = ledge_path_folder(document->source.path),
        .scratch = ledge_json_new_array(),
    };
    LedgeJson *level = translate(&map, document, overlay);
    free_reader(&map);
    ledge_json_free(document->root);
    document->root = level;
    return level != NULL;
}
