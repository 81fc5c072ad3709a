/* Whether a level falls to holding right and jumping to a beat. */
#ifndef LEDGE_DIFFICULTY_RHYTHM_H
#define LEDGE_DIFFICULTY_RHYTHM_H

#include "analysis/solver/survey.h"
#include "ledge/difficulty.h"

/* A rhythm that wins, or one with a `period` of 0. It plays in `world`, and leaves that in any state. */
LedgeRhythm ledge_find_rhythm(const LedgeSurvey *survey, LedgeWorld *world);

#endif
