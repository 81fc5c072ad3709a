/* The ground of a map that brings none: land round each place and along each trail, in the theme of the
 * nearest level, with scenery wherever there is room. The same pack always gets the same island. */
#include "ledge/hash.h"
#include "pack/pack.h"

#include <stdlib.h>

/* In pixels. */
enum {
    PLACE_SHORE = 50,
    TRAIL_SHORE = 30,
    RAGGEDNESS = 16, /* what chance may add to either */
    PLACE_CLEARING = 33,
    TRAIL_CLEARING = 15,
};

typedef struct Island {
    WorldMap *map;
    int32_t *distances; /* of each cell from the place or trail that gave it its theme */
    bool *is_clearing;
} Island;

static int32_t chance(int32_t column, int32_t row, int32_t limit) {
    uint64_t hash = ledge_hash_add(ledge_hash_add(LEDGE_HASH_START, column), row);
    return (int32_t)((hash * UINT64_C(0x9e3779b97f4a7c15) >> 33) % (uint32_t)limit);
}

static void raise_round(const Island *island, LedgePoint centre, int32_t shore, int32_t clearing,
                        uint8_t land) {
    int32_t reach = shore + RAGGEDNESS;
    for (int32_t row = map_cell_of(centre.y - reach); row <= map_cell_of(centre.y + reach); row++) {
        for (int32_t column = map_cell_of(centre.x - reach); column <= map_cell_of(centre.x + reach);
             column++) {
            MapCell *cell = map_cell(island->map, column, row);
            int32_t distance = map_distance(
                centre, (LedgePoint){column * MAP_CELL + MAP_CELL / 2, row * MAP_CELL + MAP_CELL / 2});
            if (!cell || distance > shore + chance(column / 2, row / 2, RAGGEDNESS)) {
                continue;
            }
            ptrdiff_t index = cell - island->map->cells;
            island->is_clearing[index] |= distance < clearing;
            if (!cell->land || distance - shore < island->distances[index]) {
                cell->land = land;
                island->distances[index] = distance - shore;
            }
        }
    }
}

static uint8_t land_of(const WorldMap *map, const PackLevel *level) {
    return (uint8_t)(1 + ledge_clamp(names_find(map->themes, map->theme ? map->theme : level->theme), 0,
                                     UINT8_MAX - 1));
}

static void raise_land(const Island *island, const Pack *pack) {
    const PackLevel *levels = pack->levels.items;
    for (uint32_t level = 0; level < pack->levels.count; level++) {
        raise_round(island, levels[level].place, PLACE_SHORE, PLACE_CLEARING,
                    land_of(island->map, &levels[level]));
    }
    COURSE_EACH_ROUTE(route, &pack->course) {
        for (int32_t index = 0; index < route->trail.count; index += 3) {
            const PackLevel *nearer = &levels[index < route->trail.count / 2 ? route->from : route->to];
            raise_round(island, route->trail.items[index], TRAIL_SHORE, TRAIL_CLEARING,
                        land_of(island->map, nearer));
        }
    }
}

static bool has_land(const WorldMap *map, int32_t column, int32_t row, uint8_t land) {
    const MapCell *cell = map_cell(map, column, row);
    return cell && cell->land >= land;
}

static void plant(const Island *island, int32_t column, int32_t row) {
    /* A kind is drawn for each patch, so that trees stand in woods. */
    static const uint8_t patches[] = {MAP_TREE, MAP_TREE, MAP_HILL, MAP_TREE, MAP_FLOWERS};
    const WorldMap *map = island->map;
    MapCell *cell = map_cell(map, column, row);
    bool has_footing = cell->land && has_land(map, column, row + 1, 1) &&
                       (has_land(map, column - 1, row, 1) || has_land(map, column + 1, row, 1));
    if (has_footing && !island->is_clearing[cell - map->cells] && chance(row, column, 4) < 3) {
        cell->scenery = chance(column, row, 4) == 0
                            ? MAP_FLOWERS
                            : patches[chance(column / 3, row / 2, LEDGE_COUNT(patches))];
    }
}

bool map_raise_island(WorldMap *map, Pack *pack) {
    bool fits = true;
    for (uint32_t level = 0; fits && level < pack->levels.count; level++) {
        fits =
            names_add(&map->themes, map->theme ? map->theme : pack->levels.items[level].theme, &pack->arena);
    }
    map->grid = (LedgeRectangle){map_cell_of(map->bounds.x), map_cell_of(map->bounds.y),
                                 map->bounds.width / MAP_CELL + 2, map->bounds.height / MAP_CELL + 2};
    size_t count = (size_t)map->grid.width * (size_t)map->grid.height;
    map->cells = ledge_arena_allocate(&pack->arena, count, sizeof *map->cells);
    Island island = {map, calloc(count, sizeof(int32_t)), calloc(count, sizeof(bool))};
    fits = fits && map->cells && island.distances && island.is_clearing;
    if (fits) {
        raise_land(&island, pack);
        for (int32_t index = 0; index < (int32_t)count; index++) {
            plant(&island, map->grid.x + index % map->grid.width, map->grid.y + index / map->grid.width);
        }
    }
    free(island.distances);
    free(island.is_clearing);
    return fits;
}
