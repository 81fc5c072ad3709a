/* The course of a search: rounds toward the goal, then toward the prizes, and last the proof. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    SHARPEST = 1,         /* when a round this sharp runs dry, nothing is left to try */
    REPORT_EVERY = 20000, /* ticks */
    USUAL_CROWD = 16,     /* with more entities awake than this, the usual budget buys fewer ticks */
    USUAL_WORK = LEDGE_SOLVE_BUDGET * USUAL_CROWD,
    HUNT_SHARE = 4, /* one part in so many of the budget */
};

/* The ticks without a discovery after which a round is given up: some, and more for each spot. */
enum {
    LEAST_PATIENCE = 200000,
    STILL_PATIENCE = 200,
    STIRRING_PATIENCE = 1000,
};

/* For rounds that run short of the level's time. */
enum {
    HASTE_LIMIT = 3,
    FIRST_OVERTIME = 100000, /* ticks */
};

typedef struct Course {
    LedgeSearch search;
    LedgeSolution *solution;
    bool stopped;
    uint32_t prizes_aimed_past; /* how many had been reached when the field was measured */
    int64_t next_aim, next_report;
    uint32_t discoveries; /* patches and prizes */
    int64_t last_discovery;
    int64_t patience_factor;
    int64_t round_start, round_end; /* counts of ticks */
    int64_t overtime;               /* searched after a round is seen to be late */
} Course;

static bool is_done(const Course *course) {
    const LedgeSolution *solution = course->solution;
    return (solution->won || course->search.is_hunting) && solution->prizes_reached == solution->prizes.count;
}

static bool must_stop(Course *course) {
    LedgeSearch *search = &course->search;
    if (search->options.keep_going && course->solution->ticks >= course->next_report) {
        uint32_t crowd = 1 + search->runner.world->entities.count / USUAL_CROWD;
        course->next_report = course->solution->ticks + REPORT_EVERY / crowd;
        course->stopped |= !search->options.keep_going(search->options.context, course->solution);
    }
    search->out_of_memory |= search->frontier.out_of_memory;
    return course->stopped || search->out_of_memory || ledge_runner_is_spent(&search->runner);
}

/* A search that is not going to win keeps the end of its budget for the prizes, or it would report as missed
 * those that it only ran past. */
static bool should_hunt(const Course *course) {
    const LedgeRunner *runner = &course->search.runner;
    const LedgeSolution *solution = course->solution;
    bool is_ending = runner->budget - solution->ticks < runner->budget / HUNT_SHARE ||
                     runner->work_left < USUAL_WORK / HUNT_SHARE;
    return (solution->won || is_ending) && solution->prizes_reached < solution->prizes.count;
}

/* In a hunt, the field leads to the prizes that are still missed. Measuring it is not free, so it waits
 * for about as much work to have gone into the search. */
static void aim_at_prizes(Course *course) {
    LedgeSearch *search = &course->search;
    const LedgeSolution *solution = course->solution;
    if (search->is_hunting &&
        (solution->prizes_reached == course->prizes_aimed_past || solution->ticks < course->next_aim)) {
        return;
    }
    LedgeSites targets = {0};
    search->out_of_memory |= !ledge_runner_add_missed(&search->runner, &search->terrain, &targets) ||
                             !ledge_field_measure(&search->field, &search->terrain, &targets);
    free(targets.items);
    if (!search->is_hunting) {
        ledge_frontier_rerank(&search->frontier);
    }
    search->is_hunting = true;
    course->prizes_aimed_past = solution->prizes_reached;
    course->next_aim = solution->ticks + (int64_t)search->terrain.site_count * search->terrain.lifts;
}

/* Whether it is long since a new patch or prize, for the size of what there is to search. */
static bool has_stalled(Course *course) {
    const LedgeSearch *search = &course->search;
    uint32_t discoveries = search->frontier.patch_tries.count + course->solution->prizes_reached;
    if (discoveries != course->discoveries) {
        course->discoveries = discoveries;
        course->last_discovery = course->solution->ticks;
    }
    int64_t patience = LEAST_PATIENCE + (int64_t)search->frontier.spots.count *
                                            (search->has_stirred ? STIRRING_PATIENCE : STILL_PATIENCE);
    return (course->solution->ticks - course->last_discovery) / course->patience_factor > patience;
}

/* A round whose best runs use up the level's time has lost that time further back, where it no longer looks.
 * It goes on for as long again and some more, and then gives way to one with a different haste. */
static bool is_too_late(Course *course) {
    const LedgeSearch *search = &course->search;
    int64_t now = course->solution->ticks;
    int64_t limit = (int64_t)search->survey.level->time * LEDGE_TICKS_PER_SECOND;
    if (course->round_end == INT64_MAX && search->frontier.latest_race > limit * 7 / 8) {
        course->round_end = now + (now - course->round_start) + course->overtime;
    }
    return now >= course->round_end && !search->is_hunting;
}

/* Searches from the start until memory is full, time runs short or there is no need to go on. Returns whether
 * it ran dry. */
