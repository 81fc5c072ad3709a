/* The rules of entities with states: their order, harm and health, conditions, shots and counters. */
#include "support/creature.h"

#define PEN ROWS("..#..........#", "..#..........#", "P.#....c.....#", "##############")
#define OPEN ROWS("..............", "..............", "P......c......", "##############")
#define UNDER ROWS("...P...", ".......", ".......", "...c...", "#######")
#define TICK(conditions, actions) "{'on': 'tick', 'if': {" conditions "}, 'do': [" actions "]}"
#define STILL(rules) "'states': {'go': {'gravity': 0, 'rules': [" rules "]}}"
#define DART "'dart': {'role': 'shot', 'size': [4, 4], 'states': {'go': {}}}"

static bool hit(Scenario *run, LedgeBlow blow) {
    return ledge_entity_strike(run->world, creature(run), blow, 1);
}

static void the_first_rule_that_matches_fires_and_the_states_come_first(void **state) {
    (void)state;
    Scenario *run =
        creature_start(PEN, "'rules': [" TICK("", "{'score': 1}") "], " STILL(
                                TICK("'every': 5", "{'coins': 1}") "," TICK("'every': 10", "{'lives': 1}")));
    scenario_play(run, "20");
    const LedgeProgress *progress = &ledge_player(run->world)->progress;
    assert_true(progress->coins == 4 && progress->score == 16 && progress->lives == 0);
    scenario_end(run);
}

static void after_counts_ticks_in_the_state_and_enter_follows_the_whole_rule(void **state) {
    (void)state;
    Scenario *run = creature_start(
        PEN, "'start': 'a', 'states': {'a': {'rules': [" TICK(
                 "'after': 30", "{'state': 'b'}, {'coins': 2}") "]},"
                                                                "'b': {'rules': [{'on': 'enter', 'if': "
                                                                "{'coins': 2}, 'do': [{'coins': 5}]}, " TICK(
                                                                    "'after': 12", "{'state': 'a'}") "]}}");
    assert_int_equal(creature_wait_for(run, "it", "b"), 30);
    assert_int_equal(coins_of(run), 7);
    assert_int_equal(creature_wait_for(run, "it", "a"), 12);
    scenario_end(run);
}

static void states_that_set_each_other_off_take_eight_steps_a_tick(void **state) {
    (void)state;
    Scenario *run = creature_start(
        PEN,
        "'start': 'a', 'states': {'a': {'rules': [{'on': 'enter', 'do': [{'state': 'b'}, {'score': 1}]}]},"
        "'b': {'rules': [{'on': 'enter', 'do': [{'state': 'a'}, {'score': 1}]}]}}");
    scenario_play(run, "10");
    assert_int_equal(ledge_player(run->world)->progress.score, 80);
    scenario_end(run);
}

static void breeding_without_end_is_bounded_and_leaves_room_for_a_prize(void **state) {
    (void)state;
    Scenario *run = creature_start(ROWS("M.#.....#", "..#.....#", "..#.....#", "P.#..c..#", "#########"),
                                   "'states': {'go': {'rules': [{'on': 'enter', 'do': [{'spawn': 'it'}, "
                                   "{'shoot': {'entity': 'it', 'count': 32}}]}]}}");
    scenario_play(run, "30, 20 jump");
    assert_int_equal(scenario_count_entities(run, "it"), 225);
    assert_int_equal(scenario_count_entities(run, "mushroom"), 1);
    scenario_end(run);
}

static void each_stomp_takes_one_health(void **state) {
    (void)state;
    Scenario *run = creature_start(UNDER, "'health': 3, 'switch': 'done', 'states': {'go': {}}");
    for (int32_t left = 2; left >= 0; left--) {
        assert_false(ledge_world_switch(run->world, ledge_level_find_switch(run->level, "done")));
        scenario_play_until(run, 0, LEDGE_PLAYER_FALL);
        scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
        assert_int_equal(creature_health(run, "it"), left);
    }
    assert_string_equal(creature_state(run, "it"), "knocked_out");
    assert_true(ledge_world_switch(run->world, ledge_level_find_switch(run->level, "done")));
    scenario_play(run, "130");
    assert_true(!scenario_entity(run, "it") && scenario_now(run)->outcome == LEDGE_PLAYING);
    scenario_end(run);
}

