/* The mover: along X, then along Y, then the one-pixel probe. */
#include "base/out_of_line.h"
#include "sim/contacts.h"
#include "sim/nearby.h"
#include "sim/sweep.h"

/* How far an edge that moves in `direction` is from the next cell boundary; 0 if it is on one. */
static LedgeFixed to_boundary(LedgeFixed edge, int32_t direction) {
    return (direction > 0 ? -edge : edge) & (LEDGE_TILE - 1);
}

/* The next stretch of a move along X: up to where the leading edge enters another column, or 0 at a wall. */
static LedgeFixed next_stretch(const LedgeWorld *world, LedgeBox box, int32_t direction,
                               LedgeFixed left_to_go) {
    LedgeFixed leading = direction > 0 ? ledge_box_right(box) : box.x;
    LedgeFixed stretch = to_boundary(leading, direction);
    if (stretch == 0) {
        int32_t column = ledge_cell_of(direction > 0 ? leading : leading - 1);
        stretch = ledge_column_is_wall(world, box, column, direction) ? 0 : LEDGE_TILE;
    }
    stretch = ledge_min(stretch, left_to_go);
    return world->carriers.count > 0 ? ledge_carriers_clearance(world, box, direction, stretch) : stretch;
}

bool ledge_body_shift_x(const LedgeWorld *world, LedgeBody *body, LedgeFixed distance) {
    int32_t direction = distance > 0 ? 1 : -1;
    for (LedgeFixed left_to_go = ledge_abs(distance); left_to_go > 0;) {
        LedgeFixed stretch = next_stretch(world, body->box, direction, left_to_go);
        if (stretch == 0) {
            return false;
        }
        if (world->traits & LEDGE_SLOPE) {
            LedgeFixed trailing =
                to_boundary(direction > 0 ? body->box.x : ledge_box_right(body->box), direction);
            stretch = trailing > 0 ? ledge_min(stretch, trailing) : stretch;
            if (!ledge_slope_step(world, body, direction * stretch)) {
                return false;
            }
        } else {
            body->box.x += direction * stretch;
        }
        left_to_go -= stretch;
    }
    return true;
}

bool ledge_body_shift_y(const LedgeWorld *world, LedgeBody *body, LedgeFixed distance) {
    LedgeFixed wanted = body->box.y + distance;
    if (distance < 0) {
        body->box.y -= ledge_sweep_up(world, body->box, -distance);
    } else {
        body->box.y = ledge_min(wanted, ledge_sweep_down(world, body, distance).y - body->box.height);
    }
    return body->box.y == wanted;
}

/* Stands the body on the highest floor within `distance` below it, if there is one. */
static inline bool stand_within(const LedgeWorld *world, LedgeBody *body, LedgeFixed distance) {
    LedgeFloor floor = ledge_sweep_down(world, body, distance);
    body->carrier = floor.carrier;
    if (floor.y == LEDGE_NO_FLOOR) {
        body->flags &= (uint16_t)~LEDGE_BODY_STANDING;
        return false;
    }
    body->box.y = floor.y - body->box.height;
    body->flags |= LEDGE_BODY_STANDING;
    return true;
}

bool ledge_body_probe(const LedgeWorld *world, LedgeBody *body) {
    return stand_within(world, body, LEDGE_ONE);
}

/* With no slope or carrier about, a body can meet something only where it crosses into other cells. Most
 * moves do not, and then need no sweep. */
static bool only_whole_cells(const LedgeWorld *world) {
    return !(world->traits & LEDGE_SLOPE) && world->carriers.count == 0;
}

static bool stays_in_cells(const LedgeWorld *world, LedgeFixed start, LedgeFixed size, LedgeFixed distance) {
    LedgeFixed leading = distance > 0 ? start + size - 1 : start;
    return ledge_cell_of(leading) == ledge_cell_of(leading + distance) && only_whole_cells(world);
}

static void move_x(const LedgeWorld *world, LedgeBody *body, LedgeFixed distance) {
    if (stays_in_cells(world, body->box.x, body->box.width, distance)) {
        body->box.x += distance;
    } else if (!ledge_body_shift_x(world, body, distance)) {
        body->contacts |= distance > 0 ? LEDGE_CONTACT_RIGHT : LEDGE_CONTACT_LEFT;
        body->wall_y = body->box.y;
        if (ledge_sign(body->vx) == ledge_sign(distance)) {
            body->impact.x = body->vx;
            body->vx = 0;
        }
    }
}

static bool slide_past(const LedgeWorld *world, LedgeBody *body, LedgeFixed sideways) {
    LedgeBody moved = *body;
    if (!ledge_body_shift_x(world, &moved, sideways) || ledge_sweep_up(world, moved.box, 1) == 0) {
        return false;
    }
    *body = moved;
    return true;
}

