/* The root of a pack file. The library's loader reads "include", as it loads each level. */
#include "pack/reader.h"

#define PACK_FORMAT 1

static void read_text(Pack *pack, const LedgeDocument *document, const char *key, const char **result) {
    const char *text;
    if (ledge_json_read_string(document, ledge_json_get(document->root, key), &text)) {
        *result = ledge_arena_copy_text(&pack->arena, text);
    }
}

bool pack_read_file(const PackReader *reader, const char *path) {
    static const char *const keys[] = {"name", "include", "levels", "title_replay", "ending", NULL};
    static const char *const title_keys[] = {"level", "replay", NULL};
    Pack *pack = reader->pack;
    pack->kind = PACK_FILE;
    LedgeDocument document;
    if (ledge_document_read(&document, path, reader->diagnostics) &&
        ledge_document_check_format(&document, PACK_FORMAT) == LEDGE_FORMAT_READABLE) {
        ledge_json_check_keys(&document, document.root, NULL, keys);
        read_text(pack, &document, "name", &pack->name);
        read_text(pack, &document, "ending", &pack->ending);
        pack_read_levels(reader, &document, ledge_json_require(&document, document.root, "levels"));
        const LedgeJson *title = ledge_json_get(document.root, "title_replay");
        if (ledge_json_expect(&document, title, LEDGE_JSON_OBJECT)) {
            ledge_json_check_keys(&document, title, NULL, title_keys);
            pack->title_level =
                pack_read_path(reader, &document, ledge_json_require(&document, title, "level"));
            pack->title_replay =
                pack_read_path(reader, &document, ledge_json_require(&document, title, "replay"));
        }
    }
    bool sound = ledge_document_is_sound(&document);
    ledge_document_free(&document);
    return sound;
}
