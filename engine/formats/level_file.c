/* From a level's file to the loader. The format is told from the content, and its importer leaves the tree of
 * a Ledge level as the document's root, with places in the source. An importer returns whether there is a
 * root, and puts any other file that it reads in `options->record`. */
#include "base/reach.h"
#include "formats/ldtk/ldtk_project.h"
#include "formats/meaning/overlay.h"
#include "formats/python/python_level.h"
#include "formats/side_document.h"
#include "formats/text/text_level.h"
#include "formats/tiled/tiled_map.h"
#include "formats/tiled/xml.h"
#include "ledge/file.h"
#include "load/game.h"
#include "json/annex.h"

#include <stdlib.h>
#include <string.h>

static const LedgeLoadOptions no_options = {0};

static const char *skip_space(const char *text) {
    return text + strspn(text, " \t\r\n");
}

/* Damaged JSON counts too, so that the JSON reader can say what is wrong with it. A text level may start
 * with a pipe, "[]", but has no quotes, braces or commas unless by a slip. */
static bool is_json(const char *text) {
    const char *start = skip_space(text);
    if (*start == '\0' || strchr("{\"/", *start) || strstr(start, "\":")) {
        return true;
    }
    return *start == '[' && !strpbrk(start, "-X%");
}

/* Other editors' files, which an overlay may name. */
typedef struct MapFormat {
    bool (*is)(const LedgeJson *root);
    bool (*import)(LedgeDocument *document, const LedgeDocument *overlay, const LedgeLoadOptions *options);
} MapFormat;

static const MapFormat map_formats[] = {
    {ledge_is_ldtk_project, ledge_import_ldtk_project},
    {ledge_is_ldtk_level, ledge_import_ldtk_project},
    {ledge_is_tiled_map, ledge_import_tiled_map},
    {ledge_is_tiled_world, ledge_import_tiled_map},
};

static const MapFormat *find_map_format(const LedgeJson *root) {
    for (size_t index = 0; index < LEDGE_COUNT(map_formats); index++) {
        if (map_formats[index].is(root)) {
            return &map_formats[index];
        }
    }
    return NULL;
}

static bool is_map(const LedgeJson *root) {
    return find_map_format(root) != NULL;
}

static bool read_map(LedgeDocument *map, const char *path, const LedgeDocument *overlay,
                     const LedgeLoadOptions *options) {
    const LedgeJson *name = ledge_json_get(overlay->root, OVERLAY_MAP_KEY);
    ledge_load_record_file(options->record, path);
    if (!ledge_file_exists(path)) {
        ledge_json_error(overlay, name, "there is no file \"%s\" beside this one%s", ledge_json_string(name),
                         ledge_path_suggest(path, ledge_path_name(overlay->source.path)).hint);
        return false;
    }
    if (!ledge_side_document_read(map, path, is_map, overlay->diagnostics)) {
        ledge_json_error(overlay, name, "\"%s\" is not a map that Tiled or LDtk has saved",
                         ledge_json_string(name));
    }
    return ledge_document_is_sound(map);
}

static bool import_overlay(LedgeDocument *overlay, const LedgeLoadOptions *options) {
    const LedgeJson *name = ledge_json_get(overlay->root, OVERLAY_MAP_KEY);
    const char *problem = "cannot be found: out of memory";
    char *folder = ledge_path_folder(overlay->source.path);
    char *path = folder ? ledge_path_reach(folder, ledge_json_string(name), &problem) : NULL;
    if (!path) {
        ledge_json_error(overlay, name, "\"%s\" %s", ledge_json_string(name), problem);
    }
    LedgeDocument map = {0};
    bool imported = path && read_map(&map, path, overlay, options) &&
                    find_map_format(map.root)->import(&map, overlay, options);
    if (imported) {
        /* Its places already count on the map's being annexed. */
        LedgeJson *level = map.root;
        map.root = NULL;
        imported = ledge_document_annex(overlay, &map, name);
        ledge_json_free(overlay->root);
        overlay->root = level;
    }
    ledge_document_free(&map);
    free(path);
    free(folder);
    return imported;
}

static bool import_document(LedgeDocument *document, const LedgeLoadOptions *options) {
    if (ledge_tiled_is_xml(document->source.text)) {
        return ledge_tiled_parse_xml(document) && ledge_import_tiled_map(document, NULL, options);
    }
    if (!is_json(document->source.text)) {
        return ledge_import_text_level(document, options);
    }
    if (!ledge_document_parse(document)) {
        return false;
    }
    if (ledge_is_overlay(document->root)) {
        return import_overlay(document, options);
    }
    if (is_map(document->root)) {
        return find_map_format(document->root)->import(document, NULL, options);
    }
    if (ledge_is_tiled_file(document->root)) {
        return ledge_import_tiled_map(document, NULL, options);
    }
    return !ledge_is_python_level(document->root) || ledge_import_python_level(document, options);
}

bool ledge_level_read_document(LedgeDocument *document, const char *path, const LedgeLoadOptions *options,
                               LedgeDiagnostics *diagnostics) {
    options = options ? options : &no_options;
    ledge_load_record_file(options->record, path);
    ledge_document_start(document, diagnostics);
    return ledge_source_read(&document->source, path, diagnostics) && import_document(document, options);
}

LedgeLevel *ledge_level_load(const char *path, const LedgeLoadOptions *options,
                             LedgeDiagnostics *diagnostics) {
    return ledge_level_load_as(path, NULL, options, diagnostics);
}

LedgeLevel *ledge_level_load_as(const char *path, const char *player, const LedgeLoadOptions *options,
                                LedgeDiagnostics *diagnostics) {
    LedgeDocument document;
    bool read = ledge_level_read_document(&document, path, options, diagnostics);
    LedgeLevel *level = read ? ledge_level_from_document_as(&document, player, options) : NULL;
    ledge_document_free(&document);
    return level;
}

LedgeLevel *ledge_level_load_bytes(const char *path, const void *bytes, size_t length,
                                   const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    LedgeDocument document;
    ledge_document_start(&document, diagnostics);
    bool read = ledge_source_from_bytes(&document.source, path, bytes, length, diagnostics) &&
                import_document(&document, options ? options : &no_options);
    LedgeLevel *level = read ? ledge_level_from_document(&document, options) : NULL;
    ledge_document_free(&document);
    return level;
}

LedgeLevel *ledge_level_load_string(const char *path, const char *text, const LedgeLoadOptions *options,
                                    LedgeDiagnostics *diagnostics) {
    return ledge_level_load_bytes(path, text, strlen(text), options, diagnostics);
}
