/* A picture of a whole level as it starts: its rooms one under another, 16 pixels to a tile, or more for
 * art that has an `art_tile`. It shows what play hides: invisible blocks, the paths of platforms, and where
 * warps lead. */
#ifndef LEDGE_RENDER_H
#define LEDGE_RENDER_H

#include "ledge/view.h"

LEDGE_BEGIN_API

/* Writes the picture as a PNG, with the shipped sprites. Returns false after reporting why. */
bool ledge_render_level(const LedgeLevel *level, LedgeRenderOptions options, const char *path,
                        LedgeDiagnostics *diagnostics);

/* Writes only the tile layers of one room, as a map's editor draws them: 16 pixels to a cell, and clear where
 * nothing is. */
bool ledge_render_plain(const LedgeLevel *level, int32_t area, const char *path,
                        LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
