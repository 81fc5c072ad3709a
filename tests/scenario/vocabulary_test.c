/* The triggers, conditions and actions of rules, where the standard blocks do not already show them. */
#include "support/block_scenario.h"

#define FLOOR ROWS("...", ".P.", "#x#")
#define PASSAGE ROWS("P.x...", "######")
#define OWN "'legend': {'x': 'mine', 'm': 'mushroom'}, 'blocks': {'mine': "
#define SOLID "{'extends': 'ground', 'rules': [%s]}}"
#define OPEN "{'extends': 'support', 'rules': [%s]}}"
#define CELLAR ", 'areas': {'cellar': {'tiles': ['....', '....', '####']}}"

static Scenario *start_solid(const char *const *rows, const char *rules) {
    return block_scenario_start(rows, OWN SOLID CELLAR, rules);
}

static Scenario *start_open(const char *const *rows, const char *rules) {
    return block_scenario_start(rows, OWN OPEN CELLAR, rules);
}

/* Runs some actions on the first tick, and then a script. */
static Scenario *after(const char *actions, const char *script) {
    Scenario *run = block_scenario_start(
        FLOOR, OWN "{'extends': 'ground', 'rules': [{'on': 'start', 'do': [%s]}]}}" CELLAR, actions);
    scenario_play(run, script);
    return run;
}

static void conditions_on_the_run_hold_on_the_right_ticks(void **state) {
    (void)state;
    static const struct {
        const char *before, *conditions, *script;
        int32_t ticks;
    } cases[] = {
        {"", "'form': 'small'", "10", 10},
        {"", "'form': 'big'", "10", 0},
        {"{'form': 'fire'}", "'form': 'big'", "10", 10},
        {"{'form': 'big'}", "'form': 'fire'", "10", 0},
        {"{'star': 600}", "'star': true", "10", 10},
        {"{'star': 600}, {'star': 0}", "'star': false", "10", 10},
        {"{'coins': 2}", "'coins': 2", "10", 10},
        {"{'coins': 2}, {'coins': -1}", "'coins': 2", "10", 0},
        {"", "'button': 'up'", "2, 3 up, 2, 3 up", 6},
        {"", "'pressed': 'up'", "2, 3 up, 2, 3 up", 2},
        {"{'toggle': 'a'}", "'switch': 'a'", "10", 10},
        {"{'toggle': 'a'}, {'toggle': 'a'}", "'switch': 'a'", "10", 0},
        {"{'switch_on': 'a'}, {'switch_on': 'a'}", "'switch_off': 'a'", "10", 0},
        {"{'switch_on': 'a'}, {'switch_off': 'a'}", "'switch_off': 'a'", "10", 10},
        {"", "'counter': 'n'", "10", 0},
        {"{'count': 'n'}", "'counter': 'n'", "10", 10},
        {"", "'counter': {'name': 'n', 'at_most': 0}", "10", 10},
        {"{'count': {'name': 'n', 'set': 4}}", "'counter': {'name': 'n', 'at_least': 4, 'at_most': 4}", "10",
         10},
        {"{'count': {'name': 'n', 'set': 4, 'add': 1}}", "'counter': {'name': 'n', 'at_most': 4}", "10", 0},
        {"{'spend': 1}", "'charges': 2", "10", 10},
        {"{'spend': 2}", "'charges': 2", "10", 0},
        {"", "'occupied': false", "10", 10},
        {"", "'every': 5", "20", 4},
        {"", "'every': {'ticks': 5, 'lasting': 2}", "20", 8},
        {"", "'chance': 0", "50", 0},
        {"", "'chance': 1", "50", 50},
        {"", "'facing': 'left'", "4, 1 left, 2", 3},
        {"", "'side': 'top'", "10", 10},
        {"", "'by': 'enemy'", "10", 0},
        {"{'coins': 1}", "'coins': 1, 'button': 'up'", "5, 5 up", 5},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run =
            block_scenario_start(FLOOR,
                                 OWN "{'extends': 'ground', 'charges': 3, 'rules': [{'on': 'start', 'do': "
                                     "[%s]}, {'on': 'stand', 'if': {%s}, 'do': []}]}}",
                                 cases[index].before, cases[index].conditions);
        scenario_play(run, cases[index].script);
        int32_t ticks = block_scenario_firings(run, "stand");
        scenario_end(run);
        if (ticks != cases[index].ticks) {
            fail_msg("%s after [%s] held for %d ticks", cases[index].conditions, cases[index].before, ticks);
        }
    }
}

