/* The JSON Schema of a level. Each form that keys.c names is defined here. */
#include "load/definitions/abilities.h"
#include "load/level/framing.h"
#include "load/loader.h"
#include "load/schema/forms.h"
#include "load/schema/looks.h"
#include "platformer/framing/framing.h"

typedef struct SchemaWriter {
    Loader *loader;
    LedgeJson *definitions;
} SchemaWriter;

static LedgeJson *define(const SchemaWriter *writer, const char *form) {
    return ledge_json_add_object(writer->definitions, form);
}

static void offer_name(LedgeJson *schema, const char *name, const char *description) {
    LedgeJson *alternative = ledge_schema_alternative(schema);
    ledge_json_add_string(alternative, "const", name);
    ledge_schema_describe(alternative, description);
}

/* The shipped names are offered for completion. Any other may be the level's own, so it passes too. */
static void define_definition_names(const SchemaWriter *writer) {
    Loader *loader = writer->loader;
    LedgeJson *blocks = define(writer, "block_name");
    for (uint32_t index = 0; index < loader->level->block_count; index++) {
        offer_name(blocks, loader->level->blocks[index].name, loader->level->blocks[index].description);
    }
    LedgeJson *kinds = define(writer, "kind_name");
    for (uint32_t index = 0; index < loader->level->named_kind_count; index++) {
        offer_name(kinds, loader->level_kinds.items[index].name,
                   loader->level_kinds.items[index].description);
    }
    ledge_schema_refer(ledge_schema_alternative(blocks), "name");
    ledge_schema_refer(ledge_schema_alternative(kinds), "name");
}

static void choose_among(const SchemaWriter *writer, LedgeJson *schema, const NameTable *names) {
    LedgeJson *list = ledge_json_add_array(schema, "enum");
    for (const NameEntry *entry = ledge_loader_sorted(writer->loader, names); entry->name; entry++) {
        ledge_json_add_string(list, NULL, entry->name);
    }
}

/* The shipped names are offered, but a level or its game may have any other. */
static void define_open_name(const SchemaWriter *writer, const char *form, const NameTable *names) {
    LedgeJson *schema = define(writer, form);
    if (names->count) {
        choose_among(writer, ledge_schema_alternative(schema), names);
    }
    LedgeJson *other = ledge_schema_alternative(schema);
    ledge_schema_type(other, "string");
    ledge_json_add_string(other, "pattern", ".");
}

static void define_names(const SchemaWriter *writer) {
    Loader *loader = writer->loader;
    LedgeJson *name = define(writer, "name");
    ledge_schema_type(name, "string");
    ledge_json_add_number(name, "minLength", 1);
    define_definition_names(writer);
    define_open_name(writer, "profile_name", &loader->profiles.latest);
    define_open_name(writer, "sprite", &loader->sprites.table);
    define_open_name(writer, "sound", &loader->sounds.table);
    define_open_name(writer, "music", &loader->tunes.table);
    define_open_name(writer, "theme", &loader->themes.table);
}

static void define_pixels(LedgeJson *schema, size_t count, LedgeFixed minimum) {
    ledge_schema_number(ledge_schema_list(schema, count, count), minimum, LEDGE_SIZE_LIMIT);
}

static void define_geometry(const SchemaWriter *writer) {
    ledge_schema_number(ledge_schema_list(define(writer, "place"), 2, 2), LOADER_LEAST_PLACE,
                        LOADER_GREATEST_PLACE);
    define_pixels(define(writer, "size"), 2, LEDGE_ONE);
    define_pixels(define(writer, "box"), 4, 0);
    define_pixels(define(writer, "circle"), 3, 0);
    define_pixels(ledge_schema_list(define(writer, "polygon"), 3, LEDGE_POLYGON_POINTS), 2, 0);
    LedgeJson *mask_row = ledge_schema_list(define(writer, "mask"), 1, LEDGE_SIZE_LIMIT / LEDGE_ONE);
    ledge_schema_type(mask_row, "string");
    ledge_json_add_string(mask_row, "pattern", "^[#.]*$");
    ledge_json_add_number(mask_row, "maxLength", ledge_fixed_floor(LEDGE_SIZE_LIMIT));
    LedgeJson *shape = define(writer, "shape");
    ledge_json_add_number(shape, "minProperties", 1);
    ledge_json_add_number(shape, "maxProperties", 1);
    ledge_schema_add_keys(ledge_schema_record(shape), &ledge_shape_keys);
}

