/* Text, sources and diagnostics. */
#include "ledge/diagnostics.h"

#include "support/messages.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(literal) (literal), sizeof(literal) - 1

static void every_character_survives_encoding(void **state) {
    (void)state;
    for (uint32_t character = 1; character <= 0x10FFFF; character += character < 0x11000 ? 1 : 257) {
        char bytes[LEDGE_CHARACTER_SIZE];
        size_t size = ledge_utf8_encode(character, bytes);
        uint32_t decoded = 0;
        bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(ledge_utf8_decode(bytes, size, &decoded), surrogate ? 0 : size);
        assert_int_equal(decoded, surrogate ? 0 : character);
        assert_int_equal(ledge_utf8_decode(bytes, size - 1, &decoded), 0);
    }
}

static void overlong_and_stray_bytes_are_invalid(void **state) {
    (void)state;
    const char *const invalid[] = {"\xC0\xAF", "\xE0\x80\xAF", "\x80", "\xF4\x90\x80\x80", "\xFF", "\xC3("};
    for (size_t index = 0; index < LEDGE_COUNT(invalid); index++) {
        const char *cursor = invalid[index];
        assert_int_equal(ledge_utf8_next(&cursor), LEDGE_REPLACEMENT_CHARACTER);
        assert_ptr_equal(cursor, invalid[index] + 1);
    }
}

static void fixed_numbers_print_short_and_read_back(void **state) {
    (void)state;
    assert_string_equal(ledge_fixed_print(0).text, "0");
    assert_string_equal(ledge_fixed_print(LEDGE_FIXED(-7)).text, "-7");
    assert_string_equal(ledge_fixed_print(LEDGE_FIXED(0.4)).text, "0.4");
    assert_string_equal(ledge_fixed_print(LEDGE_FIXED(-0.05)).text, "-0.05");
    assert_string_equal(ledge_fixed_print(INT32_MIN).text, "-524288");
    for (LedgeFixed value = -2 * LEDGE_ONE; value <= 2 * LEDGE_ONE; value++) {
        assert_true(round(strtod(ledge_fixed_print(value).text, NULL) * LEDGE_ONE) == value);
    }
}

static void quoting_escapes_what_json_and_terminals_need(void **state) {
    (void)state;
    LedgeText text = {0};
    ledge_text_append_quoted(&text, "a\"b\\\n\033é\xC2\x9B\xF3\xA0\x80\x81\xFF");
    assert_string_equal(text.data, "\"a\\\"b\\\\\\n\\u001bé\\u009b\\udb40\\udc01\xEF\xBF\xBD\"");
    ledge_text_free(&text);
}

static void assert_decodes(const char *bytes, size_t length, const char *expected) {
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, "a", bytes, length, NULL));
    assert_string_equal(source.text, expected);
    assert_int_equal(source.length, strlen(expected));
    ledge_source_free(&source);
}

static void each_encoding_gives_the_same_text(void **state) {
    (void)state;
    assert_decodes(BYTES("{é}🍄"), "{é}🍄");
    assert_decodes(BYTES("\xEF\xBB\xBF{é}🍄"), "{é}🍄");
    assert_decodes(BYTES("\xFF\xFE{\0\xE9\0}\0\x3C\xD8\x44\xDF"), "{é}🍄");
    assert_decodes(BYTES("\xFE\xFF\0{\0\xE9\0}\xD8\x3C\xDF\x44"), "{é}🍄");
    assert_decodes(BYTES("{\0\xE9\0}\0\x3C\xD8\x44\xDF"), "{é}🍄");
    assert_decodes(BYTES("\0{\0\xE9\0}\xD8\x3C\xDF\x44"), "{é}🍄");
    assert_decodes(BYTES(""), "");
    assert_decodes(BYTES("\xFF\xFE"), "");
}

static void assert_refused(const char *bytes, size_t length, const char *expected) {
    LedgeDiagnostics diagnostics = {0};
    LedgeSource source;
    assert_false(ledge_source_from_bytes(&source, "a", bytes, length, &diagnostics));
    assert_null(source.text);
    assert_messages(&diagnostics, expected);
}

