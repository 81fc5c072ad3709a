#include "editor/document/splice.h"

#include <stdlib.h>
#include <string.h>

void patch_add(Patch *patch, size_t start, size_t end, const char *bytes, size_t count) {
    Splice splice = {(uint32_t)start, (uint32_t)end, (uint32_t)patch->bytes.length, (uint32_t)count};
    ledge_text_append_bytes(&patch->bytes, count ? bytes : "", count);
    patch->bytes.failed |= !LEDGE_LIST_APPEND(patch->splices, splice);
}

static int compare_splices(const void *first, const void *second) {
    const Splice *one = first;
    const Splice *other = second;
    if (one->start != other->start) {
        return one->start < other->start ? -1 : 1;
    }
    return (one->from > other->from) - (one->from < other->from);
}

static void trim(Splice *splice, const char *old, const char *bytes) {
    while (splice->start < splice->end && splice->count > 0 && old[splice->start] == bytes[splice->from]) {
        splice->start++;
        splice->from++;
        splice->count--;
    }
    while (splice->start < splice->end && splice->count > 0 &&
           old[splice->end - 1] == bytes[splice->from + splice->count - 1]) {
        splice->end--;
        splice->count--;
    }
}

void patch_settle(Patch *patch, const LedgeText *text) {
    if (patch->splices.count == 0 || patch->bytes.failed) {
        patch->splices.count = 0;
        return;
    }
    qsort(patch->splices.items, patch->splices.count, sizeof(Splice), compare_splices);
    uint32_t kept = 0;
    uint32_t reached = 0;
    for (uint32_t index = 0; index < patch->splices.count; index++) {
        Splice splice = patch->splices.items[index];
        splice.start = splice.start > reached ? splice.start : reached;
        splice.end = reached = splice.end > splice.start ? splice.end : splice.start;
        trim(&splice, text->data, patch->bytes.data);
        if (splice.start < splice.end || splice.count > 0) {
            patch->splices.items[kept++] = splice;
        }
    }
    patch->splices.count = kept;
}

void patch_apply(const Patch *patch, const LedgeText *text, LedgeText *result) {
    const char *old = ledge_text_string(text);
    size_t copied = 0;
    for (uint32_t index = 0; index < patch->splices.count; index++) {
        const Splice *splice = &patch->splices.items[index];
        ledge_text_append_bytes(result, old + copied, splice->start - copied);
        ledge_text_append_bytes(result, ledge_text_string(&patch->bytes) + splice->from, splice->count);
        copied = splice->end;
    }
    ledge_text_append_bytes(result, old + copied, text->length - copied);
    result->failed |= patch->bytes.failed;
}

void patch_free(Patch *patch) {
    free(patch->splices.items);
    ledge_text_free(&patch->bytes);
    *patch = (Patch){0};
}

bool texts_are_equal(const LedgeText *one, const LedgeText *other) {
    return one->length == other->length &&
           memcmp(ledge_text_string(one), ledge_text_string(other), one->length) == 0;
}

void text_assign(LedgeText *text, const LedgeText *other) {
    ledge_text_clear(text);
    ledge_text_append_bytes(text, ledge_text_string(other), other->length);
}
