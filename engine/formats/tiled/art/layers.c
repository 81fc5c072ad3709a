/* Tile layers, tile objects and image layers, as the level's grids, objects and entities' pictures. */
#include "content/looks.h"
#include "formats/tiled/art/art.h"
#include "load/look_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

double ledge_tiled_number_or(const LedgeJson *object, const char *key, double otherwise) {
    const LedgeJson *value = ledge_json_get(object, key);
    bool is_sane =
        ledge_json_type(value) == LEDGE_JSON_NUMBER && fabs(ledge_json_number(value)) <= TILED_ID_MASK;
    return is_sane ? ledge_json_number(value) : otherwise;
}

/* The object if it has this field, or else its template's. */
static const LedgeJson *holder_of(const Thing *thing, const char *key) {
    if (!thing->is_object) {
        return NULL;
    }
    return ledge_json_get(thing->value, key) || !thing->template_file
               ? thing->value
               : ledge_json_get(thing->template_file->document.root, "object");
}

static bool has_art(const Thing *thing) {
    return ledge_tiled_has_picture(thing->tileset, thing->tile) && !thing->tileset->exported;
}

bool ledge_tiled_is_drawn(const ArtLayer *layer, const Thing *object) {
    const LedgeJson *visible = ledge_json_get(holder_of(object, "visible"), "visible");
    return layer->visible && !layer->ignored && has_art(object) && (!visible || ledge_json_is_true(visible));
}

/* What is drawn from a thing, and not from its cell of the grid. */
static bool is_lifted_out(const TileKind *kind) {
    return ledge_role_is_entity(kind->meaning.role) || (kind->meaning.role == ROLE_PRIZE && !kind->symbol);
}

static void add_order(const MapFile *file, LedgeJson *layer) {
    const char *order = ledge_json_string(ledge_json_get(file->value, "renderorder"));
    if (order && ledge_name_is_listed(order, ledge_order_names + 1)) {
        ledge_json_add_string(layer, "order", order);
    }
}

typedef LEDGE_LIST(ArtTile) ArtTiles;

/* Returns false if memory runs out. */
static bool list_tiles(MapArt *art, const ArtLayer *layer, const Patch *patch, ArtTiles *tiles) {
    const TileKind *kind = NULL;
    uint32_t code = 0;
    for (size_t index = 0; index < (size_t)patch->width * (size_t)patch->height; index++) {
        uint32_t id = patch->ids[index];
        if (!(id & TILED_ID_MASK)) {
            continue;
        }
        if (!kind || kind->id != id) {
            kind = ledge_tiled_find_kind(layer->gathered, id);
            code = ledge_tiled_use_tile(art, kind->tileset, id);
        }
        if (!code) {
            continue;
        }
        ArtTile tile = {.cell = ledge_tiled_patch_cell(patch, index), .code = code};
        if (layer->ignored || kind->tileset->exported || is_lifted_out(kind)) {
            tile.code |= LEDGE_TILE_MARK;
        } else if (kind->symbol && ledge_tiled_cell_keeps(art, layer, tile.cell, kind->meaning.role)) {
            tile.code |= LEDGE_TILE_BOUND;
        }
        if (!LEDGE_LIST_APPEND(*tiles, tile)) {
            return false;
        }
    }
    return true;
}

static void add_grid(MapArt *art, const ArtLayer *layer) {
    TiledMap *map = art->map;
    const MapLayer *gathered = layer->gathered;
    ArtTiles tiles = {0};
    bool enough = true;
    for (uint32_t index = gathered->first_patch; enough && index < gathered->end_patch; index++) {
        enough = list_tiles(art, layer, &map->patches.items[index], &tiles);
    }
    LedgeJson *added =
        tiles.count > 0 ? ledge_art_add_layer(&map->meanings, layer->room->tree, layer->style, layer->value)
                        : NULL;
    /* The patches have the whole cells of the layer's offset in them. */
    Point corner = {gathered->shift.column - round(gathered->shift.column) - layer->room->corner.column,
                    gathered->shift.row - round(gathered->shift.row) - layer->room->corner.row};
    add_order(layer->room->file, added);
    ledge_tiled_has_memory(map, enough && (!added || ledge_art_add_grid(added, tiles.items, tiles.count,
                                                                        corner, (Point){1, 1})));
    free(tiles.items);
}

/* Tiled turns an object about its pivot, and a level about its middle. */
static ArtObject place_object(MapArt *art, const Thing *thing, Point origin) {
    const TiledMap *map = art->map;
    Point size = thing->size;
    Point middle = ledge_tiled_rotate(
        map, (Point){thing->corner.column + size.column / 2, thing->corner.row + size.row / 2}, thing->pivot,
        thing->rotation);
    if (labs(lround(fmod(thing->rotation, 180) / 90)) == 1) {
        size = (Point){size.column * map->tile_width / map->tile_height,
                       size.row * map->tile_height / map->tile_width};
    }
    return (ArtObject){
        .code = ledge_tiled_use_tile(art, thing->tileset, thing->gid),
        .corner = {middle.column - size.column / 2 - origin.column, middle.row - size.row / 2 - origin.row},
        .size = size,
        .rotation = thing->rotation,
        .opacity = ledge_tiled_number_or(holder_of(thing, "opacity"), "opacity", 1)};
}

