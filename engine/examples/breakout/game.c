/* The files, the rules and the log. */
#include "breakout.h"

#include <ledge/json.h>

#ifndef DATA_FOLDER
#define DATA_FOLDER "."
#endif

#define SERVE_TICKS (4 * LEDGE_TICKS_PER_SECOND)
#define FAR LEDGE_FIXED(1000)

/* The top left brick. */
static const LedgeBox BRICK = {LEDGE_FIXED(WALL), LEDGE_FIXED(48), LEDGE_FIXED(19), LEDGE_FIXED(9)};

static const LedgeBox WALLS[] = {
    {WALL * LEDGE_ONE - FAR, 0, FAR, FAR},
    {(WIDTH - WALL) * LEDGE_ONE, 0, FAR, FAR},
    {0, LEDGE_FIXED(CEILING) - FAR, FAR, FAR},
};

#define NUMBER(field, least, most, usual)           \
    LEDGE_PARAMETER(Settings, field, LEDGE_NUMBER), \
        .minimum = LEDGE_FIXED(least), .maximum = LEDGE_FIXED(most), .initial = LEDGE_FIXED(usual)

static const LedgeParameter PARAMETERS[] = {
    {NUMBER(ball_speed, 30, 30000, 170)},
    {NUMBER(speed_gain, 0, 100, 1.5)},
    {NUMBER(paddle_speed, 30, 30000, 330)},
    {NUMBER(paddle_width, 8, WIDTH - 2 * WALL, 48)},
    {NUMBER(serve_angle, -STEEPEST_DEGREES, STEEPEST_DEGREES, 20)},
    {LEDGE_PARAMETER(Settings, lives, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .initial = 3},
    {LEDGE_PARAMETER(Settings, brick_score, LEDGE_INTEGER), .maximum = 10000, .initial = 10},
    {0},
};

static const LedgeBoardSymbol LEGEND[] = {{"123456", "brick", .required = true}, {".", .name = "gap"}, {0}};

static LedgeShape ball_shape(const Game *game) {
    return (LedgeShape){.kind = LEDGE_SHAPE_CIRCLE, .circle = game->ball};
}

static void announce(Game *game, const char *event, const char *sound) {
    game->arcade.sound = sound;
    if (game->arcade.log) {
        fprintf(
            game->arcade.log,
            "{\"tick\": %d, \"event\": \"%s\", \"ball\": [%s, %s], \"heading\": [%s, %s], \"paddle\": %s, "
            "\"bricks\": %d}\n",
            game->arcade.tick, event, ledge_fixed_print(game->ball.centre.x).text,
            ledge_fixed_print(game->ball.centre.y).text, ledge_fixed_print(game->heading.x).text,
            ledge_fixed_print(game->heading.y).text, ledge_fixed_print(ledge_box_centre(game->paddle).x).text,
            game->bricks_left);
    }
}

static void aim(Game *game, LedgeFixed degrees) {
    game->heading = (LedgeVector){ledge_fixed_sine(degrees), -ledge_fixed_cosine(degrees)};
}

static void hold_ball(Game *game) {
    game->ball.centre = (LedgeVector){ledge_box_centre(game->paddle).x, game->paddle.y - game->ball.radius};
}

static void take_new_ball(Game *game) {
    game->serve_in = SERVE_TICKS;
    game->speed = game->settings.ball_speed;
    aim(game, game->settings.serve_angle);
    hold_ball(game);
}

static void meet_walls(Game *game) {
    for (size_t index = 0; index < LEDGE_COUNT(WALLS); index++) {
        LedgeShape ball = ball_shape(game);
        LedgeSeparation separation;
        if (ledge_shape_separation(&ball, &(LedgeShape){.box = WALLS[index]}, &separation)) {
            ledge_separation_bounce(separation, LEDGE_ONE, &game->ball.centre, &game->heading);
            announce(game, "wall", "tick");
        }
    }
}

/* Where the ball meets the paddle sets its angle: straight up at the middle, steepest at the ends. */
static void meet_paddle(Game *game) {
    if (game->heading.y > 0 && ledge_circle_overlaps_box(game->ball, game->paddle)) {
        LedgeFixed offset = game->ball.centre.x - ledge_box_centre(game->paddle).x;
        LedgeFixed part = ledge_fixed_divide(offset, game->paddle.width / 2);
        aim(game, STEEPEST_DEGREES * ledge_clamp(part, -LEDGE_ONE, LEDGE_ONE));
        game->returns++;
        announce(game, "paddle", "bump");
    }
}

/* Every brick touched breaks, but only the one entered deepest turns the ball: two turns would cancel. Its
 * side is the one of least overlap with the ball's bounds, so even a corner keeps the ball's slant. */
static void meet_bricks(Game *game) {
    LedgeShape ball = ball_shape(game);
    LedgeShape bounds = {.box = ledge_shape_bounds(&ball)};
    LedgeIndices near;
    ledge_grid_query(game->grid, bounds.box, &near);
    LedgeSeparation side = {0};
    LedgeFixed deepest = 0;
    for (size_t index = 0; index < near.count; index++) {
        Brick *brick = &game->bricks[near.items[index]];
        LedgeShape shape = {.box = brick->box};
        LedgeSeparation contact;
        if (brick->broken_at || !ledge_shape_separation(&ball, &shape, &contact)) {
            continue;
        }
        if (contact.depth > deepest) {
            deepest = contact.depth;
            ledge_shape_separation(&bounds, &shape, &side);
        }
        brick->broken_at = game->arcade.tick;
        game->bricks_left--;
        game->arcade.score += game->settings.brick_score;
        game->speed += game->settings.speed_gain;
    }
    if (deepest > 0) {
        ledge_separation_bounce(side, LEDGE_ONE, &game->ball.centre, &game->heading);
        announce(game, "brick", "break");
    }
}

/* No stride is as long as a pixel, so the ball cannot pass through anything at any speed. */
static void move_ball(Game *game) {
    LedgeFixed distance = game->speed / LEDGE_TICKS_PER_SECOND;
    int32_t strides = ledge_fixed_floor(distance) + 1;
    for (int32_t stride = 0; stride < strides && game->serve_in == 0 && game->bricks_left > 0; stride++) {
        game->ball.centre.x += ledge_fixed_multiply(game->heading.x, distance / strides);
        game->ball.centre.y += ledge_fixed_multiply(game->heading.y, distance / strides);
        meet_bricks(game);
        meet_walls(game);
        meet_paddle(game);
        if (game->ball.centre.y - game->ball.radius > HEIGHT * LEDGE_ONE) {
            ledge_arcade_lose_life(&game->arcade);
            announce(game, "miss", game->arcade.sound);
            take_new_ball(game);
        }
    }
    game->arcade.result = game->bricks_left == 0 ? LEDGE_ARCADE_WON : game->arcade.result;
}

/* Where the player wants the paddle's centre. It follows the mouse from when that moves until a key is used.
 */
static LedgeFixed read_controls(Game *game, const LedgeControls *controls) {
    int32_t way = !!(controls->held & LEDGE_ARCADE_RIGHT) - !!(controls->held & LEDGE_ARCADE_LEFT);
    bool mouse_moved = controls->mouse_inside && controls->mouse.x != game->mouse_x && game->arcade.tick > 1;
    game->follows_mouse = way == 0 && (game->follows_mouse || mouse_moved);
    game->mouse_x = controls->mouse.x;
    return game->follows_mouse ? game->mouse_x * LEDGE_ONE : ledge_box_centre(game->paddle).x + way * FAR;
}

static void step(void *context, const LedgeControls *controls) {
    Game *game = context;
    LedgeBox *paddle = &game->paddle;
    LedgeFixed centre = game->arcade.autoplay ? pilot_choose(game) : read_controls(game, controls);
    LedgeFixed wanted =
        ledge_clamp(centre - paddle->width / 2, WALL * LEDGE_ONE, (WIDTH - WALL) * LEDGE_ONE - paddle->width);
    paddle->x = ledge_approach(paddle->x, wanted, game->settings.paddle_speed / LEDGE_TICKS_PER_SECOND);
    if (game->serve_in > 0) {
        bool serves = game->arcade.autoplay || controls->pressed & LEDGE_ARCADE_ACTION || controls->clicked;
        game->serve_in = serves ? 0 : game->serve_in - 1;
        hold_ball(game);
    } else {
        move_ball(game);
    }
}

static bool start(void *context, const char *const *paths, LedgeArena *arena, LedgeDiagnostics *diagnostics) {
    Game *game = context;
    LedgeBoard board;
    if (!ledge_json_load_struct(paths[0], PARAMETERS, &game->settings, arena, diagnostics) ||
        !ledge_board_read(&board, paths[1], LEGEND, COLUMNS, ROWS, diagnostics)) {
        return false;
    }
    LedgeCell cells[COLUMNS * ROWS];
    game->bricks_left = game->brick_count = ledge_board_find(&board, "123456", cells, COLUMNS * ROWS);
    for (int32_t index = 0; index < game->brick_count; index++) {
        LedgeCell cell = cells[index];
        LedgeBox box = {BRICK.x + cell.column * BRICK.width, BRICK.y + cell.row * BRICK.height, BRICK.width,
                        BRICK.height};
        game->bricks[index] = (Brick){box, .colour = board.tiles[cell.row][cell.column] - '1'};
    }
    LedgeFixed width = game->settings.paddle_width;
    game->paddle = (LedgeBox){(WIDTH * LEDGE_ONE - width) / 2, LEDGE_FIXED(220), width, LEDGE_FIXED(6)};
    game->ball.radius = BALL_RADIUS * LEDGE_ONE;
    game->arcade.width = WIDTH;
    game->arcade.height = HEIGHT;
    game->arcade.lives = game->settings.lives;
    take_new_ball(game);
    game->grid = ledge_grid_create();
    if (!game->grid || !ledge_grid_build(game->grid, LEDGE_BOXES(game->bricks, box, game->brick_count))) {
        ledge_report_file(diagnostics, LEDGE_ERROR, paths[1], "out of memory");
        return false;
    }
    return true;
}

static void finish(void *game) {
    ledge_grid_destroy(((Game *)game)->grid);
}

int main(int count, char **arguments) {
    const LedgeArcadeGame breakout = {
        .name = "breakout",
        .size = sizeof(Game),
        .headless_seconds = 3600,
        .folder = DATA_FOLDER,
        .files = {{"settings", "settings.json"}, {"bricks", "bricks.txt"}},
        .start = start,
        .step = step,
        .draw = view_draw,
        .finish = finish,
    };
    return ledge_arcade_run(&breakout, count, arguments, stdout, stderr);
}
