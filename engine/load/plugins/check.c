/* Finds the mistakes in descriptors that would otherwise show as a crash in the middle of a run. */
#include "ledge/plugin.h"
#include "load/definitions/abilities.h"
#include "platformer/versions.h"

#include <string.h>

/* Every snapshot holds the state, and rewinding keeps many snapshots. */
#define STATE_SIZE_LIMIT (1 << 20)

typedef struct Check {
    const char *path;
    LedgeDiagnostics *diagnostics;
    const char *sort, *name; /* of the descriptor in hand */
    bool passed;
} Check;

static bool is_named(const char *name) {
    return name && *name;
}

static void demand(Check *check, bool holds, const char *fault) {
    if (!holds) {
        ledge_report_file(check->diagnostics, LEDGE_ERROR, check->path, "the %s \"%s\" %s", check->sort,
                          check->name, fault);
        check->passed = false;
    }
}

static void begin(Check *check, const char *sort, const char *name) {
    check->sort = sort;
    check->name = name ? name : "";
    demand(check, is_named(name), "has no name");
}

static size_t field_size(LedgeParameterType type) {
    switch (type) {
    case LEDGE_BOOLEAN:
        return sizeof(bool);
    case LEDGE_TEXT:
    case LEDGE_CAPTION:
    case LEDGE_SOUND:
    case LEDGE_SPRITE:
    case LEDGE_ABILITIES:
        return sizeof(const char *);
    case LEDGE_NUMBERS:
        return sizeof(LedgeNumbers);
    case LEDGE_PLACE:
        return sizeof(LedgeVector);
    case LEDGE_PATH:
        return sizeof(LedgePath);
    case LEDGE_TILES:
        return sizeof(LedgeTiles);
    default:
        return sizeof(int32_t);
    }
}

static const char *choice_fault(const LedgeParameter *parameter) {
    int32_t count = 0;
    while (parameter->choices && parameter->choices[count]) {
        count++;
    }
    if (count == 0) {
        return "has no `choices`";
    }
    return parameter->initial >= count ? "has an `initial` that is not one of its `choices`" : NULL;
}

static const char *parameter_fault(const LedgeParameter *table, const LedgeParameter *parameter,
                                   size_t size) {
    if ((uint32_t)parameter->type > LEDGE_CAPTION) {
        return "has an unknown type";
    }
    if (parameter->offset > size || field_size(parameter->type) > size - parameter->offset) {
        return "lies outside its struct; set `arguments_size` or `settings_size` to the struct's size";
    }
    for (const LedgeParameter *earlier = table; earlier < parameter; earlier++) {
        if (strcmp(earlier->name, parameter->name) == 0) {
            return "is listed twice";
        }
    }
    /* A maximum that is left out is zero, and beside a higher minimum the loader takes it for none. */
    if (parameter->maximum != 0 && parameter->minimum > parameter->maximum) {
        return "has a `minimum` above its `maximum`";
    }
    return parameter->type == LEDGE_CHOICE ? choice_fault(parameter) : NULL;
}

static void check_parameters(Check *check, const LedgeParameter *table, size_t size) {
    for (const LedgeParameter *parameter = table; parameter && parameter->name; parameter++) {
        const char *fault = parameter_fault(table, parameter, size);
        if (fault) {
            ledge_report_file(check->diagnostics, LEDGE_ERROR, check->path,
                              "the parameter \"%s\" of the %s \"%s\" %s", parameter->name, check->sort,
                              check->name, fault);
            check->passed = false;
        }
    }
}

static void check_entity_type(Check *check, const LedgeEntityType *type) {
    const int32_t largest = LEDGE_SIZE_LIMIT / LEDGE_ONE;
    begin(check, "entity type", type->name);
    demand(check, (uint32_t)type->role <= LEDGE_ROLE_GOAL, "has an unknown role");
    demand(check, type->width >= 1 && type->width <= largest && type->height >= 1 && type->height <= largest,
           "needs a `width` and a `height` from 1 to 1024 pixels");
    demand(check, type->states || type->state_count == 0, "has a `state_count` but no `states`");
    demand(check, !type->states || type->state_count > 0,
           "has `states` but no `state_count`; use LEDGE_STATES");
    for (size_t index = 0; type->states && index < type->state_count; index++) {
        demand(check, is_named(type->states[index].name), "has a state with no name");
    }
    check_parameters(check, type->parameters, type->settings_size);
}

static void check_ability(Check *check, const LedgeAbility *ability) {
    begin(check, "ability", ability->name);
    demand(check, !ability->states == !ability->state_count,
           "needs both `states` and `state_count`, or neither; use LEDGE_STATES");
    demand(check, !ability->variables == !ability->variable_count,
           "needs both `variables` and `variable_count`, or neither; use LEDGE_VARIABLES");
    for (size_t index = 0; ability->states && index < ability->state_count; index++) {
        demand(check, is_named(ability->states[index].name), "has a state with no name");
        demand(check, ability->states[index].update != NULL, "has a state with no `update`");
    }
    for (size_t index = 0; ability->variables && index < ability->variable_count; index++) {
        demand(check, is_named(ability->variables[index].name), "has a variable with no name");
    }
    for (const LedgeParameter *parameter = ability->parameters; parameter && parameter->name; parameter++) {
        demand(check, !parameter->required, "has a `required` parameter, which `grant` cannot give");
        demand(check, parameter->type != LEDGE_ABILITIES, "has a parameter that only a player may have");
        demand(check, strcmp(parameter->name, ledge_ability_locked_parameter->name) != 0,
               "has a parameter \"locked\", which every ability has already");
    }
    check_parameters(check, ability->parameters, ability->settings_size);
}

bool ledge_extension_check(const LedgeExtension *extension, const char *path, LedgeDiagnostics *diagnostics) {
    if (!ledge_api_version_is_known(extension->api_version)) {
        ledge_report_file(
            diagnostics, LEDGE_ERROR, path,
            "the plugin was built for API version %d, but this Ledge has version %d; build it again "
            "against this Ledge, with `.api_version = LEDGE_API_VERSION`",
            (int)extension->api_version, LEDGE_API_VERSION);
        return false;
    }
    Check check = {.path = path, .diagnostics = diagnostics, .passed = true};
    begin(&check, "extension", extension->name);
    demand(&check, extension->state_size % sizeof(int32_t) == 0 && extension->state_size <= STATE_SIZE_LIMIT,
           "needs a state of 32-bit integers, of 1 MiB at most");
    for (const LedgeAction *const *action = extension->actions; action && *action; action++) {
        begin(&check, "action", (*action)->name);
        demand(&check, (*action)->run != NULL, "has no `run`");
        check_parameters(&check, (*action)->parameters, (*action)->arguments_size);
    }
    for (const LedgeCondition *const *condition = extension->conditions; condition && *condition;
         condition++) {
        begin(&check, "condition", (*condition)->name);
        demand(&check, (*condition)->holds != NULL, "has no `holds`");
        check_parameters(&check, (*condition)->parameters, (*condition)->arguments_size);
    }
    for (const LedgeEntityType *const *type = extension->entity_types; type && *type; type++) {
        check_entity_type(&check, *type);
    }
    for (const LedgeAbility *const *ability = ledge_extension_abilities(extension); ability && *ability;
         ability++) {
        check_ability(&check, *ability);
    }
    return check.passed;
}
