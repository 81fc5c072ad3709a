#include "platformer/profile.h"

#include <string.h>

#define RATE(field, text)                                                                               \
    {                                                                                                   \
        LEDGE_PARAMETER(LedgePhysics, field, LEDGE_NUMBER), .minimum = 1, .maximum = LEDGE_SPEED_LIMIT, \
                                                            .description = (text)                       \
    }

#define HANDLING(field, most, text)                                                             \
    {                                                                                           \
        .name = #field, .type = LEDGE_NUMBER, .offset = offsetof(LedgeProfile, handling.field), \
        .maximum = (most), .description = text " 0 is off."                                     \
    }

enum {
    LONGEST_FORGIVENESS = 600
};

_Static_assert(offsetof(LedgeProfile, physics) == 0, "both tables share the rows of LedgePhysics");

/* clang-format off */
#define PHYSICS_PARAMETERS \
    RATE(walk_speed, "The top speed without the run button."), \
    RATE(run_speed, "The top speed with the run button."), \
    RATE(walk_accel, "Acceleration without the run button."), \
    RATE(run_accel, "Acceleration with the run button."), \
    RATE(brake, "Slowing on the ground with no direction held."), \
    RATE(skid_accel, "Slowing on the ground when pushing against the motion."), \
    RATE(jump_speed, "The launch speed of a jump."), \
    {LEDGE_PARAMETER(LedgePhysics, fast_jump_bonus, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT, \
     .description = "Added to the launch speed of a fast jump."}, \
    {LEDGE_PARAMETER(LedgePhysics, fast_jump_above, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT, \
     .description = "A jump is fast if it starts at more than this speed."}, \
    RATE(jump_gravity, "Gravity while rising with the jump button held."), \
    RATE(gravity, "Gravity at any other time, and for enemies and items."), \
    RATE(max_fall, "The top speed of a fall."), \
    RATE(bump_speed, "The downward speed after hitting a ceiling."), \
    RATE(stomp_speed, "The launch speed of the bounce off an enemy."), \
    {LEDGE_PARAMETER(LedgePhysics, coyote_ticks, LEDGE_INTEGER), .maximum = LONGEST_FORGIVENESS, \
     .description = "Ticks after walking off a ledge in which a jump still works."}, \
    {LEDGE_PARAMETER(LedgePhysics, buffer_ticks, LEDGE_INTEGER), .maximum = LONGEST_FORGIVENESS, \
     .description = "Ticks before landing in which a press of jump is remembered."}, \
    {LEDGE_PARAMETER(LedgePhysics, corner_nudge, LEDGE_NUMBER), .maximum = LEDGE_TILE, \
     .description = "A rising head that would catch a corner by this many pixels or fewer slides past."}, \
    RATE(climb_speed, "The speed on a ladder."), \
    RATE(swim_speed, "The top sideways speed in water."), \
    RATE(swim_stroke, "The upward speed that a press of jump gives in water."), \
    RATE(swim_gravity, "Gravity in water."), \
    RATE(swim_max_fall, "The top speed of sinking.")
/* clang-format on */

const LedgeParameter ledge_physics_parameters[] = {PHYSICS_PARAMETERS, {0}};

const LedgeParameter ledge_profile_parameters[] = {
    PHYSICS_PARAMETERS,
    HANDLING(air_brake, LEDGE_SPEED_LIMIT, "Slowing in the air with no direction held."),
    HANDLING(air_skid_accel, LEDGE_SPEED_LIMIT, "Slowing in the air when pushing against the motion."),
    HANDLING(air_run_accel, LEDGE_SPEED_LIMIT,
             "Acceleration in the air while run is held, even if it was not at take-off."),
    HANDLING(jump_cut, LEDGE_ONE,
             "The share of a jump's upward speed that letting go of the button takes away."),
    HANDLING(platform_momentum, LEDGE_ONE,
             "The share of a platform's or a conveyor's speed that is kept on leaving it."),
    HANDLING(overspeed_brake, LEDGE_SPEED_LIMIT,
             "Slowing on the ground, in place of \"brake\", when running on above the run speed."),
    HANDLING(slope_pull, LEDGE_SPEED_LIMIT, "Acceleration down a 45-degree slope."),
    HANDLING(slope_speed, LEDGE_ONE * 3 / 4,
             "The share by which the top speed rises down a 45-degree slope, and falls up one."),
    HANDLING(swim_run_speed, LEDGE_SPEED_LIMIT, "The top sideways speed in water with the run button."),
    HANDLING(swim_vertical_speed, LEDGE_SPEED_LIMIT, "The speed at which up and down swim."),
    {0},
};

bool ledge_handling_is_used(const LedgeHandling *handling) {
    return memcmp(handling, &(LedgeHandling){0}, sizeof *handling) != 0;
}
