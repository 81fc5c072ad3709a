/* What the frozen clients share. They see only the public headers and the shared library, as a user's program
 * does. They were written against 1.0.0, and their values are its own: if one fails, mend the library. */
#ifndef TESTS_RELEASE_CLIENT_H
#define TESTS_RELEASE_CLIENT_H

#include "../support/test.h"

#include <ledge/load.h>

#include <stdlib.h>

#define DATA(name) SOURCE_ROOT "/tests/release-1.0/" name

static inline LedgeLevel *load(const char *path, const LedgeLoadOptions *options) {
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load(path, options, &diagnostics);
    if (!level) {
        ledge_diagnostics_print(&diagnostics, stderr, false);
        abort();
    }
    ledge_diagnostics_free(&diagnostics);
    return level;
}

#endif
