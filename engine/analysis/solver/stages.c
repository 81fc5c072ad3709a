/* The stages of a solver. Each has a step, which does a small piece and returns how much work that was. The
 * pieces are the same however many a slice holds, and so the solution is too. */
#include "analysis/solver/stages.h"

#include "analysis/replay_buttons.h"

#include <string.h>

/* In ticks. */
enum {
    REPORT_EVERY = 2000,
    PIECE = 256, /* of a replay that is played */
};

void ledge_solver_end_stage(LedgeSolver *solver) {
    ledge_repair_destroy(solver->repair);
    ledge_replanner_destroy(solver->replanner);
    ledge_smoother_destroy(solver->smoother);
    ledge_world_destroy(solver->fresh_world);
    solver->repair = NULL;
    solver->replanner = NULL;
    solver->smoother = NULL;
    solver->fresh_world = NULL;
}

/* Moving on is the least work that a step can do. */
static int64_t go_to(LedgeSolver *solver, LedgeStage stage) {
    ledge_solver_end_stage(solver);
    solver->stage = stage;
    solver->cursor = (LedgeReplayCursor){0};
    return 1;
}

static int64_t finish(LedgeSolver *solver, LedgeSolveResult result) {
    solver->result = result;
    solver->solution.won = result == LEDGE_SOLVED;
    return go_to(solver, LEDGE_STAGE_DONE);
}

/* Makes the solution's replay the start and then the route. */
static void write_replay(LedgeSolver *solver) {
    LedgeReplay *replay = &solver->solution.replay;
    ledge_replay_truncate(replay, 0);
    solver->search.out_of_memory |=
        !(solver->is_restarted || ledge_replay_append_all(replay, &solver->start)) ||
        !ledge_replay_append_all(replay, &solver->route);
}

static void trace_best(LedgeSolver *solver) {
    LedgeSearch *search = &solver->search;
    if (search->best != LEDGE_NO_NODE && !search->out_of_memory) {
        search->out_of_memory = !ledge_tree_trace(&search->tree, search->best, &solver->route);
    }
}

static void set_root(LedgeSolver *solver, const LedgeWorld *world) {
    LedgeSimulator *simulator = &solver->search.simulator;
    if (!LEDGE_LIST_RESERVE(solver->root, ledge_world_snapshot_size(world))) {
        solver->search.out_of_memory = true;
        return;
    }
    ledge_world_save(world, solver->root.items);
    simulator->root = solver->root.items;
    simulator->root_tick = world->state.tick;
    solver->solution.furthest = ledge_player_cell(world);
}

/* Plays a piece of a replay, and returns whether there is more. */
static bool play_piece(LedgeSolver *solver, const LedgeReplay *replay, LedgeWorld *world,
                       LedgeOutcome *outcome) {
    *outcome = LEDGE_PLAYING;
    for (int32_t tick = 0; *outcome == LEDGE_PLAYING && world->state.tick < replay->ticks; tick++) {
        if (tick == PIECE) {
            return true;
        }
        *outcome =
            ledge_survey_step(&solver->search.survey, world, ledge_replay_next(replay, &solver->cursor));
    }
    return false;
}

/* ---- Preparing ---- */

static int64_t step_survey(LedgeSolver *solver) {
    LedgeSearch *search = &solver->search;
    search->out_of_memory |= !ledge_survey_make(&search->survey, solver->level, solver->aim);
    go_to(solver, LEDGE_STAGE_GRID);
    return LEDGE_SOLVE_SLICE;
}

static int64_t step_grid(LedgeSolver *solver) {
    LedgeSearch *search = &solver->search;
    search->out_of_memory |= !ledge_nav_grid_make(&search->grid, &search->survey) ||
                             (search->options.prizes && !ledge_simulator_list_prizes(&search->simulator));
    go_to(solver, solver->is_restarted ? LEDGE_STAGE_MEASURE : LEDGE_STAGE_PREFIX);
    return LEDGE_SOLVE_SLICE;
}

static int64_t step_prefix(LedgeSolver *solver) {
    LedgeWorld *world = solver->search.simulator.world;
    LedgeOutcome outcome;
    if (play_piece(solver, &solver->start, world, &outcome)) {
        return ledge_work_of_ticks(world, PIECE);
    }
    ledge_replay_truncate(&solver->start, world->state.tick);
    set_root(solver, world);
    solver->solution.won = outcome == LEDGE_WON;
    solver->solution.exhausted = outcome == LEDGE_DIED;
    return go_to(solver, outcome == LEDGE_PLAYING ? LEDGE_STAGE_MEASURE : LEDGE_STAGE_CONFIRM);
}

