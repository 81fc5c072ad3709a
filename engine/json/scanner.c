#include "json/scanner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void scan_value(Scanner *scanner, const char *key);

static int32_t offset_of(const Scanner *scanner, const char *place) {
    return (int32_t)(place - scanner->document->source.text);
}

uint32_t ledge_scan_line(const Scanner *scanner, const char *place) {
    return ledge_source_position(&scanner->document->source, (size_t)offset_of(scanner, place)).line;
}

static bool record_place(Scanner *scanner, const char *key) {
    LedgeDocument *document = scanner->document;
    if (document->place_count == LEDGE_JSON_VALUE_LIMIT) {
        ledge_scan_stop(scanner, scanner->cursor,
                        "the file has more than the limit of 4 million JSON values");
        return false;
    }
    if (document->place_count == scanner->place_capacity) {
        scanner->place_capacity = scanner->place_capacity * 2 + 64;
        LedgeJsonPlace *places = realloc(document->places, scanner->place_capacity * sizeof *places);
        if (!places) {
            ledge_scan_stop(scanner, scanner->cursor, "out of memory");
            return false;
        }
        document->places = places;
    }
    document->places[document->place_count++] = (LedgeJsonPlace){
        .value = offset_of(scanner, scanner->cursor) | NODE_PARSED,
        .key = offset_of(scanner, key ? key : scanner->cursor),
    };
    return true;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static void scan_unquoted_key(Scanner *scanner) {
    const char *key = scanner->cursor;
    size_t length = ledge_scan_word_length(key);
    const char *after = key + length + strspn(key + length, " \t");
    if (length > 0 && (*after == ':' || *after == '=') && !memchr(key, '\\', length)) {
        ledge_scan_error(scanner, key, "a key needs double quotes: \"%.*s\"", (int)length, key);
        ledge_text_format(&scanner->strict, "\"%.*s\"", (int)length, key);
        scanner->cursor += length;
    } else {
        ledge_scan_stop(scanner, key, "a key in double quotes should come here");
    }
}

/* No key starts with a digit, so in an object 0,5 and 1:30 are each one mistaken number. */
static void scan_split_number(Scanner *scanner) {
    const char *mark = scanner->cursor;
    if (scanner->stopped || !is_digit(mark[-1]) || (*mark != ',' && *mark != ':') || !is_digit(mark[1])) {
        return;
    }
    ledge_scan_error(scanner, mark, "%s",
                     *mark == ',' ? "a number takes a point here, not a comma"
                                  : "a number cannot have a ':'; write a time as one number");
    scanner->cursor += strspn(mark, *mark == ',' ? ",0123456789" : ":0123456789");
    scanner->cursor -= scanner->cursor[-1] == ',';
    scanner->document->places[scanner->document->place_count - 1].value |= NODE_BROKEN;
}

static void scan_member(Scanner *scanner) {
    const char *key = scanner->cursor;
    if (ledge_scan_is_quote(key)) {
        scanner->stopped |= !ledge_scan_string(scanner);
    } else {
        scan_unquoted_key(scanner);
    }
    const char *key_end = scanner->cursor;
    ledge_scan_blanks(scanner);
    char next = *scanner->cursor;
    if (next == ',' || next == '}' || next == ']') {
        ledge_scan_stop(scanner, key, "this key has no ':' and value; a list goes between '[' and ']'");
    } else if (next == '=') {
        ledge_scan_error(scanner, scanner->cursor, "a key is followed by ':', not by '='");
    } else if (next && next != ':') {
        ledge_scan_error(scanner, key_end, "a ':' is missing after this key");
    }
    scanner->cursor += next == ':' || next == '=';
    ledge_text_append(&scanner->strict, ":");
    ledge_scan_blanks(scanner);
    if (*scanner->cursor && !scanner->stopped) {
        scan_value(scanner, key);
        scan_split_number(scanner);
    }
}

static void scan_gap(Scanner *scanner) {
    ledge_scan_blanks(scanner);
    if (ledge_scan_spare_bracket(scanner)) {
        ledge_scan_blanks(scanner);
    }
}

/* Passes the commas that follow an item, of which there should be `allowed` at most. Returns how many. */
static size_t scan_commas(Scanner *scanner, size_t allowed) {
    size_t count = scanner->swallowed_comma;
    scanner->swallowed_comma = false;
    scan_gap(scanner);
    while (!scanner->stopped && (*scanner->cursor == ',' || *scanner->cursor == ';')) {
        if (*scanner->cursor == ';') {
            ledge_scan_error(scanner, scanner->cursor, "items are separated by ',', not by ';'");
        } else if (count >= allowed) {
            ledge_scan_error(scanner, scanner->cursor, "there is one comma too many");
        }
        count++;
        scanner->cursor++;
        scan_gap(scanner);
    }
    return count;
}

static void scan_container(Scanner *scanner) {
    const char *opening = scanner->cursor++;
    if (scanner->depth == LEDGE_JSON_DEPTH_LIMIT) {
        ledge_scan_stop(scanner, opening, "nesting is deeper than the limit of %d", LEDGE_JSON_DEPTH_LIMIT);
        return;
    }
    scanner->openings[scanner->depth++] = opening;
    ledge_text_append_repeated(&scanner->strict, *opening, 1);
    for (bool first = true;; first = false) {
        const char *previous_end = scanner->cursor;
        size_t commas = scan_commas(scanner, first ? 0 : 1);
        if (ledge_scan_end(scanner)) {
            break;
        }
        if (!first && commas == 0) {
            ledge_scan_error(scanner, previous_end, "a comma is missing here");
        }
        ledge_text_append_repeated(&scanner->strict, ',', !first);
        if (*opening == '{') {
            scan_member(scanner);
        } else {
            scan_value(scanner, NULL);
        }
    }
    ledge_text_append(&scanner->strict, *opening == '{' ? "}" : "]");
    scanner->depth--;
}

static void scan_value(Scanner *scanner, const char *key) {
    size_t index = scanner->document->place_count;
    if (!record_place(scanner, key)) {
        return;
    }
    if (*scanner->cursor == '{' || *scanner->cursor == '[') {
        scan_container(scanner);
    } else if (!(ledge_scan_is_quote(scanner->cursor) ? ledge_scan_string(scanner)
                                                      : ledge_scan_word(scanner))) {
        ledge_text_append(&scanner->strict, "null");
        scanner->document->places[index].value |= NODE_BROKEN;
    }
    scanner->document->places[index].end = offset_of(scanner, scanner->cursor);
}

/* Passes blanks, and a fence that was copied from a page of documentation along with its example. */
static void scan_margin(Scanner *scanner) {
    ledge_scan_blanks(scanner);
    if (strncmp(scanner->cursor, "```", 3) == 0) {
        ledge_scan_error(scanner, scanner->cursor, "this line is a Markdown fence, not JSON; delete it");
        scanner->cursor += strcspn(scanner->cursor, "\r\n");
        ledge_scan_blanks(scanner);
    }
}

static void scan_remainder(Scanner *scanner) {
    const char *end = scanner->cursor;
    scan_margin(scanner);
    const char *rest = scanner->cursor;
    if (!*rest) {
        return;
    }
    if (*rest == ':') {
        ledge_scan_stop(scanner, rest, "unexpected ':'; the file should start with '{'");
    } else if (!rest[strspn(rest, ",;]} \t\r\n")]) {
        ledge_scan_error(scanner, rest, "there is a stray '%c' after the end of the JSON", *rest);
    } else {
        ledge_scan_stop(scanner, rest,
                        "there is text after the end of the JSON; was it closed too early, on line %" PRIu32
                        "?",
                        ledge_scan_line(scanner, end));
    }
}

char *ledge_scan_document(LedgeDocument *document) {
    Scanner scanner = {.document = document, .cursor = document->source.text};
    scan_margin(&scanner);
    if (ledge_scan_word_length(scanner.cursor) > 0 && !ledge_scan_is_quote(scanner.cursor)) {
        ledge_scan_stop(&scanner, scanner.cursor, "the file should start with '{'");
    } else if (*scanner.cursor) {
        scan_value(&scanner, NULL);
        scan_remainder(&scanner);
    } else {
        ledge_scan_stop(&scanner, document->source.text, "the file is empty");
    }
    if (scanner.strict.failed) {
        ledge_scan_stop(&scanner, document->source.text, "out of memory");
    }
    if (scanner.stopped) {
        ledge_text_free(&scanner.strict);
        return NULL;
    }
    return ledge_text_take(&scanner.strict);
}
