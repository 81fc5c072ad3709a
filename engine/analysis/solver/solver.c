/* The course of a search: rounds toward the goal, then toward the prizes, and last the proof. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    REFINEMENT_LIMIT = 1, /* when a round this refined runs dry, nothing is left to try */
    REPORT_EVERY = 20000, /* ticks */
    USUAL_CROWD = 16,     /* with more entities awake than this, the usual budget buys fewer ticks */
    USUAL_WORK = LEDGE_SOLVE_BUDGET * USUAL_CROWD,
    PRIZE_SHARE = 4, /* one part in so many of the budget */
};

/* The ticks without a discovery after which a round is given up: some, and more for each bucket. */
enum {
    LEAST_PATIENCE = 200000,
    STATIC_PATIENCE = 200,
    DYNAMIC_PATIENCE = 1000,
};

/* For rounds that run short of the level's time. */
enum {
    TIME_WEIGHT_LIMIT = 3,
    FIRST_OVERTIME = 100000, /* ticks */
};

typedef struct Driver {
    LedgeSearch search;
    LedgeSolution *solution;
    bool stopped;
    uint32_t prizes_when_measured; /* how many had been reached when the heuristic was measured */
    int64_t next_retarget, next_report;
    uint32_t discoveries; /* regions and prizes */
    int64_t last_discovery;
    int64_t patience_factor;
    int64_t round_start, round_end; /* counts of ticks */
    int64_t overtime;               /* searched after a round is seen to be late */
} Driver;

static bool is_done(const Driver *driver) {
    const LedgeSolution *solution = driver->solution;
    return (solution->won || driver->search.seeks_prizes) &&
           solution->prizes_reached == solution->prizes.count;
}

static bool must_stop(Driver *driver) {
    LedgeSearch *search = &driver->search;
    if (search->options.keep_going && driver->solution->ticks >= driver->next_report) {
        uint32_t crowd = 1 + search->simulator.world->entities.count / USUAL_CROWD;
        driver->next_report = driver->solution->ticks + REPORT_EVERY / crowd;
        driver->stopped |= !search->options.keep_going(search->options.context, driver->solution);
    }
    search->out_of_memory |= search->frontier.out_of_memory;
    return driver->stopped || search->out_of_memory || ledge_simulator_is_spent(&search->simulator);
}

/* A search that is not going to win keeps the end of its budget for the prizes, or it would report as missed
 * those that it only ran past. */
static bool should_seek_prizes(const Driver *driver) {
    const LedgeSimulator *simulator = &driver->search.simulator;
    const LedgeSolution *solution = driver->solution;
    bool is_ending = simulator->budget - solution->ticks < simulator->budget / PRIZE_SHARE ||
                     simulator->work_left < USUAL_WORK / PRIZE_SHARE;
    return (solution->won || is_ending) && solution->prizes_reached < solution->prizes.count;
}

/* From now on the heuristic leads to the prizes that are still missed. Measuring it is not free, so it waits
 * for about as much work to have gone into the search. */
static void target_prizes(Driver *driver) {
    LedgeSearch *search = &driver->search;
    const LedgeSolution *solution = driver->solution;
    if (search->seeks_prizes && (solution->prizes_reached == driver->prizes_when_measured ||
                                 solution->ticks < driver->next_retarget)) {
        return;
    }
    LedgeSites targets = {0};
    search->out_of_memory |= !ledge_simulator_add_missed(&search->simulator, &search->grid, &targets) ||
                             !ledge_heuristic_measure(&search->heuristic, &search->grid, &targets);
    free(targets.items);
    if (!search->seeks_prizes) {
        ledge_frontier_rerank(&search->frontier);
    }
    search->seeks_prizes = true;
    driver->prizes_when_measured = solution->prizes_reached;
    driver->next_retarget = solution->ticks + (int64_t)search->grid.site_count * search->grid.rise_count;
}

