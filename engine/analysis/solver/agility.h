/* The height that the hero's abilities add to a jump, found by trying each in the survey's scratch world. */
#ifndef LEDGE_SOLVER_AGILITY_H
#define LEDGE_SOLVER_AGILITY_H

#include "analysis/solver/survey.h"

typedef struct LedgeAgility {
    LedgeFixed in_air;     /* between one landing and the next */
    LedgeButtons air_move; /* the buttons that gain it */
    LedgeFixed from_wall;  /* each time that the player is at one */
} LedgeAgility;

/* Of the abilities that the player starts with, and those that a block's rule names. */
LedgeAgility ledge_agility_measure(const LedgeSurvey *survey);

#endif
