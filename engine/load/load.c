#include "content/looks.h"
#include "ledge/file.h"
#include "ledge/pack.h"
#include "load/assets/captions.h"
#include "load/definitions/abilities.h"
#include "load/definitions/extensions.h"
#include "load/definitions/profiles.h"
#include "load/definitions/themes.h"
#include "load/game.h"
#include "load/level/rooms.h"
#include "load/loader.h"
#include "load/outline.h"

#include <stdlib.h>
#include <string.h>

static const LedgeLoadOptions no_options = {0};

bool ledge_loader_start(Loader *loader, const char *path, const LedgeLoadOptions *options,
                        LedgeDiagnostics *diagnostics) {
    *loader = (Loader){
        .level = calloc(1, sizeof(LedgeLevel)),
        .options = options ? *options : no_options,
        .diagnostics = diagnostics,
        .path = path,
        .profiles = {.noun = "physics profile", .key = "profiles", .adjusts = true},
        .blocks = {.noun = "block", .key = "blocks"},
        .kinds = {.noun = "entity", .key = "entity_types", .adjusts = true, .has_states = true},
        .theme_definitions = {.noun = "theme", .key = "themes"},
    };
    if (!loader->level) {
        return ledge_loader_has_memory(loader, false);
    }
    size_t mark = ledge_diagnostics_error_mark(diagnostics);
    loader->folder = ledge_loader_adopt(loader, ledge_path_folder(path));
    loader->assets = loader->options.assets ? loader->options.assets
                                            : ledge_loader_adopt(loader, ledge_data_path("assets"));
    ledge_loader_register_extensions(loader);
    ledge_loader_register_abilities(loader);
    ledge_loader_read_shipped(loader);
    return ledge_diagnostics_error_mark(diagnostics) == mark;
}

static void record_definitions(Loader *loader, LedgeLoadRecord *record) {
    record->symbols.count = 0;
    record->profiles.count = 0;
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->legend); entry->name; entry++) {
        if (!loader->symbols.items[entry->index].faulty) {
            LOADER_APPEND(loader, record->symbols, loader->symbols.items[entry->index].meaning);
        }
    }
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->profiles.latest); entry->name;
         entry++) {
        const char *name = ledge_arena_copy_text(&record->arena, entry->name);
        ledge_loader_has_memory(loader, name && LEDGE_LIST_APPEND(record->profiles, name));
    }
}

bool ledge_loader_build_definitions(Loader *loader) {
    Catalogue *catalogues[] = {&loader->profiles, &loader->blocks, &loader->kinds};
    size_t mark = ledge_diagnostics_error_mark(loader->diagnostics);
    for (size_t index = 0; index < LEDGE_COUNT(catalogues); index++) {
        ledge_catalogue_gather(loader, catalogues[index]);
    }
    for (size_t index = 0; index < LEDGE_COUNT(catalogues); index++) {
        ledge_catalogue_link(loader, catalogues[index]);
    }
    ledge_loader_number_blocks(loader);
    ledge_loader_number_kinds(loader);
    if (loader->out_of_memory || loader->level->block_count == 0 || !ledge_loader_choose_player(loader)) {
        return false;
    }
    if (!ledge_loader_build_kinds(loader) || !ledge_loader_build_blocks(loader)) {
        return false;
    }
    loader->has_faulty_definitions = ledge_diagnostics_error_mark(loader->diagnostics) != mark;
    ledge_loader_build_profiles(loader);
    ledge_loader_choose_physics(loader);
    ledge_loader_build_themes(loader);
    ledge_loader_build_legend(loader);
    ledge_loader_fill_platform_tiles(loader, &(NameTable){0});
    if (loader->options.record) {
        record_definitions(loader, loader->options.record);
        ledge_loader_list_themes(loader);
    }
    return !loader->out_of_memory;
}

static void *keep_list(Loader *loader, const void *items, uint32_t count, size_t item_size) {
    void *copy = ledge_loader_allocate(loader, count, item_size);
    return copy && count ? memcpy(copy, items, count * item_size) : copy;
}

/* Moves the lists that grew during the load into the level. */
static bool keep_lists(Loader *loader) {
    LedgeLevel *level = loader->level;
    level->kind_count = loader->level_kinds.count;
    level->kinds = keep_list(loader, loader->level_kinds.items, level->kind_count, sizeof(LedgeKind));
    level->switch_count = loader->switches.names.count;
    level->switch_names =
        keep_list(loader, loader->switches.names.items, level->switch_count, sizeof(const char *));
    level->counter_count = loader->counters.names.count;
    level->counter_names =
        keep_list(loader, loader->counters.names.items, level->counter_count, sizeof(const char *));
    level->map.spawn_count = loader->spawns.count;
    level->map.spawns = keep_list(loader, loader->spawns.items, level->map.spawn_count, sizeof(LedgeSpawn));
    return !loader->out_of_memory;
}

static void read_settings(Loader *loader) {
    LevelFile *file = loader->main;
    ledge_fields_read(&file->fields, file->document->root, ledge_level_keys.parameters, loader->level);
    /* Only a game can bring a font, and `check --strict` must go on passing the levels that it passed. */
    if (file->pack_folder) {
        ledge_loader_check_lettering(file, ledge_json_get(file->document->root, "name"));
    }
    if (!loader->level->name) {
        const char *name = ledge_path_name(loader->path);
        const char *extension = strrchr(name, '.');
        size_t length = extension && extension > name ? (size_t)(extension - name) : strlen(name);
        loader->level->name = ledge_loader_keep(loader, ledge_loader_adopt(loader, strndup(name, length)));
    }
}

