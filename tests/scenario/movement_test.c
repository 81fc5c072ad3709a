/* The player's states, jumps and collisions with cells. */
#include "support/scenario.h"

#include <stdio.h>

#define LONG_FLOOR "################################################################################"
#define OPEN_GROUND ROWS("", "", "", "", "", "", "", "", "", "", "..P", LONG_FLOOR)
#define DEFAULT "'physics': 'default'"
#define BIG_AT(place) "'entities': [{'type': 'player', 'form': 'big', 'at': " place "}]"

/* Figures that were measured with 43 px tiles. */
#define AT_43(pixels) PIXELS((pixels)*16.0 / 43)

static Scenario *play(const char *const *rows, const char *keys, const char *script) {
    Scenario *run = scenario_start(rows, keys);
    scenario_play(run, script);
    return run;
}

static void states_follow_the_buttons(void **state) {
    (void)state;
    const LedgePlayerState expected[] = {LEDGE_PLAYER_STAND, LEDGE_PLAYER_WALK, LEDGE_PLAYER_JUMP,
                                         LEDGE_PLAYER_FALL,  LEDGE_PLAYER_WALK, LEDGE_PLAYER_STAND};
    Scenario *run = play(OPEN_GROUND, NULL, "3, 15 right, 12 right jump, 150");
    size_t seen = 0;
    for (uint32_t tick = 1; tick < run->frames.count; tick++) {
        seen += run->frames.items[tick].state != run->frames.items[tick - 1].state;
        assert_int_equal(run->frames.items[tick].state, expected[seen < 5 ? seen : 5]);
    }
    assert_int_equal(seen, 5);
    scenario_end(run);
}

static void a_longer_hold_jumps_higher(void **state) {
    (void)state;
    const struct {
        const char *script;
        LedgeFixed height;
        int32_t airtime;
    } cases[] = {{"1 jump, 90", AT_43(65), 22}, {"10 jump, 90", AT_43(119), 33}, {"90 jump", AT_43(183), 56}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = play(OPEN_GROUND, NULL, cases[index].script);
        assert_int_equal(run->frames.items[0].bottom - run->frames.items[1].bottom, PIXELS(3.907));
        assert_near(scenario_rise(run), cases[index].height, PIXELS(2));
        assert_near(scenario_ticks_in(run, LEDGE_PLAYER_JUMP) + scenario_ticks_in(run, LEDGE_PLAYER_FALL),
                    cases[index].airtime, 2);
        scenario_end(run);
    }
}

static void holding_jump_jumps_once(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, DEFAULT, "300 jump");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "jump"), 1);
    scenario_end(run);
}

static void a_classic_running_jump_has_its_measured_arc(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, NULL, "60 right run");
    LedgeFixed take_off = scenario_now(run)->box.x;
    assert_int_equal(scenario_now(run)->vx, PIXELS(4.4651));
    scenario_play_until(run, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN | LEDGE_BUTTON_JUMP, LEDGE_PLAYER_WALK);
    assert_near(scenario_rise(run), AT_43(200), PIXELS(2));
    assert_near(scenario_now(run)->box.x - take_off, AT_43(732), PIXELS(10));
    scenario_end(run);
}

static void pushing_against_the_motion_skids(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, NULL, "60 right, 5 left");
    assert_int_equal(scenario_now(run)->vx, PIXELS(2.2326) - 5 * PIXELS(0.1302));
    assert_true(ledge_player(run->world)->skidding);
    scenario_play(run, "2");
    assert_int_equal(scenario_now(run)->vx, PIXELS(2.2326) - 5 * PIXELS(0.1302) - 2 * PIXELS(0.0558));
    assert_false(ledge_player(run->world)->skidding);
    scenario_end(run);
}

static void the_air_accelerates_as_at_take_off_and_never_brakes(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, NULL, "1 jump, 10 jump right run");
    assert_int_equal(scenario_now(run)->vx, 10 * PIXELS(0.0558));
    scenario_play(run, "10 jump");
    assert_int_equal(scenario_now(run)->vx, 10 * PIXELS(0.0558));
    scenario_play(run, "90, 1 jump run, 10 jump right");
    assert_int_equal(scenario_now(run)->vx, 10 * PIXELS(0.1116));
    scenario_end(run);
}

