#include "sim/carrier_cells.h"

#include "sim/nearby.h"
#include "sim/sweep.h"

const LedgeEntity *ledge_carrier_of_area(const LedgeWorld *world, int32_t area) {
    for (uint32_t index = 0; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if ((entity->body.flags & LEDGE_BODY_HAS_CELLS) && entity->data[LEDGE_CARRIER_AREA_WORD] == area) {
            return entity;
        }
    }
    return NULL;
}

LedgeBody ledge_carrier_local_body(const LedgeEntity *carrier, const LedgeBody *body) {
    LedgeBox before = ledge_body_previous_box(&carrier->body);
    LedgeBody local = *body;
    local.box = ledge_carrier_local_box(carrier, body->box);
    local.previous_x -= before.x;
    local.previous_bottom -= before.y;
    local.wall_y -= carrier->body.box.y;
    return local;
}

LedgeFixed ledge_carrier_cells_floor(const LedgeWorld *world, const LedgeEntity *carrier,
                                     const LedgeBody *body, LedgeFixed lowest) {
    LedgeWorld frame = ledge_carrier_frame(world, carrier);
    LedgeBody local = ledge_carrier_local_body(carrier, body);
    LedgeFixed bottom = ledge_box_bottom(body->box);
    /* A one-way cell may have risen past the feet of a body that has only now moved over it. */
    LedgeFixed passed = ledge_min(ledge_box_bottom(local.box) - local.previous_bottom,
                                  carrier->body.previous_bottom - ledge_box_bottom(carrier->body.box));
    passed = passed > 0 ? ledge_sweep_lift(world, body->box, passed) : 0;
    local.box.y -= passed;
    LedgeFixed y = ledge_sweep_down(&frame, &local, lowest - bottom + passed).y;
    return y == LEDGE_NO_FLOOR ? y : y + carrier->body.box.y;
}

LedgeFixed ledge_carrier_cells_headroom(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                        LedgeFixed distance, uint32_t sides) {
    LedgeWorld frame = ledge_carrier_frame(world, carrier);
    return ledge_sweep_headroom(&frame, ledge_carrier_local_box(carrier, box), distance, sides);
}

LedgeFixed ledge_carrier_cells_clearance(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                         int32_t direction, LedgeFixed distance) {
    LedgeWorld frame = ledge_carrier_frame(world, carrier);
    LedgeBox local = ledge_carrier_local_box(carrier, box);
    LedgeFixed leading = direction > 0 ? ledge_box_right(local) : local.x;
    LedgeFixed gap = (direction > 0 ? -leading : leading) & (LEDGE_TILE - 1);
    for (; gap < distance; gap += LEDGE_TILE) {
        int32_t column = ledge_cell_of(direction > 0 ? leading + gap : leading - gap - 1);
        if (column >= 0 && column < frame.area.width &&
            ledge_column_is_wall(&frame, local, column, direction)) {
            return gap;
        }
    }
    return distance;
}

bool ledge_carrier_cells_are_solid(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box) {
    /* Beyond a room's sides is solid, but not beyond a carrier's. */
    LedgeBox local = ledge_carrier_local_box(carrier, box);
    LedgeFixed right = ledge_min(ledge_box_right(local), carrier->body.box.width);
    local.x = ledge_max(local.x, 0);
    local.width = right - local.x;
    return local.width > 0 &&
           ledge_cells_are_solid(ledge_carrier_area(world, carrier), world->cells, world->tiles, local);
}

LedgeFixed ledge_carrier_cells_gap(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                   LedgeVector move, bool solid_only) {
    if (move.x != 0) {
        return ledge_carrier_cells_clearance(world, carrier, box, -ledge_sign(move.x), ledge_abs(move.x));
    }
    if (move.y > 0) {
        return ledge_carrier_cells_headroom(world, carrier, box, move.y, LEDGE_SIDES_THAT_STOP_A_LIFT);
    }
    LedgeWorld frame = ledge_carrier_frame(world, carrier);
    LedgeBody local = {.box = ledge_carrier_local_box(carrier, box)};
    LedgeFixed bottom = ledge_box_bottom(local.box);
    local.previous_bottom = solid_only ? INT32_MAX : bottom;
    return ledge_min(ledge_sweep_down(&frame, &local, -move.y).y, bottom - move.y) - bottom;
}

const LedgeEntity *ledge_carrier_with_trait(const LedgeWorld *world, LedgeVector point, uint32_t trait) {
    LedgeNearby nearby;
    ledge_nearby_carriers(world, (LedgeBox){point.x, point.y, 1, 1}, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        if (ledge_body_has_cells(&carrier->body)) {
            LedgeWorld frame = ledge_carrier_frame(world, carrier);
            LedgeVector local = {point.x - carrier->body.box.x, point.y - carrier->body.box.y};
            if (ledge_cells_have(&frame, ledge_cell_at(local), trait)) {
                return carrier;
            }
        }
    }
    return NULL;
}
