/* A game as a web page, in the form that page/README.md gives. */
#include "export/export.h"

#include "export/contents/needs.h"
#include "ledge/file.h"
#include "ledge/hash.h"

#include <inttypes.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define TEMPLATE "index.html"
#define DATA "game.data"
#define EDITOR "editor/"
#define EDITOR_TITLE "Level editor"
#define SPRITES "assets/sprites/"
#define SPRITE_INDEX SPRITES "sprites.json"
#define EDITOR_SHEET "editor.png"

enum {
    DATA_FORMAT = 1,
    TUNE_HEAD_BYTES = 64,
    GZIP_WINDOW_BITS = MAX_WBITS + 16,
};

static void append_gzip(LedgeText *packed, const LedgeText *plain) {
    z_stream stream = {.next_in = (const Bytef *)plain->data, .avail_in = (uInt)plain->length};
    int status = plain->failed || plain->length != stream.avail_in
                     ? Z_MEM_ERROR
                     : deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, MAX_MEM_LEVEL,
                                    Z_DEFAULT_STRATEGY);
    Bytef chunk[1 << 15];
    while (status == Z_OK) {
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        ledge_text_append_bytes(packed, chunk, sizeof chunk - stream.avail_out);
    }
    deflateEnd(&stream);
    packed->failed |= status != Z_STREAM_END;
}

/* The second differences of 16-bit samples, low bytes before high ones, compress over a quarter better. */
static void append_deltas(LedgeText *text, const BundleFile *file) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    for (int shift = 0; shift <= 8; shift += 8) {
        unsigned before = 0;
        unsigned slope = 0;
        for (size_t index = 0; index + 1 < file->size; index += 2) {
            unsigned sample = bytes[index] | (unsigned)bytes[index + 1] << 8;
            uint8_t part = (uint8_t)((sample - before - slope) >> shift);
            ledge_text_append_bytes(text, &part, 1);
            slope = sample - before;
            before = sample;
        }
    }
}

static bool is_licence(const BundleFile *file) {
    return strncmp(file->name, "licences/", strlen("licences/")) == 0;
}

/* Returns its name in the page. A number suits every host and URL, whatever the tune is called. */
static const char *add_tune(Bundle *page, BundleFile tune) {
    int32_t count = 0;
    for (uint32_t index = 0; index < page->files.count; index++) {
        const BundleFile *file = &page->files.items[index];
        if (file->is_tune && file->size == tune.size && memcmp(file->bytes, tune.bytes, tune.size) == 0) {
            return file->name;
        }
        count += file->is_tune;
    }
    tune.name = bundle_format(page, "music/%" PRId32 ".%s", count,
                              ledge_path_has_extension(tune.name, ".wav") ? "wav" : "ogg");
    bundle_add(page, tune);
    return tune.name;
}

/* Takes `index`. `folder` is empty, or the editor's. */
static void add_data(Bundle *page, const char *folder, const Bundle *files, LedgeJson *index) {
    LedgeJson *levels = ledge_json_add_array(index, "levels");
    LedgeJson *entries = ledge_json_add_array(index, "files");
    LedgeText bytes = {0};
    for (uint32_t number = 0; number < files->files.count; number++) {
        BundleFile file = files->files.items[number];
        if (is_licence(&file)) {
            bundle_add(page, file);
            continue;
        }
        if (file.is_level) {
            ledge_json_add_string(levels, NULL, bundle_format(page, "%016" PRIx64, bundle_file_hash(&file)));
        }
        bool follows = file.is_tune && file.size > TUNE_HEAD_BYTES;
        size_t size = follows ? TUNE_HEAD_BYTES : file.size;
        LedgeJson *entry = ledge_json_add_object(entries, NULL);
        ledge_json_add_string(entry, "path", file.name);
        ledge_json_add_number(entry, "size", (double)size);
        if (!follows && size % 2 == 0 && ledge_path_has_extension(file.name, ".wav")) {
            ledge_json_add_string(entry, "coding", "deltas");
            append_deltas(&bytes, &file);
        } else {
            ledge_text_append_bytes(&bytes, file.bytes, size);
        }
        if (follows) {
            ledge_json_add_string(entry, "url",
                                  bundle_format(page, "%s%s", *folder ? "../" : "", add_tune(page, file)));
        }
    }
    LedgeText plain = {0};
    ledge_json_format_line(index, &plain);
    ledge_text_append(&plain, "\n");
    ledge_text_append_bytes(&plain, ledge_text_string(&bytes), bytes.length);
    plain.failed |= bytes.failed || !ledge_json_is_complete(index);
    LedgeText packed = {0};
    append_gzip(&packed, &plain);
    bundle_add_text(page, bundle_format(page, "%s" DATA, folder), &packed);
    ledge_text_free(&plain);
    ledge_text_free(&bytes);
    ledge_json_free(index);
}

static const char *escape(Bundle *page, const char *title) {
    LedgeText text = {0};
    for (uint32_t character; (character = ledge_utf8_next(&title));) {
        if (character < 0x80 && strchr("&<>\"'", (int)character)) {
            ledge_text_format(&text, "&#%" PRIu32 ";", character);
        } else {
            ledge_text_append_character(&text, character);
        }
    }
    return bundle_keep(page, ledge_text_take(&text));
}

