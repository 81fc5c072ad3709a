/* Places finer than the picture's pixels, for art that is sharper than 16 pixels to a tile.
 *
 * A draw command has room only for whole pixels, so fractions travel in commands of their own, in `source` as
 * fixed point. To a painter that does not know them they are fills of nothing. A list has none until its
 * library has sharp art. */
#ifndef LEDGE_VIEW_FINE_H
#define LEDGE_VIEW_FINE_H

#include "ledge/draw.h"

#define LEDGE_SHARPNESS_LIMIT 4

/* In place of a command's sheet. */
enum {
    LEDGE_COMMAND_FILL = -1,
    LEDGE_COMMAND_REFINE = -2, /* adds to the place and size of the next command's target */
    LEDGE_COMMAND_NUDGE = -3,  /* moves all later targets */
};

/* Moves all later drawing by up to half a pixel, until the opposite nudge. A canvas moves it by whole pixels
 * of its own, so one that is no sharper than the picture ignores it. */
void ledge_draw_nudge(LedgeDrawList *list, LedgeVector by);

static inline void ledge_draw_unnudge(LedgeDrawList *list, LedgeVector by) {
    ledge_draw_nudge(list, (LedgeVector){-by.x, -by.y});
}

/* What ledge_point_from_vector rounds away. */
static inline LedgeVector ledge_vector_remainder(LedgeVector place) {
    LedgePoint pixel = ledge_point_from_vector(place);
    return (LedgeVector){place.x - pixel.x * LEDGE_ONE, place.y - pixel.y * LEDGE_ONE};
}

/* The place that ledge_point_between rounds. */
static inline LedgeVector ledge_vector_between(LedgeVector from, LedgeVector to, LedgeFixed fraction) {
    return (LedgeVector){from.x + ledge_fixed_multiply(to.x - from.x, fraction),
                         from.y + ledge_fixed_multiply(to.y - from.y, fraction)};
}

#endif
