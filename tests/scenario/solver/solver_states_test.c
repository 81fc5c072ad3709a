/* The solver wins levels that turn on an entity with states, though that lies far from the way to the goal.
 */
#include "ledge/solver.h"
#include "support/scenario.h"

#define GATE                                                                                        \
    "'legend': {'G': 'gate', 'c': 'it'}, 'blocks': {'gate': {'extends': 'wall', 'while': {'done': " \
    "'empty'}}}, "
#define OPENS_AT_TOUCH \
    "'states': {'go': {'rules': [{'on': 'touch', 'do': [{'switch_on': 'done'}, {'remove': true}]}]}}"
#define WALL "########################################################################"
#define AIR "#.................................................................G....#"

static void assert_solves(const char *floor, const char *kinds) {
    LedgeText keys = {0};
    ledge_text_format(&keys, "'physics': 'default', " GATE "'entity_types': {%s}", kinds);
    LedgeLevel *level =
        scenario_level(ROWS(WALL, AIR, AIR, AIR, AIR, AIR, AIR, floor, WALL), ledge_text_string(&keys));
    LedgeSolution solution;
    assert_int_equal(ledge_solve(level, (LedgeSolveOptions){.budget = 6000000}, &solution), LEDGE_SOLVED);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
    ledge_text_free(&keys);
}

#define FAR_BEHIND "#.....c.................................................P.........G..F.#"

static void it_beats_the_warden(void **state) {
    (void)state;
    assert_solves(FAR_BEHIND, "'it': {'extends': 'warden', 'switch': 'done'}");
}

static void it_beats_a_boss_that_is_the_goal(void **state) {
    (void)state;
    assert_solves("#.....c.................................................P.........G....#",
                  "'it': {'health': 5, 'states': {'go': {'walk': 1, 'rules': [{'on': 'beaten', 'do': "
                  "[{'win': true}]}]}}}");
}

static void it_waits_for_a_shield_to_drop(void **state) {
    (void)state;
    assert_solves(FAR_BEHIND,
                  "'it': {'health': 2, 'switch': 'done', 'start': 'shut', 'states': {"
                  "'shut': {'rules': [{'on': 'stomp', 'do': [{'hurt': true}]}, {'on': 'tick', 'if': "
                  "{'after': 300}, 'do': [{'state': 'open'}]}]},"
                  "'open': {'rules': [{'on': 'tick', 'if': {'after': 40}, 'do': [{'state': 'shut'}]}]}}}");
}

static void it_takes_what_an_enemy_drops(void **state) {
    (void)state;
    assert_solves(FAR_BEHIND,
                  "'it': {'states': {'go': {'rules': [{'on': 'beaten', 'do': [{'spawn': 'prize'}]}]}}},"
                  "'prize': {'role': 'item', " OPENS_AT_TOUCH "}");
}

static void it_beats_them_all(void **state) {
    (void)state;
    assert_solves("#.....c...........c..............c............c.........P.........G..F.#",
                  "'it': {'states': {'go': {}}, 'rules': [{'on': 'beaten', 'if': {'counter': {'name': 'n', "
                  "'at_least': 3}},"
                  "'do': [{'switch_on': 'done'}]}, {'on': 'beaten', 'do': [{'count': 'n'}]}]}");
}

static void it_presses_the_button_that_a_rule_reads(void **state) {
    (void)state;
    assert_solves(FAR_BEHIND,
                  "'it': {'role': 'fixture', 'states': {'go': {'rules': ["
                  "{'on': 'touch', 'if': {'pressed': 'action'}, 'do': [{'switch_on': 'done'}]}]}}}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_the_warden),
        cmocka_unit_test(it_beats_a_boss_that_is_the_goal),
        cmocka_unit_test(it_waits_for_a_shield_to_drop),
        cmocka_unit_test(it_takes_what_an_enemy_drops),
        cmocka_unit_test(it_beats_them_all),
        cmocka_unit_test(it_presses_the_button_that_a_rule_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
