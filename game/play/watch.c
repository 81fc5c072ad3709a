#include "play/watch.h"

#include "ledge/hash.h"

#include <string.h>
#include <sys/stat.h>

static uint64_t measure(const LedgeLoadRecord *record) {
    uint64_t hash = LEDGE_HASH_START;
    for (uint32_t index = 0; index < record->files.count; index++) {
        struct stat status;
        if (stat(record->files.items[index], &status) != 0 || !S_ISREG(status.st_mode)) {
            hash = ledge_hash_add(hash, LEDGE_NONE);
            continue;
        }
        const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec};
        for (size_t fact = 0; fact < LEDGE_COUNT(facts); fact++) {
            hash = ledge_hash_add(hash, facts[fact]);
        }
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
