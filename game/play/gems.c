#include "play/gems.h"

#include <stdlib.h>
#include <string.h>

static bool names_counter(const LedgeParameter *parameters, const void *arguments, int32_t counter) {
    for (const LedgeParameter *field = parameters; field && field->name; field++) {
        if (field->type == LEDGE_COUNTER &&
            memcmp(ledge_parameter_field(field, arguments), &counter, sizeof counter) == 0) {
            return true;
        }
    }
    return false;
}

/* With a NULL `trigger`, by any rule. A rule that tests the counter too is a place to spend gems. */
static bool gives_gem(const LedgeBlock *block, int32_t counter, const char *trigger) {
    for (size_t rule_index = 0; rule_index < block->rule_count; rule_index++) {
        const LedgeRule *rule = &block->rules[rule_index];
        bool gives = false;
        for (size_t index = 0; index < rule->action_count; index++) {
            gives |= names_counter(rule->actions[index].action->parameters, rule->actions[index].arguments,
                                   counter);
        }
        for (size_t index = 0; index < rule->condition_count; index++) {
            gives &= !names_counter(rule->conditions[index].condition->parameters,
                                    rule->conditions[index].arguments, counter);
        }
        if (gives && (!trigger || strcmp(trigger, ledge_trigger_names[rule->trigger]) == 0)) {
            return true;
        }
    }
    return false;
}

int32_t gems_in_level(const LedgeLevel *level) {
    int32_t counter = ledge_level_find_counter(level, GEM_COUNTER);
    bool *is_gem = counter == LEDGE_NONE ? NULL : calloc(level->block_count, sizeof *is_gem);
    if (!is_gem) {
        return 0;
    }
    for (uint32_t block = 0; block < level->block_count; block++) {
        is_gem[block] = gives_gem(&level->blocks[block], counter, NULL);
    }
    int32_t total = 0;
    for (uint32_t cell = 0; cell < level->map.cell_count; cell++) {
        total += is_gem[level->map.cells[cell]];
    }
    free(is_gem);
    return total;
}

static bool holds(const GemPouch *pouch, uint32_t cell) {
    for (uint32_t index = 0; index < pouch->cells.count; index++) {
        if (pouch->cells.items[index] == cell) {
            return true;
        }
    }
    return false;
}

void gems_collect(GemPouch *pouch, const LedgeWorld *world) {
    const LedgeLevel *level = world->level;
    int32_t counter = ledge_level_find_counter(level, GEM_COUNTER);
    for (uint32_t index = 0; counter != LEDGE_NONE && index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->type != LEDGE_EVENT_RULE || *ledge_world_counter(world, counter) == 0 ||
            !gives_gem(&level->blocks[event->value], counter, event->name)) {
            continue;
        }
        LedgeCell at = ledge_cell_at(event->place.at);
        uint32_t cell = ledge_area_index(&level->map.areas[event->place.area], at);
        if (!holds(pouch, cell) && !LEDGE_LIST_APPEND(pouch->cells, cell)) {
            return;
        }
    }
}
