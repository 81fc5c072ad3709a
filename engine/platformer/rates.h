/* Small sums and tests that the player's states share with the other entities' motion. */
#ifndef LEDGE_PLATFORMER_RATES_H
#define LEDGE_PLATFORMER_RATES_H

#include "ledge/level.h"
#include "sim/carrier_cells.h"
#include "sim/cells.h"

/* A speed or an acceleration times a block's factor. Only a factor of zero gives zero. */
static inline LedgeFixed ledge_scale_rate(LedgeFixed rate, LedgeFixed factor) {
    return rate > 0 && factor > 0 ? ledge_clamp(ledge_fixed_multiply(rate, factor), 1, LEDGE_SPEED_LIMIT) : 0;
}

/* Whether a cell at a point, the room's or a platform's, has a trait, or stands in something that has. */
static inline bool ledge_point_has(const LedgeWorld *world, LedgeVector point, uint32_t trait) {
    return (world->traits & trait) &&
           (ledge_cells_have(world, ledge_cell_at(point), trait) ||
            (world->carriers.count > 0 && ledge_carrier_with_trait(world, point, trait)));
}

/* The block underfoot, unless every block in the world is ordinary to walk on. */
static inline const LedgeBlock *ledge_unusual_footing(const LedgeWorld *world, const LedgeBody *body) {
    return world->traits & LEDGE_UNUSUAL_FOOTING ? ledge_block_underfoot(world, body) : NULL;
}

#endif
