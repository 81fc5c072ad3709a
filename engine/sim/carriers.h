/* What the files on carriers share. The rest of the engine goes through sim/sweep.h. */
#ifndef LEDGE_SIM_CARRIERS_H
#define LEDGE_SIM_CARRIERS_H

#include "sim/carrier_cells.h"
#include "sim/nearby.h"
#include "sim/sweep.h"

static inline bool ledge_share_columns(LedgeBox first, LedgeBox second) {
    return first.x < ledge_box_right(second) && second.x < ledge_box_right(first);
}

static inline bool ledge_share_rows(LedgeBox first, LedgeBox second) {
    return first.y < ledge_box_bottom(second) && second.y < ledge_box_bottom(first);
}

/* How far `box` is from meeting `ahead` as it goes in `direction`; negative if it is already past. */
static inline LedgeFixed ledge_gap_along_x(LedgeBox box, LedgeBox ahead, int32_t direction) {
    return direction > 0 ? ahead.x - ledge_box_right(box) : box.x - ledge_box_right(ahead);
}

static inline LedgeFixed ledge_gap_along_y(LedgeBox box, LedgeBox ahead, int32_t direction) {
    return direction > 0 ? ahead.y - ledge_box_bottom(box) : box.y - ledge_box_bottom(ahead);
}

/* Shifts a body as a carrier would, as far as it can go. True if it went all the way. */
static inline bool ledge_body_shove(const LedgeWorld *world, LedgeBody *body, bool vertical,
                                    LedgeFixed distance) {
    if (!vertical) {
        return ledge_body_shift_x(world, body, distance);
    }
    if (distance > 0) {
        return ledge_body_shift_y(world, body, distance);
    }
    LedgeFixed rise = ledge_sweep_lift(world, body->box, -distance);
    body->box.y -= rise;
    return rise == -distance;
}

/* ---- gentle_carriers.c ---- */

/* The part of a move along one axis that a gentle carrier can make, shoving the bodies in its way. */
LedgeFixed ledge_gentle_room(const LedgeWorld *world, const LedgeBody *carrier, bool vertical,
                             LedgeFixed distance);

/* ledge_body_move for a gentle carrier. */
void ledge_gentle_move(const LedgeWorld *world, LedgeBody *body, LedgeFixed drift);

/* Whether any is near a box. */
bool ledge_gentle_is_near(const LedgeWorld *world, LedgeBox box);

#endif