/* An action or a condition: its parameters by name, or the first alone. */
static void add_word(LedgeJson *properties, const char *name, const char *description,
                     const LedgeParameter *parameters) {
    LedgeJson *schema = ledge_json_add_object(properties, name);
    ledge_schema_describe(schema, description);
    bool has_parameters = parameters && parameters->name;
    bool has_shorthand = true;
    for (size_t index = 1; has_parameters && parameters[index].name; index++) {
        has_shorthand &= !parameters[index].required;
    }
    if (!has_parameters) {
        ledge_json_add_boolean(ledge_schema_alternative(schema), "const", true);
    } else if (has_shorthand) {
        ledge_schema_parameter(ledge_schema_alternative(schema), parameters);
    }
    LedgeJson *named = ledge_schema_alternative(schema);
    ledge_schema_add_parameters(ledge_schema_record(named), parameters);
    for (size_t index = 0; has_parameters && parameters[index].name; index++) {
        if (parameters[index].required) {
            ledge_schema_require(named, parameters[index].name);
        }
    }
}

/* The forms of a block's rules, or of an entity's. */
typedef struct RuleForms {
    const char *rules, *trigger, *conditions, *actions;
    uint32_t foreign; /* the effect of the words that they cannot have */
} RuleForms;

static void define_rules(const SchemaWriter *writer, RuleForms forms) {
    const Loader *loader = writer->loader;
    LedgeJson *rule = ledge_schema_list(define(writer, forms.rules), 0, 0);
    LedgeJson *keys = ledge_schema_record(rule);
    const char *const key_forms[] = {forms.trigger, forms.conditions, forms.actions};
    for (size_t index = 0; index < LEDGE_COUNT(key_forms); index++) {
        Keyword keyword = ledge_rule_keys.keywords[0][index];
        keyword.form = key_forms[index];
        ledge_schema_add_keys(keys, &(KeySet){.keywords = {(const Keyword[]){keyword, {0}}}});
    }
    ledge_schema_require(rule, "on");
    ledge_schema_require(rule, "do");

    LedgeJson *conditions = ledge_schema_record(define(writer, forms.conditions));
    if (forms.foreign != LEDGE_NEEDS_CELL) {
        ledge_schema_add_keys(conditions, &ledge_condition_keys);
    }
    for (uint32_t index = 0; index < loader->condition_count; index++) {
        const LedgeCondition *condition = loader->conditions[index];
        if (!(ledge_condition_effects(loader->level, condition) & forms.foreign)) {
            add_word(conditions, condition->name, condition->description, condition->parameters);
        }
    }
    LedgeJson *entry = ledge_schema_list(define(writer, forms.actions), 0, 0);
    ledge_json_add_number(entry, "minProperties", 1);
    ledge_json_add_number(entry, "maxProperties", 1);
    LedgeJson *actions = ledge_schema_record(entry);
    for (uint32_t index = 0; index < loader->action_count; index++) {
        const LedgeAction *action = loader->actions[index];
        if (!(ledge_action_effects(loader->level, action) & forms.foreign)) {
            add_word(actions, action->name, action->description, action->parameters);
        }
    }
}

