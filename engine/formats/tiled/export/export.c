/* A level as a Tiled map: its settings, and the layers of each room. */
#include "base/names.h"
#include "formats/table.h"
#include "formats/tiled/export/writer.h"
#include "formats/tiled/layer_data.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* The rows between two rooms, which lie one under another. */
#define ROOM_GAP 2

static size_t cells_in_all_layers(const MapWriter *writer) {
    return (size_t)writer->width * (size_t)writer->height * writer->level->map.area_count;
}

static const LedgeJson *room_of(const MapWriter *writer, uint32_t index) {
    const LedgeJson *root = writer->document->root;
    return index ? ledge_json_get(ledge_json_get(root, "areas"), writer->level->map.areas[index].name) : root;
}

/* All that the map's layers do not hold. */
static void add_settings(LedgeJson *owner, const LedgeJson *room) {
    LEDGE_JSON_EACH(member, room) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "layers") != 0 && strcmp(key, "$schema") != 0 &&
            !ledge_name_is_listed(key, ledge_tiled_drawn_keys)) {
            ledge_tiled_add_property(owner, member, NULL);
        }
    }
}

LedgeJson *ledge_tiled_add_layer(MapWriter *writer, LedgeJson *parent, const char *name, const char *type) {
    LedgeJson *layer = ledge_json_add_object(ledge_json_ensure_array(parent, "layers"), NULL);
    ledge_json_add_number(layer, "id", writer->next_layer++);
    ledge_json_add_string(layer, "name", name);
    ledge_json_add_string(layer, "type", type);
    ledge_json_add_number(layer, "x", 0);
    ledge_json_add_number(layer, "y", 0);
    ledge_json_add_number(layer, "opacity", 1);
    ledge_json_add_boolean(layer, "visible", true);
    return layer;
}

/* `ids` has room for a layer. */
static void add_tile_layer(MapWriter *writer, LedgeJson *parent, const LedgeArea *area, uint32_t *ids) {
    LedgeJson *layer = ledge_tiled_add_layer(writer, parent, "Blocks", "tilelayer");
    ledge_json_add_number(layer, "width", writer->width);
    ledge_json_add_number(layer, "height", writer->height);
    const uint16_t *cell = &writer->level->map.cells[area->first_cell];
    uint32_t *id = ids;
    for (int32_t row = 0; row < writer->height; row++) {
        for (int32_t column = 0; column < writer->width; column++) {
            uint32_t block = row < area->height && column < area->width ? *cell++ : 0;
            *id++ = block ? block + 1 : 0;
        }
    }
    ledge_tiled_add_ids(layer, ids, (size_t)(id - ids), cells_in_all_layers(writer) > TILED_PLAIN_CELL_LIMIT);
}

static void add_room_layers(MapWriter *writer, LedgeJson *parent, uint32_t index, uint32_t *ids) {
    const LedgeArea *area = &writer->level->map.areas[index];
    ledge_tiled_add_own_layers(writer, parent, room_of(writer, index), index, false);
    add_tile_layer(writer, parent, area, ids);
    writer->objects[index] =
        ledge_json_add_array(ledge_tiled_add_layer(writer, parent, "Entities", "objectgroup"), "objects");
    ledge_tiled_add_own_layers(writer, parent, room_of(writer, index), index, true);
    /* Locked, so that a click in the room does not pick its outline. */
    LedgeJson *outline = ledge_tiled_add_layer(writer, parent, "Outline", "objectgroup");
    ledge_json_add_boolean(outline, "locked", true);
    ledge_tiled_add_size(ledge_tiled_add_object(writer, ledge_json_add_array(outline, "objects"), "",
                                                TILED_BOUNDS_CLASS, 0, 0),
                         area->width, area->height);
}

