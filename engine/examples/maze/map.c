/* The map: reading it from text, and walking on it. */
#include "maze.h"

static const char *place_tile(Map *map, Cell cell, char tile) {
    if (cell.column >= MOST_SIDE || cell.row >= MOST_SIDE) {
        return "a map has at most 48 columns and 48 rows";
    }
    map->tiles[cell.row][cell.column] = tile;
    switch (tile) {
    case DOT:
    case PELLET:
        map->food++;
        return NULL;
    case PLAYER_HOME:
        if (map->player_home.row != LEDGE_NONE) {
            return "the map already has a player";
        }
        map->player_home = cell;
        return NULL;
    case GHOST_HOME:
        if (map->ghost_count == MOST_GHOSTS) {
            return "a map has at most 8 ghosts";
        }
        map->ghost_homes[map->ghost_count++] = cell;
        return NULL;
    case HEDGE:
    case PATH:
        return NULL;
    default:
        return "unknown character; use '#' hedge, '.' dot, 'o' pellet, 'P' player, 'G' ghost or a space";
    }
}

/* A short row ends in path, because editors strip the spaces from the ends of lines. */
static bool read_tiles(Map *map, const LedgeSource *source, LedgeDiagnostics *diagnostics) {
    Cell cell = {0};
    for (LedgeLine line = {0}; ledge_source_next_line(source, &line); cell.row++) {
        for (cell.column = 0; (size_t)cell.column < line.length; cell.column++) {
            const char *problem = place_tile(map, cell, line.text[cell.column]);
            if (problem) {
                ledge_report(diagnostics, LEDGE_ERROR, source, line.offset + (size_t)cell.column, "%s",
                             problem);
                return false;
            }
            map->columns = ledge_max(map->columns, cell.column + 1);
            map->rows = cell.row + 1;
        }
    }
    return true;
}

static bool check_can_be_won(const Map *map, const LedgeSource *source, LedgeDiagnostics *diagnostics) {
    if (map->player_home.row == LEDGE_NONE || map->food == 0) {
        ledge_report(diagnostics, LEDGE_ERROR, source, 0, "the map has no %s",
                     map->food == 0 ? "dot ('.') or pellet ('o')" : "player ('P')");
        return false;
    }
    Distances distances;
    map_measure(map, map->player_home, NULL, &distances);
    int32_t row = 0;
    for (LedgeLine line = {0}; ledge_source_next_line(source, &line); row++) {
        for (size_t column = 0; column < line.length; column++) {
            if ((line.text[column] == DOT || line.text[column] == PELLET) &&
                distances.steps[row][column] == UNREACHED) {
                ledge_report(diagnostics, LEDGE_ERROR, source, line.offset + column,
                             "the player cannot reach this");
                return false;
            }
        }
    }
    return true;
}

bool map_load(Map *map, const char *path, LedgeDiagnostics *diagnostics) {
    *map = (Map){.player_home.row = LEDGE_NONE};
    LedgeSource source;
    bool loaded = ledge_source_read(&source, path, diagnostics) && read_tiles(map, &source, diagnostics) &&
                  check_can_be_won(map, &source, diagnostics);
    ledge_source_free(&source);
    return loaded;
}

Cell map_neighbour(const Map *map, Cell cell, Direction direction) {
    Cell next = cell_toward(cell, direction, 1);
    return (Cell){(next.column + map->columns) % map->columns, (next.row + map->rows) % map->rows};
}

bool map_is_open(const Map *map, Cell cell, Direction direction) {
    Cell next = map_neighbour(map, cell, direction);
    return direction != NOWHERE && map->tiles[next.row][next.column] != HEDGE;
}

void map_measure(const Map *map, Cell from, const Distances *deadlines, Distances *distances) {
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            distances->steps[row][column] = UNREACHED;
        }
    }
    Cell queue[MOST_CELLS];
    queue[0] = from;
    distances->steps[from.row][from.column] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        int32_t steps = distances->steps[queue[head].row][queue[head].column] + 1;
        for (Direction direction = UP; direction < NOWHERE; direction++) {
            Cell next = map_neighbour(map, queue[head], direction);
            if (map->tiles[next.row][next.column] != HEDGE &&
                distances->steps[next.row][next.column] == UNREACHED &&
                (!deadlines || steps < deadlines->steps[next.row][next.column])) {
                distances->steps[next.row][next.column] = steps;
                queue[tail++] = next;
            }
        }
    }
}

LedgeVector walker_place(Walker walker) {
    Cell moved =
        cell_toward((Cell){0}, walker.direction, walker.progress * LEDGE_ONE / LEDGE_TICKS_PER_SECOND);
    return (LedgeVector){ledge_fixed_from_int(walker.cell.column * CELL_SIZE + CELL_SIZE / 2) + moved.column,
                         ledge_fixed_from_int(walker.cell.row * CELL_SIZE + CELL_SIZE / 2) + moved.row};
}

bool walker_advance(Walker *walker, const Map *map, int32_t speed) {
    if (!map_is_open(map, walker->cell, walker->direction)) {
        return true;
    }
    walker->progress += speed;
    if (walker->progress < CELL_LENGTH) {
        return false;
    }
    walker->progress -= CELL_LENGTH;
    walker->cell = map_neighbour(map, walker->cell, walker->direction);
    return true;
}
