#include "ledge/json.h"

#include "ledge/arena.h"
#include "ledge/file.h"
#include "ledge/random.h"
#include "support/messages.h"
#include "support/scratch_folder.h"
#include "json/skim.h"

#include <stdlib.h>
#include <string.h>

typedef struct Case {
    const char *json;     /* with apostrophes for quotes */
    const char *messages; /* for assert_messages */
    const char *tree;     /* what is read in spite of them, likewise; NULL if nothing is */
} Case;

static bool parse(LedgeDocument *document, const char *json, LedgeDiagnostics *diagnostics) {
    LedgeText text = {0};
    bool parsed = ledge_document_from_string(document, "a", messages_requote(&text, json), diagnostics);
    ledge_text_free(&text);
    return parsed;
}

static void assert_tree(const LedgeJson *root, const char *expected) {
    LedgeText found = {0};
    LedgeText wanted = {0};
    ledge_json_format_line(root, &found);
    assert_string_equal(found.data, messages_requote(&wanted, expected));
    ledge_text_free(&found);
    ledge_text_free(&wanted);
}

static void run_cases(const Case *cases, size_t count) {
    for (const Case *item = cases; item < cases + count; item++) {
        LedgeDiagnostics diagnostics = {0};
        LedgeDocument document;
        bool parsed = parse(&document, item->json, &diagnostics);
        assert_int_equal(ledge_document_is_sound(&document), !*item->messages);
        assert_messages(&diagnostics, item->messages);
        assert_int_equal(parsed, item->tree != NULL);
        if (item->tree) {
            assert_tree(document.root, item->tree);
        }
        ledge_document_free(&document);
    }
}

static void comments_and_trailing_commas_are_accepted(void **state) {
    (void)state;
    static const Case cases[] = {
        {"// top\r\n{/* a */'a'/**/:/***/[1, 2,/* , */], // b\r'b': {'c': null,},} // end", "",
         "{'a': [1, 2], 'b': {'c': null}}"},
        {"['// not /* one', 'back\\\\', ',]']", "", "['// not /* one', 'back\\\\', ',]']"},
        {"['\\u00e9\\ud83c\\udf44\\/\\n', '\t']", "", "['é🍄/\\n', '\\t']"},
        {"[-0, 0.5, 1e2, 1E-2, 4294967295, true, false]", "", "[0, 0.5, 100, 0.01, 4294967295, true, false]"},
        {"{'a': 1, 'A': 2}", "", "{'a': 1, 'A': 2}"},
    };
    run_cases(cases, LEDGE_COUNT(cases));
}

static void a_slip_is_reported_and_reading_goes_on(void **state) {
    (void)state;
    static const Case cases[] = {
        {"{'a': 1\n 'b': [2 3]}", "1:8: error: a comma is missing\n2:9: error: a comma is missing",
         "{'a': 1, 'b': [2, 3]}"},
        {"[,1,,2]", "1:2:...one comma too many\n1:5:...one comma too many", "[1, 2]"},
        {"{a: 1; 'b' = 2, 'c' 3}",
         "1:2:...double quotes: \"a\"\n1:6:...not by ';'\n1:12:...not by '='\n1:20:...':' is missing",
         "{'a': 1, 'b': 2, 'c': 3}"},
        {"[“a”, ‘b’]", "1:2:...not curly quotes\n1:7:...not curly quotes", "['a', 'b']"},
        {"[\n'##,\n'..'\n]", "2:1:...string is not closed", "[null, '..']"},
        {"[\n..#',\n'..'\n]", "2:1:...put it in double quotes", "[null, '..']"},
        {"['art\\user', '\\u0000', '\\ud800', '\001']",
         "1:6:...write \\\\\n1:15:...\\u0000\n1:25:...half of a character\n1:35:...U+0001",
         "[null, null, null, null]"},
        {"[.5, 01, 1., +1, 3px]", "before the point\nleading zero\nafter the point\nmust start with\nno unit",
         "[null, null, null, null, null]"},
        {"[True, NaN, two words]",
         "1:2:...small letters: true\n1:8:...NaN is not a value\n1:13:...two is not", "[null, null, null]"},
        {"{'a': 0,5, 'b': 1:30}", "1:8:...takes a point here\n1:18:...cannot have a ':'",
         "{'a': null, 'b': null}"},
        {"{'a': , 'b': 1}", "1:7:...a value is missing", "{'a': null, 'b': 1}"},
        {"[1,\xC2\xA0 2] # note", "1:4:...U+00A0\n1:9:...starts with //", "[1, 2]"},
        {"```json\n{}\n```", "1:1:...Markdown fence\n3:1:...Markdown fence", "{}"},
        {"{'a': 1}\n}", "2:1:...stray '}'", "{'a': 1}"},
        {"{'a': 1, 'b': {'c': 1,\n'c': 2},\n'\\u0061': 3}",
         "2:1:...duplicate key \"c\"...line 1\n3:1:...duplicate key \"a\"", "{'a': 1, 'b': {'c': 1}}"},
    };
    run_cases(cases, LEDGE_COUNT(cases));

    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_true(ledge_document_from_string(&document, "a", "['say \"hi\"']", &diagnostics));
    assert_string_equal(ledge_json_string(ledge_json_first(document.root)), "say \"hi\"");
    assert_messages(&diagnostics, "1:2:...not single quotes");
    ledge_document_free(&document);
}

