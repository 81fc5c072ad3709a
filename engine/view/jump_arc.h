/* The arc of a jump from where the player is, found by playing it in a scratch world. */
#ifndef LEDGE_VIEW_JUMP_ARC_H
#define LEDGE_VIEW_JUMP_ARC_H

#include "ledge/tick.h"

#define LEDGE_JUMP_ARC_TICKS 180

/* Zeroed, it is ready. Free it before using it with another level. */
typedef struct LedgeJumpArc {
    bool known; /* clear it when the world has changed */
    LedgeVector feet[LEDGE_JUMP_ARC_TICKS];
    size_t count;
    bool fatal;
    LedgeWorld *scratch;
    LEDGE_LIST(uint8_t) snapshot;
} LedgeJumpArc;

/* A full jump with the buttons that are held now, and at its top each further one that an ability gives. In
 * the air, the rest of the flight. */
void ledge_jump_arc_find(LedgeJumpArc *arc, const LedgeWorld *world);
void ledge_jump_arc_free(LedgeJumpArc *arc);

#endif
