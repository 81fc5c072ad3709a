#include "load/level/placement.h"

#include "load/loader.h"
#include "platformer/fixtures/fixtures.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_SURE_SLIPS = 1
};

static size_t offset_of(const Loader *loader, Origin origin) {
    return ledge_json_character_offset(loader->main->document, origin.value, origin.index);
}

void ledge_loader_report_at(const Loader *loader, LedgeSeverity severity, Origin origin, const char *format,
                            ...) {
    bool shown = !ledge_diagnostics_are_full(loader->diagnostics, severity);
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(loader->diagnostics, severity, &loader->main->document->source,
                      shown ? offset_of(loader, origin) : 0, format, arguments);
    va_end(arguments);
}

int32_t ledge_kind_facing(const LedgeKind *kind) {
    return kind->type->role == LEDGE_ROLE_PLAYER ? 1 : -1;
}

bool ledge_loader_check_complete(const LevelFile *file, const LedgeJson *value, const KindDraft *draft) {
    const char *lacking = ledge_kind_draft_lacks(draft);
    if (lacking) {
        const char *name = ledge_json_string(value);
        ledge_json_error(
            file->document, value, "the entity \"%s\" needs \"%s\"%s", name ? name : draft->kind.name,
            lacking, name ? "; place it in \"entities\", or define one that has it in \"entity_types\"" : "");
    }
    return !lacking;
}

static bool has_own_settings(const LedgeJson *object, const KeySet *keys) {
    size_t plain_keys = 1 + (ledge_json_get(object, "facing") != NULL);
    plain_keys += keys == &ledge_placed_entity_keys && ledge_json_get(object, "at");
    plain_keys += keys == &ledge_placed_entity_keys && ledge_json_get(object, "picture");
    return ledge_json_count(object) > plain_keys;
}

static const Definition *read_type(LevelFile *file, const LedgeJson *object) {
    const LedgeJson *type = ledge_json_get(object, "type");
    if (type) {
        return ledge_loader_read_kind_name(file, type);
    }
    /* With no type there is no telling which other keys are right, but one may be "type" misspelt. */
    LEDGE_JSON_EACH(member, ledge_loader_errors_are_full(file->loader) ? NULL : object) {
        LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
        ledge_suggestion_offer(&suggestion, "type");
        if (suggestion.best) {
            ledge_json_key_error(file->document, member, "unknown key \"%s\"%s", suggestion.given,
                                 suggestion.hint);
            return NULL;
        }
    }
    ledge_json_error(file->document, object, "an entity needs a \"type\"");
    return NULL;
}

/* Checks an entity's other keys against the kind that its misspelt type surely stands for. */
static void check_as_meant(LevelFile *file, const LedgeJson *object, const KeySet *keys) {
    const Catalogue *kinds = &file->loader->kinds;
    LedgeSuggestion suggestion = {.given = ledge_json_string(ledge_json_get(object, "type"))};
    if (!suggestion.given || file->shipped || ledge_catalogue_find(&file->loader->blocks, suggestion.given)) {
        return;
    }
    ledge_catalogue_suggest(file->loader, kinds, &suggestion);
    bool sure = suggestion.best && suggestion.distance <= MOST_SURE_SLIPS;
    const Definition *meant = sure ? ledge_catalogue_find(kinds, suggestion.best) : NULL;
    if (meant && meant->type) {
        KindDraft draft = meant->kind;
        ledge_loader_adjust_kind(file, object, keys, &draft);
    }
}

bool ledge_loader_read_entity(LevelFile *file, const LedgeJson *object, const KeySet *keys,
                              LedgeSpawn *spawn) {
    Loader *loader = file->loader;
    const Definition *definition = read_type(file, object);
    const LedgeJson *facing = ledge_json_get(object, "facing");
    int32_t side = 0;
    bool sound = !facing || ledge_json_read_choice(file->document, facing, ledge_facing_names, &side);
    if (!definition) {
        check_as_meant(file, object, keys);
        return false;
    }
    KindDraft draft = definition->kind;
    spawn->kind = definition->index;
    spawn->facing = facing ? side * 2 - 1 : ledge_kind_facing(&draft.kind);
    if (has_own_settings(object, keys)) {
        spawn->kind = (int32_t)loader->level_kinds.count;
        if (!ledge_loader_adjust_kind(file, object, keys, &draft) ||
            !LOADER_APPEND(loader, loader->level_kinds, draft.kind)) {
            return false;
        }
        if (draft.kind.type->role == LEDGE_ROLE_PLAYER) {
            LOADER_APPEND(loader, loader->player_entries, (PlayerEntry){spawn->kind, file, object});
        }
    }
    return !definition->faulty && ledge_loader_check_complete(file, object, &draft) && sound;
}

