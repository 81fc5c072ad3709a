/* The ghosts. Scatter and chase take turns by the schedule. Fright interrupts either, and the state machine
 * keeps the time that the interrupted mode had spent. */
#include "maze.h"

#include <ledge/geometry.h>

enum {
    SCATTER,
    CHASE,
    FRIGHTENED
};

/* How many cells ahead of the player each ghost aims, so that they close in from several sides. */
static const int32_t LEADS[MOST_GHOSTS] = {0, 5, -3, 9, 2, -6, 7, -1};

static int32_t ticks_in(LedgeFixed seconds) {
    return ledge_fixed_round(seconds * LEDGE_TICKS_PER_SECOND);
}

/* Of two equally good ways it takes the earlier: up, left, down, right. */
static LedgeWay choose_way(Game *game, const Ghost *ghost) {
    LedgeWay back = ledge_way_opposite(ghost->pawn.way);
    LedgeWay best = back; /* stays so only in a dead end */
    int64_t least = INT64_MAX;
    for (LedgeWay way = LEDGE_WAY_UP; way < LEDGE_WAY_NONE; way++) {
        if (way != back && ledge_board_is_open(&game->board, ghost->pawn.cell, way)) {
            LedgeCell next = ledge_board_neighbour(&game->board, ghost->pawn.cell, way);
            int64_t cost =
                ledge_abs(next.column - ghost->target.column) + ledge_abs(next.row - ghost->target.row);
            cost = ghost->machine.state == FRIGHTENED ? ledge_random_next(&game->random) : cost;
            best = cost < least ? way : best;
            least = cost < least ? cost : least;
        }
    }
    return best;
}

static void walk(Game *game, Ghost *ghost, int32_t speed) {
    if (ghost->rest > 0) {
        ghost->rest--;
    } else if (ledge_pawn_advance(&ghost->pawn, &game->board, speed)) {
        ghost->pawn.way = choose_way(game, ghost);
    }
}

static void hunt(Game *game, Ghost *ghost, LedgeCell target, uint16_t next_mode) {
    ghost->target = target;
    walk(game, ghost, game->settings.ghost_speed);
    if (ghost->machine.ticks >= ticks_in(game->settings.schedule.values[ghost->phase])) {
        ghost->phase = (ghost->phase + 1) % game->settings.schedule.count;
        ledge_machine_change(&ghost->machine, MODES, next_mode, game, ghost);
    }
}

static void scatter(void *context, void *ghost) {
    Game *game = context;
    int32_t corner = (int32_t)((Ghost *)ghost - game->ghosts) % 4;
    LedgeCell target = {corner % 2 * (game->board.columns - 1), corner / 2 * (game->board.rows - 1)};
    hunt(game, ghost, target, CHASE);
}

static void chase(void *context, void *ghost) {
    Game *game = context;
    int32_t lead = LEADS[(Ghost *)ghost - game->ghosts];
    hunt(game, ghost, ledge_way_follow(game->player.way, game->player.cell, lead), SCATTER);
}

static void flee(void *context, void *ghost) {
    Game *game = context;
    walk(game, ghost, game->settings.frightened_speed);
    if (ghost_fright_left(game, ghost) <= 0) {
        ledge_machine_resume(&((Ghost *)ghost)->machine, MODES, game, ghost);
    }
}

const LedgeState MODES[] = {
    [SCATTER] = {"scatter", .update = scatter},
    [CHASE] = {"chase", .update = chase},
    [FRIGHTENED] = {"frightened", .update = flee},
};

void ghost_frighten(Game *game, Ghost *ghost) {
    ledge_machine_interrupt(&ghost->machine, MODES, FRIGHTENED, game, ghost);
}

int32_t ghost_fright_left(const Game *game, const Ghost *ghost) {
    int32_t left = ticks_in(game->settings.frightened_seconds) - ghost->machine.ticks;
    return ghost->machine.state == FRIGHTENED ? left : 0;
}

void ghost_meet_player(Game *game, Ghost *ghost) {
    LedgeCircle player = {.radius = LEDGE_FIXED(5)};
    LedgeCircle body = {ledge_pawn_offset(game->player, ghost->pawn, &game->board), player.radius};
    if (game->caught || ghost->rest > 0 || !ledge_circle_overlaps(player, body)) {
        return;
    }
    if (ghost->machine.state == FRIGHTENED) {
        game->arcade.score += game->settings.ghost_score;
        game->arcade.sound = "stomp";
        ghost->rest = ghost_fright_left(game, ghost) + ticks_in(game->settings.rest_seconds);
        ghost->pawn = (LedgePawn){game->ghost_homes[ghost - game->ghosts], .way = LEDGE_WAY_NONE};
    } else {
        game->caught = true;
        game->arcade.pause = LEDGE_TICKS_PER_SECOND;
        ledge_arcade_lose_life(&game->arcade);
    }
}
