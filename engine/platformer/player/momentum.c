#include "platformer/player/states.h"
#include "sim/sweep.h"

static LedgeFixed kept_share(const LedgeWorld *world, LedgeFixed speed) {
    return ledge_sign(speed) * ledge_scale_rate(ledge_abs(speed), world->level->handling->platform_momentum);
}

/* By how far the carrier has moved and not by its velocity, since it may itself be carried. */
static LedgeFixed ground_speed(const LedgeWorld *world, const LedgeBody *body) {
    const LedgeEntity *carrier = ledge_world_find(world, body->carrier);
    const LedgeBlock *footing = ledge_unusual_footing(world, body);
    return kept_share(world, (carrier ? carrier->body.box.x - carrier->body.previous_x : 0) +
                                 (footing ? footing->conveyor : 0));
}

LedgeFixed ledge_momentum_lift(const LedgeWorld *world, const LedgeEntity *self) {
    const LedgeEntity *carrier = ledge_world_find(world, self->body.carrier);
    LedgeFixed rise = carrier ? carrier->body.previous_bottom - ledge_box_bottom(carrier->body.box) : 0;
    return kept_share(world, ledge_max(rise, 0));
}

LedgeFixed ledge_momentum_air_drift(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_body_is_standing(&self->body) ? 0 : ledge_layout_momentum(world, self)->drift;
}

void ledge_momentum_update(LedgeWorld *world, LedgeEntity *self) {
    LedgeMomentum *momentum = ledge_layout_momentum(world, self);
    LedgeBody *body = &self->body;
    bool standing = ledge_body_is_standing(body);
    bool airborne = self->machine.state == LEDGE_PLAYER_JUMP || self->machine.state == LEDGE_PLAYER_FALL;
    bool walks = standing && ledge_player_direction(world, self) != 0 &&
                 ledge_abs(body->vx) <= world->level->physics.run_speed;
    if (body->vx * momentum->launch <= 0 || walks || !(standing || airborne)) {
        momentum->launch = 0;
    }
    if (standing) {
        momentum->drift = ground_speed(world, body);
    } else if (!airborne || !ledge_body_shift_x(world, body, momentum->drift)) {
        momentum->drift = 0;
    }
}

void ledge_momentum_land(LedgeWorld *world, LedgeEntity *self) {
    LedgeMomentum *momentum = ledge_layout_momentum(world, self);
    LedgeFixed speed = self->body.vx + momentum->drift;
    LedgeFixed ground = ground_speed(world, &self->body);
    /* The ground takes over the speed that the two share. The rest of its own it gives at once, so that
     * nobody who drops onto a ferry slides off its stern. */
    LedgeFixed shared = ledge_clamp(ground, ledge_min(0, ledge_min(speed, momentum->drift)),
                                    ledge_max(0, ledge_max(speed, momentum->drift)));
    self->body.vx = ledge_clamp(speed - shared, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT);
    momentum->drift = ground;
}

void ledge_momentum_launch(LedgeWorld *world, LedgeEntity *self) {
    LedgeMomentum *momentum = ledge_layout_momentum(world, self);
    momentum->drift = 0;
    momentum->launch = ledge_momentum_is_tracked(world->level->handling) ? ledge_sign(self->body.vx) : 0;
}

LedgeSlopeEffect ledge_momentum_slope(const LedgeWorld *world, const LedgeEntity *self, int32_t direction) {
    const LedgeHandling *handling = world->level->handling;
    LedgeFixed gradient = ledge_slope_gradient(world, &self->body);
    int32_t downhill = ledge_sign(gradient);
    LedgeFixed gain = ledge_scale_rate(handling->slope_speed, ledge_abs(gradient));
    LedgeFixed pull = ledge_scale_rate(handling->slope_pull, ledge_abs(gradient));
    /* Ice weakens the pull on one who walks as much as it does their push, so it can still be climbed. */
    const LedgeBlock *footing = direction != 0 ? ledge_unusual_footing(world, &self->body) : NULL;
    pull = footing ? ledge_scale_rate(pull, footing->friction) : pull;
    LedgeFixed fastest = ledge_scale_rate(world->level->physics.run_speed, LEDGE_ONE + gain);
    return (LedgeSlopeEffect){downhill * ledge_clamp(fastest - self->body.vx * downhill, 0, pull),
                              LEDGE_ONE + gain * downhill * direction};
}
