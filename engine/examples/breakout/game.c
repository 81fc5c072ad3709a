/* The rules. */
#include "breakout.h"

#include <string.h>

enum {
    SERVE_TICKS = 4 * LEDGE_TICKS_PER_SECOND,
    FAR = 1000 * LEDGE_ONE,
};

static const LedgeBox WALLS[] = {
    {WALL * LEDGE_ONE - FAR, 0, FAR, FAR},
    {(WIDTH - WALL) * LEDGE_ONE, 0, FAR, FAR},
    {0, CEILING *LEDGE_ONE - FAR, FAR, FAR},
};

static LedgeShape ball_shape(const Game *game) {
    return (LedgeShape){.kind = LEDGE_SHAPE_CIRCLE, .circle = game->ball};
}

static void announce(Game *game, const char *event, const char *sound) {
    game->sound = sound;
    if (game->log) {
        fprintf(
            game->log,
            "{\"tick\": %d, \"event\": \"%s\", \"ball\": [%s, %s], \"heading\": [%s, %s], \"paddle\": %s, "
            "\"bricks\": %d}\n",
            game->tick, event, ledge_fixed_print(game->ball.centre.x).text,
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
    game->speed = game->settings->ball_speed;
    aim(game, game->settings->serve_angle);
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
        brick->broken_at = game->tick;
        game->bricks_left--;
        game->score += game->settings->brick_score;
        game->speed += game->settings->speed_gain;
    }
    if (deepest > 0) {
        ledge_separation_bounce(side, LEDGE_ONE, &game->ball.centre, &game->heading);
        announce(game, "brick", "break");
    }
}

static void judge(Game *game) {
    if (game->bricks_left == 0) {
        game->result = WON;
        game->sound = "goal";
    } else if (game->ball.centre.y - game->ball.radius > HEIGHT * LEDGE_ONE) {
        game->result = --game->lives > 0 ? PLAYING : LOST;
        announce(game, "miss", game->result == LOST ? "game_over" : "shrink");
        take_new_ball(game);
    }
}

/* No stride is as long as a pixel, so the ball cannot pass through anything at any speed. */
static void move_ball(Game *game) {
    LedgeFixed distance = game->speed / LEDGE_TICKS_PER_SECOND;
    int32_t strides = ledge_fixed_floor(distance) + 1;
    for (int32_t stride = 0; stride < strides && game->serve_in == 0 && game->result == PLAYING; stride++) {
        game->ball.centre.x += ledge_fixed_multiply(game->heading.x, distance / strides);
        game->ball.centre.y += ledge_fixed_multiply(game->heading.y, distance / strides);
        meet_bricks(game);
        meet_walls(game);
        meet_paddle(game);
        judge(game);
    }
}

static void move_paddle(Game *game, LedgeFixed centre) {
    LedgeBox *paddle = &game->paddle;
    LedgeFixed wanted =
        ledge_clamp(centre - paddle->width / 2, WALL * LEDGE_ONE, (WIDTH - WALL) * LEDGE_ONE - paddle->width);
    paddle->x = ledge_approach(paddle->x, wanted, game->settings->paddle_speed / LEDGE_TICKS_PER_SECOND);
}

Game game_start(const Settings *settings, LedgeGrid *grid, FILE *log) {
    Game game = {
        .settings = settings,
        .grid = grid,
        .log = log,
        .paddle = {(WIDTH * LEDGE_ONE - settings->paddle_width) / 2, PADDLE_TOP * LEDGE_ONE,
                   settings->paddle_width, PADDLE_HEIGHT * LEDGE_ONE},
        .ball.radius = BALL_RADIUS * LEDGE_ONE,
        .lives = settings->lives,
        .bricks_left = settings->brick_count,
    };
    memcpy(game.bricks, settings->bricks, sizeof game.bricks);
    take_new_ball(&game);
    return game;
}

void game_step(Game *game, Intent intent) {
    game->tick++;
    game->sound = NULL;
    if (game->result != PLAYING) {
        return;
    }
    move_paddle(game, intent.paddle_centre);
    if (game->serve_in > 0) {
        hold_ball(game);
        game->serve_in = intent.serve ? 0 : game->serve_in - 1;
    } else {
        move_ball(game);
    }
}
