#include "pack/course.h"

#include <stdlib.h>
#include <string.h>

int32_t names_find(Names names, const char *name) {
    for (int32_t index = 0; index < names.count; index++) {
        if (strcmp(names.items[index], name) == 0) {
            return index;
        }
    }
    return LEDGE_NONE;
}

bool names_add(Names *names, const char *name, LedgeArena *arena) {
    if (names_find(*names, name) != LEDGE_NONE) {
        return true;
    }
    size_t count = (size_t)names->count;
    const char **items = names->items;
    /* The room doubles whenever the count is a power of two. */
    if ((count & (count - 1)) == 0) {
        items = ledge_arena_allocate(arena, 2 * count + 2, sizeof *items);
        if (items && count > 0) {
            memcpy(items, names->items, count * sizeof *items);
        }
    }
    if (!items || !(items[count] = ledge_arena_copy_text(arena, name))) {
        return false;
    }
    *names = (Names){items, names->count + 1};
    return true;
}

bool names_add_all(Names *names, const char *list, LedgeArena *arena) {
    bool added = true;
    while (list && added) {
        size_t length = strcspn(list, ",");
        char *name = strndup(list, length);
        added = name && names_add(names, name, arena);
        free(name);
        list = list[length] ? list + length + 1 : NULL;
    }
    return added;
}
