#include "load/definitions/extensions.h"

#include "load/loader.h"
#include "platformer/versions.h"

#include <inttypes.h>
#include <string.h>

static void register_action(Loader *loader, const LedgeAction *action) {
    for (uint32_t index = 0; index < loader->action_count; index++) {
        if (strcmp(loader->actions[index]->name, action->name) == 0) {
            loader->actions[index] = action;
            return;
        }
    }
    loader->actions[loader->action_count++] = action;
}

static void register_condition(Loader *loader, const LedgeCondition *condition) {
    for (uint32_t index = 0; index < loader->condition_count; index++) {
        if (strcmp(loader->conditions[index]->name, condition->name) == 0) {
            loader->conditions[index] = condition;
            return;
        }
    }
    loader->conditions[loader->condition_count++] = condition;
}

static void admit_extension(Loader *loader, const LedgeExtension *extension) {
    LedgeLevel *level = loader->level;
    if (!ledge_api_version_is_known(extension->api_version)) {
        ledge_report_file(loader->diagnostics, LEDGE_ERROR, loader->path,
                          "an extension was built for API version %" PRId32 ", and this Ledge has version %d",
                          extension->api_version, LEDGE_API_VERSION);
        return;
    }
    for (uint32_t index = 0; index < level->extension_count; index++) {
        if (level->extensions[index] == extension) {
            return;
        }
    }
    level->extensions[level->extension_count++] = extension;
}

static bool make_room_for_words(Loader *loader) {
    size_t actions = 0;
    size_t conditions = 0;
    for (uint32_t index = 0; index < loader->level->extension_count; index++) {
        const LedgeExtension *extension = loader->level->extensions[index];
        for (const LedgeAction *const *action = extension->actions; action && *action; action++) {
            actions++;
        }
        for (const LedgeCondition *const *condition = extension->conditions; condition && *condition;
             condition++) {
            conditions++;
        }
    }
    loader->actions = ledge_arena_allocate(&loader->scratch, actions, sizeof(const LedgeAction *));
    loader->conditions = ledge_arena_allocate(&loader->scratch, conditions, sizeof(const LedgeCondition *));
    return ledge_loader_has_memory(loader, loader->actions && loader->conditions);
}

static void register_words(Loader *loader, const LedgeExtension *extension) {
    for (const LedgeAction *const *action = extension->actions; action && *action; action++) {
        register_action(loader, *action);
    }
    for (const LedgeCondition *const *condition = extension->conditions; condition && *condition;
         condition++) {
        register_condition(loader, *condition);
    }
    for (const LedgeEntityType *const *type = extension->entity_types; type && *type; type++) {
        ledge_catalogue_add(loader, &loader->kinds, (Definition){.name = (*type)->name, .type = *type});
    }
}

void ledge_loader_register_extensions(Loader *loader) {
    LedgeLevel *level = loader->level;
    const LedgeExtension *const *given = loader->options.extensions;
    size_t count = 0;
    while (given && given[count]) {
        count++;
    }
    level->extensions = ledge_loader_allocate(loader, count + 1, sizeof(const LedgeExtension *));
    if (!level->extensions) {
        return;
    }
    admit_extension(loader, &ledge_platformer_extension);
    for (size_t index = 0; index < count; index++) {
        admit_extension(loader, given[index]);
    }
    if (make_room_for_words(loader)) {
        for (uint32_t index = 0; index < level->extension_count; index++) {
            register_words(loader, level->extensions[index]);
        }
    }
}

const LedgeAction *ledge_loader_find_action(const LevelFile *file, const char *name) {
    const LedgeLevel *level = file->loader->level;
    const LedgeAction *found = NULL;
    for (uint32_t index = 0; index < level->extension_count && !(found && file->yields); index++) {
        for (const LedgeAction *const *word = level->extensions[index]->actions; word && *word; word++) {
            found = strcmp((*word)->name, name) == 0 ? *word : found;
        }
    }
    return found;
}

const LedgeCondition *ledge_loader_find_condition(const LevelFile *file, const char *name) {
    const LedgeLevel *level = file->loader->level;
    const LedgeCondition *found = NULL;
    for (uint32_t index = 0; index < level->extension_count && !(found && file->yields); index++) {
        for (const LedgeCondition *const *word = level->extensions[index]->conditions; word && *word;
             word++) {
            found = strcmp((*word)->name, name) == 0 ? *word : found;
        }
    }
    return found;
}