/* Whether it is long since a new region or prize, for the size of what there is to search. */
static bool has_stalled(Driver *driver) {
    const LedgeSearch *search = &driver->search;
    uint32_t discoveries = search->frontier.region_visits.count + driver->solution->prizes_reached;
    if (discoveries != driver->discoveries) {
        driver->discoveries = discoveries;
        driver->last_discovery = driver->solution->ticks;
    }
    int64_t patience = LEAST_PATIENCE + (int64_t)search->frontier.buckets.count *
                                            (search->is_dynamic ? DYNAMIC_PATIENCE : STATIC_PATIENCE);
    return (driver->solution->ticks - driver->last_discovery) / driver->patience_factor > patience;
}

/* A round whose best runs use up the level's time has lost that time further back, where it no longer looks.
 * It goes on for as long again and some more, and then gives way to one with a different `time_weight`. */
static bool is_too_late(Driver *driver) {
    const LedgeSearch *search = &driver->search;
    int64_t now = driver->solution->ticks;
    int64_t limit = (int64_t)search->survey.level->time * LEDGE_TICKS_PER_SECOND;
    if (driver->round_end == INT64_MAX && search->frontier.latest_timed_tick > limit * 7 / 8) {
        driver->round_end = now + (now - driver->round_start) + driver->overtime;
    }
    return now >= driver->round_end && !search->seeks_prizes;
}

/* Searches from the start until memory is full, time runs short or there is no need to go on. Returns whether
 * it ran dry. */
static bool run_round(Driver *driver) {
    LedgeSearch *search = &driver->search;
    ledge_frontier_clear(&search->frontier);
    if (!ledge_tree_reset(&search->tree)) {
        search->out_of_memory = true;
        return false;
    }
    uint32_t node = LEDGE_ROOT;
    uint32_t visits = 0;
    driver->discoveries = 0;
    driver->round_start = driver->solution->ticks;
    driver->round_end = INT64_MAX;
    while (node != LEDGE_NO_NODE && !must_stop(driver) && !ledge_frontier_is_full(&search->frontier) &&
           !is_too_late(driver)) {
        ledge_search_expand(search, node, visits);
        if (is_done(driver)) {
            break;
        }
        if (should_seek_prizes(driver)) {
            target_prizes(driver);
        }
        node = has_stalled(driver) ? LEDGE_NO_NODE : ledge_frontier_take(&search->frontier, &visits);
        if (node != LEDGE_NO_NODE && search->frontier.last_queue == LEDGE_QUEUE_PROGRESS) {
            ledge_search_plan_subgoal(search, node);
        }
    }
    if (search->best != LEDGE_NO_NODE && !search->out_of_memory) {
        search->out_of_memory = !ledge_tree_trace(&search->tree, search->best, &driver->solution->replay);
    }
    search->best = LEDGE_NO_NODE;
    return node == LEDGE_NO_NODE;
}

static void run_rounds(Driver *driver) {
    LedgeSearch *search = &driver->search;
    while (!is_done(driver) && !driver->solution->exhausted && !must_stop(driver)) {
        if (run_round(driver) && !must_stop(driver)) {
            driver->solution->exhausted = search->refinement++ == REFINEMENT_LIMIT;
        } else if (is_too_late(driver)) {
            search->frontier.time_weight = search->frontier.time_weight % TIME_WEIGHT_LIMIT + 1;
            driver->overtime += driver->overtime / 4;
        }
    }
}