static void begin_rounds(LedgeSolver *solver) {
    solver->rounds = (LedgeRounds){.search = &solver->search, .route = &solver->route};
}

static int64_t step_measure(LedgeSolver *solver) {
    LedgeSearch *search = &solver->search;
    if (!search->heads_for_goal && !solver->is_steered) {
        return ledge_search_turn_to_goal(search);
    }
    ledge_search_reset(search, search->options.budget);
    begin_rounds(solver);
    bool repairs = solver->last_win.ticks > 0 && !solver->is_restarted;
    return go_to(solver, repairs ? LEDGE_STAGE_REPAIR : LEDGE_STAGE_SEARCH);
}

/* ---- Searching ---- */

/* Whether a proof leaves nothing to search for. */
static bool is_settled(LedgeSolver *solver) {
    LedgeSolution *solution = &solver->solution;
    solver->search.is_hopeless |= ledge_impasse_is_final(&solver->impasse, &solver->search);
    bool settled = solver->search.is_hopeless && solution->prizes_reached == solution->prizes.count &&
                   !ledge_simulator_is_spent(&solver->search.simulator);
    solution->exhausted |= settled;
    return settled;
}

static int64_t step_repair(LedgeSolver *solver) {
    LedgeSearch *search = &solver->search;
    if (!solver->repair) {
        solver->repair = ledge_repair_create(search, &solver->last_win, solver->aim.last_level);
    }
    int64_t work = solver->repair && !solver->impasse.is_proved ? ledge_repair_step(solver->repair) : 0;
    if (work > 0) {
        return work + ledge_impasse_watch(&solver->impasse, search, false);
    }
    trace_best(solver);
    if (!solver->solution.won && is_settled(solver)) {
        return go_to(solver, LEDGE_STAGE_CONFIRM);
    }
    /* A fresh search has its whole budget, so a repair that fails never costs a win. */
    LedgeCourse course = search->course;
    bool is_only_for_prizes = search->is_hopeless;
    ledge_search_reset(search, search->options.budget);
    if (is_only_for_prizes) {
        search->best_rank = 0; /* the furthest place stays the repair's */
    }
    if (solver->solution.won) {
        search->course = course;
        write_replay(solver);
        solver->kept =
            ledge_replay_shared_ticks(&solver->solution.replay, &solver->last_win) - solver->start.ticks;
        solver->is_repaired = true;
    }
    work = search->heads_for_goal || solver->is_repaired ? 0
                                                         : ledge_search_head_for(search, &search->grid.goals);
    return work + go_to(solver, LEDGE_STAGE_SEARCH);
}

static bool is_called_off(LedgeSolver *solver) {
    const LedgeSearch *search = &solver->search;
    if (!search->options.keep_going || solver->solution.ticks < solver->next_report) {
        return false;
    }
    solver->next_report =
        solver->solution.ticks + REPORT_EVERY / ledge_work_of_ticks(search->simulator.world, 1);
    return !search->options.keep_going(search->options.context, &solver->solution);
}

static int64_t step_search(LedgeSolver *solver) {
    if (is_called_off(solver)) {
        trace_best(solver);
        write_replay(solver);
        return finish(solver, LEDGE_SOLVE_STOPPED);
    }
    if (!solver->solution.won && is_settled(solver)) {
        trace_best(solver);
        return go_to(solver, LEDGE_STAGE_CONFIRM);
    }
    int64_t work = ledge_impasse_turn(&solver->impasse, &solver->search);
    if (work > 0) {
        begin_rounds(solver);
        return work;
    }
    work = ledge_rounds_step(&solver->rounds);
    work += ledge_impasse_watch(&solver->impasse, &solver->search, work == 0);
    if (work > 0 || solver->search.out_of_memory) {
        return work;
    }
    return go_to(solver, !solver->solution.won || !solver->smooths ? LEDGE_STAGE_CONFIRM
                         : solver->is_repaired                     ? LEDGE_STAGE_SMOOTH
                                                                   : LEDGE_STAGE_REPLAN);
}

/* ---- After the search ---- */