static void a_stomp_rule_replaces_the_damage_but_bounces_and_scores_nothing(void **state) {
    (void)state;
    Scenario *run = creature_start(UNDER, STILL("{'on': 'stomp', 'do': [{'coins': 1}]}"));
    scenario_play(run, "400");
    assert_true(coins_of(run) > 15 && creature_health(run, "it") == 1);
    assert_true(ledge_player(run->world)->progress.score == 0 &&
                ledge_player(run->world)->progress.lives == 0);
    scenario_end(run);
}

static void a_touch_hurts_unless_a_rule_or_the_role_says_otherwise(void **state) {
    (void)state;
    static const struct {
        const char *definition;
        LedgeOutcome outcome;
    } cases[] = {
        {STILL(""), LEDGE_DIED},
        {STILL("{'on': 'touch', 'do': []}"), LEDGE_PLAYING},
        {STILL("{'on': 'touch', 'if': {'coins': 1}, 'do': []}"), LEDGE_DIED},
        {"'role': 'shot', " STILL(""), LEDGE_DIED},
        {"'role': 'item', " STILL(""), LEDGE_PLAYING},
        {"'role': 'fixture', " STILL("{'on': 'touch', 'do': [{'hurt': true}]}"), LEDGE_DIED},
        {"'role': 'item', " STILL("{'on': 'touch', 'do': [{'win': true}]}"), LEDGE_WON},
        {"'states': {'go': {'harms': 'nobody'}}", LEDGE_PLAYING},
        {"'states': {'go': {'intangible': true}}", LEDGE_PLAYING},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = creature_start(OPEN, cases[index].definition);
        scenario_play(run, "100 right");
        assert_int_equal(scenario_now(run)->outcome, cases[index].outcome);
        scenario_end(run);
    }
}

static void it_flashes_and_is_safe_for_a_while_after_a_hit(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, "'health': 2, 'safe_ticks': 20, 'states': {'go': {}}");
    assert_false(hit(run, LEDGE_BLOW_FIRE));
    scenario_play(run, "19");
    assert_true(ledge_entity_look(run->world, creature(run)).flashing);
    assert_false(hit(run, LEDGE_BLOW_FIRE));
    scenario_play(run, "1");
    assert_false(ledge_entity_look(run->world, creature(run)).flashing);
    assert_true(hit(run, LEDGE_BLOW_SHELL));
    scenario_end(run);
}

static void a_hit_rule_can_tell_the_blow_and_fires_once_for_it(void **state) {
    (void)state;
    Scenario *run = creature_start(PEN, STILL("{'on': 'hit', 'if': {'blow': 'shot'}, 'do': [{'coins': 1}]}"));
    assert_false(hit(run, LEDGE_BLOW_FIRE) || hit(run, LEDGE_BLOW_FIRE));
    assert_true(coins_of(run) == 1 && !ledge_entity_look(run->world, creature(run)).flashing);
    scenario_play(run, "15");
    assert_true(hit(run, LEDGE_BLOW_SHELL));
    scenario_end(run);
}

static void a_fireball_hits_an_enemy_and_a_fixture_that_asks(void **state) {
    (void)state;
    static const char *const definitions[] = {
        STILL("{'on': 'hit', 'do': [{'coins': 1}]}"),
        "'role': 'fixture', " STILL("{'on': 'hit', 'do': [{'coins': 1}]}")};
    for (size_t index = 0; index < LEDGE_COUNT(definitions); index++) {
        Scenario *run = creature_start_with(OPEN, definitions[index], "'player': {'form': 'fire'}", NULL);
        scenario_play(run, "1 run, 60");
        assert_int_equal(coins_of(run), 1);
        scenario_end(run);
    }
}

static void beaten_fires_once_and_a_change_of_state_keeps_it_in_play(void **state) {
    (void)state;
    Scenario *run = creature_start(
        OPEN, "'start': 'go', 'rules': [{'on': 'beaten', 'do': [{'coins': 1}, {'state': 'heap'}]}],"
              "'states': {'go': {}, 'heap': {'rules': [" TICK("'after': 200",
                                                              "{'damage': -1}, {'state': 'go'}") "]}}");
    assert_true(hit(run, LEDGE_BLOW_FIRE));
    scenario_play(run, "100 right");
    assert_false(hit(run, LEDGE_BLOW_FATAL));
    assert_true(scenario_now(run)->outcome == LEDGE_PLAYING && coins_of(run) == 1);
    creature_wait_for(run, "it", "go");
    assert_true(hit(run, LEDGE_BLOW_FIRE) && coins_of(run) == 2);
    scenario_end(run);
}

