/* Weighing all the clues about one thing. What the user said comes first, then Ledge's own names, then the
 * guesses from the thing itself, and last its layer. */
#include "formats/meaning/internal.h"
#include "ledge/file.h"

#include <inttypes.h>
#include <string.h>

/* What a thing's properties say. */
typedef struct Marks {
    Meaning meaning;
    const char *solid, *passable; /* the property that says so, or NULL */
} Marks;

static bool is_layer(const Clues *clues) {
    return clues->subject == SUBJECT_TILE_LAYER || clues->subject == SUBJECT_OBJECT_LAYER;
}

/* Old maps have only strings, and an empty one is there for its name's sake. */
static bool is_on(const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    return text ? !*text || ledge_name_is_listed(ledge_phrase_of(text).text,
                                                 (const char *const[]){"true", "1", "yes", NULL})
                : ledge_json_is_true(value) || ledge_json_number(value) > 0;
}

static bool is_off(const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    return text ? ledge_name_is_listed(ledge_phrase_of(text).text,
                                       (const char *const[]){"false", "0", "no", "none", NULL})
                : !is_on(value) && ledge_json_type(value) <= LEDGE_JSON_NUMBER;
}

static bool is_property(const Meanings *meanings, const char *key, const char *list) {
    return ledge_phrase_is_listed(ledge_meanings_gist(meanings, key).text,
                                  ledge_meanings_table(meanings, list));
}

bool ledge_meanings_reads_property(const Meanings *meanings, const char *key) {
    return is_property(meanings, key, "solid_properties") ||
           is_property(meanings, key, "passable_properties") ||
           is_property(meanings, key, "naming_properties") || ledge_meaning_of_whole(meanings, key).role;
}

static void read_mark(const Meanings *meanings, const LedgeJson *value, Marks *marks) {
    const char *key = ledge_json_key(value);
    Meaning meaning = {0};
    if (is_property(meanings, key, "passable_properties")) {
        marks->passable = is_on(value) ? key : marks->passable;
    } else if (is_property(meanings, key, "solid_properties") && (is_on(value) || is_off(value))) {
        *(is_on(value) ? &marks->solid : &marks->passable) = key;
    } else if (is_property(meanings, key, "naming_properties")) {
        meaning = ledge_meaning_of_value(meanings, ledge_json_string(value));
    } else if (is_on(value)) {
        meaning = ledge_meaning_of_whole(meanings, key);
        /* "damage": 2 is a hazard, but "coins": 20 is no coin. */
        meaning.role = ledge_json_number(value) > 1 && meaning.role != ROLE_HAZARD ? ROLE_NONE : meaning.role;
    }
    /* What is reported must do as a key of "means". */
    meaning.clue = meaning.clue && !is_on(value) ? meaning.clue : key;
    if (ledge_meaning_is(meaning, MEANING_SOLID) || ledge_meaning_is(meaning, MEANING_COLLISION)) {
        marks->solid = key;
    } else if (meaning.role && !marks->meaning.role) {
        marks->meaning = meaning;
    }
}

static Marks read_marks(const Meanings *meanings, const Clues *clues) {
    Marks marks = {0};
    for (size_t index = 0; index < LEDGE_COUNT(clues->properties); index++) {
        LEDGE_JSON_EACH(value, clues->properties[index]) {
            if (index == 0 || ledge_clues_property(clues, ledge_json_key(value)) == value) {
                read_mark(meanings, value, &marks);
            }
        }
    }
    return marks;
}

bool ledge_meanings_marks_solid(const Meanings *meanings, const Clues *clues) {
    return read_marks(meanings, clues).solid != NULL;
}

Passable ledge_meanings_marks_passable(const Meanings *meanings, const Clues *clues) {
    const char *key = read_marks(meanings, clues).passable;
    return !key                                                ? PASSABLE_UNSAID
           : is_property(meanings, key, "passable_properties") ? PASSABLE_BY_EXCEPTION
                                                               : PASSABLE_AS_SAID;
}

/* The name of a picture's file without its extension, in PHRASE_SIZE bytes. */
static void picture_stem(const char *path, char *stem) {
    const char *name = ledge_path_name(path ? path : "");
    const char *dot = strrchr(name, '.');
    (void)snprintf(stem, PHRASE_SIZE, "%.*s", dot ? (int)(dot - name) : PHRASE_SIZE - 1, name);
}

/* Every clue is asked about, so that none of them counts as unused. The most particular one wins. */
static Meaning find_said(Meanings *meanings, const Clues *clues) {
    char number[32];
    char stem[PHRASE_SIZE];
    (void)snprintf(number, sizeof number, "tile %" PRIu32, clues->number);
    picture_stem(clues->picture, stem);
    const char *names[] = {clues->name, clues->class_name, clues->number ? number : NULL, clues->tile_class,
                           clues->picture ? stem : NULL};
    Meaning found = {0};
    for (size_t index = 0; index < LEDGE_COUNT(names); index++) {
        Meaning said = ledge_meaning_said(meanings, names[index], clues->subject);
        found = found.certainty ? found : said;
    }
    for (size_t index = 0; index < LEDGE_COUNT(clues->properties); index++) {
        LEDGE_JSON_EACH(value, clues->properties[index]) {
            const char *name = is_on(value) ? ledge_json_key(value) : ledge_json_string(value);
            Meaning said = ledge_meaning_said(meanings, name, clues->subject);
            found = found.certainty ? found : said;
        }
    }
    return found;
}

