/* The spatial grid: finds which of many boxes overlap, in time that follows their number.
 *
 * Build it afresh whenever the boxes have moved, then ask. It picks its own cell size, has no edges, and
 * takes boxes of any size within 2^30 of zero. Answers are indices in ascending order, so they never depend
 * on the cells. Touching does not count as overlapping. Once it has grown to fit a scene it allocates
 * nothing.
 *
 *     LedgePairs pairs;
 *     if (ledge_grid_build(grid, LEDGE_BOXES(bodies, box, count)) && ledge_grid_pairs(grid, &pairs)) ...
 *
 * Each function that returns bool returns false only when memory runs out, and its answer is then empty. */
#ifndef LEDGE_GRID_H
#define LEDGE_GRID_H

#include "ledge/fixed.h"

LEDGE_BEGIN_API

typedef struct LedgeGrid LedgeGrid;

/* Boxes that lie `stride` bytes apart in the caller's array. One with no width or no height is left out. */
typedef struct LedgeBoxes {
    const LedgeBox *first;
    size_t stride, count;
} LedgeBoxes;

/* The LedgeBox `field` of each of `count` structs in `array`, which may be NULL if there are none. */
#define LEDGE_BOXES(array, field, count) \
    LEDGE_LITERAL(LedgeBoxes, (count) ? &(array)->field : NULL, sizeof(*(array)), (size_t)(count))

typedef struct LedgePair {
    uint32_t first, second;
} LedgePair;

/* Both kinds of list belong to the grid, and last until it gives another list of the same kind. */
typedef struct LedgePairs {
    const LedgePair *items;
    size_t count;
} LedgePairs;

typedef struct LedgeIndices {
    const uint32_t *items;
    size_t count;
} LedgeIndices;

/* An empty grid, or NULL if memory runs out. */
LedgeGrid *ledge_grid_create(void);

/* `grid` may be NULL. */
void ledge_grid_destroy(LedgeGrid *grid);

/* Replaces the grid's contents with a copy of `boxes`, which the caller is then free to change. */
bool ledge_grid_build(LedgeGrid *grid, LedgeBoxes boxes);

/* Every two of the grid's boxes that overlap, with first < second, ordered by first and then second. */
bool ledge_grid_pairs(LedgeGrid *grid, LedgePairs *pairs);

/* One against a group: the grid's boxes that overlap `box`. */
bool ledge_grid_query(LedgeGrid *grid, LedgeBox box, LedgeIndices *found);

/* Group against group: each overlap of one of `group` (first) with one of the grid's boxes (second). */
bool ledge_grid_query_group(LedgeGrid *grid, LedgeBoxes group, LedgePairs *pairs);

/* For debug views: the boxes that share a cell with `box`, whether or not they overlap it. Unlike the other
 * answers this one does depend on the cells, so a simulation must not use it. */
bool ledge_grid_near(LedgeGrid *grid, LedgeBox box, LedgeIndices *found);

/* The side of a cell in the last build. A cell has a corner at (0, 0). */
LedgeFixed ledge_grid_cell_size(const LedgeGrid *grid);

LEDGE_END_API

#endif
