/* Carriers: entities that others stand on. They stop bodies as cells do, and they carry, push and crush. */
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/sweep.h"

/* The most gentle carriers in a row that are shoved as one. */
enum {
    LONGEST_ROW = 8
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

static LedgeFixed gap_along_y(LedgeBox box, LedgeBox ahead, int32_t direction) {
    return direction > 0 ? ahead.y - ledge_box_bottom(box) : box.y - ledge_box_bottom(ahead);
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
    bool solid, crushes, vertical;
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

static void crush(const Passage *passage, LedgeBody *body) {
    body->flags |= passage->crushes ? LEDGE_BODY_CRUSHED : 0;
}

/* A body is crushed only against what will not give way. */
static void push_along_x(LedgeWorld *world, const Passage *passage, LedgeBody *body, LedgeFixed distance) {
    LedgeFixed wanted = body->box.x + distance;
    if (!shift(world, passage, body, distance) &&
        !(passage->crushes && ledge_carriers_make_way(world, body->box, wanted - body->box.x) &&
          shift(world, passage, body, wanted - body->box.x))) {
        crush(passage, body);
    }
}

static void carry_along_x(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (body->carrier == passage->carrier->id) {
        shift(world, passage, body, passage->distance);
        return;
    }
    int32_t direction = ledge_sign(passage->distance);
    LedgeFixed gap = gap_along_x(passage->from, body->box, direction);
    LedgeFixed push = ledge_abs(passage->distance) - gap;
    if (passage->solid && gap >= 0 && push > 0 && share_rows(passage->from, body->box)) {
        push_along_x(world, passage, body, direction * push);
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
    } else {
        crush(passage, body);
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
        crush(passage, body);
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
    if (passage.distance == 0 || passage.depth > LEDGE_TALLEST_STACK) {
        return;
    }
    uint16_t flags = body->flags;
    passage.carrier = carrier;
    passage.solid = flags & LEDGE_BODY_SOLID;
    passage.crushes = passage.solid && !(flags & LEDGE_BODY_GENTLE);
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

/* The part of a move along one axis that a gentle carrier can make, shoving the bodies in its way. */
static LedgeFixed room_to_shove(const LedgeWorld *world, const LedgeBody *carrier, bool vertical,
                                LedgeFixed distance) {
    int32_t direction = ledge_sign(distance);
    LedgeFixed room = ledge_abs(distance);
    LedgeNearby nearby;
    ledge_nearby_entities(world, ledge_box_grown(carrier->box, room), &nearby);
    for (uint32_t position = 0; position < nearby.count && room > 0; position++) {
        const LedgeBody *other = &ledge_nearby_entity(world, &nearby, position)->body;
        LedgeFixed gap = (vertical ? gap_along_y : gap_along_x)(carrier->box, other->box, direction);
        if (gap >= 0 && gap < room && (vertical ? share_columns : share_rows)(carrier->box, other->box) &&
            !(other->flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER))) {
            LedgeBody shoved = *other;
            try_shift(world, &(Passage){.vertical = vertical}, &shoved, direction * (room - gap));
            room = gap + ledge_abs(vertical ? shoved.box.y - other->box.y : shoved.box.x - other->box.x);
        }
    }
    return direction * room;
}

/* Ends a move along X where a body has just cleared the cell that held it, or it would skip a hole that it
 * fits exactly. */
static LedgeFixed stop_over_hole(const LedgeWorld *world, const LedgeBody *body, LedgeFixed distance) {
    const LedgeEntity *below = ledge_world_find(world, body->carrier);
    LedgeFixed trailing =
        (distance > 0 ? body->box.x : ledge_box_right(body->box)) - (below ? below->body.box.x : 0);
    LedgeFixed step =
        ledge_sign(distance) * (LEDGE_TILE - ((distance > 0 ? trailing : -trailing) & (LEDGE_TILE - 1)));
    LedgeBody there = *body;
    return ledge_abs(step) < ledge_abs(distance) && ledge_body_shift_x(world, &there, step) &&
                   !ledge_body_probe(world, &there)
               ? step
               : distance;
}

static void move_gently(const LedgeWorld *world, LedgeBody *body, LedgeFixed drift) {
    bool stays_down = ledge_body_is_standing(body) && body->vy == 0;
    LedgeVector wanted = {stays_down ? stop_over_hole(world, body, body->vx + drift) : body->vx + drift,
                          body->vy};
    LedgeVector room = {room_to_shove(world, body, false, wanted.x),
                        room_to_shove(world, body, true, wanted.y)};
    body->vx = room.x == wanted.x ? body->vx : 0;
    body->vy = room.y;
    ledge_body_move(world, body, room.x - body->vx, 0);
    body->vy = room.y == wanted.y ? body->vy : 0;
    /* It dips at once, so that the far side of such a hole is a wall to it. */
    if (stays_down && !ledge_body_is_standing(body)) {
        ledge_body_shift_y(world, body, room_to_shove(world, body, true, LEDGE_ONE));
    }
}

void ledge_carrier_move(LedgeWorld *world, LedgeEntity *carrier, LedgeFixed drift) {
    LedgeBody moved = carrier->body;
    LedgeBox from = moved.box;
    carrier->body.flags = (uint16_t)((moved.flags & ~LEDGE_BODY_CARRIER) | LEDGE_BODY_FREE);
    if (moved.flags & LEDGE_BODY_GENTLE) {
        move_gently(world, &moved, drift);
    } else {
        ledge_body_move(world, &moved, drift, 0);
    }
    carrier->body = moved;
    follow(world, carrier, from, 1);
    ledge_nearby_note_move(world, carrier);
}

/* On a steep slope, the boxes of a row touch only at their corners. */
static bool is_in_row(const LedgeWorld *world, LedgeBox box, LedgeBox ahead) {
    LedgeBox grown = ledge_box_grown(ahead, LEDGE_ONE);
    return share_rows(box, ahead) ||
           (share_rows(box, grown) && (ledge_world_traits_in(world, grown) & LEDGE_SLOPE));
}

static bool shove_row(LedgeWorld *world, LedgeBox box, LedgeFixed distance, int32_t length) {
    int32_t direction = ledge_sign(distance);
    bool found = false;
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(box, ledge_abs(distance) + LEDGE_ONE), &nearby);
    for (uint32_t position = 0; position < nearby.count && length < LONGEST_ROW; position++) {
        LedgeEntity *entity = ledge_nearby_entity(world, &nearby, position);
        LedgeBody *body = &entity->body;
        LedgeFixed gap = gap_along_x(box, body->box, direction);
        if ((body->flags & LEDGE_BODY_GENTLE) && (body->flags & LEDGE_BODY_SOLID) && gap >= 0 &&
            gap < ledge_abs(distance) && is_in_row(world, box, body->box)) {
            LedgeVector velocity = {body->vx, body->vy};
            shove_row(world, body->box, distance - direction * gap, length + 1);
            body->vx = body->vy = 0;
            ledge_carrier_move(world, entity, distance - direction * gap);
            body->vx = velocity.x;
            body->vy = velocity.y;
            found = true;
        }
    }
    return found;
}

bool ledge_carriers_make_way(LedgeWorld *world, LedgeBox box, LedgeFixed distance) {
    return shove_row(world, box, distance, 1);
}
