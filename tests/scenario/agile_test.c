/* What each handling key does, alone and together as `agile`. */
#include "support/scenario.h"

#define AGILE "'physics': 'agile'"
#define LEGEND                                                                                           \
    "'legend': {'a': 'gentle_up_low', 'b': 'gentle_up_high', 'c': 'gentle_down_high', 'd': "             \
    "'gentle_down_low',"                                                                                 \
    "'S': 'spring', ']': 'conveyor_right', '[': 'conveyor_left', '~': 'water', 'i': 'ice', '/': 'icy', " \
    "'T': 'thrower'},"                                                                                   \
    "'blocks': {'icy': {'extends': 'slope_up', 'friction': 0.25},"                                       \
    "'thrower': {'extends': 'ground', 'rules': [{'on': 'stand', 'do': [{'launch': {'x': 3, 'y': -6}}]}]}}"
#define FLAT ROWS(".P", "################################################################################")
#define BELT ROWS(".P", "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[")
#define STEEP_HILL                                                                     \
    ROWS("...............<####>", "..............<######>", ".............<########>", \
         "............<##########>", ".P.........<############>",                      \
         "############################################################")
#define GENTLE_HILL                                                                                   \
    ROWS(".................ab####cd", "...............ab########cd", ".............ab############cd", \
         ".P.........ab################cd", "############################################################")
#define POOL                                                                                   \
    ROWS(".P", "~~~~~~~~~~~~", "~~~~~~~~~~~~", "~~~~~~~~~~~~", "~~~~~~~~~~~~", "~~~~~~~~~~~~", \
         "~~~~~~~~~~~~", "############")

enum {
    RIGHT = LEDGE_BUTTON_RIGHT,
    LEFT = LEDGE_BUTTON_LEFT,
    RUN = LEDGE_BUTTON_RUN,
    JUMP = LEDGE_BUTTON_JUMP,
};

static Scenario *play(const char *const *rows, const char *keys, const char *script) {
    LedgeText all = {0};
    ledge_text_format(&all, "%s, %s", LEGEND, keys);
    Scenario *run = scenario_start(rows, ledge_text_string(&all));
    ledge_text_free(&all);
    scenario_play(run, script);
    return run;
}

static Frame last_frame(const char *const *rows, const char *keys, const char *script) {
    Scenario *run = play(rows, keys, script);
    Frame frame = *scenario_now(run);
    scenario_end(run);
    return frame;
}

static LedgeFixed rise(const char *const *rows, const char *keys, const char *script) {
    Scenario *run = play(rows, keys, script);
    LedgeFixed height = scenario_rise(run);
    scenario_end(run);
    return height;
}

/* Holds the buttons from a take-off until the feet are as low again, and returns how far that went. */
static LedgeFixed flight(Scenario *run, LedgeButtons buttons) {
    Frame start = *scenario_now(run);
    do {
        scenario_step(run, buttons);
    } while (scenario_now(run)->bottom < start.bottom);
    LedgeFixed length = ledge_abs(scenario_now(run)->box.x - start.box.x);
    scenario_end(run);
    return length;
}

/* ---- In the air ---- */

static void air_brake_stops_one_who_lets_go(void **state) {
    (void)state;
    const char *keys = "'physics': {'air_brake': 0.25}";
    assert_int_equal(last_frame(FLAT, keys, "60 right run, 1 right run jump, 4 jump").vx, PIXELS(2.5));
    assert_int_equal(last_frame(FLAT, keys, "60 right run, 1 right run jump, 20 jump").vx, 0);
    assert_int_equal(last_frame(FLAT, keys, "60 right run, 1 right run jump, 20 right jump").vx, PIXELS(3.5));
}

static void air_skid_accel_acts_only_against_the_motion(void **state) {
    (void)state;
    const char *keys = "'physics': {'air_skid_accel': 0.5}";
    assert_int_equal(last_frame(FLAT, keys, "60 right run, 1 right run jump, 7 left jump").vx, 0);
    assert_int_equal(last_frame(FLAT, keys, "60 right run, 1 right run jump, 8 left jump").vx, -PIXELS(0.13));
}

