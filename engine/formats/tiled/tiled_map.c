#include "formats/tiled/tiled_map.h"

#include "formats/table.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/xml.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static bool has_type(const LedgeJson *root, const char *type) {
    const char *own = ledge_json_string(ledge_json_get(root, "type"));
    return own && strcmp(own, type) == 0;
}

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
    if (has_type(root, "tileset") || has_type(root, "template")) {
        return true;
    }
    return !ledge_json_get(root, "tiles") &&
           (has_type(root, "map") || ledge_json_get(root, "tilesets") || ledge_json_get(root, "tilewidth"));
}

static bool read_grid(TiledMap *map) {
    const LedgeDocument *document = map->document;
    const LedgeJson *root = document->root;
    const char *type = ledge_tiled_text(document, root, "type");
    if (type && !has_type(root, "map")) {
        ledge_json_error(document, root, "this is a \"%s\" and not a Tiled map; give the map that uses it",
                         type);
        return false;
    }
    const char *orientation = ledge_tiled_text(document, root, "orientation");
    if (orientation && strcmp(orientation, "orthogonal") != 0) {
        ledge_json_error(document, ledge_json_get(root, "orientation"),
                         "this map is %s, and a level needs an orthogonal one", orientation);
    }
    ledge_json_read_boolean(document, ledge_json_get(root, "infinite"), &map->infinite);
    int32_t least = !map->infinite;
    ledge_json_read_integer(document, ledge_json_require(document, root, "width"), least,
                            LEDGE_LEVEL_SIDE_LIMIT, &map->width);
    ledge_json_read_integer(document, ledge_json_require(document, root, "height"), least,
                            LEDGE_LEVEL_SIDE_LIMIT, &map->height);
    ledge_json_read_integer(document, ledge_json_require(document, root, "tilewidth"), 1,
                            LEDGE_IMAGE_SIDE_LIMIT, &map->tile_width);
    ledge_json_read_integer(document, ledge_json_require(document, root, "tileheight"), 1,
                            LEDGE_IMAGE_SIDE_LIMIT, &map->tile_height);
    return ledge_document_is_sound(document);
}

/* The loader would advise typing a character. An entity of the map's own may be a player, so it is left to
 * the loader once there is one of those. */
static void check_for_player(const TiledMap *map) {
    const LedgeLevel *standard = map->standard;
    for (uint32_t index = 0; index < map->things.count; index++) {
        const char *name = map->things.items[index].name;
        if (!name || ledge_tiled_sort_of(map, name) == SORT_BLOCK) {
            continue;
        }
        int32_t kind = ledge_level_find_kind(standard, name);
        if (kind == LEDGE_NONE || standard->kinds[kind].type->role == LEDGE_ROLE_PLAYER ||
            ledge_json_get(ledge_json_get(map->root, "entity_types"), name)) {
            return;
        }
    }
    for (uint32_t index = 0; index < standard->named_kind_count; index++) {
        if (standard->kinds[index].type->role == LEDGE_ROLE_PLAYER) {
            ledge_json_error(map->document, map->document->root,
                             "the map has no player; add an object of the class \"%s\"",
                             standard->kinds[index].name);
            return;
        }
    }
}

static bool translate(TiledMap *map) {
    if (!read_grid(map) || !ledge_tiled_has_memory(map, map->folder && map->root && map->scratch) ||
        !ledge_import_read_table(&map->table, "tiled.json", map->options, map->document->diagnostics)) {
        return false;
    }
    ledge_json_add_number(map->root, "format", LEDGE_LEVEL_FORMAT);
    ledge_tiled_gather_layers(map);
    if (!ledge_document_is_sound(map->document) || !ledge_tiled_build_rooms(map)) {
        return false;
    }
    ledge_tiled_add_entities(map);
    check_for_player(map);
    for (const MapRoom *room = map->main_room->next; room; room = room->next) {
        ledge_json_add_copy(ledge_json_ensure_object(map->root, "areas"), room->name, room->tree);
    }
    return ledge_tiled_has_memory(map, ledge_json_is_complete(map->scratch)) &&
           ledge_document_is_sound(map->document);
}

static void free_reader(TiledMap *map) {
    for (SideFile *file = map->side_files; file; file = file->next) {
        ledge_document_free(&file->document);
    }
    ledge_document_free(&map->table);
    ledge_json_free(map->scratch);
    ledge_level_destroy(map->standard);
    ledge_load_record_free(&map->standard_record);
    ledge_names_free(&map->sorts);
    ledge_names_free(&map->symbol_indices);
    ledge_names_free(&map->room_names);
    free(map->symbols.items);
    free(map->tilesets.items);
    free(map->patches.items);
    free(map->things.items);
    free(map->folder);
    ledge_arena_free(&map->arena);
}

bool ledge_import_tiled_map(LedgeDocument *document, const LedgeLoadOptions *options) {
    TiledMap map = {
        .document = document,
        .options = options,
        .folder = ledge_path_folder(document->source.path),
        .root = ledge_json_new_object(),
        .scratch = ledge_json_new_array(),
    };
    bool translated = translate(&map);
    free_reader(&map);
    ledge_json_free(document->root);
    document->root = map.root;
    return translated;
}
