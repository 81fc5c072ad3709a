/* Opening and closing a document, and keeping its reading up to date. */
#include "editor/document/state.h"

#include "ledge/file.h"
#include "os/page.h"
#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

int32_t add_file(Document *document, const char *path) {
    TextFile *file = calloc(1, sizeof *file);
    if (!file) {
        return LEDGE_NONE;
    }
    ledge_text_append(&file->path, path);
    ledge_text_append(&file->disk_path, path);
    uint32_t count = document->files.count;
    if (file->path.failed || file->disk_path.failed ||
        (count == document->files.capacity &&
         !ledge_list_grow(&document->files.items, &document->files.capacity, count + 1,
                          sizeof(TextFile *)))) {
        text_file_free(file);
        return LEDGE_NONE;
    }
    document->files.items[document->files.count++] = file;
    return (int32_t)count;
}

void mark_changed(Document *document, uint32_t file) {
    document->revision++;
    document->is_list_stale |= document->kind != DOCUMENT_LEVEL && file == 0;
    if (file == document->current) {
        document_release(document->reading);
        document->reading = NULL;
    }
}

void turn_to_file(Document *document, uint32_t file) {
    if (file == document->current && document->reading) {
        return;
    }
    if (file != document->current) {
        document_release(document->shown);
        document->shown = NULL;
    }
    document->current = file;
    document->declined_copy = false;
    mark_changed(document, file);
    TextFile *text = current_file(document);
    if (!text->is_read) {
        text_file_read(text, NULL);
        text->is_locked = true;
    }
}

Reading *parsed_reading(Document *document) {
    if (!document->reading) {
        document->reading = reading_create(current_file(document));
    }
    return document->reading;
}

static void offer_copy(Document *document) {
    const char *path = document_path(document);
    const char *dot = strrchr(ledge_path_name(path), '.');
    LedgeText stem = {0};
    ledge_text_append_bytes(&stem, path, dot ? (size_t)(dot - path) : strlen(path));
    ledge_text_clear(&document->copy_path);
    append_unused_path(&document->copy_path, ledge_text_string(&stem), ".json");
    ledge_text_free(&stem);
}

Reading *loaded_reading(Document *document) {
    if (document->is_list_stale) {
        refresh_levels(document);
    }
    Reading *reading = parsed_reading(document);
    if (!reading || reading->is_loaded) {
        return reading;
    }
    reading_load(reading, current_file(document), &document->load);
    current_file(document)->is_locked &= reading->messages.errors > 0;
    if (reading->is_foreign) {
        offer_copy(document);
    }
    if (reading->level) {
        document_release(document->shown);
        document->shown = reading;
        reading->holders++;
    }
    return reading;
}

Document *document_open(const char *path, const DocumentOptions *options, LedgeDiagnostics *diagnostics) {
    Document *document = calloc(1, sizeof *document);
    size_t mark = ledge_diagnostics_error_mark(diagnostics);
    bool opened = false;
    if (document) {
        document->load = options->load;
        document->load.record = NULL;
        document->recovery_folder = options->recovery_folder ? strdup(options->recovery_folder) : NULL;
        /* A page has only levels, whatever has been typed in one. */
        bool is_pack =
            !OS_IS_PAGE && (ledge_file_stamp(path) || ledge_path_is_folder(path)) && pack_is_pack(path);
        opened = is_pack ? open_pack(document, path, diagnostics) : add_file(document, path) != LEDGE_NONE;
    }
    if (opened) {
        turn_to_file(document, document->current);
        opened = loaded_reading(document);
    }
    if (!opened) {
        if (ledge_diagnostics_error_mark(diagnostics) == mark) {
            ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
        }
        document_close(document, true);
        return NULL;
    }
    find_recoveries(document);
    return document;
}

void document_close(Document *document, bool keep_unsaved) {
    if (!document) {
        return;
    }
    update_recoveries(document, keep_unsaved);
    for (uint32_t index = 0; index < document->files.count; index++) {
        text_file_free(document->files.items[index]);
    }
    free(document->files.items);
    free(document->levels.items);
    free(document->recovery_folder);
    document_release(document->reading);
    document_release(document->shown);
    document_release(document->pack);
    saved_game_free(document->game);
    ledge_json_free(document->schema);
    history_free(&document->history);
    ledge_text_free(&document->notice);
    ledge_text_free(&document->taken_notice);
    ledge_text_free(&document->copy_path);
    free(document);
}

const char *document_path(const Document *document) {
    return ledge_text_string(&current_file(document)->path);
}

const LedgeLoadOptions *document_load_options(const Document *document) {
    return &document->load;
}

uint32_t document_revision(const Document *document) {
    return document->revision;
}

const LedgeText *document_text(const Document *document) {
    return &current_file(document)->text;
}

void document_append_bytes(const Document *document, LedgeText *bytes) {
    text_file_encode(current_file(document), bytes);
}

const LedgeDiagnostics *document_messages(const Document *document) {
    static const LedgeDiagnostics none = {0};
    return document->reading ? &document->reading->messages : &none;
}

DocumentState document_state(const Document *document) {
    const Reading *reading = document->reading;
    if (!reading || !reading->level || !(reading->is_well_formed || reading->is_foreign)) {
        return DOCUMENT_BROKEN;
    }
    if (reading->is_foreign || current_file(document)->is_locked) {
        return DOCUMENT_LOCKED;
    }
    return reading->messages.errors > 0 ? DOCUMENT_DRAFT : DOCUMENT_SOUND;
}

void document_unlock(Document *document) {
    current_file(document)->is_locked = false;
    document->declined_copy = false;
}

const LedgeLevel *document_level(const Document *document) {
    return document->shown ? document->shown->level : NULL;
}

const LedgeLoadRecord *document_record(const Document *document) {
    return document->shown ? &document->shown->watch.record : NULL;
}

const LedgeOutline *document_outline(const Document *document) {
    return document->shown ? &document->shown->outline : NULL;
}

const LedgeJson *document_schema(Document *document) {
    if (!document->schema) {
        LedgeDiagnostics ignored = {0};
        document->schema = ledge_level_schema(&document->load, &ignored);
        ledge_diagnostics_free(&ignored);
    }
    return document->schema;
}

bool document_start(const Document *document, LedgePlace *start) {
    bool has_start = document->shown && document->shown->outline.has_start;
    if (has_start) {
        *start = document->shown->level->start.place;
    }
    return has_start;
}

DocumentHold *document_hold(Document *document) {
    if (document->shown) {
        document->shown->holders++;
    }
    return document->shown;
}

bool notify(Document *document, const char *format, ...) {
    LedgeText sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    ledge_text_format_list(&sentence, format, arguments);
    va_end(arguments);
    if (!strstr(ledge_text_string(&document->notice), ledge_text_string(&sentence))) {
        ledge_text_append(&document->notice, document->notice.length ? " " : "");
        ledge_text_append_printable(&document->notice, ledge_text_string(&sentence));
    }
    ledge_text_free(&sentence);
    return false;
}

bool notify_of_error(Document *document, const char *lead, const LedgeDiagnostics *diagnostics) {
    for (size_t index = 0; index < diagnostics->count; index++) {
        if (diagnostics->items[index].severity == LEDGE_ERROR) {
            return notify(document, "%s: %s.", lead, diagnostics->items[index].text);
        }
    }
    return notify(document, "%s: out of memory.", lead);
}

const char *document_take_notice(Document *document) {
    if (document->notice.length == 0) {
        return NULL;
    }
    text_assign(&document->taken_notice, &document->notice);
    ledge_text_clear(&document->notice);
    return ledge_text_string(&document->taken_notice);
}
