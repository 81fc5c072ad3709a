/* When to ask the prover. A level that is won without a check never pays for it. */
#ifndef LEDGE_SOLVER_IMPASSE_H
#define LEDGE_SOLVER_IMPASSE_H

#include "analysis/solver/search.h"

/* Zeroed, it has yet to ask. */
typedef struct LedgeImpasse {
    LedgeRoomCell furthest;
    int64_t last_progress; /* the count of ticks at which that last changed */
    bool has_asked, is_proved, has_turned;
    LedgeProof proof;
} LedgeImpasse;

/* Call it between the steps of a search. It asks once: when that has stalled, or `is_over` without a win.
 * Returns the work done. */
int64_t ledge_impasse_watch(LedgeImpasse *impasse, const LedgeSearch *search, bool is_over);

/* Whether there is a proof, and the search has come to the obstacle or has had long enough to. */
bool ledge_impasse_is_final(const LedgeImpasse *impasse, const LedgeSearch *search);

/* After a proof, starts the search again for the obstacle, once. The place that seemed nearest to the goal
 * may be far short of it. Returns the work done, or 0 if the search goes on as it was. */
int64_t ledge_impasse_turn(LedgeImpasse *impasse, LedgeSearch *search);

#endif
