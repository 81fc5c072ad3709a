/* The map's tilesets as the level's. A tile keeps its number wherever it can. */
#include "formats/tiled/art/art.h"
#include "ledge/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The numbers that are left free after a tileset whose end is not known. */
#define OPEN_RANGE (UINT32_C(1) << 18)

static const char *image_of(const LedgeJson *owner) {
    const char *name = ledge_json_string(ledge_json_get(owner, "image"));
    return name && *name ? name : NULL;
}

bool ledge_tiled_has_picture(const Tileset *tileset, const MapTile *tile) {
    return tileset && (image_of(tileset->value) || (tile && image_of(tile->value)));
}

static ArtTileset *add_tileset(MapArt *art, const Tileset *tileset, uint32_t first, uint32_t count) {
    TiledMap *map = art->map;
    first = first > art->next_number ? first : art->next_number;
    if (first > LEDGE_TILE_NUMBER_LIMIT || art->tilesets.count >= LEDGE_TILESET_LIMIT) {
        return NULL;
    }
    count = count > LEDGE_TILE_NUMBER_LIMIT - first ? LEDGE_TILE_NUMBER_LIMIT - first : count;
    ArtTileset added = {.tileset = tileset,
                        .first = first,
                        .count = count,
                        .listed_is_used =
                            ledge_tiled_allocate(map, tileset ? tileset->tile_count : 0, sizeof(bool))};
    art->next_number = first + count;
    return added.listed_is_used && ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(art->tilesets, added))
               ? &art->tilesets.items[art->tilesets.count - 1]
               : NULL;
}

/* A level that went to Tiled with tilesets of its own has those in a property, and they come first. */
static uint32_t first_free_number(const TiledMap *map) {
    double last = 0;
    LEDGE_JSON_EACH(tileset, ledge_json_get(map->root, "tilesets")) {
        last = fmax(last, ledge_tiled_number_or(tileset, "first", 1));
    }
    return last > 0 ? (uint32_t)fmin(last, LEDGE_TILE_NUMBER_LIMIT) + OPEN_RANGE : 1;
}

/* A frame of an animation may be a tile beyond those that the map can name. */
static uint32_t count_numbers(const Tileset *tileset, uint32_t least) {
    uint32_t listed = tileset->tile_count ? tileset->tiles[tileset->tile_count - 1].id + 1 : 0;
    return least > listed ? least : listed;
}

/* A world's maps have different numbers for one tileset, so each gets new ones when it is first used. */
void ledge_tiled_number_tilesets(MapArt *art) {
    const TiledMap *map = art->map;
    art->next_number = first_free_number(map);
    for (uint32_t index = 0; !map->is_world && index < map->tilesets.count; index++) {
        const Tileset *tileset = &map->tilesets.items[index];
        uint32_t count =
            index + 1 < map->tilesets.count ? tileset[1].first_id - tileset->first_id : OPEN_RANGE;
        add_tileset(art, tileset, tileset->first_id, count_numbers(tileset, count));
    }
}

/* A template has a tileset of its own, which is mostly one of the map's too. */
static ArtTileset *find_tileset(MapArt *art, const Tileset *tileset) {
    ArtTileset *same_file = NULL;
    for (uint32_t index = 0; index < art->tilesets.count; index++) {
        ArtTileset *known = &art->tilesets.items[index];
        if (known->tileset == tileset) {
            return known;
        }
        same_file =
            known->tileset && known->tileset->value == tileset->value && known->count > 0 ? known : same_file;
    }
    double share = (double)LEDGE_TILE_NUMBER_LIMIT /
                   fmin(2.0 * (double)(art->map->tilesets.count + 1), 2 * LEDGE_TILESET_LIMIT);
    double count = fmax(fmin(share, OPEN_RANGE), ledge_tiled_number_or(tileset->value, "tilecount", 0));
    return same_file
               ? same_file
               : add_tileset(art, tileset, 0, count_numbers(tileset, (uint32_t)fmin(count, OPEN_RANGE)));
}

static const MapTile *use_listed(const ArtTileset *known, double id) {
    const Tileset *tileset = known->tileset;
    const MapTile *tile = id >= 0 && id <= TILED_ID_MASK
                              ? ledge_tiled_find_tile(tileset, tileset->first_id + (uint32_t)id)
                              : NULL;
    if (tile) {
        known->listed_is_used[tile - tileset->tiles] = true;
    }
    return tile;
}

