/* The system's files and folders, for base/ to build ledge/file.h on. A function that returns an int gives 0
 * or an error's number, and one that returns a pointer gives NULL and sets errno. The caller frees a path. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum OsFileType {
    OS_MISSING,
    OS_ORDINARY_FILE,
    OS_FOLDER,
    OS_DEVICE, /* a terminal too */
    OS_PIPE,   /* or a socket */
} OsFileType;

typedef struct OsFileStatus {
    OsFileType type;
    int error; /* why it is missing */
    uint64_t size;
    uint64_t volume, number; /* together they tell one file from another */
    int64_t changed_seconds, changed_nanoseconds;
} OsFileStatus;

/* Of what a path leads to, through any links. */
OsFileStatus ledge_os_status(const char *path);

/* The absolute path of an existing file, with no links in it, and "/" between its names. */
char *ledge_os_real_path(const char *path);

/* What a symbolic link holds. */
char *ledge_os_read_link(const char *path);

/* The running program's own file; or NULL. */
char *ledge_os_program_path(void);

int ledge_os_create_folder(const char *path);

/* Visits each name in a folder, in any order. */
int ledge_os_list_folder(const char *path, void (*visit)(void *context, const char *name), void *context);

bool ledge_os_is_terminal(FILE *stream);

/* It does not wait for a named pipe to get a writer. */
FILE *ledge_os_open_to_read(const char *path, OsFileStatus *status);

/* ---- Writing ---- */

/* Whether a path is written to as it is, and never replaced: a device, a pipe, or a name for an open stream
 * such as /dev/stdout, even if that leads to an ordinary file. */
bool ledge_os_is_stream(const char *path);

FILE *ledge_os_open_stream(const char *path);

/* Makes a hidden file that is to replace `target`, beside it and with its permissions. It fails if the target
 * exists and may not be written. */
FILE *ledge_os_create_temporary(const char *target, char **path);

/* Waits until what has been flushed is on the disk. A temporary file that is closed before this may vanish.
 */
int ledge_os_store(FILE *stream);

/* Puts a temporary file in its target's place. If that fails it is still to be removed. */
int ledge_os_keep_temporary(const char *path, const char *target);

void ledge_os_remove_temporary(const char *path);

/* Removes them all, and lets no more be made. A signal handler may call it, on any thread. */
void ledge_os_abandon_temporaries(void);

#endif
