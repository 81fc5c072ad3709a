/* An extension is a const list of the actions, conditions, entity types and abilities that some C code adds.
 *
 * The engine's own words and the standard cast register this way too. Pass one to the loader, or build it
 * into a plugin that defines `const LedgeExtension ledge_plugin`. A level never loads code. */
#ifndef LEDGE_EXTENSION_H
#define LEDGE_EXTENSION_H

#include "ledge/ability.h"
#include "ledge/block.h"
#include "ledge/entity.h"

LEDGE_BEGIN_API

/* Goes up when a descriptor gains a field. The library takes an extension of any version up to its own. */
#define LEDGE_API_VERSION 2

typedef struct LedgeExtension {
    int32_t api_version; /* LEDGE_API_VERSION; first, so that any version can read it */
    const char *name;

    /* Each list ends with NULL, and may be NULL. A later extension's word replaces an earlier one's. */
    const LedgeAction *const *actions;
    const LedgeCondition *const *conditions;
    const LedgeEntityType *const *entity_types;

    /* The size of a struct of 32-bit integers that each world keeps for it, zeroed at first. */
    size_t state_size;

    const LedgeAbility *const *abilities; /* a list like the others */
} LedgeExtension;

/* The engine's own: the standard actions and conditions, the player, platforms and warps. */
extern const LedgeExtension ledge_platformer_extension;

/* An extension's state in this world, which snapshots and hashes cover; NULL if the level was loaded without
 * the extension. */
void *ledge_extension_state(const LedgeWorld *world, const LedgeExtension *extension);

/* The LedgeEffect bits of one of a level's words. One from an extension of version 1 has none. */
uint32_t ledge_action_effects(const struct LedgeLevel *level, const LedgeAction *action);
uint32_t ledge_condition_effects(const struct LedgeLevel *level, const LedgeCondition *condition);

/* Whether an action may have one of these effects: it declares one, or it declares none. */
bool ledge_action_may(const struct LedgeLevel *level, const LedgeAction *action, uint32_t effects);

LEDGE_END_API

#endif
