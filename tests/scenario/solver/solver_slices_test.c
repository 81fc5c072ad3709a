/* The solver in slices: from the start, from the middle of a run, and from the last win. */
#include "analysis/replay_buttons.h"
#include "analysis/solver/stages.h"
#include "ledge/difficulty.h"
#include "ledge/stuck.h"
#include "support/scenario.h"

/* clang-format off */
#define MAZE(floor) ROWS("############################################################", \
                         "......................................................D.....", \
                         "K.....................................................D.....", \
                         "......................................................D.....", \
                         "..............................##..........##..........D.....", \
                         floor,                                                          \
                         "#####################...###########...######################")
#define OPEN             "..........P...................##..........##..........D..F.."
#define BLOCKED          "..........P......#............##..........##..........D..F.."
#define DECORATED        "..........P...................##..........##..........D..F.o"
#define MAZE_KEYS "'legend': {'K': 'key', 'D': 'locked_door'}"
#define WALLED ROWS("################", "..........#.....", ".P..o.....#.o.F.", "################")
/* clang-format on */

static LedgeSolver *solve(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options) {
    LedgeSolver *solver = ledge_solver_create(level, aim, options);
    assert_false(ledge_solver_advance(solver, INT64_MAX));
    return solver;
}

static LedgeSolution win(const LedgeLevel *level, LedgeSolveAim aim) {
    LedgeSolver *solver = solve(level, aim, (LedgeSolveOptions){0});
    assert_int_equal(ledge_solver_result(solver), LEDGE_SOLVED);
    LedgeSolution solution = ledge_solver_finish(solver);
    LedgeWorld *world = ledge_replay_create_world(&solution.replay, level);
    assert_int_equal(ledge_replay_run(&solution.replay, world), LEDGE_WON);
    ledge_world_destroy(world);
    return solution;
}

static void assert_same_buttons(const LedgeReplay *first, const LedgeReplay *second) {
    assert_int_equal(first->ticks, second->ticks);
    assert_int_equal(ledge_replay_shared_ticks(first, second), first->ticks);
}

static void comes_to_the_same_solution_however_it_is_sliced(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(MAZE(OPEN), MAZE_KEYS);
    LedgeSolution whole = win(level, (LedgeSolveAim){0});
    for (int64_t work = 0; work < 2000; work += 777) {
        LedgeSolver *solver = ledge_solver_create(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0});
        int32_t slices = 1;
        for (; ledge_solver_advance(solver, work); slices++) {
            assert_int_equal(ledge_solver_result(solver), LEDGE_SOLVE_STOPPED);
            assert_non_null(ledge_solver_solution(solver)->visited);
        }
        assert_true(slices > 5);
        assert_int_equal(ledge_solver_result(solver), LEDGE_SOLVED);
        assert_null(ledge_solver_proof(solver));
        assert_int_equal(ledge_solver_solution(solver)->ticks, whole.ticks);
        assert_same_buttons(&ledge_solver_solution(solver)->replay, &whole.replay);
        ledge_solver_destroy(solver);
    }
    ledge_solution_free(&whole);
    ledge_level_destroy(level);
}

/* Under the sanitizers, this also shows that no stage leaks. */
static void gives_its_best_when_cancelled_in_any_stage(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(MAZE(OPEN), MAZE_KEYS);
    for (LedgeStage stage = 0; stage < LEDGE_STAGE_DONE; stage++) {
        LedgeSolver *solver = ledge_solver_create(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0});
        while (solver->stage < stage) {
            ledge_solver_advance(solver, 1);
        }
        for (int step = 0; step < 3 && solver->stage == stage; step++) {
            ledge_solver_advance(solver, 1);
        }
        LedgeSolution best = ledge_solver_finish(solver);
        LedgeWorld *world = ledge_replay_create_world(&best.replay, level);
        assert_int_equal(ledge_replay_run(&best.replay, world), best.won ? LEDGE_WON : LEDGE_PLAYING);
        assert_true(best.won || ledge_player_cell(world).cell.column == best.furthest.cell.column);
        assert_true(best.won || stage <= LEDGE_STAGE_SEARCH);
        ledge_world_destroy(world);
        ledge_solution_free(&best);
    }
    ledge_level_destroy(level);
}

