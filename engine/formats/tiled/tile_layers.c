/* Tile layers: from tile ids to blocks. */
#include "formats/tiled/layer_data.h"
#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define KIND_LIMIT 200000
#define RECENT_IDS 251

static bool measure_patch(TiledMap *map, const LedgeJson *holder, Patch *patch) {
    const LedgeDocument *document = map->document;
    ledge_json_read_integer(document, ledge_json_get(holder, "x"), -TILED_COORDINATE_LIMIT,
                            TILED_COORDINATE_LIMIT, &patch->corner.column);
    ledge_json_read_integer(document, ledge_json_get(holder, "y"), -TILED_COORDINATE_LIMIT,
                            TILED_COORDINATE_LIMIT, &patch->corner.row);
    if (!ledge_json_read_integer(document, ledge_json_require(document, holder, "width"), 0,
                                 LEDGE_LEVEL_SIDE_LIMIT, &patch->width) ||
        !ledge_json_read_integer(document, ledge_json_require(document, holder, "height"), 0,
                                 LEDGE_LEVEL_SIDE_LIMIT, &patch->height)) {
        return false;
    }
    return ledge_meanings_afford(&map->meanings, (double)patch->width * patch->height, holder);
}

/* `holder` is the layer, or one of its chunks. */
static void gather_patch(TiledMap *map, const MapLayer *layer, const LedgeJson *holder) {
    Patch patch = {.room = layer->room, .layer = layer->value};
    if (!ledge_json_expect(map->document, holder, LEDGE_JSON_OBJECT) || !measure_patch(map, holder, &patch)) {
        return;
    }
    size_t cell_count = (size_t)patch.width * (size_t)patch.height;
    const LedgeJson *data = ledge_json_require(map->document, holder, "data");
    patch.ids = data ? ledge_tiled_allocate(map, cell_count, sizeof(uint32_t)) : NULL;
    patch.cells = patch.ids ? ledge_tiled_allocate(map, cell_count, sizeof(uint32_t)) : NULL;
    if (patch.cells && ledge_tiled_read_ids(map->document, layer->value, data, patch.ids, cell_count)) {
        patch.corner.column += (int32_t)lround(layer->shift.column);
        patch.corner.row += (int32_t)lround(layer->shift.row);
        ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->patches, patch));
    }
}

/* Some tiles that are alike. Another tally may have the same id. */
typedef struct Tally {
    uint32_t id, count;
} Tally;

/* It serves for a Tally and for a TileKind, which both start with an id. */
static int compare_ids(const void *first, const void *second) {
    return (*(const uint32_t *)first > *(const uint32_t *)second) -
           (*(const uint32_t *)first < *(const uint32_t *)second);
}

static void add_kinds(TiledMap *map, MapLayer *layer, Tally *tallies, size_t count) {
    qsort(tallies, count, sizeof *tallies, compare_ids);
    size_t kind_count = 1;
    for (size_t index = 1; index < count; index++) {
        kind_count += tallies[index].id != tallies[index - 1].id;
    }
    map->kind_count += kind_count;
    if (map->kind_count > KIND_LIMIT) {
        ledge_json_error(map->document, layer->value,
                         "this layer takes the map past the limit of 200,000 different tiles");
        return;
    }
    layer->kinds = ledge_tiled_allocate(map, kind_count, sizeof(TileKind));
    for (size_t index = 0; layer->kinds && index < count; index++) {
        uint32_t id = tallies[index].id;
        if (index == 0 || id != tallies[index - 1].id) {
            const Tileset *tileset = ledge_tiled_find_tileset(map, layer->room->file, id & TILED_ID_MASK);
            layer->kinds[layer->kind_count++] = (TileKind){
                .id = id, .tileset = tileset, .tile = ledge_tiled_find_tile(tileset, id & TILED_ID_MASK)};
        }
        layer->kinds[layer->kind_count - 1].count += tallies[index].count;
    }
}

