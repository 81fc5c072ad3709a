/* The canvas paints draw lists into pixels, with no display. A window shows a canvas, so a screenshot and
 * the screen always agree. It keeps the sheets that it has loaded, so give it lists of one sprite library. */
#ifndef LEDGE_CANVAS_H
#define LEDGE_CANVAS_H

#include "ledge/image.h"

LEDGE_BEGIN_API

typedef struct LedgeCanvas LedgeCanvas;

/* Returns NULL if memory runs out. With `transparent`, a picture starts clear instead of black. */
LedgeCanvas *ledge_canvas_create(int32_t width, int32_t height, bool transparent);
void ledge_canvas_destroy(LedgeCanvas *canvas);

/* Gives the image this many pixels, each way, for each of the picture's; a new canvas has 1. It shows sharp
 * art in full at ledge_draw_sharpness. False if memory runs out, and then nothing changes. */
bool ledge_canvas_set_sharpness(LedgeCanvas *canvas, int32_t sharpness);

/* Paints `list`. The image belongs to the canvas, and is good until it paints again. A sheet that cannot be
 * read is painted in the placeholder's colour, and reported once if `diagnostics` is not NULL. */
const LedgeImage *ledge_canvas_paint(LedgeCanvas *canvas, const LedgeDrawList *list,
                                     LedgeDiagnostics *diagnostics);

/* Draws a picture, or at least the `part` of it, in the whole picture's coordinates. */
typedef void LedgePainter(void *context, LedgeDrawList *list, LedgeRectangle part);

typedef struct LedgePicture {
    int32_t width, height;
    bool transparent;
    LedgeSprites *sprites;
    LedgePainter *painter;
    void *context;
} LedgePicture;

/* Writes a picture as a PNG. A large one is painted a part at a time, so it need not fit in memory. */
bool ledge_picture_save(const LedgePicture *picture, const char *path, LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
