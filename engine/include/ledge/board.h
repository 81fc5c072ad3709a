/* Boards, for games that are seen from above and played from cell to cell.
 *
 * A board is a small grid of characters, read from a text file. It is a plain value, so a game may copy it
 * and write on it. Its edges wrap: a gap in one leads to the other side. A pawn goes along it between the
 * centres of cells, which are LEDGE_TILE_PIXELS apart. */
#ifndef LEDGE_BOARD_H
#define LEDGE_BOARD_H

#include "ledge/diagnostics.h"
#include "ledge/map.h"

LEDGE_BEGIN_API

#define LEDGE_BOARD_SIDE 48
#define LEDGE_BOARD_CELLS (LEDGE_BOARD_SIDE * LEDGE_BOARD_SIDE)

/* The one character that nothing can enter, and the one that fills a short row. */
#define LEDGE_BOARD_WALL '#'
#define LEDGE_BOARD_BLANK ' '

/* A number of steps that is greater than any path's. */
#define LEDGE_BOARD_FAR LEDGE_BOARD_CELLS

typedef enum LedgeWay {
    LEDGE_WAY_UP,
    LEDGE_WAY_LEFT,
    LEDGE_WAY_DOWN,
    LEDGE_WAY_RIGHT,
    LEDGE_WAY_NONE,
} LedgeWay;

typedef struct LedgeBoard {
    char tiles[LEDGE_BOARD_SIDE][LEDGE_BOARD_SIDE]; /* by row, then column */
    int32_t columns, rows;
} LedgeBoard;

/* A row of a legend, which ends with a zeroed row. */
typedef struct LedgeBoardSymbol {
    const char *characters, *name; /* such as ".o" and "food" */
    bool required;
    int32_t most;             /* 0 means any number */
    const char *reached_from; /* or NULL: each needs a path from the first of these characters */
} LedgeBoardSymbol;

/* A number of steps for each cell. */
typedef struct LedgeBoardSteps {
    int32_t to[LEDGE_BOARD_SIDE][LEDGE_BOARD_SIDE]; /* by row, then column */
} LedgeBoardSteps;

/* Reads a board of up to `columns` by `rows` cells, and at most LEDGE_BOARD_SIDE a side. It may hold blanks
 * and the legend's characters. Returns false after reporting the first mistake at its place. */
bool ledge_board_read(LedgeBoard *board, const char *path, const LedgeBoardSymbol *legend, int32_t columns,
                      int32_t rows, LedgeDiagnostics *diagnostics);

/* Counts the cells that hold any of `characters`, and writes the first `limit` of them in reading order. */
int32_t ledge_board_find(const LedgeBoard *board, const char *characters, LedgeCell *cells, int32_t limit);

/* The next cell, across the edge if need be. */
LedgeCell ledge_board_neighbour(const LedgeBoard *board, LedgeCell cell, LedgeWay way);

/* Whether that cell is not a wall. LEDGE_WAY_NONE is never open. */
bool ledge_board_is_open(const LedgeBoard *board, LedgeCell cell, LedgeWay way);

/* Finds the fewest steps to each cell from the nearest of `starts`, or LEDGE_BOARD_FAR. With `deadlines`, a
 * path may enter a cell only in fewer steps than they give for it. Returns how many cells it reached. */
int32_t ledge_board_measure(const LedgeBoard *board, const LedgeCell *starts, int32_t start_count,
                            const LedgeBoardSteps *deadlines, LedgeBoardSteps *steps);

static inline LedgeWay ledge_way_opposite(LedgeWay way) {
    return way == LEDGE_WAY_NONE ? way : (LedgeWay)((way + 2) % LEDGE_WAY_NONE);
}

/* The cell that is `steps` along a straight line, on a board or off it. */
static inline LedgeCell ledge_way_follow(LedgeWay way, LedgeCell cell, int32_t steps) {
    return LEDGE_LITERAL(LedgeCell,
                         cell.column + steps * ((way == LEDGE_WAY_RIGHT) - (way == LEDGE_WAY_LEFT)),
                         cell.row + steps * ((way == LEDGE_WAY_DOWN) - (way == LEDGE_WAY_UP)));
}

/* "up", "left", "down", "right" or "none". */
const char *ledge_way_name(LedgeWay way);

/* Something on its way from the centre of `cell` to that of the next. */
typedef struct LedgePawn {
    LedgeCell cell;
    LedgeWay way;
    int32_t progress; /* in sixtieths of a pixel, so that any whole speed is kept exactly */
} LedgePawn;

/* Goes on for a tick at `speed`, in pixels a second and below a cell a tick. Returns whether it is at or
 * just past a cell's centre: only then may its `way` be set. */
bool ledge_pawn_advance(LedgePawn *pawn, const LedgeBoard *board, int32_t speed);

/* The same for a pawn that a player steers. It turns to `wish` at a centre where that is open, goes back
 * from anywhere, and stops at the centre before a wall. */
bool ledge_pawn_steer(LedgePawn *pawn, const LedgeBoard *board, int32_t speed, LedgeWay wish);

/* Its centre, in pixels from the board's top left. */
LedgeVector ledge_pawn_place(LedgePawn pawn);

/* From one's centre to the other's, across an edge of the board if that is shorter. */
LedgeVector ledge_pawn_offset(LedgePawn from, LedgePawn to, const LedgeBoard *board);

LEDGE_END_API

#endif
