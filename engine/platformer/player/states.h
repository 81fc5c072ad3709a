/* What the player's states share. Their table is in states.c. */
#ifndef LEDGE_PLATFORMER_PLAYER_STATES_H
#define LEDGE_PLATFORMER_PLAYER_STATES_H

#include "platformer/player/player.h"
#include "platformer/rates.h"

enum {
    LEDGE_PLAYER_STATE_COUNT = LEDGE_PLAYER_ABILITY + 1
};

extern const LedgeState ledge_player_states[LEDGE_PLAYER_STATE_COUNT];

static inline bool ledge_player_holds(const LedgeWorld *world, const LedgeEntity *self, LedgeButton button) {
    return ledge_player_of(world, self)->held & (uint32_t)button;
}

/* -1, 0 or 1. Left and right together cancel. */
static inline int32_t ledge_player_direction(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_player_holds(world, self, LEDGE_BUTTON_RIGHT) -
           ledge_player_holds(world, self, LEDGE_BUTTON_LEFT);
}

/* The middle of the hitbox's bottom edge. */
static inline LedgeVector ledge_player_feet(const LedgeEntity *self) {
    LedgeBox box = self->body.box;
    return (LedgeVector){box.x + box.width / 2, ledge_box_bottom(box)};
}

/* Leaves the ground, or whatever else the player holds, and runs the first tick of `jump`. */
void ledge_player_take_off(LedgeWorld *world, LedgeEntity *self);

/* climb_swim.c: starts `climb` or `swim` if the player has come to where they apply. */
void ledge_player_start_climb_or_swim(LedgeWorld *world, LedgeEntity *self);
LedgeStateCallback ledge_player_climb, ledge_player_swim;

/* warp.c */
LedgeStateCallback ledge_player_vanish, ledge_player_reappear, ledge_player_enter, ledge_player_leave;
void ledge_player_warp_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look);

#endif
