/* Paths on a board, and the pawns that go along them. */
#include "ledge/board.h"

enum {
    CELL_LENGTH = LEDGE_TILE_PIXELS * LEDGE_TICKS_PER_SECOND, /* in a pawn's `progress` */
};

static bool is_among(char tile, const char *characters) {
    while (*characters && *characters != tile) {
        characters++;
    }
    return *characters != '\0';
}

int32_t ledge_board_find(const LedgeBoard *board, const char *characters, LedgeCell *cells, int32_t limit) {
    int32_t count = 0;
    for (LedgeCell cell = {0}; cell.row < board->rows; cell.row++) {
        for (cell.column = 0; cell.column < board->columns; cell.column++) {
            if (is_among(board->tiles[cell.row][cell.column], characters) && count++ < limit) {
                cells[count - 1] = cell;
            }
        }
    }
    return count;
}

LedgeCell ledge_board_neighbour(const LedgeBoard *board, LedgeCell cell, LedgeWay way) {
    LedgeCell next = ledge_way_follow(way, cell, 1);
    return (LedgeCell){(next.column + board->columns) % board->columns,
                       (next.row + board->rows) % board->rows};
}

bool ledge_board_is_open(const LedgeBoard *board, LedgeCell cell, LedgeWay way) {
    LedgeCell next = ledge_board_neighbour(board, cell, way);
    return way != LEDGE_WAY_NONE && board->tiles[next.row][next.column] != LEDGE_BOARD_WALL;
}

/* A search by breadth. Each cell joins the queue at most once. */
typedef struct Search {
    const LedgeBoard *board;
    const LedgeBoardSteps *deadlines;
    LedgeBoardSteps *steps;
    LedgeCell queue[LEDGE_BOARD_CELLS];
    int32_t count;
} Search;

static void enter(Search *search, LedgeCell cell, int32_t steps) {
    int32_t *known = &search->steps->to[cell.row][cell.column];
    if (*known == LEDGE_BOARD_FAR && search->board->tiles[cell.row][cell.column] != LEDGE_BOARD_WALL &&
        (!search->deadlines || steps < search->deadlines->to[cell.row][cell.column])) {
        *known = steps;
        search->queue[search->count++] = cell;
    }
}

int32_t ledge_board_measure(const LedgeBoard *board, const LedgeCell *starts, int32_t start_count,
                            const LedgeBoardSteps *deadlines, LedgeBoardSteps *steps) {
    for (int32_t cell = 0; cell < LEDGE_BOARD_CELLS; cell++) {
        steps->to[cell / LEDGE_BOARD_SIDE][cell % LEDGE_BOARD_SIDE] = LEDGE_BOARD_FAR;
    }
    Search search = {.board = board, .deadlines = deadlines, .steps = steps};
    for (int32_t index = 0; index < start_count; index++) {
        enter(&search, starts[index], 0);
    }
    for (int32_t index = 0; index < search.count; index++) {
        LedgeCell cell = search.queue[index];
        for (LedgeWay way = LEDGE_WAY_UP; way < LEDGE_WAY_NONE; way++) {
            enter(&search, ledge_board_neighbour(board, cell, way), steps->to[cell.row][cell.column] + 1);
        }
    }
    return search.count;
}

const char *ledge_way_name(LedgeWay way) {
    static const char *const names[] = {"up", "left", "down", "right", "none"};
    return names[way];
}

bool ledge_pawn_advance(LedgePawn *pawn, const LedgeBoard *board, int32_t speed) {
    if (!ledge_board_is_open(board, pawn->cell, pawn->way)) {
        return true;
    }
    pawn->progress += speed;
    if (pawn->progress < CELL_LENGTH) {
        return false;
    }
    pawn->progress -= CELL_LENGTH;
    pawn->cell = ledge_board_neighbour(board, pawn->cell, pawn->way);
    return true;
}

bool ledge_pawn_steer(LedgePawn *pawn, const LedgeBoard *board, int32_t speed, LedgeWay wish) {
    if (!ledge_pawn_advance(pawn, board, speed)) {
        if (wish == ledge_way_opposite(pawn->way)) {
            *pawn = (LedgePawn){ledge_board_neighbour(board, pawn->cell, pawn->way), wish,
                                CELL_LENGTH - pawn->progress};
        }
        return false;
    }
    if (ledge_board_is_open(board, pawn->cell, wish)) {
        pawn->way = wish;
    } else if (!ledge_board_is_open(board, pawn->cell, pawn->way)) {
        pawn->progress = 0;
    }
    return true;
}

LedgeVector ledge_pawn_place(LedgePawn pawn) {
    LedgeVector centre = ledge_box_centre(ledge_cell_box(pawn.cell));
    LedgeCell unit = ledge_way_follow(pawn.way, (LedgeCell){0}, 1);
    LedgeFixed distance = ledge_fixed_from_int(pawn.progress) / LEDGE_TICKS_PER_SECOND;
    return (LedgeVector){centre.x + unit.column * distance, centre.y + unit.row * distance};
}

static LedgeFixed shorter_way(LedgeFixed offset, int32_t cells) {
    LedgeFixed around = offset - ledge_sign(offset) * ledge_cell_edge(cells);
    return ledge_abs(around) < ledge_abs(offset) ? around : offset;
}

LedgeVector ledge_pawn_offset(LedgePawn from, LedgePawn to, const LedgeBoard *board) {
    LedgeVector start = ledge_pawn_place(from);
    LedgeVector end = ledge_pawn_place(to);
    return (LedgeVector){shorter_way(end.x - start.x, board->columns),
                         shorter_way(end.y - start.y, board->rows)};
}
