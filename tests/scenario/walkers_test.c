/* How walkers, shellbacks and their winged kin move, and what a shell does. */
#include "support/scenario.h"

#include <stdio.h>

/* Where an entity went while the player waited. */
typedef struct Track {
    LedgeFixed left, right, highest, lowest; /* of its sides, and of its feet */
    int32_t turns, shortest_leg, airborne;
} Track;

static Track follow(Scenario *run, const char *kind, int32_t ticks) {
    Track track = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, .shortest_leg = INT32_MAX};
    LedgeEntity last = *scenario_entity(run, kind);
    for (int32_t tick = 0, last_turn = -1000; tick < ticks; tick++) {
        scenario_step(run, 0);
        const LedgeEntity *entity = ledge_world_find(run->world, last.id);
        assert_non_null(entity);
        track.left = ledge_min(track.left, entity->body.box.x);
        track.right = ledge_max(track.right, ledge_box_right(entity->body.box));
        track.highest = ledge_min(track.highest, ledge_box_bottom(entity->body.box));
        track.lowest = ledge_max(track.lowest, ledge_box_bottom(entity->body.box));
        track.airborne += !ledge_body_is_standing(&entity->body);
        if (entity->facing != last.facing) {
            track.turns++;
            track.shortest_leg = ledge_min(track.shortest_leg, tick - last_turn);
            last_turn = tick;
        }
        last = *entity;
    }
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    return track;
}

static Track track_of(const char *const *rows, const char *entity, const char *kind) {
    char keys[512];
    snprintf(keys, sizeof keys,
             "'legend': {'e': {'type': '%s' %s}, '1': 'gentle_up_low', '2': 'gentle_up_high', '3': "
             "'gentle_down_high', '4': 'gentle_down_low'}",
             kind, entity);
    Scenario *run = scenario_start(rows, keys);
    Track track = follow(run, kind, 1200);
    scenario_end(run);
    return track;
}

static const char *state_of(const Scenario *run, const char *kind) {
    return ledge_entity_state_name(run->world, scenario_entity(run, kind));
}

static void a_walker_goes_at_its_pace_and_off_ledges(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P......w", "#...####"), NULL);
    Track track = follow(run, "walker", 100);
    assert_near(track.left, TILES(7) + PIXELS(1) - PIXELS(40), PIXELS(0.1));
    scenario_play(run, "100");
    assert_null(scenario_entity(run, "walker"));
    scenario_end(run);
}

static void a_ledge_turner_keeps_to_its_floor(void **state) {
    (void)state;
    const struct {
        const char *const *rows;
        int32_t first, end; /* the floor's columns */
    } cases[] = {
        {ROWS("P...e....", "#..####..", "#########"), 3, 7},
        {ROWS("P...e....", "#..====..", ""), 3, 7},
        {ROWS("P...e....", "#...#....", ""), 4, 5},
        {ROWS("P.....e", ".....<#>", "....<###>", "#..#######.."), 3, 10},
        {ROWS("P.....e", "....12#34", "#..#######.."), 3, 10},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Track track = track_of(cases[index].rows, "", "ledge_shellback");
        assert_near(track.left, ledge_cell_edge(cases[index].first) - PIXELS(3.5), PIXELS(1));
        assert_near(track.right, ledge_cell_edge(cases[index].end) + PIXELS(3.5), PIXELS(1));
        assert_int_equal(track.airborne, 0);
        assert_true(track.shortest_leg >= 20);
    }
}

static void a_hopping_ledge_turner_never_hops_off(void **state) {
    (void)state;
    Track track = track_of(ROWS("P", "#", "", "......e", "...########.."), "", "winged_ledge_shellback");
    assert_int_equal(track.lowest, TILES(4));
    assert_true(track.turns >= 4 && track.airborne > 600);
}

static void a_range_holds_it_between_two_places(void **state) {
    (void)state;
    const char *const *rows = ROWS("P", "#", "", "", ".......e......", "##############");
    const char *const kinds[] = {"walker", "spiky", "winged_shellback"};
    for (size_t index = 0; index < LEDGE_COUNT(kinds); index++) {
        Track track = track_of(rows, ", 'range': [[9, 4], [5, 4]]", kinds[index]);
        assert_near(track.left, TILES(5) + PIXELS(1), PIXELS(1));
        assert_near(track.right, TILES(10) - PIXELS(1), PIXELS(1));
    }
    assert_int_equal(track_of(rows, ", 'range': [[7, 4], [7, 4]]", "walker").turns, 0);
    assert_near(track_of(rows, ", 'range': [[10, 4], [12, 4]]", "walker").left, TILES(7) + PIXELS(1),
                PIXELS(1));
}

static void one_that_cannot_reach_its_range_does_not_shiver(void **state) {
    (void)state;
    Track track = track_of(ROWS("P#...e#......", "#############"), ", 'range': [[9, 0], [12, 0]]", "walker");
    assert_between(track.turns, 2, 45);
}

