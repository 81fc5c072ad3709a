/* Boards and pawns. The example games' tests cover the mistakes in a board's file. */
#include "ledge/board.h"
#include "support/scratch_folder.h"

static LedgeBoard board_of(const char *text) {
    static const LedgeBoardSymbol legend[] = {{"#.", .name = "tile"}, {0}};
    LedgeBoard board;
    scratch_folder_write("board.txt", text);
    assert_true(ledge_board_read(&board, "board.txt", legend, INT32_MAX, INT32_MAX, NULL));
    return board;
}

static void short_rows_end_in_blanks(void **state) {
    (void)state;
    LedgeBoard board = board_of("#.\r\n\r\n.##.\r\n\r\n");
    assert_int_equal(board.columns, 4);
    assert_int_equal(board.rows, 3);
    LedgeCell dots[2];
    assert_int_equal(ledge_board_find(&board, ".", dots, 2), 3);
    assert_memory_equal(dots, ((LedgeCell[]){{1, 0}, {0, 2}}), sizeof dots);
    assert_int_equal(ledge_board_find(&board, " ", NULL, 0), 6);
}

static void paths_wrap_and_keep_to_deadlines(void **state) {
    (void)state;
    LedgeBoard board = board_of(".#.....");
    LedgeBoardSteps chaser;
    LedgeBoardSteps steps;
    assert_int_equal(ledge_board_measure(&board, &(LedgeCell){0, 0}, 1, NULL, &chaser), 6);
    assert_memory_equal(chaser.to[0], ((int32_t[]){0, LEDGE_BOARD_FAR, 5, 4, 3, 2, 1}), 7 * sizeof(int32_t));
    assert_int_equal(ledge_board_measure(&board, &(LedgeCell){2, 0}, 1, &chaser, &steps), 3);
    assert_int_equal(steps.to[0][5], LEDGE_BOARD_FAR);
    assert_int_equal(ledge_board_measure(&board, (LedgeCell[]){{0, 0}, {2, 0}, {2, 0}}, 3, NULL, &steps), 6);
    assert_int_equal(steps.to[0][3], 1);
}

static void a_steered_pawn_goes_back_at_once_and_stops_at_a_centre(void **state) {
    (void)state;
    LedgeBoard board = board_of("####\n#..#\n####");
    LedgePawn pawn = {{1, 1}, LEDGE_WAY_RIGHT, 0};
    assert_false(ledge_pawn_steer(&pawn, &board, 300, LEDGE_WAY_UP));
    assert_false(ledge_pawn_steer(&pawn, &board, 300, LEDGE_WAY_LEFT));
    assert_int_equal(pawn.way, LEDGE_WAY_LEFT);
    assert_int_equal(ledge_pawn_place(pawn).x, LEDGE_FIXED(34));
    for (int32_t tick = 0; tick < 9; tick++) {
        ledge_pawn_steer(&pawn, &board, 170, LEDGE_WAY_NONE);
    }
    assert_int_equal(ledge_pawn_place(pawn).x, LEDGE_FIXED(24));
}

static void an_offset_crosses_the_edge_if_that_is_shorter(void **state) {
    (void)state;
    LedgeBoard board = board_of(".....");
    LedgePawn first = {.cell = {0, 0}};
    assert_int_equal(ledge_pawn_offset(first, (LedgePawn){.cell = {2, 0}}, &board).x, 2 * LEDGE_TILE);
    assert_int_equal(ledge_pawn_offset(first, (LedgePawn){.cell = {4, 0}}, &board).x, -LEDGE_TILE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(short_rows_end_in_blanks),
        SCRATCH_TEST(paths_wrap_and_keep_to_deadlines),
        SCRATCH_TEST(a_steered_pawn_goes_back_at_once_and_stops_at_a_centre),
        SCRATCH_TEST(an_offset_crosses_the_edge_if_that_is_shorter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
