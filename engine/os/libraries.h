/* Shared libraries. */
#ifndef OS_LIBRARIES_H
#define OS_LIBRARIES_H

typedef struct OsLibrary OsLibrary;

/* Opens the file at `path`, and searches no folder for it; NULL stands for the program and all that it has
 * loaded. On failure `cause` is set to the system's words, which last until the next call. */
OsLibrary *ledge_os_open_library(const char *path, const char **cause);

/* NULL if it has none of that name. */
void *ledge_os_find_symbol(OsLibrary *library, const char *name);

void ledge_os_close_library(OsLibrary *library);

/* The path of the library or program that holds an address, for the caller to free; or NULL. */
char *ledge_os_library_path(const void *address);

#endif
