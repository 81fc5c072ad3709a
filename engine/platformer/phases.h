/* The parts of a tick. tick.c puts them in order. */
#ifndef LEDGE_PLATFORMER_PHASES_H
#define LEDGE_PLATFORMER_PHASES_H

#include "platformer/player/player.h"

/* An entity's flag: a shot that is written in C, and was made by an enemy with states. */
enum {
    LEDGE_ENTITY_HOSTILE = LEDGE_ENTITY_CARRIED << 1
};

static inline bool ledge_entity_is_tangible(const LedgeEntity *entity) {
    return !(entity->flags & (LEDGE_ENTITY_GONE | LEDGE_ENTITY_INTANGIBLE));
}

/* entity.c: gives a body and a first state to the entities from this index on, which have just woken. */
void ledge_entities_start(LedgeWorld *world, uint32_t first);

/* entity.c: gives an entity that has come out of a block its first state. */
void ledge_entity_finish_emerging(LedgeWorld *world, LedgeEntity *entity);

/* entity.c: calls a placed entity's `start`, and enters its first state. */
void ledge_entity_start(LedgeWorld *world, LedgeEntity *entity);

/* entity.c: ledge_entity_spawn_from_cell for a platform's cell. An item is out at once, or it would be left
 * behind. */
LedgeEntity *ledge_entity_spawn_from_platform(LedgeWorld *world, int32_t kind, uint32_t index,
                                              int32_t facing);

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

/* Whether all of a rule's conditions hold. */
static inline bool ledge_rule_holds(const LedgeRule *rule, const LedgeFiring *firing) {
    for (size_t index = 0; index < rule->condition_count; index++) {
        if (!rule->conditions[index].condition->holds(firing, rule->conditions[index].arguments)) {
            return false;
        }
    }
    return true;
}

/* rules.c */

/* ledge_block_fire for the cell at an index, in any room or on a platform. */
bool ledge_rules_fire_cell(LedgeWorld *world, LedgeEntity *actor, LedgeTrigger trigger, uint32_t index);
void ledge_rules_run_timers(LedgeWorld *world);
void ledge_rules_fire_all(LedgeWorld *world);

/* meetings.c */
void ledge_entities_meet(LedgeWorld *world);

/* Whether two entities' hurt shapes overlapped already as the previous tick ended. */
bool ledge_entities_had_met(const LedgeWorld *world, const LedgeEntity *first, const LedgeEntity *second);

#endif
