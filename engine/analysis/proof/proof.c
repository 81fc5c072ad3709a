/* Asking the prover a question, and running its parts until they have nothing more to add. */
#include "analysis/proof/prover.h"
#include "platformer/fixtures/mechanisms.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_SPOT = 40, /* after which it tries a rough run, and then gives up */
    LEAST_WORK = 2000000,
    BUDGET_LIMIT = 8, /* counters whose spending is followed, each in a run of its own */
};

static bool prepare_kinds(LedgeProver *prover) {
    const LedgeLevel *level = prover->level;
    prover->kinds = ledge_arena_allocate(&prover->arena, level->kind_count, sizeof *prover->kinds);
    for (uint32_t index = 0; prover->kinds && index < level->kind_count; index++) {
        if (level->kind_is_used[index]) {
            prover->kinds[index] = ledge_proof_kind_facts(level, &prover->extremes, &level->kinds[index]);
            prover->has_deeds |= prover->kinds[index].has_deeds;
        }
    }
    for (uint32_t index = 0; prover->kinds && index < level->map.spawn_count; index++) {
        const KindFacts *facts = &prover->kinds[level->map.spawns[index].kind];
        if (facts->part == KIND_PLATFORM || (facts->gaits[0].flags & GAIT_CARRIES)) {
            prover_append(prover, &prover->carriers, index);
        } else if (facts->part == KIND_GOAL) {
            prover_append(prover, &prover->goals, index);
        }
    }
    return prover->kinds != NULL;
}

LedgeProver *ledge_prover_create(const LedgeLevel *level) {
    LedgeProver *prover = calloc(1, sizeof *prover);
    if (!prover) {
        return NULL;
    }
    LedgeArena *arena = &prover->arena;
    prover->level = level;
    prover->patience = LEAST_WORK;
    ledge_proof_find_extremes(level, &prover->extremes);
    prover->abilities = ledge_arena_allocate(arena, level->ability_count, sizeof *prover->abilities);
    prover->stages = ledge_arena_allocate(arena, level->map.spawn_count, sizeof *prover->stages);
    prover->switches = ledge_arena_allocate(arena, level->switch_count, sizeof *prover->switches);
    prover->totals = ledge_arena_allocate(arena, level->counter_count + 1, sizeof *prover->totals);
    prover->making = ledge_arena_allocate(arena, level->kind_count, sizeof *prover->making);
    if (!prover->abilities || !prover->stages || !prover->switches || !prover->totals || !prover->making ||
        !ledge_spots_prepare(prover) || !ledge_blocks_prepare(prover) || !prepare_kinds(prover)) {
        ledge_prover_destroy(prover);
        return NULL;
    }
    prover->spot_count = prover->verdict == VERDICT_UNKNOWN ? 0 : prover->spot_count;
    return prover;
}

void ledge_prover_destroy(LedgeProver *prover) {
    if (!prover) {
        return;
    }
    for (Flood *flood = prover->floods; flood < prover->floods + FLOOD_LIMIT; flood++) {
        free(flood->labels);
        free(flood->queue.items);
        free(flood->stale.items);
        free(flood->labelled.items);
        free(flood->reached.items);
    }
    free(prover->spots);
    free(prover->carriers.items);
    free(prover->goals.items);
    free(prover->due.items);
    free(prover->waiting.items);
    free(prover->sendings.items);
    free(prover->sent_blocks.items);
    ledge_arena_free(&prover->arena);
    free(prover);
}

static void start_variables(LedgeProver *prover) {
    const LedgeWorld *world = prover->world;
    const LedgeLevel *level = prover->level;
    const bool *is_held = level->mechanisms ? level->mechanisms->switch_is_held : NULL;
    for (int32_t index = 0; index < (int32_t)level->switch_count; index++) {
        prover->switches[index] = ledge_world_switch(world, index) ? MAY_BE_ON : MAY_BE_OFF;
        prover->switches[index] |= is_held && is_held[index] ? MAY_BE_OFF : 0;
        prover->switches[index] |= index == prover->lent_switch ? MAY_BE_ON | MAY_BE_OFF : 0;
    }
    for (int32_t index = 0; index <= (int32_t)level->counter_count; index++) {
        bool is_coins = index == (int32_t)level->counter_count;
        int32_t now = is_coins ? ledge_player(world)->progress.coins : *ledge_world_counter(world, index);
        prover->totals[index] = index == prover->lent_counter ? ENDLESS_TOTAL : ledge_max(now, 0);
    }
    prover->spent = 0;
    prover->form = LEDGE_FORM_SMALL;
}

