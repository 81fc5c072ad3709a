/* Several players: keeping together, dying and coming back, joining and leaving. */
#include "support/party.h"

#define FIELD ROWS("", "", "", "", "......P", LONG_FLOOR)
#define PIT_ON_THE_LEFT ROWS("", "", "", "", "......P", "..." LONG_FLOOR)
#define CAVE "'areas': {'cave': {'tiles': ['..........', '..........', '##########']}}"

static LedgeFixed gap(const Scenario *run) {
    return ledge_abs(body_of(run, 0)->box.x - body_of(run, 1)->box.x);
}

static void four_start_side_by_side(void **state) {
    (void)state;
    Scenario *run = party_start(4, FIELD, NULL);
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        assert_true(ledge_body_is_standing(body_of(run, number)));
        for (int32_t other = 0; other < number; other++) {
            assert_false(ledge_box_overlaps(body_of(run, number)->box, body_of(run, other)->box));
        }
    }
    assert_false(ledge_party_add(run->world, 1, NULL, LEDGE_NEW_PROGRESS));
    assert_false(ledge_party_add(run->world, 4, NULL, LEDGE_NEW_PROGRESS));
    scenario_end(run);
}

static void a_further_player_moves_exactly_as_the_first_would(void **state) {
    (void)state;
    const char *const *rows = ROWS("", ".........#", "", "......P.....<#>", THIRTY);
    const char *keys =
        "'physics': 'agile', 'entity_types': {'player': {'abilities': {'dash': {}, 'air_jump': {}}}}";
    Scenario *alone = scenario_start(rows, keys);
    Scenario *run = party_start(2, rows, keys);
    party_put(run, 1, 6, 3);
    party_put(run, 0, 0, 3);
    LedgeRandom random = 7;
    for (int32_t turn = 0; turn < 60; turn++) {
        LedgeButtons buttons = (LedgeButtons)ledge_random_between(&random, 0, 2 * LEDGE_BUTTON_ACTION - 1);
        buttons = (LedgeButtons)((buttons & ~3) | (body_of(run, 1)->box.x < TILES(10) ? LEDGE_BUTTON_RIGHT
                                                                                      : LEDGE_BUTTON_LEFT));
        for (int32_t tick = 0; tick < 9; tick++) {
            ledge_world_step(alone->world, buttons);
            ledge_party_step(run->world, &(LedgePartyInput){.buttons = {0, buttons}});
            assert_memory_equal(&body_of(run, 1)->box, &body_of(alone, 0)->box, sizeof(LedgeBox));
        }
    }
    scenario_end(alone);
    scenario_end(run);
}

static void whoever_is_left_behind_is_brought_to_the_one_who_goes(void **state) {
    (void)state;
    Scenario *run = party_start(2, FIELD, NULL);
    party_play_until(run, "1 | right run", 0, LEDGE_IN_TOW);
    assert_true(body_of(run, 1)->box.x > TILES(26));
    assert_int_equal(party_play_until(run, "1 | right run", 0, LEDGE_IN_PLAY), 23);
    assert_true(gap(run) < TILES(2));
    scenario_play(run, "60 | right run");
    /* The way back is open too. */
    party_play_until(run, "1 | left run", 0, LEDGE_IN_TOW);
    scenario_end(run);
}

static void they_go_to_the_leader_past_another_who_lags(void **state) {
    (void)state;
    Scenario *run = party_start(3, FIELD, NULL);
    party_put(run, 2, 16, 4);
    party_put(run, 0, 18, 4);
    party_play_until(run, "1 right", 1, LEDGE_IN_TOW);
    party_play_until(run, "1", 1, LEDGE_IN_PLAY);
    assert_true(gap(run) < TILES(2));
    scenario_end(run);
}

static void of_two_who_part_the_one_further_from_the_entry_leads(void **state) {
    (void)state;
    Scenario *run = party_start(2, FIELD, NULL);
    party_put(run, 0, 20, 4);
    party_put(run, 1, 22, 4);
    party_play_until(run, "1 left | right", 0, LEDGE_IN_TOW);
    assert_presence(run, 1, LEDGE_IN_PLAY);
    scenario_end(run);
}

