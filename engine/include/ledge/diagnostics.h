/* Diagnostics: what the library has to say about a file, kept as values for the caller to show.
 *
 * A reader adds to one list and goes on, so a run finds all of a file's mistakes. The list stays sorted by
 * place and holds no message twice. Nothing in it refers to the source, and everything in it is safe to
 * print. Every function that adds to a list accepts NULL for it, and then reports nothing.
 *
 *     LedgeDiagnostics diagnostics = {0};
 *     ... read something ...
 *     ledge_diagnostics_print(&diagnostics, stderr, ledge_stream_has_colour(stderr));
 *     ledge_diagnostics_free(&diagnostics); */
#ifndef LEDGE_DIAGNOSTICS_H
#define LEDGE_DIAGNOSTICS_H

#include "ledge/source.h"

#include <stdio.h>

LEDGE_BEGIN_API

/* A list keeps this many messages of each severity, and only counts the rest. */
#define LEDGE_DIAGNOSTICS_LIMIT 100

typedef enum LedgeSeverity {
    LEDGE_ERROR,
    LEDGE_WARNING,
    LEDGE_NOTE,
} LedgeSeverity;

typedef struct LedgeDiagnostic {
    LedgeSeverity severity;
    char *path;
    uint32_t line, column; /* from 1, or 0 if `path` is a program's name; the column counts characters */
    char *text;
    char *excerpt; /* the source line, cut to a window round the place; or NULL */
    size_t caret;  /* the terminal columns of the excerpt that lie before the place */
} LedgeDiagnostic;

/* Zeroed, it is empty. */
typedef struct LedgeDiagnostics {
    LedgeDiagnostic *items;
    size_t count;
    size_t errors, warnings, notes; /* the omitted ones included */
    size_t omitted;
    size_t repeated_errors; /* those that the list had already */
} LedgeDiagnostics;

/* Reports something at a byte offset of a source. */
void ledge_report(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const LedgeSource *source,
                  size_t offset, const char *format, ...) LEDGE_PRINTF(5, 6);
void ledge_report_list(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const LedgeSource *source,
                       size_t offset, const char *format, va_list arguments) LEDGE_PRINTF(5, 0);

/* Reports something about a whole file. It is placed at 1:1. */
void ledge_report_file(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const char *path,
                       const char *format, ...) LEDGE_PRINTF(4, 5);

/* Reports something that has no place in any file, as `PROGRAM: error: TEXT`. Its line and column are 0. */
void ledge_report_program(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const char *program,
                          const char *format, ...) LEDGE_PRINTF(4, 5);

/* Whether one more message would only be counted, so that costly wording can be skipped. */
bool ledge_diagnostics_are_full(const LedgeDiagnostics *diagnostics, LedgeSeverity severity);

/* A number that grows with every error reported, even a repeated one. Compare it before and after a step to
 * learn whether the step failed. */
size_t ledge_diagnostics_error_mark(const LedgeDiagnostics *diagnostics);

/* Copies the messages of `other` into the list. */
void ledge_diagnostics_merge(LedgeDiagnostics *diagnostics, const LedgeDiagnostics *other);

/* Leaves the list empty and ready for use. */
void ledge_diagnostics_free(LedgeDiagnostics *diagnostics);

/* "error", "warning" or "note". */
const char *ledge_severity_name(LedgeSeverity severity);

/* Appends each message as `FILE:LINE:COLUMN: error: TEXT`, then its excerpt and a caret. */
void ledge_diagnostics_format(const LedgeDiagnostics *diagnostics, LedgeText *text, bool colour);

/* The same, written to a stream. */
void ledge_diagnostics_print(const LedgeDiagnostics *diagnostics, FILE *stream, bool colour);

/* Writes a line for each message: {"file": F, "line": N, "column": N, "severity": S, "message": M}. */
void ledge_diagnostics_print_json(const LedgeDiagnostics *diagnostics, FILE *stream);

/* Whether a stream is a terminal whose user wants colour, going by NO_COLOR and TERM. */
bool ledge_stream_has_colour(FILE *stream);

/* The search for the name that was probably meant. Start it as `{.given = name}`, and offer it every name
 * that would have been right. Case is ignored, and two swapped letters count as one slip. */
typedef struct LedgeSuggestion {
    const char *given;
    const char *best; /* NULL while none is near */
    size_t distance;
    char hint[128]; /* the end of a message: `; did you mean "walker"?`, or empty */
} LedgeSuggestion;

void ledge_suggestion_offer(LedgeSuggestion *suggestion, const char *name);

/* Offers each of a list that ends with NULL. */
void ledge_suggestion_offer_all(LedgeSuggestion *suggestion, const char *const *names);

LEDGE_END_API

#endif
