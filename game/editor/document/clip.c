/* Boxes of cells as text for the clipboard. The rows are as a level has them. A blank line and a JSON object
 * may follow: the "legend" of the symbols that are not standard, the "entities" that are listed in the box,
 * with places from its top left, the "blocks" and "entity_types" that those need, and if a destination is in
 * the box, the place that it came "from". */
#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_UNKNOWN_PERCENT = 10 /* of the characters in text that passes for rows */
};

typedef LEDGE_LIST(const char *) Lines;

/* A line that is a JSON string, perhaps with a comma or a comment after it, stands for that string. */
static const char *unquote(Clip *clip, const char *line) {
    const char *start = line + strspn(line, " \t,");
    if (*start != '"') {
        return line;
    }
    LedgeText wrapped = {0};
    ledge_text_format(&wrapped, "[%s\n]", start);
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_from_string(&json, "row", ledge_text_string(&wrapped), &ignored);
    const char *row = ledge_document_is_sound(&json) ? ledge_json_string(ledge_json_first(json.root)) : NULL;
    row = row && ledge_json_count(json.root) == 1 ? ledge_arena_copy_text(&clip->arena, row) : NULL;
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    ledge_text_free(&wrapped);
    return row ? row : line;
}

/* Takes the object that starts here, if one does. */
static bool read_extra(Clip *clip, const char *text) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_from_string(&json, "clip", text, &ignored);
    if (ledge_document_is_sound(&json) && ledge_json_first(json.root)) {
        clip->extra = json.root;
        json.root = NULL;
    }
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    return clip->extra != NULL;
}

static bool split_rows(Clip *clip, const char *text, Lines *rows) {
    char *line = ledge_arena_copy_text(&clip->arena, text);
    for (bool follows_blank = false;
         line && *line && !(follows_blank && *line == '{' && read_extra(clip, line));) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        follows_blank = !*line;
        if ((rows->count > 0 || *line) && !LEDGE_LIST_APPEND(*rows, unquote(clip, line))) {
            return false;
        }
        line = next;
    }
    while (rows->count > 0 && !*rows->items[rows->count - 1]) {
        rows->count--;
    }
    return rows->count > 0 && rows->count <= LEDGE_LEVEL_SIDE_LIMIT;
}

/* The clip's own legend comes first, and then the sheet's. NULL if neither has the character. */
static const char *thing_for(Clip *clip, const SheetView *view, uint32_t character) {
    char key[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, key);
    const LedgeJson *value = ledge_json_get(ledge_json_get(clip->extra, "legend"), key);
    const Meaning *meaning = sheet_meaning(view, character);
    if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        const char *name = ledge_json_string(value) ? ledge_json_string(value)
                           : meaning                ? meaning->thing
                                                    : NULL;
        return name ? ledge_arena_copy_text(&clip->arena, name) : NULL;
    }
    LedgeText line = {0};
    ledge_json_format_line(value, &line);
    const char *thing = ledge_arena_copy_text(&clip->arena, ledge_text_string(&line));
    ledge_text_free(&line);
    return thing;
}

/* Adds a platform's row as it is, or by its blocks' names if the sheet's legend would read it otherwise. */
static bool add_platform_row(Clip *clip, const SheetView *view, const LedgeJson *row, LedgeJson *rows) {
    LedgeJson *names = ledge_json_new_array();
    bool differs = false;
    for (const char *text = ledge_json_string(row); text && *text;) {
        uint32_t character = ledge_utf8_next(&text);
        const Meaning *meaning = sheet_meaning(view, character);
        const char *thing = thing_for(clip, view, character);
        differs |= thing && (!meaning || strcmp(meaning->thing, thing) != 0);
        ledge_json_add_string(names, NULL, thing ? thing : THING_EMPTY);
    }
    ledge_json_add_copy(rows, NULL, differs ? names : row);
    ledge_json_free(names);
    return differs;
}

static void respell_platforms(Clip *clip, const SheetView *view, LedgeJson *value) {
    LEDGE_JSON_EACH(item, value) {
        respell_platforms(clip, view, item);
    }
    LedgeJson *old = ledge_json_get(value, "tiles");
    LedgeJson *rows = old ? ledge_json_new_array() : NULL;
    bool differs = false;
    LEDGE_JSON_EACH(row, old) {
        differs |= add_platform_row(clip, view, row, rows);
    }
    if (differs) {
        ledge_json_remove(value, old);
        ledge_json_add_copy(value, "tiles", rows);
    }
    ledge_json_free(rows);
}

static bool fill_clip(Clip *clip, const SheetView *view, const Lines *rows) {
    const char *known[ASCII_COUNT] = {0};
    size_t characters = 0;
    size_t unknown = 0;
    for (uint32_t row = 0; row < rows->count; row++) {
        const char *text = rows->items[row];
        for (int32_t column = 0; column < clip->width; column++) {
            uint32_t character = ledge_utf8_next(&text);
            const char *thing = character < ASCII_COUNT ? known[character] : NULL;
            thing = thing || !character ? thing : thing_for(clip, view, character);
            if (character < ASCII_COUNT) {
                known[character] = thing;
            }
            characters += character != 0;
            unknown += character && !thing;
            clip->things[(size_t)row * (size_t)clip->width + (size_t)column] =
                thing && *thing ? thing : THING_EMPTY;
        }
    }
    return unknown * 100 <= characters * MOST_UNKNOWN_PERCENT;
}

bool document_read_clip(Document *document, Sheet sheet, const char *text, Clip *clip) {
    *clip = (Clip){0};
    const SheetView *view = reading_sheet(document->shown, sheet);
    Lines rows = {0};
    bool is_rows = view && split_rows(clip, text, &rows);
    size_t width = 0;
    for (uint32_t row = 0; row < rows.count; row++) {
        size_t length = ledge_utf8_count(rows.items[row], strlen(rows.items[row]));
        width = length > width ? length : width;
    }
    if (is_rows && width > 0 && width <= LEDGE_LEVEL_SIDE_LIMIT &&
        width * rows.count <= LEDGE_LEVEL_CELL_LIMIT) {
        respell_platforms(clip, view, clip->extra);
        clip->width = (int32_t)width;
        clip->height = (int32_t)rows.count;
        clip->things = ledge_arena_allocate(&clip->arena, width * rows.count, sizeof *clip->things);
    }
    is_rows = clip->things && fill_clip(clip, view, &rows);
    free(rows.items);
    return is_rows || notify(document, "The clipboard does not hold rows of cells.");
}

void clip_free(Clip *clip) {
    ledge_json_free(clip->extra);
    ledge_arena_free(&clip->arena);
    *clip = (Clip){0};
}
