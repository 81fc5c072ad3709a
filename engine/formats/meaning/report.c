/* Telling the user what was guessed, what was not understood, and what to write to say otherwise. */
#include "formats/meaning/internal.h"
#include "ledge/file.h"

#include <string.h>

#define CLUES_LISTED 6
#define MORE_CLUES "..."

bool ledge_meanings_is_news(Meanings *meanings, const char *topic, const char *kind) {
    LedgeText key = {0};
    ledge_text_format(&key, "%s:%s", topic, kind ? kind : "");
    bool is_new = ledge_names_find(&meanings->warned, ledge_text_string(&key)) == LEDGE_NONE;
    if (is_new) {
        const char *copy = ledge_meanings_keep(meanings, ledge_text_string(&key));
        ledge_meanings_have_memory(meanings, ledge_names_set(&meanings->warned, copy, 0));
    }
    ledge_text_free(&key);
    return is_new && !ledge_diagnostics_are_full(meanings->document->diagnostics, LEDGE_WARNING);
}

void ledge_meanings_append_advice(const Meanings *meanings, LedgeText *text, const char *member) {
    if (meanings->overlay) {
        ledge_text_format(text, "put %s in %s", member, ledge_path_name(meanings->overlay->source.path));
        return;
    }
    /* The message may be about a map or a level in another folder. */
    const char *path = meanings->document->source.path;
    ledge_text_format(text, "play a .json file beside the %s that holds {\"map\": ",
                      ledge_path_has_extension(path, ".world")  ? "world"
                      : ledge_path_has_extension(path, ".ldtk") ? "project"
                                                                : "map");
    ledge_text_append_quoted(text, ledge_path_name(path));
    ledge_text_format(text, ", %s}", member);
}

static void append_how_to_say(const Meanings *meanings, LedgeText *text, const char *name,
                              const char *value) {
    LedgeText member = {0};
    ledge_text_append(&member, "\"" MEANS_KEY "\": {");
    ledge_text_append_quoted(&member, name);
    ledge_text_format(&member, ": \"%s\"}", value);
    ledge_meanings_append_advice(meanings, text, ledge_text_string(&member));
    ledge_text_free(&member);
}

/* Someone else's word is often near one of ours by chance, so it must be very near. */
static LedgeSuggestion find_slip(const Meanings *meanings, const char *name) {
    enum {
        SHORTEST_SURE_SLIP = 5
    };
    LedgeSuggestion suggestion = {.given = name};
    ledge_meanings_suggest(meanings, &suggestion);
    bool sure =
        meanings->written_for_ledge || (suggestion.distance <= 1 && strlen(name) >= SHORTEST_SURE_SLIP);
    return sure && suggestion.distance > 0 ? suggestion : (LedgeSuggestion){0};
}

static void warn_of_name(Meanings *meanings, const Clues *clues, Meaning meaning, const LedgeJson *place) {
    const char *class_name = clues->class_name ? clues->class_name : clues->tile_class;
    const char *name = class_name ? class_name : clues->name;
    bool is_layer = clues->subject == SUBJECT_TILE_LAYER || clues->subject == SUBJECT_OBJECT_LAYER;
    bool understood = meaning.certainty > MEANING_HINTED && !meaning.inherited;
    if (!name || understood || meaning.certainty == MEANING_SAID ||
        !ledge_meanings_is_news(meanings, "name", name)) {
        return;
    }
    bool has_meaning = ledge_meaning_of_name(meanings, clues, name, true).certainty > MEANING_HINTED;
    bool may_slip =
        !has_meaning && (class_name || !meaning.certainty) && clues->subject != SUBJECT_OBJECT_LAYER;
    LedgeSuggestion slip = may_slip ? find_slip(meanings, name) : (LedgeSuggestion){0};
    bool is_foreign =
        !is_layer && (meaning.certainty ? clues->class_name && meaning.inherited && !has_meaning : true);
    if (!slip.best && !is_foreign) {
        return;
    }
    LedgeText text = {0};
    ledge_text_format(&text, "the %s \"%s\" is unknown, so it is ",
                      is_layer     ? "layer"
                      : class_name ? "class"
                                   : "name",
                      name);
    ledge_text_format(&text, meaning.name ? "taken for \"%s\"" : "only drawn", meaning.name);
    if (slip.best) {
        ledge_text_append(&text, slip.hint);
    } else {
        ledge_text_append(&text, "; to make it, say, a coin, ");
        append_how_to_say(meanings, &text, name, "coin");
    }
    ledge_json_warning(meanings->document, place, "%s", ledge_text_string(&text));
    ledge_text_free(&text);
}

void ledge_meanings_warn_of_doubt(Meanings *meanings, const char *name, const char *reason, const char *word,
                                  const LedgeJson *place) {
    if (name && ledge_meanings_is_news(meanings, "name", name)) {
        LedgeText advice = {0};
        append_how_to_say(meanings, &advice, name, word);
        ledge_json_warning(meanings->document, place,
                           "this \"%s\" %s, so it is only drawn; to make it a %s, %s", name, reason, word,
                           ledge_text_string(&advice));
        ledge_text_free(&advice);
    }
}

void ledge_meanings_warn_of_nameless(Meanings *meanings, const char *layer, const LedgeJson *place) {
    if (!ledge_meanings_is_news(meanings, "nameless", layer)) {
        return;
    }
    LedgeText text = {0};
    ledge_text_append(&text, "this object is left out, as are any like it on its layer: it has no class");
    if (layer) {
        ledge_text_append(&text, "; to make them, say, solid, ");
        append_how_to_say(meanings, &text, layer, MEANING_SOLID);
    }
    ledge_json_warning(meanings->document, place, "%s", ledge_text_string(&text));
    ledge_text_free(&text);
}

