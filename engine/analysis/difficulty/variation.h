/* Random changes to a plan: other timings, fewer presses, a wait, or new moves altogether. */
#ifndef LEDGE_DIFFICULTY_VARIATION_H
#define LEDGE_DIFFICULTY_VARIATION_H

#include "analysis/difficulty/risk.h"

typedef struct LedgeVariations {
    LedgeTrials *trials;
    LedgeRandom *random;
    int32_t heading;                    /* 1 for right, -1 for left */
    LedgeFixed goal_x;                  /* new moves go on until they have come so far */
    bool has_footing[LEDGE_PLAN_LIMIT]; /* before each tick of the plan that is varied */
} LedgeVariations;

/* It keeps the ticks before `first`, and at least one more. */
void ledge_vary(const LedgeVariations *variations, LedgePlan *plan);

#endif
