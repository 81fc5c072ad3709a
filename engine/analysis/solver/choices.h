/* The buttons that are worth trying in a state. */
#ifndef LEDGE_SOLVER_CHOICES_H
#define LEDGE_SOLVER_CHOICES_H

#include "analysis/solver/signature.h"

#define LEDGE_CHOICE_LIMIT 32

typedef struct LedgeChoices {
    LedgeButtons buttons[LEDGE_CHOICE_LIMIT];
    int32_t count;
} LedgeChoices;

/* With `thorough`, also those that seem to do nothing new: an extension may give them a meaning. */
LedgeChoices ledge_choices(const LedgeSurvey *survey, const LedgeWorld *world, bool thorough);

#endif
