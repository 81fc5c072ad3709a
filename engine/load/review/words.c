/* Warnings about words that nothing says, and about a `say` that has no words. */
#include "platformer/vocabulary/words.h"
#include "load/loader.h"
#include "load/review/review.h"

/* Whether a rule has a `say` that leaves the text to its owner. */
static bool needs_text(const LedgeRule *rules, size_t count) {
    for (size_t index = 0; index < count; index++) {
        for (size_t step = 0; step < rules[index].action_count; step++) {
            const LedgeRuleAction *action = &rules[index].actions[step];
            if (action->action == &ledge_action_say && !((const LedgeSaying *)action->arguments)->text) {
                return true;
            }
        }
    }
    return false;
}

static void review_block(const LedgeBlock *block, const Definition *definition) {
    const LedgeJson *value = ledge_json_first(ledge_json_get(definition->value, "rules"));
    for (size_t index = 0; value && index < block->rule_count; index++, value = ledge_json_next(value)) {
        if (needs_text(&block->rules[index], 1)) {
            ledge_json_warning(definition->file->document, ledge_json_get(value, "do"),
                               "a block has no words of its own, so its \"say\" needs \"text\"");
        }
    }
}

static void review_spawn(const Loader *loader, const LedgeSpawn *spawn, bool speaks) {
    const LedgeKind *kind = &loader->level->kinds[spawn->kind];
    const char *text = ((const LedgeBehaviourSettings *)kind->settings)->saying.text;
    Origin origin = loader->origins.items[spawn->origin];
    if (speaks && !text) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin,
                               "this %s has nothing to say; give it \"text\", which may be \"\"", kind->name);
    } else if (!speaks && text && *text) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin,
                               "this %s never says its \"text\"; one of its rules needs {\"say\": {}}",
                               kind->name);
    }
}

void ledge_loader_warn_of_idle_words(const Loader *loader) {
    const LedgeLevel *level = loader->level;
    for (uint32_t block = 0; block < level->block_count; block++) {
        if (level->block_is_used[block]) {
            review_block(&level->blocks[block], loader->block_uses[block].definition);
        }
    }
    const LedgeBehaviour *last = NULL;
    bool speaks = false;
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        const LedgeBehaviour *behaviour = ledge_behaviour_of(level->kinds[spawn->kind].type);
        if (behaviour) {
            speaks = behaviour == last ? speaks
                                       : needs_text(behaviour->all_rules.items, behaviour->all_rules.count);
            last = behaviour;
            review_spawn(loader, spawn, speaks);
        }
    }
}
