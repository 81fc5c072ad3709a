/* Waking and sleeping, rooms and the warps between them, ladders and water. */
#include "support/scenario.h"

#include <stdio.h>

#define TEN "##########"
#define LONG_FLOOR TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN

static void move_to(Scenario *run, int32_t column) {
    ledge_world_move_player(run->world, (LedgePlace){0, {ledge_cell_edge(column), 0}});
    scenario_step(run, 0);
}

static void an_entity_wakes_as_its_place_enters_the_window(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P", LONG_FLOOR), "'entities': [{'type': 'walker', 'at': [39, 0]},"
                                                          "{'type': 'shellback', 'at': [70, 0]}]");
    assert_non_null(scenario_entity(run, "walker"));
    move_to(run, 49);
    assert_null(scenario_entity(run, "shellback"));
    move_to(run, 50);
    assert_non_null(scenario_entity(run, "shellback"));
    scenario_end(run);
}

static void a_stray_wakes_again_only_when_the_window_returns(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P", LONG_FLOOR),
                       "'entities': [{'type': 'walker', 'at': [30, 0], 'facing': 'right', 'speed': 2}]");
    scenario_play(run, "300");
    assert_null(scenario_entity(run, "walker"));
    move_to(run, 25);
    assert_null(scenario_entity(run, "walker"));
    move_to(run, 80);
    move_to(run, 20);
    assert_near(scenario_entity(run, "walker")->body.box.x, TILES(30), PIXELS(4));
    scenario_end(run);
}

static void a_beaten_enemy_stays_gone(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P", "", "#w#", LONG_FLOOR), NULL);
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    move_to(run, 100);
    scenario_play(run, "8");
    move_to(run, 5);
    assert_null(scenario_entity(run, "walker"));
    scenario_end(run);
}

static void nothing_sleeps_in_an_awake_level(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P", LONG_FLOOR),
                                   "'awake': true, 'entities': [{'type': 'walker', 'at': [110, 0]}]");
    scenario_play(run, "100");
    assert_near(scenario_entity(run, "walker")->body.box.x, TILES(110) - PIXELS(39), PIXELS(1));
    scenario_end(run);
}

static void a_platform_is_in_phase_whenever_it_wakes(void **state) {
    (void)state;
    const char *lift = "'entities': [{'type': 'platform', 'at': [110, 0], 'path': [[55, 0]], 'speed': 1.7}]";
    char keys[200];
    snprintf(keys, sizeof keys, "'awake': true, %s", lift);
    Scenario *awake = scenario_start(ROWS("", "P", LONG_FLOOR), keys);
    Scenario *sleepy = scenario_start(ROWS("", "P", LONG_FLOOR), lift);
    assert_null(scenario_entity(sleepy, "platform"));
    scenario_play(awake, "37, 200 right run");
    scenario_play(sleepy, "37, 200 right run");
    assert_memory_equal(&scenario_entity(sleepy, "platform")->body.box,
                        &scenario_entity(awake, "platform")->body.box, sizeof(LedgeBox));
    scenario_end(awake);
    scenario_end(sleepy);
}

static void a_platform_is_awake_before_whatever_stands_on_it(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("P", "#", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
             "", "", "", "", "......."),
        "'entities': [{'type': 'walker', 'at': [4, 25], 'speed': 0}, {'type': 'platform', 'at': [4, 26]}]");
    scenario_play(run, "60");
    assert_int_equal(ledge_box_bottom(scenario_entity(run, "walker")->body.box), TILES(26));
    scenario_end(run);
}

#define CELLAR                                                                                        \
    "'entities': [{'type': 'pipe', 'at': [1.5, 1], 'area': 'cellar', 'to': [1, 0], 'exit': 'none'}]," \
    "'areas': {'cellar': {'tiles': ['......', '......', '...o.#', '######'], 'entities': ["           \
    "{'type': 'pipe', 'at': [4, 2], 'enter': 'right', 'area': 'main', 'to': [1.5, 1]}]}}"

