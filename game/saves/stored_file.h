/* A versioned JSON file in the user's folder, which several games may have open. Nothing that goes wrong with
 * one stops play or loses it: a damaged file is set aside, and one that cannot be read, or is from a newer
 * Ledge, is left alone. */
#ifndef GAME_SAVES_STORED_FILE_H
#define GAME_SAVES_STORED_FILE_H

#include "ledge/json.h"
#include "os/user_files.h"

typedef enum StoredStatus {
    STORED_FINE, /* it was read, or there is none yet */
    STORED_SET_ASIDE,
    STORED_NEWER,
    STORED_UNREADABLE,
    STORED_UNWRITABLE,
} StoredStatus;

typedef struct StoredFormat {
    const char *name;

    /* Takes a document into `target`, and reports the mistakes in it. */
    void (*read)(void *target, const LedgeDocument *document);

    /* Fills an object that holds the format's version. `merging` tells that the file has just been read, and
     * is sound. */
    void (*write)(void *target, LedgeJson *root, bool merging);

    /* Mends the text of a file that an earlier Ledge wrote wrongly, before it is parsed; or NULL. */
    void (*mend)(LedgeText *text);
} StoredFormat;

typedef struct StoredFile {
    const StoredFormat *format;
    char *path; /* NULL if it must not, or cannot, be written */
    StoredStatus status;
} StoredFile;

/* Reads the format's file in `folder`, which may be NULL. Returns false if `target` must go back to its
 * defaults. */
bool stored_file_open(StoredFile *file, const StoredFormat *format, const char *folder, void *target,
                      LedgeDiagnostics *diagnostics);

/* Reads the file again and replaces it, while other games wait. Returns whether it was written. Only the
 * first of a run of failures is reported. */
bool stored_file_update(StoredFile *file, void *target, LedgeDiagnostics *diagnostics);

/* Makes other games wait to change anything in the file's folder, until ledge_os_unlock_folder. */
OsFolderLock *stored_file_lock(const StoredFile *file);

/* Whether it is certain that there is no such file, and not just that it is out of reach. */
bool stored_file_is_absent(const char *path);

void stored_file_free(StoredFile *file);

#endif
