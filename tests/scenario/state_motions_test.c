/* How entities with states move, and the triggers that their moves set off. */
#include "support/creature.h"

/* The player is walled off, so that nothing ends the run. */
#define PEN                                                                                        \
    ROWS("..#..........#", "..#..........#", "..#..........#", "..#..........#", "P.#....c.....#", \
         "##############")
#define COUNT(trigger) "{'on': '" trigger "', 'do': [{'coins': 1}]}"

static LedgeVector moved_in(Scenario *run, const char *script) {
    LedgeBox before = creature(run)->body.box;
    scenario_play(run, script);
    return (LedgeVector){creature(run)->body.box.x - before.x, creature(run)->body.box.y - before.y};
}

static void it_walks_as_a_built_in_walker_does(void **state) {
    (void)state;
    const char *const *rows =
        ROWS("..#...........#", "..#.....c.....#", "..#...<###>...#", "P.#..<#####>..#", "###############");
    Scenario *json = creature_start(rows, "'states': {'go': {'walk': 0.4}}");
    Scenario *built_in = creature_start(rows, "'extends': 'walker'");
    for (int tick = 0; tick < 1200; tick++) {
        scenario_step(json, 0);
        scenario_step(built_in, 0);
        assert_memory_equal(&creature(json)->body.box, &creature(built_in)->body.box, sizeof(LedgeBox));
    }
    scenario_end(json);
    scenario_end(built_in);
}

static void a_wall_rule_replaces_the_turn(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'states': {'go': {'walk': 2, 'rules': [" COUNT("wall") "]}}");
    scenario_play(run, "42");
    assert_int_equal(creature(run)->body.box.x, TILES(3));
    assert_int_equal(creature(run)->facing, -1);
    assert_int_equal(coins_of(run), 10);
    scenario_end(run);
}

static void it_walks_backward_and_gathers_speed(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'states': {'go': {'walk': {'speed': -1, 'accel': 0.25}}}");
    assert_int_equal(moved_in(run, "10").x, PIXELS(8.5));
    assert_int_equal(creature(run)->facing, -1);
    scenario_play(run, "80");
    assert_true(creature(run)->facing == 1 && creature(run)->body.vx == PIXELS(-1));
    scenario_end(run);
}

static void a_ledge_rule_keeps_it_on_at_any_speed(void **state) {
    (void)state;
    static const char *const speeds[] = {"0.3", "3", "20"};
    for (size_t index = 0; index < LEDGE_COUNT(speeds); index++) {
        char definition[128];
        (void)snprintf(definition, sizeof definition,
                       "'states': {'go': {'walk': %s, 'rules': [{'on': 'ledge', 'do': [{'turn': true}, "
                       "{'coins': 1}]}]}}",
                       speeds[index]);
        Scenario *run =
            creature_start(ROWS(".......c......", "P...#######...", "##............"), definition);
        scenario_play(run, "900");
        assert_int_equal(ledge_box_bottom(creature(run)->body.box), TILES(1));
        assert_true(coins_of(run) >= 2);
        scenario_end(run);
    }
}

static void a_ledge_fires_once_and_a_slope_or_a_wall_is_none(void **state) {
    (void)state;
    const char *definition = "'states': {'go': {'walk': 2, 'rules': [" COUNT("ledge") "]}}";
    Scenario *run = creature_start(ROWS("..#....c.#", "..#...####", "P.#......#", "##########"), definition);
    scenario_play(run, "300");
    assert_int_equal(coins_of(run), 1);
    scenario_end(run);
    run = creature_start(ROWS("..#.....c.....#", "..#...<###>...#", "P.#..<#####>..#", "###############"),
                         definition);
    scenario_play(run, "400");
    assert_int_equal(coins_of(run), 0);
    scenario_end(run);
}

static void with_no_motion_it_keeps_a_jumps_speed_and_stops_on_the_ground(void **state) {
    (void)state;
    Scenario *run = creature_start(
        PEN, "'states': {'go': {'rules': [{'on': 'enter', 'do': [{'jump': {'x': -1.5, 'y': -4}}]}, " COUNT(
                 "land") "]}}");
    LedgeVector moved = moved_in(run, "11");
    assert_int_equal(moved.x, PIXELS(15));
    assert_true(moved.y < 0 && creature(run)->facing == -1 && coins_of(run) == 0);
    scenario_play(run, "7");
    assert_int_equal(coins_of(run), 1);
    assert_int_equal(moved_in(run, "30").x, 0);
    assert_int_equal(coins_of(run), 1);
    scenario_end(run);
}

static void gravity_is_the_states_own(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'states': {'go': {'gravity': -0.25}}");
    assert_int_equal(moved_in(run, "4").y, PIXELS(-2.5));
    scenario_end(run);
}

