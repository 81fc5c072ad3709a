/* Coming out of pipes, doors and teleporters, waking on platforms, and buttons that are still held. */
#include "support/block_scenario.h"
#include "support/random_play.h"

#define TEN "##########"
#define DOOR_TO(column) "{'type': 'door', 'at': [1, 1], 'to': [" #column ", 1]}"
#define SPIKY_AT(column) "{'type': 'spiky', 'at': [" #column ", 1], 'speed': 0}"

static void an_enemy_at_the_exit_leaves_time_to_get_clear(void **state) {
    (void)state;
    Scenario *run =
        block_scenario_start(ROWS("", ".P", TEN TEN), "'entities': [%s, %s]", DOOR_TO(9), SPIKY_AT(9));
    scenario_play_until(run, LEDGE_BUTTON_UP, LEDGE_PLAYER_LEAVE);
    scenario_play_until(run, 0, LEDGE_PLAYER_STAND);
    assert_int_equal(ledge_player(run->world)->invulnerable, 90);
    scenario_play(run, "89");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_play(run, "1");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void the_shelter_ends_after_half_a_second_or_two_tiles(void **state) {
    (void)state;
    static const struct {
        const char *enemy, *script;
        LedgeOutcome outcome;
    } cases[] = {
        {"{'type': 'cannonball', 'at': [15, 1], 'speed': 1}", "40", LEDGE_PLAYING},
        {"{'type': 'cannonball', 'at': [16, 1], 'speed': 1}", "40", LEDGE_DIED},
        {SPIKY_AT(11), "29 right run", LEDGE_PLAYING},
        {SPIKY_AT(12), "29 right run", LEDGE_DIED},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(ROWS("", ".P", TEN TEN), "'entities': [%s, %s]", DOOR_TO(9),
                                             cases[index].enemy);
        scenario_play(run, "1 up, 60");
        scenario_play(run, cases[index].script);
        assert_int_equal(scenario_now(run)->outcome, cases[index].outcome);
        scenario_end(run);
    }
}

static void a_teleporter_and_a_checkpoint_shelter_too(void **state) {
    (void)state;
    const char *const *rows = ROWS("", ".PT......T", TEN TEN);
    const char *keys = "'legend': {'T': 'teleporter'}, 'entities': [" SPIKY_AT(9) "]";
    Scenario *run = scenario_start(rows, keys);
    scenario_play(run, "20 right, 20");
    assert_true(scenario_now(run)->box.x > TILES(8));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);

    LedgeProgress progress = LEDGE_NEW_PROGRESS;
    progress.checkpoint = 20 + 9;
    run = scenario_start_level(scenario_level(rows, keys), progress);
    scenario_play(run, "60");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_rule_that_teleports_and_then_hurts_still_hurts(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".Px", TEN),
                                   "'legend': {'x': 'trap'}, 'blocks': {'trap': {'rules': "
                                   "[{'on': 'overlap', 'do': [{'teleport': [8, 0]}, {'hurt': true}]}]}}");
    scenario_play(run, "20 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static Scenario *between_side_pipes(int32_t exit_column) {
    return block_scenario_start(
        ROWS("....#...............#", "..P.#...............#", TEN TEN "#"),
        "'entities': [{'type': 'pipe', 'at': [3, 1], 'enter': 'right', 'exit': 'left', 'to': [%d, 1]},"
        "{'type': 'pipe', 'at': [19, 1], 'enter': 'right', 'exit': 'left', 'to': [3, 1]}]",
        exit_column);
}

static void a_held_direction_makes_one_trip_through_side_pipes(void **state) {
    (void)state;
    for (int32_t column = 18; column <= 19; column++) {
        Scenario *run = between_side_pipes(column);
        scenario_play(run, "300 right");
        assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ENTER), LEDGE_WARP_TICKS);
        scenario_play(run, "1, 70 right");
        assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ENTER), 2 * LEDGE_WARP_TICKS);
        scenario_end(run);
    }
}

static void a_walk_to_the_next_side_pipe_needs_no_fresh_press(void **state) {
    (void)state;
    Scenario *run = between_side_pipes(10);
    scenario_play(run, "300 right");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ENTER), 2 * LEDGE_WARP_TICKS);
    scenario_end(run);
}

static void climbing_into_a_ceiling_bumps_each_block_once(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("ttt", "LLL", "LLL", "P", "###"),
                                         "'legend': {'t': 'ten_coin_brick', 'L': 'ladder'}");
    scenario_play(run, "2 jump, 80 up");
    assert_int_equal(block_scenario_progress(run)->coins, 1);
    scenario_play(run, "1, 10 up");
    assert_int_equal(block_scenario_progress(run)->coins, 2);
    scenario_play(run, "40 up right");
    assert_int_equal(block_scenario_progress(run)->coins, 4);
    scenario_end(run);
}

