/* Entity definitions: a type with its numbers, size and sprite. */
#include "load/definitions/kinds.h"

#include "load/definitions/behaviours.h"
#include "load/game.h"

#include <string.h>

enum {
    TRACKED_PARAMETERS = 64,
    BEHAVIOUR_SIZE_LIMIT = 200000,
};

static uint64_t parameters_given(const LedgeJson *object, const LedgeParameter *parameters) {
    uint64_t given = 0;
    for (size_t index = 0; parameters && parameters[index].name && index < TRACKED_PARAMETERS; index++) {
        given |= (uint64_t)(ledge_json_get(object, parameters[index].name) != NULL) << index;
    }
    return given;
}

const char *ledge_kind_draft_lacks(const KindDraft *draft) {
    const LedgeParameter *parameters = draft->kind.type->parameters;
    for (size_t index = 0; parameters && parameters[index].name && index < TRACKED_PARAMETERS; index++) {
        if (parameters[index].required && !(draft->given >> index & 1)) {
            return parameters[index].name;
        }
    }
    return NULL;
}

/* Settles all that another definition needs to know in order to name this one. */
static void find_type(Loader *loader, Definition *definition) {
    const Definition *parent = ledge_catalogue_parent(&loader->kinds, definition);
    if (parent) {
        definition->type = parent->type;
    } else if (ledge_definition_starts_afresh(&loader->kinds, definition)) {
        definition->type = &ledge_behaviour_type;
    }
    if (definition->type) {
        definition->kind.kind.type = definition->type;
        definition->kind.given = (parent ? parent->kind.given : 0) |
                                 parameters_given(definition->value, definition->type->parameters);
        return;
    }
    const LevelFile *file = definition->file;
    loader->lacks_types |= file->shipped;
    definition->faulty = !file->shipped;
    if (file->shipped || definition->orphaned || (parent && parent->faulty)) {
        return;
    }
    if (parent) {
        ledge_json_key_error(file->document, definition->value,
                             "the entity \"%s\" needs an extension that is not loaded", parent->name);
        return;
    }
    LedgeSuggestion suggestion = {.given = definition->name};
    for (const Definition *other = loader->kinds.definitions.items;
         other < definition && !ledge_loader_errors_are_full(loader); other++) {
        ledge_suggestion_offer(&suggestion, other->name);
    }
    ledge_json_key_error(
        file->document, definition->value,
        "the new entity \"%s\" needs \"states\" of its own, or \"extends\" to say what it behaves as, or "
        "--plugin if it is a plugin's%s",
        definition->name, suggestion.hint);
}

void ledge_loader_number_kinds(Loader *loader) {
    const Catalogue *kinds = &loader->kinds;
    for (uint32_t index = 0; index < kinds->order.count; index++) {
        find_type(loader, &kinds->definitions.items[kinds->order.items[index]]);
    }
    for (const NameEntry *entry = ledge_loader_sorted(loader, &kinds->latest); entry->name; entry++) {
        Definition *definition = &kinds->definitions.items[entry->index];
        if (definition->type &&
            LOADER_APPEND(loader, loader->level_kinds, (LedgeKind){.type = definition->type})) {
            definition->index = (int32_t)loader->level->named_kind_count++;
        }
    }
}

const Definition *ledge_loader_read_kind_name(LevelFile *file, const LedgeJson *value) {
    const Loader *loader = file->loader;
    bool excused = file->shipped && loader->lacks_types;
    const char *name = ledge_json_string(value);
    const Definition *definition = excused && name ? ledge_catalogue_find(&loader->kinds, name)
                                                   : ledge_catalogue_read_name(file, &loader->kinds, value);
    if (definition && loader->level->player && strcmp(definition->name, LOADER_PLAYER) == 0) {
        definition = ledge_catalogue_find(&loader->kinds, loader->level->player);
    }
    if (definition && !definition->type && !definition->faulty && !excused) {
        ledge_json_error(file->document, value, "the entity \"%s\" needs an extension that is not loaded",
                         name);
    }
    return definition && definition->index != LEDGE_NONE ? definition : NULL;
}

static void read_size(const LevelFile *file, const LedgeJson *value, LedgeKind *kind) {
    LedgeFixed size[2];
    if (ledge_loader_read_tuple(file, value, "[width, height]", LEDGE_ONE, LEDGE_SIZE_LIMIT, size,
                                LEDGE_COUNT(size))) {
        kind->width = size[0];
        kind->height = size[1];
    }
}

static bool shape_fits(const LedgeKind *kind) {
    LedgeBox bounds = ledge_shape_bounds(kind->hurt);
    return bounds.x >= 0 && bounds.y >= 0 && ledge_box_right(bounds) <= kind->width &&
           ledge_box_bottom(bounds) <= kind->height;
}

