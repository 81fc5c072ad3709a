/* The player's states: stand, walk, jump and fall. Each sets the velocity for the tick's move.
 *
 * The jump's height follows the button because its gravity varies: `jump_gravity` is weak, and applies only
 * while the player rises with the button held.
 *
 * The keys in `handling` are each off at zero, as they are in `default`. */
#include "platformer/player/states.h"

/* In ticks. A step down from a kerb makes no sound or dust. */
enum {
    SHORTEST_HEARD_FALL = 6
};

/* Changes state, and lets the new one set this tick's velocity. */
static void continue_in(LedgeWorld *world, LedgeEntity *self, LedgePlayerState state) {
    ledge_entity_change(world, self, (uint16_t)state);
    ledge_machine_update(&self->machine, ledge_entity_kind(world, self)->type->states, world, self);
}

/* The direction that the player pushes in on the ground. One who crouches by choice only slides. */
static int32_t ground_direction(const LedgeWorld *world, const LedgeEntity *self) {
    bool ducking =
        ledge_player_of(world, self)->crouching && ledge_player_holds(world, self, LEDGE_BUTTON_DOWN);
    return ducking ? 0 : ledge_player_direction(world, self);
}

/* A rate on the ground, as ice or mud changes it. */
static LedgeFixed with_friction(LedgeFixed rate, const LedgeBlock *footing) {
    return footing ? ledge_scale_rate(rate, footing->friction) : rate;
}

static LedgeSlopeEffect slope_underfoot(const LedgeWorld *world, const LedgeEntity *self, int32_t direction) {
    const LedgeHandling *handling = world->level->handling;
    return (world->traits & LEDGE_SLOPE) && (handling->slope_pull || handling->slope_speed)
               ? ledge_momentum_slope(world, self, direction)
               : (LedgeSlopeEffect){.top_speed = LEDGE_ONE};
}

/* In the air a direction accelerates as at take-off. A launch is never braked, or it would not carry. */
static void steer_in_air(const LedgeWorld *world, LedgeEntity *self) {
    const LedgePhysics *physics = &world->level->physics;
    const LedgeHandling *handling = world->level->handling;
    LedgeMomentum *momentum = ledge_layout_momentum(world, self);
    int32_t direction = ledge_player_direction(world, self);
    if (direction == 0) {
        self->body.vx = ledge_approach(self->body.vx, 0, momentum->launch ? 0 : handling->air_brake);
        return;
    }
    bool running = ledge_player_of(world, self)->running;
    LedgeFixed top_speed = running ? physics->run_speed : physics->walk_speed;
    LedgeFixed rate = running ? physics->run_accel : physics->walk_accel;
    if (handling->air_run_accel && ledge_player_holds(world, self, LEDGE_BUTTON_RUN)) {
        top_speed = physics->run_speed;
        rate = handling->air_run_accel;
    }
    LedgeFixed forward_speed = self->body.vx * direction;
    if (forward_speed < 0 && handling->air_skid_accel && !momentum->launch) {
        rate = handling->air_skid_accel;
    }
    if (forward_speed < top_speed) {
        self->body.vx = ledge_approach(self->body.vx, direction * top_speed, rate);
    }
    /* Pushing hard against a platform's speed sheds it, or a jump off a ferry's stern would fall short. */
    if (momentum->drift * direction < 0 && forward_speed >= physics->walk_speed) {
        momentum->drift = ledge_approach(momentum->drift, 0, ledge_max(rate, handling->air_skid_accel));
    }
    self->facing = (int8_t)direction;
}

void ledge_player_take_off(LedgeWorld *world, LedgeEntity *self) {
    const LedgePhysics *physics = &world->level->physics;
    bool fast = ledge_abs(self->body.vx) > physics->fast_jump_above;
    LedgeFixed speed =
        ledge_min(physics->jump_speed + (fast ? physics->fast_jump_bonus : 0), LEDGE_SPEED_LIMIT);
    ledge_world_sound(world, "jump", ledge_player_feet(self));
    if (ledge_body_is_standing(&self->body)) {
        ledge_world_effect(world, "dust", ledge_player_feet(self));
    }
    ledge_player_of(world, self)->running = ledge_player_holds(world, self, LEDGE_BUTTON_RUN);
    ledge_body_leave_ground(&self->body,
                            -ledge_min(speed + ledge_momentum_lift(world, self), LEDGE_SPEED_LIMIT));
    continue_in(world, self, LEDGE_PLAYER_JUMP);
    ledge_layout_momentum(world, self)->thrust = world->level->handling->jump_cut ? speed : 0;
}

