/* The files that a map's tilesets and templates are in, which may lie in any folder. */
#include "base/picture_header.h"
#include "base/reach.h"
#include "formats/art.h"
#include "formats/side_document.h"
#include "formats/tiled/reader.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

#define SIDE_FILE_LIMIT 256
#define RECORDED_FILE_LIMIT 4096 /* each new one is compared with all the others */

/* Older tilesets in JSON do not say what they are. */
static bool is_tileset_or_template(const LedgeJson *root) {
    const char *type = ledge_json_string(ledge_json_get(root, "type"));
    if (type) {
        return strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0;
    }
    return !ledge_json_get(root, "layers") &&
           (ledge_json_get(root, "tilewidth") ||
            ledge_json_get(ledge_json_first(ledge_json_get(root, "tiles")), "id") ||
            ledge_json_type(ledge_json_get(root, "object")) == LEDGE_JSON_OBJECT);
}

static SideFile *add_side_file(TiledMap *map, const char *path, const char *relative) {
    SideFile *file = ledge_tiled_allocate(map, 1, sizeof *file);
    if (!file) {
        return NULL;
    }
    char *folder = ledge_path_folder(relative);
    *file = (SideFile){.next = map->side_files,
                       .path = ledge_arena_copy_text(&map->arena, path),
                       .folder = folder ? ledge_arena_copy_text(&map->arena, folder) : NULL};
    free(folder);
    if (!ledge_tiled_has_memory(map, file->path && file->folder)) {
        return NULL;
    }
    map->side_files = file;
    map->side_file_count++;
    return file;
}

static SideFile *find_side_file(const TiledMap *map, const char *path) {
    SideFile *file = map->side_files;
    while (file && strcmp(file->path, path) != 0) {
        file = file->next;
    }
    return file;
}

/* Any fault here fails the load, so nothing is copied, and the file can be watched whatever it is. */
static void open_side_file(TiledMap *map, SideFile *file, const LedgeDocument *document,
                           const LedgeJson *name) {
    ledge_load_record_file(map->options->record, file->path);
    if (!ledge_file_exists(file->path)) {
        ledge_json_error(document, name, "there is no file \"%s\" beside this one%s", ledge_json_string(name),
                         ledge_path_suggest(file->path, ledge_path_name(map->document->source.path)).hint);
    } else if (ledge_side_document_read(&file->document, file->path, is_tileset_or_template,
                                        map->document->diagnostics)) {
        file->readable = ledge_document_is_sound(&file->document);
    } else {
        ledge_json_error(document, name, "\"%s\" is not a tileset or a template that Tiled has saved",
                         ledge_json_string(name));
    }
}

SideFile *ledge_tiled_side_file(TiledMap *map, const LedgeDocument *document, const char *folder,
                                const LedgeJson *name) {
    const char *text = NULL;
    if (!ledge_json_read_string(document, name, &text)) {
        return NULL;
    }
    const char *problem = "cannot be found: out of memory";
    char *relative = ledge_path_is_absolute(text) ? strdup(text) : ledge_path_join(folder, text);
    char *path = relative ? ledge_path_reach(map->folder, relative, &problem) : NULL;
    SideFile *file = path ? find_side_file(map, path) : NULL;
    if (!path) {
        ledge_json_error(document, name, "\"%s\" %s", text, problem);
    } else if (!file && map->side_file_count >= SIDE_FILE_LIMIT) {
        ledge_json_error(document, name, "a map can use at most %d files of tilesets and templates",
                         SIDE_FILE_LIMIT);
    } else if (!file) {
        file = add_side_file(map, path, relative);
        if (file) {
            open_side_file(map, file, document, name);
        }
    }
    free(path);
    free(relative);
    return file && file->readable ? file : NULL;
}

char *ledge_tiled_picture_path(const TiledMap *map, const char *folder, const LedgeJson *owner) {
    const char *name = ledge_json_string(ledge_json_get(owner, "image"));
    char *relative = name ? ledge_art_find_picture(map->folder, folder, name, &(bool){false}) : NULL;
    char *path = relative ? ledge_path_reach(map->folder, relative, &(const char *){NULL}) : NULL;
    free(relative);
    return path;
}

void ledge_tiled_record_picture(const TiledMap *map, const Tileset *tileset, const LedgeJson *owner) {
    LedgeLoadRecord *record = map->options->record;
    char *path = record && record->files.count < RECORDED_FILE_LIMIT
                     ? ledge_tiled_picture_path(map, tileset->folder, owner)
                     : NULL;
    if (path && !ledge_picture_measure(path, &(PictureHeader){0})) {
        ledge_load_record_file(record, path);
    }
    free(path);
}
