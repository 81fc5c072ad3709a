/* The scanner stands between a person's file and cJSON, which gives no messages and no places. It reports
 * each syntax error, and writes out strict JSON with the comments dropped and the slips mended. After a
 * mistake that leaves the structure in doubt it stops, since anything more that it said would be a guess. */
#ifndef JSON_SCANNER_H
#define JSON_SCANNER_H

#include "json/node.h"

typedef struct Scanner {
    LedgeDocument *document;
    const char *cursor;
    LedgeText strict;
    size_t place_capacity;
    bool stopped;
    bool swallowed_comma; /* something unclosed may have taken the next comma with it */

    const char *openings[LEDGE_JSON_DEPTH_LIMIT]; /* of the containers around the cursor, outermost first */
    int depth;
    bool mended;                          /* a bracket has been put right */
    const char *suspect, *suspect_closer; /* the first container that ends further left than it began */
} Scanner;

/* Fills the document's places and returns the strict text, for the caller to free; or NULL. */
char *ledge_scan_document(LedgeDocument *document);

/* Reports an error at a place in the source. The second also ends the scan. */
void ledge_scan_error(Scanner *scanner, const char *place, const char *format, ...) LEDGE_PRINTF(3, 4);
void ledge_scan_stop(Scanner *scanner, const char *place, const char *format, ...) LEDGE_PRINTF(3, 4);

uint32_t ledge_scan_line(const Scanner *scanner, const char *place);

/* Whether the innermost container ends here, as it should or not. Passes its closing bracket. */
bool ledge_scan_end(Scanner *scanner);

/* Reports and passes a closing bracket that the file is better without. Returns whether there was one. */
bool ledge_scan_spare_bracket(Scanner *scanner);

/* Passes white space and comments. */
void ledge_scan_blanks(Scanner *scanner);

/* Whether a string starts here, with the right quote or a wrong one. */
bool ledge_scan_is_quote(const char *place);

/* The size in bytes of the unquoted word that starts here. */
size_t ledge_scan_word_length(const char *place);

/* Each copies a token to the strict text. If it is unreadable they copy nothing and return false. */
bool ledge_scan_string(Scanner *scanner);
bool ledge_scan_word(Scanner *scanner);

/* Reads the escape that starts with the backslash at `place`. Returns its size in bytes, or 0 if it is bad.
 */
size_t ledge_scan_escape(const char *place, uint32_t *character);

#endif
