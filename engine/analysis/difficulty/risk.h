/* The risk of a plan: the chance that a person who means to press these buttons dies of their timing.
 *
 * Each change of buttons is tried early and late, by the errors that people make. The player goes on with the
 * plan until they can react, and is then saved if it still works, or if any of a few reflexes does. */
#ifndef LEDGE_DIFFICULTY_RISK_H
#define LEDGE_DIFFICULTY_RISK_H

#include "analysis/solver/survey.h"

/* A chance is in parts of this. */
#define LEDGE_CERTAIN 1000000

/* The most that a press is early or late, in ticks. */
#define LEDGE_LARGEST_ERROR 20

#define LEDGE_PLAN_LIMIT 768

typedef LEDGE_LIST(char) LedgeSnapshot;

/* The buttons of each tick from some state on. Those before `first` have been judged already: they are there
 * so that the next change can come early. */
typedef struct LedgePlan {
    LedgeButtons buttons[LEDGE_PLAN_LIMIT];
    int32_t first, count;
} LedgePlan;

/* One way to die. */
typedef struct LedgeMishap {
    LedgeRoomCell place;
    int32_t chance;
} LedgeMishap;

typedef LEDGE_LIST(LedgeMishap) LedgeMishaps;

/* What trials are played with. */
typedef struct LedgeTrials {
    const LedgeSurvey *survey;
    LedgeWorld *world;
    int64_t work; /* done so far, in ticks of one entity */
    bool out_of_memory;

    const LedgeSnapshot *origin;                                /* where plans start */
    LedgeSnapshot before_error, noticed, landed, between_moves; /* scratch */
} LedgeTrials;

void ledge_trials_save(LedgeTrials *trials, LedgeSnapshot *snapshot);
void ledge_trials_restore(LedgeTrials *trials, const LedgeSnapshot *snapshot);
LedgeOutcome ledge_trials_step(LedgeTrials *trials, LedgeButtons buttons);
void ledge_trials_free(LedgeTrials *trials);

/* The hits that it would take to kill the player. */
int32_t ledge_player_strength(const LedgeWorld *world);

/* Standing, climbing or swimming. */
bool ledge_player_has_footing(const LedgeWorld *world);

/* The sum of the chances of the plan's changes before the tick `end`. It may stop once that is over `limit`.
 * `mishaps` is added to, unless it is NULL. */
int32_t ledge_plan_risk(LedgeTrials *trials, const LedgePlan *plan, int32_t end, int32_t limit,
                        LedgeMishaps *mishaps);

#endif
