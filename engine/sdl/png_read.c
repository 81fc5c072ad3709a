#include "ledge/file.h"
#include "ledge/image.h"

#include <SDL_image.h>
#include <stdlib.h>

static SDL_Surface *read_surface(const char *path, LedgeDiagnostics *diagnostics) {
    LedgePoint size;
    const char *problem = ledge_png_measure(path, &size.x, &size.y);
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image %s", problem);
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA8888, 0) : NULL;
    if (!converted) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image cannot be decoded: %s", SDL_GetError());
    }
    SDL_FreeSurface(loaded);
    return converted;
}

bool ledge_image_load(const char *path, LedgeImage *image, LedgeDiagnostics *diagnostics) {
    *image = (LedgeImage){0};
    SDL_Surface *surface = read_surface(path, diagnostics);
    if (!surface) {
        return false;
    }
    LedgeColor *pixels = calloc((size_t)surface->w * (size_t)surface->h, sizeof *pixels);
    if (pixels) {
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA8888, surface->pixels, surface->pitch,
                          SDL_PIXELFORMAT_RGBA8888, pixels, surface->w * (int)sizeof *pixels);
        *image = (LedgeImage){surface->w, surface->h, pixels};
    } else {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    SDL_FreeSurface(surface);
    return pixels != NULL;
}
