#include "editor/my_levels.h"

#include "ledge/file.h"
#include "ledge/json.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER_NAME "levels"
#define LAST_FILE_NAME "last-edited.txt"

static char *find_folder(const char *user_folder) {
    char *folder = user_folder ? ledge_path_join(user_folder, FOLDER_NAME) : NULL;
    if (folder && !ledge_folder_create(folder, NULL)) {
        free(folder);
        return NULL;
    }
    return folder;
}

static void add_entry(MyLevels *levels, const char *file) {
    char *path = ledge_path_join(levels->folder, file);
    if (!path) {
        return;
    }
    LedgeDocument document;
    LedgeDiagnostics ignored = {0};
    const char *name = ledge_document_read(&document, path, &ignored)
                           ? ledge_json_string(ledge_json_get(document.root, "name"))
                           : NULL;
    MyLevel entry = {ledge_arena_copy_text(&levels->arena, path),
                     ledge_arena_copy_text(&levels->arena, name ? name : file)};
    if (entry.path && entry.name) {
        (void)LEDGE_LIST_APPEND(levels->entries, entry);
    }
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    free(path);
}

void my_levels_read(MyLevels *levels, const char *user_folder) {
    my_levels_free(levels);
    char *folder = find_folder(user_folder);
    levels->folder = folder ? ledge_arena_copy_text(&levels->arena, folder) : NULL;
    char **files = levels->folder ? ledge_folder_list(folder, ".json") : NULL;
    for (char **file = files; file && *file; file++) {
        add_entry(levels, *file);
    }
    free((void *)files);
    free(folder);
}

void my_levels_free(MyLevels *levels) {
    free(levels->entries.items);
    ledge_arena_free(&levels->arena);
    *levels = (MyLevels){0};
}

char *my_levels_new_path(const char *user_folder, const char *taken) {
    char *folder = find_folder(user_folder);
    char *path = NULL;
    for (int number = 1; folder && !path; number++) {
        char name[32];
        snprintf(name, sizeof name, "level-%02d.json", number);
        path = ledge_path_join(folder, name);
        if (!path) {
            break;
        }
        if (ledge_file_exists(path) || (taken && strcmp(path, taken) == 0)) {
            free(path);
            path = NULL;
        }
    }
    free(folder);
    return path;
}

char *my_levels_last_path(const char *user_folder) {
    char *folder = find_folder(user_folder);
    char *note = folder ? ledge_path_join(user_folder, LAST_FILE_NAME) : NULL;
    char *name = note ? ledge_file_read(note, NULL, NULL) : NULL;
    char *path = name && ledge_path_has_extension(name, ".json")
                     ? ledge_path_join(folder, ledge_path_name(name))
                     : my_levels_new_path(user_folder, NULL);
    free(name);
    free(note);
    free(folder);
    return path;
}

void my_levels_remember(const char *user_folder, const char *path) {
    char *folder = user_folder ? ledge_path_join(user_folder, FOLDER_NAME) : NULL;
    char *parent = ledge_path_folder(path);
    char *note =
        folder && parent && strcmp(folder, parent) == 0 ? ledge_path_join(user_folder, LAST_FILE_NAME) : NULL;
    if (note) {
        ledge_file_write(note, ledge_path_name(path), strlen(ledge_path_name(path)), NULL);
    }
    free(note);
    free(parent);
    free(folder);
}
