/* The search proper goes in rounds. Each starts from the root with an empty frontier, and ends when memory is
 * full, time runs short, nothing new turns up or there is no need to go on. */
#ifndef LEDGE_SOLVER_ROUNDS_H
#define LEDGE_SOLVER_ROUNDS_H

#include "analysis/solver/relay.h"

/* Set the first two fields, and zero the rest. */
typedef struct LedgeRounds {
    LedgeSearch *search;
    LedgeReplay *route; /* as a round ends, it gets the buttons that lead to the search's `best` */

    uint32_t count;   /* of those begun */
    LedgeRelay relay; /* only in the first, so that a run that misleads the frontier does not come again */
    uint32_t next, visits;         /* the node to expand, or LEDGE_NO_NODE between rounds */
    uint32_t prizes_when_measured; /* how many had been reached when the heuristic was measured */
    int64_t next_retarget;
    uint32_t discoveries; /* regions and prizes */
    int64_t last_discovery;
    int64_t credit_end; /* a count of ticks */
    uint64_t best_rank; /* these three are the search's, as that was last reckoned */
    int32_t most_progress;
    uint32_t footholds;
    int64_t round_start, round_end; /* counts of ticks */
    int64_t overtime;               /* searched after a round is seen to be late */
} LedgeRounds;

/* Expands one node, or takes one step of a relay. Returns the work done, or 0 once the search is over. */
int64_t ledge_rounds_step(LedgeRounds *rounds);

#endif
