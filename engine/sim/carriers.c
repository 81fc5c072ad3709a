/* Carriers: entities that others stand on. They stop bodies as cells do, and they carry, push and crush. */
#include "sim/sweep.h"

static const LedgeEntity *carrier_at(const LedgeWorld *world, uint32_t position) {
    return &world->entities.items[world->carriers.items[position]];
}

static bool share_columns(LedgeBox first, LedgeBox second) {
    return first.x < ledge_box_right(second) && second.x < ledge_box_right(first);
}

static bool share_rows(LedgeBox first, LedgeBox second) {
    return first.y < ledge_box_bottom(second) && second.y < ledge_box_bottom(first);
}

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
           (body->previous_bottom <= previous_top && ledge_sweep_up(world, body->box, sunk) == sunk);
}

LedgeFloor ledge_carriers_floor(const LedgeWorld *world, const LedgeBody *body, LedgeFixed lowest,
                                LedgeFloor floor) {
    for (uint32_t position = 0; position < world->carriers.count; position++) {
        const LedgeEntity *carrier = carrier_at(world, position);
        LedgeFixed top = carrier->body.box.y;
        /* Of two carriers at one height, a rider stays with its own. */
        bool higher = top < floor.y || (top == floor.y && floor.carrier && carrier->id == body->carrier);
        if (share_columns(carrier->body.box, body->box) && higher && top <= lowest &&
            holds(world, &carrier->body, body)) {
            floor = (LedgeFloor){top, carrier->id};
        }
    }
    return floor;
}

LedgeFixed ledge_carriers_headroom(const LedgeWorld *world, LedgeBox box, LedgeFixed distance) {
    for (uint32_t position = 0; position < world->carriers.count; position++) {
        const LedgeBody *carrier = &carrier_at(world, position)->body;
        LedgeFixed gap = box.y - ledge_box_bottom(carrier->box);
        if ((carrier->flags & LEDGE_BODY_SOLID) && gap >= 0 && share_columns(carrier->box, box)) {
            distance = ledge_min(distance, gap);
        }
    }
    return distance;
}

/* How far `box` is from meeting `ahead` as it goes in `direction`; negative if it is already past. */
static LedgeFixed gap_along_x(LedgeBox box, LedgeBox ahead, int32_t direction) {
    return direction > 0 ? ahead.x - ledge_box_right(box) : box.x - ledge_box_right(ahead);
}

LedgeFixed ledge_carriers_clearance(const LedgeWorld *world, LedgeBox box, int32_t direction,
                                    LedgeFixed distance) {
    for (uint32_t position = 0; position < world->carriers.count; position++) {
        const LedgeBody *carrier = &carrier_at(world, position)->body;
        LedgeFixed gap = gap_along_x(box, carrier->box, direction);
        if ((carrier->flags & LEDGE_BODY_SOLID) && gap >= 0 && share_rows(carrier->box, box)) {
            distance = ledge_min(distance, gap);
        }
    }
    return distance;
}

/* A carrier part way through its move. */
typedef struct Passage {
    uint32_t id;
    bool solid;
    LedgeBox from;
    LedgeFixed distance;
} Passage;

static void carry_along_x(const LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->id) {
        ledge_body_shift_x(world, body, passage->distance);
        return;
    }
    int32_t direction = ledge_sign(passage->distance);
    LedgeFixed gap = gap_along_x(passage->from, body->box, direction);
    LedgeFixed push = ledge_abs(passage->distance) - gap;
    if (passage->solid && gap >= 0 && push > 0 && share_rows(passage->from, body->box) &&
        !ledge_body_shift_x(world, body, direction * push)) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_up(const LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    LedgeFixed gap = passage->from.y - ledge_box_bottom(body->box);
    LedgeFixed push = -passage->distance - gap;
    if (gap < 0 || push <= 0) {
        return;
    }
    if (ledge_body_shift_y(world, body, -push)) {
        body->carrier = ledge_body_is_standing(body) ? passage->id : 0;
    } else if (passage->solid) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_down(const LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->id) {
        ledge_body_shift_y(world, body, passage->distance);
        return;
    }
    LedgeFixed gap = body->box.y - ledge_box_bottom(passage->from);
    LedgeFixed push = passage->distance - gap;
    if (passage->solid && gap >= 0 && push > 0 && !ledge_body_shift_y(world, body, push)) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_along_y(const LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (share_columns(passage->from, body->box)) {
        (passage->distance < 0 ? carry_up : carry_down)(world, passage, body);
    }
}

static void carry_all(LedgeWorld *world, const Passage *passage,
                      void (*carry)(const LedgeWorld *, const Passage *, LedgeBody *)) {
    for (uint32_t index = 0; passage->distance != 0 && index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if (!(entity->body.flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER)) && entity->id != passage->id) {
            carry(world, passage, &entity->body);
        }
    }
}

void ledge_carrier_move(LedgeWorld *world, LedgeEntity *carrier) {
    LedgeBody *body = &carrier->body;
    uint16_t flags = body->flags;
    /* While it moves the others, it must not be in their way. */
    body->flags &= (uint16_t)~LEDGE_BODY_CARRIER;

    Passage passage = {carrier->id, flags & LEDGE_BODY_SOLID, body->box, body->vx};
    carry_all(world, &passage, carry_along_x);
    body->box.x += body->vx;

    passage.from = body->box;
    passage.distance = body->vy;
    carry_all(world, &passage, carry_along_y);
    body->box.y += body->vy;

    body->flags = flags;
}
