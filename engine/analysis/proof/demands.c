/* Reasons about keys and switches. */
#include "analysis/proof/futures.h"
#include "analysis/proof/reason.h"
#include "ledge/references.h"
#include "platformer/vocabulary/words.h"

/* What a cell lacks. For a counter, the amount includes what must have been spent on the way. */
static bool find_demand(LedgeProver *prover, uint32_t spot, Demand *demand, int64_t *spent) {
    const LedgeLevel *level = prover->level;
    uint32_t index;
    ledge_blocks_deed(prover, spot, &index);
    Futures futures = ledge_futures_of_cell(prover, index);
    ledge_futures_complete(&futures);
    for (uint32_t each = 0; each < futures.count; each++) {
        const LedgeBlock *block = &level->blocks[prover->pending[each]];
        for (size_t entry = 0; entry < block->while_count; entry++) {
            uint8_t lacked = (MAY_BE_ON | MAY_BE_OFF) & ~prover->switches[block->whiles[entry].switch_index];
            *demand = (Demand){
                .counter = LEDGE_NONE, .switch_index = block->whiles[entry].switch_index, .position = lacked};
            if (lacked) {
                return true;
            }
        }
        for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
            for (size_t test = 0; test < rule->condition_count; test++) {
                int32_t asked;
                *demand = ledge_words_demand(level, &rule->conditions[test]);
                bool pays = demand->counter != LEDGE_NONE && demand->counter == prover->budgeted &&
                            !(prover->spots[spot].traits & SPOT_PAID) &&
                            ledge_words_price(level, rule, demand->counter, &asked) > 0;
                *spent = pays ? prover->spent : 0;
                if (demand->counter != LEDGE_NONE
                        ? prover->totals[demand->counter] < *spent + demand->amount
                        : demand->switch_index != LEDGE_NONE &&
                              !(prover->switches[demand->switch_index] & demand->position)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool rules_supply(const LedgeLevel *level, const LedgeRule *rules, size_t count, Demand demand) {
    const LedgeAction *useless =
        demand.position == MAY_BE_ON ? &ledge_action_switch_off : &ledge_action_switch_on;
    bool supplies = false;
    for (const LedgeRule *rule = rules; rule && rule < rules + count; rule++) {
        for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
             step++) {
            supplies |=
                demand.counter != LEDGE_NONE
                    ? ledge_words_gain(level, step, demand.counter) > 0
                    : step->action != useless && ledge_refers_to(step->action->parameters, step->arguments,
                                                                 LEDGE_SWITCH, demand.switch_index);
        }
    }
    return supplies;
}

/* What could meet a demand, and has not. */
typedef struct Suppliers {
    int32_t count;
    const char *name; /* of the first, which is at this place */
    LedgePlace place;
    uint32_t spot; /* if it is a cell */
} Suppliers;

static Suppliers find_suppliers(LedgeProver *prover, Demand demand) {
    const LedgeLevel *level = prover->level;
    Suppliers found = {.spot = UINT32_MAX};
    for (uint32_t index = 0; index < level->map.cell_count; index++) {
        const LedgeBlock *block = &level->blocks[ledge_world_tile_at(prover->world, index)];
        if (rules_supply(level, block->rules, block->rule_count, demand)) {
            uint32_t spot = ledge_spots_of_cell(prover, index);
            if ((demand.counter == LEDGE_NONE || !(prover->spots[spot].traits & SPOT_CREDITED)) &&
                found.count++ == 0) {
                found = (Suppliers){1, block->name, ledge_level_cell_place(level, index), spot};
            }
        }
    }
    for (const LedgeSpawn *spawn = level->map.spawns;
         spawn && spawn < level->map.spawns + level->map.spawn_count; spawn++) {
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(&level->kinds[spawn->kind], &count);
        bool sets =
            demand.position == MAY_BE_ON && prover->kinds[spawn->kind].victory_switch == demand.switch_index;
        if ((sets || rules_supply(level, rules, count, demand)) && found.count++ == 0) {
            found = (Suppliers){1, level->kinds[spawn->kind].name, spawn->place, UINT32_MAX};
        }
    }
    return found;
}

/* Whether the first of them would be touched if the demand were met. */
static bool is_behind(LedgeProver *prover, Demand demand, const Suppliers *suppliers) {
    if (suppliers->spot == UINT32_MAX || prover->spots[suppliers->spot].fired) {
        return false;
    }
    prover->lent_counter = demand.counter;
    prover->lent_switch = demand.switch_index;
    prover->goes_on = true;
    return ledge_prover_run(prover) != VERDICT_UNKNOWN && prover->spots[suppliers->spot].fired;
}

static void append_supplier_place(Reason *reason, const Suppliers *suppliers) {
    LedgeCell cell = ledge_cell_nearest(suppliers->place);
    ledge_reason_append_place(reason, suppliers->place.area,
                              (LedgeSpan){cell.column, cell.row, cell.column, cell.row});
}

static void append_need(Reason *reason, Demand demand, int64_t spent, int64_t total) {
    const LedgeLevel *level = reason->prover->level;
    if (demand.counter == LEDGE_NONE) {
        ledge_text_format(&reason->text, " needs the switch \"%s\" %s",
                          level->switch_names[demand.switch_index],
                          demand.position == MAY_BE_ON ? "on" : "off");
        return;
    }
    const char *name =
        demand.counter < (int32_t)level->counter_count ? level->counter_names[demand.counter] : "coins";
    ledge_text_format(&reason->text, " needs %d of \"%s\"", demand.amount, name);
    if (spent > 0) {
        ledge_text_format(&reason->text, " after %lld spent on the way", (long long)spent);
    }
    if (total > 0) {
        ledge_text_format(&reason->text, ", but only %lld can be had", (long long)total);
    }
}

bool ledge_reason_tell_demand(Reason *reason, uint32_t spot, bool is_upright) {
    LedgeProver *prover = reason->prover;
    LedgeText *text = &reason->text;
    Demand demand;
    int64_t spent = 0;
    if (!find_demand(prover, spot, &demand, &spent)) {
        return false;
    }
    bool is_counted = demand.counter != LEDGE_NONE;
    bool is_wall = !(prover->spots[spot].traits & SPOT_OPEN);
    int64_t total = is_counted ? prover->totals[demand.counter] : 0;
    LedgeSpan span =
        ledge_reason_blame(reason, is_counted ? LEDGE_OBSTACLE_KEY : LEDGE_OBSTACLE_SWITCH, spot, is_upright);
    Suppliers suppliers = find_suppliers(prover, demand);
    bool behind = is_behind(prover, demand, &suppliers);
    if (behind && is_wall && is_counted && total == 0 && suppliers.count == 1) {
        ledge_text_format(text, "the only %s is behind its own door: it is at ", suppliers.name);
        append_supplier_place(reason, &suppliers);
        ledge_text_append(text, ", and the door at ");
        ledge_reason_append_place(reason, reason->proof->area, span);
        return true;
    }
    ledge_text_format(text, "the %s at ", ledge_reason_block_name(prover, spot));
    ledge_reason_append_place(reason, reason->proof->area, span);
    append_need(reason, demand, spent, total);
    if (suppliers.count > 0) {
        ledge_text_format(text, "%s the %s at ", total > 0 ? ":" : ", but", suppliers.name);
        append_supplier_place(reason, &suppliers);
        ledge_text_append(text, behind                         ? " lies beyond it"
                                : suppliers.spot == UINT32_MAX ? " cannot be got at"
                                                               : " is out of reach");
    } else if (total == 0) {
        ledge_text_append(text,
                          is_counted ? ", but there are none to be had" : ", but nothing can turn it so");
    }
    return true;
}
