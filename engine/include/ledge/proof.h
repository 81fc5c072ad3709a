/* Proofs that a level cannot be won.
 *
 * The prover works out every place that the player might ever get to, from the level's physics, blocks and
 * entities. It errs only towards "reachable", so if no way of winning lies among those places, there is none.
 * Where it does not know what something does, such as a plugin's word, it claims nothing. It plays no ticks
 * and shares nothing with the solver's search.
 *
 *     LedgeProver *prover = ledge_prover_create(level);
 *     LedgeProof proof;
 *     if (prover && ledge_prove_impossible(prover, world, NULL, &proof)) {
 *         puts(proof.reason);
 *     }
 *     ledge_prover_destroy(prover); */
#ifndef LEDGE_PROOF_H
#define LEDGE_PROOF_H

#include "ledge/level.h"

LEDGE_BEGIN_API

/* What is in the way. */
typedef enum LedgeObstacle {
    LEDGE_OBSTACLE_NO_GOAL, /* nothing in the level wins it; there is no place */
    LEDGE_OBSTACLE_WALL,
    LEDGE_OBSTACLE_GAP,
    LEDGE_OBSTACLE_HEIGHT,
    LEDGE_OBSTACLE_KEY,    /* a block asks for more keys, coins or the like than can be had */
    LEDGE_OBSTACLE_SWITCH, /* a switch cannot be set as a block needs it */
    LEDGE_OBSTACLE_WARP,   /* no warp that can be reached leads to the goal's room */
} LedgeObstacle;

#define LEDGE_REASON_SIZE 256

/* That there is no win is certain. Of several obstacles, this names the one that seems easiest to mend. */
typedef struct LedgeProof {
    LedgeObstacle obstacle;
    int32_t area;
    LedgeCell first, last;          /* the obstacle's top left and bottom right, inside that room */
    char reason[LEDGE_REASON_SIZE]; /* one sentence, with no capital or full stop, that names the place */
} LedgeProof;

/* Holds what depends only on the level, and the room to work in. Use each on one thread at a time. */
typedef struct LedgeProver LedgeProver;

/* NULL if memory runs out. The level must outlive it. */
LedgeProver *ledge_prover_create(const LedgeLevel *level);

/* `prover` may be NULL. */
void ledge_prover_destroy(LedgeProver *prover);

/* True only if no buttons win from this state: by the exit that is named, or by any if that is NULL. False
 * says nothing. The world may be any of the prover's level that is between ticks and still in play. `proof`
 * is filled in only on true, and may be NULL, which saves the work of finding a reason. */
bool ledge_prove_impossible(LedgeProver *prover, const LedgeWorld *world, const char *exit,
                            LedgeProof *proof);

/* For each of the map's `cell_count` cells, sets whether from this state the player might ever be in it, or
 * anything set off its rules. One that is false is out of reach for certain. If nothing can be claimed, all
 * are true. */
void ledge_prover_find_reach(LedgeProver *prover, const LedgeWorld *world, bool *cells);

LEDGE_END_API

#endif
