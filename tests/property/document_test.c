/* Random edits of every kind, made to one level as it is written in many layouts. Each result loads and is
 * the same level in every layout, and undoing all gives the same bytes. LEDGE_SEEDS=100 tries more. */
#include "support/editing.h"

#include "ledge/file.h"
#include "ledge/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 1,
    EDITS = 40
};

static const char source[] =
    "{'name': 'Many layouts', 'tiles': ['....................', '..o.?........→......', "
    "'.........==.........',"
    "'.P...w..🌊🌊.....k.F.', '####################', '####################'],"
    "'legend': {'→': {'type': 'walker', 'facing': 'right'}, '🌊': 'water', 'j': 'jump'},"
    "'blocks': {'jump': {'rules': [{'on': 'overlap', 'do': [{'teleport': {'to': [2, 1], 'area': "
    "'cave'}}]}]}},"
    "'entities': [{'type': 'platform', 'at': [6, 1], 'path': [[9, 1], [9.5, 0]]},"
    "{'type': 'door', 'at': [12, 3], 'to': [1, 1], 'area': 'cave'}, {'type': 'ghost', 'at': [14, 0], "
    "'corner': [3, 0]}],"
    "'locks': [{'from': [10, 0], 'to': [19, 5]}], 'layers': [{'tiles': ['..BB', '.B..']}],"
    "'areas': {'cave': {'tiles': ['.....j..', '........', '########'], 'legend': {'#': 'ice'},"
    "'entities': [{'type': 'door', 'at': [3, 1], 'to': [13, 3], 'area': 'main'}]}}}";

typedef struct Style {
    const char *line, *indent, *colon, *comma;
    int32_t inline_depth; /* from which containers stay on a line, unless they hold rows */
    bool comments, trailing_commas, leading_commas, escapes, ragged, padded;
    int32_t unit; /* of the encoding: 1 for UTF-8, 2 for UTF-16, and -2 for that with the high byte first */
    bool mark;
} Style;

static const Style styles[] = {
    {"\n", "  ", ": ", ", ", 2, .unit = 1},
    {"", "", ":", ",", 0, .unit = 1},
    {"\r\n", "\t", ": ", ", ", 2, .comments = true, .unit = 1, .mark = true},
    {"\n", "    ", ": ", ", ", 99, .escapes = true, .unit = 1},
    {"\r", " ", " : ", ", ", 3, .trailing_commas = true, .padded = true, .unit = -2},
    {"\r\n", "  ", ": ", ", ", 2, .comments = true, .trailing_commas = true, .ragged = true, .unit = 2,
     .mark = true},
    {"\n", "  ", ": ", ", ", 2, .comments = true, .leading_commas = true, .unit = 2},
    {"", "", ": ", ", ", 0, .comments = true, .trailing_commas = true, .escapes = true, .ragged = true,
     .unit = 1},
};

/* ---- Writing the level in a style ---- */

static void write_string(const Style *style, const char *string, size_t length, LedgeText *text) {
    ledge_text_append(text, "\"");
    for (const char *end = string + length; string < end;) {
        uint32_t character = ledge_utf8_next(&string);
        if (style->escapes && character > 0xFFFF) {
            ledge_text_format(text, "\\u%X\\u%x", 0xD7C0 + (character >> 10), 0xDC00 + (character & 0x3FF));
        } else if (style->escapes && (character > '~' || character == 'o' || character == '#')) {
            ledge_text_format(text, "\\u%04x", character);
        } else {
            ledge_text_append_character(text, character);
        }
    }
    ledge_text_append(text, "\"");
}

static void new_line(const Style *style, int32_t depth, LedgeText *text) {
    ledge_text_append(text, style->line);
    for (; depth > 0; depth--) {
        ledge_text_append(text, style->indent);
    }
}

