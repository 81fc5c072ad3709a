#include "analysis/solver/impasse.h"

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