static void what_is_not_text_is_placed(void **state) {
    (void)state;
    assert_refused(BYTES("one\ncaf\xE9 \xE9\né\x80"),
                   "a:2:4: error: the byte 0xE9 is not valid UTF-8\na:3:2:...0x80");
    assert_refused(BYTES("one\ntwo\0three"), "a:2:4: error: there is a NUL byte");
    assert_refused(BYTES("\xFF\xFE{\0\x3C\xD8}\0"), "a:1:2: error: there is half a UTF-16 character");
    assert_refused(BYTES("\xFF\xFE{\0}"), "a:1:2: error: there is half a UTF-16 character");
    assert_refused(BYTES("\xFF\xFE\0\0{\0\0\0"), "a:1:1: error: the file is in UTF-32");
}

static LedgeSource source_of(const char *path, const char *text) {
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, path, text, strlen(text), NULL));
    return source;
}

static void lines_and_positions_agree_for_every_ending(void **state) {
    (void)state;
    const char *const endings[] = {"\n", "\r\n", "\r"};
    LedgeText text = {0};
    for (size_t line = 0; line < 3000; line++) {
        ledge_text_format(&text, "é砖x%s", endings[line % 3]);
    }
    LedgeSource source = source_of("a", text.data);
    uint32_t number = 0;
    for (LedgeLine line = {0}; ledge_source_next_line(&source, &line);) {
        assert_int_equal(line.length, strlen("é砖x"));
        LedgePosition position = ledge_source_position(&source, line.offset + line.length - 1);
        assert_int_equal(position.line, ++number);
        assert_int_equal(position.column, 3);
    }
    assert_int_equal(number, 3000);
    ledge_source_free(&source);
    ledge_text_free(&text);
}

static void assert_formats(LedgeDiagnostics *diagnostics, bool colour, const char *expected) {
    LedgeText text = {0};
    ledge_diagnostics_format(diagnostics, &text, colour);
    assert_string_equal(text.data, expected);
    ledge_text_free(&text);
    ledge_diagnostics_free(diagnostics);
}

static void the_caret_allows_for_tabs_and_wide_characters(void **state) {
    (void)state;
    LedgeSource source = source_of("a", "first\r\n\t砖e\xCC\x81X rest\r\nlast");
    LedgeDiagnostics diagnostics = {0};
    ledge_report(&diagnostics, LEDGE_WARNING, &source, (size_t)(strchr(source.text, 'X') - source.text),
                 "see %d", 1);
    assert_formats(&diagnostics, false, "a:2:5: warning: see 1\n        砖e\xCC\x81X rest\n           ^\n");
    ledge_report_file(&diagnostics, LEDGE_ERROR, "a", "all");
    assert_formats(&diagnostics, true, "\033[1ma:1:1: \033[31merror:\033[0m all\n");
    ledge_source_free(&source);
}

static void long_lines_and_messages_are_cut(void **state) {
    (void)state;
    LedgeText text = {0};
    ledge_text_append_repeated(&text, '.', 20001);
    text.data[10000] = 'X';
    LedgeSource source = source_of("a", text.data);
    LedgeDiagnostics diagnostics = {0};
    ledge_report(&diagnostics, LEDGE_ERROR, &source, 10000, "start %s end", text.data);
    const LedgeDiagnostic *item = diagnostics.items;
    assert_true(strlen(item->excerpt) < 120 && strlen(item->text) < 600);
    assert_int_equal(ledge_utf8_count(item->excerpt, strcspn(item->excerpt, "X")), item->caret);
    assert_messages(&diagnostics, "a:1:10001: error: start ...…... end");
    ledge_source_free(&source);
    ledge_text_free(&text);
}

static void control_characters_never_reach_the_terminal(void **state) {
    (void)state;
    LedgeText hidden = {0};
    ledge_text_append(&hidden, "\033\xC2\x9B");
    ledge_text_append_character(&hidden, 0x202E);
    LedgeSource source = source_of("a\n\033", hidden.data);
    LedgeDiagnostics diagnostics = {0};
    ledge_report(&diagnostics, LEDGE_ERROR, &source, 1, "%s", source.text);
    assert_formats(&diagnostics, false,
                   "a<U+000A><U+001B>:1:2: error: <U+001B><U+009B><U+202E>\n    <U+001B><U+009B><U+202E>\n   "
                   "         ^\n");
    ledge_source_free(&source);
    ledge_text_free(&hidden);
}

