#include "play/gems.h"

#include "ledge/behaviour.h"
#include "ledge/references.h"

#include <stdlib.h>
#include <string.h>

static int compare_gems(const void *first_item, const void *second_item) {
    const Gem *first = first_item;
    const Gem *second = second_item;
    int order = strcmp(first->room, second->room);
    order = order ? order : first->cell.column - second->cell.column;
    return order ? order : first->cell.row - second->cell.row;
}

const Gem *gems_find(const GemSet *set, Gem gem) {
    return set->count > 0 ? bsearch(&gem, set->items, set->count, sizeof gem, compare_gems) : NULL;
}

bool gems_add(GemSet *set, Gem gem) {
    if (gems_find(set, gem)) {
        return true;
    }
    if (!LEDGE_LIST_RESERVE(*set, set->count + 1)) {
        return false;
    }
    uint32_t position = set->count++;
    for (; position > 0 && compare_gems(&set->items[position - 1], &gem) > 0; position--) {
        set->items[position] = set->items[position - 1];
    }
    set->items[position] = gem;
    return true;
}

int32_t gems_in_common(const GemSet *first, const GemSet *second) {
    int32_t count = 0;
    for (uint32_t index = 0; index < first->count; index++) {
        count += gems_find(second, first->items[index]) != NULL;
    }
    return count;
}

/* ---- A level's gems ---- */

static bool names_counter(const LedgeParameter *parameters, const void *arguments, int32_t counter) {
    return counter != LEDGE_NONE && ledge_refers_to(parameters, arguments, LEDGE_COUNTER, counter);
}

static bool tests_counter(const LedgeRule *rule, int32_t counter) {
    bool tests = false;
    for (size_t index = 0; index < rule->condition_count; index++) {
        tests |= names_counter(rule->conditions[index].condition->parameters,
                               rule->conditions[index].arguments, counter);
    }
    return tests;
}

/* With a NULL `trigger`, by any rule. A rule that tests the counter too is a place to spend gems. */
static bool gives_gem(const LedgeLevel *level, const LedgeBlock *block, int32_t counter,
                      const char *trigger) {
    for (size_t rule_index = 0; rule_index < block->rule_count; rule_index++) {
        const LedgeRule *rule = &block->rules[rule_index];
        bool gives = false;
        for (size_t index = 0; index < rule->action_count; index++) {
            const LedgeRuleAction *step = &rule->actions[index];
            gives |= names_counter(step->action->parameters, step->arguments, counter) &&
                     ledge_action_may(level, step->action, LEDGE_SETS_COUNTERS);
        }
        if (gives && !tests_counter(rule, counter) &&
            (!trigger || strcmp(trigger, ledge_trigger_names[rule->trigger]) == 0)) {
            return true;
        }
    }
    return false;
}

Gem gems_at(const LedgeLevel *level, uint32_t index) {
    LedgePlace place = ledge_level_cell_place(level, index);
    const LedgeArea *room = &level->map.areas[place.area];
    LedgeCell cell = ledge_cell_nearest(place);
    return (Gem){room->name,
                 {ledge_clamp(cell.column, 0, room->width - 1), ledge_clamp(cell.row, 0, room->height - 1)}};
}

bool gems_in_level(GemSet *gems, const LedgeLevel *level, LedgeArena *arena) {
    const LedgeMap *map = &level->map;
    int32_t counter = ledge_level_find_counter(level, GEM_COUNTER);
    bool *is_gem = calloc(level->block_count, sizeof *is_gem);
    if (!is_gem) {
        return false;
    }
    for (uint32_t block = 0; counter != LEDGE_NONE && block < level->block_count; block++) {
        is_gem[block] = gives_gem(level, &level->blocks[block], counter, NULL);
    }
    size_t total = 0;
    for (uint32_t cell = 0; cell < map->cell_count; cell++) {
        total += is_gem[map->cells[cell]];
    }
    *gems = (GemSet){.items = ledge_arena_allocate(arena, total, sizeof *gems->items)};
    bool listed = gems->items != NULL;
    for (uint32_t cell = 0; listed && gems->count < total; cell++) {
        if (is_gem[map->cells[cell]]) {
            Gem gem = gems_at(level, cell);
            gem.room = ledge_arena_copy_text(arena, gem.room);
            gems->items[gems->count++] = gem;
            listed = gem.room != NULL;
        }
    }
    if (listed) {
        qsort(gems->items, gems->count, sizeof *gems->items, compare_gems);
    }
    free(is_gem);
    return listed;
}

bool gems_are_spent(const LedgeLevel *level) {
    int32_t counter = ledge_level_find_counter(level, GEM_COUNTER);
    bool read = false;
    for (uint32_t block = 0; block < level->block_count; block++) {
        for (size_t rule = 0; level->block_is_used[block] && rule < level->blocks[block].rule_count; rule++) {
            read |= tests_counter(&level->blocks[block].rules[rule], counter);
        }
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        const LedgeKind *kind = &level->kinds[index];
        read |= level->kind_is_used[index] && names_counter(kind->type->parameters, kind->settings, counter);
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(kind, &count);
        for (size_t rule = 0; level->kind_is_used[index] && rule < count; rule++) {
            read |= tests_counter(&rules[rule], counter);
        }
    }
    return read && counter != LEDGE_NONE;
}

bool gems_collect(GemSet *taken, const GemSet *gems, const LedgeWorld *world) {
    const LedgeLevel *level = world->level;
    int32_t counter = ledge_level_find_counter(level, GEM_COUNTER);
    for (uint32_t index = 0; counter != LEDGE_NONE && index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->type != LEDGE_EVENT_RULE || *ledge_world_counter(world, counter) == 0 ||
            !gives_gem(level, &level->blocks[event->value], counter, event->name)) {
            continue;
        }
        int32_t cell = ledge_world_cell_at(world, event->place);
        const Gem *gem = cell != LEDGE_NONE ? gems_find(gems, gems_at(level, (uint32_t)cell)) : NULL;
        if (gem && !gems_add(taken, *gem)) {
            return false;
        }
    }
    return true;
}
