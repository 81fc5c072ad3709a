/* What the parts of the interpreter share. Each function takes an entity that has a behaviour. */
#ifndef LEDGE_PLATFORMER_INTERPRETER_H
#define LEDGE_PLATFORMER_INTERPRETER_H

#include "platformer/behaviour/behaviour.h"
#include "platformer/steering.h"

/* Of a shot that is given no speed. */
#define SHOT_SPEED LEDGE_FIXED(2)

/* An entity's `data` holds these, 16 bits each. */
typedef enum Slot {
    SLOT_DAMAGE,
    SLOT_MARKS,
    SLOT_SAFETY,   /* ticks left in which a stomp or a hit does nothing */
    SLOT_WAYPOINT, /* the legs of its path that it has done on this round */
    SLOT_HOME_COLUMN,
    SLOT_HOME_ROW,
    SLOT_FIRST_COUNTER,
} Slot;

_Static_assert(SLOT_FIRST_COUNTER + LEDGE_BEHAVIOUR_COUNTER_LIMIT == 2 * LEDGE_ENTITY_DATA_WORDS,
               "the counters take the slots that are left");

typedef enum Mark {
    MARK_ENTERED = 1 << 0,  /* its `enter` rule has yet to fire */
    MARK_AT_LEDGE = 1 << 1, /* its `ledge` rule has fired for this drop */
    MARK_WOUNDED = 1 << 2,  /* it lost health as its safety began */
    MARK_FRIENDLY = 1 << 3, /* the player threw it, or what made it */
    MARK_HELD = 1 << 4,     /* the player was carrying it, and had the say over its flags */

    /* The side on which a crawler holds on, if any. */
    MARK_GRIPS_LEFT = 1 << 5,
    MARK_GRIPS_RIGHT = 1 << 6,
    MARK_GRIPS_CEILING = 1 << 7,
    MARK_GRIPS_FLOOR = 1 << 8,
    MARK_GRIPS = MARK_GRIPS_LEFT | MARK_GRIPS_RIGHT | MARK_GRIPS_CEILING | MARK_GRIPS_FLOOR,

    MARK_TAUT = 1 << 9, /* its tether has cut this tick's move short */
} Mark;

static inline int32_t slot(const LedgeEntity *self, uint32_t index) {
    return (int32_t)((uint32_t)self->data[index / 2] >> (index % 2 * 16) & UINT16_MAX);
}

static inline void set_slot(LedgeEntity *self, uint32_t index, int32_t value) {
    uint32_t shift = index % 2 * 16;
    uint32_t others = (uint32_t)self->data[index / 2] & ~((uint32_t)UINT16_MAX << shift);
    self->data[index / 2] = (int32_t)(others | ((uint32_t)value & UINT16_MAX) << shift);
}

static inline bool is_marked(const LedgeEntity *self, Mark mark) {
    return slot(self, SLOT_MARKS) & (int32_t)mark;
}

static inline void set_mark(LedgeEntity *self, Mark mark, bool on) {
    set_slot(self, SLOT_MARKS, (slot(self, SLOT_MARKS) & ~(int32_t)mark) | (on ? (int32_t)mark : 0));
}

static inline const LedgeBehaviour *behaviour_of(const LedgeWorld *world, const LedgeEntity *self) {
    return (const LedgeBehaviour *)ledge_entity_kind(world, self)->type;
}

static inline const LedgeBehaviourState *state_of(const LedgeWorld *world, const LedgeEntity *self) {
    return &behaviour_of(world, self)->states[self->machine.state];
}

static inline const LedgeBehaviourSettings *settings_of(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_entity_settings(world, self);
}

/* Of any entity. */
static inline LedgeRole role_of(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_kind(world, entity)->type->role;
}

static inline bool has_trigger(const LedgeBehaviourState *state, LedgeEntityTrigger trigger) {
    return state->triggers & 1U << trigger;
}

static inline int32_t health_of(const LedgeWorld *world, const LedgeEntity *self) {
    return settings_of(world, self)->health - slot(self, SLOT_DAMAGE);
}

/* What set a rule off. */
typedef struct Cause {
    LedgeEntityTrigger trigger;
    int32_t blow;             /* the LedgeBlow of a `hit`; else LEDGE_NONE */
    int32_t direction;        /* in which it is thrown if this beats it */
    const LedgeEntity *other; /* of a `meet` */
} Cause;

static inline Cause cause_of(LedgeEntityTrigger trigger) {
    return (Cause){.trigger = trigger, .blow = LEDGE_NONE};
}

/* A firing that has an owner is the start of one of these. */
typedef struct OwnedFiring {
    LedgeFiring firing;
    Cause cause;
} OwnedFiring;

/* interpreter.c: fires the first rule that matches, and returns whether one did. */
bool ledge_behaviour_fire(LedgeWorld *world, LedgeEntity *self, Cause cause);

/* interpreter.c: acts on what rules and blows have left to do: being beaten, and entering a state. */
void ledge_behaviour_catch_up(LedgeWorld *world, LedgeEntity *self, int32_t direction);

/* interpreter.c: gives it the flags that its state asks for. */
void ledge_behaviour_fit_state(const LedgeWorld *world, LedgeEntity *self);

/* motions.c: where its body is when it is at its place. */
LedgeBox ledge_behaviour_home(const LedgeWorld *world, const LedgeEntity *self);

/* motions.c: changes its velocity so that the move ends within reach of its tether. */
void ledge_behaviour_hold_back(const LedgeWorld *world, LedgeEntity *self);

/* crawling.c: sets its velocity along the surface that it holds. False if it has none. */
bool ledge_behaviour_crawl(const LedgeWorld *world, LedgeEntity *self, LedgeFixed speed);

/* shooting.c: the velocity that goes from it straight at the player. */
LedgeVector ledge_behaviour_aim(const LedgeWorld *world, const LedgeEntity *self, LedgeFixed speed);

/* combat.c */
uint32_t ledge_behaviour_harms(const LedgeWorld *world, const LedgeEntity *self);
void ledge_behaviour_damage(LedgeWorld *world, LedgeEntity *self, int32_t amount);
void ledge_behaviour_defeat(LedgeWorld *world, LedgeEntity *self, int32_t direction);
void ledge_behaviour_press_player(LedgeWorld *world, LedgeEntity *self);
LedgeMeeting ledge_behaviour_meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above);
void ledge_behaviour_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other);
bool ledge_behaviour_strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction);

/* interpreter.c */
void ledge_behaviour_start(LedgeWorld *world, LedgeEntity *self);
void ledge_behaviour_watch(LedgeWorld *world, LedgeEntity *self);
LedgeStateCallback ledge_behaviour_enter, ledge_behaviour_update;

#endif
