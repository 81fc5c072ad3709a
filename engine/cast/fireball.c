#include "cast/motion.h"
#include "cast/types.h"
#include "platformer/phases.h"

typedef struct Settings {
    LedgeFixed speed, hop_height;
    int32_t ticks, score;
} Settings;

/* It is thrown downward, so that it cannot pass over an enemy at the player's feet. */
static void start(LedgeWorld *world, LedgeEntity *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    self->flags |= LEDGE_ENTITY_HITS_BLOCKS;
    self->body.vy = settings->speed / 2;
}

static void bounce(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if ((entity->body.contacts & LEDGE_CONTACT_WALL) || entity->machine.ticks > settings->ticks) {
        ledge_entity_vanish(world, entity);
        return;
    }
    motion_hop(world, entity, settings->speed, settings->hop_height,
               ((LedgeWorld *)world)->level->physics.gravity);
    /* The floor's friction has no time to act on it. */
    entity->body.vx = entity->facing * settings->speed;
}

static void meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    if (ledge_entity_kind(world, other)->type->role != LEDGE_ROLE_ENEMY ||
        (self->flags & LEDGE_ENTITY_HOSTILE) || ((self->flags | other->flags) & LEDGE_ENTITY_INTANGIBLE)) {
        return;
    }
    if (ledge_entity_strike(world, other, LEDGE_BLOW_FIRE, self->facing)) {
        const Settings *settings = ledge_entity_settings(world, self);
        ledge_player_add_score(world, settings->score, ledge_entity_centre(other));
    }
    ledge_entity_vanish(world, self);
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)from_above;
    if (!(self->flags & LEDGE_ENTITY_HOSTILE)) {
        return LEDGE_MEETING_HARMLESS;
    }
    ledge_entity_vanish(world, self);
    return LEDGE_MEETING_HURTS;
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick."),
    PIXELS_PARAMETER(Settings, hop_height, "Pixels that it bounces."),
    TICKS_PARAMETER(Settings, ticks, "Ticks until it burns out."),
    SCORE_PARAMETER(Settings, "Points for an enemy that it beats."),
    {0},
};

static const LedgeState states[] = {{.name = "bounce", .update = bounce}};

const LedgeEntityType fireball_type = {
    .name = "fireball",
    .description = "The player's shot. It bounces along the floor, and bursts on the first wall or enemy.",
    .role = LEDGE_ROLE_SHOT,
    .width = 8,
    .height = 8,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .meet_player = meet_player,
    .meet = meet,
};
