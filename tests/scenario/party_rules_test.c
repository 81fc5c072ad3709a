/* Several players: on whom rules, items, enemies and mechanisms act. */
#include "support/party.h"

#include "ledge/load.h"

#define BLOCK(rules) "'legend': {'X': 'x'}, 'blocks': {'x': {'rules': [" rules "]}}"
#define CARRY "'entity_types': {'player': {'abilities': {'carry': {}}}}"

static bool has_ability(const Scenario *run, int32_t number, const char *name) {
    return ledge_player_has_ability(run->world, ledge_party_entity(run->world, number),
                                    ledge_level_find_ability(run->level, name));
}

static void a_rule_acts_on_whoever_set_it_off(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", ".X....P", TEN),
                                BLOCK("{'on': 'overlap', 'if': {'form': 'small'}, 'do': [{'form': 'big'}, "
                                      "{'star': 600}, {'grant': 'dash'}, {'coins': 3}]}"));
    state_of(run, 0)->progress.form = LEDGE_FORM_FIRE;
    scenario_play(run, "80 | left");
    assert_int_equal(state_of(run, 1)->progress.form, LEDGE_FORM_BIG);
    assert_true(state_of(run, 1)->star > 0 && has_ability(run, 1, "dash"));
    assert_int_equal(state_of(run, 1)->progress.coins, 3);
    assert_true(state_of(run, 0)->star == 0 && !has_ability(run, 0, "dash"));
    assert_int_equal(state_of(run, 0)->progress.coins, 0);
    scenario_play(run, "1 | | join");
    assert_true(has_ability(run, 2, "dash"));
    scenario_end(run);
}

static void an_ability_that_can_be_taken_only_once_goes_to_all(void **state) {
    (void)state;
    static const char *const gifts[] = {
        BLOCK("{'on': 'overlap', 'do': [{'grant': 'dash'}, {'become': 'empty'}]}"),
        BLOCK("{'on': 'overlap', 'do': [{'grant': 'dash'}, {'spend': 1}]}"),
        ("'legend': {'X': 'x'}, 'entity_types': {'x': {'role': 'item', 'states': {'lie': {'rules': ["
         "{'on': 'touch', 'do': [{'grant': 'dash'}, {'remove': true}]}]}}}}"),
    };
    for (size_t index = 0; index < LEDGE_COUNT(gifts); index++) {
        Scenario *run = party_start(3, ROWS("", "", ".X....P...", "########.."), gifts[index]);
        party_play_until(run, "1 | | right", 2, LEDGE_DEAD);
        scenario_play(run, "80 | left");
        assert_presence(run, 2, LEDGE_DEAD);
        party_play_until(run, "1", 2, LEDGE_IN_PLAY);
        assert_true(has_ability(run, 0, "dash") && has_ability(run, 1, "dash") &&
                    has_ability(run, 2, "dash"));
        scenario_end(run);
    }
}

static void settings_on_the_placed_player_hold_for_every_hero(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("", "", ".....Q....", TEN),
        "'legend': {'Q': {'type': 'player', 'form': 'big', 'abilities': {'dash': {}}}}, 'entity_types': {"
        "'wren': {'extends': 'player', 'health': 2, 'abilities': {'air_jump': {}}}}");
    scenario_play(run, "60 | join=wren");
    const LedgeEntity *wren = ledge_party_entity(run->world, 1);
    assert_string_equal(ledge_entity_kind(run->world, wren)->name, "wren");
    assert_true(has_ability(run, 1, "dash") && has_ability(run, 1, "air_jump") &&
                !has_ability(run, 0, "air_jump"));
    assert_int_equal(state_of(run, 1)->progress.form, LEDGE_FORM_BIG);
    assert_int_equal(ledge_player_full_health(run->world, wren), 2);
    scenario_end(run);
}

static void a_start_rule_empowers_each_and_pays_once(void **state) {
    (void)state;
    Scenario *run = party_start(3, ROWS("X", "", "......P", TEN),
                                BLOCK("{'on': 'start', 'do': [{'grant': 'dash'}, {'coins': 3}]}"));
    scenario_play(run, "1");
    assert_true(has_ability(run, 0, "dash") && has_ability(run, 1, "dash") && has_ability(run, 2, "dash"));
    assert_int_equal(ledge_party_progress(run->world).coins, 3);
    scenario_end(run);
}

static void coins_are_counted_and_spent_together(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", ".X.o..P.oo", TWENTY),
                                BLOCK("{'on': 'overlap', 'if': {'coins': 3}, 'do': [{'coins': -2}]}"));
    state_of(run, 0)->progress.coins_collected = 97;
    scenario_play(run, "50 right | left, 50 | left");
    assert_int_equal(state_of(run, 0)->progress.coins, 1);
    assert_int_equal(state_of(run, 1)->progress.coins, 0);
    assert_int_equal(ledge_party_progress(run->world).lives, 1);
    scenario_end(run);
}

