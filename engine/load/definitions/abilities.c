#include "load/definitions/abilities.h"

#include "load/definitions/extensions.h"
#include "load/loader.h"
#include "platformer/versions.h"

#include <string.h>

const LedgeParameter ledge_ability_locked_parameter[] = {
    {.name = "locked",
     .type = LEDGE_BOOLEAN,
     .description = "The player starts without it, and has these settings once it is granted."},
    {0},
};

static void register_ability(Loader *loader, LedgeAbilitySetup *list, const LedgeAbility *ability) {
    void *settings = ledge_loader_allocate(loader, 1, ability->settings_size);
    if (settings) {
        ledge_parameters_initialise(ability->parameters, settings);
        int32_t earlier = ledge_level_find_ability(loader->level, ability->name);
        uint32_t index = earlier == LEDGE_NONE ? loader->level->ability_count++ : (uint32_t)earlier;
        list[index] = (LedgeAbilitySetup){ability, settings, false};
    }
}

void ledge_loader_register_abilities(Loader *loader) {
    LedgeLevel *level = loader->level;
    size_t count = 0;
    for (uint32_t index = 0; index < level->extension_count; index++) {
        for (const LedgeAbility *const *ability = ledge_extension_abilities(level->extensions[index]);
             ability && *ability; ability++) {
            count++;
        }
    }
    LedgeAbilitySetup *list = ledge_loader_allocate(loader, count, sizeof *list);
    level->abilities = list;
    for (uint32_t index = 0; list && index < level->extension_count; index++) {
        for (const LedgeAbility *const *ability = ledge_extension_abilities(level->extensions[index]);
             ability && *ability; ability++) {
            register_ability(loader, list, *ability);
        }
    }
}

static int32_t find(const LevelFile *file, const char *name, size_t offset) {
    const LedgeLevel *level = file->loader->level;
    int32_t found = ledge_level_find_ability(level, name);
    if (found == LEDGE_NONE) {
        LedgeSuggestion suggestion = {.given = name};
        for (uint32_t index = 0; index < level->ability_count; index++) {
            ledge_suggestion_offer(&suggestion, level->abilities[index].ability->name);
        }
        /* The name that most games give it. */
        if (strcmp(name, "double_jump") == 0 && ledge_level_find_ability(level, "air_jump") != LEDGE_NONE) {
            suggestion = (LedgeSuggestion){.given = "air_jump"};
            ledge_suggestion_offer(&suggestion, "air_jump");
        }
        ledge_report(file->document->diagnostics, LEDGE_ERROR, &file->document->source, offset,
                     "unknown ability \"%s\"%s%s", name, suggestion.hint, plugin_hint(&suggestion));
    }
    return found;
}

int32_t ledge_loader_read_ability_name(const LevelFile *file, const LedgeJson *value) {
    const char *name = NULL;
    return ledge_json_read_string(file->document, value, &name) ? find(file, name, ledge_json_offset(value))
                                                                : LEDGE_NONE;
}

static bool read_setup(LevelFile *file, const LedgeJson *value, LedgeAbilitySetup *setup) {
    const LedgeAbility *ability = setup->ability;
    if (ledge_json_type(value) == LEDGE_JSON_BOOLEAN) {
        setup->from_start = ledge_json_is_true(value);
        return true;
    }
    if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, value, "an object of its settings, such as {}, or false");
        return false;
    }
    void *settings = ledge_loader_allocate(file->loader, 1, ability->settings_size);
    if (!settings) {
        return false;
    }
    setup->settings = memcpy(settings, setup->settings, ability->settings_size);
    const char *const other_keys[] = {ledge_ability_locked_parameter->name, NULL};
    bool locked = false;
    bool sound = ledge_json_check_keys(file->document, value, ability->parameters, other_keys);
    sound &= ledge_fields_read(&file->fields, value, ability->parameters, settings);
    sound &= ledge_fields_read(&file->fields, value, ledge_ability_locked_parameter, &locked);
    setup->from_start = !locked;
    return sound;
}

bool ledge_loader_read_abilities(LevelFile *file, const LedgeJson *object, const LedgeAbilitySetup **list) {
    const LedgeLevel *level = file->loader->level;
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, object, "an object, such as {\"air_jump\": {}}");
        return false;
    }
    LedgeAbilitySetup *changed = ledge_loader_allocate(file->loader, level->ability_count, sizeof *changed);
    if (!changed || !level->abilities) {
        return false;
    }
    *list = memcpy(changed, *list ? *list : level->abilities, level->ability_count * sizeof *changed);
    bool sound = true;
    for (const LedgeJson *const *member = ledge_loader_members(file, object); *member; member++) {
        int32_t index = find(file, ledge_json_key(*member), ledge_json_key_offset(file->document, *member));
        sound &= index != LEDGE_NONE && read_setup(file, *member, &changed[index]);
    }
    return sound;
}
