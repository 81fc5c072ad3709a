/* Dijkstra's algorithm, run backward from the targets over sites and rises.
 *
 * More rise is never worse, so one label stands for a site with some rise or more, and counts only if it
 * needs less than those that came out before it. */
#include "analysis/solver/nav_grid.h"

#include <stdlib.h>
#include <string.h>

enum {
    COST_ACROSS = LEDGE_TILE_COST,
    COST_UPRIGHT = 2,
    COST_DIAGONAL = LEDGE_TILE_COST + 1,
    COST_WALL_JUMP = LEDGE_TILE_COST + 2,
    COST_LINK = 4 * LEDGE_TILE_COST,
    COST_GLIDE = 3 * LEDGE_TILE_COST,      /* going across with no rise left */
    COST_CLIMB_AIR = 30 * LEDGE_TILE_COST, /* going up with no rise left */
    COST_SLOWEST = 3 * LEDGE_TILE_COST,
    COST_HURT = 6 * LEDGE_TILE_COST,
    COST_KILL = 60 * LEDGE_TILE_COST,
    COST_GATE = 6 * LEDGE_TILE_COST,    /* a block that a switch, or a touch on this side, may open */
    COST_BREACH = 25 * LEDGE_TILE_COST, /* one that something else may open */
    COST_SHUT = 400 * LEDGE_TILE_COST,  /* either of those, in a given world */
    COST_WALL = 16000 * LEDGE_TILE_COST,
    COST_CLIMB_AIR_STRICT = 2000 * LEDGE_TILE_COST,
};

enum {
    RISE_BITS = 5
};

typedef struct EntryCosts {
    uint32_t top, bottom, sides[2];
} EntryCosts;

typedef struct LedgeDijkstra {
    const LedgeNavGrid *grid;
    const LedgeSite *sites;
    uint32_t *distances;
    uint32_t rise_count;
    uint32_t climb_air_cost, glide_cost;
    EntryCosts *entries; /* for each block */
    uint8_t *settled;    /* for each site, how many of the highest rises have their final distance */
    LedgeDial labels;    /* each is a site, and in its lowest bits the least rise */
    bool is_exact;       /* the sites have the blocks of a given world */
    bool out_of_memory;
} Dijkstra;

/* The cost that a ladder or water adds, by how much slower than a run the player is there. */
static uint32_t slowness(const LedgePhysics *physics, uint32_t traits, uint32_t side) {
    bool climbs = (traits & LEDGE_CLIMB) && (side & (LEDGE_SOLID_TOP | LEDGE_SOLID_BOTTOM));
    LedgeFixed speed = climbs                ? physics->climb_speed
                       : traits & LEDGE_SWIM ? physics->swim_speed
                                             : physics->run_speed;
    return (uint32_t)ledge_clamp(LEDGE_TILE_COST * physics->run_speed / ledge_max(1, speed) - LEDGE_TILE_COST,
                                 0, COST_SLOWEST);
}

/* What it costs to come into a block through one of its sides. */
static uint32_t entry_cost(const Dijkstra *dijkstra, uint32_t block, uint32_t side) {
    const LedgeNavGrid *grid = dijkstra->grid;
    const LedgeBlockFacts *facts = &grid->survey->blocks[block];
    uint32_t traits = grid->survey->level->map.tiles[block].traits;
    uint32_t stoppers = side | (side == LEDGE_SOLID_BOTTOM ? LEDGE_SLOPE : 0);
    if (!(traits & stoppers)) {
        return facts->kills   ? COST_KILL
               : facts->hurts ? COST_HURT
                              : slowness(&grid->survey->level->physics, traits, side);
    }
    if (facts->always & stoppers) {
        return COST_WALL;
    }
    if (dijkstra->is_exact) {
        return COST_SHUT;
    }
    uint32_t touches = side == LEDGE_SOLID_BOTTOM ? 1 << LEDGE_ON_BUMP
                       : side == LEDGE_SOLID_TOP  ? 1 << LEDGE_ON_LAND | 1 << LEDGE_ON_STAND
                                                  : 1 << LEDGE_ON_SIDE;
    return (facts->opens & touches) || (traits & LEDGE_SWITCHABLE) ? COST_GATE : COST_BREACH;
}

