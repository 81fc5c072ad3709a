#include "ledge/list.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16
};

bool ledge_list_grow(void *items_address, uint32_t *capacity, size_t wanted, size_t item_size) {
    if (wanted > UINT32_MAX / 2 || wanted > SIZE_MAX / 2 / item_size) {
        return false;
    }
    size_t grown = *capacity > FIRST_CAPACITY ? *capacity : FIRST_CAPACITY;
    while (grown < wanted) {
        grown *= 2;
    }
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = (uint32_t)grown;
    return true;
}
