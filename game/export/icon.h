/* An exported game's icon. */
#ifndef EXPORT_ICON_H
#define EXPORT_ICON_H

#include "export/export.h"
#include "pack/pack.h"

/* Paints the one that its window has. The caller frees the pixels. False if memory runs out. */
bool icon_paint(LedgeImage *icon, LedgeSprites *sprites, const Pack *pack);

#endif
