#include "json/scanner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* cJSON reads no more of a number than this. */
enum {
    LONGEST_NUMBER = 63
};

static const char digits[] = "0123456789";

static void report(Scanner *scanner, const char *place, const char *format, va_list arguments)
    LEDGE_PRINTF(3, 0);

static void report(Scanner *scanner, const char *place, const char *format, va_list arguments) {
    const LedgeSource *source = &scanner->document->source;
    if (!scanner->stopped) {
        ledge_report_list(scanner->document->diagnostics, LEDGE_ERROR, source, (size_t)(place - source->text),
                          format, arguments);
    }
}

void ledge_scan_error(Scanner *scanner, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(scanner, place, format, arguments);
    va_end(arguments);
    scanner->stopped |= ledge_diagnostics_are_full(scanner->document->diagnostics, LEDGE_ERROR);
}

void ledge_scan_stop(Scanner *scanner, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(scanner, place, format, arguments);
    va_end(arguments);
    scanner->stopped = true;
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/* What comes along with text that is pasted from a web page or a word processor. */
static bool is_false_space(uint32_t character) {
    return character == 0xA0 || character == 0x3000 || (character >= 0x2000 && character <= 0x200A) ||
           (character && ledge_character_is_control(character));
}

static bool pass_comment(Scanner *scanner) {
    const char *start = scanner->cursor;
    bool hashed = start[0] == '#' && start[1] == ' ';
    if (hashed) {
        ledge_scan_error(scanner, start, "a comment starts with // here, not with #");
    }
    if (hashed || (start[0] == '/' && start[1] == '/')) {
        scanner->cursor += strcspn(start, "\r\n");
        return true;
    }
    if (start[0] != '/' || start[1] != '*') {
        return false;
    }
    const char *end = start + 2;
    while (*end && !(end[0] == '*' && end[1] == '/')) {
        end++;
    }
    if (!*end) {
        ledge_scan_stop(scanner, start, "this comment is never closed with */");
    }
    scanner->cursor = *end ? end + 2 : end;
    return true;
}

static bool pass_false_space(Scanner *scanner) {
    const char *next = scanner->cursor;
    if (*next >= ' ' && *next <= '~') {
        return false;
    }
    uint32_t character = ledge_utf8_next(&next);
    if (!is_false_space(character)) {
        return false;
    }
    ledge_scan_error(scanner, scanner->cursor,
                     "there is an invisible character here, U+%04" PRIX32 "; use an ordinary space",
                     character);
    scanner->cursor = next;
    return true;
}

void ledge_scan_blanks(Scanner *scanner) {
    do {
        while (is_blank(*scanner->cursor)) {
            scanner->cursor++;
        }
    } while (!scanner->stopped && (pass_comment(scanner) || pass_false_space(scanner)));
}

static bool is_curly_double(uint32_t character) {
    return character >= 0x201C && character <= 0x201E;
}

static bool is_single(uint32_t character) {
    return character == '\'' || character == 0x2018 || character == 0x2019;
}

bool ledge_scan_is_quote(const char *place) {
    uint32_t character = ledge_utf8_next(&place);
    return character == '"' || is_single(character) || is_curly_double(character);
}

static bool closes(uint32_t opening, uint32_t character) {
    if (is_single(opening)) {
        return is_single(character);
    }
    return character == '"' || (is_curly_double(opening) && is_curly_double(character));
}

/* The value of \uXXXX, or 0. */
static uint32_t read_unit(const char *place) {
    char hexadecimal[5] = {0};
    if (place[0] != '\\' || place[1] != 'u') {
        return 0;
    }
    memcpy(hexadecimal, place + 2, strnlen(place + 2, 4));
    return strspn(hexadecimal, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(hexadecimal, NULL, 16) : 0;
}

size_t ledge_scan_escape(const char *place, uint32_t *character) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = place[1] ? strchr(letters, place[1]) : NULL;
    *character = letter ? (uint32_t)meanings[letter - letters] : read_unit(place);
    if (letter) {
        return 2;
    }
    if ((*character & 0xF800) != 0xD800) {
        return *character ? 6 : 0;
    }
    uint32_t second = read_unit(place + 6);
    if ((*character & 0xFC00) != 0xD800 || (second & 0xFC00) != 0xDC00) {
        return 0;
    }
    *character = 0x10000 + ((*character & 0x3FF) << 10 | (second & 0x3FF));
    return 12;
}

static bool copy_escape(Scanner *scanner) {
    const char *start = scanner->cursor;
    uint32_t character = 0;
    size_t size = ledge_scan_escape(start, &character);
    ledge_text_append_bytes(&scanner->strict, start, size);
    scanner->cursor += size ? size : 1;
    if (size) {
        return true;
    }
    if (character) {
        ledge_scan_error(scanner, start, "%.6s is only half of a character", start);
    } else if (strncmp(start, "\\u0000", 6) == 0) {
        ledge_scan_error(scanner, start, "a string cannot hold \\u0000");
    } else {
        ledge_scan_error(scanner, start, "this backslash starts no valid escape; write \\\\ for a backslash");
    }
    return false;
}

/* Reading on is safe only if the string took no bracket or key with it, as with a row of tiles. */
static void report_unclosed(Scanner *scanner, const char *opening) {
    size_t length = (size_t)(scanner->cursor - opening);
    const char *last = scanner->cursor - 1 - (scanner->cursor[-1] == ',');
    bool escaped = last > opening && last[0] == '"' && last[-1] == '\\';
    ledge_scan_error(scanner, opening, "this string is not closed: the %s ends before its second \"%s",
                     *scanner->cursor ? "line" : "file",
                     escaped ? "; to end it with a backslash, write \\\\" : "");
    scanner->stopped |= !*scanner->cursor || length == 1 || strcspn(opening, "[]{}:\r\n") < length;
    scanner->swallowed_comma = true;
}

/* Copies up to the closing quote, and passes it. */
static bool copy_content(Scanner *scanner, const char *opening, uint32_t quote) {
    bool readable = true;
    while (!scanner->stopped) {
        const char *place = scanner->cursor;
        while (quote == '"' && (unsigned char)*place >= ' ' && *place != '"' && *place != '\\') {
            place++;
        }
        ledge_text_append_bytes(&scanner->strict, scanner->cursor, (size_t)(place - scanner->cursor));
        scanner->cursor = place;
        if (*place == '\0' || *place == '\n' || *place == '\r') {
            report_unclosed(scanner, opening);
            return false;
        }
        if (*place == '\\') {
            readable &= copy_escape(scanner);
            continue;
        }
        uint32_t character = ledge_utf8_next(&scanner->cursor);
        if (closes(quote, character)) {
            break;
        }
        if (character < ' ' && character != '\t') {
            ledge_scan_error(scanner, place, "a string cannot hold the control character U+%04" PRIX32,
                             character);
            readable = false;
        }
        ledge_text_append(&scanner->strict, character == '"' ? "\\" : "");
        ledge_text_append_character(&scanner->strict, character);
    }
    return readable;
}

bool ledge_scan_string(Scanner *scanner) {
    const char *opening = scanner->cursor;
    size_t strict_length = scanner->strict.length;
    uint32_t quote = ledge_utf8_next(&scanner->cursor);
    if (quote != '"') {
        ledge_scan_error(scanner, opening, "a string needs plain double quotes (\"), not %s quotes",
                         quote == '\'' ? "single" : "curly");
    }
    ledge_text_append(&scanner->strict, "\"");
    bool readable = copy_content(scanner, opening, quote);
    ledge_text_append(&scanner->strict, "\"");
    if (ledge_scan_word_length(scanner->cursor) > 0) {
        ledge_scan_stop(scanner, scanner->cursor - 1,
                        "text follows the quote that ends this string; a quote is missing before it, or this "
                        "one should be written \\\"");
    }
    if (!readable) {
        scanner->strict.length = strict_length;
    }
    return readable;
}

size_t ledge_scan_word_length(const char *place) {
    const char *end = place;
    for (const char *next = end; *end && !strchr(" ,:;=[]{}\"", *end); end = next) {
        if ((end[0] == '/' && (end[1] == '/' || end[1] == '*')) || is_false_space(ledge_utf8_next(&next))) {
            break;
        }
    }
    return (size_t)(end - place);
}

/* Returns NULL if the word is a number as JSON has them. */
static const char *find_number_fault(const char *word, size_t length) {
    const char *place = word + (*word == '-');
    size_t count = strspn(place, digits);
    if (count == 0) {
        return *place == '.' ? "it needs a digit before the point" : "it must start with a digit or a minus";
    }
    if (*place == '0' && count > 1) {
        return "it cannot have a leading zero";
    }
    place += count;
    if (*place == '.') {
        count = strspn(++place, digits);
        if (count == 0) {
            return "it needs a digit after the point";
        }
        place += count;
    }
    if (*place == 'e' || *place == 'E') {
        const char *exponent = place + 1 + (place[1] == '+' || place[1] == '-');
        count = strspn(exponent, digits);
        place = count ? exponent + count : place;
    }
    if (place != word + length) {
        return "it can have no unit, fraction or other text after its digits";
    }
    return length > LONGEST_NUMBER ? "it has too many digits" : NULL;
}

static bool check_word(Scanner *scanner, const char *word, size_t length) {
    static const char *const literals[] = {"true", "false", "null"};
    if (strchr(digits, word[0]) || (strchr("+-.", word[0]) && word[1] && strchr(digits, word[1])) ||
        (strncmp(word, "-.", 2) == 0 && word[2] && strchr(digits, word[2]))) {
        const char *fault = find_number_fault(word, length);
        if (fault) {
            ledge_scan_error(scanner, word, "%.*s is not a valid number: %s", (int)length, word, fault);
        }
        return !fault;
    }
    for (size_t index = 0; index < LEDGE_COUNT(literals); index++) {
        if (length == strlen(literals[index]) && strncasecmp(word, literals[index], length) == 0) {
            bool exact = strncmp(word, literals[index], length) == 0;
            if (!exact) {
                ledge_scan_error(scanner, word, "%.*s must be in small letters: %s", (int)length, word,
                                 literals[index]);
            }
            return exact;
        }
    }
    ledge_scan_error(scanner, word, "%.*s is not a value; if it is text, put it in double quotes",
                     (int)length, word);
    return false;
}

bool ledge_scan_word(Scanner *scanner) {
    const char *word = scanner->cursor;
    size_t length = ledge_scan_word_length(word);
    if (length == 0) {
        ledge_scan_error(scanner, word, "a value is missing before this '%c'", *word);
        scanner->stopped |= !strchr(",]}", *word);
        return false;
    }
    scanner->cursor += length;
    if (check_word(scanner, word, length)) {
        ledge_text_append_bytes(&scanner->strict, word, length);
        return true;
    }
    /* The rest of an unquoted phrase is the same mistake, and so is a string that lost its first quote. */
    scanner->cursor += strcspn(scanner->cursor, ",:[]{}\"/\r\n");
    if (*scanner->cursor == '"' && !is_blank(scanner->cursor[-1])) {
        scanner->cursor++;
    }
    scanner->swallowed_comma = *scanner->cursor == '\r' || *scanner->cursor == '\n';
    return false;
}
