#include "analysis/solver/search.h"

#include <stdlib.h>

uint32_t ledge_search_take(LedgeSearch *search, uint32_t *visits) {
    uint32_t node = ledge_frontier_take(&search->frontier, visits);
    if (node != LEDGE_NO_NODE && search->frontier.last_queue == LEDGE_QUEUE_PROGRESS) {
        ledge_search_plan_subgoal(search, node);
    }
    return node;
}

int64_t ledge_search_head_for(LedgeSearch *search, const LedgeSites *targets) {
    search->out_of_memory |= !ledge_heuristic_measure(&search->heuristic, &search->grid, targets);
    search->heads_for_goal = targets == &search->grid.goals && !search->out_of_memory;
    return 1 + (int64_t)search->grid.site_count * search->grid.rise_count / LEDGE_POSITIONS_PER_TICK;
}

int64_t ledge_search_turn_to_goal(LedgeSearch *search) {
    LedgeHeuristic *heuristic = &search->heuristic;
    search->out_of_memory |=
        !(heuristic->dijkstra || ledge_heuristic_begin(heuristic, &search->grid, &search->grid.goals)) ||
        !ledge_heuristic_advance(heuristic, LEDGE_SOLVE_SLICE * LEDGE_POSITIONS_PER_TICK);
    search->heads_for_goal = !heuristic->dijkstra && !search->out_of_memory;
    return LEDGE_SOLVE_SLICE;
}

int64_t ledge_search_grow(LedgeSearch *search, uint32_t node, uint32_t visits) {
    int64_t before = search->simulator.solution->ticks;
    ledge_search_expand(search, node, visits);
    return ledge_work_of_ticks(search->simulator.world, 1 + search->simulator.solution->ticks - before);
}

void ledge_search_reset(LedgeSearch *search, int64_t budget) {
    LedgeSimulator *simulator = &search->simulator;
    simulator->budget = simulator->solution->ticks + (budget > 0 ? budget : LEDGE_SOLVE_BUDGET);
    simulator->work_left = budget > 0 ? INT64_MAX : LEDGE_USUAL_WORK;
    search->subgoal_start = simulator->solution->ticks;
    search->subgoal_count = 0;
    search->random = 0;
    search->refinement = 0;
    search->course = LEDGE_COURSE_SEARCHED;
    search->is_dynamic = search->is_hopeless = search->seeks_prizes = false;
    search->most_progress = 0;
    ledge_table_free(&search->footholds);
    search->best = LEDGE_NO_NODE;
    search->best_rank = UINT64_MAX;
    search->frontier.is_timed = search->survey.level->time > 0;
    search->frontier.time_weight = 0;
    ledge_frontier_clear(&search->frontier);
    search->out_of_memory |= !ledge_tree_reset(&search->tree);
}

void ledge_search_free(LedgeSearch *search) {
    ledge_frontier_clear(&search->frontier);
    ledge_tree_free(&search->tree);
    ledge_world_destroy(search->simulator.world);
    ledge_heuristic_free(&search->heuristic);
    ledge_heuristic_free(&search->subgoal_heuristic);
    ledge_heuristic_free(&search->fetch_heuristic);
    ledge_table_free(&search->footholds);
    ledge_sprint_free(&search->sprint);
    ledge_nav_grid_free(&search->grid);
    ledge_survey_free(&search->survey);
}
