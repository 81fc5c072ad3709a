/* The picture. Shards and stars are functions of the tick, so the view keeps no state. */
#include "breakout.h"

#include <ledge/random.h>

enum {
    STARS = 70,
    SHARDS = 8,
    SHARD_TICKS = 36,
    TRAIL = 5,
    BANDS = 12,
    INK = 0x0b0d21,
    STEEL = 0x46508a,
    PALE = 0xe8f1ff,
    GLOW = 0x5ee6ff,
};

static const uint32_t BRICK_COLOURS[COLOURS] = {0xf2557a, 0xff9147, 0xffd24d, 0x6edc7a, 0x45b8f0, 0x9d7bff};

static void draw_sky(LedgeDrawList *list, int32_t tick) {
    ledge_draw_cover(list, LEDGE_RGB(INK));
    for (int32_t band = 0; band < BANDS; band++) {
        LedgeRectangle area = {0, band * HEIGHT / BANDS, WIDTH, HEIGHT / BANDS};
        ledge_draw_rectangle(list, area, LEDGE_RGBA(0x5a2d91, band * 7));
    }
    LedgeRandom random = 0;
    for (int32_t star = 0; star < STARS; star++) {
        int32_t x = ledge_random_between(&random, 0, WIDTH);
        int32_t y = ledge_random_between(&random, CEILING, HEIGHT);
        int32_t twinkle = ledge_abs((tick + star * 37) % 200 - 100);
        ledge_draw_rectangle(list, (LedgeRectangle){x, y, 1, 1}, LEDGE_RGBA(PALE, 20 + twinkle));
    }
}

static void draw_bevelled(LedgeDrawList *list, LedgeRectangle area, uint32_t colour) {
    ledge_draw_rectangle(list, area, LEDGE_RGB(colour));
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y, area.width, 1}, LEDGE_RGBA(0xffffff, 130));
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y + area.height - 2, area.width, 2},
                         LEDGE_RGBA(INK, 80));
}

static void draw_brick(LedgeDrawList *list, const Brick *brick, int32_t tick) {
    LedgeRectangle area = ledge_rectangle_from_box(brick->box);
    if (!brick->broken_at) {
        draw_bevelled(list, (LedgeRectangle){area.x, area.y, area.width - 1, area.height - 1},
                      BRICK_COLOURS[brick->colour]);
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

static void draw_ball(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction) {
    LedgeVector from = game->lives == before->lives ? before->ball.centre : game->ball.centre;
    LedgePoint centre = ledge_point_between(from, game->ball.centre, fraction);
    for (int32_t dot = TRAIL; dot > 0 && game->serve_in == 0; dot--) {
        LedgePoint behind = {centre.x - ledge_fixed_round(game->heading.x * dot * 2),
                             centre.y - ledge_fixed_round(game->heading.y * dot * 2)};
        ledge_draw_circle(list, behind, BALL_RADIUS - dot / 3, LEDGE_RGBA(GLOW, 120 - 18 * dot));
    }
    ledge_draw_circle(list, centre, BALL_RADIUS, LEDGE_WHITE);
}

static void draw_paddle(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction) {
    LedgeRectangle area = ledge_rectangle_from_box(game->paddle);
    area.x =
        ledge_point_between((LedgeVector){before->paddle.x, 0}, (LedgeVector){game->paddle.x, 0}, fraction).x;
    draw_bevelled(list, area, GLOW);
    draw_bevelled(
        list, (LedgeRectangle){area.x + area.width / 6, area.y, area.width - area.width / 6 * 2, area.height},
        PALE);
}

static void draw_frame(LedgeDrawList *list, const Game *game) {
    draw_bevelled(list, (LedgeRectangle){0, CEILING, WALL, HEIGHT}, STEEL);
    draw_bevelled(list, (LedgeRectangle){WIDTH - WALL, CEILING, WALL, HEIGHT}, STEEL);
    draw_bevelled(list, (LedgeRectangle){0, CEILING - WALL, WIDTH, WALL}, STEEL);
    ledge_draw_format(list, WALL, 4, (LedgeTextStyle){0}, "Score %d", game->score);
    for (int32_t life = 0; life < game->lives; life++) {
        ledge_draw_circle(list, (LedgePoint){WIDTH - WALL - BALL_RADIUS - 10 * life, 8}, BALL_RADIUS,
                          LEDGE_WHITE);
    }
}

static void draw_message(LedgeDrawList *list, const Game *game) {
    LedgeTextStyle style = {.alignment = LEDGE_ALIGN_CENTRE, .shadow = LEDGE_RGB(INK)};
    if (game->result != PLAYING) {
        ledge_draw_text(list, WIDTH / 2, 190, style, "Space: play again    Escape: quit");
        style.large = true;
        ledge_draw_text(list, WIDTH / 2, 164, style, game->result == WON ? "ALL CLEAR!" : "GAME OVER");
    } else if (game->serve_in > 0) {
        ledge_draw_text(list, WIDTH / 2, 176, style, "Arrows or mouse: move    Space: serve");
    }
}

void view_draw(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction) {
    draw_sky(list, game->tick);
    for (int32_t index = 0; index < game->settings->brick_count; index++) {
        draw_brick(list, &game->bricks[index], game->tick);
    }
    if (game->result == PLAYING) {
        draw_ball(list, before, game, fraction);
    }
    draw_paddle(list, before, game, fraction);
    draw_frame(list, game);
    draw_message(list, game);
}
