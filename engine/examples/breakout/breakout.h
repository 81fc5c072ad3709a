/* Breakout: a paddle, a round ball and a wall of bricks. */
#ifndef BREAKOUT_H
#define BREAKOUT_H

#include <ledge/arcade.h>
#include <ledge/geometry.h>
#include <ledge/grid.h>

enum {
    COLUMNS = 16,
    ROWS = 12,
    STEEPEST_DEGREES = 60,
    /* The rest are in pixels. */
    WIDTH = 320,
    HEIGHT = 240,
    WALL = 8,
    CEILING = LEDGE_ARCADE_HEADER + WALL,
    BALL_RADIUS = 3,
};

typedef struct Brick {
    LedgeBox box;
    int32_t colour;
    int32_t broken_at; /* the tick, or 0 while it stands */
} Brick;

typedef struct Settings {
    LedgeFixed ball_speed, speed_gain, paddle_speed; /* pixels a second; each brick adds the gain */
    LedgeFixed paddle_width, serve_angle;            /* pixels; degrees to the right of straight up */
    int32_t lives, brick_score;
} Settings;

typedef struct Game {
    LedgeArcade arcade;
    Settings settings;
    Brick bricks[COLUMNS * ROWS];
    LedgeGrid *grid; /* of all the bricks, which never move */
    LedgeBox paddle;
    LedgeCircle ball;
    LedgeVector heading; /* LEDGE_ONE long */
    LedgeFixed speed;    /* pixels a second */
    int32_t serve_in;    /* ticks for which the ball still rests on the paddle */
    int32_t brick_count, bricks_left, returns, mouse_x;
    bool follows_mouse;
} Game;

/* pilot.c: where the computer wants the paddle's centre. */
LedgeFixed pilot_choose(const Game *game);

/* view.c */
void view_draw(const void *earlier, const void *context, LedgeDrawList *list, LedgeFixed fraction);

#endif
