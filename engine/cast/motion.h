/* Ways to move and to find the player, which the cast shares. */
#ifndef LEDGE_CAST_MOTION_H
#define LEDGE_CAST_MOTION_H

#include "ledge/level.h"

/* The longest that a parameter lets anything last: an hour. */
#define LONGEST_TICKS (3600 * LEDGE_TICKS_PER_SECOND)

/* Table entries for the sorts of number that most types have. */
#define SPEED_PARAMETER(structure, field, text) \
    { LEDGE_PARAMETER(structure, field, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT, .description = (text) }
#define PIXELS_PARAMETER(structure, field, text) \
    { LEDGE_PARAMETER(structure, field, LEDGE_NUMBER), .maximum = LEDGE_SIZE_LIMIT, .description = (text) }
#define TICKS_PARAMETER(structure, field, text)                                                   \
    {                                                                                             \
        LEDGE_PARAMETER(structure, field, LEDGE_INTEGER), .minimum = 1, .maximum = LONGEST_TICKS, \
                                                          .initial = 1, .description = (text)     \
    }
#define SCORE_PARAMETER(structure, text) \
    { LEDGE_PARAMETER(structure, score, LEDGE_INTEGER), .maximum = 1000000, .description = (text) }
#define RANGE_PARAMETER(structure)                                   \
    {                                                                \
        LEDGE_PARAMETER(structure, range, LEDGE_PATH),               \
            .choices = (const char *const[]){"left", "right", NULL}, \
            .description = "Two places that it keeps between."       \
    }

static inline LedgeVector motion_centre(const LedgeEntity *entity) {
    return ledge_box_centre(entity->body.box);
}

static inline void motion_turn(LedgeEntity *entity) {
    entity->facing = (int8_t)-entity->facing;
}

/* From an entity's centre to the player's. */
LedgeVector motion_to_player(const LedgeWorld *world, const LedgeEntity *entity);

/* Turns it to the player, unless they are level. */
void motion_face_player(const LedgeWorld *world, LedgeEntity *entity);

/* Whether less than `distance` lies between its side and the player's, unless the player is far above or
 * below. With a distance of 0, never. */
bool motion_player_is_near(const LedgeWorld *world, const LedgeEntity *entity, LedgeFixed distance);

/* The velocity that goes along `way` at `speed`, and stops at its end. */
LedgeVector motion_along(LedgeVector way, LedgeFixed speed);

/* Like ledge_entity_walk, but under `gravity`, and it takes off for `height` whenever it stands. */
void motion_hop(const LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed, LedgeFixed height,
                LedgeFixed gravity);

/* Takes off at the speed that rises by `height` under `gravity`. */
void motion_take_off(LedgeEntity *entity, LedgeFixed height, LedgeFixed gravity);

/* Turns it back at either end of a range. Returns `speed`, or 0 if the range leaves it no room to walk. */
LedgeFixed motion_keep_between(LedgeEntity *entity, LedgeVector first, LedgeVector second, LedgeFixed speed);

/* Turns it back if it stands at a drop. */
void motion_turn_at_ledge(const LedgeWorld *world, LedgeEntity *entity);

/* For a type's `validate`: NULL, or what is wrong with a "range". */
const char *motion_check_range(LedgePath range);

/* A type's `start`, for one that passes through walls. */
void motion_start_free(LedgeWorld *world, LedgeEntity *entity);

/* Sends a free body the way that it faces, and removes it once it has left the room. */
void motion_fly_straight(LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed);

/* Makes a `kind` just ahead of `shooter`, with its centre at the height `y`. Returns false if a wall is in
 * the way, or if there is no such kind. */
bool motion_shoot(LedgeWorld *world, const LedgeEntity *shooter, int32_t kind, LedgeFixed y);

/* Removes it in a puff of smoke. */
void motion_vanish(LedgeWorld *world, LedgeEntity *entity);

#endif
