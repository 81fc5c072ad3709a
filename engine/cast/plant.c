#include "cast/enemy.h"
#include "cast/types.h"

typedef struct Settings {
    LedgeFixed speed, shy_distance;
    int32_t hide_ticks, bite_ticks;
    bool fireproof;
} Settings;

enum {
    HIDE,
    RISE,
    BITE,
    SINK
};
enum {
    DEPTH
}; /* how far it is below its place */

static void start(LedgeWorld *world, LedgeEntity *self) {
    LedgeBox inside = self->body.box;
    inside.y += inside.height;
    motion_start_free(world, self);
    ledge_body_teleport(&self->body, inside);
    self->data[DEPTH] = inside.height;
}

static void take_cover(void *world, void *self) {
    (void)world;
    ((LedgeEntity *)self)->flags |= LEDGE_ENTITY_INTANGIBLE;
}

static void hide(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (entity->machine.ticks >= settings->hide_ticks &&
        !motion_player_is_near(world, entity, settings->shy_distance)) {
        ledge_entity_change(world, entity, RISE);
    }
}

static void leave_cover(void *world, void *self) {
    (void)world;
    ((LedgeEntity *)self)->flags &= (uint16_t)~LEDGE_ENTITY_INTANGIBLE;
}

/* Moves toward a depth, and enters `next` once it rests there. */
static void slide_to(LedgeWorld *world, LedgeEntity *self, LedgeFixed depth, uint16_t next) {
    const Settings *settings = ledge_entity_settings(world, self);
    self->body.vy = ledge_clamp(depth - self->data[DEPTH], -settings->speed, settings->speed);
    if (self->data[DEPTH] == depth) {
        ledge_entity_change(world, self, next);
    }
    self->data[DEPTH] += self->body.vy;
}

static void rise(void *world, void *self) {
    slide_to(world, self, 0, BITE);
}

static void bite(void *world, void *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    ledge_entity_face_player(world, self);
    if (((LedgeEntity *)self)->machine.ticks >= settings->bite_ticks) {
        ledge_entity_change(world, self, SINK);
    }
}

static void sink(void *world, void *self) {
    slide_to(world, self, ((LedgeEntity *)self)->body.box.height, HIDE);
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    (void)direction;
    const Settings *settings = ledge_entity_settings(world, self);
    if (!enemy_yields_to(self, blow, settings->fireproof)) {
        return false;
    }
    ledge_world_sound(world, "kick", ledge_entity_centre(self));
    ledge_entity_vanish(world, self);
    return true;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    (void)world;
    look->behind = true;
    look->hidden = self->machine.state == HIDE;
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick as it rises and sinks."),
    TICKS_PARAMETER(Settings, hide_ticks, "The least ticks that it stays down."),
    TICKS_PARAMETER(Settings, bite_ticks, "Ticks that it stays up."),
    PIXELS_PARAMETER(Settings, shy_distance,
                     "It stays down while the player is within so many pixels of its side; 0 for never."),
    FIREPROOF_PARAMETER(Settings),
    {0},
};

static const LedgeState states[] = {
    [HIDE] = {.name = "hide", .enter = take_cover, .update = hide, .exit = leave_cover},
    [RISE] = {.name = "rise", .update = rise},
    [BITE] = {.name = "bite", .update = bite},
    [SINK] = {.name = "sink", .update = sink},
};

const LedgeEntityType plant_type = {
    .name = "plant",
    .description = "Rises out of the pipe under its place, unless the player is close.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 22,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .meet_player = enemy_hurt_player,
    .strike = strike,
    .look = look,
};
