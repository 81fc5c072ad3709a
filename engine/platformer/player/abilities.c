#include "platformer/player/abilities.h"

#include "platformer/player/states.h"

#include <string.h>

/* A walk through the abilities that a player has. */
typedef struct Cursor {
    LedgeAbilityUse use;
    const LedgeAbility *ability;
    const LedgeAbilitySetup *next, *end;
    int32_t *next_words;
} Cursor;

static bool is_had(const LedgeAbilitySetup *setup, const int32_t *words) {
    return words[LEDGE_ABILITY_GRANTED] ? words[LEDGE_ABILITY_GRANTED] > 0 : setup->from_start;
}

/* A player of a plugin's type has states of its own, and no place for an ability's. */
static bool can_have_abilities(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_entity_kind(world, self)->type->states == ledge_player_states;
}

/* The callbacks that change nothing get the same LedgeAbilityUse as the rest. */
static Cursor start_walk(const LedgeWorld *world, const LedgeEntity *self) {
    const LedgeAbilitySetup *setups = ledge_player_abilities(world, self);
    return (Cursor){.use = {.world = (LedgeWorld *)world,
                            .self = (LedgeEntity *)self,
                            .player = ledge_player_of(world, self)},
                    .next = setups,
                    .end = can_have_abilities(world, self) ? setups + world->level->ability_count : setups,
                    .next_words = ledge_player_ability_words(world, self, 0)};
}

static bool advance(Cursor *cursor) {
    while (cursor->next < cursor->end) {
        const LedgeAbilitySetup *setup = cursor->next++;
        int32_t *words = cursor->next_words;
        cursor->next_words += ledge_layout_ability_words(setup->ability);
        if (is_had(setup, words)) {
            cursor->ability = setup->ability;
            cursor->use.settings = setup->settings;
            cursor->use.variables = words + LEDGE_ABILITY_FIRST_VARIABLE;
            return true;
        }
    }
    return false;
}

static void call(LedgeAbilityHook *hook, const LedgeAbilityUse *use) {
    if (hook) {
        hook(use);
    }
}

/* ---- States ---- */

static int32_t *state_word(const LedgeAbilityUse *use) {
    return use->variables - LEDGE_ABILITY_FIRST_VARIABLE + LEDGE_ABILITY_STATE;
}

int32_t ledge_ability_state(const LedgeAbilityUse *use) {
    return *state_word(use) - 1;
}

void ledge_ability_enter(const LedgeAbilityUse *use, int32_t state) {
    if (ledge_player_is_present(use->world, use->self)) {
        ledge_entity_change(use->world, use->self, LEDGE_PLAYER_ABILITY);
        *state_word(use) = state + 1;
    }
}

void ledge_ability_leave(const LedgeAbilityUse *use) {
    if (*state_word(use) != 0) {
        ledge_entity_change(use->world, use->self,
                            ledge_body_is_standing(&use->self->body) ? LEDGE_PLAYER_WALK : LEDGE_PLAYER_FALL);
    }
}

void ledge_ability_jump(const LedgeAbilityUse *use, LedgeFixed speed) {
    speed = ledge_clamp(speed, 1, LEDGE_SPEED_LIMIT);
    use->player->running = ledge_player_holds(use->world, use->self, LEDGE_BUTTON_RUN);
    ledge_entity_launch(use->world, use->self, (LedgeVector){LEDGE_UNSET, -speed});
    /* It is the player's own, so it can be cut short and steered as a launch cannot. */
    LedgeMomentum *momentum = ledge_layout_momentum(use->world, use->self);
    momentum->thrust = use->world->level->handling->jump_cut ? speed : 0;
    momentum->launch = 0;
}

/* Walks on to the ability whose state the player is in. */
static const LedgeAbilityState *find_state(Cursor *cursor) {
    while (advance(cursor)) {
        uint32_t state = (uint32_t)ledge_ability_state(&cursor->use);
        if (state < cursor->ability->state_count) {
            return &cursor->ability->states[state];
        }
    }
    return NULL;
}

const LedgeAbilityState *ledge_abilities_state(const LedgeWorld *world, const LedgeEntity *self) {
    if (!ledge_player_is_in_ability(world, self)) {
        return NULL;
    }
    Cursor cursor = start_walk(world, self);
    return find_state(&cursor);
}

void ledge_abilities_update(void *world, void *self) {
    Cursor cursor = start_walk(world, self);
    const LedgeAbilityState *state = find_state(&cursor);
    if (state) {
        LedgeEntity *before = ledge_act_begin(world, self);
        state->update(&cursor.use);
        ledge_act_end(world, before);
    } else {
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    }
}

void ledge_abilities_exit(void *world, void *self) {
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        uint32_t state = (uint32_t)ledge_ability_state(&cursor.use);
        *state_word(&cursor.use) = 0;
        if (state < cursor.ability->state_count) {
            call(cursor.ability->states[state].exit, &cursor.use);
        }
    }
}

