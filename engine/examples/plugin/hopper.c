/* A new entity: an enemy that rests, and then hops toward the player. */
#include "hopper.h"

#include <ledge/level.h>

typedef struct Settings {
    int32_t rest;
    LedgeFixed hop, speed;
} Settings;

enum {
    REST,
    HOP
};

static void rest(void *world, void *owner) {
    LedgeEntity *self = owner;
    const Settings *settings = ledge_entity_settings(world, self);
    self->body.vx = 0;
    ledge_entity_fall(world, self);
    if (self->machine.ticks >= settings->rest && ledge_body_is_standing(&self->body)) {
        self->facing = ledge_player_entity(world)->body.box.x < self->body.box.x ? -1 : 1;
        self->body.vx = self->facing * settings->speed;
        ledge_body_leave_ground(&self->body, -settings->hop);
        ledge_entity_change(world, self, HOP);
    }
}

static void hop(void *world, void *owner) {
    LedgeEntity *self = owner;
    ledge_entity_fall(world, self);
    if (ledge_body_is_standing(&self->body)) {
        ledge_entity_change(world, self, REST);
    }
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    (void)blow;
    (void)direction;
    ledge_world_effect(world, "puff", ledge_box_centre(self->body.box));
    ledge_world_remove(world, self);
    return true;
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    if (!from_above) {
        return LEDGE_MEETING_HURTS;
    }
    ledge_world_remove(world, self);
    return LEDGE_MEETING_STOMPED;
}

static const LedgeState states[] = {
    [REST] = {.name = "rest", .update = rest},
    [HOP] = {.name = "hop", .update = hop},
};

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, rest, LEDGE_INTEGER), .maximum = 3600, .initial = 60,
     .description = "Ticks between hops."},
    {LEDGE_PARAMETER(Settings, hop, LEDGE_NUMBER), .maximum = LEDGE_FIXED(16), .initial = LEDGE_FIXED(5),
     .description = "Its upward speed as it takes off."},
    {LEDGE_PARAMETER(Settings, speed, LEDGE_NUMBER), .maximum = LEDGE_FIXED(16), .initial = LEDGE_FIXED(1),
     .description = "Its sideways speed in the air."},
    {0},
};

const LedgeEntityType hopper_type = {
    .name = "hopper",
    .description = "Rests, and then hops toward the player.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .sprite = "walker",
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .meet_player = meet_player,
    .strike = strike,
};