uint32_t ledge_tiled_use_tile(MapArt *art, const Tileset *tileset, uint32_t gid) {
    uint32_t number = gid & TILED_ID_MASK;
    if (!tileset || number < tileset->first_id ||
        !ledge_tiled_has_picture(tileset, ledge_tiled_find_tile(tileset, number))) {
        return 0;
    }
    ArtTileset *known = find_tileset(art, tileset);
    if (!known || number - tileset->first_id >= known->count) {
        return 0;
    }
    known->is_used = true;
    use_listed(known, number - tileset->first_id);
    return (known->first + number - tileset->first_id) | (gid & LEDGE_TILE_FLIPS);
}

uint32_t ledge_tiled_use_image(MapArt *art, const ArtLayer *layer) {
    ArtTileset *added = image_of(layer->value) ? add_tileset(art, NULL, 0, 1) : NULL;
    if (!added || added->count == 0) {
        return 0;
    }
    added->picture = layer;
    added->is_used = true;
    return added->first;
}

static double length_of(const LedgeJson *owner, const char *key, double least, double otherwise) {
    return round(fmax(fmin(ledge_tiled_number_or(owner, key, otherwise), LEDGE_IMAGE_SIDE_LIMIT), least));
}

static void add_size(LedgeJson *parent, const char *key, double width, double height) {
    LedgeJson *pair = width == height ? NULL : ledge_json_add_array(parent, key);
    ledge_json_add_number(pair ? pair : parent, pair ? NULL : key, width);
    ledge_json_add_number(pair, NULL, height);
}

static void add_image(TiledMap *map, LedgeJson *parent, const char *folder, const LedgeJson *owner) {
    bool has_moved = false;
    char *way = ledge_art_find_picture(map->folder, folder, image_of(owner), &has_moved);
    if (has_moved) {
        ledge_art_warn_of_move(&map->meanings, image_of(owner), way, parent);
    }
    ledge_json_add_string(parent, "image", way);
    free(way);
}

static void add_animation(LedgeJson *entry, const MapTile *tile) {
    LEDGE_JSON_EACH(frame, ledge_json_get(tile->value, "animation")) {
        LedgeJson *pair = ledge_json_add_array(ledge_json_ensure_array(entry, "animation"), NULL);
        static const char *const keys[] = {"tileid", "duration"};
        for (size_t index = 0; index < LEDGE_COUNT(keys); index++) {
            double number = ledge_tiled_number_or(frame, keys[index], 0);
            ledge_json_add_number(pair, NULL, round(fmax(fmin(number, LEDGE_TILE_NUMBER_LIMIT), 0)));
        }
    }
}

/* Tiled goes by the picture's real size, so the one that it noted is only for a stand-in. */
static bool needs_part(const TiledMap *map, const Tileset *tileset, const MapTile *tile) {
    if (ledge_json_get(tile->value, "width") && ledge_json_get(tile->value, "height")) {
        return true;
    }
    char *path = ledge_tiled_picture_path(map, tileset->folder, tile->value);
    bool is_missing = !path || !ledge_file_exists(path);
    free(path);
    return is_missing;
}

static void add_listed_tile(TiledMap *map, LedgeJson *tiles, const Tileset *tileset, const MapTile *tile) {
    const LedgeJson *value = tile->value;
    LedgeJson *entry = ledge_json_add_object(tiles, NULL);
    ledge_json_add_number(entry, "id", tile->id);
    if (image_of(value)) {
        add_image(map, entry, tileset->folder, value);
    }
    if (image_of(value) && needs_part(map, tileset, tile)) {
        LedgeJson *part = ledge_json_add_array(entry, "part");
        ledge_json_add_number(part, NULL, length_of(value, "x", 0, 0));
        ledge_json_add_number(part, NULL, length_of(value, "y", 0, 0));
        ledge_json_add_number(
            part, NULL, length_of(value, "width", 1, length_of(value, "imagewidth", 1, map->tile_width)));
        ledge_json_add_number(
            part, NULL, length_of(value, "height", 1, length_of(value, "imageheight", 1, map->tile_height)));
    }
    add_animation(entry, tile);
}

