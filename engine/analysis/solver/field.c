/* Dijkstra's algorithm, run backward from the targets over sites and lifts. */
#include "analysis/solver/terrain.h"

#include <stdlib.h>

enum {
    COST_ACROSS = LEDGE_STRIDE,
    COST_UPRIGHT = 2,
    COST_DIAGONAL = LEDGE_STRIDE + 1,
    COST_LINK = 4 * LEDGE_STRIDE,
    COST_GLIDE = 3 * LEDGE_STRIDE, /* going across without lift */
    COST_SOAR = 30 * LEDGE_STRIDE, /* going up without lift */
    COST_HURT = 6 * LEDGE_STRIDE,
    COST_KILL = 60 * LEDGE_STRIDE,
    COST_GATE = 6 * LEDGE_STRIDE,    /* a block that a switch, or a touch on this side, may open */
    COST_BREACH = 25 * LEDGE_STRIDE, /* one that something else may open */
    COST_WALL = 16000 * LEDGE_STRIDE,
    COST_STRICT_SOAR = 2000 * LEDGE_STRIDE,
};

typedef struct Flood {
    const LedgeTerrain *terrain;
    uint32_t *distances;
    uint32_t soar_cost;
    LedgeHeap heap;
    bool out_of_memory;
} Flood;

/* What it costs to come into a site through one of its sides. */
static uint32_t entry_cost(const LedgeTerrain *terrain, uint32_t site, uint32_t side) {
    uint16_t block = terrain->sites[site].block;
    const LedgeBlockFacts *facts = &terrain->survey->blocks[block];
    uint32_t traits = terrain->survey->level->map.tiles[block].traits;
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

/* Offers a distance to a site, for each lift in a range that the site can have. */
static void offer(Flood *flood, uint32_t site, int32_t lowest, int32_t highest, uint32_t distance) {
    const LedgeTerrain *terrain = flood->terrain;
    highest = ledge_min(highest, terrain->lifts - 1);
    for (int32_t lift = ledge_max(lowest, terrain->sites[site].lift); lift <= highest; lift++) {
        uint32_t position = site * (uint32_t)terrain->lifts + (uint32_t)lift;
        if (distance < flood->distances[position]) {
            flood->distances[position] = distance;
            flood->out_of_memory |= !ledge_heap_push(&flood->heap, (LedgeRanked){distance, position});
        }
    }
}

/* A position whose distance is known. */
typedef struct Arrival {
    uint32_t site, distance;
    int32_t lift;
    bool refills; /* any less lift would have done as well */
} Arrival;

/* A step that uses one lift, or else pays a fine. */
static void offer_effort(Flood *flood, const Arrival *arrival, uint32_t from, uint32_t cost, uint32_t fine) {
    uint32_t distance = arrival->distance + cost;
    offer(flood, from, arrival->refills ? 1 : arrival->lift + 1, arrival->lift + 1, distance);
    if (arrival->refills) {
        offer(flood, from, 0, 0, distance + (flood->terrain->lifts > 1 ? fine : 0));
    }
}

/* A step down, which gives up all lift. */
static void offer_fall(Flood *flood, const Arrival *arrival, uint32_t from, uint32_t cost) {
    if (arrival->refills) {
        offer(flood, from, 0, INT32_MAX, arrival->distance + cost);
    }
}

static void offer_links(Flood *flood, const Arrival *arrival) {
    const LedgeTerrain *terrain = flood->terrain;
    uint32_t low = 0;
    for (uint32_t high = terrain->links.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (terrain->links.items[middle].to < arrival->site) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < terrain->links.count && terrain->links.items[low].to == arrival->site; low++) {
        offer_fall(flood, arrival, terrain->links.items[low].from, COST_LINK);
    }
}

static uint32_t room_of(const LedgeTerrain *terrain, uint32_t site) {
    uint32_t low = 0;
    for (uint32_t high = terrain->survey->level->map.area_count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (terrain->first_sites[middle] <= site) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

/* A diagonal step goes round its corner by the upper of the two sites between. */
static void offer_neighbours(Flood *flood, const Arrival *arrival) {
    const LedgeTerrain *terrain = flood->terrain;
    uint32_t site = arrival->site;
    uint32_t room = room_of(terrain, site);
    uint32_t width = (uint32_t)terrain->survey->level->map.areas[room].width;
    uint32_t column = (site - terrain->first_sites[room]) % width;
    bool has_above = site >= terrain->first_sites[room] + width;
    bool has_below = site + width < terrain->first_sites[room + 1];
    uint32_t from_above = entry_cost(terrain, site, LEDGE_SOLID_TOP);
    if (has_above) {
        offer_fall(flood, arrival, site - width, COST_UPRIGHT + from_above);
    }
    if (has_below) {
        offer_effort(flood, arrival, site + width,
                     COST_UPRIGHT + entry_cost(terrain, site, LEDGE_SOLID_BOTTOM), flood->soar_cost);
    }
    for (int right = 0; right < 2; right++) {
        if (column == (right ? width - 1 : 0)) {
            continue;
        }
        uint32_t beside = right ? site + 1 : site - 1;
        uint32_t side = right ? LEDGE_SOLID_RIGHT : LEDGE_SOLID_LEFT;
        uint32_t sideways = entry_cost(terrain, site, side);
        offer_effort(flood, arrival, beside, COST_ACROSS + sideways, COST_GLIDE);
        if (has_below) {
            offer_effort(flood, arrival, beside + width,
                         COST_DIAGONAL + sideways + entry_cost(terrain, beside, LEDGE_SOLID_BOTTOM),
                         flood->soar_cost);
        }
        if (has_above) {
            offer_fall(flood, arrival, beside - width,
                       COST_DIAGONAL + from_above + entry_cost(terrain, site - width, side));
        }
    }
}

bool ledge_field_measure(LedgeField *field, const LedgeTerrain *terrain, const LedgeSites *targets) {
    uint32_t lifts = (uint32_t)terrain->lifts;
    uint32_t count = terrain->site_count * lifts;
    field->distances = field->distances ? field->distances : malloc(count * sizeof *field->distances);
    if (!field->distances) {
        return false;
    }
    for (uint32_t position = 0; position < count; position++) {
        field->distances[position] = LEDGE_FAR;
    }
    Flood flood = {.terrain = terrain,
                   .distances = field->distances,
                   .soar_cost = field->is_strict ? COST_STRICT_SOAR : COST_SOAR};
    for (uint32_t index = 0; index < targets->count; index++) {
        offer(&flood, targets->items[index], 0, INT32_MAX, 0);
    }
    while (flood.heap.count > 0 && !flood.out_of_memory) {
        LedgeRanked next = ledge_heap_pop(&flood.heap);
        if (next.rank != field->distances[next.item]) {
            continue;
        }
        Arrival arrival = {
            .site = next.item / lifts, .distance = next.rank, .lift = (int32_t)(next.item % lifts)};
        arrival.refills = arrival.lift == terrain->sites[arrival.site].lift;
        offer_neighbours(&flood, &arrival);
        if (terrain->sites[arrival.site].is_linked) {
            offer_links(&flood, &arrival);
        }
    }
    free(flood.heap.items);
    return !flood.out_of_memory;
}
