/* What to say of a key that is no slip of the fingers: it is in the wrong object, or is the word that another
 * program would use. */
#include "base/names.h"
#include "ledge/behaviour.h"
#include "load/keys.h"
#include "json/structure.h"

#include <string.h>

enum {
    MOST_COMPARED_KEYS = 64
};

typedef struct Synonyms {
    const char *meant;    /* the advice holds wherever this is a key */
    const char *words[7]; /* ends with NULL */
    const char *advice;
} Synonyms;

static const Synonyms synonyms[] = {
    {"name", {"title"}, "did you mean \"name\"?"},
    {"time", {"timer", "time_limit", "seconds"}, "did you mean \"time\"?"},
    {"tiles", {"map", "rows", "grid", "layout"}, "did you mean \"tiles\"?"},
    {"tiles", {"width", "height"}, "the rows of \"tiles\" give the size"},
    {"tiles", {"player", "start", "goal"}, "put its symbol in \"tiles\", or list it in \"entities\""},
    {"entities", {"enemies", "objects", "items", "platforms"}, "did you mean \"entities\"?"},
    {"areas", {"rooms"}, "did you mean \"areas\"?"},
    {"scroll", {"autoscroll", "auto_scroll", "scrolling"}, "did you mean \"scroll\"?"},
    {"scroll", {"camera"}, "\"scroll\", \"locks\" and \"screens\" direct the camera"},
    {"locks", {"arena", "arenas"}, "did you mean \"locks\"?"},
    {"from",
     {"at", "size", "width", "height"},
     "a rectangle is \"from\" one corner's cell \"to\" the other's"},
    {"legend", {"symbols"}, "did you mean \"legend\"?"},
    {"include", {"import", "imports"}, "did you mean \"include\"?"},
    {"theme", {"background"}, "did you mean \"theme\"?"},
    {"backdrops", {"background", "backgrounds", "layers"}, "did you mean \"backdrops\"?"},
    {"sky", {"color", "colour"}, "did you mean \"sky\"?"},
    {"opacity", {"alpha"}, "did you mean \"opacity\"?"},
    {"drift", {"speed", "scroll"}, "\"drift\" moves it by itself, and \"parallax\" with the camera"},
    {"at", {"x", "y", "pos", "position", "column", "row"}, "a place is written \"at\": [column, row]"},
    {"facing", {"direction", "dir"}, "did you mean \"facing\"?"},
    {"sprite", {"image", "picture", "texture"}, "did you mean \"sprite\"?"},
    {"collision", {"solid"}, "write \"collision\": \"solid\" or \"none\""},
    {"extends", {"base", "parent", "inherits", "type"}, "did you mean \"extends\"?"},
    {"start", {"initial", "first", "initial_state", "start_state"}, "did you mean \"start\"?"},
    {"states", {"hp", "hits", "hit_points", "lives"}, "did you mean \"health\"?"},
    {"on", {"trigger", "when", "event"}, "did you mean \"on\"?"},
    {"do", {"action", "actions", "then"}, "did you mean \"do\"?"},
    {"jump_speed", {"jump_height"}, "\"jump_speed\" and \"jump_gravity\" decide a jump's height"},
    {"name", {"author", "comment", "description"}, "a note can go in a // comment"},
};

typedef struct Misplacement {
    const KeySet *written_in, *belongs_in;
    const char *advice;
} Misplacement;

static const Misplacement misplacements[] = {
    {&ledge_level_keys, &ledge_profile_keys, "it goes inside \"physics\""},
    {&ledge_area_keys, &ledge_level_keys, "it holds for the whole level, so it goes outside \"areas\""},
    {&ledge_definition_file_keys, &ledge_level_keys,
     "it goes in a level, and this file holds only definitions"},
    {&ledge_block_keys, &ledge_rule_keys, "it goes in a rule: \"rules\": [{\"on\": ..., \"do\": [...]}]"},
    {&ledge_rule_keys, &ledge_condition_keys, "it goes inside \"if\""},
    {&ledge_kind_keys, &ledge_placed_entity_keys, "it goes where one is placed, in \"entities\""},
    {&ledge_behaviour_keys, &ledge_placed_entity_keys, "it goes where one is placed, in \"entities\""},
    {&ledge_behaviour_keys, &ledge_rule_keys, "it goes in a rule: \"rules\": [{\"on\": ..., \"do\": [...]}]"},
    {&ledge_kind_keys, &ledge_behaviour_keys,
     "this entity's states are built in; write a new one with \"states\" and no \"extends\""},
    {&ledge_placed_entity_keys, &ledge_behaviour_keys, "it goes in a definition, in \"entity_types\""},
    {&ledge_legend_entity_keys, &ledge_behaviour_keys, "it goes in a definition, in \"entity_types\""},
    {&ledge_legend_entity_keys, &ledge_placed_entity_keys,
     "the symbol's place in \"tiles\" says where it is"},
};

const char *ledge_keys_advise(const void *context, const char *key) {
    const KeySet *keys = context;
    for (const Synonyms *entry = synonyms; entry < synonyms + LEDGE_COUNT(synonyms); entry++) {
        if (ledge_name_is_listed(key, entry->words) && ledge_keys_have(keys, entry->meant)) {
            return entry->advice;
        }
    }
    for (const Misplacement *entry = misplacements; entry < misplacements + LEDGE_COUNT(misplacements);
         entry++) {
        if (entry->written_in == keys && ledge_keys_have(entry->belongs_in, key) &&
            strcmp(key, "extends") != 0) {
            return entry->advice;
        }
    }
    bool of_state = ledge_parameter_find(ledge_state_parameters(), key) != NULL;
    for (size_t index = 0; ledge_motion_term(index); index++) {
        of_state |= strcmp(ledge_motion_term(index)->name, key) == 0;
    }
    return of_state && keys == &ledge_behaviour_keys ? "it goes in one of the \"states\"" : NULL;
}

static bool stands_for(const char *given, const char *key) {
    for (const Synonyms *entry = synonyms; entry < synonyms + LEDGE_COUNT(synonyms); entry++) {
        if (ledge_name_is_listed(given, entry->words)) {
            return strcmp(entry->meant, key) == 0;
        }
    }
    LedgeSuggestion suggestion = {.given = given};
    ledge_suggestion_offer(&suggestion, key);
    return suggestion.best != NULL;
}

bool ledge_keys_have_slip(const KeySet *keys, const LedgeJson *object, const char *key) {
    bool lacking = ledge_json_type(object) == LEDGE_JSON_OBJECT && !ledge_json_get(object, key);
    const LedgeJson *member = lacking ? ledge_json_first(object) : NULL;
    for (int count = 0; member && count < MOST_COMPARED_KEYS; count++, member = ledge_json_next(member)) {
        if (!ledge_keys_have(keys, ledge_json_key(member)) && stands_for(ledge_json_key(member), key)) {
            return true;
        }
    }
    return false;
}
