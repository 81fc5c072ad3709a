/* A map is the ground plan of a level: its rooms, their cells, what each kind of cell is made of, and where
 * entities wait to be woken. It never changes, so any number of worlds can share one. */
#ifndef LEDGE_MAP_H
#define LEDGE_MAP_H

#include "ledge/parameter.h"

LEDGE_BEGIN_API

#define LEDGE_TILE_PIXELS 16
#define LEDGE_TILE_SHIFT 16
#define LEDGE_TILE (1 << LEDGE_TILE_SHIFT) /* a tile's side, as a LedgeFixed */

/* The fastest that anything moves, and the largest that a body is. */
#define LEDGE_SPEED_LIMIT (128 * LEDGE_ONE)
#define LEDGE_SIZE_LIMIT (1024 * LEDGE_ONE)

/* The top is open, but nothing rises past this. */
#define LEDGE_SKY_LIMIT (-(1 << 29))

/* A cell holds a 16-bit index, which bounds the number of block types. */
#define LEDGE_TILE_TYPE_LIMIT 65535

/* The column or row that holds a coordinate. */
static inline int32_t ledge_cell_of(LedgeFixed coordinate) {
    return coordinate >> LEDGE_TILE_SHIFT;
}

/* The left edge of a column, or the top of a row. */
static inline LedgeFixed ledge_cell_edge(int32_t cell) {
    return cell * LEDGE_TILE;
}

typedef struct LedgeCell {
    int32_t column, row;
} LedgeCell;

static inline LedgeCell ledge_cell_at(LedgeVector point) {
    return LEDGE_LITERAL(LedgeCell, ledge_cell_of(point.x), ledge_cell_of(point.y));
}

static inline LedgeBox ledge_cell_box(LedgeCell cell) {
    return LEDGE_LITERAL(LedgeBox, ledge_cell_edge(cell.column), ledge_cell_edge(cell.row), LEDGE_TILE,
                         LEDGE_TILE);
}

/* A point in a room. As where something is put, it is the top left of a cell, perhaps fractional: the bottom
 * centre of the hitbox goes to the bottom centre of that cell. */
typedef struct LedgePlace {
    int32_t area;
    LedgeVector at;
} LedgePlace;

/* The whole cell that is nearest to a fractional one. */
static inline LedgeCell ledge_cell_nearest(LedgePlace place) {
    return ledge_cell_at(
        LEDGE_LITERAL(LedgeVector, place.at.x + LEDGE_TILE / 2, place.at.y + LEDGE_TILE / 2));
}

static inline LedgeBox ledge_box_at_place(LedgeVector at, LedgeFixed width, LedgeFixed height) {
    return LEDGE_LITERAL(LedgeBox, at.x + (LEDGE_TILE - width) / 2, at.y + LEDGE_TILE - height, width,
                         height);
}

/* What a cell is made of, as bits. The first four are the sides that stop a body. */
typedef enum LedgeTrait {
    LEDGE_SOLID_TOP = 1 << 0,
    LEDGE_SOLID_BOTTOM = 1 << 1,
    LEDGE_SOLID_LEFT = 1 << 2,
    LEDGE_SOLID_RIGHT = 1 << 3,
    LEDGE_SOLID = 15,
    LEDGE_ONE_WAY = 1 << 4,    /* holds a body that comes from above, unless it chooses to drop */
    LEDGE_SLOPE = 1 << 5,      /* solid below the line between its two heights */
    LEDGE_STACK_TOP = 1 << 6,  /* one-way, but only the top cell of a stack of such cells */
    LEDGE_SWITCHABLE = 1 << 7, /* a switch may remap it */
    LEDGE_SURROUNDS = 1 << 8,  /* the things that are placed among its cells stand in it */
    LEDGE_FIRST_FREE_TRAIT = 1 << 9,
} LedgeTrait;

/* When a body touches two cells equally, the later group wins. */
typedef enum LedgeGroup {
    LEDGE_GROUP_GROUND,
    LEDGE_GROUP_BRICK,
    LEDGE_GROUP_BOX,
} LedgeGroup;

typedef struct LedgeTile {
    uint32_t traits;
    uint8_t left_height, right_height; /* of a slope: 0, 8 or 16 px above the cell's bottom */
    uint8_t group;                     /* a LedgeGroup */
} LedgeTile;

/* While the switch is on, cells of type `tile` read as `target`. */
typedef struct LedgeRemap {
    int32_t tile, switch_index, target;
} LedgeRemap;

/* An entity that is asleep. */
typedef struct LedgeSpawn {
    LedgePlace place;
    int32_t kind;
    int32_t facing;  /* -1 left, 1 right */
    uint32_t origin; /* the loader's own note of where it was written */
    LedgeBox reach;  /* derived: its place, or all that its path touches */
    LedgeBox alarm;  /* derived: it wakes when this comes inside the window */
} LedgeSpawn;

/* A spawn whose alarm spans more columns than this is "wide", and is not found by its column. */
#define LEDGE_WIDE_SPAWN 48

typedef struct LedgeArea {
    const char *name, *theme;
    const char *music; /* a shipped tune or a file's path; NULL for the theme's own */
    int32_t width, height;
    uint32_t first_cell; /* its cells lie row by row from here */

    /* Derived. Its spawns are the narrow ones in order of their left edge, and then the wide ones. */
    uint32_t first_spawn, first_wide_spawn, end_spawn;
    int32_t widest_narrow_spawn; /* in columns */
    uint32_t *spawn_by_column;   /* the first narrow one whose left edge is in that column or beyond */
} LedgeArea;

typedef struct LedgeMap {
    LedgeArea *areas;    /* the first is the main one */
    uint32_t area_count; /* of the rooms; after them comes an area for each platform that is made of blocks */
    uint16_t *cells;     /* indices of tiles, for all areas in turn; tile 0 is the empty one */
    uint32_t cell_count;
    LedgeSpawn *spawns;
    uint32_t spawn_count;
    bool awake; /* no entity ever sleeps */

    /* Derived. */
    LedgeTile *tiles;
    uint32_t tile_count;
    LedgeRemap *remaps; /* in order of `tile`; of one tile's, the first whose switch is on applies */
    uint32_t remap_count;
    uint16_t *surroundings;  /* for each cell, the tile that it stands in, or 0; NULL if no tile surrounds */
    uint32_t traits;         /* of all the cells together, whatever the switches */
    uint32_t switch_count;   /* the switches are a world's first variables */
    uint32_t variable_count; /* 32-bit words of state besides entities and cells */
} LedgeMap;

static inline bool ledge_area_contains(const LedgeArea *area, LedgeCell cell) {
    return (uint32_t)cell.column < (uint32_t)area->width && (uint32_t)cell.row < (uint32_t)area->height;
}

/* The index in `cells` of a cell that the area contains. */
static inline uint32_t ledge_area_index(const LedgeArea *area, LedgeCell cell) {
    return area->first_cell + (uint32_t)(cell.row * area->width + cell.column);
}

/* The reverse: sets `cell`, and returns the area's index. */
int32_t ledge_map_locate(const LedgeMap *map, uint32_t index, LedgeCell *cell);

/* The height of a tile's top under the span from `left` to `right`, as a y. On a slope that is the highest
 * point, because a body rests on its uphill corner. */
LedgeFixed ledge_tile_surface(const LedgeTile *tile, LedgeCell cell, LedgeFixed left, LedgeFixed right);

/* Whether a box is partly inside a solid cell or a slope as the level starts, or beyond a side. */
bool ledge_map_is_solid(const LedgeMap *map, int32_t area, LedgeBox box);

LEDGE_END_API

#endif
