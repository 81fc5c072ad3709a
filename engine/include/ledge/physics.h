/* A physics profile: the numbers that make the player's movement feel as it does. The shipped ones are in
 * assets/physics.json. Speeds are pixels per tick, and accelerations pixels per tick per tick.
 * The keys that are off unless a profile sets them, such as `air_brake`, are not among these fields. */
#ifndef LEDGE_PHYSICS_H
#define LEDGE_PHYSICS_H

#include "ledge/parameter.h"

LEDGE_BEGIN_API

typedef struct LedgePhysics {
    LedgeFixed walk_speed, run_speed, walk_accel, run_accel, brake, skid_accel;
    LedgeFixed jump_speed, fast_jump_bonus, fast_jump_above, jump_gravity, gravity, max_fall;
    LedgeFixed bump_speed, stomp_speed;
    int32_t coyote_ticks, buffer_ticks;
    LedgeFixed corner_nudge;
    LedgeFixed climb_speed, swim_speed, swim_stroke, swim_gravity, swim_max_fall;
} LedgePhysics;

/* Describes each field. */
extern const LedgeParameter ledge_physics_parameters[];

LEDGE_END_API

#endif
