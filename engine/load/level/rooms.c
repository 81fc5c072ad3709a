/* The level's rooms, and the entities that each lists. */
#include "load/level/rooms.h"

#include "load/definitions/themes.h"
#include "load/level/framing.h"
#include "load/level/layers.h"
#include "load/loader.h"
#include "load/outline.h"

#include <string.h>

static const char main_name[] = "main";

static void add_area(Loader *loader, const char *name, const LedgeJson *object) {
    LedgeMap *map = &loader->level->map;
    if (ledge_loader_has_memory(loader, ledge_names_set(&loader->areas, name, (int32_t)map->area_count))) {
        loader->rooms[map->area_count] = object;
        map->areas[map->area_count++].name = ledge_loader_keep(loader, name);
    }
}

void ledge_loader_number_areas(Loader *loader) {
    LevelFile *file = loader->main;
    const LedgeJson *areas = ledge_json_get(file->document->root, "areas");
    size_t count = ledge_json_count(areas) + 1;
    loader->level->map.areas = ledge_loader_allocate(loader, count, sizeof(LedgeArea));
    loader->rooms = ledge_arena_allocate(&loader->scratch, count, sizeof(const LedgeJson *));
    if (!ledge_loader_has_memory(loader, loader->level->map.areas && loader->rooms)) {
        return;
    }
    add_area(loader, main_name, file->document->root);
    for (const LedgeJson *const *member = ledge_loader_members(file, areas); *member; member++) {
        const char *name = ledge_json_key(*member);
        if (!*name) {
            ledge_json_key_error(file->document, *member, "a name cannot be empty");
        } else if (strcmp(name, main_name) == 0) {
            ledge_json_key_error(file->document, *member, "\"%s\" is the first room's name; choose another",
                                 name);
        } else {
            add_area(loader, name, *member);
        }
    }
}

/* A "tiles" that is misspelt has been reported as an unknown key. */
static void report_no_tiles(const LedgeDocument *document, const LedgeJson *room) {
    if (ledge_keys_have_slip(&ledge_level_keys, room, "tiles")) {
        return;
    }
    bool only_defines = room == document->root && !ledge_json_get(room, "entities") &&
                        (ledge_json_get(room, "blocks") || ledge_json_get(room, "entity_types"));
    ledge_json_error(document, room, "%s needs \"tiles\": a list of strings, one for each row%s",
                     room == document->root ? "a level" : "an area",
                     only_defines ? "; for a file of definitions, use `ledge check --definitions`" : "");
}

static bool measure_room(Loader *loader, uint32_t index) {
    LevelFile *file = loader->main;
    const LedgeJson *room = loader->rooms[index];
    LedgeArea *area = &loader->level->map.areas[index];
    area->theme = LEDGE_DEFAULT_THEME;
    if (index && !ledge_keys_check(file->document, room, &ledge_area_keys, NULL)) {
        return false;
    }
    ledge_loader_read_room_theme(loader, room, index);
    const LedgeJson *rows = ledge_json_get(room, "tiles");
    if (!rows) {
        report_no_tiles(file->document, room);
    }
    return rows && ledge_loader_measure_tiles(loader, rows, area);
}

static bool read_placed_entity(Loader *loader, const LedgeJson *object, int32_t area) {
    LevelFile *file = loader->main;
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, object, "an entity, such as {\"type\": NAME, \"at\": [4, 2]}");
        return false;
    }
    LedgeSpawn spawn = {.place.area = area};
    bool sound = ledge_loader_read_entity(file, object, &ledge_placed_entity_keys, &spawn);
    const LedgeJson *at = ledge_json_get(object, "at");
    if (!at && sound) {
        ledge_json_error(file->document, object, "an entity needs \"at\": [column, row]");
    }
    if (!ledge_loader_read_place(file, at, &spawn.place.at) || !sound) {
        return false;
    }
    ledge_loader_read_entity_picture(loader, ledge_json_get(object, "picture"));
    ledge_loader_place(loader, spawn, (Origin){.value = object});
    return true;
}

static void read_entities(Loader *loader, const LedgeJson *list, int32_t area) {
    if (!ledge_json_expect(loader->main->document, list, LEDGE_JSON_ARRAY)) {
        loader->lacks_entities |= list != NULL;
        return;
    }
    LEDGE_JSON_EACH(object, list) {
        loader->lacks_entities |= loader->has_too_many_entities || !read_placed_entity(loader, object, area);
    }
}

static void fill_room(Loader *loader, int32_t area) {
    const LedgeJson *room = loader->rooms[area];
    NameTable legend = {0};
    loader->lacks_entities |= ledge_keys_have_slip(&ledge_level_keys, room, "entities");
    loader->lacks_definitions |= ledge_keys_have_slip(&ledge_level_keys, room, "legend");
    if (area > 0) {
        ledge_loader_read_legend(loader->main, ledge_json_get(room, "legend"), &legend);
    }
    if (loader->level->map.areas[area].width > 0) {
        ledge_loader_read_tiles(loader, ledge_json_get(room, "tiles"), area, &legend);
        ledge_loader_read_framing(loader, area);
    }
    read_entities(loader, ledge_json_get(room, "entities"), area);
    ledge_loader_fill_platform_tiles(loader, &legend);
    loader->lacks_cells |= ledge_keys_have_slip(&ledge_level_keys, room, "layers");
    LedgeRoomLook *look = &loader->level->looks[area];
    look->layers = ledge_loader_read_layers(loader, ledge_json_get(room, "layers"), area, &legend);
    ledge_loader_read_covered(loader, ledge_json_get(room, "covered"), area);
    ledge_loader_read_color(loader->main, ledge_json_get(room, "background"), &look->background);
    ledge_names_free(&legend);
}

static void report_no_player(Loader *loader) {
    const char *symbol = NULL;
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->legend); entry->name; entry++) {
        int32_t kind = loader->symbols.items[entry->index].meaning.kind;
        if (kind != LEDGE_NONE && loader->level_kinds.items[kind].type->role == LEDGE_ROLE_PLAYER) {
            symbol = entry->name;
        }
    }
    const LedgeDocument *document = loader->main->document;
    const LedgeJson *rows = ledge_json_get(document->root, "tiles");
    if (symbol) {
        ledge_json_key_error(document, rows, "the level has no player; put a \"%s\" where the player starts",
                             symbol);
    } else {
        ledge_json_key_error(document, rows, "the level has no player; add one to \"entities\"");
    }
}

bool ledge_loader_build_rooms(Loader *loader) {
    LedgeMap *map = &loader->level->map;
    loader->level->looks = ledge_loader_allocate(loader, map->area_count, sizeof(LedgeRoomLook));
    if (!loader->level->looks) {
        return false;
    }
    bool measured = true;
    for (uint32_t index = 0; index < map->area_count; index++) {
        measured &= measure_room(loader, index);
    }
    ledge_loader_read_tilesets(loader);
    map->cells = ledge_loader_allocate(loader, map->cell_count, sizeof *map->cells);
    for (uint32_t index = 0; map->cells && index < map->area_count; index++) {
        fill_room(loader, (int32_t)index);
    }
    ledge_loader_keep_tile_art(loader);
    if (measured && !loader->has_player && !loader->lacks_entities) {
        report_no_player(loader);
    }
    ledge_loader_invent_start(loader);
    ledge_loader_add_friend_kinds(loader);
    return measured && loader->has_player && !loader->has_too_many_entities;
}
