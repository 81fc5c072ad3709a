#include "editor/document/text_file.h"

#include "ledge/file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    BLANK_COLUMNS = 60,
    BLANK_ROWS = 17,
    BLANK_FLOOR = 2, /* rows */
    BLANK_MARGIN = 3,
};

/* The reader has accepted the bytes, and a level starts with an ASCII character. */
static void tell_encoding(DiskText *disk, const unsigned char *bytes, size_t length) {
    if (length >= 2 && (bytes[0] == 0xFF || (bytes[0] && !bytes[1]))) {
        disk->encoding = ENCODING_UTF_16_LITTLE;
    } else if (length >= 2 && (bytes[0] == 0xFE || !bytes[0])) {
        disk->encoding = ENCODING_UTF_16_BIG;
    }
    disk->has_mark = length >= 2 && (bytes[0] >= 0xFE || (bytes[0] == 0xEF && bytes[1] == 0xBB));
}

DiskText disk_text_read(const char *path) {
    DiskText disk = {.stamp = ledge_file_stamp(path)};
    if (!disk.stamp) {
        if (ledge_file_exists(path) || ledge_path_is_folder(path)) {
            ledge_report_file(&disk.faults, LEDGE_ERROR, path, "only an ordinary file can be edited");
        }
        return disk;
    }
    size_t length = 0;
    char *bytes = ledge_file_read(path, &length, &disk.faults);
    LedgeSource source;
    if (bytes && ledge_source_from_bytes(&source, path, bytes, length, &disk.faults)) {
        tell_encoding(&disk, (const unsigned char *)bytes, length);
        ledge_text_append_bytes(&disk.text, source.text, source.length);
        ledge_source_free(&source);
    }
    if (disk.text.failed) {
        ledge_report_file(&disk.faults, LEDGE_ERROR, path, "out of memory");
    }
    free(bytes);
    return disk;
}

void disk_text_free(DiskText *disk) {
    ledge_text_free(&disk->text);
    ledge_diagnostics_free(&disk->faults);
}

/* "first-steps.json" is called "First steps". */
static void append_title(LedgeText *title, const char *path) {
    const char *name = ledge_path_name(path);
    for (uint32_t character; (character = ledge_utf8_next(&name)) != 0 && character != '.';) {
        bool is_gap = character == '-' || character == '_' || ledge_character_is_control(character);
        bool is_initial = title->length == 0 && character < 128;
        ledge_text_append_character(title, is_gap       ? ' '
                                           : is_initial ? (uint32_t)toupper((int)character)
                                                        : character);
    }
}

/* A floor with a start and a goal, two pictures wide: it can be won as it is. */
static void append_blank_level(LedgeText *text, const char *title) {
    ledge_text_append(text, "{\n  \"format\": 1,\n  \"name\": ");
    ledge_text_append_quoted(text, *title ? title : "My level");
    ledge_text_append(text, ",\n  \"tiles\": [\n");
    for (int row = 0; row < BLANK_ROWS; row++) {
        char cells[BLANK_COLUMNS + 1] = {0};
        memset(cells, row < BLANK_ROWS - BLANK_FLOOR ? '.' : '#', BLANK_COLUMNS);
        if (row == BLANK_ROWS - BLANK_FLOOR - 1) {
            cells[BLANK_MARGIN] = 'P';
            cells[BLANK_COLUMNS - 1 - BLANK_MARGIN] = 'F';
        }
        ledge_text_format(text, "    \"%s\"%s\n", cells, row + 1 < BLANK_ROWS ? "," : "");
    }
    ledge_text_append(text, "  ]\n}\n");
}

void text_file_read(TextFile *file, const char *title) {
    disk_text_free(&file->disk);
    file->disk = disk_text_read(ledge_text_string(&file->disk_path));
    if (!file->disk.stamp && file->disk.faults.errors == 0) {
        LedgeText own = {0};
        append_title(&own, ledge_text_string(&file->path));
        append_blank_level(&file->disk.text, title ? title : ledge_text_string(&own));
        ledge_text_free(&own);
    }
    text_assign(&file->text, &file->disk.text);
    file->seen_stamp = file->disk.stamp;
    file->is_read = true;
}

