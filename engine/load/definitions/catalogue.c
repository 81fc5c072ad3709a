/* Named definitions that replace and extend one another. */
#include "load/definitions/catalogue.h"

#include "load/definitions/extensions.h"
#include "load/loader.h"

#include <string.h>

enum {
    LONGEST_SHOWN_CYCLE = 8
};

static Definition *at(const Catalogue *catalogue, int32_t index) {
    return index == LEDGE_NONE ? NULL : &catalogue->definitions.items[index];
}

void ledge_catalogue_add(Loader *loader, Catalogue *catalogue, Definition definition) {
    definition.earlier = ledge_names_find(&catalogue->latest, definition.name);
    definition.parent = LEDGE_NONE;
    definition.index = LEDGE_NONE;
    int32_t index = (int32_t)catalogue->definitions.count;
    if (LOADER_APPEND(loader, catalogue->definitions, definition)) {
        ledge_loader_has_memory(loader, ledge_names_set(&catalogue->latest, definition.name, index));
    }
}

Definition *ledge_catalogue_find(const Catalogue *catalogue, const char *name) {
    return at(catalogue, ledge_names_find(&catalogue->latest, name));
}

const Definition *ledge_catalogue_parent(const Catalogue *catalogue, const Definition *definition) {
    return at(catalogue, definition->parent);
}

void ledge_catalogue_suggest(const Loader *loader, const Catalogue *catalogue, LedgeSuggestion *suggestion) {
    for (uint32_t index = 0; index < catalogue->definitions.count && !ledge_loader_errors_are_full(loader);
         index++) {
        ledge_suggestion_offer(suggestion, catalogue->definitions.items[index].name);
    }
}

static void report_unknown(const LevelFile *file, const Catalogue *catalogue, const LedgeJson *value) {
    const Loader *loader = file->loader;
    const char *name = ledge_json_string(value);
    if (catalogue == &loader->blocks && ledge_catalogue_find(&loader->kinds, name)) {
        ledge_json_error(file->document, value, "\"%s\" is an entity, and a block is needed here", name);
        return;
    }
    if (catalogue == &loader->kinds && ledge_catalogue_find(&loader->blocks, name)) {
        ledge_json_error(file->document, value,
                         "\"%s\" is a block, and an entity is needed here; blocks go in \"tiles\"", name);
        return;
    }
    LedgeSuggestion suggestion = {.given = name};
    ledge_catalogue_suggest(loader, catalogue, &suggestion);
    if (suggestion.best || !loader->lacks_definitions) {
        ledge_json_error(file->document, value, "unknown %s \"%s\"%s%s", catalogue->noun, name,
                         suggestion.hint, catalogue == &loader->kinds ? plugin_hint(&suggestion) : "");
    }
}

Definition *ledge_catalogue_read_name(LevelFile *file, const Catalogue *catalogue, const LedgeJson *value) {
    const char *name = NULL;
    if (!ledge_json_read_string(file->document, value, &name)) {
        return NULL;
    }
    Definition *definition = ledge_catalogue_find(catalogue, name);
    if (!definition) {
        report_unknown(file, catalogue, value);
    }
    return definition;
}

/* One with states of its own owes nothing to an earlier one of its name, unless that is the player, or a
 * plugin's type to which the key means something else. */
bool ledge_definition_starts_afresh(const Catalogue *catalogue, const Definition *definition) {
    if (!catalogue->has_states || !ledge_json_get(definition->value, "states") ||
        ledge_json_get(definition->value, "extends")) {
        return false;
    }
    const Definition *registered = definition;
    while (registered && registered->file) {
        registered = at(catalogue, registered->earlier);
    }
    return !registered || (registered->type->role != LEDGE_ROLE_PLAYER &&
                           !ledge_parameter_find(registered->type->parameters, "states"));
}

/* Whether a definition only changes the earlier one of its name. */
static bool is_adjustment(const Catalogue *catalogue, const Definition *definition) {
    const char *parent = ledge_json_string(ledge_json_get(definition->value, "extends"));
    return catalogue->adjusts && (!parent || strcmp(parent, definition->name) == 0) &&
           !ledge_definition_starts_afresh(catalogue, definition);
}

/* A shipped definition never extends a level's replacement, which could break it or close a cycle. */
static int32_t find_shipped_parent(const Catalogue *catalogue, const char *name) {
    int32_t parent = ledge_names_find(&catalogue->latest, name);
    for (const Definition *link = at(catalogue, parent); link && !is_shipped(link);
         link = at(catalogue, link->earlier)) {
        if (!is_adjustment(catalogue, link) || link->earlier == LEDGE_NONE) {
            parent = link->earlier;
        }
    }
    return parent;
}