/* So that each different tile is thought about once. */
static void list_kinds(TiledMap *map, MapLayer *layer) {
    LEDGE_LIST(Tally) tallies = {0};
    uint32_t recent[RECENT_IDS] = {0};
    bool enough = true;
    for (uint32_t index = layer->first_patch; index < layer->end_patch; index++) {
        const Patch *patch = &map->patches.items[index];
        for (size_t cell = 0; enough && cell < (size_t)patch->width * (size_t)patch->height; cell++) {
            uint32_t id = patch->ids[cell];
            uint32_t *slot = &recent[id % RECENT_IDS];
            if (*slot < tallies.count && tallies.items[*slot].id == id) {
                tallies.items[*slot].count++;
            } else if (id & TILED_ID_MASK) {
                *slot = tallies.count;
                enough = LEDGE_LIST_APPEND(tallies, (Tally){id, 1});
            }
        }
    }
    if (ledge_tiled_has_memory(map, enough) && tallies.count > 0) {
        add_kinds(map, layer, tallies.items, tallies.count);
    }
    free(tallies.items);
}

void ledge_tiled_gather_tiles(TiledMap *map, MapLayer *layer) {
    const LedgeJson *value = layer->value;
    if (fmax(fabs(layer->shift.column), fabs(layer->shift.row)) > TILED_COORDINATE_LIMIT) {
        ledge_json_error(map->document, value, "this layer's offset is more than 100 million tiles");
        return;
    }
    layer->room->tiles_offset = ledge_json_offset(value);
    layer->first_patch = map->patches.count;
    LEDGE_JSON_EACH(chunk, ledge_tiled_list(map->document, value, "chunks")) {
        gather_patch(map, layer, chunk);
    }
    /* An empty layer of an infinite map has no chunks, and in XML a blank for its data. */
    const char *text = ledge_json_string(ledge_json_get(value, "data"));
    bool blank = !ledge_json_get(value, "data") || (text && !text[strspn(text, " \t\r\n")]);
    if (!blank || (!layer->room->file->infinite && !ledge_json_get(value, "chunks"))) {
        gather_patch(map, layer, value);
    }
    layer->end_patch = map->patches.count;
    list_kinds(map, layer);
}

Clues ledge_tiled_tile_clues(const MapLayer *layer, const TileKind *kind) {
    const MapTile *tile = kind->tile;
    /* Some engines take the class of a collision shape, such as "one-way", for its tile's. */
    const LedgeJson *shape = ledge_json_first(ledge_tiled_tile_shapes(tile));
    const char *shape_class =
        ledge_json_string(ledge_json_get(shape, ledge_json_get(shape, "class") ? "class" : "type"));
    return (Clues){.subject = SUBJECT_TILE,
                   .tile_class = tile && tile->class_name      ? tile->class_name
                                 : shape_class && *shape_class ? shape_class
                                                               : NULL,
                   .picture = tile ? ledge_json_string(ledge_json_get(tile->value, "image")) : NULL,
                   .number = kind->id & TILED_ID_MASK,
                   .properties = {NULL, NULL, tile ? tile->settings : NULL},
                   .has_shape = ledge_tiled_tile_shapes(tile) != NULL,
                   .others_are_marked = layer->has_marked_things,
                   .layer = layer->meaning};
}

Meaning ledge_tiled_tile_meaning(TiledMap *map, const MapLayer *layer, const TileKind *kind) {
    Clues clues = ledge_tiled_tile_clues(layer, kind);
    Meaning meaning = ledge_meaning_of(&map->meanings, &clues);
    bool is_art = meaning.inherited && ledge_role_is_terrain(meaning.role) &&
                  (layer->terrain_is_art || kind->id == layer->sky);
    return is_art ? ledge_meaning_from_table(&map->meanings, MEANING_SCENERY, NULL) : meaning;
}

/* A tile is drawn up and to the right from its cell's bottom left corner. */
static Thing tile_at(const TiledMap *map, const MapLayer *layer, const TileKind *kind, LedgeCell cell) {
    const Tileset *tileset = kind->tileset;
    const char *fit = ledge_json_string(ledge_json_get(tileset ? tileset->value : NULL, "tilerendersize"));
    Point size =
        fit && strcmp(fit, "grid") == 0 ? (Point){1, 1} : ledge_tiled_tile_size(map, tileset, kind->tile);
    if (kind->id & TILED_FLIPPED_DIAGONALLY && (size.column != 1 || size.row != 1)) {
        size = (Point){size.row * map->tile_height / map->tile_width,
                       size.column * map->tile_width / map->tile_height};
    }
    Point offset = tileset ? tileset->offset : (Point){0};
    Point corner = {cell.column + offset.column, cell.row + 1 + offset.row - size.row};
    return (Thing){.value = layer->value,
                   .layer = layer,
                   .room = layer->room,
                   .gid = kind->id,
                   .tileset = tileset,
                   .tile = kind->tile,
                   .corner = corner,
                   .size = size,
                   .meaning = kind->meaning,
                   .bounds = {corner, {corner.column + size.column, corner.row + size.row}, true}};
}

