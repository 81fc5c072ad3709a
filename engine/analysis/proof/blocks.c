/* What each cell may become, and which of its rules may fire. The order of a block's rules is ignored. */
#include "analysis/proof/futures.h"
#include "platformer/vocabulary/words.h"

/* Whether a block never changes, does nothing but kill, and does so to all who set a trigger off. */
static bool always_kills(const LedgeBlock *block, LedgeTrigger trigger) {
    const uint32_t all = LEDGE_BY_PLAYER | LEDGE_BY_ENEMY | LEDGE_BY_ITEM;
    bool is_certain = false;
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        bool kills = false;
        for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
             step++) {
            kills |= step->action == &ledge_action_kill && ledge_word_flag(step->arguments);
            if (step->action != &ledge_action_kill && step->action != &ledge_action_sound &&
                step->action != &ledge_action_effect) {
                return false;
            }
        }
        if (!kills) {
            return false;
        }
        is_certain |= rule->trigger == trigger && rule->condition_count == 0 && (rule->by & all) == all;
    }
    return is_certain && block->while_count == 0;
}

static uint32_t deadly_traits(const LedgeBlock *block) {
    LedgeBox hitbox = ledge_block_hitbox(block, (LedgeCell){0, 0});
    bool covers_floor = hitbox.width == LEDGE_TILE && ledge_box_bottom(hitbox) == LEDGE_TILE;
    return (covers_floor && always_kills(block, LEDGE_ON_OVERLAP) ? SPOT_KILLS : 0U) |
           (always_kills(block, LEDGE_ON_STAND) ? SPOT_KILLS_ABOVE : 0U);
}

static uint32_t traits_of(const LedgeBlock *block, uint32_t tile) {
    uint32_t traits = (tile & (LEDGE_SOLID | LEDGE_SLOPE)) == LEDGE_SOLID ? SPOT_WALL : SPOT_OPEN;
    traits |= tile & (LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_STACK_TOP) ? SPOT_FLOOR : 0;
    traits |= tile & (LEDGE_SOLID_LEFT | LEDGE_SOLID_RIGHT) ? SPOT_SIDE : 0;
    traits |= tile & LEDGE_SLOPE ? SPOT_SLOPE | SPOT_SHOVES : 0;
    traits |= (block->swim ? SPOT_WATER : 0U) | (block->climb ? SPOT_LADDER : 0U) |
              (block->conveyor ? SPOT_BELT : 0U);
    traits |= block->while_count > 0 ? SPOT_CLOSED : 0;
    return traits | (block->rule_count + block->while_count > 0 ? SPOT_LIVE : 0);
}

static void note_counters(LedgeProver *prover, const LedgeRule *rules, size_t count, bool are_cells) {
    for (const LedgeRule *rule = rules; rule && rule < rules + count; rule++) {
        for (size_t index = 0; index < rule->condition_count; index++) {
            int32_t counter = ledge_words_demand(prover->level, &rule->conditions[index]).counter;
            if (counter != LEDGE_NONE) {
                CounterFacts *facts = &prover->counters[counter];
                int32_t asked;
                int32_t price = are_cells ? ledge_words_price(prover->level, rule, counter, &asked) : 0;
                facts->price =
                    price > 0 && (facts->price == 0 || price < facts->price) ? price : facts->price;
                facts->is_read = true;
            }
        }
    }
}

bool ledge_blocks_prepare(LedgeProver *prover) {
    const LedgeLevel *level = prover->level;
    prover->blocks = ledge_arena_allocate(&prover->arena, level->block_count, sizeof *prover->blocks);
    prover->pending = ledge_arena_allocate(&prover->arena, level->block_count, sizeof *prover->pending);
    prover->counters =
        ledge_arena_allocate(&prover->arena, level->counter_count + 1, sizeof *prover->counters);
    if (!prover->blocks || !prover->pending || !prover->counters) {
        return false;
    }
    for (uint32_t index = 0; index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        prover->blocks[index].traits = traits_of(block, level->map.tiles[index].traits);
        prover->blocks[index].deadly = deadly_traits(block);
        for (size_t entry = 0; entry < block->while_count; entry++) {
            prover->blocks[block->whiles[entry].block].is_shown = true;
        }
        note_counters(prover, block->rules, level->block_is_used[index] ? block->rule_count : 0, true);
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(&level->kinds[index], &count);
        note_counters(prover, rules, level->kind_is_used[index] ? count : 0, false);
    }
    for (uint32_t index = 0; index < level->block_count && prover->patience > 0; index++) {
        if (!level->block_is_used[index]) {
            continue;
        }
        Futures futures = ledge_futures_of_block(prover, (int32_t)index);
        ledge_futures_complete(&futures);
        for (uint32_t each = 0; each < futures.count; each++) {
            prover->blocks[index].is_tall |= level->blocks[prover->pending[each]].cells_above > 0;
            prover->blocks[index].may_be_wall |=
                (prover->blocks[prover->pending[each]].traits & SPOT_WALL) != 0;
        }
    }
    return true;
}

