/* Colours that are multiplied by their alpha, and laying them over one another. */
#ifndef LEDGE_SDL_BLEND_H
#define LEDGE_SDL_BLEND_H

#include "view/tint.h"

#include <string.h>

/* All four channels times `alpha`, over 255. */
static inline LedgeColor ledge_color_fade(LedgeColor color, uint32_t alpha) {
    return alpha == 255 ? color : ledge_color_multiply(color, alpha * 0x01010101U);
}

static inline LedgeColor ledge_color_premultiply(LedgeColor color) {
    return ledge_color_fade(color | 255, color & 255);
}

/* Four pixels at once, in the vectors that gcc and clang have on every processor. */
typedef uint32_t LedgeQuad __attribute__((vector_size(16)));
typedef uint16_t LedgeLanes __attribute__((vector_size(16)));

static inline LedgeLanes ledge_lanes_over_255(LedgeLanes product) {
    return (product + 1 + (product >> 8)) >> 8;
}

static inline void ledge_blend_row(LedgeColor *target, const LedgeColor *source, int32_t count) {
    int32_t index = 0;
    for (; index + 4 <= count; index += 4) {
        LedgeQuad over;
        LedgeLanes under;
        memcpy(&over, source + index, sizeof over);
        memcpy(&under, target + index, sizeof under);
        LedgeQuad clear = ~over & 255;
        LedgeLanes share = (LedgeLanes)(clear | clear << 16);
        over += (LedgeQuad)(ledge_lanes_over_255((under & 255) * share) |
                            ledge_lanes_over_255((under >> 8) * share) << 8);
        memcpy(target + index, &over, sizeof over);
    }
    for (; index < count; index++) {
        target[index] = source[index] + ledge_color_fade(target[index], ~source[index] & 255);
    }
}

#endif
