/* A level as a Tiled map: its settings, and the layers of each room. */
#include "base/names.h"
#include "content/looks.h"
#include "formats/table.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/writer.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* Up to this many cells, the layers are plain arrays. */
#define PLAIN_CELL_LIMIT 250000

/* The rows between two rooms, which lie one under another. */
#define ROOM_GAP 2

static size_t cells_in_all_layers(const MapWriter *writer) {
    return (size_t)writer->width * (size_t)writer->height * writer->level->map.area_count;
}

/* The level's legend is not carried over, so a layer takes along the meaning of each of its characters. */
static void add_own_legend(const MapWriter *writer, LedgeJson *copy, const LedgeLayer *layer) {
    LedgeJson *old = ledge_json_get(copy, "legend");
    if (old) {
        ledge_json_remove(copy, old);
    }
    NameTable seen = {0};
    const uint16_t *row_start = layer->cells;
    LEDGE_JSON_EACH(row, ledge_json_get(copy, "tiles")) {
        const uint16_t *cell = row_start;
        for (const char *cursor = ledge_json_string(row); *cursor; cell++) {
            char character[LEDGE_CHARACTER_SIZE];
            ledge_utf8_encode(ledge_utf8_next(&cursor), character);
            if ((*cell || !strchr(". ", character[0])) && ledge_names_find(&seen, character) == LEDGE_NONE) {
                LedgeJson *entry = ledge_json_add_string(ledge_json_ensure_object(copy, "legend"), character,
                                                         writer->level->blocks[*cell].name);
                (void)(entry && ledge_names_set(&seen, ledge_json_key(entry), 0));
            }
        }
        row_start += layer->grid.width;
    }
    ledge_names_free(&seen);
}

static const LedgeJson *describe_layers(const MapWriter *writer, const LedgeJson *list, uint32_t area) {
    LedgeJson *copies =
        ledge_json_add_copy(ledge_json_add_object(writer->scratch, NULL), ledge_json_key(list), list);
    const LedgeLayer *layer = writer->level->looks[area].layers.items;
    LEDGE_JSON_EACH(copy, copies) {
        add_own_legend(writer, copy, layer++);
    }
    return copies;
}

/* All that the map's layers do not hold. */
static void add_settings(const MapWriter *writer, LedgeJson *owner, const LedgeJson *room, uint32_t area) {
    LEDGE_JSON_EACH(member, room) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "layers") == 0) {
            ledge_tiled_add_property(owner, describe_layers(writer, member, area), NULL);
        } else if (strcmp(key, "$schema") != 0 && !ledge_name_is_listed(key, ledge_tiled_drawn_keys)) {
            ledge_tiled_add_property(owner, member, NULL);
        }
    }
}

static LedgeJson *add_layer(MapWriter *writer, LedgeJson *parent, const char *name, const char *type) {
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
    LedgeJson *layer = add_layer(writer, parent, "Blocks", "tilelayer");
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
    ledge_tiled_add_ids(layer, ids, (size_t)(id - ids), cells_in_all_layers(writer) > PLAIN_CELL_LIMIT);
}

static void add_room_layers(MapWriter *writer, LedgeJson *parent, uint32_t index, uint32_t *ids) {
    const LedgeArea *area = &writer->level->map.areas[index];
    add_tile_layer(writer, parent, area, ids);
    writer->objects[index] =
        ledge_json_add_array(add_layer(writer, parent, "Entities", "objectgroup"), "objects");
    /* Locked, so that a click in the room does not pick its outline. */
    LedgeJson *outline = add_layer(writer, parent, "Outline", "objectgroup");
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
            parent = add_layer(writer, map, area->name, "group");
            ledge_json_add_number(parent, "offsety", top * LEDGE_TILE_PIXELS);
            ledge_json_add_boolean(ledge_tiled_start_property(parent, TILED_ROOM_PROPERTY, "bool"), "value",
                                   true);
            add_settings(writer, parent,
                         ledge_json_get(ledge_json_get(writer->document->root, "areas"), area->name), index);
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
        add_grid(writer, map);
        add_settings(writer, map, writer->document->root, 0);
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
