/* The rows of a platform that is made of blocks. A kind is built before any legend, so its rows are noted as
 * it is read, and given their meaning later. */
#ifndef LOAD_LEVEL_PLATFORM_TILES_H
#define LOAD_LEVEL_PLATFORM_TILES_H

#include "base/names.h"
#include "load/files.h"

typedef struct PendingTiles {
    LevelFile *file;
    const LedgeJson *rows;
    uint16_t *blocks;
    int32_t width;
} PendingTiles;

/* Reads a field of the type LEDGE_TILES, but for its blocks. */
bool ledge_loader_measure_platform_tiles(LevelFile *file, const LedgeJson *rows, LedgeTiles *tiles);

/* Fills in all that have been read since the last call. `room_legend` comes before the level's. */
void ledge_loader_fill_platform_tiles(Loader *loader, const NameTable *room_legend);

#endif
