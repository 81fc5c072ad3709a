#include "load/loader.h"

#include "ledge/sprites.h"

#include <stdlib.h>
#include <string.h>

bool ledge_loader_has_memory(Loader *loader, bool succeeded) {
    if (!succeeded && !loader->out_of_memory) {
        loader->out_of_memory = true;
        ledge_report_file(loader->diagnostics, LEDGE_ERROR, loader->path, "out of memory");
    }
    return succeeded;
}

void *ledge_loader_allocate(Loader *loader, size_t count, size_t item_size) {
    void *memory = ledge_arena_allocate(&loader->level->arena, count, item_size);
    ledge_loader_has_memory(loader, memory != NULL);
    return memory;
}

const char *ledge_loader_keep(Loader *loader, const char *text) {
    const char *copy = ledge_arena_copy_text(&loader->level->arena, text);
    ledge_loader_has_memory(loader, copy != NULL);
    return copy ? copy : "";
}

const char *ledge_loader_adopt(Loader *loader, char *text) {
    const char *copy = text ? ledge_arena_copy_text(&loader->scratch, text) : NULL;
    free(text);
    ledge_loader_has_memory(loader, copy != NULL);
    return copy ? copy : "";
}

const NameEntry *ledge_loader_sorted(Loader *loader, const NameTable *table) {
    static const NameEntry none = {0};
    NameEntry *entries = ledge_arena_allocate(&loader->scratch, table->count + 1, sizeof *entries);
    if (!entries) {
        ledge_loader_has_memory(loader, false);
        return &none;
    }
    ledge_names_sort(table, entries);
    return entries;
}

static int compare_keys(const void *first, const void *second) {
    return strcmp(ledge_json_key(*(const LedgeJson *const *)first),
                  ledge_json_key(*(const LedgeJson *const *)second));
}

const LedgeJson *const *ledge_loader_members(LevelFile *file, const LedgeJson *object) {
    static const LedgeJson *const none = NULL;
    if (!ledge_json_expect(file->document, object, LEDGE_JSON_OBJECT)) {
        return &none;
    }
    const LedgeJson **members =
        ledge_arena_allocate(&file->loader->scratch, ledge_json_count(object) + 1, sizeof(const LedgeJson *));
    if (!members) {
        ledge_loader_has_memory(file->loader, false);
        return &none;
    }
    size_t count = 0;
    LEDGE_JSON_EACH(member, object) {
        members[count++] = member;
    }
    qsort(members, count, sizeof(const LedgeJson *), compare_keys);
    return members;
}

bool ledge_loader_errors_are_full(const Loader *loader) {
    return ledge_diagnostics_are_full(loader->diagnostics, LEDGE_ERROR);
}

static void free_catalogue(Catalogue *catalogue) {
    free(catalogue->definitions.items);
    free(catalogue->order.items);
    ledge_names_free(&catalogue->latest);
}

void ledge_loader_free(Loader *loader) {
    ledge_sprites_destroy(loader->fonts);
    for (uint32_t index = 0; index < loader->file_count; index++) {
        ledge_document_free(&loader->files[index]->own_document);
    }
    free_catalogue(&loader->profiles);
    free_catalogue(&loader->blocks);
    free_catalogue(&loader->kinds);
    free_catalogue(&loader->theme_definitions);
    NameTable *tables[] = {&loader->switches.indices,      &loader->counters.indices, &loader->areas,
                           &loader->sprites.table,         &loader->themes.table,     &loader->sounds.table,
                           &loader->tunes.table,           &loader->asset_files,      &loader->legend,
                           &loader->tile_art.image_indices};
    for (size_t index = 0; index < LEDGE_COUNT(tables); index++) {
        ledge_names_free(tables[index]);
    }
    void *lists[] = {
        loader->switches.names.items,  loader->counters.names.items,    loader->asset_paths.items,
        loader->symbols.items,         loader->level_kinds.items,       loader->spawns.items,
        loader->origins.items,         loader->pending_tiles.items,     loader->references.items,
        loader->tile_art.images.items, loader->tile_art.pictures.items, loader->player_entries.items};
    for (size_t index = 0; index < LEDGE_COUNT(lists); index++) {
        free(lists[index]);
    }
    ledge_arena_free(&loader->scratch);
    ledge_level_destroy(loader->level);
}
