/* A game's icon in the Windows runtime. The program is built with blank, uncompressed icons of several sizes,
 * so they are painted over where they lie and no compiler is needed. */
#ifndef EXPORT_WINDOWS_ICON_H
#define EXPORT_WINDOWS_ICON_H

#include "ledge/image.h"

/* `program` is the whole .exe, and `icon` may have any size and shape. False if the program has no such
 * icons.
 */
bool windows_icon_paint(uint8_t *program, size_t length, const LedgeImage *icon);

#endif
