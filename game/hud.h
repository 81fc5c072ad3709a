/* The line along the top of the picture: health, lives, coins, counters such as keys, score and time. Below it
 * are the health bars of bosses. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "ledge/view.h"

/* With this much time left, the clock turns red. */
#define HUD_HURRY_SECONDS 30

/* Values of `lives` that are not a number. */
#define HUD_NO_LIVES (-1)
#define HUD_ENDLESS_LIVES (-2)

/* What the game knows and a world does not. */
typedef struct HudFacts {
    LedgeViewOptions options;
    int32_t lives;
    int32_t gems; /* found so far, before a death too; the world's own count shows if that is more */
} HudFacts;

#define HUD_OF_WORLD_ALONE ((HudFacts){.lives = HUD_NO_LIVES})

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, HudFacts facts);

#endif
