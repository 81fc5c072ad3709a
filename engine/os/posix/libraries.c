/* glibc declares dladdr only on request. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "os/libraries.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool ledge_os_has_libraries(void) {
    return true;
}

OsLibrary *ledge_os_open_library(const char *path, const char **cause) {
    /* Given a name with no slash, dlopen would search the system's folders instead. */
    char local[PATH_MAX + 2];
    (void)snprintf(local, sizeof local, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(local, RTLD_NOW | RTLD_LOCAL);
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

static void ignore_complaint(const char *file, int line, const char *function, int error, const char *format,
                             ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void ledge_os_silence_sound_system(void) {
    typedef int SetHandler(void (*)(const char *, int, const char *, int, const char *, ...));
    /* It stays loaded, or would forget the handler before SDL came to load it. */
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    void *symbol = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (symbol) {
        SetHandler *set_handler;
        memcpy(&set_handler, &symbol, sizeof set_handler);
        set_handler(ignore_complaint);
    }
    if (alsa) {
        dlclose(alsa);
    }
}
