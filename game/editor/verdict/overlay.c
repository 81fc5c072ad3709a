#include "editor/verdict/overlay.h"

#define VISITED_ALPHA 70
#define OUT_OF_REACH_COLOR LEDGE_RGBA(LEDGE_SHADOW, 120)

/* In points. Smaller cells are shaded in groups, and a route leaves out its shorter steps. */
#define SMALLEST_PATCH 4
#define SHORTEST_STEP 3
#define SMALLEST_RING 6

typedef struct Chart {
    Ui *ui;
    const Findings *findings;
    int32_t room;
    const LedgeArea *area;
    LedgeRectangle place, visible;
} Chart;

static int32_t rescale(int32_t length, int32_t to, int32_t from) {
    return (int32_t)((int64_t)length * to / ledge_max(from, 1));
}

static LedgePoint point_of(const Chart *chart, LedgePoint pixel) {
    LedgeRectangle place = chart->place;
    return (LedgePoint){place.x + rescale(pixel.x, place.width, chart->area->width * LEDGE_TILE_PIXELS),
                        place.y + rescale(pixel.y, place.height, chart->area->height * LEDGE_TILE_PIXELS)};
}

static LedgeRectangle rectangle_of(const Chart *chart, LedgeCell first, LedgeCell last) {
    const int32_t side = LEDGE_TILE_PIXELS;
    LedgePoint from = point_of(chart, (LedgePoint){first.column * side, first.row * side});
    LedgePoint to = point_of(chart, (LedgePoint){(last.column + 1) * side, (last.row + 1) * side});
    return (LedgeRectangle){from.x, from.y, to.x - from.x, to.y - from.y};
}

static LedgeCell cell_under(const Chart *chart, int32_t x, int32_t y) {
    const LedgeArea *area = chart->area;
    LedgeRectangle place = chart->place;
    return (LedgeCell){ledge_clamp(rescale(x - place.x, area->width, place.width), 0, area->width - 1),
                       ledge_clamp(rescale(y - place.y, area->height, place.height), 0, area->height - 1)};
}

/* ---- Reach ---- */

static LedgeColor shade_of(const Chart *chart, LedgeCell cell) {
    const Findings *findings = chart->findings;
    uint32_t index = ledge_area_index(chart->area, cell);
    if (findings->visited && findings->visited[index]) {
        return ui_faded(REACH_COLOR, VISITED_ALPHA);
    }
    return findings->possible && !findings->possible[index] ? OUT_OF_REACH_COLOR : 0;
}

static void draw_reach(const Chart *chart) {
    LedgeRectangle visible = chart->visible;
    LedgeCell first = cell_under(chart, visible.x, visible.y);
    LedgeCell last = cell_under(chart, visible.x + visible.width, visible.y + visible.height);
    int32_t stride = ledge_max(rescale(SMALLEST_PATCH, chart->area->width, chart->place.width), 1);
    for (int32_t row = first.row; row <= last.row; row += stride) {
        for (int32_t start = first.column, end = start; start <= last.column; start = end) {
            LedgeColor shade = shade_of(chart, (LedgeCell){start, row});
            while (end <= last.column && shade_of(chart, (LedgeCell){end, row}) == shade) {
                end += stride;
            }
            LedgeCell corner = {ledge_min(end - 1, last.column), ledge_min(row + stride - 1, last.row)};
            if (shade) {
                ledge_draw_rectangle(chart->ui->list, rectangle_of(chart, (LedgeCell){start, row}, corner),
                                     shade);
            }
        }
    }
}

/* ---- The route ---- */

static void draw_line_of(const Chart *chart, const RoutePoints *route, LedgePoint shift, LedgeColor color) {
    LedgeRectangle near = ui_inset(chart->visible, -LEDGE_TILE_PIXELS, -LEDGE_TILE_PIXELS);
    LedgePoint from = {0};
    for (uint32_t index = 0; index < route->count; index++) {
        const RoutePoint *step = &route->items[index];
        if (step->area != chart->room) {
            continue;
        }
        LedgePoint to = point_of(chart, step->at);
        to = (LedgePoint){to.x + shift.x, to.y + shift.y};
        if (step->joined && ledge_abs(to.x - from.x) + ledge_abs(to.y - from.y) < SHORTEST_STEP) {
            continue;
        }
        if (step->joined && (ui_contains(near, from) || ui_contains(near, to))) {
            ledge_draw_line(chart->ui->list, from, to, color);
        }
        from = to;
    }
}

static void draw_route(const Chart *chart) {
    const Findings *findings = chart->findings;
    if (findings->state == VERDICT_SEARCHING) {
        draw_line_of(chart, &findings->last_route, (LedgePoint){0}, ui_faded(UI_TEXT, 110));
        return;
    }
    LedgeColor color = findings->state == VERDICT_WON ? ROUTE_COLOR : UI_BAD;
    draw_line_of(chart, &findings->route, (LedgePoint){0, 2}, UI_INK);
    draw_line_of(chart, &findings->route, (LedgePoint){-1, -1}, UI_INK);
    draw_line_of(chart, &findings->route, (LedgePoint){1, -1}, UI_INK);
    draw_line_of(chart, &findings->route, (LedgePoint){0, 1}, color);
    draw_line_of(chart, &findings->route, (LedgePoint){0, 0}, color);
}