static void a_pit_beats_it_and_remove_does_not(void **state) {
    (void)state;
    Scenario *run = creature_start(
        ROWS("P.....c", "##...##"),
        "'health': 5, 'states': {'go': {'walk': 1, 'rules': [{'on': 'beaten', 'do': [{'coins': 1}]}]}}");
    scenario_play(run, "100");
    assert_true(coins_of(run) == 1 && !scenario_entity(run, "it"));
    scenario_end(run);
    run = creature_start(PEN, STILL(TICK("", "{'remove': true}") ", {'on': 'beaten', 'do': [{'coins': 1}]}"));
    scenario_play(run, "1");
    assert_true(coins_of(run) == 0 && !scenario_entity(run, "it"));
    scenario_end(run);
}

static void conditions_tell_where_the_player_is(void **state) {
    (void)state;
    const char *const *behind = ROWS("c......P", "########");
    const char *const *below = ROWS("...c....", "........", "........", "....P...", "########");
    const char *const *floored = ROWS("...c....", "..####..", "........", "....P...", "########");
    const char *const *hill = ROWS("P..<>..c", "########");
    const struct {
        const char *const *rows;
        const char *condition;
        bool holds;
    } cases[] = {
        {OPEN, "'sees_player': 99", true},
        {OPEN, "'sees_player': 98", false},
        {PEN, "'sees_player': 200", false},
        {behind, "'sees_player': 200", false},
        {hill, "'sees_player': 200", false},
        {PEN, "'near_player': 99", true},
        {behind, "'near_player': 98", false},
        {OPEN, "'near_player': {'beyond': 98}", true},
        {below, "'over_player': 3", true},
        {below, "'over_player': 2", false},
        {floored, "'over_player': 16", false},
        {OPEN, "'over_player': 200", false},
        {below, "'player': 'below'", true},
        {below, "'player': 'level'", false},
        {behind, "'player': 'behind'", true},
        {OPEN, "'watched': true", true},
        {behind, "'watched': true", false},
        {OPEN, "'grounded': true, 'rising': false, 'submerged': false, 'state': 'go', 'health': 1", true},
        {below, "'grounded': true", false},
        {OPEN, "'health': 0", false},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char definition[256];
        (void)snprintf(definition, sizeof definition, STILL(TICK("%s", "{'coins': 1}")),
                       cases[index].condition);
        Scenario *run = creature_start(cases[index].rows, definition);
        scenario_play(run, "1");
        if (coins_of(run) != cases[index].holds) {
            fail_msg("case %zu: %s", index, cases[index].condition);
        }
        scenario_end(run);
    }
}

static void an_aimed_shot_keeps_its_velocity_and_hurts(void **state) {
    (void)state;
    Scenario *run = creature_start_with(
        ROWS("........c", ".........", ".........", ".........", "P........", "#########"),
        STILL("{'on': 'enter', 'do': [{'shoot': {'entity': 'dart', 'aim': 'player', 'speed': 3}}]}"), DART,
        NULL);
    scenario_play(run, "20");
    const LedgeBody *shot = &creature_named(run, "dart")->body;
    assert_near(ledge_vector_length((LedgeVector){shot->vx, shot->vy}), PIXELS(3), 4);
    assert_near(shot->vx, -2 * shot->vy, PIXELS(0.05));
    scenario_play(run, "40");
    assert_true(scenario_now(run)->outcome == LEDGE_DIED && !scenario_entity(run, "dart"));
    scenario_end(run);
}