static void chance_is_fair_and_repeats(void **state) {
    (void)state;
    int32_t firings[2];
    for (size_t index = 0; index < 2; index++) {
        Scenario *run = start_solid(FLOOR, "{'on': 'stand', 'if': {'chance': 0.25}, 'do': []}");
        scenario_play(run, "1000");
        firings[index] = block_scenario_firings(run, "stand");
        scenario_end(run);
    }
    assert_near(firings[0], 250, 50);
    assert_int_equal(firings[0], firings[1]);
}

static void conditions_on_a_passing_actor(void **state) {
    (void)state;
    static const struct {
        const char *conditions;
        int32_t fewest, most;
    } cases[] = {
        {"", 14, 16},
        {"'inside': true", 8, 9},
        {"'entering': true", 1, 1},
        {"'entering': true, 'side': 'left'", 1, 1},
        {"'entering': true, 'side': 'right'", 0, 0},
        {"'speed': 1.5", 14, 16},
        {"'speed': 2", 0, 0},
        {"'falling': 0.1", 0, 0},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(
            PASSAGE, OWN "{'extends': 'support', 'rules': [{'on': 'overlap', 'if': {%s}, 'do': []}]}}",
            cases[index].conditions);
        scenario_play(run, "60 right");
        assert_between(block_scenario_firings(run, "overlap"), cases[index].fewest, cases[index].most);
        scenario_end(run);
    }
}

static void speeds_are_those_before_the_impact(void **state) {
    (void)state;
    const char *glass = "{'on': 'land', 'if': {'falling': 5}, 'do': [{'become': 'empty'}]}, {'on': 'side', "
                        "'if': {'speed': 3}, 'do': [{'become': 'empty'}]}";
    for (size_t hard = 0; hard < 2; hard++) {
        Scenario *run = start_solid(
            hard ? ROWS("P", ".", ".", ".", "x", "#") : ROWS(".", ".", "P", ".", "x", "#"), glass);
        scenario_play(run, "60");
        assert_block(run, 0, 4, hard ? "empty" : "mine");
        scenario_end(run);

        run = start_solid(ROWS("P......x", "########"), glass);
        scenario_play(run, hard ? "90 right run" : "90 right");
        assert_block(run, 7, 0, hard ? "empty" : "mine");
        scenario_end(run);
    }
}

static void by_and_entity_pick_the_actor(void **state) {
    (void)state;
    static const struct {
        const char *conditions;
        int32_t actors;
    } cases[] = {
        {"", 1},
        {"'by': 'enemy'", 2},
        {"'by': 'item'", 1},
        {"'by': 'any'", 4},
        {"'by': ['player', 'item']", 2},
        {"'by': 'any', 'entity': 'walker'", 1},
        {"'entity': 'walker'", 0},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(
            ROWS("P#.#k#m", "#######", "#######"),
            OWN "{'extends': 'ground'}, 'ground': {'extends': 'ground', 'rules': [{'on': 'stand', 'if': "
                "{%s}, 'do': []}]}}, 'entities': [{'type': 'walker', 'at': [2, 0], 'speed': 0.1}]",
            cases[index].conditions);
        scenario_play(run, "10");
        assert_int_equal(block_scenario_firings(run, "stand"), 10 * cases[index].actors);
        scenario_end(run);
    }
}