static void it_flies_and_turns_at_a_wall(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'states': {'go': {'fly': {'x': 2, 'y': -0.25}}}");
    LedgeVector moved = moved_in(run, "20");
    assert_true(moved.x == PIXELS(-40) && moved.y == PIXELS(-5));
    scenario_play(run, "20");
    assert_int_equal(creature(run)->body.vx, PIXELS(2));
    scenario_end(run);
}

static void a_wave_and_a_circle_come_back_exactly(void **state) {
    (void)state;
    const char *const *rows = ROWS("...........", "...........", "...........", ".......c...", "...........",
                                   "...........", "P..........", "###########");
    Scenario *run = creature_start(rows, "'states': {'go': {'fly': {'wave': 20, 'period': 80}}}");
    assert_int_equal(moved_in(run, "20").y, PIXELS(-20));
    assert_int_equal(moved_in(run, "860").y, PIXELS(20));
    scenario_end(run);
    run = creature_start(rows, "'states': {'go': {'circle': {'radius': 16, 'period': 40}}}");
    LedgeVector moved = moved_in(run, "10");
    assert_true(moved.x == PIXELS(-16) && moved.y == PIXELS(-16));
    moved = moved_in(run, "430");
    assert_true(moved.x == PIXELS(16) && moved.y == PIXELS(16));
    scenario_end(run);
}