static void write_value(const Style *style, const LedgeJson *value, int32_t depth, LedgeText *text) {
    const char *brackets = ledge_json_type(value) == LEDGE_JSON_OBJECT ? "{}" : "[]";
    bool is_rows = ledge_json_key(value) && strcmp(ledge_json_key(value), "tiles") == 0;
    bool has_lines =
        *style->line && (depth < style->inline_depth || is_rows || ledge_json_get(value, "tiles"));
    if (!ledge_json_first(value)) {
        ledge_json_format_line(value, text);
        return;
    }
    ledge_text_format(text, "%c%s", brackets[0], style->padded && !has_lines ? " " : "");
    bool leads = has_lines && style->leading_commas;
    LEDGE_JSON_EACH(item, value) {
        if (has_lines) {
            new_line(style, depth + 1, text);
        }
        ledge_text_append(text, leads && item != ledge_json_first(value) ? ", " : "");
        if (ledge_json_key(item)) {
            write_string(style, ledge_json_key(item), strlen(ledge_json_key(item)), text);
            ledge_text_append(text, style->colon);
        }
        const char *string = ledge_json_string(item);
        size_t length = string ? strlen(string) : 0;
        while (is_rows && style->ragged && ledge_json_next(item) && length > 0 && string[length - 1] == '.' &&
               ledge_json_count(value) > 2) {
            length--;
        }
        if (string) {
            write_string(style, string, length, text);
        } else {
            write_value(style, item, depth + 1, text);
        }
        ledge_text_append(text, style->comments && !has_lines ? " /* ], */" : "");
        if (!leads && (ledge_json_next(item) || style->trailing_commas)) {
            ledge_text_append(text, has_lines ? "," : style->comma);
        }
        ledge_text_append(text, !style->comments || !has_lines ? ""
                                : depth == (int32_t)is_rows    ? " // kept, \"}"
                                                               : " // a");
    }
    if (has_lines) {
        new_line(style, depth, text);
    }
    ledge_text_format(text, "%s%c", style->padded && !has_lines ? " " : "", brackets[1]);
}

static void append_unit(const Style *style, uint32_t unit, LedgeText *bytes) {
    unsigned char pair[] = {(unsigned char)(style->unit > 0 ? unit : unit >> 8),
                            (unsigned char)(style->unit > 0 ? unit >> 8 : unit)};
    ledge_text_append_bytes(bytes, pair, 2);
}

static LedgeText write_level(const Style *style) {
    loading_write("source.json", source);
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument json;
    assert_true(ledge_document_read(&json, "source.json", &diagnostics));
    LedgeText text = {0};
    ledge_text_append(&text, style->mark ? "\xEF\xBB\xBF" : "");
    write_value(style, json.root, 0, &text);
    ledge_document_free(&json);
    if (style->unit == 1) {
        return text;
    }
    LedgeText bytes = {0};
    const char *cursor = text.data;
    for (uint32_t character; (character = ledge_utf8_next(&cursor)) != 0;) {
        if (character > 0xFFFF) {
            append_unit(style, 0xD7C0 + (character >> 10), &bytes);
        }
        append_unit(style, character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character, &bytes);
    }
    ledge_text_free(&text);
    return bytes;
}

/* ---- Edits ---- */

typedef struct Author {
    Document *document;
    LedgeRandom random;
    Sheet sheet;
} Author;

static int32_t below(Author *author, int32_t count) {
    return ledge_random_between(&author->random, 0, count - 1);
}

#define ONE_OF(author, list) (list)[below(author, (int32_t)LEDGE_COUNT(list))]

static LedgeCell some_cell(Author *author) {
    const LedgeArea *area = &document_level(author->document)->map.areas[author->sheet.room];
    int32_t column = below(author, area->width);
    return (LedgeCell){column, below(author, area->height)};
}

static CellBox some_box(Author *author) {
    LedgeCell cell = some_cell(author);
    int32_t width = 1 + below(author, 6);
    return (CellBox){cell.column, cell.row, width, 1 + below(author, 3)};
}

static LedgeVector some_place(Author *author) {
    LedgeCell cell = some_cell(author);
    return CELLS(cell.column + (below(author, 3) == 0 ? 0.25 : 0), cell.row);
}

static Subject some_entity(Author *author) {
    size_t count = 0;
    const Placed *entities = document_entities(author->document, author->sheet.room, &count);
    return count ? entities[below(author, (int32_t)count)].subject : (Subject){0};
}

static void paint(Author *author) {
    static const char *const things[] = {"empty",  "ground", "coin",
                                         "spring", "water",  "ladder",
                                         "walker", "player", "{\"type\": \"walker\", \"speed\": 2}"};
    const char *thing = ONE_OF(author, things);
    Dab dabs[6];
    for (size_t index = 0; index < LEDGE_COUNT(dabs); index++) {
        dabs[index] = (Dab){some_cell(author), thing};
    }
    if (document_paint(author->document, author->sheet, dabs, LEDGE_COUNT(dabs)) &&
        strcmp(thing, "player") != 0) {
        for (size_t index = 0; index < LEDGE_COUNT(dabs); index++) {
            assert_string_equal(document_cell(author->document, author->sheet, dabs[index].cell), thing);
        }
    }
}

