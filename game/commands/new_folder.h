/* Makes files and folders that were not there before: all of them, or none. */
#ifndef COMMANDS_NEW_FOLDER_H
#define COMMANDS_NEW_FOLDER_H

#include "commands/command.h"

/* Writes a file, unless something has its name. */
bool new_file(const char *path, const void *bytes, size_t length, LedgeDiagnostics *diagnostics);

/* Start it with its first two fields. */
typedef struct NewFolder {
    const char *path;
    LedgeDiagnostics *diagnostics;
    LEDGE_LIST(char *) made;
} NewFolder;

/* Makes the folder, or takes one that holds nothing but hidden files, such as .git. */
bool new_folder_open(NewFolder *folder);

/* Makes an empty file at a relative path, for the caller to replace. Returns its whole path, or NULL. */
const char *new_folder_claim(NewFolder *folder, const char *name);

/* Copies in all that is in `source` and below, but for the relative path `except`. */
bool new_folder_copy(NewFolder *folder, const char *source, const char *except);

/* Unless `keep`, it removes all that was made. */
void new_folder_close(NewFolder *folder, bool keep);

#endif
