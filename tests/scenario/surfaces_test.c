/* Slopes, and platforms that carry, push and crush. */
#include "support/scenario.h"

#include <stdio.h>

#define GENTLE                                                                               \
    "'legend': {'a': 'gentle_up_low', 'b': 'gentle_up_high', 'c': 'gentle_down_high', 'd': " \
    "'gentle_down_low'}"
#define EMPTY_ROOM                                                                                         \
    ROWS("..............................", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", \
         "", "", "")

static void assert_always_standing(const Scenario *run) {
    for (uint32_t tick = 0; tick < run->frames.count; tick++) {
        assert_true(run->frames.items[tick].standing);
    }
}

static void feet_stay_on_hills_and_valleys_at_any_speed(void **state) {
    (void)state;
    for (int32_t speed = 1; speed <= 128; speed = speed * 2 + (speed < 64)) {
        char keys[300];
        snprintf(keys, sizeof keys,
                 GENTLE ", 'physics': {'extends': 'classic', 'run_speed': %d, 'run_accel': %d}", speed,
                 speed);
        Scenario *run = scenario_start(
            ROWS("", "", "...<>......ab##>......", "P.<##><#>ab#####cdabcd", "######################"), keys);
        scenario_play(run, "400 right run");
        assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(22));
        scenario_play(run, "400 left run");
        assert_int_equal(scenario_now(run)->box.x, 0);
        assert_always_standing(run);
        scenario_end(run);
    }
}

static void a_body_rests_on_its_uphill_corner(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P.", "", ".<#", "###"), NULL);
    scenario_play(run, "100");
    assert_int_equal(scenario_now(run)->bottom, TILES(2) + PIXELS(2));
    assert_int_equal(scenario_now(run)->box.x, TILES(1) + PIXELS(2));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    scenario_end(run);
}

static void a_body_placed_in_a_slope_starts_on_it(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("", ".a#", "###"), GENTLE ", 'entities': [{'type': 'player', 'at': [1, 1]}]");
    assert_true(scenario_now(run)->standing);
    assert_int_equal(scenario_now(run)->bottom, TILES(2) - PIXELS(7));
    scenario_end(run);
}

static void a_slope_is_a_wall_from_its_high_side(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "P..>..", "######"), NULL);
    scenario_play(run, "100 right");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(3));
    scenario_end(run);
}

static void a_ceiling_stops_the_climb_up_a_slope(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("######", "P..<##", "######"), NULL);
    scenario_play(run, "100 right run");
    assert_int_equal(scenario_now(run)->box.y, TILES(1));
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(3) + PIXELS(1));
    scenario_play(run, "100 left");
    assert_int_equal(scenario_now(run)->box.x, 0);
    scenario_end(run);
}

static void a_slope_leads_onto_a_one_way_floor_at_any_speed(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "P..<========", "############"),
                                   "'physics': {'extends': 'classic', 'run_speed': 90, 'run_accel': 90}");
    scenario_play(run, "10 right run");
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_end(run);
}

static void a_step_down_is_a_fall_however_fast(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P", "##", "##########<#"),
                                   "'physics': {'extends': 'classic', 'run_speed': 40, 'run_accel': 40}");
    scenario_play(run, "1 right run");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_FALL);
    scenario_end(run);
}

static Scenario *ride(const char *platform) {
    char keys[300];
    snprintf(keys, sizeof keys,
             "'entities': [{'type': 'player', 'at': [11, 11]}, {'at': [10, 12], 'width': 3, %s}]", platform);
    return scenario_start(EMPTY_ROOM, keys);
}

static void platforms_carry_in_every_direction(void **state) {
    (void)state;
    const char *const platforms[] = {
        "'type': 'platform', 'path': [[18, 12]], 'speed': 0.7",
        "'type': 'platform', 'path': [[10, 3]], 'speed': 9",
        "'type': 'platform', 'path': [[16, 4], [4, 4]], 'speed': 1.3, 'mode': 'loop'",
        "'type': 'platform', 'path': [[20, 18]], 'speed': 100, 'solid': true",
        "'type': 'platform', 'path': [[2, 2]], 'speed': 100",
    };
    for (size_t index = 0; index < LEDGE_COUNT(platforms); index++) {
        Scenario *run = ride(platforms[index]);
        for (int32_t tick = 0; tick < 400; tick++) {
            scenario_step(run, 0);
            LedgeBox deck = scenario_entity(run, "platform")->body.box;
            assert_int_equal(scenario_now(run)->box.x - deck.x, PIXELS(18));
            assert_int_equal(scenario_now(run)->bottom, deck.y);
        }
        assert_always_standing(run);
        assert_memory_not_equal(&run->frames.items[0].box, &run->frames.items[1].box, sizeof(LedgeBox));
        scenario_end(run);
    }
}

