/* Entities: the player, enemies, items, platforms and all else that is not a cell.
 *
 * An entity *type* is behaviour: one C file with a const descriptor, listed in an extension
 * (ledge/extension.h). A *kind* is a type with numbers, a size and a sprite, as a JSON definition gives them.
 * Levels name kinds, and every type is also a kind of its own name.
 *
 * A type's states choose a velocity; the engine then moves the body, fires block rules, and reports what it
 * met. All that an entity remembers goes in its `data`, so snapshots and replays cover it. */
#ifndef LEDGE_ENTITY_H
#define LEDGE_ENTITY_H

#include "ledge/geometry.h"
#include "ledge/world.h"

LEDGE_BEGIN_API

struct LedgeLevel;
struct LedgeKind;

typedef enum LedgeRole {
    LEDGE_ROLE_FIXTURE, /* part of the level, such as a platform: it fires no block rules */
    LEDGE_ROLE_PLAYER,
    LEDGE_ROLE_ENEMY,
    LEDGE_ROLE_ITEM,
    LEDGE_ROLE_SHOT,
    LEDGE_ROLE_GOAL, /* a fixture that wins the level */
} LedgeRole;

/* Flags that the platformer adds to an entity's. */
typedef enum LedgeEntityHabit {
    LEDGE_ENTITY_INTANGIBLE = LEDGE_ENTITY_FIRST_FREE_FLAG << 0,  /* meets nothing, and fires no rules */
    LEDGE_ENTITY_HITS_BLOCKS = LEDGE_ENTITY_FIRST_FREE_FLAG << 1, /* fires `hit` at the walls that it meets */
    LEDGE_ENTITY_WATCHES = LEDGE_ENTITY_FIRST_FREE_FLAG << 2,     /* set by the engine: it has `watch` */

    /* An entity sets the first, in `start` or for just some states, to let the `carry` ability pick it up.
     * While the second is on it is intangible, its state does not run, and it follows the player from room to
     * room. It is thrown by ledge_entity_launch. */
    LEDGE_ENTITY_PORTABLE = LEDGE_ENTITY_FIRST_FREE_FLAG << 3,
    LEDGE_ENTITY_CARRIED = LEDGE_ENTITY_FIRST_FREE_FLAG << 4,
} LedgeEntityHabit;

/* What can strike an entity. */
typedef enum LedgeBlow {
    LEDGE_BLOW_SHELL,
    LEDGE_BLOW_FIRE,
    LEDGE_BLOW_STAR,   /* an invincible player */
    LEDGE_BLOW_BUMP,   /* the block under it was bumped */
    LEDGE_BLOW_HAZARD, /* a block hurt it */
    LEDGE_BLOW_FATAL,  /* it was crushed, or a block killed it */
} LedgeBlow;

/* What came of meeting the player. The engine acts once all meetings are known, so a tick that has a stomp
 * never hurts. */
typedef enum LedgeMeeting {
    LEDGE_MEETING_HARMLESS,
    LEDGE_MEETING_STOMPED, /* the player bounces off, and scores the next step of the chain */
    LEDGE_MEETING_HURTS,
    LEDGE_MEETING_BOUNCED, /* the player bounces off, and scores nothing */
} LedgeMeeting;

/* How to draw an entity. It starts as its kind's sprite, posed by its state's name. */
typedef struct LedgeLook {
    const char *sprite;
    const char *pose;           /* "SPRITE.POSE" is drawn if there is one, else "SPRITE" */
    const char *overlay;        /* a second sprite, such as wings or a flag; or NULL */
    LedgeVector overlay_offset; /* of its centre from the hitbox's, when facing right */
    LedgeVector offset;         /* of the whole picture */
    const char *tether;         /* a sprite repeated from its centre to TETHER.end at the anchor; or NULL */
    LedgeVector anchor;         /* in the room */
    bool hidden, upside_down, flashing;
    bool behind;  /* the cells hide it */
    bool upright; /* not mirrored when it faces left */
    bool strip;   /* SPRITE.left, .middle and .right fill its width, from its top */
} LedgeLook;

#define LEDGE_PIECE_LIMIT 32

