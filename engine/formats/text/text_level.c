#include "formats/text/text_level.h"

#include "formats/sketch.h"

#include <inttypes.h>
#include <string.h>

typedef struct TextLevel {
    Sketch sketch;
    char tiles[SKETCH_CHARACTER_COUNT]; /* the palette's character for each symbol, or NUL */
    Drawing symbols, drawing;           /* the file's characters, and the palette's */
    size_t *row_offsets;
    size_t entity_count;
} TextLevel;

static void read_symbol_table(TextLevel *level) {
    const LedgeDocument *table = &level->sketch.table;
    LEDGE_JSON_EACH(member, ledge_json_require(table, table->root, "symbols")) {
        const char *symbol = ledge_json_key(member);
        const char *tile = NULL;
        if (symbol && ledge_json_read_string(table, member, &tile)) {
            level->tiles[(uint8_t)symbol[0] % SKETCH_CHARACTER_COUNT] = tile[0];
        }
    }
}

static bool is_symbol(const TextLevel *level, uint32_t character) {
    return character < SKETCH_CHARACTER_COUNT && level->tiles[character] != '\0';
}

/* Rows that belong in a JSON level, or too few known symbols, make it some other kind of file; and then one
 * message says more than a hundred. */
static bool check_resemblance(const TextLevel *level) {
    const LedgeDocument *document = level->sketch.document;
    size_t known = 0;
    size_t unknown = 0;
    for (const char *cursor = document->source.text; *cursor; cursor++) {
        known += is_symbol(level, (uint8_t)*cursor);
        unknown += !is_symbol(level, (uint8_t)*cursor) && !strchr(" \t\r\n", *cursor);
    }
    const char *text = document->source.text;
    const char *problem = NULL;
    if (strchr(text, 'P') && strchr(text, '#') && !strpbrk(text, "-X")) {
        problem = "these look like the rows of a Ledge level, which go in a JSON file: {\"tiles\": [\"ROW\", "
                  "\"ROW\"]}";
    } else if (known <= unknown) {
        problem = "this is not a level that Ledge reads: a JSON level starts with \"{\", and a text level is "
                  "rows of symbols such as \"-\" and \"X\"";
    }
    if (problem) {
        ledge_report_file(document->diagnostics, LEDGE_ERROR, document->source.path, "%s", problem);
    }
    return !problem;
}

static size_t trimmed_length(LedgeLine line) {
    while (line.length > 0 && ledge_character_is_among(line.text[line.length - 1], " \t")) {
        line.length--;
    }
    return line.length;
}

/* Finds the rows between the blank lines at either end. `before` is left on the line above the first. */
static bool measure(TextLevel *level, LedgeLine *before) {
    const LedgeSource *source = &level->sketch.document->source;
    size_t width = 0;
    size_t height = 0;
    size_t lines = 0;
    for (LedgeLine line = {0}; ledge_source_next_line(source, &line);) {
        size_t count = ledge_utf8_count(line.text, trimmed_length(line));
        if (lines == 0 && count == 0) {
            *before = line;
            continue;
        }
        lines++;
        height = count > 0 ? lines : height;
        width = count > width ? count : width;
    }
    if (!ledge_sketch_new_drawing(&level->sketch, &level->symbols, width, height, before->next) ||
        !ledge_sketch_new_drawing(&level->sketch, &level->drawing, width, height, before->next)) {
        return false;
    }
    level->row_offsets = ledge_sketch_allocate(&level->sketch, height, sizeof(size_t));
    return level->row_offsets != NULL;
}

static void report_unknown(const TextLevel *level, uint32_t character, size_t offset) {
    const LedgeDocument *document = level->sketch.document;
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    uint32_t similar = letter ? character ^ 0x20 : character == '0' ? 'o' : '-';
    char hint[32] = "";
    if (is_symbol(level, similar) && (similar != '-' || ledge_character_is_among(text[0], " \t._"))) {
        (void)snprintf(hint, sizeof hint, "; did you mean \"%c\"?", (char)similar);
    }
    ledge_report(document->diagnostics, LEDGE_ERROR, &document->source, offset,
                 "unknown symbol \"%s\" in a text level%s", text, hint);
}

/* Returns how many cells the line has. A run of one unknown symbol is one mistake. */
static int32_t read_row(TextLevel *level, LedgeLine line, int32_t row) {
    const char *end = line.text + trimmed_length(line);
    int32_t column = 0;
    uint32_t previous = 0;
    for (const char *cursor = line.text; cursor < end; column++) {
        size_t offset = line.offset + (size_t)(cursor - line.text);
        uint32_t character = ledge_utf8_next(&cursor);
        if (is_symbol(level, character)) {
            ledge_drawing_set(&level->symbols, column, row, (char)character);
            ledge_drawing_set(&level->drawing, column, row, level->tiles[character]);
        } else if (character != previous) {
            report_unknown(level, character, offset);
        }
        previous = character;
    }
    return column;
}

