/* Places finer than the picture's pixels, for art that is sharper than 16 pixels to a tile.
 *
 * A draw command has room only for whole pixels, so fractions travel in commands of their own, in `source` as
 * fixed point. To a painter that does not know them they are fills of nothing. A list has none until its
 * library has sharp art, or it shows tile art. */
#ifndef LEDGE_VIEW_FINE_H
#define LEDGE_VIEW_FINE_H

#include "content/tile_art.h"
#include "ledge/draw.h"

#define LEDGE_SHARPNESS_LIMIT 4

/* In place of a command's sheet. */
enum {
    LEDGE_COMMAND_FILL = -1,
    LEDGE_COMMAND_REFINE = -2, /* adds to the place and size of the next command's target */
    LEDGE_COMMAND_NUDGE = -3,  /* moves all later targets */
    /* Adds to the left, top, right and bottom edge of the next target. Each is rounded by itself, so tiles
     * that meet leave no seam. */
    LEDGE_COMMAND_EDGES = -4,
    /* The next picture is turned by `x` degrees about its target's middle, and its axes are swapped if `y` is
     * set. The rest is its size before it is turned. */
    LEDGE_COMMAND_TURN = -5,
};

/* A part of a sheet, and how it lies in its place. */
typedef struct LedgePlacedPart {
    int32_t sheet;
    LedgePart part;
    LedgeSpan span;      /* before it is turned about its middle */
    LedgeFixed rotation; /* degrees, clockwise */
    uint32_t flips;      /* LEDGE_TILE_ bits */
    LedgeColor tint;
} LedgePlacedPart;

void ledge_draw_placed(LedgeDrawList *list, const LedgePlacedPart *placed);

/* Adds a command unless it is out of sight, after the `count` others that bear on it. */
void ledge_draw_append(LedgeDrawList *list, LedgeDrawCommand command, const LedgeDrawCommand *before,
                       uint32_t count);

/* The places that may come into view, with a pixel or two for nudges. */
LedgeSpan ledge_draw_visible_span(const LedgeDrawList *list);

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
