#include "cast/enemy.h"
#include "cast/types.h"

typedef struct Settings {
    LedgeFixed speed;
    bool fireproof;
} Settings;

enum {
    FLY,
    KNOCKED_OUT
};

static void fly(void *world, void *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    motion_fly_straight(world, self, settings->speed);
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    if (!from_above) {
        return LEDGE_MEETING_HURTS;
    }
    ledge_enemy_knock_out(world, self, KNOCKED_OUT, self->facing);
    self->body.vy = 0;
    return LEDGE_MEETING_STOMPED;
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    const Settings *settings = ledge_entity_settings(world, self);
    if (!enemy_yields_to(self, blow, settings->fireproof)) {
        return false;
    }
    ledge_enemy_knock_out(world, self, KNOCKED_OUT, direction);
    return true;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    (void)world;
    look->upside_down = self->machine.state == KNOCKED_OUT;
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick."),
    FIREPROOF_PARAMETER(Settings),
    {0},
};

static const LedgeState states[] = {
    [FLY] = {.name = "fly", .update = fly},
    [KNOCKED_OUT] = LEDGE_ENEMY_KNOCKED_OUT_STATE,
};

const LedgeEntityType cannonball_type = {
    .name = "cannonball",
    .description = "Flies straight through everything. A stomp brings it down.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 12,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = motion_start_free,
    .meet_player = meet_player,
    .strike = strike,
    .look = look,
};
