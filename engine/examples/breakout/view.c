/* The picture. Shards are a function of the tick, so the view keeps no state. */
#include "breakout.h"

#include <ledge/random.h>

#define SHARDS 8
#define SHARD_TICKS 36
#define INK 0x14122e
#define STEEL 0x46508a

static const uint32_t BRICK_COLOURS[] = {0xf2557a, 0xff9147, 0xffd24d, 0x6edc7a, 0x45b8f0, 0x9d7bff};

static void draw_bevelled(LedgeDrawList *list, LedgeRectangle area, uint32_t colour) {
    ledge_draw_rectangle(list, area, LEDGE_RGB(colour));
    ledge_draw_rectangle_outline(list, area, LEDGE_RGBA(INK, 110));
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y, area.width - 1, 1},
                         LEDGE_RGBA(0xffffff, 150));
}

static void draw_brick(LedgeDrawList *list, const Brick *brick, int32_t tick) {
    LedgeRectangle area = ledge_rectangle_from_box(brick->box);
    if (!brick->broken_at) {
        draw_bevelled(list, area, BRICK_COLOURS[brick->colour]);
        return;
    }
    int32_t age = tick - brick->broken_at;
    LedgeRandom random = (LedgeRandom)(area.x + area.y * WIDTH);
    for (int32_t shard = 0; shard < SHARDS && age < SHARD_TICKS; shard++) {
        int32_t x = area.x + shard * area.width / SHARDS + age * ledge_random_between(&random, -9, 9) / 10;
        int32_t y = area.y + age * ledge_random_between(&random, -12, 4) / 10 + age * age / 18;
        ledge_draw_rectangle(list, (LedgeRectangle){x, y, 2, 2},
                             LEDGE_RGBA(BRICK_COLOURS[brick->colour], 255 - 255 * age / SHARD_TICKS));
    }
}

void view_draw(const void *earlier, const void *context, LedgeDrawList *list, LedgeFixed fraction) {
    const Game *before = earlier;
    const Game *game = context;
    ledge_draw_cover(list, LEDGE_RGB(INK));
    draw_bevelled(list, (LedgeRectangle){0, CEILING, WALL, HEIGHT}, STEEL);
    draw_bevelled(list, (LedgeRectangle){WIDTH - WALL, CEILING, WALL, HEIGHT}, STEEL);
    draw_bevelled(list, (LedgeRectangle){0, CEILING - WALL, WIDTH, WALL}, STEEL);
    for (int32_t index = 0; index < game->brick_count; index++) {
        draw_brick(list, &game->bricks[index], game->arcade.tick);
    }
    LedgeRectangle paddle = ledge_rectangle_from_box(game->paddle);
    paddle.x +=
        ledge_fixed_round(ledge_fixed_multiply(before->paddle.x - game->paddle.x, LEDGE_ONE - fraction));
    draw_bevelled(list, paddle, 0x5ee6ff);
    if (game->arcade.result != LEDGE_ARCADE_PLAYING) {
        return;
    }
    LedgeVector from = game->arcade.lives == before->arcade.lives ? before->ball.centre : game->ball.centre;
    ledge_draw_circle(list, ledge_point_between(from, game->ball.centre, fraction), BALL_RADIUS, LEDGE_WHITE);
    if (game->serve_in > 0) {
        LedgeTextStyle style = {.alignment = LEDGE_ALIGN_CENTRE};
        ledge_draw_text(list, WIDTH / 2, 176, style, "Arrows or mouse: move    Space: serve");
    }
}
