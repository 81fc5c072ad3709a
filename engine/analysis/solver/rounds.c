#include "analysis/solver/rounds.h"

#include <stdlib.h>

enum {
    REFINEMENT_LIMIT = 1, /* when a round this refined runs dry, nothing is left to try */
    PRIZE_SHARE = 4,      /* one part in so many of the budget */
};

/* The ticks without a discovery after which a round is given up: some, and more for each bucket. */
enum {
    LEAST_PATIENCE = 200000,
    STATIC_PATIENCE = 200,
    DYNAMIC_PATIENCE = 1000,
};

/* In ticks. */
enum {
    FULL_CREDIT = 800000,
    PUZZLE_CREDIT = 5000000, /* in its place, where there is something to fetch or work */
    FOOTHOLD_CREDIT = 20000,
    CELL_CREDIT = 2500, /* a player who is shut in gets less: so much for each cell reached */
};

/* For rounds that run short of the level's time. */
enum {
    TIME_WEIGHT_LIMIT = 3,
    FIRST_OVERTIME = 100000, /* ticks */
};

static LedgeSolution *solution_of(const LedgeRounds *rounds) {
    return rounds->search->simulator.solution;
}

static bool must_stop(LedgeSearch *search) {
    search->out_of_memory |= search->frontier.out_of_memory;
    return search->out_of_memory || ledge_simulator_is_spent(&search->simulator);
}

static bool is_done(const LedgeRounds *rounds) {
    const LedgeSolution *solution = solution_of(rounds);
    return (solution->won || rounds->search->seeks_prizes) &&
           solution->prizes_reached == solution->prizes.count;
}

/* A search that is not going to win keeps the end of its budget for the prizes, or it would report as missed
 * those that it only ran past. */
static bool should_seek_prizes(const LedgeRounds *rounds) {
    const LedgeSimulator *simulator = &rounds->search->simulator;
    const LedgeSolution *solution = solution_of(rounds);
    bool is_ending = simulator->budget - solution->ticks < simulator->budget / PRIZE_SHARE ||
                     simulator->work_left < LEDGE_USUAL_WORK / PRIZE_SHARE;
    return (solution->won || is_ending || rounds->search->is_hopeless) &&
           solution->prizes_reached < solution->prizes.count;
}

/* From now on the heuristic leads to the prizes that are still missed. Measuring it is not free, so it waits
 * for about as much work to have gone into the search. */
static int64_t target_prizes(LedgeRounds *rounds) {
    LedgeSearch *search = rounds->search;
    const LedgeSolution *solution = solution_of(rounds);
    if (search->seeks_prizes && (solution->prizes_reached == rounds->prizes_when_measured ||
                                 solution->ticks < rounds->next_retarget)) {
        return 0;
    }
    LedgeSites targets = {0};
    search->out_of_memory |= !ledge_simulator_add_missed(&search->simulator, &search->grid, &targets);
    int64_t work = ledge_search_head_for(search, &targets);
    free(targets.items);
    if (!search->seeks_prizes) {
        ledge_frontier_rerank(&search->frontier);
    }
    search->seeks_prizes = true;
    rounds->prizes_when_measured = solution->prizes_reached;
    rounds->next_retarget = solution->ticks + (int64_t)search->grid.site_count * search->grid.rise_count;
    return work;
}

static int64_t patience_factor(const LedgeSearch *search) {
    return 1 + (search->options.budget - 1) / LEDGE_SOLVE_BUDGET;
}

/* Whether it is long since a new region or prize, for the size of what there is to search. */
static bool has_stalled(LedgeRounds *rounds) {
    const LedgeSearch *search = rounds->search;
    uint32_t discoveries = search->frontier.region_visits.count + solution_of(rounds)->prizes_reached;
    if (discoveries != rounds->discoveries) {
        rounds->discoveries = discoveries;
        rounds->last_discovery = solution_of(rounds)->ticks;
    }
    int64_t patience = LEAST_PATIENCE + (int64_t)search->frontier.buckets.count *
                                            (search->is_dynamic ? DYNAMIC_PATIENCE : STATIC_PATIENCE);
    return (solution_of(rounds)->ticks - rounds->last_discovery) / patience_factor(search) > patience;
}

/* Broken bricks, spent boxes and moved crates make new regions without end, and few of them
 * matter. So a round lives on credit, which getting further restores and each new foothold adds to. */