static void link_parent(Loader *loader, const Catalogue *catalogue, Definition *definition) {
    const LedgeJson *value = ledge_json_get(definition->value, "extends");
    const char *name = NULL;
    if (!value) {
        definition->parent =
            definition->file && is_adjustment(catalogue, definition) ? definition->earlier : LEDGE_NONE;
        return;
    }
    if (!ledge_json_read_string(definition->file->document, value, &name)) {
        definition->parent = LEDGE_NONE;
    } else if (strcmp(name, definition->name) == 0) {
        definition->parent = definition->earlier;
        if (definition->parent == LEDGE_NONE) {
            ledge_json_error(definition->file->document, value,
                             "\"%s\" extends itself, which makes a cycle: no earlier %s has that name", name,
                             catalogue->noun);
        }
    } else if (definition->file->shipped) {
        /* A shipped kind whose type is not loaded is no mistake. */
        definition->parent = find_shipped_parent(catalogue, name);
        if (definition->parent == LEDGE_NONE && catalogue != &loader->kinds) {
            report_unknown(definition->file, catalogue, value);
        }
    } else if (ledge_catalogue_read_name(definition->file, catalogue, value)) {
        definition->parent = ledge_names_find(&catalogue->latest, name);
    }
    definition->orphaned = definition->parent == LEDGE_NONE;
}

/* Cuts a cycle at a definition of the level's own that says "extends". */
static void break_cycle(const Catalogue *catalogue, Definition *member) {
    Definition *cut = member;
    for (Definition *link = at(catalogue, member->parent); link != member;
         link = at(catalogue, link->parent)) {
        bool cuttable = ledge_json_get(link->value, "extends") && !is_shipped(link);
        if (cuttable && (is_shipped(cut) || !ledge_json_get(cut->value, "extends"))) {
            cut = link;
        }
    }
    LedgeText cycle = {0};
    const Definition *link = cut;
    int shown = 0;
    do {
        ledge_text_format(&cycle, "%s -> ", shown < LONGEST_SHOWN_CYCLE ? link->name : "...");
        link = at(catalogue, link->parent);
    } while (link != cut && shown++ < LONGEST_SHOWN_CYCLE);
    ledge_json_error(cut->file->document, ledge_json_get(cut->value, "extends"),
                     "\"extends\" makes a cycle: %s%s", ledge_text_string(&cycle), cut->name);
    ledge_text_free(&cycle);
    cut->parent = LEDGE_NONE;
    cut->orphaned = true;
}

static void break_cycles(const Catalogue *catalogue) {
    for (uint32_t start = 0; start < catalogue->definitions.count; start++) {
        Definition *link = at(catalogue, (int32_t)start);
        for (; link && !link->visit; link = at(catalogue, link->parent)) {
            link->visit = start + 1;
        }
        if (link && link->visit == start + 1) {
            break_cycle(catalogue, link);
        }
    }
}

/* A loop and not recursion, since a chain can be as long as a file likes. */
static void settle_order(Loader *loader, Catalogue *catalogue) {
    if (!ledge_loader_has_memory(loader,
                                 LEDGE_LIST_RESERVE(catalogue->order, catalogue->definitions.count))) {
        return;
    }
    for (uint32_t start = 0; start < catalogue->definitions.count; start++) {
        uint32_t length = 0;
        for (Definition *link = at(catalogue, (int32_t)start); link && link->visit;
             link = at(catalogue, link->parent)) {
            link->visit = 0;
            length++;
        }
        int32_t index = (int32_t)start;
        for (uint32_t slot = length; slot > 0; slot--) {
            catalogue->order.items[catalogue->order.count + slot - 1] = index;
            index = catalogue->definitions.items[index].parent;
        }
        catalogue->order.count += length;
    }
}

void ledge_catalogue_gather(Loader *loader, Catalogue *catalogue) {
    for (uint32_t index = 0; index < loader->file_count; index++) {
        LevelFile *file = loader->files[index];
        const LedgeJson *object = ledge_json_get(file->document->root, catalogue->key);
        loader->lacks_definitions |= object && ledge_json_type(object) != LEDGE_JSON_OBJECT;
        for (const LedgeJson *const *member = ledge_loader_members(file, object); *member; member++) {
            const char *name = ledge_json_key(*member);
            if (!*name) {
                ledge_json_key_error(file->document, *member, "a name cannot be empty");
            } else if (catalogue->definitions.count >= LEDGE_TILE_TYPE_LIMIT) {
                ledge_json_key_error(file->document, *member,
                                     "there are more than the limit of %d definitions in \"%s\"",
                                     LEDGE_TILE_TYPE_LIMIT, catalogue->key);
                loader->lacks_definitions = true;
                break;
            } else if (!file->yields || ledge_names_find(&catalogue->latest, name) == LEDGE_NONE) {
                ledge_catalogue_add(loader, catalogue,
                                    (Definition){.name = name, .file = file, .value = *member});
            }
        }
    }
}

void ledge_catalogue_link(Loader *loader, Catalogue *catalogue) {
    for (uint32_t index = 0; index < catalogue->definitions.count; index++) {
        link_parent(loader, catalogue, &catalogue->definitions.items[index]);
    }
    break_cycles(catalogue);
    settle_order(loader, catalogue);
}
