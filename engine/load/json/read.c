/* Reading values of a wanted type and range. */
#include "load/json/node.h"
#include "load/json/structure.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    MOST_LISTED_NAMES = 20,
    MOST_COMPARED_MEMBERS = 64,
};

static const char *const root_keys[] = {"format", "$schema", NULL};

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

static bool is_reported(const LedgeDocument *document, size_t offset) {
    LedgePosition place = ledge_source_position(&document->source, offset);
    bool found = false;
    for (size_t index = 0; index < document->diagnostics->count; index++) {
        const LedgeDiagnostic *message = &document->diagnostics->items[index];
        found |= message->severity == LEDGE_ERROR && message->line == place.line &&
                 message->column == place.column;
    }
    return found;
}

/* Whether an object has a misspelling of a key, and has been told so. */
static bool has_misspelt(const LedgeDocument *document, const LedgeJson *object, const char *key) {
    bool worth_asking =
        !ledge_document_is_sound(document) && !ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR);
    LEDGE_JSON_EACH(member, worth_asking ? object : NULL) {
        LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
        ledge_suggestion_offer(&suggestion, key);
        if (suggestion.best && is_reported(document, ledge_json_key_offset(document, member))) {
            return true;
        }
    }
    return false;
}

LedgeJson *ledge_json_require(const LedgeDocument *document, const LedgeJson *object, const char *key) {
    LedgeJson *member = ledge_json_get(object, key);
    if (!member && ledge_json_type(object) == LEDGE_JSON_OBJECT && !has_misspelt(document, object, key)) {
        ledge_json_error(document, object, "\"%s\" is missing", key);
    }
    return member;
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

/* The keys that an object may have: those of a table, then those of a list. */
typedef struct KnownKeys {
    const LedgeParameter *parameters;
    const char *const *keys;
} KnownKeys;

static const char *next_key(KnownKeys *known) {
    if (known->parameters && known->parameters->name) {
        return known->parameters++->name;
    }
    return known->keys && *known->keys ? *known->keys++ : NULL;
}

static bool is_known(KnownKeys known, const char *key) {
    for (const char *name = next_key(&known); name; name = next_key(&known)) {
        if (strcmp(name, key) == 0) {
            return true;
        }
    }
    return false;
}

/* A key that the object has already is less likely to be the one that was meant. Only its first few are
 * compared. */
static bool is_taken(const LedgeJson *object, const char *key) {
    const LedgeJson *member = ledge_json_first(object);
    for (int count = 0; member && count < MOST_COMPARED_MEMBERS; count++) {
        if (strcmp(ledge_json_key(member), key) == 0) {
            return true;
        }
        member = ledge_json_next(member);
    }
    return false;
}

static void report_unknown_key(const LedgeDocument *document, const LedgeJson *object,
                               const LedgeJson *member, KnownKeys known) {
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    LedgeSuggestion among_taken = suggestion;
    LedgeText listing = {0};
    size_t count = 0;
    if (!ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR)) {
        for (const char *name = next_key(&known); name; name = next_key(&known)) {
            ledge_suggestion_offer(is_taken(object, name) ? &among_taken : &suggestion, name);
            ledge_text_format(&listing, "%s%s", count++ ? ", " : "; the keys here are ", name);
        }
        ledge_suggestion_offer_all(&suggestion, object == document->root ? root_keys : NULL);
    }
    suggestion = suggestion.best ? suggestion : among_taken;
    bool listed = !suggestion.best && count <= MOST_LISTED_NAMES;
    ledge_json_key_error(document, member, "unknown key \"%s\"%s", suggestion.given,
                         listed ? ledge_text_string(&listing) : suggestion.hint);
    ledge_text_free(&listing);
}

bool ledge_json_check_keys(const LedgeDocument *document, const LedgeJson *object,
                           const LedgeParameter *parameters, const char *const *keys) {
    return ledge_json_check_keys_advised(document, object, parameters, keys, NULL, NULL);
}

bool ledge_json_check_keys_advised(const LedgeDocument *document, const LedgeJson *object,
                                   const LedgeParameter *parameters, const char *const *keys,
                                   LedgeKeyAdviser *advise, const void *context) {
    if (!ledge_json_expect(document, object, LEDGE_JSON_OBJECT)) {
        return false;
    }
    KnownKeys known = {parameters, keys};
    bool root = object == document->root;
    bool all_known = true;
    LEDGE_JSON_EACH(member, object) {
        const char *key = ledge_json_key(member);
        if (is_known(known, key) || (root && is_known((KnownKeys){.keys = root_keys}, key))) {
            continue;
        }
        bool shown = !ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR);
        const char *advice = advise && shown ? advise(context, key) : NULL;
        if (advice) {
            ledge_json_key_error(document, member, "unknown key \"%s\"; %s", key, advice);
        } else {
            report_unknown_key(document, object, member, known);
        }
        all_known = false;
    }
    return all_known;
}
