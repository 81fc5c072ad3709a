/* Dijkstra's algorithm, run backward from the targets over sites and lifts. */
#include "analysis/solver/nav_grid.h"

#include <stdlib.h>

enum {
    COST_ACROSS = LEDGE_TILE_COST,
    COST_UPRIGHT = 2,
    COST_DIAGONAL = LEDGE_TILE_COST + 1,
    COST_LINK = 4 * LEDGE_TILE_COST,
    COST_GLIDE = 3 * LEDGE_TILE_COST,      /* going across with no rise left */
    COST_CLIMB_AIR = 30 * LEDGE_TILE_COST, /* going up with no rise left */
    COST_HURT = 6 * LEDGE_TILE_COST,
    COST_KILL = 60 * LEDGE_TILE_COST,
    COST_GATE = 6 * LEDGE_TILE_COST,    /* a block that a switch, or a touch on this side, may open */
    COST_BREACH = 25 * LEDGE_TILE_COST, /* one that something else may open */
    COST_WALL = 16000 * LEDGE_TILE_COST,
    COST_CLIMB_AIR_STRICT = 2000 * LEDGE_TILE_COST,
};

typedef struct Dijkstra {
    const LedgeNavGrid *grid;
    uint32_t *distances;
    uint32_t climb_air_cost;
    LedgeHeap heap;
    bool out_of_memory;
} Dijkstra;

/* What it costs to come into a site through one of its sides. */
static uint32_t entry_cost(const LedgeNavGrid *grid, uint32_t site, uint32_t side) {
    uint16_t block = grid->sites[site].block;
    const LedgeBlockFacts *facts = &grid->survey->blocks[block];
    uint32_t traits = grid->survey->level->map.tiles[block].traits;
    uint32_t stoppers = side | (side == LEDGE_SOLID_BOTTOM ? LEDGE_SLOPE : 0);
    if (!(traits & stoppers)) {
        return facts->kills ? COST_KILL : facts->hurts ? COST_HURT : 0;
    }
    if (facts->always & stoppers) {
        return COST_WALL;
    }
    uint32_t touches = side == LEDGE_SOLID_BOTTOM ? 1 << LEDGE_ON_BUMP
                       : side == LEDGE_SOLID_TOP  ? 1 << LEDGE_ON_LAND | 1 << LEDGE_ON_STAND
                                                  : 1 << LEDGE_ON_SIDE;
    return (facts->opens & touches) || (traits & LEDGE_SWITCHABLE) ? COST_GATE : COST_BREACH;
}

/* Offers a distance to a site, for each rise in a range that the site can have. */
static void offer(Dijkstra *dijkstra, uint32_t site, int32_t lowest, int32_t highest, uint32_t distance) {
    const LedgeNavGrid *grid = dijkstra->grid;
    highest = ledge_min(highest, grid->rise_count - 1);
    for (int32_t rise = ledge_max(lowest, grid->sites[site].rise); rise <= highest; rise++) {
        uint32_t position = site * (uint32_t)grid->rise_count + (uint32_t)rise;
        if (distance < dijkstra->distances[position]) {
            dijkstra->distances[position] = distance;
            dijkstra->out_of_memory |= !ledge_heap_push(&dijkstra->heap, (LedgeRanked){distance, position});
        }
    }
}

/* A position whose distance is known. */
typedef struct Arrival {
    uint32_t site, distance;
    int32_t rise;
    bool refills; /* any less rise would have done as well */
} Arrival;

/* A step that uses one rise, or else pays a penalty. */
static void offer_effort(Dijkstra *dijkstra, const Arrival *arrival, uint32_t from, uint32_t cost,
                         uint32_t penalty) {
    uint32_t distance = arrival->distance + cost;
    offer(dijkstra, from, arrival->refills ? 1 : arrival->rise + 1, arrival->rise + 1, distance);
    if (arrival->refills) {
        offer(dijkstra, from, 0, 0, distance + (dijkstra->grid->rise_count > 1 ? penalty : 0));
    }
}

/* A step down, which gives up all rise. */
static void offer_fall(Dijkstra *dijkstra, const Arrival *arrival, uint32_t from, uint32_t cost) {
    if (arrival->refills) {
        offer(dijkstra, from, 0, INT32_MAX, arrival->distance + cost);
    }
}

