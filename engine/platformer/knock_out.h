/* How enemies are beaten: they flip over, and fall off the screen harmlessly. */
#ifndef LEDGE_PLATFORMER_KNOCK_OUT_H
#define LEDGE_PLATFORMER_KNOCK_OUT_H

#include "ledge/level.h"

/* The row of a state table that ledge_enemy_knock_out leads to. */
#define LEDGE_ENEMY_KNOCKED_OUT_STATE \
    { .name = "knocked_out", .update = ledge_enemy_tumble }

void ledge_enemy_tumble(void *world, void *self);

/* From now on it meets nothing, and it will not wake at its place again. */
void ledge_enemy_retire(LedgeEntity *self);

/* Retires it, throws it toward `direction`, and enters `state`. */
void ledge_enemy_knock_out(LedgeWorld *world, LedgeEntity *self, uint16_t state, int32_t direction);

#endif