static void air_run_accel_heeds_a_late_press_of_run(void **state) {
    (void)state;
    const char *keys = "'physics': {'air_run_accel': 0.25}";
    assert_int_equal(last_frame(FLAT, keys, "60 right, 2 right jump, 4 right run jump").vx, PIXELS(2.9));
    assert_int_equal(last_frame(FLAT, keys, "60 right, 2 right jump, 9 right run jump, 9 right jump").vx,
                     PIXELS(3.5));
}

static void jump_cut_shortens_a_jump_that_is_let_go(void **state) {
    (void)state;
    assert_near(last_frame(FLAT, "'physics': {'jump_cut': 0.5}", "1 jump, 1").vy, PIXELS(-4.825 / 2), 1);
    assert_int_equal(rise(FLAT, "'physics': {'jump_cut': 1}", "1 jump, 40"), PIXELS(5));
    assert_int_equal(rise(FLAT, AGILE, "60 jump"), rise(FLAT, "'physics': 'default'", "60 jump"));
}

static void springs_and_stomps_are_not_cut(void **state) {
    (void)state;
    const char *const *const rooms[] = {ROWS(".P.", "...", "#S#"), ROWS(".P.", "...", "#w#", "###")};
    for (size_t index = 0; index < LEDGE_COUNT(rooms); index++) {
        Scenario *plain = play(rooms[index], "'physics': 'default'", "40");
        Scenario *agile = play(rooms[index], AGILE, "40");
        assert_true(scenario_ticks_in(agile, LEDGE_PLAYER_JUMP) > 0);
        for (size_t tick = 0; tick <= 40; tick++) {
            assert_int_equal(agile->frames.items[tick].bottom, plain->frames.items[tick].bottom);
        }
        scenario_end(plain);
        scenario_end(agile);
    }
}

static void a_launch_is_not_braked_but_the_next_jump_is(void **state) {
    (void)state;
    const char *const *rows = ROWS(".P", "#T######################################");
    assert_int_equal(last_frame(rows, AGILE, "20").vx, PIXELS(3));
    assert_int_equal(last_frame(rows, AGILE, "1, 10 left").vx, PIXELS(3) - 10 * PIXELS(0.15));
    assert_int_equal(last_frame(rows, AGILE, "20, 30 right, 1 right jump, 12 jump").vx, 0);
}

/* ---- Platforms ---- */

/* Starts on the middle of a platform with these keys, in open air. */
static Scenario *board(const char *profile, const char *type, const char *keys, const char *script) {
    const char *rows[41] = {0};
    for (size_t row = 0; row < 40; row++) {
        rows[row] = "......................................................................";
    }
    char text[400];
    snprintf(text, sizeof text,
             "'physics': %s, 'entities': [{'type': 'player', 'at': [31, 19]}, {'type': '%s', 'at': [30, 20], "
             "'width': 3, %s}]",
             profile, type, keys);
    Scenario *run = scenario_start(rows, text);
    LedgeBox deck = scenario_entity(run, type)->body.box;
    ledge_world_move_player(run->world, (LedgePlace){0, {deck.x + LEDGE_TILE, deck.y - LEDGE_TILE}});
    scenario_play(run, script);
    return run;
}

static LedgeFixed place_on_deck(const Scenario *run) {
    return scenario_now(run)->box.x - scenario_entity(run, "platform")->body.box.x;
}

static void a_jump_straight_up_lands_where_it_left_the_deck(void **state) {
    (void)state;
    const char *const routes[] = {"'path': [[66, 20]], 'speed': 1.25",
                                  "'path': [[0, 20]], 'speed': 3, 'solid': true",
                                  "'path': [[60, 2]], 'speed': 2", "'path': [[0, 38]], 'speed': 1.5"};
    for (size_t index = 0; index < LEDGE_COUNT(routes); index++) {
        Scenario *run = board("'agile'", "platform", routes[index], "10");
        LedgeFixed place = place_on_deck(run);
        scenario_play(run, "40 jump");
        scenario_play_until(run, 0, LEDGE_PLAYER_WALK);
        assert_near(scenario_now(run)->vx, 0, 4);
        scenario_play(run, "1 jump, 30");
        assert_true(scenario_now(run)->standing);
        assert_near(place_on_deck(run), place, PIXELS(0.1));
        scenario_end(run);
    }
}

