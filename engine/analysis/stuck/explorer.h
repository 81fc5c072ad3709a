/* The explorer finds the situations that a player can get into. It follows each winning route that turns up,
 * and sends probes from the states that have been judged winnable. Whenever that leads to something new, it
 * lets the player come to rest, and keeps that state for the judge. */
#ifndef LEDGE_STUCK_EXPLORER_H
#define LEDGE_STUCK_EXPLORER_H

#include "analysis/stuck/news.h"

typedef struct LedgeExploredState {
    int32_t walk;        /* that leads to it, or LEDGE_NONE for the start */
    int32_t ticks, rest; /* of that walk, and then with no button held */
    uint32_t snapshot;   /* each of these two is an offset in `snapshots` */
    uint32_t before;     /* the last state on the way that was known to be winnable */
    LedgeRoomCell place;
    uint64_t spot;
    bool is_return; /* the snapshot is of coming back to the checkpoint that the walk touches */
    bool is_winnable;
    LedgeNews news;
    uint32_t probe_cost; /* what each probe from it adds to its rank in the queue */
} LedgeExploredState;

/* Buttons that were played from a state. */
typedef struct LedgeWalk {
    uint32_t from;
    LedgeReplay buttons;
} LedgeWalk;

/* Set the first three fields, and zero the rest. */
typedef struct LedgeExplorer {
    const LedgeSurvey *survey;
    LedgeWinnable *winnable;
    int32_t grid; /* of the buttons, in ticks */

    LedgeWorld *world, *scratch;
    LEDGE_LIST(LedgeExploredState) states; /* the first is the start */
    LEDGE_LIST(LedgeWalk) walks;
    LEDGE_LIST(char) snapshots;
    LedgeNewsLog log;
    LedgeTable spot_variants; /* how many winnable states each has */
    bool *stood;              /* for each cell, whether a walk has stood there */
    LedgeHeap queue;          /* of states to probe from */
    LedgeRandom random;

    /* Of the walk in hand, which is the last. */
    bool is_following;
    LedgeZones rest_of_route;
    LedgeReplayCursor cursor;
    int32_t ticks_walked;
    LedgeRoomCell last_look;
    LEDGE_LIST(char) last_winnable; /* a snapshot */
    LedgeSituation situation;

    int64_t ticks; /* simulated */
    bool out_of_memory;
} LedgeExplorer;

/* Makes a snapshot the first state. The worlds are of `level`, which may differ from the survey's in its
 * clock.
 */
void ledge_explorer_begin(LedgeExplorer *explorer, const LedgeLevel *level, const void *start);
void ledge_explorer_free(LedgeExplorer *explorer);

/* Sends one probe. False if every state has had its share, or there is no room for more. */
bool ledge_explorer_probe(LedgeExplorer *explorer);

/* Notes that a state is winnable. With a `route` from it, which goes on through `rest`, that is followed
 * next: call ledge_explorer_follow while `is_following`. */
void ledge_explorer_accept(LedgeExplorer *explorer, uint32_t index, const LedgeReplay *route,
                           LedgeZones rest);
void ledge_explorer_follow(LedgeExplorer *explorer);

/* Adds the state in which the player comes to rest after some buttons from a winnable one. False if they do
 * not. */
bool ledge_explorer_extend(LedgeExplorer *explorer, uint32_t state, const LedgeReplay *buttons);

/* Appends the buttons that lead from the start to a state. False if memory runs out. */
bool ledge_explorer_trace(const LedgeExplorer *explorer, uint32_t index, LedgeReplay *replay);

static inline const void *ledge_explorer_snapshot(const LedgeExplorer *explorer, uint32_t offset) {
    return explorer->snapshots.items + offset;
}

#endif
