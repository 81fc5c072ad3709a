#include "analysis/solver/containers.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1024
};

static LedgeTableEntry *find_entry(const LedgeTable *table, uint32_t key) {
    uint32_t mask = table->capacity - 1;
    uint32_t slot = (key >> 1) & mask;
    while (table->entries[slot].key != 0 && table->entries[slot].key != key) {
        slot = (slot + 1) & mask;
    }
    return &table->entries[slot];
}

static bool grow(LedgeTable *table) {
    LedgeTable larger = {.count = table->count,
                         .capacity = table->capacity > 0 ? 2 * table->capacity : FIRST_CAPACITY};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries) {
        return false;
    }
    for (uint32_t slot = 0; slot < table->capacity; slot++) {
        if (table->entries[slot].key != 0) {
            *find_entry(&larger, table->entries[slot].key) = table->entries[slot];
        }
    }
    free(table->entries);
    *table = larger;
    return true;
}

uint32_t *ledge_table_at(LedgeTable *table, uint64_t hash) {
    if (table->count >= table->capacity / 4 * 3 && !grow(table)) {
        return NULL;
    }
    /* A key of 0 marks a free slot. */
    uint32_t key = (uint32_t)hash | 1;
    LedgeTableEntry *entry = find_entry(table, key);
    table->count += entry->key == 0;
    entry->key = key;
    return &entry->value;
}

void ledge_table_free(LedgeTable *table) {
    free(table->entries);
    *table = (LedgeTable){0};
}

static uint64_t order(LedgeRanked entry) {
    return (uint64_t)entry.rank << 32 | ~entry.item;
}

bool ledge_heap_push(LedgeHeap *heap, LedgeRanked entry) {
    if (!LEDGE_LIST_RESERVE(*heap, heap->count + 1)) {
        return false;
    }
    uint32_t hole = heap->count++;
    for (; hole > 0 && order(entry) < order(heap->items[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap->items[hole] = heap->items[(hole - 1) / 2];
    }
    heap->items[hole] = entry;
    return true;
}

void ledge_heap_replace_first(LedgeHeap *heap, LedgeRanked entry) {
    uint32_t hole = 0;
    for (uint32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && order(heap->items[child + 1]) < order(heap->items[child]);
        if (order(entry) <= order(heap->items[child])) {
            break;
        }
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = entry;
}

LedgeRanked ledge_heap_pop(LedgeHeap *heap) {
    LedgeRanked first = heap->items[0];
    heap->count--;
    ledge_heap_replace_first(heap, heap->items[heap->count]);
    return first;
}

bool ledge_dial_turn(LedgeDial *dial) {
    for (uint32_t wheel = 0; wheel < LEDGE_DIAL_WHEELS;) {
        uint32_t shift = wheel * LEDGE_DIAL_BITS;
        uint32_t upper = dial->rank >> shift;
        uint32_t slot = upper % LEDGE_DIAL_SIZE;
        while (slot < LEDGE_DIAL_SIZE && dial->chains[wheel][slot] == 0) {
            slot++;
        }
        if (slot == LEDGE_DIAL_SIZE) {
            wheel++;
            continue;
        }
        dial->rank = (upper - upper % LEDGE_DIAL_SIZE + slot) << shift;
        if (wheel == 0) {
            return true;
        }
        /* That chain's entries now belong on lower wheels. */
        uint32_t number = dial->chains[wheel][slot];
        dial->chains[wheel][slot] = 0;
        while (number > 0) {
            uint32_t next = dial->nodes.items[number - 1].next;
            ledge_dial_link(dial, number);
            number = next;
        }
        wheel = 0;
    }
    return false;
}

void ledge_dial_free(LedgeDial *dial) {
    free(dial->nodes.items);
}
