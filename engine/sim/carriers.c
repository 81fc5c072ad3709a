/* Carriers: entities that others stand on. They stop bodies as cells do, and they carry, push and crush. */
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/sweep.h"

/* The most loose carriers in a stack that move as one. */
enum {
    TALLEST_STACK = 64
};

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
    LedgeBox swept = body->box;
    swept.height = lowest - swept.y;
    LedgeNearby nearby;
    /* A one-way carrier that has risen past the body still holds it. */
    ledge_nearby_carriers(world, ledge_box_union(swept, ledge_body_previous_box(body)), &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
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
    LedgeNearby nearby;
    ledge_nearby_carriers(world, (LedgeBox){box.x, box.y - distance, box.width, distance}, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeBody *carrier = &ledge_nearby_entity(world, &nearby, position)->body;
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
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(box, distance), &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeBody *carrier = &ledge_nearby_entity(world, &nearby, position)->body;
        LedgeFixed gap = gap_along_x(box, carrier->box, direction);
        if ((carrier->flags & LEDGE_BODY_SOLID) && gap >= 0 && share_rows(carrier->box, box)) {
            distance = ledge_min(distance, gap);
        }
    }
    return distance;
}

/* A carrier part way through its move along one axis. */
typedef struct Passage {
    const LedgeEntity *carrier;
    int32_t
        depth; /* how many others are carrying it; with none, later carriers have yet to make their moves */
    bool solid, vertical;
    LedgeBox from;
    LedgeFixed distance;
} Passage;

static void carry_all(LedgeWorld *world, LedgeEntity *carrier, Passage passage);

/* Puts the carriers that are about to go the same way where they will be, or with `sign` -1 back again. */
static void advance_convoy(LedgeWorld *world, const Passage *passage, const LedgeNearby *nearby,
                           int32_t sign) {
    for (uint32_t position = 0; position < nearby->count; position++) {
        LedgeEntity *entity = ledge_nearby_entity(world, nearby, position);
        LedgeBody *other = &entity->body;
        LedgeFixed speed = passage->vertical ? other->vy : other->vx;
        /* A body let right through a fast solid one would be met by it from behind. */
        if (entity > passage->carrier && (other->flags & LEDGE_BODY_DRIVEN) &&
            ledge_sign(speed) == ledge_sign(passage->distance) &&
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
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(body->box, ledge_abs(distance)), &nearby);
    advance_convoy(world, passage, &nearby, 1);
    bool arrived = try_shift(world, passage, body, distance);
    advance_convoy(world, passage, &nearby, -1);
    return arrived;
}

static void carry_along_x(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->carrier->id) {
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
        body->carrier = ledge_body_is_standing(body) ? passage->carrier->id : 0;
    } else if (passage->solid) {
        body->flags |= LEDGE_BODY_CRUSHED;
    }
}

static void carry_down(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->carrier->id) {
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

/* Has a loose carrier, which has just been moved from `from`, bring along what it holds. */
static void follow(LedgeWorld *world, LedgeEntity *carrier, LedgeBox from, int32_t depth) {
    LedgeBox to = carrier->body.box;
    carrier->body.box = from;
    carry_all(world, carrier, (Passage){.depth = depth, .distance = to.x - from.x});
    carrier->body.box.x = to.x;
    carry_all(world, carrier, (Passage){.depth = depth, .vertical = true, .distance = to.y - from.y});
    carrier->body.box.y = to.y;
}

static void carry_loose(LedgeWorld *world, const Passage *passage, LedgeEntity *entity) {
    LedgeBox from = entity->body.box;
    int32_t depth = passage->depth + 1;
    LedgeFixed gap = passage->from.y - ledge_box_bottom(from);
    if (!passage->vertical || passage->distance > 0) {
        carry(world, passage, &entity->body);
        follow(world, entity, from, depth);
    } else if (share_columns(passage->from, from) && gap >= 0 && gap < -passage->distance) {
        /* What is stacked on it must rise first, to make room. */
        carry_all(world, entity,
                  (Passage){.depth = depth, .vertical = true, .distance = passage->distance + gap});
        carry(world, passage, &entity->body);
    }
}

/* Moves what is on a carrier or in its way, but not the carrier itself. */
static void carry_all(LedgeWorld *world, LedgeEntity *carrier, Passage passage) {
    LedgeBody *body = &carrier->body;
    if (passage.distance == 0 || passage.depth > TALLEST_STACK) {
        return;
    }
    uint16_t flags = body->flags;
    passage.carrier = carrier;
    passage.solid = flags & LEDGE_BODY_SOLID;
    passage.from = body->box;
    /* While it moves the others, it must not be in their way, or be moved by them. */
    body->flags = (uint16_t)((flags & ~LEDGE_BODY_CARRIER) | LEDGE_BODY_FREE);
    LedgeNearby nearby;
    ledge_nearby_entities(world, ledge_box_grown(body->box, ledge_abs(passage.distance)), &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        LedgeEntity *entity = ledge_nearby_entity(world, &nearby, position);
        if (!(entity->body.flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER))) {
            carry(world, &passage, &entity->body);
        } else if (!(entity->body.flags & (LEDGE_BODY_FREE | LEDGE_BODY_DRIVEN))) {
            carry_loose(world, &passage, entity);
        } else {
            continue;
        }
        ledge_nearby_note_move(world, entity);
    }
    body->flags = flags;
}

static void drive_along(LedgeWorld *world, uint32_t count, bool vertical) {
    for (uint32_t position = 0; position < count; position++) {
        LedgeEntity *carrier = &world->entities.items[world->carriers.items[position]];
        LedgeBody *body = &carrier->body;
        LedgeFixed distance = vertical ? body->vy : body->vx;
        if (distance != 0 && (body->flags & LEDGE_BODY_DRIVEN)) {
            carry_all(world, carrier, (Passage){.vertical = vertical, .distance = distance});
            *(vertical ? &body->box.y : &body->box.x) += distance;
        }
    }
}

void ledge_carriers_drive(LedgeWorld *world, uint32_t count) {
    ledge_nearby_forget(world);
    drive_along(world, count, false);
    drive_along(world, count, true);
}

void ledge_carrier_move(LedgeWorld *world, LedgeEntity *carrier, LedgeFixed drift) {
    LedgeBody moved = carrier->body;
    LedgeBox from = moved.box;
    carrier->body.flags &= (uint16_t)~LEDGE_BODY_CARRIER;
    ledge_body_move(world, &moved, drift, 0);
    carrier->body = moved;
    follow(world, carrier, from, 1);
    ledge_nearby_note_move(world, carrier);
}