static void define_states(const SchemaWriter *writer) {
    LedgeJson *state = ledge_schema_record(ledge_schema_named(define(writer, "states")));
    for (size_t index = 0; ledge_motion_term(index); index++) {
        const LedgeTerm *motion = ledge_motion_term(index);
        add_word(state, motion->name, motion->description, motion->parameters);
    }
    static const Keyword rules[] = {
        {"rules", "entity_rules", "For each trigger, the first that matches fires."}, {0}};
    ledge_schema_add_keys(state, &(KeySet){.keywords = {rules}});
    ledge_schema_add_parameters(state, ledge_state_parameters());
    ledge_schema_choice(define(writer, "role"), ledge_role_names);
    ledge_schema_refer(ledge_schema_list(define(writer, "own_counters"), 0, LEDGE_BEHAVIOUR_COUNTER_LIMIT),
                       "name");
    LedgeJson *triggers = define(writer, "entity_trigger");
    for (size_t index = 0; ledge_entity_trigger_term(index); index++) {
        offer_name(triggers, ledge_entity_trigger_term(index)->name,
                   ledge_entity_trigger_term(index)->description);
    }
    define_rules(writer, (RuleForms){"entity_rules", "entity_trigger", "entity_conditions", "entity_actions",
                                     LEDGE_NEEDS_CELL});
}

static void define_blocks(const SchemaWriter *writer) {
    ledge_schema_add_keys(ledge_schema_record(ledge_schema_named(define(writer, "blocks"))),
                          &ledge_block_keys);
    ledge_schema_choice(ledge_schema_list(define(writer, "sides"), 0, 0), ledge_side_names);
    ledge_schema_refer(ledge_schema_dictionary(define(writer, "whiles")), "block_name");
    ledge_schema_choice(define(writer, "trigger"), ledge_trigger_names);
    LedgeJson *actors = define(writer, "actors");
    ledge_schema_choice(ledge_schema_alternative(actors), ledge_actor_names);
    ledge_schema_choice(ledge_schema_list(ledge_schema_alternative(actors), 1, 0), ledge_actor_names);
    define_rules(writer, (RuleForms){"rules", "trigger", "conditions", "actions", LEDGE_NEEDS_OWNER});
}

static const char *form_of_type(const SchemaWriter *writer, const LedgeEntityType *type) {
    LedgeText form = {0};
    ledge_text_format(&form, "%s_settings", type->name);
    return ledge_loader_adopt(writer->loader, ledge_text_take(&form));
}

/* The keys of an entity of one type. Those that every entity has are described where it is used. */
static void define_settings(const SchemaWriter *writer, const LedgeEntityType *type) {
    LedgeJson *schema = define(writer, form_of_type(writer, type));
    LedgeJson *properties = ledge_json_add_object(schema, "properties");
    ledge_schema_add_parameters(properties, type->parameters);
    LedgeJson *names = ledge_json_add_object(schema, "propertyNames");
    ledge_schema_refer(ledge_schema_alternative(names), "entity_key");
    if (type == &ledge_behaviour_type) {
        ledge_schema_add_keys(properties, &(KeySet){.keywords = {ledge_behaviour_keys.keywords[2]}});
    }
    LedgeJson *own =
        ledge_json_first(properties) ? ledge_json_add_array(ledge_schema_alternative(names), "enum") : NULL;
    LEDGE_JSON_EACH(property, properties) {
        ledge_json_add_string(own, NULL, ledge_json_key(property));
    }
}

/* All kinds with states have the same keys. */
static const LedgeEntityType *type_at(const Loader *loader, uint32_t index) {
    const LedgeEntityType *type = loader->level_kinds.items[index].type;
    return ledge_behaviour_of(type) ? &ledge_behaviour_type : type;
}

static bool is_first_of_its_type(const Loader *loader, uint32_t index) {
    for (uint32_t earlier = 0; earlier < index; earlier++) {
        if (type_at(loader, earlier) == type_at(loader, index)) {
            return false;
        }
    }
    return true;
}

