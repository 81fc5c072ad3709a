/* The solver's hash table and priority queues. Zeroed, each is empty. */
#ifndef LEDGE_SOLVER_CONTAINERS_H
#define LEDGE_SOLVER_CONTAINERS_H

#include "ledge/list.h"

typedef struct LedgeTableEntry {
    uint32_t key, value;
} LedgeTableEntry;

/* It keeps 32 bits of each hash. A rare clash only makes the search take one state for another. */
typedef struct LedgeTable {
    LedgeTableEntry *entries;
    uint32_t count, capacity;
} LedgeTable;

/* The value under a hash, which starts as 0. It lasts until the next call. NULL if memory runs out. */
uint32_t *ledge_table_at(LedgeTable *table, uint64_t hash);
void ledge_table_free(LedgeTable *table);

typedef struct LedgeRanked {
    uint32_t rank, item;
} LedgeRanked;

/* The lowest rank comes out first, and of equal ranks the highest item. */
typedef LEDGE_LIST(LedgeRanked) LedgeHeap;

/* False if memory runs out. */
bool ledge_heap_push(LedgeHeap *heap, LedgeRanked entry);

/* These two need a heap that is not empty. */
LedgeRanked ledge_heap_pop(LedgeHeap *heap);
void ledge_heap_replace_first(LedgeHeap *heap, LedgeRanked entry);

#define LEDGE_DIAL_SIZE 256

/* Dial's queue, for ranks that are never below the last one taken. Those that are near it wait in a ring of
 * lists, one for each rank, and the others in a heap. */
typedef struct LedgeDial {
    LEDGE_LIST(uint32_t) near[LEDGE_DIAL_SIZE];
    LedgeHeap far;
    uint32_t rank, near_count;
} LedgeDial;

/* False if memory runs out. */
static inline bool ledge_dial_push(LedgeDial *dial, LedgeRanked entry) {
    if (entry.rank - dial->rank >= LEDGE_DIAL_SIZE) {
        return ledge_heap_push(&dial->far, entry);
    }
    bool fits = LEDGE_LIST_APPEND(dial->near[entry.rank % LEDGE_DIAL_SIZE], entry.item);
    dial->near_count += fits;
    return fits;
}

/* Takes an entry of the lowest rank. False if there is none. */
static inline bool ledge_dial_pop(LedgeDial *dial, LedgeRanked *entry) {
    for (;; dial->rank++) {
        uint32_t slot = dial->rank % LEDGE_DIAL_SIZE;
        if (dial->near[slot].count > 0) {
            dial->near_count--;
            *entry = (LedgeRanked){dial->rank, dial->near[slot].items[--dial->near[slot].count]};
            return true;
        }
        if (dial->far.count > 0 && (dial->near_count == 0 || dial->far.items[0].rank == dial->rank)) {
            *entry = ledge_heap_pop(&dial->far);
            dial->rank = entry->rank;
            return true;
        }
        if (dial->near_count == 0) {
            return false;
        }
    }
}

void ledge_dial_free(LedgeDial *dial);

#endif
