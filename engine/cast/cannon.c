#include "cast/motion.h"
#include "cast/types.h"

typedef struct Settings {
    int32_t shot, period, delay;
    LedgeFixed shy_distance;
} Settings;

enum {
    WAIT,
    RELOAD
};

static void start(LedgeWorld *world, LedgeEntity *self) {
    motion_start_free(world, self);
    self->body.flags |= LEDGE_BODY_SOLID;
}

static void fire_when_clear(LedgeWorld *world, LedgeEntity *self, const Settings *settings) {
    if (motion_player_is_near(world, self, settings->shy_distance)) {
        return;
    }
    ledge_entity_face_player(world, self);
    LedgeVector muzzle = ledge_entity_centre(self);
    muzzle.x += self->facing * (self->body.box.width / 2);
    if (motion_shoot(world, self, settings->shot, muzzle.y)) {
        ledge_world_sound(world, "cannon", muzzle);
        ledge_world_effect(world, "puff", muzzle);
        ledge_entity_change(world, self, RELOAD);
    }
}

static bool is_in_window(const LedgeWorld *world, const LedgeEntity *self) {
    return world->map->awake || ledge_box_overlaps(self->body.box, ledge_world_window(world));
}

static void count_down(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (!is_in_window(world, entity)) {
        ledge_entity_change(world, entity, WAIT);
    } else if (entity->machine.ticks >=
               (entity->machine.state == WAIT ? settings->delay : settings->period)) {
        fire_when_clear(world, entity, settings);
    }
}

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, shot, LEDGE_ENTITY), .description = "What it fires."},
    TICKS_PARAMETER(Settings, period, "Ticks between shots."),
    TICKS_PARAMETER(Settings, delay, "Ticks from entering the wake window to its first shot."),
    PIXELS_PARAMETER(Settings, shy_distance,
                     "It holds fire while the player is within so many pixels of its side; 0 for never."),
    {0},
};

static const LedgeState states[] = {
    [WAIT] = {.name = "wait", .update = count_down},
    [RELOAD] = {.name = "reload", .update = count_down},
};

const LedgeEntityType cannon_type = {
    .name = "cannon",
    .description = "A solid block that fires toward the player, unless the player is next to it.",
    .role = LEDGE_ROLE_FIXTURE,
    .width = 16,
    .height = 16,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .carrier = true,
};
