/* Entities whose states are written in JSON (docs/enemies.md).
 *
 * The loader gives each such kind a type of its own, whose callbacks interpret the definition. So all of
 * ledge/entity.h works on one, and these functions only tell what more there is to know. */
#ifndef LEDGE_BEHAVIOUR_H
#define LEDGE_BEHAVIOUR_H

#include "ledge/block.h"
#include "ledge/entity.h"

LEDGE_BEGIN_API

/* What sets off an entity's rule. */
typedef enum LedgeEntityTrigger {
    LEDGE_ENTITY_ON_ENTER,
    LEDGE_ENTITY_ON_TICK,
    LEDGE_ENTITY_ON_WALL,
    LEDGE_ENTITY_ON_CEILING,
    LEDGE_ENTITY_ON_LEDGE,
    LEDGE_ENTITY_ON_LAND,
    LEDGE_ENTITY_ON_ARRIVE,
    LEDGE_ENTITY_ON_TOUCH,
    LEDGE_ENTITY_ON_STOMP,
    LEDGE_ENTITY_ON_HIT,
    LEDGE_ENTITY_ON_MEET,
    LEDGE_ENTITY_ON_BEATEN,
} LedgeEntityTrigger;

/* A kind's rules and those of all its states; none for a kind whose states are C. The `trigger` of each holds
 * a LedgeEntityTrigger. */
const LedgeRule *ledge_kind_rules(const LedgeKind *kind, size_t *count);

typedef struct LedgeHealth {
    int32_t left, full;
    const char *bar; /* the title of a bar to show it in, or NULL for none */
} LedgeHealth;

/* False for an entity whose states are C. */
bool ledge_entity_health(const LedgeWorld *world, const LedgeEntity *entity, LedgeHealth *health);

/* How the PNG that an entity shows divides into frames: as its state says, or else its kind. */
typedef struct LedgeStrip {
    int32_t frames; /* 0 for square ones */
    int32_t frame_ticks;
} LedgeStrip;

LedgeStrip ledge_entity_strip(const LedgeWorld *world, const LedgeEntity *entity);

/* A word that a definition may use, for tools that list them. */
typedef struct LedgeTerm {
    const char *name, *description;
    const LedgeParameter *parameters; /* may be NULL */
} LedgeTerm;

/* Each is NULL past the last. A trigger's index is its LedgeEntityTrigger. */
const LedgeTerm *ledge_entity_trigger_term(size_t index);
const LedgeTerm *ledge_motion_term(size_t index);

/* The keys of a state, but for its motion and its rules. */
const LedgeParameter *ledge_state_parameters(void);

LEDGE_END_API

#endif
