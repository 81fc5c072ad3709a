/* Tile layers: from tile ids to blocks. */
#include "formats/tiled/layer_data.h"
#include "formats/tiled/reader.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* The first of some tiles that get one message between them. */
typedef struct Tally {
    size_t count;
    LedgeCell cell;
    uint32_t id;
} Tally;

typedef struct TileLayer {
    TiledMap *map;
    const LedgeJson *value;
    LayerContext context;
    Tally nameless, turned;

    /* What the latest id stood for, since the next is often the same. */
    uint32_t id;
    const MapTile *tile;
    const char *name;
    uint32_t symbol; /* as in a patch; 0 for an entity too */
    bool has_a_side;
} TileLayer;

const char *ledge_tiled_name_tile(TiledMap *map, const MapTile *tile, LayerContext context) {
    const char *class_name = tile ? tile->class_name : NULL;
    const char *known = ledge_tiled_recognise(map, class_name);
    return known ? known : context.name ? context.name : class_name;
}

static void look_up(TileLayer *layer, uint32_t id) {
    TiledMap *map = layer->map;
    layer->id = id;
    layer->tile =
        ledge_tiled_find_tile(ledge_tiled_find_tileset(map, id & TILED_ID_MASK), id & TILED_ID_MASK);
    layer->name = ledge_tiled_name_tile(map, layer->tile, layer->context);
    layer->symbol = 0;
    if (layer->name && ledge_tiled_sort_of(map, layer->name) != SORT_ENTITY) {
        const char *mirror =
            ledge_json_string(ledge_json_get(ledge_json_get(map->table.root, "mirrors"), layer->name));
        layer->has_a_side = mirror != NULL;
        layer->symbol = ledge_tiled_symbol(map, mirror && (id & TILED_FLIPPED_ACROSS) ? mirror : layer->name,
                                           layer->value) +
                        1U;
    }
}

static void count(Tally *tally, LedgeCell cell, uint32_t id) {
    if (tally->count++ == 0) {
        *tally = (Tally){1, cell, id & TILED_ID_MASK};
    }
}

/* Returns false if the layer has too many entities to go on with. */
static bool translate_cell(TileLayer *layer, uint32_t *content, LedgeCell cell) {
    uint32_t id = *content;
    if ((id & TILED_ID_MASK) == 0) {
        *content = 0;
        return true;
    }
    if (id != layer->id) {
        look_up(layer, id);
    }
    *content = layer->symbol;
    Point corner = {cell.column, cell.row};
    if (!layer->name) {
        count(&layer->nameless, cell, id);
    } else if (!layer->symbol) {
        return ledge_tiled_add_thing(layer->map, (Thing){.value = layer->value,
                                                         .room = layer->context.room,
                                                         .name = layer->name,
                                                         .tile = layer->tile,
                                                         .flipped = (id & TILED_FLIPPED_ACROSS) != 0,
                                                         .corner = corner,
                                                         .size = {1, 1}});
    } else {
        ledge_tiled_extend(&layer->context.room->painted, corner, (Point){corner.column + 1, corner.row + 1});
        if (layer->has_a_side && (id & TILED_TURNED_OR_UPENDED)) {
            count(&layer->turned, cell, id);
        }
    }
    return true;
}

static bool measure_patch(TiledMap *map, const LedgeJson *holder, Patch *patch) {
    const LedgeDocument *document = map->document;
    ledge_json_read_integer(document, ledge_json_get(holder, "x"), -TILED_COORDINATE_LIMIT,
                            TILED_COORDINATE_LIMIT, &patch->corner.column);
    ledge_json_read_integer(document, ledge_json_get(holder, "y"), -TILED_COORDINATE_LIMIT,
                            TILED_COORDINATE_LIMIT, &patch->corner.row);
    if (!ledge_json_read_integer(document, ledge_json_require(document, holder, "width"), 0,
                                 LEDGE_LEVEL_SIDE_LIMIT, &patch->width) ||
        !ledge_json_read_integer(document, ledge_json_require(document, holder, "height"), 0,
                                 LEDGE_LEVEL_SIDE_LIMIT, &patch->height) ||
        map->cells_read > TILED_CELL_LIMIT) {
        return false;
    }
    map->cells_read += (size_t)patch->width * (size_t)patch->height;
    if (map->cells_read > TILED_CELL_LIMIT) {
        ledge_json_error(document, holder,
                         "this layer takes the map past the limit of 32 million cells in all its layers");
    }
    return map->cells_read <= TILED_CELL_LIMIT;
}