static void it_chases_through_a_one_way_floor(void **state) {
    (void)state;
    Scenario *run = creature_start(ROWS("........c.", "==========", "..........", "P.........", "##########"),
                                   "'states': {'go': {'chase': 1.5}}");
    assert_near(ledge_vector_length(moved_in(run, "20")), PIXELS(30), PIXELS(0.1));
    scenario_play(run, "100");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void it_follows_a_path_there_and_back_or_round(void **state) {
    (void)state;
    const char *const *rows = ROWS("..........", "....c.....", "..........", "..........", "..........",
                                   "P.........", "##########");
    Scenario *run = creature_start(
        rows, "'path': [[8, 1], [8, 4]], 'states': {'go': {'follow': 2, 'rules': [" COUNT("arrive") "]}}");
    LedgeVector moved = moved_in(run, "56");
    assert_true(moved.x == TILES(4) && moved.y == TILES(3) && coins_of(run) == 2);
    assert_int_equal(moved_in(run, "24").y, TILES(-3));
    assert_int_equal(moved_in(run, "32").x, TILES(-4));
    scenario_end(run);
    run = creature_start(rows, "'path': [[8, 1], [8, 4]], 'loop': true, 'states': {'go': {'follow': 2}}");
    moved = moved_in(run, "97");
    assert_true(ledge_abs(moved.x) <= PIXELS(2) && moved.y == 0);
    scenario_end(run);
}

static void it_returns_to_its_place(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'start': 'out', 'states': {"
                                        "'out': {'fly': {'x': 1, 'y': -1}, 'rules': [{'on': 'tick', 'if': "
                                        "{'after': 30}, 'do': [{'state': 'back'}]}]},"
                                        "'back': {'return': 2, 'rules': [{'on': 'arrive', 'do': [{'state': "
                                        "'home'}]}]}, 'home': {'fly': {}}}");
    LedgeBox home = creature(run)->body.box;
    assert_int_equal(creature_wait_for(run, "it", "home"), 30 + 22);
    assert_memory_equal(&creature(run)->body.box, &home, sizeof home);
    scenario_end(run);
}

static void it_swims_only_in_its_water(void **state) {
    (void)state;
    Scenario *run =
        creature_start(ROWS("..............", "P....~~c~~~...", "##...~~~~~~...", "##############"),
                       "'states': {'go': {'swim': {'speed': 1.5, 'wave': 12, 'period': 50}}}");
    int32_t turns = 0;
    for (int tick = 0; tick < 600; tick++) {
        int8_t facing = creature(run)->facing;
        scenario_step(run, 0);
        LedgeBox box = creature(run)->body.box;
        assert_between(box.x, TILES(5) - PIXELS(2), TILES(11) - PIXELS(12));
        assert_true(box.y >= TILES(1));
        turns += creature(run)->facing != facing;
    }
    assert_between(turns, 10, 12);
    scenario_end(run);
}

static void a_range_keeps_it_between_two_places(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'range': [[6, 4], [9, 4]], 'states': {'go': {'walk': 1}}");
    LedgeFixed least = INT32_MAX, most = 0;
    for (int tick = 0; tick < 300; tick++) {
        scenario_step(run, 0);
        least = ledge_min(least, creature(run)->body.box.x);
        most = ledge_max(most, creature(run)->body.box.x);
    }
    assert_true(least == TILES(6) + PIXELS(1) && most == TILES(9) + PIXELS(1));
    scenario_end(run);
}

static void a_ceiling_fires_and_through_walls_passes(void **state) {
    (void)state;
    const char *const *rows = ROWS("..........", "..########", "..........", "P....c....", "##########");
    Scenario *run = creature_start(rows, "'start': 'up', 'states': {'up': {'fly': {'y': -1}, 'rules': "
                                         "[{'on': 'ceiling', 'do': [{'state': 'on'}]}]},"
                                         "'on': {'fly': {'y': -1}, 'through_walls': true}}");
    assert_int_equal(creature_wait_for(run, "it", "on"), 19);
    assert_int_equal(moved_in(run, "30").y, PIXELS(-30));
    scenario_end(run);
}

static void the_player_rides_one_that_has_collision(void **state) {
    (void)state;
    Scenario *run = creature_start(
        ROWS(".........P..", ".........c..", "............", "############"),
        "'size': [32, 16], 'states': {'go': {'fly': {'x': 1}, 'collision': 'one_way', 'rules': [" COUNT(
            "touch") "]}}");
    scenario_play(run, "10");
    LedgeFixed x = scenario_now(run)->box.x;
    int32_t touches = coins_of(run);
    scenario_play(run, "50");
    assert_true(scenario_now(run)->standing && scenario_now(run)->box.x == x - PIXELS(50));
    assert_int_equal(coins_of(run), touches + 50);
    scenario_end(run);
}

static void a_solid_enemy_hurts_at_its_side(void **state) {
    (void)state;
    Scenario *run = creature_start(ROWS("P....c..", "########"), "'states': {'go': {'collision': 'solid'}}");
    scenario_play(run, "100 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(ledge_box_right(scenario_now(run)->box), creature(run)->body.box.x);
    scenario_end(run);
}

static void it_appears_elsewhere_only_where_it_fits(void **state) {
    (void)state;
    Scenario *run = creature_start(
        PEN,
        "'states': {'go': {'rules': [{'on': 'tick', 'if': {'every': 10}, 'do': [{'appear': {'x': 30}}]}]}}");
    assert_int_equal(moved_in(run, "20").x, PIXELS(-60));
    assert_int_equal(moved_in(run, "10").x, 0);
    scenario_end(run);
}

static void springs_and_lava_work_on_it(void **state) {
    (void)state;
    Scenario *run =
        creature_start(ROWS("..#..........#", "..#..........#", "P.#....c.....#", "######s#######"),
                       "'states': {'go': {'walk': 0.5}}");
    assert_true(moved_in(run, "15").y < -TILES(2));
    scenario_end(run);
    run = creature_start(ROWS("P.#....c..#", "###LLL#####", "###########"),
                         "'health': 9, 'states': {'go': {'walk': 1}}");
    creature_wait_for(run, "it", "knocked_out");
    assert_int_equal(creature_health(run, "it"), 0);
    scenario_end(run);
}

#define ISLAND ROWS("..#.......", "..#..c....", "..#.###...", "..#.......", "P.#.......", "##########")

/* A lap of the island is its 128 pixels, and 14 more on each of four sides. */
static void it_crawls_round_an_island_at_an_even_pace(void **state) {
    (void)state;
    const char *const definitions[] = {"'states': {'go': {'crawl': 2}}",
                                       "'role': 'shot', 'states': {'go': {'crawl': 2}}",
                                       "'states': {'go': {'crawl': 2, 'collision': 'solid'}}"};
    for (size_t index = 0; index < LEDGE_COUNT(definitions); index++) {
        Scenario *run = creature_start(ISLAND, definitions[index]);
        LedgeBox start = creature(run)->body.box;
        scenario_play(run, "46");
        assert_true(creature(run)->body.box.y == TILES(3) && creature(run)->facing == 1);
        assert_true(ledge_entity_look(run->world, creature(run)).upside_down);
        scenario_play(run, "46");
        assert_near(creature(run)->body.box.x, start.x, PIXELS(0.01));
        assert_true(creature(run)->body.box.y == start.y && ledge_body_is_standing(&creature(run)->body));
        scenario_end(run);
    }
}

static void it_crawls_round_a_cave_from_the_ceiling_that_it_is_placed_under(void **state) {
    (void)state;
    Scenario *run =
        creature_start(ROWS("..########", "..#...c..#", "..#......#", "P.#..<>..#", "##########"),
                       "'size': [8, 8], 'states': {'go': {'crawl': 1, 'rules': [" COUNT("enter") "]}}");
    scenario_play(run, "10");
    assert_int_equal(creature(run)->body.box.y, TILES(1));
    scenario_play(run, "60");
    assert_true(creature(run)->body.box.x == TILES(3) && creature(run)->body.vy == PIXELS(1));
    scenario_play(run, "130");
    assert_true(ledge_box_right(creature(run)->body.box) == TILES(9) && creature(run)->body.vy == -PIXELS(1));
    scenario_end(run);
}

static void a_crawler_turns_back_on_a_wall_and_at_the_side_of_the_room(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'states': {'go': {'crawl': 1, 'rules': [{'on': 'tick', 'if': "
                                        "{'every': 90}, 'do': [{'turn': true}]}]}}");
    scenario_play(run, "90");
    assert_int_equal(moved_in(run, "10").y, PIXELS(10));
    scenario_end(run);
    run = creature_start(ROWS(".c.....P", "########"), "'states': {'go': {'crawl': 1}}");
    assert_int_equal(moved_in(run, "40").x, PIXELS(6));
    scenario_end(run);
}

static void a_crawler_with_nothing_to_hold_falls(void **state) {
    (void)state;
    Scenario *run = creature_start(
        ROWS("..#........", "..#......c.", "..#.....==.", "..#........", "P.#........", "###########"),
        "'states': {'go': {'crawl': 1}}");
    scenario_play(run, "60");
    assert_true(ledge_box_bottom(creature(run)->body.box) == TILES(5) &&
                creature(run)->body.vx == -PIXELS(1));
    scenario_end(run);
}

static void a_chaser_keeps_above_the_player(void **state) {
    (void)state;
    Scenario *run =
        creature_start(PEN, "'states': {'go': {'chase': {'speed': 2, 'above': 40}, 'through_walls': true}}");
    scenario_play(run, "90");
    LedgeVector player = ledge_box_centre(scenario_now(run)->box);
    LedgeVector centre = ledge_box_centre(creature(run)->body.box);
    assert_true(centre.x == player.x && centre.y == player.y - PIXELS(40));
    scenario_end(run);
}

static void the_end_of_a_tether_is_a_wall(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'tether': 20, 'states': {'go': {'walk': 1}}");
    LedgeVector home = ledge_box_centre(creature(run)->body.box);
    assert_int_equal(moved_in(run, "21").x, -PIXELS(20));
    assert_int_equal(moved_in(run, "41").x, PIXELS(40));
    assert_int_equal(creature(run)->facing, -1);
    LedgeLook look = ledge_entity_look(run->world, creature(run));
    assert_string_equal(look.tether, "chain");
    assert_true(look.anchor.x == home.x && look.anchor.y == home.y);
    scenario_end(run);
    run = creature_start(PEN, "'tether': 30, 'states': {'go': {'fly': {'x': 3, 'y': -4}}}");
    LedgeVector way = moved_in(run, "7");
    assert_near(ledge_vector_length(way), PIXELS(30), PIXELS(0.01));
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_walks_as_a_built_in_walker_does),
        cmocka_unit_test(a_wall_rule_replaces_the_turn),
        cmocka_unit_test(it_walks_backward_and_gathers_speed),
        cmocka_unit_test(a_ledge_rule_keeps_it_on_at_any_speed),
        cmocka_unit_test(a_ledge_fires_once_and_a_slope_or_a_wall_is_none),
        cmocka_unit_test(with_no_motion_it_keeps_a_jumps_speed_and_stops_on_the_ground),
        cmocka_unit_test(gravity_is_the_states_own),
        cmocka_unit_test(it_flies_and_turns_at_a_wall),
        cmocka_unit_test(a_wave_and_a_circle_come_back_exactly),
        cmocka_unit_test(it_chases_through_a_one_way_floor),
        cmocka_unit_test(it_follows_a_path_there_and_back_or_round),
        cmocka_unit_test(it_returns_to_its_place),
        cmocka_unit_test(it_swims_only_in_its_water),
        cmocka_unit_test(it_crawls_round_an_island_at_an_even_pace),
        cmocka_unit_test(it_crawls_round_a_cave_from_the_ceiling_that_it_is_placed_under),
        cmocka_unit_test(a_crawler_turns_back_on_a_wall_and_at_the_side_of_the_room),
        cmocka_unit_test(a_crawler_with_nothing_to_hold_falls),
        cmocka_unit_test(a_chaser_keeps_above_the_player),
        cmocka_unit_test(the_end_of_a_tether_is_a_wall),
        cmocka_unit_test(a_range_keeps_it_between_two_places),
        cmocka_unit_test(a_ceiling_fires_and_through_walls_passes),
        cmocka_unit_test(the_player_rides_one_that_has_collision),
        cmocka_unit_test(a_solid_enemy_hurts_at_its_side),
        cmocka_unit_test(it_appears_elsewhere_only_where_it_fits),
        cmocka_unit_test(springs_and_lava_work_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
