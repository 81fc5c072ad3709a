/* The ghosts. Scatter and chase take turns by the schedule. Fright interrupts either, and the state machine
 * keeps the time that the interrupted mode had spent. */
#include "maze.h"

static LedgeStateCallback scatter, chase, flee;

static const LedgeState MODES[] = {
    [SCATTER] = {"scatter", .update = scatter},
    [CHASE] = {"chase", .update = chase},
    [FRIGHTENED] = {"frightened", .update = flee},
};

/* How many cells ahead of the player each ghost aims, so that they close in from several sides. */
static const int32_t LEADS[MOST_GHOSTS] = {0, 5, -3, 9, 2, -6, 7, -1};

static int32_t number_of(const Game *game, const Ghost *ghost) {
    return (int32_t)(ghost - game->ghosts);
}

static Direction choose_way(Game *game, const Ghost *ghost) {
    const Walker *walker = &ghost->walker;
    Direction back = opposite(walker->direction);
    Direction best = back; /* stays so only in a dead end */
    int64_t least = INT64_MAX;
    for (Direction way = UP; way < NOWHERE; way++) {
        if (way == back || !map_is_open(&game->map, walker->cell, way)) {
            continue;
        }
        Cell next = map_neighbour(&game->map, walker->cell, way);
        int64_t cost =
            ledge_abs(next.column - ghost->target.column) + ledge_abs(next.row - ghost->target.row);
        if (ghost->machine.state == FRIGHTENED) {
            cost = ledge_random_next(&game->random);
        }
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

static void walk(Game *game, Ghost *ghost, int32_t speed) {
    if (ghost->rest > 0) {
        ghost->rest--;
    } else if (walker_advance(&ghost->walker, &game->map, speed)) {
        ghost->walker.direction = choose_way(game, ghost);
    }
}

static void follow_schedule(Game *game, Ghost *ghost, Mode next) {
    LedgeNumbers schedule = game->settings->schedule;
    walk(game, ghost, game->settings->ghost_speed);
    if (ghost->machine.ticks >= ticks_in(schedule.values[ghost->phase])) {
        ghost->phase = (ghost->phase + 1) % schedule.count;
        ledge_machine_change(&ghost->machine, MODES, next, game, ghost);
    }
}

static void scatter(void *context, void *owner) {
    Game *game = context;
    Ghost *ghost = owner;
    int32_t corner = number_of(game, ghost) % 4;
    ghost->target = (Cell){corner % 2 * (game->map.columns - 1), corner / 2 * (game->map.rows - 1)};
    follow_schedule(game, ghost, CHASE);
}

static void chase(void *context, void *owner) {
    Game *game = context;
    Ghost *ghost = owner;
    ghost->target = cell_toward(game->player.cell, game->player.direction, LEADS[number_of(game, ghost)]);
    follow_schedule(game, ghost, SCATTER);
}

static void flee(void *context, void *owner) {
    Game *game = context;
    Ghost *ghost = owner;
    walk(game, ghost, game->settings->frightened_speed);
    if (ghost_fright_left(game, ghost) <= 0) {
        ledge_machine_resume(&ghost->machine, MODES, game, ghost);
    }
}

void ghost_send_home(const Game *game, Ghost *ghost) {
    ghost->walker = (Walker){game->map.ghost_homes[number_of(game, ghost)], NOWHERE, 0};
}

void ghost_start(Game *game, Ghost *ghost) {
    *ghost = (Ghost){0};
    ghost_send_home(game, ghost);
    ledge_machine_start(&ghost->machine, MODES, SCATTER, game, ghost);
}

void ghost_update(Game *game, Ghost *ghost) {
    ledge_machine_update(&ghost->machine, MODES, game, ghost);
}

void ghost_frighten(Game *game, Ghost *ghost) {
    ledge_machine_interrupt(&ghost->machine, MODES, FRIGHTENED, game, ghost);
}

const char *ghost_mode_name(const Ghost *ghost) {
    return MODES[ghost->machine.state].name;
}

int32_t ghost_fright_left(const Game *game, const Ghost *ghost) {
    return ghost->machine.state == FRIGHTENED
               ? ticks_in(game->settings->frightened_seconds) - ghost->machine.ticks
               : 0;
}