/* Offers a distance to a site, for a player who has this rise or more. */
static inline void offer(Dijkstra *dijkstra, uint32_t site, uint32_t rise, uint32_t distance) {
    rise = rise > dijkstra->sites[site].rise ? rise : dijkstra->sites[site].rise;
    uint32_t *known = &dijkstra->distances[site * dijkstra->rise_count + rise];
    if (distance < *known) {
        *known = distance;
        dijkstra->out_of_memory |=
            !ledge_dial_push(&dijkstra->labels, (LedgeRanked){distance, site << RISE_BITS | rise});
    }
}

static void offer_links(Dijkstra *dijkstra, uint32_t site, uint32_t distance) {
    const LedgeNavGrid *grid = dijkstra->grid;
    uint32_t low = 0;
    for (uint32_t high = grid->links.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (grid->links.items[middle].to < site) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < grid->links.count && grid->links.items[low].to == site; low++) {
        offer(dijkstra, grid->links.items[low].from, 0, distance + COST_LINK);
    }
}

/* The steps up and across that end in a site, for a player with `rise` before them. A diagonal step goes
 * round its corner by the upper of the two sites between. */
static inline void offer_efforts(Dijkstra *dijkstra, uint32_t site, uint32_t rise, uint32_t up,
                                 uint32_t across) {
    const LedgeSite *sites = dijkstra->sites;
    const LedgeSite here = sites[site];
    const EntryCosts *entry = &dijkstra->entries[here.block];
    if (here.neighbours & LEDGE_NEIGHBOUR_BELOW) {
        offer(dijkstra, site + here.width, rise, up + COST_UPRIGHT + entry->bottom);
    }
    for (uint32_t right = 0; right < 2; right++) {
        uint32_t beside = site + 2 * right - 1;
        if (!(here.neighbours & LEDGE_NEIGHBOUR_LEFT << right)) {
            continue;
        }
        offer(dijkstra, beside, rise, across + COST_ACROSS + entry->sides[right]);
        if (here.neighbours & LEDGE_NEIGHBOUR_BELOW) {
            offer(dijkstra, beside + here.width, rise,
                  up + COST_DIAGONAL + entry->sides[right] + dijkstra->entries[sites[beside].block].bottom);
        }
    }
}

/* The steps down that end in a site. They give up all rise. */
static void offer_falls(Dijkstra *dijkstra, uint32_t site, uint32_t distance) {
    const LedgeSite here = dijkstra->sites[site];
    uint32_t above = site - here.width;
    const EntryCosts *corner = &dijkstra->entries[dijkstra->sites[above].block];
    distance += dijkstra->entries[here.block].top;
    offer(dijkstra, above, 0, distance + COST_UPRIGHT);
    for (uint32_t right = 0; right < 2; right++) {
        if (here.neighbours & LEDGE_NEIGHBOUR_LEFT << right) {
            offer(dijkstra, above + 2 * right - 1, 0, distance + COST_DIAGONAL + corner->sides[right]);
        }
    }
}

static void settle(Dijkstra *dijkstra, uint32_t site, uint32_t rise, uint32_t distance) {
    uint32_t end = dijkstra->rise_count - dijkstra->settled[site];
    if (rise >= end) {
        return;
    }
    dijkstra->settled[site] = (uint8_t)(dijkstra->rise_count - rise);
    for (uint32_t more = rise; more < end; more++) {
        dijkstra->distances[site * dijkstra->rise_count + more] = distance;
    }
    const LedgeSite here = dijkstra->sites[site];
    distance += here.neighbours & LEDGE_NEIGHBOUR_WALL ? COST_WALL_JUMP : 0;
    /* A step up or across uses one rise, or else pays a penalty. */
    bool needs_none = rise == here.rise;
    uint32_t before = needs_none ? 1 : rise + 1;
    if (before < dijkstra->rise_count) {
        offer_efforts(dijkstra, site, before, distance, distance);
    }
    if (needs_none) {
        offer_efforts(dijkstra, site, 0, distance + dijkstra->climb_air_cost,
                      distance + dijkstra->glide_cost);
        if (here.neighbours & LEDGE_NEIGHBOUR_ABOVE) {
            offer_falls(dijkstra, site, distance);
        }
        if (here.neighbours & LEDGE_NEIGHBOUR_LINKED) {
            offer_links(dijkstra, site, distance);
        }
    }
}

