/* Aseprite's own files, which LDtk takes as tilesets. Their picture is the visible layers of the first frame,
 * blended normally. Tilemap layers are left out. */
#ifndef BASE_ASEPRITE_PICTURE_H
#define BASE_ASEPRITE_PICTURE_H

#include "base/picture_header.h"

#include <stdbool.h>
#include <stddef.h>

/* Paints a file's bytes on clear pixels, each 0xRRGGBBAA, of the size that `header` gives. Returns false if
 * it is damaged, or memory runs out. */
bool ledge_aseprite_paint(const uint8_t *bytes, size_t length, PictureHeader header, uint32_t *pixels);
bool ledge_aseprite_paint_file(const char *path, PictureHeader header, uint32_t *pixels);

#endif
