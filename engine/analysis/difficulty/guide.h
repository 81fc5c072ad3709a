/* A guide is a winning run, tick by tick, as something to measure other runs against: one that comes to a
 * place where it has footing, having achieved as much, has got as far. */
#ifndef LEDGE_DIFFICULTY_GUIDE_H
#define LEDGE_DIFFICULTY_GUIDE_H

#include "analysis/solver/nav_grid.h"

/* The run before one of its ticks. */
typedef struct LedgeWaypoint {
    int32_t area;
    LedgeFixed x, y; /* of the player's feet */
    int32_t progress;
    uint64_t switches;
    bool has_footing, at_checkpoint;
    LedgeButtons buttons; /* of that tick */
} LedgeWaypoint;

typedef struct LedgeGuide {
    const LedgeNavGrid *grid;
    LedgeWaypoint *waypoints;
    int32_t ticks; /* there is one more waypoint, for the win */
} LedgeGuide;

/* Plays a win in a world that is at its start. False if memory runs out. Free `waypoints` afterwards. */
bool ledge_guide_make(LedgeGuide *guide, const LedgeNavGrid *grid, const LedgeReplay *win, LedgeWorld *world);

/* The first tick from `tick` on with footing, but no later than `latest` or the win. */
int32_t ledge_guide_footing(const LedgeGuide *guide, int32_t tick, int32_t latest);

/* The tick, from `first` to `last`, that a world has come to; or LEDGE_NONE. */
int32_t ledge_guide_match(const LedgeGuide *guide, const LedgeWorld *world, int32_t first, int32_t last);

#endif