static void read_rows(TextLevel *level, LedgeLine line) {
    const LedgeDocument *document = level->sketch.document;
    bool ragged = false;
    for (int32_t row = 0; row < level->symbols.height && ledge_source_next_line(&document->source, &line);
         row++) {
        level->row_offsets[row] = line.offset;
        int32_t count = read_row(level, line, row);
        if (count < level->symbols.width && !ragged) {
            ragged = true;
            ledge_report(document->diagnostics, LEDGE_WARNING, &document->source,
                         line.offset + trimmed_length(line),
                         "this row has %" PRId32 " tiles and the longest has %" PRId32
                         "; short rows are padded with empty cells",
                         count, level->symbols.width);
        }
    }
}

static size_t offset_of(const TextLevel *level, LedgeCell cell) {
    size_t offset = level->row_offsets[cell.row] + (size_t)cell.column;
    size_t length = level->sketch.document->source.length;
    return offset < length ? offset : length;
}

static bool has(const Drawing *drawing, int32_t column, int32_t row, const char *characters) {
    return ledge_character_is_among(ledge_drawing_get(drawing, column, row), characters);
}

/* Past the limit, which the loader reports, further entities would only fill the memory. */
static void add_model(TextLevel *level, const LedgeJson *model, double column, double row, LedgeCell origin) {
    if (level->entity_count++ <= LEDGE_LEVEL_ENTITY_LIMIT + 1) {
        ledge_sketch_add_entity(level->sketch.root, model, column, row, offset_of(level, origin));
    }
}

static void add_entity(TextLevel *level, const char *model, double column, double row, LedgeCell origin) {
    const LedgeDocument *palette = &level->sketch.palette;
    add_model(level, ledge_json_require(palette, palette->root, model), column, row, origin);
}

/* Pipe cells pair off from the left, unless that would split the pipe that comes down beside them. */
static void draw_pipes(TextLevel *level) {
    const char *pipes = ledge_sketch_characters(&level->sketch.table, "pipes", 0);
    const char *inhabited = ledge_sketch_characters(&level->sketch.table, "inhabited_pipes", 0);
    const char *wide = ledge_sketch_characters(&level->sketch.palette, "wide_pipe", 4);
    const char *narrow = ledge_sketch_characters(&level->sketch.palette, "narrow_pipe", 2);
    const char left_halves[] = {wide[0], wide[2], '\0'};
    const Drawing *symbols = &level->symbols;
    Drawing *drawing = &level->drawing;
    for (int32_t row = 0; row < symbols->height; row++) {
        for (int32_t column = 0; column < symbols->width; column++) {
            if (!has(symbols, column, row, pipes)) {
                continue;
            }
            bool shaft = has(drawing, column, row - 1, wide) || has(drawing, column, row - 1, narrow);
            if (!has(symbols, column + 1, row, pipes) ||
                (has(drawing, column + 1, row - 1, left_halves) && has(symbols, column + 2, row, pipes))) {
                ledge_drawing_set(drawing, column, row, narrow[shaft]);
                continue;
            }
            shaft = shaft && has(drawing, column + 1, row - 1, wide);
            ledge_drawing_set(drawing, column, row, wide[shaft ? 2 : 0]);
            ledge_drawing_set(drawing, column + 1, row, wide[shaft ? 3 : 1]);
            if (!shaft && has(symbols, column, row, inhabited)) {
                add_entity(level, "pipe_dweller", column + 0.5, row - 1, (LedgeCell){column, row});
            }
            column++;
        }
    }
}

static void draw_stacks(TextLevel *level) {
    const char *stacked = ledge_sketch_characters(&level->sketch.table, "stacked", 0);
    char base = ledge_sketch_characters(&level->sketch.table, "under_stacked", 1)[0];
    for (int32_t row = 1; row < level->symbols.height; row++) {
        for (int32_t column = 0; column < level->symbols.width; column++) {
            if (has(&level->symbols, column, row, stacked) &&
                has(&level->symbols, column, row - 1, stacked)) {
                ledge_drawing_set(&level->drawing, column, row, base);
            }
        }
    }
}

/* A cell holds one symbol, so an enemy in front of scenery would leave a hole in it. */
static void mend_scenery(TextLevel *level) {
    const char *actors = ledge_sketch_characters(&level->sketch.palette, "actors", 0);
    const char *scenery = ledge_sketch_characters(&level->sketch.table, "scenery", 1);
    Drawing *drawing = &level->drawing;
    for (int32_t row = 1; row < drawing->height; row++) {
        for (int32_t column = 0; column < drawing->width; column++) {
            if (has(drawing, column, row, actors) && has(drawing, column, row - 1, scenery)) {
                const LedgeJson *model =
                    ledge_sketch_meaning(&level->sketch, ledge_drawing_get(drawing, column, row));
                add_model(level, model, column, row, (LedgeCell){column, row});
                ledge_drawing_set(drawing, column, row, scenery[0]);
            }
        }
    }
}

