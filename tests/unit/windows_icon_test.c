/* Painting an icon into the least of programs. tests/exports reads one back from the real runtime. */
#include "export/windows_icon.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 4,
    HEADER = 64,
    SECTION = HEADER + 24 + 240,
    RESOURCES = 512,
    ADDRESS = 0x3000,
    BITMAP = RESOURCES + 96,
    PIXELS = BITMAP + 40,
    MASK = PIXELS + SIDE * SIDE * 4,
    LENGTH = MASK + SIDE * 4,
};

static void make_program(uint8_t program[LENGTH]) {
    static const uint32_t words[][2] = {
        {60, HEADER},
        {HEADER, 'P' | 'E' << 8},
        {HEADER + 6, 1},
        {HEADER + 20, 240},
        {SECTION, '.' | 'r' << 8 | 's' << 16 | 'r' << 24},
        {SECTION + 4, 'c'},
        {SECTION + 12, ADDRESS},
        {SECTION + 20, RESOURCES},
        /* The directories of types, of icons and of languages have one entry each. */
        {RESOURCES + 14, 1},
        {RESOURCES + 16, 3},
        {RESOURCES + 20, 0x80000000 | 24},
        {RESOURCES + 24 + 14, 1},
        {RESOURCES + 24 + 20, 0x80000000 | 48},
        {RESOURCES + 48 + 14, 1},
        {RESOURCES + 48 + 20, 72},
        {RESOURCES + 72, ADDRESS + BITMAP - RESOURCES},
        {BITMAP, 40},
        {BITMAP + 4, SIDE},
        {BITMAP + 14, 32},
    };
    memset(program, 0, LENGTH);
    for (size_t index = 0; index < LEDGE_COUNT(words); index++) {
        for (uint32_t byte = 0; byte < 4; byte++) {
            program[words[index][0] + byte] = (uint8_t)(words[index][1] >> 8 * byte);
        }
    }
}

static LedgeColor pixel_at(const uint8_t *program, size_t x, size_t y) {
    const uint8_t *bytes = program + PIXELS + ((SIDE - 1 - y) * SIDE + x) * 4;
    return (LedgeColor)bytes[2] << 24 | (LedgeColor)bytes[1] << 16 | (LedgeColor)bytes[0] << 8 | bytes[3];
}

static void a_small_icon_grows_and_lies_in_the_middle(void **state) {
    (void)state;
    uint8_t program[LENGTH];
    make_program(program);
    LedgeImage icon = {1, 2, (LedgeColor[]){0x102030FF, 0x40506080}};
    assert_true(windows_icon_paint(program, LENGTH, &icon));
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++) {
            assert_int_equal(pixel_at(program, x, y), x == 1 || x == 2 ? icon.pixels[y / 2] : 0);
        }
        assert_int_equal(program[MASK + 4 * y], 0x90);
    }
}

static void a_large_icon_shrinks_without_dark_edges(void **state) {
    (void)state;
    uint8_t program[LENGTH];
    make_program(program);
    LedgeColor pixels[8 * 8] = {0xF00000FF, 0x0000F0FF};
    assert_true(windows_icon_paint(program, LENGTH, &(LedgeImage){8, 8, pixels}));
    assert_int_equal(pixel_at(program, 0, 0), 0x7800787F);
    assert_int_equal(pixel_at(program, 1, 0), 0);
}

static void a_program_that_is_cut_short_is_refused(void **state) {
    (void)state;
    uint8_t program[LENGTH];
    make_program(program);
    for (size_t length = 1; length < LENGTH; length++) {
        uint8_t *part = malloc(length);
        memcpy(part, program, length);
        assert_false(windows_icon_paint(part, length, &(LedgeImage){1, 1, (LedgeColor[]){0xFF}}));
        free(part);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_icon_grows_and_lies_in_the_middle),
        cmocka_unit_test(a_large_icon_shrinks_without_dark_edges),
        cmocka_unit_test(a_program_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
