/* Winning by a named exit. */
#ifndef LEDGE_PLATFORMER_EXITS_H
#define LEDGE_PLATFORMER_EXITS_H

#include "ledge/tick.h"

extern const LedgeAction ledge_action_exit;

/* Wins, unless the run has ended. The name is one of the level's exits, or NULL for the plain one. */
void ledge_player_exit(LedgeWorld *world, const char *name);

#endif
