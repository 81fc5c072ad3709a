#include "analysis/stuck/judge.h"

#include "analysis/replay_buttons.h"
#include "platformer/framing/framing.h"

#include <stdlib.h>

/* In ticks. */
enum {
    SAFE_WAIT = 30 * LEDGE_TICKS_PER_SECOND,
    LONGEST_SCROLL = 180 * LEDGE_TICKS_PER_SECOND,
};

enum {
    FOOTHOLD_SPACING = 4 /* of the nodes that stand, one in so many is remembered */
};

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
    judge->footholds[judge->foothold_count++ / FOOTHOLD_SPACING % LEDGE_FOOTHOLD_LIMIT] = node;
}

void ledge_judge_begin(LedgeJudge *judge, const LedgeWorld *world) {
    ledge_replay_truncate(&judge->route, 0);
    judge->rest = (LedgeZones){0};
    judge->foothold_count = 0;
    judge->has_won = ledge_player_is_standing(world) && find_win(judge, world);
    if (!judge->has_won) {
        ledge_solver_restart(judge->solver, world, (LedgeRestart){.budget = LEDGE_SOLVE_BUDGET});
        judge->solver->search.observer = (LedgeObserver){notice, judge};
    }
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

bool ledge_judge_is_safe(LedgeJudge *judge, LedgeWorld *world) {
    for (int32_t tick = 0; tick < SAFE_WAIT || (tick < LONGEST_SCROLL && world->level->framing &&
                                                ledge_scroll_is_under_way(world));
         tick++) {
        judge->ticks++;
        if (ledge_survey_step(&judge->solver->search.survey, world, 0) != LEDGE_PLAYING) {
            return false;
        }
    }
    return true;
}

bool ledge_judge_take_foothold(LedgeJudge *judge) {
    LedgeTree *tree = &judge->solver->search.tree;
    uint32_t count = (judge->foothold_count + FOOTHOLD_SPACING - 1) / FOOTHOLD_SPACING;
    count = count < LEDGE_FOOTHOLD_LIMIT ? count : LEDGE_FOOTHOLD_LIMIT;
    if (count == 0) {
        return false;
    }
    judge->foothold_count = (count - 1) * FOOTHOLD_SPACING;
    /* One from an earlier round is no longer in the tree; any other node will do as well. */
    uint32_t node =
        judge->footholds[count - 1] < tree->nodes.count ? judge->footholds[count - 1] : LEDGE_ROOT;
    judge->out_of_memory |= !ledge_tree_trace(tree, node, &judge->route);
    return !judge->out_of_memory;
}

void ledge_judge_free(LedgeJudge *judge) {
    ledge_replay_free(&judge->route);
    free(judge->situation.changes.items);
}
