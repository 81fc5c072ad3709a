#include "commands/new_folder.h"

#include "ledge/file.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(const char *path, int cause, LedgeDiagnostics *diagnostics) {
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot create it: %s",
                      cause == EEXIST ? "it exists already, and `new` never overwrites" : strerror(cause));
    return false;
}

/* A name is claimed before it is written, so that not even a file that appears meanwhile is lost. */
static int claim(const char *path) {
    FILE *file = fopen(path, "wx");
    if (!file) {
        return errno;
    }
    fclose(file);
    return 0;
}

bool new_file(const char *path, const void *bytes, size_t length, LedgeDiagnostics *diagnostics) {
    int cause = claim(path);
    if (cause) {
        return refuse(path, cause, diagnostics);
    }
    bool written = ledge_file_write(path, bytes, length, diagnostics);
    if (!written) {
        remove(path);
    }
    return written;
}

/* Makes a file or a folder with `create`, after any folders above it, and notes each for undoing. */
static bool make(NewFolder *folder, const char *path, int (*create)(const char *path)) {
    char *above = ledge_path_folder(path);
    bool ready = above && (strcmp(above, path) == 0 || ledge_os_status(above).type != OS_MISSING ||
                           make(folder, above, ledge_os_create_folder));
    free(above);
    /* A path that ends in a slash or a dot is the folder that has just been made. */
    if (!ready || (create == ledge_os_create_folder && ledge_path_is_folder(path))) {
        return ready;
    }
    int cause = create(path);
    if (cause) {
        return refuse(path, cause, folder->diagnostics);
    }
    char *copy = ledge_path_join(".", path);
    if (!copy || !LEDGE_LIST_APPEND(folder->made, copy)) {
        remove(path);
        free(copy);
        return false;
    }
    return true;
}

bool new_folder_open(NewFolder *folder) {
    if (!make(folder, folder->path, ledge_os_create_folder)) {
        return false;
    }
    char **names = ledge_folder_list(folder->path, "");
    bool is_empty = names && !names[0];
    if (!is_empty) {
        ledge_report_file(
            folder->diagnostics, LEDGE_ERROR, folder->path, "%s",
            names ? "it has files in it already, and `new` never overwrites; name a new or empty folder"
                  : "cannot read the folder");
    }
    free((void *)names);
    return is_empty;
}

const char *new_folder_claim(NewFolder *folder, const char *name) {
    char *path = ledge_path_join(folder->path, name);
    bool made = path && make(folder, path, claim);
    free(path);
    return made ? folder->made.items[folder->made.count - 1] : NULL;
}

static bool copy_file(NewFolder *folder, const char *source, const char *name) {
    size_t length = 0;
    char *bytes = ledge_file_read(source, &length, folder->diagnostics);
    const char *path = bytes ? new_folder_claim(folder, name) : NULL;
    bool copied = path && ledge_file_write(path, bytes, length, folder->diagnostics);
    free(bytes);
    return copied;
}

static bool copy(NewFolder *folder, const char *source, const char *name, const char *except) {
    if (!ledge_path_is_folder(source)) {
        return strcmp(name, except) == 0 || copy_file(folder, source, name);
    }
    char **entries = ledge_folder_list(source, "");
    bool copied = entries;
    for (size_t i = 0; copied && entries[i]; i++) {
        char *inner_source = ledge_path_join(source, entries[i]);
        char *inner_name = ledge_path_join(name, entries[i]);
        copied = inner_source && inner_name && copy(folder, inner_source, inner_name, except);
        free(inner_source);
        free(inner_name);
    }
    free((void *)entries);
    return copied;
}

bool new_folder_copy(NewFolder *folder, const char *source, const char *except) {
    return copy(folder, source, ".", except);
}

void new_folder_close(NewFolder *folder, bool keep) {
    for (size_t i = folder->made.count; i-- > 0;) {
        if (!keep) {
            remove(folder->made.items[i]);
        }
        free(folder->made.items[i]);
    }
    free((void *)folder->made.items);
}
