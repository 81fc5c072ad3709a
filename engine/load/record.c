#include "ledge/load.h"

#include <stdlib.h>
#include <string.h>

void ledge_load_record_file(LedgeLoadRecord *record, const char *path) {
    if (!record) {
        return;
    }
    for (uint32_t index = 0; index < record->files.count; index++) {
        if (strcmp(record->files.items[index], path) == 0) {
            return;
        }
    }
    /* Without memory a file goes unwatched, which is no reason to refuse the level. */
    const char *copy = ledge_arena_copy_text(&record->arena, path);
    if (copy) {
        (void)LEDGE_LIST_APPEND(record->files, copy);
    }
}

void ledge_load_record_free(LedgeLoadRecord *record) {
    free(record->files.items);
    free(record->symbols.items);
    free(record->profiles.items);
    ledge_arena_free(&record->arena);
    *record = (LedgeLoadRecord){0};
}
