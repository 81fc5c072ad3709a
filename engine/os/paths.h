/* How the system writes a path. Every system takes "/", which is what Ledge itself writes. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef _WIN32
#define OS_SEPARATORS "/\\"
#define OS_RESERVED_IN_NAMES ":" /* it would name a drive, or a hidden stream of a file */
#else
#define OS_SEPARATORS "/"
#define OS_RESERVED_IN_NAMES ""
#endif

static inline bool ledge_os_is_separator(char character) {
    return character == '/' || character == OS_SEPARATORS[sizeof OS_SEPARATORS - 2];
}

/* The length of what ties a path to a place other than the working folder: "/", and on Windows also "C:",
 * "C:\" and "\\server\share\". */
size_t ledge_os_root_length(const char *path);

#endif
