/* "means": what a user says that a map's names stand for. */
#include "formats/meaning/internal.h"

#include <string.h>

/* A value is one of the level's names, an entity with settings, or a word of the table such as "hurts". */
static Meaning read_value(const Meanings *meanings, const LedgeJson *value, Subject subject) {
    const char *text = ledge_json_string(value);
    const char *known = ledge_meanings_known_name(meanings, text);
    Meaning meaning = ledge_meaning_from_model(meanings, value, subject);
    const LedgeJson *entry = text && ledge_json_get(ledge_meanings_table(meanings, "meanings"), text)
                                 ? ledge_json_get(ledge_meanings_table(meanings, "meanings"), text)
                                 : ledge_glossary_find(&meanings->whole_words, ledge_phrase_of(text).text);
    if (!meaning.role && known) {
        meaning = (Meaning){.role = ledge_meanings_role(meanings, known, subject), .name = known};
    } else if (!meaning.role && entry) {
        meaning = ledge_meaning_from_table(meanings, ledge_json_key(entry), NULL);
    } else if (!meaning.role) {
        return meaning;
    }
    meaning.certainty = MEANING_SAID;
    meaning.rank = 0;
    meaning.clue = ledge_json_key(value);
    return meaning;
}

static void check_value(const Meanings *meanings, const LedgeDocument *document, const LedgeJson *value) {
    const LedgeJson *type = ledge_json_get(value, "type");
    LedgeSuggestion suggestion = {.given = ledge_json_string(type ? type : value)};
    Meaning meaning = read_value(meanings, value, SUBJECT_OBJECT);
    if (!suggestion.given) {
        ledge_json_mismatch(document, value, "a name such as \"coin\", or an entity with a \"type\"");
    } else if (type && ledge_role_is_block(meaning.role)) {
        ledge_json_error(
            document, type,
            "\"%s\" is a block, which has no settings; write its name alone, or extend it in \"blocks\"",
            suggestion.given);
    } else if (!meaning.certainty) {
        ledge_meanings_suggest(meanings, &suggestion);
        LEDGE_JSON_EACH(entry, ledge_meanings_table(meanings, "meanings")) {
            ledge_suggestion_offer(&suggestion, ledge_json_key(entry));
        }
        ledge_json_error(
            document, type ? type : value, "\"%s\" is no block, entity or meaning%s", suggestion.given,
            suggestion.best ? suggestion.hint
                            : "; try \"solid\", \"one_way\", \"hurts\", \"coin\", \"enemy\" or \"scenery\"");
    }
}

static void read_file(Meanings *meanings, const LedgeDocument *document) {
    const LedgeJson *means = document ? ledge_json_get(document->root, MEANS_KEY) : NULL;
    LEDGE_JSON_EACH(member, means && ledge_json_expect(document, means, LEDGE_JSON_OBJECT) ? means : NULL) {
        check_value(meanings, document, member);
        /* The level's "fruits" comes before the game's "Fruit", however the map spells it. */
        const char *key = ledge_json_key(member);
        const LedgeJson *similar = ledge_glossary_find(&meanings->said, ledge_phrase_of(key).text);
        if (!similar || ledge_json_get(means, ledge_json_key(similar)) == similar) {
            ledge_glossary_add_exact(meanings, &meanings->exact_said, key, member);
        }
        ledge_glossary_add(meanings, &meanings->said, key, member);
    }
}

void ledge_meanings_read_said(Meanings *meanings) {
    read_file(meanings, meanings->overlay);
    read_file(meanings, &meanings->pack);
}

Meaning ledge_meaning_said(Meanings *meanings, const char *name, Subject subject) {
    if (!name || meanings->exact_said.values.count == 0) {
        return (Meaning){0};
    }
    const LedgeJson *member = ledge_glossary_find(&meanings->exact_said, name);
    member = member ? member : ledge_glossary_find(&meanings->said, ledge_phrase_of(name).text);
    const char *heard = member ? ledge_json_key(member) : name;
    if (ledge_names_find(&meanings->heard, heard) == LEDGE_NONE) {
        ledge_meanings_have_memory(
            meanings, ledge_names_set(&meanings->heard, ledge_meanings_keep(meanings, heard), 0));
    }
    return member ? read_value(meanings, member, subject) : (Meaning){0};
}

bool ledge_meanings_blame_said(const Meanings *meanings, const char *kind, const char *key,
                               const char *error) {
    const LedgeDocument *documents[] = {meanings->overlay, &meanings->pack};
    for (size_t index = 0; index < LEDGE_COUNT(documents); index++) {
        LEDGE_JSON_EACH(model, documents[index] ? ledge_json_get(documents[index]->root, MEANS_KEY) : NULL) {
            const char *type = ledge_json_string(ledge_json_get(model, "type"));
            if (type && strcmp(type, kind) == 0 && ledge_json_get(model, key)) {
                ledge_json_error(documents[index], ledge_json_get(model, key), "%s", error);
                return true;
            }
        }
    }
    return false;
}

/* A game's "means" serves many maps, so only the level's own is held to this. */
void ledge_meanings_warn_of_unused(const Meanings *meanings) {
    const LedgeDocument *overlay = meanings->overlay;
    LEDGE_JSON_EACH(member, overlay ? ledge_json_get(overlay->root, MEANS_KEY) : NULL) {
        LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
        if (!suggestion.given || ledge_names_find(&meanings->heard, suggestion.given) != LEDGE_NONE ||
            ledge_diagnostics_are_full(overlay->diagnostics, LEDGE_WARNING)) {
            continue;
        }
        for (size_t index = 0; index < meanings->heard.capacity; index++) {
            if (meanings->heard.slots[index].name) {
                ledge_suggestion_offer(&suggestion, meanings->heard.slots[index].name);
            }
        }
        ledge_report(overlay->diagnostics, LEDGE_WARNING, &overlay->source,
                     ledge_json_key_offset(overlay, member), "nothing in the map is called \"%s\"%s",
                     suggestion.given, suggestion.hint);
    }
}
