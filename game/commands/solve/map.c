/* The picture behind `solve --map`. */
#include "commands/solve/solve.h"

#include "ledge/render.h"

#include <stdlib.h>

#define REGION_COLOR LEDGE_RGBA(0x30ff70, 64)
#define ROUTE_COLOR LEDGE_RGB(0xffe030)
#define MISSED_COLOR LEDGE_RGB(0xff2040)
#define OBSTACLE_COLOR LEDGE_RGBA(0xff2040, 110)
#define STUCK_COLOR LEDGE_RGB(0xe040ff)
#define DEATH_COLOR LEDGE_RGB(0xff8020)

#define LABEL_MARGIN 2 /* columns */

typedef struct Footstep {
    int32_t area;
    LedgePoint at;
    bool joined; /* to the one before, and not warped to */
} Footstep;

typedef struct Chart {
    const LedgeLevel *level;
    const LedgeSolution *solution;
    const SolveFindings *findings;
    LEDGE_LIST(Footstep) route;
} Chart;

static bool follow_route(Chart *chart) {
    const LedgeReplay *replay = &chart->solution->replay;
    LedgeWorld *world = ledge_replay_create_world(replay, chart->level);
    LedgeReplayCursor cursor = {0};
    bool fits = world != NULL;
    for (int32_t tick = 0; fits && tick <= replay->ticks; tick++) {
        const LedgeBody *body = &ledge_player_entity(world)->body;
        LedgePoint at = {ledge_fixed_round(ledge_box_centre(body->box).x),
                         ledge_fixed_round(ledge_box_bottom(body->box)) - LEDGE_TILE_PIXELS / 2};
        bool joined = tick > 0 && !(body->flags & LEDGE_BODY_TELEPORTED);
        fits = LEDGE_LIST_APPEND(chart->route, (Footstep){world->state.area, at, joined});
        ledge_world_step(world, ledge_replay_next(replay, &cursor));
    }
    ledge_world_destroy(world);
    return fits;
}

static LedgeRectangle cell_rectangle(LedgeCell cell) {
    return ledge_rectangle_from_box(ledge_cell_box(cell));
}

static void draw_region(const Chart *chart, LedgeDrawList *list, const LedgeArea *area) {
    LedgeRectangle visible = ledge_draw_visible(list);
    int32_t last_row = ledge_min((visible.y + visible.height) / LEDGE_TILE_PIXELS, area->height - 1);
    int32_t last_column = ledge_min((visible.x + visible.width) / LEDGE_TILE_PIXELS, area->width - 1);
    for (int32_t row = ledge_max(0, visible.y / LEDGE_TILE_PIXELS); row <= last_row; row++) {
        for (int32_t column = ledge_max(0, visible.x / LEDGE_TILE_PIXELS); column <= last_column; column++) {
            LedgeCell cell = {column, row};
            if (chart->solution->visited[ledge_area_index(area, cell)]) {
                ledge_draw_rectangle(list, cell_rectangle(cell), REGION_COLOR);
            }
        }
    }
}

static void draw_route(const Chart *chart, LedgeDrawList *list, int32_t area, int32_t drop,
                       LedgeColor color) {
    for (uint32_t index = 1; index < chart->route.count; index++) {
        const Footstep *step = &chart->route.items[index];
        if (step->area == area && step->joined) {
            ledge_draw_line(list, (LedgePoint){step[-1].at.x + drop, step[-1].at.y + drop},
                            (LedgePoint){step->at.x + drop, step->at.y + drop}, color);
        }
    }
}

static void draw_ring(LedgeDrawList *list, LedgeCell cell, LedgeColor color) {
    LedgeRectangle box = cell_rectangle(cell);
    LedgePoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    const LedgeColor bands[] = {LEDGE_WHITE, color, color, color, LEDGE_BLACK};
    for (int32_t band = 0; band < (int32_t)LEDGE_COUNT(bands); band++) {
        ledge_draw_circle_outline(list, centre, box.width / 2 + 1 + band, bands[band]);
    }
}

