/* For a system or a build that loads no shared library. */
#include "os/libraries.h"

#include <stddef.h>

bool ledge_os_has_libraries(void) {
    return false;
}

OsLibrary *ledge_os_open_library(const char *path, const char **cause) {
    (void)path;
    *cause = "this build loads no shared library";
    return NULL;
}

void *ledge_os_find_symbol(OsLibrary *library, const char *name) {
    (void)library, (void)name;
    return NULL;
}

void ledge_os_close_library(OsLibrary *library) {
    (void)library;
}

char *ledge_os_library_path(const void *address) {
    (void)address;
    return NULL;
}

void ledge_os_silence_sound_system(void) {
}
