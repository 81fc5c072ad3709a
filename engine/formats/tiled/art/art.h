/* A map's own art, which becomes the level's tilesets and layers once its rooms and entities are built. Tiles
 * of Ledge's exported tileset are no art: Ledge draws those blocks and entities itself. */
#ifndef FORMATS_TILED_ART_ART_H
#define FORMATS_TILED_ART_ART_H

#include "formats/art.h"
#include "formats/tiled/reader.h"

/* A tileset, and those of its tiles that are used. */
typedef struct ArtTileset {
    const Tileset *tileset;         /* or NULL, for an image layer */
    const struct ArtLayer *picture; /* that layer */
    uint32_t first, count;          /* its numbers in the level */
    bool *listed_is_used;           /* by index in the tileset's `tiles` */
    bool is_used;
} ArtTileset;

/* What is known of each cell of a room, as bits. */
enum {
    CELL_IS_COVERED = 1,  /* as ledge_regions_fill_void marks it */
    CELL_IS_EXPORTED = 2, /* a tile of Ledge's is there, so Ledge draws it */
    CELL_HAS_ART = 4,     /* which is no mere background */
};

/* A layer of the map, with what its groups pass down. */
typedef struct ArtLayer {
    const LedgeJson *value, *properties;
    const MapLayer *gathered; /* NULL for an image layer */
    MapRoom *room;
    Point shift;
    ArtStyle style;
    bool visible, ignored, is_image;
    bool is_played;  /* its tiles and objects were given meanings */
    bool has_blocks; /* some of them mean one */
    bool named_front, named_back;
    bool is_said;                    /* a property says whether it is in front */
    uint32_t first_thing, end_thing; /* that it gave */
} ArtLayer;

typedef struct MapArt {
    TiledMap *map;
    LEDGE_LIST(ArtTileset) tilesets; /* in order of first number; the map's own come first */
    LEDGE_LIST(ArtLayer) layers;     /* from the back, without the groups */
    uint32_t next_number;
    uint64_t cells_seen;
    bool exists; /* the map has some picture of its own */
} MapArt;

/* Its objects, and the tiles that count as things. Those of a layer that is not played have no meaning. */
static inline uint32_t ledge_tiled_thing_count(const ArtLayer *layer) {
    return layer->is_played || !layer->gathered ? layer->end_thing - layer->first_thing
                                                : layer->gathered->end_object - layer->gathered->first_object;
}

static inline const Thing *ledge_tiled_thing_of(const TiledMap *map, const ArtLayer *layer, uint32_t index) {
    return layer->is_played ? &map->things.items[layer->first_thing + index]
                            : &map->objects.items[layer->gathered->first_object + index];
}

/* A cell of the map, by its index in a patch. */
static inline LedgeCell ledge_tiled_patch_cell(const Patch *patch, size_t index) {
    return (LedgeCell){patch->corner.column + (int32_t)(index % (size_t)patch->width),
                       patch->corner.row + (int32_t)(index / (size_t)patch->width)};
}

/* ---- art.c ---- */

void ledge_tiled_add_art(TiledMap *map);

/* Whether a name, which may be NULL, has a word of the table's list "front" or "back". */
bool ledge_tiled_names_depth(const TiledMap *map, const char *name, const char *list);

/* ---- tilesets.c ---- */

void ledge_tiled_number_tilesets(MapArt *art);

/* Whether a tileset has a picture for a tile. `tileset` and `tile` may be NULL. */
bool ledge_tiled_has_picture(const Tileset *tileset, const MapTile *tile);

/* The level's code for a tile that is to be drawn, with its flips; 0 if it has no picture. */
uint32_t ledge_tiled_use_tile(MapArt *art, const Tileset *tileset, uint32_t gid);
uint32_t ledge_tiled_use_image(MapArt *art, const ArtLayer *layer);

/* Gives the level the tilesets that were used. */
void ledge_tiled_write_tilesets(MapArt *art);

/* ---- layers.c ---- */

/* A number that only bears on looks, which no value can make an error. */
double ledge_tiled_number_or(const LedgeJson *object, const char *key, double otherwise);

bool ledge_tiled_is_drawn(const ArtLayer *layer, const Thing *object);

/* Gives the level's layer the "repeat" of an image layer. */
void ledge_tiled_add_repeat(LedgeJson *added, const ArtLayer *layer);

void ledge_tiled_add_art_layer(MapArt *art, const ArtLayer *layer);

/* ---- cover.c ---- */

/* Whether a cell of the map ended up with a block of this sort, and not with one that lies over it. */
bool ledge_tiled_cell_keeps(const MapArt *art, const ArtLayer *layer, LedgeCell cell, Role role);

/* The cells of the room that an object with a picture can be bound to; none if it has no width. */
LedgePart ledge_tiled_bound_cells(MapArt *art, const ArtLayer *layer, const Thing *thing);

/* Call the first for every layer, and then the second. */
void ledge_tiled_mark_art(MapArt *art, const ArtLayer *layer);
void ledge_tiled_cover_blocks(MapArt *art, const ArtLayer *layer);

/* ---- decoration.c ---- */

/* Adds what a layer of Ledge's own became in the export. Returns whether that is all that it holds. */
bool ledge_tiled_add_decoration(MapArt *art, const ArtLayer *layer);

#endif