static void offer_links(Dijkstra *dijkstra, const Arrival *arrival) {
    const LedgeNavGrid *grid = dijkstra->grid;
    uint32_t low = 0;
    for (uint32_t high = grid->links.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (grid->links.items[middle].to < arrival->site) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < grid->links.count && grid->links.items[low].to == arrival->site; low++) {
        offer_fall(dijkstra, arrival, grid->links.items[low].from, COST_LINK);
    }
}

static uint32_t room_of(const LedgeNavGrid *grid, uint32_t site) {
    uint32_t low = 0;
    for (uint32_t high = grid->survey->level->map.area_count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (grid->first_sites[middle] <= site) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

/* A diagonal step goes round its corner by the upper of the two sites between. */
static void offer_neighbours(Dijkstra *dijkstra, const Arrival *arrival) {
    const LedgeNavGrid *grid = dijkstra->grid;
    uint32_t site = arrival->site;
    uint32_t room = room_of(grid, site);
    uint32_t width = (uint32_t)grid->survey->level->map.areas[room].width;
    uint32_t column = (site - grid->first_sites[room]) % width;
    bool has_above = site >= grid->first_sites[room] + width;
    bool has_below = site + width < grid->first_sites[room + 1];
    uint32_t from_above = entry_cost(grid, site, LEDGE_SOLID_TOP);
    if (has_above) {
        offer_fall(dijkstra, arrival, site - width, COST_UPRIGHT + from_above);
    }
    if (has_below) {
        offer_effort(dijkstra, arrival, site + width,
                     COST_UPRIGHT + entry_cost(grid, site, LEDGE_SOLID_BOTTOM), dijkstra->climb_air_cost);
    }
    for (int right = 0; right < 2; right++) {
        if (column == (right ? width - 1 : 0)) {
            continue;
        }
        uint32_t beside = right ? site + 1 : site - 1;
        uint32_t side = right ? LEDGE_SOLID_RIGHT : LEDGE_SOLID_LEFT;
        uint32_t sideways = entry_cost(grid, site, side);
        offer_effort(dijkstra, arrival, beside, COST_ACROSS + sideways, COST_GLIDE);
        if (has_below) {
            offer_effort(dijkstra, arrival, beside + width,
                         COST_DIAGONAL + sideways + entry_cost(grid, beside, LEDGE_SOLID_BOTTOM),
                         dijkstra->climb_air_cost);
        }
        if (has_above) {
            offer_fall(dijkstra, arrival, beside - width,
                       COST_DIAGONAL + from_above + entry_cost(grid, site - width, side));
        }
    }
}

bool ledge_heuristic_measure(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSites *targets) {
    uint32_t rise_count = (uint32_t)grid->rise_count;
    uint32_t count = grid->site_count * rise_count;
    heuristic->distances =
        heuristic->distances ? heuristic->distances : malloc(count * sizeof *heuristic->distances);
    if (!heuristic->distances) {
        return false;
    }
    for (uint32_t position = 0; position < count; position++) {
        heuristic->distances[position] = LEDGE_UNREACHABLE;
    }
    Dijkstra dijkstra = {.grid = grid,
                         .distances = heuristic->distances,
                         .climb_air_cost = heuristic->is_strict ? COST_CLIMB_AIR_STRICT : COST_CLIMB_AIR};
    for (uint32_t index = 0; index < targets->count; index++) {
        offer(&dijkstra, targets->items[index], 0, INT32_MAX, 0);
    }
    while (dijkstra.heap.count > 0 && !dijkstra.out_of_memory) {
        LedgeRanked next = ledge_heap_pop(&dijkstra.heap);
        if (next.rank != heuristic->distances[next.item]) {
            continue;
        }
        Arrival arrival = {
            .site = next.item / rise_count, .distance = next.rank, .rise = (int32_t)(next.item % rise_count)};
        arrival.refills = arrival.rise == grid->sites[arrival.site].rise;
        offer_neighbours(&dijkstra, &arrival);
        if (grid->sites[arrival.site].is_linked) {
            offer_links(&dijkstra, &arrival);
        }
    }
    free(dijkstra.heap.items);
    return !dijkstra.out_of_memory;
}
