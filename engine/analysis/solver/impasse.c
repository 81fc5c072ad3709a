#include "analysis/solver/impasse.h"

#include <stdlib.h>
#include <string.h>

/* In ticks searched. */
enum {
    PROOF_PATIENCE = 3000,     /* without progress, before the prover is asked */
    FURTHEST_PATIENCE = 15000, /* likewise, before a search that is short of the obstacle gives up */
    FURTHEST_LIMIT = 150000,
};

enum {
    AT_OBSTACLE = 2, /* tiles */
    PROOF_WORK = 2 * LEDGE_SOLVE_SLICE,
};

int64_t ledge_impasse_watch(LedgeImpasse *impasse, const LedgeSearch *search, bool is_over) {
    const LedgeSolution *solution = search->simulator.solution;
    if (memcmp(&impasse->furthest, &solution->furthest, sizeof impasse->furthest) != 0) {
        impasse->furthest = solution->furthest;
        impasse->last_progress = solution->ticks;
    }
    if (impasse->has_asked || solution->won ||
        (!is_over && solution->ticks - impasse->last_progress < PROOF_PATIENCE)) {
        return 0;
    }
    const LedgeSurvey *survey = &search->survey;
    LedgeProver *prover = ledge_prover_create(survey->level);
    impasse->has_asked = true;
    impasse->is_proved = prover && ledge_world_restore(survey->world, search->simulator.root) &&
                         ledge_prove_impossible(prover, survey->world, survey->aim.exit, &impasse->proof);
    ledge_prover_destroy(prover);
    return PROOF_WORK;
}

static bool is_at_obstacle(const LedgeProof *proof, LedgeRoomCell place) {
    return proof->obstacle != LEDGE_OBSTACLE_NO_GOAL && proof->area == place.area &&
           place.cell.column >= proof->first.column - AT_OBSTACLE &&
           place.cell.column <= proof->last.column + AT_OBSTACLE &&
           place.cell.row >= proof->first.row - AT_OBSTACLE &&
           place.cell.row <= proof->last.row + AT_OBSTACLE;
}

bool ledge_impasse_is_final(const LedgeImpasse *impasse, const LedgeSearch *search) {
    int64_t ticks = search->simulator.solution->ticks;
    return impasse->is_proved &&
           (is_at_obstacle(&impasse->proof, impasse->furthest) ||
            ticks - impasse->last_progress >= FURTHEST_PATIENCE || ticks >= FURTHEST_LIMIT);
}

/* The obstacle's sites, and those that touch it. False if memory runs out. */
static bool list_sites(const LedgeProof *proof, const LedgeNavGrid *grid, LedgeSites *sites) {
    for (int32_t row = proof->first.row - 1; row <= proof->last.row + 1; row++) {
        for (int32_t column = proof->first.column - 1; column <= proof->last.column + 1; column++) {
            uint32_t site = ledge_nav_grid_site(grid, (LedgeRoomCell){proof->area, {column, row}});
            if (!LEDGE_LIST_APPEND(*sites, site)) {
                return false;
            }
        }
    }
    return true;
}

int64_t ledge_impasse_turn(LedgeImpasse *impasse, LedgeSearch *search) {
    LedgeSimulator *simulator = &search->simulator;
    LedgeObstacle obstacle = impasse->proof.obstacle;
    if (!impasse->is_proved || impasse->has_turned || obstacle == LEDGE_OBSTACLE_NO_GOAL ||
        obstacle == LEDGE_OBSTACLE_WARP || search->is_hopeless || search->seeks_prizes ||
        simulator->solution->won || simulator->solution->exhausted ||
        simulator->budget - simulator->solution->ticks < FURTHEST_PATIENCE) {
        return 0;
    }
    LedgeSites targets = {0};
    search->out_of_memory |= !list_sites(&impasse->proof, &search->grid, &targets);
    int64_t work = ledge_search_head_for(search, &targets);
    free(targets.items);
    int64_t work_left = simulator->work_left;
    ledge_search_reset(search, simulator->budget - simulator->solution->ticks);
    simulator->work_left = work_left;
    impasse->has_turned = true;
    return work;
}
