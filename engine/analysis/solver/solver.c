/* Making and ending a solver. Its work is in stages.c. */
#include "analysis/solver/stages.h"

#include <stdlib.h>

/* ---- In slices ---- */

LedgeSolver *ledge_solver_create(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options) {
    LedgeSolver *solver = malloc(sizeof *solver);
    if (!solver) {
        return NULL;
    }
    options.reaction = ledge_clamp(options.reaction, 1, LEDGE_SOLVE_REACTION_LIMIT);
    *solver = (LedgeSolver){.level = level,
                            .aim = aim,
                            .start = LEDGE_EMPTY_SCRIPT,
                            .search = {.options = options, .subgoal_heuristic = {.is_strict = true}},
                            .smooths = true,
                            .solution = {.visited = calloc(level->map.cell_count, sizeof(bool))},
                            .result = LEDGE_SOLVE_STOPPED};
    solver->aim.start = &solver->start;
    solver->aim.last_win = &solver->last_win;
    LedgeSearch *search = &solver->search;
    search->frontier =
        (LedgeFrontier){.tree = &search->tree, .grid = &search->grid, .heuristic = &search->heuristic};
    search->simulator = (LedgeSimulator){.survey = &search->survey, .solution = &solver->solution};
    if (aim.start && ledge_replay_has_party(aim.start)) {
        solver->stage = LEDGE_STAGE_DONE;
        solver->result = LEDGE_SOLVE_SEVERAL_PLAYERS;
    }
    bool repairs = aim.last_win && !ledge_replay_has_party(aim.last_win);
    if (solver->solution.visited && (!aim.start || ledge_replay_copy(&solver->start, aim.start)) &&
        (!repairs || ledge_replay_copy(&solver->last_win, aim.last_win)) &&
        ledge_replay_start_like(&solver->solution.replay, level, &solver->start)) {
        search->simulator.world = ledge_replay_create_world(&solver->start, level);
    }
    if (!search->simulator.world) {
        ledge_solver_destroy(solver);
        return NULL;
    }
    solver->solution.furthest = ledge_player_cell(search->simulator.world);
    return solver;
}

LedgeSolveResult ledge_solver_result(const LedgeSolver *solver) {
    return solver->result;
}

const LedgeProof *ledge_solver_proof(const LedgeSolver *solver) {
    return solver->impasse.is_proved && !solver->solution.won ? &solver->impasse.proof : NULL;
}

LedgeSolution ledge_solver_finish(LedgeSolver *solver) {
    LedgeSolution solution = *ledge_solver_solution(solver);
    solver->solution = (LedgeSolution){0};
    ledge_solver_destroy(solver);
    return solution;
}

void ledge_solver_destroy(LedgeSolver *solver) {
    if (!solver) {
        return;
    }
    LedgeSearch *search = &solver->search;
    ledge_solver_end_stage(solver);
    ledge_search_free(search);
    ledge_replay_free(&solver->start);
    ledge_replay_free(&solver->last_win);
    ledge_replay_free(&solver->route);
    ledge_solution_free(&solver->solution);
    free(solver->root.items);
    free(solver);
}

/* ---- All at once ---- */

LedgeSolveResult ledge_solve(const LedgeLevel *level, LedgeSolveOptions options, LedgeSolution *solution) {
    *solution = (LedgeSolution){0};
    LedgeSolver *solver = ledge_solver_create(level, (LedgeSolveAim){0}, options);
    if (!solver) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    ledge_solver_advance(solver, INT64_MAX);
    LedgeSolveResult result = solver->result;
    *solution = ledge_solver_finish(solver);
    return result;
}

void ledge_solution_free(LedgeSolution *solution) {
    ledge_replay_free(&solution->replay);
    free(solution->visited);
    free(solution->prizes.items);
    *solution = (LedgeSolution){0};
}
