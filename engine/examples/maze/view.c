/* The picture: a garden at night, in plain shapes. */
#include "maze.h"

enum {
    HEADER = 16,
    NARROWEST = 240,
    WARNING_TICKS = 2 * LEDGE_TICKS_PER_SECOND,
    NIGHT = 0x0d1424,
    LEAF = 0x1d5a41,
    LEAF_LIT = 0x3f9660,
    LEAF_DARK = 0x0f3530,
    SPARK = 0xffe08a,
    PALE = 0xe8f1ff,
    FAINT = 0x56608f,
};

static const uint32_t GHOST_COLOURS[] = {0xb98cff, 0x7dffc4, 0xff8f70, 0x8fd0ff};

/* Rises and falls between 0 and `height`. */
static int32_t wave(int32_t tick, int32_t period, int32_t height) {
    return ledge_abs(tick % period * 2 - period) * height / period;
}

static LedgePoint beside(LedgePoint point, int32_t x, int32_t y) {
    return (LedgePoint){point.x + x, point.y + y};
}

static void fill(LedgeDrawList *list, LedgePoint corner, int32_t width, int32_t height, uint32_t colour) {
    ledge_draw_rectangle(list, (LedgeRectangle){corner.x, corner.y, width, height}, LEDGE_RGB(colour));
}

static void draw_glow(LedgeDrawList *list, LedgePoint centre, int32_t radius, uint32_t colour) {
    ledge_draw_circle(list, centre, radius + 6, LEDGE_RGBA(colour, 18));
    ledge_draw_circle(list, centre, radius + 3, LEDGE_RGBA(colour, 40));
    ledge_draw_circle(list, centre, radius, LEDGE_RGB(colour));
}

static void draw_hedge(LedgeDrawList *list, const Map *map, Cell cell) {
    int32_t gaps[NOWHERE];
    for (Direction side = UP; side < NOWHERE; side++) {
        gaps[side] = map_is_open(map, cell, side) ? 2 : 0;
    }
    LedgePoint corner = {cell.column * CELL_SIZE + gaps[LEFT], cell.row * CELL_SIZE + gaps[UP]};
    int32_t width = CELL_SIZE - gaps[LEFT] - gaps[RIGHT];
    int32_t height = CELL_SIZE - gaps[UP] - gaps[DOWN];
    fill(list, corner, width, height, LEAF);
    LedgeRandom random = (LedgeRandom)(cell.row * MOST_SIDE + cell.column);
    for (int32_t leaf = 0; leaf < 9; leaf++) {
        int32_t x = ledge_random_between(&random, 0, width - 2);
        int32_t y = ledge_random_between(&random, 0, height - 1);
        fill(list, beside(corner, x, y), 2, 1, leaf % 2 ? LEAF_LIT : LEAF_DARK);
    }
    fill(list, corner, width, gaps[UP] / 2, LEAF_LIT);
    fill(list, beside(corner, 0, height - 3), width, gaps[DOWN] / 2 * 3, LEAF_DARK);
}

static void draw_map(LedgeDrawList *list, const Map *map, int32_t tick) {
    for (Cell cell = {0}; cell.row < map->rows; cell.row++) {
        for (cell.column = 0; cell.column < map->columns; cell.column++) {
            LedgePoint centre = {cell.column * CELL_SIZE + CELL_SIZE / 2,
                                 cell.row * CELL_SIZE + CELL_SIZE / 2};
            char tile = map->tiles[cell.row][cell.column];
            if (tile == HEDGE) {
                draw_hedge(list, map, cell);
            } else if (tile == DOT) {
                int32_t shimmer = wave(tick + 7 * (cell.column + cell.row), 90, 100);
                ledge_draw_circle(list, centre, 1, LEDGE_RGBA(SPARK, 155 + shimmer));
            } else if (tile == PELLET) {
                draw_glow(list, centre, 3 + wave(tick, 50, 2), PALE);
            }
        }
    }
}

/* A walker that has jumped, to its home or across the map, is not drawn on the way there. */
static LedgePoint place_between(Walker before, Walker now, LedgeFixed fraction) {
    LedgeVector from = walker_place(before);
    LedgeVector to = walker_place(now);
    bool jumped = ledge_abs(to.x - from.x) + ledge_abs(to.y - from.y) > CELL_SIZE * LEDGE_ONE;
    return ledge_point_between(jumped ? to : from, to, fraction);
}

