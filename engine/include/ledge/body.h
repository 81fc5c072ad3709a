/* A body is a box that moves through a world's cells. The player, enemies and items share the one mover.
 *
 * It moves along X and is resolved, then along Y and is resolved. Its leading edge sweeps every cell that it
 * crosses, so nothing tunnels, and the side that was hit is known from the axis. Only cells that it enters
 * can stop it, so a body that a block closes around is free to move out. */
#ifndef LEDGE_BODY_H
#define LEDGE_BODY_H

#include "ledge/map.h"

LEDGE_BEGIN_API

struct LedgeWorld;

typedef enum LedgeBodyFlag {
    LEDGE_BODY_STANDING = 1 << 0,
    LEDGE_BODY_FREE = 1 << 1,    /* passes through cells and carriers */
    LEDGE_BODY_ONE_WAY = 1 << 2, /* a carrier that others stand on */
    LEDGE_BODY_SOLID = 1 << 3,   /* a carrier that also blocks, pushes and crushes */
    /* Cells stop a carrier as they do any body, unless it is free, or its type is `embedded` or has `reach`.
     */
    LEDGE_BODY_CARRIER = LEDGE_BODY_ONE_WAY | LEDGE_BODY_SOLID,

    /* These last until the next tick begins. */
    LEDGE_BODY_WAS_STANDING = 1 << 4,
    LEDGE_BODY_DROPPING = 1 << 5,   /* one-way surfaces let it through */
    LEDGE_BODY_LIFTED = 1 << 6,     /* a slope has raised it */
    LEDGE_BODY_TELEPORTED = 1 << 7, /* it did not pass through the space between */
    LEDGE_BODY_CRUSHED = 1 << 8,    /* a solid carrier pressed it against something */
    LEDGE_BODY_MOVED = 1 << 9,      /* it has had its move, ahead of the other bodies */
    LEDGE_BODY_PASSING_FLAGS = 63 << 4,
} LedgeBodyFlag;

/* The sides of a body that were stopped in its last move. */
typedef enum LedgeContact {
    LEDGE_CONTACT_LEFT = 1 << 0,
    LEDGE_CONTACT_RIGHT = 1 << 1,
    LEDGE_CONTACT_WALL = LEDGE_CONTACT_LEFT | LEDGE_CONTACT_RIGHT,
    LEDGE_CONTACT_CEILING = 1 << 2,
    LEDGE_CONTACT_FLOOR = 1 << 3, /* it came down on something */
} LedgeContact;

typedef struct LedgeBody {
    LedgeBox box;
    LedgeFixed vx, vy;
    LedgeFixed previous_x, previous_bottom; /* as the previous tick ended */
    LedgeFixed wall_y;                      /* its y when a wall stopped it in the last move; else 0 */
    LedgeVector impact;                     /* the parts of its velocity that a wall or a floor then zeroed */
    uint32_t carrier;                       /* the id of the entity that it stands on, or 0 */
    uint16_t flags, contacts;
} LedgeBody;

static inline bool ledge_body_is_standing(const LedgeBody *body) {
    return body->flags & LEDGE_BODY_STANDING;
}

/* Where it was as the previous tick ended, at its present size. */
static inline LedgeBox ledge_body_previous_box(const LedgeBody *body) {
    return LEDGE_LITERAL(LedgeBox, body->previous_x, body->previous_bottom - body->box.height,
                         body->box.width, body->box.height);
}

/* Moves a body by its velocity for one tick: X, then Y, then the probe if it was standing. Whatever stops it
 * zeroes that part of the velocity and is noted in `contacts`. `drift` is added to the move along X, and a
 * rising body is slid past a corner that it would catch by `corner_nudge` or less. */
void ledge_body_move(const struct LedgeWorld *world, LedgeBody *body, LedgeFixed drift,
                     LedgeFixed corner_nudge);

/* Shift a body along one axis as far as it can go, leaving its velocity alone. True if it went all the
 * way. */
bool ledge_body_shift_x(const struct LedgeWorld *world, LedgeBody *body, LedgeFixed distance);
bool ledge_body_shift_y(const struct LedgeWorld *world, LedgeBody *body, LedgeFixed distance);

/* The one-pixel probe: stands the body on whatever is within a pixel below it. Returns whether it stands. */
bool ledge_body_probe(const struct LedgeWorld *world, LedgeBody *body);

/* Whether there is something to stand on within `depth` below the point just ahead of the body's foot. */
bool ledge_body_has_floor_ahead(const struct LedgeWorld *world, const LedgeBody *body, int32_t direction,
                                LedgeFixed depth);

/* Takes a body off the ground, with this vertical speed. */
static inline void ledge_body_leave_ground(LedgeBody *body, LedgeFixed vy) {
    body->flags &= (uint16_t)~LEDGE_BODY_STANDING;
    body->carrier = 0;
    body->vy = vy;
}

/* Puts a body somewhere else without passing through the space between. It keeps its velocity. */
void ledge_body_teleport(LedgeBody *body, LedgeBox box);

LEDGE_END_API

#endif
