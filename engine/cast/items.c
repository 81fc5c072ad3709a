/* The power-ups. They all move alike, and differ in what they give. */
#include "cast/motion.h"
#include "cast/types.h"

/* How high a bumped block throws one. */
#define BUMP_HEIGHT LEDGE_FIXED(20)

typedef struct Settings {
    LedgeFixed speed, hop_height;
    int32_t score;
    int32_t ticks; /* of a star */
} Settings;

static void roam(void *world, void *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    if (settings->hop_height > 0) {
        motion_hop(world, self, settings->speed, settings->hop_height,
                   ((LedgeWorld *)world)->level->physics.jump_gravity);
    } else {
        ledge_entity_walk(world, self, settings->speed);
    }
}

static LedgeMeeting collect(LedgeWorld *world, LedgeEntity *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    if (settings->score > 0) {
        ledge_player_add_score(world, settings->score, ledge_entity_centre(self));
    }
    ledge_world_effect(world, "sparkle", ledge_entity_centre(self));
    ledge_world_remove(world, self);
    return LEDGE_MEETING_HARMLESS;
}

/* A power-up never takes a better form away. */
static LedgeMeeting give_form(LedgeWorld *world, LedgeEntity *self, LedgeForm form) {
    if (ledge_acting_state(world)->progress.form < (int32_t)form) {
        ledge_player_set_form(world, form);
    } else {
        ledge_world_sound(world, "power_up", ledge_entity_centre(self));
    }
    return collect(world, self);
}

static LedgeMeeting give_size(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)from_above;
    return give_form(world, self, LEDGE_FORM_BIG);
}

static LedgeMeeting give_fire(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)from_above;
    return give_form(world, self, LEDGE_FORM_FIRE);
}

static LedgeMeeting give_star(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)from_above;
    const Settings *settings = ledge_entity_settings(world, self);
    ledge_acting_state(world)->star = ledge_max(ledge_acting_state(world)->star, settings->ticks);
    ledge_world_sound(world, "power_up", ledge_entity_centre(self));
    return collect(world, self);
}

static LedgeMeeting give_life(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)from_above;
    ledge_player_add_lives(world, 1, ledge_entity_centre(self));
    return collect(world, self);
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    if (blow == LEDGE_BLOW_BUMP) {
        LedgeFixed gravity = world->level->physics.gravity;
        motion_take_off(self, BUMP_HEIGHT, gravity);
        self->body.vy =
            ledge_max(self->body.vy - gravity, -LEDGE_SPEED_LIMIT); /* it falls before it next moves */
        if (ledge_sign(direction) == -self->facing) {
            ledge_entity_turn(self);
        }
    } else if (blow == LEDGE_BLOW_HAZARD || blow == LEDGE_BLOW_FATAL) {
        ledge_entity_vanish(world, self);
    }
    return false;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    (void)world;
    (void)self;
    look->upright = true;
}

#define ITEM_PARAMETERS                                                                      \
    SPEED_PARAMETER(Settings, speed, "Pixels a tick."),                                      \
        PIXELS_PARAMETER(Settings, hop_height, "Pixels that it bounces; with 0 it slides."), \
        SCORE_PARAMETER(Settings, "Points for collecting it.")

static const LedgeParameter parameters[] = {ITEM_PARAMETERS, {0}};

static const LedgeParameter star_parameters[] = {
    ITEM_PARAMETERS,
    TICKS_PARAMETER(Settings, ticks, "Ticks that its power lasts."),
    {0},
};

static const LedgeState states[] = {{.name = "roam", .update = roam}};

#define ITEM                                                                               \
    .role = LEDGE_ROLE_ITEM, .width = 14, .height = 14, .settings_size = sizeof(Settings), \
    LEDGE_STATES(states), .strike = strike, .look = look

const LedgeEntityType mushroom_type = {
    .name = "mushroom",
    .description = "Makes a small player big.",
    ITEM,
    .parameters = parameters,
    .meet_player = give_size,
};

const LedgeEntityType fire_flower_type = {
    .name = "fire_flower",
    .description = "Lets the player throw fireballs with the run button.",
    ITEM,
    .parameters = parameters,
    .meet_player = give_fire,
};

const LedgeEntityType star_type = {
    .name = "star",
    .description = "For a while, the player beats enemies by touch.",
    ITEM,
    .parameters = star_parameters,
    .meet_player = give_star,
};

const LedgeEntityType life_type = {
    .name = "life",
    .description = "An extra life.",
    ITEM,
    .parameters = parameters,
    .meet_player = give_life,
};
