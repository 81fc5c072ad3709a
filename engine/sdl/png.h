/* PNG files: written a band of rows at a time, which SDL_image cannot do. */
#ifndef LEDGE_SDL_PNG_H
#define LEDGE_SDL_PNG_H

#include "ledge/image.h"

/* Gives the pixels of a row, from the top down, or NULL if memory ran out. */
typedef const LedgeColor *LedgeRowSource(void *context, int32_t row);

bool ledge_png_write(const char *path, LedgePoint size, bool alpha, LedgeRowSource *source, void *context,
                     LedgeDiagnostics *diagnostics);

#endif
