/* The blocks and entities that a map may use, and what each is for. */
#include "content/pack.h"
#include "formats/meaning/cells.h"
#include "formats/meaning/internal.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

#define INCLUDES_TRIED 16
#define LONGEST_CHAIN 32

/* A name's traits are its role as a block, its role as an entity, and whether only the table defines it. */
enum {
    ROLE_BITS = 4,
    ROLE_MASK = (1 << ROLE_BITS) - 1,
    IN_TABLE_ONLY = 1 << (2 * ROLE_BITS),
};

static int32_t traits_of(const Meanings *meanings, const char *name) {
    return name ? ledge_max(ledge_names_find(&meanings->traits, name), 0) : 0;
}

Role ledge_meanings_role(const Meanings *meanings, const char *name, Subject subject) {
    int32_t traits = traits_of(meanings, name);
    Role block = (Role)(traits & ROLE_MASK);
    Role entity = (Role)(traits >> ROLE_BITS & ROLE_MASK);
    bool prefers_block = subject == SUBJECT_TILE || subject == SUBJECT_TILE_LAYER;
    return block && (prefers_block || !entity) ? block : entity;
}

static const char *set_role(Meanings *meanings, const char *name, Role role, int32_t flags) {
    int32_t shift = ledge_role_is_block(role) ? 0 : ROLE_BITS;
    int32_t kept = traits_of(meanings, name) & IN_TABLE_ONLY ? 0 : traits_of(meanings, name);
    const char *copy = ledge_meanings_keep(meanings, name);
    int32_t traits = (kept & ~(ROLE_MASK << shift)) | (int32_t)role << shift | flags;
    ledge_meanings_have_memory(meanings, ledge_names_set(&meanings->traits, copy, traits));
    return copy;
}

static void learn(Meanings *meanings, const char *name, Role role) {
    const char *copy = set_role(meanings, name, role, 0);
    ledge_glossary_add_exact(meanings, &meanings->exact_names, name, copy);
    ledge_glossary_add(meanings, &meanings->names, name, copy);
}

static const LedgeJson *members_of(const LedgeJson *object) {
    return ledge_json_type(object) == LEDGE_JSON_OBJECT ? object : NULL;
}

void ledge_meanings_learn_keys(Meanings *meanings, const LedgeJson *object, Role role) {
    Subject subject = ledge_role_is_block(role) ? SUBJECT_TILE : SUBJECT_OBJECT;
    LEDGE_JSON_EACH(member, members_of(object)) {
        Role known = ledge_meanings_role(meanings, ledge_json_key(member), subject);
        if (!known || ledge_role_is_block(known) != ledge_role_is_block(role)) {
            learn(meanings, ledge_json_key(member), role);
        }
    }
}

static Role role_of_block(const LedgeBlock *block) {
    if (block->collision != LEDGE_COLLISION_NONE) {
        return block->collision == LEDGE_COLLISION_SOLID     ? ROLE_SOLID
               : block->collision == LEDGE_COLLISION_ONE_WAY ? ROLE_LEDGE
                                                             : ROLE_SLOPE;
    }
    for (size_t rule = 0; rule < block->rule_count; rule++) {
        for (size_t step = 0; step < block->rules[rule].action_count; step++) {
            if (block->rules[rule].actions[step].action->effects & LEDGE_HARMS) {
                return ROLE_HAZARD;
            }
        }
    }
    return block->climb                              ? ROLE_LADDER
           : block->swim                             ? ROLE_WATER
           : block->rule_count || block->while_count ? ROLE_PRIZE
                                                     : ROLE_SCENERY;
}

static Role role_of_kind(const LedgeKind *kind) {
    switch (kind->type->role) {
    case LEDGE_ROLE_PLAYER:
        return ROLE_START;
    case LEDGE_ROLE_GOAL:
        return ROLE_GOAL;
    case LEDGE_ROLE_FIXTURE:
        return ROLE_FIXTURE;
    default:
        return ROLE_CREATURE;
    }
}

static void learn_level(Meanings *meanings, const LedgeLevel *level) {
    for (uint32_t index = 0; level && index < level->block_count; index++) {
        learn(meanings, level->blocks[index].name,
              index ? role_of_block(&level->blocks[index]) : ROLE_ERASER);
    }
    for (uint32_t index = 0; level && index < level->named_kind_count; index++) {
        learn(meanings, level->kinds[index].name, role_of_kind(&level->kinds[index]));
    }
}