/* Chooses an entity's settings by the shipped kind that its `key` names. */
static void define_dispatch(const SchemaWriter *writer, const char *form, const char *key) {
    const Loader *loader = writer->loader;
    LedgeJson *cases = ledge_json_add_array(define(writer, form), "allOf");
    for (uint32_t first = 0; first < loader->level->named_kind_count; first++) {
        const LedgeEntityType *type = type_at(loader, first);
        if (!is_first_of_its_type(loader, first)) {
            continue;
        }
        LedgeJson *choice = ledge_json_add_object(cases, NULL);
        LedgeJson *test = ledge_json_add_object(choice, "if");
        ledge_schema_require(test, key);
        LedgeJson *names = ledge_json_add_array(
            ledge_json_add_object(ledge_json_add_object(test, "properties"), key), "enum");
        for (uint32_t index = first; index < loader->level->named_kind_count; index++) {
            if (type_at(loader, index) == type) {
                ledge_json_add_string(names, NULL, loader->level_kinds.items[index].name);
            }
        }
        ledge_schema_refer(ledge_json_add_object(choice, "then"), form_of_type(writer, type));
    }
}

/* Returns its properties. */
static const LedgeJson *describe_entity(LedgeJson *schema, const KeySet *keys, const char *dispatch) {
    ledge_schema_type(schema, "object");
    LedgeJson *properties = ledge_json_add_object(schema, "properties");
    ledge_schema_add_keys(properties, keys);
    ledge_schema_refer(ledge_json_add_object(ledge_json_add_array(schema, "allOf"), NULL), dispatch);
    return properties;
}

/* With no "extends" or "states", a definition that has a shipped kind's name changes that kind. */
static void describe_adjustments(const SchemaWriter *writer, LedgeJson *schema) {
    LedgeJson *properties = ledge_json_add_object(schema, "properties");
    for (uint32_t index = 0; index < writer->loader->level->named_kind_count; index++) {
        const LedgeKind *kind = &writer->loader->level_kinds.items[index];
        LedgeJson *adjustment = ledge_json_add_object(properties, kind->name);
        ledge_schema_describe(adjustment, kind->description);
        LedgeJson *test = ledge_json_add_object(adjustment, "if");
        ledge_schema_require(ledge_schema_alternative(test), "extends");
        ledge_schema_require(ledge_schema_alternative(test), "states");
        ledge_schema_refer(ledge_json_add_object(adjustment, "else"), form_of_type(writer, kind->type));
    }
}

static void define_entities(const SchemaWriter *writer) {
    const Loader *loader = writer->loader;
    LedgeJson *placed = ledge_schema_list(define(writer, "entities"), 0, LEDGE_LEVEL_ENTITY_LIMIT + 1);
    const LedgeJson *common = describe_entity(placed, &ledge_placed_entity_keys, "settings_by_type");
    ledge_schema_require(placed, "type");
    ledge_schema_require(placed, "at");
    LedgeJson *kinds = define(writer, "kinds");
    LedgeJson *kind = ledge_schema_named(kinds);
    describe_entity(kind, &ledge_kind_keys, "settings_by_parent");
    ledge_schema_require(ledge_json_add_object(kind, "if"), "states");
    ledge_schema_refer(ledge_json_add_object(kind, "then"), form_of_type(writer, &ledge_behaviour_type));
    describe_adjustments(writer, ledge_json_add_object(ledge_json_add_array(kinds, "allOf"), NULL));
    ledge_schema_choice(define(writer, "facing"), ledge_facing_names);

    LedgeJson *keys = ledge_json_add_array(define(writer, "entity_key"), "enum");
    ledge_json_add_string(keys, NULL, "extends");
    LEDGE_JSON_EACH(property, common) {
        ledge_json_add_string(keys, NULL, ledge_json_key(property));
    }
    define_dispatch(writer, "settings_by_type", "type");
    define_dispatch(writer, "settings_by_parent", "extends");
    for (uint32_t index = 0; index < loader->level->named_kind_count; index++) {
        if (is_first_of_its_type(loader, index) && type_at(loader, index) != &ledge_behaviour_type) {
            define_settings(writer, type_at(loader, index));
        }
    }
    define_settings(writer, &ledge_behaviour_type);
}