void ledge_blocks_make_due(LedgeProver *prover, uint32_t spot) {
    if (!(prover->spots[spot].traits & SPOT_DUE)) {
        prover->spots[spot].traits |= SPOT_DUE;
        prover_append(prover, &prover->due, spot);
    }
}

void ledge_blocks_start(LedgeProver *prover) {
    const LedgeWorld *world = prover->world;
    uint32_t starts = ledge_rule_trait(LEDGE_ON_START, true) | ledge_rule_trait(LEDGE_ON_START, false);
    bool is_starting = world->state.tick == 0 && (world->map->traits & starts);
    for (uint32_t area = 0;
         (is_starting || (world->map->traits & LEDGE_SWITCHABLE)) && area < prover->room_count; area++) {
        for (uint32_t spot = prover->rooms[area].first; spot < prover->rooms[area].end; spot++) {
            uint32_t traits = prover->spots[spot].traits;
            if ((traits & SPOT_LIVE) && (is_starting || (traits & SPOT_CLOSED))) {
                prover->spots[spot].fired = fired_by(LEDGE_ON_START, is_starting ? LEDGE_BY_ANY : 0);
                ledge_blocks_make_due(prover, spot);
            }
        }
    }
    for (uint32_t index = 0; index < world->edits.count; index++) {
        /* A checkpoint of an earlier draft may bring a block that no bound has allowed for. */
        const LedgeEdit *edit = &world->edits.items[index];
        if (!world->level->block_is_used[edit->tile] ||
            (edit->covered != LEDGE_NONE && !world->level->block_is_used[edit->covered])) {
            prover_give_up(prover);
        }
        if (edit->covered != LEDGE_NONE) {
            uint32_t spot = ledge_spots_of_cell(prover, edit->cell);
            prover->spots[spot].traits |= SPOT_LIVE;
            prover->spots[spot].traits &= ~(uint32_t)(SPOT_KILLS | SPOT_KILLS_ABOVE);
            ledge_blocks_make_due(prover, spot);
        }
    }
    for (uint32_t index = 0; index < world->timers.count; index++) {
        ledge_blocks_fire(prover, ledge_spots_of_cell(prover, world->timers.items[index].cell),
                          fired_by(LEDGE_ON_TIMER, LEDGE_BY_ANY));
    }
}

Deed ledge_blocks_deed(const LedgeProver *prover, uint32_t spot, uint32_t *index) {
    const LedgeLevel *level = prover->level;
    const Room *room = ledge_spots_room(prover, spot);
    uint32_t area = (uint32_t)(room - prover->rooms);
    LedgeCell cell = room_cell(room, spot);
    *index = ledge_area_index(&level->map.areas[area], cell);
    if (area < level->map.area_count) {
        return (Deed){.site = {(int32_t)area, ledge_cell_box(cell)}, .spot = spot};
    }
    const LedgeSpawn *spawn =
        &level->map.spawns[level->mechanisms->deck_spawns[area - level->map.area_count]];
    return (Deed){.site = ledge_spawns_range(prover, spawn), .spot = spot, .is_carried = true};
}

/* All that a cell could ever add is counted the first time that it may add anything. */
static void credit(LedgeProver *prover, uint32_t spot, uint32_t index) {
    Futures futures = ledge_futures_of_cell(prover, index);
    ledge_futures_complete(&futures);
    prover->spots[spot].traits |= SPOT_CREDITED;
    for (int32_t counter = 0; counter <= (int32_t)prover->level->counter_count; counter++) {
        ledge_words_add(prover, counter,
                        prover->counters[counter].is_read ? ledge_futures_gain(&futures, counter) : 0);
    }
}

/* The cells that it joins may change as if they had been touched too. */
static void spread(LedgeProver *prover, uint32_t spot) {
    uint32_t stride = (uint32_t)ledge_spots_room(prover, spot)->stride;
    const uint32_t next[] = {spot - 1, spot + 1, spot - stride, spot + stride};
    for (size_t index = 0; index < LEDGE_COUNT(next); index++) {
        Spot *other = &prover->spots[next[index]];
        if ((other->traits & SPOT_LIVE) &&
            (prover->spots[spot].traits & SPOT_PAID) > (other->traits & SPOT_PAID)) {
            other->traits |= SPOT_PAID;
            ledge_blocks_make_due(prover, next[index]);
        }
        ledge_blocks_fire(prover, next[index], prover->spots[spot].fired);
    }
}