static void items_enemies_and_hazards_touch_the_one_who_touches_them(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", "..^.....P", TEN),
                                "'entities': [{'type': 'mushroom', 'at': [5, 2], 'speed': 0}]");
    scenario_play(run, "35 | left");
    assert_int_equal(state_of(run, 1)->progress.form, LEDGE_FORM_BIG);
    scenario_play(run, "40 | left");
    assert_int_equal(state_of(run, 1)->progress.form, LEDGE_FORM_SMALL);
    assert_presence(run, 0, LEDGE_IN_PLAY);
    scenario_end(run);

    /* One who joins late comes after the enemies in the list. */
    run = scenario_start(ROWS("", "", "", "", "........P", TWENTY),
                         "'entities': [{'type': 'walker', 'at': [2, 4], 'speed': 0}, {'type': 'spiky', 'at': "
                         "[0, 4], 'speed': 0}]");
    scenario_play(run, "1 | join, 80");
    party_put(run, 1, 2, 1);
    scenario_play(run, "80");
    assert_int_equal(state_of(run, 1)->progress.score, 100);
    party_play_until(run, "1 | left", 1, LEDGE_DEAD);
    assert_presence(run, 0, LEDGE_IN_PLAY);
    scenario_end(run);
}

static void each_has_their_own_shots_which_score_for_them_and_spare_friends(void **state) {
    (void)state;
    Scenario *run = party_start(2, ROWS("", "", "..P", TWENTY),
                                "'entity_types': {'player': {'form': 'fire'}}, 'entities': [{'type': "
                                "'walker', 'at': [14, 2], 'speed': 0}]");
    party_put(run, 0, 7, 2);
    scenario_play(run, "1 run | run, 10, 1 run | run, 10, 1 run | run");
    assert_int_equal(scenario_count_entities(run, "fireball"), 4);
    scenario_end(run);

    run = party_start(2, ROWS("", "", "..P", TWENTY),
                      "'entity_types': {'player': {'form': 'fire'}}, 'entities': [{'type': 'walker', 'at': "
                      "[9, 2], 'speed': 0}]");
    party_put(run, 0, 7, 2);
    scenario_play(run, "1 | run, 90");
    assert_true(state_of(run, 1)->progress.score > 0);
    assert_int_equal(state_of(run, 0)->progress.score, 0);
    assert_int_equal(state_of(run, 0)->progress.form, LEDGE_FORM_FIRE);
    scenario_end(run);
}

static void enemies_go_for_the_nearest_who_is_in_play(void **state) {
    (void)state;
    Scenario *run =
        party_start(2, ROWS("", "", "..P", THIRTY),
                    "'entity_types': {'hound': {'states': {'hunt': {'chase': 0.5}}}}, 'entities': [{'type': "
                    "'hound', 'at': [14, 2]}, {'type': 'cannon', 'at': [14, 1]}]");
    party_put(run, 1, 21, 2);
    scenario_play(run, "30");
    assert_true(scenario_entity(run, "hound")->body.vx > 0);
    ledge_entity_strike(run->world, ledge_party_entity(run->world, 1), LEDGE_BLOW_FATAL, 1);
    scenario_play(run, "30");
    assert_true(scenario_entity(run, "hound")->body.vx < 0);
    scenario_end(run);

    run = party_start(2, ROWS("", "", "..P", THIRTY), "'entities': [{'type': 'cannon', 'at': [14, 2]}]");
    party_put(run, 1, 21, 2);
    for (int32_t tick = 0; tick < 600 && !scenario_entity(run, "cannonball"); tick++) {
        scenario_play(run, "1");
    }
    assert_int_equal(scenario_entity(run, "cannonball")->facing, 1);
    scenario_end(run);
}

static void any_player_works_plates_crates_and_platforms(void **state) {
    (void)state;
    Scenario *run = party_start(
        2, ROWS("", "", "..P......c", "#####p##############...", "", "", ""),
        "'legend': {'p': 'plate', 'c': 'crate'}, 'entities': [{'type': 'falling_platform', 'at': [21, 3]}]");
    party_put(run, 1, 5, 2);
    scenario_play(run, "3");
    assert_true(ledge_world_switch(run->world, ledge_level_find_switch(run->level, "plate")));
    scenario_play(run, "90 | right");
    LedgeFixed pushed_to = scenario_entity(run, "crate")->body.box.x;
    assert_true(pushed_to > TILES(10));
    party_put(run, 0, 15, 2);
    scenario_play(run, "120 left |");
    pushed_to = scenario_entity(run, "crate")->body.box.x;
    scenario_play(run, "60 left | right");
    assert_near(scenario_entity(run, "crate")->body.box.x, pushed_to, PIXELS(4));
    party_put(run, 1, 21, 1);
    party_play_until(run, "1", 1, LEDGE_DEAD);
    scenario_end(run);
}