static void walkers_turn_at_each_other(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P#..r....w..#", "#############"),
                                   "'legend': {'r': {'type': 'spiky', 'facing': 'right'}}");
    Track track = follow(run, "spiky", 900);
    assert_near(track.right, TILES(7), PIXELS(1));
    assert_true(track.shortest_leg > 100);
    scenario_end(run);
}

static void two_in_one_spot_come_apart(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P#....w.....#", "#############"),
                                   "'entities': [{'type': 'spiky', 'at': [6, 0]}]");
    scenario_play(run, "30");
    assert_false(ledge_box_overlaps(scenario_entity(run, "walker")->body.box,
                                    scenario_entity(run, "spiky")->body.box));
    scenario_end(run);
}

static void one_that_is_hemmed_in_does_not_shiver(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P#....w.....#", "#############"),
                                   "'entities': [{'type': 'spiky', 'at': [5.5, 0], 'speed': 0}, {'type': "
                                   "'spiky', 'at': [6.5, 0], 'speed': 0}]");
    assert_true(follow(run, "walker", 300).shortest_leg >= 12);
    scenario_end(run);
}

static void a_walker_ignores_items_and_fire_bars(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P#.......f.b.w", "##############"),
                                   "'legend': {'f': 'fire_flower', 'b': 'fire_bar'}");
    assert_int_equal(follow(run, "walker", 300).turns, 0);
    scenario_end(run);
}

static void a_ledge_turner_rides_a_platform(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P", "#", "", "", "", "....r...............", "", ""),
                                   "'legend': {'r': 'ledge_shellback'}, 'entities': [{'type': 'platform', "
                                   "'at': [3, 6], 'width': 3, 'path': [[14, 2]], 'speed': 1}]");
    Track track = follow(run, "ledge_shellback", 800);
    assert_true(track.right > TILES(14) && track.airborne == 0 && track.turns > 4);
    scenario_end(run);
}

static void walkers_obey_blocks(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("P#....w", "##~#s##", "#######"),
        "'legend': {'s': 'spring', '~': 'lava'}, 'entities': [{'type': 'spiky', 'at': [2, 0]}]");
    assert_true(follow(run, "walker", 100).highest < -TILES(2));
    assert_null(scenario_entity(run, "spiky"));
    scenario_end(run);
}

static void hops_keep_their_height_under_any_gravity(void **state) {
    (void)state;
    const char *const gravities[] = {"0.02", "0.175", "1", "3"};
    const char *const kinds[] = {"winged_walker", "star", "fireball"};
    for (size_t index = 0; index < LEDGE_COUNT(gravities) * LEDGE_COUNT(kinds); index++) {
        const char *gravity = gravities[index % LEDGE_COUNT(gravities)];
        const char *kind = kinds[index / LEDGE_COUNT(gravities)];
        char keys[256];
        snprintf(
            keys, sizeof keys,
            "'physics': {'extends': 'default', 'gravity': %s, 'jump_gravity': %s}, 'entity_types': "
            "{'fireball': {'ticks': 999}}, 'legend': {'e': {'type': '%s', 'speed': 0, 'hop_height': 40}}",
            gravity, gravity, kind);
        Scenario *run = scenario_start(ROWS("P..e", "####"), keys);
        Track track = follow(run, kind, 200);
        assert_near(track.lowest - track.highest, PIXELS(40), PIXELS(1));
        scenario_end(run);
    }
}

static void a_flier_patrols_its_range(void **state) {
    (void)state;
    const char *const *rows = ROWS("P", "#", "", "", ".......e......", "", "", "##############");
    Track level = track_of(rows, ", 'wings': 'patrol', 'range': [[4, 4], [10, 4]]", "walker");
    assert_true(level.left == TILES(4) + PIXELS(1) && level.right == TILES(11) - PIXELS(1));
    assert_true(level.highest == TILES(5) && level.lowest == TILES(5) && level.turns >= 4);

    Track upright = track_of(rows, ", 'wings': 'patrol'", "shellback");
    assert_true(upright.highest == TILES(2) && upright.lowest == TILES(5) && upright.turns == 0);

    Track blocked = track_of(ROWS("P", "#", ".....e..#...", ""),
                             ", 'wings': 'patrol', 'range': [[3, 2], [11, 2]]", "spiky");
    assert_true(blocked.right == TILES(8) && blocked.turns >= 6);
}

/* ---- Shells ---- */

/* The first shellback is made a resting shell, as by a stomp long ago. */
static Scenario *start_with_shell(const char *const *rows, const char *keys) {
    Scenario *run = scenario_start(rows, keys);
    LedgeEntity *shellback = scenario_entity(run, "shellback");
    ledge_entity_kind(run->world, shellback)->type->meet_player(run->world, shellback, true);
    scenario_play(run, "20");
    return run;
}