static bool has_run_out_of_credit(LedgeRounds *rounds) {
    const LedgeSearch *search = rounds->search;
    int64_t factor = patience_factor(search);
    int64_t now = solution_of(rounds)->ticks / factor;
    int64_t credit = search->grid.is_puzzle ? PUZZLE_CREDIT : FULL_CREDIT;
    bool has_advanced =
        search->best_rank < rounds->best_rank || search->most_progress > rounds->most_progress;
    rounds->credit_end += (int64_t)(search->footholds.count - rounds->footholds) * FOOTHOLD_CREDIT;
    if (has_advanced || rounds->credit_end > now + credit) {
        rounds->credit_end = now + credit;
    }
    int64_t unearned = search->grid.may_need_waiting || search->grid.is_puzzle
                           ? 0
                           : FULL_CREDIT - (int64_t)(1 + search->simulator.cells_visited) * CELL_CREDIT;
    rounds->best_rank = search->best_rank;
    rounds->most_progress = search->most_progress;
    rounds->footholds = search->footholds.count;
    return now > rounds->credit_end - (unearned > 0 ? unearned : 0) && !search->seeks_prizes;
}

/* A round whose best runs use up the level's time has lost that time further back, where it no longer looks.
 * It goes on for as long again and some more, and then gives way to one with a different `time_weight`. */
static bool is_too_late(LedgeRounds *rounds) {
    const LedgeSearch *search = rounds->search;
    int64_t now = solution_of(rounds)->ticks;
    int64_t limit = (int64_t)search->survey.level->time * LEDGE_TICKS_PER_SECOND;
    if (rounds->round_end == INT64_MAX && search->frontier.latest_timed_tick > limit * 7 / 8) {
        rounds->round_end = now + (now - rounds->round_start) + rounds->overtime;
    }
    return now >= rounds->round_end && !search->seeks_prizes;
}

static bool begin_round(LedgeRounds *rounds) {
    LedgeSearch *search = rounds->search;
    if (is_done(rounds) || solution_of(rounds)->exhausted || must_stop(search)) {
        return false;
    }
    ledge_frontier_clear(&search->frontier);
    search->out_of_memory = !ledge_tree_reset(&search->tree);
    rounds->next = LEDGE_ROOT;
    rounds->visits = rounds->discoveries = 0;
    rounds->credit_end = INT64_MAX / 2;
    rounds->round_start = solution_of(rounds)->ticks;
    rounds->round_end = INT64_MAX;
    rounds->overtime = rounds->overtime > 0 ? rounds->overtime : FIRST_OVERTIME;
    if (++rounds->count == 1 && !search->out_of_memory) {
        ledge_relay_consider(&rounds->relay, search, LEDGE_ROOT);
    }
    return !search->out_of_memory;
}

static void end_round(LedgeRounds *rounds) {
    LedgeSearch *search = rounds->search;
    if (search->best != LEDGE_NO_NODE && !search->out_of_memory) {
        search->out_of_memory = !ledge_tree_trace(&search->tree, search->best, rounds->route);
    }
    search->best = LEDGE_NO_NODE;
    if (rounds->next == LEDGE_NO_NODE && !must_stop(search)) {
        solution_of(rounds)->exhausted = search->refinement++ == REFINEMENT_LIMIT;
    } else if (is_too_late(rounds)) {
        search->frontier.time_weight = search->frontier.time_weight % TIME_WEIGHT_LIMIT + 1;
        rounds->overtime += rounds->overtime / 4;
    }
    rounds->next = LEDGE_NO_NODE;
}

int64_t ledge_rounds_step(LedgeRounds *rounds) {
    LedgeSearch *search = rounds->search;
    if (rounds->next == LEDGE_NO_NODE && !begin_round(rounds)) {
        return 0;
    }
    if (rounds->relay.leg != LEDGE_LEG_NONE) {
        int64_t work = ledge_relay_step(&rounds->relay, search);
        if (rounds->relay.leg == LEDGE_LEG_NONE && (is_done(rounds) || must_stop(search))) {
            end_round(rounds);
        }
        return work;
    }
    int64_t work = ledge_search_grow(search, rounds->next, rounds->visits);
    if (is_done(rounds)) {
        end_round(rounds);
        return work;
    }
    if (should_seek_prizes(rounds)) {
        work += target_prizes(rounds);
    }
    rounds->next = has_stalled(rounds) || has_run_out_of_credit(rounds)
                       ? LEDGE_NO_NODE
                       : ledge_search_take(search, &rounds->visits);
    if (rounds->next == LEDGE_NO_NODE || must_stop(search) || ledge_frontier_is_full(&search->frontier) ||
        is_too_late(rounds)) {
        end_round(rounds);
    } else if (rounds->count == 1) {
        ledge_relay_consider(&rounds->relay, search, rounds->next);
    }
    return work;
}
