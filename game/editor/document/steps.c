/* Applying patches as steps of the history, and taking them back. */
#include "editor/document/state.h"

#include "ledge/file.h"

#include <string.h>

enum {
    TYPING_REACH = 2, /* bytes between one keystroke's splice and the last's */
};

static const char typing_label[] = "Typing";

/* The history has two texts for each file. */
static uint32_t target_of(uint32_t file, bool is_path) {
    return file * 2 + is_path;
}

static LedgeText *text_of(const Document *document, uint32_t target) {
    TextFile *file = document->files.items[target / 2];
    return target % 2 ? &file->path : &file->text;
}

/* Applies the next change, or takes back the last. */
static bool pass_change(Document *document, bool forward) {
    History *history = &document->history;
    uint32_t target = history->changes.items[history->done - !forward].target;
    LedgeText *text = text_of(document, target);
    mark_changed(document, target / 2);
    return (forward ? history_redo(history, text) : history_undo(history, text)) ||
           notify(document, "Out of memory.");
}

static bool apply(Document *document, uint32_t target, Patch *patch) {
    History *history = &document->history;
    const LedgeText *text = text_of(document, target);
    patch_settle(patch, text);
    bool applied = !patch->bytes.failed;
    if (applied && patch->splices.count > 0) {
        const char *label = history->done == document->step_start ? document->step_label : NULL;
        applied = history_record(history, label, target, text, patch) && pass_change(document, true);
    }
    patch_free(patch);
    return applied || notify(document, "Out of memory.");
}

bool apply_patch(Document *document, uint32_t file, Patch *patch) {
    return apply(document, target_of(file, false), patch);
}

bool apply_text(Document *document, uint32_t file, const LedgeText *text) {
    Patch patch = {0};
    patch_between(&document->files.items[file]->text, text, &patch);
    return apply_patch(document, file, &patch);
}

bool apply_path(Document *document, uint32_t file, const char *path) {
    Patch patch = {0};
    patch_add(&patch, 0, document->files.items[file]->path.length, path, strlen(path));
    return apply(document, target_of(file, true), &patch);
}

static void roll_back(Document *document, uint32_t mark) {
    if (document->history.done > mark) {
        while (document->history.done > mark && pass_change(document, false)) {
        }
        history_forget_undone(&document->history);
    }
}

void document_begin(Document *document, const char *label) {
    if (document->step_depth++ == 0) {
        document->step_start = document->history.done;
        document->step_label = label;
    }
}

void document_end(Document *document) {
    document->step_depth -= document->step_depth > 0;
    loaded_reading(document);
}

void document_revert(Document *document) {
    if (document->step_depth > 0) {
        roll_back(document, document->step_start);
        loaded_reading(document);
    }
}

/* Shows the level that a step changed, unless that has left the pack. */
static void follow_step(Document *document, uint32_t first, uint32_t end) {
    if (document->is_list_stale) {
        refresh_levels(document);
    }
    for (uint32_t index = first; index < end; index++) {
        uint32_t target = document->history.changes.items[index].target;
        if (target % 2 == 0 && is_listed(document, target / 2)) {
            turn_to_file(document, target / 2);
        }
    }
    loaded_reading(document);
}

bool document_undo(Document *document) {
    const History *history = &document->history;
    uint32_t end = history->done;
    document->step_depth = 0;
    while (history->done > 0 && pass_change(document, false) &&
           !history->changes.items[history->done].label) {
    }
    follow_step(document, history->done, end);
    return history->done < end;
}

bool document_redo(Document *document) {
    const History *history = &document->history;
    uint32_t first = history->done;
    document->step_depth = 0;
    while (history->done < history->changes.count &&
           (history->done == first || !history->changes.items[history->done].label) &&
           pass_change(document, true)) {
    }
    follow_step(document, first, history->done);
    return history->done > first;
}

const char *document_undo_label(const Document *document) {
    for (uint32_t index = document->history.done; index-- > 0;) {
        if (document->history.changes.items[index].label) {
            return document->history.changes.items[index].label;
        }
    }
    return NULL;
}

const char *document_redo_label(const Document *document) {
    const History *history = &document->history;
    return history->done < history->changes.count ? history->changes.items[history->done].label : NULL;
}

size_t document_history_size(const Document *document) {
    return history_size(&document->history);
}