/* The surest of its own names. A "spawn" that is called "slime" is a slime. */
static Meaning from_own_names(const Meanings *meanings, const Clues *clues) {
    Meaning all[] = {ledge_meaning_of_name(meanings, clues, clues->class_name, !is_layer(clues)),
                     ledge_meaning_of_name(meanings, clues, clues->tile_class, true),
                     ledge_meaning_of_name(meanings, clues, clues->name, false)};
    Meaning best = {0};
    for (size_t index = 0; index < LEDGE_COUNT(all); index++) {
        bool is_spawned = ledge_meaning_is(best, MEANING_SPAWN) && all[index].role;
        best = all[index].certainty > best.certainty || is_spawned ? all[index] : best;
    }
    return best;
}

static Meaning from_picture(Meanings *meanings, const Clues *clues) {
    char stem[PHRASE_SIZE];
    picture_stem(clues->picture, stem);
    Meaning meaning = ledge_meaning_of_part(meanings, stem);
    const LedgeJson *entries = ledge_meanings_table(meanings, "meanings");
    const LedgeJson *enough =
        meaning.word ? ledge_json_get(ledge_json_get(entries, meaning.word), "pictures") : NULL;
    bool is_loose =
        clues->subject == SUBJECT_OBJECT && !clues->layer.certainty && !clues->class_name && !clues->name;
    if (!(ledge_json_is_true(enough) || (ledge_json_string(enough) && is_loose))) {
        return (Meaning){0};
    }
    meaning.clue = ledge_path_name(clues->picture);
    meaning.rank += RANK_DOUBTFUL;
    return meaning;
}

static Meaning inherit(const Meanings *meanings, const Clues *clues) {
    Meaning meaning = clues->layer;
    meaning.inherited = meaning.certainty != MEANING_UNKNOWN;
    meaning.role = meaning.model ? meaning.role : ledge_meanings_role(meanings, meaning.name, clues->subject);
    /* On a layer called "Player", one with a name of its own is less likely to be the player. */
    meaning.rank += RANK_INHERITED * (!is_layer(clues) && (clues->class_name || clues->name) ? 2 : 1);
    return meaning;
}

static bool is_scenery(Meaning meaning) {
    return meaning.certainty && !meaning.role;
}

static Meaning decide_for_layer(const Meanings *meanings, const Clues *clues, Meaning own, Marks marks) {
    if (own.certainty == MEANING_NAMED && meanings->written_for_ledge && !marks.passable) {
        return own;
    }
    if (marks.meaning.role) {
        return marks.meaning;
    }
    bool stands_out = ledge_meaning_is(own, MEANING_COLLISION) ||
                      ledge_meanings_name_has(meanings, clues->layer.clue, "near_groups");
    bool is_behind = is_scenery(clues->layer) && (meanings->written_for_ledge || !stands_out);
    bool inherits = !own.certainty || is_behind || clues->layer.certainty == MEANING_SAID;
    Meaning meaning = inherits ? inherit(meanings, clues) : own;
    if (marks.passable && (!meaning.role || ledge_role_is_terrain(meaning.role))) {
        return ledge_meaning_from_table(meanings, MEANING_SCENERY, clues->name);
    }
    return marks.solid && !meaning.role ? ledge_meaning_from_table(meanings, MEANING_SOLID, clues->name)
                                        : meaning;
}

/* Whether a guess from a thing's own name counts for more than its layer. */
static bool outweighs_layer(const Meanings *meanings, const Clues *clues, Meaning own, Meaning layer) {
    bool is_tile = clues->subject == SUBJECT_TILE;
    if (!own.certainty || own.role == ROLE_SOLID) {
        return false;
    }
    if (layer.certainty == MEANING_SAID) {
        return own.role >= ROLE_START;
    }
    if (ledge_meaning_is(own, MEANING_SPAWN) && (layer.role == ROLE_CREATURE || layer.role == ROLE_PRIZE)) {
        return false;
    }
    if (is_scenery(layer)) {
        return own.role >= ROLE_START || (!is_tile && own.certainty > MEANING_HINTED);
    }
    return !(meanings->written_for_ledge && layer.certainty == MEANING_NAMED) || layer.role == ROLE_START ||
           (is_tile && own.certainty > MEANING_HINTED && own.role && layer.role == ROLE_SOLID);
}

