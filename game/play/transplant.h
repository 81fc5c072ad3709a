/* Carries the player over into a level that has been edited. */
#ifndef GAME_PLAY_TRANSPLANT_H
#define GAME_PLAY_TRANSPLANT_H

#include "ledge/party.h"

/* A new world of `level`, with the player of `old` in the same place, with the same form, coins and
 * checkpoint, and with their friends. If that room is gone, the player is at the start. NULL if memory runs
 * out. */
LedgeWorld *transplant_world(const LedgeWorld *old, const LedgeLevel *level);

/* The place, kept inside its room, and lifted out of whatever solid the player would be in there. */
LedgePlace transplant_clear_place(const LedgeWorld *world, LedgePlace place);

#endif
