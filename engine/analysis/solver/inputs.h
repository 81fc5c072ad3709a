/* The buttons that are worth trying in a state. */
#ifndef LEDGE_SOLVER_INPUTS_H
#define LEDGE_SOLVER_INPUTS_H

#include "analysis/solver/novelty.h"

/* The most moves of abilities that are tried in one state, each in three ways. */
#define LEDGE_MOVE_LIMIT 16
#define LEDGE_INPUT_CHOICE_LIMIT (32 + 3 * LEDGE_MOVE_LIMIT)

typedef struct LedgeInputs {
    LedgeButtons buttons[LEDGE_INPUT_CHOICE_LIMIT];
    int32_t count;
} LedgeInputs;

/* With `thorough`, also those that seem to do nothing new: an extension may give them a meaning. */
LedgeInputs ledge_useful_inputs(const LedgeSurvey *survey, const LedgeWorld *world, bool thorough);

#endif
