/* The states and rules of a kind. */
#ifndef LOAD_DEFINITIONS_BEHAVIOURS_H
#define LOAD_DEFINITIONS_BEHAVIOURS_H

#include "load/definitions/kinds.h"

/* Gives a draft a behaviour of its own, if an object changes the one that it has. Returns the size of that,
 * in states, rules, conditions and actions. */
size_t ledge_loader_adjust_behaviour(LevelFile *file, const LedgeJson *object, KindDraft *draft);

#endif