static void add_listed_tiles(TiledMap *map, LedgeJson *entry, const ArtTileset *known) {
    const Tileset *tileset = known->tileset;
    for (size_t index = 0; index < tileset->tile_count; index++) {
        LEDGE_JSON_EACH(frame, known->listed_is_used[index]
                                   ? ledge_json_get(tileset->tiles[index].value, "animation")
                                   : NULL) {
            use_listed(known, ledge_tiled_number_or(frame, "tileid", 0));
        }
    }
    for (size_t index = 0; index < tileset->tile_count; index++) {
        const MapTile *tile = &tileset->tiles[index];
        const LedgeJson *animation = ledge_json_get(tile->value, "animation");
        if (known->listed_is_used[index] && tile->id < known->count &&
            (image_of(tile->value) || ledge_json_first(animation)) &&
            ledge_tiled_count_copies(map, animation ? animation : ledge_json_get(tile->value, "image"))) {
            add_listed_tile(map, ledge_json_ensure_array(entry, "tiles"), tileset, tile);
        }
    }
    if (!image_of(tileset->value)) {
        ledge_json_ensure_array(entry, "tiles");
    }
}

static bool has_text(const LedgeJson *owner, const char *key, const char *wanted) {
    const char *text = ledge_json_string(ledge_json_get(owner, key));
    return text && strcmp(text, wanted) == 0;
}

static void describe_tileset(TiledMap *map, LedgeJson *entry, const ArtTileset *known) {
    static const char *const gaps[] = {"margin", "spacing"};
    const Tileset *tileset = known->tileset;
    const LedgeJson *value = tileset->value;
    bool fits = has_text(value, "tilerendersize", "grid");
    double width = length_of(value, "tilewidth", 1, map->tile_width);
    double height = length_of(value, "tileheight", 1, map->tile_height);
    if (image_of(value)) {
        add_image(map, entry, tileset->folder, value);
    }
    if ((image_of(value) || fits) && (width != map->tile_width || height != map->tile_height)) {
        add_size(entry, "size", width, height);
    }
    for (size_t index = 0; index < LEDGE_COUNT(gaps); index++) {
        if (length_of(value, gaps[index], 0, 0) > 0) {
            ledge_json_add_number(entry, gaps[index], length_of(value, gaps[index], 0, 0));
        }
    }
    if (tileset->offset.column != 0 || tileset->offset.row != 0) {
        ledge_art_add_pixels(entry, "offset", tileset->offset);
    }
    if (fits) {
        ledge_json_add_boolean(entry, "fit", true);
    }
    if (has_text(value, "fillmode", "preserve-aspect-fit")) {
        ledge_json_add_boolean(entry, "keep_shape", true);
    }
    add_listed_tiles(map, entry, known);
}

void ledge_tiled_write_tilesets(MapArt *art) {
    TiledMap *map = art->map;
    for (uint32_t index = 0; index < art->tilesets.count; index++) {
        const ArtTileset *known = &art->tilesets.items[index];
        LedgeJson *list = known->is_used ? ledge_json_ensure_array(map->root, "tilesets") : NULL;
        if (ledge_json_type(list) != LEDGE_JSON_ARRAY) {
            continue;
        }
        const LedgeJson *place = known->tileset ? known->tileset->entry : known->picture->value;
        LedgeJson *entry = ledge_json_place(ledge_json_add_object(list, NULL), ledge_json_offset(place));
        ledge_json_add_number(entry, "first", known->first);
        add_size(entry, "art_tile", map->tile_width, map->tile_height);
        const LedgeJson *owner = known->tileset ? known->tileset->value : place;
        uint32_t transparent = ledge_art_read_color(ledge_json_get(owner, "transparentcolor"), 0);
        if (transparent) {
            ledge_art_add_color(entry, "transparent", transparent);
        }
        if (known->tileset) {
            describe_tileset(map, entry, known);
        } else {
            LedgeJson *tile = ledge_json_add_object(ledge_json_add_array(entry, "tiles"), NULL);
            ledge_json_add_number(tile, "id", 0);
            add_image(map, tile, known->picture->room->file->folder, place);
        }
    }
}
