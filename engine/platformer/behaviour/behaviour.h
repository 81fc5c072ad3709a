/* A behaviour is the states and rules that a JSON definition gives a kind, and the entity type that runs
 * them.
 *
 * A state's motion chooses a velocity before the move. Its rules fire after the move, with the blocks', and
 * when something meets the entity. An action never fires another rule: a change of state or a loss of health
 * leaves a mark, which is acted on once the rule has ended. */
#ifndef LEDGE_PLATFORMER_BEHAVIOUR_H
#define LEDGE_PLATFORMER_BEHAVIOUR_H

#include "ledge/behaviour.h"
#include "ledge/level.h"

enum {
    LEDGE_ENTITY_TRIGGER_COUNT = LEDGE_ENTITY_ON_BEATEN + 1,
    LEDGE_BEHAVIOUR_STATE_LIMIT = 256,
    LEDGE_BEHAVIOUR_COUNTER_LIMIT = 6,
    LEDGE_BEHAVIOUR_VALUE_LIMIT = UINT16_MAX, /* of its health, and of each of its counters */
    LEDGE_BEHAVIOUR_KNOCKED_OUT = 0,          /* the engine's own state, before the definition's */
};

/* The arguments of `say`, and an entity's own words. Each may be NULL. */
typedef struct LedgeSaying {
    const char *text, *speaker, *portrait;
} LedgeSaying;

#define LEDGE_SAYING_PARAMETER(start, field, parameter_type, words)                                 \
    {                                                                                               \
        .name = #field, .type = (parameter_type), .offset = (start) + offsetof(LedgeSaying, field), \
        .description = (words)                                                                      \
    }

/* The entries of a table for one that lies `start` bytes into its struct. */
#define LEDGE_SAYING_PARAMETERS(start)                                                            \
    LEDGE_SAYING_PARAMETER(                                                                       \
        start, text, LEDGE_CAPTION,                                                               \
        "What `say` shows. A blank line starts a page, and {jump} names the player's key."),      \
        LEDGE_SAYING_PARAMETER(start, speaker, LEDGE_CAPTION, "A name to show above the words."), \
        LEDGE_SAYING_PARAMETER(start, portrait, LEDGE_SPRITE, "A picture to show beside the words.")

/* What each entity may have its own value for, where it is placed. */
typedef struct LedgeBehaviourSettings {
    int32_t health, safe_ticks;
    const char *health_bar;
    int32_t victory_switch;
    LedgePath range, path;
    bool loop;
    LedgeFixed tether; /* 0 for none */
    LedgeSaying saying;
} LedgeBehaviourSettings;

/* The arguments of any motion. Each has parameters for those that it reads. */
typedef struct LedgeMotionArguments {
    LedgeFixed speed, down; /* pixels a tick */
    LedgeFixed accel;       /* 0 reaches that velocity at once */
    LedgeFixed amplitude;
    LedgeFixed above; /* the player, where it makes for */
    int32_t period;
    bool chases;
} LedgeMotionArguments;

typedef struct LedgeBehaviourState LedgeBehaviourState;

typedef struct LedgeMotion {
    LedgeTerm term;
    void (*steer)(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state);
    bool flies; /* it needs no floor */
    bool turns; /* at a wall, unless a rule fires */

    /* Each may be NULL. They are asked once a tick, after the move. */
    bool (*is_blocked)(const LedgeWorld *world, const LedgeEntity *self); /* as if by a wall */
    bool (*arrives)(const LedgeWorld *world, LedgeEntity *self);
} LedgeMotion;

/* Whom a touch hurts, as bits. */
typedef enum LedgeHarms {
    LEDGE_HARMS_BY_ROLE = LEDGE_NONE,
    LEDGE_HARMS_NOBODY = 0,
    LEDGE_HARMS_PLAYER = 1 << 0,
    LEDGE_HARMS_ENEMIES = 1 << 1,
} LedgeHarms;

