/* Crossings: pairs of entities so fast that they went through each other between two ticks. */
#ifndef LEDGE_SIM_CROSSINGS_H
#define LEDGE_SIM_CROSSINGS_H

#include "ledge/world.h"

typedef struct LedgeCrossing {
    uint32_t first, second; /* indices of entities, in order */
    LedgeFixed time;        /* the share of the tick at which they first touched */
} LedgeCrossing;

/* Whether two entities touch where their boxes are now. */
typedef bool LedgeTouchTest(const LedgeWorld *world, const LedgeEntity *first, const LedgeEntity *second);

/* A quick answer for nearly every body: it has moved too little to skip even the smallest. */
static inline bool ledge_body_is_slow(const LedgeBody *body) {
    const LedgeFixed most = 2 * LEDGE_ONE;
    return (uint32_t)((body->box.x - body->previous_x + most) |
                      (ledge_box_bottom(body->box) - body->previous_bottom + most)) < 2U * (uint32_t)most;
}

/* Whether a body has moved so far in this tick that it may have skipped something. */
static inline bool ledge_body_is_fast(const LedgeBody *body) {
    const LedgeFixed smallest_target = LEDGE_TILE / 2;
    return ledge_abs(body->box.x - body->previous_x) > ledge_min(body->box.width, smallest_target) ||
           ledge_abs(ledge_box_bottom(body->box) - body->previous_bottom) >
               ledge_min(body->box.height, smallest_target);
}

/* Where a body was at a share of the tick, had it gone straight. */
LedgeBox ledge_body_box_at(const LedgeBody *body, LedgeFixed time);

/* Fills the world's `crossings`, earliest first, with those that touch neither before the tick nor after. */
void ledge_crossings_find(LedgeWorld *world, LedgeTouchTest *touch);

#endif
