/* The line along the top of the picture: lives, coins, counters such as keys, score and time. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "ledge/view.h"

/* Values of `lives` that are not a number. */
#define HUD_NO_LIVES (-1)
#define HUD_ENDLESS_LIVES (-2)

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, LedgeViewOptions options, int32_t lives);

#endif
