/* Messages on standard error, in colour on a terminal. */
#ifndef GAME_REPORT_H
#define GAME_REPORT_H

#include "ledge/diagnostics.h"

/* Prints the messages, and empties the list. */
void report_messages(LedgeDiagnostics *diagnostics);

/* Notes a file that was taken from outside a level's folder, and its fate, such as "copied to" a place. No
 * limit cuts a list of these short. */
void report_outside_file(const char *path, const char *fate, const char *place);

/* Prints `ledge: error: TEXT`, for what has no place in a file. */
void report_error(const char *format, ...) LEDGE_PRINTF(1, 2);
void report_error_list(const char *format, va_list arguments) LEDGE_PRINTF(1, 0);

#endif
