#include "pack/reader.h"

#include "ledge/file.h"

#include <stdlib.h>

const char *pack_keep(Pack *pack, char *text) {
    const char *copy = text ? ledge_arena_copy_text(&pack->arena, text) : NULL;
    free(text);
    return copy;
}

const char *pack_read_path(const PackReader *reader, const LedgeDocument *document, const LedgeJson *value) {
    const char *name;
    if (!ledge_json_read_string(document, value, &name)) {
        return NULL;
    }
    const char *problem = "cannot be kept: out of memory";
    const char *path = pack_keep(reader->pack, ledge_path_inside(reader->folder, name, &problem));
    if (!path) {
        ledge_json_error(document, value, "\"%s\" %s", name, problem);
    } else if (!ledge_file_exists(path)) {
        char **names = ledge_folder_list(reader->folder, "");
        LedgeSuggestion suggestion = {.given = name};
        if (names) {
            ledge_suggestion_offer_all(&suggestion, (const char *const *)names);
        }
        ledge_json_error(document, value, "there is no file \"%s\" beside the pack%s", name, suggestion.hint);
        free(names);
        path = NULL;
    } else {
        ledge_load_record_file(reader->options.record, path);
    }
    return path;
}