static void the_first_matching_rule_fires_and_its_actions_run_in_order(void **state) {
    (void)state;
    Scenario *run = start_solid(
        FLOOR, "{'on': 'stand', 'if': {'coins': 1}, 'do': [{'timer': 1}, {'become': 'crumbling_shaking'}, "
               "{'timer': 20}, {'timer': 5}]}, {'on': 'stand', 'do': [{'coins': 1}]}");
    scenario_play(run, "21");
    assert_int_equal(block_scenario_progress(run)->coins, 1);
    assert_block(run, 1, 2, "crumbling_shaking");
    scenario_play(run, "1");
    assert_block(run, 1, 2, "crumbled");
    scenario_end(run);
}

static void amounts_stop_at_their_limits(void **state) {
    (void)state;
    Scenario *run = after(
        "{'coins': -5}, {'score': 30}, {'score': -10}, {'lives': 2}, {'count': {'name': 'n', 'add': -3}}",
        "1");
    assert_int_equal(block_scenario_progress(run)->coins, 0);
    assert_int_equal(block_scenario_progress(run)->score, 20);
    assert_int_equal(block_scenario_progress(run)->lives, 2);
    assert_int_equal(block_scenario_counter(run, "n"), 0);
    scenario_end(run);

    run = start_solid(FLOOR, "{'on': 'stand', 'do': [{'coins': 1000000}, {'score': 1000000}, {'lives': "
                             "1000000}, {'count': {'name': 'n', 'add': 1000000}}]}");
    scenario_play(run, "2500");
    assert_int_equal(block_scenario_counter(run, "n"), 1000000000);
    assert_true(block_scenario_progress(run)->coins > 0 && block_scenario_progress(run)->score > 0 &&
                block_scenario_progress(run)->lives > 0);
    scenario_end(run);
}

static void actions_decide_the_run(void **state) {
    (void)state;
    static const struct {
        const char *actions;
        LedgeOutcome outcome;
    } cases[] = {
        {"{'win': true}", LEDGE_WON},
        {"{'hurt': true}", LEDGE_DIED},
        {"{'form': 'big'}, {'hurt': true}", LEDGE_PLAYING},
        {"{'star': 99}, {'hurt': true}", LEDGE_PLAYING},
        {"{'star': 99}, {'form': 'big'}, {'kill': true}", LEDGE_DIED},
        {"{'win': false}, {'hurt': false}, {'kill': false}", LEDGE_PLAYING},
        {"{'kill': true}, {'win': true}", LEDGE_DIED},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = after(cases[index].actions, "5");
        assert_int_equal(scenario_now(run)->outcome, cases[index].outcome);
        scenario_end(run);
    }
}

static void revert_undoes_temporary_changes_only(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{'become': 'ice'}, {'become': {'block': 'mud', 'temporary': true}}, {'become': {'block': 'used', "
         "'temporary': true}}, {'revert': true}",
         "ice"},
        {"{'become': {'block': 'mud', 'temporary': true}}, {'become': 'ice'}, {'revert': true}", "mine"},
        {"{'become': 'ice'}, {'revert': false}", "ice"},
        {"{'spend': 1}", "empty"},
        {"{'become': 'coin_box'}, {'spend': 5}", "used"},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = after(cases[index][0], "1");
        assert_block(run, 1, 2, cases[index][1]);
        scenario_end(run);
    }
}

static void launch_sets_only_the_parts_named(void **state) {
    (void)state;
    Scenario *run = start_open(PASSAGE, "{'on': 'overlap', 'do': [{'launch': -3}, {'become': 'empty'}]}");
    scenario_play_until(run, LEDGE_BUTTON_RIGHT, LEDGE_PLAYER_JUMP);
    assert_int_equal(scenario_now(run)->vy, PIXELS(-3));
    assert_true(scenario_now(run)->vx > PIXELS(1));
    scenario_end(run);
}

