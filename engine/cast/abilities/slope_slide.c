#include "cast/abilities/abilities.h"
#include "platformer/rates.h"
#include "sim/sweep.h"

/* Ground that is no lower this far on counts as flat, so that a slide comes to rest in a valley. */
#define LOOK_AHEAD LEDGE_FIXED(3)

enum {
    DUST_TICKS = 6
};

typedef struct Settings {
    LedgeFixed speed, accel, brake;
} Settings;

enum {
    CHAIN
};

static const LedgeAbilityVariable variables[] = {[CHAIN] = {.name = "chain"}};

/* How far the ground falls in a pixel, signed by the way that it falls: 0 on the flat, or at a wall. */
static LedgeFixed downhill(const LedgeAbilityUse *use) {
    const LedgeBody *body = &use->self->body;
    LedgeFixed gradient = ledge_body_is_standing(body) ? ledge_slope_gradient(use->world, body) : 0;
    LedgeBody moved = *body;
    bool is_open = gradient != 0 && ledge_body_shift_x(use->world, &moved, ledge_sign(gradient) * LOOK_AHEAD);
    return is_open && moved.box.y > body->box.y ? gradient : 0;
}

static bool is_ready(const LedgeAbilityUse *use) {
    return ability_is_active(use) || (use->self->machine.state <= LEDGE_PLAYER_WALK && downhill(use) != 0);
}

static void decide(const LedgeAbilityUse *use) {
    const LedgeBody *body = &use->self->body;
    if (!ability_holds(use, LEDGE_BUTTON_DOWN)) {
        ledge_ability_leave(use);
    } else if (ability_is_active(use)) {
        ability_leave_to_jump(use);
        if (body->vx == 0 && downhill(use) == 0) {
            ledge_ability_leave(use);
        }
    } else if (use->player->buffer == 0 && is_ready(use)) {
        ledge_ability_enter(use, 0);
        ledge_world_sound(use->world, "slide", ability_feet(use));
    }
}

static void slide(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    LedgeEntity *self = use->self;
    LedgeBody *body = &self->body;
    LedgeFixed slope = downhill(use);
    if (!ledge_body_is_standing(body)) {
        ledge_entity_fall(use->world, self);
    } else if (slope == 0 || ledge_sign(slope) * body->vx < 0) {
        const LedgeBlock *footing = ledge_unusual_footing(use->world, body);
        body->vx = ledge_approach(
            body->vx, 0, footing ? ledge_scale_rate(settings->brake, footing->friction) : settings->brake);
    }
    body->vx = ledge_approach(body->vx, ledge_sign(slope) * settings->speed,
                              ledge_scale_rate(settings->accel, ledge_abs(slope)));
    self->facing = (int8_t)(body->vx != 0 ? ledge_sign(body->vx) : self->facing);
    if (ledge_body_is_standing(body) && self->machine.ticks % DUST_TICKS == 0) {
        ledge_world_effect(use->world, "dust", ability_feet(use));
    }
}

static void stop(const LedgeAbilityUse *use) {
    use->variables[CHAIN] = 0;
}

static bool meet(const LedgeAbilityUse *use, LedgeEntity *other) {
    if (!ability_is_active(use) || use->player->star > 0 ||
        ledge_entity_kind(use->world, other)->type->role != LEDGE_ROLE_ENEMY) {
        return false;
    }
    LedgeVector centre = ledge_box_centre(other->body.box);
    if (ledge_entity_strike(use->world, other, LEDGE_BLOW_SHELL, use->self->facing)) {
        ledge_player_score_chain(use->world, &use->variables[CHAIN], centre);
        return true;
    }
    /* One that withstands the blow stops the slide, and meets the player as usual. */
    ledge_ability_leave(use);
    return false;
}

static const LedgeParameter parameters[] = {
    ABILITY_SPEED(speed, 5, "The most pixels a tick that a slope gives."),
    ABILITY_SPEED(accel, 0.2, "The speed gained each tick on a steep slope; a gentle one gives half."),
    ABILITY_SPEED(brake, 0.08, "The speed lost each tick on the flat, or uphill."),
    {0},
};

static const LedgeAbilityState states[] = {{.name = "slide", .update = slide, .exit = stop, .yields = true}};

const LedgeAbility slope_slide_ability = {
    .name = "slope_slide",
    .description = "Holding down on a slope slides, and strikes enemies as a shell would.",
    .effects = LEDGE_MOVES_ACTOR | LEDGE_HARMS | LEDGE_REWARDS,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_VARIABLES(variables),
    LEDGE_STATES(states),
    .decide = decide,
    .meet = meet,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_DOWN, 0},
    .is_ready = is_ready,
};