static void left_mirrors_right(void **state) {
    (void)state;
    const char *const *rows = ROWS("", "", "", "", "...<#>...P...<#>...", "###################");
    Scenario *right = play(rows, DEFAULT, "25 right run, 9 right jump, 30 left, 40");
    Scenario *left = play(rows, DEFAULT, "25 left run, 9 left jump, 30 right, 40");
    for (uint32_t tick = 0; tick < right->frames.count; tick++) {
        assert_int_equal(right->frames.items[tick].box.x,
                         TILES(19) - ledge_box_right(left->frames.items[tick].box));
        assert_int_equal(right->frames.items[tick].bottom, left->frames.items[tick].bottom);
    }
    scenario_end(right);
    scenario_end(left);
}

static void the_default_profile_keeps_its_promises(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, DEFAULT, "90 jump");
    assert_between(scenario_rise(run), TILES(4.25), TILES(5) - 1);
    scenario_play(run, "60 right run, 60 right run jump");
    assert_between(scenario_rise(run), TILES(5), TILES(6) - 1);
    LedgeFixed let_go = scenario_now(run)->box.x;
    scenario_play_until(run, 0, LEDGE_PLAYER_STAND);
    assert_between(scenario_now(run)->box.x - let_go, TILES(2), TILES(4));
    scenario_end(run);
}

static void a_default_running_jump_crosses_eleven_tiles_from_the_edge(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P", "############...........########"), DEFAULT);
    while (ledge_box_right(scenario_now(run)->box) < TILES(12)) {
        scenario_step(run, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN);
    }
    scenario_play(run, "80 right run jump");
    assert_true(scenario_now(run)->standing);
    assert_true(scenario_now(run)->box.x > TILES(23));
    scenario_end(run);
}

static void standing_never_jitters(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, NULL, "200");
    assert_true(run->frames.items[0].standing);
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_STAND), 200);
    assert_int_equal(scenario_rise(run), 0);
    scenario_end(run);
}

static void the_probe_finds_the_edge_and_the_pit_kills(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P......", "###....."), NULL);
    int32_t tick = scenario_play_until(run, LEDGE_BUTTON_RIGHT, LEDGE_PLAYER_FALL);
    assert_true(run->frames.items[tick - 1].box.x < TILES(3) && scenario_now(run)->box.x >= TILES(3));
    scenario_play(run, "100");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void the_sides_are_walls_even_above_the_open_top(void **state) {
    (void)state;
    Scenario *run = play(ROWS("P..", "###"), NULL, "30 jump left");
    assert_true(scenario_now(run)->bottom < 0);
    assert_int_equal(scenario_now(run)->box.x, 0);
    scenario_play(run, "200 right");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(3));
    assert_int_equal(scenario_now(run)->vx, 0);
    scenario_end(run);
}

static void seams_in_a_wall_do_not_catch(void **state) {
    (void)state;
    Scenario *open = play(ROWS("", "", "", "", "", "", ".P.", "###"), NULL, "30, 70 jump");
    Scenario *wall =
        play(ROWS("..B", "..?", "..#", "..B", "..#", "..?", ".PB", "###"), NULL, "30 right, 70 right jump");
    for (uint32_t tick = 0; tick < open->frames.count; tick++) {
        assert_int_equal(wall->frames.items[tick].bottom, open->frames.items[tick].bottom);
    }
    scenario_end(open);
    scenario_end(wall);
}

static void a_ceiling_starts_a_fall_at_bump_speed(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("###", "", ".P.", "###"), NULL);
    scenario_play_until(run, LEDGE_BUTTON_JUMP, LEDGE_PLAYER_FALL);
    assert_int_equal(scenario_now(run)->box.y, TILES(1));
    assert_int_equal(scenario_now(run)->vy, PIXELS(2.6047));
    scenario_end(run);
}

static void one_way_holds_from_above_and_down_with_jump_drops(void **state) {
    (void)state;
    Scenario *run = play(ROWS("", "", "===", "", ".P.", "###"), NULL, "9 jump, 60");
    assert_int_equal(scenario_now(run)->bottom, TILES(5));
    scenario_play(run, "60 jump, 5");
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    scenario_play(run, "1 down jump, 60");
    assert_int_equal(scenario_now(run)->bottom, TILES(5));
    scenario_play(run, "1 down jump");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_JUMP);
    scenario_end(run);
}