static void read_body(LevelFile *file, const LedgeJson *object, LedgeKind *kind) {
    const LedgeJson *hurt = ledge_json_get(object, "hurt");
    read_size(file, ledge_json_get(object, "size"), kind);
    if (hurt) {
        kind->hurt = ledge_loader_read_shape(file, hurt);
    } else if (ledge_json_get(object, "size")) {
        /* The inherited shape was drawn for another size. */
        kind->hurt = NULL;
    }
    if (!kind->hurt || shape_fits(kind)) {
        return;
    }
    kind->hurt = NULL;
    if (!file->shipped) {
        ledge_json_error(file->document, hurt,
                         "\"hurt\" must lie inside the entity's size, which is %s by %s pixels",
                         ledge_fixed_print(kind->width).text, ledge_fixed_print(kind->height).text);
    }
}

bool ledge_loader_adjust_kind(LevelFile *file, const LedgeJson *object, const KeySet *keys,
                              KindDraft *draft) {
    LedgeKind *kind = &draft->kind;
    const LedgeEntityType *type = kind->type;
    size_t mark = ledge_diagnostics_error_mark(file->loader->diagnostics);
    void *settings = ledge_loader_allocate(file->loader, 1, type->settings_size);
    if (!settings || !kind->settings || !ledge_keys_check(file->document, object, keys, type->parameters)) {
        return false;
    }
    kind->settings = memcpy(settings, kind->settings, type->settings_size);
    draft->given |= parameters_given(object, type->parameters);
    if (ledge_json_get(object, "sprite")) {
        kind->frames = 0;
    }
    ledge_fields_read(&file->fields, object, type->parameters, settings);
    ledge_fields_read(&file->fields, object, keys->parameters, kind);
    read_body(file, object, kind);
    ledge_loader_check_strip(file, object, kind->sprite, kind->frames, kind->width / LEDGE_ONE);
    return ledge_diagnostics_error_mark(file->loader->diagnostics) == mark;
}

static LedgeKind kind_of_type(Loader *loader, const LedgeEntityType *type) {
    LedgeKind kind = {.type = type};
    ledge_parameters_initialise(ledge_kind_keys.parameters, &kind);
    kind.description = type->description;
    kind.sprite = type->sprite ? type->sprite : type->name;
    kind.width = ledge_fixed_from_int(ledge_clamp(type->width, 1, LEDGE_SIZE_LIMIT / LEDGE_ONE));
    kind.height = ledge_fixed_from_int(ledge_clamp(type->height, 1, LEDGE_SIZE_LIMIT / LEDGE_ONE));
    void *settings = ledge_loader_allocate(loader, 1, type->settings_size);
    if (settings) {
        ledge_parameters_initialise(type->parameters, settings);
    }
    kind.settings = settings;
    return kind;
}

/* Returns the size of the behaviour that it adds. */
static size_t build_kind(Loader *loader, Definition *definition) {
    const Definition *parent = ledge_catalogue_parent(&loader->kinds, definition);
    KindDraft *draft = &definition->kind;
    bool has_states = definition->type == &ledge_behaviour_type;
    size_t mark = ledge_diagnostics_error_mark(loader->diagnostics);
    size_t size = 0;
    draft->kind = parent ? parent->kind.kind : kind_of_type(loader, definition->type);
    if (definition->file) {
        bool sound = ledge_loader_adjust_kind(definition->file, definition->value,
                                              has_states ? &ledge_behaviour_keys : &ledge_kind_keys, draft);
        size = has_states ? ledge_loader_adjust_behaviour(definition->file, definition->value, draft) : 0;
        definition->faulty =
            (parent && parent->faulty) || !sound || ledge_diagnostics_error_mark(loader->diagnostics) != mark;
    }
    draft->kind.name = ledge_loader_keep(loader, definition->name);
    if (definition->index != LEDGE_NONE) {
        loader->level_kinds.items[definition->index] = draft->kind;
    }
    return size;
}

bool ledge_loader_build_kinds(Loader *loader) {
    const Catalogue *kinds = &loader->kinds;
    size_t size = 0;
    for (uint32_t index = 0; index < kinds->order.count && !loader->out_of_memory; index++) {
        Definition *definition = &kinds->definitions.items[kinds->order.items[index]];
        size += definition->type ? build_kind(loader, definition) : 0;
        /* By "extends", a small file could make work that grows with the square of its size. */
        if (size > BEHAVIOUR_SIZE_LIMIT) {
            ledge_json_key_error(
                definition->file->document, definition->value,
                "with what they inherit, the entities have more than the limit of 200,000 states, "
                "rules, conditions and actions");
            return false;
        }
    }
    return !loader->out_of_memory;
}
