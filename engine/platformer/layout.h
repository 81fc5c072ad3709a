/* A world's variables are, in turn: the switches, the LedgePlayer, the counters, the engine's named
 * variables, each extension's state, the mechanisms' memories, the LedgeMomentum and the LedgeArrival. */
#ifndef LEDGE_PLATFORMER_LAYOUT_H
#define LEDGE_PLATFORMER_LAYOUT_H

#include "platformer/player/arrival.h"
#include "platformer/player/momentum.h"

/* State that the frozen structs have no room for. Each is hashed by name when it is not zero, and is carried
 * over a checkpoint. */
typedef enum LedgeVariable {
    LEDGE_VARIABLE_RESUMED, /* the `start` rules fired in an earlier attempt */
    LEDGE_VARIABLE_COUNT,
} LedgeVariable;

static const char *const ledge_variable_names[LEDGE_VARIABLE_COUNT] = {
    [LEDGE_VARIABLE_RESUMED] = "resumed",
};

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

/* Each player's own state is found through these, from their entity. A world has one player. */
static inline LedgePlayer *ledge_player_of(const LedgeWorld *world, const LedgeEntity *self) {
    (void)self;
    return ledge_player(world);
}

static inline LedgeArrival *ledge_layout_arrival(const LedgeWorld *world, const LedgeEntity *self) {
    (void)self;
    return (LedgeArrival *)(world->variables + world->map->variable_count) - 1;
}

static inline LedgeMomentum *ledge_layout_momentum(const LedgeWorld *world, const LedgeEntity *self) {
    return (LedgeMomentum *)ledge_layout_arrival(world, self) - 1;
}

#endif
