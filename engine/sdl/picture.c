/* Pictures of any size, painted a part at a time into a band of rows. */
#include "ledge/canvas.h"

#include "sdl/png.h"

#include <stdlib.h>
#include <string.h>

#define PART_WIDTH 2048
#define BAND_HEIGHT 64

typedef struct Band {
    const LedgePicture *picture;
    LedgeCanvas *canvas;
    LedgeDrawList list;
    LedgeColor *pixels;
    LedgeDiagnostics *diagnostics;
} Band;

static void paint_part(Band *band, LedgeRectangle part) {
    const LedgePicture *picture = band->picture;
    ledge_draw_begin(&band->list, picture->sprites, part.width, part.height);
    ledge_draw_origin(&band->list, -part.x, -part.y);
    picture->painter(picture->context, &band->list, part);
    const LedgeImage *image = ledge_canvas_paint(band->canvas, &band->list, band->diagnostics);
    for (int32_t row = 0; row < part.height; row++) {
        memcpy(band->pixels + (size_t)row * (size_t)picture->width + part.x,
               image->pixels + row * image->width, (size_t)part.width * sizeof(LedgeColor));
    }
}

static const LedgeColor *band_row(void *context, int32_t row) {
    Band *band = context;
    const LedgePicture *picture = band->picture;
    if (!band->canvas || !band->pixels) {
        return NULL;
    }
    for (int32_t x = 0; row % BAND_HEIGHT == 0 && x < picture->width; x += PART_WIDTH) {
        paint_part(band, (LedgeRectangle){x, row, ledge_min(PART_WIDTH, picture->width - x),
                                          ledge_min(BAND_HEIGHT, picture->height - row)});
    }
    return band->pixels + (size_t)(row % BAND_HEIGHT) * (size_t)picture->width;
}

bool ledge_picture_save(const LedgePicture *picture, const char *path, LedgeDiagnostics *diagnostics) {
    int32_t width = ledge_max(picture->width, 1);
    Band band = {.picture = picture,
                 .canvas =
                     ledge_canvas_create(ledge_min(width, PART_WIDTH), BAND_HEIGHT, picture->transparent),
                 .pixels = calloc((size_t)width * BAND_HEIGHT, sizeof(LedgeColor)),
                 .diagnostics = diagnostics};
    bool saved = ledge_png_write(path, (LedgePoint){picture->width, picture->height}, picture->transparent,
                                 band_row, &band, diagnostics);
    ledge_draw_free(&band.list);
    ledge_canvas_destroy(band.canvas);
    free(band.pixels);
    return saved;
}
