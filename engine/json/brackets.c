/* Brackets that do not match. One that is missing, wrong or spare is mended if that makes all the rest of the
 * file match, so that its other mistakes come in the same run. */
#include "json/scanner.h"

#include <inttypes.h>
#include <string.h>

static char closer_of(char opening) {
    return opening == '{' ? '}' : ']';
}

static bool is_closer(char byte) {
    return byte == '}' || byte == ']';
}

static const char *innermost(const Scanner *scanner) {
    return scanner->openings[scanner->depth - 1];
}

static const char *pass_string(const char *quote) {
    const char *place = quote + 1;
    while (*place && *place != '"' && *place != '\n' && *place != '\r') {
        place += place[0] == '\\' && place[1] ? 2 : 1;
    }
    return place + (*place == '"');
}

/* Passes a string, a comment or any other one byte. */
static const char *pass_token(const char *place) {
    if (place[0] == '"') {
        return pass_string(place);
    }
    if (place[0] == '/' && place[1] == '/') {
        return place + strcspn(place, "\r\n");
    }
    if (place[0] == '/' && place[1] == '*') {
        do {
            place++;
        } while (place[1] && !(place[1] == '*' && place[2] == '/'));
        return place + (place[1] ? 3 : 1);
    }
    return place + 1;
}

/* Whether `rest` closes exactly the outermost `depth` containers, with a `further` one inside those unless
 * that is NUL. A file is mended only once, which bounds the work. */
static bool can_mend(Scanner *scanner, const char *rest, int depth, char further) {
    if (scanner->mended || scanner->stopped) {
        return false;
    }
    char open[LEDGE_JSON_DEPTH_LIMIT + 1];
    for (int index = 0; index < depth; index++) {
        open[index] = *scanner->openings[index];
    }
    open[depth] = further;
    depth += further != '\0';
    for (; *rest; rest = pass_token(rest)) {
        if (*rest == '{' || *rest == '[') {
            if (depth == 0 || depth >= LEDGE_JSON_DEPTH_LIMIT) {
                return false;
            }
            open[depth++] = *rest;
        } else if (is_closer(*rest) && (depth == 0 || closer_of(open[--depth]) != *rest)) {
            return false;
        }
    }
    scanner->mended = depth == 0;
    return scanner->mended;
}

static bool is_at_key(const Scanner *scanner) {
    const char *after = *scanner->cursor == '"' ? pass_string(scanner->cursor) : "";
    return after[strspn(after, " \t")] == ':';
}

bool ledge_scan_spare_bracket(Scanner *scanner) {
    char next = *scanner->cursor;
    bool spare = is_closer(next) && next != closer_of(*innermost(scanner)) &&
                 can_mend(scanner, scanner->cursor + 1, scanner->depth, '\0');
    if (spare) {
        ledge_scan_error(scanner, scanner->cursor++, "this '%c' closes nothing; delete it", next);
    }
    return spare;
}

/* What comes next belongs, if anywhere, in an outer container that opens with one of `homes`. */
static void end_unclosed(Scanner *scanner, const char *found, const char *homes) {
    const char *opening = innermost(scanner);
    ledge_scan_error(scanner, scanner->cursor,
                     "unexpected %s; the '%c' on line %" PRIu32 " still needs its '%c'", found, *opening,
                     ledge_scan_line(scanner, opening), closer_of(*opening));
    bool at_home = scanner->depth > 1 && strchr(homes, *scanner->openings[scanner->depth - 2]);
    if (at_home && can_mend(scanner, scanner->cursor, scanner->depth - 1, '\0')) {
        scanner->swallowed_comma = true;
    } else if (is_closer(*scanner->cursor) &&
               can_mend(scanner, scanner->cursor + 1, scanner->depth - 1, '\0')) {
        scanner->cursor++;
    } else {
        scanner->stopped = true;
    }
}

static size_t indent_of(const char *line) {
    return strspn(line, " \t");
}

static const char *start_of_line(const Scanner *scanner, const char *place) {
    while (place > scanner->document->source.text && place[-1] != '\n' && place[-1] != '\r') {
        place--;
    }
    return place;
}

/* An unclosed container takes the closer of the one around it, and so on outwards until the file ends. The
 * indentation shows where that began. */
static void note_indentation(Scanner *scanner) {
    const char *opening = innermost(scanner);
    const char *line = scanner->cursor;
    while (line[-1] == ' ' || line[-1] == '\t') {
        line--;
    }
    bool starts_line = line[-1] == '\n' || line[-1] == '\r';
    if (starts_line && !scanner->suspect && indent_of(line) < indent_of(start_of_line(scanner, opening))) {
        scanner->suspect = opening;
        scanner->suspect_closer = scanner->cursor;
    }
}

static void end_with_file(Scanner *scanner) {
    const char *opening = innermost(scanner);
    if (scanner->suspect && *scanner->suspect == *opening) {
        ledge_scan_stop(scanner, scanner->suspect,
                        "this '%c' is never closed: by its indentation, the '%c' on line %" PRIu32
                        " belongs to an earlier one",
                        *opening, closer_of(*opening), ledge_scan_line(scanner, scanner->suspect_closer));
    } else {
        ledge_scan_stop(scanner, opening, "this '%c' is never closed: the file ends before its '%c'",
                        *opening, closer_of(*opening));
    }
}

static bool lacks_opening(Scanner *scanner, char opening, const char *where) {
    bool lacking = can_mend(scanner, scanner->cursor, scanner->depth, opening);
    if (lacking) {
        ledge_scan_stop(scanner, scanner->cursor, "a '%c' is missing before %s", opening, where);
    }
    return lacking;
}

bool ledge_scan_end(Scanner *scanner) {
    const char *opening = innermost(scanner);
    char next = *scanner->cursor;
    const char quoted[] = {'\'', next, '\'', '\0'};
    if (next == closer_of(*opening)) {
        note_indentation(scanner);
        scanner->cursor++;
    } else if (next == '\0') {
        end_with_file(scanner);
    } else if (is_closer(next)) {
        end_unclosed(scanner, quoted, "[{");
    } else if (next == ':') {
        if (!lacks_opening(scanner, '{', "the key of this ':'")) {
            end_unclosed(scanner, quoted, "");
        }
    } else if (*opening == '[' && is_at_key(scanner)) {
        if (!lacks_opening(scanner, '{', "this key")) {
            end_unclosed(scanner, "key in a list", "{");
        }
    } else if (*opening == '{' && (next == '{' || next == '[')) {
        if (scanner->cursor == opening + 1 + strspn(opening + 1, " \t\r\n")) {
            ledge_scan_stop(scanner, scanner->cursor, "a key in double quotes should come here");
        } else if (!lacks_opening(scanner, '[', "the first item of this list")) {
            end_unclosed(scanner, quoted, "[");
        }
    } else {
        return scanner->stopped;
    }
    return true;
}
