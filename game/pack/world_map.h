/* A pack's world map: the ground under its levels' places and its routes' trails. It is all laid out as the
 * pack loads, in pixels, and lies in the pack's arena. */
#ifndef GAME_PACK_WORLD_MAP_H
#define GAME_PACK_WORLD_MAP_H

#include "pack/course.h"

#define MAP_CELL LEDGE_TILE_PIXELS

/* The pixels from one point of a trail to the next, which the hero walks in a tick. */
#define MAP_STRIDE 2

typedef struct MapCell {
    uint8_t land;    /* one more than its theme's index, or 0 for water */
    uint8_t scenery; /* one more than its sprite's index, or 0 */
} MapCell;

/* The scenery that every map knows, as MapCell counts it. */
enum {
    MAP_TREE = 1,
    MAP_HILL,
    MAP_FLOWERS,
    MAP_HOUSE,
};

typedef struct WorldMap {
    const char *backdrop; /* a sprite, or NULL */
    const char *theme;    /* or NULL for each level's own */
    const char *music;
    LedgeRectangle bounds; /* of the cells and all the places */

    LedgeRectangle grid; /* the columns and rows that `cells` has */
    MapCell *cells;
    Names themes, scenery;
} WorldMap;

/* NULL outside the grid. */
static inline MapCell *map_cell(const WorldMap *map, int32_t column, int32_t row) {
    column -= map->grid.x;
    row -= map->grid.y;
    return column >= 0 && column < map->grid.width && row >= 0 && row < map->grid.height
               ? &map->cells[row * map->grid.width + column]
               : NULL;
}

/* The column or row that a pixel is in. */
static inline int32_t map_cell_of(int32_t pixel) {
    return (pixel < 0 ? pixel - MAP_CELL + 1 : pixel) / MAP_CELL;
}

static inline int64_t map_squared_distance(LedgePoint from, LedgePoint to) {
    return (int64_t)(to.x - from.x) * (to.x - from.x) + (int64_t)(to.y - from.y) * (to.y - from.y);
}

int32_t map_distance(LedgePoint from, LedgePoint to);

struct Pack;

/* map_layout.c: places the levels that have no place, lays the trails, and sets the bounds. */
bool map_lay_out(WorldMap *map, struct Pack *pack);

/* map_island.c: raises land under them all. Each is false if memory runs out. */
bool map_raise_island(WorldMap *map, struct Pack *pack);

#endif
