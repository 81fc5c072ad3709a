/* The tree of layers, and the rooms that its groups make. */
#include "formats/tiled/reader.h"
#include "ledge/file.h"
#include "load/keys.h"

#include <string.h>

typedef enum LayerType {
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_GROUP,
    LAYER_IMAGE,
} LayerType;

static const char *const layer_types[] = {"tilelayer", "objectgroup", "group", "imagelayer", NULL};

static bool is_setting(const KeySet *keys, const char *key, LedgeSuggestion *suggestion) {
    bool found = false;
    for (const LedgeParameter *parameter = keys->parameters; parameter && parameter->name; parameter++) {
        found |= strcmp(parameter->name, key) == 0;
        ledge_suggestion_offer(suggestion, parameter->name);
    }
    for (const Keyword *const *table = keys->keywords; *table; table++) {
        for (const Keyword *keyword = *table; keyword->name; keyword++) {
            if (!ledge_name_is_listed(keyword->name, ledge_tiled_drawn_keys)) {
                found |= strcmp(keyword->name, key) == 0;
                ledge_suggestion_offer(suggestion, keyword->name);
            }
        }
    }
    return found;
}

/* In a world, the first map to give a setting has its way, and the definitions of all are kept. */
static void add_setting(LedgeJson *tree, const LedgeJson *member, bool replaces) {
    LedgeJson *old = ledge_json_get(tree, ledge_json_key(member));
    if (!old || replaces) {
        ledge_tiled_set_member(tree, member);
    } else if (ledge_json_type(old) == LEDGE_JSON_OBJECT && ledge_json_type(member) == LEDGE_JSON_OBJECT) {
        LEDGE_JSON_EACH(item, member) {
            ledge_json_add_copy(old, ledge_json_key(item),
                                ledge_json_get(old, ledge_json_key(item)) ? NULL : item);
        }
    }
}

/* Another program's properties may be on the same map, so an unknown one is no error. */
static void copy_settings(TiledMap *map, const MapRoom *room, const LedgeJson *owner) {
    const KeySet *keys = room->tree == map->root ? &ledge_level_keys : &ledge_area_keys;
    LEDGE_JSON_EACH(member, ledge_tiled_read_settings(map, room->file, owner)) {
        const char *key = ledge_json_key(member);
        LedgeSuggestion suggestion = {.given = key};
        if (is_setting(keys, key, &suggestion) || (room->tree == map->root && strcmp(key, "format") == 0)) {
            add_setting(room->tree, member, room->file == map->files.items);
        } else if (strcmp(key, TILED_ROOM_PROPERTY) != 0 &&
                   ledge_meanings_is_news(&map->meanings, "setting", key)) {
            ledge_json_warning(map->document, member, "the unknown property \"%s\" is left out%s", key,
                               suggestion.hint);
        }
    }
}

static bool has_definitions(const LedgeJson *level) {
    const LedgeJson *include = ledge_json_get(level, "include");
    const char *name = ledge_json_string(ledge_json_first(include) ? ledge_json_first(include) : include);
    return ledge_json_type(ledge_json_get(level, "blocks")) == LEDGE_JSON_OBJECT ||
           ledge_json_type(ledge_json_get(level, "entity_types")) == LEDGE_JSON_OBJECT ||
           (name && ledge_path_has_extension(name, ".json"));
}

static MapRoom *add_room(TiledMap *map, MapFile *file, const char *name, const LedgeJson *value,
                         LedgeJson *tree) {
    MapRoom *room = ledge_tiled_allocate(map, 1, sizeof *room);
    if (!room || !ledge_tiled_has_memory(map, ledge_names_set(&map->room_names, name, 0))) {
        return NULL;
    }
    *room = (MapRoom){.name = name,
                      .file = file,
                      .host = room,
                      .value = value,
                      .tree = tree,
                      .tiles_offset = ledge_json_offset(value)};
    *(map->last_room ? &map->last_room->next : &map->first_room) = room;
    map->last_room = room;
    return room;
}

