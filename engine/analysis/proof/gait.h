/* A gait bounds how a body moves: no run has it faster, higher or further. Each is read off the movement code
 * and the level's numbers, so a change to how something moves needs a change here. The property test of
 * proofs compares the two. */
#ifndef LEDGE_PROOF_GAIT_H
#define LEDGE_PROOF_GAIT_H

#include "platformer/behaviour/behaviour.h"

/* A speed that has no bound. */
#define GAIT_ANY_SPEED (4 * LEDGE_SPEED_LIMIT)

enum {
    GAIT_AIR_JUMP_LIMIT = 3 /* with more, it counts as flying */
};

typedef enum GaitFlag {
    GAIT_FLIES = 1 << 0,  /* it goes wherever there is no wall */
    GAIT_HOVERS = 1 << 1, /* it keeps to where it is put; if anything could move it from there, it flies */
    GAIT_DROPS = 1 << 2,  /* from there, straight down */
    GAIT_GHOST = 1 << 3,  /* no wall stops it */
    GAIT_PURE_GHOST = 1 << 4, /* nor does a slope, a belt or a carrier ever move it */
    GAIT_MORTAL = 1 << 5,     /* `kill` is the end of it */

    GAIT_SWIMS = 1 << 6, /* it jumps from water */
    GAIT_CLIMBS = 1 << 7,
    GAIT_WALL_JUMPS = 1 << 8,
    GAIT_POUNDS = 1 << 9, /* it hits and bumps the floor */

    GAIT_CARRIES = 1 << 10, /* others stand on it */
    GAIT_SOLID = 1 << 11,   /* and it pushes them */
    GAIT_SHOVES = 1 << 12,  /* it is a carrier that moves as it hovers */
    GAIT_CRATE = 1 << 13,
    GAIT_STRIKES = 1 << 14,  /* it may hurt enemies */
    GAIT_LAUNCHES = 1 << 15, /* its `bounce` needs no stomp */
} GaitFlag;

/* A jump that still works for some ticks after its cause, wherever the player has got to by then. */
typedef struct LateJump {
    LedgeFixed speed;            /* upward, or 0 if there is none */
    LedgeFixed across, up, down; /* pixels from the cause */
} LateJump;

/* Every field is 32 bits wide, so that two can be compared as bytes. */
typedef struct Gait {
    uint32_t flags;
    uint32_t actor, hitter;           /* the LedgeActor bits of its touches, and of its `hit` at a wall */
    LedgeFixed width, height;         /* at most */
    int32_t columns, rows;            /* that it needs to pass */
    LedgeFixed speed;                 /* sideways */
    LedgeFixed jump, air_jump;        /* upward speeds */
    LedgeFixed launch;                /* the most upward speed that anything gives it */
    int32_t air_jumps;                /* between two footings */
    LedgeFixed rise_gravity, gravity; /* at least */
    LedgeFixed step, lead;            /* pixels up and ahead that any leap may gain besides */
    LedgeFixed coyote;                /* pixels past a ledge from which it may still jump */
    LedgeFixed nudge;                 /* pixels ahead for each row that it rises */
    LedgeFixed dash;                  /* pixels of level flight */
    LedgeFixed leap;                  /* pixels that it may rise out of water before it jumps */
    LedgeFixed bounce;                /* the upward speed that it gives the player, or 0 */
    LedgeFixed blast; /* one more than the pixels round it within which it hits blocks, or 0 */
    LateJump from_wall, from_water;
} Gait;

typedef enum KindPart {
    KIND_UNKNOWN, /* a plugin's */
    KIND_IDLE,    /* it can only hurt */
    KIND_GOAL,
    KIND_WARP,
    KIND_PLATFORM,
    KIND_CANNON,
    KIND_BODY,
} KindPart;

/* Where one whose first gait hovers may be. */
typedef enum Hover {
    HOVER_IN_PLACE,
    HOVER_ON_PATH,
    HOVER_IN_LANE, /* right across the room */
} Hover;

typedef struct KindFacts {
    KindPart part;
    Gait gaits[2]; /* of a body, which a stomp changes to the second */
    int32_t gait_count;
    const char *first_state; /* in which it has the first of two */
    Hover hover;
    LedgePath path;                   /* the places that it hovers between, besides its own */
    LedgeFixed above, below, besides; /* and how far from them it may be */
    int32_t shot, victory_switch;     /* or LEDGE_NONE */
    LedgeForm gives;                  /* to the player who touches it */
    bool is_portable;
    bool has_deeds; /* it has rules that matter to others, a shot or a switch */
    bool beats_itself;
} KindFacts;

