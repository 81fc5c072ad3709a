/* What the rest of the platformer asks of a player. Each function takes, as `self`, the entity of the player
 * that it acts on. */
#ifndef LEDGE_PLATFORMER_PLAYER_PLAYER_H
#define LEDGE_PLATFORMER_PLAYER_PLAYER_H

#include "platformer/party/party.h"
#include "platformer/player/abilities.h"

/* Whether the player is in the room and in play, to touch and be touched. */
static inline bool ledge_player_is_present(const LedgeWorld *world, const LedgeEntity *self) {
    const LedgePlayer *player = ledge_player_of(world, self);
    return player->outcome == LEDGE_PLAYING && player->next_area == LEDGE_NONE &&
           !(self->flags & LEDGE_ENTITY_INTANGIBLE);
}

static inline bool ledge_player_is_dead(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_party_presence(world, (int32_t)ledge_entity_number(self)) == LEDGE_DEAD;
}

/* player.c */
void ledge_player_start(LedgeWorld *world, LedgeEntity *self);
void ledge_player_read_buttons(LedgeWorld *world, LedgeEntity *self, LedgeButtons buttons);
void ledge_player_prepare(LedgeWorld *world, LedgeEntity *self);
void ledge_player_check_survival(LedgeWorld *world, LedgeEntity *self);

/* Whether time or memory has run out, for every player. */
bool ledge_run_is_over(const LedgeWorld *world);

/* What ledge/player.h does to the actor, done to this one. */
void ledge_player_change_form(LedgeWorld *world, LedgeEntity *self, LedgeForm form);
void ledge_player_end_run(LedgeWorld *world, LedgeEntity *self, LedgeOutcome outcome);
void ledge_player_start_warp(LedgeWorld *world, LedgeEntity *self, LedgeWarp warp);

/* ledge_player_hurt, where it may be said that having just arrived is no protection. */
void ledge_player_take_hit(LedgeWorld *world, LedgeEntity *self, bool may_be_sheltered);

/* The abilities that a kind lists, or the level's own list. */
const LedgeAbilitySetup *ledge_kind_abilities(const LedgeLevel *level, const LedgeKind *kind);

/* A kind's `health` as a player, or 0. */
int32_t ledge_kind_player_health(const LedgeKind *kind);

/* Gives the hitbox the height that the form and the buttons ask for, if there is room. */
void ledge_player_fit(LedgeWorld *world, LedgeEntity *self);

/* Puts the player at a place. In another room, the rest of the world follows when the tick ends. */
void ledge_player_teleport(LedgeWorld *world, LedgeEntity *self, LedgePlace place);

/* Probes for the ground where the player has been put, and starts the state that fits. */
void ledge_player_arrive(LedgeWorld *world, LedgeEntity *self);

/* warp.c: has what a player carries go into a pipe or a door with them. */
void ledge_player_carried_look(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *carried,
                               LedgeLook *look);

/* states.c: the changes of state that a move, or a launch, brings. */
void ledge_player_react(LedgeWorld *world, LedgeEntity *self);
void ledge_player_launched(LedgeWorld *world, LedgeEntity *self, LedgeVector velocity);

#endif
