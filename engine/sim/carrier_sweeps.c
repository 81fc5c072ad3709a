/* Carriers stop bodies as cells do. */
#include "sim/carriers.h"

static bool holds(const LedgeWorld *world, const LedgeBody *carrier, const LedgeBody *body) {
    LedgeFixed sunk = ledge_box_bottom(body->box) - carrier->box.y;
    if (carrier->flags & LEDGE_BODY_SOLID) {
        return sunk <= 0;
    }
    LedgeFixed previous_top = carrier->previous_bottom - carrier->box.height;
    if (!(carrier->flags & LEDGE_BODY_ONE_WAY) || !ledge_one_way_holds(body, previous_top)) {
        return false;
    }
    /* It may have risen past the feet of a body that has only now moved over it. */
    return sunk <= 0 ||
           (body->previous_bottom <= previous_top && ledge_sweep_lift(world, body->box, sunk) == sunk);
}

LedgeFloor ledge_carriers_floor(const LedgeWorld *world, const LedgeBody *body, LedgeFixed lowest,
                                LedgeFloor floor) {
    LedgeBox swept = body->box;
    swept.height = lowest - swept.y;
    LedgeNearby nearby;
    /* A one-way carrier that has risen past the body still holds it. */
    ledge_nearby_carriers(world, ledge_box_union(swept, ledge_body_previous_box(body)), &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        bool has_cells = ledge_body_has_cells(&carrier->body);
        if (!ledge_share_columns(carrier->body.box, body->box)) {
            continue;
        }
        LedgeFixed top =
            has_cells ? ledge_carrier_cells_floor(world, carrier, body, lowest) : carrier->body.box.y;
        /* Of two carriers at one height, a rider stays with its own. */
        bool higher = top < floor.y || (top == floor.y && floor.carrier && carrier->id == body->carrier);
        if (higher && top <= lowest && (has_cells || holds(world, &carrier->body, body))) {
            floor = (LedgeFloor){top, carrier->id};
        }
    }
    return floor;
}

LedgeFixed ledge_carriers_headroom(const LedgeWorld *world, LedgeBox box, LedgeFixed distance,
                                   uint32_t sides) {
    LedgeNearby nearby;
    ledge_nearby_carriers(world, (LedgeBox){box.x, box.y - distance, box.width, distance}, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        LedgeFixed gap = box.y - ledge_box_bottom(carrier->body.box);
        if ((carrier->body.flags & LEDGE_BODY_SOLID) && gap >= 0 &&
            ledge_share_columns(carrier->body.box, box)) {
            distance = ledge_min(distance, gap);
        } else if (ledge_body_has_cells(&carrier->body) && ledge_share_columns(carrier->body.box, box)) {
            distance = ledge_carrier_cells_headroom(world, carrier, box, distance, sides);
        }
    }
    return distance;
}

LedgeFixed ledge_carriers_clearance(const LedgeWorld *world, LedgeBox box, int32_t direction,
                                    LedgeFixed distance) {
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(box, distance), &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        LedgeFixed gap = ledge_gap_along_x(box, carrier->body.box, direction);
        if ((carrier->body.flags & LEDGE_BODY_SOLID) && gap >= 0 &&
            ledge_share_rows(carrier->body.box, box)) {
            distance = ledge_min(distance, gap);
        } else if (ledge_body_has_cells(&carrier->body) && ledge_share_rows(carrier->body.box, box)) {
            distance = ledge_carrier_cells_clearance(world, carrier, box, direction, distance);
        }
    }
    return distance;
}
