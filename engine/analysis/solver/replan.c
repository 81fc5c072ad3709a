/* A search that had to find a key wandered while it looked. Once the route is known, the way to each of its
 * landmarks is searched again, with the heuristic leading straight there. */
#include "analysis/solver/rollout.h"

enum {
    LEG_LIMIT = 256,
    LEG_BUDGET = 300000, /* ticks */
    BUDGET = 2000000,
    LONG_WAIT = 300,
    DIRECT_EFFORT = 25, /* ticks searched for each tick of a route that was found without wandering */
    WORK_LIMIT = 8 * BUDGET,
    HEURISTIC_LIMIT = 1 << 23, /* positions measured, over all legs */
};

/* A landmark, and the site at which the route comes into it. */
typedef struct Waypoint {
    uint64_t landmark;
    uint32_t site;
} Waypoint;

typedef struct Plan {
    Waypoint waypoints[LEG_LIMIT];
    int32_t count;
} Plan;

static bool make_plan(LedgeSearch *search, const LedgeReplay *replay, Plan *plan) {
    LedgeWorld *world = search->simulator.world;
    if (!ledge_world_restore(world, search->survey.start)) {
        return false;
    }
    uint64_t landmark = ledge_novelty_key(&search->grid, world, 0, false).landmark;
    LedgeReplayCursor cursor = {0};
    while (ledge_world_step(world, ledge_replay_next(replay, &cursor)) == LEDGE_PLAYING) {
        LedgeNoveltyKey key = ledge_novelty_key(&search->grid, world, 0, false);
        if (key.landmark != landmark) {
            if (plan->count == LEG_LIMIT) {
                return false;
            }
            landmark = key.landmark;
            plan->waypoints[plan->count++] = (Waypoint){landmark, key.features.site};
        }
    }
    return true;
}

/* Searches from a node until it comes to the landmark that is aimed at, or wins. */
static void search_leg(LedgeSearch *search, uint32_t node, const LedgeSites *targets, int64_t budget) {
    const LedgeSolution *scratch = search->simulator.solution;
    int64_t end = scratch->ticks + budget;
    uint32_t visits = 0;
    ledge_frontier_clear(&search->frontier);
    search->arrival = LEDGE_NO_NODE;
    search->out_of_memory |= !ledge_heuristic_measure(&search->heuristic, &search->grid, targets);
    while (node != LEDGE_NO_NODE && search->arrival == LEDGE_NO_NODE && !scratch->won &&
           scratch->ticks < end && !search->out_of_memory && !ledge_simulator_is_spent(&search->simulator)) {
        ledge_search_expand(search, node, visits);
        node = ledge_frontier_take(&search->frontier, &visits);
    }
}

static void follow_plan(LedgeSearch *search, Plan *plan) {
    uint32_t node = LEDGE_ROOT;
    for (int32_t leg = 0; leg < plan->count && !search->simulator.solution->won; leg++) {
        search->target_landmark = plan->waypoints[leg].landmark;
        search_leg(search, node, &(LedgeSites){&plan->waypoints[leg].site, 1, 1}, LEG_BUDGET);
        /* A landmark that does not come again may have been an accident, such as a hit. */
        node = search->arrival != LEDGE_NO_NODE ? search->arrival : node;
    }
    search->target_landmark = 0;
    if (!search->simulator.solution->won) {
        search_leg(search, node, &search->grid.goals, BUDGET);
    }
}

static bool has_long_wait(const LedgeReplay *replay) {
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        if (replay->stretches.items[index].buttons == 0 && replay->stretches.items[index].ticks > LONG_WAIT) {
            return true;
        }
    }
    return false;
}

void ledge_search_replan(LedgeSearch *search, LedgeReplay *replay) {
    Plan plan = {.count = 0};
    bool wandered = search->ticks_to_win > (int64_t)replay->ticks * DIRECT_EFFORT;
    if (!make_plan(search, replay, &plan) || !((wandered && plan.count > 0) || has_long_wait(replay)) ||
        (int64_t)(plan.count + 1) * search->grid.site_count * search->grid.rise_count > HEURISTIC_LIMIT ||
        !ledge_tree_reset(&search->tree)) {
        return;
    }
    /* This work has a count of its own, so that it cannot change the verdict. */
    LedgeSimulator former = search->simulator;
    LedgeSolution scratch = {.visited = former.solution->visited};
    search->simulator.solution = &scratch;
    search->simulator.budget = BUDGET;
    search->simulator.work_left = WORK_LIMIT;
    search->refinement = 0;
    search->seeks_prizes = false;
    search->frontier.is_timed = true;
    follow_plan(search, &plan);
    search->simulator = former;

    LedgeReplay direct;
    if (ledge_replay_start_like(&direct, search->survey.level, replay) && scratch.won &&
        !search->out_of_memory && ledge_tree_trace(&search->tree, search->best, &direct) &&
        direct.ticks < replay->ticks) {
        ledge_replay_free(replay);
        *replay = direct;
    } else {
        ledge_replay_free(&direct);
    }
}
