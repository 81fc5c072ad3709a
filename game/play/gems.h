/* Gems are a level's secrets: the cells whose rules add to the counter "gems". */
#ifndef GAME_PLAY_GEMS_H
#define GAME_PLAY_GEMS_H

#include "ledge/level.h"

#define GEM_COUNTER "gems"

/* The cells that have given theirs. It outlasts a death, which puts the gems back. Zeroed, it is empty. */
typedef struct GemPouch {
    LEDGE_LIST(uint32_t) cells;
} GemPouch;

int32_t gems_in_level(const LedgeLevel *level);

/* Call it after each step. */
void gems_collect(GemPouch *pouch, const LedgeWorld *world);

#endif
