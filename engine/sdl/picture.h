#ifndef LEDGE_SDL_PICTURE_H
#define LEDGE_SDL_PICTURE_H

#include "ledge/canvas.h"

/* As ledge_picture_save, but as sharp as the picture's art is, while it has no more than `pixel_limit`. */
bool ledge_picture_save_sharp(const LedgePicture *picture, int64_t pixel_limit, const char *path,
                              LedgeDiagnostics *diagnostics);

#endif
