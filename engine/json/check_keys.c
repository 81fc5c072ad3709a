/* Keys that are missing from an object, or unknown in it. */
#include "base/names.h"
#include "json/structure.h"

#include <string.h>

enum {
    MOST_LISTED_NAMES = 20,
    MOST_COMPARED_MEMBERS = 64,
};

static const char *const root_keys[] = {"format", "$schema", NULL};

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
        if (ledge_parameter_find(parameters, key) || ledge_name_is_listed(key, keys) ||
            (root && ledge_name_is_listed(key, root_keys))) {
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
