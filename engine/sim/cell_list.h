/* A world's lists by cell: its edits and its timers. Each item starts with the index of its cell.
 *
 * Between ticks such a list is in order. To keep a long one so at each change would make a tick of many
 * changes quadratic, so new items wait at its end, and spent ones in place, until the list is tidied. */
#ifndef LEDGE_SIM_CELL_LIST_H
#define LEDGE_SIM_CELL_LIST_H

#include "ledge/world.h"

/* The `due` of a timer that has ended. */
#define LEDGE_TIMER_SPENT INT32_MIN

typedef struct LedgeCellIndex {
    bool untidy;
    uint32_t waiting;    /* items at the end of the list that are out of order */
    uint32_t last_found; /* a position: the next search is often for the same cell or the next */
    uint32_t *positions; /* by cell, of those that wait. Stale entries are told by the item's own cell */
} LedgeCellIndex;

/* A cell's item, which may be spent; or NULL. It lasts until the next change. */
const LedgeEdit *ledge_edits_find(const LedgeWorld *world, uint32_t cell);
const LedgeTimer *ledge_timers_find(const LedgeWorld *world, uint32_t cell);

/* Adds or replaces a cell's item. An edit that changes nothing is spent. False if memory runs out. */
bool ledge_edits_put(LedgeWorld *world, LedgeEdit edit);
bool ledge_timers_put(LedgeWorld *world, LedgeTimer timer);

/* Puts both lists in order, without their spent items. */
void ledge_cell_lists_tidy(LedgeWorld *world);

#endif
