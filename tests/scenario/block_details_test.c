/* The fine print of blocks' words. */
#include "support/block_scenario.h"

#include <string.h>

#define BLOCK_X(definition) "'legend': {'x': 'x'}, 'blocks': {'x': {" definition "}}"

static void spent_coins_still_count_toward_a_life(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(
        ROWS("P", "x"),
        BLOCK_X("'extends': 'ground', 'rules': [{'on': 'stand', 'do': [{'coins': 50}, {'coins': -50}]}]"));
    scenario_play(run, "1");
    assert_int_equal(block_scenario_progress(run)->lives, 0);
    scenario_play(run, "1");
    assert_int_equal(block_scenario_progress(run)->lives, 1);
    assert_int_equal(block_scenario_progress(run)->coins, 0);
    scenario_end(run);
}

static void a_connected_change_stops_at_4096_cells(void **state) {
    (void)state;
    static char air[5001], floor[5001];
    memset(air, '.', sizeof air - 1);
    memset(floor, 'x', sizeof floor - 1);
    air[0] = 'P';
    Scenario *run = block_scenario_start(ROWS(air, floor),
                                         BLOCK_X("'extends': 'ground', 'rules': [{'on': 'stand', 'do': "
                                                 "[{'become': {'block': 'ice', 'connected': true}}]}]"));
    scenario_play(run, "1");
    assert_block(run, 4095, 1, "ice");
    assert_block(run, 4096, 1, "x");
    scenario_end(run);
}

static void enemies_and_items_occupy_a_cell_but_shots_and_fixtures_do_not(void **state) {
    (void)state;
    static const struct {
        const char *kind;
        int32_t occupies;
    } cases[] = {{"walker", 1}, {"mushroom", 1}, {"fireball", 0}, {"goal", 0}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run =
            block_scenario_start(ROWS("P..x..", "######"),
                                 BLOCK_X("'rules': [{'on': 'start', 'if': {'occupied': true}, 'do': "
                                         "[{'coins': 1}]}]") ", 'entities': [{'type': '%s', 'at': [3, 0]}]",
                                 cases[index].kind);
        scenario_play(run, "1");
        assert_int_equal(block_scenario_progress(run)->coins, cases[index].occupies);
        scenario_end(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spent_coins_still_count_toward_a_life),
        cmocka_unit_test(a_connected_change_stops_at_4096_cells),
        cmocka_unit_test(enemies_and_items_occupy_a_cell_but_shots_and_fixtures_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
