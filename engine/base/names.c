#include "base/names.h"

#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>

/* The slot that holds a name, or the empty one where it belongs. */
static NameEntry *slot_for(const NameTable *table, const char *name) {
    size_t slot = (size_t)ledge_hash_text(LEDGE_HASH_START, name) & (table->capacity - 1);
    while (table->slots[slot].name && strcmp(table->slots[slot].name, name) != 0) {
        slot = (slot + 1) & (table->capacity - 1);
    }
    return &table->slots[slot];
}

int32_t ledge_names_find(const NameTable *table, const char *name) {
    const NameEntry *entry = table->count ? slot_for(table, name) : NULL;
    return entry && entry->name ? entry->index : LEDGE_NONE;
}

static bool grow(NameTable *table) {
    NameTable larger = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 16};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t slot = 0; slot < table->capacity; slot++) {
        if (table->slots[slot].name) {
            *slot_for(&larger, table->slots[slot].name) = table->slots[slot];
        }
    }
    free(table->slots);
    *table = larger;
    return true;
}

bool ledge_names_set(NameTable *table, const char *name, int32_t index) {
    if (table->count * 2 >= table->capacity && !grow(table)) {
        return false;
    }
    NameEntry *entry = slot_for(table, name);
    table->count += !entry->name;
    *entry = (NameEntry){name, index};
    return true;
}

static int compare_entries(const void *first, const void *second) {
    return strcmp(((const NameEntry *)first)->name, ((const NameEntry *)second)->name);
}

void ledge_names_sort(const NameTable *table, NameEntry *entries) {
    size_t count = 0;
    for (size_t slot = 0; slot < table->capacity; slot++) {
        if (table->slots[slot].name) {
            entries[count++] = table->slots[slot];
        }
    }
    qsort(entries, count, sizeof *entries, compare_entries);
}

void ledge_names_free(NameTable *table) {
    free(table->slots);
    *table = (NameTable){0};
}

bool ledge_name_is_listed(const char *name, const char *const *names) {
    for (; names && *names; names++) {
        if (strcmp(*names, name) == 0) {
            return true;
        }
    }
    return false;
}
