#include "analysis/stuck/judge.h"

#include "analysis/replay_buttons.h"

#include <stdlib.h>

static const LedgeZones *find_win(LedgeJudge *judge, const LedgeWorld *world) {
    judge->out_of_memory |=
        !ledge_situation_describe(&judge->situation, &judge->solver->search.survey, world);
    return ledge_winnable_find(judge->winnable, &judge->situation);
}

static void notice(void *context, uint32_t node, const LedgeNoveltyKey *key) {
    (void)key;
    LedgeJudge *judge = context;
    LedgeSearch *search = &judge->solver->search;
    if (judge->has_won || !ledge_player_is_standing(search->simulator.world)) {
        return;
    }
    const LedgeZones *rest = find_win(judge, search->simulator.world);
    if (rest) {
        judge->has_won = true;
        judge->rest = *rest;
        judge->out_of_memory |= !ledge_tree_trace(&search->tree, node, &judge->route);
    }
}

void ledge_judge_begin(LedgeJudge *judge, const LedgeWorld *world) {
    ledge_replay_truncate(&judge->route, 0);
    judge->rest = (LedgeZones){0};
    judge->has_won = ledge_player_is_standing(world) && find_win(judge, world);
    if (!judge->has_won) {
        ledge_solver_restart(judge->solver, world, (LedgeRestart){.budget = LEDGE_SOLVE_BUDGET});
        judge->solver->search.observer = (LedgeObserver){notice, judge};
    }
}

int64_t ledge_judge_begin_rejoining(LedgeJudge *judge, const LedgeWorld *world) {
    LedgeSearch *search = &judge->solver->search;
    LedgeSites sites = {0};
    int64_t work = 0;
    judge->out_of_memory |=
        !ledge_situation_describe(&judge->situation, &search->survey, world) ||
        !ledge_winnable_list_sites(judge->winnable, &judge->situation, &search->grid, &sites);
    if (sites.count > 0) {
        work = ledge_search_head_for(search, &sites);
        ledge_solver_restart(judge->solver, world,
                             (LedgeRestart){.budget = LEDGE_SOLVE_BUDGET, .is_steered = true});
        search->observer = (LedgeObserver){notice, judge};
    }
    free(sites.items);
    return work;
}

int64_t ledge_judge_search(LedgeJudge *judge, int64_t patience) {
    LedgeSolver *solver = judge->solver;
    int64_t before = solver->solution.ticks;
    if (judge->has_won || before >= patience || solver->stage == LEDGE_STAGE_DONE) {
        return 0;
    }
    ledge_solver_advance(solver, 1);
    judge->ticks += solver->solution.ticks - before;
    judge->out_of_memory |= solver->result == LEDGE_SOLVE_OUT_OF_MEMORY;
    if (solver->result == LEDGE_SOLVED && !judge->has_won) {
        judge->has_won = true;
        judge->out_of_memory |= !ledge_replay_append_all(&judge->route, &solver->route);
    }
    return ledge_work_of_ticks(solver->search.simulator.world, 1 + solver->solution.ticks - before);
}

void ledge_judge_free(LedgeJudge *judge) {
    ledge_replay_free(&judge->route);
    free(judge->situation.changes.items);
}
