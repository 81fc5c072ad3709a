/* Breakout. The game is a function of its settings and one Intent a tick; the view only reads it. */
#ifndef BREAKOUT_H
#define BREAKOUT_H

#include <ledge/draw.h>
#include <ledge/geometry.h>
#include <ledge/grid.h>
#include <ledge/json.h>

enum {
    COLUMNS = 16,
    MOST_ROWS = 12,
    COLOURS = 6,
    STEEPEST_DEGREES = 60,
    /* The rest are in pixels. */
    WIDTH = 320,
    HEIGHT = 240,
    WALL = 8,
    CEILING = 24,
    BRICK_WIDTH = (WIDTH - 2 * WALL) / COLUMNS,
    BRICK_HEIGHT = 9,
    BRICKS_TOP = 48,
    PADDLE_TOP = 220,
    PADDLE_HEIGHT = 6,
    BALL_RADIUS = 3,
};

typedef struct Brick {
    LedgeBox box;
    int32_t colour;
    int32_t broken_at; /* the tick, or 0 while it stands */
} Brick;

typedef struct Settings {
    LedgeFixed ball_speed, speed_gain, paddle_speed, paddle_width, serve_angle;
    int32_t lives, brick_score;
    Brick bricks[COLUMNS * MOST_ROWS];
    int32_t brick_count;
} Settings;

typedef struct Intent {
    LedgeFixed paddle_centre; /* where the paddle should head */
    bool serve;
} Intent;

typedef enum Result {
    PLAYING,
    WON,
    LOST,
} Result;

typedef struct Game {
    const Settings *settings;
    LedgeGrid *grid; /* of all the bricks, which never move */
    FILE *log;       /* or NULL */
    Brick bricks[COLUMNS * MOST_ROWS];
    LedgeBox paddle;
    LedgeCircle ball;
    LedgeVector heading; /* LEDGE_ONE long */
    LedgeFixed speed;    /* pixels a second */
    int32_t serve_in;    /* ticks for which the ball still rests on the paddle */
    int32_t tick, score, lives, bricks_left, returns;
    Result result;
    const char *sound; /* of this tick, or NULL */
} Game;

/* settings.c */
bool settings_load(Settings *settings, const char *path, LedgeDiagnostics *diagnostics);

/* game.c. `grid` must hold the settings' bricks. */
Game game_start(const Settings *settings, LedgeGrid *grid, FILE *log);
void game_step(Game *game, Intent intent);

/* pilot.c: what the computer would do now. */
Intent pilot_choose(const Game *game);

/* view.c: draws the moment that is `fraction` of the way from `before` to `game`. */
void view_draw(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction);

#endif
