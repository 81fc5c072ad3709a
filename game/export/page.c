/* A game as a web page, in the form that page/README.md gives. */
#include "export/export.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <inttypes.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define TEMPLATE "index.html"
#define DATA "game.data"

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

/* The differences between 16-bit samples, low bytes before high ones, compress a quarter better. */
static void append_deltas(LedgeText *text, const BundleFile *file) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    for (int shift = 0; shift <= 8; shift += 8) {
        unsigned before = 0;
        for (size_t index = 0; index + 1 < file->size; index += 2) {
            unsigned sample = bytes[index] | (unsigned)bytes[index + 1] << 8;
            uint8_t part = (uint8_t)((sample - before) >> shift);
            ledge_text_append_bytes(text, &part, 1);
            before = sample;
        }
    }
}

static bool is_licence(const BundleFile *file) {
    return strncmp(file->name, "licences/", strlen("licences/")) == 0;
}

static void add_data(Bundle *page, const Contents *contents) {
    LedgeJson *index = ledge_json_new_object();
    ledge_json_add_number(index, "format", DATA_FORMAT);
    ledge_json_add_string(index, "id", name_for_saves(page, contents->title));
    ledge_json_add_string(index, "play", contents->play);
    LedgeJson *levels = ledge_json_add_array(index, "levels");
    LedgeJson *entries = ledge_json_add_array(index, "files");
    LedgeText bytes = {0};
    int32_t tunes = 0;
    for (uint32_t number = 0; number < contents->bundle.files.count; number++) {
        BundleFile file = contents->bundle.files.items[number];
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
            /* A number suits every host and URL, whatever the tune is called. */
            file.name = bundle_format(page, "music/%" PRId32 ".%s", tunes++,
                                      ledge_path_has_extension(file.name, ".wav") ? "wav" : "ogg");
            ledge_json_add_string(entry, "url", file.name);
            bundle_add(page, file);
        }
    }
    LedgeText plain = {0};
    ledge_json_format_line(index, &plain);
    ledge_text_append(&plain, "\n");
    ledge_text_append_bytes(&plain, ledge_text_string(&bytes), bytes.length);
    plain.failed |= bytes.failed || !ledge_json_is_complete(index);
    LedgeText packed = {0};
    append_gzip(&packed, &plain);
    bundle_add_text(page, DATA, &packed);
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

static size_t size_of(const Bundle *page, const char *name) {
    const BundleFile *file = bundle_find(page, name);
    return file ? file->size : 0;
}

/* In one pass, as a title may hold a blank. */
static void fill_template(Bundle *page, const char *template, const char *title) {
    const struct {
        const char *blank, *value;
    } blanks[] = {
        {"{{name}}", escape(page, title)},
        {"{{size}}",
         bundle_format(page, "%zu", size_of(page, DATA) + size_of(page, runtime_program_name(TARGET_WEB)))},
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
    bundle_add_text(page, TEMPLATE, &text);
}

void page_assemble(Bundle *page, const Contents *contents, const Bundle *runtime) {
    const BundleFile *template = bundle_find(runtime, TEMPLATE);
    for (uint32_t index = 0; index < runtime->files.count; index++) {
        if (&runtime->files.items[index] != template) {
            bundle_add(page, runtime->files.items[index]);
        }
    }
    add_data(page, contents);
    fill_template(page, template->bytes, contents->title);
}
