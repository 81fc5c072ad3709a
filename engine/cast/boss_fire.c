#include "cast/enemy.h"
#include "cast/types.h"

typedef struct Settings {
    LedgeFixed speed, aim;
} Settings;

enum {
    LANE
}; /* the y that its centre drifts to */

/* It aims once, so a jump always dodges it. */
static void start(LedgeWorld *world, LedgeEntity *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    motion_start_free(world, self);
    self->data[LANE] = ledge_entity_centre(self).y +
                       ledge_clamp(ledge_entity_to_player(world, self).y, -settings->aim, settings->aim);
}

static void fly(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    LedgeFixed drift = settings->speed / 3;
    entity->body.vy = ledge_clamp(entity->data[LANE] - ledge_entity_centre(entity).y, -drift, drift);
    motion_fly_straight(world, entity, settings->speed);
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick."),
    PIXELS_PARAMETER(Settings, aim, "The most pixels that it drifts up or down, to where the player was."),
    {0},
};

static const LedgeState states[] = {{.name = "fly", .update = fly}};

const LedgeEntityType boss_fire_type = {
    .name = "boss_fire",
    .description = "The boss's breath. It flies through everything, and nothing beats it.",
    .role = LEDGE_ROLE_SHOT,
    .width = 20,
    .height = 6,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .meet_player = enemy_hurt_player,
};
