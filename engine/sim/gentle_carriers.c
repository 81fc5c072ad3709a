/* Gentle carriers, such as crates. They stop at what they cannot shove, and give way to what is shoved at
 * them. */
#include "sim/carriers.h"

/* The most in a row that are shoved as one. */
enum {
    LONGEST_ROW = 8
};

static bool is_gentle(const LedgeBody *body) {
    return (body->flags & LEDGE_BODY_GENTLE) && (body->flags & LEDGE_BODY_SOLID);
}

bool ledge_gentle_is_near(const LedgeWorld *world, LedgeBox box) {
    LedgeNearby nearby;
    ledge_nearby_carriers(world, box, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeBody *body = &ledge_nearby_entity(world, &nearby, position)->body;
        if (is_gentle(body) && ledge_box_overlaps(body->box, box)) {
            return true;
        }
    }
    return false;
}

LedgeFixed ledge_gentle_room(const LedgeWorld *world, const LedgeBody *carrier, bool vertical,
                             LedgeFixed distance) {
    int32_t direction = ledge_sign(distance);
    LedgeFixed room = ledge_abs(distance);
    LedgeNearby nearby;
    ledge_nearby_entities(world, ledge_box_grown(carrier->box, room), &nearby);
    for (uint32_t position = 0; position < nearby.count && room > 0; position++) {
        const LedgeBody *other = &ledge_nearby_entity(world, &nearby, position)->body;
        LedgeFixed gap =
            (vertical ? ledge_gap_along_y : ledge_gap_along_x)(carrier->box, other->box, direction);
        if (gap >= 0 && gap < room &&
            (vertical ? ledge_share_columns : ledge_share_rows)(carrier->box, other->box) &&
            !(other->flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER))) {
            LedgeBody shoved = *other;
            ledge_body_shove(world, &shoved, vertical, direction * (room - gap));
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

/* The probe, or a slope, has taken it down from `top` without a look at the bodies there. */
static void stop_on_heads(const LedgeWorld *world, LedgeBody *body, LedgeFixed top) {
    LedgeBody above = *body;
    above.box.y = top;
    LedgeFixed lowest = top + ledge_gentle_room(world, &above, true, body->box.y - top);
    if (lowest < body->box.y) {
        body->box.y = lowest;
        ledge_body_leave_ground(body, 0);
    }
}

void ledge_gentle_move(const LedgeWorld *world, LedgeBody *body, LedgeFixed drift) {
    bool stays_down = ledge_body_is_standing(body) && body->vy == 0;
    LedgeVector wanted = {stays_down ? stop_over_hole(world, body, body->vx + drift) : body->vx + drift,
                          body->vy};
    LedgeVector room = {.x = ledge_gentle_room(world, body, false, wanted.x)};
    LedgeBody across = *body;
    ledge_body_shift_x(world, &across, wanted.y != 0 ? room.x : 0);
    room.y = ledge_gentle_room(world, &across, true, wanted.y);
    body->vx = room.x == wanted.x ? body->vx : 0;
    body->vy = room.y;
    LedgeFixed top = body->box.y;
    ledge_body_move(world, body, room.x - body->vx, 0);
    body->vy = room.y == wanted.y ? body->vy : 0;
    if (stays_down && body->box.y > top) {
        stop_on_heads(world, body, top);
    }
    /* It dips at once, so that the far side of such a hole is a wall to it. */
    if (stays_down && !ledge_body_is_standing(body)) {
        ledge_body_shift_y(world, body, ledge_gentle_room(world, body, true, LEDGE_ONE));
    }
}

/* On a steep slope, the boxes of a row touch only at their corners. */
static bool is_in_row(const LedgeWorld *world, LedgeBox box, LedgeBox ahead) {
    LedgeBox grown = ledge_box_grown(ahead, LEDGE_ONE);
    return ledge_share_rows(box, ahead) ||
           (ledge_share_rows(box, grown) && (ledge_world_traits_in(world, grown) & LEDGE_SLOPE));
}

/* It keeps its velocity, and its footing on a carrier that is in the middle of its own move. */
static void shove(LedgeWorld *world, LedgeEntity *entity, LedgeVector move) {
    LedgeBody *body = &entity->body;
    LedgeVector velocity = {body->vx, body->vy};
    const LedgeEntity *below = ledge_world_find(world, body->carrier);
    bool is_in_passage = below && !(below->body.flags & LEDGE_BODY_CARRIER) && move.y == 0;
    uint16_t footing = is_in_passage ? body->flags & LEDGE_BODY_STANDING : 0;
    body->flags &= (uint16_t)~footing;
    body->vx = 0;
    body->vy = move.y;
    ledge_carrier_move(world, entity, move.x);
    body->flags |= footing;
    body->vx = velocity.x;
    body->vy = ledge_body_is_standing(body) ? 0 : velocity.y;
}

static bool shove_row(LedgeWorld *world, LedgeBox box, LedgeVector move, int32_t length) {
    bool vertical = move.y != 0;
    int32_t direction = ledge_sign(move.x + move.y);
    LedgeFixed distance = ledge_abs(move.x + move.y);
    bool found = false;
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(box, distance + LEDGE_ONE), &nearby);
    for (uint32_t position = 0; position < nearby.count && length < LONGEST_ROW; position++) {
        LedgeEntity *entity = ledge_nearby_entity(world, &nearby, position);
        LedgeBody *body = &entity->body;
        LedgeFixed gap = (vertical ? ledge_gap_along_y : ledge_gap_along_x)(box, body->box, direction);
        if (is_gentle(body) && gap >= 0 && gap < distance &&
            (vertical ? ledge_share_columns(box, body->box) : is_in_row(world, box, body->box))) {
            LedgeVector rest = {vertical ? 0 : direction * (distance - gap),
                                vertical ? direction * (distance - gap) : 0};
            shove_row(world, body->box, rest, length + 1);
            LedgeFixed wanted = body->box.x + rest.x;
            shove(world, entity, rest);
            /* One that stopped to dip over a ledge has further to go. */
            if (!vertical && body->box.x != wanted && !ledge_body_is_standing(body)) {
                shove(world, entity, (LedgeVector){wanted - body->box.x, 0});
            }
            found = true;
        }
    }
    return found;
}

bool ledge_carriers_make_way(LedgeWorld *world, LedgeBox box, LedgeVector move) {
    return shove_row(world, box, move, 1);
}
