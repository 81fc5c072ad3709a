/* How hard a level is for a person, who reacts in a fifth of a second and presses a few ticks early or late.
 *
 * A simulated player practises a winning run until its timing is as forgiving as they can make it. The rating
 * is how often their errors still kill them. It depends only on the level, the options and the run.
 *
 *     LedgeDifficulty difficulty;
 *     if (ledge_rate_difficulty(level, aim, options, &solution.replay, &difficulty) == LEDGE_SOLVED) {
 *         printf("%d deaths in a thousand wins\n", difficulty.deaths);
 *     }
 *     ledge_difficulty_free(&difficulty); */
#ifndef LEDGE_DIFFICULTY_H
#define LEDGE_DIFFICULTY_H

#include "ledge/solver.h"

LEDGE_BEGIN_API

/* Deaths are counted for so many wins. */
#define LEDGE_DIFFICULTY_WINS 1000

typedef struct LedgeDanger {
    LedgeRoomCell place;
    int32_t deaths;
} LedgeDanger;

/* Right is held throughout, and jump for `hold` ticks of each `period`, the first time after `delay`. */
typedef struct LedgeRhythm {
    int32_t period, hold, delay; /* `hold` is 0 if no jump is needed */
    bool runs;
} LedgeRhythm;

typedef struct LedgeDifficulty {
    int32_t deaths;
    LEDGE_LIST(LedgeDanger) dangers; /* where they happen, the deadliest first */
    LedgeRhythm rhythm;              /* one that wins with no look at the level; or a `period` of 0 */
} LedgeDifficulty;

/* `win` is a replay of one player that wins with this aim. Of the options, only `keep_going` is used. Returns
 * LEDGE_SOLVED once it has filled in `difficulty`, which must be freed whatever the result. */
LedgeSolveResult ledge_rate_difficulty(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options,
                                       const LedgeReplay *win, LedgeDifficulty *difficulty);

void ledge_difficulty_free(LedgeDifficulty *difficulty);

LEDGE_END_API

#endif