static void actions_on_the_actor_work_on_enemies_and_items(void **state) {
    (void)state;
    static const char *const kinds[] = {"walker", "mushroom"};
    for (size_t index = 0; index < LEDGE_COUNT(kinds); index++) {
        const char *const *rows =
            index ? ROWS("P#..m......", "####x######") : ROWS("P#..w......", "####x######");
        Scenario *run =
            start_solid(rows, "{'on': 'stand', 'if': {'by': 'any'}, 'do': [{'launch': {'y': -6}}]}");
        assert_true(block_scenario_entity_rise(run, kinds[index], 20) > TILES(2));
        scenario_end(run);

        run = start_solid(rows, "{'on': 'stand', 'if': {'by': 'any'}, 'do': [{'teleport': [9, 0]}]}");
        scenario_play(run, "2");
        assert_near(scenario_entity(run, kinds[index])->body.box.x, TILES(9), PIXELS(3));
        scenario_end(run);

        run = start_solid(rows, "{'on': 'stand', 'if': {'by': 'any'}, 'do': [{'push': -100}]}");
        scenario_play(run, "1");
        assert_int_equal(scenario_entity(run, kinds[index])->body.box.x, TILES(2));
        scenario_end(run);

        run = start_solid(rows, "{'on': 'stand', 'if': {'by': 'any'}, 'do': [{'hurt': true}]}");
        scenario_play(run, "120");
        assert_null(scenario_entity(run, kinds[index]));
        assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
        scenario_end(run);
    }
}

static void a_push_does_not_hide_other_blocks(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("xxxx", "P.o.", "####"), OWN OPEN ", " BIG_PLAYER,
                                         "{'on': 'overlap', 'do': [{'push': 0.5}]}");
    scenario_play(run, "100");
    assert_int_equal(block_scenario_progress(run)->coins, 1);
    scenario_end(run);
}

static void spawn_heads_the_way_asked(void **state) {
    (void)state;
    static const struct {
        const char *facing;
        int32_t way;
    } cases[] = {{"right", 1}, {"left", -1}, {"away", 1}, {"toward", -1}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(ROWS("P....", "###x#"),
                                             OWN "{'extends': 'ground', 'rules': [{'on': 'start', 'do': "
                                                 "[{'spawn': {'entity': 'walker', 'facing': '%s'}}]}]}}",
                                             cases[index].facing);
        scenario_play(run, "2");
        assert_int_equal(scenario_entity(run, "walker")->facing, cases[index].way);
        scenario_end(run);
    }
}

static void teleport_to_next_goes_round_and_lands_on_solids(void **state) {
    (void)state;
    Scenario *run =
        start_solid(ROWS("P........", "x##xx##x#", "###xx####"),
                    "{'on': 'stand', 'if': {'pressed': 'down'}, 'do': [{'teleport_to_next': {}}]}");
    static const int32_t columns[] = {3, 7, 0};
    for (size_t index = 0; index < LEDGE_COUNT(columns); index++) {
        scenario_play(run, "5 down, 5");
        assert_int_equal(ledge_cell_of(scenario_now(run)->box.x), columns[index]);
        assert_int_equal(scenario_now(run)->bottom, TILES(1));
    }
    scenario_end(run);

    run = after("{'teleport_to_next': {}}, {'teleport_to_next': 'lava'}", "5");
    assert_int_equal(ledge_box_centre(scenario_now(run)->box).x, TILES(1.5));
    scenario_end(run);
}

static void a_timer_in_another_room_changes_that_room_and_shows_nothing(void **state) {
    (void)state;
    Scenario *run =
        start_solid(FLOOR, "{'on': 'stand', 'do': [{'timer': 20}, {'teleport': {'to': [1, 1], 'area': "
                           "'cellar'}}]}, {'on': 'timer', 'if': {'occupied': false, 'inside': false}, 'do': "
                           "[{'spawn': 'walker'}, {'sound': 'note'}, {'effect': 'shake'}, {'coins': 1}, "
                           "{'become': {'block': 'ice', 'connected': true}}, {'teleport': [1, 0]}]}");
    scenario_play(run, "10");
    assert_int_equal(run->world->state.area, 1);
    scenario_play(run, "40");
    assert_int_equal(run->world->state.area, 0);
    assert_int_equal(block_scenario_progress(run)->coins, 1);
    assert_null(scenario_entity(run, "walker"));
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "note") +
                         scenario_count_events(run, LEDGE_EVENT_EFFECT, "shake"),
                     0);
    assert_block(run, 1, 2, "ice");
    scenario_end(run);

    run = after("{'sound': 'note'}, {'effect': 'shake'}", "5");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "note") +
                         scenario_count_events(run, LEDGE_EVENT_EFFECT, "shake"),
                     2);
    scenario_end(run);
}

