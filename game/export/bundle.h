/* An export while it is still in memory: files, under the names that they are to have. */
#ifndef EXPORT_BUNDLE_H
#define EXPORT_BUNDLE_H

#include "ledge/arena.h"
#include "ledge/diagnostics.h"
#include "ledge/list.h"

/* In every export. It tells one from a user's own folder or archive. */
#define EXPORT_MANIFEST "export.json"
#define EXPORT_FORMAT 1

typedef struct BundleFile {
    const char *name;   /* with "/" between folders */
    const char *source; /* the file that it is a copy of, for messages; or NULL */
    const char *bytes;  /* followed by a NUL */
    size_t size;
    bool is_program, is_tune, is_level;
} BundleFile;

/* Start it as {.diagnostics = diagnostics}. Whatever goes wrong is an error there. */
typedef struct Bundle {
    LEDGE_LIST(BundleFile) files; /* in order of name, and each name once */
    LedgeDiagnostics *diagnostics;
    LedgeArena arena;
} Bundle;

static inline bool bundle_is_sound(const Bundle *bundle) {
    return bundle->diagnostics->errors == 0;
}

/* Reports running out of memory unless `had_memory`, which it returns. */
bool bundle_has_memory(Bundle *bundle, bool had_memory);

/* Strings that last as long as the bundle; empty without memory. The first frees its argument. */
const char *bundle_keep(Bundle *bundle, char *text);
const char *bundle_format(Bundle *bundle, const char *format, ...) LEDGE_PRINTF(2, 3);

BundleFile *bundle_find(const Bundle *bundle, const char *name);

/* Each passes over a name that is taken. The first copies nothing, and the second frees the text. */
void bundle_add(Bundle *bundle, BundleFile file);
void bundle_add_text(Bundle *bundle, const char *name, LedgeText *text);
void bundle_add_copy(Bundle *bundle, const char *name, const char *source);

uint64_t bundle_file_hash(const BundleFile *file);

void bundle_free(Bundle *bundle);

#endif
