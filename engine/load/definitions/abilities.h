/* Abilities: those that the extensions list, and a kind's "abilities". */
#ifndef LOAD_DEFINITIONS_ABILITIES_H
#define LOAD_DEFINITIONS_ABILITIES_H

#include "ledge/level.h"
#include "load/files.h"

/* The key that any ability's settings may have besides its parameters. */
extern const LedgeParameter ledge_ability_locked_parameter[];

/* Fills the level's list. */
void ledge_loader_register_abilities(Loader *loader);

/* The index of the ability that a string names; or LEDGE_NONE, after reporting why. */
int32_t ledge_loader_read_ability_name(const LevelFile *file, const LedgeJson *value);

/* Changes a kind's list, which may be NULL, by an object. Those that it does not name stay as they are. */
bool ledge_loader_read_abilities(LevelFile *file, const LedgeJson *object, const LedgeAbilitySetup **list);

#endif