static bool goes_on_typing(const Document *document, const Patch *patch) {
    const History *history = &document->history;
    if (patch->splices.count != 1 || document_redo_label(document) ||
        document_undo_label(document) != typing_label ||
        history->changes.items[history->done - 1].target != target_of(document->current, false)) {
        return false;
    }
    PastSplice last = history->splices.items[history->splices.count - 1];
    uint32_t caret = last.start + last.inserted;
    Splice splice = patch->splices.items[0];
    return splice.start <= caret + TYPING_REACH && splice.end + TYPING_REACH >= caret;
}

bool document_replace_text(Document *document, const char *text, bool is_typing) {
    LedgeDiagnostics faults = {0};
    LedgeSource source;
    if (!ledge_source_from_bytes(&source, document_path(document), text, strlen(text), &faults)) {
        notify_of_error(document, "That text cannot be used", &faults);
        ledge_diagnostics_free(&faults);
        return false;
    }
    Patch patch = {0};
    patch_between(document_text(document), &(LedgeText){.data = source.text, .length = source.length},
                  &patch);
    ledge_source_free(&source);
    patch_settle(&patch, document_text(document));
    current_file(document)->is_locked &= patch.splices.count == 0;
    document_begin(document, !is_typing                         ? "Replace the text"
                             : goes_on_typing(document, &patch) ? NULL
                                                                : typing_label);
    bool applied = apply_patch(document, document->current, &patch);
    document_end(document);
    return applied;
}

/* ---- Edits ---- */

bool edit_begin(Edit *edit, Document *document, const char *label) {
    Reading *reading = loaded_reading(document);
    DocumentState state = document_state(document);
    if (reading && reading->is_foreign) {
        document->declined_copy = false;
        return notify(document, "%s is in another format, so only a copy can be edited.",
                      ledge_path_name(document_path(document)));
    }
    if (!reading || state == DOCUMENT_BROKEN || state == DOCUMENT_LOCKED) {
        return notify(document, "The file has errors, and is left as it is until they are mended.");
    }
    document_begin(document, label);
    document->edit_depth++;
    *edit = (Edit){document, document_hold(document), document->history.done};
    return true;
}

bool edit_end(Edit *edit, bool succeeded) {
    Document *document = edit->document;
    if (succeeded && loaded_reading(document) && document_state(document) == DOCUMENT_BROKEN) {
        succeeded = notify_of_error(document, "That would break the level", document_messages(document));
    }
    if (--document->edit_depth == 0 && succeeded && document->history.done > edit->mark) {
        succeeded = prune_legend(document);
    }
    if (!succeeded) {
        roll_back(document, edit->mark);
    }
    document_end(document);
    document_release(edit->reading);
    return succeeded;
}

JsonPatch patch_of(const Reading *reading) {
    return (JsonPatch){.json = &reading->json, .layout = &reading->layout};
}

bool commit(Document *document, JsonPatch *edit) {
    return apply_patch(document, document->current, &edit->patch);
}

bool has_no_error_in(Document *document, const LedgeJson *value) {
    const Reading *reading = loaded_reading(document);
    for (size_t index = 0; reading && index < reading->messages.count; index++) {
        const LedgeDiagnostic *message = &reading->messages.items[index];
        if (message->severity == LEDGE_ERROR &&
            json_contains(&reading->json, value, reading_message_offset(reading, message))) {
            return notify(document, "Not changed: %s.", message->text);
        }
    }
    return true;
}

LedgeJson *parse_given(Document *document, const char *json) {
    LedgeText wrapped = {0};
    ledge_text_format(&wrapped, "[%s\n]", json);
    LedgeDiagnostics messages = {0};
    LedgeDocument parsed;
    ledge_document_from_string(&parsed, "value", ledge_text_string(&wrapped), &messages);
    LedgeJson *array = NULL;
    if (!ledge_document_is_sound(&parsed)) {
        notify_of_error(document, "That is not JSON", &messages);
    } else if (ledge_json_count(parsed.root) != 1) {
        notify(document, "Give one value; a list goes between [ and ].");
    } else {
        array = parsed.root;
        parsed.root = NULL;
    }
    ledge_document_free(&parsed);
    ledge_diagnostics_free(&messages);
    ledge_text_free(&wrapped);
    return array;
}