static Meaning decide_for_thing(Meanings *meanings, const Clues *clues, Meaning own, Marks marks) {
    Meaning layer = inherit(meanings, clues);
    bool is_tile = clues->subject == SUBJECT_TILE;
    if (outweighs_layer(meanings, clues, own, layer)) {
        return own;
    }
    bool is_settled =
        layer.certainty == MEANING_SAID || (meanings->written_for_ledge && layer.certainty == MEANING_NAMED);
    if (is_settled && (!is_tile || layer.role != ROLE_SOLID)) {
        return layer;
    }
    if (marks.meaning.role && !(is_tile && is_scenery(layer)) && layer.role != ROLE_CREATURE) {
        return marks.meaning;
    }
    Meaning pictured =
        is_settled || meanings->written_for_ledge ? (Meaning){0} : from_picture(meanings, clues);
    if (is_scenery(layer) ? pictured.role == ROLE_GOAL
                          : pictured.role && (!layer.role || ledge_role_is_terrain(layer.role))) {
        return pictured;
    }
    Meaning meaning = own.role == ROLE_SOLID && (!layer.certainty || layer.role >= ROLE_START) ? own : layer;
    if (ledge_role_is_terrain(meaning.role)) {
        bool is_unmarked = clues->others_are_marked && !marks.solid && !clues->has_shape;
        return marks.passable || is_unmarked ? ledge_meaning_from_table(meanings, MEANING_SCENERY, NULL)
                                             : meaning;
    }
    bool may_be_solid =
        !marks.passable && (!meaning.certainty || (!is_tile && is_scenery(meaning) && marks.solid));
    return may_be_solid && (marks.solid || clues->has_shape)
               ? ledge_meaning_from_table(meanings, MEANING_SOLID,
                                          marks.solid ? marks.solid : MEANING_SHAPE_CLUE)
               : meaning;
}

/* In a map that Ledge exported, a class that is nearly right is a mistake, which the loader explains. */
static Meaning find_slip(const Meanings *meanings, const Clues *clues, Meaning own) {
    const char *class_name = clues->class_name ? clues->class_name : clues->tile_class;
    LedgeSuggestion suggestion = {.given = class_name};
    if (!meanings->strict || !class_name || own.certainty > MEANING_HINTED || is_layer(clues) ||
        (clues->layer.certainty == MEANING_NAMED && !clues->class_name)) {
        return (Meaning){0};
    }
    ledge_meanings_suggest(meanings, &suggestion);
    Role role = clues->subject == SUBJECT_TILE ? ROLE_SOLID : ROLE_CREATURE;
    return suggestion.best
               ? (Meaning){.certainty = MEANING_NAMED, .role = role, .name = class_name, .clue = class_name}
               : (Meaning){0};
}

/* To Ledge a "platform" moves. To others it is a fixed ledge, as it is among a map's collision. */
static bool is_fixed_ledge(const Meanings *meanings, const Clues *clues, Meaning own) {
    bool is_ours = own.certainty == MEANING_NAMED &&
                   ledge_meaning_is(ledge_meaning_of_whole(meanings, own.name), MEANING_PLATFORMS);
    if (clues->subject != SUBJECT_OBJECT || !(is_ours || ledge_meaning_is(own, MEANING_PLATFORMS)) ||
        ledge_clues_property(clues, "path") || ledge_clues_property(clues, "speed")) {
        return false;
    }
    return ledge_meaning_is(clues->layer, MEANING_COLLISION) ||
           (is_ours && !meanings->written_for_ledge && !clues->layer.moves &&
            (!clues->is_line || ledge_role_is_terrain(clues->layer.role)));
}

Meaning ledge_meaning_of(Meanings *meanings, const Clues *clues) {
    Meaning meaning = find_said(meanings, clues);
    Meaning own = meaning.certainty ? meaning : from_own_names(meanings, clues);
    meaning = meaning.certainty ? meaning : find_slip(meanings, clues, own);
    if (!meaning.certainty && is_fixed_ledge(meanings, clues, own)) {
        meaning = ledge_meaning_from_table(meanings, MEANING_ONE_WAY, own.clue);
    } else if (!meaning.certainty && own.certainty == MEANING_NAMED && !is_layer(clues)) {
        meaning = own;
    } else if (!meaning.certainty) {
        Marks marks = read_marks(meanings, clues);
        meaning = is_layer(clues) ? decide_for_layer(meanings, clues, own, marks)
                                  : decide_for_thing(meanings, clues, own, marks);
    }
    bool has_ground = meanings->has_ground || (clues->others_are_marked && !meaning.inherited);
    if (has_ground && ledge_meaning_is(meaning, MEANING_PLATFORMS) && meaning.certainty != MEANING_SAID) {
        meaning = ledge_meaning_from_table(meanings, MEANING_ONE_WAY, meaning.clue);
    }
    meaning.moves = clues->layer.moves || ledge_meanings_name_has(meanings, clues->name, "moving") ||
                    ledge_meanings_name_has(meanings, clues->class_name, "moving");
    return meaning;
}
