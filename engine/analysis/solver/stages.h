/* A solver is a search and the stage that it has come to. Other analyses solve again and again from the
 * middle of a run, and each time they reuse what the solver has learned of the level:
 *
 *     LedgeSolver *solver = ledge_solver_create(level, aim, options);
 *     ledge_solver_restart(solver, world, (LedgeRestart){.budget = 20000});
 *     while (ledge_solver_advance(solver, LEDGE_SOLVE_SLICE)) {}
 *     ... if ledge_solver_result(solver) is LEDGE_SOLVED, solver->route has the buttons from `world` on ...
 */
#ifndef LEDGE_SOLVER_STAGES_H
#define LEDGE_SOLVER_STAGES_H

#include "analysis/solver/impasse.h"
#include "analysis/solver/repair.h"
#include "analysis/solver/rounds.h"

/* In their order. */
typedef enum LedgeStage {
    LEDGE_STAGE_SURVEY,
    LEDGE_STAGE_GRID,
    LEDGE_STAGE_PREFIX, /* the buttons of the aim's `start` are played */
    LEDGE_STAGE_MEASURE,
    LEDGE_STAGE_REPAIR,
    LEDGE_STAGE_SEARCH,
    LEDGE_STAGE_REPLAN,
    LEDGE_STAGE_SMOOTH,
    LEDGE_STAGE_CONFIRM, /* the whole run is played in a world that no snapshot has touched */
    LEDGE_STAGE_DONE,
} LedgeStage;

typedef struct LedgeRestart {
    int64_t budget;  /* in ticks, or 0 for the usual one */
    bool smooths;    /* a win is replanned and smoothed, which costs more than most searches */
    bool is_steered; /* it follows the heuristic as ledge_search_head_for left it, and not to a goal */
} LedgeRestart;

struct LedgeSolver {
    const LedgeLevel *level;
    LedgeSolveAim aim; /* its replays are the two below */
    LedgeReplay start, last_win;
    LedgeSearch search;
    LEDGE_LIST(char) root; /* a snapshot */
    bool is_restarted;     /* from a world, which no replay leads to */
    bool smooths, is_steered;

    LedgeStage stage;
    LedgeImpasse impasse;
    LedgeRepair *repair;
    LedgeRounds rounds;
    LedgeReplanner *replanner;
    LedgeSmoother *smoother;
    bool is_repaired;
    int32_t kept;             /* the ticks of `route` that are as the last win had them */
    LedgeWorld *fresh_world;  /* for confirming */
    LedgeReplayCursor cursor; /* in the replay that is being played */
    int64_t next_report;      /* a count of ticks */

    LedgeReplay route; /* the best run's buttons, from the root on */
    LedgeSolution solution;
    LedgeSolveResult result;
};

/* Drops whatever a solver was doing, and makes it search from the state of a world of the same level. It
 * seeks no prizes and no proof. Its solution's replay will hold only the buttons from there on, and is not
 * played again.
 */
void ledge_solver_restart(LedgeSolver *solver, const LedgeWorld *world, LedgeRestart restart);

/* Frees what only the stage in hand needs. */
void ledge_solver_end_stage(LedgeSolver *solver);

#endif
