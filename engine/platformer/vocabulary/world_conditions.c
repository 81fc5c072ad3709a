/* Conditions on the player, the cell and the run, whoever set the rule off. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/party/party.h"
#include "platformer/vocabulary/words.h"
#include "sim/nearby.h"

static bool holds_form(const LedgeFiring *firing, const void *arguments) {
    int32_t form = ledge_acting_state(firing->world)->progress.form;
    int32_t wanted = ledge_word_index(arguments);
    return form == wanted || (wanted == LEDGE_FORM_BIG && form == LEDGE_FORM_FIRE);
}

const LedgeCondition ledge_condition_form = {
    .name = "form",
    .description = "The player has this form.",
    LEDGE_TAKES_CHOICE("name", ledge_form_names, "`big` includes `fire`."),
    .holds = holds_form,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_star(const LedgeFiring *firing, const void *arguments) {
    return (ledge_acting_state(firing->world)->star > 0) == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_star = {
    .name = "star",
    .description = "The player is invincible.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_star,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_coins(const LedgeFiring *firing, const void *arguments) {
    return ledge_party_progress(firing->world).coins >= ledge_word_amount(arguments);
}

const LedgeCondition ledge_condition_coins = {
    .name = "coins",
    .description = "The player has at least this many coins.",
    LEDGE_TAKES_AMOUNT("at_least", 0, "How many."),
    .holds = holds_coins,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_button(const LedgeFiring *firing, const void *arguments) {
    return ledge_acting_state(firing->world)->held & 1U << ledge_word_index(arguments);
}

const LedgeCondition ledge_condition_button = {
    .name = "button",
    .description = "A button is held.",
    LEDGE_TAKES_CHOICE("name", ledge_button_names, "Which button."),
    .holds = holds_button,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_pressed(const LedgeFiring *firing, const void *arguments) {
    return ledge_acting_state(firing->world)->pressed & 1U << ledge_word_index(arguments);
}

const LedgeCondition ledge_condition_pressed = {
    .name = "pressed",
    .description = "A button went down on this tick.",
    LEDGE_TAKES_CHOICE("name", ledge_button_names, "Which button."),
    .holds = holds_pressed,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_switch(const LedgeFiring *firing, const void *arguments) {
    return ledge_world_switch(firing->world, ledge_word_index(arguments));
}

const LedgeCondition ledge_condition_switch = {
    .name = "switch",
    .description = "A switch is on.",
    LEDGE_TAKES_NAME("name", LEDGE_SWITCH, "Any name. Switches start off."),
    .holds = holds_switch,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_switch_off(const LedgeFiring *firing, const void *arguments) {
    return !holds_switch(firing, arguments);
}

const LedgeCondition ledge_condition_switch_off = {
    .name = "switch_off",
    .description = "A switch is off.",
    LEDGE_TAKES_NAME("name", LEDGE_SWITCH, "Any name. Switches start off."),
    .holds = holds_switch_off,
    .effects = LEDGE_NO_EFFECT,
};

typedef struct Counter {
    int32_t name, at_least, at_most;
} Counter;

static bool holds_counter(const LedgeFiring *firing, const void *arguments) {
    const Counter *counter = arguments;
    int32_t value = ledge_firing_counter(firing, counter->name);
    if (counter->at_most == LEDGE_UNSET) {
        return value >= (counter->at_least == LEDGE_UNSET ? 1 : counter->at_least);
    }
    return value >= counter->at_least && value <= counter->at_most;
}

static const LedgeParameter counter_parameters[] = {
    {LEDGE_PARAMETER(Counter, name, LEDGE_COUNTER), .required = true,
     .description = "Any name. Counters start at zero."},
    {LEDGE_PARAMETER(Counter, at_least, LEDGE_INTEGER), .maximum = LEDGE_COUNTER_LIMIT,
     .initial = LEDGE_UNSET, .description = "The lowest value that will do."},
    {LEDGE_PARAMETER(Counter, at_most, LEDGE_INTEGER), .maximum = LEDGE_COUNTER_LIMIT, .initial = LEDGE_UNSET,
     .description = "The highest value that will do."},
    {0},
};

const LedgeCondition ledge_condition_counter = {
    .name = "counter",
    .description = "A counter is within a range; with no range, it is above zero.",
    LEDGE_TAKES(Counter, counter_parameters),
    .holds = holds_counter,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_charges(const LedgeFiring *firing, const void *arguments) {
    int32_t used = ledge_world_use_tile(firing->world, firing->index, 0);
    return ledge_firing_block(firing)->charges - used >= ledge_word_amount(arguments);
}

const LedgeCondition ledge_condition_charges = {
    .name = "charges",
    .description = "The cell has at least this many charges left.",
    LEDGE_TAKES_AMOUNT("at_least", 0, "How many."),
    .holds = holds_charges,
    .effects = LEDGE_NEEDS_CELL,
};

static bool is_occupied(const LedgeWorld *world, LedgeBox box) {
    LedgeNearby nearby;
    ledge_nearby_entities(world, box, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *entity = ledge_nearby_entity(world, &nearby, position);
        if (ledge_box_overlaps(entity->body.box, box) && !(entity->flags & LEDGE_ENTITY_GONE)) {
            LedgeRole role = ledge_entity_kind(world, entity)->type->role;
            if (role == LEDGE_ROLE_PLAYER || role == LEDGE_ROLE_ENEMY || role == LEDGE_ROLE_ITEM) {
                return true;
            }
        }
    }
    return false;
}

static bool holds_occupied(const LedgeFiring *firing, const void *arguments) {
    bool occupied = ledge_firing_is_here(firing) && is_occupied(firing->world, ledge_firing_box(firing));
    return occupied == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_occupied = {
    .name = "occupied",
    .description = "The player, an enemy or an item overlaps the cell.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_occupied,
    .effects = LEDGE_NEEDS_CELL,
};

typedef struct Every {
    int32_t ticks, lasting;
} Every;

static bool holds_every(const LedgeFiring *firing, const void *arguments) {
    const Every *every = arguments;
    return firing->world->state.tick % every->ticks < every->lasting;
}

static const LedgeParameter every_parameters[] = {
    {LEDGE_PARAMETER(Every, ticks, LEDGE_INTEGER), .required = true, .minimum = 1,
     .maximum = LEDGE_AMOUNT_LIMIT, .description = "The period."},
    {LEDGE_PARAMETER(Every, lasting, LEDGE_INTEGER), .minimum = 1, .maximum = LEDGE_AMOUNT_LIMIT,
     .initial = 1, .description = "For how many ticks of each period it holds."},
    {0},
};

const LedgeCondition ledge_condition_every = {
    .name = "every",
    .description = "The level's clock is at the start of a period.",
    LEDGE_TAKES(Every, every_parameters),
    .holds = holds_every,
    .effects = LEDGE_NO_EFFECT,
};

typedef struct Chance {
    LedgeFixed share;
} Chance;

static bool holds_chance(const LedgeFiring *firing, const void *arguments) {
    return ledge_random_between(&firing->world->state.random, 0, LEDGE_ONE - 1) <
           ((const Chance *)arguments)->share;
}

const LedgeCondition ledge_condition_chance = {
    .name = "chance",
    .description = "Holds by luck. The same buttons always have the same luck.",
    LEDGE_TAKES_ONE(Chance, LEDGE_PARAMETER(Chance, share, LEDGE_NUMBER), .required = true,
                    .maximum = LEDGE_ONE, .description = "From 0, never, to 1, always."),
    .holds = holds_chance,
    .effects = LEDGE_NO_EFFECT,
};
