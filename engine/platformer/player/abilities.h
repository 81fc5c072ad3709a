/* Running a player's abilities. Call the hooks only for a player who has some. */
#ifndef LEDGE_PLATFORMER_PLAYER_ABILITIES_H
#define LEDGE_PLATFORMER_PLAYER_ABILITIES_H

#include "platformer/layout.h"

static inline bool ledge_player_has_abilities(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_player_extras(world, self)->ability_count != 0;
}

/* Whether a player is in an ability's state. A plugin's own player may mean another by that number. */
static inline bool ledge_player_is_in_ability(const LedgeWorld *world, const LedgeEntity *self) {
    return self->machine.state == LEDGE_PLAYER_ABILITY && ledge_player_has_abilities(world, self);
}

/* For a player who starts, or whose abilities have changed. */
void ledge_abilities_count(LedgeWorld *world, LedgeEntity *self);

/* For a player who dies or leaves while the run goes on: they keep their abilities, but are in the middle of
 * none. */
void ledge_abilities_reset(LedgeWorld *world, LedgeEntity *self);

/* Each runs that hook of every ability. */
void ledge_abilities_decide(LedgeWorld *world, LedgeEntity *self);
void ledge_abilities_before_move(LedgeWorld *world, LedgeEntity *self);
void ledge_abilities_after_move(LedgeWorld *world, LedgeEntity *self);
void ledge_abilities_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look);

/* Each runs that hook until one answers true. */
bool ledge_abilities_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other);
bool ledge_abilities_hit(LedgeWorld *world, LedgeEntity *self);

/* The ability's state that a player is in, or NULL. */
const LedgeAbilityState *ledge_abilities_state(const LedgeWorld *world, const LedgeEntity *self);

/* The callbacks of LEDGE_PLAYER_ABILITY, which stands for all such states. */
LedgeStateCallback ledge_abilities_update, ledge_abilities_exit;

#endif
