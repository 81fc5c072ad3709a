/* The computer's player, for --autoplay: it goes for the nearest food that it can reach before any ghost. */
#include "maze.h"

enum {
    MARGIN = 1,       /* steps to keep between itself and a ghost */
    HORIZON = 12,     /* a ghost that is more steps away than this could be anywhere by then */
    ROOM_NEEDED = 12, /* with fewer cells in safe reach than this, it runs instead */
    RANK = UNREACHED + 1,
};

/* For each cell, how many steps the player has before a ghost could be there. */
static void find_deadlines(const Game *game, Distances *deadlines) {
    const Map *map = &game->map;
    for (int32_t cell = 0; cell < map->rows * map->columns; cell++) {
        deadlines->steps[cell / map->columns][cell % map->columns] = UNREACHED;
    }
    for (const Ghost *ghost = game->ghosts; ghost < game->ghosts + map->ghost_count; ghost++) {
        if (ledge_max(ghost->rest, ghost_fright_left(game, ghost)) > LEDGE_TICKS_PER_SECOND) {
            continue;
        }
        Distances reach;
        map_measure(map, map_neighbour(map, ghost->walker.cell, ghost->walker.direction), NULL, &reach);
        for (int32_t cell = 0; cell < map->rows * map->columns; cell++) {
            int32_t steps = reach.steps[cell / map->columns][cell % map->columns];
            int32_t *deadline = &deadlines->steps[cell / map->columns][cell % map->columns];
            *deadline = steps > HORIZON ? *deadline : ledge_min(*deadline, steps - MARGIN);
        }
    }
}

/* Enough room to run counts first, then how near the food is, and last any further room. */
static int32_t appeal_of(const Map *map, Cell start, const Distances *deadlines) {
    if (deadlines->steps[start.row][start.column] <= 0) {
        return deadlines->steps[start.row][start.column];
    }
    Distances safe;
    map_measure(map, start, deadlines, &safe);
    int32_t room = 0;
    int32_t nearest = UNREACHED;
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            room += safe.steps[row][column] != UNREACHED;
            if (map->tiles[row][column] == DOT || map->tiles[row][column] == PELLET) {
                nearest = ledge_min(nearest, safe.steps[row][column]);
            }
        }
    }
    return (ledge_min(room, ROOM_NEEDED) * RANK + UNREACHED - nearest) * RANK + room;
}

Direction pilot_choose(const Game *game) {
    Walker player = game->player;
    if (!walker_advance(&player, &game->map, game->settings->player_speed)) {
        return NOWHERE;
    }
    Map map = game->map;
    map.tiles[player.cell.row][player.cell.column] = PATH; /* what is there is about to be eaten */
    Distances deadlines;
    find_deadlines(game, &deadlines);
    Direction best = NOWHERE;
    int32_t most = INT32_MIN;
    for (Direction way = UP; way < NOWHERE; way++) {
        if (map_is_open(&map, player.cell, way)) {
            int32_t appeal = appeal_of(&map, map_neighbour(&map, player.cell, way), &deadlines);
            best = appeal > most ? way : best;
            most = ledge_max(most, appeal);
        }
    }
    return best;
}