static void a_circling_platform_carries_round_a_circle(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        EMPTY_ROOM, "'entities': [{'type': 'player', 'at': [13, 9]},"
                    "{'type': 'circling_platform', 'at': [10, 10], 'radius': 3, 'period': 200}]");
    scenario_play(run, "50");
    assert_int_equal(scenario_now(run)->box.x, TILES(10) + PIXELS(2));
    assert_int_equal(scenario_now(run)->bottom, TILES(13));
    scenario_play(run, "150");
    assert_int_equal(scenario_now(run)->box.x, TILES(13) + PIXELS(2));
    assert_always_standing(run);
    scenario_end(run);
}

static void jumping_and_dropping_work_at_every_phase_of_a_lift(void **state) {
    (void)state;
    for (int32_t wait = 1; wait < 34; wait++) {
        for (int32_t down = 0; down < 2; down++) {
            Scenario *run = ride("'type': 'platform', 'path': [[10, 14]], 'speed': 2");
            char script[60];
            snprintf(script, sizeof script, "%d, 1 jump %s, 90", wait, down ? "down" : "");
            scenario_play(run, script);
            assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_JUMP), !down);
            assert_int_equal(scenario_now(run)->outcome, down ? LEDGE_DIED : LEDGE_PLAYING);
            scenario_end(run);
        }
    }
}

static void a_wrapping_platform_leaves_its_rider_behind(void **state) {
    (void)state;
    Scenario *run = ride("'type': 'platform', 'path': [[20, 12]], 'speed': 2, 'mode': 'wrap'");
    assert_int_equal(scenario_play_until(run, 0, LEDGE_PLAYER_FALL), 80);
    assert_int_equal(scenario_entity(run, "platform")->body.box.x, TILES(10));
    assert_true(scenario_now(run)->box.x > TILES(20));
    scenario_end(run);
}

static void a_rising_platform_picks_up_whoever_stands_in_its_way(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("", "", "", "", ".P.", "###", "", ""),
        "'entities': [{'type': 'platform', 'at': [0, 7], 'width': 3, 'path': [[0, 2]], 'speed': 5}]");
    scenario_play(run, "16");
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    scenario_play(run, "16");
    assert_int_equal(scenario_now(run)->bottom, TILES(5));
    assert_always_standing(run);
    scenario_end(run);
}

static void a_solid_platform_pushes_and_then_crushes(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("", "...P....#.", "##########"),
        "'entities': [{'type': 'platform', 'at': [0, 1], 'path': [[9, 1]], 'speed': 2, 'solid': true}]");
    scenario_play(run, "40");
    assert_int_equal(scenario_now(run)->box.x, TILES(6));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_play(run, "40");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(8));
    scenario_end(run);
}

static void only_a_solid_platform_crushes_against_a_ceiling_or_floor(void **state) {
    (void)state;
    const struct {
        const char *platform;
        LedgeOutcome outcome;
    } cases[] = {
        {"'at': [1, 4], 'path': [[1, 0]], 'solid': true", LEDGE_DIED},
        {"'at': [1, 4], 'path': [[1, 0]]", LEDGE_PLAYING},
        {"'at': [1, 1], 'path': [[1, 4]], 'solid': true", LEDGE_DIED},
        {"'at': [1, 1], 'path': [[1, 4]]", LEDGE_PLAYING},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[200];
        snprintf(keys, sizeof keys, "'entities': [{'type': 'platform', 'speed': 1, %s}]",
                 cases[index].platform);
        Scenario *run = scenario_start(ROWS("###", "", "", ".P.", "###"), keys);
        scenario_play(run, "200");
        assert_int_equal(scenario_now(run)->outcome, cases[index].outcome);
        scenario_end(run);
    }
}

static void a_wall_sweeps_a_rider_off_unharmed(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("P...#.....", "", "", "##########"),
        "'entities': [{'type': 'platform', 'at': [0, 1], 'path': [[9, 1]], 'speed': 1, 'solid': true}]");
    scenario_play(run, "130");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(4));
    assert_int_equal(scenario_now(run)->bottom, TILES(3));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_falling_platform_gives_way_and_comes_back(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P..", "", "", "###", "", ""),
                                   "'entities': [{'type': 'falling_platform', 'at': [0, 1], 'delay': 20}]");
    scenario_play(run, "21");
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_play(run, "80");
    assert_int_equal(scenario_now(run)->bottom, TILES(3));
    assert_always_standing(run);
    assert_string_equal(ledge_entity_state_name(run->world, scenario_entity(run, "falling_platform")),
                        "away");
    scenario_play(run, "90, 70 jump");
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_end(run);
}

static void platforms_side_by_side_carry_as_one(void **state) {
    (void)state;
    const LedgeCell ways[] = {{0, 6}, {0, -6}, {6, 6}, {-6, 6}, {6, -6}};
    for (size_t index = 0; index < 2 * LEDGE_COUNT(ways); index++) {
        LedgeCell way = ways[index / 2];
        char keys[400];
        snprintf(
            keys, sizeof keys,
            "'entity_types': {'platform': {'width': 2, 'speed': 3, 'solid': %s}}, 'entities': ["
            "{'type': 'platform', 'at': [10, 10], 'path': [[%d, %d]]},"
            "{'type': 'platform', 'at': [12, 10], 'path': [[%d, %d]]}, {'type': 'player', 'at': [11.5, 9]}]",
            index % 2 ? "true" : "false", 10 + way.column, 10 + way.row, 12 + way.column, 10 + way.row);
        Scenario *run = scenario_start(EMPTY_ROOM, keys);
        scenario_play(run, "200");
        assert_always_standing(run);
        assert_int_equal(scenario_now(run)->box.x - scenario_entity(run, "platform")->body.box.x, PIXELS(26));
        scenario_end(run);
    }
}