/* In the callbacks, ledge_entity_settings gives the struct that `parameters` describes. Any may be NULL. */
typedef struct LedgeEntityType {
    const char *name, *description;
    LedgeRole role;
    int32_t width, height; /* of the hitbox in pixels, unless a definition gives another size */
    const char *sprite;    /* likewise; NULL for the type's name */
    bool embedded;         /* it may be placed inside a solid */
    bool carrier;          /* others stand on it, so it wakes before any of them can come to it */

    const LedgeParameter *parameters;
    size_t settings_size;

    /* The callbacks of a state get the LedgeWorld and the LedgeEntity. The first state is the initial one. */
    const LedgeState *states;
    size_t state_count;

    /* It has been put at its place, and its first state is about to be entered. */
    void (*start)(LedgeWorld *world, LedgeEntity *self);

    /* Each tick, once everything has moved. */
    void (*watch)(LedgeWorld *world, LedgeEntity *self);

    /* Its hurt shape overlaps the player. `from_above` is told by the player's bottom on the previous tick.
     * An enemy that has no such callback hurts. */
    LedgeMeeting (*meet_player)(LedgeWorld *world, LedgeEntity *self, bool from_above);

    /* It overlaps another entity that is not the player. Each of the two is told. */
    void (*meet)(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other);

    /* It is struck toward `direction`. Returns whether that beat it; the striker then scores. With no such
     * callback, a hazard or a fatal blow removes it, and it ignores the rest. */
    bool (*strike)(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction);

    /* For a chain, such as a fire bar: writes up to LEDGE_PIECE_LIMIT boxes and returns their number. Its
     * sprite and hurt shape are repeated in each, and its body must enclose them all. */
    size_t (*pieces)(const LedgeWorld *world, const LedgeEntity *self, LedgeBox *boxes);

    /* Changes how it is drawn. Nothing in the simulation calls this. */
    void (*look)(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look);

    /* For one that keeps to a path: all that it may touch. It is then awake just while that is near. */
    LedgeBox (*reach)(const struct LedgeKind *kind, LedgePlace place);

    /* For a warp: where it sends the player. */
    LedgePlace (*destination)(const struct LedgeKind *kind, LedgePlace place);

    /* At load: NULL, or why one cannot be at this place with these settings. */
    const char *(*validate)(const struct LedgeLevel *level, const struct LedgeKind *kind, LedgePlace place);
} LedgeEntityType;

/* Fills a descriptor's `states` and `state_count` from an array. */
#define LEDGE_STATES(table) .states = (table), .state_count = LEDGE_COUNT(table)

/* An entity that a level places with settings of its own gets a kind of its own, under the same name. */
typedef struct LedgeKind {
    const char *name, *description;
    const LedgeEntityType *type;
    const void *settings;
    LedgeFixed width, height;
    const LedgeShape *hurt;      /* from the hitbox's top left, facing right; NULL for the hitbox itself */
    const char *sprite;          /* a shipped sprite or a PNG's path */
    int32_t frames, frame_ticks; /* of a PNG strip; 0 frames means square ones */
} LedgeKind;

/* ledge_entity_kind and ledge_entity_settings are in ledge/level.h. */

/* Makes an entity, with its bottom centre at `foot`. Returns NULL if too many are awake, which bounds
 * whatever spawns without end. */
LedgeEntity *ledge_entity_spawn(LedgeWorld *world, int32_t kind, LedgeVector foot, int32_t facing);

/* Makes an entity come out of a cell: an item rises from a solid one, and anything else appears on it. If
 * there is no room above, another side is used. Returns NULL if no side has room, or as above. */
LedgeEntity *ledge_entity_spawn_from_cell(LedgeWorld *world, int32_t kind, LedgeCell cell, int32_t facing);

/* Changes state, by an index into its type's table. */
void ledge_entity_change(LedgeWorld *world, LedgeEntity *entity, uint16_t state);

const char *ledge_entity_state_name(const LedgeWorld *world, const LedgeEntity *entity);

/* Where the level placed it, as the top left of a cell; for one made in play, where it is now. */
LedgeVector ledge_entity_home(const LedgeWorld *world, const LedgeEntity *entity);

/* For a state's update: adds the level's gravity unless it stands. It sinks slowly where one swims. */
void ledge_entity_fall(const LedgeWorld *world, LedgeEntity *entity);

/* For a state's update: falls, turns at a wall, and goes the way that it faces at `speed`. It obeys the
 * block underfoot, and keeps the speed of a launch until the ground has braked it. */
void ledge_entity_walk(const LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed);

/* Sets the parts of its velocity that are not LEDGE_UNSET. The player starts `jump` if sent upward. */
void ledge_entity_launch(LedgeWorld *world, LedgeEntity *entity, LedgeVector velocity);

/* Moves it to a place. Only the player can change rooms: anything else that is sent to another one leaves. */
void ledge_entity_teleport(LedgeWorld *world, LedgeEntity *entity, LedgePlace place);

/* Strikes it, and returns whether that beat it. A hazard hurts the player, and a fatal blow kills. */
bool ledge_entity_strike(LedgeWorld *world, LedgeEntity *entity, LedgeBlow blow, int32_t direction);

/* The boxes that its sprite and hurt shape go in: its type's pieces, or just its hitbox. */
size_t ledge_entity_pieces(const LedgeWorld *world, const LedgeEntity *entity,
                           LedgeBox boxes[LEDGE_PIECE_LIMIT]);

/* Its hurt shape, put in one of those boxes. */
LedgeShape ledge_entity_shape(const LedgeWorld *world, const LedgeEntity *entity, LedgeBox piece);

/* How to draw it. The player's pose is told by ledge/player.h. */
LedgeLook ledge_entity_look(const LedgeWorld *world, const LedgeEntity *entity);

LEDGE_END_API

#endif
