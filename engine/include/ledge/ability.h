/* Abilities: moves that a player may have besides walking and jumping, such as a dash.
 *
 * An ability is a const descriptor, listed in an extension (ledge/extension.h). A level gives it to the
 * player's kind under "abilities", or in play with `grant`. Its hooks run only while the player has it, in
 * the order of the level's list. All that it remembers goes in its variables, so snapshots and replays cover
 * it.
 *
 * One that only adjusts the ordinary moves needs no state. One that takes them over enters a state of its
 * own, which lasts until it leaves, or until a launch, a stomp, a warp or another ability changes the state.
 */
#ifndef LEDGE_ABILITY_H
#define LEDGE_ABILITY_H

#include "ledge/player.h"

LEDGE_BEGIN_API

/* One player's ability, as its callbacks get it. */
typedef struct LedgeAbilityUse {
    LedgeWorld *world;
    LedgeEntity *self;    /* the player's entity */
    LedgePlayer *player;  /* and their buttons and timers */
    const void *settings; /* the struct that `parameters` describes */
    int32_t *variables;   /* in the order of the descriptor's */
} LedgeAbilityUse;

typedef void LedgeAbilityHook(const LedgeAbilityUse *use);

/* An integer that is zero when the ability is gained, and after a death. */
typedef struct LedgeAbilityVariable {
    const char *name;
    bool is_timer; /* it counts down to zero by itself, as each tick begins */
} LedgeAbilityVariable;

typedef struct LedgeAbilityState {
    const char *name;         /* in the trace, and the player's pose */
    LedgeAbilityHook *update; /* sets the velocity; `self->machine.ticks` is 1 the first time */
    LedgeAbilityHook *exit;   /* or NULL */
    bool yields;              /* water or a ladder ends it, as they end a fall */
} LedgeAbilityState;

/* Any callback may be NULL. */
typedef struct LedgeAbility {
    const char *name, *description;
    uint32_t effects; /* LedgeEffect bits */

    const LedgeParameter *parameters; /* none is `required`, since `grant` gives none */
    size_t settings_size;
    const LedgeAbilityVariable *variables;
    size_t variable_count;
    const LedgeAbilityState *states;
    size_t state_count;

    /* A tick, in its order. Only the last runs while the player is in a pipe or a door. */
    LedgeAbilityHook *decide; /* the buttons are read, and the state has yet to run: enter or leave one */
    LedgeAbilityHook *before_move; /* the state has set the velocity: adjust it */
    LedgeAbilityHook *after_move;  /* everything has moved and met, and the blocks' rules have fired */

    /* The player touches another entity. True if that is dealt with, so that the usual meeting is left out.
     */
    bool (*meet)(const LedgeAbilityUse *use, LedgeEntity *other);

    /* A hit is about to cost health, a form or a life. True turns it away. */
    bool (*hit)(const LedgeAbilityUse *use);

    /* It is being taken away. */
    LedgeAbilityHook *lose;

    /* Changes how the player is drawn, and nothing else. */
    void (*look)(const LedgeAbilityUse *use, LedgeLook *look);

    /* For the solver: the sets of buttons that use it, ending with 0. Each is tried alone, and with a run to
     * either side. `is_ready` changes nothing, and tells whether they are worth trying now; NULL for always.
     */
    const LedgeButtons *moves;
    bool (*is_ready)(const LedgeAbilityUse *use);
} LedgeAbility;

/* Fills a descriptor's `variables` and `variable_count` from an array, as LEDGE_STATES does its states. */
#define LEDGE_VARIABLES(table) .variables = (table), .variable_count = LEDGE_COUNT(table)

/* An ability as a kind of player has it. A list of them has one for each of the level's abilities. */
typedef struct LedgeAbilitySetup {
    const LedgeAbility *ability;
    const void *settings;
    bool from_start; /* or else only once it is granted */
} LedgeAbilitySetup;

/* ---- For an ability's callbacks ---- */

/* Enters one of its states, by index. It does nothing in a pipe or a door. */
void ledge_ability_enter(const LedgeAbilityUse *use, int32_t state);

/* Goes from its state to `walk` or `fall`. From `decide`, that state then runs in the same tick. */
void ledge_ability_leave(const LedgeAbilityUse *use);

/* From `decide`: takes any waiting press of jump, and starts `jump` at an upward speed, wherever the player
 * is. */
void ledge_ability_jump(const LedgeAbilityUse *use, LedgeFixed speed);

/* The state of its own that the player is in, or LEDGE_NONE. */
int32_t ledge_ability_state(const LedgeAbilityUse *use);

/* ---- For anything else. `self` is a player's entity, and `ability` an index of the level's. ---- */

bool ledge_player_has_ability(const LedgeWorld *world, const LedgeEntity *self, int32_t ability);

/* Gives one or takes it away, without a sound. A checkpoint keeps the change. */
void ledge_player_set_ability(LedgeWorld *world, LedgeEntity *self, int32_t ability, bool has);

/* The player's kind's list of abilities. */
const LedgeAbilitySetup *ledge_player_abilities(const LedgeWorld *world, const LedgeEntity *self);

/* Writes up to `limit` of the `moves` of the abilities that are ready, each once, and returns their number.
 */
size_t ledge_player_moves(const LedgeWorld *world, const LedgeEntity *self, LedgeButtons *moves,
                          size_t limit);

/* Whether an ability of the player's uses a button, or a rule that a run could meet asks about it. */
bool ledge_world_uses_button(const LedgeWorld *world, LedgeButton button);

LEDGE_END_API

#endif
