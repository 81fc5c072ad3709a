/* What the player's states share. Their table is in player_states.c. */
#ifndef LEDGE_PLATFORMER_PLAYER_STATES_H
#define LEDGE_PLATFORMER_PLAYER_STATES_H

#include "platformer/phases.h"
#include "platformer/rates.h"

enum {
    LEDGE_PLAYER_STATE_COUNT = LEDGE_PLAYER_LEAVE + 1
};

extern const LedgeState ledge_player_states[LEDGE_PLAYER_STATE_COUNT];

static inline bool ledge_player_holds(const LedgeWorld *world, LedgeButton button) {
    return ledge_player(world)->held & (uint32_t)button;
}

/* -1, 0 or 1. Left and right together cancel. */
static inline int32_t ledge_player_direction(const LedgeWorld *world) {
    return ledge_player_holds(world, LEDGE_BUTTON_RIGHT) - ledge_player_holds(world, LEDGE_BUTTON_LEFT);
}

/* The middle of the hitbox's bottom edge. */
static inline LedgeVector ledge_player_feet(const LedgeWorld *world) {
    LedgeBox box = ledge_player_entity(world)->body.box;
    return (LedgeVector){box.x + box.width / 2, ledge_box_bottom(box)};
}

/* Leaves the ground, or whatever else the player holds, and runs the first tick of `jump`. */
void ledge_player_take_off(LedgeWorld *world);

/* player_media.c: starts `climb` or `swim` if the player has come to where they apply. */
void ledge_player_enter_medium(LedgeWorld *world);
LedgeStateCallback ledge_player_climb, ledge_player_swim;

/* player_warp.c */
LedgeStateCallback ledge_player_vanish, ledge_player_reappear, ledge_player_enter, ledge_player_leave;
void ledge_player_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look);

#endif
