/* A block's rules: their triggers, conditions and actions. */
#include "load/definitions/extensions.h"
#include "load/loader.h"

#include <string.h>

static const char actor_key[] = "by";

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

/* The arguments of an action, which `acts`, or of a condition. NULL after reporting why not. */
static const void *read_arguments(LevelFile *file, const LedgeJson *member, const LedgeParameter *parameters,
                                  size_t size, bool acts) {
    void *arguments = ledge_loader_allocate(file->loader, 1, size);
    if (!arguments) {
        return NULL;
    }
    ledge_parameters_initialise(parameters, arguments);
    LedgeFieldReader fields = file->fields;
    fields.read_level_field = acts ? ledge_loader_read_field : ledge_loader_read_tested_field;
    bool named = ledge_json_type(member) == LEDGE_JSON_OBJECT;
    bool sound = false;
    if (named) {
        sound = ledge_json_check_keys(file->document, member, parameters, NULL) &&
                ledge_fields_require(file->document, member, parameters);
        sound &= ledge_fields_read(&fields, member, parameters, arguments);
    } else {
        sound = read_shorthand(&fields, member, parameters, arguments);
    }
    for (const LedgeParameter *parameter = parameters; sound && parameter && parameter->name; parameter++) {
        const LedgeJson *value = named                     ? ledge_json_get(member, parameter->name)
                                 : parameter == parameters ? member
                                                           : NULL;
        if (value) {
            note_reference(file, parameters, parameter, value, arguments, acts);
        }
    }
    return sound ? arguments : NULL;
}

static void report_unknown_word(const LevelFile *file, const LedgeJson *member, const char *noun,
                                const LedgeSuggestion *suggestion) {
    if (!(file->shipped && file->loader->lacks_types)) {
        ledge_json_key_error(file->document, member, "unknown %s \"%s\"%s%s", noun, suggestion->given,
                             suggestion->hint, plugin_hint(suggestion));
    }
}

static const LedgeAction *find_action(const LevelFile *file, const LedgeJson *member) {
    const Loader *loader = file->loader;
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    for (uint32_t index = 0; index < loader->action_count; index++) {
        if (strcmp(loader->actions[index]->name, suggestion.given) == 0) {
            return loader->actions[index];
        }
    }
    for (uint32_t index = 0; index < loader->action_count && !ledge_loader_errors_are_full(loader); index++) {
        ledge_suggestion_offer(&suggestion, loader->actions[index]->name);
    }
    report_unknown_word(file, member, "action", &suggestion);
    return NULL;
}

static const LedgeCondition *find_condition(const LevelFile *file, const LedgeJson *member) {
    const Loader *loader = file->loader;
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    for (uint32_t index = 0; index < loader->condition_count; index++) {
        if (strcmp(loader->conditions[index]->name, suggestion.given) == 0) {
            return loader->conditions[index];
        }
    }
    ledge_suggestion_offer(&suggestion, actor_key);
    for (uint32_t index = 0; index < loader->condition_count && !ledge_loader_errors_are_full(loader);
         index++) {
        ledge_suggestion_offer(&suggestion, loader->conditions[index]->name);
    }
    report_unknown_word(file, member, "condition", &suggestion);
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
static bool read_conditions(LevelFile *file, const LedgeJson *object, LedgeRule *rule) {
    LedgeRuleCondition *conditions =
        ledge_loader_allocate(file->loader, ledge_json_count(object), sizeof *conditions);
    bool sound = conditions != NULL;
    rule->conditions = conditions;
    for (const LedgeJson *const *member = ledge_loader_members(file, object); conditions && *member;
         member++) {
        if (strcmp(ledge_json_key(*member), actor_key) == 0) {
            rule->by = read_actors(file, *member);
            continue;
        }
        const LedgeCondition *condition = find_condition(file, *member);
        const void *arguments =
            condition ? read_arguments(file, *member, condition->parameters, condition->arguments_size, false)
                      : NULL;
        if (arguments) {
            conditions[rule->condition_count++] = (LedgeRuleCondition){condition, arguments};
        }
        sound &= arguments != NULL;
    }
    return sound;
}

/* The order of actions matters, and that of an object's keys never does. */
static bool read_action(LevelFile *file, const LedgeJson *entry, LedgeRuleAction *result) {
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
    const LedgeAction *action = find_action(file, member);
    *result = (LedgeRuleAction){
        action,
        action ? read_arguments(file, member, action->parameters, action->arguments_size, true) : NULL};
    return result->arguments != NULL;
}

static void read_actions(LevelFile *file, const LedgeJson *list, LedgeRule *rule) {
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(file->document, list, "a list of actions, such as [{\"coins\": 1}]");
        return;
    }
    LedgeRuleAction *actions = ledge_loader_allocate(file->loader, ledge_json_count(list), sizeof *actions);
    rule->actions = actions;
    LEDGE_JSON_EACH(entry, actions ? list : NULL) {
        rule->action_count += read_action(file, entry, &actions[rule->action_count]);
    }
}

static bool read_rule(LevelFile *file, const LedgeJson *object, LedgeRule *rule) {
    const LedgeDocument *document = file->document;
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
    bool sound =
        ledge_json_read_choice(document, ledge_json_get(object, "on"), ledge_trigger_names, &trigger);
    *rule = (LedgeRule){.trigger = (LedgeTrigger)trigger, .by = LEDGE_BY_PLAYER};
    sound &= read_conditions(file, ledge_json_get(object, "if"), rule);
    read_actions(file, ledge_json_get(object, "do"), rule);
    return sound;
}

/* Told once here, since thousands of blocks and cells may share one long list of rules. */
static void summarise_rules(const LedgeLevel *level, BlockDraft *draft) {
    draft->rule_size = 0;
    draft->wins = false;
    draft->carries = false;
    for (size_t rule_index = 0; rule_index < draft->block.rule_count; rule_index++) {
        const LedgeRule *rule = &draft->block.rules[rule_index];
        draft->rule_size += 1 + rule->condition_count + rule->action_count;
        for (size_t index = 0; index < rule->action_count; index++) {
            const LedgeAction *action = rule->actions[index].action;
            draft->wins |= ledge_action_may(level, action, LEDGE_WINS);
            draft->carries |= ledge_action_may(level, action, LEDGE_MOVES_ACTOR | LEDGE_TELEPORTS_ACTOR);
        }
    }
}

void ledge_loader_read_rules(LevelFile *file, const LedgeJson *list, BlockDraft *draft) {
    LedgeBlock *block = &draft->block;
    if (!ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    LedgeRule *rules = ledge_loader_allocate(file->loader, ledge_json_count(list), sizeof *rules);
    block->rules = rules;
    block->rule_count = 0;
    LEDGE_JSON_EACH(object, rules ? list : NULL) {
        block->rule_count += read_rule(file, object, &rules[block->rule_count]);
    }
    summarise_rules(file->loader->level, draft);
}
