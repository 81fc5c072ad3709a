/* When to ask the prover. A level that is won without a check never pays for it, and by the time that a
 * search gets no further, it has found the furthest place. */
#ifndef LEDGE_SOLVER_IMPASSE_H
#define LEDGE_SOLVER_IMPASSE_H

#include "analysis/solver/search.h"

/* Zeroed, it has yet to ask. */
typedef struct LedgeImpasse {
    LedgeRoomCell furthest;
    int64_t last_progress; /* the count of ticks at which that last changed */
    bool has_asked, is_proved;
    LedgeProof proof;
} LedgeImpasse;

/* Call it between the steps of a search. It asks once: when that has stalled, or `is_over` without a win.
 * Returns the work done. */
int64_t ledge_impasse_watch(LedgeImpasse *impasse, const LedgeSearch *search, bool is_over);

/* Whether there is a proof, and the search has come to the obstacle or has had long enough to. */
bool ledge_impasse_is_final(const LedgeImpasse *impasse, const LedgeSearch *search);

#endif