static void define_abilities(const SchemaWriter *writer) {
    const LedgeLevel *level = writer->loader->level;
    LedgeJson *names = ledge_json_add_array(define(writer, "ability_name"), "enum");
    LedgeJson *abilities = ledge_schema_record(define(writer, "abilities"));
    for (uint32_t index = 0; index < level->ability_count; index++) {
        const LedgeAbility *ability = level->abilities[index].ability;
        ledge_json_add_string(names, NULL, ability->name);
        LedgeJson *schema = ledge_json_add_object(abilities, ability->name);
        ledge_schema_describe(schema, ability->description);
        LedgeJson *settings = ledge_schema_record(ledge_schema_alternative(schema));
        ledge_schema_add_parameters(settings, ability->parameters);
        ledge_schema_add_parameters(settings, ledge_ability_locked_parameter);
        ledge_schema_type(ledge_schema_alternative(schema), "boolean");
    }
}

static void define_legend(const SchemaWriter *writer) {
    LedgeJson *legend = define(writer, "legend");
    LedgeJson *meaning = ledge_schema_dictionary(legend);
    ledge_schema_refer(ledge_schema_alternative(meaning), "block_name");
    ledge_schema_refer(ledge_schema_alternative(meaning), "kind_name");
    LedgeJson *entity = ledge_schema_alternative(meaning);
    describe_entity(entity, &ledge_legend_entity_keys, "settings_by_type");
    ledge_schema_require(entity, "type");
    LedgeJson *character = ledge_json_add_object(legend, "propertyNames");
    ledge_json_add_number(character, "minLength", 1);
    ledge_json_add_number(character, "maxLength", 1);
}

static void define_rooms(const SchemaWriter *writer) {
    LedgeJson *rows = define(writer, "rows");
    LedgeJson *row = ledge_schema_list(rows, 1, LEDGE_LEVEL_SIDE_LIMIT);
    ledge_json_add_number(ledge_json_add_object(rows, "contains"), "minLength", 1);
    ledge_schema_type(row, "string");
    ledge_json_add_number(row, "maxLength", LEDGE_LEVEL_SIDE_LIMIT);
    LedgeJson *areas = define(writer, "areas");
    LedgeJson *area = ledge_schema_named(areas);
    ledge_schema_require(ledge_json_add_object(areas, "not"), "main");
    ledge_schema_add_keys(ledge_schema_record(area), &ledge_area_keys);
    ledge_schema_require(area, "tiles");
    define_legend(writer);
    LedgeJson *files = define(writer, "files");
    ledge_schema_refer(ledge_schema_list(ledge_schema_alternative(files), 0, 0), "name");
    ledge_schema_refer(ledge_schema_alternative(files), "name");
}

static void describe_rectangles(LedgeJson *list, size_t most, const KeySet *keys) {
    LedgeJson *rectangle = ledge_schema_list(list, 0, most);
    ledge_schema_add_keys(ledge_schema_record(rectangle), keys);
    ledge_schema_require(rectangle, "from");
    ledge_schema_require(rectangle, "to");
}

static void define_framing(const SchemaWriter *writer) {
    const LedgeParameter coordinate = {.type = LEDGE_INTEGER, .maximum = LEDGE_LEVEL_SIDE_LIMIT - 1};
    ledge_schema_parameter(ledge_schema_list(define(writer, "cell"), 2, 2), &coordinate);
    ledge_schema_add_keys(ledge_schema_record(define(writer, "scroll")), &ledge_scroll_keys);
    ledge_schema_add_keys(ledge_schema_record(define(writer, "screens")), &ledge_screens_keys);
    describe_rectangles(define(writer, "locks"), LEDGE_LOCK_LIMIT, &ledge_lock_keys);
    describe_rectangles(define(writer, "screen_list"), 0, &ledge_screen_keys);
}

