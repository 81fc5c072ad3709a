/* The corners of geometry.h and mask.h that random shapes do not pin down. */
#include "support/test.h"

#include <string.h>

#include "ledge/geometry.h"

enum {
    FAR_EDGE = 1 << 30
};

static void convexity(void **state) {
    (void)state;
    const LedgePolygon convex[] = {
        {{{0, 0}, {4, 0}, {0, 4}}, 3},
        {{{0, 0}, {0, 4}, {4, 0}}, 3},
        {{{0, 0}, {2, 0}, {4, 0}, {0, 4}}, 4},
        {{{-FAR_EDGE, -FAR_EDGE}, {FAR_EDGE, -FAR_EDGE}, {FAR_EDGE, FAR_EDGE}, {-FAR_EDGE, FAR_EDGE}}, 4},
    };
    const LedgePolygon refused[] = {
        {{{0, 0}, {4, 0}}, 2},
        {{{0, 0}, {4, 0}, {0, 4}}, LEDGE_POLYGON_POINTS + 1},
        {{{0, 0}, {2, 2}, {4, 4}}, 3},                         /* a line */
        {{{0, 0}, {4, 0}, {1, 1}, {0, 4}}, 4},                 /* a dent */
        {{{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4},                 /* a bow tie */
        {{{0, 0}, {4, 0}, {2, 0}, {6, 0}, {0, 4}}, 5},         /* back along an edge */
        {{{0, -9}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}}, 5},    /* a star */
        {{{0, 0}, {4, 0}, {0, 4}, {0, 0}, {4, 0}, {0, 4}}, 6}, /* twice round */
    };
    for (size_t index = 0; index < LEDGE_COUNT(convex); index++) {
        assert_true(ledge_polygon_is_convex(&convex[index]));
    }
    for (size_t index = 0; index < LEDGE_COUNT(refused); index++) {
        assert_false(ledge_polygon_is_convex(&refused[index]));
    }
}

static void placing_mirrors_within_the_frame(void **state) {
    (void)state;
    LedgeShape nose = {.box = {10, 2, 4, 3}};
    LedgeBox frame = {100, -50, 16, 16};
    LedgeBox plain = ledge_shape_place(&nose, frame, false).box;
    LedgeBox mirrored = ledge_shape_place(&nose, frame, true).box;
    assert_memory_equal(&plain, (&(LedgeBox){110, -48, 4, 3}), sizeof plain);
    assert_memory_equal(&mirrored, (&(LedgeBox){102, -48, 4, 3}), sizeof mirrored);
}

static void a_mask_survives_text_across_words(void **state) {
    (void)state;
    char wide[131] = {0};
    memset(wide, '.', 130);
    wide[0] = wide[63] = wide[64] = wide[129] = '#';
    uint64_t storage[6];
    assert_int_equal(ledge_mask_words(130, 2), LEDGE_COUNT(storage));
    LedgeMask mask = ledge_mask_from_rows(storage, (const char *[]){".#", wide}, 130, 2);
    char text[sizeof wide];
    ledge_mask_row_text(mask, 1, text);
    assert_string_equal(text, wide);
    for (int32_t first = -2; first < 133; first++) {
        bool expected = false;
        for (int32_t last = first; last < 133; last++) {
            expected |= last >= 0 && last < 130 && wide[last] == '#';
            assert_int_equal(ledge_mask_any(mask, 1, first, last), expected);
            assert_int_equal(ledge_mask_any(mask, 0, first, last), first <= 1 && last >= 1);
        }
    }
    assert_false(ledge_mask_get(mask, 0, 2));
    assert_null(ledge_mask_row_fault(wide));
    assert_string_equal(ledge_mask_row_fault(".#x#"), "x#");
}

static void alpha_at_the_threshold_is_set(void **state) {
    (void)state;
    const uint8_t pixels[] = {255, 255, 255, 127, 0, 0, 0, 128, 9, 0, 0, 0, 255, 9, 9, 9, 0, 9};
    uint64_t storage[2];
    LedgeMask mask = ledge_mask_from_alpha(storage, (LedgeAlpha){pixels + 3, 4, 9, 2, 2}, 128);
    char text[3];
    ledge_mask_row_text(mask, 0, text);
    assert_string_equal(text, ".#");
    ledge_mask_row_text(mask, 1, text);
    assert_string_equal(text, "#.");
}

static void ties_go_vertical_then_up_or_left(void **state) {
    (void)state;
    const struct {
        LedgeShape moving, fixed;
        LedgeVector translation;
    } cases[] = {
        {{.box = {7, 7, 10, 10}}, {.box = {0, 0, 10, 10}}, {0, 3}},
        {{.box = {0, 0, 10, 10}}, {.box = {0, 0, 10, 10}}, {0, -10}},
        {{.box = {0, 0, 2, 10}}, {.box = {0, 0, 2, 10}}, {-2, 0}},
        {{LEDGE_SHAPE_CIRCLE, .circle = {{5, 5}, 3}}, {LEDGE_SHAPE_CIRCLE, .circle = {{5, 5}, 4}}, {0, -7}},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeSeparation separation;
        assert_true(ledge_shape_separation(&cases[index].moving, &cases[index].fixed, &separation));
        assert_memory_equal(&separation.translation, &cases[index].translation, sizeof(LedgeVector));
    }
}

static void a_bounce_separates_and_then_reflects(void **state) {
    (void)state;
    LedgeShape ball = {LEDGE_SHAPE_CIRCLE, .circle = {{50, -4}, 10}};
    LedgeShape ground = {.box = {0, 0, 100, 100}};
    LedgeVector velocity = {30, 40};
    LedgeSeparation separation;
    assert_true(ledge_shape_separation(&ball, &ground, &separation));
    ledge_separation_bounce(separation, LEDGE_ONE / 2, &ball.circle.centre, &velocity);
    assert_int_equal(ball.circle.centre.y, -10);
    assert_memory_equal(&velocity, (&(LedgeVector){30, -20}), sizeof velocity);
    assert_false(ledge_shape_separation(&ball, &ground, &separation));
}

/* Each is 2 by 2 pixels, with its top left at (x, y). */
static LedgeShape square_of(LedgeShapeKind kind, LedgeFixed x, LedgeFixed y) {
    static const uint64_t full[] = {3, 3};
    LedgeBox box = {x, y, 2 * LEDGE_ONE, 2 * LEDGE_ONE};
    const LedgeShape shapes[] = {
        {LEDGE_SHAPE_BOX, .box = box},
        {LEDGE_SHAPE_CIRCLE, .circle = {ledge_box_centre(box), LEDGE_ONE}},
        {LEDGE_SHAPE_POLYGON, .polygon = ledge_polygon_from_box(box)},
        {LEDGE_SHAPE_MASK, .mask = {{full, 2, 2}, {x, y}, false}},
    };
    return shapes[kind];
}

static void no_pair_overlaps_by_touching(void **state) {
    (void)state;
    const LedgeVector sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int32_t pair = 0; pair < 16; pair++) {
        LedgeShape first = square_of((LedgeShapeKind)(pair / 4), -LEDGE_ONE, -LEDGE_ONE);
        for (const LedgeVector *side = sides; side < sides + LEDGE_COUNT(sides); side++) {
            for (LedgeFixed depth = 0; depth <= 1; depth++) {
                LedgeFixed apart = 2 * LEDGE_ONE - depth;
                LedgeShape second = square_of((LedgeShapeKind)(pair % 4), side->x * apart - LEDGE_ONE,
                                              side->y * apart - LEDGE_ONE);
                LedgeSeparation separation = {0};
                assert_int_equal(ledge_shape_overlaps(&first, &second), depth);
                assert_int_equal(ledge_shape_separation(&first, &second, &separation), depth);
                assert_int_equal(separation.translation.x, -side->x * depth);
                assert_int_equal(separation.translation.y, -side->y * depth);
            }
        }
    }
}