static void what_is_carried_goes_along_and_is_dropped_at_a_death(void **state) {
    (void)state;
    Scenario *run = party_start(
        2, ROWS("", "", "..c...P", TEN),
        CARRY ", 'legend': {'c': 'crate'}, 'areas': {'cave': {'tiles': ['..........', '..........', "
              "'##########']}}, 'entities': [{'type': 'door', 'at': [6, 2], 'to': [5, 1], 'area': 'cave'}]");
    scenario_play(run, "25 | left run, 1 up | run, 90 | run");
    assert_string_equal(run->world->area.name, "cave");
    const LedgeEntity *crate = scenario_entity(run, "crate");
    assert_true(crate->flags & LEDGE_ENTITY_CARRIED);
    assert_near(crate->body.box.x, body_of(run, 1)->box.x, TILES(1));
    ledge_entity_strike(run->world, ledge_party_entity(run->world, 1), LEDGE_BLOW_FATAL, 1);
    assert_false(crate->flags & LEDGE_ENTITY_CARRIED);
    scenario_end(run);
}

static void a_checkpoint_is_for_all_and_keeps_what_each_has(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("", "", "..C.oX...P", TWENTY),
        "'legend': {'C': 'checkpoint', 'X': 'x'}, 'blocks': {'x': {'rules': [{'on': 'overlap', 'do': "
        "[{'form': 'big'}, {'grant': 'dash'}]}]}}, 'entity_types': {'wren': {'extends': 'player'}}");
    assert_true(ledge_party_add(run->world, 2, "wren", LEDGE_NEW_PROGRESS));
    scenario_play(run, "120 | | left");
    scenario_resume(run);
    assert_near(body_of(run, 0)->box.x, TILES(2), PIXELS(4));
    assert_near(body_of(run, 2)->box.x, TILES(2), TILES(2));
    assert_presence(run, 1, LEDGE_ABSENT);
    assert_string_equal(ledge_entity_kind(run->world, ledge_party_entity(run->world, 2))->name, "wren");
    assert_int_equal(state_of(run, 2)->progress.form, LEDGE_FORM_BIG);
    assert_true(has_ability(run, 2, "dash") && !has_ability(run, 0, "dash"));
    assert_int_equal(ledge_party_progress(run->world).coins, 1);
    scenario_end(run);
}

/* As a plugin of the first version would do it: it gives as many coins as the player's column. */
static void pay_by_column(const LedgeFiring *firing, const void *arguments) {
    (void)arguments;
    LedgeVector at = ledge_box_centre(ledge_player_entity(firing->world)->body.box);
    ledge_player_add_coins(firing->world, ledge_cell_of(at.x), at);
    ledge_world_set_tile(firing->world, firing->index, 0);
}

static void an_old_plugin_sees_the_first_player_and_acts_on_the_actor(void **state) {
    (void)state;
    static const LedgeAction pay = {.name = "pay", .description = "Pays.", .run = pay_by_column};
    static const LedgeAction *const actions[] = {&pay, NULL};
    static const LedgeExtension plugin = {.api_version = 1, .name = "old", .actions = actions};
    LedgeLoadOptions options = {.extensions = (const LedgeExtension *const[]){&plugin, NULL}};
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_string(
        "level.json",
        "{\"tiles\": [\".X.....P\", \"########\"], \"legend\": {\"X\": \"x\"},"
        "\"blocks\": {\"x\": {\"rules\": [{\"on\": \"overlap\", \"do\": [{\"pay\": {}}]}]}}}",
        &options, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(level);
    Scenario *run = scenario_start_level(level, LEDGE_NEW_PROGRESS);
    assert_true(ledge_party_add(run->world, 1, NULL, LEDGE_NEW_PROGRESS));
    scenario_play(run, "90 | left");
    assert_int_equal(state_of(run, 1)->progress.coins, 7);
    assert_int_equal(state_of(run, 0)->progress.coins, 0);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_acts_on_whoever_set_it_off),
        cmocka_unit_test(an_ability_that_can_be_taken_only_once_goes_to_all),
        cmocka_unit_test(settings_on_the_placed_player_hold_for_every_hero),
        cmocka_unit_test(a_start_rule_empowers_each_and_pays_once),
        cmocka_unit_test(coins_are_counted_and_spent_together),
        cmocka_unit_test(items_enemies_and_hazards_touch_the_one_who_touches_them),
        cmocka_unit_test(each_has_their_own_shots_which_score_for_them_and_spare_friends),
        cmocka_unit_test(enemies_go_for_the_nearest_who_is_in_play),
        cmocka_unit_test(any_player_works_plates_crates_and_platforms),
        cmocka_unit_test(what_is_carried_goes_along_and_is_dropped_at_a_death),
        cmocka_unit_test(a_checkpoint_is_for_all_and_keeps_what_each_has),
        cmocka_unit_test(an_old_plugin_sees_the_first_player_and_acts_on_the_actor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
