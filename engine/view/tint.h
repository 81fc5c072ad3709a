#ifndef LEDGE_VIEW_TINT_H
#define LEDGE_VIEW_TINT_H

#include "ledge/draw.h"

/* Each channel times that of `factors`, over 255. */
static inline LedgeColor ledge_color_multiply(LedgeColor color, LedgeColor factors) {
    LedgeColor product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= (color >> shift & 255) * (factors >> shift & 255) / 255 << shift;
    }
    return product;
}

/* Multiplies the colours of all that was drawn after the list had `mark` commands. */
void ledge_draw_tint_since(LedgeDrawList *list, uint32_t mark, LedgeColor tint);

#endif