static void a_rider_wakes_on_its_platform_wherever_that_is(void **state) {
    (void)state;
    static const char *const platforms[] = {
        "'platform', 'path': [[64, 8]]",
        "'platform', 'path': [[54, 2]], 'solid': true",
        "'platform', 'path': [[90, 8]], 'speed': 2, 'phase': 0.3",
        "'circling_platform'",
    };
    for (size_t index = 0; index < LEDGE_COUNT(platforms); index++) {
        for (int32_t wait = 1; wait < 700; wait += 45) {
            Scenario *run = block_scenario_start(
                ROWS("", "", "", "", "", "", "", "", "", "", "", "", "P", (TEN TEN TEN TEN TEN),
                     ("#....................................................."
                      "..............................................#")),
                "'entities': [{'type': %s, 'at': [54, 8], 'width': 3}, "
                "{'type': 'ledge_shellback', 'at': [55, 7]}]",
                platforms[index]);
            for (int32_t tick = 0; tick < wait; tick++) {
                scenario_step(run, 0);
            }
            ledge_world_move_player(run->world, (LedgePlace){0, {TILES(45), TILES(12)}});
            scenario_play(run, "400");
            assert_non_null(scenario_entity(run, "ledge_shellback"));
            assert_int_not_equal(scenario_entity(run, "ledge_shellback")->body.carrier, 0);
            scenario_end(run);
        }
    }
}

static void a_flier_over_a_platforms_place_is_no_rider(void **state) {
    (void)state;
    Scenario *run =
        block_scenario_start(ROWS("", "", "", "", "P", (TEN TEN)),
                             "'entities': [{'type': 'walker', 'at': [8, 2], 'wings': 'patrol'},"
                             "{'type': 'platform', 'at': [8, 3], 'path': [[16, 3]], 'phase': 0.5}]");
    assert_int_equal(scenario_entity(run, "walker")->body.box.x, TILES(8) + PIXELS(1));
    scenario_end(run);
}

static void a_teleport_puts_a_large_body_beside_the_wall_or_not_at_all(void **state) {
    (void)state;
    static const struct {
        const char *upper, *lower;
        LedgeFixed x;
    } cases[] = {
        {"..........#.........", "..T.......#T........", TILES(11)},
        {"............#.......", "..T........T#.......", TILES(12) - PIXELS(24)},
        {"..........#.#.......", "..T.......#T#.......", LEDGE_NONE},
        {"...........#........", "..T........T........", LEDGE_NONE},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(
            ROWS(cases[index].upper, cases[index].lower, TEN TEN),
            "'legend': {'T': 'teleporter'}, 'entities': [{'type': 'player', 'at': [18, 1]},"
            "{'type': 'walker', 'at': [4, 1], 'size': [24, 20]}]");
        while (block_scenario_firings(run, "overlap") == 0) {
            scenario_step(run, 0);
        }
        LedgeFixed x = scenario_entity(run, "walker")->body.box.x;
        assert_int_equal(x < TILES(4) ? LEDGE_NONE : x, cases[index].x);
        assert_null(entity_inside_solid(run->world));
        scenario_end(run);
    }
}

static void a_wide_player_arrives_clear_of_a_wall_in_another_room(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(
        ROWS(".P..x", TEN), "'entity_types': {'player': {'size': [30, 15]}}, 'legend': {'x': 'pad'},"
                            "'blocks': {'pad': {'rules': [{'on': 'overlap', 'do': "
                            "[{'teleport': {'to': [3, 0], 'area': 'far'}}]}]}},"
                            "'areas': {'far': {'tiles': ['..#....', '#######']}}");
    while (run->world->state.area == 0) {
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
    assert_int_equal(scenario_now(run)->box.x, TILES(3));
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_at_the_exit_leaves_time_to_get_clear),
        cmocka_unit_test(the_shelter_ends_after_half_a_second_or_two_tiles),
        cmocka_unit_test(a_teleporter_and_a_checkpoint_shelter_too),
        cmocka_unit_test(a_rule_that_teleports_and_then_hurts_still_hurts),
        cmocka_unit_test(a_held_direction_makes_one_trip_through_side_pipes),
        cmocka_unit_test(a_walk_to_the_next_side_pipe_needs_no_fresh_press),
        cmocka_unit_test(climbing_into_a_ceiling_bumps_each_block_once),
        cmocka_unit_test(a_rider_wakes_on_its_platform_wherever_that_is),
        cmocka_unit_test(a_flier_over_a_platforms_place_is_no_rider),
        cmocka_unit_test(a_teleport_puts_a_large_body_beside_the_wall_or_not_at_all),
        cmocka_unit_test(a_wide_player_arrives_clear_of_a_wall_in_another_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
