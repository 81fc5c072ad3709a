/* What is shown over a level: a list of items, such as hearts, coins and the time, each in a corner or the
 * middle of an edge. Below those at the top are the health bars of bosses. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "ledge/view.h"

/* With this much time left, the clock turns red. */
#define HUD_HURRY_SECONDS 30

/* Values of `lives` that are not a number. */
#define HUD_NO_LIVES (-1)
#define HUD_ENDLESS_LIVES (-2)

typedef enum HudSubject {
    HUD_HEARTS,
    HUD_LIVES,
    HUD_COINS,
    HUD_COUNTERS, /* each that is not zero, and has no item of its own */
    HUD_SCORE,
    HUD_TIME,  /* left, in a level with a limit */
    HUD_TIMER, /* spent */
    HUD_LEVEL,
    HUD_DEATHS,
    HUD_COUNTER, /* it has no name: an item names its counter instead */
} HudSubject;

typedef enum HudCorner {
    HUD_TOP_LEFT,
    HUD_TOP,
    HUD_TOP_RIGHT,
    HUD_BOTTOM_LEFT,
    HUD_BOTTOM,
    HUD_BOTTOM_RIGHT,
} HudCorner;

/* Each ends with NULL. */
extern const char *const hud_subject_names[], *const hud_corner_names[];

typedef struct HudItem {
    int32_t show, at;           /* a HudSubject and a HudCorner */
    const char *counter, *icon; /* or NULL */
} HudItem;

typedef struct HudLayout {
    const HudItem *items;
    uint32_t count;
} HudLayout;

extern const HudLayout hud_usual_layout;

HudCorner hud_usual_corner(HudSubject subject);
bool hud_shows(HudLayout layout, HudSubject subject);

/* What the game knows and a world does not. */
typedef struct HudFacts {
    LedgeViewOptions options;
    int32_t lives;
    int32_t gems; /* found so far, before a death too; the world's own count shows if that is more */
    int32_t deaths;
    int32_t earlier_ticks; /* of the attempts that led to this one's checkpoint */
} HudFacts;

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, HudLayout layout, HudFacts facts);

#endif
