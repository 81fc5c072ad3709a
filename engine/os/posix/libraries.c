/* glibc declares dladdr only on request. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "os/libraries.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

OsLibrary *ledge_os_open_library(const char *path, const char **cause) {
    /* Given a name with no slash, dlopen would search the system's folders instead. */
    char local[PATH_MAX + 2] = "";
    if (path) {
        (void)snprintf(local, sizeof local, "%s%s", strchr(path, '/') ? "" : "./", path);
    }
    void *library = dlopen(path ? local : NULL, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        const char *words = dlerror();
        size_t length = strlen(local);
        bool repeats_path = strncmp(words, local, length) == 0 && strncmp(words + length, ": ", 2) == 0;
        *cause = repeats_path ? words + length + 2 : words;
    }
    return library;
}

void *ledge_os_find_symbol(OsLibrary *library, const char *name) {
    return dlsym(library, name);
}

void ledge_os_close_library(OsLibrary *library) {
    dlclose(library);
}

char *ledge_os_library_path(const void *address) {
    Dl_info library;
    return dladdr(address, &library) && library.dli_fname ? realpath(library.dli_fname, NULL) : NULL;
}
