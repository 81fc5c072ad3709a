/* What the view makes of a room's scroll, locks and screens. */
#ifndef LEDGE_VIEW_FRAMING_H
#define LEDGE_VIEW_FRAMING_H

#include "view/camera.h"
#include "view/census.h"

/* Zeroed, it knows no room. */
typedef struct LedgeFramer {
    const LedgeArea *area;
    LedgeBox screen;      /* the player's; it has no area if they are in none */
    LedgeCensus sleepers; /* a screen reaches beyond the wake window, so these stand in for what is asleep */
} LedgeFramer;

void ledge_framer_free(LedgeFramer *framer);

/* Fills a subject's `bounds`, `frame` and `slide`. */
void ledge_framer_follow(LedgeFramer *framer, const LedgeWorld *world, LedgeSubject *subject);

/* The rest draw in the room's own pixels. */
void ledge_framer_draw_sleepers(const LedgeFramer *framer, const LedgeStage *stage, LedgeDrawList *list);

/* Dims what is outside the camera's frame, and draws the bars of a closed lock. */
void ledge_framing_draw(const LedgeCamera *camera, const LedgeStage *stage, LedgeDrawList *list);

/* For authors: outlines the locks and screens of the stage's room, and says at `label` how it scrolls. */
void ledge_framing_draw_marks(const LedgeStage *stage, LedgeDrawList *list, LedgePoint label);

#endif
