/* A list that grows: `LEDGE_LIST(int) numbers = {0};`. It never shrinks, so a warm one never allocates. */
#ifndef LEDGE_LIST_H
#define LEDGE_LIST_H

#include "ledge/api.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

LEDGE_BEGIN_API

#define LEDGE_LIST(type)          \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

/* Makes room for `wanted` items in all. False if memory runs out, and the list is then as it was. */
#define LEDGE_LIST_RESERVE(list, wanted) \
    ((wanted) <= (list).capacity ||      \
     ledge_list_grow(&(list).items, &(list).capacity, (wanted), sizeof(*(list).items)))

/* Adds an item at the end. False if memory runs out. */
#define LEDGE_LIST_APPEND(list, ...) \
    (LEDGE_LIST_RESERVE(list, (list).count + 1) && ((list).items[(list).count++] = (__VA_ARGS__), true))

/* The work behind the macros. `items_address` points at the list's pointer. */
bool ledge_list_grow(void *items_address, uint32_t *capacity, size_t wanted, size_t item_size);

LEDGE_END_API

#endif
