/* The nodes that wait to be expanded, and the choice of which goes next.
 *
 * Nodes wait in their buckets, the newest in kind first. Several queues rank the buckets, each with its own
 * weights for distance, progress and how often the bucket and its region have been visited, and they take
 * turns. One is greedy; the others make sure that a misleading distance never holds the search for long.
 */
#ifndef LEDGE_SOLVER_FRONTIER_H
#define LEDGE_SOLVER_FRONTIER_H

#include "analysis/solver/novelty.h"
#include "analysis/solver/tree.h"

typedef enum LedgeQueue {
    LEDGE_QUEUE_GREEDY,   /* heads for the target */
    LEDGE_QUEUE_PROGRESS, /* spreads out from the runs that have achieved most, and chases items */
    LEDGE_QUEUE_NOVELTY,  /* visits every bucket once before any twice */
    LEDGE_QUEUE_GROUNDED, /* heads for the target from footholds only, which hopeless jumps cannot crowd out
                           */
    LEDGE_QUEUE_SUBGOAL,  /* heads for keys, switches and the like, with one set of flags */
    LEDGE_QUEUE_TIMED,    /* like the grounded one, but minds the clock */
    LEDGE_QUEUE_COUNT,
} LedgeQueue;

typedef struct LedgeBucket {
    LedgeFeatures features;
    uint32_t waiting[LEDGE_RESOLUTION_COUNT]; /* lists of nodes, by the resolution at which they were new */
    uint32_t region, visits;
    int32_t earliest;   /* the fewest ticks in which it has been reached since the switches changed */
    int32_t first_tick; /* the same, since the start */
    uint8_t queued;     /* a bit for each queue that holds it */
} LedgeBucket;

/* Set the first five fields, and zero the rest. */
typedef struct LedgeFrontier {
    LedgeTree *tree;
    const LedgeNavGrid *grid;
    const LedgeHeuristic *heuristic;
    bool is_timed;       /* the timed queue has every other turn */
    int32_t time_weight; /* each step doubles what time costs the timed queue; above 0 it also takes buckets
                            in the air */

    LedgeTable seen, bucket_numbers, region_numbers;
    LEDGE_LIST(LedgeBucket) buckets;
    LEDGE_LIST(uint32_t) region_visits;
    LedgeHeap queues[LEDGE_QUEUE_COUNT];
    uint32_t turn;
    int32_t latest_timed_tick;               /* the latest tick that the timed queue has had to go on from */
    LedgeQueue last_queue;                   /* that a node was taken from */
    const LedgeHeuristic *subgoal_heuristic; /* or NULL */
    uint16_t subgoal_flags;

    bool out_of_memory;
} LedgeFrontier;

/* Leaves it empty, and ready for use. */
void ledge_frontier_clear(LedgeFrontier *frontier);

/* Adds a node to the tree and the frontier if its state is new, and returns it; else LEDGE_NO_NODE. With
 * `urgent` it goes first in its bucket, if it is new at any resolution. */
uint32_t ledge_frontier_offer(LedgeFrontier *frontier, LedgeNode node, const LedgeNoveltyKey *key,
                              int32_t tick, bool urgent);

/* Takes the next node, or LEDGE_NO_NODE if none waits. `visits` is how many its bucket has given before. */
uint32_t ledge_frontier_take(LedgeFrontier *frontier, uint32_t *visits);

/* Ranks every bucket afresh. It is needed only when distances have shrunk. */
void ledge_frontier_rerank(LedgeFrontier *frontier);

/* Gives the subgoal queue a heuristic to follow, and the flags whose buckets it may take. */
void ledge_frontier_set_subgoal(LedgeFrontier *frontier, const LedgeHeuristic *heuristic, uint16_t flags);

/* Whether it has reached its share of the memory. */
bool ledge_frontier_is_full(const LedgeFrontier *frontier);

#endif
