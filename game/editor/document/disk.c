/* Saving, taking in what others write to a document's files, and the questions that come of it. */
#include "editor/document/state.h"

#include "ledge/file.h"

#include <string.h>

enum {
    WATCH_MILLISECONDS = 100,
    RECOVERY_MILLISECONDS = 1500,
};

static const char disk_label[] = "Change on the disk";

static const char *name_of(const TextFile *file) {
    return ledge_path_name(ledge_text_string(&file->path));
}

static bool is_json(const TextFile *file, const LedgeText *text) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_from_string(&json, name_of(file), ledge_text_string(text), &ignored);
    bool is_sound = ledge_document_is_sound(&json);
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    return is_sound;
}

bool merge_versions(const TextFile *file, const LedgeText *base, const LedgeText *mine,
                    const LedgeText *theirs, LedgeText *merged) {
    bool is_mine_news = !texts_are_equal(base, mine) && !texts_are_equal(mine, theirs);
    if (!is_mine_news || texts_are_equal(base, theirs)) {
        text_assign(merged, is_mine_news ? mine : theirs);
        return !merged->failed;
    }
    return texts_merge(base, mine, theirs, merged) &&
           (is_json(file, merged) || !is_json(file, mine) || !is_json(file, theirs));
}

/* Makes `disk` the file's base, and `text` its text. */
static void adopt(Document *document, uint32_t index, DiskText *disk, const LedgeText *text) {
    TextFile *file = document->files.items[index];
    document_begin(document, disk_label);
    if (apply_text(document, index, text)) {
        disk_text_free(&file->disk);
        file->disk = *disk;
        *disk = (DiskText){0};
        file->has_conflict = file->is_lost = false;
    }
    mark_changed(document, index);
    document_end(document);
}

static void take_in_change(Document *document, uint32_t index) {
    TextFile *file = document->files.items[index];
    DiskText disk = disk_text_read(ledge_text_string(&file->disk_path));
    bool is_edited = !texts_are_equal(&file->text, &file->disk.text);
    LedgeText merged = {0};
    file->seen_stamp = disk.stamp;
    if (!disk.stamp) {
        notify(document, "%s is gone from the disk; saving will write it again.", name_of(file));
        file->disk.stamp = 0;
        file->is_lost = true;
        file->has_conflict = false;
    } else if (disk.faults.errors > 0
                   ? !is_edited
                   : merge_versions(file, &file->disk.text, &file->text, &disk.text, &merged)) {
        if (is_edited && !texts_are_equal(&merged, &file->text)) {
            notify(document, "%s changed on the disk, and now has both its changes and yours.",
                   name_of(file));
        }
        file->is_locked |= !is_edited && !texts_are_equal(&merged, &file->text);
        adopt(document, index, &disk, &merged);
    } else {
        file->disk.stamp = disk.stamp;
        file->has_conflict = true;
    }
    ledge_text_free(&merged);
    disk_text_free(&disk);
}

static bool is_on_disk(const Document *document, uint32_t index) {
    return document->files.items[index]->is_read && is_in_use(document, index);
}

/* With `waits`, only once a file has stayed as it is for a poll, so that no half of a save is read. */
static void take_in_changes(Document *document, bool waits) {
    for (uint32_t index = 0; index < document->files.count; index++) {
        TextFile *file = document->files.items[index];
        if (!is_on_disk(document, index)) {
            continue;
        }
        uint64_t stamp = ledge_file_stamp(ledge_text_string(&file->disk_path));
        if (stamp != file->disk.stamp && (!waits || stamp == file->seen_stamp)) {
            take_in_change(document, index);
        }
        file->seen_stamp = stamp;
    }
}

void document_poll(Document *document, int64_t milliseconds) {
    if (milliseconds >= document->next_watch && document->step_depth == 0) {
        document->next_watch = milliseconds + WATCH_MILLISECONDS;
        take_in_changes(document, true);
        if (document->reading && watch_poll(&document->reading->watch)) {
            mark_changed(document, document->current);
            loaded_reading(document);
        }
    }
    if (milliseconds >= document->next_recovery) {
        document->next_recovery = milliseconds + RECOVERY_MILLISECONDS;
        update_recoveries(document, true);
    }
}

bool document_is_modified(const Document *document) {
    for (uint32_t index = 0; index < document->files.count; index++) {
        if (is_in_use(document, index) && text_file_is_modified(document->files.items[index])) {
            return true;
        }
    }
    return false;
}

