/* A hash table from names to indices. It keeps the pointers that it is given, and no copies. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "ledge/parameter.h"

typedef struct NameEntry {
    const char *name;
    int32_t index;
} NameEntry;

/* Zeroed, it is empty. */
typedef struct NameTable {
    NameEntry *slots;
    size_t count, capacity;
} NameTable;

/* A name's index, or LEDGE_NONE. */
int32_t ledge_names_find(const NameTable *table, const char *name);

/* Adds a name, or gives it a new index. False if memory runs out. */
bool ledge_names_set(NameTable *table, const char *name, int32_t index);

/* Writes the table's `count` entries in order of name. */
void ledge_names_sort(const NameTable *table, NameEntry *entries);

void ledge_names_free(NameTable *table);

/* For a few fixed names, which need no table: whether a list that ends with NULL has one. It may be NULL. */
bool ledge_name_is_listed(const char *name, const char *const *names);

#endif