/* As in the framework, the last of several counts. */
static bool find_mark(const TextLevel *level, const char *key, LedgeCell *found) {
    const LedgeDocument *document = level->sketch.document;
    const char *marks = ledge_sketch_characters(&level->sketch.table, key, 1);
    bool any = false;
    for (int32_t row = 0; row < level->symbols.height; row++) {
        for (int32_t column = 0; column < level->symbols.width; column++) {
            if (!has(&level->symbols, column, row, marks)) {
                continue;
            }
            if (any) {
                ledge_report(document->diagnostics, LEDGE_WARNING, &document->source,
                             offset_of(level, *found),
                             "this \"%c\" is left out, because a later one takes its place", marks[0]);
            }
            *found = (LedgeCell){column, row};
            any = true;
        }
    }
    return any;
}

/* The lowest row of a column in which one can stand, and that holds none of `avoided`; or LEDGE_NONE. */
static int32_t lowest_footing(const TextLevel *level, int32_t column, const char *avoided) {
    for (int32_t row = level->drawing.height - 2; row >= 0; row--) {
        if (ledge_sketch_has_footing(&level->sketch, &level->drawing, column, row) &&
            !has(&level->drawing, column, row, avoided)) {
            return row;
        }
    }
    return LEDGE_NONE;
}

static void add_start(TextLevel *level) {
    const char *actors = ledge_sketch_characters(&level->sketch.palette, "actors", 0);
    LedgeCell cell = {0};
    bool found = find_mark(level, "start", &cell);
    for (int32_t column = 0; !found && column < level->drawing.width; column++) {
        cell = (LedgeCell){column, lowest_footing(level, column, actors)};
        found = cell.row != LEDGE_NONE;
    }
    if (found) {
        add_entity(level, "start", cell.column, cell.row, cell);
        return;
    }
    const LedgeDocument *document = level->sketch.document;
    ledge_report(document->diagnostics, LEDGE_ERROR, &document->source, level->row_offsets[0],
                 "this text level has no floor to start on; add one, or mark the start with \"%c\"",
                 ledge_sketch_characters(&level->sketch.table, "start", 1)[0]);
}

/* Any height wins, so the row only decides where the pole is drawn. */
static void add_finish(TextLevel *level) {
    LedgeCell cell = {level->drawing.width - 1, level->drawing.height - 1};
    int32_t row = LEDGE_NONE;
    if (find_mark(level, "finish", &cell)) {
        for (int32_t below = level->drawing.height - 1; below >= cell.row; below--) {
            row = ledge_sketch_has_footing(&level->sketch, &level->drawing, cell.column, below) ? below : row;
        }
    } else {
        row = lowest_footing(level, cell.column, "");
    }
    add_entity(level, "finish", cell.column, row == LEDGE_NONE ? cell.row : row, cell);
}

/* A text level names no theme, but one with a roof over most of it is not out of doors. */
static void add_theme(TextLevel *level) {
    for (int32_t row = 0; row < level->drawing.height / 3; row++) {
        int32_t covered = 0;
        for (int32_t column = 0; column < level->drawing.width; column++) {
            covered += ledge_sketch_is_solid(&level->sketch, &level->drawing, column, row);
        }
        if (covered * 3 > level->drawing.width * 2) {
            ledge_json_add_string(level->sketch.root, "theme",
                                  ledge_sketch_characters(&level->sketch.table, "roofed_theme", 1));
            return;
        }
    }
}

static void translate(TextLevel *level) {
    LedgeLine before = {0};
    read_symbol_table(level);
    if (!check_resemblance(level) || !measure(level, &before)) {
        return;
    }
    read_rows(level, before);
    add_start(level);
    add_finish(level);
    draw_pipes(level);
    draw_stacks(level);
    mend_scenery(level);
    add_theme(level);
    const size_t *offset = level->row_offsets;
    LEDGE_JSON_EACH(row, ledge_sketch_add_tiles(&level->sketch, level->sketch.root, &level->drawing)) {
        ledge_json_place_line(row, *offset++);
    }
}

bool ledge_import_text_level(LedgeDocument *document, const LedgeLoadOptions *options) {
    TextLevel level = {0};
    if (ledge_sketch_start(&level.sketch, document, "text.json", options)) {
        translate(&level);
    }
    return ledge_sketch_finish(&level.sketch);
}
