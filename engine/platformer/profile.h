/* A whole physics profile: the public LedgePhysics, which cannot grow, and the keys that came after it. */
#ifndef LEDGE_PLATFORMER_PROFILE_H
#define LEDGE_PLATFORMER_PROFILE_H

#include "ledge/level.h"

/* The finer points of control. Each is off at zero, and then changes neither a run nor a hash. */
typedef struct LedgeHandling {
    LedgeFixed air_brake, air_skid_accel, air_run_accel;
    LedgeFixed jump_cut, platform_momentum, overspeed_brake;
    LedgeFixed slope_pull, slope_speed;
    LedgeFixed swim_run_speed, swim_vertical_speed;
} LedgeHandling;

typedef struct LedgeProfile {
    LedgePhysics physics;
    LedgeHandling handling;
} LedgeProfile;

/* Describes each field of both parts. All are 32 bits wide. */
extern const LedgeParameter ledge_profile_parameters[];

/* Whether any of its keys is on. */
bool ledge_handling_is_used(const LedgeHandling *handling);

static inline LedgeProfile ledge_level_profile(const LedgeLevel *level) {
    return (LedgeProfile){level->physics, *level->handling};
}

/* As ledge_level_set_physics, for both parts. */
void ledge_level_set_profile(LedgeLevel *level, LedgeProfile profile);

#endif
