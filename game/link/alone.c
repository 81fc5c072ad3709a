/* Levels that stand alone. Little here knows which keys name a file: the loader says what it misses, and the
 * level's hash says whether that was only a look. */
#include "link/link.h"

#include "ledge/cast.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* Its folder is a file, so nothing is beside it, below it or above it. */
#define NOWHERE "assets/blocks.json/" LINK_NAME

/* Leaving out a value may spoil the one that holds it, which the next round then leaves out. */
#define ROUND_LIMIT 32

/* ---- Loading ---- */

/* A tileset's picture may lie in a folder above, and the loader goes on without it. */
static void refuse_files(const LedgeDocument *document) {
    static const struct {
        const char *key, *deed;
    } refused[] = {{"include", "include files"}, {"tilesets", "have tilesets, whose pictures are files"}};
    for (size_t index = 0; index < LEDGE_COUNT(refused); index++) {
        const LedgeJson *list = ledge_json_get(document->root, refused[index].key);
        if (list && (ledge_json_type(list) != LEDGE_JSON_ARRAY || ledge_json_first(list))) {
            ledge_json_error(document, list, "a level in a link cannot %s", refused[index].deed);
        }
    }
}

/* Whatever the key, and even if the loader has gone on without it: it records each file that it looks for. */
static void refuse_recorded(const LedgeDocument *document, const LedgeLoadRecord *record) {
    const char *own = document->source.path;
    size_t folder_length = strlen(own) - strlen(LINK_NAME);
    for (uint32_t index = 0; index < record->files.count; index++) {
        const char *path = record->files.items[index];
        if (strncmp(path, own, folder_length) == 0 && strcmp(path, own) != 0) {
            ledge_json_error(document, document->root, "a level in a link cannot name a file, such as \"%s\"",
                             path + folder_length);
        }
    }
}

static void report_as_link(LedgeDiagnostics *diagnostics, const LedgeDiagnostics *found) {
    for (size_t index = 0; index < found->count; index++) {
        LedgeDiagnostic message = found->items[index];
        message.path = (char[]){LINK_NAME};
        if (message.severity == LEDGE_ERROR) {
            ledge_diagnostics_merge(diagnostics, &(LedgeDiagnostics){&message, .count = 1, .errors = 1});
        }
    }
}

LedgeLevel *link_load_alone(const char *text, LedgeDiagnostics *diagnostics) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    char *path = ledge_data_path(NOWHERE);
    if (!path) {
        ledge_report_file(diagnostics, LEDGE_ERROR, LINK_NAME, "out of memory");
        return NULL;
    }
    LedgeDiagnostics found = {0};
    LedgeDocument document;
    LedgeLevel *level = NULL;
    /* No importer sees it, as those follow paths of their own. */
    if (ledge_document_from_string(&document, path, text, &found)) {
        refuse_files(&document);
    }
    if (ledge_document_is_sound(&document)) {
        LedgeLoadRecord record = {0};
        level = ledge_level_from_document(&document,
                                          &(LedgeLoadOptions){.extensions = extensions, .record = &record});
        if (level) {
            refuse_recorded(&document, &record);
        }
        ledge_load_record_free(&record);
    }
    if (!ledge_document_is_sound(&document)) {
        ledge_level_destroy(level);
        level = NULL;
    }
    report_as_link(diagnostics, &found);
    ledge_document_free(&document);
    ledge_diagnostics_free(&found);
    free(path);
    return level;
}

/* ---- Writing includes out ---- */

static LedgeJson *with_includes(const LedgeDocument *document, const LedgeLevel *level) {
    LedgeJson *tables = link_gather_definitions(document);
    LedgeJson *root = ledge_json_new_object();
    LEDGE_JSON_EACH(member, document->root) {
        const char *key = ledge_json_key(member);
        if (!ledge_json_get(tables, key) && strcmp(key, "include") != 0 && strcmp(key, "$schema") != 0) {
            ledge_json_add_copy(root, key, member);
        }
    }
    /* Its game may have chosen it. */
    if (!ledge_json_get(root, "physics")) {
        ledge_json_add_string(root, "physics", level->physics_name);
    }
    LEDGE_JSON_EACH(table, tables) {
        ledge_json_add_copy(root, ledge_json_key(table), table);
    }
    ledge_json_free(tables);
    return root;
}

