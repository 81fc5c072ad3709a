/* Carriers: entities that others stand on. They carry, push and crush. */
#include "sim/carriers.h"

#include "sim/internals.h"

#include <string.h>

/* A carrier part way through its move along one axis. */
typedef struct Passage {
    const LedgeEntity *carrier;
    int32_t
        depth; /* how many others are carrying it; with none, later carriers have yet to make their moves */
    bool solid, has_cells, crushes, vertical;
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

/* Carriers move one at a time, so one that is about to make way must not stop the body, or crush it. */
static bool shift(LedgeWorld *world, const Passage *passage, LedgeBody *body, LedgeFixed distance) {
    LedgeBody before = *body;
    if (ledge_body_shove(world, body, passage->vertical, distance)) {
        return true;
    }
    *body = before;
    LedgeNearby nearby;
    ledge_nearby_carriers(world, ledge_box_grown(body->box, ledge_abs(distance)), &nearby);
    advance_convoy(world, passage, &nearby, 1);
    bool arrived = ledge_body_shove(world, body, passage->vertical, distance);
    advance_convoy(world, passage, &nearby, -1);
    return arrived;
}

/* How far the carrier's move goes into a box: by its solid parts, or by all that can be stood on. */
static LedgeFixed intrusion(const LedgeWorld *world, const Passage *passage, LedgeBox box, bool solid_only) {
    LedgeFixed length = ledge_abs(passage->distance);
    if (passage->has_cells) {
        LedgeVector move = {passage->vertical ? 0 : passage->distance,
                            passage->vertical ? passage->distance : 0};
        return length - ledge_carrier_cells_gap(world, passage->carrier, box, move, solid_only);
    }
    int32_t direction = ledge_sign(passage->distance);
    LedgeFixed gap = passage->vertical ? ledge_gap_along_y(passage->from, box, direction)
                                       : ledge_gap_along_x(passage->from, box, direction);
    bool in_line =
        passage->vertical ? ledge_share_columns(passage->from, box) : ledge_share_rows(passage->from, box);
    return in_line && gap >= 0 && (passage->solid || !solid_only) ? ledge_max(0, length - gap) : 0;
}

static void crush(const Passage *passage, LedgeBody *body) {
    body->flags |= passage->crushes ? LEDGE_BODY_CRUSHED : 0;
}

/* Like `shift`, but a gentle carrier in the body's way gives way if it can. */
static bool force(LedgeWorld *world, const Passage *passage, LedgeBody *body, LedgeFixed distance) {
    const LedgeFixed *place = passage->vertical ? &body->box.y : &body->box.x;
    LedgeFixed wanted = *place + distance;
    if (shift(world, passage, body, distance)) {
        return true;
    }
    LedgeVector rest = {passage->vertical ? 0 : wanted - *place, passage->vertical ? wanted - *place : 0};
    return (passage->crushes || rest.y < 0) && ledge_carriers_make_way(world, body->box, rest) &&
           shift(world, passage, body, wanted - *place);
}

/* How far a rider goes along: one that is gentle stays behind rather than run into a body. */
static LedgeFixed ride_of(const LedgeWorld *world, const Passage *passage, const LedgeBody *body,
                          LedgeFixed distance) {
    return body->flags & LEDGE_BODY_GENTLE ? ledge_gentle_room(world, body, passage->vertical, distance)
                                           : distance;
}

/* A rider that is held back may then be met by a wall or a ceiling among the carrier's cells. */
static void carry_along_x(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    LedgeFixed push = intrusion(world, passage, body->box, true);
    if (body->carrier == passage->carrier->id) {
        LedgeFixed before = body->box.x;
        (passage->has_cells ? force : shift)(world, passage, body,
                                             ride_of(world, passage, body, passage->distance));
        push = passage->has_cells ? push - ledge_abs(body->box.x - before) : 0;
    }
    if (push > 0 && !force(world, passage, body, ledge_sign(passage->distance) * push)) {
        crush(passage, body);
    }
}

/* One that has a carrier and does not stand is clinging to it. */
static LedgeFixed lift_of(const LedgeWorld *world, const Passage *passage, const LedgeBody *body) {
    bool clings =
        passage->has_cells && body->carrier == passage->carrier->id && !ledge_body_is_standing(body);
    return clings ? -passage->distance : intrusion(world, passage, body->box, false);
}

static void carry_up(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    LedgeFixed lift = lift_of(world, passage, body);
    if (lift == 0) {
        return;
    }
    LedgeFixed lowest = body->box.y - intrusion(world, passage, body->box, true);
    if (force(world, passage, body, -lift)) {
        body->carrier = ledge_body_is_standing(body) ? passage->carrier->id : 0;
    } else if (body->box.y > lowest) {
        crush(passage, body);
    }
}

static void carry_down(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    LedgeFixed push = intrusion(world, passage, body->box, true);
    if (body->carrier == passage->carrier->id) {
        /* A ceiling that comes down with it may have pushed the rider part of the way already. */
        LedgeFixed before = ledge_box_bottom(body->box);
        LedgeFixed pushed = before - (passage->has_cells ? body->previous_bottom : passage->from.y);
        LedgeFixed left_to_go = passage->distance - ledge_clamp(pushed, 0, passage->distance);
        shift(world, passage, body, ride_of(world, passage, body, left_to_go));
        push = passage->has_cells ? push - (ledge_box_bottom(body->box) - before) : 0;
    }
    if (push > 0 && !force(world, passage, body, push)) {
        crush(passage, body);
    }
}

static void carry(LedgeWorld *world, const Passage *passage, LedgeBody *body) {
    if (!passage->vertical) {
        if (body->carrier == passage->carrier->id || ledge_share_rows(passage->from, body->box)) {
            carry_along_x(world, passage, body);
        }
    } else if (ledge_share_columns(passage->from, body->box)) {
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
    if (!passage->vertical || passage->distance > 0) {
        carry(world, passage, &entity->body);
        follow(world, entity, from, depth);
        return;
    }
    /* What is stacked on it must rise first, to make room. */
    carry_all(
        world, entity,
        (Passage){.depth = depth, .vertical = true, .distance = -lift_of(world, passage, &entity->body)});
    carry(world, passage, &entity->body);
}

/* Riders go first, and of those the foremost. */
static int64_t turn_of(const Passage *passage, const LedgeBody *body) {
    LedgeFixed place = passage->vertical ? body->box.y : body->box.x;
    return (body->carrier == passage->carrier->id ? 0 : INT64_C(1) << 32) -
           (int64_t)ledge_sign(passage->distance) * place;
}

/* Bodies are moved one at a time, so among gentle carriers the order must keep each out of the next one's
 * way. With more than there is room to sort, it stays as it is. */
static void put_in_turn(const LedgeWorld *world, const Passage *passage, LedgeBox near, LedgeNearby *nearby) {
    const LedgeEntity *entities = world->entities.items;
    uint32_t sorted[LEDGE_NEARBY_ROOM];
    uint32_t count = 0;
    for (uint32_t position = 0; position < nearby->count; position++) {
        const LedgeEntity *entity = ledge_nearby_entity(world, nearby, position);
        if (!ledge_box_overlaps(entity->body.box, near) && entity->body.carrier != passage->carrier->id) {
            continue;
        }
        if (count == LEDGE_NEARBY_ROOM) {
            return;
        }
        uint32_t slot = count++;
        for (;
             slot > 0 && turn_of(passage, &entities[sorted[slot - 1]].body) > turn_of(passage, &entity->body);
             slot--) {
            sorted[slot] = sorted[slot - 1];
        }
        sorted[slot] = (uint32_t)(entity - entities);
    }
    nearby->indices = memcpy(nearby->room, sorted, count * sizeof *sorted);
    nearby->count = count;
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
    passage.has_cells = flags & LEDGE_BODY_HAS_CELLS;
    passage.crushes = !(flags & LEDGE_BODY_GENTLE);
    passage.from = body->box;
    /* While it moves the others, it must not be in their way, or be moved by them. */
    body->flags = (uint16_t)((flags & ~LEDGE_BODY_CARRIER) | LEDGE_BODY_FREE);
    LedgeBox near = ledge_box_grown(body->box, ledge_abs(passage.distance));
    LedgeNearby nearby;
    ledge_nearby_entities(world, near, &nearby);
    if (ledge_gentle_is_near(world, near)) {
        put_in_turn(world, &passage, near, &nearby);
    }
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
    carrier->body.flags = (uint16_t)((moved.flags & ~LEDGE_BODY_CARRIER) | LEDGE_BODY_FREE);
    if (moved.flags & LEDGE_BODY_GENTLE) {
        ledge_gentle_move(world, &moved, drift);
    } else {
        ledge_body_move(world, &moved, drift, 0);
    }
    carrier->body = moved;
    follow(world, carrier, from, 1);
    ledge_nearby_note_move(world, carrier);
}
