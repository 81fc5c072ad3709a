/* The regular expressions of Tiled's worlds. */
#include "formats/tiled/world/pattern.h"
#include "ledge/fixed.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define BUDGET 100000

static Pattern pattern;

static void patterns_capture_as_perls_do(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"ow-p0*(\\d+)-n0*(\\d+)-o0000\\.tmx", "ow-p0012-n0000-o0000.tmx", "12 0"},
        {"(-?\\d+)_(-?\\d+)", "map-3_-14.tmx", "-3 -14"},
        {".*(\\d+)_(\\d+)", "a12_34", "2 34"},
        {".*?(\\d+)_(\\d+?)", "a12_34", "12 3"},
        {"^(?:cave|sky)([0-9]{2})([^._]{1,})\\.tm[xj]$", "sky0712.tmj", "07 12"},
        {"(?i)X(?<x>[-+\\d]+)y(?P<y>\\d{1,2})", "x-5Y123", "-5 12"},
        {"\\w+?\\s\\D(\\d)(?:a*)*x{(\\d)", "é_b é1aax{2", "1 2"},
        {"^(\\d)_(\\d)$", "1_23", NULL},
        {"(\\d)\\.(\\d)", "1_2", NULL},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Capture found[PATTERN_CAPTURES];
        assert_null(ledge_pattern_compile(&pattern, cases[index][0]));
        assert_int_equal(ledge_pattern_search(&pattern, cases[index][1], found, &(size_t){BUDGET}),
                         cases[index][2] != NULL);
        if (cases[index][2]) {
            char text[32];
            (void)snprintf(text, sizeof text, "%.*s %.*s", (int)(found[0].end - found[0].start),
                           found[0].start, (int)(found[1].end - found[1].start), found[1].start);
            assert_string_equal(text, cases[index][2]);
        }
    }
}

static void what_is_not_read_is_refused(void **state) {
    (void)state;
    static const char *const cases[] = {"(a",  "a)",     "[a",    "[a-",    "*.tmx",
                                        "a\\", "(a)\\1", "(?=a)", "(?<=a)", "[[:digit:]]"};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        assert_non_null(ledge_pattern_compile(&pattern, cases[index]));
    }
    char longest[PATTERN_LENGTH_LIMIT] = "";
    memset(longest, '(', sizeof longest - 1);
    assert_non_null(ledge_pattern_compile(&pattern, longest));
}

static void a_runaway_search_stops(void **state) {
    (void)state;
    size_t budget = BUDGET;
    assert_null(ledge_pattern_compile(&pattern, "(a+)+(b)"));
    assert_false(ledge_pattern_search(&pattern, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
                                      (Capture[PATTERN_CAPTURES]){{0}}, &budget));
    assert_int_equal(budget, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_capture_as_perls_do),
        cmocka_unit_test(what_is_not_read_is_refused),
        cmocka_unit_test(a_runaway_search_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