static void start_hero(LedgeProver *prover, Flood *hero) {
    const LedgeWorld *world = prover->world;
    const LedgePlayer *player = ledge_player(world);
    const LedgeEntity *self = ledge_player_entity(world);
    Site body = {world->state.area, self->body.box};
    Site feet = {body.area, {body.box.x, ledge_box_bottom(body.box) - 1, body.box.width, 1}};
    bool is_airborne = self->machine.state == LEDGE_PLAYER_JUMP || self->machine.state == LEDGE_PLAYER_FALL;
    bool may_jump = !is_airborne || player->coyote > 0 || (hero->gait.flags & GAIT_WALL_JUMPS);
    if (body.box.x < 0 || ledge_box_right(body.box) > ledge_cell_edge(world->area.width) ||
        player->next_area != LEDGE_NONE) {
        prover_give_up(prover);
    }
    /* A body is free to move out of the walls that it is in. */
    ledge_spots_add_traits_in(prover, body, SPOT_OPEN);
    ledge_flood_seed_box(prover, hero, feet, -self->body.vy, 0);
    if (may_jump) {
        /* One who comes up out of water still rises while a late jump counts, and the speeds' rises add up to
         * less. */
        LedgeFixed jump =
            ledge_max(hero->gait.jump, hero->gait.flags & GAIT_WALL_JUMPS ? hero->gait.air_jump : 0);
        bool rises_first = self->body.vy < 0 && player->coyote > 0;
        ledge_flood_seed_box(prover, hero, feet, jump - (rises_first ? self->body.vy : 0), LABEL_FIRM);
    }
    if (!ledge_body_is_standing(&self->body)) {
        ledge_spots_offer_late(prover, feet, hero->gait.from_wall);
    }
    if (player->coyote > 0) {
        ledge_spots_offer_late(prover, feet, hero->gait.from_water);
    }
    if (self->machine.state == LEDGE_PLAYER_ENTER) {
        ledge_spawns_warp_to(prover, player->warp.to);
    }
    ledge_words_give_form(prover, (LedgeForm)player->progress.form);
}

static void start(LedgeProver *prover) {
    for (uint32_t index = 0; index < prover->flood_count; index++) {
        ledge_flood_clear(&prover->floods[index]);
    }
    prover->flood_count = prover->due.count = prover->waiting.count = 0;
    prover->sendings.count = prover->sent_blocks.count = 0;
    prover->verdict = VERDICT_OPEN;
    prover->must_restart = prover->is_paying = false;
    memset(prover->making, false, prover->level->kind_count);
    Gait gait;
    if (prover->spot_count == 0 || !ledge_proof_hero_gait(prover->world, &prover->extremes, prover->abilities,
                                                          &gait, &prover->carries)) {
        prover_give_up(prover);
        return;
    }
    ledge_spots_reset(prover);
    start_variables(prover);
    if (ledge_flood_add(prover, gait, NULL)) {
        start_hero(prover, prover->floods);
        ledge_blocks_start(prover);
    }
}

static bool has_work(const LedgeProver *prover) {
    bool found = prover->has_news || prover->due.count > 0 || prover->sendings.count > 0;
    for (const Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
        found |= flood->queue.count + flood->stale.count > 0 ||
                 (flood_adopts(prover, flood) && flood->adopted < flood->parent->reached.count);
    }
    return found;
}

static void run_floods(LedgeProver *prover, bool of_hero) {
    for (bool had_work = true; had_work && prover_is_busy(prover);) {
        had_work = false;
        for (Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
            had_work |= (flood->ground == prover->floods) == of_hero && ledge_flood_run(prover, flood);
        }
    }
}