static void place_player(Loader *loader, LedgeSpawn spawn, Origin origin) {
    if (!loader->has_player) {
        loader->has_player = true;
        loader->level->start = spawn;
        return;
    }
    loader->lacks_entities = true;
    uint32_t line = 0;
    if (!ledge_loader_errors_are_full(loader)) {
        Origin first = loader->origins.items[loader->level->start.origin];
        line = ledge_source_position(&loader->main->document->source, offset_of(loader, first)).line;
    }
    ledge_loader_report_at(loader, LEDGE_ERROR, origin,
                           "a level has only one player, and there is another on line %" PRIu32, line);
}

/* Each platform that is made of blocks has cells of its own. */
static bool has_room_for_cells(Loader *loader, const LedgeKind *kind, Origin origin) {
    const LedgeTiles *tiles = ledge_deck_tiles(kind);
    loader->platform_cells += tiles ? (size_t)tiles->width * (size_t)tiles->height : 0;
    bool fits = !tiles || loader->level->map.cell_count + loader->platform_cells <= LEDGE_LEVEL_CELL_LIMIT;
    if (!fits && !loader->has_too_many_entities) {
        ledge_loader_report_at(loader, LEDGE_ERROR, origin,
                               "this platform's tiles take the level past the limit of 16 million cells");
        loader->has_too_many_entities = true;
    }
    return fits;
}

void ledge_loader_place(Loader *loader, LedgeSpawn spawn, Origin origin) {
    bool player = loader->level_kinds.items[spawn.kind].type->role == LEDGE_ROLE_PLAYER;
    if (!player && loader->spawns.count == LEDGE_LEVEL_ENTITY_LIMIT) {
        if (!loader->has_too_many_entities) {
            ledge_loader_report_at(loader, LEDGE_ERROR, origin,
                                   "the level has more than the limit of 200,000 entities");
        }
        loader->has_too_many_entities = true;
        return;
    }
    if (!has_room_for_cells(loader, &loader->level_kinds.items[spawn.kind], origin)) {
        return;
    }
    spawn.origin = loader->origins.count;
    if (!(player && loader->has_player) && !LOADER_APPEND(loader, loader->origins, origin)) {
        return;
    }
    if (player) {
        place_player(loader, spawn, origin);
    } else {
        LOADER_APPEND(loader, loader->spawns, spawn);
    }
}

/* Only the type's own settings are read, so a hero keeps their looks and size. */
static void add_friend_kinds(Loader *loader, PlayerEntry entry) {
    LedgeKind placed = loader->level_kinds.items[entry.kind];
    for (uint32_t index = 0; index < loader->level->named_kind_count; index++) {
        LedgeKind kind = loader->level_kinds.items[index];
        bool is_other_hero = kind.type == placed.type && kind.settings && strcmp(kind.name, placed.name) != 0;
        void *settings = is_other_hero ? ledge_loader_allocate(loader, 1, kind.type->settings_size) : NULL;
        if (settings) {
            kind.settings = memcpy(settings, kind.settings, kind.type->settings_size);
            ledge_fields_read(&entry.file->fields, entry.object, kind.type->parameters, settings);
            LOADER_APPEND(loader, loader->level_kinds, kind);
        }
    }
}

void ledge_loader_add_friend_kinds(Loader *loader) {
    for (uint32_t index = 0; loader->has_player && index < loader->player_entries.count; index++) {
        if (loader->player_entries.items[index].kind == loader->level->start.kind) {
            add_friend_kinds(loader, loader->player_entries.items[index]);
        }
    }
}