static void one_who_falls_from_a_climb_is_brought_back_up(void **state) {
    (void)state;
    Scenario *run = party_start(2,
                                ROWS("", "", "####", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
                                     "", "", "", "", "", "", "", ".P", TEN),
                                NULL);
    party_put(run, 0, 3, 1);
    party_put(run, 1, 1, 1);
    party_play_until(run, "1 right | down", 0, LEDGE_IN_TOW);
    party_play_until(run, "1", 0, LEDGE_IN_PLAY);
    assert_int_equal(ledge_box_bottom(body_of(run, 0)->box), TILES(2));
    scenario_end(run);
}

static void the_dead_come_back_after_two_seconds_as_they_would_start(void **state) {
    (void)state;
    Scenario *run = party_start(2, PIT_ON_THE_LEFT, "'entity_types': {'player': {'health': 3}}");
    state_of(run, 1)->progress.form = LEDGE_FORM_FIRE;
    ledge_player_set_health(run->world, ledge_party_entity(run->world, 1), 1);
    party_play_until(run, "1 | left", 1, LEDGE_DEAD);
    assert_int_equal(ledge_player_health(run->world, ledge_party_entity(run->world, 1)), 0);
    assert_int_equal(party_play_until(run, "1", 1, LEDGE_IN_PLAY), 120);
    assert_true(gap(run) < TILES(2) && ledge_body_is_standing(body_of(run, 1)));
    assert_int_equal(state_of(run, 1)->progress.form, LEDGE_FORM_SMALL);
    assert_int_equal(ledge_player_health(run->world, ledge_party_entity(run->world, 1)), 3);
    scenario_end(run);
}

static void nobody_comes_back_into_danger_or_behind_a_wall(void **state) {
    (void)state;
    const char *const *const rooms[] = {
        ROWS("", "", ".^^^^P^^^^", TEN),
        ROWS("", "", ".....P", ".....#...."),
        ROWS("....#.#", "....#.#", "....#P#", TEN),
    };
    for (size_t index = 0; index < LEDGE_COUNT(rooms); index++) {
        Scenario *run = party_start(2, rooms[index], NULL);
        ledge_entity_strike(run->world, ledge_party_entity(run->world, 1), LEDGE_BLOW_FATAL, 1);
        party_play_until(run, "1", 1, LEDGE_IN_PLAY);
        assert_int_equal(gap(run), 0);
        scenario_end(run);
    }
}

#define FIXTURE(state)                                                                                \
    "'entities': [{'type': 'x', 'at': [4, 4]}], 'entity_types': {'x': {'role': 'fixture', 'states': " \
    "{'lie': " state "}}}"

static void nobody_comes_back_near_whatever_hurts(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int32_t column; /* that they come back in. The friend is in 6 */
    } cases[] = {
        {"'entities': [{'type': 'spiky', 'at': [4, 4], 'speed': 0}]", 7},
        {FIXTURE("{'harms': 'player'}"), 7},
        {FIXTURE("{'rules': [{'on': 'touch', 'do': [{'hurt': true}]}]}"), 7},
        {"'entities': [{'type': 'fire_bar', 'at': [4, 4], 'length': 3}]", 7},
        {FIXTURE("{}"), 4},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = party_start(2, FIELD, cases[index].keys);
        ledge_entity_strike(run->world, ledge_party_entity(run->world, 1), LEDGE_BLOW_FATAL, 1);
        party_play_until(run, "1", 1, LEDGE_IN_PLAY);
        assert_int_equal(ledge_cell_of(body_of(run, 1)->box.x), cases[index].column);
        scenario_end(run);
    }
}

static void a_place_at_the_friends_height_comes_first(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS(".....P", ".....#", "", "", TEN), NULL);
    assert_int_equal(ledge_box_bottom(body_of(run, 1)->box), TILES(1));
    /* Nor is a player lost to a plugin that removes whatever it finds. */
    ledge_world_remove(run->world, ledge_party_entity(run->world, 1));
    scenario_play(run, "2");
    assert_int_equal(ledge_box_bottom(body_of(run, 1)->box), TILES(1));
    scenario_end(run);
}

