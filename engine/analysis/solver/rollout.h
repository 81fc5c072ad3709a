/* A rollout plays on from a node, and offers the states that it comes to. */
#ifndef LEDGE_SOLVER_ROLLOUT_H
#define LEDGE_SOLVER_ROLLOUT_H

#include "analysis/solver/search.h"

typedef struct LedgeRollout {
    LedgeSearch *search;
    uint32_t parent;
    LedgeMacroAction macro; /* from the parent; its ticks are those played so far */
    uint64_t switches;      /* as the parent has them */
    int32_t last_takeoff; /* the ticks of the macro action after which a jump could last have started, or 0 */
    LedgeActivity activity; /* at the last offer */
} LedgeRollout;

/* The nearest length that the buttons may be held for. */
static inline int32_t ledge_search_on_grid(const LedgeSearch *search, int32_t ticks) {
    int32_t grid = search->options.reaction;
    return ledge_max(1, (ticks + grid / 2) / grid) * grid;
}

/* Holds these buttons from now on. With `anew`, those that are down already are let go for a tick first. */
void ledge_rollout_hold(LedgeRollout *rollout, LedgeButtons buttons, LedgeButtons anew);

/* Plays `ticks` more; fewer if the player lands or bounces, and more to get through a warp. Returns whether
 * the run goes on. */
bool ledge_rollout_play(LedgeRollout *rollout, int32_t ticks);

/* Offers the present state to the frontier, and returns whether it was new. */
bool ledge_rollout_offer(LedgeRollout *rollout, bool urgent);

/* Stands still while the world goes by, and offers whatever that shows that is new. With `is_long` it goes on
 * however dull: something may be coming from afar. */
void ledge_rollout_wait(LedgeRollout *rollout, bool is_long);

/* Jumps for a platform or an item that is near, or an enemy, steering all the way. `start` has played nothing
 * yet. */
void ledge_rollout_aimed_jumps(LedgeRollout start, bool at_enemies);

/* Pushes the crate on each side of the player, if there is one, for as long as it moves. The world is in the
 * state of `start`. */
void ledge_rollout_pushes(LedgeRollout start);

#endif