static void one_bracket_is_mended_if_the_rest_then_match(void **state) {
    (void)state;
    static const Case cases[] = {
        {"{'a': [1,\n'b': 2}", "2:1:...the '[' on line 1 still needs its ']'", "{'a': [1], 'b': 2}"},
        {"{'a': [1\n'b': ']' /* [ */ // {\n}", "2:1:...unexpected key", "{'a': [1], 'b': ']'}"},
        {"[{'a': 1,\n{'a': 2}]", "2:1:...the '{' on line 1 still needs its '}'", "[{'a': 1}, {'a': 2}]"},
        {"[{'a': 1\n]", "2:1:...the '{' on line 1 still needs its '}'", "[{'a': 1}]"},
        {"[{'a': [1}, 2 3]", "1:10:...needs its ']'\n1:14:...comma is missing", "[{'a': [1]}, 2, 3]"},
        {"{'a': [1}, 'b': 2}", "1:9:...needs its ']'", "{'a': [1], 'b': 2}"},
        {"{'a': [1]], 'b': 2}", "1:10:...closes nothing", "{'a': [1], 'b': 2}"},
    };
    run_cases(cases, LEDGE_COUNT(cases));
}

static void broken_structure_gets_one_message(void **state) {
    (void)state;
    static const Case cases[] = {
        {"", "1:1: error: the file is empty", NULL},
        {" // nothing\n", "1:1: error: the file is empty", NULL},
        {"{'a': [\n1,\n2", "1:7:...'[' is never closed", NULL},
        {"{'a':", "1:1:...'{' is never closed", NULL},
        {"{'a': 'b", "1:7:...the file ends before", NULL},
        {"{'a': 'b},\n'c': 1}", "1:7:...string is not closed", NULL},
        {"{'a': 'b, 'c': 1}", "1:11:...a quote is missing", NULL},
        {"{'a': [1,\n'b': 2", "2:1:...the '[' on line 1 still needs its ']'", NULL},
        {"[[{'a': 1\n]", "2:1:...the '{' on line 1 still needs its '}'", NULL},
        {"[{'a': 1},\n'a': 2}]", "2:1:...a '{' is missing before this key", NULL},
        {"{\n 'a': {\n  'b': {'c': 1,\n  'd': 2\n },\n 'e': 3\n}", "3:8:...never closed...line 5", NULL},
        {"{'a': 'b': 2}}", "1:10:...a '{' is missing before the key", NULL},
        {"{'a': {'b': 1},\n{'b': 2}]}", "2:1:...a '[' is missing before the first item", NULL},
        {"[{{'a': 1}]", "1:3:...a key in double quotes", NULL},
        {"{'a', 'b'}", "1:2:...no ':' and value", NULL},
        {"{'a': 1},\n'b': 2}", "1:9:...closed too early, on line 1", NULL},
        {"'a': 1}", "1:4:...should start with '{'", NULL},
        {"level = {'a': 1}", "1:1:...should start with '{'", NULL},
        {"[1 /* never", "1:4:...comment is never closed", NULL},
    };
    run_cases(cases, LEDGE_COUNT(cases));
}