static bool run_round(Course *course) {
    LedgeSearch *search = &course->search;
    ledge_frontier_clear(&search->frontier);
    if (!ledge_tree_reset(&search->tree)) {
        search->out_of_memory = true;
        return false;
    }
    uint32_t node = LEDGE_ROOT;
    uint32_t tries = 0;
    course->discoveries = 0;
    course->round_start = course->solution->ticks;
    course->round_end = INT64_MAX;
    while (node != LEDGE_NO_NODE && !must_stop(course) && !ledge_frontier_is_full(&search->frontier) &&
           !is_too_late(course)) {
        ledge_search_expand(search, node, tries);
        if (is_done(course)) {
            break;
        }
        if (should_hunt(course)) {
            aim_at_prizes(course);
        }
        node = has_stalled(course) ? LEDGE_NO_NODE : ledge_frontier_take(&search->frontier, &tries);
        if (node != LEDGE_NO_NODE && search->frontier.last_queue == LEDGE_QUEUE_ACHIEVER) {
            ledge_search_plan_errand(search, node);
        }
    }
    if (search->best != LEDGE_NO_NODE && !search->out_of_memory) {
        search->out_of_memory = !ledge_tree_trace(&search->tree, search->best, &course->solution->replay);
    }
    search->best = LEDGE_NO_NODE;
    return node == LEDGE_NO_NODE;
}

static void run_rounds(Course *course) {
    LedgeSearch *search = &course->search;
    while (!is_done(course) && !course->solution->exhausted && !must_stop(course)) {
        if (run_round(course) && !must_stop(course)) {
            course->solution->exhausted = search->sharpness++ == SHARPEST;
        } else if (is_too_late(course)) {
            search->frontier.haste = search->frontier.haste % HASTE_LIMIT + 1;
            course->overtime += course->overtime / 4;
        }
    }
}

static bool prepare(Course *course, const LedgeLevel *level) {
    LedgeSearch *search = &course->search;
    LedgeSolution *solution = course->solution;
    bool has_budget = search->options.budget > 0;
    search->options.reaction = ledge_clamp(search->options.reaction, 1, LEDGE_SOLVE_REACTION_LIMIT);
    search->best_rank = UINT64_MAX;
    course->overtime = FIRST_OVERTIME;
    search->errand_field.is_strict = true;
    course->patience_factor = 1 + (search->options.budget - 1) / LEDGE_SOLVE_BUDGET;
    search->runner = (LedgeRunner){
        .survey = &search->survey,
        .world = ledge_world_create(level, LEDGE_NEW_PROGRESS),
        .solution = solution,
        .budget = has_budget ? search->options.budget : LEDGE_SOLVE_BUDGET,
        .work_left = has_budget ? INT64_MAX : USUAL_WORK,
    };
    search->frontier = (LedgeFrontier){.tree = &search->tree,
                                       .terrain = &search->terrain,
                                       .field = &search->field,
                                       .is_hurried = level->time > 0};
    solution->visited = calloc(level->map.cell_count, sizeof *solution->visited);
    if (!search->runner.world || !solution->visited) {
        return false;
    }
    solution->furthest = ledge_player_cell(search->runner.world);
    return ledge_survey_make(&search->survey, level) &&
           ledge_terrain_make(&search->terrain, &search->survey) &&
           ledge_field_measure(&search->field, &search->terrain, &search->terrain.goals) &&
           (!search->options.prizes || ledge_runner_list_prizes(&search->runner));
}

/* Plays the replay in a world that no snapshot has touched. */
static LedgeSolveResult prove(const LedgeLevel *level, LedgeSolution *solution) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    if (!world) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    bool claimed = solution->won;
    solution->won = ledge_replay_run(&solution->replay, world) == LEDGE_WON;
    ledge_replay_finish(&solution->replay, world);
    ledge_world_destroy(world);
    return solution->won ? LEDGE_SOLVED : claimed ? LEDGE_SOLVE_UNREPEATABLE : LEDGE_NOT_FOUND;
}

static void release(LedgeSearch *search) {
    ledge_frontier_clear(&search->frontier);
    ledge_tree_free(&search->tree);
    ledge_world_destroy(search->runner.world);
    free(search->field.distances);
    free(search->errand_field.distances);
    ledge_terrain_free(&search->terrain);
    ledge_survey_free(&search->survey);
}

LedgeSolveResult ledge_solve(const LedgeLevel *level, LedgeSolveOptions options, LedgeSolution *solution) {
    *solution = (LedgeSolution){0};
    ledge_replay_start(&solution->replay, level, LEDGE_NEW_PROGRESS);
    Course course = {.search = {.options = options}, .solution = solution};
    course.search.out_of_memory = !prepare(&course, level);
    if (!course.search.out_of_memory) {
        run_rounds(&course);
    }
    bool finished = !course.stopped && !course.search.out_of_memory;
    solution->won &= finished;
    if (solution->won) {
        ledge_search_retrace(&course.search, &solution->replay);
        ledge_search_tidy(&course.search, &solution->replay);
    }
    release(&course.search);
    if (!finished) {
        return course.stopped ? LEDGE_SOLVE_STOPPED : LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    return prove(level, solution);
}

void ledge_solution_free(LedgeSolution *solution) {
    ledge_replay_free(&solution->replay);
    free(solution->visited);
    free(solution->prizes.items);
    *solution = (LedgeSolution){0};
}
