/* Which blocks and kinds a run could ever have: those placed, and all that they name in turn. */
#include "base/references.h"
#include "ledge/ability.h"
#include "platformer/derived.h"

#include <stdlib.h>

/* Blocks and kinds that are known to be used, and have yet to be read. A kind is listed after the blocks. */
typedef struct Search {
    LedgeLevel *level;
    bool *kind_is_made;
    uint32_t *pending;
    size_t pending_count;
} Search;

static void use_block(Search *search, int32_t block) {
    if (block != LEDGE_NONE && !search->level->block_is_used[block]) {
        search->level->block_is_used[block] = true;
        search->pending[search->pending_count++] = (uint32_t)block;
    }
}

static void use_kind(Search *search, int32_t kind) {
    if (kind != LEDGE_NONE && !search->level->kind_is_used[kind]) {
        search->level->kind_is_used[kind] = true;
        search->pending[search->pending_count++] = search->level->block_count + (uint32_t)kind;
    }
}

static void use_named(Search *search, const LedgeParameter *parameters, const void *structure) {
    for (LedgeReferences walk = ledge_references(parameters, structure); ledge_next_reference(&walk);) {
        if (walk.type == LEDGE_BLOCK) {
            use_block(search, walk.index);
        } else if (walk.type == LEDGE_ENTITY) {
            use_kind(search, walk.index);
            search->kind_is_made[walk.index] = true;
        }
    }
    /* And what its lists hold. */
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (parameter->type == LEDGE_TILES) {
            const LedgeTiles *tiles = ledge_parameter_field(parameter, structure);
            for (int32_t index = 0; index < tiles->width * tiles->height; index++) {
                use_block(search, tiles->blocks[index]);
            }
        } else if (parameter->type == LEDGE_ABILITIES) {
            const LedgeAbilitySetup *setups =
                *(const LedgeAbilitySetup *const *)ledge_parameter_field(parameter, structure);
            for (uint32_t index = 0; setups && index < search->level->ability_count; index++) {
                use_named(search, setups[index].ability->parameters, setups[index].settings);
            }
        }
    }
}

static void read_rules(Search *search, const LedgeRule *rules, size_t count) {
    for (size_t index = 0; index < count; index++) {
        const LedgeRule *rule = &rules[index];
        for (size_t step = 0; step < rule->action_count; step++) {
            use_named(search, rule->actions[step].action->parameters, rule->actions[step].arguments);
        }
    }
}

static void read_block(Search *search, const LedgeBlock *block) {
    use_block(search, block->spent);
    for (size_t index = 0; index < block->while_count; index++) {
        use_block(search, block->whiles[index].block);
    }
    read_rules(search, block->rules, block->rule_count);
}

static void read_kind(Search *search, const LedgeKind *kind) {
    LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    use_named(search, kind->type->parameters, kind->settings);
    if (behaviour && !behaviour->is_used) {
        behaviour->is_used = true;
        read_rules(search, behaviour->all_rules.items, behaviour->all_rules.count);
    }
}

bool ledge_level_find_usage(LedgeLevel *level, bool *kind_is_made) {
    level->block_is_used = ledge_arena_allocate(&level->arena, level->block_count, sizeof(bool));
    level->kind_is_used = ledge_arena_allocate(&level->arena, level->kind_count, sizeof(bool));
    Search search = {.level = level,
                     .pending = calloc(level->block_count + level->kind_count, sizeof(uint32_t))};
    search.kind_is_made = kind_is_made;
    if (!level->block_is_used || !level->kind_is_used || !search.pending) {
        free(search.pending);
        return false;
    }
    use_block(&search, 0);
    for (uint32_t index = 0; index < level->map.cell_count; index++) {
        use_block(&search, level->map.cells[index]);
    }
    use_kind(&search, level->start.kind);
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        use_kind(&search, level->map.spawns[index].kind);
    }
    while (search.pending_count > 0) {
        uint32_t next = search.pending[--search.pending_count];
        if (next < level->block_count) {
            read_block(&search, &level->blocks[next]);
        } else {
            read_kind(&search, &level->kinds[next - level->block_count]);
        }
    }
    free(search.pending);
    return true;
}

static bool rules_ask_for_button(const LedgeRule *rules, size_t count, LedgeButton button) {
    for (size_t index = 0; index < count; index++) {
        for (size_t step = 0; step < rules[index].condition_count; step++) {
            const LedgeRuleCondition *test = &rules[index].conditions[step];
            const LedgeParameter *parameter = test->condition->parameters;
            for (; parameter && parameter->name; parameter++) {
                if (parameter->choices == ledge_button_names &&
                    1U << *(const int32_t *)ledge_parameter_field(parameter, test->arguments) == button) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool ledge_world_uses_button(const LedgeWorld *world, LedgeButton button) {
    const LedgeLevel *level = world->level;
    bool asks = false;
    for (uint32_t index = 0; index < level->ability_count; index++) {
        for (const LedgeButtons *move = level->abilities[index].ability->moves; move && *move; move++) {
            asks |=
                *move & button && ledge_player_has_ability(world, ledge_player_entity(world), (int32_t)index);
        }
    }
    for (uint32_t index = 0; index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        asks |= level->block_is_used[index] && rules_ask_for_button(block->rules, block->rule_count, button);
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        const LedgeBehaviour *behaviour = ledge_behaviour_of(level->kinds[index].type);
        asks |= behaviour && level->kind_is_used[index] &&
                rules_ask_for_button(behaviour->all_rules.items, behaviour->all_rules.count, button);
    }
    return asks;
}
