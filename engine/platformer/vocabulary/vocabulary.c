#include "platformer/vocabulary/vocabulary.h"

#include "platformer/fixtures/mechanisms.h"
#include "platformer/vocabulary/words.h"

const LedgeAction *const ledge_standard_actions[] = {
    &ledge_action_become,
    &ledge_action_revert,
    &ledge_action_spend,
    &ledge_action_timer,
    &ledge_action_spawn,
    &ledge_action_sound,
    &ledge_action_effect,
    &ledge_action_launch,
    &ledge_action_push,
    &ledge_action_hurt,
    &ledge_action_kill,
    &ledge_action_teleport,
    &ledge_action_teleport_to_next,
    &ledge_action_coins,
    &ledge_action_score,
    &ledge_action_lives,
    &ledge_action_form,
    &ledge_action_star,
    &ledge_action_heal,
    &ledge_action_grant,
    &ledge_action_revoke,
    &ledge_action_checkpoint,
    &ledge_action_win,
    &ledge_action_toggle,
    &ledge_action_switch_on,
    &ledge_action_switch_off,
    &ledge_action_hold,
    &ledge_action_count,
    NULL,
};

const LedgeCondition *const ledge_standard_conditions[] = {
    &ledge_condition_entity,   &ledge_condition_side,
    &ledge_condition_facing,   &ledge_condition_entering,
    &ledge_condition_inside,   &ledge_condition_falling,
    &ledge_condition_speed,    &ledge_condition_form,
    &ledge_condition_star,     &ledge_condition_wounded,
    &ledge_condition_ability,  &ledge_condition_coins,
    &ledge_condition_button,   &ledge_condition_pressed,
    &ledge_condition_switch,   &ledge_condition_switch_off,
    &ledge_condition_counter,  &ledge_condition_charges,
    &ledge_condition_occupied, &ledge_condition_every,
    &ledge_condition_chance,   NULL,
};