static void a_fan_is_spread_evenly_and_each_shot_ends_at_a_surface(void **state) {
    (void)state;
    Scenario *run = creature_start_with(
        ROWS("..############", "..#..........#", "..#..........#", "..#....c.....#", "..#..........#",
             "P.#..........#", "##############"),
        STILL(
            "{'on': 'enter', 'do': [{'shoot': {'entity': 'dart', 'count': 4, 'spread': 90, 'angle': 135}}]}"),
        DART, NULL);
    static const LedgeVector wanted[] = {{PIXELS(-2), 0}, {0, PIXELS(-2)}, {PIXELS(2), 0}, {0, PIXELS(2)}};
    scenario_play(run, "2");
    for (size_t index = 0; index < LEDGE_COUNT(wanted); index++) {
        const LedgeBody *shot = &run->world->entities.items[2 + index].body;
        assert_true(shot->vx == wanted[index].x && shot->vy == wanted[index].y);
    }
    scenario_play(run, "60");
    assert_int_equal(scenario_count_entities(run, "dart"), 0);
    scenario_end(run);
}

static void a_shot_that_leaves_by_the_open_top_is_given_up(void **state) {
    (void)state;
    Scenario *run = creature_start_with(
        PEN, STILL(TICK("'every': 10", "{'shoot': {'entity': 'dart', 'angle': 90, 'speed': 8}}")), DART,
        NULL);
    scenario_play(run, "605");
    assert_int_equal(scenario_count_entities(run, "dart"), 6);
    scenario_end(run);
}

static void the_players_shot_hurts_enemies_instead(void **state) {
    (void)state;
    Scenario *run = creature_start_with(ROWS("P......w...c", "############"), STILL(""),
                                        "'player': {'form': 'fire', 'shot': 'dart'}, " DART, NULL);
    scenario_play(run, "1 run, 40");
    assert_true(creature_named(run, "walker")->flags & LEDGE_ENTITY_BEATEN);
    assert_true(ledge_player(run->world)->progress.form == LEDGE_FORM_FIRE &&
                creature_health(run, "it") == 1);
    scenario_end(run);
}

static void a_nest_keeps_to_its_limit(void **state) {
    (void)state;
    Scenario *run =
        creature_start(PEN, STILL(TICK("'every': 10", "{'shoot': {'entity': 'walker', 'limit': 3}}")));
    scenario_play(run, "100");
    assert_int_equal(scenario_count_entities(run, "walker"), 3);
    scenario_end(run);
}

static void meet_fires_as_an_overlap_begins(void **state) {
    (void)state;
    Scenario *run = creature_start(ROWS("P.#.k.c..w..#", "#############"),
                                   STILL("{'on': 'meet', 'if': {'other': 'walker'}, 'do': [{'coins': 1}]}"));
    scenario_play(run, "110");
    assert_int_equal(coins_of(run), 1);
    scenario_end(run);
}

static void meet_goes_by_the_hurt_shapes(void **state) {
    (void)state;
    Scenario *run = creature_start(
        ROWS("P.#...c..w..#", "#############"),
        "'size': [16, 16], 'hurt': {'box': [6, 6, 4, 10]}, " STILL("{'on': 'meet', 'do': [{'coins': 1}]}"));
    scenario_play(run, "110");
    assert_int_equal(coins_of(run), 1);
    scenario_end(run);
}

static void each_entity_has_its_own_counter_if_it_is_listed(void **state) {
    (void)state;
    Scenario *run =
        creature_start(ROWS("P.#..c..c..#", "############"),
                       "'counters': ['mine'], " STILL(TICK("'counter': {'name': 'mine', 'at_most': 4}",
                                                           "{'count': 'mine'}, {'count': 'ours'}")));
    scenario_play(run, "20");
    assert_int_equal(*ledge_world_counter(run->world, ledge_level_find_counter(run->level, "ours")), 10);
    assert_int_equal(*ledge_world_counter(run->world, ledge_level_find_counter(run->level, "mine")), 0);
    scenario_end(run);
}

static void a_kind_changes_one_state_of_another_and_leaves_that_alone(void **state) {
    (void)state;
    Scenario *run = creature_start_with(ROWS("P.#....c.....#", "##############"),
                                        "'extends': 'base', 'states': {'go': {'walk': 2}}",
                                        "'base': {'start': 'go', 'states': {'go': {'walk': 1, 'rules': "
                                        "[{'on': 'wall', 'do': [{'state': 'rest'}]}]}, 'rest': {}}}",
                                        "'entities': [{'type': 'base', 'at': [11, 0], 'health': 4}]");
    assert_int_equal(creature_wait_for(run, "it", "rest"), 33);
    assert_true(creature_named(run, "base")->body.vx == PIXELS(-1) && creature_health(run, "base") == 4);
    scenario_end(run);
}

