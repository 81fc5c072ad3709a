/* The computer's player, for --autoplay: it goes for the nearest food that it can reach before any ghost. */
#include "maze.h"

#define MARGIN 2       /* steps to keep between itself and a ghost */
#define HORIZON 12     /* a ghost that is more steps away than this could be anywhere by then */
#define ROOM_NEEDED 12 /* with fewer cells in safe reach than this, it runs instead */
#define RANK (LEDGE_BOARD_FAR + 1)

/* For each cell, how many steps the player has before a ghost could be there. */
static void find_deadlines(const Game *game, LedgeBoardSteps *deadlines) {
    LedgeCell threats[MOST_GHOSTS];
    int32_t count = 0;
    for (const Ghost *ghost = game->ghosts; ghost < game->ghosts + game->ghost_count; ghost++) {
        if (ledge_max(ghost->rest, ghost_fright_left(game, ghost)) <= LEDGE_TICKS_PER_SECOND) {
            threats[count++] = ledge_board_neighbour(&game->board, ghost->pawn.cell, ghost->pawn.way);
        }
    }
    ledge_board_measure(&game->board, threats, count, NULL, deadlines);
    for (int32_t cell = 0; cell < LEDGE_BOARD_CELLS; cell++) {
        int32_t *steps = &deadlines->to[cell / LEDGE_BOARD_SIDE][cell % LEDGE_BOARD_SIDE];
        *steps = *steps > HORIZON ? LEDGE_BOARD_FAR : *steps + 1 - MARGIN;
    }
}

/* Enough room to run counts first, then how near the food is, and last any further room. */
static int32_t appeal_of(const LedgeBoard *board, LedgeCell start, const LedgeBoardSteps *deadlines) {
    LedgeBoardSteps safe;
    int32_t room = ledge_board_measure(board, &start, 1, deadlines, &safe);
    LedgeCell food[LEDGE_BOARD_CELLS];
    int32_t nearest = LEDGE_BOARD_FAR;
    for (int32_t index = ledge_board_find(board, ".o", food, LEDGE_BOARD_CELLS); index-- > 0;) {
        nearest = ledge_min(nearest, safe.to[food[index].row][food[index].column]);
    }
    return room == 0 ? deadlines->to[start.row][start.column]
                     : (ledge_min(room, ROOM_NEEDED) * RANK + LEDGE_BOARD_FAR - nearest) * RANK + room;
}

LedgeWay pilot_choose(const Game *game) {
    LedgePawn player = game->player;
    if (!ledge_pawn_advance(&player, &game->board, game->settings.player_speed)) {
        return LEDGE_WAY_NONE;
    }
    LedgeBoard board = game->board;
    board.tiles[player.cell.row][player.cell.column] = ' '; /* what is there is about to be eaten */
    LedgeBoardSteps deadlines;
    find_deadlines(game, &deadlines);
    LedgeWay best = LEDGE_WAY_NONE;
    int32_t most = INT32_MIN;
    for (LedgeWay way = LEDGE_WAY_UP; way < LEDGE_WAY_NONE; way++) {
        if (ledge_board_is_open(&board, player.cell, way)) {
            int32_t appeal = appeal_of(&board, ledge_board_neighbour(&board, player.cell, way), &deadlines);
            best = appeal > most ? way : best;
            most = ledge_max(most, appeal);
        }
    }
    return best;
}