/* ---- Places ---- */

static void draw_ring(const Chart *chart, LedgeRectangle cell, LedgeColor color) {
    const LedgeColor bands[] = {UI_INK, color, color, color, UI_INK};
    int32_t radius = ledge_max(cell.width / 2, SMALLEST_RING);
    for (int32_t band = 0; band < (int32_t)LEDGE_COUNT(bands); band++) {
        ledge_draw_circle_outline(chart->ui->list, ui_centre(cell), radius + band, bands[band]);
    }
}

static void draw_label(const Chart *chart, LedgeRectangle under, LedgeColor color, const char *words) {
    if (ledge_rectangle_overlaps(under, chart->visible)) {
        LedgeRectangle seen = ledge_rectangle_intersect(under, chart->visible);
        int32_t y = ledge_max(seen.y - UI_LINE_HEIGHT, chart->visible.y + UI_LINE_HEIGHT);
        ui_tag(chart->ui, (LedgePoint){ui_centre(seen).x, y}, color, words);
    }
}

static void draw_coins(const Chart *chart) {
    const Troubles *coins = &chart->findings->coins;
    for (uint32_t index = 0; index < coins->count; index++) {
        const Trouble *coin = &coins->items[index];
        LedgeRectangle cell = rectangle_of(chart, coin->place.cell, coin->place.cell);
        if (coin->place.area == chart->room && ledge_rectangle_overlaps(cell, chart->visible)) {
            draw_ring(chart, cell, coin->proved ? UI_BAD : COINS_COLOR);
            if (ui_is_hovered(chart->ui, cell)) {
                draw_label(chart, cell, coin->proved ? UI_BAD : COINS_COLOR,
                           coin->proved ? "Out of reach" : "No way to this was found");
            }
        }
    }
}

static void draw_stuck_places(const Chart *chart) {
    const Troubles *places = &chart->findings->stuck;
    for (uint32_t index = 0; index < places->count; index++) {
        const Trouble *stuck = &places->items[index];
        LedgeRectangle cell = rectangle_of(chart, stuck->place.cell, stuck->place.cell);
        if (stuck->place.area == chart->room) {
            draw_ring(chart, cell, STUCK_COLOR);
            draw_label(chart, cell, STUCK_COLOR, stuck->proved ? "Stuck" : "Stuck?");
        }
    }
}

static void draw_obstacle(const Chart *chart) {
    static const char *const labels[] = {
        [LEDGE_OBSTACLE_WALL] = "No way past",  [LEDGE_OBSTACLE_GAP] = "Too far",
        [LEDGE_OBSTACLE_HEIGHT] = "Too high",   [LEDGE_OBSTACLE_KEY] = "Stays locked",
        [LEDGE_OBSTACLE_SWITCH] = "Stays shut", [LEDGE_OBSTACLE_WARP] = "No way here",
    };
    const LedgeProof *proof = &chart->findings->proof;
    if (proof->area == chart->room && proof->obstacle < LEDGE_COUNT(labels) && labels[proof->obstacle]) {
        LedgeRectangle box = rectangle_of(chart, proof->first, proof->last);
        ledge_draw_rectangle(chart->ui->list, box, ui_faded(UI_BAD, 70));
        ui_outline(chart->ui, box, UI_BAD);
        draw_label(chart, box, UI_BAD, labels[proof->obstacle]);
    }
}

void verdict_draw_overlays(Ui *ui, const Findings *findings, uint32_t shown, int32_t room,
                           LedgeRectangle place) {
    if (!ui->is_drawing || !findings->level || room < 0 ||
        (uint32_t)room >= findings->level->map.area_count) {
        return;
    }
    Chart chart = {
        ui, findings, room, &findings->level->map.areas[room], place, ledge_draw_visible(ui->list)};
    if (shown & OVERLAY_REACH) {
        draw_reach(&chart);
    }
    if (shown & OVERLAY_ROUTE) {
        draw_route(&chart);
    }
    if (shown & OVERLAY_COINS) {
        draw_coins(&chart);
    }
    if (shown & OVERLAY_STUCK) {
        draw_stuck_places(&chart);
    }
    if (findings->state == VERDICT_IMPOSSIBLE) {
        draw_obstacle(&chart);
    } else if (findings->has_furthest && findings->furthest.area == room) {
        LedgeRectangle cell = rectangle_of(&chart, findings->furthest.cell, findings->furthest.cell);
        draw_ring(&chart, cell, UI_ACCENT);
        draw_label(&chart, cell, UI_ACCENT, "Got this far");
    }
}
