#include "support/messages.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Cuts `pattern` into its pieces as it goes. */
static bool matches(const char *message, char *pattern) {
    while (message && pattern) {
        char *gap = strstr(pattern, "...");
        if (gap) {
            *gap = '\0';
        }
        message = strstr(message, pattern);
        message = message ? message + strlen(pattern) : NULL;
        pattern = gap ? gap + strlen("...") : NULL;
    }
    return message != NULL;
}

static bool all_match(const LedgeDiagnostics *diagnostics, const char *expected) {
    bool matched = true;
    for (size_t index = 0; matched && index < diagnostics->count; index++) {
        const LedgeDiagnostic *item = &diagnostics->items[index];
        size_t length = strcspn(expected, "\n");
        char *pattern = strndup(expected, length);
        LedgeText message = {0};
        ledge_text_format(&message, "%s:%u:%u: %s: %s", item->path, item->line, item->column,
                          ledge_severity_name(item->severity), item->text);
        matched = length > 0 && pattern && matches(message.data, pattern);
        expected += length + (expected[length] == '\n');
        ledge_text_free(&message);
        free(pattern);
    }
    return matched && !*expected;
}

void messages_assert(LedgeDiagnostics *diagnostics, const char *expected, const char *file, int line) {
    bool matched = all_match(diagnostics, expected);
    if (!matched) {
        print_error("Expected:\n%s\nReported:\n", expected);
        ledge_diagnostics_print(diagnostics, stderr, false);
    }
    ledge_diagnostics_free(diagnostics);
    _assert_true(matched, "the messages are as expected", file, line);
}

const char *messages_requote(LedgeText *text, const char *json) {
    ledge_text_clear(text);
    for (; *json; json++) {
        ledge_text_append_bytes(text, *json == '\'' ? "\"" : json, 1);
    }
    return ledge_text_string(text);
}
