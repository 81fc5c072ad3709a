#include "play/watch.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <string.h>

static uint64_t measure(const LedgeLoadRecord *record) {
    uint64_t hash = LEDGE_HASH_START;
    for (uint32_t index = 0; index < record->files.count; index++) {
        hash = ledge_hash_add(hash, (int64_t)ledge_file_stamp(record->files.items[index]));
    }
    return hash;
}

static bool same_files(const LedgeLoadRecord *first, const LedgeLoadRecord *second) {
    bool same = first->files.count == second->files.count;
    for (uint32_t index = 0; same && index < first->files.count; index++) {
        same = strcmp(first->files.items[index], second->files.items[index]) == 0;
    }
    return same;
}

void watch_replace(Watch *watch, LedgeLoadRecord record) {
    /* The state from before the load is kept where it can be, so that a save during the load is noticed. */
    if (!same_files(&watch->record, &record)) {
        watch->latest = measure(&record);
    }
    watch->settled = watch->latest;
    ledge_load_record_free(&watch->record);
    watch->record = record;
}

bool watch_poll(Watch *watch) {
    uint64_t before = watch->latest;
    watch->latest = measure(&watch->record);
    return watch->record.files.count > 0 && watch->latest != watch->settled && watch->latest == before;
}

void watch_free(Watch *watch) {
    ledge_load_record_free(&watch->record);
    *watch = (Watch){0};
}