static void a_state_has_its_own_picture(void **state) {
    (void)state;
    Scenario *run = creature_start(
        PEN, "'sprite': 'walker', 'start': 'a', 'states': {'a': {'rules': [" TICK(
                 "", "{'state': 'b'}") "]},"
                                       "'b': {'sprite': 'spiky', 'frame_ticks': 3, 'behind': true}}");
    assert_string_equal(ledge_entity_look(run->world, creature(run)).sprite, "walker");
    scenario_play(run, "1");
    LedgeLook look = ledge_entity_look(run->world, creature(run));
    assert_string_equal(look.sprite, "spiky");
    assert_true(look.behind && ledge_entity_strip(run->world, creature(run)).frame_ticks == 3);
    scenario_end(run);
}

static uint64_t hash_of(const char *definition) {
    Scenario *run = creature_start_with(PEN, definition, DART, NULL);
    uint64_t hash = run->level->hash;
    scenario_end(run);
    return hash;
}

static void the_levels_hash_follows_what_decides_a_run_and_nothing_else(void **state) {
    (void)state;
    static const char *const different[] = {
        "'states': {'go': {}}",
        "'states': {'go': {'walk': 0}}",
        "'states': {'go': {'walk': 1}}",
        "'states': {'go': {'chase': 1}}",
        "'states': {'go': {'gravity': 0}}",
        "'states': {'go': {'harms': 'all'}}",
        "'states': {'go': {'collision': 'solid'}}",
        "'states': {'go': {'portable': true}}",
        "'states': {'go': {'intangible': true}}",
        "'states': {'go': {'through_walls': true}}",
        "'role': 'item', 'states': {'go': {}}",
        "'health': 2, 'states': {'go': {}}",
        "'counters': ['n'], 'states': {'go': {}}",
        "'rules': [" TICK("", "{'shoot': 'dart'}") "], 'states': {'go': {}}",
        "'states': {'go': {'rules': [" TICK("", "{'shoot': 'dart'}") "]}}"};
    uint64_t hashes[LEDGE_COUNT(different)];
    for (size_t index = 0; index < LEDGE_COUNT(different); index++) {
        hashes[index] = hash_of(different[index]);
        for (size_t earlier = 0; earlier < index; earlier++) {
            assert_int_not_equal(hashes[index], hashes[earlier]);
        }
    }
    assert_int_equal(
        hashes[0],
        hash_of(
            "'health_bar': 'It', 'sprite': 'spiky', 'states': {'go': {'sprite': 'walker', 'shakes': true}}"));
    assert_int_equal(hash_of("'start': 'a', 'states': {'a': {'walk': 1}, 'b': {}}"),
                     hash_of("'states': {'b': {}, 'a': {'walk': 1}}, 'start': 'a'"));
}

static void the_bounce_of_a_stomp_keeps_a_rules_launch(void **state) {
    (void)state;
    Scenario *run = creature_start(UNDER, STILL("{'on': 'stomp', 'do': [{'launch': {'y': -9}}]}"));
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    assert_int_equal(scenario_now(run)->vy, -PIXELS(9));
    scenario_end(run);
}

static void the_bounce_of_a_stomp_starts_where_a_rule_sent_the_player(void **state) {
    (void)state;
    Scenario *run = creature_start(ROWS("...P...", ".......", "...c...", ".......", ".......", "#######"),
                                   STILL("{'on': 'stomp', 'do': [{'teleport': [0, 4]}]}"));
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    assert_true(scenario_now(run)->box.x < TILES(1) && scenario_now(run)->bottom == TILES(5));
    scenario_end(run);
}

static void a_shot_sets_off_from_a_cannon_and_rests_where_an_entity_spawns_it(void **state) {
    (void)state;
    Scenario *run = creature_start_with(OPEN, "'extends': 'cannon', 'shot': 'dart', 'delay': 1", DART, NULL);
    scenario_play(run, "5");
    assert_int_equal(creature_named(run, "dart")->body.vx, -PIXELS(2));
    scenario_play(run, "60");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
    run = creature_start_with(OPEN, STILL("{'on': 'enter', 'do': [{'spawn': 'dart'}]}"), DART, NULL);
    scenario_play(run, "5");
    assert_int_equal(creature_named(run, "dart")->body.vx, 0);
    scenario_end(run);
}

