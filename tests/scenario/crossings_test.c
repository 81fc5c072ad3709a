/* Entities too fast to overlap on any tick still meet. */
#include "support/block_scenario.h"

#define TEN "##########"
#define FLOOR TEN TEN TEN TEN

static void a_shot_hits_the_player_at_every_speed(void **state) {
    (void)state;
    for (int32_t speed = 8; speed <= 128; speed += 3) {
        Scenario *run = block_scenario_start(
            ROWS(".P", FLOOR), "'entities': [{'type': 'cannonball', 'at': [18, 0], 'speed': %d}]", speed);
        scenario_play(run, "60");
        assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
        scenario_end(run);
    }
}

static void a_shot_that_passes_overhead_misses(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("", ".P", FLOOR),
                                         "'entities': [{'type': 'cannonball', 'at': [18, 0], 'speed': 100}]");
    scenario_play(run, "60");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_fireball_bursts_on_the_nearest_enemy_at_every_speed(void **state) {
    (void)state;
    for (int32_t speed = 8; speed <= 128; speed += 3) {
        Scenario *run = block_scenario_start(
            ROWS("................................w.k.P", FLOOR),
            "'entity_types': {'player': {'form': 'fire'}, 'fireball': {'speed': %d, 'hop_height': 1},"
            "'walker': {'speed': 0}, 'shellback': {'speed': 0}}",
            speed);
        scenario_play(run, "1 left down, 1 left, 1 down run, 8");
        assert_true(scenario_entity(run, "shellback")->flags & LEDGE_ENTITY_BEATEN);
        assert_false(scenario_entity(run, "walker")->flags & LEDGE_ENTITY_BEATEN);
        scenario_end(run);
    }
}

static void a_shell_beats_a_whole_row_at_every_speed(void **state) {
    (void)state;
    for (int32_t speed = 8; speed <= 128; speed += 3) {
        Scenario *run = block_scenario_start(
            ROWS(".P", "", ".k......w.w..w....w", (FLOOR)),
            "'entity_types': {'walker': {'speed': 0}, 'shellback': {'speed': 0, 'shell_speed': %d}}", speed);
        while (scenario_count_events(run, LEDGE_EVENT_SOUND, "kick") < 4 && run->world->state.tick < 120) {
            scenario_step(run, 0);
        }
        assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "kick"), 4);
        scenario_end(run);
    }
}

static void fast_walkers_turn_at_each_other_and_never_change_sides(void **state) {
    (void)state;
    for (int32_t speed = 15; speed <= 24; speed++) {
        Scenario *run = block_scenario_start(
            ROWS("P#", "##" FLOOR "#"),
            "'awake': true, 'entities': [{'type': 'walker', 'at': [3, 0], 'speed': %d, 'facing': 'right'},"
            "{'type': 'spiky', 'at': [41, 0], 'speed': %d}]",
            speed, speed);
        for (int32_t tick = 0; tick < 200; tick++) {
            scenario_step(run, 0);
            assert_true(scenario_entity(run, "walker")->body.box.x <
                        ledge_box_right(scenario_entity(run, "spiky")->body.box));
        }
        scenario_end(run);
    }
}

static void a_fast_item_is_collected_once(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS(".....P", FLOOR),
                                         "'entities': [{'type': 'life', 'at': [18, 0], 'speed': 90}]");
    scenario_play(run, "3");
    assert_int_equal(block_scenario_progress(run)->lives, 1);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_hits_the_player_at_every_speed),
        cmocka_unit_test(a_shot_that_passes_overhead_misses),
        cmocka_unit_test(a_fireball_bursts_on_the_nearest_enemy_at_every_speed),
        cmocka_unit_test(a_shell_beats_a_whole_row_at_every_speed),
        cmocka_unit_test(fast_walkers_turn_at_each_other_and_never_change_sides),
        cmocka_unit_test(a_fast_item_is_collected_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
