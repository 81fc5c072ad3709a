/* Contacts: which cells a body touches after its move, and in what order they have a claim on it. */
#ifndef LEDGE_SIM_CONTACTS_H
#define LEDGE_SIM_CONTACTS_H

#include "ledge/world.h"

/* Further flags of a body, which last until the next tick begins. */
enum {
    LEDGE_BODY_STILL_AT_CEILING = 1 << 10,   /* a ceiling stopped its last move too */
    LEDGE_BODY_AIRBORNE_BY_CHOICE = 1 << 11, /* it has just started, and needs no floor */
    LEDGE_BODY_DRIVEN = 1 << 12, /* a carrier that nothing stops or carries; any other is *loose* */
    LEDGE_BODY_ALL_PASSING_FLAGS = LEDGE_BODY_PASSING_FLAGS | 7 << 10,
};

/* These last. */
enum {
    LEDGE_BODY_GENTLE = 1 << 13,    /* a loose carrier that crushes nothing: what it cannot shove stops it */
    LEDGE_BODY_HAS_CELLS = 1 << 14, /* with ONE_WAY, a driven carrier of cells: see sim/carrier_cells.h */
};

/* Whether it is a carrier of cells, and is there to be met. */
static inline bool ledge_body_has_cells(const LedgeBody *body) {
    const uint16_t both = LEDGE_BODY_HAS_CELLS | LEDGE_BODY_ONE_WAY;
    return (body->flags & both) == both;
}

typedef enum LedgeTouch {
    LEDGE_TOUCH_HEAD,     /* the ceiling that stopped it, and did not on the previous tick */
    LEDGE_TOUCH_WALL,     /* the wall that stopped it */
    LEDGE_TOUCH_FEET,     /* what it stands on */
    LEDGE_TOUCH_NEW_FEET, /* what it stands on, and did not on the previous tick */
} LedgeTouch;

typedef struct LedgeTouchedCell {
    LedgeCell cell;
    LedgeFixed overlap;
    int32_t group;
    const LedgeEntity *carrier; /* whose cell it is, or NULL for the room's */
} LedgeTouchedCell;

typedef struct LedgeContacts {
    size_t count;
    LedgeTouchedCell items[LEDGE_SIZE_LIMIT / LEDGE_TILE + 1];
} LedgeContacts;

/* Lists the touched cells that have any of `traits`. The one that the body overlaps most comes first. Ties go
 * to the box group, then the brick group, then the ground group, and then to the leftmost or the highest. */
void ledge_contacts_list(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch, uint32_t traits,
                         LedgeContacts *contacts);

/* Adds the cells of carriers to such a list. */
void ledge_contacts_add_carried(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch,
                                uint32_t traits, LedgeContacts *contacts);

/* The index in the map's `cells` of a cell of a carrier, or with NULL, of the room. */
uint32_t ledge_contacts_index(const LedgeWorld *world, const LedgeEntity *carrier, LedgeCell cell);

static inline LedgeBox ledge_box_grown(LedgeBox box, LedgeFixed margin) {
    return (LedgeBox){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

/* The smallest box round both. */
static inline LedgeBox ledge_box_union(LedgeBox first, LedgeBox second) {
    LedgeVector corner = {ledge_min(first.x, second.x), ledge_min(first.y, second.y)};
    return (LedgeBox){corner.x, corner.y,
                      ledge_max(ledge_box_right(first), ledge_box_right(second)) - corner.x,
                      ledge_max(ledge_box_bottom(first), ledge_box_bottom(second)) - corner.y};
}

/* A box round the body and any space that it skipped this tick, by moving further than its own size. */
static inline LedgeBox ledge_body_passage(const LedgeBody *body) {
    LedgeBox box = body->box;
    LedgeFixed left = ledge_min(box.x, body->previous_x + box.width);
    LedgeFixed right = ledge_max(ledge_box_right(box), body->previous_x);
    LedgeFixed top = ledge_min(box.y, body->previous_bottom);
    LedgeFixed bottom = ledge_max(ledge_box_bottom(box), body->previous_bottom - box.height);
    return (LedgeBox){left, top, right - left, bottom - top};
}

/* Whether the body overlaps `box`, or skipped through it on its way: along X, and then along Y. */
bool ledge_body_passed(const LedgeBody *body, LedgeBox box);

#endif
