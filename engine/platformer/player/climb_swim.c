/* The player's states inside blocks that are climbed or swum in. */
#include "platformer/fixtures/mechanisms.h"
#include "platformer/player/states.h"

/* 1 for down, -1 for up, or 0. */
static int32_t vertical_direction(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_player_holds(world, self, LEDGE_BUTTON_DOWN) -
           ledge_player_holds(world, self, LEDGE_BUTTON_UP);
}

static bool climbable_at(const LedgeWorld *world, const LedgeEntity *self, LedgeFixed above_feet) {
    LedgeVector feet = ledge_player_feet(self);
    return ledge_point_has(world, (LedgeVector){feet.x, feet.y - above_feet}, LEDGE_CLIMB);
}

/* By the feet, or by the hands for one who jumps to its lower end. */
static bool has_hold(const LedgeWorld *world, const LedgeEntity *self) {
    return climbable_at(world, self, 1) || climbable_at(world, self, self->body.box.height / 2);
}

static bool is_submerged(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_point_has(world, ledge_box_centre(self->body.box), LEDGE_SWIM);
}

static bool wants_to_climb(const LedgeWorld *world, const LedgeEntity *self) {
    if (ledge_player_holds(world, self, LEDGE_BUTTON_UP)) {
        return has_hold(world, self);
    }
    return ledge_player_holds(world, self, LEDGE_BUTTON_DOWN) && climbable_at(world, self, 0);
}

void ledge_player_start_climb_or_swim(LedgeWorld *world, LedgeEntity *self) {
    LedgePlayerState state = (LedgePlayerState)self->machine.state;
    /* A jump is left to finish its rise, or nobody could jump off a rung or out of a pool. */
    if (state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_CLIMB) {
        return;
    }
    const LedgeAbilityState *own = ledge_abilities_state(world, self);
    if (own ? !own->yields : state >= LEDGE_PLAYER_ENTER) {
        return;
    }
    if (wants_to_climb(world, self)) {
        ledge_body_leave_ground(&self->body, 0);
        ledge_entity_change(world, self, LEDGE_PLAYER_CLIMB);
    } else if (state != LEDGE_PLAYER_SWIM && is_submerged(world, self)) {
        if (self->body.vy > world->level->physics.swim_max_fall) {
            ledge_world_sound(world, "splash", ledge_box_centre(self->body.box));
            ledge_world_effect(world, "splash", ledge_box_centre(self->body.box));
        }
        ledge_entity_change(world, self, LEDGE_PLAYER_SWIM);
    }
}

/* Off the top or the side: stand if there is a floor within the last step, else fall. */
static void let_go(LedgeWorld *world, LedgeEntity *self) {
    LedgeBody stepped_down = self->body;
    ledge_body_shift_y(world, &stepped_down, world->level->physics.climb_speed);
    if (ledge_body_probe(world, &stepped_down)) {
        self->body = stepped_down;
    }
    self->body.vy = 0;
    ledge_entity_change(world, self,
                        ledge_body_is_standing(&self->body) ? LEDGE_PLAYER_WALK : LEDGE_PLAYER_FALL);
}

void ledge_player_climb(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    LedgeFixed speed = world->level->physics.climb_speed;
    int32_t across = ledge_player_direction(world, self);
    int32_t down = vertical_direction(world, self);
    if (ledge_player_of(world, self)->buffer > 0) {
        self->body.vx = across * speed;
        ledge_player_take_off(world, self);
        return;
    }
    if (!has_hold(world, self) && !(down > 0 && climbable_at(world, self, 0))) {
        let_go(world, self);
        return;
    }
    self->body.vx = across * speed;
    self->body.vy = down * speed;
    if (across != 0) {
        self->facing = (int8_t)across;
    } else if (down != 0) {
        /* Drawn to the middle of the column, so as to fit through a hole one tile wide. */
        const LedgeEntity *platform = ledge_decks_climbed(world, self);
        LedgeFixed x = ledge_player_feet(self).x - (platform ? platform->body.box.x : 0);
        self->body.vx = ledge_clamp(ledge_cell_edge(ledge_cell_of(x)) + LEDGE_TILE / 2 - x, -speed, speed);
    }
    if (down > 0 && climbable_at(world, self, -speed)) {
        self->body.flags |= LEDGE_BODY_DROPPING;
    }
}

static bool is_at_surface(const LedgeWorld *world, const LedgeEntity *self) {
    LedgeVector above = ledge_box_centre(self->body.box);
    above.y -= LEDGE_TILE;
    return !ledge_point_has(world, above, LEDGE_SWIM | LEDGE_SOLID_BOTTOM);
}

static void stroke(LedgeWorld *world, LedgeEntity *self) {
    ledge_player_of(world, self)->buffer = 0;
    if (is_at_surface(world, self)) {
        ledge_world_effect(world, "splash", ledge_box_centre(self->body.box));
        ledge_player_take_off(world, self);
        return;
    }
    ledge_body_leave_ground(&self->body, -world->level->physics.swim_stroke);
    ledge_world_sound(world, "swim", ledge_box_centre(self->body.box));
    ledge_world_effect(world, "bubble", ledge_box_centre(self->body.box));
}

/* Swims up or down. Up ends in treading water, where a press of jump leaps out. */
static void paddle(const LedgeWorld *world, LedgeBody *body, int32_t down) {
    const LedgePhysics *physics = &world->level->physics;
    LedgeFixed speed = world->level->handling->swim_vertical_speed;
    LedgeFixed vy = ledge_clamp(body->vy, -ledge_max(speed, physics->swim_stroke),
                                ledge_max(speed, physics->swim_max_fall));
    vy = ledge_approach(vy, down * speed, physics->walk_accel);
    LedgeVector next = ledge_box_centre(body->box);
    next.y += vy;
    body->vy = down < 0 && vy < 0 && !ledge_point_has(world, next, LEDGE_SWIM) ? 0 : vy;
}

void ledge_player_swim(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    LedgeBody *body = &self->body;
    const LedgePhysics *physics = &world->level->physics;
    const LedgeHandling *handling = world->level->handling;
    if (!is_submerged(world, self)) {
        ledge_player_of(world, self)->coyote = physics->coyote_ticks + 1;
        ledge_entity_change(world, self,
                            ledge_body_is_standing(body) ? LEDGE_PLAYER_WALK : LEDGE_PLAYER_FALL);
        return;
    }
    int32_t direction = ledge_player_direction(world, self);
    int32_t down = handling->swim_vertical_speed ? vertical_direction(world, self) : 0;
    bool running = handling->swim_run_speed && ledge_player_holds(world, self, LEDGE_BUTTON_RUN);
    body->vx =
        ledge_approach(body->vx, direction * (running ? handling->swim_run_speed : physics->swim_speed),
                       direction != 0 ? physics->walk_accel : ledge_max(1, physics->brake / 2));
    if (direction != 0) {
        self->facing = (int8_t)direction;
    }
    if (ledge_player_of(world, self)->buffer > 0 && ledge_player_holds(world, self, LEDGE_BUTTON_DOWN)) {
        body->flags |= LEDGE_BODY_DROPPING;
        ledge_player_of(world, self)->buffer = 0;
        ledge_body_leave_ground(body, physics->swim_max_fall);
    } else if (ledge_player_of(world, self)->buffer > 0) {
        stroke(world, self);
    } else if (down < 0 || (down > 0 && !ledge_body_is_standing(body))) {
        paddle(world, body, down);
    } else if (!ledge_body_is_standing(body)) {
        body->vy =
            ledge_clamp(body->vy + physics->swim_gravity, -physics->swim_stroke, physics->swim_max_fall);
    }
}
