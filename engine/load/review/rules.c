/* Warnings about rules that load, and can never fire. */
#include "load/loader.h"
#include "load/review/review.h"

static bool needs_surface(LedgeTrigger trigger) {
    return trigger == LEDGE_ON_BUMP || trigger == LEDGE_ON_LAND || trigger == LEDGE_ON_STAND ||
           trigger == LEDGE_ON_SIDE || trigger == LEDGE_ON_HIT;
}

/* `taken` are the actors for whom an earlier rule on the same trigger always fires. One that is not `placed`
 * in the tiles may turn solid around the player. */
static const char *find_fault(const LedgeBlock *block, const LedgeRule *rule, uint32_t taken, bool placed) {
    if ((rule->by & ~taken) == 0) {
        return LOADER_SHADOWED_RULE;
    }
    if (block->collision == LEDGE_COLLISION_NONE && !block->climb && needs_surface(rule->trigger)) {
        return "the block's \"collision\" is \"none\", so bodies pass through it; use \"overlap\", or make "
               "it solid";
    }
    if (block->collision == LEDGE_COLLISION_SOLID && block->sides == LEDGE_SOLID && placed &&
        block->while_count == 0 && rule->trigger == LEDGE_ON_OVERLAP && rule->by == LEDGE_BY_PLAYER) {
        return "the player cannot overlap a solid block; use \"land\", \"stand\", \"side\" or \"bump\"";
    }
    return NULL;
}

static void review_block(const LedgeBlock *block, const BlockUse *use) {
    const Definition *definition = use->definition;
    uint32_t taken[LEDGE_TRIGGER_COUNT] = {0};
    const LedgeJson *value = ledge_json_first(ledge_json_get(definition->value, "rules"));
    for (size_t index = 0; value && index < block->rule_count; index++, value = ledge_json_next(value)) {
        const LedgeRule *rule = &block->rules[index];
        const char *fault = find_fault(block, rule, taken[rule->trigger], use->origin.value != NULL);
        if (fault) {
            ledge_json_warning(definition->file->document, ledge_json_get(value, "on"),
                               "this rule never fires: %s", fault);
        }
        taken[rule->trigger] |= rule->condition_count == 0 ? rule->by : 0;
    }
}

/* Only the rules that a used block writes itself: an unused one may be there for others to extend. */
void ledge_loader_warn_of_idle_rules(const Loader *loader) {
    const LedgeLevel *level = loader->level;
    for (uint32_t block = 0; block < level->block_count; block++) {
        const BlockUse *use = &loader->block_uses[block];
        if (level->block_is_used[block] && !use->definition->file->shipped) {
            review_block(&level->blocks[block], use);
        }
    }
}