static void add_entity(Author *author) {
    static const char *const things[] = {"walker", "platform", "pipe", "door", "player", "ghost"};
    LedgePlace place = {author->sheet.room, some_place(author)};
    assert_true(document_add_entity(author->document, place, ONE_OF(author, things), NULL));
}

static void move_entity(Author *author) {
    Subject subject = some_entity(author);
    LedgeVector at = some_place(author);
    if (document_move_entity(author->document, &subject, at)) {
        assert_memory_equal(&document_entity(author->document, subject)->at, &at, sizeof at);
    }
}

static void remove_entity(Author *author) {
    document_remove_entity(author->document, some_entity(author));
}

static void set_key(Author *author) {
    static const struct {
        SubjectType type;
        const char *key, *json;
    } settings[] = {
        {SUBJECT_LEVEL, "time", "300"},
        {SUBJECT_LEVEL, "name", "\"é \\\"🌊\\\"\""},
        {SUBJECT_ROOM, "theme", "\"castle\""},
        {SUBJECT_ROOM, "scroll/x", "0.5"},
        {SUBJECT_ROOM, "locks/-", "{\"from\": [0, 0], \"to\": [1, 1]}"},
        {SUBJECT_ROOM, "locks/0", "{\"to\": [0, 0], \"from\": [2, 1]}"},
        {SUBJECT_LAYER, "opacity", "0.5"},
        {SUBJECT_ENTITY, "facing", "\"right\""},
        {SUBJECT_ENTITY, "speed", "1.5"},
        {SUBJECT_ENTITY, "path/-", "[4, 1]"},
        {SUBJECT_ENTITY, "path/0", "[3, 0.5]"},
    };
    int32_t index = below(author, (int32_t)LEDGE_COUNT(settings));
    Subject subject = {settings[index].type, author->sheet.room, .index = 0};
    subject = subject.type == SUBJECT_ENTITY ? some_entity(author) : subject;
    document_set(author->document, &subject, settings[index].key,
                 below(author, 4) ? settings[index].json : NULL);
}

static void copy_and_paste(Author *author) {
    LedgeText text = {0};
    Clip clip;
    document_copy(author->document, author->sheet, some_box(author), &text);
    assert_true(document_read_clip(author->document, author->sheet, text.data, &clip));
    assert_true(document_paste(author->document, author->sheet, &clip, some_cell(author)));
    clip_free(&clip);
    ledge_text_free(&text);
}

static void move_or_clear(Author *author) {
    CellBox box = some_box(author);
    assert_true(below(author, 3) ? document_move(author->document, author->sheet, box, some_cell(author))
                                 : document_clear(author->document, author->sheet, box));
}

static void resize(Author *author) {
    int32_t sides[4];
    for (size_t side = 0; side < LEDGE_COUNT(sides); side++) {
        sides[side] = below(author, 4) - 1;
    }
    Sheet sheet = {author->sheet.room, LEDGE_NONE};
    CellBox old = document_bounds(author->document, sheet);
    if (document_resize(author->document, sheet.room, (Margins){sides[0], sides[1], sides[2], sides[3]})) {
        assert_int_equal(document_bounds(author->document, sheet).width, old.width + sides[0] + sides[2]);
        assert_int_equal(document_bounds(author->document, sheet).height, old.height + sides[1] + sides[3]);
    }
}

static void change_rooms(Author *author) {
    static const char *const names[] = {"attic", "cave", "zoo \"é\""};
    const char *name = ONE_OF(author, names);
    int32_t choice = below(author, 3);
    if (choice == 0) {
        document_add_room(author->document, name);
    } else if (choice == 1) {
        document_rename_room(author->document, author->sheet.room, name);
    } else {
        document_remove_room(author->document, author->sheet.room);
    }
}

static void change_layers(Author *author) {
    int32_t choice = below(author, 3);
    if (choice == 0 || author->sheet.layer == LEDGE_NONE) {
        assert_int_not_equal(document_add_layer(author->document, author->sheet.room, choice), LEDGE_NONE);
    } else {
        assert_true(choice == 1 ? document_move_layer(author->document, author->sheet, 0)
                                : document_remove_layer(author->document, author->sheet));
    }
}

static void replace_text(Author *author) {
    LedgeText text = {0};
    ledge_text_format(&text, "/* %d */%s ", below(author, 100), document_text(author->document)->data);
    assert_true(document_replace_text(author->document, text.data, false));
    assert_string_equal(document_text(author->document)->data, text.data);
    ledge_text_free(&text);
}

