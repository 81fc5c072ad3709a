/* The difference between two texts turns one into the other, and a merge puts each painted cell where it was
 * painted, however alike the rows are. */
#include "support/test.h"

#include "editor/document/splice.h"
#include "ledge/random.h"

#include <string.h>

enum {
    CASES = 3000,
    ROWS = 8,
    COLUMNS = 6,
};

static LedgeText random_text(LedgeRandom *random) {
    static const char *const pieces[] = {"\n", "\n", "\r\n", "\"..\"", "\".#\"", ",",
                                         "[",  " ",  "12",   "é",      "è"};
    LedgeText text = {0};
    for (int32_t count = ledge_random_between(random, 0, 24); count > 0; count--) {
        ledge_text_append(&text, pieces[ledge_random_next(random) % LEDGE_COUNT(pieces)]);
    }
    return text;
}

static void a_difference_turns_one_text_into_the_other(void **state) {
    (void)state;
    LedgeRandom random = 1;
    for (int32_t index = 0; index < CASES; index++) {
        LedgeText from = random_text(&random);
        LedgeText to = random_text(&random);
        LedgeText result = {0};
        Patch patch = {0};
        patch_between(&from, &to, &patch);
        patch_apply(&patch, &from, &result);
        assert_string_equal(ledge_text_string(&result), ledge_text_string(&to));
        patch_free(&patch);
        ledge_text_free(&from);
        ledge_text_free(&to);
        ledge_text_free(&result);
    }
}

/* Each of the two authors is a bit of `authors`, and paints the cells that `painters` gives to it. The first
 * also adds a key above the rows, and the second one below. */
static LedgeText level_by(int32_t authors, int32_t painters[ROWS][COLUMNS], const char *line) {
    LedgeText text = {0};
    ledge_text_format(&text, "{%s%s%s\"format\": 1,%s\"tiles\": [%s", line, authors & 1 ? "\"time\": 9," : "",
                      authors & 1 ? line : "", line, line);
    for (int32_t row = 0; row < ROWS; row++) {
        ledge_text_append(&text, "\"");
        for (int32_t column = 0; column < COLUMNS; column++) {
            ledge_text_append_repeated(&text, ".oB"[painters[row][column] & authors], 1);
        }
        ledge_text_format(&text, "\",%s", line);
    }
    ledge_text_format(&text, "\"######\"%s]%s%s%s}\n", line, authors & 2 ? "," : "", line,
                      authors & 2 ? "\"awake\": true" : "");
    return text;
}

static void a_merge_keeps_each_cell_in_its_place(void **state) {
    (void)state;
    LedgeRandom random = 2;
    for (int32_t index = 0; index < CASES; index++) {
        int32_t painters[ROWS][COLUMNS] = {0};
        for (int32_t count = 0; count < 4; count++) {
            int32_t row = ledge_random_between(&random, 0, ROWS - 1);
            painters[row][ledge_random_between(&random, 0, COLUMNS - 1)] = 1 + count % 2;
        }
        LedgeText texts[4];
        for (int32_t authors = 0; authors < 4; authors++) {
            texts[authors] = level_by(authors, painters, index % 2 ? "\n" : "");
        }
        LedgeText merged = {0};
        assert_true(texts_merge(&texts[0], &texts[1], &texts[2], &merged));
        assert_string_equal(merged.data, texts[3].data);
        ledge_text_free(&merged);
        for (int32_t authors = 0; authors < 4; authors++) {
            ledge_text_free(&texts[authors]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_difference_turns_one_text_into_the_other),
        cmocka_unit_test(a_merge_keeps_each_cell_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
