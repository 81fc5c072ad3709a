/* What a world keeps only to work quickly. None of it is state: it is derived again after a restore. */
#ifndef LEDGE_SIM_INTERNALS_H
#define LEDGE_SIM_INTERNALS_H

#include "sim/cell_list.h"
#include "sim/crossings.h"
#include "sim/nearby.h"

typedef struct LedgeWorldInternals {
    LedgeCellIndex edits, timers;
    LedgeEntityIndex carriers, bodies;

    /* Scratch, for whichever phase is running. */
    LEDGE_LIST(LedgeBox) boxes;
    LEDGE_LIST(LedgeCrossing) crossings;
} LedgeWorldInternals;

static inline void ledge_cell_lists_keep_tidy(LedgeWorld *world) {
    if (world->internals->edits.untidy || world->internals->timers.untidy) {
        ledge_cell_lists_tidy(world);
    }
}

/* Many entities have moved, or the list of them has changed. */
static inline void ledge_nearby_forget(const LedgeWorld *world) {
    world->internals->carriers.built = world->internals->bodies.built = false;
}

#endif
