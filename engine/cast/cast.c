#include "cast/abilities/abilities.h"
#include "cast/types.h"

static const LedgeEntityType *const entity_types[] = {
    &walker_type,    &shellback_type, &spiky_type,      &plant_type, &fire_bar_type, &boss_type,
    &boss_fire_type, &cannon_type,    &cannonball_type, &ghost_type, &mushroom_type, &fire_flower_type,
    &star_type,      &life_type,      &fireball_type,   &goal_type,  NULL,
};

/* In the order in which they may take a press of jump: an air jump is the last resort. */
static const LedgeAbility *const abilities[] = {
    &dash_ability,
    &ground_pound_ability,
    &slope_slide_ability,
    &wall_jump_ability,
    &air_jump_ability,
    &carry_ability,
    NULL,
};

const LedgeExtension ledge_cast_extension = {
    .api_version = LEDGE_API_VERSION,
    .name = "cast",
    .entity_types = entity_types,
    .abilities = abilities,
};
