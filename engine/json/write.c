#include "ledge/file.h"
#include "ledge/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 110,
    INDENT = 2,
};

/* The fewest digits that read back the same, whatever the locale. */
static void append_number(LedgeText *text, double number) {
    if (!isfinite(number)) {
        ledge_text_append(text, "null");
        return;
    }
    char spelling[40];
    for (int precision = 15; precision <= 17; precision++) {
        (void)snprintf(spelling, sizeof spelling, "%.*g", precision, number == 0 ? 0 : number);
        if (strtod(spelling, NULL) == number) {
            break;
        }
    }
    /* Whatever lies between the digits is the locale's decimal point. */
    size_t whole = strspn(spelling, "0123456789+-e");
    ledge_text_append_bytes(text, spelling, whole);
    if (spelling[whole]) {
        ledge_text_format(text, ".%s", spelling + whole + strcspn(spelling + whole, "0123456789"));
    }
}

static const char *brackets_of(const LedgeJson *value) {
    LedgeJsonType type = ledge_json_type(value);
    return type == LEDGE_JSON_OBJECT ? "{}" : type == LEDGE_JSON_ARRAY ? "[]" : NULL;
}

static void append_scalar(const LedgeJson *value, LedgeText *text) {
    LedgeJsonType type = ledge_json_type(value);
    if (type == LEDGE_JSON_STRING) {
        ledge_text_append_quoted(text, ledge_json_string(value));
    } else if (type == LEDGE_JSON_NUMBER) {
        append_number(text, ledge_json_number(value));
    } else if (type == LEDGE_JSON_BOOLEAN) {
        ledge_text_append(text, ledge_json_is_true(value) ? "true" : "false");
    } else {
        ledge_text_append(text, "null");
    }
}

static void append_key(const LedgeJson *member, LedgeText *text) {
    if (ledge_json_key(member)) {
        ledge_text_append_quoted(text, ledge_json_key(member));
        ledge_text_append(text, ": ");
    }
}

static bool is_rows(const LedgeJson *value) {
    const char *key = ledge_json_key(value);
    return key && strcmp(key, "tiles") == 0 && ledge_json_string(ledge_json_first(value));
}

/* With a `limit` other than SIZE_MAX, it gives up once the text is longer, or at rows of tiles. */
static bool append_line(const LedgeJson *value, LedgeText *text, size_t limit) {
    const char *brackets = brackets_of(value);
    if (!brackets) {
        append_scalar(value, text);
        return text->length <= limit;
    }
    if (limit != SIZE_MAX && is_rows(value)) {
        return false;
    }
    ledge_text_append_repeated(text, brackets[0], 1);
    LEDGE_JSON_EACH(item, value) {
        append_key(item, text);
        if (!append_line(item, text, limit)) {
            return false;
        }
        ledge_text_append(text, ledge_json_next(item) ? ", " : "");
    }
    ledge_text_append_repeated(text, brackets[1], 1);
    return text->length <= limit || !ledge_json_first(value);
}

void ledge_json_format_line(const LedgeJson *root, LedgeText *text) {
    append_line(root, text, SIZE_MAX);
}

/* Returns where the new line starts. */
static size_t start_line(LedgeText *text, size_t depth) {
    ledge_text_append(text, "\n");
    size_t start = text->length;
    ledge_text_append_repeated(text, ' ', depth * INDENT);
    return start;
}

static void append_laid_out(const LedgeJson *value, LedgeText *text, size_t depth, size_t line_start) {
    const char *brackets = brackets_of(value);
    size_t start = text->length;
    if (!brackets || !ledge_json_first(value)) {
        append_line(value, text, SIZE_MAX);
        return;
    }
    if (depth > 0 && append_line(value, text, line_start + LINE_WIDTH - 1)) {
        return;
    }
    text->length = start;
    ledge_text_append_repeated(text, brackets[0], 1);
    bool after_number = false;
    LEDGE_JSON_EACH(item, value) {
        /* A long list of numbers fills its lines. */
        bool number = ledge_json_type(item) == LEDGE_JSON_NUMBER && !ledge_json_key(item);
        if (number && after_number && text->length < line_start + LINE_WIDTH - 12) {
            ledge_text_append(text, " ");
        } else {
            line_start = start_line(text, depth + 1);
        }
        after_number = number;
        append_key(item, text);
        append_laid_out(item, text, depth + 1, line_start);
        ledge_text_append(text, ledge_json_next(item) ? "," : "");
    }
    start_line(text, depth);
    ledge_text_append_repeated(text, brackets[1], 1);
}

void ledge_json_format(const LedgeJson *root, LedgeText *text) {
    append_laid_out(root, text, 0, text->length);
    ledge_text_append(text, "\n");
}

bool ledge_json_write(const LedgeJson *root, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeText text = {0};
    ledge_json_format(root, &text);
    bool whole = !text.failed && ledge_json_is_complete(root);
    if (!whole) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot write the file: out of memory");
    }
    bool written = whole && ledge_file_write(path, text.data, text.length, diagnostics);
    ledge_text_free(&text);
    return written;
}
