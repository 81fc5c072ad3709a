#include "ledge/rewind.h"

#include <assert.h>
#include <stdlib.h>

typedef struct Snapshot {
    void *bytes;
    size_t size;
} Snapshot;

struct LedgeRewind {
    size_t snapshot_limit, byte_limit;
    size_t oldest, count, bytes;
    Snapshot ring[];
};

LedgeRewind *ledge_rewind_create(size_t snapshot_limit, size_t byte_limit) {
    assert(snapshot_limit > 0);
    if (snapshot_limit > (SIZE_MAX - sizeof(LedgeRewind)) / sizeof(Snapshot)) {
        return NULL;
    }
    LedgeRewind *history = calloc(1, sizeof *history + snapshot_limit * sizeof(Snapshot));
    if (history) {
        history->snapshot_limit = snapshot_limit;
        history->byte_limit = byte_limit;
    }
    return history;
}

void ledge_rewind_destroy(LedgeRewind *history) {
    if (history) {
        ledge_rewind_clear(history);
        free(history);
    }
}

static Snapshot *slot(LedgeRewind *history, size_t age_order) {
    return &history->ring[(history->oldest + age_order) % history->snapshot_limit];
}

static void forget(LedgeRewind *history, Snapshot *snapshot) {
    history->bytes -= snapshot->size;
    history->count--;
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}

static void forget_oldest(LedgeRewind *history) {
    forget(history, slot(history, 0));
    history->oldest = (history->oldest + 1) % history->snapshot_limit;
}

bool ledge_rewind_push(LedgeRewind *history, const LedgeWorld *world) {
    size_t size = ledge_world_snapshot_size(world);
    while (history->count > 0 &&
           (history->count == history->snapshot_limit || history->bytes + size > history->byte_limit)) {
        forget_oldest(history);
    }
    void *bytes = malloc(size);
    if (!bytes) {
        ledge_rewind_clear(history);
        return false;
    }
    ledge_world_save(world, bytes);
    *slot(history, history->count) = (Snapshot){bytes, size};
    history->count++;
    history->bytes += size;
    return true;
}

bool ledge_rewind_pop(LedgeRewind *history, LedgeWorld *world) {
    if (history->count == 0) {
        return false;
    }
    Snapshot *newest = slot(history, history->count - 1);
    bool restored = ledge_world_restore(world, newest->bytes);
    forget(history, newest);
    return restored;
}

size_t ledge_rewind_count(const LedgeRewind *history) {
    return history->count;
}

void ledge_rewind_clear(LedgeRewind *history) {
    while (history->count > 0) {
        forget_oldest(history);
    }
}