static void nothing_tunnels_at_any_speed(void **state) {
    (void)state;
    for (int32_t speed = 7; speed <= 128; speed += 11) {
        char keys[200];
        snprintf(keys, sizeof keys,
                 "'physics': {'extends': 'classic', 'gravity': 128, 'max_fall': %d, 'run_speed': %d, "
                 "'run_accel': 128}",
                 speed, speed);
        Scenario *run = play(ROWS("P", "", "", "o", "", "", "", "", "", "", "", "", "", "",
                                  "......o.............B......", "===========================", "", ""),
                             keys, "60, 80 right run");
        assert_int_equal(scenario_now(run)->bottom, TILES(15));
        assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(20));
        assert_int_equal(ledge_player(run->world)->progress.coins, 2);
        scenario_end(run);
    }
}

static void no_fall_is_too_fast_to_stomp(void **state) {
    (void)state;
    Scenario *run = play(ROWS(".P.", "", "", "", "", "", "", "", "", "", "#w#", "###"),
                         "'physics': {'extends': 'classic', 'gravity': 128, 'max_fall': 128}", "2");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_JUMP);
    assert_int_equal(ledge_player(run->world)->progress.score, 100);
    scenario_end(run);
}

static void a_bump_picks_the_most_overlap_then_the_group_then_the_left(void **state) {
    (void)state;
    const struct {
        const char *row, *column;
        int32_t bumped;
    } cases[] = {{".??.", "1.3", 1}, {".??.", "1.7", 2}, {".??.", "1.5", 1},
                 {".B?.", "1.5", 2}, {".B?.", "1.4", 1}, {".#B.", "1.2", 2}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[100];
        snprintf(keys, sizeof keys, "'entities': [{'type': 'player', 'at': [%s, 3]}]", cases[index].column);
        Scenario *run = scenario_start(ROWS("", cases[index].row, "", "", "####"), keys);
        scenario_play_until(run, LEDGE_BUTTON_JUMP, LEDGE_PLAYER_FALL);
        assert_int_equal(scenario_count_events(run, LEDGE_EVENT_RULE, "bump"), 1);
        assert_int_equal(ledge_cell_of(run->world->events.items[0].place.at.x), cases[index].bumped);
        scenario_end(run);
    }
}

static void coyote_time_lasts_exactly_its_ticks(void **state) {
    (void)state;
    for (int32_t late = 1; late <= 8; late++) {
        Scenario *run = scenario_start(ROWS(".P......", "###", "", "", ""), DEFAULT);
        scenario_play_until(run, LEDGE_BUTTON_RIGHT, LEDGE_PLAYER_FALL);
        for (int32_t tick = 1; tick <= late; tick++) {
            scenario_step(run, tick == late ? LEDGE_BUTTON_JUMP : 0);
        }
        assert_int_equal(scenario_now(run)->state == LEDGE_PLAYER_JUMP, late <= 6);
        scenario_end(run);
    }
}

static void a_jump_gives_no_coyote_time(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, DEFAULT, "1 jump, 2, 3 jump");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "jump"), 1);
    scenario_end(run);
}

static void the_buffer_lasts_exactly_its_ticks(void **state) {
    (void)state;
    const char *const *rows = ROWS("P", "", "", "", "", "#");
    Scenario *run = scenario_start(rows, DEFAULT);
    int32_t first_chance = scenario_play_until(run, 0, LEDGE_PLAYER_WALK) + 1;
    scenario_end(run);
    for (int32_t early = 0; early <= 8; early++) {
        run = scenario_start(rows, DEFAULT);
        for (int32_t tick = 1; tick <= first_chance; tick++) {
            scenario_step(run, tick >= first_chance - early ? LEDGE_BUTTON_JUMP : 0);
        }
        assert_int_equal(scenario_now(run)->state == LEDGE_PLAYER_JUMP, early <= 6);
        scenario_end(run);
    }
}

static void a_head_is_nudged_past_a_corner_if_there_is_room(void **state) {
    (void)state;
    const struct {
        const char *ceiling, *column;
        bool passes;
    } cases[] = {{".#..", "1.625", true},
                 {".#..", "1.6", false},
                 {"..#.", "1.375", true},
                 {"..#.", "1.4", false},
                 {".##.", "1.625", false}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[100];
        snprintf(keys, sizeof keys, DEFAULT ", 'entities': [{'type': 'player', 'at': [%s, 4]}]",
                 cases[index].column);
        Scenario *run = play(ROWS("", "", cases[index].ceiling, "", "", "####"), keys, "25 jump");
        assert_int_equal(scenario_rise(run) > TILES(4), cases[index].passes);
        scenario_end(run);
    }
}