static void begins_with_the_buttons_of_its_start(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(MAZE(OPEN), MAZE_KEYS);
    LedgeReplay start = LEDGE_EMPTY_SCRIPT;
    assert_true(ledge_replay_append(&start, LEDGE_BUTTON_JUMP, 300) &&
                ledge_replay_append(&start, LEDGE_BUTTON_RIGHT, 20));
    LedgeSolution solution = win(level, (LedgeSolveAim){.start = &start});
    assert_int_equal(ledge_replay_shared_ticks(&solution.replay, &start), 320);

    LedgeSolution again = win(level, (LedgeSolveAim){.start = &solution.replay});
    assert_int_equal(again.ticks, 0);
    ledge_solution_free(&again);
    ledge_solution_free(&solution);

    /* These walk into the first pit. */
    assert_true(ledge_replay_append(&start, LEDGE_BUTTON_RIGHT, 600));
    LedgeSolver *solver = solve(level, (LedgeSolveAim){.start = &start}, (LedgeSolveOptions){0});
    assert_int_equal(ledge_solver_result(solver), LEDGE_NOT_FOUND);
    ledge_solver_destroy(solver);
    ledge_replay_free(&start);
    ledge_level_destroy(level);
}

static void restarts_from_a_world_again_and_again(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(MAZE(OPEN), MAZE_KEYS);
    LedgeSolution whole = win(level, (LedgeSolveAim){0});
    LedgeSolver *solver = ledge_solver_create(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0});
    for (int32_t ticks = whole.replay.ticks - 50; ticks > 0; ticks -= 200) {
        LedgeWorld *world = ledge_replay_create_world(&whole.replay, level);
        ledge_replay_truncate(&whole.replay, ticks);
        ledge_replay_run(&whole.replay, world);
        ledge_solver_restart(solver, world, (LedgeRestart){.smooths = ticks % 400 < 200});
        ledge_solver_advance(solver, INT64_MAX);
        assert_int_equal(ledge_replay_run(&solver->route, world), LEDGE_WON);
        ledge_world_destroy(world);
    }
    ledge_solver_destroy(solver);
    ledge_solution_free(&whole);
    ledge_level_destroy(level);
}

static void keeps_a_last_win_that_still_wins_and_repairs_one_that_does_not(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(MAZE(OPEN), MAZE_KEYS);
    LedgeLevel *decorated = scenario_level(MAZE(DECORATED), MAZE_KEYS);
    LedgeSolution last = win(level, (LedgeSolveAim){0});
    LedgeSolveAim aim = {.last_win = &last.replay, .last_level = level};
    LedgeSolution kept = win(decorated, aim);
    assert_same_buttons(&kept.replay, &last.replay);
    assert_int_equal(kept.ticks, last.replay.ticks);

    /* A wall of three tiles stands in the way, after the key has been fetched. */
    LedgeLevel *blocked = scenario_level(MAZE(BLOCKED), MAZE_KEYS);
    for (uint32_t row = 2; row < 5; row++) {
        blocked->map.cells[row * 60 + 17] = blocked->map.cells[5 * 60 + 17];
    }
    for (int knows_level = 0; knows_level < 2; knows_level++) {
        aim.last_level = knows_level ? level : NULL;
        LedgeSolver *solver = solve(blocked, aim, (LedgeSolveOptions){0});
        assert_int_equal(ledge_solver_result(solver), LEDGE_SOLVED);
        assert_true(solver->is_repaired);
        assert_in_range(ledge_replay_shared_ticks(&solver->solution.replay, &last.replay), 60,
                        last.replay.ticks - 1);
        ledge_solver_destroy(solver);
    }
    ledge_solution_free(&kept);
    ledge_solution_free(&last);
    ledge_level_destroy(blocked);
    ledge_level_destroy(decorated);
    ledge_level_destroy(level);
}