static bool prepare(Driver *driver, const LedgeLevel *level, LedgeSolveAim aim) {
    LedgeSearch *search = &driver->search;
    LedgeSolution *solution = driver->solution;
    bool has_budget = search->options.budget > 0;
    search->options.reaction = ledge_clamp(search->options.reaction, 1, LEDGE_SOLVE_REACTION_LIMIT);
    search->best_rank = UINT64_MAX;
    driver->overtime = FIRST_OVERTIME;
    search->subgoal_heuristic.is_strict = true;
    driver->patience_factor = 1 + (search->options.budget - 1) / LEDGE_SOLVE_BUDGET;
    search->simulator = (LedgeSimulator){
        .survey = &search->survey,
        .world = ledge_replay_create_world(aim.start, level),
        .solution = solution,
        .budget = has_budget ? search->options.budget : LEDGE_SOLVE_BUDGET,
        .work_left = has_budget ? INT64_MAX : USUAL_WORK,
    };
    search->frontier = (LedgeFrontier){.tree = &search->tree,
                                       .grid = &search->grid,
                                       .heuristic = &search->heuristic,
                                       .is_timed = level->time > 0};
    solution->visited = calloc(level->map.cell_count, sizeof *solution->visited);
    if (!search->simulator.world || !solution->visited) {
        return false;
    }
    solution->furthest = ledge_player_cell(search->simulator.world);
    return ledge_survey_make(&search->survey, level, aim) &&
           ledge_nav_grid_make(&search->grid, &search->survey) &&
           ledge_heuristic_measure(&search->heuristic, &search->grid, &search->grid.goals) &&
           (!search->options.prizes || ledge_simulator_list_prizes(&search->simulator));
}

/* Plays the replay in a world that no snapshot has touched. */
static LedgeSolveResult prove(const LedgeSurvey *survey, LedgeSolution *solution) {
    LedgeWorld *world = ledge_replay_create_world(&solution->replay, survey->level);
    if (!world) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    bool claimed = solution->won;
    LedgeOutcome outcome = LEDGE_PLAYING;
    LedgeReplayCursor cursor = {0};
    while (outcome == LEDGE_PLAYING && world->state.tick < solution->replay.ticks) {
        outcome = ledge_survey_step(survey, world, ledge_replay_next(&solution->replay, &cursor));
    }
    solution->won = outcome == LEDGE_WON;
    ledge_replay_finish(&solution->replay, world);
    ledge_world_destroy(world);
    return solution->won ? LEDGE_SOLVED : claimed ? LEDGE_SOLVE_UNREPEATABLE : LEDGE_NOT_FOUND;
}

static void release(LedgeSearch *search) {
    ledge_frontier_clear(&search->frontier);
    ledge_tree_free(&search->tree);
    ledge_world_destroy(search->simulator.world);
    free(search->heuristic.distances);
    free(search->subgoal_heuristic.distances);
    ledge_nav_grid_free(&search->grid);
    ledge_survey_free(&search->survey);
}

LedgeSolveResult ledge_solve(const LedgeLevel *level, LedgeSolveOptions options, LedgeSolution *solution) {
    return ledge_solve_for(level, (LedgeSolveAim){0}, options, solution);
}

LedgeSolveResult ledge_solve_for(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options,
                                 LedgeSolution *solution) {
    const LedgeReplay usual_start = LEDGE_EMPTY_SCRIPT;
    aim.start = aim.start ? aim.start : &usual_start;
    *solution = (LedgeSolution){0};
    Driver driver = {.search = {.options = options}, .solution = solution};
    driver.search.out_of_memory =
        !ledge_replay_start_like(&solution->replay, level, aim.start) || !prepare(&driver, level, aim);
    if (!driver.search.out_of_memory) {
        run_rounds(&driver);
    }
    bool finished = !driver.stopped && !driver.search.out_of_memory;
    solution->won &= finished;
    if (solution->won) {
        ledge_search_replan(&driver.search, &solution->replay);
        ledge_search_smooth(&driver.search, &solution->replay);
    }
    LedgeSolveResult result = finished         ? prove(&driver.search.survey, solution)
                              : driver.stopped ? LEDGE_SOLVE_STOPPED
                                               : LEDGE_SOLVE_OUT_OF_MEMORY;
    release(&driver.search);
    return result;
}

void ledge_solution_free(LedgeSolution *solution) {
    ledge_replay_free(&solution->replay);
    free(solution->visited);
    free(solution->prizes.items);
    *solution = (LedgeSolution){0};
}