static void a_big_player_crouches_and_slides_under_a_wall(void **state) {
    (void)state;
    Scenario *run =
        play(ROWS("........####....", "........####....", "", "################"), BIG_AT("[0, 2]"), "1");
    assert_int_equal(scenario_now(run)->box.height, PIXELS(30));
    scenario_play(run, "36 right run, 100 down right");
    assert_int_equal(scenario_now(run)->box.height, PIXELS(15));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    assert_true(scenario_now(run)->box.x > TILES(9));
    scenario_end(run);
}

static void growing_under_a_low_ceiling_waits_for_room(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("#####...", ".P......", "########"),
                                   "'entities': [{'type': 'mushroom', 'at': [1, 1]}]");
    scenario_play(run, "10");
    assert_int_equal(ledge_player(run->world)->progress.form, LEDGE_FORM_BIG);
    assert_memory_equal(&scenario_now(run)->box, &run->frames.items[0].box, sizeof(LedgeBox));
    scenario_play(run, "100 right");
    assert_int_equal(scenario_now(run)->box.height, PIXELS(30));
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    scenario_end(run);
}

static void a_wall_that_closes_around_the_player_lets_them_out(void **state) {
    (void)state;
    const char *keys = "'legend': {'g': 'gate'}, 'blocks': {'gate': {'while': {'shut': 'ground'}}},"
                       "'entities': [{'type': 'player', 'at': [3, 0]}]";
    Scenario *run = scenario_start(ROWS(".#ggggg...", "##########"), keys);
    ledge_world_set_switch(run->world, ledge_level_find_switch(run->level, "shut"), true);
    scenario_play(run, "60 left");
    assert_int_equal(scenario_now(run)->box.x, TILES(2));
    scenario_play(run, "120 right, 120 left");
    assert_int_equal(scenario_now(run)->box.x, TILES(7));
    scenario_end(run);
}

static void the_time_limit_kills_on_its_last_tick(void **state) {
    (void)state;
    Scenario *run = play(OPEN_GROUND, "'time': 2", "500");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 120);
    assert_int_equal(ledge_world_step(run->world, 0), LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 120);
    scenario_end(run);
}

static void the_sky_has_a_limit(void **state) {
    (void)state;
    Scenario *run =
        play(OPEN_GROUND, "'physics': {'extends': 'classic', 'jump_speed': 128, 'jump_gravity': 0.001}",
             "2000 jump");
    assert_int_equal(scenario_now(run)->box.y, LEDGE_SKY_LIMIT);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(states_follow_the_buttons),
        cmocka_unit_test(a_longer_hold_jumps_higher),
        cmocka_unit_test(holding_jump_jumps_once),
        cmocka_unit_test(a_classic_running_jump_has_its_measured_arc),
        cmocka_unit_test(pushing_against_the_motion_skids),
        cmocka_unit_test(the_air_accelerates_as_at_take_off_and_never_brakes),
        cmocka_unit_test(left_mirrors_right),
        cmocka_unit_test(the_default_profile_keeps_its_promises),
        cmocka_unit_test(a_default_running_jump_crosses_eleven_tiles_from_the_edge),
        cmocka_unit_test(standing_never_jitters),
        cmocka_unit_test(the_probe_finds_the_edge_and_the_pit_kills),
        cmocka_unit_test(the_sides_are_walls_even_above_the_open_top),
        cmocka_unit_test(seams_in_a_wall_do_not_catch),
        cmocka_unit_test(a_ceiling_starts_a_fall_at_bump_speed),
        cmocka_unit_test(one_way_holds_from_above_and_down_with_jump_drops),
        cmocka_unit_test(nothing_tunnels_at_any_speed),
        cmocka_unit_test(no_fall_is_too_fast_to_stomp),
        cmocka_unit_test(a_bump_picks_the_most_overlap_then_the_group_then_the_left),
        cmocka_unit_test(coyote_time_lasts_exactly_its_ticks),
        cmocka_unit_test(a_jump_gives_no_coyote_time),
        cmocka_unit_test(the_buffer_lasts_exactly_its_ticks),
        cmocka_unit_test(a_head_is_nudged_past_a_corner_if_there_is_room),
        cmocka_unit_test(a_big_player_crouches_and_slides_under_a_wall),
        cmocka_unit_test(growing_under_a_low_ceiling_waits_for_room),
        cmocka_unit_test(a_wall_that_closes_around_the_player_lets_them_out),
        cmocka_unit_test(the_time_limit_kills_on_its_last_tick),
        cmocka_unit_test(the_sky_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