static void an_enemys_fireball_hurts_the_player_and_no_enemy(void **state) {
    (void)state;
    Scenario *run = creature_start_with(OPEN, STILL("{'on': 'enter', 'do': [{'shoot': 'fireball'}]}"), NULL,
                                        "'entities': [{'type': 'walker', 'at': [4, 2], 'speed': 0}]");
    scenario_play(run, "40");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_string_equal(creature_state(run, "walker"), "walk");
    scenario_end(run);
}

static void a_slow_blow_counts_once_on_its_way_through(void **state) {
    (void)state;
    Scenario *run =
        creature_start_with(OPEN, "'health': 5, 'size': [40, 14], " STILL(""),
                            "'ram': {'role': 'fixture', 'states': {'go': {'walk': 1, 'harms': 'enemies'}}}",
                            "'entities': [{'type': 'ram', 'at': [10, 2]}]");
    scenario_play(run, "100");
    assert_int_equal(creature_health(run, "it"), 4);
    scenario_end(run);
}

static void an_enemys_shots_do_not_use_up_the_players(void **state) {
    (void)state;
    Scenario *run = creature_start_with(
        OPEN, STILL("{'on': 'enter', 'do': [{'shoot': {'entity': 'dart', 'count': 2, 'speed': 0.1}}]}"),
        DART ", 'player': {'form': 'fire', 'shot': 'dart'}", NULL);
    scenario_play(run, "3, 1 run");
    assert_int_equal(scenario_count_entities(run, "dart"), 3);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_rule_that_matches_fires_and_the_states_come_first),
        cmocka_unit_test(after_counts_ticks_in_the_state_and_enter_follows_the_whole_rule),
        cmocka_unit_test(states_that_set_each_other_off_take_eight_steps_a_tick),
        cmocka_unit_test(breeding_without_end_is_bounded_and_leaves_room_for_a_prize),
        cmocka_unit_test(each_stomp_takes_one_health),
        cmocka_unit_test(a_stomp_rule_replaces_the_damage_but_bounces_and_scores_nothing),
        cmocka_unit_test(a_touch_hurts_unless_a_rule_or_the_role_says_otherwise),
        cmocka_unit_test(it_flashes_and_is_safe_for_a_while_after_a_hit),
        cmocka_unit_test(a_hit_rule_can_tell_the_blow_and_fires_once_for_it),
        cmocka_unit_test(a_fireball_hits_an_enemy_and_a_fixture_that_asks),
        cmocka_unit_test(beaten_fires_once_and_a_change_of_state_keeps_it_in_play),
        cmocka_unit_test(a_pit_beats_it_and_remove_does_not),
        cmocka_unit_test(conditions_tell_where_the_player_is),
        cmocka_unit_test(an_aimed_shot_keeps_its_velocity_and_hurts),
        cmocka_unit_test(a_fan_is_spread_evenly_and_each_shot_ends_at_a_surface),
        cmocka_unit_test(a_shot_that_leaves_by_the_open_top_is_given_up),
        cmocka_unit_test(the_players_shot_hurts_enemies_instead),
        cmocka_unit_test(the_bounce_of_a_stomp_keeps_a_rules_launch),
        cmocka_unit_test(the_bounce_of_a_stomp_starts_where_a_rule_sent_the_player),
        cmocka_unit_test(a_shot_sets_off_from_a_cannon_and_rests_where_an_entity_spawns_it),
        cmocka_unit_test(an_enemys_fireball_hurts_the_player_and_no_enemy),
        cmocka_unit_test(a_slow_blow_counts_once_on_its_way_through),
        cmocka_unit_test(an_enemys_shots_do_not_use_up_the_players),
        cmocka_unit_test(a_nest_keeps_to_its_limit),
        cmocka_unit_test(meet_fires_as_an_overlap_begins),
        cmocka_unit_test(meet_goes_by_the_hurt_shapes),
        cmocka_unit_test(each_entity_has_its_own_counter_if_it_is_listed),
        cmocka_unit_test(a_kind_changes_one_state_of_another_and_leaves_that_alone),
        cmocka_unit_test(a_state_has_its_own_picture),
        cmocka_unit_test(the_levels_hash_follows_what_decides_a_run_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
