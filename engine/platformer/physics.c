#include "ledge/physics.h"

#include "ledge/map.h"

#define RATE(field, text)                                                                               \
    {                                                                                                   \
        LEDGE_PARAMETER(LedgePhysics, field, LEDGE_NUMBER), .minimum = 1, .maximum = LEDGE_SPEED_LIMIT, \
                                                            .description = (text)                       \
    }

enum {
    LONGEST_FORGIVENESS = 600
};

const LedgeParameter ledge_physics_parameters[] = {
    RATE(walk_speed, "The top speed without the run button."),
    RATE(run_speed, "The top speed with the run button."),
    RATE(walk_accel, "Acceleration without the run button."),
    RATE(run_accel, "Acceleration with the run button."),
    RATE(brake, "Slowing on the ground with no direction held."),
    RATE(skid_accel, "Slowing on the ground when pushing against the motion."),
    RATE(jump_speed, "The launch speed of a jump."),
    {LEDGE_PARAMETER(LedgePhysics, fast_jump_bonus, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT,
     .description = "Added to the launch speed of a fast jump."},
    {LEDGE_PARAMETER(LedgePhysics, fast_jump_above, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT,
     .description = "A jump is fast if it starts at more than this speed."},
    RATE(jump_gravity, "Gravity while rising with the jump button held."),
    RATE(gravity, "Gravity at any other time, and for enemies and items."),
    RATE(max_fall, "The top speed of a fall."),
    RATE(bump_speed, "The downward speed after hitting a ceiling."),
    RATE(stomp_speed, "The launch speed of the bounce off an enemy."),
    {LEDGE_PARAMETER(LedgePhysics, coyote_ticks, LEDGE_INTEGER), .maximum = LONGEST_FORGIVENESS,
     .description = "Ticks after walking off a ledge in which a jump still works."},
    {LEDGE_PARAMETER(LedgePhysics, buffer_ticks, LEDGE_INTEGER), .maximum = LONGEST_FORGIVENESS,
     .description = "Ticks before landing in which a press of jump is remembered."},
    {LEDGE_PARAMETER(LedgePhysics, corner_nudge, LEDGE_NUMBER), .maximum = LEDGE_TILE,
     .description = "A rising head that would catch a corner by this many pixels or fewer slides past."},
    RATE(climb_speed, "The speed on a ladder."),
    RATE(swim_speed, "The top sideways speed in water."),
    RATE(swim_stroke, "The upward speed that a press of jump gives in water."),
    RATE(swim_gravity, "Gravity in water."),
    RATE(swim_max_fall, "The top speed of sinking."),
    {0},
};