static void a_hop_stays_on_a_circling_platform_at_every_phase(void **state) {
    (void)state;
    Scenario *run = board("'agile'", "circling_platform", "'radius': 3", "5");
    for (int32_t hop = 0; hop < 12; hop++) {
        scenario_play(run, "3 jump");
        assert_false(scenario_now(run)->standing);
        scenario_play(run, "27");
        assert_true(scenario_now(run)->standing);
    }
    scenario_end(run);
}

static void a_rising_platform_adds_to_a_jump_and_a_sinking_one_takes_nothing(void **state) {
    (void)state;
    static const struct {
        const char *profile, *route, *script;
        LedgeFixed vy;
    } cases[] = {
        {"'agile'", "'path': [[30, 0]], 'speed': 2", "10, 1 jump", PIXELS(-7)},
        {"'agile'", "'path': [[30, 0]], 'speed': 2", "10, 1 jump, 1", PIXELS(-2 - 4.825 / 2)},
        {"'agile'", "'path': [[30, 39]], 'speed': 2", "10, 1 jump", PIXELS(-5)},
        {"{'platform_momentum': 0.5}", "'path': [[30, 0]], 'speed': 2", "10, 1 jump", PIXELS(-6)},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = board(cases[index].profile, "platform", cases[index].route, cases[index].script);
        assert_near(scenario_now(run)->vy, cases[index].vy, 2);
        scenario_end(run);
    }
}

static LedgeFixed last_move(const Scenario *run) {
    return scenario_now(run)->box.x - scenario_now(run)[-1].box.x;
}

static void walking_off_keeps_the_speed_and_a_late_jump_does_not_add_it_again(void **state) {
    (void)state;
    Scenario *run = board("'agile'", "platform", "'path': [[66, 20]], 'speed': 1", "10");
    scenario_play_until(run, RIGHT, LEDGE_PLAYER_FALL);
    scenario_play(run, "2 right");
    assert_near(last_move(run), PIXELS(3), 2);
    scenario_play(run, "5 right jump");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_JUMP);
    assert_near(last_move(run), PIXELS(3), 2);
    scenario_play(run, "15 jump");
    assert_near(last_move(run), PIXELS(1), 2);
    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(30), 0}});
    scenario_play(run, "3");
    assert_int_equal(last_move(run), 0);
    scenario_end(run);
}

static void one_who_drops_onto_a_ferry_stands_still_on_it(void **state) {
    (void)state;
    Scenario *run = board("'agile'", "platform", "'path': [[66, 20]], 'speed': 1", "1");
    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(32), TILES(18)}});
    scenario_play_until(run, 0, LEDGE_PLAYER_WALK);
    assert_int_equal(scenario_now(run)->vx, 0);
    scenario_end(run);
}

static void a_conveyors_speed_is_kept_until_a_wall_or_the_ground_takes_it(void **state) {
    (void)state;
    Scenario *run = play(ROWS(".P", "#]######"), AGILE, "1, 20 jump");
    assert_int_equal(last_move(run), PIXELS(0.75));
    scenario_play_until(run, JUMP, LEDGE_PLAYER_WALK);
    assert_int_equal(scenario_now(run)->vx, PIXELS(0.75));
    scenario_end(run);

    run = play(ROWS(".P#", "#]######"), AGILE, "5, 60 jump");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(2));
    scenario_end(run);
}

static void hopping_on_and_off_conveyors_builds_up_no_speed(void **state) {
    (void)state;
    char floor[301] = {0};
    for (size_t column = 0; column < 300; column++) {
        floor[column] = column / 3 % 2 ? ']' : '#';
    }
    Scenario *run = play(ROWS(".P", floor), AGILE, "30 right run");
    LedgeFixed fastest = 0;
    for (int32_t tick = 0; tick < 800; tick++) {
        scenario_step(run, RIGHT | RUN | (tick % 2 ? JUMP : 0));
        fastest = ledge_max(fastest, last_move(run));
    }
    assert_between(fastest, PIXELS(3.6 + 0.75), PIXELS(3.6 + 0.75) + 1);
    scenario_end(run);
}

