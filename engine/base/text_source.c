#include "ledge/source.h"

#include "base/annex.h"
#include "base/utf8.h"
#include "ledge/file.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum {
    MILESTONE_STEP = 4096,
    SNIFFED_BYTES = 256,
    SHOWN_BAD_BYTES = 10,
};

typedef enum Encoding {
    UTF_8,
    UTF_16_LITTLE,
    UTF_16_BIG,
    UTF_32,
} Encoding;

static bool starts_with(const LedgeSource *source, const char *bytes, size_t length) {
    return source->length >= length && memcmp(source->text, bytes, length) == 0;
}

/* Without a mark, UTF-16 shows by the zero that goes with each ASCII character. */
static Encoding guess_encoding(const LedgeSource *source) {
    if (starts_with(source, "\xFF\xFE\0\0", 4) || starts_with(source, "\0\0\xFE\xFF", 4)) {
        return UTF_32;
    }
    if (starts_with(source, "\xFF\xFE", 2) || starts_with(source, "\xFE\xFF", 2)) {
        return source->text[0] == '\xFF' ? UTF_16_LITTLE : UTF_16_BIG;
    }
    size_t pairs = (source->length < SNIFFED_BYTES ? source->length : SNIFFED_BYTES) / 2;
    size_t little = 0;
    size_t big = 0;
    for (size_t pair = 0; pair < pairs; pair++) {
        const char *bytes = source->text + pair * 2;
        if (!bytes[0] && !bytes[1]) {
            return UTF_8;
        }
        big += !bytes[0];
        little += !bytes[1];
    }
    if (little + big < 2 || (little + big) * 8 < pairs) {
        return UTF_8;
    }
    return little > big ? UTF_16_LITTLE : UTF_16_BIG;
}

static uint32_t unit_at(const LedgeSource *source, size_t offset, Encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)source->text + offset;
    return encoding == UTF_16_BIG ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

/* Half a character comes out as invalid UTF-8, to be reported with its place. */
static bool convert_utf16(LedgeSource *source, Encoding encoding) {
    LedgeText text = {0};
    for (size_t offset = 0; offset + 1 < source->length; offset += 2) {
        uint32_t character = unit_at(source, offset, encoding);
        uint32_t next = offset + 3 < source->length ? unit_at(source, offset + 2, encoding) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            offset += 2;
        }
        ledge_text_append_character(&text, character);
    }
    ledge_text_append_repeated(&text, '\xFF', source->length % 2);
    free(source->text);
    source->length = text.length;
    source->text = ledge_text_take(&text);
    return source->text != NULL;
}

static LedgePosition advance(const char *text, size_t from, size_t to, LedgePosition position) {
    for (size_t offset = from; offset < to; offset++) {
        if (text[offset] == '\n' || (text[offset] == '\r' && text[offset + 1] != '\n')) {
            position = (LedgePosition){position.line + 1, 1};
        } else {
            position.column += !continues_character(text[offset]);
        }
    }
    return position;
}

typedef struct Annex {
    struct Annex *earlier;
    size_t start, end;
    LedgeSource source;
} Annex;

/* A LedgeSource cannot grow, so what else it needs lies before its milestones. */
typedef struct Index {
    Annex *last_annex;
    LedgePosition milestones[];
} Index;

static Index *index_of(const LedgeSource *source) {
    return source->milestones ? (Index *)((char *)source->milestones - offsetof(Index, milestones)) : NULL;
}

static Annex *last_annex(const LedgeSource *source) {
    return source->milestones ? index_of(source)->last_annex : NULL;
}

size_t ledge_source_end(const LedgeSource *source) {
    return last_annex(source) ? last_annex(source)->end : source->length + 1;
}

bool ledge_source_annex(LedgeSource *source, LedgeSource *other) {
    Annex *annex = source->milestones ? malloc(sizeof *annex) : NULL;
    if (annex) {
        size_t start = ledge_source_end(source);
        *annex = (Annex){last_annex(source), start, start + ledge_source_end(other), *other};
        index_of(source)->last_annex = annex;
        *other = (LedgeSource){0};
    }
    return annex != NULL;
}

const LedgeSource *ledge_source_owner(const LedgeSource *source, size_t *offset) {
    for (const Annex *annex = last_annex(source); annex; annex = annex->earlier) {
        if (*offset >= annex->start) {
            *offset -= annex->start;
            return ledge_source_owner(&annex->source, offset);
        }
    }
    return source;
}