static void assert_parses(const LedgeText *text, const char *messages) {
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_int_equal(ledge_document_from_string(&document, "a", text->data, &diagnostics), !*messages);
    assert_messages(&diagnostics, messages);
    ledge_document_free(&document);
}

static void the_limits_are_exact(void **state) {
    (void)state;
    LedgeText text = {0};
    for (size_t depth = LEDGE_JSON_DEPTH_LIMIT; depth <= LEDGE_JSON_DEPTH_LIMIT + 1; depth++) {
        ledge_text_append_repeated(&text, '[', depth);
        ledge_text_append_repeated(&text, ']', depth);
        assert_parses(&text, depth == LEDGE_JSON_DEPTH_LIMIT
                                 ? ""
                                 : "1:65: error: nesting is deeper than the limit of 64");
        ledge_text_clear(&text);
    }
    ledge_text_append(&text, "[");
    for (size_t count = 0; count < LEDGE_JSON_VALUE_LIMIT; count++) {
        ledge_text_append_bytes(&text, "0,", 2);
    }
    assert_parses(&text, "1:8000000: error: the file has more than the limit of 4 million");
    ledge_text_free(&text);
}

/* The scanner promises cJSON strict text with as many values as it has places for. */
static void no_damage_gets_past_the_scanner(void **state) {
    (void)state;
    static const char sample[] =
        "{\"a\": [1.5e3, -2, true, null], /* c */ \"b\\u00e9\": {\"c\": \"d\\n\", \"e\": []}} // f";
    static const char damage[] = "{}[]\",:;='\\/*#-.0eu \n\t";
    LedgeRandom random = 1;
    for (int round = 0; round < 20000; round++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof text);
        for (int change = 0; change <= round % 4; change++) {
            text[ledge_random_next(&random) % (sizeof text - 1)] =
                damage[ledge_random_next(&random) % sizeof damage];
        }
        LedgeDiagnostics diagnostics = {0};
        LedgeDocument document;
        assert_true(ledge_document_from_string(&document, "a", text, &diagnostics) || diagnostics.errors);
        if (diagnostics.count && strcmp(diagnostics.items[0].text, "out of memory") == 0) {
            fail_msg("cJSON refused what the scanner made of %s", text);
        }
        ledge_document_free(&document);
        ledge_diagnostics_free(&diagnostics);
    }
}

static void values_keys_and_characters_have_places(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_true(
        parse(&document, "{'é': 1,\n  'row' /* c */ : '\\u00e9\\\\砖\\ud83c\\udf44X'}", &diagnostics));
    const LedgeJson *row = ledge_json_get(document.root, "row");
    ledge_json_key_error(&document, row, "key");
    ledge_json_error(&document, row, "value");
    size_t offset = ledge_json_character_offset(&document, row, strcspn(ledge_json_string(row), "X"));
    ledge_report(&diagnostics, LEDGE_NOTE, &document.source, offset, "character");
    assert_messages(&diagnostics, "2:3: error: key\n2:19: error: value\n2:41: note: character");

    LedgeJson *built = ledge_json_place(ledge_json_new_array(), 5);
    assert_int_equal(ledge_json_offset(ledge_json_add_number(built, NULL, 9)), 5);
    assert_int_equal(ledge_json_offset(ledge_json_add_copy(built, NULL, row)), ledge_json_offset(row));
    const LedgeJson *line = ledge_json_place_line(ledge_json_add_string(built, NULL, "abcd"), 0);
    assert_int_equal(ledge_json_character_offset(&document, line, 3), strlen("{\"é"));
    ledge_json_free(built);
    ledge_document_free(&document);
}