/* The loader reads the file again, and it is for the loader to say what is wrong with it. */
static void learn_included(Meanings *meanings, const char *owner, const char *name) {
    const char *problem = NULL;
    char *folder = name ? ledge_path_folder(owner) : NULL;
    char *path = folder ? ledge_pack_path_inside(folder, name, &problem) : NULL;
    LedgeLoadOptions options = {.extensions = meanings->options->extensions,
                                .assets = meanings->options->assets};
    LedgeDiagnostics ignored = {0};
    LedgeLevel *definitions = path ? ledge_definitions_load(path, &options, &ignored) : NULL;
    learn_level(meanings, definitions);
    ledge_level_destroy(definitions);
    ledge_diagnostics_free(&ignored);
    free(path);
    free(folder);
}

/* The role that a block's definition gives by its own keys, or none. */
static Role stated_role(const LedgeJson *definition) {
    const char *collision = ledge_json_string(ledge_json_get(definition, "collision"));
    if (collision && strcmp(collision, "none") != 0) {
        return strcmp(collision, "solid") == 0     ? ROLE_SOLID
               : strcmp(collision, "one_way") == 0 ? ROLE_LEDGE
                                                   : ROLE_SLOPE;
    }
    return ledge_json_is_true(ledge_json_get(definition, "climb"))  ? ROLE_LADDER
           : ledge_json_is_true(ledge_json_get(definition, "swim")) ? ROLE_WATER
           : collision                                              ? ROLE_PRIZE
                                                                    : ROLE_NONE;
}

/* Definitions are not built until the map is a level, so this goes by what each extends. */
static Role role_of_definition(const Meanings *meanings, const LedgeJson *all, const LedgeJson *definition,
                               Subject subject) {
    bool is_block = subject == SUBJECT_TILE;
    const LedgeJson *own = definition;
    Role role = ROLE_NONE;
    for (int link = 0; definition && !role && link < LONGEST_CHAIN; link++) {
        const char *base = ledge_json_string(ledge_json_get(definition, "extends"));
        role = is_block ? stated_role(definition) : ROLE_NONE;
        role = role ? role
                    : ledge_meanings_role(meanings, base || is_block ? base : ledge_json_key(definition),
                                          subject);
        definition = base && !role ? ledge_json_get(all, base) : NULL;
    }
    if (!is_block) {
        return ledge_role_is_entity(role) ? role : ROLE_CREATURE;
    }
    role = ledge_role_is_block(role) && role != ROLE_ERASER ? role : ROLE_SCENERY;
    return role == ROLE_SCENERY && (ledge_json_get(own, "rules") || ledge_json_get(own, "while")) ? ROLE_PRIZE
                                                                                                  : role;
}

static void learn_definitions(Meanings *meanings, const LedgeJson *all, Subject subject, bool in_table) {
    LEDGE_JSON_EACH(definition, members_of(all)) {
        Role role = role_of_definition(meanings, all, definition, subject);
        if (!in_table) {
            learn(meanings, ledge_json_key(definition), role);
        } else if (!traits_of(meanings, ledge_json_key(definition))) {
            set_role(meanings, ledge_json_key(definition), role, IN_TABLE_ONLY);
        }
    }
}

static void learn_file(Meanings *meanings, const char *path, const LedgeJson *root) {
    const LedgeJson *include = ledge_json_get(root, "include");
    const LedgeJson *name = ledge_json_first(include);
    learn_included(meanings, path, ledge_json_string(include));
    for (int tried = 0; name && tried < INCLUDES_TRIED; tried++, name = ledge_json_next(name)) {
        learn_included(meanings, path, ledge_json_string(name));
    }
    bool in_table = root == meanings->table.root;
    learn_definitions(meanings, ledge_json_get(root, "blocks"), SUBJECT_TILE, in_table);
    learn_definitions(meanings, ledge_json_get(root, "entity_types"), SUBJECT_OBJECT, in_table);
}