static bool set_milestones(LedgeSource *source) {
    size_t count = source->length / MILESTONE_STEP + 1;
    Index *whole = calloc(1, sizeof *whole + count * sizeof *whole->milestones);
    if (!whole) {
        return false;
    }
    source->milestones = whole->milestones;
    source->milestones[0] = (LedgePosition){1, 1};
    for (size_t index = 1; index < count; index++) {
        size_t end = index * MILESTONE_STEP;
        source->milestones[index] =
            advance(source->text, end - MILESTONE_STEP, end, source->milestones[index - 1]);
    }
    return true;
}

LedgePosition ledge_source_position(const LedgeSource *source, size_t offset) {
    source = ledge_source_owner(source, &offset);
    offset = offset < source->length ? offset : source->length;
    size_t index = offset / MILESTONE_STEP;
    return advance(source->text, index * MILESTONE_STEP, offset, source->milestones[index]);
}

/* The offset of the next byte that is not text, or the length. */
static size_t find_bad_byte(const LedgeSource *source, size_t offset) {
    while (offset < source->length && source->text[offset]) {
        uint32_t character = 0;
        size_t size = (unsigned char)source->text[offset] < 0x80
                          ? 1
                          : ledge_utf8_decode(source->text + offset, source->length - offset, &character);
        if (size == 0) {
            break;
        }
        offset += size;
    }
    return offset;
}

static bool check_characters(const LedgeSource *source, Encoding encoding, LedgeDiagnostics *diagnostics) {
    size_t offset = find_bad_byte(source, 0);
    if (offset == source->length) {
        return true;
    }
    size_t zero = strlen(source->text);
    if (zero < source->length) {
        ledge_report(diagnostics, LEDGE_ERROR, source, zero,
                     "there is a NUL byte here, so the file is damaged or is not text");
        return false;
    }
    for (int shown = 0; shown < SHOWN_BAD_BYTES && offset < source->length; shown++) {
        if (encoding == UTF_8) {
            ledge_report(diagnostics, LEDGE_ERROR, source, offset,
                         "the byte 0x%02X is not valid UTF-8; save the file as UTF-8",
                         (unsigned char)source->text[offset]);
        } else {
            ledge_report(diagnostics, LEDGE_ERROR, source, offset, "there is half a UTF-16 character here");
        }
        offset = find_bad_byte(source, offset + strcspn(source->text + offset, "\r\n"));
    }
    return false;
}

static void drop_mark(LedgeSource *source) {
    if (starts_with(source, "\xEF\xBB\xBF", 3)) {
        source->length -= 3;
        memmove(source->text, source->text + 3, source->length + 1);
    }
}

/* Turns the bytes that `source` holds into checked text. */
static bool decode(LedgeSource *source, const char *path, LedgeDiagnostics *diagnostics) {
    Encoding encoding = guess_encoding(source);
    if (encoding == UTF_32) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the file is in UTF-32; save it as UTF-8");
        return false;
    }
    source->path = strdup(path);
    if (source->path && (encoding == UTF_8 || convert_utf16(source, encoding))) {
        drop_mark(source);
        if (set_milestones(source)) {
            return check_characters(source, encoding, diagnostics);
        }
    }
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    return false;
}

static bool adopt(LedgeSource *source, const char *path, LedgeDiagnostics *diagnostics) {
    if (source->text && decode(source, path, diagnostics)) {
        return true;
    }
    ledge_source_free(source);
    return false;
}

bool ledge_source_read(LedgeSource *source, const char *path, LedgeDiagnostics *diagnostics) {
    *source = (LedgeSource){0};
    source->text = ledge_file_read(path, &source->length, diagnostics);
    return adopt(source, path, diagnostics);
}

bool ledge_source_from_bytes(LedgeSource *source, const char *path, const void *bytes, size_t length,
                             LedgeDiagnostics *diagnostics) {
    *source = (LedgeSource){0};
    if (length > LEDGE_FILE_SIZE_LIMIT) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the text is larger than the limit of 64 MiB");
        return false;
    }
    LedgeText copy = {0};
    ledge_text_append_bytes(&copy, bytes, length);
    source->text = ledge_text_take(&copy);
    source->length = length;
    if (!source->text) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    return adopt(source, path, diagnostics);
}

void ledge_source_free(LedgeSource *source) {
    free(source->path);
    free(source->text);
    for (Annex *annex = last_annex(source), *earlier = NULL; annex; annex = earlier) {
        earlier = annex->earlier;
        ledge_source_free(&annex->source);
        free(annex);
    }
    free(index_of(source));
    *source = (LedgeSource){0};
}

bool ledge_source_next_line(const LedgeSource *source, LedgeLine *line) {
    if (line->next >= source->length) {
        return false;
    }
    line->offset = line->next;
    line->text = source->text + line->offset;
    line->length = strcspn(line->text, "\r\n");
    const char *ending = line->text + line->length;
    line->next += line->length + (ending[0] == '\r' && ending[1] == '\n' ? 2 : 1);
    return true;
}
