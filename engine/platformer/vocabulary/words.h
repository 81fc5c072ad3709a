/* What the files of the vocabulary share. */
#ifndef LEDGE_WORDS_H
#define LEDGE_WORDS_H

#include "platformer/fixtures/mechanisms.h"
#include "sim/carrier_cells.h"

/* The most that one word may add or ask for, and the most that a counter holds. */
#define LEDGE_AMOUNT_LIMIT 1000000
#define LEDGE_COUNTER_LIMIT 1000000000

/* The argument of a word such as {"hurt": true}, and of one such as {"coins": 2}. */
typedef struct LedgeWordFlag {
    bool value;
} LedgeWordFlag;

typedef struct LedgeWordAmount {
    int32_t amount;
} LedgeWordAmount;

/* A LEDGE_SWITCH, LEDGE_BLOCK, LEDGE_ENTITY or LEDGE_CHOICE that is a word's only argument. */
typedef struct LedgeWordIndex {
    int32_t index;
} LedgeWordIndex;

/* Each fills a descriptor's `parameters` and `arguments_size`. */
#define LEDGE_TAKES(structure, table) .parameters = (table), .arguments_size = sizeof(structure)
#define LEDGE_TAKES_ONE(structure, ...) \
    .parameters = (const LedgeParameter[]){{__VA_ARGS__}, {0}}, .arguments_size = sizeof(structure)
#define LEDGE_TAKES_FLAG(text)                                                                            \
    LEDGE_TAKES_ONE(LedgeWordFlag, LEDGE_PARAMETER(LedgeWordFlag, value, LEDGE_BOOLEAN), .initial = true, \
                    .description = (text))
#define LEDGE_TAKES_AMOUNT(word, lowest, text)                                                \
    LEDGE_TAKES_ONE(LedgeWordAmount, .name = (word), .type = LEDGE_INTEGER, .required = true, \
                    .minimum = (lowest), .maximum = LEDGE_AMOUNT_LIMIT, .description = (text))
#define LEDGE_TAKES_NAME(word, parameter_type, text)                                            \
    LEDGE_TAKES_ONE(LedgeWordIndex, .name = (word), .type = (parameter_type), .required = true, \
                    .description = (text))
#define LEDGE_TAKES_CHOICE(word, names, text)                                               \
    LEDGE_TAKES_ONE(LedgeWordIndex, .name = (word), .type = LEDGE_CHOICE, .required = true, \
                    .choices = (names), .description = (text))

/* Of a parameter that is a velocity along one axis. */
#define LEDGE_SPEED_RANGE .minimum = -LEDGE_SPEED_LIMIT, .maximum = LEDGE_SPEED_LIMIT

#define LEDGE_ACTION_FLAG_TEXT "With false, it does nothing."
#define LEDGE_CONDITION_FLAG_TEXT "With false, the opposite."

static inline bool ledge_word_flag(const void *arguments) {
    return ((const LedgeWordFlag *)arguments)->value;
}

static inline int32_t ledge_word_amount(const void *arguments) {
    return ((const LedgeWordAmount *)arguments)->amount;
}

static inline int32_t ledge_word_index(const void *arguments) {
    return ((const LedgeWordIndex *)arguments)->index;
}

/* False only when `timer` or `start` fires in a room that the player is not in. */
static inline bool ledge_firing_is_here(const LedgeFiring *firing) {
    return firing->area == firing->world->state.area;
}

static inline bool ledge_firing_is_on_platform(const LedgeFiring *firing) {
    return !firing->owner && ledge_cell_is_carried(firing->world->map, firing->index);
}

/* The body of the entity whose rule it is, or else the cell. */
static inline LedgeBox ledge_firing_box(const LedgeFiring *firing) {
    if (ledge_firing_is_on_platform(firing)) {
        LedgeVector at = ledge_world_cell_place(firing->world, firing->index).at;
        return (LedgeBox){at.x, at.y, LEDGE_TILE, LEDGE_TILE};
    }
    return firing->owner ? firing->owner->body.box : ledge_cell_box(firing->cell);
}

/* Where to show what a rule gives: there, or at the player if the cell is in another room. */
static inline LedgeVector ledge_firing_spot(const LedgeFiring *firing) {
    return ledge_box_centre(ledge_firing_is_here(firing) ? ledge_firing_box(firing)
                                                         : firing->actor->body.box);
}

/* The block that the cell acts as now, which an earlier action may have changed. */
static inline const LedgeBlock *ledge_firing_block(const LedgeFiring *firing) {
    return &firing->world->level->blocks[ledge_world_tile_at(firing->world, firing->index)];
}

/* 1 if the actor's centre is right of the cell's or the owner's, and otherwise -1. */
static inline int32_t ledge_firing_actor_side(const LedgeFiring *firing) {
    return ledge_box_centre(firing->actor->body.box).x > ledge_box_centre(ledge_firing_box(firing)).x ? 1
                                                                                                      : -1;
}

/* cell_actions.c */
extern const LedgeAction ledge_action_become, ledge_action_revert, ledge_action_spend, ledge_action_timer,
    ledge_action_spawn, ledge_action_sound, ledge_action_effect;

/* actor_actions.c */
extern const LedgeAction ledge_action_launch, ledge_action_push, ledge_action_hurt, ledge_action_kill,
    ledge_action_teleport, ledge_action_teleport_to_next;

/* progress_actions.c */
extern const LedgeAction ledge_action_coins, ledge_action_score, ledge_action_lives, ledge_action_form,
    ledge_action_star, ledge_action_checkpoint, ledge_action_win, ledge_action_toggle, ledge_action_switch_on,
    ledge_action_switch_off, ledge_action_count;

/* say.c */
extern const LedgeAction ledge_action_say;

/* hero_words.c */
extern const LedgeAction ledge_action_heal, ledge_action_grant, ledge_action_revoke;
extern const LedgeCondition ledge_condition_ability, ledge_condition_wounded;

/* actor_conditions.c */
extern const LedgeCondition ledge_condition_entity, ledge_condition_side, ledge_condition_facing,
    ledge_condition_entering, ledge_condition_inside, ledge_condition_falling, ledge_condition_speed;

/* world_conditions.c */
extern const LedgeCondition ledge_condition_form, ledge_condition_star, ledge_condition_coins,
    ledge_condition_button, ledge_condition_pressed, ledge_condition_switch, ledge_condition_switch_off,
    ledge_condition_counter, ledge_condition_charges, ledge_condition_occupied, ledge_condition_every,
    ledge_condition_chance;

/* platformer/behaviour/ */
extern const LedgeAction ledge_action_state, ledge_action_turn, ledge_action_face_player, ledge_action_jump,
    ledge_action_lunge, ledge_action_appear, ledge_action_shoot, ledge_action_hit_blocks, ledge_action_damage,
    ledge_action_remove;
extern const LedgeCondition ledge_condition_after, ledge_condition_state, ledge_condition_health,
    ledge_condition_grounded, ledge_condition_rising, ledge_condition_submerged, ledge_condition_blow,
    ledge_condition_other, ledge_condition_sees_player, ledge_condition_near_player,
    ledge_condition_over_player, ledge_condition_player, ledge_condition_watched;

#endif
