#include "content/pack.h"

#include "base/names.h"
#include "content/faults.h"
#include "ledge/file.h"
#include "ledge/json.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

typedef enum Verdict {
    LOOK_HIGHER,
    IN_GAME,
    IN_PLAIN_PACK,
} Verdict;

static const char *const asset_folders[] = {"sprites/", "sounds/", "music/"};

static bool has_asset_folder(const char *folder) {
    bool found = false;
    for (size_t index = 0; !found && index < LEDGE_COUNT(asset_folders); index++) {
        char *path = ledge_path_join(folder, asset_folders[index]);
        found = path && ledge_path_is_folder(path);
        free(path);
    }
    return found;
}

static bool mentions_asset_folder(const char *folder, const char *name) {
    const char *problem = NULL;
    char *path = ledge_path_inside(folder, name, &problem);
    char *text = path ? ledge_file_read(path, NULL, NULL) : NULL;
    bool found = false;
    for (size_t index = 0; text && !found && index < LEDGE_COUNT(asset_folders); index++) {
        found = strstr(text, asset_folders[index]) != NULL;
    }
    free(text);
    free(path);
    return found;
}

/* A pack of 1.0 may keep files in folders of these names, and replaces nothing shipped by that. Only what
 * lies beside it could name them, as no path could lead upward. */
static bool names_assets_by_path(const char *folder) {
    static const char *const extensions[] = {".json", ".jsonc", ".tmj", ".tmx"};
    bool found = false;
    for (size_t sort = 0; !found && sort < LEDGE_COUNT(extensions); sort++) {
        char **names = ledge_folder_list(folder, extensions[sort]);
        for (size_t index = 0; names && names[index] && !found; index++) {
            found = mentions_asset_folder(folder, names[index]);
        }
        free(names);
    }
    return found;
}

static bool has_keys_of_game(const LedgeJson *root) {
    static const char *const plain_keys[] = {"$schema",      "format", "name", "levels",
                                             "title_replay", "ending", NULL};
    LEDGE_JSON_EACH(member, root) {
        if (!ledge_name_is_listed(ledge_json_key(member), plain_keys)) {
            return true;
        }
    }
    LEDGE_JSON_EACH(entry, ledge_json_get(root, "levels")) {
        if (ledge_json_type(entry) == LEDGE_JSON_OBJECT) {
            return true;
        }
    }
    return false;
}

static bool lists(const LedgeJson *levels, const char *folder, const char *path) {
    bool found = false;
    for (const LedgeJson *item = ledge_json_first(levels); item && !found; item = ledge_json_next(item)) {
        char *listed = ledge_json_string(item) ? ledge_path_join(folder, ledge_json_string(item)) : NULL;
        found = listed && ledge_path_is_same_file(listed, path);
        free(listed);
    }
    return found;
}

static bool is_level_entry(const LedgeJson *entry) {
    const char *file = ledge_json_string(entry);
    return file ? strpbrk(file, "./") != NULL : ledge_json_get(entry, "file") != NULL;
}

/* Another program's "levels" may be a number, or words such as "easy". */
static bool could_be_levels(const LedgeJson *levels) {
    if (ledge_json_type(levels) != LEDGE_JSON_ARRAY) {
        return is_level_entry(levels);
    }
    LEDGE_JSON_EACH(entry, levels) {
        if (is_level_entry(entry)) {
            return true;
        }
    }
    return ledge_json_count(levels) == 0;
}

static Verdict judge_pack(const LedgeJson *root, const char *folder, const char *file, const char *path) {
    const LedgeJson *levels = ledge_json_get(root, "levels");
    /* Other programs have files of this name too, and so may a level. */
    if (!levels || ledge_json_get(root, "tiles")) {
        return LOOK_HIGHER;
    }
    bool is_its_own = ledge_path_is_same_file(path, file) || ledge_path_is_same_file(path, folder) ||
                      lists(levels, folder, path);
    if (!is_its_own && !could_be_levels(levels)) {
        return LOOK_HIGHER;
    }
    if (has_keys_of_game(root) || (has_asset_folder(folder) && !names_assets_by_path(folder))) {
        return IN_GAME;
    }
    return is_its_own ? IN_PLAIN_PACK : LOOK_HIGHER;
}

static Verdict judge_folder(const char *folder, const char *path) {
    char *file = ledge_path_join(folder, LEDGE_PACK_FILE);
    Verdict verdict = LOOK_HIGHER;
    if (file && ledge_file_stamp(file)) {
        LedgeDiagnostics ignored = {0};
        LedgeDocument document;
        ledge_document_read(&document, file, &ignored);
        /* Its levels should hear of a game's broken file, and not just lose their definitions. */
        const char *text = document.source.text ? document.source.text : "";
        bool is_broken_game =
            !ledge_document_is_sound(&document) && strstr(text, "\"levels\"") && strstr(text, "\"include\"");
        verdict = is_broken_game ? IN_GAME : judge_pack(document.root, folder, file, path);
        ledge_document_free(&document);
        ledge_diagnostics_free(&ignored);
    }
    free(file);
    return verdict;
}

/* The folder above, written as shortly as it can be, since messages show it. NULL at the top. */
static char *parent_of(const char *folder) {
    char *climbed = ledge_path_join(folder, "..");
    char *cut = ledge_path_folder(folder);
    if (!climbed || !cut || !ledge_path_is_folder(climbed) || ledge_path_is_same_file(climbed, folder)) {
        free(climbed);
        free(cut);
        return NULL;
    }
    bool same = ledge_path_is_same_file(cut, climbed);
    free(same ? climbed : cut);
    return same ? cut : climbed;
}

char *ledge_pack_find(const char *path) {
    OsFileType type = ledge_os_status(path).type;
    if (type == OS_DEVICE || type == OS_PIPE) {
        return NULL;
    }
    char *folder = type == OS_FOLDER ? strdup(path) : ledge_path_folder(path);
    Verdict verdict = LOOK_HIGHER;
    while (folder && (verdict = judge_folder(folder, path)) == LOOK_HIGHER) {
        char *parent = parent_of(folder);
        free(folder);
        folder = parent;
    }
    if (verdict != IN_GAME) {
        free(folder);
        return NULL;
    }
    return folder;
}

char *ledge_pack_file_of(const char *path) {
    char *top = ledge_pack_find(path);
    char *file = top ? ledge_path_join(top, LEDGE_PACK_FILE) : NULL;
    free(top);
    return file;
}

char *ledge_pack_way_down(const char *top, const char *folder) {
    char *real_top = ledge_os_real_path(top);
    char *real_folder = ledge_os_real_path(folder);
    const char *rest = real_top && real_folder && strlen(real_folder) > strlen(real_top)
                           ? real_folder + strlen(real_top)
                           : ".";
    char *way = strdup(rest + (*rest == '/'));
    free(real_top);
    free(real_folder);
    return way;
}

char *ledge_pack_path_inside(const char *folder, const char *name, const char **problem) {
    char *path = ledge_path_inside(folder, name, problem);
    char *top = path ? NULL : ledge_pack_find(folder);
    char *way = top ? ledge_pack_way_down(top, folder) : NULL;
    char *relative = way ? ledge_path_join(way, name) : NULL;
    if (relative) {
        path = ledge_path_inside(top, relative, problem);
        *problem = path ? NULL : ledge_game_path_problem(*problem);
    }
    free(relative);
    free(way);
    free(top);
    return path;
}
