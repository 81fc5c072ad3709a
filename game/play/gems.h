/* Gems are a level's secrets: the cells whose rules add to the counter "gems". Each is known by its room and
 * cell, which last when the level is edited elsewhere. */
#ifndef GAME_PLAY_GEMS_H
#define GAME_PLAY_GEMS_H

#include "ledge/level.h"

#define GEM_COUNTER "gems"

typedef struct Gem {
    const char *room;
    LedgeCell cell;
} Gem;

/* In order, each once. It does not own the names of the rooms. Zeroed, it is empty. */
typedef struct GemSet {
    Gem *items;
    uint32_t count, capacity;
} GemSet;

/* The set's own copy of a gem, or NULL. */
const Gem *gems_find(const GemSet *set, Gem gem);

/* False if memory runs out. */
bool gems_add(GemSet *set, Gem gem);

/* How many are in both. */
int32_t gems_in_common(const GemSet *first, const GemSet *second);

/* Lists a level's gems, wholly in `arena`: add nothing to the result. False if memory runs out. */
bool gems_in_level(GemSet *gems, const LedgeLevel *level, LedgeArena *arena);

/* Whether something in a level reads the counter, so that it matters how many the player holds. */
bool gems_are_spent(const LedgeLevel *level);

/* Adds to `taken` those of the level's `gems` that the last step took. False if memory runs out. */
bool gems_collect(GemSet *taken, const GemSet *gems, const LedgeWorld *world);

/* What a gem in the cell at an index goes by. For a platform's cell, that is where the level puts it. */
Gem gems_at(const LedgeLevel *level, uint32_t index);

#endif
