/* The search's world. Every tick goes through here, to be counted and to note what it reached. */
#ifndef LEDGE_SOLVER_SIMULATOR_H
#define LEDGE_SOLVER_SIMULATOR_H

#include "analysis/solver/nav_grid.h"

/* Buttons held for some ticks. */
typedef struct LedgeMacroAction {
    uint16_t ticks;
    LedgeButtons buttons;
    LedgeButtons fresh; /* those of them that are left up for the first tick, so as to be pressed anew */
} LedgeMacroAction;

static inline LedgeButtons ledge_macro_buttons(LedgeMacroAction macro, int32_t tick) {
    return tick == 0 ? macro.buttons & (LedgeButtons)~macro.fresh : macro.buttons;
}

typedef struct LedgeSimulator {
    const LedgeSurvey *survey;
    LedgeWorld *world;
    const void *root; /* the snapshot that every run starts from */
    int32_t root_tick;
    LedgeSolution *solution;
    uint32_t cells_visited; /* at least as many as the solution has */
    int64_t budget;
    int64_t work_left; /* in ticks of one entity */
} LedgeSimulator;

static inline bool ledge_simulator_is_spent(const LedgeSimulator *simulator) {
    return simulator->solution->ticks >= simulator->budget || simulator->work_left <= 0;
}

/* Once the budget is spent, every run dies. */
LedgeOutcome ledge_simulator_step(LedgeSimulator *simulator, LedgeButtons buttons);

/* Lists the level's prizes in the solution. False if memory runs out. */
bool ledge_simulator_list_prizes(LedgeSimulator *simulator);

/* Adds the sites from which the prizes that are still missed can be taken. False if memory runs out. */
bool ledge_simulator_add_missed(const LedgeSimulator *simulator, const LedgeNavGrid *grid, LedgeSites *sites);

#endif