static int64_t step_replan(LedgeSolver *solver) {
    if (!solver->replanner) {
        solver->replanner = ledge_replanner_create(&solver->search, &solver->route);
    }
    int64_t work = solver->replanner ? ledge_replanner_step(solver->replanner) : 0;
    return work > 0 && !solver->search.out_of_memory ? work : go_to(solver, LEDGE_STAGE_SMOOTH);
}

static int64_t step_smooth(LedgeSolver *solver) {
    if (!solver->smoother && solver->kept < solver->route.ticks) {
        solver->smoother = ledge_smoother_create(&solver->search, &solver->route, solver->kept);
    }
    int64_t work = solver->smoother ? ledge_smoother_step(solver->smoother) : 0;
    return work > 0 ? work : go_to(solver, LEDGE_STAGE_CONFIRM);
}

static int64_t step_confirm(LedgeSolver *solver) {
    LedgeSolution *solution = &solver->solution;
    if (!solver->fresh_world) {
        write_replay(solver);
        if (solver->is_restarted) {
            return finish(solver, solution->won ? LEDGE_SOLVED : LEDGE_NOT_FOUND);
        }
        solver->fresh_world = ledge_replay_create_world(&solution->replay, solver->level);
        solver->search.out_of_memory |= !solver->fresh_world;
        return 1;
    }
    LedgeOutcome outcome;
    if (play_piece(solver, &solution->replay, solver->fresh_world, &outcome)) {
        return ledge_work_of_ticks(solver->fresh_world, PIECE);
    }
    ledge_replay_finish(&solution->replay, solver->fresh_world);
    return finish(solver, outcome == LEDGE_WON ? LEDGE_SOLVED
                          : solution->won      ? LEDGE_SOLVE_UNREPEATABLE
                                               : LEDGE_NOT_FOUND);
}

static int64_t (*const steps[LEDGE_STAGE_DONE])(LedgeSolver *solver) = {
    [LEDGE_STAGE_SURVEY] = step_survey,   [LEDGE_STAGE_GRID] = step_grid,
    [LEDGE_STAGE_PREFIX] = step_prefix,   [LEDGE_STAGE_MEASURE] = step_measure,
    [LEDGE_STAGE_REPAIR] = step_repair,   [LEDGE_STAGE_SEARCH] = step_search,
    [LEDGE_STAGE_REPLAN] = step_replan,   [LEDGE_STAGE_SMOOTH] = step_smooth,
    [LEDGE_STAGE_CONFIRM] = step_confirm,
};

bool ledge_solver_advance(LedgeSolver *solver, int64_t work) {
    for (work = work > 0 ? work : 1; work > 0 && solver->stage != LEDGE_STAGE_DONE;) {
        work -= steps[solver->stage](solver);
        if (solver->search.out_of_memory) {
            finish(solver, LEDGE_SOLVE_OUT_OF_MEMORY);
        }
    }
    return solver->stage != LEDGE_STAGE_DONE;
}

void ledge_solver_restart(LedgeSolver *solver, const LedgeWorld *world, LedgeRestart restart) {
    LedgeSolution *solution = &solver->solution;
    go_to(solver, solver->stage > LEDGE_STAGE_GRID ? LEDGE_STAGE_MEASURE : solver->stage);
    solver->is_restarted = true;
    solver->is_repaired = false;
    solver->impasse = (LedgeImpasse){.has_asked = true};
    solver->smooths = restart.smooths;
    solver->is_steered = restart.is_steered;
    solver->kept = 0;
    solver->next_report = 0;
    solver->result = LEDGE_SOLVE_STOPPED;
    solver->search.options.budget = restart.budget;
    solver->search.options.prizes = false;
    solver->search.best = LEDGE_NO_NODE;
    solution->ticks = solution->prizes.count = solution->prizes_reached = 0;
    solution->won = solution->exhausted = false;
    memset(solution->visited, 0, solver->level->map.cell_count * sizeof *solution->visited);
    ledge_replay_truncate(&solver->route, 0);
    set_root(solver, world);
    if (solver->search.out_of_memory) {
        finish(solver, LEDGE_SOLVE_OUT_OF_MEMORY);
    }
}

const LedgeSolution *ledge_solver_solution(LedgeSolver *solver) {
    if (solver->stage == LEDGE_STAGE_REPAIR || solver->stage == LEDGE_STAGE_SEARCH) {
        trace_best(solver);
    }
    if (solver->stage > LEDGE_STAGE_PREFIX && solver->stage < LEDGE_STAGE_CONFIRM) {
        write_replay(solver);
    }
    return &solver->solution;
}