static void a_box_with_no_area_overlaps_nothing(void **state) {
    (void)state;
    const LedgeBox empties[] = {{9, 9, 0, 0}, {9, 9, 0, 5}, {9, 9, 5, 0}, {9, 9, -2, 5}};
    for (const LedgeBox *empty = empties; empty < empties + LEDGE_COUNT(empties); empty++) {
        LedgeBox around = {0, 0, LEDGE_ONE, LEDGE_ONE};
        assert_false(ledge_box_overlaps(*empty, around) || ledge_box_overlaps(around, *empty));
        assert_false(ledge_box_sweep(*empty, (LedgeVector){1, 1}, around, NULL));
        assert_false(ledge_segment_hits_box((LedgeVector){0, 10}, (LedgeVector){99, 10}, *empty, NULL));
        for (LedgeShapeKind kind = LEDGE_SHAPE_BOX; kind <= LEDGE_SHAPE_MASK; kind++) {
            LedgeShape shape = square_of(kind, -LEDGE_ONE, -LEDGE_ONE);
            assert_false(ledge_shape_overlaps(&shape, &(LedgeShape){.box = *empty}));
        }
    }
}

static void the_whole_range_is_exact(void **state) {
    (void)state;
    LedgePolygon half = {{{-FAR_EDGE, -FAR_EDGE}, {FAR_EDGE - 1, -FAR_EDGE}, {FAR_EDGE - 1, FAR_EDGE - 1}},
                         3};
    /* Their centres are 1414.2 and 1413.5 from the diagonal. */
    assert_false(ledge_polygon_overlaps_circle(&half, (LedgeCircle){{0, 2000}, 1414}));
    assert_true(ledge_polygon_overlaps_circle(&half, (LedgeCircle){{0, 1999}, 1414}));
    LedgeHit hit;
    assert_true(ledge_segment_hits_box((LedgeVector){-FAR_EDGE, -FAR_EDGE}, (LedgeVector){FAR_EDGE, FAR_EDGE},
                                       (LedgeBox){FAR_EDGE - 1, FAR_EDGE - 1, 1, 1}, &hit));
    assert_int_equal(hit.point.x, FAR_EDGE - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convexity),
        cmocka_unit_test(placing_mirrors_within_the_frame),
        cmocka_unit_test(a_mask_survives_text_across_words),
        cmocka_unit_test(alpha_at_the_threshold_is_set),
        cmocka_unit_test(ties_go_vertical_then_up_or_left),
        cmocka_unit_test(a_bounce_separates_and_then_reflects),
        cmocka_unit_test(no_pair_overlaps_by_touching),
        cmocka_unit_test(a_box_with_no_area_overlaps_nothing),
        cmocka_unit_test(the_whole_range_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