static void a_run_is_lost_with_the_last_death_or_the_time(void **state) {
    (void)state;
    Scenario *run = party_start(2, PIT_ON_THE_LEFT, NULL);
    party_play_until(run, "1 left | ", 0, LEDGE_DEAD);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    party_play_until(run, "1 | left", 1, LEDGE_DEAD);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);

    run = party_start(2, FIELD, "'time': 1");
    scenario_play(run, "50, 20 | | join");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 60);
    scenario_end(run);
}

static void one_in_tow_outlives_a_friend_who_leaps_to_their_death(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", "", "", "", "", ".P", (TWENTY "#" GAP GAP)), NULL);
    party_play_until(run, "1 right run |", 1, LEDGE_IN_TOW);
    party_play_until(run, "1 right run |", 0, LEDGE_DEAD);
    assert_presence(run, 1, LEDGE_IN_PLAY);
    assert_true(ledge_body_is_standing(body_of(run, 1)));
    scenario_end(run);
}

static void any_player_wins_for_all(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", "......P...F", "...##########"), NULL);
    party_play_until(run, "1 left |", 0, LEDGE_DEAD);
    scenario_play(run, "100 | right run");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_WON);
    assert_string_equal(ledge_world_exit(run->world), LEDGE_PLAIN_EXIT);
    scenario_end(run);
}

static void a_door_a_pipe_or_a_teleport_takes_everyone(void **state) {
    (void)state;
    static const struct {
        const char *keys, *line;
    } ways[] = {
        {CAVE ", 'entities': [{'type': 'door', 'at': [9, 4], 'to': [5, 1], 'area': 'cave'}]", "1 | up"},
        {CAVE ", 'entities': [{'type': 'pipe', 'at': [9, 4], 'to': [5, 1], 'area': 'cave'}]", "1 | down"},
        {CAVE ", 'legend': {'T': 'gate'}, 'blocks': {'gate': {'rules': [{'on': 'overlap', 'do': "
              "[{'teleport': {'to': [5, 1], 'area': 'cave'}}]}]}}",
         "1"},
    };
    for (size_t index = 0; index < LEDGE_COUNT(ways); index++) {
        Scenario *run = party_start(4, ROWS("", "", "", "", index == 2 ? "....P....T" : "....P", TWENTY),
                                    ways[index].keys);
        ledge_entity_strike(run->world, ledge_party_entity(run->world, 3), LEDGE_BLOW_FATAL, 1);
        party_put(run, 1, 9, 4);
        scenario_play(run, ways[index].line);
        scenario_play(run, "125");
        assert_string_equal(run->world->area.name, "cave");
        for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
            assert_presence(run, number, LEDGE_IN_PLAY);
            assert_int_equal(ledge_box_bottom(body_of(run, number)->box), TILES(2));
        }
        scenario_end(run);
    }
}

static void they_bounce_off_heads_and_otherwise_pass_through(void **state) {
    (void)state;
    Scenario *run = party_start(2, FIELD, NULL);
    scenario_play(run, "40 | right");
    assert_true(body_of(run, 1)->box.x > TILES(7));
    for (int32_t upper = 0; upper < 2; upper++) {
        party_put(run, upper, 20, 1);
        party_put(run, !upper, 20, 4);
        body_of(run, 1)->vx = 0;
        scenario_play(run, "60");
        assert_true(ledge_box_bottom(body_of(run, upper)->box) <= body_of(run, !upper)->box.y);
        assert_int_equal(state_of(run, upper)->progress.score, 0);
        scenario_play(run, "60 down | down");
        assert_true(ledge_body_is_standing(body_of(run, upper)));
    }
    scenario_end(run);
}

static void one_whom_a_block_closes_round_is_brought_out(void **state) {
    (void)state;
    Scenario *run = party_start(2, FIELD, NULL);
    party_put(run, 1, 12, 4);
    ledge_world_set_tile(run->world, 4 * 80 + 12, ledge_world_tile(run->world, (LedgeCell){0, 5}));
    scenario_play(run, "30");
    assert_true(gap(run) < TILES(2));
    scenario_end(run);
}

