/* How enemies are beaten: they flip over, and fall off the screen harmlessly. */
#ifndef LEDGE_CAST_ENEMY_H
#define LEDGE_CAST_ENEMY_H

#include "cast/motion.h"

#define FIREPROOF_PARAMETER(structure)                            \
    {                                                             \
        LEDGE_PARAMETER(structure, fireproof, LEDGE_BOOLEAN),     \
            .description = "Whether fireballs leave it unharmed." \
    }

/* The row of a state table that enemy_knock_out leads to. */
#define ENEMY_KNOCKED_OUT_STATE \
    { .name = "knocked_out", .update = enemy_tumble }

void enemy_tumble(void *world, void *self);

/* From now on it meets nothing, and it will not wake at its place again. */
void enemy_retire(LedgeEntity *self);

/* Retires it, throws it toward `direction`, and enters `state`. */
void enemy_knock_out(LedgeWorld *world, LedgeEntity *self, uint16_t state, int32_t direction);

/* Whether a blow beats an ordinary enemy. One that passes through blocks is safe from them. */
bool enemy_yields_to(const LedgeEntity *self, LedgeBlow blow, bool fireproof);

/* A type's `meet_player`, for one that cannot be stomped. */
LedgeMeeting enemy_hurt_player(LedgeWorld *world, LedgeEntity *self, bool from_above);

#endif