static void messages_are_sorted_and_never_repeated(void **state) {
    (void)state;
    LedgeSource first = source_of("z", "ab\ncd");
    LedgeSource second = source_of("a", "ab");
    LedgeDiagnostics diagnostics = {0};
    ledge_report(&diagnostics, LEDGE_ERROR, &first, 3, "late");
    ledge_report(&diagnostics, LEDGE_NOTE, &second, 0, "other");
    ledge_report(&diagnostics, LEDGE_WARNING, &first, 1, "early");
    size_t mark = ledge_diagnostics_error_mark(&diagnostics);
    ledge_report(&diagnostics, LEDGE_ERROR, &first, 3, "late");
    assert_int_equal(diagnostics.errors, 1);
    assert_true(ledge_diagnostics_error_mark(&diagnostics) > mark);

    LedgeDiagnostics merged = {0};
    ledge_diagnostics_merge(&merged, &diagnostics);
    ledge_diagnostics_merge(&merged, &diagnostics);
    assert_messages(&diagnostics, "z:1:2: warning: early\nz:2:1: error: late\na:1:1: note: other");
    assert_messages(&merged, "z:1:2: warning: early\nz:2:1: error: late\na:1:1: note: other");
    ledge_source_free(&first);
    ledge_source_free(&second);
}

static void a_flood_of_warnings_is_counted_and_hides_no_error(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    for (int index = 0; index < LEDGE_DIAGNOSTICS_LIMIT + 50; index++) {
        ledge_report_file(&diagnostics, LEDGE_WARNING, "a", "number %d", index);
    }
    ledge_report_file(&diagnostics, LEDGE_ERROR, "a", "the cause");
    assert_int_equal(diagnostics.warnings, LEDGE_DIAGNOSTICS_LIMIT + 50);
    LedgeText text = {0};
    ledge_diagnostics_format(&diagnostics, &text, false);
    assert_non_null(strstr(text.data, "error: the cause\na:1:1: note: 50 more messages are not shown\n"));
    ledge_text_free(&text);
    ledge_diagnostics_free(&diagnostics);
}

static void the_nearest_name_is_suggested(void **state) {
    (void)state;
    static const char *const names[] = {"walker",     "wall",         "one_way", "slope_up",  "at", "on",
                                        "walk_speed", "jump_gravity", "speed",   "cave.json", NULL};
    static const char *const cases[][2] = {
        {"wakler", "walker"},
        {"WALKER", "walker"},
        {"walkers", "walker"},
        {"wal", "wall"},
        {"One-Way", "one_way"},
        {"oneway", "one_way"},
        {"slope", "slope_up"},
        {"ta", "at"},
        {"wakl_speed", "walk_speed"},
        {"walk_sped", "walk_speed"},
        {"walkspeed", "walk_speed"},
        {"slope_ip", "slope_up"},
        {"caev.json", "cave.json"},
        {"dash_speed", NULL},
        {"Dash-Speed", NULL},
        {"dashspeed", NULL},
        {"fall_gravity", NULL},
        {"wall_jump", NULL},
        {"lake.json", NULL},
        {"dragon", NULL},
        {"x", NULL},
        {"", NULL},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeSuggestion suggestion = {.given = cases[index][0]};
        ledge_suggestion_offer_all(&suggestion, names);
        assert_string_equal(suggestion.best ? suggestion.best : "", cases[index][1] ? cases[index][1] : "");
        assert_int_equal(suggestion.hint[0] != '\0', cases[index][1] != NULL);
    }
}

static void a_message_about_a_program_has_no_place(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    ledge_report_program(&diagnostics, LEDGE_ERROR, "maze", "no %s", "display");
    LedgeText text = {0};
    ledge_diagnostics_format(&diagnostics, &text, false);
    assert_string_equal(ledge_text_string(&text), "maze: error: no display\n");
    ledge_text_free(&text);
    ledge_diagnostics_free(&diagnostics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_about_a_program_has_no_place),
        cmocka_unit_test(every_character_survives_encoding),
        cmocka_unit_test(overlong_and_stray_bytes_are_invalid),
        cmocka_unit_test(fixed_numbers_print_short_and_read_back),
        cmocka_unit_test(quoting_escapes_what_json_and_terminals_need),
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(what_is_not_text_is_placed),
        cmocka_unit_test(lines_and_positions_agree_for_every_ending),
        cmocka_unit_test(the_caret_allows_for_tabs_and_wide_characters),
        cmocka_unit_test(long_lines_and_messages_are_cut),
        cmocka_unit_test(control_characters_never_reach_the_terminal),
        cmocka_unit_test(messages_are_sorted_and_never_repeated),
        cmocka_unit_test(a_flood_of_warnings_is_counted_and_hides_no_error),
        cmocka_unit_test(the_nearest_name_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