typedef struct Settings {
    bool loud;
    int32_t lives, hero;
    LedgeFixed speed;
    const char *title;
    LedgeNumbers steps;
} Settings;

static const char *const heroes[] = {"pip", "wren", NULL};

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, loud, LEDGE_BOOLEAN), .initial = true},
    {LEDGE_PARAMETER(Settings, lives, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .required = true},
    {LEDGE_PARAMETER(Settings, hero, LEDGE_CHOICE), .choices = heroes},
    {LEDGE_PARAMETER(Settings, speed, LEDGE_NUMBER), .minimum = 1, .maximum = LEDGE_FIXED(8),
     .initial = LEDGE_ONE},
    {LEDGE_PARAMETER(Settings, title, LEDGE_TEXT)},
    {LEDGE_PARAMETER(Settings, steps, LEDGE_NUMBERS)},
    {0},
};

static void assert_loads(const char *json, Settings *settings, LedgeArena *arena, const char *messages) {
    LedgeText text = {0};
    scratch_folder_write("a", messages_requote(&text, json));
    ledge_text_free(&text);
    LedgeDiagnostics diagnostics = {0};
    bool loaded = ledge_json_load_struct("a", parameters, settings, arena, &diagnostics);
    assert_messages(&diagnostics, messages);
    assert_int_equal(loaded, !*messages);
}

static void a_struct_is_read_and_written_by_its_table(void **state) {
    (void)state;
    Settings settings;
    LedgeArena arena = {0};
    assert_loads(
        "{'$schema': 's', 'format': 1, 'lives': 3.0, 'hero': 'wren', 'title': 'é', 'steps': [-0.4, 2]}",
        &settings, &arena, "");
    assert_int_equal(settings.steps.values[0], LEDGE_FIXED(-0.4));
    LedgeJson *object = ledge_json_new_object();
    ledge_json_add_struct(object, parameters, &settings);
    assert_tree(object,
                "{'loud': true, 'lives': 3, 'hero': 'wren', 'speed': 1, 'title': 'é', 'steps': [-0.4, 2]}");
    ledge_json_free(object);
    ledge_arena_free(&arena);
}

static void each_wrong_field_is_explained(void **state) {
    (void)state;
    Settings settings;
    LedgeArena arena = {0};
    assert_loads(
        "{'loud': 'true',\n'lives': 1.5,\n'hero': 'Wren',\n'speed': 0,\n'title': null,\n'steps': [1e999, "
        "{}],\n'sped': 1,\n'zzz': 1}",
        &settings, &arena,
        "1:10: error: \"loud\" must be true or false, not the string \"true\"; remove the quotes\n"
        "2:10: error: \"lives\" must be a whole number from 1 to 9, not 1.5\n"
        "3:9: error: \"hero\" must be \"pip\" or \"wren\", not the string \"Wren\"; did you mean \"wren\"?\n"
        "4:10: error: \"speed\" must be above 0 and at most 8, not 0\n"
        "5:10: error: \"title\" must be a string, not null\n"
        "6:11: error: ...not a number too large to hold\n"
        "6:18: error: this must be a number, not an empty object\n"
        "7:1: error: unknown key \"sped\"; did you mean \"speed\"?\n"
        "8:1: error: unknown key \"zzz\"; the keys here are loud, lives");
    assert_loads("{}", &settings, &arena, "1:1: error: \"lives\" is missing");
    assert_loads("{'lives': three}", &settings, &arena, "1:11: error: three is not a value");
    assert_loads("[]", &settings, &arena, "1:1: error: the file must be an object");
    ledge_arena_free(&arena);
}

