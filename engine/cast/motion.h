/* Parameters and ways to move, which the cast shares. */
#ifndef LEDGE_CAST_MOTION_H
#define LEDGE_CAST_MOTION_H

#include "platformer/steering.h"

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

/* Whether less than `distance` lies between its side and the player's, unless the player is far above or
 * below. With a distance of 0, never. */
bool motion_player_is_near(const LedgeWorld *world, const LedgeEntity *entity, LedgeFixed distance);

/* Like ledge_entity_walk, but under `gravity`, and it takes off for `height` whenever it stands. */
void motion_hop(const LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed, LedgeFixed height,
                LedgeFixed gravity);

/* Takes off at the speed that rises by `height` under `gravity`. */
void motion_take_off(LedgeEntity *entity, LedgeFixed height, LedgeFixed gravity);

/* Turns it back if it stands at a drop. */
void motion_turn_at_ledge(const LedgeWorld *world, LedgeEntity *entity);

/* A type's `start`, for one that passes through walls. */
void motion_start_free(LedgeWorld *world, LedgeEntity *entity);

/* Sends a free body the way that it faces, and removes it once it has left the room. */
void motion_fly_straight(LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed);

/* Makes a `kind` just ahead of `shooter`, with its centre at the height `y`. Returns false if a wall is in
 * the way, or if there is no such kind. */
bool motion_shoot(LedgeWorld *world, const LedgeEntity *shooter, int32_t kind, LedgeFixed y);

#endif