static int32_t find_conflict(const Document *document) {
    for (uint32_t index = 0; index < document->files.count; index++) {
        if (document->files.items[index]->has_conflict && is_in_use(document, index)) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

static bool save_file(Document *document, uint32_t index) {
    TextFile *file = document->files.items[index];
    if (!is_on_disk(document, index) || (file->disk.faults.errors > 0 && !text_file_is_modified(file))) {
        return true;
    }
    LedgeDiagnostics faults = {0};
    bool written = text_file_write(file, &faults);
    if (!written) {
        LedgeText lead = {0};
        ledge_text_format(&lead, "%s was not saved", name_of(file));
        notify_of_error(document, ledge_text_string(&lead), &faults);
        ledge_text_free(&lead);
    }
    ledge_diagnostics_free(&faults);
    return written;
}

bool document_save(Document *document) {
    document->step_depth = 0;
    take_in_changes(document, false);
    int32_t conflict = find_conflict(document);
    if (conflict != LEDGE_NONE) {
        return notify(document, "Not saved: %s has changed on the disk too.",
                      name_of(document->files.items[conflict]));
    }
    /* A pack's own file comes last, so that it never names a level that is not there. */
    bool saved = true;
    for (uint32_t index = document->files.count; saved && index-- > 0;) {
        saved = save_file(document, index);
    }
    update_recoveries(document, true);
    return saved;
}

/* ---- Questions ---- */

DocumentQuestion document_question(const Document *document, const char **file) {
    DocumentQuestion question = DOCUMENT_ASKS_NOTHING;
    const char *path = document_path(document);
    if (document->reading && document->reading->is_foreign && document->reading->messages.errors == 0 &&
        !document->declined_copy) {
        question = DOCUMENT_ASKS_TO_CONVERT;
        path = ledge_text_string(&document->copy_path);
    }
    for (uint32_t index = 0; index < document->files.count; index++) {
        const TextFile *each = document->files.items[index];
        if (each->offers_recovery ||
            (question != DOCUMENT_ASKS_TO_RECOVER && (int32_t)index == find_conflict(document))) {
            question = each->offers_recovery ? DOCUMENT_ASKS_TO_RECOVER : DOCUMENT_ASKS_TO_KEEP_MINE;
            path = ledge_text_string(&each->path);
        }
    }
    if (file) {
        *file = ledge_path_name(path);
    }
    return question;
}

static bool keep_copy(Document *document, const TextFile *file, bool of_theirs) {
    LedgeDiagnostics faults = {0};
    LedgeText bytes = {0};
    LedgeText stem = {0};
    LedgeText path = {0};
    if (of_theirs) {
        bytes.data = ledge_file_read(ledge_text_string(&file->disk_path), &bytes.length, &faults);
    } else {
        text_file_encode(file, &bytes);
    }
    ledge_text_format(&stem, "%s.%s", ledge_text_string(&file->path), of_theirs ? "theirs" : "mine");
    append_unused_path(&path, ledge_text_string(&stem), "");
    bool kept = bytes.data && !bytes.failed && !path.failed &&
                ledge_file_write(path.data, bytes.data, bytes.length, &faults);
    if (kept) {
        notify(document, "%s version is kept as %s.", of_theirs ? "The other" : "Your",
               ledge_path_name(path.data));
    } else {
        notify_of_error(document, "No copy could be kept", &faults);
    }
    ledge_text_free(&bytes);
    ledge_text_free(&stem);
    ledge_text_free(&path);
    ledge_diagnostics_free(&faults);
    return kept;
}

/* Taking theirs can be undone, so it goes ahead even if mine cannot be copied. */
static void settle_conflict(Document *document, uint32_t index, bool keeps_mine) {
    TextFile *file = document->files.items[index];
    DiskText disk = disk_text_read(ledge_text_string(&file->disk_path));
    if (!disk.stamp || keep_copy(document, file, keeps_mine) || !keeps_mine) {
        adopt(document, index, &disk, keeps_mine ? &file->text : &disk.text);
    }
    disk_text_free(&disk);
}

static void convert(Document *document) {
    int32_t index = add_file(document, ledge_text_string(&document->copy_path));
    if (index == LEDGE_NONE) {
        return;
    }
    TextFile *copy = document->files.items[index];
    copy->is_read = true;
    ledge_json_format(document->reading->json.root, &copy->text);
    notify(document, "This is a copy, which will be saved as %s.", name_of(copy));
    if (document->kind == DOCUMENT_LEVEL) {
        document->history.done = 0;
        history_forget_undone(&document->history);
    }
    document_begin(document, "Convert");
    if (document->kind == DOCUMENT_LEVEL ||
        relist_level(document, document->current, ledge_text_string(&copy->path))) {
        turn_to_file(document, (uint32_t)index);
    }
    document_end(document);
    find_recoveries(document);
}

void document_answer(Document *document, bool yes) {
    DocumentQuestion question = document_question(document, NULL);
    document->step_depth = 0;
    if (question == DOCUMENT_ASKS_TO_RECOVER) {
        answer_recovery(document, yes);
    } else if (question == DOCUMENT_ASKS_TO_KEEP_MINE) {
        settle_conflict(document, (uint32_t)find_conflict(document), yes);
    } else if (question == DOCUMENT_ASKS_TO_CONVERT && yes) {
        convert(document);
    } else if (question == DOCUMENT_ASKS_TO_CONVERT) {
        document->declined_copy = true;
    }
}
