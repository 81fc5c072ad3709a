/* The game's enemies, items and goal. Their numbers are in assets/entities.json. */
#ifndef GAME_ENTITIES_CAST_H
#define GAME_ENTITIES_CAST_H

#include "ledge/extension.h"

extern const LedgeExtension cast_extension;

extern const LedgeEntityType walker_type, shellback_type, spiky_type, plant_type, fire_bar_type, boss_type,
    boss_fire_type, cannon_type, cannonball_type, ghost_type, mushroom_type, fire_flower_type, star_type,
    life_type, fireball_type, goal_type;

#endif
