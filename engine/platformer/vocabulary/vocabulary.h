/* The standard words of block rules. They use nothing that a plugin could not. */
#ifndef LEDGE_VOCABULARY_H
#define LEDGE_VOCABULARY_H

#include "ledge/block.h"

/* Each list ends with NULL. */
extern const LedgeAction *const ledge_standard_actions[];
extern const LedgeCondition *const ledge_standard_conditions[];

#endif
