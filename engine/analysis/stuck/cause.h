/* What a stuck state has lost since a winnable one, and the words for it. */
#ifndef LEDGE_STUCK_CAUSE_H
#define LEDGE_STUCK_CAUSE_H

#include "analysis/stuck/situation.h"

/* The likeliest to be to blame come first. */
typedef enum LedgeDifferenceKind {
    LEDGE_DIFFERENCE_PURCHASE, /* a cell that has a price has changed */
    LEDGE_DIFFERENCE_CRATE,
    LEDGE_DIFFERENCE_SWITCH,
    LEDGE_DIFFERENCE_COUNTER,
    LEDGE_DIFFERENCE_COINS,
    LEDGE_DIFFERENCE_ABILITY,
    LEDGE_DIFFERENCE_CELL,
    LEDGE_DIFFERENCE_FORM,
    LEDGE_DIFFERENCE_ESCAPE, /* an item or an enemy that a rule made is gone */
    LEDGE_DIFFERENCE_BEATEN,
    LEDGE_DIFFERENCE_HEALTH,
    LEDGE_DIFFERENCE_PRIZE, /* a cell has given what it had */
} LedgeDifferenceKind;

typedef struct LedgeDifference {
    LedgeDifferenceKind kind;
    int32_t index; /* of the cell, spawn, switch, counter, ability or kind */
    int32_t value; /* the block, form or setting that it has now; or the side that a crate has gone to */
    LedgeRoomCell home, now; /* of a change */
} LedgeDifference;

typedef LEDGE_LIST(LedgeDifference) LedgeDifferences;

/* Lists them in order of kind. False if memory runs out. */
bool ledge_differences_list(LedgeDifferences *differences, const LedgeSurvey *survey,
                            const LedgeWorld *before, const LedgeWorld *after);

/* Whether two are the same mistake, as bricks of one row are. */
bool ledge_differences_agree(LedgeDifference first, LedgeDifference second);

/* Says the first of them as a clause, such as `the brick at [4, 6] is gone`. */
void ledge_differences_tell(const LedgeDifferences *differences, const LedgeLevel *level, LedgeText *text);

#endif
