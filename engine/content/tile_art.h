/* Tile art, as map editors have it: tilesets, and the grids and objects that place their tiles. It is only
 * drawn. Lengths are the game's pixels in fixed point, unless they are said to be a picture's. */
#ifndef LEDGE_CONTENT_TILE_ART_H
#define LEDGE_CONTENT_TILE_ART_H

#include "ledge/map.h"

#define LEDGE_TILE_NUMBER_LIMIT 0x07FFFFFF
#define LEDGE_TILESET_LIMIT 4096
#define LEDGE_TILE_IMAGE_LIMIT 4096
#define LEDGE_GRID_TILE_LIMIT 32000000 /* in all of a level's grids */
#define LEDGE_TILE_SHIFT_LIMIT 127

/* A tile's code is its number, and these bits. The swap of its axes comes before the other two flips. */
#define LEDGE_TILE_FLIP_X UINT32_C(0x80000000)
#define LEDGE_TILE_FLIP_Y UINT32_C(0x40000000)
#define LEDGE_TILE_SWAP UINT32_C(0x20000000)
#define LEDGE_TILE_BOUND UINT32_C(0x10000000) /* it is the picture of the block in its cell */
#define LEDGE_TILE_MARK \
    UINT32_C(0x08000000) /* it only marks something in an editor, and play leaves it out */
#define LEDGE_TILE_FLIPS (LEDGE_TILE_FLIP_X | LEDGE_TILE_FLIP_Y | LEDGE_TILE_SWAP)

/* In a picture's pixels, or in cells. */
typedef struct LedgePart {
    int32_t x, y, width, height;
} LedgePart;

/* By its edges, with room for any sum of places. */
typedef struct LedgeSpan {
    int64_t left, top, right, bottom;
} LedgeSpan;

typedef struct LedgeTileImage {
    const char *name; /* as the level has it */
    const char *path; /* NULL if it cannot be read */
    int32_t width, height;
    int32_t art_tile;
    uint32_t transparent; /* 0xRRGGBBFF, or 0 */
    uint32_t index;       /* among the level's */
} LedgeTileImage;

typedef struct LedgeTileFrame {
    int32_t id;
    int32_t end; /* in milliseconds from the start of the animation */
} LedgeTileFrame;

/* A tile that has a picture or an animation of its own. */
typedef struct LedgeListedTile {
    int32_t id;
    const LedgeTileImage *image; /* or NULL */
    LedgePart part;
    LedgeTileFrame *frames;
    uint32_t frame_count;
} LedgeListedTile;

typedef struct LedgeTileset {
    int32_t first;               /* the number of its tile 0 */
    const LedgeTileImage *image; /* that is cut into tiles, or NULL */
    int32_t width, height, margin, spacing, columns;
    int32_t across, down; /* the pixels that span a cell of the room */
    LedgeVector offset;
    bool fit, keep_shape;
    LedgeListedTile *tiles; /* in order of id */
    uint32_t tile_count;
} LedgeTileset;

/* One tile of a grid. */
typedef struct LedgeGridTile {
    uint32_t code;
    uint16_t column;
    int8_t shift_x, shift_y; /* in its tileset's pixels */
} LedgeGridTile;

typedef struct LedgeTileGrid {
    LedgeVector cell; /* its size */
    int32_t width, height;
    LedgeGridTile *tiles;  /* by row, then by column, then from the back */
    uint32_t *row_starts;  /* one more than there are rows */
    LedgeSpan reach;       /* of any tile, from the top left of its cell */
    bool leftward, upward; /* the order in which tiles that overlap are drawn */
} LedgeTileGrid;

typedef struct LedgeTileObject {
    uint32_t code;
    LedgeVector at, size; /* before it is turned about its middle */
    LedgeFixed rotation;  /* degrees, clockwise */
    uint32_t alpha;
    LedgePart cells; /* whose blocks it is the picture of */
    LedgeSpan bounds;
} LedgeTileObject;

/* The objects of a layer are passed over this many at a time where they cannot be seen. */
#define LEDGE_OBJECT_BATCH 32

typedef struct LedgeTileObjects {
    LedgeTileObject *items; /* from the back */
    uint32_t count;
    LedgeSpan *batches; /* the bounds of each */
    LedgeSpan bounds;
} LedgeTileObjects;

typedef struct LedgeEntityPicture {
    uint32_t origin; /* of the spawn */
    LedgeTileObject object;
} LedgeEntityPicture;

/* What all of a level's rooms share. */
typedef struct LedgeTileArt {
    LedgeTileset *tilesets; /* in order of first number */
    uint32_t tileset_count;
    const LedgeTileImage **images;
    uint32_t image_count;
    LedgeEntityPicture *pictures; /* in order of origin */
    uint32_t picture_count;
} LedgeTileArt;

/* A tile as it is drawn. */
typedef struct LedgeTileLook {
    const LedgeTileset *tileset;
    const LedgeTileImage *image; /* NULL if it has no picture, and needs a stand-in */
    LedgePart part;
    LedgeVector size; /* that it has by nature */
} LedgeTileLook;

/* NULL if the number is below every tileset's. */
const LedgeTileset *ledge_tile_art_tileset(const LedgeTileArt *art, uint32_t code);

/* The tile must have a tileset. */
LedgeTileLook ledge_tile_art_look(const LedgeTileArt *art, uint32_t code, int64_t milliseconds);

/* The picture that an entity was placed with, or NULL. `art` may be NULL. */
const LedgeTileObject *ledge_tile_art_picture(const LedgeTileArt *art, const LedgeSpawn *spawn);

/* Where a tile of a grid goes, from the top left of its cell. */
LedgeSpan ledge_grid_tile_span(const LedgeTileGrid *grid, LedgeGridTile tile, const LedgeTileLook *look);

/* The room's cell under the middle of one of a grid's, which lies at `offset`. */
LedgeCell ledge_grid_room_cell(const LedgeTileGrid *grid, LedgeVector offset, LedgeCell cell);

/* The box round a rectangle that is turned about its middle. */
LedgeSpan ledge_span_turned(LedgeSpan span, LedgeFixed degrees);

LedgeSpan ledge_span_union(LedgeSpan first, LedgeSpan second);

static inline bool ledge_span_overlaps(LedgeSpan first, LedgeSpan second) {
    return first.left < second.right && second.left < first.right && first.top < second.bottom &&
           second.top < first.bottom;
}

static inline LedgeSpan ledge_span_moved(LedgeSpan span, int64_t x, int64_t y) {
    return (LedgeSpan){span.left + x, span.top + y, span.right + x, span.bottom + y};
}

/* Rounds down, whatever the sign. `divisor` is positive. */
static inline int64_t ledge_floor_divide(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

static inline double ledge_radians(double degrees) {
    return degrees * (3.14159265358979323846 / 180);
}

#endif
