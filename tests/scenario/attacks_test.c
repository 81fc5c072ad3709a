/* How far and how often the player and the enemies attack. */
#include "support/block_scenario.h"

/* The player stands at the bottom left, and each row above is a tile higher. */
#define TOWER                                                                                            \
    ROWS("........", "........", "........", "........", "........", "........", "........", "........", \
         "........", "........", "........", "........", "P.......", "########")

static void two_shots_are_ten_ticks_apart_at_least(void **state) {
    (void)state;
    for (int32_t gap = 9; gap <= 10; gap++) {
        Scenario *run = block_scenario_start(TOWER, FIRE_PLAYER);
        for (int32_t tick = 0; tick <= gap; tick++) {
            scenario_step(run, tick % gap == 0 ? LEDGE_BUTTON_RUN : 0);
        }
        assert_int_equal(scenario_count_entities(run, "fireball"), gap == 10 ? 2 : 1);
        scenario_end(run);
    }
}

static int32_t shots_from_above(const char *row) {
    Scenario *run = block_scenario_start(TOWER, "'entities': [{'type': 'cannon', 'at': [2, %s]}]", row);
    scenario_play(run, "70");
    int32_t shots = scenario_count_events(run, LEDGE_EVENT_SOUND, "cannon");
    scenario_end(run);
    return shots;
}

static void shyness_reaches_eight_tiles_up(void **state) {
    (void)state;
    assert_int_equal(shots_from_above("4.1"), 0);
    assert_int_equal(shots_from_above("3.9"), 1);
}

static int32_t score_for_dropping_boss_from(const char *row) {
    Scenario *run = block_scenario_start(TOWER, "'entities': [{'type': 'boss', 'at': [6, %s]}]", row);
    scenario_play(run, "68");
    int32_t score = block_scenario_progress(run)->score;
    assert_int_equal(ledge_body_is_standing(&scenario_entity(run, "boss")->body), score == 0);
    scenario_end(run);
    return score;
}

static void the_boss_survives_a_fall_of_up_to_ten_tiles(void **state) {
    (void)state;
    assert_int_equal(score_for_dropping_boss_from("2"), 0);
    assert_int_equal(score_for_dropping_boss_from("1.5"), 5000);
}

static LedgeFixed drift_of_boss_fire_from(int32_t row) {
    Scenario *run = block_scenario_start(TOWER, "'entities': [{'type': 'boss_fire', 'at': [7, %d]}]", row);
    scenario_play(run, "58");
    LedgeFixed drift =
        ledge_box_bottom(scenario_entity(run, "boss_fire")->body.box) - ledge_cell_edge(row + 1);
    scenario_end(run);
    return drift;
}

static void boss_fire_drifts_to_the_player_by_no_more_than_its_aim(void **state) {
    (void)state;
    assert_int_equal(drift_of_boss_fire_from(11), PIXELS(16 - 4.5));
    assert_int_equal(drift_of_boss_fire_from(5), PIXELS(24));
}

/* The player stands in the right quarter of a wide enemy that keeps still. */
static LedgeOutcome stand_in(const char *kind, const char *facing) {
    Scenario *run = block_scenario_start(ROWS("....P...", "########"),
                                         "'entity_types': {'pike': {'extends': 'walker', 'speed': 0, 'size': "
                                         "[48, 14], 'hurt': {'box': [40, 0, 8, 14]}},"
                                         " 'club': {'extends': 'pike', 'size': [50, 14]}},"
                                         " 'entities': [{'type': '%s', 'at': [3, 0], 'facing': '%s'}]",
                                         kind, facing);
    scenario_play(run, "2");
    LedgeOutcome outcome = scenario_now(run)->outcome;
    scenario_end(run);
    return outcome;
}

static void a_hurt_shape_is_mirrored_when_facing_left(void **state) {
    (void)state;
    assert_int_equal(stand_in("pike", "right"), LEDGE_DIED);
    assert_int_equal(stand_in("pike", "left"), LEDGE_PLAYING);
}

static void a_new_size_drops_the_inherited_hurt_shape(void **state) {
    (void)state;
    assert_int_equal(stand_in("club", "left"), LEDGE_DIED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_shots_are_ten_ticks_apart_at_least),
        cmocka_unit_test(shyness_reaches_eight_tiles_up),
        cmocka_unit_test(the_boss_survives_a_fall_of_up_to_ten_tiles),
        cmocka_unit_test(boss_fire_drifts_to_the_player_by_no_more_than_its_aim),
        cmocka_unit_test(a_hurt_shape_is_mirrored_when_facing_left),
        cmocka_unit_test(a_new_size_drops_the_inherited_hurt_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