static MapRoom *enter_room(TiledMap *map, MapFile *file, const LedgeJson *group, const char *name) {
    if (name && strcmp(name, TILED_MAIN_ROOM) == 0 && file->room->value == file->value) {
        file->room->value = group;
        return file->room;
    }
    file->has_rooms = true;
    if (!name || ledge_names_find(&map->room_names, name) != LEDGE_NONE) {
        ledge_json_error(map->document, group,
                         "this group is a room, so it needs a name that no other room has");
        return NULL;
    }
    LedgeJson *tree = ledge_json_add_object(ledge_json_ensure_object(map->root, "areas"), name);
    return add_room(map, file, name, group, ledge_json_place(tree, ledge_json_offset(group)));
}

static void gather_layer(TiledMap *map, MapFile *file, const LedgeJson *value, const MapLayer *group) {
    const LedgeDocument *document = map->document;
    int32_t type = LAYER_GROUP;
    if (!ledge_json_expect(document, value, LEDGE_JSON_OBJECT) ||
        !ledge_json_read_choice(document, ledge_json_require(document, value, "type"), layer_types, &type)) {
        return;
    }
    const LedgeJson *properties = ledge_tiled_read_flags(map, value);
    bool counts = type != LAYER_IMAGE &&
                  !ledge_json_is_true(ledge_json_get(properties, TILED_DECORATION_PROPERTY)) &&
                  !ledge_json_is_true(ledge_json_get(properties, "ignore"));
    MapLayer *layer = counts ? ledge_tiled_allocate(map, 1, sizeof *layer) : NULL;
    if (!layer) {
        return;
    }
    const char *name = ledge_tiled_text(document, value, "name");
    *layer = (MapLayer){.value = value,
                        .clues.subject = type == LAYER_TILES ? SUBJECT_TILE_LAYER : SUBJECT_OBJECT_LAYER};
    if (type == LAYER_GROUP && ledge_json_is_true(ledge_json_get(properties, TILED_ROOM_PROPERTY))) {
        /* A room's own offset only keeps it clear of the others in the editor. */
        layer->room = enter_room(map, file, value, name);
        if (!layer->room) {
            return;
        }
        copy_settings(map, layer->room, value);
    } else {
        Point base = group ? group->shift : (Point){0};
        ledge_tiled_read_point(map, document, value, "offsetx", "offsety", &layer->shift);
        layer->shift = (Point){base.column + layer->shift.column, base.row + layer->shift.row};
        layer->group = group;
        layer->room = group ? group->room : file->room;
        layer->clues.name = name;
        layer->clues.class_name = ledge_tiled_text(document, value, "class");
        layer->clues.properties[0] = properties;
    }
    *(map->last_layer ? &map->last_layer->next : &map->first_layer) = layer;
    map->last_layer = layer;
    map->layer_count++;
    if (type == LAYER_TILES) {
        ledge_tiled_gather_tiles(map, layer);
    } else if (type == LAYER_OBJECTS) {
        ledge_tiled_gather_objects(map, layer);
    }
    LEDGE_JSON_EACH(child, type == LAYER_GROUP ? ledge_tiled_list(document, value, "layers") : NULL) {
        gather_layer(map, file, child, layer);
    }
}

void ledge_tiled_gather_layers(TiledMap *map) {
    const LedgeDocument *document = map->document;
    EACH_FILE(file, map) {
        file->room = add_room(map, file, TILED_MAIN_ROOM, file->value, map->root);
        if (!file->room) {
            return;
        }
        copy_settings(map, file->room, file->value);
    }
    map->main_room = map->first_room;
    map->meanings.strict = has_definitions(map->root);
    if (!ledge_meanings_learn_names(&map->meanings)) {
        return;
    }
    EACH_FILE(file, map) {
        ledge_tiled_read_tilesets(map, file);
    }
    /* Without its tileset or its definitions, every tile would seem nameless. */
    if (!ledge_document_is_sound(document)) {
        return;
    }
    EACH_FILE(file, map) {
        ledge_json_require(document, file->value, "layers");
        LEDGE_JSON_EACH(layer, ledge_tiled_list(document, file->value, "layers")) {
            gather_layer(map, file, layer, NULL);
        }
    }
    ledge_tiled_report_missing_tilesets(map);
}

void ledge_tiled_interpret_layers(TiledMap *map) {
    ledge_tiled_find_references(map);
    ledge_tiled_survey(map);
    for (const MapLayer *layer = map->first_layer; layer; layer = layer->next) {
        ledge_tiled_interpret_tiles(map, layer);
        ledge_tiled_interpret_objects(map, layer);
    }
}
