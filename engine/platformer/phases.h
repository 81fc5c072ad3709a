/* The parts of a tick. tick.c puts them in order. */
#ifndef LEDGE_PLATFORMER_PHASES_H
#define LEDGE_PLATFORMER_PHASES_H

#include "ledge/level.h"

/* entity.c: gives a body and a first state to the entities from this index on, which have just woken. */
void ledge_entities_start(LedgeWorld *world, uint32_t first);

/* entity.c: gives an entity that has come out of a block its first state. */
void ledge_entity_finish_emerging(LedgeWorld *world, LedgeEntity *entity);

/* entity.c: calls a placed entity's `start`, and enters its first state. */
void ledge_entity_start(LedgeWorld *world, LedgeEntity *entity);

/* entity.c: a body that starts on a surface starts standing on it, and has not landed there. */
void ledge_entity_settle(LedgeWorld *world, LedgeEntity *entity);

/* placing.c: puts a box at a place, or as near as walls allow. False if it fits nowhere there. */
bool ledge_entity_find_room(const LedgeWorld *world, LedgePlace place, LedgeBox *box);

/* riders.c: of the entities in this range, which have just woken, puts those that ride on their platforms. */
void ledge_riders_board(LedgeWorld *world, uint32_t first, uint32_t end);

/* Whether a carrier of this type goes its own way, through cells. */
static inline bool ledge_type_is_driven(const LedgeEntityType *type) {
    return type->embedded || type->reach;
}

/* motion.c */
void ledge_carriers_carry(LedgeWorld *world);
void ledge_entities_choose_velocities(LedgeWorld *world);
void ledge_entities_move(LedgeWorld *world);

/* rules.c */
void ledge_rules_run_timers(LedgeWorld *world);
void ledge_rules_fire_all(LedgeWorld *world);

/* meetings.c */
void ledge_entities_meet(LedgeWorld *world);

/* Whether the player is in the room and in play, to touch and be touched. */
static inline bool ledge_player_is_present(const LedgeWorld *world) {
    const LedgePlayer *player = ledge_player(world);
    return player->outcome == LEDGE_PLAYING && player->next_area == LEDGE_NONE &&
           !(ledge_player_entity(world)->flags & LEDGE_ENTITY_INTANGIBLE);
}

/* player.c */
void ledge_player_read_buttons(LedgeWorld *world, LedgeButtons buttons);
void ledge_player_prepare(LedgeWorld *world);
void ledge_player_check_survival(LedgeWorld *world);

/* ledge_player_hurt, where it may be said that having just arrived is no protection. */
void ledge_player_take_hit(LedgeWorld *world, bool may_be_sheltered);

/* Gives the hitbox the height that the form and the buttons ask for, if there is room. */
void ledge_player_fit(LedgeWorld *world);

/* Puts the player at a place. In another room, the rest of the world follows when the tick ends. */
void ledge_player_teleport(LedgeWorld *world, LedgePlace place);

/* Probes for the ground where the player has been put, and starts the state that fits. */
void ledge_player_arrive(LedgeWorld *world);

/* player_states.c: the changes of state that a move, or a launch, brings. */
void ledge_player_react(LedgeWorld *world);
void ledge_player_launched(LedgeWorld *world, LedgeVector velocity);

#endif
