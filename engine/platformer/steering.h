/* Ways for an entity to turn and to find its way, whether its states are in C or in JSON. */
#ifndef LEDGE_PLATFORMER_STEERING_H
#define LEDGE_PLATFORMER_STEERING_H

#include "platformer/party/party.h"

/* A step down of more than this is a drop. */
#define LEDGE_SAFE_STEP LEDGE_FIXED(4)

#define LEDGE_RANGE_PARAMETER(structure)                             \
    {                                                                \
        LEDGE_PARAMETER(structure, range, LEDGE_PATH),               \
            .choices = (const char *const[]){"left", "right", NULL}, \
            .description = "Two places that it keeps between."       \
    }

static inline LedgeVector ledge_entity_centre(const LedgeEntity *entity) {
    return ledge_box_centre(entity->body.box);
}

static inline void ledge_entity_turn(LedgeEntity *entity) {
    entity->facing = (int8_t)-entity->facing;
}

/* From an entity's centre to that of the player whom it has to do with. */
LedgeVector ledge_entity_to_player(const LedgeWorld *world, const LedgeEntity *entity);

/* Turns it to the player, unless they are level. */
void ledge_entity_face_player(const LedgeWorld *world, LedgeEntity *entity);

/* The velocity that goes along `way` at `speed`, and stops at its end. */
LedgeVector ledge_velocity_along(LedgeVector way, LedgeFixed speed);

/* Turns it back at either end of a range. Returns `speed`, or 0 if the range leaves it no room to walk. */
LedgeFixed ledge_entity_keep_between(LedgeEntity *entity, LedgeVector first, LedgeVector second,
                                     LedgeFixed speed);

/* For a type's `validate`: NULL, or what is wrong with a "range". */
const char *ledge_range_check(LedgePath range);

/* Removes it in a puff of smoke. */
void ledge_entity_vanish(LedgeWorld *world, LedgeEntity *entity);

#endif
