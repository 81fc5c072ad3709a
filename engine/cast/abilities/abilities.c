#include "cast/abilities/abilities.h"

#include "sim/cells.h"

/* A longer wait for the floor would feel like a press that was lost. */
enum {
    LANDING_TICKS = 3
};

bool ability_is_airborne(const LedgeAbilityUse *use) {
    uint16_t state = use->self->machine.state;
    return !ledge_body_is_standing(&use->self->body) &&
           (state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_FALL || state == LEDGE_PLAYER_ABILITY);
}

bool ability_is_refreshed(const LedgeAbilityUse *use) {
    /* A jump of the player's own has had its first tick by now. */
    const LedgeMachine *machine = &use->self->machine;
    return !ability_is_airborne(use) || (machine->state == LEDGE_PLAYER_JUMP && machine->ticks == 0);
}

static bool may_harm(const LedgeLevel *level, const LedgeBlock *block) {
    for (size_t number = 0; number < block->rule_count; number++) {
        const LedgeRule *rule = &block->rules[number];
        for (size_t index = 0; (rule->by & LEDGE_BY_PLAYER) && index < rule->action_count; index++) {
            if (ledge_action_may(level, rule->actions[index].action, LEDGE_HARMS)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_safe_to_stand(const LedgeWorld *world, LedgeBox box) {
    box.height += 1;
    LedgeSpan span = ledge_span_inside(&world->area, box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            if (may_harm(world->level, ledge_block_at(world, (LedgeCell){column, row}))) {
                return false;
            }
        }
    }
    return true;
}

/* Whether the player will stand unharmed while the press still counts. */
static bool is_about_to_land(const LedgeAbilityUse *use) {
    const LedgePhysics *physics = &use->world->level->physics;
    LedgeBody body = use->self->body;
    for (int32_t ticks = ledge_min(use->player->buffer - 1, LANDING_TICKS); ticks > 0 && body.vy > 0;
         ticks--) {
        body.vy = ledge_max(body.vy, ledge_min(body.vy + physics->gravity, physics->max_fall));
        body.previous_bottom = ledge_box_bottom(body.box);
        ledge_body_move(use->world, &body, 0, 0);
        if (ledge_body_is_standing(&body)) {
            return is_safe_to_stand(use->world, body.box);
        }
    }
    return false;
}

bool ability_has_spare_jump(const LedgeAbilityUse *use) {
    bool is_late_jump = use->player->coyote > 0 && use->self->machine.state == LEDGE_PLAYER_FALL;
    return use->player->buffer > 0 && ability_is_airborne(use) && !is_late_jump && !is_about_to_land(use);
}

LedgeFixed ability_jump_speed(const LedgeAbilityUse *use, LedgeFixed strength) {
    return ledge_fixed_multiply(use->world->level->physics.jump_speed, strength);
}

void ability_jump(const LedgeAbilityUse *use, LedgeFixed strength, const char *sound) {
    ledge_ability_jump(use, ability_jump_speed(use, strength));
    ledge_world_sound(use->world, sound, ability_feet(use));
    ledge_world_effect(use->world, "dust", ability_feet(use));
}

void ability_leave_to_jump(const LedgeAbilityUse *use) {
    if (use->player->buffer > 0 && (ledge_body_is_standing(&use->self->body) || use->player->coyote > 0)) {
        ledge_ability_leave(use);
    }
}
