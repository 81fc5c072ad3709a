#include "base/picture_header.h"
#include "ledge/file.h"
#include "ledge/image.h"

#include <SDL_image.h>
#include <stdlib.h>

/* The decoder is chosen by the content, as the header's reader was, and never by the file's name. */
static SDL_Surface *read_surface(const char *path, PictureHeader *header, LedgeDiagnostics *diagnostics) {
    const char *problem = ledge_picture_measure(path, header);
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image %s", problem);
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromFile(path, "rb"), 1);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA8888, 0) : NULL;
    if (!converted) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the image cannot be decoded: %s", SDL_GetError());
    }
    SDL_FreeSurface(loaded);
    return converted;
}

bool ledge_image_load(const char *path, LedgeImage *image, LedgeDiagnostics *diagnostics) {
    *image = (LedgeImage){0};
    PictureHeader header;
    SDL_Surface *surface = read_surface(path, &header, diagnostics);
    if (!surface) {
        return false;
    }
    LedgeColor *pixels = calloc((size_t)header.width * (size_t)header.height, sizeof *pixels);
    if (pixels) {
        SDL_ConvertPixels(ledge_min(surface->w, header.width - header.left),
                          ledge_min(surface->h, header.height - header.top), SDL_PIXELFORMAT_RGBA8888,
                          surface->pixels, surface->pitch, SDL_PIXELFORMAT_RGBA8888,
                          pixels + (size_t)header.top * (size_t)header.width + header.left,
                          header.width * (int)sizeof *pixels);
        *image = (LedgeImage){header.width, header.height, pixels};
    } else {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    SDL_FreeSurface(surface);
    return pixels != NULL;
}
