/* Arriving: by a pipe, a door or a teleport, or back at a checkpoint. The player could not see what was
 * there, so for a moment nothing there hurts, and a button that is still held starts no second trip. */
#ifndef LEDGE_PLATFORMER_PLAYER_ARRIVAL_H
#define LEDGE_PLATFORMER_PLAYER_ARRIVAL_H

#include "ledge/level.h"

/* All of it ends once the player has moved away. It is not hashed: until it has an effect, which is, a run
 * must hash as it did in release 1.0.0. */
typedef struct LedgeArrival {
    LedgeFixed x;
    int32_t shelter; /* ticks left in which harm is turned away */
    uint32_t stale;  /* left or right, if held ever since */
} LedgeArrival;

/* Starts the shelter where the player is. */
void ledge_arrival_begin(LedgeWorld *world, LedgeEntity *self);

/* Each tick, while there is a shelter or a stale button. */
void ledge_arrival_update(LedgeWorld *world, LedgeEntity *self);

/* For a hit: whether the shelter takes it. The player then has a while to get clear. */
bool ledge_arrival_shelters(LedgeWorld *world, LedgeEntity *self);

#endif
