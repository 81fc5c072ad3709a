/* Whether a player can stay alive. Mostly they need only stand still. Otherwise probes are tried one after
 * another, and those that the player outlives are kept, until they can stand still or have lasted as long. */
#ifndef LEDGE_STUCK_SURVIVAL_H
#define LEDGE_STUCK_SURVIVAL_H

#include "analysis/solver/survey.h"

typedef enum LedgeSurvivalVerdict {
    LEDGE_SURVIVAL_OPEN,
    LEDGE_SURVIVAL_RESTS,  /* after the route */
    LEDGE_SURVIVAL_DODGES, /* but must keep moving */
    LEDGE_SURVIVAL_DIES,
} LedgeSurvivalVerdict;

/* Set the first three fields, and zero the rest. */
typedef struct LedgeSurvival {
    const LedgeSurvey *survey;
    LedgeWorld *world; /* to play in */
    int32_t grid;      /* of the buttons, in ticks */

    LedgeSurvivalVerdict verdict;
    LedgeReplay route;
    LedgeRoomCell refuge;      /* where the route leaves a player who rests */
    LEDGE_LIST(char) snapshot; /* after the route */
    int32_t tries;
    LedgeRandom random;
    int64_t ticks; /* simulated, in all */
    bool out_of_memory;
} LedgeSurvival;

/* From the state that its world is in, with the player at rest. */
void ledge_survival_begin(LedgeSurvival *survival);

/* While the verdict is open. */
void ledge_survival_step(LedgeSurvival *survival);

void ledge_survival_free(LedgeSurvival *survival);

#endif