void ledge_meanings_note(Meanings *meanings, const Clues *clues, Meaning meaning, const LedgeJson *place) {
    warn_of_name(meanings, clues, meaning, place);
    bool is_layer = clues->subject == SUBJECT_TILE_LAYER || clues->subject == SUBJECT_OBJECT_LAYER;
    if (clues->subject == SUBJECT_TILE_LAYER && !meaning.role && meaning.certainty != MEANING_SAID) {
        ledge_meanings_keep_guess(meanings, ledge_meaning_from_table(meanings, MEANING_SCENERY, clues->name));
    } else if (!is_layer && meaning.role && meaning.role < ROLE_START) {
        ledge_meanings_keep_guess(meanings, meaning);
    }
}

/* Each is kept under the word that "means" would take. */
void ledge_meanings_keep_guess(Meanings *meanings, Meaning meaning) {
    if (!meaning.clue || meaning.certainty == MEANING_SAID ||
        (meaning.certainty == MEANING_NAMED && meanings->written_for_ledge)) {
        return;
    }
    Meaning solid = ledge_meaning_from_table(meanings, MEANING_SOLID, NULL);
    bool is_solid = meaning.name && solid.name && strcmp(meaning.name, solid.name) == 0;
    const char *word = is_solid                     ? MEANING_SOLID
                       : meaning.role == ROLE_START ? "start"
                       : meaning.role == ROLE_GOAL  ? "goal"
                       : meaning.word               ? meaning.word
                                                    : meaning.name;
    LedgeJson *clues = ledge_json_ensure_object(meanings->guesses, word);
    const char *key = ledge_json_count(clues) < CLUES_LISTED || ledge_json_get(clues, meaning.clue)
                          ? meaning.clue
                          : MORE_CLUES;
    ledge_json_ensure_object(clues, key);
}

static void append_keys(LedgeText *text, const LedgeJson *object) {
    LEDGE_JSON_EACH(member, object) {
        const char *key = ledge_json_key(member);
        bool is_plain = strcmp(key, MORE_CLUES) == 0 || strcmp(key, MEANING_SHAPE_CLUE) == 0;
        ledge_text_format(text, is_plain ? "%s%s" : "%s\"%s\"",
                          member == ledge_json_first(object) ? "" : ", ", key);
    }
}

void ledge_meanings_warn_of_properties(Meanings *meanings, const char *kind, const LedgeJson *properties,
                                       const LedgeJson *place) {
    LedgeJson *foreign = ledge_json_first(properties) ? ledge_json_new_object() : NULL;
    LEDGE_JSON_EACH(member, properties) {
        LedgeText key = {0};
        ledge_text_format(&key, "%s:%s", kind ? kind : "", ledge_json_key(member));
        if (ledge_meanings_is_news(meanings, "property", ledge_text_string(&key)) &&
            !ledge_meanings_reads_property(meanings, ledge_json_key(member)) &&
            !ledge_meaning_said(meanings, ledge_json_key(member), SUBJECT_OBJECT).certainty) {
            ledge_json_add_boolean(foreign, ledge_json_key(member), true);
        }
        ledge_text_free(&key);
    }
    if (ledge_json_first(foreign)) {
        LedgeText keys = {0};
        append_keys(&keys, foreign);
        bool is_one = ledge_json_count(foreign) == 1;
        ledge_json_warning(meanings->document, place, "the %s %s of \"%s\" %s left out",
                           is_one ? "property" : "properties", ledge_text_string(&keys), kind ? kind : "",
                           is_one ? "is" : "are");
        ledge_text_free(&keys);
    }
    ledge_json_free(foreign);
}

/* One line for the blocks, one for the entities, and one on how to say otherwise. */
void ledge_meanings_report(const Meanings *meanings) {
    LedgeText lines[3] = {{0}};
    const char *example = NULL;
    Role example_role = ROLE_NONE;
    LEDGE_JSON_EACH(clues, meanings->guesses) {
        const char *word = ledge_json_key(clues);
        Role role = ledge_meaning_from_table(meanings, word, NULL).role;
        role = role ? role : ledge_meanings_role(meanings, word, SUBJECT_OBJECT);
        LedgeText *line = &lines[ledge_role_is_entity(role)];
        ledge_text_format(line, "%s%s = ",
                          line->length    ? "; "
                          : line == lines ? "guessed blocks: "
                                          : "guessed entities: ",
                          word);
        append_keys(line, clues);
        const char *clue = ledge_json_key(ledge_json_first(clues));
        bool is_better = !example || (role == ROLE_SOLID && example_role != ROLE_SOLID);
        if (is_better && clue && strcmp(clue, MEANING_SHAPE_CLUE) != 0) {
            example = clue;
            example_role = role;
        }
    }
    if (example) {
        ledge_text_append(&lines[2], "to say otherwise, ");
        append_how_to_say(meanings, &lines[2], example,
                          example_role == ROLE_SOLID ? MEANING_ONE_WAY
                          : example_role             ? MEANING_SCENERY
                                                     : MEANING_SOLID);
    }
    for (size_t index = 0; index < LEDGE_COUNT(lines); index++) {
        if (lines[index].length > 0) {
            ledge_report_file(meanings->document->diagnostics, LEDGE_NOTE, meanings->document->source.path,
                              "%s", ledge_text_string(&lines[index]));
        }
        ledge_text_free(&lines[index]);
    }
}
