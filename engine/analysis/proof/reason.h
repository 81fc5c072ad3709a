/* Putting a proof into words. */
#ifndef LEDGE_PROOF_REASON_H
#define LEDGE_PROOF_REASON_H

#include "analysis/proof/prover.h"
#include "ledge/text.h"

/* route.c: the spots from the player's footing to something that wins, through as few walls as may be; none
 * if no way leads there. Returns a room that has such a thing, or LEDGE_NONE. */
int32_t ledge_route_find(LedgeProver *prover, SpotList *route);

/* Whether a spot that has rules could ever have a trait. */
bool ledge_route_may_be(LedgeProver *prover, uint32_t spot, uint32_t trait);
bool ledge_route_block_wins(LedgeProver *prover, int32_t block);
bool ledge_route_kind_wins(const LedgeProver *prover, int32_t kind);

/* Whether a gap or a height may be measured from a spot. A crate that could fall into a gap does not narrow
 * it. */
bool ledge_route_is_footing(const LedgeProver *prover, uint32_t spot);

typedef struct Reason {
    LedgeProver *prover;
    LedgeProof *proof;
    LedgeText text;
} Reason;

/* reason.c: appends "column 4, rows 2 to 8", and the room if the level has several. */
void ledge_reason_append_place(Reason *reason, int32_t area, LedgeSpan span);

/* Makes the obstacle the straight run of cells that are like a spot's. Returns that run. */
LedgeSpan ledge_reason_blame(Reason *reason, LedgeObstacle obstacle, uint32_t spot, bool is_upright);

/* The name of the block that a spot of a room's own acts as. */
const char *ledge_reason_block_name(const LedgeProver *prover, uint32_t spot);

/* demands.c: tells of a counter or a switch that a spot waits for in vain, if there is one. The prover is
 * then run again, and no longer holds what the proof found. */
bool ledge_reason_tell_demand(Reason *reason, uint32_t spot, bool is_upright);

#endif
