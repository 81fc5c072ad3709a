/* Segments and swept boxes, by slabs. A segment is a swept box of no size. */
#include "base/geometry/wide.h"
#include "ledge/geometry.h"

/* A part of the way, kept as a ratio so that comparing is exact. `whole` is positive. */
typedef struct Time {
    int64_t part, whole;
} Time;

/* The open stretch of time in which the two overlap on every axis so far. */
typedef struct Passage {
    Time enter, leave;
    LedgeVector normal;
} Passage;

static bool is_before(Time first, Time second) {
    return first.part * second.whole < second.part * first.whole;
}

/* On this axis they overlap while the distance moved is between `low` and `high`. False if that is never. */
static bool narrow(Passage *passage, int64_t low, int64_t high, int64_t motion, LedgeVector low_side) {
    if (motion == 0) {
        return low < 0 && high > 0;
    }
    if (motion < 0) {
        return narrow(passage, -high, -low, -motion, (LedgeVector){-low_side.x, -low_side.y});
    }
    Time enter = {low, motion};
    Time leave = {high, motion};
    if (!is_before(enter, passage->enter)) {
        passage->enter = enter;
        passage->normal = low_side;
    }
    if (is_before(leave, passage->leave)) {
        passage->leave = leave;
    }
    return is_before(passage->enter, passage->leave);
}

static bool cast(LedgeBox moving, WideVector motion, LedgeBox fixed, LedgeHit *hit) {
    Passage passage = {.enter = {0, 1}, .leave = {1, 1}};
    bool hits = ledge_box_has_area(fixed) &&
                narrow(&passage, (int64_t)fixed.x - ledge_box_right(moving),
                       (int64_t)ledge_box_right(fixed) - moving.x, motion.x, (LedgeVector){-LEDGE_ONE, 0}) &&
                narrow(&passage, (int64_t)fixed.y - ledge_box_bottom(moving),
                       (int64_t)ledge_box_bottom(fixed) - moving.y, motion.y, (LedgeVector){0, -LEDGE_ONE});
    if (hits && hit) {
        Time time = passage.enter;
        *hit = (LedgeHit){
            .fraction = (LedgeFixed)(LEDGE_ONE * time.part / time.whole),
            .point = {(LedgeFixed)(moving.x + motion.x * time.part / time.whole),
                      (LedgeFixed)(moving.y + motion.y * time.part / time.whole)},
            .normal = passage.normal,
        };
    }
    return hits;
}

bool ledge_segment_hits_box(LedgeVector from, LedgeVector to, LedgeBox box, LedgeHit *hit) {
    return cast((LedgeBox){from.x, from.y, 0, 0}, wide_between(from, to), box, hit);
}

bool ledge_box_sweep(LedgeBox moving, LedgeVector motion, LedgeBox fixed, LedgeHit *hit) {
    return ledge_box_has_area(moving) && cast(moving, wide_vector(motion), fixed, hit);
}
