/* What the survey of blocks and that of kinds share. */
#ifndef LEDGE_SOLVER_SURVEY_PARTS_H
#define LEDGE_SOLVER_SURVEY_PARTS_H

#include "analysis/solver/survey.h"

/* The block, kind, switch or counter that a field names, or LEDGE_NONE. */
static inline int32_t named_index(const LedgeParameter *parameter, const void *structure) {
    return *(const int32_t *)ledge_parameter_field(parameter, structure);
}

static inline bool names_switch(const LedgeParameter *parameters, const void *structure) {
    for (const LedgeParameter *field = parameters; field && field->name; field++) {
        if (field->type == LEDGE_SWITCH && named_index(field, structure) != LEDGE_NONE) {
            return true;
        }
    }
    return false;
}

/* Notes the coins, counters, buttons and clock that a condition reads, for one that is no block's. */
void ledge_survey_condition(LedgeSurvey *survey, const LedgeRuleCondition *test);

void ledge_survey_kinds(LedgeSurvey *survey);

#endif
