/* Sweeps: what a body would meet if it went straight along one axis. Each looks at every cell that the
 * leading edge would cross, and at the carriers. They are inline because every body runs them every tick. */
#ifndef LEDGE_SIM_SWEEP_H
#define LEDGE_SIM_SWEEP_H

#include "sim/cells.h"

/* What ledge_sweep_down finds where there is nothing. */
#define LEDGE_NO_FLOOR INT32_MAX

/* The most loose carriers in a stack that move as one. */
#define LEDGE_TALLEST_STACK 64

typedef struct LedgeFloor {
    LedgeFixed y;
    uint32_t carrier; /* an entity's id, or 0 for a cell */
} LedgeFloor;

/* The one-way rule: such a surface holds a body only if the body's bottom was at or above it on the previous
 * tick. A body that has walked up a slope since then came from above it too. One that drops through a surface
 * is still held by the next, however fast it goes. */
static inline bool ledge_one_way_holds(const LedgeBody *body, LedgeFixed previous_top) {
    if (body->flags & LEDGE_BODY_DROPPING) {
        return body->previous_bottom + LEDGE_TILE <= previous_top;
    }
    return body->previous_bottom <= previous_top || (body->flags & LEDGE_BODY_LIFTED);
}

/* Where a cell would hold the body, or LEDGE_NO_FLOOR. */
static inline LedgeFixed ledge_floor_of_cell(const LedgeWorld *world, const LedgeBody *body, LedgeCell cell) {
    const LedgeTile *tile = ledge_cells_tile(world, cell);
    if (tile->traits & LEDGE_SLOPE) {
        return ledge_tile_surface(tile, cell, body->box.x, ledge_box_right(body->box));
    }
    LedgeFixed top = ledge_cell_edge(cell.row);
    if (tile->traits & LEDGE_SOLID_TOP) {
        return top;
    }
    bool one_way = (tile->traits & LEDGE_ONE_WAY) ||
                   ((tile->traits & LEDGE_STACK_TOP) &&
                    !(ledge_world_traits(world, (LedgeCell){cell.column, cell.row - 1}) & LEDGE_STACK_TOP));
    return one_way && ledge_one_way_holds(body, top) ? top : LEDGE_NO_FLOOR;
}

/* The carriers' part of each sweep: they take what the cells allow, and return that or less. */
LedgeFloor ledge_carriers_floor(const LedgeWorld *world, const LedgeBody *body, LedgeFixed lowest,
                                LedgeFloor floor);
LedgeFixed ledge_carriers_headroom(const LedgeWorld *world, LedgeBox box, LedgeFixed distance,
                                   uint32_t sides);
LedgeFixed ledge_carriers_clearance(const LedgeWorld *world, LedgeBox box, int32_t direction,
                                    LedgeFixed distance);

/* The highest floor that is at most `distance` below the body. */
static inline LedgeFloor ledge_sweep_down(const LedgeWorld *world, const LedgeBody *body,
                                          LedgeFixed distance) {
    LedgeFixed bottom = ledge_box_bottom(body->box);
    LedgeFixed lowest = bottom + distance;
    LedgeSpan span = ledge_span_clip(
        &world->area, (LedgeSpan){ledge_cell_of(body->box.x), ledge_cell_of(bottom),
                                  ledge_cell_of(ledge_box_right(body->box) - 1), ledge_cell_of(lowest)});
    LedgeFloor floor = {.y = LEDGE_NO_FLOOR};
    for (int32_t row = span.top; row <= span.bottom && floor.y == LEDGE_NO_FLOOR; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            LedgeFixed y = ledge_floor_of_cell(world, body, (LedgeCell){column, row});
            if (y >= bottom && y <= lowest && y < floor.y) {
                floor.y = y;
            }
        }
    }
    return world->carriers.count > 0 ? ledge_carriers_floor(world, body, lowest, floor) : floor;
}

/* How far a box can rise, at most `distance`. A ceiling is a cell that is solid from below, and on one of
 * `sides`. */
LedgeFixed ledge_sweep_headroom(const LedgeWorld *world, LedgeBox box, LedgeFixed distance, uint32_t sides);

static inline LedgeFixed ledge_sweep_up(const LedgeWorld *world, LedgeBox box, LedgeFixed distance) {
    return ledge_sweep_headroom(world, box, distance, LEDGE_SOLID);
}

/* A cell that is solid only from below lets through a box that a slope or a carrier lifts: such a cell is
 * usually hidden, and would be an unseen wall on a hill, or crush a rider against thin air. */
#define LEDGE_SIDES_THAT_STOP_A_LIFT (LEDGE_SOLID_TOP | LEDGE_SOLID_LEFT | LEDGE_SOLID_RIGHT)

static inline LedgeFixed ledge_sweep_lift(const LedgeWorld *world, LedgeBox box, LedgeFixed distance) {
    return ledge_sweep_headroom(world, box, distance, LEDGE_SIDES_THAT_STOP_A_LIFT);
}

/* Whether a cell stops a box that comes to it sideways, going in `direction`. */
bool ledge_cell_is_wall(const LedgeWorld *world, LedgeBox box, LedgeCell cell, int32_t direction);

/* Whether anything in a column does. */
bool ledge_column_is_wall(const LedgeWorld *world, LedgeBox box, int32_t column, int32_t direction);

/* Moves a body by `step`, over which neither of its edges passes a cell's, up or down any slope there. False
 * if a ceiling stopped it short. */
bool ledge_slope_step(const LedgeWorld *world, LedgeBody *body, LedgeFixed step);

/* How far the slope that a body stands on falls for each pixel to the right; 0 on anything else. */
LedgeFixed ledge_slope_gradient(const LedgeWorld *world, const LedgeBody *body);

/* Lifts a body that was put inside a slope onto it. */
void ledge_slope_settle(const LedgeWorld *world, LedgeBody *body);

/* Moves the driven ones of the first `count` carriers by their velocities, all along X and then all along Y.
 * Each carries what stands on it and pushes what is in its way. */
void ledge_carriers_drive(LedgeWorld *world, uint32_t count);

/* Moves a loose carrier as any body moves, and it carries and pushes likewise. */
void ledge_carrier_move(LedgeWorld *world, LedgeEntity *carrier, LedgeFixed drift);

/* Shoves the row of gentle carriers that a box would meet on a move along one axis, as far as they can go.
 * Returns whether there was one. */
bool ledge_carriers_make_way(LedgeWorld *world, LedgeBox box, LedgeVector move);

#endif
