/* Speed that the player does not make by pushing: a platform's, a launch's and a slope's. With a profile's
 * handling keys off, none of this does anything. */
#ifndef LEDGE_PLATFORMER_PLAYER_MOMENTUM_H
#define LEDGE_PLATFORMER_PLAYER_MOMENTUM_H

#include "platformer/profile.h"

/* Each field is hashed by name when it is not zero. A checkpoint keeps none. */
typedef struct LedgeMomentum {
    /* The ground's own sideways speed. In the air it goes on carrying the player as the ground did. It is no
     * part of `vx`, so braking and the top speed leave it alone. */
    LedgeFixed drift;
    int32_t launch;    /* the direction of a sideways launch that still carries the player, or 0 */
    LedgeFixed thrust; /* what is left of the jump's own upward speed, which `jump_cut` takes from */
} LedgeMomentum;

static const char *const ledge_momentum_names[] = {"player.drift", "player.launch", "player.thrust"};

/* Whether a profile has any use for `drift` and `launch`. */
static inline bool ledge_momentum_is_tracked(const LedgeHandling *handling) {
    return (handling->platform_momentum | handling->air_brake | handling->air_skid_accel) != 0;
}

/* What the player moves by in the air, besides `vx`. */
LedgeFixed ledge_momentum_air_drift(const LedgeWorld *world, const LedgeEntity *self);

/* Once a tick, after the platforms have moved: notes the ground's speed, or in the air moves by it. */
void ledge_momentum_update(LedgeWorld *world, LedgeEntity *self);

/* Makes `vx` relative to the ground that the player has just landed on. */
void ledge_momentum_land(LedgeWorld *world, LedgeEntity *self);

/* A launch has just set `vx`. */
void ledge_momentum_launch(LedgeWorld *world, LedgeEntity *self);

/* The upward speed that the platform underfoot adds to a jump. One that sinks takes nothing away. */
LedgeFixed ledge_momentum_lift(const LedgeWorld *world, const LedgeEntity *self);

/* What a slope does to one who stands on it and pushes in `direction`. */
typedef struct LedgeSlopeEffect {
    LedgeFixed pull;      /* added to `vx` */
    LedgeFixed top_speed; /* a factor */
} LedgeSlopeEffect;

LedgeSlopeEffect ledge_momentum_slope(const LedgeWorld *world, const LedgeEntity *self, int32_t direction);

#endif