/* `holder` is the layer, or one of its chunks. */
static void gather_patch(TileLayer *layer, const LedgeJson *holder) {
    TiledMap *map = layer->map;
    Patch patch = {.room = layer->context.room, .layer = layer->value};
    if (!ledge_json_expect(map->document, holder, LEDGE_JSON_OBJECT) || !measure_patch(map, holder, &patch)) {
        return;
    }
    size_t cell_count = (size_t)patch.width * (size_t)patch.height;
    const LedgeJson *data = ledge_json_require(map->document, holder, "data");
    patch.ids = data ? ledge_tiled_allocate(map, cell_count, sizeof(uint32_t)) : NULL;
    patch.cells = patch.ids ? ledge_tiled_allocate(map, cell_count, sizeof(uint32_t)) : NULL;
    if (!patch.cells || !ledge_tiled_read_ids(map->document, layer->value, data, patch.ids, cell_count)) {
        return;
    }
    memcpy(patch.cells, patch.ids, cell_count * sizeof(uint32_t));
    patch.corner.column += (int32_t)lround(layer->context.shift.column);
    patch.corner.row += (int32_t)lround(layer->context.shift.row);
    uint32_t *content = patch.cells;
    for (int32_t row = 0; row < patch.height; row++) {
        for (int32_t column = 0; column < patch.width; column++) {
            if (!translate_cell(layer, content++,
                                (LedgeCell){patch.corner.column + column, patch.corner.row + row})) {
                return;
            }
        }
    }
    ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->patches, patch));
}

static void report_losses(const TileLayer *layer, const char *name) {
    const LedgeDocument *document = layer->map->document;
    Point shift = layer->context.shift;
    Tally tally = layer->nameless;
    if (tally.count > 0) {
        ledge_json_warning(document, layer->value,
                           "tile %" PRIu32 " at [%" PRId32 ", %" PRId32
                           "] has no class, and its layer's name, \"%s\", is no block's; give it "
                           "one or the other. The layer has %zu such, and they are left out. A plugin's "
                           "names need --plugin",
                           tally.id, tally.cell.column, tally.cell.row, name, tally.count);
    }
    tally = layer->turned;
    if (tally.count > 0) {
        ledge_json_warning(document, layer->value,
                           "tile %" PRIu32 " at [%" PRId32 ", %" PRId32
                           "] is turned or upside down, which its block cannot be. The layer has %zu such, "
                           "and they are put upright",
                           tally.id, tally.cell.column, tally.cell.row, tally.count);
    }
    if (shift.column != round(shift.column) || shift.row != round(shift.row)) {
        ledge_json_warning(document, layer->value, "the offset of the layer \"%s\" is rounded to whole tiles",
                           name);
    }
}

void ledge_tiled_gather_tiles(TiledMap *map, const LedgeJson *layer, LayerContext context) {
    if (fmax(fabs(context.shift.column), fabs(context.shift.row)) > TILED_COORDINATE_LIMIT) {
        ledge_json_error(map->document, layer, "this layer's offset is more than 100 million tiles");
        return;
    }
    /* A tile layer named "Platforms" is terrain, and not hundreds of lifts. */
    if (ledge_tiled_stretched_parameter(&map->table, context.name)) {
        context.name = NULL;
    }
    TileLayer reader = {.map = map, .value = layer, .context = context};
    context.room->tiles_offset = ledge_json_offset(layer);
    LEDGE_JSON_EACH(chunk, ledge_tiled_list(map->document, layer, "chunks")) {
        gather_patch(&reader, chunk);
    }
    /* An empty layer of an infinite map has no chunks, and in XML a blank for its data. */
    const char *text = ledge_json_string(ledge_json_get(layer, "data"));
    bool blank = !ledge_json_get(layer, "data") || (text && !text[strspn(text, " \t\r\n")]);
    if (!blank || (!map->infinite && !ledge_json_get(layer, "chunks"))) {
        gather_patch(&reader, layer);
    }
    const char *name = ledge_json_string(ledge_json_get(layer, "name"));
    report_losses(&reader, name ? name : "");
}
