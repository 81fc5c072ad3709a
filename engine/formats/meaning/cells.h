/* From meanings to the cells of a room: which block a shaped or turned tile is, what two blocks in one cell
 * make, and the rows of characters that they end up as. */
#ifndef FORMATS_MEANING_CELLS_H
#define FORMATS_MEANING_CELLS_H

#include "formats/meaning/meaning.h"

/* A room's cells, row after row. Once it is written, each is the index of a symbol. */
typedef struct Grid {
    int32_t width, height;
    uint16_t *cells;
} Grid;

/* A polygon, or with `is_line` the top of something. Its points count cells. */
typedef struct Outline {
    const Point *points;
    size_t count;
    bool is_line;
} Outline;

/* Eight by eight samples of a cell: a byte for each column from the left, and in it a bit for each row from
 * the top. */
typedef uint64_t CellMask;
#define MASK_SAMPLES 8

/* The way that the top of a tile points. */
typedef enum Pointing {
    POINTING_UP,
    POINTING_RIGHT,
    POINTING_DOWN,
    POINTING_LEFT,
} Pointing;

/* ---- cells.c ---- */

/* Empty cells that last as long as the Meanings. The caller keeps to the limits of a level. */
bool ledge_meanings_new_grid(Meanings *meanings, Grid *grid, int32_t width, int32_t height);

/* The index of a block's symbol, which is added if it is new. `use` is a place in the map. */
uint16_t ledge_meanings_symbol(Meanings *meanings, Meaning block, const LedgeJson *use);

/* Puts a symbol over what a cell has, so paint from the lowest layer up. Outside the grid it does nothing. */
void ledge_meanings_paint(const Meanings *meanings, const Grid *grid, int32_t column, int32_t row,
                          uint16_t symbol);

/* Call it for each grid when all is painted, and before any is written. */
void ledge_meanings_settle_grid(Meanings *meanings, const Grid *grid);

/* The role of a settled cell's block; none outside the grid, or for the empty block. */
Role ledge_grid_role(const Meanings *meanings, const Grid *grid, int32_t column, int32_t row);

/* A block that points another way, as spikes do; or the same. */
Meaning ledge_meanings_turn(const Meanings *meanings, Meaning block, Pointing pointing);

/* A block like another but for the members of `changes`, which is defined once. */
Meaning ledge_meanings_vary(Meanings *meanings, Meaning block, const LedgeJson *changes);

/* ---- shapes.c ---- */

/* The part of the cell [0, 0] that some outlines cover. */
CellMask ledge_meanings_mask(Meanings *meanings, const Outline *outlines, size_t count, const LedgeJson *use);

/* A tile's block, given its collision shape: a slope, a ledge, or a hazard with that hitbox. */
Meaning ledge_meanings_shape(Meanings *meanings, Meaning block, CellMask mask);

/* A solid tile's block, given what its picture fills: a slope, which is noted as a guess about the tile of
 * that number; or the same. */
Meaning ledge_meanings_shape_by_picture(Meanings *meanings, Meaning block, CellMask mask, uint32_t number);

/* Paints the cells that some outlines mostly cover. Terrain gets slopes along its top. */
void ledge_meanings_fill(Meanings *meanings, const Grid *grid, Meaning block, const Outline *outlines,
                         size_t count, const LedgeJson *use);

/* Paints a wall round a polygon, and leaves its inside alone. */
void ledge_meanings_surround(Meanings *meanings, const Grid *grid, Meaning block, Outline outline,
                             const LedgeJson *use);

bool ledge_outline_contains(Outline outline, Point point);

/* Counts work against the limit of a map. Returns false, with an error at `use`, once that is past. */
bool ledge_meanings_afford(Meanings *meanings, double cells, const LedgeJson *use);

/* ---- characters.c ---- */

/* Gives each symbol a character. Call it once, when every grid is settled. */
void ledge_meanings_choose_characters(Meanings *meanings);

/* Gives a room, which is the level or an area, its "tiles" at a place in the map, and the level's legend what
 * they need. */
void ledge_meanings_write_room(Meanings *meanings, LedgeJson *room, const Grid *grid, size_t offset);

#endif
