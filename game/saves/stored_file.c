#include "saves/stored_file.h"

#include "ledge/file.h"

#include <stdlib.h>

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

bool stored_file_open(StoredFile *file, const char *folder, const char *name, StoredReader *reader,
                      void *target, LedgeDiagnostics *diagnostics) {
    *file = (StoredFile){.path = folder ? ledge_path_join(folder, name) : NULL};
    if (!file->path) {
        file->status = STORED_UNWRITABLE;
    }
    if (!file->path || !ledge_file_exists(file->path)) {
        return true;
    }
    LedgeDiagnostics mistakes = {0};
    LedgeDocument document;
    LedgeFormatStatus format = ledge_document_read(&document, file->path, &mistakes)
                                   ? ledge_document_check_format(&document, STORED_FORMAT)
                                   : LEDGE_FORMAT_DAMAGED;
    if (format == LEDGE_FORMAT_READABLE) {
        reader(target, &document);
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

LedgeJson *stored_file_new_root(void) {
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", STORED_FORMAT);
    return root;
}

void stored_file_write(StoredFile *file, LedgeJson *root, LedgeDiagnostics *diagnostics) {
    if (file->path) {
        LedgeDiagnostics problems = {0};
        char *folder = ledge_path_folder(file->path);
        bool written =
            folder && ledge_folder_create(folder, &problems) && ledge_json_write(root, file->path, &problems);
        if (!written && file->status != STORED_UNWRITABLE) {
            ledge_report_file(diagnostics, LEDGE_WARNING, file->path, "%s; playing on without saving",
                              problems.count > 0 ? problems.items[0].text : "out of memory");
        }
        file->status = written ? STORED_FINE : STORED_UNWRITABLE;
        free(folder);
        ledge_diagnostics_free(&problems);
    }
    ledge_json_free(root);
}

void stored_file_free(StoredFile *file) {
    free(file->path);
    file->path = NULL;
}