/* The extremes of all that a level uses. */
typedef struct Extremes {
    LedgeFixed launch_up[2], launch_across[2];  /* of the player, and of the rest */
    LedgeFixed launch_down, launch_down_in_air; /* by any rule, and by those that need no ceiling */
    LedgeFixed push[2];                         /* pixels a tick */
    LedgeFixed conveyor, footing;               /* a speed, and a factor on the top speed */
    LedgeFixed platform;                        /* a speed */
    LedgeFixed momentum; /* sideways speed that belts and platforms may add to the player's */
    LedgeFixed tallest;  /* of the bodies */
    int32_t cells_above;
    LedgeFixed crate_size, crate_speed;
    int32_t crates;                     /* that may be stacked */
    uint32_t responds, responds_to_hit; /* the LedgeActor bits of the blocks' rules that matter */
    bool may_grow;
    bool interrupts;   /* a launch may end an ability's move, and leave the player's fall as it was */
    bool revokes;      /* an ability, which is then unused when it is granted again */
    bool has_carriers; /* among the kinds with states */
} Extremes;

/* What a kind's or an ability's settings give for a parameter; NULL if it has none of that name. */
const void *ledge_proof_field(const LedgeParameter *parameters, const void *structure, const char *name);

/* The same for a number, an integer, a choice or an index that it does have. */
static inline int32_t ledge_proof_number(const LedgeParameter *parameters, const void *structure,
                                         const char *name) {
    return *(const int32_t *)ledge_proof_field(parameters, structure, name);
}

static inline int32_t ledge_proof_setting(const LedgeKind *kind, const char *name) {
    return ledge_proof_number(kind->type->parameters, kind->settings, name);
}

static inline int32_t ledge_proof_argument(const LedgeRuleAction *step, const char *name) {
    return ledge_proof_number(step->action->parameters, step->arguments, name);
}

static inline LedgePath ledge_proof_path(const LedgeKind *kind, const char *name) {
    return *(const LedgePath *)ledge_proof_field(kind->type->parameters, kind->settings, name);
}

static inline int32_t cells_for(LedgeFixed size) {
    return ledge_cell_of(size + LEDGE_TILE - 1);
}

/* A product or a sum that stops at GAIT_ANY_SPEED. */
static inline LedgeFixed gait_speed(int64_t speed) {
    return speed < GAIT_ANY_SPEED ? (LedgeFixed)speed : GAIT_ANY_SPEED;
}

static inline LedgeFixed gait_scale(LedgeFixed speed, LedgeFixed factor) {
    return gait_speed((int64_t)speed * factor / LEDGE_ONE + 1);
}

/* How high an upward speed takes a body at most. The first tick moves by all of it. */
static inline int64_t gait_rise(LedgeFixed speed, LedgeFixed gravity) {
    int64_t start = speed + gravity / 2 + 1;
    return speed > 0 ? start * start / (2 * (int64_t)gravity) + 1 : 0;
}

/* The upward speed that a bumped block may give a crate. */
static inline LedgeFixed ledge_proof_crate_hop(const Extremes *extremes) {
    return extremes->crate_size > 0 ? LEDGE_FIXED(3) : 0;
}

/* extremes.c */
void ledge_proof_find_extremes(const LedgeLevel *level, Extremes *extremes);

/* The most that a kind of platform moves in a tick. */
LedgeFixed ledge_proof_platform_speed(const LedgeKind *kind);

/* Whether an action is the engine's own, and no plugin's. */
bool ledge_proof_is_standard(const LedgeAction *action);

/* Whether a rule does more than score or show something, or in a known way hurt or change its owner. */
bool ledge_proof_rule_matters(const LedgeLevel *level, const LedgeRule *rule);

/* hero.c: the player's gait from this state on, with these of the level's abilities. False if one is unknown.
 */
bool ledge_proof_hero_gait(const LedgeWorld *world, const Extremes *extremes, const bool *abilities,
                           Gait *gait, bool *carries);

/* In whole tiles: from a run on level ground, with none of the allowances that a gait makes. */
typedef struct JumpSize {
    int32_t highest, longest;
} JumpSize;

JumpSize ledge_proof_measure_jump(const LedgeWorld *world, const bool *abilities);

/* kinds.c, and behaviours.c for a kind with states */
KindFacts ledge_proof_kind_facts(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind);
void ledge_proof_behaviour_facts(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind,
                                 KindFacts *facts);

/* The state to which an action changes, or LEDGE_NONE. */
int32_t ledge_proof_next_state(const LedgeBehaviour *behaviour, const LedgeRuleAction *step);

/* The name of a type of the standard cast, or "" for any other. */
const char *ledge_proof_cast_name(const LedgeEntityType *type);

/* Raises a body's gait to one that walks at a speed, under the level's belts and launches. */
void ledge_proof_walk(const Extremes *extremes, Gait *gait, LedgeFixed speed);

#endif
