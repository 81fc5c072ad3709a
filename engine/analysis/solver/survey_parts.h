/* What the survey of blocks and that of kinds share. */
#ifndef LEDGE_SOLVER_SURVEY_PARTS_H
#define LEDGE_SOLVER_SURVEY_PARTS_H

#include "analysis/solver/survey.h"
#include "base/references.h"

static inline bool names_switch(const LedgeParameter *parameters, const void *structure) {
    return ledge_refers_to(parameters, structure, LEDGE_SWITCH, LEDGE_NONE);
}

/* Notes the coins, counters, buttons and clock that a condition reads, for one that is no block's. */
void ledge_survey_condition(LedgeSurvey *survey, const LedgeRuleCondition *test);

void ledge_survey_kinds(LedgeSurvey *survey);

#endif
