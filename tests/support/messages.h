/* Assertions on what a reader reported. */
#ifndef TESTS_MESSAGES_H
#define TESTS_MESSAGES_H

#include "ledge/diagnostics.h"

/* Asserts that there is a message for each line of `expected`, in order, and no other; then empties the list.
 * A line is any part of `FILE:LINE:COLUMN: SEVERITY: TEXT`, and may skip a stretch with "...". */
#define assert_messages(diagnostics, expected) messages_assert(diagnostics, expected, __FILE__, __LINE__)

void messages_assert(LedgeDiagnostics *diagnostics, const char *expected, const char *file, int line);

/* JSON with apostrophes in place of its quotes, which spares a test the backslashes. Returns `text`'s string.
 */
const char *messages_requote(LedgeText *text, const char *json);

#endif
