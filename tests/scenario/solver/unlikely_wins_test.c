/* Levels that only look impossible. A script wins each, so the prover must claim nothing. */
#include "ledge/proof.h"
#include "support/scenario.h"

#define PIT(filling)                                             \
    ROWS("......" filling filling filling filling filling "...", \
         "......" filling filling filling filling filling "...", \
         "P....." filling filling filling filling filling ".F.", \
         "######........................................###")

/* The block `x` has these rules. */
#define KEYS(abilities, rules)                                                                       \
    "'physics': {'extends': 'default', 'run_accel': 3, 'walk_accel': 3}, 'legend': {'x': 'x', 'W': " \
    "'wall'}, "                                                                                      \
    "'entity_types': {'player': {'abilities': {" abilities "}}}, "                                   \
    "'blocks': {'x': {'collision': 'none', 'rules': [" rules "]}}"

#define ON_OVERLAP(actions) "{'on': 'overlap', 'do': [" actions "]}"

enum {
    MOST_TICKS = 1500
};

static void assert_won_and_unproved(const char *const *rows, const char *keys, const char *start,
                                    const char *repeated) {
    Scenario *run = scenario_start(rows, keys);
    LedgeProver *prover = ledge_prover_create(run->level);
    assert_non_null(prover);
    bool is_proved = ledge_prove_impossible(prover, run->world, NULL, NULL);
    ledge_prover_destroy(prover);
    scenario_play(run, start);
    while (scenario_now(run)->outcome == LEDGE_PLAYING && run->world->state.tick < MOST_TICKS) {
        scenario_play(run, repeated);
    }
    assert_int_equal(scenario_now(run)->outcome, LEDGE_WON);
    assert_false(is_proved);
    scenario_end(run);
}

static void an_ability_that_is_granted_again_is_unused(void **state) {
    (void)state;
    assert_won_and_unproved(
        PIT("xxxxxxxx"), KEYS("'air_jump': {}", ON_OVERLAP("{'revoke': 'air_jump'}, {'grant': 'air_jump'}")),
        "30 right", "3 right jump, 3 right");
    assert_won_and_unproved(PIT("x......."),
                            KEYS("'air_jump': {}",
                                 "{'on': 'start', 'do': [{'timer': 1}]}, {'on': 'timer', 'do': "
                                 "[{'revoke': 'air_jump'}, {'grant': 'air_jump'}, {'timer': 1}]}"),
                            "30 right", "3 right jump, 3 right");
}

static void pounds_that_are_cut_short_hold_the_player_up(void **state) {
    (void)state;
    const char *start = "22 right run, 3 right run jump, 5 right run";
    assert_won_and_unproved(PIT("xxxxxxxx"), KEYS("'ground_pound': {}", ON_OVERLAP("{'launch': {'x': 12}}")),
                            start, "1 down right, 1 right");
}

static void a_connected_change_joins_what_the_cell_has_become(void **state) {
    (void)state;
    assert_won_and_unproved(
        ROWS("#######", "..W....", "PxW..F.", "#######"),
        KEYS("", ON_OVERLAP("{'become': 'wall'}, {'become': {'block': 'empty', 'connected': true}}")), "1",
        "60 right");
    assert_won_and_unproved(
        PIT("x......."),
        KEYS("", ON_OVERLAP("{'spend': 1}, {'become': {'block': 'water', 'connected': true}}")), "30 right",
        "1 right jump, 30 right");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ability_that_is_granted_again_is_unused),
        cmocka_unit_test(pounds_that_are_cut_short_hold_the_player_up),
        cmocka_unit_test(a_connected_change_joins_what_the_cell_has_become),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