/* Returns whether it reached the end, errors or not. */
static bool build_level(Loader *loader, const LedgeDocument *document) {
    static const char *const defining_keys[] = {"include", "blocks", "entity_types", "profiles", "themes"};
    ledge_keys_check(document, document->root, &ledge_level_keys, NULL);
    for (size_t index = 0; index < LEDGE_COUNT(defining_keys); index++) {
        loader->lacks_definitions |=
            ledge_keys_have_slip(&ledge_level_keys, document->root, defining_keys[index]);
    }
    loader->lacks_entities |= ledge_keys_have_slip(&ledge_level_keys, document->root, "areas");
    ledge_loader_add_main(loader, document);
    if (loader->out_of_memory || loader->lacks_plugin) {
        return false;
    }
    read_settings(loader);
    ledge_loader_number_areas(loader);
    if (!ledge_loader_build_definitions(loader) || !ledge_loader_build_rooms(loader) || !keep_lists(loader) ||
        !ledge_loader_has_memory(loader, ledge_level_finish(loader->level))) {
        return false;
    }
    for (uint32_t area = 0; area < loader->level->map.area_count; area++) {
        loader->level->looks[area].pack_folder = ledge_loader_game(loader);
    }
    if (!loader->has_invented_start) {
        ledge_loader_find_late_errors(loader);
    }
    return true;
}

/* Frees the loader, and hands over its level if that is `sound`. */
static LedgeLevel *end_load(Loader *loader, bool sound) {
    LedgeLevel *level = NULL;
    if (sound) {
        level = loader->level;
        loader->level = NULL;
    }
    ledge_loader_free(loader);
    return level;
}

/* With an outline, the result is a draft. */
static LedgeLevel *load(const LedgeDocument *document, const char *player, const LedgeLoadOptions *options,
                        LedgeOutline *outline) {
    if (ledge_document_check_format(document, LEDGE_LEVEL_FORMAT) != LEDGE_FORMAT_READABLE) {
        return NULL;
    }
    Loader loader;
    bool well_formed = ledge_document_is_sound(document);
    bool started = ledge_loader_start(&loader, document->source.path, options, document->diagnostics);
    loader.player = player;
    loader.outline = outline;
    bool built = started && ledge_loader_has_memory(&loader, ledge_json_is_complete(document->root)) &&
                 build_level(&loader, document);
    bool sound = built && ledge_document_is_sound(document);
    /* Beside errors, a warning is worth giving only if it cannot be their consequence. */
    if (sound || (built && well_formed && !loader.lacks_definitions && !loader.lacks_entities &&
                  !loader.lacks_cells && !loader.has_faulty_definitions && !loader.has_invented_start)) {
        ledge_loader_warn(&loader);
        ledge_loader_check_poses(&loader);
    }
    bool is_draft = outline && built && !loader.has_faulty_definitions;
    if (is_draft) {
        ledge_loader_finish_outline(&loader);
    }
    return end_load(&loader, (sound || is_draft) && !loader.out_of_memory);
}

LedgeLevel *ledge_level_from_document(const LedgeDocument *document, const LedgeLoadOptions *options) {
    return load(document, NULL, options, NULL);
}

LedgeLevel *ledge_level_from_document_as(const LedgeDocument *document, const char *player,
                                         const LedgeLoadOptions *options) {
    return load(document, player, options, NULL);
}

LedgeLevel *ledge_level_draft(const LedgeDocument *document, const LedgeLoadOptions *options,
                              LedgeOutline *outline) {
    *outline = (LedgeOutline){0};
    return load(document, NULL, options, outline);
}

static bool read_definitions(Loader *loader, LedgeDocument *document) {
    ledge_load_record_file(loader->options.record, loader->path);
    if (!ledge_document_read(document, loader->path, loader->diagnostics) ||
        ledge_document_check_format(document, LEDGE_LEVEL_FORMAT) != LEDGE_FORMAT_READABLE) {
        return false;
    }
    /* A game's pack.json stands for all that it includes. */
    if (strcmp(ledge_path_name(loader->path), LEDGE_PACK_FILE) != 0 ||
        !ledge_json_get(document->root, "levels")) {
        ledge_keys_check(document, document->root, &ledge_definition_file_keys, NULL);
    }
    ledge_loader_add_main(loader, document);
    return !loader->lacks_plugin;
}

LedgeLevel *ledge_definitions_load(const char *path, const LedgeLoadOptions *options,
                                   LedgeDiagnostics *diagnostics) {
    size_t mark = ledge_diagnostics_error_mark(diagnostics);
    LedgeDocument document = {0};
    Loader loader;
    bool built = ledge_loader_start(&loader, path ? path : "ledge", options, diagnostics) &&
                 (!path || read_definitions(&loader, &document)) && ledge_loader_build_definitions(&loader) &&
                 keep_lists(&loader);
    LedgeLevel *level = end_load(&loader, built && ledge_diagnostics_error_mark(diagnostics) == mark);
    ledge_document_free(&document);
    return level;
}
