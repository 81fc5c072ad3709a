/* Actions on what the whole run shares: the player's winnings, switches and counters. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/party/party.h"
#include "platformer/vocabulary/words.h"

static void run_coins(const LedgeFiring *firing, const void *arguments) {
    ledge_player_add_coins(firing->world, ledge_word_amount(arguments), ledge_firing_spot(firing));
}

const LedgeAction ledge_action_coins = {
    .name = "coins",
    .description = "Gives the player coins, or takes them.",
    LEDGE_TAKES_AMOUNT("amount", -LEDGE_AMOUNT_LIMIT, "The total never goes below zero."),
    .run = run_coins,
    .effects = LEDGE_REWARDS,
};

static void run_score(const LedgeFiring *firing, const void *arguments) {
    ledge_player_add_score(firing->world, ledge_word_amount(arguments), ledge_firing_spot(firing));
}

const LedgeAction ledge_action_score = {
    .name = "score",
    .description = "Adds to the score, or takes from it.",
    LEDGE_TAKES_AMOUNT("amount", -LEDGE_AMOUNT_LIMIT, "The total never goes below zero."),
    .run = run_score,
    .effects = LEDGE_REWARDS,
};

static void run_lives(const LedgeFiring *firing, const void *arguments) {
    ledge_player_add_lives(firing->world, ledge_word_amount(arguments), ledge_firing_spot(firing));
}

const LedgeAction ledge_action_lives = {
    .name = "lives",
    .description = "Gives the player extra lives.",
    LEDGE_TAKES_AMOUNT("amount", 1, "How many."),
    .run = run_lives,
    .effects = LEDGE_REWARDS,
};

static void run_form(const LedgeFiring *firing, const void *arguments) {
    if (ledge_acting_state(firing->world)->progress.form != ledge_word_index(arguments)) {
        ledge_player_set_form(firing->world, (LedgeForm)ledge_word_index(arguments));
    }
}

const LedgeAction ledge_action_form = {
    .name = "form",
    .description = "Gives the player a form.",
    LEDGE_TAKES_CHOICE("name", ledge_form_names, "Which form."),
    .run = run_form,
    .effects = LEDGE_EMPOWERS,
};

static void run_star(const LedgeFiring *firing, const void *arguments) {
    ledge_acting_state(firing->world)->star = ledge_word_amount(arguments);
}

const LedgeAction ledge_action_star = {
    .name = "star",
    .description = "Makes the player invincible, as a star does.",
    LEDGE_TAKES_AMOUNT("ticks", 0, "For how long from now; 0 ends it."),
    .run = run_star,
    .effects = LEDGE_EMPOWERS,
};

static void run_checkpoint(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_player(firing->world)->progress.checkpoint = (int32_t)firing->index;
        firing->world->at_checkpoint = true;
    }
}

const LedgeAction ledge_action_checkpoint = {
    .name = "checkpoint",
    .description = "Makes the cell the place where the player starts after a death.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_checkpoint,
    .effects = LEDGE_NEEDS_CELL | LEDGE_SETS_CHECKPOINT,
};

static void run_win(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_player_win(firing->world);
    }
}

const LedgeAction ledge_action_win = {
    .name = "win",
    .description = "Wins the level.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_win,
    .effects = LEDGE_WINS,
};

static void run_toggle(const LedgeFiring *firing, const void *arguments) {
    int32_t index = ledge_word_index(arguments);
    ledge_world_set_switch(firing->world, index, !ledge_world_switch(firing->world, index));
}

const LedgeAction ledge_action_toggle = {
    .name = "toggle",
    .description = "Flips a switch.",
    LEDGE_TAKES_NAME("name", LEDGE_SWITCH, "Any name. Switches start off."),
    .run = run_toggle,
    .effects = LEDGE_SETS_SWITCHES,
};

static void run_switch_on(const LedgeFiring *firing, const void *arguments) {
    ledge_world_set_switch(firing->world, ledge_word_index(arguments), true);
}

const LedgeAction ledge_action_switch_on = {
    .name = "switch_on",
    .description = "Turns a switch on.",
    LEDGE_TAKES_NAME("name", LEDGE_SWITCH, "Any name. Switches start off."),
    .run = run_switch_on,
    .effects = LEDGE_SETS_SWITCHES,
};

static void run_switch_off(const LedgeFiring *firing, const void *arguments) {
    ledge_world_set_switch(firing->world, ledge_word_index(arguments), false);
}

const LedgeAction ledge_action_switch_off = {
    .name = "switch_off",
    .description = "Turns a switch off.",
    LEDGE_TAKES_NAME("name", LEDGE_SWITCH, "Any name. Switches start off."),
    .run = run_switch_off,
    .effects = LEDGE_SETS_SWITCHES,
};

typedef struct Count {
    int32_t name, add, set;
} Count;

static void run_count(const LedgeFiring *firing, const void *arguments) {
    const Count *count = arguments;
    bool sets = count->set != LEDGE_UNSET;
    int32_t usual_step = sets ? 0 : 1;
    int32_t start =
        ledge_clamp(sets ? count->set : ledge_firing_counter(firing, count->name), 0, LEDGE_COUNTER_LIMIT);
    int32_t step = count->add == LEDGE_UNSET ? usual_step : count->add;
    ledge_firing_set_counter(firing, count->name, ledge_clamp(start + step, 0, LEDGE_COUNTER_LIMIT));
}

static const LedgeParameter count_parameters[] = {
    {LEDGE_PARAMETER(Count, name, LEDGE_COUNTER), .required = true,
     .description = "Any name. Counters start at zero."},
    {LEDGE_PARAMETER(Count, add, LEDGE_INTEGER), .minimum = -LEDGE_AMOUNT_LIMIT,
     .maximum = LEDGE_AMOUNT_LIMIT, .initial = LEDGE_UNSET,
     .description = "What to add; 1 unless `set` is given."},
    {LEDGE_PARAMETER(Count, set, LEDGE_INTEGER), .maximum = LEDGE_COUNTER_LIMIT, .initial = LEDGE_UNSET,
     .description = "A value to give it first."},
    {0},
};

const LedgeAction ledge_action_count = {
    .name = "count",
    .description = "Changes a counter, which stays between zero and a billion.",
    LEDGE_TAKES(Count, count_parameters),
    .run = run_count,
    .effects = LEDGE_SETS_COUNTERS,
};
