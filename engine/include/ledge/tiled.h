/* Export to the Tiled map editor. Reading its maps needs nothing from here: ledge/load.h does that.
 *
 * The map has one embedded tileset, with a tile for each of the level's blocks and then for each of its named
 * kinds of entity, in the level's order. The caller draws that picture, so that loading never needs pixels.
 */
#ifndef LEDGE_TILED_H
#define LEDGE_TILED_H

#include "ledge/load.h"

LEDGE_BEGIN_API

/* The tiles in a row of the tileset's picture. Each is LEDGE_TILE_PIXELS square. */
#define LEDGE_TILED_COLUMNS 16

/* The rows of tiles in that picture. */
int32_t ledge_tiled_rows(const LedgeLevel *level);

/* Returns the map's tree for ledge_json_free, or NULL after reporting why. `level` was built from `document`
 * with `options`, whose record, if there is one, says which characters to keep for the way back. `picture` is
 * the name of the tileset's PNG, relative to the map. */
LedgeJson *ledge_tiled_export(const LedgeDocument *document, const LedgeLevel *level,
                              const LedgeLoadOptions *options, const char *picture);

/* The file that the level's "tilesets" mean by an "image" of this name. NULL unless that is a picture that
 * can be drawn: any other file is not the level's to copy. */
const char *ledge_level_tileset_picture(const LedgeLevel *level, const char *name);

LEDGE_END_API

#endif