static void a_shell_is_kicked_from_either_side(void **state) {
    (void)state;
    const char *const rows[] = {"......P.k.......", "........k.P....."};
    const char *const scripts[] = {"40 right", "40 left"};
    for (size_t side = 0; side < 2; side++) {
        Scenario *run = start_with_shell(ROWS(rows[side], "################"), NULL);
        scenario_play(run, scripts[side]);
        assert_int_equal(scenario_entity(run, "shellback")->body.vx, side ? -PIXELS(4) : PIXELS(4));
        assert_int_equal(ledge_player(run->world)->progress.score, 400);
        assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
        scenario_end(run);
    }
}

static void a_kick_never_hurts_at_once(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS("............P.k#", "################"), NULL);
    scenario_play(run, "60 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    assert_true(scenario_entity(run, "shellback")->body.vx < 0);
    scenario_end(run);

    /* This player is faster than the shell, and catches it up. */
    run = start_with_shell(
        ROWS("P.........k", "############################################################"), NULL);
    scenario_play(run, "120 right run");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_shell_comes_back_from_a_wall_and_hurts(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS(".P.k........#", "#############"), NULL);
    scenario_play(run, "30 right, 120");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void a_stomp_stops_a_shell_and_it_wakes_later(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS("", "", "", ".P.k..........", "##############"), NULL);
    scenario_play(run, "30 right, 15");
    assert_string_equal(state_of(run, "shellback"), "sliding");
    LedgeBox shell = scenario_entity(run, "shellback")->body.box;
    ledge_world_move_player(run->world, (LedgePlace){0, {shell.x + PIXELS(4), shell.y - TILES(1)}});
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    assert_string_equal(state_of(run, "shellback"), "shell");

    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(13), TILES(3)}});
    Track track = follow(run, "shellback", 359);
    assert_int_equal(track.right - track.left, PIXELS(14));
    assert_string_equal(state_of(run, "shellback"), "shell");
    scenario_play(run, "1");
    assert_string_equal(state_of(run, "shellback"), "waking");
    scenario_play(run, "61");
    assert_string_equal(state_of(run, "shellback"), "walk");
    assert_true(scenario_entity(run, "shellback")->body.vx > 0);
    scenario_end(run);
}

static void a_shell_opens_boxes_and_breaks_bricks(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS("", "", ".B....P.k..?", "############"), NULL);
    scenario_play(run, "30 right");
    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(11), TILES(1)}});
    scenario_play(run, "60");
    assert_string_equal(scenario_block(run, 11, 2), "used");
    assert_string_equal(scenario_block(run, 1, 2), "empty");
    scenario_end(run);
}

static void a_shell_scores_a_chain_that_ends_in_lives(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS("P.k....wwwwwwwwww.....", "##################...."), NULL);
    scenario_play(run, "30 right, 120");
    assert_int_equal(ledge_player(run->world)->progress.score,
                     400 + 100 + 200 + 400 + 800 + 1000 + 2000 + 4000 + 8000);
    assert_int_equal(ledge_player(run->world)->progress.lives, 2);
    scenario_end(run);
}

static void two_sliding_shells_beat_each_other(void **state) {
    (void)state;
    Scenario *run = start_with_shell(ROWS("P.k..............r", "##################"),
                                     "'legend': {'r': 'ledge_shellback'}");
    LedgeEntity *other = scenario_entity(run, "ledge_shellback");
    scenario_play(run, "30 right");
    ledge_entity_change(run->world, other, scenario_entity(run, "shellback")->machine.state);
    scenario_play(run, "30");
    assert_string_equal(state_of(run, "shellback"), "knocked_out");
    assert_string_equal(state_of(run, "ledge_shellback"), "knocked_out");
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_goes_at_its_pace_and_off_ledges),
        cmocka_unit_test(a_ledge_turner_keeps_to_its_floor),
        cmocka_unit_test(a_hopping_ledge_turner_never_hops_off),
        cmocka_unit_test(a_range_holds_it_between_two_places),
        cmocka_unit_test(one_that_cannot_reach_its_range_does_not_shiver),
        cmocka_unit_test(walkers_turn_at_each_other),
        cmocka_unit_test(two_in_one_spot_come_apart),
        cmocka_unit_test(one_that_is_hemmed_in_does_not_shiver),
        cmocka_unit_test(a_walker_ignores_items_and_fire_bars),
        cmocka_unit_test(a_ledge_turner_rides_a_platform),
        cmocka_unit_test(walkers_obey_blocks),
        cmocka_unit_test(hops_keep_their_height_under_any_gravity),
        cmocka_unit_test(a_flier_patrols_its_range),
        cmocka_unit_test(a_shell_is_kicked_from_either_side),
        cmocka_unit_test(a_kick_never_hurts_at_once),
        cmocka_unit_test(a_shell_comes_back_from_a_wall_and_hurts),
        cmocka_unit_test(a_stomp_stops_a_shell_and_it_wakes_later),
        cmocka_unit_test(a_shell_opens_boxes_and_breaks_bricks),
        cmocka_unit_test(a_shell_scores_a_chain_that_ends_in_lives),
        cmocka_unit_test(two_sliding_shells_beat_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
