/* A cell holds one thing, so a coin or an enemy's symbol in a pool would leave a hole in the water. This
 * works out what such cells stand in, from the cells above and beside them. */
#include "sim/lifetime.h"

/* Marks an empty cell in which something starts, until its row has been worked out. */
enum {
    OCCUPIED = LEDGE_TILE_TYPE_LIMIT
};

static uint32_t traits_at(const LedgeMap *map, uint32_t index) {
    return map->tiles[map->cells[index]].traits;
}

static bool is_solid(const LedgeMap *map, uint32_t index) {
    return (traits_at(map, index) & LEDGE_SOLID) == LEDGE_SOLID;
}

static bool is_open_air(const LedgeMap *map, uint32_t index) {
    return map->cells[index] == 0 && map->surroundings[index] == 0;
}

/* What a cell would pass on to a neighbour, or 0. */
static uint16_t offered_by(const LedgeMap *map, uint32_t index) {
    if (traits_at(map, index) & LEDGE_SURROUNDS) {
        return map->cells[index];
    }
    return is_solid(map, index) || map->surroundings[index] == OCCUPIED ? 0 : map->surroundings[index];
}

static bool wants_surroundings(const LedgeMap *map, uint32_t index) {
    return !is_open_air(map, index) && !offered_by(map, index) && !is_solid(map, index);
}

/* A run of things takes what is at one end of it, unless open air is at the other. */
static void fill_runs(LedgeMap *map, uint32_t first, uint32_t end) {
    for (uint32_t start = first; start < end; start++) {
        uint32_t stop = start;
        while (stop < end && wants_surroundings(map, stop)) {
            stop++;
        }
        uint16_t left = start > first ? offered_by(map, start - 1) : 0;
        uint16_t right = stop < end ? offered_by(map, stop) : 0;
        bool open = (start > first && is_open_air(map, start - 1)) || (stop < end && is_open_air(map, stop));
        for (; start < stop; start++) {
            map->surroundings[start] = open ? 0 : left ? left : right;
        }
    }
}

/* A brick may be broken, and a slope is half open. Neither passes anything on. */
static void fill_solids(LedgeMap *map, uint32_t first, uint32_t end) {
    for (uint32_t index = first; index < end; index++) {
        if (is_solid(map, index) && map->surroundings[index] == 0) {
            uint16_t left = index > first ? offered_by(map, index - 1) : 0;
            uint16_t right = index + 1 < end ? offered_by(map, index + 1) : 0;
            if ((left && right) || (traits_at(map, index) & LEDGE_SLOPE)) {
                map->surroundings[index] = left ? left : right;
            }
        }
    }
}

static void fill_area(LedgeMap *map, const LedgeArea *area) {
    uint32_t width = (uint32_t)area->width;
    for (int32_t row = 0; row < area->height; row++) {
        uint32_t first = ledge_area_index(area, (LedgeCell){0, row});
        for (uint32_t index = first; row > 0 && index < first + width; index++) {
            uint16_t above = offered_by(map, index - width);
            if (above && !is_open_air(map, index) && !(traits_at(map, index) & LEDGE_SURROUNDS)) {
                map->surroundings[index] = above;
            }
        }
        fill_runs(map, first, first + width);
        fill_solids(map, first, first + width);
    }
}

static void mark_occupied(LedgeMap *map, LedgePlace place) {
    const LedgeArea *area = &map->areas[place.area];
    LedgeCell cell = ledge_cell_at(place.at);
    /* A level may make its empty block solid, and nothing would take the mark off a solid. */
    if (ledge_area_contains(area, cell) && map->cells[ledge_area_index(area, cell)] == 0 &&
        !is_solid(map, ledge_area_index(area, cell))) {
        map->surroundings[ledge_area_index(area, cell)] = OCCUPIED;
    }
}

void ledge_map_find_surroundings(LedgeMap *map, LedgePlace start) {
    mark_occupied(map, start);
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        mark_occupied(map, map->spawns[index].place);
    }
    uint32_t filled = 0;
    for (const LedgeArea *area = map->areas; filled < map->cell_count; area++) {
        fill_area(map, area);
        filled += (uint32_t)(area->width * area->height);
    }
}
