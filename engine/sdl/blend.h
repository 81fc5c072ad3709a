/* Colours that are multiplied by their alpha, and laying them over one another. */
#ifndef LEDGE_SDL_BLEND_H
#define LEDGE_SDL_BLEND_H

#include "view/tint.h"

/* All four channels times `alpha`, over 255. */
static inline LedgeColor ledge_color_fade(LedgeColor color, uint32_t alpha) {
    return alpha == 255 ? color : ledge_color_multiply(color, alpha * 0x01010101U);
}

static inline LedgeColor ledge_color_premultiply(LedgeColor color) {
    return ledge_color_fade(color | 255, color & 255);
}

/* Lays premultiplied pixels over others. */
void ledge_blend_row(LedgeColor *target, const LedgeColor *source, int32_t count);

#endif
