/* Lines, circles and polygons, cut into rectangles that never overlap, so translucent ones look even. */
#include "ledge/draw.h"

static void draw_span(LedgeDrawList *list, int32_t left, int32_t right, int32_t y, LedgeColor color) {
    ledge_draw_rectangle(list, (LedgeRectangle){left, y, right - left, 1}, color);
}

void ledge_draw_rectangle_outline(LedgeDrawList *list, LedgeRectangle area, LedgeColor color) {
    if (area.width <= 2 || area.height <= 2) {
        ledge_draw_rectangle(list, area, color);
        return;
    }
    int32_t right = area.x + area.width;
    draw_span(list, area.x, right, area.y, color);
    draw_span(list, area.x, right, area.y + area.height - 1, color);
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y + 1, 1, area.height - 2}, color);
    ledge_draw_rectangle(list, (LedgeRectangle){right - 1, area.y + 1, 1, area.height - 2}, color);
}

/* The nearest whole number to `step` / `steps` of `distance`. */
static int32_t share(int32_t distance, int32_t step, int32_t steps) {
    return ledge_sign(distance) *
           (int32_t)((2 * (int64_t)ledge_abs(distance) * step + steps) / (2 * (int64_t)steps));
}

void ledge_draw_line(LedgeDrawList *list, LedgePoint from, LedgePoint to, LedgeColor color) {
    LedgePoint distance = {to.x - from.x, to.y - from.y};
    if (distance.x == 0 || distance.y == 0) {
        ledge_draw_rectangle(list,
                             (LedgeRectangle){ledge_min(from.x, to.x), ledge_min(from.y, to.y),
                                              ledge_abs(distance.x) + 1, ledge_abs(distance.y) + 1},
                             color);
        return;
    }
    int32_t steps = ledge_max(ledge_abs(distance.x), ledge_abs(distance.y));
    for (int32_t step = 0; step <= steps; step++) {
        int32_t x = from.x + share(distance.x, step, steps);
        draw_span(list, x, x + 1, from.y + share(distance.y, step, steps), color);
    }
}

/* How many pixels on one side of a circle's `row`, counted from its middle, have their centres inside. */
static int32_t half_width(int32_t radius, int32_t row) {
    int64_t doubled = 2 * (int64_t)row + 1;
    int64_t squared = 4 * (int64_t)radius * radius - doubled * doubled;
    return squared < 0 || radius <= 0 ? 0 : (int32_t)((ledge_square_root((uint64_t)squared) + 1) / 2);
}

void ledge_draw_circle(LedgeDrawList *list, LedgePoint centre, int32_t radius, LedgeColor color) {
    for (int32_t row = -radius; row < radius; row++) {
        int32_t half = half_width(radius, row);
        draw_span(list, centre.x - half, centre.x + half, centre.y + row, color);
    }
}

void ledge_draw_circle_outline(LedgeDrawList *list, LedgePoint centre, int32_t radius, LedgeColor color) {
    for (int32_t row = -radius; row < radius; row++) {
        int32_t outer = half_width(radius, row);
        int32_t inner = ledge_min(half_width(radius, row < 0 ? row - 1 : row + 1), outer - 1);
        draw_span(list, centre.x - outer, centre.x - inner, centre.y + row, color);
        draw_span(list, centre.x + inner, centre.x + outer, centre.y + row, color);
    }
}

static void fill_polygon_row(LedgeDrawList *list, const LedgePoint *points, size_t count, int32_t y,
                             LedgeColor color) {
    int32_t left = INT32_MAX;
    int32_t right = INT32_MIN;
    for (size_t index = 0; index < count; index++) {
        LedgePoint start = points[index];
        LedgePoint end = points[(index + 1) % count];
        LedgePoint top = start.y < end.y ? start : end;
        LedgePoint bottom = start.y < end.y ? end : start;
        if (y >= top.y && y < bottom.y) {
            int32_t x = top.x + share(bottom.x - top.x, 2 * (y - top.y) + 1, 2 * (bottom.y - top.y));
            left = ledge_min(left, x);
            right = ledge_max(right, x);
        }
    }
    if (left < right) {
        draw_span(list, left, right, y, color);
    }
}

void ledge_draw_polygon(LedgeDrawList *list, const LedgePoint *points, size_t count, LedgeColor color) {
    LedgeRectangle visible = ledge_draw_visible(list);
    for (int32_t y = visible.y; y < visible.y + visible.height; y++) {
        fill_polygon_row(list, points, count, y, color);
    }
}

void ledge_draw_polygon_outline(LedgeDrawList *list, const LedgePoint *points, size_t count,
                                LedgeColor color) {
    for (size_t index = 0; index < count; index++) {
        ledge_draw_line(list, points[index], points[(index + 1) % count], color);
    }
}
