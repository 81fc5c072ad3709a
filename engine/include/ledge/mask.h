/* Pixel masks: one bit a pixel, for shapes that no box, circle or polygon fits.
 *
 * A mask is built once, from a picture's alpha or from rows of text, in storage that the caller owns. A game
 * keeps the text in its definitions, so that new art never changes a run. To test a mask against anything,
 * put it in a LedgeShape (ledge/geometry.h). */
#ifndef LEDGE_MASK_H
#define LEDGE_MASK_H

#include "ledge/fixed.h"

LEDGE_BEGIN_API

/* The characters of a mask's text. */
#define LEDGE_MASK_SET '#'
#define LEDGE_MASK_CLEAR '.'

/* A view of the caller's storage, which must outlive it. Copies are cheap and share that storage. */
typedef struct LedgeMask {
    const uint64_t *words;
    int32_t width, height; /* in pixels */
} LedgeMask;

/* A picture's alpha channel, wherever it lies. For RGBA bytes: {pixels + 3, 4, pitch, width, height}. */
typedef struct LedgeAlpha {
    const uint8_t *first;
    size_t pixel_stride, row_stride; /* in bytes */
    int32_t width, height;
} LedgeAlpha;

/* How many words of storage a mask of this size needs. */
size_t ledge_mask_words(int32_t width, int32_t height);

/* Sets each pixel whose alpha is at least `threshold`. */
LedgeMask ledge_mask_from_alpha(uint64_t *storage, LedgeAlpha alpha, uint8_t threshold);

/* Reads `height` strings of '#' and '.'. A row that is shorter than `width` ends in clear pixels, and any
 * other character is clear too: ledge_mask_row_fault finds those. */
LedgeMask ledge_mask_from_rows(uint64_t *storage, const char *const *rows, int32_t width, int32_t height);

/* The first character of `row` that is neither '#' nor '.', or NULL. */
const char *ledge_mask_row_fault(const char *row);

/* Writes one row as text: `width` characters and a NUL. */
void ledge_mask_row_text(LedgeMask mask, int32_t row, char *text);

/* Whether a pixel is set. None outside the mask is. */
bool ledge_mask_get(LedgeMask mask, int32_t column, int32_t row);

/* Whether any pixel of a row is set from column `first` to `last`, both included. */
bool ledge_mask_any(LedgeMask mask, int32_t row, int32_t first, int32_t last);

LEDGE_END_API

#endif
