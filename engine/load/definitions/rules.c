#include "load/definitions/rules.h"

#include "load/definitions/extensions.h"
#include "load/loader.h"

#include <string.h>

static const char actor_key[] = "by";

/* Where the rules in hand are written, and whose they are. */
typedef struct Scope {
    LevelFile *file;
    const LedgeBehaviour *owner; /* NULL for a block's */
} Scope;

/* Notes the switch or place that a parameter was given, for the review. */
static void note_reference(LevelFile *file, const LedgeParameter *parameters, const LedgeParameter *parameter,
                           const LedgeJson *value, const char *arguments, bool acts) {
    Reference reference = {
        .file = file, .value = value, .parameters = parameters, .switch_index = LEDGE_NONE, .toggles = acts};
    if (parameter->type == LEDGE_SWITCH) {
        memcpy(&reference.switch_index, ledge_parameter_field(parameter, arguments),
               sizeof reference.switch_index);
    } else if (parameter->type == LEDGE_PLACE && acts) {
        memcpy(&reference.place.at, ledge_parameter_field(parameter, arguments), sizeof reference.place.at);
        reference.place.area = LEDGE_NONE;
        for (const LedgeParameter *sibling = parameters; sibling->name; sibling++) {
            if (sibling->type == LEDGE_AREA) {
                memcpy(&reference.place.area, ledge_parameter_field(sibling, arguments),
                       sizeof reference.place.area);
            }
        }
    } else {
        return;
    }
    LOADER_APPEND(file->loader, file->loader->references, reference);
}

static bool read_shorthand(const LedgeFieldReader *fields, const LedgeJson *member,
                           const LedgeParameter *parameters, void *arguments) {
    const char *word = ledge_json_key(member);
    if (!parameters || !parameters->name) {
        if (!ledge_json_is_true(member)) {
            ledge_json_mismatch(fields->document, member, "true");
        }
        return ledge_json_is_true(member);
    }
    bool sound = ledge_field_read(fields, parameters, member, arguments);
    for (const LedgeParameter *parameter = parameters + 1; sound && parameter->name; parameter++) {
        if (parameter->required) {
            ledge_json_error(fields->document, member,
                             "\"%s\" needs \"%s\" too: write {\"%s\": ..., \"%s\": ...}", word,
                             parameter->name, parameters->name, parameter->name);
            sound = false;
        }
    }
    return sound;
}

static bool read_named_or_first(const LedgeFieldReader *fields, const LedgeJson *member,
                                const LedgeParameter *parameters, void *arguments) {
    if (ledge_json_type(member) != LEDGE_JSON_OBJECT) {
        return read_shorthand(fields, member, parameters, arguments);
    }
    bool sound = ledge_json_check_keys(fields->document, member, parameters, NULL) &&
                 ledge_fields_require(fields->document, member, parameters);
    return ledge_fields_read(fields, member, parameters, arguments) && sound;
}

bool ledge_loader_read_arguments(LevelFile *file, const LedgeJson *member, const LedgeParameter *parameters,
                                 void *arguments) {
    return read_named_or_first(&file->fields, member, parameters, arguments);
}

int32_t ledge_loader_read_state_name(const LevelFile *file, const LedgeJson *value,
                                     const LedgeBehaviour *owner) {
    LedgeSuggestion suggestion = {0};
    if (!ledge_json_read_string(file->document, value, &suggestion.given)) {
        return LEDGE_NONE;
    }
    int32_t state = ledge_behaviour_find_state(owner, suggestion.given);
    if (state != LEDGE_NONE) {
        return state;
    }
    LedgeText listing = {0};
    for (size_t index = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1;
         index < owner->type.state_count && !ledge_loader_errors_are_full(file->loader); index++) {
        ledge_suggestion_offer(&suggestion, owner->states[index].name);
        ledge_text_format(&listing, "%s%s", listing.length ? ", " : "; its states are ",
                          owner->states[index].name);
    }
    ledge_json_error(file->document, value, "unknown state \"%s\"%s", suggestion.given,
                     suggestion.best ? suggestion.hint : ledge_text_string(&listing));
    ledge_text_free(&listing);
    return LEDGE_NONE;
}

