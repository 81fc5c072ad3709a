/* From the chances of a route's mishaps to deaths for each win. A death sends the player back to the last
 * checkpoint, so a danger is faced once more for each death at or after it, up to the next one. */
#ifndef LEDGE_DIFFICULTY_TALLY_H
#define LEDGE_DIFFICULTY_TALLY_H

#include "analysis/difficulty/risk.h"
#include "ledge/difficulty.h"

typedef struct LedgeDeaths {
    LedgeRoomCell place;
    int64_t count; /* in LEDGE_CERTAIN wins */
} LedgeDeaths;

/* Zeroed, it is empty. */
typedef struct LedgeTally {
    LedgeMishaps mishaps; /* since the last checkpoint, in the route's order */
    LEDGE_LIST(LedgeDeaths) deaths;
    bool out_of_memory;
} LedgeTally;

/* Ends a section, and empties `mishaps`. */
void ledge_tally_checkpoint(LedgeTally *tally);

/* Fills in `deaths` and `dangers`. False if memory has run out. */
bool ledge_tally_finish(LedgeTally *tally, LedgeDifficulty *difficulty);

void ledge_tally_free(LedgeTally *tally);

#endif
