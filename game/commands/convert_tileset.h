/* The picture of the tileset that an exported Tiled map has. */
#ifndef COMMANDS_CONVERT_TILESET_H
#define COMMANDS_CONVERT_TILESET_H

#include "ledge/diagnostics.h"
#include "ledge/level.h"

/* Draws the tiles in the order of ledge/tiled.h, in the first room's theme and its game's art, if any.
 * Returns false after reporting why. */
bool convert_save_tileset(const LedgeLevel *level, const char *pack_folder, const char *path,
                          LedgeDiagnostics *diagnostics);

#endif
