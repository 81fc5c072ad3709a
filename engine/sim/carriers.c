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
           (body->previous_bottom <= previous_top && ledge_sweep_lift(world, body->box, sunk) == sunk);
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

/* A carrier part way through its move along one axis. Those after it in the list have yet to make theirs. */
typedef struct Passage {
    uint32_t id;
    uint32_t position, count; /* in the list of carriers that move this tick */
    bool solid, vertical;
    LedgeBox from;
    LedgeFixed distance;
} Passage;

static LedgeBody *carrier_body(LedgeWorld *world, uint32_t position) {
    return &world->entities.items[world->carriers.items[position]].body;
}

/* Puts the carriers that are about to go the same way where they will be, or with `sign` -1 back again. */
static void advance_convoy(LedgeWorld *world, const Passage *passage, int32_t sign) {
    for (uint32_t position = passage->position + 1; position < passage->count; position++) {
        LedgeBody *other = carrier_body(world, position);
        LedgeFixed speed = passage->vertical ? other->vy : other->vx;
        /* A body let right through a fast solid one would be met by it from behind. */
        if (ledge_sign(speed) == ledge_sign(passage->distance) &&
            (!(other->flags & LEDGE_BODY_SOLID) || ledge_abs(speed) <= LEDGE_TILE)) {
            *(passage->vertical ? &other->box.y : &other->box.x) += sign * speed;
        }
    }
}

static bool try_shift(const LedgeWorld *world, const Passage *passage, LedgeBody *body, LedgeFixed distance) {
    if (!passage->vertical) {
        return ledge_body_shift_x(world, body, distance);
    }
    if (distance > 0) {
        return ledge_body_shift_y(world, body, distance);
    }
    LedgeFixed rise = ledge_sweep_lift(world, body->box, -distance);
    body->box.y -= rise;
    return rise == -distance;
}

/* Carriers move one at a time, so one that is about to make way must not stop the body, or crush it. */
static bool shift(LedgeWorld *world, const Passage *passage, LedgeBody *body, LedgeFixed distance) {
    LedgeBody before = *body;
    if (try_shift(world, passage, body, distance)) {
        return true;
    }
    *body = before;
    advance_convoy(world, passage, 1);
    bool arrived = try_shift(world, passage, body, distance);
    advance_convoy(world, passage, -1);
    return arrived;
}

static void carry_along_x(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->id) {
        shift(world, passage, body, passage->distance);
        return;
    }
    int32_t direction = ledge_sign(passage->distance);
    LedgeFixed gap = gap_along_x(passage->from, body->box, direction);
    LedgeFixed push = ledge_abs(passage->distance) - gap;
    if (passage->solid && gap >= 0 && push > 0 && share_rows(passage->from, body->box) &&
        !shift(world, passage, body, direction * push)) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_up(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    LedgeFixed gap = passage->from.y - ledge_box_bottom(body->box);
    LedgeFixed push = -passage->distance - gap;
    if (gap < 0 || push <= 0) {
        return;
    }
    if (shift(world, passage, body, -push)) {
        body->carrier = ledge_body_is_standing(body) ? passage->id : 0;
    } else if (passage->solid) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_down(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->id) {
        /* A ceiling that comes down with it may have pushed the rider part of the way already. */
        LedgeFixed pushed = ledge_clamp(ledge_box_bottom(body->box) - passage->from.y, 0, passage->distance);
        shift(world, passage, body, passage->distance - pushed);
        return;
    }
    LedgeFixed gap = body->box.y - ledge_box_bottom(passage->from);
    LedgeFixed push = passage->distance - gap;
    if (passage->solid && gap >= 0 && push > 0 && !shift(world, passage, body, push)) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (!passage->vertical) {
        carry_along_x(world, passage, body);
    } else if (share_columns(passage->from, body->box)) {
        (passage->distance < 0 ? carry_up : carry_down)(world, passage, body);
    }
}

static void carry_all(LedgeWorld *world, const Passage *passage) {
    for (uint32_t index = 0; index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if (!(entity->body.flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER)) && entity->id != passage->id) {
            carry(world, passage, &entity->body);
        }
    }
}

static void move_along(LedgeWorld *world, uint32_t count, bool vertical) {
    for (uint32_t position = 0; position < count; position++) {
        LedgeBody *body = carrier_body(world, position);
        LedgeFixed distance = vertical ? body->vy : body->vx;
        if (distance == 0) {
            continue;
        }
        uint16_t flags = body->flags;
        /* While it moves the others, it must not be in their way. */
        body->flags &= (uint16_t)~LEDGE_BODY_CARRIER;
        carry_all(world, &(Passage){carrier_at(world, position)->id, position, count,
                                    flags & LEDGE_BODY_SOLID, vertical, body->box, distance});
        *(vertical ? &body->box.y : &body->box.x) += distance;
        body->flags = flags;
    }
}

void ledge_carriers_move(LedgeWorld *world, uint32_t count) {
    move_along(world, count, false);
    move_along(world, count, true);
}
