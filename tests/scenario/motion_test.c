/* The thresholds of movement, for the player and for everything else. */
#include "support/block_scenario.h"

static void only_the_player_is_nudged_past_a_corner(void **state) {
    (void)state;
    static const char *const kinds[] = {"player", "walker", "mushroom"};
    for (size_t index = 0; index < LEDGE_COUNT(kinds); index++) {
        Scenario *run =
            block_scenario_start(ROWS("..........", "....#.....", "..........", "P......w.m", "##########"),
                                 "'legend': {'m': 'mushroom'}, 'entity_types': {'walker': {'speed': 0}, "
                                 "'mushroom': {'speed': 0}}");
        scenario_step(run, 0);
        /* Its head is about to catch the block's right corner by two pixels. */
        LedgeEntity *entity = scenario_entity(run, kinds[index]);
        entity->body.box.x = TILES(5) - PIXELS(2);
        entity->body.box.y = TILES(2) + PIXELS(1);
        ledge_entity_launch(run->world, entity, (LedgeVector){0, -PIXELS(4)});
        scenario_step(run, 0);
        const LedgeBody *body = &scenario_entity(run, kinds[index])->body;
        assert_int_equal(body->box.x, index == 0 ? TILES(5) : TILES(5) - PIXELS(2));
        assert_int_equal(body->contacts, index == 0 ? 0 : LEDGE_CONTACT_CEILING);
        scenario_end(run);
    }
}

static LedgeFixed launch_speed_at(const char *walk_speed) {
    Scenario *run = block_scenario_start(ROWS("P...........", "############"),
                                         "'profiles': {'default': {'walk_speed': %s}}", walk_speed);
    scenario_play(run, "30 right, 1 right jump");
    LedgeFixed speed = -scenario_now(run)->vy;
    scenario_end(run);
    return speed;
}

static void a_jump_is_fast_only_above_its_threshold(void **state) {
    (void)state;
    assert_int_equal(launch_speed_at("2.2"), PIXELS(5));
    assert_int_equal(launch_speed_at("2.2003"), PIXELS(5.4));
}

static void enemies_and_items_sink_slowly_in_water(void **state) {
    (void)state;
    Scenario *run =
        block_scenario_start(ROWS("P#~~~~~", "##~w~m~", "##~~~~~", "##~~~~~", "##~~~~~", "#######"),
                             "'legend': {'~': 'water', 'm': 'mushroom'}, "
                             "'entity_types': {'mushroom': {'speed': 0}}");
    scenario_play(run, "3");
    assert_int_equal(scenario_entity(run, "walker")->body.vy, 3 * PIXELS(0.07));
    scenario_play(run, "20");
    assert_int_equal(scenario_entity(run, "walker")->body.vy, PIXELS(1.1));
    assert_int_equal(scenario_entity(run, "mushroom")->body.vy, PIXELS(1.1));
    scenario_end(run);
}

static void a_falling_platform_with_no_return_never_comes_back(void **state) {
    (void)state;
    for (int32_t return_ticks = 0; return_ticks < 2; return_ticks++) {
        Scenario *run = block_scenario_start(
            ROWS(".P....", "......", "......", "######"),
            "'entities': [{'type': 'falling_platform', 'at': [1, 1], 'return_ticks': %d}]", return_ticks);
        scenario_play(run, "300");
        assert_int_equal(scenario_now(run)->bottom, TILES(3));
        assert_int_equal(scenario_count_entities(run, "falling_platform"), return_ticks);
        scenario_end(run);
    }
}

static void a_stray_sleeps_six_tiles_outside_the_window(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.....................................w...........",
                                        "##################################################"),
                                   "'legend': {'w': {'type': 'walker', 'facing': 'right', 'speed': 1}}");
    scenario_step(run, 0);
    LedgeFixed furthest = 0;
    for (int32_t tick = 0; tick < 200 && scenario_entity(run, "walker"); tick++) {
        furthest = scenario_entity(run, "walker")->body.box.x;
        scenario_step(run, 0);
    }
    assert_null(scenario_entity(run, "walker"));
    assert_near(furthest, TILES(40 + 6), PIXELS(1));
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_player_is_nudged_past_a_corner),
        cmocka_unit_test(a_jump_is_fast_only_above_its_threshold),
        cmocka_unit_test(enemies_and_items_sink_slowly_in_water),
        cmocka_unit_test(a_falling_platform_with_no_return_never_comes_back),
        cmocka_unit_test(a_stray_sleeps_six_tiles_outside_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