static void a_newer_format_is_told_from_a_damaged_one(void **state) {
    (void)state;
    static const struct {
        const char *json, *messages;
        LedgeFormatStatus status;
    } cases[] = {
        {"{}", "", LEDGE_FORMAT_READABLE},
        {"{'format': 2}", "", LEDGE_FORMAT_READABLE},
        {"{'format': 99}", "1:12:...in format 99...up to format 2", LEDGE_FORMAT_NEWER},
        {"{'format': 0}", "1:12:...from 1 to 2", LEDGE_FORMAT_DAMAGED},
        {"{'format': '1'}", "1:12:...remove the quotes", LEDGE_FORMAT_DAMAGED},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeDiagnostics diagnostics = {0};
        LedgeDocument document;
        assert_true(parse(&document, cases[index].json, &diagnostics));
        assert_int_equal(ledge_document_check_format(&document, 2), cases[index].status);
        assert_messages(&diagnostics, cases[index].messages);
        ledge_document_free(&document);
    }
}

static void a_tree_is_laid_out_as_a_person_would(void **state) {
    (void)state;
    static const char tidy[] =
        "{\n"
        "  'areas': {\n"
        "    'cave': {\n"
        "      'tiles': [\n"
        "        '..',\n"
        "        '##'\n"
        "      ]\n"
        "    }\n"
        "  },\n"
        "  'legend': {},\n"
        "  'entities': [\n"
        "    {'type': 'platform', 'at': [12.1, 1], 'path': [[15, 1], [15, 9]], 'speed': 0.5},\n"
        "    {'type': 'walker', 'at': [0.30000000000000004, 1e+21]}\n"
        "  ]\n"
        "}\n";
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_true(parse(&document, tidy, &diagnostics));
    assert_true(ledge_json_write(document.root, "out.json", &diagnostics));
    LedgeSource written;
    assert_true(ledge_source_read(&written, "out.json", &diagnostics));
    assert_string_equal(written.text, document.source.text);
    ledge_source_free(&written);

    ledge_json_add_string(ledge_json_get(document.root, "legend"), "a", NULL);
    assert_false(ledge_json_write(document.root, "out.json", &diagnostics));
    assert_messages(&diagnostics, "out.json:1:1: error: cannot write the file");
    ledge_document_free(&document);
}

static void note_key(void *keys, const char *key) {
    ledge_text_format(keys, "%s ", key);
}

static void skimming_finds_one_object_s_keys_or_gives_up(void **state) {
    (void)state;
    char plain[] =
        "{\"a\": {\"x\": 1}, \"b\" : {\"c/d\": {\"e\": [\"}\"]}, \"f\"\n: \"g\"}, \"h\": {\"i\": 2}}";
    LedgeText keys = {0};
    assert_true(ledge_json_skim_keys(plain, "b", note_key, &keys));
    assert_string_equal(ledge_text_string(&keys), "c/d f ");
    char others[][32] = {
        "", "{\"a\": {}}", "{\"b\": {}", "{\"b\": {\"c", "{\"b\": {} /* */}", "{\"b\": {\"\\n\": 1}}"};
    for (size_t index = 0; index < LEDGE_COUNT(others); index++) {
        assert_false(ledge_json_skim_keys(others[index], "b", note_key, &keys));
    }
    char *shipped = ledge_file_read(SOURCE_ROOT "/assets/sprites/sprites.json", NULL, NULL);
    assert_true(ledge_json_skim_keys(shipped, "sprites", note_key, &keys));
    assert_non_null(strstr(ledge_text_string(&keys), " frost/weather.0 "));
    free(shipped);
    ledge_text_free(&keys);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(comments_and_trailing_commas_are_accepted),
        SCRATCH_TEST(a_slip_is_reported_and_reading_goes_on),
        cmocka_unit_test(one_bracket_is_mended_if_the_rest_then_match),
        SCRATCH_TEST(broken_structure_gets_one_message),
        SCRATCH_TEST(the_limits_are_exact),
        cmocka_unit_test(skimming_finds_one_object_s_keys_or_gives_up),
        SCRATCH_TEST(no_damage_gets_past_the_scanner),
        SCRATCH_TEST(values_keys_and_characters_have_places),
        SCRATCH_TEST(a_struct_is_read_and_written_by_its_table),
        SCRATCH_TEST(each_wrong_field_is_explained),
        SCRATCH_TEST(a_newer_format_is_told_from_a_damaged_one),
        SCRATCH_TEST(a_tree_is_laid_out_as_a_person_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
