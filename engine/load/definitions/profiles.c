/* Physics profiles, and the choice of one for the level. */
#include "load/definitions/profiles.h"

#include "load/loader.h"

#include <string.h>

static const char default_name[] = "default";

static void adjust(LevelFile *file, const LedgeJson *object, LedgeProfile *profile) {
    if (ledge_keys_check(file->document, object, &ledge_profile_keys, NULL)) {
        ledge_fields_read(&file->fields, object, ledge_profile_parameters, profile);
    }
}

/* A level that has its own `agile` may be older than the shipped one, and then started from `default`. So it
 * builds on the shipped one only if it says "extends". */
static const Definition *parent_of(const Catalogue *profiles, const Definition *definition) {
    const Definition *parent = ledge_catalogue_parent(profiles, definition);
    bool shadows = parent && is_shipped(parent) && !ledge_json_get(definition->value, "extends") &&
                   strcmp(parent->name, "agile") == 0 && ledge_handling_is_used(&parent->profile.handling);
    return shadows ? NULL : parent;
}

void ledge_loader_build_profiles(Loader *loader) {
    const Catalogue *profiles = &loader->profiles;
    /* A level's profile that extends none starts from the shipped default, which has been built by then. */
    const Definition *standard = NULL;
    for (uint32_t index = 0; index < profiles->order.count; index++) {
        Definition *definition = &profiles->definitions.items[profiles->order.items[index]];
        const Definition *parent = parent_of(profiles, definition);
        if (parent || standard) {
            definition->profile = parent ? parent->profile : standard->profile;
        } else {
            for (const LedgeParameter *parameter = ledge_physics_parameters; parameter->name; parameter++) {
                ledge_json_require(definition->file->document, definition->value, parameter->name);
            }
        }
        adjust(definition->file, definition->value, &definition->profile);
        if (definition->file->shipped && strcmp(definition->name, default_name) == 0) {
            standard = definition;
        }
    }
}

static void set_profile(LedgeLevel *level, LedgeProfile profile) {
    level->physics = profile.physics;
    *level->handling = profile.handling;
}

static void take_profile(Loader *loader, const Definition *definition) {
    if (definition) {
        set_profile(loader->level, definition->profile);
        loader->level->physics_name = ledge_loader_keep(loader, definition->name);
    }
}

static void take_named_profile(Loader *loader, const char *name) {
    const Definition *profile = ledge_catalogue_find(&loader->profiles, name);
    take_profile(loader, profile);
    if (profile) {
        return;
    }
    LedgeText known = {0};
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->profiles.latest); entry->name;
         entry++) {
        ledge_text_format(&known, "%s%s", known.length ? ", " : "; the profiles are ", entry->name);
    }
    LedgeSuggestion suggestion = {.given = name};
    ledge_catalogue_suggest(loader, &loader->profiles, &suggestion);
    ledge_report_file(loader->diagnostics, LEDGE_ERROR, loader->path, "unknown physics profile \"%s\"%s",
                      name, suggestion.best ? suggestion.hint : ledge_text_string(&known));
    ledge_text_free(&known);
}

static void read_physics(LevelFile *file) {
    Loader *loader = file->loader;
    const LedgeJson *value = ledge_json_get(file->document->root, "physics");
    if (ledge_json_type(value) == LEDGE_JSON_STRING) {
        take_profile(loader, ledge_catalogue_read_name(file, &loader->profiles, value));
    } else if (ledge_json_type(value) == LEDGE_JSON_OBJECT) {
        take_profile(loader,
                     ledge_catalogue_read_name(file, &loader->profiles, ledge_json_get(value, "extends")));
        LedgeProfile profile = ledge_level_profile(loader->level);
        adjust(file, value, &profile);
        set_profile(loader->level, profile);
    } else {
        ledge_json_mismatch(file->document, value, "a profile's name, or an object that extends one");
    }
}

void ledge_loader_choose_physics(Loader *loader) {
    loader->level->handling = ledge_loader_allocate(loader, 1, sizeof(LedgeHandling));
    if (!loader->level->handling) {
        return;
    }
    take_named_profile(loader, default_name);
    if (loader->main) {
        read_physics(loader->main);
    }
    if (loader->options.physics) {
        take_named_profile(loader, loader->options.physics);
    }
}
