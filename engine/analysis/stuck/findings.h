/* The stuck places found so far, each with what tells whether another is the same one. */
#ifndef LEDGE_STUCK_FINDINGS_H
#define LEDGE_STUCK_FINDINGS_H

#include "analysis/stuck/cause.h"
#include "ledge/stuck.h"

/* What is to blame. */
typedef enum LedgeBlame {
    LEDGE_BLAME_PLACE, /* there is no way back from it */
    LEDGE_BLAME_DIFFERENCE,
    LEDGE_BLAME_CHECKPOINT,
} LedgeBlame;

typedef struct LedgeFinding {
    LedgeBlame blame;
    LedgeRoomCell place;
    uint64_t stock;
    bool *region;               /* for each cell, whether the player can get there from a place to blame */
    LedgeDifference difference; /* if one is to blame */
    int32_t checkpoint;         /* likewise: its cell */
} LedgeFinding;

/* Zeroed, it is empty. */
typedef struct LedgeFindings {
    LedgeStuckReport report;
    LEDGE_LIST(LedgeFinding) list; /* one for each of the report's places */
} LedgeFindings;

/* An earlier finding that a suspect is another case of, or NULL. `differences` are the suspect's. */
const LedgeFinding *ledge_findings_match(const LedgeFindings *findings, const LedgeLevel *level,
                                         const LedgeFinding *suspect, const LedgeDifferences *differences);

/* Adds a finding, and takes over the place's replay. For a place or a checkpoint that is to blame,
 * `differences` are from a state there that is winnable. `from` is where the player last could win. False if
 * memory runs out. */
bool ledge_findings_add(LedgeFindings *findings, const LedgeLevel *level, LedgeFinding finding,
                        LedgeStuckPlace place, const LedgeDifferences *differences, LedgeRoomCell from);

void ledge_findings_free(LedgeFindings *findings);

#endif