static void a_cage_of_solid_platforms_does_not_crush(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        EMPTY_ROOM,
        "'entity_types': {'platform': {'width': 3, 'speed': 2, 'solid': true}}, 'entities': ["
        "{'type': 'platform', 'at': [10, 10], 'path': [[10, 15]]},"
        "{'type': 'platform', 'at': [10, 8], 'path': [[10, 13]]}, {'type': 'player', 'at': [11, 9]}]");
    scenario_play(run, "200");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    assert_always_standing(run);
    scenario_end(run);
}

static void a_hidden_box_is_not_in_the_way_of_a_slope_or_a_lift(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "...H......", "", "...<######", "##########"),
                                   "'entities': [{'type': 'player', 'at': [1, 3], 'form': 'big'}]");
    scenario_play(run, "100 right");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(10));
    assert_string_equal(scenario_block(run, 3, 1), "hidden_box");
    scenario_end(run);

    run = scenario_start(
        ROWS("", "", "H", "", "P", ""),
        "'entities': [{'type': 'platform', 'at': [0, 5], 'path': [[0, 1]], 'speed': 1, 'solid': true}]");
    scenario_play(run, "64");
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_end(run);
}

static void running_down_a_slope_into_an_enemy_is_never_a_stomp(void **state) {
    (void)state;
    for (int32_t tenths = 0; tenths < 10; tenths++) {
        char keys[200];
        snprintf(keys, sizeof keys,
                 "'entities': [{'type': 'player', 'at': [0.%d, 0]}, {'type': 'walker', 'at': [12, 4], "
                 "'speed': 0}]",
                 tenths);
        Scenario *run = scenario_start(ROWS("", "#########>", "##########>", "###########>", "############>",
                                            "#############>", "################"),
                                       keys);
        scenario_play(run, "90 right run");
        assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
        assert_always_standing(run);
        scenario_end(run);
    }
}

static void a_drop_passes_one_floor_however_fast(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P", "=", "=", "=", "#"), "'physics': {'gravity': 128, 'max_fall': 128}");
    scenario_play(run, "10 down jump");
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    scenario_end(run);
}

static void a_corner_is_passed_even_if_a_ceiling_comes_in_the_same_tick(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("####", "", "", ".#..", "", "", "####"),
                       "'physics': {'jump_speed': 128}, 'entities': [{'type': 'player', 'at': [1.75, 5]}]");
    scenario_play(run, "1 jump");
    assert_int_equal(scenario_now(run)->box.x, TILES(2));
    assert_int_equal(scenario_now(run)->box.y, TILES(1));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_FALL);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_stay_on_hills_and_valleys_at_any_speed),
        cmocka_unit_test(a_body_rests_on_its_uphill_corner),
        cmocka_unit_test(a_body_placed_in_a_slope_starts_on_it),
        cmocka_unit_test(a_slope_is_a_wall_from_its_high_side),
        cmocka_unit_test(a_ceiling_stops_the_climb_up_a_slope),
        cmocka_unit_test(a_slope_leads_onto_a_one_way_floor_at_any_speed),
        cmocka_unit_test(a_step_down_is_a_fall_however_fast),
        cmocka_unit_test(platforms_carry_in_every_direction),
        cmocka_unit_test(a_circling_platform_carries_round_a_circle),
        cmocka_unit_test(jumping_and_dropping_work_at_every_phase_of_a_lift),
        cmocka_unit_test(a_wrapping_platform_leaves_its_rider_behind),
        cmocka_unit_test(a_rising_platform_picks_up_whoever_stands_in_its_way),
        cmocka_unit_test(a_solid_platform_pushes_and_then_crushes),
        cmocka_unit_test(only_a_solid_platform_crushes_against_a_ceiling_or_floor),
        cmocka_unit_test(a_wall_sweeps_a_rider_off_unharmed),
        cmocka_unit_test(a_falling_platform_gives_way_and_comes_back),
        cmocka_unit_test(platforms_side_by_side_carry_as_one),
        cmocka_unit_test(a_cage_of_solid_platforms_does_not_crush),
        cmocka_unit_test(a_hidden_box_is_not_in_the_way_of_a_slope_or_a_lift),
        cmocka_unit_test(running_down_a_slope_into_an_enemy_is_never_a_stomp),
        cmocka_unit_test(a_drop_passes_one_floor_however_fast),
        cmocka_unit_test(a_corner_is_passed_even_if_a_ceiling_comes_in_the_same_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