static const char *stamp_of(Bundle *page) {
    uint64_t hash = LEDGE_HASH_START;
    for (uint32_t index = 0; index < page->files.count; index++) {
        hash = ledge_hash_add(hash, (int64_t)bundle_file_hash(&page->files.items[index]));
    }
    return bundle_format(page, "%016" PRIx64, hash);
}

static size_t size_of(Bundle *page, const char *folder, const char *name) {
    const BundleFile *file = bundle_find(page, bundle_format(page, "%s%s", folder, name));
    return file ? file->size : 0;
}

/* In one pass, as a title may hold a blank. */
static void fill_template(Bundle *page, const char *folder, const BundleFile *file, const char *title) {
    const char *template = file->bytes;
    const struct {
        const char *blank, *value;
    } blanks[] = {
        {"{{name}}", escape(page, title)},
        {"{{size}}", bundle_format(page, "%zu",
                                   size_of(page, folder, DATA) +
                                       size_of(page, folder, runtime_program_name(TARGET_WEB)))},
        {"{{stamp}}", stamp_of(page)},
    };
    LedgeText text = {0};
    while (*template) {
        size_t index = 0;
        while (index < LEDGE_COUNT(blanks) &&
               strncmp(template, blanks[index].blank, strlen(blanks[index].blank)) != 0) {
            index++;
        }
        if (index < LEDGE_COUNT(blanks)) {
            ledge_text_append(&text, blanks[index].value);
            template += strlen(blanks[index].blank);
        } else {
            ledge_text_append_bytes(&text, template ++, 1);
        }
    }
    bundle_add_text(page, file->name, &text);
}

static LedgeJson *new_index(const char *id) {
    LedgeJson *index = ledge_json_new_object();
    ledge_json_add_number(index, "format", DATA_FORMAT);
    ledge_json_add_string(index, "id", id);
    return index;
}

/* All of the game's files, but not the editor's font and icons, which a player would wait for in vain. */
static void gather_for_player(Bundle *files, const Bundle *game) {
    const BundleFile *listing = bundle_find(game, SPRITE_INDEX);
    LedgeDocument index;
    ledge_document_from_string(&index, SPRITE_INDEX, listing ? listing->bytes : "", files->diagnostics);
    LedgeJson *sprites = ledge_json_get(index.root, "sprites");
    for (LedgeJson *sprite = ledge_json_first(sprites), *next; sprite; sprite = next) {
        next = ledge_json_next(sprite);
        const char *sheet = ledge_json_string(ledge_json_get(sprite, "sheet"));
        if (sheet && strcmp(sheet, EDITOR_SHEET) == 0) {
            ledge_json_remove(sprites, sprite);
        }
    }
    LedgeText text = {0};
    ledge_json_format(index.root, &text);
    bundle_add_text(files, SPRITE_INDEX, &text);
    ledge_document_free(&index);
    for (uint32_t number = 0; number < game->files.count; number++) {
        if (strcmp(game->files.items[number].name, SPRITES EDITOR_SHEET) != 0) {
            bundle_add(files, game->files.items[number]);
        }
    }
}

/* It has every shipped file, and none of the game's. */
static void add_editor(Bundle *page, const BundleFile *template) {
    Bundle shipped = {.diagnostics = page->diagnostics};
    Needs needs = {.bundle = &shipped, .wants_all = true, .wants_all_tunes = true};
    needs_add_shipped(&needs, NULL, NULL);
    needs_free(&needs);
    for (uint32_t index = 0; index < shipped.files.count; index++) {
        /* Tunes stay whole in the page, which outlives this bundle. */
        BundleFile *file = &shipped.files.items[index];
        char *kept = file->is_tune ? ledge_arena_allocate(&page->arena, file->size + 1, 1) : NULL;
        bundle_has_memory(page, kept || !file->is_tune);
        if (kept) {
            *file = (BundleFile){file->name, NULL, memcpy(kept, file->bytes, file->size), file->size,
                                 .is_tune = true};
        }
    }
    if (bundle_is_sound(page)) {
        add_data(page, EDITOR, &shipped, new_index("editor"));
        fill_template(page, EDITOR, template, EDITOR_TITLE);
    }
    bundle_free(&shipped);
}

bool page_runtime_has_editor(const Bundle *runtime) {
    return bundle_find(runtime, EDITOR TEMPLATE) != NULL;
}

void page_assemble(Bundle *page, const Contents *contents, const Bundle *runtime, bool with_editor) {
    for (uint32_t index = 0; index < runtime->files.count; index++) {
        const char *name = runtime->files.items[index].name;
        if (strcmp(ledge_path_name(name), TEMPLATE) != 0 &&
            (with_editor || strncmp(name, EDITOR, strlen(EDITOR)) != 0)) {
            bundle_add(page, runtime->files.items[index]);
        }
    }
    LedgeJson *index = new_index(name_for_saves(page, contents->title));
    ledge_json_add_string(index, "play", contents->play);
    ledge_json_add_boolean(index, "editor", with_editor);
    Bundle files = {.diagnostics = page->diagnostics};
    gather_for_player(&files, &contents->bundle);
    add_data(page, "", &files, index);
    bundle_free(&files);
    if (with_editor && page_runtime_has_editor(runtime)) {
        add_editor(page, bundle_find(runtime, EDITOR TEMPLATE));
    } else if (with_editor) {
        ledge_report_program(page->diagnostics, LEDGE_ERROR, "ledge", "this web runtime has no editor");
    }
    fill_template(page, "", bundle_find(runtime, TEMPLATE), contents->title);
}
