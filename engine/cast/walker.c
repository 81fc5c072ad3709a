#include "cast/gait.h"
#include "cast/types.h"

#define SQUASHED_TICKS 20

enum {
    SQUASHED = GAIT_FIRST_FREE_STATE
};

static void lie_flat(void *world, void *self) {
    LedgeEntity *entity = self;
    entity->body.vx = 0;
    ledge_entity_fall(world, entity);
    if (entity->machine.ticks >= SQUASHED_TICKS) {
        ledge_world_remove(world, entity);
    }
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    if (!from_above) {
        return LEDGE_MEETING_HURTS;
    }
    if (!gait_clip_wings(world, self)) {
        ledge_enemy_retire(self);
        ledge_entity_change(world, self, SQUASHED);
    }
    return LEDGE_MEETING_STOMPED;
}

static const LedgeParameter parameters[] = {GAIT_PARAMETERS, {0}};

static const LedgeState states[] = {
    GAIT_STATES,
    [SQUASHED] = {.name = "squashed", .update = lie_flat},
};

const LedgeEntityType walker_type = {
    .name = "walker",
    .description = "Walks ahead and turns at walls. A stomp flattens it.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .parameters = parameters,
    .settings_size = sizeof(GaitSettings),
    LEDGE_STATES(states),
    .meet_player = meet_player,
    .meet = gait_meet,
    .strike = gait_strike,
    .look = gait_look,
    .validate = gait_validate,
};
