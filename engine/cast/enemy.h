/* What the cast's enemies share. */
#ifndef LEDGE_CAST_ENEMY_H
#define LEDGE_CAST_ENEMY_H

#include "cast/motion.h"
#include "platformer/knock_out.h"

#define FIREPROOF_PARAMETER(structure)                            \
    {                                                             \
        LEDGE_PARAMETER(structure, fireproof, LEDGE_BOOLEAN),     \
            .description = "Whether fireballs leave it unharmed." \
    }

/* Whether a blow beats an ordinary enemy. One that passes through blocks is safe from them. */
bool enemy_yields_to(const LedgeEntity *self, LedgeBlow blow, bool fireproof);

/* A type's `meet_player`, for one that cannot be stomped. */
LedgeMeeting enemy_hurt_player(LedgeWorld *world, LedgeEntity *self, bool from_above);

#endif
