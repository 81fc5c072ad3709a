/* What can open a lock, worked out as a level is finished. */
#include "base/references.h"
#include "platformer/behaviour/behaviour.h"
#include "platformer/fixtures/fixtures.h"
#include "platformer/framing/framing.h"
#include "sim/contacts.h"

#include <stdlib.h>

/* How long a line of enemies is followed, each of which makes the next. */
enum {
    GENERATIONS = 8
};

typedef struct Search {
    const LedgeLevel *level;
    LedgeLock *lock;
} Search;

/* Is told of a switch that may be set, or a kind that may be made. */
typedef bool Test(const Search *search, LedgeParameterType type, int32_t index);

static bool any_field(const Search *search, Test *test, const LedgeParameter *parameters,
                      const void *structure) {
    bool found = false;
    for (LedgeReferences walk = ledge_references(parameters, structure); ledge_next_reference(&walk);) {
        found |=
            (walk.type == LEDGE_SWITCH || walk.type == LEDGE_ENTITY) && test(search, walk.type, walk.index);
    }
    return found;
}

static bool any_action(const Search *search, Test *test, const LedgeRule *rules, size_t count) {
    bool found = false;
    for (size_t rule = 0; rule < count; rule++) {
        for (size_t index = 0; index < rules[rule].action_count; index++) {
            const LedgeRuleAction *step = &rules[rule].actions[index];
            found |= any_field(search, test, step->action->parameters, step->arguments);
        }
    }
    return found;
}

static bool any_deed(const Search *search, Test *test, const LedgeKind *kind) {
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    bool found = ledge_deck_switch(kind) == LEDGE_NONE &&
                 any_field(search, test, kind->type->parameters, kind->settings);
    return (behaviour && any_action(search, test, behaviour->all_rules.items, behaviour->all_rules.count)) ||
           found;
}

static bool leads_to_switch(const Search *search, LedgeParameterType type, int32_t index) {
    return type == LEDGE_SWITCH ? index == search->lock->until : search->lock->kind_is_foe[index];
}

/* A built-in enemy that lives in walls, such as a plant, is a hazard and no opponent. */
static bool is_opponent(const LedgeKind *kind) {
    const LedgeEntityType *type = kind->type;
    return type->role == LEDGE_ROLE_ENEMY && (!type->embedded || ledge_behaviour_of(type));
}

static bool adopt_offspring(const Search *search, LedgeParameterType type, int32_t index) {
    bool is_new = type == LEDGE_ENTITY && is_opponent(&search->level->kinds[index]) &&
                  !search->lock->kind_is_foe[index];
    if (is_new) {
        search->lock->kind_is_foe[index] = true;
    }
    return is_new;
}

/* With a switch, the foes are those who may turn it on and those who make them. Without, they are the enemies
 * and those whom they make. */
static void spread_foes(const Search *search) {
    const LedgeLevel *level = search->level;
    bool *is_foe = search->lock->kind_is_foe;
    bool grew = true;
    for (int32_t generation = 0; grew && generation < GENERATIONS; generation++) {
        grew = false;
        for (uint32_t kind = 0; kind < level->kind_count; kind++) {
            if (search->lock->until == LEDGE_NONE) {
                grew |= is_foe[kind] && any_deed(search, adopt_offspring, &level->kinds[kind]);
            } else if (!is_foe[kind] && level->kind_is_used[kind] &&
                       any_deed(search, leads_to_switch, &level->kinds[kind])) {
                grew = is_foe[kind] = true;
            }
        }
    }
}

static bool is_placed_in(const LedgeSpawn *spawn, const LedgeLock *lock) {
    return ledge_box_overlaps(ledge_cell_box(ledge_cell_nearest(spawn->place)), lock->box);
}

static bool list_foes(LedgeLevel *level, const LedgeArea *area, LedgeLock *lock) {
    LEDGE_LIST(uint32_t) foes = {0};
    bool fits = true;
    for (uint32_t index = area->first_spawn; fits && index < area->end_spawn; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        fits =
            !lock->kind_is_foe[spawn->kind] || !is_placed_in(spawn, lock) || LEDGE_LIST_APPEND(foes, index);
    }
    lock->foes = fits ? ledge_arena_allocate(&level->arena, foes.count, sizeof *lock->foes) : NULL;
    for (; lock->foes && lock->foe_count < foes.count; lock->foe_count++) {
        lock->foes[lock->foe_count] = foes.items[lock->foe_count];
    }
    free(foes.items);
    return lock->foes != NULL;
}

/* Whether a block may turn on the switch for a player who is shut in. One that is placed only outside must
 * not need a touch; one that is placed nowhere may appear anywhere. */
static bool block_may_open(const Search *search, const LedgeArea *area, uint32_t index) {
    const LedgeMap *map = &search->level->map;
    const LedgeBlock *block = &search->level->blocks[index];
    bool needs_touch = false;
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        if (any_action(search, leads_to_switch, rule, 1)) {
            if (rule->by != LEDGE_BY_PLAYER || rule->trigger >= LEDGE_ON_HIT) {
                return true;
            }
            needs_touch = true;
        }
    }
    bool is_placed = false;
    /* The walls round it can be touched. */
    LedgeBox within_reach = ledge_box_grown(search->lock->box, LEDGE_TILE);
    for (uint32_t cell = 0; needs_touch && cell < map->cell_count; cell++) {
        LedgeCell place;
        if (map->cells[cell] == index) {
            is_placed = true;
            if (&map->areas[ledge_map_locate(map, cell, &place)] == area &&
                ledge_box_overlaps(ledge_cell_box(place), within_reach)) {
                return true;
            }
        }
    }
    return needs_touch && !is_placed;
}

bool ledge_lock_find_openers(LedgeLevel *level, int32_t area, LedgeLock *lock) {
    const LedgeArea *room = &level->map.areas[area];
    const Search search = {level, lock};
    lock->kind_is_foe = ledge_arena_allocate(&level->arena, level->kind_count, sizeof(bool));
    if (!lock->kind_is_foe) {
        return false;
    }
    for (uint32_t index = room->first_spawn; lock->until == LEDGE_NONE && index < room->end_spawn; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        lock->kind_is_foe[spawn->kind] |=
            is_placed_in(spawn, lock) && is_opponent(&level->kinds[spawn->kind]);
    }
    spread_foes(&search);
    if (!list_foes(level, room, lock)) {
        return false;
    }
    lock->can_open = lock->foe_count > 0;
    for (uint32_t block = 0; !lock->can_open && lock->until != LEDGE_NONE && block < level->block_count;
         block++) {
        lock->can_open = level->block_is_used[block] && block_may_open(&search, room, block);
    }
    return true;
}
