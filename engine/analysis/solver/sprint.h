/* A sprint makes straight for where a heuristic leads, by weighted A* on the time that a run takes.
 *
 * It tries one macro action at a time, the likeliest first, and comes back for the others only when a run
 * dies or loses time. So it wins an ordinary level in about twice the ticks of the route, and that route is
 * nearly the quickest. It tells states apart by the player alone, and soon gives up on a puzzle.
 *
 * Its nodes are in the search's tree, and the search's observer is told of them. They are not in the
 * frontier. */
#ifndef LEDGE_SOLVER_SPRINT_H
#define LEDGE_SOLVER_SPRINT_H

#include "analysis/solver/outlook.h"

struct LedgeSearch;

/* A node that the sprint has reached. */
typedef struct LedgeStride {
    uint32_t node;
    uint32_t time;  /* taken to get there */
    uint32_t spot;  /* its index in `tries` */
    uint32_t delay; /* of its next choice */
    LedgeOutlook outlook;
    uint8_t tried; /* how many of its choices */
    bool is_spent;
} LedgeStride;

typedef enum LedgeSprintQueue {
    LEDGE_SPRINT_QUICKEST,
    LEDGE_SPRINT_NEAREST, /* ignores the time taken, and so gets past a loss that cannot be avoided */
    LEDGE_SPRINT_QUEUE_COUNT,
} LedgeSprintQueue;

/* Zeroed, it is over. */
typedef struct LedgeSprint {
    const LedgeHeuristic *heuristic;
    LEDGE_LIST(LedgeStride) strides;
    LedgeHeap queues[LEDGE_SPRINT_QUEUE_COUNT];
    LedgeTable earliest; /* for each blurred state, one more than the tick at which it was reached */
    LedgeTable spot_numbers;
    LEDGE_LIST(uint32_t) tries; /* made from each spot, which is a few cells */
    uint32_t turn;
    bool is_varied; /* its macro actions are of random lengths, so that it does not fail as the last did */

    uint32_t first, latest; /* nodes. The latest is the one that the last step added, if any */
    LedgeStride best;       /* of those with footing, the one that seems nearest */
    uint32_t least_estimate;
    int64_t last_gain; /* the count of ticks at which that last fell */
    int64_t debt;      /* the ticks searched that gains have not paid for */
} LedgeSprint;

/* Drops the sprint that the search was making, and starts one from a node. */
void ledge_sprint_begin(struct LedgeSearch *search, const LedgeHeuristic *heuristic, uint32_t node);

/* Tries a macro action, and returns the work done; or 0 once the level is won or the sprint has given up. If
 * that added a node, the world is left in its state. */
int64_t ledge_sprint_step(struct LedgeSearch *search);

/* Offers the frontier the states from the sprint's first node to this one. */
void ledge_sprint_hand_over(struct LedgeSearch *search, uint32_t node);

void ledge_sprint_free(LedgeSprint *sprint);

#endif