static void a_proof_ends_the_search_but_for_the_furthest_place_and_the_prizes(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(WALLED, NULL);
    LedgeReplay last_win = LEDGE_EMPTY_SCRIPT;
    assert_true(ledge_replay_append(&last_win, LEDGE_BUTTON_RIGHT, 200));
    for (int variant = 0; variant < 4; variant++) {
        bool repairs = variant % 2 == 1;
        bool prizes = variant >= 2;
        LedgeSolver *solver = solve(level, (LedgeSolveAim){.last_win = repairs ? &last_win : NULL},
                                    (LedgeSolveOptions){.prizes = prizes, .budget = 60000});
        const LedgeSolution *solution = ledge_solver_solution(solver);
        assert_int_equal(ledge_solver_result(solver), LEDGE_NOT_FOUND);
        assert_non_null(ledge_solver_proof(solver));
        assert_int_equal(solution->furthest.cell.column, 9);
        assert_int_equal(solution->prizes_reached, prizes);
        assert_true(prizes || solution->ticks < 20000);
        ledge_solver_destroy(solver);
    }
    ledge_replay_free(&last_win);
    ledge_level_destroy(level);
}

static void refuses_a_start_of_several_players_and_ignores_their_last_win(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROWS(".P...F.", "#######"), NULL);
    LedgeReplay both = LEDGE_EMPTY_SCRIPT;
    LedgePartyInput input = {.buttons = {LEDGE_BUTTON_RIGHT}, .joins = {false, true}};
    assert_true(ledge_replay_append_party(&both, &(LedgePartyInput){0}, 50));
    assert_true(ledge_replay_append_party(&both, &input, 200));

    LedgeSolveAim aim = {.start = &both};
    LedgeSolver *solver = solve(level, aim, (LedgeSolveOptions){0});
    assert_int_equal(ledge_solver_result(solver), LEDGE_SOLVE_SEVERAL_PLAYERS);
    assert_false(ledge_solver_solution(solver)->won);
    ledge_solver_destroy(solver);

    LedgeStuckFinder *finder = ledge_stuck_finder_create(level, aim, (LedgeSolveOptions){0});
    assert_false(ledge_stuck_finder_advance(finder, INT64_MAX));
    assert_int_equal(ledge_stuck_finder_report(finder)->result, LEDGE_SOLVE_SEVERAL_PLAYERS);
    ledge_stuck_finder_destroy(finder);

    LedgeDifficulty difficulty;
    assert_int_equal(
        ledge_rate_difficulty(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0}, &both, &difficulty),
        LEDGE_SOLVE_SEVERAL_PLAYERS);
    ledge_difficulty_free(&difficulty);

    LedgeSolution fresh = win(level, (LedgeSolveAim){0});
    LedgeSolution hinted = win(level, (LedgeSolveAim){.last_win = &both, .last_level = level});
    assert_same_buttons(&hinted.replay, &fresh.replay);
    ledge_solution_free(&fresh);
    ledge_solution_free(&hinted);
    ledge_replay_free(&both);
    ledge_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comes_to_the_same_solution_however_it_is_sliced),
        cmocka_unit_test(gives_its_best_when_cancelled_in_any_stage),
        cmocka_unit_test(begins_with_the_buttons_of_its_start),
        cmocka_unit_test(restarts_from_a_world_again_and_again),
        cmocka_unit_test(keeps_a_last_win_that_still_wins_and_repairs_one_that_does_not),
        cmocka_unit_test(a_proof_ends_the_search_but_for_the_furthest_place_and_the_prizes),
        cmocka_unit_test(refuses_a_start_of_several_players_and_ignores_their_last_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