/* The arguments of an action, which `acts`, or of a condition. NULL after reporting why not. */
static const void *read_arguments(Scope scope, const LedgeJson *member, const LedgeParameter *parameters,
                                  size_t size, bool acts) {
    LevelFile *file = scope.file;
    void *arguments = ledge_loader_allocate(file->loader, 1, size);
    if (!arguments) {
        return NULL;
    }
    ledge_parameters_initialise(parameters, arguments);
    LedgeFieldReader fields = file->fields;
    fields.read_level_field = acts ? ledge_loader_read_field : ledge_loader_read_tested_field;
    bool named = ledge_json_type(member) == LEDGE_JSON_OBJECT;
    bool sound = read_named_or_first(&fields, member, parameters, arguments);
    for (const LedgeParameter *parameter = parameters; sound && parameter && parameter->name; parameter++) {
        const LedgeJson *value = named                     ? ledge_json_get(member, parameter->name)
                                 : parameter == parameters ? member
                                                           : NULL;
        if (parameter == ledge_state_name_parameters && scope.owner) {
            sound = ledge_loader_read_state_name(file, value, scope.owner) != LEDGE_NONE;
        } else if (value) {
            note_reference(file, parameters, parameter, value, arguments, acts);
        }
    }
    return sound ? arguments : NULL;
}

static bool fits_scope(Scope scope, uint32_t effects) {
    return !(effects & (scope.owner ? LEDGE_NEEDS_CELL : LEDGE_NEEDS_OWNER));
}

static bool check_scope(Scope scope, const LedgeJson *member, uint32_t effects) {
    if (!fits_scope(scope, effects)) {
        ledge_json_key_error(scope.file->document, member,
                             scope.owner
                                 ? "\"%s\" needs a cell, so only a block's rule can have it"
                                 : "\"%s\" is about an entity with states, so a block's rule cannot have it",
                             ledge_json_key(member));
    }
    return fits_scope(scope, effects);
}

static void report_unknown_word(const LevelFile *file, const LedgeJson *member, const char *noun,
                                const LedgeSuggestion *suggestion) {
    if (!(file->shipped && file->loader->lacks_types) && !file->yields) {
        ledge_json_key_error(file->document, member, "unknown %s \"%s\"%s%s", noun, suggestion->given,
                             suggestion->hint, plugin_hint(suggestion));
    }
}

static const LedgeAction *find_action(Scope scope, const LedgeJson *member) {
    const Loader *loader = scope.file->loader;
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    const LedgeAction *action = ledge_loader_find_action(scope.file, suggestion.given);
    if (action) {
        return check_scope(scope, member, ledge_action_effects(loader->level, action)) ? action : NULL;
    }
    for (uint32_t index = 0; index < loader->action_count && !ledge_loader_errors_are_full(loader); index++) {
        if (fits_scope(scope, ledge_action_effects(loader->level, loader->actions[index]))) {
            ledge_suggestion_offer(&suggestion, loader->actions[index]->name);
        }
    }
    for (size_t index = 0; scope.owner && ledge_motion_at(index); index++) {
        if (strcmp(ledge_motion_term(index)->name, suggestion.given) == 0) {
            ledge_json_key_error(
                scope.file->document, member,
                "\"%s\" is a motion and no action: give it to a state, and change to that with "
                "{\"state\": NAME}",
                suggestion.given);
            return NULL;
        }
    }
    report_unknown_word(scope.file, member, "action", &suggestion);
    return NULL;
}

static const LedgeCondition *find_condition(Scope scope, const LedgeJson *member) {
    const Loader *loader = scope.file->loader;
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    const LedgeCondition *condition = ledge_loader_find_condition(scope.file, suggestion.given);
    if (condition) {
        return check_scope(scope, member, ledge_condition_effects(loader->level, condition)) ? condition
                                                                                             : NULL;
    }
    if (!scope.owner) {
        ledge_suggestion_offer(&suggestion, actor_key);
    }
    for (uint32_t index = 0; index < loader->condition_count && !ledge_loader_errors_are_full(loader);
         index++) {
        if (fits_scope(scope, ledge_condition_effects(loader->level, loader->conditions[index]))) {
            ledge_suggestion_offer(&suggestion, loader->conditions[index]->name);
        }
    }
    report_unknown_word(scope.file, member, "condition", &suggestion);
    return NULL;
}

static uint32_t read_actor(const LevelFile *file, const LedgeJson *value) {
    int32_t choice = 0;
    if (!ledge_json_read_choice(file->document, value, ledge_actor_names, &choice)) {
        return 0;
    }
    return ledge_actor_names[choice + 1] ? 1U << choice : LEDGE_BY_ANY;
}

static uint32_t read_actors(const LevelFile *file, const LedgeJson *value) {
    if (ledge_json_type(value) != LEDGE_JSON_ARRAY || !ledge_json_first(value)) {
        return read_actor(file, value);
    }
    uint32_t actors = 0;
    LEDGE_JSON_EACH(item, value) {
        actors |= read_actor(file, item);
    }
    return actors;
}