typedef struct Review {
    Deed deed;
    Futures futures;
    uint32_t traits;
    bool waits, gains;
} Review;

static void review_rule(LedgeProver *prover, Review *review) {
    const LedgeRule *rule = review->deed.rule;
    uint32_t spot = review->deed.spot;
    if (!(prover->spots[spot].fired &
          fired_by(rule->trigger, rule->trigger >= LEDGE_ON_TIMER && rule->trigger != LEDGE_ON_JOLT
                                      ? LEDGE_BY_ANY
                                      : rule->by))) {
        return;
    }
    if (!ledge_words_may_hold(prover, &review->deed)) {
        review->waits = true;
        return;
    }
    review->traits |=
        ledge_futures_add_outcomes(&review->futures, review->deed.block, rule) ? SPOT_CLOSED : 0;
    review->waits |= ledge_words_act(prover, &review->deed);
    if (rule->trigger == LEDGE_ON_BUMP) {
        ledge_blocks_fire(prover, spot - (uint32_t)ledge_spots_room(prover, spot)->stride,
                          fired_by(LEDGE_ON_JOLT, LEDGE_BY_PLAYER));
    }
    for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
         step++) {
        if (step->action == &ledge_action_timer) {
            ledge_blocks_fire(prover, spot, fired_by(LEDGE_ON_TIMER, LEDGE_BY_ANY));
        } else if (step->action == &ledge_action_become &&
                   *(const bool *)ledge_proof_field(step->action->parameters, step->arguments, "connected")) {
            /* It joins the cells that are what this one is by now, which may be any block. */
            if (ledge_words_follows(prover->level, rule, step, LEDGE_CHANGES_CELLS)) {
                prover_give_up(prover);
            }
            spread(prover, spot);
        }
        review->gains |= ledge_words_may_gain(prover, step);
    }
}

static void review_block(LedgeProver *prover, Review *review) {
    const LedgeBlock *block = &prover->level->blocks[review->deed.block];
    bool may_show = true;
    for (size_t index = 0; index < block->while_count; index++) {
        uint8_t positions = prover->switches[block->whiles[index].switch_index];
        if (positions & MAY_BE_ON) {
            ledge_futures_add(&review->futures, block->whiles[index].block);
        }
        may_show &= (positions & MAY_BE_OFF) != 0;
        review->waits |= positions != (MAY_BE_ON | MAY_BE_OFF);
    }
    /* A ring of switches may end at any of its blocks. */
    if (may_show || prover->blocks[review->deed.block].is_shown) {
        review->traits |= prover->blocks[review->deed.block].traits;
        for (size_t index = 0; index < block->rule_count; index++) {
            review->deed.rule = &block->rules[index];
            review_rule(prover, review);
        }
    }
}

static void review_spot(LedgeProver *prover, uint32_t spot) {
    uint32_t index;
    Review review = {.deed = ledge_blocks_deed(prover, spot, &index)};
    review.futures = ledge_futures_of_cell(prover, index);
    prover->spots[spot].traits &= ~(uint32_t)SPOT_DUE;
    while ((review.deed.block = ledge_futures_next(&review.futures)) != LEDGE_NONE) {
        review_block(prover, &review);
    }
    if (review.gains && !(prover->spots[spot].traits & SPOT_CREDITED)) {
        credit(prover, spot, index);
    }
    if (review.waits && !(prover->spots[spot].traits & SPOT_WAITING)) {
        prover->spots[spot].traits |= SPOT_WAITING;
        prover_append(prover, &prover->waiting, spot);
    }
    ledge_spots_add_traits(prover, spot, review.traits);
}

bool ledge_blocks_review(LedgeProver *prover) {
    if (prover->has_news || prover->is_paying) {
        prover->has_news = false;
        for (uint32_t index = 0; index < prover->waiting.count; index++) {
            prover->spots[prover->waiting.items[index]].traits &= ~(uint32_t)SPOT_WAITING;
            ledge_blocks_make_due(prover, prover->waiting.items[index]);
        }
        prover->waiting.count = 0;
    }
    bool had_work = prover->due.count > 0;
    while (prover->due.count > 0 && prover_is_busy(prover)) {
        review_spot(prover, prover->due.items[--prover->due.count]);
    }
    return had_work;
}