/* ---- Hooks ---- */

void ledge_abilities_decide(LedgeWorld *world, LedgeEntity *self) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        entity->body.flags |= entity->flags & LEDGE_ENTITY_CARRIED ? LEDGE_BODY_MOVED : 0;
    }
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        for (size_t index = 0; index < cursor.ability->variable_count; index++) {
            int32_t *value = &cursor.use.variables[index];
            *value -= cursor.ability->variables[index].is_timer && *value > 0;
        }
        if (ledge_player_is_present(world, self)) {
            call(cursor.ability->decide, &cursor.use);
        }
    }
}

void ledge_abilities_before_move(LedgeWorld *world, LedgeEntity *self) {
    for (Cursor cursor = start_walk(world, self); ledge_player_is_present(world, self) && advance(&cursor);) {
        call(cursor.ability->before_move, &cursor.use);
    }
    self->body.vx = ledge_clamp(self->body.vx, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT);
    self->body.vy = ledge_clamp(self->body.vy, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT);
}

void ledge_abilities_after_move(LedgeWorld *world, LedgeEntity *self) {
    /* A late jump counts off a ledge whatever carried the player over it. */
    if (self->machine.state == LEDGE_PLAYER_ABILITY && self->body.vy >= 0 &&
        (self->body.flags & (LEDGE_BODY_WAS_STANDING | LEDGE_BODY_STANDING)) == LEDGE_BODY_WAS_STANDING) {
        ledge_player_of(world, self)->coyote = world->level->physics.coyote_ticks + 1;
    }
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        call(cursor.ability->after_move, &cursor.use);
    }
}

bool ledge_abilities_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        if (cursor.ability->meet && cursor.ability->meet(&cursor.use, other)) {
            return true;
        }
    }
    return false;
}

bool ledge_abilities_hit(LedgeWorld *world, LedgeEntity *self) {
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        if (cursor.ability->hit && cursor.ability->hit(&cursor.use)) {
            return true;
        }
    }
    return false;
}

void ledge_abilities_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        if (cursor.ability->look) {
            cursor.ability->look(&cursor.use, look);
        }
    }
}

size_t ledge_player_moves(const LedgeWorld *world, const LedgeEntity *self, LedgeButtons *moves,
                          size_t limit) {
    size_t count = 0;
    if (!ledge_player_has_abilities(world, self)) {
        return 0;
    }
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        const LedgeAbility *ability = cursor.ability;
        bool ready = ability->moves && (!ability->is_ready || ability->is_ready(&cursor.use));
        for (const LedgeButtons *move = ability->moves; ready && *move && count < limit; move++) {
            size_t place = 0;
            while (place < count && moves[place] != *move) {
                place++;
            }
            moves[place] = *move;
            count += place == count;
        }
    }
    return count;
}

/* ---- Gaining and losing ---- */

void ledge_abilities_count(LedgeWorld *world, LedgeEntity *self) {
    int32_t count = 0;
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        count++;
    }
    ledge_player_extras(world, self)->ability_count = count;
}

void ledge_abilities_reset(LedgeWorld *world, LedgeEntity *self) {
    for (Cursor cursor = start_walk(world, self); advance(&cursor);) {
        call(cursor.ability->lose, &cursor.use);
        memset(cursor.use.variables, 0, cursor.ability->variable_count * sizeof *cursor.use.variables);
    }
}

bool ledge_player_has_ability(const LedgeWorld *world, const LedgeEntity *self, int32_t ability) {
    return (uint32_t)ability < world->level->ability_count && ledge_player_has_abilities(world, self) &&
           is_had(&ledge_player_abilities(world, self)[ability],
                  ledge_player_ability_words(world, self, (uint32_t)ability));
}

void ledge_player_set_ability(LedgeWorld *world, LedgeEntity *self, int32_t ability, bool has) {
    if ((uint32_t)ability >= world->level->ability_count || !can_have_abilities(world, self) ||
        ledge_player_has_ability(world, self, ability) == has) {
        return;
    }
    const LedgeAbilitySetup *setup = &ledge_player_abilities(world, self)[ability];
    int32_t *words = ledge_player_ability_words(world, self, (uint32_t)ability);
    if (!has) {
        LedgeAbilityUse use = {world, self, ledge_player_of(world, self), setup->settings,
                               words + LEDGE_ABILITY_FIRST_VARIABLE};
        ledge_ability_leave(&use);
        call(setup->ability->lose, &use);
    }
    memset(words, 0, ledge_layout_ability_words(setup->ability) * sizeof *words);
    words[LEDGE_ABILITY_GRANTED] = has - setup->from_start;
    ledge_abilities_count(world, self);
}