/* ---- Slopes ---- */

static void slope_speed_scales_the_top_speed_by_the_gradient(void **state) {
    (void)state;
    const char *keys = "'physics': {'walk_speed': 2, 'slope_speed': 0.25}";
    const char *const *const hills[] = {STEEP_HILL, GENTLE_HILL};
    for (int32_t gentle = 0; gentle < 2; gentle++) {
        Scenario *run = play(hills[gentle], keys, "20 right");
        for (int32_t way = 1; way >= -1; way -= 2) {
            LedgeFixed climbing = 0;
            LedgeFixed descending = 0;
            for (int32_t tick = 0; tick < 280; tick++) {
                scenario_step(run, way > 0 ? RIGHT : LEFT);
                const Frame *now = scenario_now(run);
                assert_true(now->standing);
                if (ledge_abs(now->bottom - run->frames.items[0].bottom + TILES(2)) < PIXELS(4)) {
                    *(now->bottom < now[-1].bottom ? &climbing : &descending) = now->vx * way;
                }
            }
            assert_int_equal(climbing, gentle ? PIXELS(1.75) : PIXELS(1.5));
            assert_int_equal(descending, gentle ? PIXELS(2.25) : PIXELS(2.5));
        }
        scenario_end(run);
    }
}

static void slope_pull_helps_downhill_and_moves_nobody_who_stands(void **state) {
    (void)state;
    const char *keys = "'physics': {'walk_accel': 0.125, 'slope_pull': 0.0625}";
    Scenario *run = play(STEEP_HILL, keys, "100 right, 30");
    LedgeFixed x = scenario_now(run)->box.x;
    assert_between(x, TILES(11), TILES(15));
    scenario_play(run, "100");
    assert_int_equal(scenario_now(run)->box.x, x);
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    scenario_play(run, "4 right");
    assert_int_equal(scenario_now(run)->vx, PIXELS(0.25));
    scenario_play(run, "10, 4 left");
    assert_int_equal(scenario_now(run)->vx, PIXELS(-0.75));
    scenario_end(run);
}

static void an_icy_slope_can_be_climbed_but_not_stood_on(void **state) {
    (void)state;
    const char *const *rows = ROWS("........./###", "......../####", "......P/#####", "#############");
    assert_int_equal(last_frame(rows, AGILE, "120 right").bottom, 0);
    Scenario *run = play(rows, AGILE, "30 right");
    assert_true(scenario_now(run)->bottom < TILES(2));
    scenario_play(run, "300");
    assert_int_equal(scenario_now(run)->bottom, TILES(3));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    scenario_end(run);
}

static void overspeed_brake_lets_a_hills_speed_last_while_running(void **state) {
    (void)state;
    Scenario *run = play(STEEP_HILL, AGILE, "60 right run");
    while (scenario_now(run)->box.x < TILES(25)) {
        scenario_step(run, RIGHT | RUN);
    }
    assert_int_equal(scenario_now(run)->vx, ledge_fixed_multiply(PIXELS(3.6), PIXELS(1.25)));
    LedgeFixed speed = scenario_now(run)->vx;
    scenario_play(run, "10 right run");
    assert_int_equal(scenario_now(run)->vx, speed - 10 * PIXELS(0.03));
    scenario_play(run, "2 right");
    assert_int_equal(scenario_now(run)->vx, speed - 10 * PIXELS(0.03) - 2 * PIXELS(0.25));
    scenario_end(run);
}

/* ---- Water ---- */

