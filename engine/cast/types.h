/* The standard enemies, items and goal. Their numbers are in assets/entities.json. */
#ifndef LEDGE_CAST_TYPES_H
#define LEDGE_CAST_TYPES_H

#include "ledge/cast.h"

extern const LedgeEntityType walker_type, shellback_type, spiky_type, plant_type, fire_bar_type, boss_type,
    boss_fire_type, cannon_type, cannonball_type, ghost_type, mushroom_type, fire_flower_type, star_type,
    life_type, fireball_type, goal_type;

/* For the `carry` ability: whether an entity is a shell at rest, and sending one off the way that it faces.
 */
bool shellback_is_resting(const LedgeWorld *world, const LedgeEntity *entity);
void shellback_send_sliding(LedgeWorld *world, LedgeEntity *shell);

#endif
