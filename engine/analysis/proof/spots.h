/* A proof keeps a spot for each cell. A room has further spots for the sky above it, the pit below it and a
 * border round them, so a step to a neighbour needs no test. */
#ifndef LEDGE_PROOF_SPOTS_H
#define LEDGE_PROOF_SPOTS_H

#include "analysis/proof/gait.h"
#include "ledge/proof.h"
#include "sim/cells.h"

/* Distances in a flood are in eighths of a pixel, rounded up. */
enum {
    EIGHTH_SHIFT = LEDGE_FIXED_SHIFT - 3,
    CELL = LEDGE_TILE >> EIGHTH_SHIFT,
    FAR = UINT16_MAX - 1, /* stands for any greater distance */
};

static inline int32_t eighths(int64_t distance) {
    int64_t rounded = (distance + (1 << EIGHTH_SHIFT) - 1) >> EIGHTH_SHIFT;
    return rounded < FAR ? (int32_t)rounded : FAR;
}

typedef enum SpotTrait {
    /* What it may be at some time. */
    SPOT_OPEN = 1 << 0,
    SPOT_WALL = 1 << 1,
    SPOT_FLOOR = 1 << 2,
    SPOT_SLOPE = 1 << 3,
    SPOT_WATER = 1 << 4,
    SPOT_LADDER = 1 << 5,
    SPOT_BELT = 1 << 6,
    SPOT_CLOSED = 1 << 7,  /* it may be a wall that has closed round a body, which lets that through */
    SPOT_SHOVES = 1 << 8,  /* a slope or a carrier may move a body in it, whatever its velocity */
    SPOT_CRATE = 1 << 9,   /* a crate may do so, or be under a body in it */
    SPOT_THROWS = 1 << 10, /* a rule may move a body in it */

    SPOT_LIVE = 1 << 11, /* its block has rules, or follows a switch */
    SPOT_TALL = 1 << 12, /* it may have `cells_above` */
    SPOT_BORDER = 1 << 13,
    SPOT_SPACE = 1 << 14, /* the top row of the sky, which stands for all above it */
    SPOT_PIT = 1 << 15,
    SPOT_SIDE = 1 << 16,        /* it may stop a body that moves sideways */
    SPOT_KILLS = 1 << 17,       /* for good, any mortal body that stands in it */
    SPOT_KILLS_ABOVE = 1 << 18, /* likewise, on it */

    SPOT_DUE = 1 << 19,       /* to be reviewed */
    SPOT_WAITING = 1 << 20,   /* to be reviewed whenever more is possible */
    SPOT_CREDITED = 1 << 21,  /* all that it could add to counters has been */
    SPOT_PAID = 1 << 22,      /* for, out of the counter that is budgeted */
    SPOT_OVER_TALL = 1 << 23, /* a tall one below may reach up to it */
} SpotTrait;

/* Something other than a floor that a body may take off from. */
typedef struct Foothold {
    uint16_t speed; /* upward, shifted right by FOOTHOLD_SHIFT */
    uint8_t height; /* one more than the eighths above the cell's bottom; 0 if there is none */
    bool is_firm;   /* so it can be left late */
} Foothold;

enum {
    FOOTHOLD_SHIFT = 5,
    FOR_HERO = 0,
    FOR_OTHERS = 1,
    TRIGGER_SHIFT = 4, /* the bits of LedgeActor */
};

typedef struct Spot {
    uint64_t fired;    /* for each LedgeTrigger, the LedgeActor bits of those who may fire it */
    uint32_t presence; /* a bit for each flood whose bodies may overlap it; the first is the player's */
    uint32_t traits;
    Foothold footholds[2];
} Spot;

static inline uint64_t fired_by(LedgeTrigger trigger, uint32_t actors) {
    return (uint64_t)actors << (TRIGGER_SHIFT * trigger);
}

/* A room, or the cells of a platform. */
typedef struct Room {
    uint32_t first, end; /* of its spots */
    int32_t stride;
    uint32_t origin; /* the spot of its cell 0, 0 */
    LedgeSpan span;  /* of the cells that have spots, but for the border */

    LedgeSpan seen; /* the player's cells lie within this, which is empty at first */
} Room;

/* A box in a room. */
typedef struct Site {
    int32_t area;
    LedgeBox box;
} Site;

static inline uint32_t room_spot(const Room *room, LedgeCell cell) {
    return room->origin + (uint32_t)(cell.row * room->stride + cell.column);
}

static inline LedgeCell room_cell(const Room *room, uint32_t spot) {
    int32_t offset = (int32_t)(spot - room->first);
    return (LedgeCell){offset % room->stride - 1, offset / room->stride + room->span.top - 1};
}

static inline LedgeCell next_in_span(LedgeCell cell, LedgeSpan span) {
    return cell.column < span.right ? (LedgeCell){cell.column + 1, cell.row}
                                    : (LedgeCell){span.left, cell.row + 1};
}

/* Goes through the cells of a span that has some. */
#define FOR_CELLS(name, span) /* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name */ \
    for (LedgeCell name = {(span).left, (span).top}; (name).row <= (span).bottom;                    \
         (name) = next_in_span(name, span))

bool ledge_spots_prepare(LedgeProver *prover);
void ledge_spots_reset(LedgeProver *prover);
Room *ledge_spots_room(const LedgeProver *prover, uint32_t spot);
uint32_t ledge_spots_of_cell(const LedgeProver *prover, uint32_t index);

/* The cells that a box overlaps. What lies outside the room's spots counts as at the nearest. */
LedgeSpan ledge_spots_span(const LedgeProver *prover, Site site);
Site ledge_spots_whole_room(const LedgeProver *prover, int32_t area);
bool ledge_spots_have_presence(LedgeProver *prover, Site site, uint32_t bits);
void ledge_spots_add_traits(LedgeProver *prover, uint32_t spot, uint32_t traits);
void ledge_spots_add_traits_in(LedgeProver *prover, Site site, uint32_t traits);

/* Lets bodies whose feet are in a box, or on it, take off at a speed. */
void ledge_spots_offer(LedgeProver *prover, Site site, int32_t who, LedgeFixed speed, bool is_firm);

/* Lets the player make a late jump whose cause they met with their feet in a box. */
void ledge_spots_offer_late(LedgeProver *prover, Site feet, LateJump jump);

typedef struct Carrier {
    bool is_solid, moves, is_crate;
    LedgeFixed lift; /* its upward speed, at most */
} Carrier;

/* Notes that a carrier may be anywhere in a box. */
void ledge_spots_add_carrier(LedgeProver *prover, Site site, Carrier carrier);

#endif
