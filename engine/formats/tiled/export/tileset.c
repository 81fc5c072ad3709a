/* The exported tileset. Each tile has its definition's values as properties, which Tiled shows on every
 * object that is made from it. */
#include "formats/tiled/export/writer.h"
#include "load/level/placement.h"

#include <string.h>

int32_t ledge_tiled_rows(const LedgeLevel *level) {
    return (int32_t)(level->block_count + level->named_kind_count + LEDGE_TILED_COLUMNS - 1) /
           LEDGE_TILED_COLUMNS;
}

const char *ledge_tiled_stretched_key(const MapWriter *writer, const LedgeKind *kind) {
    const char *key = ledge_tiled_stretched_parameter(&writer->table, kind->name);
    return key && ledge_parameter_find(kind->type->parameters, key) ? key : NULL;
}

static LedgeJson *add_tile(LedgeJson *tiles, uint32_t id, const char *name) {
    LedgeJson *tile = ledge_json_add_object(tiles, NULL);
    ledge_json_add_number(tile, "id", id);
    ledge_json_add_string(tile, "type", name);
    return tile;
}

/* A parameter with no value is shown blank, so that its name can be seen and filled in. */
static void show_parameter(LedgeJson *tile, LedgeJson *shown, const LedgeParameter *parameter,
                           const LedgeJson *value) {
    if (parameter->type == LEDGE_PLACE || parameter->type == LEDGE_PATH) {
        ledge_json_add_number(ledge_tiled_start_property(tile, parameter->name, "object"), "value", 0);
    } else if (!value || (ledge_json_type(value) == LEDGE_JSON_ARRAY && !ledge_json_first(value))) {
        ledge_json_add_string(ledge_tiled_start_property(tile, parameter->name, "string"), "value", "");
    } else {
        ledge_tiled_add_property(tile, ledge_json_add_copy(shown, parameter->name, value), parameter);
    }
}

static void add_block(MapWriter *writer, LedgeJson *tile, LedgeJson *shown, const LedgeBlock *block) {
    LedgeJson *values = ledge_json_add_object(writer->scratch, NULL);
    ledge_describe_fields(&writer->describer, values, ledge_block_parameters, block);
    for (const LedgeParameter *parameter = ledge_block_parameters; parameter->name; parameter++) {
        /* The picture is drawn once, when the map is exported, so changing it here would not show. */
        if (parameter->type != LEDGE_SPRITE && strncmp(parameter->name, "frame", strlen("frame")) != 0) {
            show_parameter(tile, shown, parameter, ledge_json_get(values, parameter->name));
        }
    }
}

static void add_kind(MapWriter *writer, LedgeJson *tile, LedgeJson *shown, uint32_t index) {
    const LedgeKind *kind = &writer->level->kinds[index];
    const char *stretched = ledge_tiled_stretched_key(writer, kind);
    writer->kinds[index] = ledge_json_add_object(writer->scratch, NULL);
    ledge_describe_kind(&writer->describer, writer->kinds[index], kind);
    ledge_tiled_add_property(
        tile, ledge_json_add_string(shown, "facing", ledge_kind_facing(kind) > 0 ? "right" : "left"), NULL);
    if (kind->description) {
        ledge_tiled_add_property(tile, ledge_json_add_string(shown, "description", kind->description), NULL);
    }
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        if (!stretched || strcmp(parameter->name, stretched) != 0) {
            show_parameter(tile, shown, parameter, ledge_json_get(writer->kinds[index], parameter->name));
        }
    }
}

static void add_symbols(const MapWriter *writer, LedgeJson *symbols, const LedgeLoadRecord *record) {
    for (uint32_t index = 0; record && index < record->symbols.count; index++) {
        const LedgeSymbol *symbol = &record->symbols.items[index];
        if (symbol->block > 0 && !ledge_json_get(symbols, writer->level->blocks[symbol->block].name)) {
            ledge_json_add_string(symbols, writer->level->blocks[symbol->block].name, symbol->character);
        }
    }
}

void ledge_tiled_add_tileset(MapWriter *writer, LedgeJson *map, const LedgeLoadRecord *record,
                             const char *picture) {
    const LedgeLevel *level = writer->level;
    LedgeJson *tileset = ledge_json_add_object(ledge_json_add_array(map, "tilesets"), NULL);
    ledge_json_add_number(tileset, "firstgid", 1);
    ledge_json_add_string(tileset, "name", "Ledge");
    ledge_json_add_string(tileset, "image", picture);
    ledge_json_add_number(tileset, "imagewidth", LEDGE_TILED_COLUMNS * LEDGE_TILE_PIXELS);
    ledge_json_add_number(tileset, "imageheight", ledge_tiled_rows(level) * LEDGE_TILE_PIXELS);
    ledge_json_add_number(tileset, "tilewidth", LEDGE_TILE_PIXELS);
    ledge_json_add_number(tileset, "tileheight", LEDGE_TILE_PIXELS);
    ledge_json_add_number(tileset, "columns", LEDGE_TILED_COLUMNS);
    ledge_json_add_number(tileset, "tilecount", ledge_tiled_rows(level) * LEDGE_TILED_COLUMNS);
    ledge_json_add_number(tileset, "margin", 0);
    ledge_json_add_number(tileset, "spacing", 0);
    LedgeJson *exported =
        ledge_json_add_object(ledge_json_add_object(writer->scratch, NULL), TILED_EXPORTED_PROPERTY);
    LedgeJson *blocks = ledge_json_add_object(exported, "blocks");
    LedgeJson *entities = ledge_json_add_object(exported, "entities");
    LedgeJson *tiles = ledge_json_add_array(tileset, "tiles");
    for (uint32_t index = 0; index < level->block_count; index++) {
        const char *name = level->blocks[index].name;
        add_block(writer, add_tile(tiles, index, name), ledge_json_add_object(blocks, name),
                  &level->blocks[index]);
    }
    for (uint32_t index = 0; index < level->named_kind_count; index++) {
        const char *name = level->kinds[index].name;
        add_kind(writer, add_tile(tiles, level->block_count + index, name),
                 ledge_json_add_object(entities, name), index);
    }
    add_symbols(writer, ledge_json_add_object(exported, "symbols"), record);
    ledge_tiled_add_property(tileset, exported, NULL);
}