static void a_lock_brings_in_those_outside(void **state) {
    (void)state;
    Scenario *run = party_start(2, FIELD,
                                "'locks': [{'from': [12, 0], 'to': [40, 4]}], 'entities': [{'type': 'spiky', "
                                "'at': [30, 4], 'speed': 0}]");
    party_play_until(run, "1 | right", 0, LEDGE_IN_TOW);
    scenario_play(run, "100 left | left");
    assert_int_equal(body_of(run, 0)->box.x, TILES(12));
    assert_int_equal(body_of(run, 1)->box.x, TILES(12));
    scenario_end(run);
}

static void a_scroll_crushes_only_the_last(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", "", "....#", "..P.#", LONG_FLOOR), "'scroll': {'x': 1}");
    party_put(run, 1, 12, 4);
    party_play_until(run, "1", 0, LEDGE_IN_TOW);
    party_play_until(run, "1", 0, LEDGE_IN_PLAY);
    assert_true(body_of(run, 0)->box.x > TILES(10));
    scenario_end(run);
}

static void players_join_and_leave_and_keep_their_numbers(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "", "......P.o", LONG_FLOOR),
                                   "'entity_types': {'wren': {'extends': 'player', 'health': 2}}");
    scenario_play(run, "5 leave");
    assert_false(ledge_world_has_party(run->world));
    scenario_play(run, "1 | | join=wren, 30, 40 | | right");
    assert_presence(run, 1, LEDGE_ABSENT);
    assert_int_equal(ledge_player_full_health(run->world, ledge_party_entity(run->world, 2)), 2);
    scenario_play(run, "1 leave, 300 | | right, 1 | | leave");
    assert_null(ledge_party_entity(run->world, 0));
    assert_presence(run, 2, LEDGE_IN_PLAY);
    scenario_play(run, "1 join, 30, 1 | | leave");
    assert_true(body_of(run, 0)->box.x > TILES(25));
    assert_int_equal(scenario_count_entities(run, "wren"), 0);
    assert_int_equal(ledge_party_progress(run->world).coins, 1);
    scenario_end(run);
}

static void leaving_a_dead_friend_does_not_lose_the_run(void **state) {
    (void)state;
    Scenario *run = party_start(2, PIT_ON_THE_LEFT, "'entity_types': {'player': {'health': 3}}");
    ledge_player_set_health(run->world, ledge_player_entity(run->world), 1);
    party_play_until(run, "1 left |", 0, LEDGE_DEAD);
    scenario_play(run, "1 | leave");
    assert_presence(run, 0, LEDGE_IN_PLAY);
    assert_int_equal(ledge_player_health(run->world, ledge_player_entity(run->world)), 3);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_start_side_by_side),
        cmocka_unit_test(a_further_player_moves_exactly_as_the_first_would),
        cmocka_unit_test(whoever_is_left_behind_is_brought_to_the_one_who_goes),
        cmocka_unit_test(they_go_to_the_leader_past_another_who_lags),
        cmocka_unit_test(of_two_who_part_the_one_further_from_the_entry_leads),
        cmocka_unit_test(one_who_falls_from_a_climb_is_brought_back_up),
        cmocka_unit_test(the_dead_come_back_after_two_seconds_as_they_would_start),
        cmocka_unit_test(nobody_comes_back_into_danger_or_behind_a_wall),
        cmocka_unit_test(nobody_comes_back_near_whatever_hurts),
        cmocka_unit_test(a_place_at_the_friends_height_comes_first),
        cmocka_unit_test(a_run_is_lost_with_the_last_death_or_the_time),
        cmocka_unit_test(one_in_tow_outlives_a_friend_who_leaps_to_their_death),
        cmocka_unit_test(any_player_wins_for_all),
        cmocka_unit_test(a_door_a_pipe_or_a_teleport_takes_everyone),
        cmocka_unit_test(they_bounce_off_heads_and_otherwise_pass_through),
        cmocka_unit_test(one_whom_a_block_closes_round_is_brought_out),
        cmocka_unit_test(a_lock_brings_in_those_outside),
        cmocka_unit_test(a_scroll_crushes_only_the_last),
        cmocka_unit_test(players_join_and_leave_and_keep_their_numbers),
        cmocka_unit_test(leaving_a_dead_friend_does_not_lose_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
