/* A pack's list of levels. */
#include "ledge/file.h"
#include "pack/reader.h"

#include <stdlib.h>
#include <string.h>

bool pack_describe(Pack *pack, PackLevel *entry, const LedgeLevel *level) {
    const char *file = ledge_path_name(entry->file);
    const char *dot = strrchr(file, '.');
    const char *name =
        pack_keep(pack, level->name && level->name[0] ? strdup(level->name)
                                                      : strndup(file, dot ? (size_t)(dot - file) : SIZE_MAX));
    const char *theme = ledge_arena_copy_text(&pack->arena, level->map.areas[level->start.place.area].theme);
    if (!name || !theme || !gems_in_level(&entry->gem_set, level, &pack->arena)) {
        return false;
    }
    entry->name = name;
    entry->theme = theme;
    entry->gems = (int32_t)entry->gem_set.count;
    return true;
}

bool pack_add_level(const PackReader *reader, const char *file, const char *path, LedgeDiagnostics *errors) {
    Pack *pack = reader->pack;
    LedgeDiagnostics messages = {0};
    LedgeLevel *level = ledge_level_load(path, &reader->options, &messages);
    PackLevel entry = {.file = ledge_arena_copy_text(&pack->arena, file), .path = path};
    bool added =
        level && entry.file && pack_describe(pack, &entry, level) && LEDGE_LIST_APPEND(pack->levels, entry);
    if (!level) {
        ledge_diagnostics_merge(errors, &messages);
    } else if (!added) {
        ledge_report_file(errors, LEDGE_ERROR, path, "out of memory");
    }
    ledge_diagnostics_free(&messages);
    ledge_level_destroy(level);
    return added;
}

static bool is_listed(const Pack *pack, const char *path) {
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (strcmp(pack->levels.items[index].path, path) == 0) {
            return true;
        }
    }
    return false;
}

/* An entry is a file's name, or an object that has it as "file". */
static void read_entry(const PackReader *reader, const LedgeDocument *document, const LedgeJson *entry) {
    static const char *const keys[] = {"file", NULL};
    const LedgeJson *file = entry;
    if (ledge_json_type(entry) == LEDGE_JSON_OBJECT) {
        ledge_json_check_keys(document, entry, NULL, keys);
        file = ledge_json_require(document, entry, "file");
    }
    const char *path = pack_read_path(reader, document, file);
    if (path && is_listed(reader->pack, path)) {
        ledge_json_error(document, file, "\"%s\" is listed twice", ledge_json_string(file));
    } else if (path) {
        pack_add_level(reader, ledge_json_string(file), path, reader->diagnostics);
    }
}

void pack_read_levels(const PackReader *reader, const LedgeDocument *document, const LedgeJson *array) {
    if (!ledge_json_expect(document, array, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_count(array) == 0) {
        ledge_json_error(document, array, "a pack needs at least one level");
    }
    LEDGE_JSON_EACH(item, array) {
        read_entry(reader, document, item);
    }
}
