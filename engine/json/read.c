/* Reading values of a wanted type and range. */
#include "ledge/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char *const type_names[] = {
    [LEDGE_JSON_MISSING] = "missing",       [LEDGE_JSON_NULL] = "null",
    [LEDGE_JSON_BOOLEAN] = "true or false", [LEDGE_JSON_NUMBER] = "a number",
    [LEDGE_JSON_STRING] = "a string",       [LEDGE_JSON_ARRAY] = "a list",
    [LEDGE_JSON_OBJECT] = "an object",
};

static void describe(LedgeText *text, const LedgeJson *value) {
    LedgeJsonType type = ledge_json_type(value);
    if (type == LEDGE_JSON_ARRAY) {
        size_t count = ledge_json_count(value);
        ledge_text_format(text, "a list of %zu item%s", count, count == 1 ? "" : "s");
    } else if (type == LEDGE_JSON_OBJECT) {
        ledge_text_append(text, ledge_json_first(value) ? type_names[type] : "an empty object");
    } else if (type == LEDGE_JSON_NUMBER && !isfinite(ledge_json_number(value))) {
        ledge_text_append(text, "a number too large to hold");
    } else {
        ledge_text_append(text, type == LEDGE_JSON_STRING ? "the string " : "");
        ledge_json_format_line(value, text);
    }
}

static void report_mismatch(const LedgeDocument *document, const LedgeJson *value, const char *wanted,
                            const char *hint) {
    if (ledge_json_type(value) == LEDGE_JSON_MISSING) {
        return;
    }
    LedgeText found = {0};
    if (!ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR)) {
        describe(&found, value);
    }
    const char *key = ledge_json_key(value);
    if (key) {
        ledge_json_error(document, value, "\"%s\" must be %s, not %s%s", key, wanted,
                         ledge_text_string(&found), hint);
    } else {
        ledge_json_error(document, value, "%s must be %s, not %s%s",
                         value == document->root ? "the file" : "this", wanted, ledge_text_string(&found),
                         hint);
    }
    ledge_text_free(&found);
}

void ledge_json_mismatch(const LedgeDocument *document, const LedgeJson *value, const char *wanted) {
    report_mismatch(document, value, wanted, "");
}

/* Whether a string would be right without its quotes. */
static bool is_quoted_literal(const char *string, LedgeJsonType type) {
    if (type == LEDGE_JSON_BOOLEAN) {
        return strcmp(string, "true") == 0 || strcmp(string, "false") == 0;
    }
    return type == LEDGE_JSON_NUMBER && *string && !string[strspn(string, "-.0123456789")];
}

bool ledge_json_expect(const LedgeDocument *document, const LedgeJson *value, LedgeJsonType type) {
    if (ledge_json_type(value) == type) {
        return true;
    }
    const char *string = ledge_json_string(value);
    const char *hint = string && is_quoted_literal(string, type) ? "; remove the quotes" : "";
    report_mismatch(document, value, type_names[type], hint);
    return false;
}

bool ledge_json_read_boolean(const LedgeDocument *document, const LedgeJson *value, bool *result) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_BOOLEAN)) {
        return false;
    }
    *result = ledge_json_is_true(value);
    return true;
}

bool ledge_json_read_integer(const LedgeDocument *document, const LedgeJson *value, int32_t minimum,
                             int32_t maximum, int32_t *result) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_NUMBER)) {
        return false;
    }
    double number = ledge_json_number(value);
    if (number >= minimum && number <= maximum && number == floor(number)) {
        *result = (int32_t)number;
        return true;
    }
    char wanted[64];
    if (minimum == maximum) {
        (void)snprintf(wanted, sizeof wanted, "%" PRId32, minimum);
    } else {
        (void)snprintf(wanted, sizeof wanted, "a whole number from %" PRId32 " to %" PRId32, minimum,
                       maximum);
    }
    ledge_json_mismatch(document, value, wanted);
    return false;
}

bool ledge_json_read_fixed(const LedgeDocument *document, const LedgeJson *value, LedgeFixed minimum,
                           LedgeFixed maximum, LedgeFixed *result) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_NUMBER)) {
        return false;
    }
    double number = ledge_json_number(value);
    double scaled = round(number * LEDGE_ONE);
    if (scaled >= minimum && scaled <= maximum) {
        *result = (LedgeFixed)scaled;
        return true;
    }
    char wanted[64];
    bool positive = minimum == 1 && (number <= 0 || scaled > maximum);
    (void)snprintf(wanted, sizeof wanted, positive ? "above %s and at most %s" : "from %s to %s",
                   ledge_fixed_print(positive ? 0 : minimum).text, ledge_fixed_print(maximum).text);
    ledge_json_mismatch(document, value, wanted);
    return false;
}

bool ledge_json_read_string(const LedgeDocument *document, const LedgeJson *value, const char **result) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_STRING)) {
        return false;
    }
    *result = ledge_json_string(value);
    return true;
}

bool ledge_json_read_choice(const LedgeDocument *document, const LedgeJson *value, const char *const *choices,
                            int32_t *result) {
    const char *given = ledge_json_string(value);
    for (int32_t index = 0; given && choices[index]; index++) {
        if (strcmp(given, choices[index]) == 0) {
            *result = index;
            return true;
        }
    }
    if (!value) {
        return false;
    }
    LedgeSuggestion suggestion = {.given = given ? given : ""};
    LedgeText wanted = {0};
    for (size_t index = 0; choices[index] && !ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR);
         index++) {
        ledge_text_append(&wanted, index == 0 ? "" : choices[index + 1] ? ", " : " or ");
        ledge_text_append_quoted(&wanted, choices[index]);
        ledge_suggestion_offer(&suggestion, choices[index]);
    }
    report_mismatch(document, value, ledge_text_string(&wanted), suggestion.hint);
    ledge_text_free(&wanted);
    return false;
}