static void edit_at_random(Author *author) {
    static void (*const edits[])(Author *) = {
        paint,          paint,         add_entity, move_entity, remove_entity, set_key,       set_key,
        copy_and_paste, move_or_clear, resize,     resize,      change_rooms,  change_layers, replace_text};
    author->sheet.room =
        below(author, 2) ? 0 : below(author, (int32_t)document_level(author->document)->map.area_count);
    int32_t layers = document_layer_count(author->document, author->sheet.room);
    author->sheet.layer = layers > 0 && below(author, 4) == 0 ? below(author, layers) : LEDGE_NONE;
    ONE_OF(author, edits)(author);
}

/* ---- Properties ---- */

/* An author may wall up a door or erase the start, but the editor may not make an error of its own. */
static void assert_only_authors_errors(const Document *document) {
    const LedgeDiagnostics *messages = document_messages(document);
    for (size_t index = 0; index < messages->count; index++) {
        const char *text = messages->items[index].text;
        if (messages->items[index].severity == LEDGE_ERROR && !strstr(text, "has no player") &&
            !strstr(text, "this warp leads") && !strstr(text, "outside")) {
            fail_msg("%s\n%s", text, document_text(document)->data);
        }
    }
    assert_int_equal(document_state(document), DOCUMENT_DRAFT);
}

static void assert_line_endings(const Style *style, const char *text) {
    for (const char *end = text; (end = strpbrk(end, "\r\n")) != NULL; end += strlen(style->line)) {
        assert_true(*style->line && strncmp(end, style->line, strlen(style->line)) == 0);
    }
}

/* Those of the level's own keys and rows, which are inside nothing that an edit removes. */
static size_t count_comments(const Document *document) {
    size_t count = 0;
    for (const char *rest = document_text(document)->data; (rest = strstr(rest, "// kept")) != NULL; rest++) {
        count++;
    }
    return count;
}

static void assert_bytes(const Document *document, const LedgeText *wanted) {
    LedgeText bytes = {0};
    document_append_bytes(document, &bytes);
    assert_int_equal(bytes.length, wanted->length);
    assert_memory_equal(bytes.data, wanted->data, bytes.length);
    ledge_text_free(&bytes);
}

/* Notes each level's hash if `hashes` has none yet, and otherwise compares it. */
static void edit_in_style(const Style *style, uint32_t seed, uint64_t hashes[EDITS]) {
    LedgeText versions[EDITS + 1] = {write_level(style)};
    assert_true(ledge_file_write("a.json", versions[0].data, versions[0].length, NULL));
    Author author = {editing_open("a.json"), .random = seed};
    Document *document = author.document;
    size_t comments = count_comments(document);
    int32_t steps = 0;
    for (int32_t edit = 0; edit < EDITS; edit++) {
        LedgeText before = {0};
        ledge_text_append(&before, document_text(document)->data);
        edit_at_random(&author);
        if (document_state(document) != DOCUMENT_SOUND) {
            assert_only_authors_errors(document);
            assert_true(document_undo(document));
        }
        if (strcmp(before.data, document_text(document)->data) != 0) {
            document_append_bytes(document, &versions[++steps]);
        }
        ledge_text_free(&before);
        assert_line_endings(style, document_text(document)->data);
        assert_int_equal(count_comments(document), comments);
        hashes[edit] = hashes[edit] ? hashes[edit] : document_level(document)->hash;
        assert_true(hashes[edit] == document_level(document)->hash);
    }
    assert_true(steps > EDITS / 3);
    assert_true(document_save(document));
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *saved = ledge_level_load("a.json", document_load_options(document), &diagnostics);
    assert_true(saved && saved->hash == hashes[EDITS - 1]);
    ledge_level_destroy(saved);
    ledge_diagnostics_free(&diagnostics);

    while (document_undo(document)) {
    }
    assert_bytes(document, &versions[0]);
    while (document_redo(document) && document_state(document) == DOCUMENT_SOUND) {
    }
    if (document_state(document) != DOCUMENT_SOUND) {
        assert_true(document_undo(document));
    }
    assert_bytes(document, &versions[steps]);
    for (int32_t step = 0; step <= steps; step++) {
        ledge_text_free(&versions[step]);
    }
    document_close(document, false);
}

static void random_edits_load_and_undo_in_every_layout(void **state) {
    (void)state;
    const char *more = getenv("LEDGE_SEEDS");
    for (uint32_t seed = 0; seed < (more ? strtoul(more, NULL, 10) : SEEDS); seed++) {
        uint64_t hashes[EDITS] = {0};
        for (size_t style = 0; style < LEDGE_COUNT(styles); style++) {
            edit_in_style(&styles[style], seed, hashes);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(random_edits_load_and_undo_in_every_layout)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
