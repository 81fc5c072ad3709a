/* Reading tile art: the level's tilesets, and all that places their tiles. */
#ifndef LOAD_LEVEL_TILE_ART_H
#define LOAD_LEVEL_TILE_ART_H

#include "base/names.h"
#include "content/looks.h"
#include "ledge/list.h"
#include "load/files.h"

typedef struct TileArtReader {
    LedgeTileArt *art;       /* NULL if the level has no tilesets */
    bool faulty;             /* a tileset could not be read, so an unknown tile may well be in it */
    NameTable image_indices; /* by name, sharpness and transparent colour */
    LEDGE_LIST(const LedgeTileImage *) images;
    LEDGE_LIST(LedgeEntityPicture) pictures;
    int64_t pixel_count;
    size_t grid_tile_count, covered_cell_count;
} TileArtReader;

/* ---- tilesets.c ---- */

void ledge_loader_read_tilesets(Loader *loader);

/* Hands the rooms all that was read. */
void ledge_loader_keep_tile_art(Loader *loader);

/* Reads a list of `count` whole numbers. `wanted` is such as "[width, height]". */
bool ledge_loader_read_integers(const LevelFile *file, const LedgeJson *list, const char *wanted,
                                int32_t minimum, int32_t maximum, int32_t *numbers, size_t count);

/* Whether a tileset has the tile. If not, it is reported at byte `index` of a string, or at a number. */
bool ledge_loader_check_tile(Loader *loader, uint32_t code, const LedgeJson *value, size_t index);

/* ---- grids.c. Each of these needs the layer's offset. ---- */

void ledge_loader_read_grid(Loader *loader, const LedgeJson *object, int32_t area, LedgeLayer *layer);

/* Reads a room's "covered". */
void ledge_loader_read_covered(Loader *loader, const LedgeJson *rows, int32_t area);

/* Notes that tile art shows a cell's block. One outside the room is passed over. */
void ledge_loader_cover(Loader *loader, int32_t area, LedgeCell cell);

/* ---- tile_objects.c ---- */

void ledge_loader_read_objects(Loader *loader, const LedgeJson *list, int32_t area, LedgeLayer *layer);
void ledge_loader_read_single_tile(Loader *loader, const LedgeJson *value, LedgeLayer *layer);

/* Reads the "picture" of the entity that is to be placed next. */
void ledge_loader_read_entity_picture(Loader *loader, const LedgeJson *value);

#endif
