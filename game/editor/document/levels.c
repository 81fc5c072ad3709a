#include "editor/document/levels.h"

#include "editor/document/state.h"
#include "ledge/file.h"
#include "ledge/pack.h"
#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

static const LedgeJson *list_of(const Reading *pack) {
    const LedgeJson *list = pack ? ledge_json_get(pack->json.root, "levels") : NULL;
    return ledge_json_type(list) == LEDGE_JSON_ARRAY ? list : NULL;
}

const LedgeJson *file_of_entry(const LedgeJson *entry) {
    return ledge_json_type(entry) == LEDGE_JSON_OBJECT ? ledge_json_get(entry, "file") : entry;
}

char *path_in_pack(const Document *document, const char *name) {
    const char *problem = NULL;
    char *folder = ledge_path_folder(ledge_text_string(&document->files.items[0]->path));
    char *inside = folder && name ? ledge_path_inside(folder, name, &problem) : NULL;
    char *path = inside ? ledge_path_join(folder, name) : NULL;
    free(inside);
    free(folder);
    return path;
}

static int32_t find_file(const Document *document, const char *path) {
    for (uint32_t index = document->files.count; index-- > 1;) {
        if (strcmp(ledge_text_string(&document->files.items[index]->path), path) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

bool is_listed(const Document *document, uint32_t file) {
    for (uint32_t index = 0; index < document->levels.count; index++) {
        if (document->levels.items[index].file == file) {
            return true;
        }
    }
    return false;
}

bool is_in_use(const Document *document, uint32_t file) {
    if (document->kind == DOCUMENT_LEVEL) {
        return file == document->current;
    }
    if (file == 0) {
        return document->kind == DOCUMENT_PACK;
    }
    /* Work on a level is not dropped because another program has taken that out of the pack. */
    const TextFile *text = document->files.items[file];
    return is_listed(document, file) ||
           (text->disk.stamp && !text_file_is_renamed(text) && text_file_is_modified(text));
}

static void list_levels(Document *document) {
    document->levels.count = 0;
    int32_t position = 0;
    LEDGE_JSON_EACH(entry, list_of(document->pack)) {
        const char *name = ledge_json_string(file_of_entry(entry));
        char *path = path_in_pack(document, name);
        int32_t file = path ? find_file(document, path) : LEDGE_NONE;
        file = path && file == LEDGE_NONE ? add_file(document, path) : file;
        if (file != LEDGE_NONE) {
            (void)LEDGE_LIST_APPEND(document->levels, (ListedLevel){name, (uint32_t)file, position});
        }
        free(path);
        position++;
    }
}

void refresh_levels(Document *document) {
    document->is_list_stale = false;
    Reading *pack = reading_create(document->files.items[0]);
    document->is_pack_sound = pack && pack->is_well_formed && ledge_json_first(list_of(pack));
    if (!document->is_pack_sound) {
        if (pack && pack->messages.errors > 0) {
            notify_of_error(document, "The pack's file has an error", &pack->messages);
        }
        document_release(pack);
        return;
    }
    int32_t old = document_current_level(document);
    document_release(document->pack);
    document->pack = pack;
    list_levels(document);
    if (document->levels.count > 0 && !is_listed(document, document->current)) {
        turn_to_file(
            document,
            document->levels.items[ledge_clamp(old - 1, 0, (int32_t)document->levels.count - 1)].file);
    }
}

/* The text of a pack that lists a folder's levels. */
static void describe_folder(Document *document, const char *folder, LedgeText *text) {
    LedgeDiagnostics ignored = {0};
    Pack pack;
    pack_load(&pack, folder, &document->load, &ignored);
    LedgeJson *root = ledge_json_new_object();
    LedgeJson *list = ledge_json_add_array(root, "levels");
    for (uint32_t index = 0; index < pack.levels.count; index++) {
        ledge_json_add_string(list, NULL, pack.levels.items[index].file);
    }
    if (pack.levels.count == 0) {
        ledge_json_add_string(list, NULL, "level-1.json");
    }
    ledge_json_format(root, text);
    ledge_json_free(root);
    pack_free(&pack);
    ledge_diagnostics_free(&ignored);
}

bool open_pack(Document *document, const char *path, LedgeDiagnostics *diagnostics) {
    bool is_folder = ledge_path_is_folder(path);
    char *own = is_folder ? ledge_path_join(path, LEDGE_PACK_FILE) : strdup(path);
    bool added = own && add_file(document, own) != LEDGE_NONE;
    document->kind = added && ledge_file_exists(own) ? DOCUMENT_PACK : DOCUMENT_FOLDER;
    free(own);
    if (!added) {
        return false;
    }
    TextFile *file = document->files.items[0];
    if (document->kind == DOCUMENT_PACK) {
        text_file_read(file, NULL);
    } else {
        describe_folder(document, path, &file->text);
    }
    refresh_levels(document);
    if (document->levels.count == 0) {
        Pack pack;
        pack_load(&pack, path, &document->load, diagnostics);
        pack_free(&pack);
    }
    return document->levels.count > 0;
}

int32_t document_level_count(const Document *document) {
    return (int32_t)document->levels.count;
}

const char *document_level_file(const Document *document, int32_t index) {
    return (uint32_t)index < document->levels.count ? document->levels.items[index].name : NULL;
}

bool document_level_is_modified(const Document *document, int32_t index) {
    const TextFile *file = document_level_file(document, index)
                               ? document->files.items[document->levels.items[index].file]
                               : NULL;
    return file && text_file_is_modified(file);
}

int32_t document_current_level(const Document *document) {
    for (uint32_t index = 0; index < document->levels.count; index++) {
        if (document->levels.items[index].file == document->current) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

bool document_choose_level(Document *document, int32_t index) {
    if (!document_level_file(document, index)) {
        return false;
    }
    document->step_depth = 0;
    turn_to_file(document, document->levels.items[index].file);
    return loaded_reading(document) != NULL;
}