/* Down and jump together drop through, if only one-way surfaces hold the player. */
static bool drop_through(LedgeWorld *world, LedgeEntity *self) {
    LedgeBody dropping = self->body;
    dropping.flags |= LEDGE_BODY_DROPPING;
    if (!ledge_player_holds(world, self, LEDGE_BUTTON_DOWN) || ledge_body_probe(world, &dropping)) {
        return false;
    }
    /* Starting at a lift's own speed keeps it from sinking past the player and catching them again. */
    const LedgeEntity *carrier = ledge_world_find(world, self->body.carrier);
    self->body = dropping;
    self->body.vy = carrier ? ledge_abs(carrier->body.vy) : 0;
    ledge_player_of(world, self)->buffer = 0;
    continue_in(world, self, LEDGE_PLAYER_FALL);
    return true;
}

/* Acts on a fresh or buffered press of jump. Returns whether there was one. */
static bool jump_from_ground(LedgeWorld *world, LedgeEntity *self) {
    if (ledge_player_of(world, self)->buffer == 0) {
        return false;
    }
    if (!drop_through(world, self)) {
        ledge_player_take_off(world, self);
    }
    return true;
}

/* Whether a slope pulls harder than the feet hold, as on ice. */
static bool slips(const LedgeWorld *world, const LedgeEntity *self) {
    LedgeFixed pull = ledge_abs(slope_underfoot(world, self, 0).pull);
    return pull > 0 &&
           pull > with_friction(world->level->physics.brake, ledge_unusual_footing(world, &self->body));
}

static void stand(void *world, void *owner) {
    LedgeEntity *self = owner;
    if (!jump_from_ground(world, self) &&
        (ground_direction(world, self) != 0 || self->body.vx != 0 || slips(world, self))) {
        continue_in(world, self, LEDGE_PLAYER_WALK);
    }
}

static void walk(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    if (jump_from_ground(world, self)) {
        return;
    }
    const LedgePhysics *physics = &world->level->physics;
    LedgePlayer *player = ledge_player_of(world, self);
    const LedgeBlock *footing = ledge_unusual_footing(world, &self->body);
    int32_t direction = ground_direction(world, self);
    bool running = ledge_player_holds(world, self, LEDGE_BUTTON_RUN) && !player->crouching;
    LedgeSlopeEffect slope = slope_underfoot(world, self, direction);
    LedgeFixed top_speed = running ? physics->run_speed : physics->walk_speed;
    top_speed = footing ? ledge_scale_rate(top_speed, footing->top_speed) : top_speed;
    top_speed = slope.top_speed != LEDGE_ONE ? ledge_scale_rate(top_speed, slope.top_speed) : top_speed;

    LedgeFixed forward_speed = self->body.vx * direction;
    LedgeFixed rate = running ? physics->run_accel : physics->walk_accel;
    if (direction == 0 || forward_speed > top_speed) {
        LedgeFixed overspeed_brake = world->level->handling->overspeed_brake;
        rate = overspeed_brake && running && forward_speed > physics->run_speed ? overspeed_brake
                                                                                : physics->brake;
    } else if (forward_speed < 0) {
        rate = physics->skid_accel;
    }
    self->body.vx =
        ledge_approach(self->body.vx + slope.pull, direction * top_speed, with_friction(rate, footing));

    if (!player->skidding && -forward_speed > physics->walk_speed / 2) {
        ledge_world_sound(world, "skid", ledge_player_feet(self));
        ledge_world_effect(world, "dust", ledge_player_feet(self));
    }
    player->skidding = forward_speed < 0;
    if (direction != 0) {
        self->facing = (int8_t)direction;
    } else if (self->body.vx == 0) {
        ledge_entity_change(world, self, LEDGE_PLAYER_STAND);
    }
}

static void stop_walking(void *world, void *owner) {
    ledge_player_of(world, owner)->skidding = false;
}

static void start_jump(void *world, void *owner) {
    ledge_player_of(world, owner)->coyote = 0;
    ledge_player_of(world, owner)->buffer = 0;
}

/* Only a jump's own speed is cut: not a spring's, a stomp's or a lift's. */
static void cut_jump(LedgeWorld *world, LedgeEntity *self) {
    LedgeFixed thrust = ledge_layout_momentum(world, self)->thrust;
    if (thrust > 0 && self->body.vy < 0) {
        self->body.vy +=
            ledge_fixed_multiply(ledge_min(thrust, -self->body.vy), world->level->handling->jump_cut);
    }
}

