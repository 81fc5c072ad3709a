/* The picture: a garden at night, in plain shapes. Each thing is drawn round the origin. */
#include "maze.h"

#define NIGHT 0x0d1424
#define SPARK 0xffe08a
#define PALE 0xe8f1ff

static const uint32_t GHOST_COLOURS[] = {0xb98cff, 0x7dffc4, 0xff8f70, 0x8fd0ff};

/* Rises and falls between 0 and `height`. */
static int32_t wave(int32_t tick, int32_t period, int32_t height) {
    return ledge_abs(tick % period * 2 - period) * height / period;
}

static void draw_glow(LedgeDrawList *list, int32_t radius, uint32_t colour) {
    ledge_draw_circle(list, (LedgePoint){0}, radius + 6, LEDGE_RGBA(colour, 18));
    ledge_draw_circle(list, (LedgePoint){0}, radius + 3, LEDGE_RGBA(colour, 40));
    ledge_draw_circle(list, (LedgePoint){0}, radius, LEDGE_RGB(colour));
}

/* A pawn that has jumped, to its home or across the board, is not drawn on the way there. */
static void centre_on(LedgeDrawList *list, const Game *game, LedgePawn before, LedgePawn now,
                      LedgeFixed fraction) {
    LedgeVector from = ledge_pawn_place(before);
    LedgeVector to = ledge_pawn_place(now);
    bool jumped = ledge_abs(to.x - from.x) + ledge_abs(to.y - from.y) > LEDGE_TILE;
    LedgePoint at = ledge_point_between(jumped ? to : from, to, fraction);
    int32_t margin = (list->width - game->board.columns * LEDGE_TILE_PIXELS) / 2;
    ledge_draw_origin(list, margin + at.x, LEDGE_ARCADE_HEADER + at.y);
}

static void draw_tile(LedgeDrawList *list, char tile, int32_t tick) {
    if (tile == '#') {
        ledge_draw_rectangle(list, (LedgeRectangle){-8, -8, 16, 16}, LEDGE_RGB(0x0f3530));
        ledge_draw_circle(list, (LedgePoint){0, -1}, 8, LEDGE_RGB(0x1d5a41));
        ledge_draw_circle(list, (LedgePoint){-2, -3}, 4, LEDGE_RGB(0x2a724e));
    } else if (tile == '.') {
        ledge_draw_circle(list, (LedgePoint){0}, 1, LEDGE_RGB(SPARK));
    } else if (tile == 'o') {
        draw_glow(list, 3 + wave(tick, 50, 2), PALE);
    }
}

static void draw_firefly(LedgeDrawList *list, LedgeWay way, int32_t tick) {
    LedgeCell head = ledge_way_follow(way == LEDGE_WAY_NONE ? LEDGE_WAY_UP : way, (LedgeCell){0}, 4);
    int32_t spread = 3 + wave(tick, 8, 3);
    LedgePoint wing = {head.row ? spread : 0, head.row ? 0 : spread};
    draw_glow(list, 4, SPARK);
    ledge_draw_circle(list, wing, 3, LEDGE_RGBA(PALE, 150));
    ledge_draw_circle(list, (LedgePoint){-wing.x, -wing.y}, 3, LEDGE_RGBA(PALE, 150));
    ledge_draw_circle(list, (LedgePoint){head.column, head.row}, 3, LEDGE_RGB(0xe2683c));
}

/* A ghost is a flame with one eye. It dims with fright, and blinks in the last two seconds of that. */
static void draw_ghost(LedgeDrawList *list, const Game *game, const Ghost *ghost, uint32_t colour) {
    if (ghost->rest > 0) {
        ledge_draw_circle_outline(list, (LedgePoint){0}, 2 + wave(ghost->rest, 20, 3), LEDGE_RGB(colour));
        return;
    }
    int32_t fright = ghost_fright_left(game, ghost);
    colour = fright > 2 * LEDGE_TICKS_PER_SECOND || fright % 24 > 12 ? 0x56608f : colour;
    LedgeCell gaze = ledge_way_follow(ghost->pawn.way, (LedgeCell){0}, 1);
    LedgePoint tip = {wave(game->arcade.tick, 18, 4) - 2 - 3 * gaze.column, -11};
    draw_glow(list, 5, colour);
    ledge_draw_polygon(list, (LedgePoint[]){{-5, -1}, tip, {5, -1}}, 3, LEDGE_RGB(colour));
    ledge_draw_circle(list, (LedgePoint){gaze.column, gaze.row}, 3, LEDGE_WHITE);
    ledge_draw_circle(list, (LedgePoint){2 * gaze.column, 2 * gaze.row}, 2, LEDGE_RGB(NIGHT));
}

void view_draw(const void *earlier, const void *context, LedgeDrawList *list, LedgeFixed fraction) {
    const Game *before = earlier;
    const Game *game = context;
    ledge_draw_cover(list, LEDGE_RGB(NIGHT));
    for (int32_t index = 0; index < game->board.rows * game->board.columns; index++) {
        LedgePawn still = {.cell = {index % game->board.columns, index / game->board.columns}};
        centre_on(list, game, still, still, 0);
        draw_tile(list, game->board.tiles[still.cell.row][still.cell.column], game->arcade.tick);
    }
    centre_on(list, game, before->player, game->player, fraction);
    draw_firefly(list, game->player.way, game->arcade.tick);
    for (size_t index = 0; index < (size_t)game->ghost_count; index++) {
        centre_on(list, game, before->ghosts[index].pawn, game->ghosts[index].pawn, fraction);
        draw_ghost(list, game, &game->ghosts[index], GHOST_COLOURS[index % LEDGE_COUNT(GHOST_COLOURS)]);
    }
}
