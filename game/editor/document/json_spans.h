/* The text round a JSON value: its key, its comma, its comments and its line. */
#ifndef GAME_EDITOR_DOCUMENT_JSON_SPANS_H
#define GAME_EDITOR_DOCUMENT_JSON_SPANS_H

#include "editor/document/json_patch.h"

/* An item of a container, with what stands round it. */
typedef struct Span {
    size_t start, end; /* from its key */
    size_t comma;      /* that follows it, or 0 */
    size_t line; /* where its line starts, if only spaces and perhaps a comma come first; else `start` */
    bool starts_line, leads_with_comma;
} Span;

Span span_of(const JsonPatch *edit, const LedgeJson *item);

static inline bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Passes spaces and comments, and line endings too if `crosses_lines`. */
size_t skip_blanks(const char *text, size_t offset, bool crosses_lines);

/* The spaces that start the line that an offset is on. */
void append_indent(const char *text, size_t offset, LedgeText *indent);

#endif