/* The body's head is against a ceiling. */
static bool nudge_past_corner(const LedgeWorld *world, LedgeBody *body, LedgeFixed most) {
    LedgeFixed rightward = to_boundary(body->box.x, 1);
    LedgeFixed leftward = to_boundary(ledge_box_right(body->box), -1);
    LedgeBox head = {body->box.x, body->box.y - 1, body->box.width, 1};
    LedgeNearby nearby;
    ledge_nearby_carriers(world, head, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeBody *carrier = &ledge_nearby_entity(world, &nearby, position)->body;
        if ((carrier->flags & LEDGE_BODY_SOLID) && ledge_box_overlaps(head, carrier->box)) {
            rightward = ledge_box_right(carrier->box) - head.x;
            leftward = ledge_box_right(head) - carrier->box.x;
        } else if (ledge_body_has_cells(carrier) && ledge_box_overlaps(head, carrier->box) &&
                   !(ledge_world_traits_in(world, head) & LEDGE_SOLID_BOTTOM)) {
            rightward = to_boundary(head.x - carrier->box.x, 1);
            leftward = to_boundary(ledge_box_right(head) - carrier->box.x, -1);
        }
    }
    return (rightward <= most && slide_past(world, body, rightward)) ||
           (leftward <= most && slide_past(world, body, -leftward));
}

LEDGE_OUT_OF_LINE static void move_up(const LedgeWorld *world, LedgeBody *body, LedgeFixed corner_nudge) {
    LedgeFixed wanted = ledge_max(body->box.y + body->vy, LEDGE_SKY_LIMIT);
    if (!ledge_body_shift_y(world, body, wanted - body->box.y) &&
        !(corner_nudge > 0 && nudge_past_corner(world, body, corner_nudge) &&
          ledge_body_shift_y(world, body, wanted - body->box.y))) {
        body->contacts |= LEDGE_CONTACT_CEILING;
        body->vy = 0;
    }
}

static void move_down(const LedgeWorld *world, LedgeBody *body) {
    /* One unit further, since coming exactly onto a floor is a landing. */
    if (!stays_in_cells(world, body->box.y, body->box.height, body->vy + 1) &&
        stand_within(world, body, body->vy)) {
        body->contacts |= LEDGE_CONTACT_FLOOR;
        body->impact.y = body->vy;
        body->vy = 0;
    } else {
        ledge_body_leave_ground(body, body->vy);
        body->box.y += body->vy;
    }
}

/* The usual answer of the probe, found quickly: its left corner is right on top of a solid cell. */
static bool rests_on_solid_cell(const LedgeWorld *world, const LedgeBody *body) {
    LedgeFixed bottom = ledge_box_bottom(body->box);
    uint32_t traits =
        ledge_world_traits(world, (LedgeCell){ledge_cell_of(body->box.x), ledge_cell_of(bottom)});
    return (traits & (LEDGE_SOLID_TOP | LEDGE_SLOPE)) == LEDGE_SOLID_TOP && to_boundary(bottom, 1) == 0 &&
           world->carriers.count == 0 && body->carrier == 0;
}

void ledge_body_move(const LedgeWorld *world, LedgeBody *body, LedgeFixed drift, LedgeFixed corner_nudge) {
    if (body->contacts & LEDGE_CONTACT_CEILING) {
        body->flags |= LEDGE_BODY_STILL_AT_CEILING;
    }
    body->contacts = 0;
    body->wall_y = 0;
    body->impact = (LedgeVector){0, 0};
    if (body->flags & LEDGE_BODY_FREE) {
        ledge_body_leave_ground(body, body->vy);
        body->box.x += body->vx;
        body->box.y = ledge_max(body->box.y + body->vy, LEDGE_SKY_LIMIT);
        return;
    }
    if (body->vy < 0) {
        ledge_body_leave_ground(body, body->vy);
    }

    move_x(world, body, body->vx + drift);

    if (body->vy < 0) {
        move_up(world, body, corner_nudge);
    } else if (body->vy > 0) {
        move_down(world, body);
    } else if (ledge_body_is_standing(body) && !rests_on_solid_cell(world, body)) {
        ledge_body_probe(world, body);
    }
}

bool ledge_body_has_floor_ahead(const LedgeWorld *world, const LedgeBody *body, int32_t direction,
                                LedgeFixed depth) {
    LedgeBody toe = *body;
    toe.box.x = direction > 0 ? ledge_box_right(body->box) : body->box.x - 1;
    toe.box.width = 1;
    /* On a slope the leading corner hangs in the air, or is about to go into the hill. */
    if (world->traits & LEDGE_SLOPE) {
        LedgeBox feet = {body->box.x - 1, ledge_box_bottom(body->box) - 1, body->box.width + 2, 2};
        if (ledge_world_traits_in(world, feet) & LEDGE_SLOPE) {
            toe.box.y -= LEDGE_ONE;
            depth += body->box.width + LEDGE_ONE;
        }
    }
    return ledge_sweep_down(world, &toe, depth).y != LEDGE_NO_FLOOR;
}

void ledge_body_teleport(LedgeBody *body, LedgeBox box) {
    body->box = box;
    body->previous_x = box.x;
    body->previous_bottom = ledge_box_bottom(box);
    body->contacts = 0;
    body->wall_y = 0;
    body->impact = (LedgeVector){0, 0};
    body->flags = (uint16_t)((body->flags & ~LEDGE_BODY_WAS_STANDING) | LEDGE_BODY_TELEPORTED);
    ledge_body_leave_ground(body, body->vy);
}
