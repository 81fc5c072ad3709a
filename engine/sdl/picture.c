/* Pictures of any size, painted a part at a time into a band of rows. */
#include "sdl/picture.h"

#include "build_configuration.h"
#include "content/faults.h"
#include "sdl/png.h"

#include <stdlib.h>
#include <string.h>

#define PART_WIDTH 2048
#define BAND_HEIGHT 64

typedef struct Band {
    const LedgePicture *picture;
    int32_t sharpness;
    LedgeCanvas *canvas;
    LedgeDrawList list;
    LedgeColor *pixels;
    LedgeDiagnostics *diagnostics;
} Band;

static LedgeRectangle part_at(const LedgePicture *picture, int32_t x, int32_t y) {
    return (LedgeRectangle){x, y, ledge_min(PART_WIDTH, picture->width - x),
                            ledge_min(BAND_HEIGHT, picture->height - y)};
}

static void draw_part(const LedgePicture *picture, LedgeDrawList *list, LedgeRectangle part) {
    ledge_draw_begin(list, picture->sprites, part.width, part.height);
    ledge_draw_origin(list, -part.x, -part.y);
    picture->painter(picture->context, list, part);
}

static LedgeColor *band_pixel(const Band *band, int32_t x, int32_t row) {
    return band->pixels + ((size_t)row * (size_t)band->picture->width + (size_t)x) * (size_t)band->sharpness;
}

/* A canvas has its colours multiplied by their alpha, and a PNG does not. */
static void unpremultiply(LedgeColor *pixels, size_t count) {
    for (size_t index = 0; index < count; index++) {
        uint32_t alpha = pixels[index] & 255;
        LedgeColor color = alpha;
        for (int shift = 8; alpha > 0 && alpha < 255 && shift < 32; shift += 8) {
            color |= ((pixels[index] >> shift & 255) * 255 + alpha / 2) / alpha << shift;
        }
        pixels[index] = alpha == 255 ? pixels[index] : color;
    }
}

static void paint_part(Band *band, LedgeRectangle part) {
    draw_part(band->picture, &band->list, part);
    LedgeDiagnostics unreadable = {0};
    const LedgeImage *image = ledge_canvas_paint(band->canvas, &band->list, &unreadable);
    ledge_merge_as_warnings(band->diagnostics, &unreadable);
    ledge_diagnostics_free(&unreadable);
    for (int32_t row = 0; row < part.height * band->sharpness; row++) {
        memcpy(band_pixel(band, part.x, row), image->pixels + row * image->width,
               (size_t)part.width * (size_t)band->sharpness * sizeof(LedgeColor));
        if (band->picture->transparent) {
            unpremultiply(band_pixel(band, part.x, row), (size_t)part.width * (size_t)band->sharpness);
        }
    }
}

static const LedgeColor *band_row(void *context, int32_t row) {
    Band *band = context;
    int32_t row_in_band = row % (BAND_HEIGHT * band->sharpness);
    if (!band->canvas || !band->pixels || !ledge_canvas_set_sharpness(band->canvas, band->sharpness)) {
        return NULL;
    }
    for (int32_t x = 0; row_in_band == 0 && x < band->picture->width; x += PART_WIDTH) {
        paint_part(band, part_at(band->picture, x, row / band->sharpness));
    }
    return band_pixel(band, 0, row_in_band);
}

static bool save(const LedgePicture *picture, int32_t sharpness, const char *path,
                 LedgeDiagnostics *diagnostics) {
    /* One unreadable sprite is only a warning, but without SDL every one is. */
    if (!LEDGE_HAS_SDL) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path,
                          "this build of Ledge has no SDL, and so reads no image");
        return false;
    }
    int32_t width = ledge_max(picture->width, 1);
    Band band = {
        .picture = picture,
        .sharpness = sharpness,
        .canvas = ledge_canvas_create(ledge_min(width, PART_WIDTH), BAND_HEIGHT, picture->transparent),
        .pixels =
            calloc((size_t)width * BAND_HEIGHT * (size_t)sharpness * (size_t)sharpness, sizeof(LedgeColor)),
        .diagnostics = diagnostics};
    bool saved = ledge_png_write(path, (LedgePoint){picture->width * sharpness, picture->height * sharpness},
                                 picture->transparent, band_row, &band, diagnostics);
    ledge_draw_free(&band.list);
    ledge_canvas_destroy(band.canvas);
    free(band.pixels);
    return saved;
}

bool ledge_picture_save(const LedgePicture *picture, const char *path, LedgeDiagnostics *diagnostics) {
    return save(picture, 1, path, diagnostics);
}

bool ledge_picture_save_sharp(const LedgePicture *picture, int64_t pixel_limit, const char *path,
                              LedgeDiagnostics *diagnostics) {
    int64_t pixels = (int64_t)picture->width * picture->height;
    LedgeDrawList list = {0};
    int32_t sharpness = 1;
    for (int32_t y = 0; pixels * 2 * 2 <= pixel_limit && y < picture->height; y += BAND_HEIGHT) {
        for (int32_t x = 0; x < picture->width; x += PART_WIDTH) {
            draw_part(picture, &list, part_at(picture, x, y));
            sharpness = ledge_max(sharpness, ledge_draw_sharpness(&list));
        }
    }
    ledge_draw_free(&list);
    while (sharpness > 1 && pixels * sharpness * sharpness > pixel_limit) {
        sharpness--;
    }
    return save(picture, sharpness, path, diagnostics);
}