static void endless_spawning_is_bounded(void **state) {
    (void)state;
    Scenario *run = start_solid(
        ROWS("P#.......#", "##...m...#", "##xxxxxxx#"),
        "{'on': 'stand', 'if': {'by': 'item'}, 'do': [{'spawn': 'mushroom'}, {'spawn': 'mushroom'}]}");
    scenario_play(run, "100");
    assert_between(run->world->entities.count, 50, run->world->entity_limit);
    assert_false(run->world->out_of_memory);
    scenario_end(run);
}

static void rules_that_set_each_other_off_take_a_tick_a_step(void **state) {
    (void)state;
    Scenario *run = start_solid(
        FLOOR,
        "{'on': 'start', 'do': [{'timer': 0}]}, {'on': 'timer', 'do': [{'become': 'mine'}, {'timer': 0}]}");
    scenario_play(run, "50");
    assert_int_equal(block_scenario_firings(run, "start"), 1);
    assert_int_equal(block_scenario_firings(run, "timer"), 49);
    scenario_end(run);

    run =
        block_scenario_start(ROWS("x.x", "###"), OWN OPEN ", 'entities': [{'type': 'player', 'at': [0, 0]}]",
                             "{'on': 'overlap', 'do': [{'teleport_to_next': {}}]}");
    scenario_play(run, "50");
    assert_int_equal(block_scenario_firings(run, "overlap"), 50);
    scenario_end(run);
}

static void a_snapshot_keeps_what_a_temporary_block_was(void **state) {
    (void)state;
    Scenario *run = after("{'become': 'crumbling'}", "10");
    LedgeWorld *copy = ledge_world_create(run->level, LEDGE_NEW_PROGRESS);
    void *snapshot = test_malloc(ledge_world_snapshot_size(run->world));
    ledge_world_save(run->world, snapshot);
    assert_true(ledge_world_restore(copy, snapshot));
    test_free(snapshot);
    for (int32_t tick = 0; tick < 250; tick++) {
        ledge_world_step(copy, LEDGE_BUTTON_RIGHT);
    }
    assert_string_equal(ledge_block_at(copy, (LedgeCell){1, 2})->name, "crumbling");
    ledge_world_destroy(copy);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_on_the_run_hold_on_the_right_ticks),
        cmocka_unit_test(chance_is_fair_and_repeats),
        cmocka_unit_test(conditions_on_a_passing_actor),
        cmocka_unit_test(speeds_are_those_before_the_impact),
        cmocka_unit_test(by_and_entity_pick_the_actor),
        cmocka_unit_test(the_first_matching_rule_fires_and_its_actions_run_in_order),
        cmocka_unit_test(amounts_stop_at_their_limits),
        cmocka_unit_test(actions_decide_the_run),
        cmocka_unit_test(revert_undoes_temporary_changes_only),
        cmocka_unit_test(launch_sets_only_the_parts_named),
        cmocka_unit_test(actions_on_the_actor_work_on_enemies_and_items),
        cmocka_unit_test(a_push_does_not_hide_other_blocks),
        cmocka_unit_test(spawn_heads_the_way_asked),
        cmocka_unit_test(teleport_to_next_goes_round_and_lands_on_solids),
        cmocka_unit_test(a_timer_in_another_room_changes_that_room_and_shows_nothing),
        cmocka_unit_test(endless_spawning_is_bounded),
        cmocka_unit_test(rules_that_set_each_other_off_take_a_tick_a_step),
        cmocka_unit_test(a_snapshot_keeps_what_a_temporary_block_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