static bool keeps_to_cell(const Thing *tile) {
    Extent box = tile->bounds;
    bool is_there = round(box.first.column) == 0 && round(box.end.row) == 1;
    return is_there &&
           (tile->meaning.role == ROLE_PRIZE || (round(box.end.column) <= 1 && round(box.first.row) >= 0));
}

static void interpret_kind(TiledMap *map, const MapLayer *layer, TileKind *kind) {
    Clues clues = ledge_tiled_tile_clues(layer, kind);
    kind->meaning = ledge_tiled_tile_meaning(map, layer, kind);
    ledge_meanings_note(&map->meanings, &clues, kind->meaning, layer->value);
    Thing tile = tile_at(map, layer, kind, (LedgeCell){0, 0});
    if (!ledge_role_is_block(kind->meaning.role)) {
        return;
    }
    if (keeps_to_cell(&tile)) {
        kind->symbol = ledge_meanings_symbol(&map->meanings,
                                             ledge_tiled_block_in_cell(map, &tile, kind->meaning, (Point){0}),
                                             layer->value) +
                       1U;
    }
    if (kind->tileset && !kind->tileset->exported) {
        ledge_meanings_warn_of_properties(&map->meanings, kind->meaning.clue,
                                          kind->tile ? kind->tile->settings : NULL, layer->value);
    }
    Point offset = kind->tileset ? kind->tileset->offset : (Point){0};
    const char *name = layer->clues.name ? layer->clues.name : "";
    if ((layer->shift.column != round(layer->shift.column) || layer->shift.row != round(layer->shift.row)) &&
        ledge_meanings_is_news(&map->meanings, "offset", name)) {
        ledge_json_warning(map->document, layer->value,
                           "the offset of the layer \"%s\" is rounded to whole tiles", name);
    }
    if ((offset.column != round(offset.column) || offset.row != round(offset.row)) &&
        ledge_meanings_is_news(&map->meanings, "tileoffset", name)) {
        ledge_json_warning(
            map->document, layer->value,
            "for the blocks of the layer \"%s\", their tileset's tileoffset is rounded to whole tiles", name);
    }
}

const TileKind *ledge_tiled_find_kind(const MapLayer *layer, uint32_t id) {
    return bsearch(&id, layer->kinds, layer->kind_count, sizeof(TileKind), compare_ids);
}

/* Returns false if there are too many things to go on with. */
static bool interpret_patch(TiledMap *map, const MapLayer *layer, const Patch *patch) {
    const TileKind *kind = layer->kinds;
    for (size_t index = 0; kind && index < (size_t)patch->width * (size_t)patch->height; index++) {
        uint32_t id = patch->ids[index];
        if (!(id & TILED_ID_MASK)) {
            continue;
        }
        kind = kind->id == id ? kind : ledge_tiled_find_kind(layer, id);
        LedgeCell cell = {patch->corner.column + (int32_t)(index % (size_t)patch->width),
                          patch->corner.row + (int32_t)(index / (size_t)patch->width)};
        patch->cells[index] = kind->symbol;
        if (kind->meaning.role && !kind->symbol) {
            if (!ledge_tiled_add_thing(map, tile_at(map, layer, kind, cell))) {
                return false;
            }
        } else if (kind->symbol || !map->meanings.written_for_ledge) {
            ledge_tiled_extend(kind->symbol ? &layer->room->painted : &layer->room->occupied,
                               (Point){cell.column, cell.row}, (Point){cell.column + 1, cell.row + 1});
        }
    }
    return true;
}

void ledge_tiled_interpret_tiles(TiledMap *map, const MapLayer *layer) {
    bool has_meaning = false;
    for (size_t index = 0; index < layer->kind_count; index++) {
        interpret_kind(map, layer, &layer->kinds[index]);
        has_meaning |= layer->kinds[index].meaning.role != ROLE_NONE;
    }
    if (layer->kind_count > 0 && !has_meaning) {
        Meaning drawn = layer->meaning;
        drawn.role = ROLE_NONE;
        ledge_meanings_note(&map->meanings, &layer->clues, drawn, layer->value);
    }
    uint32_t index = layer->first_patch;
    while (index < layer->end_patch && interpret_patch(map, layer, &map->patches.items[index])) {
        index++;
    }
}
