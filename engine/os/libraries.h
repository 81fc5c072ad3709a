/* Shared libraries. */
#ifndef OS_LIBRARIES_H
#define OS_LIBRARIES_H

#include <stdbool.h>

typedef struct OsLibrary OsLibrary;

/* Whether this build can open any. */
bool ledge_os_has_libraries(void);

/* Opens the file at `path`, and searches no folder for it. On failure `cause` is set to the system's words,
 * which last until the next call. */
OsLibrary *ledge_os_open_library(const char *path, const char **cause);

/* NULL if it has none of that name. */
void *ledge_os_find_symbol(OsLibrary *library, const char *name);

void ledge_os_close_library(OsLibrary *library);

/* The path of the library or program that holds an address, for the caller to free; or NULL. */
char *ledge_os_library_path(const void *address);

/* With no sound card, ALSA prints a screenful on standard error, where Ledge's own messages go. */
void ledge_os_silence_sound_system(void);

#endif
