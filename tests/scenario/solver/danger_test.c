/* The parts of the difficulty rating: the risk of a plan, and the sum over a route. */
#include "analysis/difficulty/pass.h"
#include "analysis/difficulty/tally.h"
#include "support/loading.h"
#include "support/scenario.h"

#include <stdlib.h>
#include <string.h>

#define PIT                                                               \
    "{'tiles': ['" SKY "', '" SKY "', '" SKY "', '" SKY "', '" SKY "',\n" \
    "'P..................................F', '#################........###########']}"
#define SKY "...................................."

/* Of running right, and jumping from a tick on. */
static int32_t risk_of_jump(int32_t tick) {
    LedgeLevel *level = assert_load(PIT, NULL, "");
    LedgeSnapshot origin = {0};
    LedgeTrials trials = {.world = ledge_world_create(level, LEDGE_NEW_PROGRESS), .origin = &origin};
    ledge_trials_save(&trials, &origin);
    LedgePlan plan = {.count = tick + 60};
    memset(plan.buttons, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN, (size_t)tick);
    memset(plan.buttons + tick, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN | LEDGE_BUTTON_JUMP, 60);
    int32_t risk = ledge_plan_risk(&trials, &plan, plan.count, INT32_MAX, NULL);
    free(origin.items);
    ledge_trials_free(&trials);
    ledge_level_destroy(level);
    return risk;
}

static void a_jump_is_safest_in_the_middle_of_its_window(void **state) {
    (void)state;
    assert_in_range(risk_of_jump(60), LEDGE_CERTAIN / 10, LEDGE_CERTAIN);
    assert_in_range(risk_of_jump(84), 1, LEDGE_CERTAIN / 20);
    assert_in_range(risk_of_jump(95), LEDGE_CERTAIN / 5, LEDGE_CERTAIN / 2);
}

static void add(LedgeTally *tally, int32_t column, int32_t chance) {
    assert_true(LEDGE_LIST_APPEND(tally->mishaps, (LedgeMishap){{0, {column, 0}}, chance}));
}

static LedgeDifficulty two_even_chances(bool has_checkpoint) {
    LedgeTally tally = {0};
    LedgeDifficulty difficulty = {0};
    add(&tally, 10, LEDGE_CERTAIN / 2);
    if (has_checkpoint) {
        ledge_tally_checkpoint(&tally);
    }
    add(&tally, 20, LEDGE_CERTAIN / 2);
    assert_true(ledge_tally_finish(&tally, &difficulty));
    ledge_tally_free(&tally);
    return difficulty;
}

static void a_danger_is_faced_again_for_each_later_death(void **state) {
    (void)state;
    LedgeDifficulty difficulty = two_even_chances(false);
    assert_int_equal(difficulty.deaths, 3 * LEDGE_DIFFICULTY_WINS);
    assert_int_equal(difficulty.dangers.count, 2);
    assert_int_equal(difficulty.dangers.items[0].place.cell.column, 10);
    assert_int_equal(difficulty.dangers.items[0].deaths, 2 * LEDGE_DIFFICULTY_WINS);
    ledge_difficulty_free(&difficulty);
}

static void but_not_past_a_checkpoint(void **state) {
    (void)state;
    LedgeDifficulty difficulty = two_even_chances(true);
    assert_int_equal(difficulty.deaths, 2 * LEDGE_DIFFICULTY_WINS);
    ledge_difficulty_free(&difficulty);
}

static void a_hopeless_route_stops_at_a_million(void **state) {
    (void)state;
    LedgeTally tally = {0};
    LedgeDifficulty difficulty = {0};
    for (int32_t column = 0; column < 500; column++) {
        add(&tally, column, LEDGE_CERTAIN / 2);
    }
    assert_true(ledge_tally_finish(&tally, &difficulty));
    assert_int_equal(difficulty.deaths, 1000000 * LEDGE_DIFFICULTY_WINS);
    ledge_tally_free(&tally);
    ledge_difficulty_free(&difficulty);
}

static LedgeSolveResult rate(const char *json, LedgeSolveOptions options, LedgeDifficulty *difficulty) {
    LedgeLevel *level = assert_load(json, NULL, "");
    LedgeSolution solution;
    assert_int_equal(ledge_solve(level, (LedgeSolveOptions){0}, &solution), LEDGE_SOLVED);
    LedgeSolveResult result =
        ledge_rate_difficulty(level, (LedgeSolveAim){0}, options, &solution.replay, difficulty);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
    return result;
}

static void practice_finds_the_middle_of_the_window(void **state) {
    (void)state;
    LedgeDifficulty difficulty;
    assert_int_equal(rate(PIT, (LedgeSolveOptions){0}, &difficulty), LEDGE_SOLVED);
    assert_in_range(difficulty.deaths, 1, LEDGE_DIFFICULTY_WINS / 20);
    ledge_difficulty_free(&difficulty);
}

static bool never(void *context, const LedgeSolution *so_far) {
    (void)context;
    (void)so_far;
    return false;
}

static void a_rating_can_be_stopped(void **state) {
    (void)state;
    LedgeDifficulty difficulty;
    assert_int_equal(rate(PIT, (LedgeSolveOptions){.keep_going = never}, &difficulty), LEDGE_SOLVE_STOPPED);
    ledge_difficulty_free(&difficulty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_safest_in_the_middle_of_its_window),
        cmocka_unit_test(a_danger_is_faced_again_for_each_later_death),
        cmocka_unit_test(but_not_past_a_checkpoint),
        cmocka_unit_test(a_hopeless_route_stops_at_a_million),
        cmocka_unit_test(practice_finds_the_middle_of_the_window),
        cmocka_unit_test(a_rating_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
