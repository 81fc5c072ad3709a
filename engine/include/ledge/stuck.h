/* Finds where a player can get stuck: alive, and no longer able to win.
 *
 * It wanders off a winning run, and solves again from each new place and after each change to the level. Like
 * the solver it works in slices, with no thread or clock, and finds the same however it is sliced.
 *
 *     LedgeStuckFinder *finder = ledge_stuck_finder_create(level, aim, options);
 *     while (ledge_stuck_finder_advance(finder, LEDGE_SOLVE_SLICE)) {}
 *     const LedgeStuckReport *report = ledge_stuck_finder_report(finder);
 *     ... report->places ...
 *     ledge_stuck_finder_destroy(finder); */
#ifndef LEDGE_STUCK_H
#define LEDGE_STUCK_H

#include "ledge/proof.h"
#include "ledge/solver.h"

LEDGE_BEGIN_API

/* One stands for a whole region, or for all the ways of making one mistake. */
typedef struct LedgeStuckPlace {
    LedgeRoomCell place;
    LedgeReplay replay;            /* it ends with the player there */
    char cause[LEDGE_REASON_SIZE]; /* a few words, such as "a pit too deep to leave" */
    bool proved;                   /* otherwise a long search found no win, and it is only suspected */
    LedgeProof proof;              /* if proved */
} LedgeStuckPlace;

typedef struct LedgeStuckReport {
    /* LEDGE_SOLVED once it has looked. LEDGE_NOT_FOUND if the level was not won even from its start, and then
     * there are no places. LEDGE_SOLVE_STOPPED while there is more to do. */
    LedgeSolveResult result;
    LEDGE_LIST(LedgeStuckPlace) places; /* in the order in which they were found */
    int64_t ticks;                      /* simulated */
    bool is_cut_short;                  /* the budget ran out while there was more to look at */
} LedgeStuckReport;

typedef struct LedgeStuckFinder LedgeStuckFinder;

/* Takes what ledge_solver_create does, but has no use for `last_win`, `prizes` or `keep_going`. The budget is
 * for all its searches together. NULL if memory runs out. */
LedgeStuckFinder *ledge_stuck_finder_create(const LedgeLevel *level, LedgeSolveAim aim,
                                            LedgeSolveOptions options);

/* As ledge_solver_advance. */
bool ledge_stuck_finder_advance(LedgeStuckFinder *finder, int64_t work);

/* What it has found so far, which lasts until the finder is advanced or destroyed. */
const LedgeStuckReport *ledge_stuck_finder_report(const LedgeStuckFinder *finder);

/* `finder` may be NULL. */
void ledge_stuck_finder_destroy(LedgeStuckFinder *finder);

LEDGE_END_API

#endif
