/* Where the next attempt would begin: this one's start, and each checkpoint that it has reached since. The
 * earlier ones are kept for as long as a rewind can lead back to them. */
#ifndef GAME_PLAY_CHECKPOINTS_H
#define GAME_PLAY_CHECKPOINTS_H

#include "ledge/replay.h"

typedef struct Checkpoint {
    int32_t first_tick, last_tick; /* of an unbroken touch, of which the first counts */
    LedgeReplay run;               /* an empty one that starts there */
} Checkpoint;

/* Zeroed, it is empty. */
typedef struct Checkpoints {
    LEDGE_LIST(Checkpoint) list;
} Checkpoints;

/* Forgets them all but an attempt's start, which it takes over. False if memory runs out. */
bool checkpoints_begin(Checkpoints *checkpoints, LedgeReplay start);

/* Call it after each step, with the earliest tick that a rewind can reach. False if memory runs out. */
bool checkpoints_follow(Checkpoints *checkpoints, const LedgeWorld *world, int32_t earliest_tick);

/* Forgets those that were reached after a tick. */
void checkpoints_rewind(Checkpoints *checkpoints, int32_t tick);

static inline const LedgeReplay *checkpoints_last(const Checkpoints *checkpoints) {
    return &checkpoints->list.items[checkpoints->list.count - 1].run;
}

void checkpoints_free(Checkpoints *checkpoints);

#endif
