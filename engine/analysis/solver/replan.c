/* A search that had to find a key wandered while it looked. Once the route is known, the way to each of its
 * landmarks is searched again, with the heuristic leading straight there. */
#include "analysis/solver/rollout.h"

#include <stdlib.h>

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

struct LedgeReplanner {
    LedgeSearch *search;
    LedgeReplay *replay;
    Plan plan;
    bool has_begun;

    /* This work has a count of its own, so that it cannot change the verdict. */
    LedgeSimulator former;
    LedgeSolution scratch;

    int32_t leg; /* the one after the last waypoint leads to a goal */
    bool is_in_leg, is_sprinting;
    bool has_only_sprinted;
    int64_t leg_end; /* a count of ticks */
    uint32_t start, next,
        arrival; /* nodes: the leg's first, the one to expand, and the first in its landmark */
    uint32_t visits;
};

static bool make_plan(LedgeSearch *search, const LedgeReplay *replay, Plan *plan) {
    LedgeWorld *world = search->simulator.world;
    if (!ledge_world_restore(world, search->simulator.root)) {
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

static bool has_long_wait(const LedgeReplay *replay) {
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        if (replay->stretches.items[index].buttons == 0 && replay->stretches.items[index].ticks > LONG_WAIT) {
            return true;
        }
    }
    return false;
}

static void notice_arrival(void *context, uint32_t node, const LedgeNoveltyKey *key) {
    LedgeReplanner *replanner = context;
    if (replanner->arrival == LEDGE_NO_NODE && replanner->leg < replanner->plan.count &&
        key->landmark == replanner->plan.waypoints[replanner->leg].landmark) {
        replanner->arrival = node;
    }
}

/* Returns whether the route is worth searching again. */
static bool begin(LedgeReplanner *replanner) {
    LedgeSearch *search = replanner->search;
    const LedgeReplay *replay = replanner->replay;
    Plan *plan = &replanner->plan;
    bool wandered = search->course == LEDGE_COURSE_ROUNDABOUT ||
                    (search->course == LEDGE_COURSE_SEARCHED &&
                     search->ticks_to_win > (int64_t)replay->ticks * DIRECT_EFFORT);
    if (!(wandered || has_long_wait(replay)) || !make_plan(search, replay, plan) ||
        !(plan->count > 0 || has_long_wait(replay)) ||
        (int64_t)(plan->count + 1) * search->grid.site_count * search->grid.rise_count > HEURISTIC_LIMIT ||
        !ledge_tree_reset(&search->tree)) {
        return false;
    }
    replanner->scratch.visited = search->simulator.solution->visited;
    search->simulator.solution = &replanner->scratch;
    search->simulator.budget = BUDGET;
    search->simulator.work_left = WORK_LIMIT;
    search->refinement = 0;
    search->seeks_prizes = false;
    search->frontier.is_timed = true;
    search->observer = (LedgeObserver){notice_arrival, replanner};
    return true;
}

static int64_t begin_leg(LedgeReplanner *replanner) {
    LedgeSearch *search = replanner->search;
    bool is_last = replanner->leg == replanner->plan.count;
    replanner->is_in_leg = true;
    replanner->leg_end = replanner->scratch.ticks + (is_last ? BUDGET : LEG_BUDGET);
    replanner->next = replanner->start;
    replanner->arrival = LEDGE_NO_NODE;
    replanner->visits = 0;
    ledge_frontier_clear(&search->frontier);
    int64_t work = ledge_search_head_for(
        search,
        is_last ? &search->grid.goals : &(LedgeSites){&replanner->plan.waypoints[replanner->leg].site, 1, 1});
    replanner->is_sprinting = true;
    ledge_sprint_begin(search, &search->heuristic, replanner->start);
    return work;
}

/* A sprint has the first try at a leg. */
static int64_t search_on(LedgeReplanner *replanner) {
    LedgeSearch *search = replanner->search;
    if (!replanner->is_sprinting) {
        int64_t work = ledge_search_grow(search, replanner->next, replanner->visits);
        replanner->next = ledge_frontier_take(&search->frontier, &replanner->visits);
        return work;
    }
    int64_t work = ledge_sprint_step(search);
    if (work == 0) {
        replanner->is_sprinting = replanner->has_only_sprinted = false;
        ledge_sprint_hand_over(search, search->sprint.best.node);
    }
    return work + 1;
}

/* A leg is searched until it comes to its landmark, or wins. */
static int64_t continue_leg(LedgeReplanner *replanner) {
    int64_t work = search_on(replanner);
    if (replanner->next == LEDGE_NO_NODE || replanner->arrival != LEDGE_NO_NODE ||
        replanner->scratch.ticks >= replanner->leg_end) {
        /* A landmark that does not come again may have been an accident, such as a hit. */
        replanner->start = replanner->arrival != LEDGE_NO_NODE ? replanner->arrival : replanner->start;
        replanner->is_in_leg = false;
        replanner->leg++;
    }
    return work;
}

static void keep_if_quicker(LedgeReplanner *replanner) {
    LedgeSearch *search = replanner->search;
    LedgeReplay direct = LEDGE_EMPTY_SCRIPT;
    if (ledge_tree_trace(&search->tree, search->best, &direct) && direct.ticks < replanner->replay->ticks) {
        ledge_replay_free(replanner->replay);
        *replanner->replay = direct;
        search->course = replanner->has_only_sprinted ? LEDGE_COURSE_DIRECT : search->course;
    } else {
        ledge_replay_free(&direct);
    }
}

LedgeReplanner *ledge_replanner_create(LedgeSearch *search, LedgeReplay *replay) {
    LedgeReplanner *replanner = malloc(sizeof *replanner);
    if (replanner) {
        *replanner = (LedgeReplanner){.search = search,
                                      .replay = replay,
                                      .former = search->simulator,
                                      .start = LEDGE_ROOT,
                                      .has_only_sprinted = true};
    }
    return replanner;
}

int64_t ledge_replanner_step(LedgeReplanner *replanner) {
    LedgeSearch *search = replanner->search;
    if (!replanner->has_begun) {
        replanner->has_begun = true;
        return begin(replanner) ? replanner->replay->ticks : 0;
    }
    if (replanner->scratch.won && !search->out_of_memory) {
        keep_if_quicker(replanner);
    }
    if (replanner->scratch.won || replanner->leg > replanner->plan.count || search->out_of_memory ||
        ledge_simulator_is_spent(&search->simulator)) {
        return 0;
    }
    return replanner->is_in_leg ? continue_leg(replanner) : begin_leg(replanner);
}

void ledge_replanner_destroy(LedgeReplanner *replanner) {
    if (replanner) {
        LedgeSearch *search = replanner->search;
        search->simulator = replanner->former;
        search->observer = (LedgeObserver){0};
        search->best = LEDGE_NO_NODE;
        search->out_of_memory = false;
        free(replanner);
    }
}
