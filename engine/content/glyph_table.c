#include "content/glyph_table.h"

#include "content/letters.h"

#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    const LedgeDocument *document;
    const LedgeSprite *sprite;
    LedgeGlyphTable *table;
    int32_t columns, rows; /* that the sheet has room for */
} Reader;

static int compare_characters(const void *first, const void *second) {
    return (int)((const LedgeGlyph *)first)->character - (int)((const LedgeGlyph *)second)->character;
}

/* Of two frames for one character, the first comes first. */
static int compare_glyphs(const void *first, const void *second) {
    const LedgeGlyph *one = first;
    const LedgeGlyph *other = second;
    int order = compare_characters(first, second);
    return order ? order : one->row != other->row ? one->row - other->row : one->column - other->column;
}

LedgeGlyph *ledge_glyph_table_find(const LedgeGlyphTable *table, uint32_t character) {
    LedgeGlyph wanted = {.character = character};
    return bsearch(&wanted, table->glyphs, table->count, sizeof wanted, compare_characters);
}

/* An accent that can be one character with its letter shares that letter's frame. */
static uint32_t next_character(const char **text) {
    const char *after = *text;
    LedgeLetter letter = ledge_letter_next(&after);
    if (letter.mark_count > 0) {
        return ledge_utf8_next(text);
    }
    *text = after;
    return letter.character;
}

/* Adds a row, or with `wraps` as many as the text fills. */
static bool add_row(const Reader *reader, const LedgeJson *value, const char *text, int32_t row, bool wraps) {
    for (int32_t column = 0; *text; column++) {
        if (wraps && column == reader->columns) {
            column = 0;
            row++;
        }
        if (column >= reader->columns || row >= reader->rows) {
            ledge_json_error(reader->document, value,
                             "these characters run off the picture, which has room for %d across and %d down "
                             "at %d x %d pixels each",
                             reader->columns, reader->rows, reader->sprite->width, reader->sprite->height);
            return false;
        }
        reader->table->glyphs[reader->table->count++] =
            (LedgeGlyph){next_character(&text), column, row, reader->sprite->width};
    }
    return true;
}

static bool read_characters(const Reader *reader, const LedgeJson *entry, LedgeArena *arena) {
    char ascii[128 - ' ' + 1] = {0};
    const LedgeJson *value = ledge_json_get(entry, "characters");
    for (int32_t index = 0; index < 128 - ' ' && index < reader->columns * reader->rows; index++) {
        ascii[index] = (char)(' ' + index);
    }
    const char *whole = value ? ledge_json_string(value) : ascii;
    if (!whole && ledge_json_type(value) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(reader->document, value, "a string, or a list with a string for each row");
        return false;
    }
    size_t bytes = whole ? strlen(whole) : 0;
    LEDGE_JSON_EACH(item, value) {
        if (!ledge_json_expect(reader->document, item, LEDGE_JSON_STRING)) {
            return false;
        }
        bytes += strlen(ledge_json_string(item));
    }
    reader->table->glyphs = ledge_arena_allocate(arena, bytes + 1, sizeof(LedgeGlyph));
    bool sound = reader->table->glyphs && (!whole || add_row(reader, value, whole, 0, true));
    int32_t row = 0;
    LEDGE_JSON_EACH(item, value) {
        sound = sound && add_row(reader, item, ledge_json_string(item), row++, false);
    }
    return sound;
}

/* A character may stand more than once, as a space does to skip empty frames. */
static void sort_glyphs(LedgeGlyphTable *table) {
    qsort(table->glyphs, table->count, sizeof *table->glyphs, compare_glyphs);
    size_t kept = 0;
    for (size_t index = 0; index < table->count; index++) {
        if (kept == 0 || table->glyphs[kept - 1].character != table->glyphs[index].character) {
            table->glyphs[kept++] = table->glyphs[index];
        }
    }
    table->count = kept;
}

static void read_widths(const Reader *reader, const LedgeJson *widths) {
    if (ledge_json_type(widths) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(reader->document, widths, "an object such as {\"il.\": 3, \"MW\": 8}");
        return;
    }
    LEDGE_JSON_EACH(member, widths) {
        int32_t width = reader->sprite->width;
        ledge_json_read_integer(reader->document, member, 0, 2 * reader->sprite->width, &width);
        for (const char *text = ledge_json_key(member); *text;) {
            const char *start = text;
            LedgeGlyph *glyph = ledge_glyph_table_find(reader->table, next_character(&text));
            if (!glyph) {
                ledge_json_key_error(reader->document, member,
                                     "\"%.*s\" is not among the font's \"characters\"", (int)(text - start),
                                     start);
                break;
            }
            glyph->width = width;
        }
    }
}

const LedgeGlyphTable *ledge_glyph_table_read(const LedgeDocument *document, const LedgeJson *entry,
                                              const LedgeSprite *sprite, int32_t room_across,
                                              int32_t room_down, LedgeArena *arena) {
    const LedgeJson *widths = ledge_json_get(entry, "widths");
    const LedgeJson *baseline = ledge_json_get(entry, "baseline");
    if (!ledge_json_get(entry, "characters") && !widths && !baseline) {
        return NULL;
    }
    Reader reader = {document, sprite, ledge_arena_allocate(arena, 1, sizeof(LedgeGlyphTable)),
                     room_across / sprite->width, room_down / sprite->height};
    if (!reader.table || !read_characters(&reader, entry, arena)) {
        return NULL;
    }
    sort_glyphs(reader.table);
    read_widths(&reader, widths);
    ledge_json_read_integer(document, baseline, 1, sprite->height, &reader.table->baseline);
    return reader.table;
}