static void pipes_lead_down_and_back_and_a_room_remembers(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", ".P....", ".##..w", "######"), CELLAR);
    for (int32_t visit = 0; visit < 2; visit++) {
        scenario_play_until(run, LEDGE_BUTTON_DOWN, LEDGE_PLAYER_LEAVE);
        assert_int_equal(run->world->state.area, ledge_level_find_area(run->level, "cellar"));
        assert_null(scenario_entity(run, "walker"));
        assert_string_equal(scenario_block(run, 3, 2), visit ? "empty" : "coin");
        scenario_play_until(run, 0, LEDGE_PLAYER_STAND);
        scenario_play_until(run, LEDGE_BUTTON_RIGHT, LEDGE_PLAYER_ENTER);
        scenario_play_until(run, 0, LEDGE_PLAYER_STAND);
        assert_int_equal(run->world->state.area, 0);
        assert_non_null(scenario_entity(run, "walker"));
        assert_int_equal(scenario_now(run)->box.x, TILES(1.5) + PIXELS(2));
        assert_int_equal(scenario_now(run)->bottom, TILES(2));
    }
    assert_int_equal(ledge_player(run->world)->progress.coins, 1);
    scenario_end(run);
}

static void holding_up_goes_through_a_door_once(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "P.#...", "######"),
                                   "'entities': [{'type': 'door', 'at': [0, 1], 'to': [4, 1]},"
                                   "{'type': 'door', 'at': [4, 1], 'to': [0, 1]}]");
    scenario_play(run, "300 up");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ENTER), LEDGE_WARP_TICKS);
    assert_int_equal(ledge_cell_of(scenario_now(run)->box.x), 4);
    scenario_play(run, "1, 100 up");
    assert_int_equal(ledge_cell_of(scenario_now(run)->box.x), 0);
    scenario_end(run);
}

static void a_big_player_arrives_crouched_in_a_low_room(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("..####", "..#...", "######"),
                                   "'entities': [{'type': 'door', 'at': [0, 1], 'to': [4, 1]},"
                                   "{'type': 'player', 'at': [0, 1], 'form': 'big'}]");
    scenario_play(run, "100 up");
    assert_int_equal(ledge_cell_of(scenario_now(run)->box.x), 4);
    assert_int_equal(scenario_now(run)->box.height, PIXELS(15));
    scenario_end(run);
}

static void a_run_starts_at_its_checkpoint_with_what_it_brings(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROWS("", ".P....", ".##...", "######"), CELLAR);
    const LedgeArea *cellar = &level->map.areas[1];
    LedgeProgress progress = {.form = LEDGE_FORM_BIG,
                              .coins = 7,
                              .checkpoint = (int32_t)ledge_area_index(cellar, (LedgeCell){2, 2})};
    Scenario *run = scenario_start_level(level, progress);
    assert_int_equal(run->world->state.area, 1);
    assert_int_equal(ledge_cell_of(scenario_now(run)->box.x), 2);
    assert_int_equal(scenario_now(run)->box.height, PIXELS(30));
    assert_int_equal(ledge_player(run->world)->progress.coins, 7);
    scenario_end(run);
}

static void a_jump_over_a_checkpoint_reaches_it(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("", "", "", "", "", "", "P..........C..........", "######################"),
                       "'physics': 'default', 'legend': {'C': 'checkpoint'}");
    scenario_play(run, "35 right run, 45 right run jump");
    assert_true(scenario_now(run)->box.x > TILES(13) && !scenario_now(run)->standing);
    assert_int_equal(ledge_player(run->world)->progress.checkpoint, 6 * 22 + 11);
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_RULE, "overlap"), 1);
    scenario_end(run);
}

static void a_ladder_leads_up_through_a_floor_and_down_again(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("", "#l#", ".l.", ".l.", ".l.", "###"),
                       "'legend': {'l': 'ladder'}, 'entities': [{'type': 'player', 'at': [1.3, 4]}]");
    scenario_play(run, "20 up, 30");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_CLIMB);
    assert_int_equal(scenario_now(run)->bottom, TILES(5) - 20 * PIXELS(1.25));
    scenario_play(run, "100 up");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_play(run, "100 down");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    assert_int_equal(scenario_now(run)->bottom, TILES(5));
    scenario_end(run);
}

static void a_swimmer_sinks_strokes_and_leaps_out(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "P.....", "~~~###", "~~~###", "~~~###", "~~~###", "######"),
                                   "'legend': {'~': 'water'}");
    scenario_play(run, "30");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_SWIM);
    assert_int_equal(scenario_now(run)->vy, PIXELS(1.1));
    scenario_play(run, "90");
    assert_int_equal(scenario_now(run)->bottom, TILES(6));
    for (int32_t stroke = 0; stroke < 6; stroke++) {
        scenario_play(run, "10 right jump, 4 right");
    }
    scenario_play(run, "90 right");
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_WALK);
    scenario_end(run);
}