static void define_physics(const SchemaWriter *writer) {
    ledge_schema_add_keys(ledge_schema_record(define(writer, "profile")), &ledge_profile_keys);
    ledge_schema_refer(ledge_schema_named(define(writer, "profiles")), "profile");
    LedgeJson *physics = define(writer, "physics");
    ledge_schema_refer(ledge_schema_alternative(physics), "profile_name");
    ledge_schema_refer(ledge_schema_alternative(physics), "profile");
}

static LedgeJson *add_described(LedgeJson *properties, const char *key, const char *description) {
    LedgeJson *schema = ledge_json_add_object(properties, key);
    ledge_schema_describe(schema, description);
    return schema;
}

/* The loader never sees these: the reader of the map takes them. */
static void describe_map_keys(LedgeJson *properties) {
    ledge_schema_type(add_described(properties, "map", "A map editor's file, in place of \"tiles\"."),
                      "string");
    LedgeJson *meaning = ledge_schema_named(
        add_described(properties, "means",
                      "With \"map\": the block, entity or meaning that each of its names stands for."));
    ledge_schema_type(ledge_schema_alternative(meaning), "string");
    LedgeJson *entity = ledge_schema_alternative(meaning);
    ledge_schema_type(entity, "object");
    ledge_schema_require(entity, "type");
    ledge_schema_refer(add_described(properties, "start", "With \"map\": where the player starts."), "place");
    ledge_schema_refer(add_described(properties, "goal", "With \"map\": where the goal stands."), "place");
}

static void describe_root(LedgeJson *root, bool level) {
    ledge_json_add_string(root, "$schema", "http://json-schema.org/draft-07/schema#");
    ledge_json_add_string(root, "title", level ? "Ledge level" : "Ledge definitions");
    ledge_json_add_string(root, "$comment", "Written by `ledge schema`.");
    /* With these, editors of the VS Code family accept what the loader does. */
    ledge_json_add_boolean(root, "allowComments", true);
    ledge_json_add_boolean(root, "allowTrailingCommas", true);
    if (level) {
        ledge_schema_require(ledge_json_add_object(root, "if"), "map");
        ledge_schema_require(ledge_json_add_object(root, "else"), "tiles");
    }
    LedgeJson *properties = ledge_schema_record(root);
    LedgeJson *link = ledge_json_add_object(properties, "$schema");
    ledge_schema_describe(link, "Where an editor finds this schema. Ledge ignores it.");
    ledge_schema_type(link, "string");
    LedgeJson *format = ledge_json_add_object(properties, "format");
    ledge_schema_describe(format, "The version of the file's format; 1 if it is left out.");
    ledge_json_add_number(format, "const", LEDGE_LEVEL_FORMAT);
    ledge_schema_add_keys(properties, level ? &ledge_level_keys : &ledge_definition_file_keys);
    if (level) {
        describe_map_keys(properties);
    }
}

static LedgeJson *build_schema(bool level, const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    size_t mark = ledge_diagnostics_error_mark(diagnostics);
    Loader loader;
    LedgeJson *root = NULL;
    if (ledge_loader_start(&loader, "ledge", options, diagnostics) &&
        ledge_loader_build_definitions(&loader)) {
        ledge_loader_read_shipped_names(&loader);
        root = ledge_json_new_object();
        describe_root(root, level);
        SchemaWriter writer = {&loader, ledge_json_add_object(root, "definitions")};
        define_rooms(&writer);
        define_framing(&writer);
        define_physics(&writer);
        define_blocks(&writer);
        define_entities(&writer);
        define_abilities(&writer);
        define_states(&writer);
        define_geometry(&writer);
        ledge_schema_define_looks(writer.definitions);
        define_names(&writer);
        ledge_loader_has_memory(&loader, ledge_json_is_complete(root));
    }
    ledge_loader_free(&loader);
    if (ledge_diagnostics_error_mark(diagnostics) != mark) {
        ledge_json_free(root);
        return NULL;
    }
    return root;
}

LedgeJson *ledge_level_schema(const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    return build_schema(true, options, diagnostics);
}

LedgeJson *ledge_definitions_schema(const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    return build_schema(false, options, diagnostics);
}
