#include "analysis/proof/futures.h"

#include "platformer/vocabulary/words.h"
#include "sim/cell_list.h"

void ledge_futures_add(Futures *futures, int32_t block) {
    BlockFacts *facts = &futures->prover->blocks[block];
    if (!ledge_futures_include(futures, block)) {
        facts->visit = futures->prover->visit;
        futures->prover->pending[futures->count++] = block;
    } else {
        futures->repeats |= (facts->traits & SPOT_LIVE) != 0;
    }
}

Futures ledge_futures_of_block(LedgeProver *prover, int32_t block) {
    Futures futures = {.prover = prover, .index = UINT32_MAX};
    prover->visit++;
    ledge_futures_add(&futures, block);
    return futures;
}

Futures ledge_futures_of_cell(LedgeProver *prover, uint32_t index) {
    const LedgeWorld *world = prover->world;
    Futures futures = ledge_futures_of_block(prover, world->cells[index]);
    const LedgeEdit *edit = world->edits.count > 0 ? ledge_edits_find(world, index) : NULL;
    futures.index = index;
    /* A plate or a gate goes back by itself. */
    if (edit && edit->covered != LEDGE_NONE) {
        ledge_futures_add(&futures, edit->covered);
        futures.repeats = true;
    }
    return futures;
}

static int32_t spent_block(const LedgeLevel *level, int32_t block, int32_t otherwise) {
    return level->blocks[block].spent == LEDGE_NONE ? otherwise : level->blocks[block].spent;
}

bool ledge_futures_add_outcomes(Futures *futures, int32_t block, const LedgeRule *rule) {
    const LedgeLevel *level = futures->prover->level;
    bool is_switchable = level->blocks[block].while_count > 0 || futures->prover->blocks[block].is_shown;
    bool changes = false;
    bool switches = false;
    for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
         step++) {
        bool holds = step->action == &ledge_action_hold;
        if (holds || step->action == &ledge_action_spend) {
            ledge_futures_add(futures, spent_block(level, block, holds ? block : 0));
            if ((changes || (switches && is_switchable)) && !futures->spends_any) {
                futures->spends_any = true;
                futures->next = 0;
            }
        } else if (step->action == &ledge_action_become) {
            ledge_futures_add(futures, ledge_proof_argument(step, "block"));
        } else if (step->action == &ledge_action_revert && futures->index != UINT32_MAX) {
            ledge_futures_add(futures, level->map.cells[futures->index]);
        } else if (step->action != &ledge_action_revert) {
            switches |= is_switchable && ledge_action_may(level, step->action, LEDGE_SETS_SWITCHES);
            continue;
        }
        futures->repeats |= holds || step->action == &ledge_action_revert;
        changes = true;
    }
    return changes;
}

int32_t ledge_futures_next(Futures *futures) {
    if (futures->next == futures->count) {
        return LEDGE_NONE;
    }
    int32_t block = futures->prover->pending[futures->next++];
    if (futures->spends_any) {
        ledge_futures_add(futures, spent_block(futures->prover->level, block, 0));
    }
    prover_work(futures->prover, 1);
    return block;
}

void ledge_futures_complete(Futures *futures) {
    for (int32_t next = ledge_futures_next(futures); next != LEDGE_NONE; next = ledge_futures_next(futures)) {
        const LedgeBlock *block = &futures->prover->level->blocks[next];
        for (size_t index = 0; index < block->while_count; index++) {
            ledge_futures_add(futures, block->whiles[index].block);
        }
        for (size_t index = 0; index < block->rule_count; index++) {
            ledge_futures_add_outcomes(futures, next, &block->rules[index]);
        }
    }
}

/* How often a rule can fire before its cell is another block; 0 if there is no end to it. */
static int32_t firings_of(const LedgeBlock *block, const LedgeRule *rule) {
    int32_t firings = 0;
    for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
         step++) {
        if (step->action == &ledge_action_become) {
            return 1;
        }
        if (step->action == &ledge_action_spend && ledge_word_amount(step->arguments) > 0) {
            firings = ledge_max(block->charges, 1);
        }
    }
    return firings;
}

int32_t ledge_futures_gain(const Futures *futures, int32_t counter) {
    const LedgeLevel *level = futures->prover->level;
    int64_t total = 0;
    for (uint32_t each = 0; each < futures->count; each++) {
        const LedgeBlock *block = &level->blocks[futures->prover->pending[each]];
        int64_t most = 0;
        int32_t most_firings = 0;
        for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
            int64_t gain = 0;
            for (size_t index = 0; index < rule->action_count; index++) {
                gain += ledge_max(0, ledge_words_gain(level, &rule->actions[index], counter));
            }
            int32_t firings = gain > 0 ? firings_of(block, rule) : 0;
            if (gain >= INT32_MAX || (gain > 0 && (firings == 0 || futures->repeats))) {
                return INT32_MAX;
            }
            most = gain > most ? gain : most;
            most_firings = ledge_max(most_firings, firings);
        }
        total += most * most_firings;
        total = total < INT32_MAX ? total : INT32_MAX;
    }
    return (int32_t)total;
}