static bool pay(LedgeProver *prover) {
    prover->has_paid = false;
    prover->is_paying = prover->budgeted != LEDGE_NONE;
    ledge_blocks_review(prover);
    prover->is_paying = false;
    prover->spent += prover->has_paid ? prover->counters[prover->budgeted].price : 0;
    return prover->has_paid;
}

static void settle(LedgeProver *prover) {
    /* Most levels can be won on their cells alone, and then nothing else need be looked at. */
    run_floods(prover, true);
    if (prover_is_busy(prover) && ledge_spawns_find_win(prover)) {
        prover_note_win(prover);
    }
    if (prover_is_busy(prover)) {
        ledge_spawns_start(prover);
    }
    while (prover_is_busy(prover)) {
        run_floods(prover, true);
        ledge_spawns_review(prover);
        run_floods(prover, false);
        /* These last look at what the floods have found, so nothing is missed if they add no work. */
        ledge_spawns_review(prover);
        ledge_blocks_review(prover);
        ledge_deeds_review(prover);
        ledge_teleports_send(prover);
        prover_work(prover, prover->flood_count + prover->room_count);
        if (!has_work(prover) && !pay(prover)) {
            return;
        }
    }
}

Verdict ledge_prover_run(LedgeProver *prover) {
    const LedgeWorld *world = prover->world;
    for (int32_t index = 0; index < (int32_t)prover->level->ability_count; index++) {
        prover->abilities[index] = ledge_player_has_ability(world, ledge_player_entity(world), index);
    }
    for (int32_t attempt = 0; attempt == 0 || (attempt == 1 && prover->patience < 0); attempt++) {
        prover->is_rough = attempt > 0;
        prover->patience = LEAST_WORK + (int64_t)WORK_PER_SPOT * prover->spot_count;
        do {
            start(prover);
            settle(prover);
        } while (prover->must_restart && prover->verdict != VERDICT_UNKNOWN);
    }
    return prover->verdict;
}

static void ask(LedgeProver *prover, const LedgeWorld *world, const char *exit, bool goes_on) {
    prover->world = world;
    prover->exit = exit;
    prover->goes_on = goes_on;
    prover->budgeted = prover->lent_counter = prover->lent_switch = LEDGE_NONE;
}

/* Chooses the next counter to follow the spending of. The first call always succeeds, if need be with none.
 */
static bool next_budget(LedgeProver *prover, int32_t *runs) {
    for (int32_t counter = prover->budgeted + 1;
         *runs < BUDGET_LIMIT && counter <= (int32_t)prover->level->counter_count; counter++) {
        if (prover->counters[counter].price > 0) {
            prover->budgeted = counter;
            return ++*runs;
        }
    }
    return (*runs)++ == 0;
}

bool ledge_prove_impossible(LedgeProver *prover, const LedgeWorld *world, const char *exit,
                            LedgeProof *proof) {
    ask(prover, world, exit, false);
    for (int32_t runs = 0; ledge_player(world)->outcome == LEDGE_PLAYING && next_budget(prover, &runs);) {
        if (ledge_prover_run(prover) == VERDICT_OPEN) {
            if (proof) {
                ledge_prover_explain(prover, proof);
            }
            return true;
        }
    }
    return false;
}

void ledge_prover_find_reach(LedgeProver *prover, const LedgeWorld *world, bool *cells) {
    const LedgeMap *map = &prover->level->map;
    memset(cells, true, map->cell_count);
    ask(prover, world, NULL, true);
    for (int32_t runs = 0; next_budget(prover, &runs) && ledge_prover_run(prover) != VERDICT_UNKNOWN;) {
        for (uint32_t area = 0; area < prover->room_count; area++) {
            LedgeSpan all = {0, 0, map->areas[area].width - 1, map->areas[area].height - 1};
            FOR_CELLS(cell, all) {
                const Spot *spot = &prover->spots[room_spot(&prover->rooms[area], cell)];
                uint64_t touches = spot->fired & ~fired_by(LEDGE_ON_START, LEDGE_BY_ANY);
                cells[ledge_area_index(&map->areas[area], cell)] &=
                    (spot->presence & prover->floods->bit) || touches || area >= map->area_count;
            }
        }
    }
}
