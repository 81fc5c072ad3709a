#include "editor/document/history.h"

#include <stdlib.h>

void history_forget_undone(History *history) {
    if (history->done < history->changes.count) {
        const Change *first = &history->changes.items[history->done];
        history->splices.count = first->first_splice;
        history->bytes.length = first->first_byte;
        history->changes.count = history->done;
    }
}

bool history_record(History *history, const char *label, uint32_t target, const LedgeText *text,
                    const Patch *patch) {
    history_forget_undone(history);
    Change change = {label, target, history->splices.count, patch->splices.count, history->bytes.length};
    if (!LEDGE_LIST_RESERVE(history->splices, history->splices.count + patch->splices.count) ||
        !LEDGE_LIST_APPEND(history->changes, change)) {
        return false;
    }
    for (uint32_t index = 0; index < patch->splices.count; index++) {
        const Splice *splice = &patch->splices.items[index];
        PastSplice past = {splice->start, splice->end - splice->start, splice->count};
        history->splices.items[history->splices.count++] = past;
        ledge_text_append_bytes(&history->bytes, ledge_text_string(text) + past.start, past.removed);
        ledge_text_append_bytes(&history->bytes, ledge_text_string(&patch->bytes) + splice->from,
                                past.inserted);
    }
    if (history->bytes.failed) {
        history->bytes.failed = false;
        history_forget_undone(history);
        return false;
    }
    return true;
}

static bool replay(const History *history, const Change *change, bool forward, LedgeText *text) {
    Patch patch = {0};
    const char *bytes = history->bytes.data + change->first_byte;
    size_t growth = 0; /* it wraps round when negative */
    for (uint32_t index = 0; index < change->splice_count; index++) {
        PastSplice past = history->splices.items[change->first_splice + index];
        if (forward) {
            patch_add(&patch, past.start, past.start + past.removed, bytes + past.removed, past.inserted);
        } else {
            patch_add(&patch, past.start + growth, past.start + growth + past.inserted, bytes, past.removed);
        }
        growth += (size_t)past.inserted - past.removed;
        bytes += past.removed + past.inserted;
    }
    LedgeText result = {0};
    patch_apply(&patch, text, &result);
    patch_free(&patch);
    bool applied = !result.failed;
    ledge_text_free(applied ? text : &result);
    if (applied) {
        *text = result;
    }
    return applied;
}

bool history_redo(History *history, LedgeText *text) {
    bool applied = replay(history, &history->changes.items[history->done], true, text);
    history->done += applied;
    return applied;
}

bool history_undo(History *history, LedgeText *text) {
    bool applied = replay(history, &history->changes.items[history->done - 1], false, text);
    history->done -= applied;
    return applied;
}

size_t history_size(const History *history) {
    return history->changes.capacity * sizeof(Change) + history->splices.capacity * sizeof(PastSplice) +
           history->bytes.capacity;
}

void history_free(History *history) {
    free(history->changes.items);
    free(history->splices.items);
    ledge_text_free(&history->bytes);
    *history = (History){0};
}
