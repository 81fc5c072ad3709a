/* Small sums and tests that the player's states share with the other entities' motion. */
#ifndef LEDGE_PLATFORMER_RATES_H
#define LEDGE_PLATFORMER_RATES_H

#include "ledge/level.h"

/* A speed or an acceleration times a block's factor. Only a factor of zero gives zero. */
static inline LedgeFixed ledge_scale_rate(LedgeFixed rate, LedgeFixed factor) {
    return rate > 0 && factor > 0 ? ledge_clamp(ledge_fixed_multiply(rate, factor), 1, LEDGE_SPEED_LIMIT) : 0;
}

/* Whether the cell at a point, or what it stands in, has a trait. */
static inline bool ledge_point_has(const LedgeWorld *world, LedgeVector point, uint32_t trait) {
    if (!(world->traits & trait)) {
        return false;
    }
    LedgeCell cell = ledge_cell_at(point);
    int32_t surrounding = ledge_world_surrounding(world, &world->area, cell);
    return (ledge_world_traits(world, cell) & trait) ||
           (surrounding != LEDGE_NONE && (world->map->tiles[surrounding].traits & trait));
}

/* The block underfoot, unless every block in the world is ordinary to walk on. */
static inline const LedgeBlock *ledge_unusual_footing(const LedgeWorld *world, const LedgeBody *body) {
    return world->traits & LEDGE_UNUSUAL_FOOTING ? ledge_block_underfoot(world, body) : NULL;
}

#endif