/* Returns whether they could all be read. */
static bool read_conditions(Scope scope, const LedgeJson *object, LedgeRule *rule) {
    LevelFile *file = scope.file;
    LedgeRuleCondition *conditions =
        ledge_loader_allocate(file->loader, ledge_json_count(object), sizeof *conditions);
    bool sound = conditions != NULL;
    rule->conditions = conditions;
    for (const LedgeJson *const *member = ledge_loader_members(file, object); conditions && *member;
         member++) {
        if (strcmp(ledge_json_key(*member), actor_key) == 0) {
            rule->by = check_scope(scope, *member, LEDGE_NEEDS_CELL) ? read_actors(file, *member) : 0;
            continue;
        }
        const LedgeCondition *condition = find_condition(scope, *member);
        const void *arguments = condition ? read_arguments(scope, *member, condition->parameters,
                                                           condition->arguments_size, false)
                                          : NULL;
        if (arguments) {
            conditions[rule->condition_count++] = (LedgeRuleCondition){condition, arguments};
        }
        sound &= arguments != NULL;
    }
    return sound;
}

/* The order of actions matters, and that of an object's keys never does. */
static bool read_action(Scope scope, const LedgeJson *entry, LedgeRuleAction *result) {
    const LevelFile *file = scope.file;
    const LedgeJson *member = ledge_json_type(entry) == LEDGE_JSON_OBJECT ? ledge_json_first(entry) : NULL;
    if (!member) {
        ledge_json_mismatch(file->document, entry, "an action, such as {\"coins\": 1}");
        return false;
    }
    const LedgeJson *second = ledge_json_next(member);
    if (second) {
        ledge_json_key_error(file->document, second,
                             "\"%s\" cannot stand beside \"%s\": each action needs an object of its own, "
                             "and its parameters go inside its value",
                             ledge_json_key(second), ledge_json_key(member));
        return false;
    }
    const LedgeAction *action = find_action(scope, member);
    *result = (LedgeRuleAction){
        action,
        action ? read_arguments(scope, member, action->parameters, action->arguments_size, true) : NULL};
    return result->arguments != NULL;
}

static void read_actions(Scope scope, const LedgeJson *list, LedgeRule *rule) {
    const LevelFile *file = scope.file;
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(file->document, list, "a list of actions, such as [{\"coins\": 1}]");
        return;
    }
    LedgeRuleAction *actions = ledge_loader_allocate(file->loader, ledge_json_count(list), sizeof *actions);
    rule->actions = actions;
    LEDGE_JSON_EACH(entry, actions ? list : NULL) {
        rule->action_count += read_action(scope, entry, &actions[rule->action_count]);
    }
}

static bool read_trigger(Scope scope, const LedgeJson *value, int32_t *trigger) {
    const char *names[LEDGE_ENTITY_TRIGGER_COUNT + 1] = {0};
    for (size_t index = 0; scope.owner && index < LEDGE_ENTITY_TRIGGER_COUNT; index++) {
        names[index] = ledge_entity_trigger_term(index)->name;
    }
    return ledge_json_read_choice(scope.file->document, value, scope.owner ? names : ledge_trigger_names,
                                  trigger);
}

static bool read_rule(Scope scope, const LedgeJson *object, LedgeRule *rule) {
    const LedgeDocument *document = scope.file->document;
    size_t mark = ledge_diagnostics_error_mark(document->diagnostics);
    if (!ledge_keys_check(document, object, &ledge_rule_keys, NULL)) {
        return false;
    }
    /* A key that seems to be missing is most likely the one that was just called unknown. */
    if (ledge_diagnostics_error_mark(document->diagnostics) == mark) {
        ledge_json_require(document, object, "on");
        ledge_json_require(document, object, "do");
    }
    int32_t trigger = 0;
    bool sound = read_trigger(scope, ledge_json_get(object, "on"), &trigger);
    *rule = (LedgeRule){.trigger = (LedgeTrigger)trigger, .by = LEDGE_BY_PLAYER};
    sound &= read_conditions(scope, ledge_json_get(object, "if"), rule);
    read_actions(scope, ledge_json_get(object, "do"), rule);
    return sound;
}

LedgeRuleList ledge_loader_read_rules(LevelFile *file, const LedgeJson *list, const LedgeBehaviour *owner) {
    LedgeRule *rules = ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)
                           ? ledge_loader_allocate(file->loader, ledge_json_count(list), sizeof *rules)
                           : NULL;
    size_t count = 0;
    for (const LedgeJson *object = ledge_json_first(list); rules && object;
         object = ledge_json_next(object)) {
        count += read_rule((Scope){file, owner}, object, &rules[count]);
    }
    return (LedgeRuleList){rules, count};
}

size_t ledge_rules_size(LedgeRuleList rules) {
    size_t size = rules.count;
    for (size_t index = 0; index < rules.count; index++) {
        size += rules.items[index].condition_count + rules.items[index].action_count;
    }
    return size;
}