typedef struct LedgeRuleList {
    const LedgeRule *items;
    size_t count;
} LedgeRuleList;

/* Whether any of their actions may have one of these effects. */
bool ledge_rules_may(const LedgeLevel *level, LedgeRuleList rules, uint32_t effects);

struct LedgeBehaviourState {
    const char *name;
    const LedgeMotion *motion;
    LedgeMotionArguments arguments;
    LedgeRuleList rules;
    uint32_t triggers; /* derived: a bit for each that it or its kind has a rule on */

    /* Described by ledge_state_parameters. */
    LedgeFixed gravity; /* or LEDGE_UNSET */
    int32_t collision;  /* a LedgeCollision, short of the slopes */
    int32_t harms;      /* a LedgeHarms */
    bool through_walls, intangible, portable;
    const char *sprite;
    LedgeStrip strip;
    bool visible, behind, shakes, flashes, upside_down;
};

typedef struct LedgeBehaviour {
    LedgeEntityType type; /* first, so that a kind's type leads here */
    LedgeBehaviourState *states;
    uint16_t start;
    LedgeRuleList own_rules;
    int32_t
        counters[LEDGE_BEHAVIOUR_COUNTER_LIMIT]; /* the level's, of which each entity has its own instead */
    size_t counter_count;

    /* Derived, once for all the kinds that share it. */
    LedgeRuleList all_rules;
    bool is_used;
    uint64_t hash; /* of one that is used */
} LedgeBehaviour;

/* What a behaviour's type starts as. */
extern const LedgeEntityType ledge_behaviour_type;

/* The first is the motion of a state that names none. */
extern const LedgeMotion ledge_motion_fall, ledge_motion_walk, ledge_motion_follow;

/* NULL past the last that a state can name. */
const LedgeMotion *ledge_motion_at(size_t index);

/* For a loader that has filled in the rest: works out what is derived. False if memory runs out. */
bool ledge_behaviour_finish(LedgeBehaviour *behaviour, LedgeArena *arena);

/* NULL for a type that is written in C. It lies in the level's arena, and changes only while that is made. */
static inline LedgeBehaviour *ledge_behaviour_of(const LedgeEntityType *type) {
    return type->start == ledge_behaviour_type.start && type != &ledge_behaviour_type ? (LedgeBehaviour *)type
                                                                                      : NULL;
}

/* The index of one of the definition's states, or LEDGE_NONE. */
int32_t ledge_behaviour_find_state(const LedgeBehaviour *behaviour, const char *name);

/* The body of a kind that a level places. A tall one with states hangs from a ceiling that it would be
 * inside. */
LedgeBox ledge_kind_box_at(const LedgeMap *map, const LedgeKind *kind, LedgePlace place);

/* A word with these parameters names a state. */
extern const LedgeParameter ledge_state_name_parameters[];

/* Sends off a new entity that has a behaviour as the player's shot, which hurts enemies. */
void ledge_behaviour_throw(LedgeWorld *world, LedgeEntity *shot, const LedgeEntity *player);

/* Whether a shot is not the player's, though it may be of the same kind. */
bool ledge_shot_is_hostile(const LedgeWorld *world, const LedgeEntity *shot);

/* Whether a player who touched it in its present state might be hurt, by the state or by a rule. */
bool ledge_behaviour_may_hurt(const LedgeWorld *world, const LedgeEntity *self);

/* ---- For the words of rules ---- */

/* The value of a counter as a rule sees it, which may be its owner's own. */
int32_t ledge_firing_counter(const LedgeFiring *firing, int32_t counter);
void ledge_firing_set_counter(const LedgeFiring *firing, int32_t counter, int32_t value);

/* Makes an entity at its maker's feet. NULL if there is no room, or too many are awake. */
LedgeEntity *ledge_behaviour_spawn(LedgeWorld *world, const LedgeEntity *maker, int32_t kind, int32_t facing);

#endif
