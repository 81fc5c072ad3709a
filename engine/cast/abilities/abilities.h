/* The standard abilities, and what they share. Levels depend on their numbers, so those never change. */
#ifndef LEDGE_CAST_ABILITIES_H
#define LEDGE_CAST_ABILITIES_H

#include "ledge/level.h"

extern const LedgeAbility air_jump_ability, wall_jump_ability, dash_ability, ground_pound_ability,
    carry_ability, slope_slide_ability;

/* Table entries for the sorts of number that abilities have. */
#define ABILITY_SPEED(field, usual, text)                                                                    \
    {                                                                                                        \
        LEDGE_PARAMETER(Settings, field, LEDGE_NUMBER), .minimum = 1, .maximum = LEDGE_SPEED_LIMIT,          \
                                                        .initial = LEDGE_FIXED(usual), .description = (text) \
    }
#define ABILITY_TICKS(field, least, usual, text)                                                   \
    {                                                                                              \
        LEDGE_PARAMETER(Settings, field, LEDGE_INTEGER), .minimum = (least), .maximum = 3600,      \
                                                         .initial = (usual), .description = (text) \
    }
#define ABILITY_STRENGTH(usual)                                                                    \
    {                                                                                              \
        LEDGE_PARAMETER(Settings, strength, LEDGE_NUMBER),                                         \
            .minimum = LEDGE_FIXED(0.1), .maximum = LEDGE_FIXED(4), .initial = LEDGE_FIXED(usual), \
            .description = "Its launch speed, as a part of the profile's `jump_speed`."            \
    }

static inline bool ability_holds(const LedgeAbilityUse *use, LedgeButton button) {
    return use->player->held & (uint32_t)button;
}

/* -1, 0 or 1. */
static inline int32_t ability_direction(const LedgeAbilityUse *use) {
    return ability_holds(use, LEDGE_BUTTON_RIGHT) - ability_holds(use, LEDGE_BUTTON_LEFT);
}

static inline bool ability_is_active(const LedgeAbilityUse *use) {
    return ledge_ability_state(use) != LEDGE_NONE;
}

static inline LedgeVector ability_feet(const LedgeAbilityUse *use) {
    return (LedgeVector){ledge_box_centre(use->self->body.box).x, ledge_box_bottom(use->self->body.box)};
}

/* Off the ground, a ladder and water. */
bool ability_is_airborne(const LedgeAbilityUse *use);

/* For `after_move`: whether the player has footing, or has just bounced off an enemy or a spring. */
bool ability_is_refreshed(const LedgeAbilityUse *use);

/* Whether a press of jump is waiting, and neither the ledge just left nor the floor just below will take it.
 */
bool ability_has_spare_jump(const LedgeAbilityUse *use);

/* The upward speed of a jump of this strength. */
LedgeFixed ability_jump_speed(const LedgeAbilityUse *use, LedgeFixed strength);

/* Takes the press, and starts `jump` at that speed. */
void ability_jump(const LedgeAbilityUse *use, LedgeFixed strength, const char *sound);

/* For a state's `decide`: leaves it if a press of jump can start an ordinary one. */
void ability_leave_to_jump(const LedgeAbilityUse *use);

#endif
