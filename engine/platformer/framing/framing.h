/* How rooms frame the picture: by scrolling, by locking for a fight, or a screen at a time. The first two
 * hold the player, so they are part of the run, and the wake window and the camera both read them. Screens
 * are only looks. A level that has none of these has no LedgeFraming, and pays nothing. */
#ifndef LEDGE_PLATFORMER_FRAMING_H
#define LEDGE_PLATFORMER_FRAMING_H

#include "ledge/level.h"

/* The picture's size, which decides runs here and so can never change. */
#define LEDGE_FRAME_WIDTH (480 * LEDGE_ONE)
#define LEDGE_FRAME_HEIGHT (270 * LEDGE_ONE)

#define LEDGE_LOCK_LIMIT 256 /* in a level */

typedef struct LedgeScroll {
    LedgeFixed x, y; /* pixels a tick */
    int32_t delay;
    int32_t followed_switch;
} LedgeScroll;

typedef struct LedgeLock {
    LedgeBox box;
    int32_t until;      /* the switch that it waits for, or LEDGE_NONE to wait for its enemies */
    int32_t own_switch; /* on once it has opened. The loader makes one for a lock that names none */
    const char *music;

    /* Derived. Its foes are those who can open it: by turning on `until`, or else by being beaten. */
    bool *kind_is_foe;
    uint32_t *foes; /* the spawns of those that are placed in it */
    uint32_t foe_count;
    bool can_open; /* one that cannot never closes */
} LedgeLock;

typedef struct LedgeScreens {
    int32_t columns, rows; /* of each, unless they are listed; 0 in a room without screens */
    int32_t slide;         /* ticks */
    LedgeBox *list;
    uint32_t count;
} LedgeScreens;

typedef struct LedgeRoomFraming {
    LedgeScroll scroll;
    LedgeScreens screens;
    LedgeLock *locks;
    uint32_t lock_count;
} LedgeRoomFraming;

typedef struct LedgeFraming {
    LedgeRoomFraming *rooms; /* by area */
    uint32_t first_word;     /* derived: of the LedgeFramingState, in a world's variables */
} LedgeFraming;

/* It starts afresh in each room, so a checkpoint keeps none of it. */
typedef struct LedgeFramingState {
    LedgeVector corner; /* of the picture, along the axes that scroll */
    int32_t waited;     /* ticks of the scroll's delay */
    int32_t closed;     /* one more than the index of the lock that is closed, or 0 */
    int32_t patience;   /* runs out while no foe is in that lock; 0 until there has been one */
} LedgeFramingState;

/* NULL in a level that has no framing. */
static inline const LedgeRoomFraming *ledge_room_framing(const LedgeLevel *level, int32_t area) {
    return level->framing ? &level->framing->rooms[area] : NULL;
}

/* The lock that holds the player, or NULL. */
const LedgeLock *ledge_closed_lock(const LedgeWorld *world);

/* What the picture must keep within: a closed lock, or else `box` as the scroll narrows it. */
LedgeBox ledge_framing_bounds(const LedgeWorld *world, LedgeBox box);

static inline LedgeBox ledge_area_box(const LedgeArea *area) {
    return (LedgeBox){0, 0, ledge_cell_edge(area->width), ledge_cell_edge(area->height)};
}

static inline bool ledge_box_has_point(LedgeBox box, LedgeVector point) {
    return ledge_box_overlaps(box, (LedgeBox){point.x, point.y, 1, 1});
}

/* ---- The rest is only for a level that has framing. ---- */

static inline LedgeFramingState *ledge_framing_state(const LedgeWorld *world) {
    return (LedgeFramingState *)(world->variables + world->level->framing->first_word);
}

/* Once the spawns are in order: derives the rest, and adds to the map's `variable_count`. False if memory
 * runs out. */
bool ledge_framing_finish(LedgeLevel *level);

/* Each is 0 where there are only screens. */
uint64_t ledge_framing_hash(const LedgeLevel *level);
uint64_t ledge_framing_state_hash(const LedgeWorld *world);

/* The player is about to enter a room, which may be this one again. */
void ledge_framing_enter(LedgeWorld *world, int32_t area);

/* A player has been put elsewhere in this room. */
void ledge_framing_follow_teleport(LedgeWorld *world, const LedgeEntity *self);

/* Where the wake window of a room belongs. */
LedgeVector ledge_framing_focus(const LedgeWorld *world, int32_t area);

/* Once everything has moved. */
void ledge_framing_update(LedgeWorld *world);

/* ---- scroll.c ---- */

/* A room's speed, which is 0 along an axis on which the room fits in the picture. */
LedgeVector ledge_scroll_speed(const LedgeLevel *level, int32_t area);

/* Whether waiting would move the picture. */
bool ledge_scroll_is_under_way(const LedgeWorld *world);

/* Puts the picture round the player. */
void ledge_scroll_centre(LedgeWorld *world, int32_t area);

LedgeBox ledge_scroll_narrow(const LedgeWorld *world, int32_t area, LedgeBox box);
void ledge_scroll_update(LedgeWorld *world);

/* ---- locks.c, and openers.c ---- */

bool ledge_lock_find_openers(LedgeLevel *level, int32_t area, LedgeLock *lock);

/* Whether an entity is one that a lock waits for. */
bool ledge_lock_awaits(const LedgeWorld *world, const LedgeLock *lock, const LedgeEntity *entity);

/* Before the window wakes anything: brings back the closed lock's foes that have strayed and slept. */
void ledge_locks_rouse(LedgeWorld *world);

void ledge_locks_update(LedgeWorld *world);

/* Whether a closed lock keeps the player from warping to a place. */
bool ledge_locks_forbid(const LedgeWorld *world, LedgePlace to);

/* ---- framing.c, for both ---- */

/* Each moves a body back over an edge that it has crossed, as far as walls allow, and slows it to the edge's
 * speed. `inward` is the sign of the way back. Returns how far it is still beyond. */
LedgeFixed ledge_edge_hold_x(const LedgeWorld *world, LedgeBody *body, LedgeFixed edge, int32_t inward,
                             LedgeFixed speed);
LedgeFixed ledge_edge_hold_y(const LedgeWorld *world, LedgeBody *body, LedgeFixed edge, int32_t inward,
                             LedgeFixed speed);

#endif
