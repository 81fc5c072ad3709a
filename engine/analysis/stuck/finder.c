/* The course of looking for stuck places. The level is solved once. From then on a new winning route is
 * followed first, then each new state is tried, and only then is more explored: so probes start from winnable
 * states alone, and what a stuck one has lost is plain to see. */
#include "analysis/stuck/scout.h"
#include "analysis/stuck/trial.h"

#include <stdlib.h>

/* The ticks that exploring and the short searches get: some, and more for each spot. */
enum {
    LEAST_ALLOWANCE = 400000,
    SPOT_ALLOWANCE = 8000,
};

enum {
    PLACE_LIMIT = 64
};

struct LedgeStuckFinder {
    const LedgeLevel *level;
    LedgeLevel untimed; /* a copy that shares all else: being late is not being stuck */
    int64_t budget;
    int64_t ticks_to_solve;
    LedgeSolver *solver; /* these two are of the untimed level */
    LedgeProver *prover;

    LedgeWinnable winnable;
    LedgeExplorer explorer;
    LedgeScout scout;
    LedgeTrial trial;
    LedgeFindings findings;
};

static int64_t finish(LedgeStuckFinder *finder, LedgeSolveResult result) {
    finder->findings.report.result = result;
    return 1;
}

static int64_t step_solve(LedgeStuckFinder *finder) {
    LedgeSolver *solver = finder->solver;
    if (ledge_solver_advance(solver, LEDGE_SOLVE_SLICE)) {
        return LEDGE_SOLVE_SLICE;
    }
    finder->ticks_to_solve = finder->trial.effort = solver->solution.ticks;
    if (solver->result != LEDGE_SOLVED || solver->route.ticks == 0) {
        return finish(finder, solver->result);
    }
    ledge_explorer_begin(&finder->explorer, finder->level, solver->root.items);
    if (!finder->explorer.out_of_memory) {
        ledge_explorer_accept(&finder->explorer, finder->trial.state++, &solver->route, (LedgeZones){0});
    }
    return LEDGE_SOLVE_SLICE;
}

static bool may_probe(const LedgeStuckFinder *finder) {
    int64_t spent = finder->explorer.ticks + finder->trial.judge.ticks - finder->trial.long_ticks;
    return !finder->scout.is_searching &&
           spent <= LEAST_ALLOWANCE + (int64_t)finder->explorer.spot_variants.count * SPOT_ALLOWANCE;
}

static int64_t step(LedgeStuckFinder *finder) {
    LedgeExplorer *explorer = &finder->explorer;
    int64_t before = explorer->ticks;
    if (explorer->states.count == 0) {
        return step_solve(finder);
    }
    if (explorer->is_following) {
        ledge_explorer_follow(explorer);
    } else if (finder->trial.state < explorer->states.count) {
        return ledge_trial_step(&finder->trial);
    } else if (!may_probe(finder) || !ledge_explorer_probe(explorer)) {
        int64_t work = ledge_scout_step(&finder->scout);
        return work > 0 ? work : finish(finder, LEDGE_SOLVED);
    }
    return ledge_work_of_ticks(explorer->world, 1 + explorer->ticks - before);
}

LedgeStuckFinder *ledge_stuck_finder_create(const LedgeLevel *level, LedgeSolveAim aim,
                                            LedgeSolveOptions options) {
    LedgeStuckFinder *finder = malloc(sizeof *finder);
    if (!finder) {
        return NULL;
    }
    *finder = (LedgeStuckFinder){.level = level,
                                 .untimed = *level,
                                 .budget = options.budget > 0 ? options.budget : LEDGE_SOLVE_BUDGET,
                                 .findings = {.report = {.result = LEDGE_SOLVE_STOPPED}}};
    finder->untimed.time = 0;
    aim.last_win = NULL;
    LedgeSolver *solver = finder->solver = ledge_solver_create(
        &finder->untimed, aim, (LedgeSolveOptions){.budget = options.budget, .reaction = options.reaction});
    finder->prover = ledge_prover_create(&finder->untimed);
    finder->scout = (LedgeScout){.solver = solver, .explorer = &finder->explorer, .prover = finder->prover};
    finder->trial = (LedgeTrial){.level = level,
                                 .explorer = &finder->explorer,
                                 .findings = &finder->findings,
                                 .prover = finder->prover,
                                 .judge = {.solver = solver, .winnable = &finder->winnable}};
    if (!solver || !finder->prover || !ledge_trial_prepare(&finder->trial)) {
        ledge_stuck_finder_destroy(finder);
        return NULL;
    }
    finder->explorer = (LedgeExplorer){.survey = &solver->search.survey,
                                       .winnable = &finder->winnable,
                                       .grid = solver->search.options.reaction};
    return finder;
}

bool ledge_stuck_finder_advance(LedgeStuckFinder *finder, int64_t work) {
    LedgeStuckReport *report = &finder->findings.report;
    for (work = work > 0 ? work : 1; work > 0 && report->result == LEDGE_SOLVE_STOPPED;) {
        work -= step(finder);
        report->ticks = finder->ticks_to_solve + finder->explorer.ticks + finder->trial.judge.ticks +
                        finder->trial.survival.ticks + finder->scout.ticks;
        if (finder->explorer.out_of_memory || finder->explorer.log.out_of_memory ||
            finder->trial.out_of_memory || finder->scout.out_of_memory) {
            finish(finder, LEDGE_SOLVE_OUT_OF_MEMORY);
        } else if (report->result == LEDGE_SOLVE_STOPPED &&
                   (report->ticks >= finder->budget || report->places.count == PLACE_LIMIT)) {
            report->is_cut_short = true;
            finish(finder, LEDGE_SOLVED);
        }
    }
    return report->result == LEDGE_SOLVE_STOPPED;
}

const LedgeStuckReport *ledge_stuck_finder_report(const LedgeStuckFinder *finder) {
    return &finder->findings.report;
}

void ledge_stuck_finder_destroy(LedgeStuckFinder *finder) {
    if (!finder) {
        return;
    }
    ledge_trial_free(&finder->trial);
    ledge_scout_free(&finder->scout);
    ledge_findings_free(&finder->findings);
    ledge_explorer_free(&finder->explorer);
    ledge_winnable_free(&finder->winnable);
    ledge_solver_destroy(finder->solver);
    ledge_prover_destroy(finder->prover);
    free(finder);
}
