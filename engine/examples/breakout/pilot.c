/* The computer's player, for --autoplay. It has the same paddle as anyone else. */
#include "breakout.h"

#include <ledge/random.h>

/* Where the ball will come down if no brick turns it: its straight path, folded back at the walls. */
static LedgeFixed landing_place(const Game *game) {
    LedgeFixed fall = game->paddle.y - game->ball.radius - game->ball.centre.y;
    if (game->heading.y < 0 || fall < 0) {
        return game->ball.centre.x;
    }
    LedgeFixed left = WALL * LEDGE_ONE + game->ball.radius;
    LedgeFixed span = WIDTH * LEDGE_ONE - 2 * left;
    LedgeFixed drift = ledge_fixed_multiply(fall, ledge_fixed_divide(game->heading.x, game->heading.y));
    LedgeFixed folded = ledge_abs(game->ball.centre.x + drift - left) % (2 * span);
    return left + ledge_min(folded, 2 * span - folded);
}

static LedgeVector lowest_brick(const Game *game) {
    int32_t index = game->brick_count - 1;
    while (index > 0 && game->bricks[index].broken_at) {
        index--;
    }
    return ledge_box_centre(game->bricks[index].box);
}

LedgeFixed pilot_choose(const Game *game) {
    LedgeFixed landing = landing_place(game);
    LedgeVector target = lowest_brick(game);
    LedgeFixed across = target.x - landing;
    /* Near enough the arc tangent. A different error on each return keeps a rally from going on for ever. */
    LedgeFixed degrees = 90 * ledge_fixed_divide(across, ledge_abs(across) + game->paddle.y - target.y);
    LedgeRandom random = (LedgeRandom)game->returns;
    degrees += ledge_random_between(&random, LEDGE_FIXED(-6), LEDGE_FIXED(6));
    LedgeFixed part = ledge_clamp(degrees / STEEPEST_DEGREES, -LEDGE_ONE, LEDGE_ONE);
    return landing - ledge_fixed_multiply(part, game->paddle.width / 2);
}
