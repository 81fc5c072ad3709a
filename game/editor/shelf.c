#include "editor/shelf.h"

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

static void add_entry(Shelf *shelf, const char *file) {
    char *path = ledge_path_join(shelf->folder, file);
    if (!path) {
        return;
    }
    LedgeDocument document;
    LedgeDiagnostics ignored = {0};
    const char *name = ledge_document_read(&document, path, &ignored)
                           ? ledge_json_string(ledge_json_get(document.root, "name"))
                           : NULL;
    ShelfEntry entry = {ledge_arena_copy_text(&shelf->arena, path),
                        ledge_arena_copy_text(&shelf->arena, name ? name : file)};
    if (entry.path && entry.name) {
        (void)LEDGE_LIST_APPEND(shelf->entries, entry);
    }
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    free(path);
}

void shelf_read(Shelf *shelf, const char *user_folder) {
    shelf_free(shelf);
    char *folder = find_folder(user_folder);
    shelf->folder = folder ? ledge_arena_copy_text(&shelf->arena, folder) : NULL;
    char **files = shelf->folder ? ledge_folder_list(folder, ".json") : NULL;
    for (char **file = files; file && *file; file++) {
        add_entry(shelf, *file);
    }
    free((void *)files);
    free(folder);
}

void shelf_free(Shelf *shelf) {
    free(shelf->entries.items);
    ledge_arena_free(&shelf->arena);
    *shelf = (Shelf){0};
}

char *shelf_new_path(const char *user_folder, const char *taken) {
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

char *shelf_last_path(const char *user_folder) {
    char *folder = find_folder(user_folder);
    char *note = folder ? ledge_path_join(user_folder, LAST_FILE_NAME) : NULL;
    char *name = note ? ledge_file_read(note, NULL, NULL) : NULL;
    char *path = name && ledge_path_has_extension(name, ".json")
                     ? ledge_path_join(folder, ledge_path_name(name))
                     : shelf_new_path(user_folder, NULL);
    free(name);
    free(note);
    free(folder);
    return path;
}

void shelf_remember(const char *user_folder, const char *path) {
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
