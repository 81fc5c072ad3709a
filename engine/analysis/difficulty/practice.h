/* Practice. The solver's route is reckless, where a person jumps from the middle of a ledge and waits for an
 * enemy to pass. So a stretch of it is varied at random, and each variation is kept that gets as far with
 * less risk. */
#ifndef LEDGE_DIFFICULTY_PRACTICE_H
#define LEDGE_DIFFICULTY_PRACTICE_H

#include "analysis/difficulty/guide.h"
#include "analysis/difficulty/risk.h"

/* A risk that is not worth practising. */
#define LEDGE_SLIGHT_RISK 1500

/* The ticks of a guide after a stretch, in which a plan for it may also come out. */
#define LEDGE_STRETCH_OVERLAP 90

/* Of a guide. */
typedef struct LedgeGuideStretch {
    const LedgeGuide *guide;
    int32_t start, end;
} LedgeGuideStretch;

typedef struct LedgeAttempt {
    LedgePlan plan;
    int32_t arrival; /* the tick of the guide at which it comes out, or LEDGE_NONE if it does not */
    int32_t risk;    /* with a part for each hit that it takes on purpose */
} LedgeAttempt;

/* The safest way along a stretch that varying a plan leads to, from the trials' origin. The plan itself need
 * not work. */
LedgeAttempt ledge_practise(LedgeTrials *trials, LedgeRandom *random, LedgeGuideStretch stretch,
                            const LedgePlan *plan);

#endif