static void jump(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    steer_in_air(world, self);
    /* The first tick moves by the whole launch speed. */
    if (self->machine.ticks == 1) {
        return;
    }
    LedgeFixed gravity = world->level->physics.jump_gravity;
    LedgeMomentum *momentum = ledge_layout_momentum(world, self);
    self->body.vy += gravity;
    momentum->thrust = ledge_max(0, momentum->thrust - gravity);
    if (!ledge_player_holds(world, self, LEDGE_BUTTON_JUMP) || self->body.vy >= 0) {
        cut_jump(world, self);
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    }
}

static void end_jump(void *world, void *owner) {
    ledge_layout_momentum(world, owner)->thrust = 0;
}

static void fall(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    const LedgePhysics *physics = &world->level->physics;
    if (ledge_player_of(world, self)->coyote > 0 && ledge_player_of(world, self)->buffer > 0) {
        ledge_player_take_off(world, self);
        return;
    }
    steer_in_air(world, self);
    self->body.vy = ledge_min(self->body.vy + physics->gravity, physics->max_fall);
}

const LedgeState ledge_player_states[LEDGE_PLAYER_STATE_COUNT] = {
    [LEDGE_PLAYER_STAND] = {.name = "stand", .update = stand},
    [LEDGE_PLAYER_WALK] = {.name = "walk", .update = walk, .exit = stop_walking},
    [LEDGE_PLAYER_JUMP] = {.name = "jump", .enter = start_jump, .update = jump, .exit = end_jump},
    [LEDGE_PLAYER_FALL] = {.name = "fall", .update = fall},
    [LEDGE_PLAYER_CLIMB] = {.name = "climb", .update = ledge_player_climb},
    [LEDGE_PLAYER_SWIM] = {.name = "swim", .update = ledge_player_swim},
    [LEDGE_PLAYER_ENTER] = {"enter", ledge_player_vanish, ledge_player_enter, ledge_player_reappear},
    [LEDGE_PLAYER_LEAVE] = {"leave", ledge_player_vanish, ledge_player_leave, ledge_player_reappear},
    [LEDGE_PLAYER_ABILITY] = {.name = "ability",
                              .update = ledge_abilities_update,
                              .exit = ledge_abilities_exit},
};

static void land(LedgeWorld *world, LedgeEntity *self) {
    if (self->machine.state == LEDGE_PLAYER_FALL && self->machine.ticks >= SHORTEST_HEARD_FALL) {
        ledge_world_sound(world, "land", ledge_player_feet(self));
        ledge_world_effect(world, "dust", ledge_player_feet(self));
    }
    ledge_player_of(world, self)->coyote = 0;
    if (world->level->handling->platform_momentum) {
        ledge_momentum_land(world, self);
    }
    ledge_entity_change(world, self, LEDGE_PLAYER_WALK);
}

void ledge_player_react(LedgeWorld *world, LedgeEntity *self) {
    const LedgePhysics *physics = &world->level->physics;
    LedgePlayerState state = (LedgePlayerState)self->machine.state;
    bool standing = ledge_body_is_standing(&self->body);
    bool airborne = state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_FALL;

    if (standing && (airborne || state == LEDGE_PLAYER_CLIMB)) {
        land(world, self);
    } else if (airborne && (self->body.contacts & LEDGE_CONTACT_CEILING)) {
        self->body.vy = physics->bump_speed;
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    } else if (!standing && (state == LEDGE_PLAYER_STAND || state == LEDGE_PLAYER_WALK)) {
        /* The probe found nothing. The count drops by one before the next tick reads it. */
        ledge_player_of(world, self)->coyote = physics->coyote_ticks + 1;
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    }
}

void ledge_player_launched(LedgeWorld *world, LedgeEntity *self, LedgeVector velocity) {
    LedgePlayerState state = (LedgePlayerState)self->machine.state;
    if (velocity.x != LEDGE_UNSET) {
        ledge_momentum_launch(world, self);
    }
    if (state == LEDGE_PLAYER_ENTER || state == LEDGE_PLAYER_LEAVE) {
        self->body.vx = self->body.vy = 0;
    } else if (velocity.y != LEDGE_UNSET && velocity.y < 0) {
        ledge_entity_change(world, self, LEDGE_PLAYER_JUMP);
    } else if (state == LEDGE_PLAYER_STAND && self->body.vx != 0) {
        ledge_entity_change(world, self, LEDGE_PLAYER_WALK);
    } else if (state == LEDGE_PLAYER_CLIMB || ledge_player_is_in_ability(world, self)) {
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    }
}
