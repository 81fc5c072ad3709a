/* For a step that knows better than an earlier one whether that one's note is needed. */
#ifndef BASE_TAKE_NOTE_H
#define BASE_TAKE_NOTE_H

#include "ledge/diagnostics.h"

/* Removes the last note whose text begins with `opening`, and returns that text for the caller to free; or
 * NULL. */
char *ledge_diagnostics_take_note(LedgeDiagnostics *diagnostics, const char *opening);

#endif