static void draw_firefly(LedgeDrawList *list, LedgePoint centre, Direction direction, int32_t tick) {
    Cell way = cell_toward((Cell){0}, direction == NOWHERE ? UP : direction, 1);
    draw_glow(list, beside(centre, -2 * way.column, -2 * way.row), 4, SPARK);
    int32_t spread = 3 + wave(tick, 8, 3);
    for (int32_t side = -1; side <= 1; side += 2) {
        LedgePoint wing =
            beside(centre, way.column + side * spread * way.row, way.row + side * spread * way.column);
        ledge_draw_circle(list, wing, 3, LEDGE_RGBA(PALE, 150));
    }
    ledge_draw_circle(list, beside(centre, 3 * way.column, 3 * way.row), 3, LEDGE_RGB(0xe2683c));
}

/* A ghost is a flame with one eye. */
static void draw_ghost(LedgeDrawList *list, LedgePoint centre, const Game *game, int32_t number) {
    const Ghost *ghost = &game->ghosts[number];
    uint32_t colour = GHOST_COLOURS[(size_t)number % LEDGE_COUNT(GHOST_COLOURS)];
    if (ghost->rest > 0) {
        ledge_draw_circle_outline(
            list, centre, ghost->rest < WARNING_TICKS ? 3 + wave(ghost->rest, 20, 3) : 2, LEDGE_RGB(colour));
        return;
    }
    int32_t fright = ghost_fright_left(game, ghost);
    if (fright > WARNING_TICKS || fright % 24 > 12) {
        colour = FAINT;
    }
    Cell way = cell_toward((Cell){0}, ghost->walker.direction, 1);
    LedgePoint tip =
        beside(centre, wave(game->tick + 5 * number, 18, 4) - 2 - 3 * way.column, fright ? -7 : -11);
    draw_glow(list, beside(centre, 0, 1), 5, colour);
    ledge_draw_polygon(list, (LedgePoint[]){beside(centre, -5, 0), tip, beside(centre, 5, 0)}, 3,
                       LEDGE_RGB(colour));
    ledge_draw_circle(list, beside(centre, way.column, 1 + way.row), 3, LEDGE_WHITE);
    ledge_draw_circle(list, beside(centre, 2 * way.column, 1 + 2 * way.row), fright ? 1 : 2,
                      LEDGE_RGB(NIGHT));
}

static void draw_words(LedgeDrawList *list, const Game *game, const char *banner) {
    ledge_draw_format(list, 6, 4, (LedgeTextStyle){0}, "Score %d", game->score);
    for (int32_t life = 0; life < game->lives; life++) {
        ledge_draw_circle(list, (LedgePoint){list->width - 10 - 10 * life, HEADER / 2}, 3, LEDGE_RGB(SPARK));
    }
    if (banner) {
        LedgeTextStyle style = {.alignment = LEDGE_ALIGN_CENTRE};
        LedgePoint size = ledge_draw_measure_text(list, style, banner);
        LedgeRectangle area = {(list->width - size.x) / 2 - 8, list->height / 4 - 6, size.x + 16,
                               size.y + 12};
        ledge_draw_rectangle(list, area, LEDGE_RGBA(NIGHT, 235));
        ledge_draw_rectangle_outline(list, area, LEDGE_RGB(SPARK));
        ledge_draw_text(list, list->width / 2, list->height / 4, style, banner);
    }
}

LedgePoint view_size(const Map *map) {
    return (LedgePoint){ledge_max(map->columns * CELL_SIZE, NARROWEST), HEADER + map->rows * CELL_SIZE};
}

void view_draw(LedgeDrawList *list, const Game *before, const Game *game, LedgeFixed fraction,
               const char *banner) {
    ledge_draw_cover(list, LEDGE_RGB(NIGHT));
    ledge_draw_origin(list, (list->width - game->map.columns * CELL_SIZE) / 2, HEADER);
    draw_map(list, &game->map, game->tick);
    draw_firefly(list, place_between(before->player, game->player, fraction), game->player.direction,
                 game->tick);
    for (int32_t number = 0; number < game->map.ghost_count; number++) {
        draw_ghost(list, place_between(before->ghosts[number].walker, game->ghosts[number].walker, fraction),
                   game, number);
    }
    ledge_draw_origin(list, 0, 0);
    draw_words(list, game, banner);
}
