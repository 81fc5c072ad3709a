#include "editor/document/reading.h"

#include <stdlib.h>

Reading *reading_create(const TextFile *file) {
    Reading *reading = calloc(1, sizeof *reading);
    if (!reading) {
        return NULL;
    }
    reading->holders = 1;
    ledge_document_start(&reading->json, &reading->messages);
    if (file->disk.faults.errors > 0 && !text_file_is_modified(file)) {
        ledge_diagnostics_merge(&reading->messages, &file->disk.faults);
    } else if (ledge_source_from_bytes(&reading->json.source, ledge_text_string(&file->path),
                                       ledge_text_string(&file->text), file->text.length,
                                       &reading->messages)) {
        /* A second byte-order mark would put every offset out. */
        if (reading->json.source.length == file->text.length) {
            ledge_document_parse(&reading->json);
        }
    }
    reading->is_well_formed = ledge_document_is_sound(&reading->json);
    if (reading->is_well_formed) {
        reading->layout = layout_of(&reading->json);
    }
    return reading;
}

/* Only the engine's reader of files tells formats apart. Returns whether there is a level's tree. */
static bool read_in_any_format(Reading *reading, const TextFile *file, const LedgeLoadOptions *options) {
    ledge_document_free(&reading->json);
    ledge_diagnostics_free(&reading->messages);
    bool has_root = ledge_level_read_document(&reading->json, ledge_text_string(&file->disk_path), options,
                                              &reading->messages);
    reading->is_foreign = has_root && ledge_json_end_offset(&reading->json, reading->json.root) == 0;
    reading->is_well_formed &= has_root && !reading->is_foreign;
    return has_root;
}

void reading_load(Reading *reading, const TextFile *file, const LedgeLoadOptions *options) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions recorded = *options;
    recorded.record = &record;
    bool has_root = reading->json.root != NULL;
    if (!ledge_json_get(reading->json.root, "tiles") && file->disk.stamp && !text_file_is_modified(file)) {
        has_root = read_in_any_format(reading, file, &recorded);
    }
    if (has_root) {
        reading->level = ledge_level_draft(&reading->json, &recorded, &reading->outline);
    }
    watch_replace(&reading->watch, record);
    reading->is_loaded = true;
}

void document_release(Reading *hold) {
    if (!hold || --hold->holders > 0) {
        return;
    }
    ledge_level_destroy(hold->level);
    ledge_outline_free(&hold->outline);
    ledge_document_free(&hold->json);
    ledge_diagnostics_free(&hold->messages);
    watch_free(&hold->watch);
    ledge_arena_free(&hold->arena);
    free(hold);
}

const LedgeJson *reading_room(const Reading *reading, int32_t room) {
    if (!reading || !reading->level || (uint32_t)room >= reading->level->map.area_count) {
        return NULL;
    }
    const LedgeJson *root = reading->json.root;
    return room == 0 ? root
                     : ledge_json_get(ledge_json_get(root, "areas"), reading->level->map.areas[room].name);
}

const LedgeJson *reading_layer(const Reading *reading, Sheet sheet) {
    return json_item(ledge_json_get(reading_room(reading, sheet.room), "layers"), sheet.layer);
}
