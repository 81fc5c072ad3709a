#include "cast/gait.h"
#include "cast/types.h"

static const LedgeParameter parameters[] = {GAIT_PARAMETERS, {0}};

static const LedgeState states[] = {GAIT_STATES};

const LedgeEntityType spiky_type = {
    .name = "spiky",
    .description = "A walker that hurts from above as well.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .parameters = parameters,
    .settings_size = sizeof(GaitSettings),
    LEDGE_STATES(states),
    .meet_player = enemy_hurt_player,
    .meet = gait_meet,
    .strike = gait_strike,
    .look = gait_look,
    .validate = gait_validate,
};
