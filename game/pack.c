#include "pack.h"

#include "ledge/file.h"
#include "os/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define PACK_FORMAT 1
#define PACK_FILE_NAME "pack.json"
#define CAMPAIGN "levels/campaign/" PACK_FILE_NAME

typedef struct Loading {
    Pack *pack;
    const char *folder;
    LedgeLoadOptions options;
    LedgeDiagnostics *diagnostics;
} Loading;

/* Moves a string into the pack. NULL stays NULL. */
static const char *keep(Pack *pack, char *text) {
    const char *copy = text ? ledge_arena_copy_text(&pack->arena, text) : NULL;
    free(text);
    return copy;
}

bool pack_describe(Pack *pack, PackLevel *entry, const LedgeLevel *level) {
    const char *file = ledge_path_name(entry->file);
    const char *dot = strrchr(file, '.');
    const char *name =
        keep(pack, level->name && level->name[0] ? strdup(level->name)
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

/* Its warnings wait until it is played. */
static bool add_level(const Loading *loading, const char *file, const char *path, LedgeDiagnostics *errors) {
    Pack *pack = loading->pack;
    LedgeDiagnostics messages = {0};
    LedgeLevel *level = ledge_level_load(path, &loading->options, &messages);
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

/* ---- Pack files ---- */

static const char *read_path(const Loading *loading, const LedgeDocument *document, const LedgeJson *value) {
    const char *name;
    if (!ledge_json_read_string(document, value, &name)) {
        return NULL;
    }
    const char *problem = "cannot be kept: out of memory";
    const char *path = keep(loading->pack, ledge_path_inside(loading->folder, name, &problem));
    if (!path) {
        ledge_json_error(document, value, "\"%s\" %s", name, problem);
    } else if (!ledge_file_exists(path)) {
        char **names = ledge_folder_list(loading->folder, "");
        LedgeSuggestion suggestion = {.given = name};
        if (names) {
            ledge_suggestion_offer_all(&suggestion, (const char *const *)names);
        }
        ledge_json_error(document, value, "there is no file \"%s\" beside the pack%s", name, suggestion.hint);
        free(names);
        path = NULL;
    }
    return path;
}

static bool is_listed(const Pack *pack, const char *path) {
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (strcmp(pack->levels.items[index].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static void read_levels(const Loading *loading, const LedgeDocument *document, const LedgeJson *array) {
    if (!ledge_json_expect(document, array, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_count(array) == 0) {
        ledge_json_error(document, array, "a pack needs at least one level");
    }
    LEDGE_JSON_EACH(item, array) {
        const char *path = read_path(loading, document, item);
        if (path && is_listed(loading->pack, path)) {
            ledge_json_error(document, item, "\"%s\" is listed twice", ledge_json_string(item));
        } else if (path) {
            add_level(loading, ledge_json_string(item), path, loading->diagnostics);
        }
    }
}

static void read_text(Pack *pack, const LedgeDocument *document, const char *key, const char **result) {
    const char *text;
    if (ledge_json_read_string(document, ledge_json_get(document->root, key), &text)) {
        *result = ledge_arena_copy_text(&pack->arena, text);
    }
}

static bool read_pack_file(const Loading *loading, const char *path) {
    static const char *const keys[] = {"name", "levels", "title_replay", "ending", NULL};
    static const char *const title_keys[] = {"level", "replay", NULL};
    Pack *pack = loading->pack;
    pack->kind = PACK_FILE;
    LedgeDocument document;
    if (ledge_document_read(&document, path, loading->diagnostics) &&
        ledge_document_check_format(&document, PACK_FORMAT) == LEDGE_FORMAT_READABLE) {
        ledge_json_check_keys(&document, document.root, NULL, keys);
        read_text(pack, &document, "name", &pack->name);
        read_text(pack, &document, "ending", &pack->ending);
        read_levels(loading, &document, ledge_json_require(&document, document.root, "levels"));
        const LedgeJson *title = ledge_json_get(document.root, "title_replay");
        if (ledge_json_expect(&document, title, LEDGE_JSON_OBJECT)) {
            ledge_json_check_keys(&document, title, NULL, title_keys);
            pack->title_level = read_path(loading, &document, ledge_json_require(&document, title, "level"));
            pack->title_replay =
                read_path(loading, &document, ledge_json_require(&document, title, "replay"));
        }
    }
    bool sound = ledge_document_is_sound(&document);
    ledge_document_free(&document);
    return sound;
}

/* ---- Folders ---- */

/* Numbers go by their value, so "level-9" comes before "level-10". */
static int compare_naturally(const void *first_name, const void *second_name) {
    const char *first = *(const char *const *)first_name;
    const char *second = *(const char *const *)second_name;
    int order = 0;
    while (order == 0 && (*first || *second)) {
        if (isdigit((unsigned char)*first) && isdigit((unsigned char)*second)) {
            char *first_end;
            char *second_end;
            unsigned long long first_number = strtoull(first, &first_end, 10);
            unsigned long long second_number = strtoull(second, &second_end, 10);
            order = (first_number > second_number) - (first_number < second_number);
            first = first_end;
            second = second_end;
        } else {
            order = tolower((unsigned char)*first++) - tolower((unsigned char)*second++);
        }
    }
    return order ? order : strcmp(*(const char *const *)first_name, *(const char *const *)second_name);
}

static bool may_be_level(const char *name) {
    static const char *const extensions[] = {".json", ".jsonc", ".txt", ".tmj", ".tmx"};
    bool found = false;
    for (size_t index = 0; index < LEDGE_COUNT(extensions); index++) {
        found |= ledge_path_has_extension(name, extensions[index]);
    }
    return found;
}

/* Whether a level uses the file, as it does its definitions. */
static bool is_included(const LedgeLoadRecord *used, const char *path) {
    for (uint32_t index = 0; index < used->files.count; index++) {
        if (ledge_path_is_same_file(used->files.items[index], path)) {
            return true;
        }
    }
    return false;
}

/* A folder holds other things too, so a file that is no level is only left out. */
static void try_level(Loading *loading, const char *name, LedgeLoadRecord *used, LedgeDiagnostics *refusals) {
    const char *path = keep(loading->pack, ledge_path_join(loading->folder, name));
    LedgeLoadRecord record = {0};
    LedgeDiagnostics errors = {0};
    loading->options.record = &record;
    if (path && add_level(loading, name, path, &errors)) {
        for (uint32_t index = 0; index < record.files.count; index++) {
            ledge_load_record_file(used, record.files.items[index]);
        }
    }
    loading->options.record = NULL;
    for (size_t index = 0; index < errors.count; index++) {
        if (errors.items[index].severity == LEDGE_ERROR) {
            ledge_report_file(refusals, LEDGE_WARNING, path, "left out, as it does not load as a level: %s",
                              errors.items[index].text);
            break;
        }
    }
    ledge_diagnostics_free(&errors);
    ledge_load_record_free(&record);
}

static bool read_folder(Loading *loading) {
    loading->pack->kind = PACK_FOLDER;
    char **names = ledge_folder_list(loading->folder, "");
    size_t count = 0;
    while (names && names[count]) {
        count++;
    }
    if (names) {
        qsort(names, count, sizeof *names, compare_naturally);
    }
    LedgeLoadRecord used = {0};
    LedgeDiagnostics refusals = {0};
    for (size_t index = 0; index < count; index++) {
        if (may_be_level(names[index])) {
            try_level(loading, names[index], &used, &refusals);
        }
    }
    for (size_t index = 0; index < refusals.count; index++) {
        const LedgeDiagnostic *refusal = &refusals.items[index];
        if (!is_included(&used, refusal->path)) {
            ledge_report_file(loading->diagnostics, LEDGE_WARNING, refusal->path, "%s", refusal->text);
        }
    }
    if (loading->pack->levels.count == 0) {
        ledge_report_file(loading->diagnostics, LEDGE_ERROR, loading->folder,
                          "this folder has no " PACK_FILE_NAME " and no level that loads");
    }
    ledge_diagnostics_free(&refusals);
    ledge_load_record_free(&used);
    free(names);
    return loading->pack->levels.count > 0;
}

/* ---- Any of them ---- */

bool pack_is_pack(const char *path) {
    if (ledge_path_is_folder(path)) {
        return true;
    }
    if (!ledge_path_has_extension(path, ".json")) {
        return false;
    }
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_read(&document, path, &ignored);
    bool is_pack =
        !ledge_json_get(document.root, "tiles") &&
        (ledge_json_get(document.root, "levels") || strcmp(ledge_path_name(path), PACK_FILE_NAME) == 0);
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    return is_pack;
}

/* The pack file in a folder that has one; else the path itself. */
static const char *resolve(Pack *pack, const char *path) {
    const char *inside =
        ledge_path_is_folder(path) ? keep(pack, ledge_path_join(path, PACK_FILE_NAME)) : NULL;
    return inside && ledge_file_exists(inside) ? inside : path;
}

bool pack_load(Pack *pack, const char *path, const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    *pack = (Pack){0};
    const char *campaign = keep(pack, ledge_data_path(CAMPAIGN));
    path = path ? resolve(pack, path) : campaign;
    const char *folder = !path || ledge_path_is_folder(path) ? path : keep(pack, ledge_path_folder(path));
    if (!campaign || !folder) {
        ledge_report_file(diagnostics, LEDGE_ERROR, CAMPAIGN, "out of memory");
        return false;
    }
    pack->is_campaign = ledge_path_is_same_file(path, campaign);
    const char *real_path = keep(pack, ledge_os_real_path(path));
    const char *real_folder = keep(pack, ledge_os_real_path(folder));
    pack->real_path = real_path ? real_path : path;
    pack->name = ledge_path_name(real_folder ? real_folder : folder);

    if (pack_is_pack(path)) {
        Loading loading = {pack, folder, *options, diagnostics};
        return folder == path ? read_folder(&loading) : read_pack_file(&loading, path);
    }
    pack->kind = PACK_SINGLE;
    const char *file = ledge_path_name(pack->real_path);
    return LEDGE_LIST_APPEND(pack->levels, (PackLevel){.file = file, .path = path, .name = file});
}

void pack_free(Pack *pack) {
    free(pack->levels.items);
    ledge_arena_free(&pack->arena);
}
