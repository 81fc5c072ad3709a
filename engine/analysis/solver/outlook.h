/* How a state looks to a sprint: how long the rest of the way may take, and which buttons to try first. */
#ifndef LEDGE_SOLVER_OUTLOOK_H
#define LEDGE_SOLVER_OUTLOOK_H

#include "analysis/solver/inputs.h"

/* Times here are in parts of a tick, so many to each. */
#define LEDGE_SUBTICKS 16

typedef struct LedgeOutlook {
    uint32_t site, distance;
    uint32_t estimate;      /* the time to cover that distance at a run */
    uint32_t run_up;        /* and the time lost in getting up to one */
    int8_t across, upright; /* the way that the distance falls, or 0 */
} LedgeOutlook;

LedgeOutlook ledge_outlook(const LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                           const LedgeWorld *world);

typedef struct LedgeChoice {
    uint16_t delay; /* the time that it is likely to lose */
    LedgeButtons buttons;
} LedgeChoice;

/* Lists the useful inputs, the least delay first, and returns their number. */
int32_t ledge_outlook_choices(LedgeOutlook outlook, const LedgeSurvey *survey, const LedgeWorld *world,
                              LedgeChoice choices[LEDGE_INPUT_CHOICE_LIMIT]);

#endif
