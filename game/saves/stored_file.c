#include "saves/stored_file.h"

#include "ledge/file.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define STORED_FORMAT 1

static void leave_alone(StoredFile *file, StoredStatus status) {
    stored_file_free(file);
    file->status = status;
}

static void set_aside(StoredFile *file, LedgeDiagnostics *diagnostics) {
    LedgeText aside = {0};
    int number = 0;
    do {
        ledge_text_clear(&aside);
        ledge_text_format(&aside, "%s.damaged-%d", file->path, ++number);
    } while (!aside.failed && (ledge_file_exists(aside.data) || ledge_path_is_folder(aside.data)));

    if (!aside.failed && rename(file->path, aside.data) == 0) {
        ledge_report_file(diagnostics, LEDGE_WARNING, file->path,
                          "this file is damaged, and was set aside as %s", ledge_path_name(aside.data));
        file->status = STORED_SET_ASIDE;
    } else {
        ledge_report_file(diagnostics, LEDGE_WARNING, file->path,
                          "this file is damaged and cannot be set aside; playing without saving to it");
        leave_alone(file, STORED_UNWRITABLE);
    }
    ledge_text_free(&aside);
}

bool stored_file_is_absent(const char *path) {
    OsFileStatus status = ledge_os_status(path);
    return status.type == OS_MISSING && (status.error == ENOENT || status.error == ENOTDIR);
}

OsFolderLock *stored_file_lock(const StoredFile *file) {
    char *folder = file->path ? ledge_path_folder(file->path) : NULL;
    OsFolderLock *lock = folder ? ledge_os_lock_folder(folder) : NULL;
    free(folder);
    return lock;
}

static void give_up(StoredFile *file, StoredStatus status, const char *cause, LedgeDiagnostics *diagnostics) {
    if (file->status != status) {
        ledge_report_file(diagnostics, LEDGE_WARNING, file->path, "%s; %s", cause,
                          status == STORED_UNREADABLE
                              ? "it is left alone, and play goes on without saving to it"
                              : "playing on without saving");
    }
    file->status = status;
}

static const char *first_problem(const LedgeDiagnostics *problems) {
    return problems->count > 0 ? problems->items[0].text : "out of memory";
}

/* Returns whether the text is sound. If not, the file is set aside or left alone. */
static bool parse(StoredFile *file, const LedgeText *text, void *target, LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics mistakes = {0};
    LedgeDocument document;
    ledge_document_start(&document, &mistakes);
    bool parsed = ledge_source_from_bytes(&document.source, file->path, ledge_text_string(text), text->length,
                                          &mistakes) &&
                  ledge_document_parse(&document);
    LedgeFormatStatus format =
        parsed ? ledge_document_check_format(&document, STORED_FORMAT) : LEDGE_FORMAT_DAMAGED;
    if (format == LEDGE_FORMAT_READABLE) {
        file->format->read(target, &document);
    }
    bool sound = format == LEDGE_FORMAT_READABLE && ledge_document_is_sound(&document);
    if (format == LEDGE_FORMAT_NEWER) {
        ledge_report_file(diagnostics, LEDGE_WARNING, file->path,
                          "a newer Ledge wrote this file, so it is left alone; playing without saving to it");
        leave_alone(file, STORED_NEWER);
    } else if (!sound) {
        ledge_diagnostics_merge(diagnostics, &mistakes);
        set_aside(file, diagnostics);
    }
    ledge_document_free(&document);
    ledge_diagnostics_free(&mistakes);
    return sound;
}

typedef enum Finding {
    FOUND_NOTHING,
    FOUND_SOUND,
    FOUND_UNSOUND,
    FOUND_UNREADABLE,
} Finding;

static Finding read_file(StoredFile *file, void *target, LedgeDiagnostics *diagnostics) {
    if (stored_file_is_absent(file->path)) {
        return FOUND_NOTHING;
    }
    LedgeDiagnostics problems = {0};
    LedgeText text = {0};
    size_t length;
    char *bytes = ledge_file_read(file->path, &length, &problems);
    if (bytes) {
        ledge_text_append_bytes(&text, bytes, length);
        if (file->format->mend) {
            file->format->mend(&text);
        }
    }
    Finding finding = FOUND_UNREADABLE;
    if (bytes && !text.failed) {
        finding = parse(file, &text, target, diagnostics) ? FOUND_SOUND : FOUND_UNSOUND;
    } else {
        give_up(file, STORED_UNREADABLE, first_problem(&problems), diagnostics);
    }
    free(bytes);
    ledge_text_free(&text);
    ledge_diagnostics_free(&problems);
    return finding;
}

bool stored_file_open(StoredFile *file, const StoredFormat *format, const char *folder, void *target,
                      LedgeDiagnostics *diagnostics) {
    *file = (StoredFile){format, .path = folder ? ledge_path_join(folder, format->name) : NULL};
    if (!file->path) {
        file->status = STORED_UNWRITABLE;
        return true;
    }
    OsFolderLock *lock = stored_file_lock(file);
    Finding finding = read_file(file, target, diagnostics);
    ledge_os_unlock_folder(lock);
    /* Even if it can be read later, a game that began without it must not take its place. */
    if (finding == FOUND_UNREADABLE) {
        leave_alone(file, STORED_UNREADABLE);
    }
    return finding == FOUND_NOTHING || finding == FOUND_SOUND;
}

static bool create_folder(StoredFile *file, LedgeDiagnostics *diagnostics) {
    char *folder = ledge_path_folder(file->path);
    int cause = folder ? ledge_os_create_private_folder(folder) : ENOMEM;
    free(folder);
    if (cause) {
        char problem[160];
        (void)snprintf(problem, sizeof problem, "cannot make the folder: %s", strerror(cause));
        give_up(file, STORED_UNWRITABLE, problem, diagnostics);
    }
    return !cause;
}

static bool write_file(StoredFile *file, void *target, bool merging, LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics problems = {0};
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", STORED_FORMAT);
    file->format->write(target, root, merging);
    bool written = ledge_json_write(root, file->path, &problems);
    if (written) {
        file->status = STORED_FINE;
    } else {
        give_up(file, STORED_UNWRITABLE, first_problem(&problems), diagnostics);
    }
    ledge_json_free(root);
    ledge_diagnostics_free(&problems);
    return written;
}

bool stored_file_update(StoredFile *file, void *target, LedgeDiagnostics *diagnostics) {
    if (!file->path || !create_folder(file, diagnostics)) {
        return false;
    }
    OsFolderLock *lock = stored_file_lock(file);
    Finding finding = read_file(file, target, diagnostics);
    bool written = file->path && finding != FOUND_UNREADABLE &&
                   write_file(file, target, finding == FOUND_SOUND, diagnostics);
    ledge_os_unlock_folder(lock);
    return written;
}

void stored_file_free(StoredFile *file) {
    free(file->path);
    file->path = NULL;
}
