/* The solver's hash table and priority queue. Zeroed, each is empty. */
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

#endif
