#include "view/sprite_index.h"

#include "ledge/file.h"
#include "ledge/hash.h"
#include "ledge/json.h"
#include "ledge/list.h"

#include <stdlib.h>

typedef struct Pending {
    LedgeSprite sprite;
    const LedgeGlyphTable *glyphs;
} Pending;

typedef struct Reader {
    LedgeDocument document;
    LedgeSprites *sprites;
    char *folder;
    LedgeArena arena;
    LEDGE_LIST(Pending) pending; /* held back until the whole index is known to be sound */
} Reader;

static void read_pair(const LedgeDocument *document, const LedgeJson *value, int32_t minimum, int32_t *x,
                      int32_t *y) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_count(value) != 2) {
        ledge_json_error(document, value, "\"%s\" must be two numbers, [x, y]", ledge_json_key(value));
        return;
    }
    const LedgeJson *first = ledge_json_first(value);
    ledge_json_read_integer(document, first, minimum, LEDGE_IMAGE_SIDE_LIMIT, x);
    ledge_json_read_integer(document, ledge_json_next(first), minimum, LEDGE_IMAGE_SIDE_LIMIT, y);
}

static void read_group(const LedgeDocument *document, const LedgeJson *value, LedgeSprite *sprite) {
    const char *group = NULL;
    sprite->joins = ledge_json_read_string(document, ledge_json_get(value, "joins"), &group);
    ledge_json_read_string(document, ledge_json_get(value, "group"), &group);
    sprite->group = group ? ledge_hash_text(LEDGE_HASH_START, group) | 1 : 0;
    ledge_json_read_integer(document, ledge_json_get(value, "variants"), 0, 64, &sprite->variants);
}

static void read_sheet(Reader *reader, const LedgeJson *value, LedgeSprite *sprite) {
    const LedgeJson *member = ledge_json_require(&reader->document, value, "sheet");
    const char *name = NULL;
    if (!ledge_json_read_string(&reader->document, member, &name)) {
        return;
    }
    char *path = ledge_path_join(reader->folder, name);
    sprite->sheet = path ? ledge_sprites_add_sheet(reader->sprites, path, LEDGE_TILE_PIXELS) : -1;
    free(path);
    const LedgeSheet *sheet = ledge_sprites_sheet(reader->sprites, sprite->sheet);
    if (!sheet || sheet->problem) {
        ledge_json_error(&reader->document, member, "\"%s\" %s", name,
                         sheet ? sheet->problem : "does not fit in memory");
    } else if (sprite->x + (int64_t)sprite->frames * ledge_sprite_frame_width(sprite) > sheet->width ||
               sprite->y + sprite->height > sheet->height) {
        ledge_json_key_error(&reader->document, value, "\"%s\" runs off \"%s\", which is %d x %d pixels",
                             sprite->name, name, sheet->width, sheet->height);
    }
}

static LedgeSprite read_sprite(Reader *reader, const LedgeJson *value) {
    static const char *const keys[] = {"sheet",  "at",         "size",   "frames",   "ticks",    "loop",
                                       "anchor", "offset",     "joins",  "group",    "variants", "parallax",
                                       "drift",  "characters", "widths", "baseline", NULL};
    static const char *const anchors[] = {"bottom", "centre", NULL};
    const LedgeDocument *document = &reader->document;
    LedgeSprite sprite = {
        .name = ledge_json_key(value), .width = 1, .height = 1, .frames = 1, .ticks = 8, .loop = true};
    if (!ledge_json_expect(document, value, LEDGE_JSON_OBJECT)) {
        return sprite;
    }
    ledge_json_check_keys(document, value, NULL, keys);
    read_pair(document, ledge_json_get(value, "at"), 0, &sprite.x, &sprite.y);
    read_pair(document, ledge_json_require(document, value, "size"), 1, &sprite.width, &sprite.height);
    read_pair(document, ledge_json_get(value, "offset"), -LEDGE_IMAGE_SIDE_LIMIT, &sprite.offset_x,
              &sprite.offset_y);
    ledge_json_read_integer(document, ledge_json_get(value, "frames"), 1, LEDGE_IMAGE_SIDE_LIMIT,
                            &sprite.frames);
    ledge_json_read_integer(document, ledge_json_get(value, "ticks"), 1, 3600, &sprite.ticks);
    ledge_json_read_boolean(document, ledge_json_get(value, "loop"), &sprite.loop);
    ledge_json_read_fixed(document, ledge_json_get(value, "parallax"), 0, LEDGE_FIXED(4), &sprite.parallax);
    ledge_json_read_fixed(document, ledge_json_get(value, "drift"), LEDGE_FIXED(-16), LEDGE_FIXED(16),
                          &sprite.drift);
    int32_t anchor = 0;
    ledge_json_read_choice(document, ledge_json_get(value, "anchor"), anchors, &anchor);
    sprite.centred = anchor == 1;
    read_group(document, value, &sprite);
    read_sheet(reader, value, &sprite);
    return sprite;
}

static const LedgeGlyphTable *read_glyphs(Reader *reader, const LedgeJson *value, const LedgeSprite *sprite) {
    const LedgeSheet *sheet = ledge_sprites_sheet(reader->sprites, sprite->sheet);
    if (!sheet || sheet->problem) {
        return NULL;
    }
    LedgePoint room = {ledge_max(sheet->width - sprite->x, 0), ledge_max(sheet->height - sprite->y, 0)};
    return ledge_glyph_table_read(&reader->document, value, sprite, room, &reader->arena);
}

static bool read_root(Reader *reader) {
    static const char *const keys[] = {"sprites", NULL};
    const LedgeDocument *document = &reader->document;
    if (ledge_document_check_format(document, 1) != LEDGE_FORMAT_READABLE) {
        return false;
    }
    ledge_json_check_keys(document, document->root, NULL, keys);
    const LedgeJson *entries = ledge_json_require(document, document->root, "sprites");
    if (!ledge_json_expect(document, entries, LEDGE_JSON_OBJECT)) {
        return false;
    }
    LEDGE_JSON_EACH(entry, entries) {
        LedgeSprite sprite = read_sprite(reader, entry);
        if (!LEDGE_LIST_APPEND(reader->pending, ((Pending){sprite, read_glyphs(reader, entry, &sprite)}))) {
            ledge_json_error(document, entry, "out of memory");
        }
    }
    if (!ledge_document_is_sound(document)) {
        return false;
    }
    ledge_sprites_forget(reader->sprites);
    for (uint32_t index = 0; index < reader->pending.count; index++) {
        const Pending *pending = &reader->pending.items[index];
        ledge_sprites_define(reader->sprites, &pending->sprite);
        ledge_sprites_set_glyphs(reader->sprites, pending->sprite.name, pending->glyphs);
    }
    return true;
}

bool ledge_sprite_index_read(LedgeSprites *sprites, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics found = {0};
    Reader reader = {.sprites = sprites, .folder = ledge_path_folder(path)};
    bool read = ledge_document_read(&reader.document, path, &found) && reader.folder && read_root(&reader);
    ledge_document_free(&reader.document);
    ledge_arena_free(&reader.arena);
    free(reader.folder);
    free(reader.pending.items);
    ledge_diagnostics_merge(diagnostics, &found);
    ledge_diagnostics_free(&found);
    return read;
}
