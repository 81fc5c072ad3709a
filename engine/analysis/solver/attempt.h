/* An attempt plays on from a node, and offers the states that it comes to. */
#ifndef LEDGE_SOLVER_ATTEMPT_H
#define LEDGE_SOLVER_ATTEMPT_H

#include "analysis/solver/search.h"

typedef struct LedgeAttempt {
    LedgeSearch *search;
    uint32_t parent;
    LedgeMove move;    /* from the parent; its ticks are those played so far */
    uint64_t switches; /* as the parent has them */
    int32_t brink;     /* the ticks of the move after which a jump could last have started, or 0 */
    LedgeStir stir;    /* at the last offer */
} LedgeAttempt;

/* The nearest length that the buttons may be held for. */
static inline int32_t ledge_search_on_grid(const LedgeSearch *search, int32_t ticks) {
    int32_t grid = search->options.reaction;
    return ledge_max(1, (ticks + grid / 2) / grid) * grid;
}

/* Holds these buttons from now on. With `anew`, those that are down already are let go for a tick first. */
void ledge_attempt_hold(LedgeAttempt *attempt, LedgeButtons buttons, LedgeButtons anew);

/* Plays `ticks` more; fewer if the player lands or bounces, and more to get through a warp. Returns whether
 * the run goes on. */
bool ledge_attempt_play(LedgeAttempt *attempt, int32_t ticks);

/* Offers the present state to the frontier, and returns whether it was new. */
bool ledge_attempt_offer(LedgeAttempt *attempt, bool urgent);

/* Stands still while the world goes by, and offers whatever that shows that is new. A `stubborn` wait is
 * long, however dull: something may be coming from afar. */
void ledge_attempt_wait(LedgeAttempt *attempt, bool stubborn);

/* Jumps for a platform or an item that is near, or an enemy, steering all the way. `start` has played nothing
 * yet. */
void ledge_attempt_leaps(LedgeAttempt start, bool at_enemies);

#endif
