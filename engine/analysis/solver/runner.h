/* The search's world. Every tick goes through here, to be counted and to note what it reached. */
#ifndef LEDGE_SOLVER_RUNNER_H
#define LEDGE_SOLVER_RUNNER_H

#include "analysis/solver/terrain.h"

/* Buttons held for some ticks. */
typedef struct LedgeMove {
    uint16_t ticks;
    LedgeButtons buttons;
    LedgeButtons fresh; /* those of them that are left up for the first tick, so as to be pressed anew */
} LedgeMove;

static inline LedgeButtons ledge_move_buttons(LedgeMove move, int32_t tick) {
    return tick == 0 ? move.buttons & (LedgeButtons)~move.fresh : move.buttons;
}

typedef struct LedgeRunner {
    const LedgeSurvey *survey;
    LedgeWorld *world;
    LedgeSolution *solution;
    int64_t budget;
    int64_t work_left; /* in ticks of one entity */
} LedgeRunner;

static inline bool ledge_runner_is_spent(const LedgeRunner *runner) {
    return runner->solution->ticks >= runner->budget || runner->work_left <= 0;
}

/* Once the budget is spent, every run dies. */
LedgeOutcome ledge_runner_step(LedgeRunner *runner, LedgeButtons buttons);

/* Lists the level's prizes in the solution. False if memory runs out. */
bool ledge_runner_list_prizes(LedgeRunner *runner);

/* Adds the sites from which the prizes that are still missed can be taken. False if memory runs out. */
bool ledge_runner_add_missed(const LedgeRunner *runner, const LedgeTerrain *terrain, LedgeSites *sites);

#endif
