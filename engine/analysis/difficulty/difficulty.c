#include "ledge/difficulty.h"

#include "analysis/difficulty/pass.h"
#include "analysis/difficulty/rhythm.h"
#include "analysis/solver/stages.h"

#include <stdlib.h>

enum {
    PRESS_GRID = 6, /* the guide changes its buttons only so often, if the level can be won like that */
    SEARCH_BUDGET = 4000000,
    PASSES = 3,
    PASSES_WORK_LIMIT = 100000000, /* in ticks of one entity: no further pass begins after so much */
};

typedef struct Rater {
    LedgeSolveOptions options;
    LedgeSolver *solver;
    LedgeTrials trials;
    LedgeGuide guide;
} Rater;

static bool goes_on(void *context) {
    const Rater *rater = context;
    return !rater->options.keep_going ||
           rater->options.keep_going(rater->options.context, &rater->solver->solution);
}

/* A run of its own keeps the rating apart from the options that found the win. */
static LedgeSolveResult make_guide(Rater *rater, const LedgeReplay *win) {
    LedgeSolver *solver = rater->solver;
    LedgeWorld *world = rater->trials.world;
    ledge_solver_restart(solver, world, (LedgeRestart){.budget = SEARCH_BUDGET, .smooths = true});
    ledge_solver_advance(solver, INT64_MAX);
    if (solver->result != LEDGE_SOLVED && solver->result != LEDGE_NOT_FOUND) {
        return solver->result;
    }
    const LedgeReplay *run = solver->result == LEDGE_SOLVED ? &solver->route : win;
    return ledge_guide_make(&rater->guide, &solver->search.grid, run, world) ? LEDGE_SOLVED
                                                                             : LEDGE_SOLVE_OUT_OF_MEMORY;
}

/* Practice can be unlucky, but never better than the level allows, so the pass with the fewest deaths counts.
 */
static LedgeSolveResult rate(Rater *rater, const LedgeReplay *win, LedgeDifficulty *best) {
    LedgeSolveResult result = make_guide(rater, win);
    LedgeRandom seeds = 0;
    LedgeDifficulty passes[PASSES] = {{0}};
    int fewest = 0;
    for (int pass = 0; result == LEDGE_SOLVED && pass < PASSES && rater->trials.work < PASSES_WORK_LIMIT;
         pass++) {
        result = ledge_rate_pass(&rater->trials, &rater->guide, ledge_random_next(&seeds), goes_on, rater,
                                 &passes[pass]);
        fewest = passes[pass].deaths < passes[fewest].deaths ? pass : fewest;
    }
    *best = passes[fewest];
    for (int pass = 0; pass < PASSES; pass++) {
        if (pass != fewest) {
            ledge_difficulty_free(&passes[pass]);
        }
    }
    if (result == LEDGE_SOLVED) {
        best->rhythm = ledge_find_rhythm(rater->trials.survey, rater->trials.world);
    }
    return result;
}

LedgeSolveResult ledge_rate_difficulty(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options,
                                       const LedgeReplay *win, LedgeDifficulty *difficulty) {
    *difficulty = (LedgeDifficulty){0};
    if (ledge_replay_has_party(win)) {
        return LEDGE_SOLVE_SEVERAL_PLAYERS;
    }
    aim.start = win;
    LedgeSolveOptions calm = {
        .reaction = PRESS_GRID, .keep_going = options.keep_going, .context = options.context};
    Rater rater = {.options = options,
                   .solver = ledge_solver_create(level, aim, calm),
                   .trials = {.world = ledge_replay_create_world(win, level)}};
    LedgeSolveResult result = LEDGE_SOLVE_OUT_OF_MEMORY;
    if (rater.solver && rater.trials.world) {
        rater.trials.survey = &rater.solver->search.survey;
        result = rate(&rater, win, difficulty);
    }
    ledge_trials_free(&rater.trials);
    ledge_solver_destroy(rater.solver);
    free(rater.guide.waypoints);
    return result;
}

void ledge_difficulty_free(LedgeDifficulty *difficulty) {
    free(difficulty->dangers.items);
    *difficulty = (LedgeDifficulty){0};
}
