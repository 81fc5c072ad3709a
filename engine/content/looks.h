/* How rooms look: their themes and layers, as the loader leaves them for the view. No run reads any of it. */
#ifndef LEDGE_CONTENT_LOOKS_H
#define LEDGE_CONTENT_LOOKS_H

#include "content/tile_art.h"

/* Of a theme's backdrops, and of its scenery. */
#define LEDGE_LAYER_LIMIT 64

#define LEDGE_ROOM_LAYER_LIMIT 1024

#define LEDGE_DEFAULT_THEME "outdoors"

/* A sprite by its name, or a PNG and how to cut it. A number that is 0 was left out. */
typedef struct LedgeArt {
    const char *sprite;
    int32_t frames, frame_ticks, art_tile;
} LedgeArt;

typedef enum LedgeAnchor {
    LEDGE_ANCHOR_BOTTOM,
    LEDGE_ANCHOR_CENTRE,
    LEDGE_ANCHOR_TOP,
} LedgeAnchor;

/* As bits. */
typedef enum LedgeRepeat {
    LEDGE_REPEAT_X = 1,
    LEDGE_REPEAT_Y = 2,
} LedgeRepeat;

/* What a layer shows. How it moves, repeats and is tinted is the same for each. */
typedef enum LedgeLayerType {
    LEDGE_LAYER_BLOCKS,   /* cells, from the room's top left */
    LEDGE_LAYER_PICTURE,  /* one picture, from the room's top left */
    LEDGE_LAYER_BACKDROP, /* one picture, against the edges of the view */
    LEDGE_LAYER_GRID,     /* tiles of the level's tilesets, in rows and columns */
    LEDGE_LAYER_OBJECTS,  /* such tiles, each with a place and a size */
    LEDGE_LAYER_TILE,     /* one such tile, from the room's top left */
} LedgeLayerType;

typedef struct LedgeLayer {
    LedgeLayerType type;
    LedgeArt art;
    LedgeArea grid;  /* only its size is set */
    uint16_t *cells; /* blocks, row by row */
    LedgeTileGrid tiles;
    LedgeTileObjects objects; /* the one tile too */

    LedgeVector parallax; /* the share of the camera's movement that it follows */
    LedgeVector drift;    /* pixels a tick */
    LedgeVector offset;
    int32_t anchor; /* a LedgeAnchor: where in the room the camera is when parallax has moved it nowhere */
    LedgeVector origin; /* in place of that: what is then in the middle of the view */
    bool has_origin;
    LedgePart within; /* the room's cells outside which it is not drawn, if that has a width */
    int32_t repeat;
    uint32_t tint; /* 0xRRGGBBAA */
    bool front, fades;
} LedgeLayer;

typedef struct LedgeLayers {
    LedgeLayer *items; /* from back to front; NULL if the key was left out */
    uint32_t count;
} LedgeLayers;

/* A theme's picture for a block, an entity or a sprite of that name. */
typedef struct LedgeSkin {
    const char *name;
    LedgeArt art;
} LedgeSkin;

/* A theme has what its definition lists, then the sprites "NAME/...", then what its parent has. A shipped
 * theme is nothing but a name. */
typedef struct LedgeTheme {
    const char *name;
    const char *key; /* what rooms call it; NULL if a later one has taken that */
    bool defined;    /* in a file */
    bool hides;      /* a shipped theme of its name, whose sprites it therefore lacks */
    const struct LedgeTheme *parent;
    uint32_t sky; /* 0xRRGGBBAA, or 0 */
    LedgeLayers backdrops;
    LedgeArt *scenery; /* NULL if the key was left out */
    uint32_t scenery_count;
    LedgeSkin *skins; /* in order of name */
    uint32_t skin_count;
    const char *music;
} LedgeTheme;

typedef struct LedgeThemes {
    LedgeTheme *items;
    uint32_t count;
} LedgeThemes;

typedef struct LedgeRoomLook {
    LedgeThemes themes; /* among which its `theme` is; any other is only a name */
    LedgeLayers layers;
    const LedgeTileArt *art; /* the level's, or NULL */
    bool *covered;           /* by cell, row by row: tile art shows its first block. NULL if none is */
    uint32_t background;     /* 0xRRGGBBAA in place of the theme's sky and backdrops, or 0 */
    const char *pack_folder; /* of the game whose pictures it has, or NULL */
} LedgeRoomLook;

#endif
