/* Fixed point, random numbers, the arena and the state machine. */
#include "ledge/arena.h"
#include "ledge/machine.h"
#include "ledge/random.h"
#include "ledge/text.h"
#include "support/scenario.h"

#include <math.h>

static void products_mirror_left_and_right(void **state) {
    (void)state;
    assert_int_equal(ledge_fixed_multiply(LEDGE_FIXED(1.5), LEDGE_FIXED(2.5)), LEDGE_FIXED(3.75));
    assert_int_equal(ledge_fixed_multiply(-7, LEDGE_FIXED(0.5)), -ledge_fixed_multiply(7, LEDGE_FIXED(0.5)));
    assert_int_equal(ledge_fixed_divide(LEDGE_FIXED(-1), LEDGE_FIXED(3)), -1365);
}

static void cells_round_down_on_both_sides_of_zero(void **state) {
    (void)state;
    assert_int_equal(ledge_cell_of(LEDGE_TILE - 1), 0);
    assert_int_equal(ledge_cell_of(LEDGE_TILE), 1);
    assert_int_equal(ledge_cell_of(-1), -1);
    assert_int_equal(ledge_fixed_floor(LEDGE_FIXED(-0.25)), -1);
}

static void touching_is_not_overlapping(void **state) {
    (void)state;
    assert_false(ledge_box_overlaps((LedgeBox){0, 0, 10, 10}, (LedgeBox){10, 0, 10, 10}));
    assert_true(ledge_box_overlaps((LedgeBox){0, 0, 10, 10}, (LedgeBox){9, 9, 10, 10}));
}

static void sine_and_cosine_are_right_to_the_last_bit(void **state) {
    (void)state;
    for (LedgeFixed degrees = LEDGE_FIXED(-800); degrees < LEDGE_FIXED(800); degrees += 997) {
        double radians = (double)degrees / LEDGE_ONE * M_PI / 180;
        assert_true(fabs(ledge_fixed_sine(degrees) - sin(radians) * LEDGE_ONE) < 0.51);
        assert_true(fabs(ledge_fixed_cosine(degrees) - cos(radians) * LEDGE_ONE) < 0.51);
    }
}

static void square_roots_round_down(void **state) {
    (void)state;
    const uint64_t roots[] = {1, 2, 4096, 65535, 1U << 30, UINT32_MAX};
    for (size_t index = 0; index < LEDGE_COUNT(roots); index++) {
        assert_int_equal(ledge_square_root(roots[index] * roots[index]), roots[index]);
        assert_int_equal(ledge_square_root(roots[index] * roots[index] - 1), roots[index] - 1);
    }
    assert_int_equal(ledge_vector_length((LedgeVector){PIXELS(-3), PIXELS(4)}), PIXELS(5));
}

static void random_numbers_fill_their_range_evenly(void **state) {
    (void)state;
    LedgeRandom random = 0;
    int32_t counts[5] = {0};
    for (int32_t draw = 0; draw < 5000; draw++) {
        counts[ledge_random_between(&random, -2, 2) + 2]++;
    }
    for (size_t index = 0; index < LEDGE_COUNT(counts); index++) {
        assert_near(counts[index], 1000, 120);
    }
}

static void an_arena_gives_zeroed_aligned_memory(void **state) {
    (void)state;
    LedgeArena arena = {0};
    const char *kept = ledge_arena_copy_text(&arena, "kept");
    for (size_t size = 1; size < 200000; size = size * 3 + 1) {
        unsigned char *bytes = ledge_arena_allocate(&arena, size, 1);
        assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
        assert_int_equal(bytes[0] | bytes[size - 1], 0);
        bytes[0] = bytes[size - 1] = 1;
    }
    assert_string_equal(kept, "kept");
    assert_null(ledge_arena_allocate(&arena, SIZE_MAX / 2, 4));
    ledge_arena_free(&arena);
}

static void note_enter(void *log, void *machine) {
    ledge_text_format(log, "+%d", ((LedgeMachine *)machine)->state);
}

static void note_update(void *log, void *machine) {
    ledge_text_format(log, " %d:%d", ((LedgeMachine *)machine)->state, ((LedgeMachine *)machine)->ticks);
}

static void note_exit(void *log, void *machine) {
    ledge_text_format(log, " -%d", ((LedgeMachine *)machine)->state);
}

static void an_interrupted_state_resumes_with_its_time(void **state) {
    (void)state;
    const LedgeState noted = {"noted", note_enter, note_update, note_exit};
    const LedgeState states[] = {noted, noted, noted};
    LedgeText log = {0};
    LedgeMachine machine = {0};
    ledge_machine_start(&machine, states, 0, &log, &machine);
    ledge_machine_change(&machine, states, 1, &log, &machine);
    ledge_machine_update(&machine, states, &log, &machine);
    ledge_machine_interrupt(&machine, states, 2, &log, &machine);
    ledge_machine_update(&machine, states, &log, &machine);
    ledge_machine_interrupt(&machine, states, 2, &log, &machine);
    assert_true(ledge_machine_resume(&machine, states, &log, &machine));
    ledge_machine_update(&machine, states, &log, &machine);
    assert_false(ledge_machine_resume(&machine, states, &log, &machine));
    assert_string_equal(ledge_text_string(&log), "+0 -0+1 1:1+2 2:1 -2+2 -2 1:2");
    ledge_text_free(&log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_mirror_left_and_right),
        cmocka_unit_test(cells_round_down_on_both_sides_of_zero),
        cmocka_unit_test(touching_is_not_overlapping),
        cmocka_unit_test(sine_and_cosine_are_right_to_the_last_bit),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(random_numbers_fill_their_range_evenly),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory),
        cmocka_unit_test(an_interrupted_state_resumes_with_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