/* Above a cell, or below one that is at the top, and never over the side of the room. */
static void draw_label(LedgeDrawList *list, const LedgeArea *area, LedgeCell cell, const char *label) {
    LedgeRectangle box = cell_rectangle(cell);
    LedgeTextStyle style = {.shadow = LEDGE_BLACK,
                            .alignment = cell.column < LABEL_MARGIN                  ? LEDGE_ALIGN_LEFT
                                         : cell.column >= area->width - LABEL_MARGIN ? LEDGE_ALIGN_RIGHT
                                                                                     : LEDGE_ALIGN_CENTRE};
    ledge_draw_text(list, box.x + box.width / 2,
                    box.y + (cell.row > 0 ? -LEDGE_TILE_PIXELS : LEDGE_TILE_PIXELS * 3 / 2), style, label);
}

static void draw_obstacle(LedgeDrawList *list, const LedgeArea *area, const LedgeProof *proof) {
    LedgeRectangle first = cell_rectangle(proof->first);
    LedgeRectangle last = cell_rectangle(proof->last);
    ledge_draw_rectangle(
        list,
        (LedgeRectangle){first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y},
        OBSTACLE_COLOR);
    draw_label(list, area, (LedgeCell){(proof->first.column + proof->last.column) / 2, proof->first.row},
               "impassable");
}

static void draw_stuck(const Chart *chart, LedgeDrawList *list, int32_t area) {
    const LedgeStuckReport *stuck = chart->findings->stuck;
    for (uint32_t index = 0; stuck && index < stuck->places.count; index++) {
        const LedgeStuckPlace *place = &stuck->places.items[index];
        if (place->place.area == area) {
            char label[32];
            (void)snprintf(label, sizeof label, "stuck %u%s", index + 1, place->proved ? "" : "?");
            draw_ring(list, place->place.cell, STUCK_COLOR);
            draw_label(list, &chart->level->map.areas[area], place->place.cell, label);
        }
    }
}

/* A disc whose radius grows with the place's share of the deaths. */
static void draw_deaths(const Chart *chart, LedgeDrawList *list, int32_t area) {
    const LedgeDifficulty *difficulty = chart->findings->difficulty;
    LedgeText label = {0};
    for (uint32_t index = 0; difficulty && index < difficulty->dangers.count; index++) {
        const LedgeDanger *danger = &difficulty->dangers.items[index];
        if (danger->place.area == area) {
            LedgeRectangle box = cell_rectangle(danger->place.cell);
            LedgePoint centre = {box.x + box.width / 2, box.y + box.height / 2};
            int32_t radius = 3 + (int32_t)((int64_t)danger->deaths * 6 / difficulty->dangers.items[0].deaths);
            ledge_draw_circle(list, centre, radius + 1, LEDGE_BLACK);
            ledge_draw_circle(list, centre, radius, DEATH_COLOR);
            ledge_text_clear(&label);
            solve_append_deaths(&label, danger->deaths);
            draw_label(list, &chart->level->map.areas[area], danger->place.cell, ledge_text_string(&label));
        }
    }
    ledge_text_free(&label);
}

static void draw_overlay(void *context, LedgeDrawList *list, int32_t area) {
    const Chart *chart = context;
    const LedgeSolution *solution = chart->solution;
    draw_region(chart, list, &chart->level->map.areas[area]);
    draw_route(chart, list, area, 1, LEDGE_BLACK);
    draw_route(chart, list, area, 0, ROUTE_COLOR);
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        if (!prize->reached && prize->place.area == area) {
            draw_ring(list, prize->place.cell, MISSED_COLOR);
        }
    }
    const LedgeProof *proof = chart->findings->proof;
    if (proof && proof->obstacle != LEDGE_OBSTACLE_NO_GOAL && proof->area == area) {
        draw_obstacle(list, &chart->level->map.areas[area], proof);
    }
    if (!solution->won && solution->furthest.area == area) {
        draw_ring(list, solution->furthest.cell, ROUTE_COLOR);
        if (!proof) {
            draw_label(list, &chart->level->map.areas[area], solution->furthest.cell, "furthest");
        }
    }
    draw_deaths(chart, list, area);
    draw_stuck(chart, list, area);
}

bool solve_draw_map(const SolveFindings *findings, const char *path, LedgeDiagnostics *diagnostics) {
    Chart chart = {.level = findings->level, .solution = findings->solution, .findings = findings};
    bool drawn = follow_route(&chart);
    if (drawn) {
        LedgeRenderOptions options = {.ruler = true, .overlay = draw_overlay, .context = &chart};
        drawn = ledge_render_level(chart.level, options, path, diagnostics);
    } else {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot draw the map: out of memory");
    }
    free(chart.route.items);
    return drawn;
}
