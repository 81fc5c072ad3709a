/* Reading the library's own sprites.json, which is the shipped one unless a program brings its own. */
#include "content/sprites.h"

#include "ledge/file.h"

#include <stdlib.h>

typedef struct Reader {
    LedgeDocument document;
    LedgeSprites *sprites;
    char *folder;
    int32_t art_tile;
    LEDGE_LIST(SpriteDraft) drafts; /* held back until the whole index is known to be sound */
} Reader;

const LedgeJson *ledge_sprite_index_entries(const LedgeDocument *document) {
    static const char *const keys[] = {"sprites", "art_tile", NULL};
    if (ledge_document_check_format(document, 1) != LEDGE_FORMAT_READABLE) {
        return NULL;
    }
    ledge_json_check_keys(document, document->root, NULL, keys);
    const LedgeJson *entries = ledge_json_get(document->root, "sprites");
    return ledge_json_expect(document, entries, LEDGE_JSON_OBJECT) ? entries : NULL;
}

/* Negative after reporting why. */
static int32_t read_sheet(Reader *reader, const LedgeJson *entry) {
    const LedgeDocument *document = &reader->document;
    const LedgeJson *member = ledge_json_require(document, entry, "sheet");
    const char *name = NULL;
    if (!ledge_json_read_string(document, member, &name)) {
        return -1;
    }
    int32_t art_tile =
        ledge_sprite_read_art_tile(document, ledge_json_get(entry, "art_tile"), reader->art_tile);
    char *path = ledge_path_join(reader->folder, name);
    int32_t index = path ? ledge_sprites_add_sheet(reader->sprites, path, art_tile) : -1;
    free(path);
    const LedgeSheet *sheet = ledge_sprites_sheet(reader->sprites, index);
    if (!sheet || sheet->problem) {
        ledge_json_error(document, member, "\"%s\" %s", name,
                         sheet ? sheet->problem : "does not fit in memory");
        return -1;
    }
    return index;
}

static void read_entry(Reader *reader, const LedgeJson *entry) {
    if (!ledge_sprite_entry_check(&reader->document, entry)) {
        return;
    }
    SpriteSettings settings = {&reader->document, {entry}, 1, .strict = true};
    SpriteDraft draft = {.sprite = {.name = ledge_json_key(entry), .sheet = read_sheet(reader, entry)}};
    if (draft.sprite.sheet >= 0) {
        ledge_sprite_draft_finish(reader->sprites, &draft, &settings);
    }
    if (!LEDGE_LIST_APPEND(reader->drafts, draft)) {
        ledge_json_error(&reader->document, entry, "out of memory");
        free(draft.cut.cels.items);
    }
}

static bool read_root(Reader *reader) {
    const LedgeDocument *document = &reader->document;
    const LedgeJson *entries = ledge_sprite_index_entries(document);
    if (!entries) {
        ledge_json_require(document, ledge_document_is_sound(document) ? document->root : NULL, "sprites");
        return false;
    }
    reader->art_tile =
        ledge_sprite_read_art_tile(document, ledge_json_get(document->root, "art_tile"), LEDGE_TILE_PIXELS);
    LEDGE_JSON_EACH(entry, entries) {
        read_entry(reader, entry);
    }
    if (!ledge_document_is_sound(document)) {
        return false;
    }
    ledge_sprite_table_forget(&reader->sprites->shipped);
    for (uint32_t index = 0; index < reader->drafts.count; index++) {
        ledge_sprites_add_draft(reader->sprites, &reader->sprites->shipped, &reader->drafts.items[index]);
    }
    return true;
}

bool ledge_sprite_index_read(LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics found = {0};
    Reader reader = {.sprites = sprites, .folder = ledge_path_folder(sprites->path)};
    bool read =
        ledge_document_read(&reader.document, sprites->path, &found) && reader.folder && read_root(&reader);
    for (uint32_t index = 0; index < reader.drafts.count; index++) {
        free(reader.drafts.items[index].cut.cels.items);
    }
    ledge_document_free(&reader.document);
    free(reader.folder);
    free(reader.drafts.items);
    ledge_diagnostics_merge(diagnostics, &found);
    ledge_diagnostics_free(&found);
    return read;
}
