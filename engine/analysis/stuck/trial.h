/* Each state that the explorer finds is tried: by a short search, which wins nearly all; by one for a
 * way back to a known route; by the prover; and last by a long search. One that is lost, and in which the
 * player can stay alive, becomes a finding. */
#ifndef LEDGE_STUCK_TRIAL_H
#define LEDGE_STUCK_TRIAL_H

#include "analysis/stuck/explorer.h"
#include "analysis/stuck/findings.h"
#include "analysis/stuck/judge.h"
#include "analysis/stuck/survival.h"

typedef enum LedgeTrialStage {
    LEDGE_TRIAL_IDLE,
    LEDGE_TRIAL_SEARCH_BRIEFLY,
    LEDGE_TRIAL_REJOIN,
    LEDGE_TRIAL_SEARCH_ON,
    LEDGE_TRIAL_SURVIVE,
    LEDGE_TRIAL_PROVE,
    LEDGE_TRIAL_SEARCH_LONG,
    LEDGE_TRIAL_BLAME,
} LedgeTrialStage;

/* Set the first five fields, zero the rest, and prepare it. */
typedef struct LedgeTrial {
    const LedgeLevel *level;
    LedgeExplorer *explorer;
    LedgeFindings *findings;
    LedgeProver *prover;
    LedgeJudge judge;

    int64_t effort;     /* the most ticks that a search has needed to win this level */
    int64_t long_ticks; /* of the judge's, those beyond short searches */

    uint32_t state; /* that is being tried, or is next */
    LedgeTrialStage stage;
    LedgeWorld *world, *before; /* of the judge's level */
    LedgeFinding suspect;
    LedgeStuckPlace place;
    LedgeDifferences differences;
    const LedgeFinding *earlier; /* that it looks like, or NULL */
    LedgeSurvival survival;
    bool out_of_memory;
} LedgeTrial;

/* False if memory runs out. Free the trial either way. */
bool ledge_trial_prepare(LedgeTrial *trial);
void ledge_trial_free(LedgeTrial *trial);

/* While `state` is one that the explorer has. Returns the work done. */
int64_t ledge_trial_step(LedgeTrial *trial);

#endif