static void add_picture(MapArt *art, const Thing *thing) {
    const LedgeJson *at = ledge_json_first(ledge_json_get(thing->entity, "at"));
    Point origin = {thing->room->corner.column + ledge_json_number(at),
                    thing->room->corner.row + ledge_json_number(ledge_json_next(at))};
    if (ledge_json_get(thing->entity, "sprite") || ledge_json_get(thing->entity, "picture") ||
        ledge_json_get(thing->entity, "tiles")) {
        return;
    }
    ArtObject object = place_object(art, thing, origin);
    if (object.code) {
        ledge_art_add_object(thing->entity, "picture", &object);
    }
}

static int compare_depths(const void *first, const void *second) {
    const Thing *one = *(const Thing *const *)first;
    const Thing *other = *(const Thing *const *)second;
    return one->pivot.row != other->pivot.row ? (one->pivot.row > other->pivot.row ? 1 : -1)
                                              : (one > other) - (one < other);
}

static void add_objects(MapArt *art, const ArtLayer *layer, const Thing **things, size_t count) {
    const MapRoom *room = layer->room;
    const char *order = ledge_json_string(ledge_json_get(layer->value, "draworder"));
    if (!order || strcmp(order, "index") != 0) {
        qsort(things, count, sizeof(const Thing *), compare_depths);
    }
    LedgeJson *objects = ledge_json_add_array(
        ledge_art_add_layer(&art->map->meanings, room->tree, layer->style, layer->value), "objects");
    for (size_t index = 0; objects && index < count; index++) {
        ArtObject object = place_object(art, things[index], (Point){room->corner.column, room->corner.row});
        object.cells = ledge_tiled_bound_cells(art, layer, things[index]);
        if (object.code) {
            ledge_art_add_object(objects, NULL, &object);
        }
    }
}

/* An entity has its picture even on a hidden layer, since it is there all the same. The start has the hero.
 */
static void add_things(MapArt *art, const ArtLayer *layer) {
    uint32_t total = ledge_tiled_thing_count(layer);
    const Thing **drawn = ledge_tiled_allocate(art->map, total, sizeof(const Thing *));
    size_t count = 0;
    for (uint32_t index = 0; drawn && index < total; index++) {
        const Thing *thing = ledge_tiled_thing_of(art->map, layer, index);
        bool is_start = thing->meaning.role == ROLE_START && (thing->entity || !thing->meaning.inherited ||
                                                              !(thing->class_name || thing->own_name));
        if (!has_art(thing) || is_start) {
            continue;
        }
        if (thing->entity) {
            add_picture(art, thing);
        } else if (ledge_tiled_is_drawn(layer, thing) &&
                   (thing->is_object || is_lifted_out(&(TileKind){.meaning = thing->meaning}))) {
            drawn[count++] = thing;
        }
    }
    if (count > 0) {
        add_objects(art, layer, drawn, count);
    }
}

void ledge_tiled_add_repeat(LedgeJson *added, const ArtLayer *layer) {
    int32_t repeat = (ledge_json_is_true(ledge_json_get(layer->value, "repeatx")) ? LEDGE_REPEAT_X : 0) |
                     (ledge_json_is_true(ledge_json_get(layer->value, "repeaty")) ? LEDGE_REPEAT_Y : 0);
    if (repeat && !ledge_json_get(added, "repeat")) {
        ledge_json_add_string(added, "repeat", ledge_repeat_names[repeat]);
    }
}

static Point image_corner(const MapArt *art, const ArtLayer *layer) {
    /* Before Tiled 0.15, these were its offset. A map that was saved again since may have both. */
    Point old = {ledge_tiled_number_or(layer->value, "x", 0) / art->map->tile_width,
                 ledge_tiled_number_or(layer->value, "y", 0) / art->map->tile_height};
    old = ledge_json_get(layer->value, "offsetx") ? (Point){0} : old;
    return (Point){layer->shift.column + old.column - layer->room->corner.column,
                   layer->shift.row + old.row - layer->room->corner.row};
}

static void add_image(MapArt *art, const ArtLayer *layer) {
    uint32_t code = ledge_tiled_use_image(art, layer);
    LedgeJson *added =
        code ? ledge_art_add_layer(&art->map->meanings, layer->room->tree, layer->style, layer->value) : NULL;
    Point corner = image_corner(art, layer);
    ledge_json_add_number(added, "tile", code);
    if (corner.column != 0 || corner.row != 0) {
        ledge_art_add_pixels(added, "offset", corner);
    }
    ledge_tiled_add_repeat(added, layer);
}

void ledge_tiled_add_art_layer(MapArt *art, const ArtLayer *layer) {
    if (layer->is_image) {
        if (layer->visible && !layer->ignored) {
            add_image(art, layer);
        }
        return;
    }
    if (layer->visible) {
        add_grid(art, layer);
    }
    add_things(art, layer);
}
