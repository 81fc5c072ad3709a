#include "ledge/geometry.h"
#include "ledge/grid.h"
#include "sim/contacts.h"
#include "sim/internals.h"

#include <stdlib.h>

/* How far the two move past each other between one test and the next. */
#define STEP LEDGE_ONE

static LedgeVector motion_of(const LedgeBody *body) {
    return (LedgeVector){body->box.x - body->previous_x, ledge_box_bottom(body->box) - body->previous_bottom};
}

LedgeBox ledge_body_box_at(const LedgeBody *body, LedgeFixed time) {
    LedgeBox box = ledge_body_previous_box(body);
    box.x += ledge_fixed_multiply(motion_of(body).x, time);
    box.y += ledge_fixed_multiply(motion_of(body).y, time);
    return box;
}

static bool touch_at(const LedgeWorld *world, const LedgeEntity *pair, LedgeFixed time,
                     LedgeTouchTest *touch) {
    LedgeEntity first = pair[0];
    LedgeEntity second = pair[1];
    first.body.box = ledge_body_box_at(&first.body, time);
    second.body.box = ledge_body_box_at(&second.body, time);
    return ledge_box_overlaps(first.body.box, second.body.box) && touch(world, &first, &second);
}

/* The time at which they first touched, or LEDGE_NONE if theirs is no crossing. */
static LedgeFixed time_of_crossing(const LedgeWorld *world, const LedgeEntity *pair, LedgeTouchTest *touch) {
    const LedgeBody *first = &pair[0].body;
    const LedgeBody *second = &pair[1].body;
    LedgeVector motion = {motion_of(first).x - motion_of(second).x, motion_of(first).y - motion_of(second).y};
    LedgeFixed distance = ledge_max(ledge_abs(motion.x), ledge_abs(motion.y));
    /* Anything slower has only clipped a corner. */
    bool could_skip =
        ledge_abs(motion.x) > ledge_min((first->box.width + second->box.width) / 2, LEDGE_TILE) ||
        ledge_abs(motion.y) > ledge_min((first->box.height + second->box.height) / 2, LEDGE_TILE);
    /* Those that touched a tick ago have met already, unless one has only now been put there. */
    bool just_placed = (first->flags | second->flags) & LEDGE_BODY_TELEPORTED;
    if (!could_skip || !(ledge_body_is_fast(first) || ledge_body_is_fast(second)) ||
        !ledge_box_sweep(ledge_body_previous_box(first), motion, ledge_body_previous_box(second), NULL) ||
        touch_at(world, pair, LEDGE_ONE, touch) || (!just_placed && touch_at(world, pair, 0, touch))) {
        return LEDGE_NONE;
    }
    LedgeFixed step = ledge_max(1, ledge_fixed_divide(ledge_min(STEP, distance), distance));
    for (LedgeFixed time = 0; time < LEDGE_ONE; time += step) {
        if (touch_at(world, pair, time, touch)) {
            return time;
        }
    }
    return LEDGE_NONE;
}

static int compare_crossings(const void *first_item, const void *second_item) {
    const LedgeCrossing *first = first_item;
    const LedgeCrossing *second = second_item;
    if (first->time != second->time) {
        return first->time - second->time;
    }
    return (int)(first->first != second->first ? first->first - second->first
                                               : first->second - second->second);
}

static bool find_paths_that_cross(LedgeWorld *world, LedgePairs *pairs) {
    LedgeWorldInternals *internals = world->internals;
    uint32_t count = world->entities.count;
    if (!LEDGE_LIST_RESERVE(internals->boxes, count)) {
        return false;
    }
    for (uint32_t index = 0; index < count; index++) {
        const LedgeBody *body = &world->entities.items[index].body;
        internals->boxes.items[index] = ledge_box_union(body->box, ledge_body_previous_box(body));
    }
    return ledge_grid_build(world->grid, (LedgeBoxes){internals->boxes.items, sizeof(LedgeBox), count}) &&
           ledge_grid_pairs(world->grid, pairs);
}

void ledge_crossings_find(LedgeWorld *world, LedgeTouchTest *touch) {
    LedgeWorldInternals *internals = world->internals;
    LedgePairs pairs = {0};
    internals->crossings.count = 0;
    world->out_of_memory |= !find_paths_that_cross(world, &pairs);
    for (size_t index = 0; index < pairs.count; index++) {
        LedgeCrossing crossing = {pairs.items[index].first, pairs.items[index].second, 0};
        const LedgeEntity pair[] = {world->entities.items[crossing.first],
                                    world->entities.items[crossing.second]};
        crossing.time = time_of_crossing(world, pair, touch);
        world->out_of_memory |=
            crossing.time != LEDGE_NONE && !LEDGE_LIST_APPEND(internals->crossings, crossing);
    }
    if (internals->crossings.count > 1) {
        qsort(internals->crossings.items, internals->crossings.count, sizeof(LedgeCrossing),
              compare_crossings);
    }
}
