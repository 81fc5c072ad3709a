/* The nodes that wait to be expanded, and the choice of which goes next.
 *
 * Nodes wait in their spots, the newest in kind first. Several queues rank the spots, each with its own blend
 * of distance, progress and how often the spot and its patch have been tried, and they take turns. One dives
 * for the target; the others make sure that a misleading distance never holds the search for long. */
#ifndef LEDGE_SOLVER_FRONTIER_H
#define LEDGE_SOLVER_FRONTIER_H

#include "analysis/solver/signature.h"
#include "analysis/solver/tree.h"

typedef enum LedgeQueue {
    LEDGE_QUEUE_DIVER,    /* heads for the target */
    LEDGE_QUEUE_ACHIEVER, /* spreads out from the runs that have achieved most, and chases items */
    LEDGE_QUEUE_EXPLORER, /* tries every spot once before any twice */
    LEDGE_QUEUE_WALKER, /* heads for the target from footholds only, which hopeless jumps cannot crowd out */
    LEDGE_QUEUE_ERRAND, /* heads for keys, switches and the like, in one situation */
    LEDGE_QUEUE_RACER,  /* like the walker, but minds the clock */
    LEDGE_QUEUE_COUNT,
} LedgeQueue;

typedef struct LedgeSpot {
    LedgeBearing bearing;
    uint32_t waiting[LEDGE_GRAIN_COUNT]; /* lists of nodes, by the grain at which they were new */
    uint32_t patch, tries;
    int32_t earliest;   /* the fewest ticks in which it has been reached since the switches changed */
    int32_t first_tick; /* the same, since the start */
    uint8_t queued;     /* a bit for each queue that holds it */
} LedgeSpot;

/* Set the first five fields, and zero the rest. */
typedef struct LedgeFrontier {
    LedgeTree *tree;
    const LedgeTerrain *terrain;
    const LedgeField *field;
    bool is_hurried; /* the racer has every other turn */
    int32_t haste;   /* each step doubles what time costs the racer; above 0 it also takes spots in the air */

    LedgeTable seen, spot_numbers, patch_numbers;
    LEDGE_LIST(LedgeSpot) spots;
    LEDGE_LIST(uint32_t) patch_tries;
    LedgeHeap queues[LEDGE_QUEUE_COUNT];
    uint32_t turn;
    int32_t latest_race;            /* the latest tick that the racer has had to go on from */
    LedgeQueue last_queue;          /* that a node was taken from */
    const LedgeField *errand_field; /* or NULL */
    uint16_t errand_situation;

    bool out_of_memory;
} LedgeFrontier;

/* Leaves it empty, and ready for use. */
void ledge_frontier_clear(LedgeFrontier *frontier);

/* Adds a node to the tree and the frontier if its state is new, and returns it; else LEDGE_NO_NODE. With
 * `urgent` it goes first in its spot, if it is new at any grain. */
uint32_t ledge_frontier_offer(LedgeFrontier *frontier, LedgeNode node, const LedgeSignature *signature,
                              int32_t tick, bool urgent);

/* Takes the next node, or LEDGE_NO_NODE if none waits. `tries` is how many its spot has given before. */
uint32_t ledge_frontier_take(LedgeFrontier *frontier, uint32_t *tries);

/* Ranks every spot afresh. It is needed only when distances have shrunk. */
void ledge_frontier_rerank(LedgeFrontier *frontier);

/* Gives the errand queue a field to follow, and the situation whose spots it may take. */
void ledge_frontier_send_on_errand(LedgeFrontier *frontier, const LedgeField *field, uint16_t situation);

/* Whether it has reached its share of the memory. */
bool ledge_frontier_is_full(const LedgeFrontier *frontier);

#endif