static bool learn_game(Meanings *meanings) {
    LedgeLoadRecord *record = meanings->options->record;
    LedgeLoadOptions options = {.extensions = meanings->options->extensions,
                                .assets = meanings->options->assets,
                                .record = &meanings->standard_record};
    char *game = ledge_pack_file_of(ledge_meanings_home(meanings));
    meanings->standard = ledge_definitions_load(game, &options, meanings->document->diagnostics);
    ledge_load_record_file(game ? record : NULL, game);
    for (uint32_t index = 0; game && !meanings->standard && index < options.record->files.count; index++) {
        ledge_load_record_file(record, options.record->files.items[index]);
    }
    if (game && meanings->standard) {
        ledge_document_read(&meanings->pack, game, meanings->document->diagnostics);
    }
    free(game);
    learn_level(meanings, meanings->standard);
    return meanings->standard != NULL;
}

bool ledge_meanings_learn_names(Meanings *meanings) {
    if (!learn_game(meanings)) {
        return false;
    }
    learn_file(meanings, meanings->document->source.path, meanings->level);
    if (meanings->overlay) {
        learn_file(meanings, meanings->overlay->source.path, meanings->overlay->root);
    }
    learn_file(meanings, meanings->table.source.path, meanings->table.root);
    ledge_meanings_read_said(meanings);
    Meaning empty = {
        .certainty = MEANING_NAMED, .role = ROLE_ERASER, .name = meanings->standard->blocks[0].name};
    ledge_meanings_symbol(meanings, empty, meanings->document->root);
    return meanings->symbols.count > 0;
}

static const char *find_name(const Meanings *meanings, const char *name) {
    return ledge_glossary_find(&meanings->exact_names, name);
}

const char *ledge_meanings_known_name(const Meanings *meanings, const char *words) {
    if (!words || find_name(meanings, words)) {
        return words;
    }
    /* Names that differ only by a plural are told apart, so "Coins" is "coins" where there is such a block.
     */
    char name[PHRASE_SIZE] = "";
    for (size_t index = 0; words[index] && index + 1 < sizeof name; index++) {
        char letter = words[index];
        name[index] = (char)(letter == ' ' || letter == '-'   ? '_'
                             : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a'
                                                              : letter);
    }
    const char *exact = strlen(words) < sizeof name ? find_name(meanings, name) : NULL;
    Phrase phrase = ledge_phrase_of(words);
    return exact || phrase.is_cut ? exact : ledge_glossary_find(&meanings->names, phrase.text);
}

Meaning ledge_meaning_from_model(const Meanings *meanings, const LedgeJson *model, Subject subject) {
    const LedgeJson *type = ledge_json_get(model, "type");
    const char *name = ledge_json_string(type ? type : model);
    Role role = ledge_meanings_role(meanings, name, type ? SUBJECT_OBJECT : subject);
    return (Meaning){.role = role, .name = role ? name : NULL, .model = type ? model : NULL};
}

/* NULL if the map gave that key something else than definitions, which the loader will report. */
static LedgeJson *definitions_of(const Meanings *meanings, const char *key) {
    LedgeJson *all = ledge_json_ensure_object(meanings->level, key);
    return members_of(all) ? all : NULL;
}

void ledge_meanings_define(Meanings *meanings, const char *name) {
    if (traits_of(meanings, name) & IN_TABLE_ONLY) {
        const char *key = traits_of(meanings, name) & ROLE_MASK ? "blocks" : "entity_types";
        LedgeJson *all = definitions_of(meanings, key);
        if (!ledge_json_get(all, name)) {
            ledge_json_place(
                ledge_json_add_copy(all, name, ledge_json_get(ledge_meanings_table(meanings, key), name)), 0);
        }
    }
}

LedgeJson *ledge_meanings_extend(Meanings *meanings, const char *name, const char *base, Role role) {
    if (traits_of(meanings, name)) {
        return NULL;
    }
    ledge_meanings_define(meanings, base);
    set_role(meanings, name, role, 0);
    LedgeJson *definition = ledge_json_add_object(definitions_of(meanings, "blocks"), name);
    ledge_json_add_string(definition, "extends", base);
    return definition;
}

void ledge_meanings_suggest(const Meanings *meanings, LedgeSuggestion *suggestion) {
    for (uint32_t index = 0; index < meanings->exact_names.values.count; index++) {
        ledge_suggestion_offer(suggestion, meanings->exact_names.values.items[index]);
    }
}