static void coins_and_entities_in_a_pool_are_under_water(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".o....", "~ooo~#", "~oPo~#", "~ooo~#", "##o###", "######", "o....."),
                                   "'legend': {'~': 'water'}");
    scenario_play(run, "100");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_SWIM), 100);
    assert_int_equal(scenario_now(run)->bottom, TILES(5));
    assert_int_equal(ledge_world_surrounding(run->world, &run->world->area, (LedgeCell){1, 0}), LEDGE_NONE);
    assert_int_equal(ledge_world_surrounding(run->world, &run->world->area, (LedgeCell){0, 6}), LEDGE_NONE);
    scenario_end(run);
}

static void a_teleport_into_a_wall_arrives_on_top_of_it(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "....#.", ".P..#.", "#t####"),
                                   "'legend': {'t': 'pad'}, 'blocks': {'pad': {'extends': 'ground', 'rules': "
                                   "[{'on': 'stand', 'do': [{'teleport': [4, 3]}]}]}}");
    scenario_play(run, "5");
    assert_int_equal(ledge_box_centre(scenario_now(run)->box).x, TILES(4.5));
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_end(run);
}

static void an_enemy_that_arrives_by_teleport_has_not_landed(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P#......w.", "####t##t##"),
                       "'legend': {'t': 'pad'}, 'blocks': {'pad': {'extends': 'ground', 'rules': [{'on': "
                       "'land', 'if': {'by': 'enemy'}, 'do': [{'teleport_to_next': {}}]}]}}");
    scenario_play(run, "60");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_RULE, "land"), 1);
    assert_true(scenario_entity(run, "walker")->body.box.x < TILES(4));
    scenario_end(run);
}

static void a_timer_sends_the_player_to_another_room_before_they_move(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("P.........", "t#########"),
        "'physics': {'walk_speed': 8, 'walk_accel': 8}, 'legend': {'t': 'pad'}, 'areas': {'cell': {'tiles': "
        "['#.#', '###']}},"
        "'blocks': {'pad': {'extends': 'ground', 'rules': [{'on': 'stand', 'do': [{'timer': 3}]},"
        "{'on': 'timer', 'do': [{'teleport': {'to': [1, 0], 'area': 'cell'}}]}]}}");
    scenario_play(run, "4 right");
    assert_int_equal(run->world->state.area, 1);
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(2));
    scenario_end(run);
}

static void a_redefined_empty_block_stands_in_nothing_unknown(void **state) {
    (void)state;
    const char *const properties[] = {"'collision': 'solid'", "'collision': 'slope_up'", "'surrounds': true",
                                      "'swim': true"};
    for (size_t index = 0; index < LEDGE_COUNT(properties); index++) {
        char keys[200];
        snprintf(keys, sizeof keys, "'legend': {'~': 'water'}, 'blocks': {'empty': {%s}}", properties[index]);
        LedgeLevel *level = scenario_level(ROWS("P.w~F", "w~w.w", "#####"), keys);
        for (uint32_t cell = 0; cell < level->map.cell_count; cell++) {
            assert_true(level->map.surroundings[cell] < level->block_count);
        }
        ledge_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entity_wakes_as_its_place_enters_the_window),
        cmocka_unit_test(a_stray_wakes_again_only_when_the_window_returns),
        cmocka_unit_test(a_beaten_enemy_stays_gone),
        cmocka_unit_test(nothing_sleeps_in_an_awake_level),
        cmocka_unit_test(a_platform_is_in_phase_whenever_it_wakes),
        cmocka_unit_test(a_platform_is_awake_before_whatever_stands_on_it),
        cmocka_unit_test(pipes_lead_down_and_back_and_a_room_remembers),
        cmocka_unit_test(holding_up_goes_through_a_door_once),
        cmocka_unit_test(a_big_player_arrives_crouched_in_a_low_room),
        cmocka_unit_test(a_run_starts_at_its_checkpoint_with_what_it_brings),
        cmocka_unit_test(a_jump_over_a_checkpoint_reaches_it),
        cmocka_unit_test(a_ladder_leads_up_through_a_floor_and_down_again),
        cmocka_unit_test(a_swimmer_sinks_strokes_and_leaps_out),
        cmocka_unit_test(coins_and_entities_in_a_pool_are_under_water),
        cmocka_unit_test(a_teleport_into_a_wall_arrives_on_top_of_it),
        cmocka_unit_test(an_enemy_that_arrives_by_teleport_has_not_landed),
        cmocka_unit_test(a_timer_sends_the_player_to_another_room_before_they_move),
        cmocka_unit_test(a_redefined_empty_block_stands_in_nothing_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
