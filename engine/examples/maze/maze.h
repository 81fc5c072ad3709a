/* A firefly gathers the sparks in a hedge maze, and the garden's ghosts hunt it. The game is a function of
 * its settings, its map and one wish a tick; the view only reads it. */
#ifndef MAZE_H
#define MAZE_H

#include <ledge/draw.h>
#include <ledge/json.h>
#include <ledge/machine.h>
#include <ledge/random.h>

enum {
    MOST_SIDE = 48, /* cells */
    MOST_CELLS = MOST_SIDE * MOST_SIDE,
    MOST_GHOSTS = 8,
    UNREACHED = MOST_CELLS,
    CELL_SIZE = 16, /* pixels */
    /* A cell in sixtieths of a pixel, so that a speed in pixels a second is a whole number of them a tick. */
    CELL_LENGTH = CELL_SIZE * LEDGE_TICKS_PER_SECOND,
};

/* Each is its own character in a map. */
typedef enum Tile {
    HEDGE = '#',
    DOT = '.',
    PELLET = 'o',
    PATH = ' ',
    PLAYER_HOME = 'P',
    GHOST_HOME = 'G',
} Tile;

/* A ghost that has two equally good ways takes the earlier. */
typedef enum Direction {
    UP,
    LEFT,
    DOWN,
    RIGHT,
    NOWHERE,
} Direction;

typedef enum Mode {
    SCATTER,
    CHASE,
    FRIGHTENED,
} Mode;

typedef enum Result {
    PLAYING,
    WON,
    LOST,
} Result;

typedef struct Cell {
    int32_t column, row;
} Cell;

typedef struct Map {
    char tiles[MOST_SIDE][MOST_SIDE];
    int32_t columns, rows;
    Cell player_home, ghost_homes[MOST_GHOSTS];
    int32_t ghost_count, food; /* dots and pellets */
} Map;

/* The steps from one cell to each other, or UNREACHED. */
typedef struct Distances {
    int32_t steps[MOST_SIDE][MOST_SIDE];
} Distances;

typedef struct Settings {
    int32_t player_speed, ghost_speed, frightened_speed;
    LedgeNumbers schedule;
    LedgeFixed frightened_seconds, rest_seconds;
    int32_t dot_score, pellet_score, ghost_score, lives, seed;
} Settings;

/* Something on its way from the centre of `cell` to that of the next. */
typedef struct Walker {
    Cell cell;
    Direction direction;
    int32_t progress; /* below CELL_LENGTH */
} Walker;

typedef struct Ghost {
    Walker walker;
    LedgeMachine machine; /* its state is a Mode */
    size_t phase;         /* in the schedule */
    Cell target;
    int32_t rest; /* ticks for which it stays at home, harmless, after being caught */
} Ghost;

typedef struct Game {
    const Settings *settings;
    Map map;
    Walker player;
    Direction wish; /* the turn that the player will take as soon as it is possible */
    Ghost ghosts[MOST_GHOSTS];
    LedgeRandom random;
    int32_t tick, score, lives;
    bool caught; /* on this tick; the next sends everyone home */
    Result result;
    const char *sound; /* of this tick, or NULL */
} Game;

static inline Direction opposite(Direction direction) {
    return direction == NOWHERE ? NOWHERE : (Direction)((direction + 2) % NOWHERE);
}

static inline Cell cell_toward(Cell cell, Direction direction, int32_t steps) {
    return (Cell){cell.column + steps * ((direction == RIGHT) - (direction == LEFT)),
                  cell.row + steps * ((direction == DOWN) - (direction == UP))};
}

static inline int32_t ticks_in(LedgeFixed seconds) {
    return ledge_fixed_round(seconds * LEDGE_TICKS_PER_SECOND);
}

/* map.c. A gap in the map's edge leads to the other side. */
bool map_load(Map *map, const char *path, LedgeDiagnostics *diagnostics);
Cell map_neighbour(const Map *map, Cell cell, Direction direction);
bool map_is_open(const Map *map, Cell cell, Direction direction);
/* With `deadlines`, a path may enter a cell only in fewer steps than that cell's deadline. */
void map_measure(const Map *map, Cell from, const Distances *deadlines, Distances *distances);
/* The centre, in pixels. */
LedgeVector walker_place(Walker walker);
/* Goes on by `speed` pixels a second for a tick. Returns whether it is at or just past a cell's centre. */
bool walker_advance(Walker *walker, const Map *map, int32_t speed);

/* ghost.c */
void ghost_start(Game *game, Ghost *ghost);
void ghost_update(Game *game, Ghost *ghost);
void ghost_frighten(Game *game, Ghost *ghost);
void ghost_send_home(const Game *game, Ghost *ghost);
const char *ghost_mode_name(const Ghost *ghost);
/* The ticks of fright that it has left, or 0. */
int32_t ghost_fright_left(const Game *game, const Ghost *ghost);

/* game.c. A wish of NOWHERE keeps the last one. */
bool settings_load(Settings *settings, const char *path, struct LedgeArena *arena,
                   LedgeDiagnostics *diagnostics);
void game_start(Game *game, const Settings *settings, const Map *map);
void game_step(Game *game, Direction wish);

/* pilot.c: what the computer would wish now. */
Direction pilot_choose(const Game *game);

/* view.c. It draws the moment that is `fraction` of the way from `before` to `game`. `banner` may be NULL. */
LedgePoint view_size(const Map *map);
void view_draw(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction,
               const char *banner);

#endif
