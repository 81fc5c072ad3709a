/* Walks over the blocks that a cell may be. Each lists them in the prover's `pending`, so only one can be
 * under way. */
#ifndef LEDGE_PROOF_FUTURES_H
#define LEDGE_PROOF_FUTURES_H

#include "analysis/proof/prover.h"

typedef struct Futures {
    LedgeProver *prover;
    uint32_t index;  /* of the cell, or UINT32_MAX for none in particular */
    uint32_t count;  /* found so far */
    uint32_t next;   /* to be read */
    bool repeats;    /* it may be one of them afresh more than once */
    bool spends_any; /* a rule may spend whichever of them its earlier actions have left */
} Futures;

/* Starts with what a cell is now. */
Futures ledge_futures_of_cell(LedgeProver *prover, uint32_t index);
Futures ledge_futures_of_block(LedgeProver *prover, int32_t block);
void ledge_futures_add(Futures *futures, int32_t block);

/* Adds what a rule of a block may make of the cell. Returns whether it may change it. */
bool ledge_futures_add_outcomes(Futures *futures, int32_t block, const LedgeRule *rule);

/* The next to read, or LEDGE_NONE after the last. One may come twice. */
int32_t ledge_futures_next(Futures *futures);

/* Adds all that it could ever be, whatever happens. */
void ledge_futures_complete(Futures *futures);

static inline bool ledge_futures_include(const Futures *futures, int32_t block) {
    return futures->prover->blocks[block].visit == futures->prover->visit;
}

/* The most that a complete list can add to a counter; INT32_MAX if there is no bound. */
int32_t ledge_futures_gain(const Futures *futures, int32_t counter);

#endif
