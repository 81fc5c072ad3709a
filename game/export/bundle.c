#include "export/bundle.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>

bool bundle_has_memory(Bundle *bundle, bool had_memory) {
    if (!had_memory && bundle_is_sound(bundle)) {
        ledge_report_program(bundle->diagnostics, LEDGE_ERROR, "ledge", "out of memory");
    }
    return had_memory;
}

const char *bundle_keep(Bundle *bundle, char *text) {
    const char *copy = text ? ledge_arena_copy_text(&bundle->arena, text) : NULL;
    free(text);
    bundle_has_memory(bundle, copy != NULL);
    return copy ? copy : "";
}

const char *bundle_format(Bundle *bundle, const char *format, ...) {
    LedgeText text = {0};
    va_list arguments;
    va_start(arguments, format);
    ledge_text_format_list(&text, format, arguments);
    va_end(arguments);
    return bundle_keep(bundle, ledge_text_take(&text));
}

/* Where a name is, or belongs. */
static uint32_t position_of(const Bundle *bundle, const char *name) {
    uint32_t first = 0;
    for (uint32_t end = bundle->files.count; first < end;) {
        uint32_t middle = first + (end - first) / 2;
        if (strcmp(bundle->files.items[middle].name, name) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

BundleFile *bundle_find(const Bundle *bundle, const char *name) {
    uint32_t position = position_of(bundle, name);
    bool found = position < bundle->files.count && strcmp(bundle->files.items[position].name, name) == 0;
    return found ? &bundle->files.items[position] : NULL;
}

void bundle_add(Bundle *bundle, BundleFile file) {
    if (bundle_find(bundle, file.name) ||
        !bundle_has_memory(bundle, LEDGE_LIST_RESERVE(bundle->files, bundle->files.count + 1))) {
        return;
    }
    uint32_t position = position_of(bundle, file.name);
    BundleFile *slot = &bundle->files.items[position];
    memmove(slot + 1, slot, (bundle->files.count++ - position) * sizeof *slot);
    *slot = file;
}

static void add_bytes(Bundle *bundle, BundleFile file) {
    file.name = bundle_format(bundle, "%s", file.name);
    file.bytes = ledge_arena_copy(&bundle->arena, file.bytes, file.size + 1);
    if (bundle_has_memory(bundle, file.bytes != NULL)) {
        bundle_add(bundle, file);
    }
}

void bundle_add_text(Bundle *bundle, const char *name, LedgeText *text) {
    if (bundle_has_memory(bundle, !text->failed)) {
        add_bytes(bundle, (BundleFile){name, .bytes = ledge_text_string(text), .size = text->length});
    }
    ledge_text_free(text);
}

void bundle_add_copy(Bundle *bundle, const char *name, const char *source) {
    size_t size = 0;
    char *bytes = bundle_find(bundle, name) ? NULL : ledge_file_read(source, &size, bundle->diagnostics);
    if (bytes) {
        add_bytes(bundle, (BundleFile){name, bundle_format(bundle, "%s", source), bytes, .size = size});
    }
    free(bytes);
}

uint64_t bundle_file_hash(const BundleFile *file) {
    uint64_t hash = LEDGE_HASH_START;
    for (size_t index = 0; index < file->size; index++) {
        hash = ledge_hash_add(hash, (unsigned char)file->bytes[index]);
    }
    return hash;
}

void bundle_free(Bundle *bundle) {
    free(bundle->files.items);
    ledge_arena_free(&bundle->arena);
}
