/* Slopes. A body rests on one by its uphill corner: the leading corner climbs, and the trailing descends. */
#include "sim/sweep.h"

static const LedgeTile *slope_at(const LedgeWorld *world, LedgeCell cell) {
    return ledge_world_traits(world, cell) & LEDGE_SLOPE ? ledge_cells_tile(world, cell) : NULL;
}

static LedgeFixed surface_under(const LedgeTile *slope, LedgeCell cell, LedgeBox box) {
    return ledge_tile_surface(slope, cell, box.x, ledge_box_right(box));
}

/* How far the slope under the leading corner would lift the body. */
static LedgeFixed climb_needed(const LedgeWorld *world, LedgeBox from, LedgeBox to) {
    LedgeFixed bottom = ledge_box_bottom(from);
    LedgeCell cell = {ledge_cell_of(to.x > from.x ? ledge_box_right(to) - 1 : to.x),
                      ledge_cell_of(bottom - 1)};
    const LedgeTile *slope = slope_at(world, cell);
    if (!slope || surface_under(slope, cell, from) < bottom) {
        return 0;
    }
    return ledge_max(0, bottom - surface_under(slope, cell, to));
}

/* How far the slope that the trailing corner rests on falls away. */
static LedgeFixed descent_offered(const LedgeWorld *world, LedgeBox from, LedgeBox to) {
    LedgeFixed bottom = ledge_box_bottom(from);
    LedgeCell cell = {ledge_cell_of(to.x > from.x ? from.x : ledge_box_right(from) - 1),
                      ledge_cell_of(bottom)};
    const LedgeTile *slope = slope_at(world, cell);
    if (!slope || surface_under(slope, cell, from) != bottom) {
        return 0;
    }
    return surface_under(slope, cell, to) - bottom;
}

static bool climb(const LedgeWorld *world, LedgeBody *body, LedgeFixed step, LedgeFixed needed) {
    LedgeBox passed = body->box;
    passed.x += ledge_min(step, 0);
    passed.width += ledge_abs(step);
    LedgeFixed room = ledge_sweep_lift(world, passed, needed);
    LedgeBox to = body->box;
    /* Under a ceiling, go only as far as the room allows. Rounding may leave that one unit too far. */
    to.x += (LedgeFixed)((int64_t)step * room / needed);
    while (climb_needed(world, body->box, to) > room && to.x != body->box.x) {
        to.x -= ledge_sign(step);
    }
    to.y -= to.x != body->box.x ? climb_needed(world, body->box, to) : 0;
    body->box = to;
    body->flags |= LEDGE_BODY_LIFTED;
    return room == needed;
}

bool ledge_slope_step(const LedgeWorld *world, LedgeBody *body, LedgeFixed step) {
    LedgeBox to = body->box;
    to.x += step;
    LedgeFixed needed = climb_needed(world, body->box, to);
    if (needed > 0) {
        return climb(world, body, step, needed);
    }
    LedgeFixed descent = ledge_body_is_standing(body) ? descent_offered(world, body->box, to) : 0;
    body->box = to;
    if (descent > 0) {
        LedgeFloor floor = ledge_sweep_down(world, body, descent);
        body->box.y = ledge_min(to.y + descent, floor.y - to.height);
    }
    return true;
}

LedgeFixed ledge_slope_gradient(const LedgeWorld *world, const LedgeBody *body) {
    LedgeFixed bottom = ledge_box_bottom(body->box);
    for (int32_t downhill = -1; downhill <= 1; downhill += 2) {
        LedgeFixed uphill_corner = downhill > 0 ? body->box.x : ledge_box_right(body->box) - 1;
        LedgeCell cell = {ledge_cell_of(uphill_corner), ledge_cell_of(bottom)};
        const LedgeTile *slope = slope_at(world, cell);
        int32_t fall = slope ? slope->left_height - slope->right_height : 0;
        if (fall * downhill > 0 && surface_under(slope, cell, body->box) == bottom) {
            return fall * LEDGE_ONE / LEDGE_TILE_PIXELS;
        }
    }
    return 0;
}

void ledge_slope_settle(const LedgeWorld *world, LedgeBody *body) {
    LedgeSpan span = ledge_span_inside(&world->area, body->box);
    for (int32_t column = span.left; column <= span.right; column++) {
        LedgeCell cell = {column, span.bottom};
        const LedgeTile *slope = slope_at(world, cell);
        if (slope) {
            LedgeFixed depth = ledge_box_bottom(body->box) - surface_under(slope, cell, body->box);
            body->box.y -= depth > 0 ? ledge_sweep_lift(world, body->box, depth) : 0;
        }
    }
}
