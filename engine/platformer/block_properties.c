#include "ledge/block.h"

const char *const ledge_trigger_names[] = {"bump", "land",  "stand", "side",  "overlap",
                                           "hit",  "timer", "jolt",  "start", NULL};

static const char *const collision_names[] = {
    "none",          "solid",          "one_way",          "slope_up",        "slope_down",
    "gentle_up_low", "gentle_up_high", "gentle_down_high", "gentle_down_low", NULL};

static const char *const group_names[] = {"ground", "brick", "box", NULL};

static const char *const box_names[] = {"x", "y", "width", "height", NULL};

const LedgeParameter ledge_block_parameters[] = {
    {LEDGE_PARAMETER(LedgeBlock, description, LEDGE_TEXT), .description = "What the block is, for listings."},
    {LEDGE_PARAMETER(LedgeBlock, collision, LEDGE_CHOICE), .choices = collision_names,
     .description = "How it stops bodies."},
    {LEDGE_PARAMETER(LedgeBlock, group, LEDGE_CHOICE), .choices = group_names,
     .description =
         "When two blocks are touched equally, a box fires before a brick, and that before ground."},
    {LEDGE_PARAMETER(LedgeBlock, friction, LEDGE_NUMBER), .maximum = LEDGE_FIXED(100), .initial = LEDGE_ONE,
     .description = "Multiplies acceleration, braking and skidding on it."},
    {LEDGE_PARAMETER(LedgeBlock, top_speed, LEDGE_NUMBER), .maximum = LEDGE_FIXED(100), .initial = LEDGE_ONE,
     .description = "Multiplies the top speed of whatever walks on it."},
    {LEDGE_PARAMETER(LedgeBlock, conveyor, LEDGE_NUMBER), .minimum = -LEDGE_SPEED_LIMIT,
     .maximum = LEDGE_SPEED_LIMIT, .description = "Pixels per tick added to whatever stands on it."},
    {LEDGE_PARAMETER(LedgeBlock, charges, LEDGE_INTEGER), .minimum = 1, .maximum = 1000000, .initial = 1,
     .description = "How much it has to spend."},
    {LEDGE_PARAMETER(LedgeBlock, spent, LEDGE_BLOCK),
     .description = "The block that it becomes when its charges are spent; by default the empty one."},
    {LEDGE_PARAMETER(LedgeBlock, climb, LEDGE_BOOLEAN),
     .description = "The player can climb it, and anything can stand on top of a stack of it."},
    {LEDGE_PARAMETER(LedgeBlock, swim, LEDGE_BOOLEAN),
     .description = "The player swims in it, and anything else sinks slowly."},
    {LEDGE_PARAMETER(LedgeBlock, surrounds, LEDGE_BOOLEAN),
     .description =
         "Coins, entities and other things that are placed among its cells stand in it, and leave no hole."},
    {LEDGE_PARAMETER(LedgeBlock, visible, LEDGE_BOOLEAN), .initial = true,
     .description = "Whether it is drawn."},
    {LEDGE_PARAMETER(LedgeBlock, sprite, LEDGE_SPRITE),
     .description = "A shipped sprite's name, or a PNG beside the level."},
    {LEDGE_PARAMETER(LedgeBlock, frames, LEDGE_INTEGER), .maximum = 8192,
     .description = "The frames that lie side by side in that PNG; by default they are square."},
    {LEDGE_PARAMETER(LedgeBlock, frame_ticks, LEDGE_INTEGER), .minimum = 1, .maximum = 3600, .initial = 8,
     .description = "How long each of those frames shows."},
    {LEDGE_PARAMETER(LedgeBlock, hitbox, LEDGE_NUMBERS), .maximum = LEDGE_TILE, .choices = box_names,
     .description = "[x, y, width, height] of the part that fires `overlap`; by default the whole cell."},
    {LEDGE_PARAMETER(LedgeBlock, cells_above, LEDGE_INTEGER), .maximum = 32,
     .description = "Its hitbox also reaches up through this many cells, so that it cannot be jumped over."},
    {0},
};
