/* A search that had to find a key wandered while it looked. Once the route is known, each of its stages is
 * searched again with the field leading straight to where that stage ends. */
#include "analysis/solver/attempt.h"

enum {
    LEG_LIMIT = 256,
    LEG_BUDGET = 300000, /* ticks */
    BUDGET = 2000000,
    LONG_WAIT = 300,
    DIRECT_EFFORT = 25, /* ticks searched for each tick of a route that was found without wandering */
    WORK_LIMIT = 8 * BUDGET,
    FIELD_LIMIT = 1 << 23, /* positions measured, over all legs */
};

/* A stage, and the site at which the route comes into it. */
typedef struct Milestone {
    uint64_t stage;
    uint32_t site;
} Milestone;

typedef struct Plan {
    Milestone milestones[LEG_LIMIT];
    int32_t count;
} Plan;

static bool make_plan(LedgeSearch *search, const LedgeReplay *replay, Plan *plan) {
    LedgeWorld *world = search->runner.world;
    if (!ledge_world_restore(world, search->survey.start)) {
        return false;
    }
    uint64_t stage = ledge_signature(&search->terrain, world, 0, false).stage;
    LedgeReplayCursor cursor = {0};
    while (ledge_world_step(world, ledge_replay_next(replay, &cursor)) == LEDGE_PLAYING) {
        LedgeSignature signature = ledge_signature(&search->terrain, world, 0, false);
        if (signature.stage != stage) {
            if (plan->count == LEG_LIMIT) {
                return false;
            }
            stage = signature.stage;
            plan->milestones[plan->count++] = (Milestone){stage, signature.bearing.site};
        }
    }
    return true;
}

/* Searches from a node until it comes to the stage that is aimed at, or wins. */
static void search_leg(LedgeSearch *search, uint32_t node, const LedgeSites *targets, int64_t budget) {
    const LedgeSolution *tally = search->runner.solution;
    int64_t end = tally->ticks + budget;
    uint32_t tries = 0;
    ledge_frontier_clear(&search->frontier);
    search->arrival = LEDGE_NO_NODE;
    search->out_of_memory |= !ledge_field_measure(&search->field, &search->terrain, targets);
    while (node != LEDGE_NO_NODE && search->arrival == LEDGE_NO_NODE && !tally->won && tally->ticks < end &&
           !search->out_of_memory && !ledge_runner_is_spent(&search->runner)) {
        ledge_search_expand(search, node, tries);
        node = ledge_frontier_take(&search->frontier, &tries);
    }
}

static void follow_plan(LedgeSearch *search, Plan *plan) {
    uint32_t node = LEDGE_ROOT;
    for (int32_t leg = 0; leg < plan->count && !search->runner.solution->won; leg++) {
        search->aim = plan->milestones[leg].stage;
        search_leg(search, node, &(LedgeSites){&plan->milestones[leg].site, 1, 1}, LEG_BUDGET);
        /* A stage that does not come again may have been an accident, such as a hit. */
        node = search->arrival != LEDGE_NO_NODE ? search->arrival : node;
    }
    search->aim = 0;
    if (!search->runner.solution->won) {
        search_leg(search, node, &search->terrain.goals, BUDGET);
    }
}

static bool dawdles(const LedgeReplay *replay) {
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        if (replay->stretches.items[index].buttons == 0 && replay->stretches.items[index].ticks > LONG_WAIT) {
            return true;
        }
    }
    return false;
}

void ledge_search_retrace(LedgeSearch *search, LedgeReplay *replay) {
    Plan plan = {.count = 0};
    bool wandered = search->ticks_to_win > (int64_t)replay->ticks * DIRECT_EFFORT;
    if (!make_plan(search, replay, &plan) || !((wandered && plan.count > 0) || dawdles(replay)) ||
        (int64_t)(plan.count + 1) * search->terrain.site_count * search->terrain.lifts > FIELD_LIMIT ||
        !ledge_tree_reset(&search->tree)) {
        return;
    }
    /* This work has a tally of its own, so that it cannot change the verdict. */
    LedgeRunner former = search->runner;
    LedgeSolution tally = {.visited = former.solution->visited};
    search->runner.solution = &tally;
    search->runner.budget = BUDGET;
    search->runner.work_left = WORK_LIMIT;
    search->sharpness = 0;
    search->is_hunting = false;
    search->frontier.is_hurried = true;
    follow_plan(search, &plan);
    search->runner = former;

    LedgeReplay direct;
    ledge_replay_start(&direct, search->survey.level, replay->start);
    if (tally.won && !search->out_of_memory && ledge_tree_trace(&search->tree, search->best, &direct) &&
        direct.ticks < replay->ticks) {
        ledge_replay_free(replay);
        *replay = direct;
    } else {
        ledge_replay_free(&direct);
    }
}