static void run_up_and_down_swim(void **state) {
    (void)state;
    assert_int_equal(last_frame(POOL, AGILE, "20, 30 right").vx, PIXELS(1.4));
    assert_int_equal(last_frame(POOL, AGILE, "20, 30 right run").vx, PIXELS(2.1));
    assert_int_equal(last_frame(POOL, AGILE, "20, 20 down").vy, PIXELS(1.6));
    assert_int_equal(last_frame(POOL, AGILE, "200, 20 up").vy, PIXELS(-1.6));
    assert_true(last_frame(POOL, "'physics': 'default'", "200, 20 up").standing);
}

static void up_treads_water_at_the_surface_and_jump_leaps_out(void **state) {
    (void)state;
    Scenario *run = play(POOL, AGILE, "200");
    int32_t swum = scenario_ticks_in(run, LEDGE_PLAYER_SWIM);
    scenario_play(run, "200 up");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_SWIM), swum + 200);
    assert_int_equal(scenario_now(run)->vy, 0);
    assert_between(ledge_box_centre(scenario_now(run)->box).y, TILES(1), TILES(1) + PIXELS(2));
    scenario_play(run, "25 up jump");
    assert_true(scenario_now(run)->bottom < TILES(-2));
    scenario_end(run);
}

/* ---- Reach ---- */

static void no_jump_is_shorter_than_in_default(void **state) {
    (void)state;
    const char *const *const grounds[] = {BELT, FLAT, ROWS(".P", "iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii")};
    for (int32_t ticks = 1; ticks < 60; ticks += 4) {
        for (int32_t running = 0; running < 2; running++) {
            LedgeButtons buttons = JUMP | (running ? RUN : 0);
            char script[40];
            snprintf(script, sizeof script, "%d right%s", ticks, running ? " run" : "");
            /* Against a conveyor it takes a run-up to walking speed. */
            for (size_t index = ticks < 13; index < LEDGE_COUNT(grounds); index++) {
                assert_between(flight(play(grounds[index], AGILE, script), buttons | RIGHT),
                               flight(play(grounds[index], "'physics': 'default'", script), buttons | RIGHT),
                               TILES(13));
            }
        }
    }
    const char *ferry = "'path': [[66, 20]], 'speed': 1.25";
    assert_between(flight(board("'agile'", "platform", ferry, "10, 12 left run"), LEFT | RUN | JUMP),
                   flight(board("'default'", "platform", ferry, "10, 12 left run"), LEFT | RUN | JUMP),
                   TILES(13));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(air_brake_stops_one_who_lets_go),
        cmocka_unit_test(air_skid_accel_acts_only_against_the_motion),
        cmocka_unit_test(air_run_accel_heeds_a_late_press_of_run),
        cmocka_unit_test(jump_cut_shortens_a_jump_that_is_let_go),
        cmocka_unit_test(springs_and_stomps_are_not_cut),
        cmocka_unit_test(a_launch_is_not_braked_but_the_next_jump_is),
        cmocka_unit_test(a_jump_straight_up_lands_where_it_left_the_deck),
        cmocka_unit_test(a_hop_stays_on_a_circling_platform_at_every_phase),
        cmocka_unit_test(a_rising_platform_adds_to_a_jump_and_a_sinking_one_takes_nothing),
        cmocka_unit_test(walking_off_keeps_the_speed_and_a_late_jump_does_not_add_it_again),
        cmocka_unit_test(one_who_drops_onto_a_ferry_stands_still_on_it),
        cmocka_unit_test(a_conveyors_speed_is_kept_until_a_wall_or_the_ground_takes_it),
        cmocka_unit_test(hopping_on_and_off_conveyors_builds_up_no_speed),
        cmocka_unit_test(slope_speed_scales_the_top_speed_by_the_gradient),
        cmocka_unit_test(slope_pull_helps_downhill_and_moves_nobody_who_stands),
        cmocka_unit_test(an_icy_slope_can_be_climbed_but_not_stood_on),
        cmocka_unit_test(overspeed_brake_lets_a_hills_speed_last_while_running),
        cmocka_unit_test(run_up_and_down_swim),
        cmocka_unit_test(up_treads_water_at_the_surface_and_jump_leaps_out),
        cmocka_unit_test(no_jump_is_shorter_than_in_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