/* ---- Leaving looks out ---- */

static void remove_member(LedgeJson *object, const char *key) {
    ledge_json_remove(object, ledge_json_get(object, key));
}

/* All of it goes together, or the blocks that it stood for would not be drawn. */
static void remove_tile_art(LedgeJson *room) {
    remove_member(room, "tilesets");
    remove_member(room, "covered");
    remove_member(room, "background");
    LedgeJson *layers = ledge_json_get(room, "layers");
    for (LedgeJson *layer = ledge_json_first(layers), *next; layer; layer = next) {
        next = ledge_json_next(layer);
        if (!ledge_json_get(layer, "tiles")) {
            ledge_json_remove(layers, layer);
        }
    }
    LEDGE_JSON_EACH(entity, ledge_json_get(room, "entities")) {
        remove_member(entity, "picture");
    }
    LEDGE_JSON_EACH(area, ledge_json_get(room, "areas")) {
        remove_tile_art(area);
    }
}

static bool has_error_at(const LedgeDocument *document, const LedgeDiagnostics *errors, size_t offset) {
    LedgePosition place = ledge_source_position(&document->source, offset);
    for (size_t index = 0; index < errors->count; index++) {
        if (errors->items[index].line == place.line && errors->items[index].column == place.column) {
            return true;
        }
    }
    return false;
}

/* Returns whether there were any. */
static bool remove_faults(const LedgeDocument *document, LedgeJson *container,
                          const LedgeDiagnostics *errors) {
    bool removed = false;
    for (LedgeJson *item = ledge_json_first(container), *next; item; item = next) {
        next = ledge_json_next(item);
        if (has_error_at(document, errors, ledge_json_offset(item))) {
            ledge_json_remove(container, item);
            removed = true;
        } else {
            removed |= remove_faults(document, item, errors);
        }
    }
    return removed;
}

/* Rewrites the text without the values that have errors. Returns whether it changed. */
static bool leave_out(LedgeText *text, const LedgeDiagnostics *errors) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_from_string(&document, LINK_NAME, ledge_text_string(text), &ignored);
    bool changed = remove_faults(&document, document.root, errors);
    ledge_text_clear(text);
    ledge_json_format(document.root, text);
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    return changed;
}

char *link_make_alone(const LedgeDocument *document, const LedgeLevel *level, LedgeDiagnostics *diagnostics) {
    LedgeJson *root = with_includes(document, level);
    bool has_tile_art = ledge_json_first(ledge_json_get(root, "tilesets")) != NULL;
    if (has_tile_art) {
        remove_tile_art(root);
    }
    LedgeText text = {0};
    ledge_json_format(root, &text);
    ledge_json_free(root);

    LedgeDiagnostics first = {0};
    LedgeLevel *alone = link_load_alone(ledge_text_string(&text), &first);
    bool goes_on = !alone && leave_out(&text, &first);
    for (int32_t round = 0; goes_on && round < ROUND_LIMIT; round++) {
        LedgeDiagnostics errors = {0};
        alone = link_load_alone(ledge_text_string(&text), &errors);
        goes_on = !alone && leave_out(&text, &errors);
        ledge_diagnostics_free(&errors);
    }
    bool plays_alike = alone && alone->hash == level->hash;
    if (!plays_alike) {
        ledge_report_file(diagnostics, LEDGE_ERROR, document->source.path,
                          "this level would not play the same from a link, which holds no plugin and no "
                          "other file; `ledge export` shares it whole%s%s",
                          first.count ? ". Alone: " : "", first.count ? first.items[0].text : "");
    } else if (has_tile_art || first.count > 0) {
        ledge_report_file(diagnostics, LEDGE_WARNING, document->source.path,
                          "a link holds no other file, so the level's own pictures and sounds are left out");
    }
    char *result = plays_alike ? ledge_text_take(&text) : NULL;
    ledge_level_destroy(alone);
    ledge_diagnostics_free(&first);
    ledge_text_free(&text);
    return result;
}