static void add_rooms(MapWriter *writer, LedgeJson *map, uint32_t *ids) {
    const LedgeMap *rooms = &writer->level->map;
    double top = 0;
    for (uint32_t index = 0; index < rooms->area_count; index++) {
        const LedgeArea *area = &rooms->areas[index];
        LedgeJson *parent = map;
        if (rooms->area_count > 1) {
            parent = ledge_tiled_add_layer(writer, map, area->name, "group");
            ledge_json_add_number(parent, "offsety", top * LEDGE_TILE_PIXELS);
            ledge_json_add_boolean(ledge_tiled_start_property(parent, TILED_ROOM_PROPERTY, "bool"), "value",
                                   true);
            add_settings(parent, index ? room_of(writer, index) : NULL);
        }
        add_room_layers(writer, parent, index, ids);
        top += area->height + ROOM_GAP;
    }
    ledge_tiled_add_spawn(writer, &writer->level->start);
    for (uint32_t index = 0; index < rooms->spawn_count; index++) {
        ledge_tiled_add_spawn(writer, &rooms->spawns[index]);
    }
}

static void add_grid(const MapWriter *writer, LedgeJson *map) {
    ledge_json_add_string(map, "type", "map");
    ledge_json_add_string(map, "version", "1.8");
    ledge_json_add_string(map, "orientation", "orthogonal");
    ledge_json_add_string(map, "renderorder", "right-down");
    ledge_json_add_boolean(map, "infinite", false);
    ledge_json_add_number(map, "width", writer->width);
    ledge_json_add_number(map, "height", writer->height);
    ledge_json_add_number(map, "tilewidth", LEDGE_TILE_PIXELS);
    ledge_json_add_number(map, "tileheight", LEDGE_TILE_PIXELS);
}

static LedgeJson *build_map(MapWriter *writer, const LedgeLoadRecord *record, const char *picture) {
    uint32_t *ids = calloc((size_t)writer->width * (size_t)writer->height, sizeof *ids);
    LedgeJson *map = ledge_json_new_object();
    bool ready = ids && writer->kinds && writer->objects && writer->describer.folder;
    if (ready) {
        writer->map = map;
        add_grid(writer, map);
        add_settings(map, writer->document->root);
        ledge_tiled_add_tileset(writer, map, record, picture);
        add_rooms(writer, map, ids);
        ledge_json_add_number(map, "nextlayerid", writer->next_layer);
        ledge_json_add_number(map, "nextobjectid", writer->next_object);
    }
    free(ids);
    if (ready && ledge_json_is_complete(map) && ledge_json_is_complete(writer->scratch)) {
        return map;
    }
    ledge_report_file(writer->document->diagnostics, LEDGE_ERROR, writer->document->source.path,
                      "out of memory");
    ledge_json_free(map);
    return NULL;
}

LedgeJson *ledge_tiled_export(const LedgeDocument *document, const LedgeLevel *level,
                              const LedgeLoadOptions *options, const char *picture) {
    char *folder = ledge_path_folder(document->source.path);
    MapWriter writer = {
        .document = document,
        .level = level,
        .describer = {level, folder},
        .scratch = ledge_json_new_array(),
        .kinds = calloc(level->named_kind_count, sizeof(LedgeJson *)),
        .objects = calloc(level->map.area_count, sizeof(LedgeJson *)),
        .width = 1,
        .height = 1,
        .next_layer = 1,
        .next_object = 1,
    };
    for (uint32_t index = 0; index < level->map.area_count; index++) {
        writer.width = ledge_max(writer.width, level->map.areas[index].width);
        writer.height = ledge_max(writer.height, level->map.areas[index].height);
    }
    LedgeJson *map = NULL;
    if (cells_in_all_layers(&writer) > TILED_CELL_LIMIT) {
        ledge_report_file(document->diagnostics, LEDGE_ERROR, document->source.path,
                          "in Tiled each room's layer is as wide and as tall as any, which takes this level "
                          "past the limit of 32 million cells");
    } else if (ledge_import_read_table(&writer.table, "tiled.json", options, document->diagnostics)) {
        map = build_map(&writer, options ? options->record : NULL, picture);
    }
    ledge_document_free(&writer.table);
    ledge_json_free(writer.scratch);
    free(writer.kinds);
    free(writer.objects);
    free(folder);
    return map;
}
