/* A source: the text of a file that a person wrote, such as a level or an input script.
 *
 * However the editor saved it, the text here is valid UTF-8 with no byte-order mark and no NUL inside. A
 * place in it is a byte offset, which becomes a line and a column only when a message needs one. */
#ifndef LEDGE_SOURCE_H
#define LEDGE_SOURCE_H

#include "ledge/text.h"

LEDGE_BEGIN_API

struct LedgeDiagnostics;

/* Both count from 1, and the column counts characters. */
typedef struct LedgePosition {
    uint32_t line, column;
} LedgePosition;

typedef struct LedgeSource {
    char *path;
    char *text; /* NUL-terminated */
    size_t length;
    LedgePosition *milestones; /* private: positions at even steps, so that finding one is quick */
} LedgeSource;

/* A line of a source without its ending, which may be LF, CRLF or CR. Zero it to start. */
typedef struct LedgeLine {
    const char *text; /* not NUL-terminated */
    size_t length;
    size_t offset; /* of its first byte in the source */
    size_t next;   /* the offset of the following line */
} LedgeLine;

/* Reads a file in UTF-8 or UTF-16, with or without a byte-order mark. On failure it reports why, leaves
 * `source` zeroed and returns false. */
bool ledge_source_read(LedgeSource *source, const char *path, struct LedgeDiagnostics *diagnostics);

/* The same from memory, which is copied. `path` names it in messages. */
bool ledge_source_from_bytes(LedgeSource *source, const char *path, const void *bytes, size_t length,
                             struct LedgeDiagnostics *diagnostics);

void ledge_source_free(LedgeSource *source);

LedgePosition ledge_source_position(const LedgeSource *source, size_t offset);

/* Moves to the next line: `for (LedgeLine line = {0}; ledge_source_next_line(source, &line);)`. */
bool ledge_source_next_line(const LedgeSource *source, LedgeLine *line);

LEDGE_END_API

#endif
