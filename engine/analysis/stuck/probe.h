/* A probe is a few seconds of seeded, careless play: it runs one way, jumps at edges or steps off them, bumps
 * what is overhead, pushes what is in the way and tries each ladder and door. */
#ifndef LEDGE_STUCK_PROBE_H
#define LEDGE_STUCK_PROBE_H

#include "analysis/solver/survey.h"

typedef struct LedgeProbe {
    const LedgeSurvey *survey;
    LedgeRandom *random;
    int32_t grid;         /* the buttons change only on multiples of this many ticks */
    LedgeButtons onward;  /* left or right, and perhaps run */
    int32_t restlessness; /* in 100 moves, how many are not simply onward */
    LedgeButtons held;
    int32_t ticks_left;   /* of holding those */
    int32_t choice_count; /* of useful inputs, when it last stood */
} LedgeProbe;

LedgeProbe ledge_probe_begin(const LedgeSurvey *survey, LedgeRandom *random, int32_t grid);

/* The buttons for the next tick. */
LedgeButtons ledge_probe_next(LedgeProbe *probe, const LedgeWorld *world);

#endif
