/* A world's variables are, in turn: the switches, the LedgePlayer, the counters, the engine's named
 * variables, each extension's state, each ability's words, the mechanisms' memories, any
 * LedgeFramingState, and the LedgePlayerExtras. A party appends a LedgeParty, and then for each further
 * player a LedgeFurtherPlayer and their abilities' words. */
#ifndef LEDGE_PLATFORMER_LAYOUT_H
#define LEDGE_PLATFORMER_LAYOUT_H

#include "platformer/player/arrival.h"
#include "platformer/player/momentum.h"

/* State that the frozen structs have no room for. Each is hashed by name when it is not zero, and a replay's
 * header may give it. */
typedef enum LedgeVariable {
    LEDGE_VARIABLE_RESUMED, /* the `start` rules fired in an earlier attempt */
    LEDGE_VARIABLE_DAMAGE,  /* the health that the player has lost */
    LEDGE_VARIABLE_EXIT,    /* stands for the name of the exit that was taken: see exits.c */
    LEDGE_VARIABLE_COUNT,
} LedgeVariable;

static const char *const ledge_variable_names[LEDGE_VARIABLE_COUNT] = {
    [LEDGE_VARIABLE_RESUMED] = "resumed",
    [LEDGE_VARIABLE_DAMAGE] = "damage",
    [LEDGE_VARIABLE_EXIT] = "exit",
};

/* An ability's words. They are hashed likewise. */
enum {
    LEDGE_ABILITY_GRANTED, /* above zero if it was granted, below if taken away, and 0 to go by the kind */
    LEDGE_ABILITY_STATE,   /* one more than its state that the player is in, or 0 */
    LEDGE_ABILITY_FIRST_VARIABLE,
};

/* The rest of a player's state, at the end, where it is quick to find. */
typedef struct LedgePlayerExtras {
    int32_t
        ability_count; /* of those that they have now: derived, so that a player with none pays for none */
    LedgeMomentum momentum;
    LedgeArrival arrival;
} LedgePlayerExtras;

static inline uint32_t ledge_layout_words(size_t bytes) {
    return (uint32_t)((bytes + sizeof(int32_t) - 1) / sizeof(int32_t));
}

static inline uint32_t ledge_layout_variables_start(const LedgeLevel *level) {
    return level->switch_count + ledge_layout_words(sizeof(LedgePlayer)) + level->counter_count;
}

static inline int32_t *ledge_world_variable(const LedgeWorld *world, LedgeVariable variable) {
    return world->variables + ledge_layout_variables_start(world->level) + variable;
}

/* The first word of an extension's state. One past the last extension gives what follows them. */
static inline uint32_t ledge_layout_extension_start(const LedgeLevel *level, uint32_t extension) {
    uint32_t start = ledge_layout_variables_start(level) + LEDGE_VARIABLE_COUNT;
    for (uint32_t index = 0; index < extension; index++) {
        start += ledge_layout_words(level->extensions[index]->state_size);
    }
    return start;
}

static inline uint32_t ledge_layout_ability_words(const LedgeAbility *ability) {
    return LEDGE_ABILITY_FIRST_VARIABLE + (uint32_t)ability->variable_count;
}

/* Likewise for an ability. */
static inline uint32_t ledge_layout_ability_start(const LedgeLevel *level, uint32_t ability) {
    uint32_t start = ledge_layout_extension_start(level, level->extension_count);
    for (uint32_t index = 0; index < ability; index++) {
        start += ledge_layout_ability_words(level->abilities[index].ability);
    }
    return start;
}

typedef struct LedgeFurtherPlayer {
    LedgePlayer player;
    LedgePlayerExtras extras;
    int32_t damage;
} LedgeFurtherPlayer;

/* The top bits of an entity's flags hold the number of the player that it is, or that owns it. */
enum {
    LEDGE_NUMBER_SHIFT = 14
};

static inline uint32_t ledge_entity_number(const LedgeEntity *entity) {
    return (uint32_t)entity->flags >> LEDGE_NUMBER_SHIFT;
}

/* Each player's own state is found through these, from their entity. */
static inline LedgePlayer *ledge_player_of(const LedgeWorld *world, const LedgeEntity *self) {
    return world->players[ledge_entity_number(self)];
}

static inline LedgePlayerExtras *ledge_player_extras(const LedgeWorld *world, const LedgeEntity *self) {
    return world->player_extras[ledge_entity_number(self)];
}

static inline int32_t *ledge_player_damage(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_entity_number(self) == 0 ? ledge_world_variable(world, LEDGE_VARIABLE_DAMAGE)
                                          : &((LedgeFurtherPlayer *)ledge_player_of(world, self))->damage;
}

static inline int32_t *ledge_player_ability_words(const LedgeWorld *world, const LedgeEntity *self,
                                                  uint32_t ability) {
    int32_t *first = world->variables + ledge_layout_ability_start(world->level, ability);
    if (ledge_entity_number(self) == 0) {
        return first;
    }
    int32_t *own = (int32_t *)((LedgeFurtherPlayer *)ledge_player_of(world, self) + 1);
    return own + (first - (world->variables + ledge_layout_ability_start(world->level, 0)));
}

static inline LedgeArrival *ledge_layout_arrival(const LedgeWorld *world, const LedgeEntity *self) {
    return &ledge_player_extras(world, self)->arrival;
}

static inline LedgeMomentum *ledge_layout_momentum(const LedgeWorld *world, const LedgeEntity *self) {
    return &ledge_player_extras(world, self)->momentum;
}

#endif
