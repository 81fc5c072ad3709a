/* A versioned JSON file in the user's folder. Nothing that goes wrong with one stops play or loses it: a
 * damaged file is set aside, and one from a newer Ledge is neither read nor written. */
#ifndef GAME_SAVES_STORED_FILE_H
#define GAME_SAVES_STORED_FILE_H

#include "ledge/json.h"

typedef enum StoredStatus {
    STORED_FINE, /* it was read, or there is none yet */
    STORED_SET_ASIDE,
    STORED_NEWER,
    STORED_UNWRITABLE,
} StoredStatus;

typedef struct StoredFile {
    char *path; /* NULL if it must not, or cannot, be written */
    StoredStatus status;
} StoredFile;

/* Fills `target` from a document, and reports the mistakes in it. */
typedef void StoredReader(void *target, const LedgeDocument *document);

/* Reads `name` in `folder`, which may be NULL. Returns false if `target` must go back to its defaults. */
bool stored_file_open(StoredFile *file, const char *folder, const char *name, StoredReader *reader,
                      void *target, LedgeDiagnostics *diagnostics);

/* An object to fill and write, which holds the format's version. */
LedgeJson *stored_file_new_root(void);

/* Writes `root` and frees it. Only the first of a run of failures is reported. */
void stored_file_write(StoredFile *file, LedgeJson *root, LedgeDiagnostics *diagnostics);

void stored_file_free(StoredFile *file);

#endif
