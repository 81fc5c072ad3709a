#include "base/aseprite_picture.h"
#include "base/picture_header.h"
#include "ledge/image.h"

#include <SDL_image.h>
#include <stdlib.h>

/* Each returns NULL, or why it failed. */
static const char *paint_aseprite(const char *path, PictureHeader header, LedgeColor *pixels) {
    return ledge_aseprite_paint_file(path, header, pixels) ? NULL : "it is a damaged Aseprite file";
}

/* The decoder is chosen by the content, as the header's reader was, and never by the file's name. */
static const char *paint_other(const char *path, PictureHeader header, LedgeColor *pixels) {
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromFile(path, "rb"), 1);
    SDL_Surface *surface = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!surface) {
        return SDL_GetError();
    }
    SDL_ConvertPixels(
        ledge_min(surface->w, header.width - header.left), ledge_min(surface->h, header.height - header.top),
        SDL_PIXELFORMAT_RGBA8888, surface->pixels, surface->pitch, SDL_PIXELFORMAT_RGBA8888,
        pixels + (size_t)header.top * (size_t)header.width + header.left, header.width * (int)sizeof *pixels);
    SDL_FreeSurface(surface);
    return NULL;
}

bool ledge_image_load(const char *path, LedgeImage *image, LedgeDiagnostics *diagnostics) {
    *image = (LedgeImage){0};
    PictureHeader header;
    const char *problem = ledge_picture_measure(path, &header);
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image %s", problem);
        return false;
    }
    LedgeColor *pixels = calloc((size_t)header.width * (size_t)header.height, sizeof *pixels);
    problem = !pixels
                  ? "out of memory"
                  : (header.format == PICTURE_ASEPRITE ? paint_aseprite : paint_other)(path, header, pixels);
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image cannot be decoded: %s", problem);
        free(pixels);
        return false;
    }
    *image = (LedgeImage){header.width, header.height, pixels};
    return true;
}
