/* Images: pixels in memory, and the PNG and GIF files that hold them. None of this needs a display. Files
 * are written atomically, and a function that fails reports why. */
#ifndef LEDGE_IMAGE_H
#define LEDGE_IMAGE_H

#include "ledge/draw.h"

LEDGE_BEGIN_API

typedef struct LedgeImage {
    int32_t width, height;
    LedgeColor *pixels; /* row by row, from the top */
} LedgeImage;

/* Reads a PNG, a GIF or a JPEG, unless its header says that it is over the limit. Release them with
 * ledge_image_free.
 */
bool ledge_image_load(const char *path, LedgeImage *image, LedgeDiagnostics *diagnostics);
void ledge_image_free(LedgeImage *image);

/* Writes a PNG, with its alpha. */
bool ledge_image_save(const LedgeImage *image, const char *path, LedgeDiagnostics *diagnostics);

typedef struct LedgeGif LedgeGif;

/* Starts a looping animation. Returns NULL, and says so, if Ledge was built without cgif. */
LedgeGif *ledge_gif_begin(const char *path, int32_t width, int32_t height, LedgeDiagnostics *diagnostics);

/* Adds a frame, of the animation's size, that lasts `ticks`. Viewers slow down frames of under 2 ticks. */
void ledge_gif_add(LedgeGif *gif, const LedgeImage *frame, int32_t ticks);

/* Writes the file and releases `gif`. */
bool ledge_gif_finish(LedgeGif *gif, LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
