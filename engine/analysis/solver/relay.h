/* A relay is a chain of sprints. It sprints for the goal; where that is blocked, for the nearest key, lever
 * or the like; and from there for the goal again. The frontier is given each leg, to go on from if the relay
 * fails.
 *
 * A search opens with one. Others start when the frontier has got past where the last was blocked, and from
 * time to time from a run that has achieved much. */
#ifndef LEDGE_SOLVER_RELAY_H
#define LEDGE_SOLVER_RELAY_H

#include "analysis/solver/search.h"

#define LEDGE_RELAY_FETCH_LIMIT 32
#define LEDGE_RELAY_MISS_LIMIT 4

typedef enum LedgeLeg {
    LEDGE_LEG_NONE,
    LEDGE_LEG_GOAL,
    LEDGE_LEG_FETCH,
    LEDGE_LEG_GATHER, /* fetches more, though it may not be needed */
} LedgeLeg;

/* Zeroed, none has been run. */
typedef struct LedgeRelay {
    LedgeLeg leg;
    bool is_retry;                               /* nothing has got further since the last */
    uint64_t landmarks[LEDGE_RELAY_FETCH_LIMIT]; /* that it has set out to fetch from */
    int32_t landmark_count;
    uint64_t switches;                       /* at the last of those */
    uint32_t misses[LEDGE_RELAY_MISS_LIMIT]; /* the sites at which the latest fetches came to nothing */
    int32_t miss_count;

    uint32_t count;     /* of relays */
    int64_t start, end; /* of the last, as counts of ticks */
    int64_t due;        /* the count from which another may start without a breakthrough */
    uint64_t best_rank; /* the search's, as the last ended */
} LedgeRelay;

/* Starts one if it is due. `node` is the next that the search would expand. */
void ledge_relay_consider(LedgeRelay *relay, LedgeSearch *search, uint32_t node);

/* Returns the work done, or 0 if none is under way. */
int64_t ledge_relay_step(LedgeRelay *relay, LedgeSearch *search);

#endif
