/* The health bars of bosses. */
#ifndef GAME_HUD_BARS_H
#define GAME_HUD_BARS_H

#include "ledge/view.h"

#define HUD_GAP 12

/* A dark plate keeps what is on it readable on any sky. */
void hud_draw_plate(LedgeDrawList *list, LedgePoint at, LedgePoint size);

void hud_draw_bars(LedgeDrawList *list, const LedgeWorld *world, int32_t top);

#endif
