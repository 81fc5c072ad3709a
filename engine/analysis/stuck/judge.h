/* The judge asks whether a state can still be won. It searches only until it meets a situation that is known
 * to be winnable. */
#ifndef LEDGE_STUCK_JUDGE_H
#define LEDGE_STUCK_JUDGE_H

#include "analysis/solver/stages.h"
#include "analysis/stuck/winnable.h"

/* Set the first two fields, and zero the rest. */
typedef struct LedgeJudge {
    LedgeSolver *solver;
    LedgeWinnable *winnable;

    LedgeSituation situation;
    bool has_won;
    LedgeReplay route; /* to a win, or to a situation that is known to be winnable */
    LedgeZones rest;   /* of the route from there */
    int64_t ticks;     /* simulated, in all */
    bool out_of_memory;
} LedgeJudge;

/* Begins a search from a world. `has_won` is set at once if its situation is known. */
void ledge_judge_begin(LedgeJudge *judge, const LedgeWorld *world);

/* Begins one that heads for the nearest places from which a win is known, and not for the goal. Returns the
 * work done, or 0 if there are none, and then the search in hand goes on. */
int64_t ledge_judge_begin_rejoining(LedgeJudge *judge, const LedgeWorld *world);

/* Searches a little. Returns the work done, or 0 once it has won, has nothing left to try or has searched for
 * `patience` ticks. It can go on with more patience. */
int64_t ledge_judge_search(LedgeJudge *judge, int64_t patience);

void ledge_judge_free(LedgeJudge *judge);

#endif
