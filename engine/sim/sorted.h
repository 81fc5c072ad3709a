/* Lists that are kept in order of a uint32_t key, which each item starts with. */
#ifndef LEDGE_SIM_SORTED_H
#define LEDGE_SIM_SORTED_H

#include "ledge/list.h"

#include <string.h>

/* Sets `*position` to where the key is, or would go. Returns whether it is there. */
#define LEDGE_SORTED_FIND(list, key, position) \
    ledge_sorted_find((list).items, (list).count, sizeof(*(list).items), (key), (position))

/* False if memory runs out. */
#define LEDGE_SORTED_INSERT(list, position, ...)                        \
    (LEDGE_LIST_RESERVE(list, (list).count + 1) &&                      \
     (memmove((list).items + (position) + 1, (list).items + (position), \
              ((list).count++ - (position)) * sizeof(*(list).items)),   \
      (list).items[position] = (__VA_ARGS__), true))

#define LEDGE_SORTED_REMOVE(list, position)                           \
    memmove((list).items + (position), (list).items + (position) + 1, \
            (--(list).count - (position)) * sizeof(*(list).items))

static inline uint32_t ledge_sorted_key(const void *items, size_t item_size, uint32_t position) {
    uint32_t key;
    memcpy(&key, (const char *)items + position * item_size, sizeof key);
    return key;
}

static inline bool ledge_sorted_find(const void *items, uint32_t count, size_t item_size, uint32_t key,
                                     uint32_t *position) {
    uint32_t low = 0;
    uint32_t high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (ledge_sorted_key(items, item_size, middle) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *position = low;
    return low < count && ledge_sorted_key(items, item_size, low) == key;
}

#endif
