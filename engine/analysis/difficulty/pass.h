/* One pass of the player through a guide, a stretch at a time. They practise each twice: from where their
 * own last one ended, and from the guide's state, which is sure to lead on. Only the first part of the safer
 * attempt is judged, so that it is chosen with an eye to what comes next. */
#ifndef LEDGE_DIFFICULTY_PASS_H
#define LEDGE_DIFFICULTY_PASS_H

#include "analysis/difficulty/guide.h"
#include "analysis/difficulty/risk.h"
#include "ledge/difficulty.h"

/* Fills in `deaths` and `dangers`. `goes_on` is asked after each stretch. */
LedgeSolveResult ledge_rate_pass(LedgeTrials *trials, const LedgeGuide *guide, LedgeRandom seed,
                                 bool (*goes_on)(void *context), void *context, LedgeDifficulty *difficulty);

#endif
