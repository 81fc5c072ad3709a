/* What a loader needs of a PNG's pixels, with no SDL. */
#ifndef BASE_PNG_PICTURE_H
#define BASE_PNG_PICTURE_H

#include "base/picture_header.h"

/* Whether every pixel can be read. */
bool ledge_png_is_whole(const char *path);

/* Says of each pixel, row after row, whether it is at least half opaque. Returns false if the file is damaged
 * or interlaced, or has neither a palette nor an alpha channel. */
bool ledge_png_read_opacity(const char *path, PictureHeader header, bool *opaque);

#endif
