/* What one name means, by the level's own names and by the table. */
#include "formats/meaning/internal.h"

#include <string.h>

#define LONGEST_PART 3  /* in words */
#define SHORTEST_STEM 3 /* in letters */

Meaning ledge_meaning_from_table(const Meanings *meanings, const char *word, const char *clue) {
    const LedgeJson *entry = ledge_json_get(ledge_meanings_table(meanings, "meanings"), word);
    Meaning meaning = ledge_meaning_from_model(meanings, ledge_json_get(entry, "is"), SUBJECT_TILE);
    meaning.certainty = MEANING_GUESSED;
    meaning.word = word;
    meaning.clue = clue;
    meaning.rank = RANK_GUESSED + ledge_names_find(&meanings->ranks, word) +
                   (ledge_json_is_true(ledge_json_get(entry, "doubtful")) ? RANK_DOUBTFUL : 0);
    return meaning;
}

bool ledge_meaning_is(Meaning meaning, const char *word) {
    return meaning.word && strcmp(meaning.word, word) == 0;
}

static Meaning from_entry(const Meanings *meanings, const LedgeJson *entry, const char *clue,
                          Certainty certainty) {
    Meaning meaning = entry ? ledge_meaning_from_table(meanings, ledge_json_key(entry), clue) : (Meaning){0};
    meaning.certainty = entry ? certainty : MEANING_UNKNOWN;
    return meaning;
}

Phrase ledge_meanings_gist(const Meanings *meanings, const char *name) {
    Phrase phrase = ledge_phrase_of(name);
    return ledge_phrase_trim(&phrase, ledge_meanings_table(meanings, "filler"));
}

Meaning ledge_meaning_of_whole(const Meanings *meanings, const char *name) {
    Phrase phrase = ledge_phrase_of(name);
    const LedgeJson *entry =
        ledge_glossary_find(&meanings->whole_words, ledge_phrase_trim(&phrase, NULL).text);
    entry =
        entry ? entry : ledge_glossary_find(&meanings->whole_words, ledge_meanings_gist(meanings, name).text);
    return from_entry(meanings, entry, name, MEANING_GUESSED);
}

static int32_t rank_of(const Meanings *meanings, const LedgeJson *entry) {
    return entry ? ledge_names_find(&meanings->ranks, ledge_json_key(entry)) : INT32_MAX;
}

Meaning ledge_meaning_of_part(const Meanings *meanings, const char *name) {
    Phrase phrase = ledge_phrase_of(name);
    const LedgeJson *best = NULL;
    for (size_t first = 0; first < phrase.count; first++) {
        for (size_t count = 1; count <= LONGEST_PART && first + count <= phrase.count; count++) {
            char part[PHRASE_SIZE];
            ledge_phrase_part(&phrase, first, count, part);
            const LedgeJson *entry = ledge_glossary_find(&meanings->part_words, part);
            best = rank_of(meanings, entry) < rank_of(meanings, best) ? entry : best;
        }
    }
    bool is_denied = ledge_name_has_word(name, ledge_json_get(best, "unless"));
    Meaning meaning = from_entry(meanings, is_denied ? NULL : best, name, MEANING_HINTED);
    /* "Spawn Point" is likelier than "Cat Spawn". There may be many goals, but only one start. */
    meaning.rank += ledge_meaning_is(meaning, MEANING_SPAWN);
    return meaning;
}

Meaning ledge_meaning_of_value(const Meanings *meanings, const char *value) {
    const LedgeJson *entry = ledge_glossary_find(&meanings->value_words, ledge_phrase_of(value).text);
    return entry ? from_entry(meanings, entry, value, MEANING_GUESSED)
                 : ledge_meaning_of_whole(meanings, value);
}

const LedgeJson *ledge_clues_property(const Clues *clues, const char *key) {
    const LedgeJson *value = NULL;
    for (size_t index = 0; !value && index < LEDGE_COUNT(clues->properties); index++) {
        value = ledge_json_get(clues->properties[index], key);
    }
    return value;
}

/* Whether one of Ledge's names is meant as that. A class is chosen with more care than a name. */
static bool is_meant(const Meanings *meanings, const Clues *clues, const char *known, bool is_class) {
    const char *needed = ledge_json_string(ledge_json_get(ledge_meanings_table(meanings, "needs"), known));
    if (needed && !meanings->strict && clues->subject != SUBJECT_OBJECT_LAYER) {
        /* Another game's door leads to a name. */
        const LedgeJson *value = ledge_clues_property(clues, needed);
        return value && (meanings->written_for_ledge || ledge_json_type(value) == LEDGE_JSON_ARRAY ||
                         ledge_json_type(value) == LEDGE_JSON_OBJECT);
    }
    if (is_class ||
        !ledge_phrase_is_listed(ledge_phrase_of(known).text, ledge_meanings_table(meanings, "ambiguous"))) {
        return !needed || meanings->written_for_ledge;
    }
    /* A tile layer named "Platforms" is terrain, and not hundreds of lifts. */
    return meanings->written_for_ledge &&
           !(clues->subject == SUBJECT_TILE_LAYER &&
             ledge_meaning_is(ledge_meaning_of_whole(meanings, known), MEANING_PLATFORMS));
}

/* A name such as "killzone" or "solidtiles" is a word of the table and a filler with nothing between them. */
static Meaning meaning_of_compound(const Meanings *meanings, const char *name) {
    Phrase gist = ledge_meanings_gist(meanings, name);
    for (size_t length = SHORTEST_STEM; gist.count == 1 && length < gist.starts[1]; length++) {
        char stem[PHRASE_SIZE] = "";
        memcpy(stem, gist.text, length);
        const LedgeJson *entry = ledge_glossary_find(&meanings->whole_words, stem);
        if (entry && ledge_phrase_is_listed(gist.text + length, ledge_meanings_table(meanings, "filler"))) {
            return from_entry(meanings, entry, name, MEANING_HINTED);
        }
    }
    return (Meaning){0};
}

Meaning ledge_meaning_of_name(const Meanings *meanings, const Clues *clues, const char *name, bool is_class) {
    if (!name) {
        return (Meaning){0};
    }
    Meaning own = {.certainty = MEANING_NAMED,
                   .name = ledge_meanings_known_name(meanings, name),
                   .clue = name,
                   .rank = RANK_NAMED};
    if (!own.name || !is_meant(meanings, clues, own.name, is_class)) {
        Meaning whole = ledge_meaning_of_whole(meanings, name);
        if (whole.certainty) {
            return whole;
        }
        own.name = ledge_glossary_find(&meanings->names, ledge_meanings_gist(meanings, name).text);
        own.certainty = MEANING_GUESSED;
        own.rank = RANK_GUESSED;
    }
    if (!own.name || !is_meant(meanings, clues, own.name, is_class)) {
        Meaning part = ledge_meaning_of_part(meanings, name);
        return part.certainty ? part : meaning_of_compound(meanings, name);
    }
    own.role = ledge_meanings_role(meanings, own.name, clues->subject);
    return own;
}

bool ledge_meanings_name_has(const Meanings *meanings, const char *name, const char *list) {
    return ledge_name_has_word(name, ledge_meanings_table(meanings, list));
}