static void append_unit(LedgeText *bytes, uint32_t unit, Encoding encoding) {
    unsigned char pair[2];
    pair[encoding == ENCODING_UTF_16_BIG] = (unsigned char)unit;
    pair[encoding != ENCODING_UTF_16_BIG] = (unsigned char)(unit >> 8);
    ledge_text_append_bytes(bytes, pair, sizeof pair);
}

void text_file_encode(const TextFile *file, LedgeText *bytes) {
    const char *text = ledge_text_string(&file->text);
    Encoding encoding = file->disk.encoding;
    if (encoding == ENCODING_UTF_8) {
        ledge_text_append(bytes, file->disk.has_mark ? "\xEF\xBB\xBF" : "");
        ledge_text_append_bytes(bytes, text, file->text.length);
        return;
    }
    if (file->disk.has_mark) {
        append_unit(bytes, BYTE_ORDER_MARK, encoding);
    }
    for (uint32_t character; (character = ledge_utf8_next(&text)) != 0;) {
        if (character > 0xFFFF) {
            append_unit(bytes, 0xD800 + ((character - 0x10000) >> 10), encoding);
            character = 0xDC00 + (character & 0x3FF);
        }
        append_unit(bytes, character, encoding);
    }
}

bool text_file_is_renamed(const TextFile *file) {
    return !texts_are_equal(&file->path, &file->disk_path);
}

bool text_file_is_modified(const TextFile *file) {
    return text_file_is_renamed(file) || file->is_lost || !texts_are_equal(&file->text, &file->disk.text);
}

/* Renaming keeps the file's permissions, and a link stays one. */
static bool move_on_disk(TextFile *file, LedgeDiagnostics *diagnostics) {
    const char *from = ledge_text_string(&file->disk_path);
    const char *to = ledge_text_string(&file->path);
    if (ledge_file_exists(to) && !ledge_path_is_same_file(from, to)) {
        ledge_report_file(diagnostics, LEDGE_ERROR, to, "there is a file of this name already");
        return false;
    }
    if (ledge_file_exists(from) && rename(from, to) != 0) {
        ledge_report_file(diagnostics, LEDGE_ERROR, from, "cannot rename the file: %s", strerror(errno));
        return false;
    }
    text_assign(&file->disk_path, &file->path);
    return true;
}

bool text_file_write(TextFile *file, LedgeDiagnostics *diagnostics) {
    const char *path = ledge_text_string(&file->path);
    if (text_file_is_renamed(file) && !move_on_disk(file, diagnostics)) {
        return false;
    }
    if (!file->disk.stamp || text_file_is_modified(file)) {
        LedgeText bytes = {0};
        text_file_encode(file, &bytes);
        char *folder = ledge_path_folder(path);
        bool fits = folder && !bytes.failed && bytes.length <= LEDGE_FILE_SIZE_LIMIT;
        if (!fits) {
            ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot write the file: it is too large");
        }
        bool written = fits && (ledge_path_is_folder(folder) || ledge_folder_create(folder, diagnostics)) &&
                       ledge_file_write(path, bytes.data, bytes.length, diagnostics);
        free(folder);
        ledge_text_free(&bytes);
        if (!written) {
            return false;
        }
        text_assign(&file->disk.text, &file->text);
        ledge_diagnostics_free(&file->disk.faults);
    }
    file->disk.stamp = file->seen_stamp = ledge_file_stamp(path);
    file->is_lost = false;
    return true;
}

void text_file_free(TextFile *file) {
    ledge_text_free(&file->text);
    ledge_text_free(&file->path);
    ledge_text_free(&file->disk_path);
    ledge_text_free(&file->added_symbols);
    disk_text_free(&file->disk);
    free(file->recovery_path);
    free(file);
}

void append_unused_path(LedgeText *path, const char *stem, const char *ending) {
    ledge_text_format(path, "%s%s", stem, ending);
    for (int number = 2; !path->failed && ledge_file_exists(path->data); number++) {
        ledge_text_clear(path);
        ledge_text_format(path, "%s-%d%s", stem, number, ending);
    }
}
