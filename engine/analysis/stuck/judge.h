/* The judge asks whether a state can still be won, and whether the player can stay alive in it. It plays a
 * copy of the level that has no clock, since being late is not being stuck. */
#ifndef LEDGE_STUCK_JUDGE_H
#define LEDGE_STUCK_JUDGE_H

#include "analysis/solver/stages.h"
#include "analysis/stuck/winnable.h"

/* How many of the places where a search stood are remembered. */
#define LEDGE_FOOTHOLD_LIMIT 16

/* Set the first two fields, and zero the rest. */
typedef struct LedgeJudge {
    LedgeSolver *solver;
    LedgeWinnable *winnable;

    LedgeSituation situation;
    bool has_won;
    LedgeReplay route; /* to a win, or to a situation that is known to be winnable */
    LedgeZones rest;   /* of the route from there */
    uint32_t footholds[LEDGE_FOOTHOLD_LIMIT], foothold_count; /* nodes */
    int64_t ticks;                                            /* simulated, in all */
    bool out_of_memory;
} LedgeJudge;

/* Begins a search from a world. `has_won` is set at once if its situation is known. */
void ledge_judge_begin(LedgeJudge *judge, const LedgeWorld *world);

/* Searches a little. Returns the work done, or 0 once it has won, has nothing left to try or has searched for
 * `patience` ticks. It can go on with more patience. */
int64_t ledge_judge_search(LedgeJudge *judge, int64_t patience);

/* Whether a player who does nothing stays alive. It plays on in the world. */
bool ledge_judge_is_safe(LedgeJudge *judge, LedgeWorld *world);

/* Makes `route` lead to the last of the footholds, and forgets that. False if none is left. */
bool ledge_judge_take_foothold(LedgeJudge *judge);

void ledge_judge_free(LedgeJudge *judge);

#endif