static void offer_targets(Dijkstra *dijkstra, const LedgeSites *targets) {
    const LedgeNavGrid *grid = dijkstra->grid;
    for (uint32_t block = 0; block < grid->survey->level->block_count; block++) {
        dijkstra->entries[block] = (EntryCosts){
            entry_cost(dijkstra, block, LEDGE_SOLID_TOP),
            entry_cost(dijkstra, block, LEDGE_SOLID_BOTTOM),
            {entry_cost(dijkstra, block, LEDGE_SOLID_LEFT), entry_cost(dijkstra, block, LEDGE_SOLID_RIGHT)}};
    }
    for (uint32_t position = 0, count = grid->site_count * dijkstra->rise_count; position < count;
         position++) {
        dijkstra->distances[position] = LEDGE_UNREACHABLE;
    }
    for (uint32_t index = 0; index < targets->count; index++) {
        offer(dijkstra, targets->items[index], 0, 0);
    }
}

static void drop_dijkstra(LedgeHeuristic *heuristic) {
    Dijkstra *dijkstra = heuristic->dijkstra;
    if (dijkstra) {
        ledge_dial_free(&dijkstra->labels);
        free(dijkstra->entries);
        free(dijkstra->settled);
        free(dijkstra);
    }
    heuristic->dijkstra = NULL;
}

static bool begin(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSite *sites,
                  const LedgeSites *targets) {
    uint32_t rise_count = (uint32_t)grid->rise_count;
    drop_dijkstra(heuristic);
    if (!heuristic->distances) {
        heuristic->distances = malloc((size_t)grid->site_count * rise_count * sizeof *heuristic->distances);
    }
    Dijkstra *dijkstra = heuristic->dijkstra = malloc(sizeof *dijkstra);
    if (!dijkstra) {
        return false;
    }
    *dijkstra = (Dijkstra){.grid = grid,
                           .sites = sites,
                           .is_exact = sites != grid->sites,
                           .distances = heuristic->distances,
                           .rise_count = rise_count,
                           .entries = calloc(grid->survey->level->block_count, sizeof *dijkstra->entries),
                           .settled = calloc(grid->site_count, sizeof *dijkstra->settled)};
    if (!dijkstra->distances || !dijkstra->entries || !dijkstra->settled) {
        drop_dijkstra(heuristic);
        return false;
    }
    if (rise_count > 1) {
        dijkstra->climb_air_cost =
            heuristic->is_strict || dijkstra->is_exact ? COST_CLIMB_AIR_STRICT : COST_CLIMB_AIR;
        dijkstra->glide_cost = COST_GLIDE;
    }
    offer_targets(dijkstra, targets);
    return true;
}

bool ledge_heuristic_begin(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSites *targets) {
    return begin(heuristic, grid, grid->sites, targets);
}

bool ledge_heuristic_advance(LedgeHeuristic *heuristic, uint32_t positions) {
    Dijkstra *dijkstra = heuristic->dijkstra;
    LedgeRanked label;
    while (!dijkstra->out_of_memory && ledge_dial_pop(&dijkstra->labels, &label)) {
        settle(dijkstra, label.item >> RISE_BITS, label.item & ((1 << RISE_BITS) - 1), label.rank);
        if (--positions == 0) {
            return true;
        }
    }
    bool fits = !dijkstra->out_of_memory;
    drop_dijkstra(heuristic);
    return fits;
}

bool ledge_heuristic_measure(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSites *targets) {
    return ledge_heuristic_begin(heuristic, grid, targets) && ledge_heuristic_advance(heuristic, UINT32_MAX);
}

bool ledge_heuristic_measure_in(LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                                const LedgeSites *targets, const LedgeWorld *world) {
    LedgeSite *sites = malloc(grid->site_count * sizeof *sites);
    if (!sites) {
        return false;
    }
    memcpy(sites, grid->sites, grid->site_count * sizeof *sites);
    for (int32_t room = 0; room < (int32_t)world->map->area_count; room++) {
        const LedgeArea *area = &world->map->areas[room];
        LedgeSite *first = sites + ledge_nav_grid_site(grid, (LedgeRoomCell){.area = room});
        for (uint32_t index = 0; index < (uint32_t)(area->width * area->height); index++) {
            first[index].block = (uint16_t)ledge_world_tile_at(world, area->first_cell + index);
        }
    }
    bool fits = begin(heuristic, grid, sites, targets) && ledge_heuristic_advance(heuristic, UINT32_MAX);
    free(sites);
    return fits;
}

void ledge_heuristic_free(LedgeHeuristic *heuristic) {
    drop_dijkstra(heuristic);
    free(heuristic->distances);
}
