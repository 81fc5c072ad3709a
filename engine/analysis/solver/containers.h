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

enum {
    LEDGE_DIAL_BITS = 8,
    LEDGE_DIAL_SIZE = 1 << LEDGE_DIAL_BITS,
    LEDGE_DIAL_WHEELS = 32 / LEDGE_DIAL_BITS,
};

typedef struct LedgeDialNode {
    LedgeRanked entry;
    uint32_t next; /* counting from 1, or 0 at a chain's end */
} LedgeDialNode;

/* A queue for ranks that are never below the last one taken. It has a wheel of chains for each byte of a
 * rank, and an entry waits on that of the highest byte in which it differs from the last. So none is ever
 * compared with another, however far apart a wall's cost puts them. */
typedef struct LedgeDial {
    LEDGE_LIST(LedgeDialNode) nodes;
    uint32_t chains[LEDGE_DIAL_WHEELS][LEDGE_DIAL_SIZE];
    uint32_t spare; /* the chain of nodes that have been taken */
    uint32_t rank;
} LedgeDial;

static inline void ledge_dial_link(LedgeDial *dial, uint32_t number) {
    LedgeDialNode *node = &dial->nodes.items[number - 1];
    uint32_t wheel = 0;
    uint32_t rank = node->entry.rank;
    for (uint32_t differs = rank ^ dial->rank; differs >= LEDGE_DIAL_SIZE; differs >>= LEDGE_DIAL_BITS) {
        rank >>= LEDGE_DIAL_BITS;
        wheel++;
    }
    node->next = dial->chains[wheel][rank % LEDGE_DIAL_SIZE];
    dial->chains[wheel][rank % LEDGE_DIAL_SIZE] = number;
}

/* False if memory runs out. */
static inline bool ledge_dial_push(LedgeDial *dial, LedgeRanked entry) {
    uint32_t number = dial->spare;
    if (number > 0) {
        dial->spare = dial->nodes.items[number - 1].next;
    } else if (LEDGE_LIST_RESERVE(dial->nodes, dial->nodes.count + 1)) {
        number = ++dial->nodes.count;
    } else {
        return false;
    }
    dial->nodes.items[number - 1].entry = entry;
    ledge_dial_link(dial, number);
    return true;
}

/* Moves on to the lowest rank that has an entry. False if there is none. */
bool ledge_dial_turn(LedgeDial *dial);

/* Takes an entry of the lowest rank. False if there is none. */
static inline bool ledge_dial_pop(LedgeDial *dial, LedgeRanked *entry) {
    if (dial->chains[0][dial->rank % LEDGE_DIAL_SIZE] == 0 && !ledge_dial_turn(dial)) {
        return false;
    }
    uint32_t number = dial->chains[0][dial->rank % LEDGE_DIAL_SIZE];
    LedgeDialNode *node = &dial->nodes.items[number - 1];
    *entry = node->entry;
    dial->chains[0][dial->rank % LEDGE_DIAL_SIZE] = node->next;
    node->next = dial->spare;
    dial->spare = number;
    return true;
}

void ledge_dial_free(LedgeDial *dial);

#endif
