/* Unsaved work is copied to the recovery folder, under a hash of its file's path, with the text that it
 * started from. So it can still be merged if the file has changed by the time that it is recovered. */
#include "editor/document/state.h"

#include "ledge/file.h"
#include "ledge/hash.h"
#include "os/files.h"
#include "os/user_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The same however the path is spelt, and whether or not the file is there yet. */
static char *recovery_path_of(const Document *document, const TextFile *file) {
    const char *path = ledge_text_string(&file->path);
    char *folder = ledge_path_folder(path);
    char *real_folder = folder ? ledge_os_real_path(folder) : NULL;
    char *joined = real_folder ? ledge_path_join(real_folder, ledge_path_name(path)) : NULL;
    char *real = ledge_os_real_path(path);
    char name[32];
    (void)snprintf(name, sizeof name, "%016" PRIx64 ".json",
                   ledge_hash_text(LEDGE_HASH_START, real     ? real
                                                     : joined ? joined
                                                              : path));
    free(folder);
    free(real_folder);
    free(joined);
    free(real);
    return ledge_path_join(document->recovery_folder, name);
}

static void forget(TextFile *file) {
    if (file->recovery_path) {
        (void)remove(file->recovery_path);
    }
    free(file->recovery_path);
    file->recovery_path = NULL;
    file->recovery_revision = 0;
    file->offers_recovery = false;
}

static void keep(Document *document, TextFile *file) {
    if (document->revision == file->recovery_revision &&
        (!file->recovery_path || ledge_file_exists(file->recovery_path))) {
        return;
    }
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", 1);
    ledge_json_add_string(root, "file", ledge_path_name(ledge_text_string(&file->disk_path)));
    ledge_json_add_boolean(root, "renamed", text_file_is_renamed(file));
    ledge_json_add_string(root, "base", ledge_text_string(&file->disk.text));
    ledge_json_add_string(root, "text", ledge_text_string(&file->text));
    char *path = recovery_path_of(document, file);
    LedgeDiagnostics faults = {0};
    (void)ledge_os_create_private_folder(document->recovery_folder);
    if (path && ledge_json_write(root, path, &faults)) {
        if (file->recovery_path && strcmp(file->recovery_path, path) != 0) {
            forget(file);
        }
        free(file->recovery_path);
        file->recovery_path = path;
    } else {
        if (!file->recovery_revision) {
            notify_of_error(document, "Unsaved work cannot be kept against a crash", &faults);
        }
        free(path);
    }
    file->recovery_revision = document->revision;
    ledge_diagnostics_free(&faults);
    ledge_json_free(root);
}

void update_recoveries(Document *document, bool keeps) {
    for (uint32_t index = 0; document->recovery_folder && index < document->files.count; index++) {
        TextFile *file = document->files.items[index];
        if (file->offers_recovery) {
            continue;
        }
        if (keeps && is_in_use(document, index) && text_file_is_modified(file)) {
            keep(document, file);
        } else {
            forget(file);
        }
    }
}

static LedgeText text_in(const LedgeDocument *json, const char *key) {
    LedgeText text = {0};
    const char *string = ledge_json_string(ledge_json_get(json->root, key));
    ledge_text_append(&text, string ? string : "");
    return text;
}

/* Whether a copy holds anything that the file does not. */
static bool is_news(const char *copy, const TextFile *file) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_read(&json, copy, &ignored);
    const char *text = ledge_json_string(ledge_json_get(json.root, "text"));
    DiskText disk = disk_text_read(ledge_text_string(&file->path));
    bool differs = text && (!disk.stamp || strcmp(text, ledge_text_string(&disk.text)) != 0);
    disk_text_free(&disk);
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    return differs;
}

void find_recoveries(Document *document) {
    for (uint32_t index = 0; document->recovery_folder && index < document->files.count; index++) {
        TextFile *file = document->files.items[index];
        char *path =
            is_in_use(document, index) && !file->recovery_path ? recovery_path_of(document, file) : NULL;
        if (path && ledge_file_exists(path)) {
            file->recovery_path = path;
            file->offers_recovery = is_news(path, file);
        } else {
            free(path);
        }
    }
}

/* A level that was renamed is still on the disk under its old name, beside the new one. */
static void find_old_name(TextFile *file, const LedgeDocument *json) {
    const char *name = ledge_json_string(ledge_json_get(json->root, "file"));
    if (!name || !ledge_json_is_true(ledge_json_get(json->root, "renamed")) || file->disk.stamp) {
        return;
    }
    const char *path = ledge_text_string(&file->path);
    ledge_text_clear(&file->disk_path);
    ledge_text_format(&file->disk_path, "%.*s%s", (int)(ledge_path_name(path) - path), path,
                      ledge_path_name(name));
    file->is_read = false;
}

static void recover(Document *document, uint32_t index) {
    TextFile *file = document->files.items[index];
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_read(&json, file->recovery_path, &ignored);
    LedgeText base = text_in(&json, "base");
    LedgeText text = text_in(&json, "text");
    LedgeText merged = {0};
    find_old_name(file, &json);
    if (!file->is_read) {
        text_file_read(file, NULL);
        mark_changed(document, index);
    }
    if (text.length == 0) {
        notify(document, "The unsaved work can no longer be read.");
    } else if (file->disk.stamp && merge_versions(file, &base, &text, &file->text, &merged)) {
        apply_text(document, index, &merged);
    } else if (apply_text(document, index, &text) && file->disk.stamp) {
        text_assign(&file->disk.text, &base);
        file->has_conflict = true;
    }
    file->offers_recovery = file->is_locked = false;
    ledge_text_free(&base);
    ledge_text_free(&text);
    ledge_text_free(&merged);
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
}

void answer_recovery(Document *document, bool yes) {
    document_begin(document, "Recover");
    for (uint32_t index = 0; index < document->files.count; index++) {
        if (!document->files.items[index]->offers_recovery) {
            continue;
        }
        if (!yes) {
            forget(document->files.items[index]);
            continue;
        }
        recover(document, index);
        /* A pack's own file comes first, and may list levels that were never saved. */
        if (document->is_list_stale) {
            refresh_levels(document);
            find_recoveries(document);
        } else if (is_listed(document, index)) {
            turn_to_file(document, index);
        }
    }
    document_end(document);
}
