/* What a run that goes on from a checkpoint starts with, and how a replay holds it. */
#include "support/scenario.h"

#include "ledge/cast.h"
#include "ledge/load.h"
#include "support/messages.h"

#include <string.h>

#define LEGEND "'legend': {'c': 'checkpoint', 'k': 'key', 'D': 'locked_door', 'x': 'mine', 'l': 'life'}"

static void parse(LedgeReplay *replay, const char *text, LedgeDiagnostics *diagnostics) {
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, "run", text, strlen(text), NULL));
    ledge_replay_parse(replay, &source, diagnostics);
    ledge_source_free(&source);
}

static void walk_to_checkpoint(Scenario *run) {
    for (int tick = 0; !run->world->at_checkpoint; tick++) {
        assert_true(tick < 600);
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
}

/* Goes on in a new world, by way of a replay's text, whose lines after `start` must be `expected`. */
static void resume(Scenario *run, const char *expected) {
    LedgeReplay taken;
    LedgeReplay copy;
    LedgeReplay read;
    LedgeText text = {0};
    LedgeDiagnostics diagnostics = {0};
    assert_true(ledge_replay_resume(&taken, run->world));
    assert_true(ledge_replay_copy(&copy, &taken));
    LedgeWorld *direct = ledge_replay_create_world(&taken, run->level);
    ledge_replay_free(&taken);
    ledge_replay_format(&copy, &text);
    text.data[text.length - 1] = '\0';
    assert_string_equal(strchr(strstr(text.data, "checkpoint="), '\n') + 1, expected);

    parse(&read, text.data, &diagnostics);
    assert_true(ledge_replay_prepare(&read, "run", run->level, false, &diagnostics));
    assert_messages(&diagnostics, "");
    ledge_world_destroy(run->world);
    run->world = ledge_replay_create_world(&read, run->level);
    assert_int_equal(ledge_world_hash(run->world), ledge_world_hash(direct));
    ledge_world_destroy(direct);
    ledge_replay_free(&read);
    ledge_replay_free(&copy);
    ledge_text_free(&text);
}

static int32_t counter(const Scenario *run, const char *name) {
    return *ledge_world_counter(run->world, ledge_level_find_counter(run->level, name));
}

static void a_key_taken_before_the_checkpoint_still_opens_the_door(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS(".Pko..c..D..F.", "##############"), LEGEND ", 'blocks': {'mine': {}}");
    walk_to_checkpoint(run);
    resume(run,
           "counter keys=1\ncell main 2 0 empty\ncell main 3 0 empty\ncell main 6 0 checkpoint_reached\n");
    assert_int_equal(counter(run, "keys"), 1);
    assert_int_equal(ledge_player(run->world)->progress.coins, 1);
    scenario_play(run, "200 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_WON);
    scenario_end(run);
}

static void a_checkpoint_with_nothing_to_restore_adds_no_line_and_no_hash(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P.x..F.", "########"),
                                   LEGEND ", 'blocks': {'mine': {'collision': 'none', 'rules': [{'on': "
                                          "'overlap', 'do': [{'checkpoint': true}]}]}}");
    walk_to_checkpoint(run);
    LedgeWorld *plain = ledge_world_create(run->level, ledge_player(run->world)->progress);
    resume(run, "");
    assert_int_equal(ledge_world_hash(run->world), ledge_world_hash(plain));
    ledge_world_destroy(plain);
    scenario_end(run);
}

static void switches_charges_covers_and_timers_go_on_under_any_name(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("x.........", ".P..c...F.", "##########"), LEGEND
                       ", 'blocks': {'mine': {'charges': 5, 'rules': [{'on': 'timer', 'do': [{'toggle': 'a "
                       "#1,=%\xc3\xa9'}]}]},"
                       " 'a lid': {'charges': 5, 'rules': [{'on': 'timer', 'do': [{'revert': true}]}]}}");
    int32_t toggled = ledge_level_find_switch(run->level, "a #1,=%\xc3\xa9");
    walk_to_checkpoint(run);
    ledge_world_set_switch(run->world, toggled, true);
    ledge_world_cover_tile(run->world, 0, ledge_level_find_block(run->level, "a lid"));
    ledge_world_use_tile(run->world, 0, 2);
    ledge_world_start_timer(run->world, 0, 30);
    resume(run, "switch a%20%231%2C%3D%25%C3%A9=1\ncell main 0 0 a%20lid used=2 covered=mine\n"
                "cell main 4 1 checkpoint_reached\ntimer main 0 0 30\n");
    assert_true(ledge_world_switch(run->world, toggled));
    assert_int_equal(ledge_world_use_tile(run->world, 0, 0), 2);
    scenario_play(run, "29");
    assert_string_equal(scenario_block(run, 0, 0), "a lid");
    scenario_play(run, "1");
    assert_string_equal(scenario_block(run, 0, 0), "mine");
    scenario_end(run);
}

static void start_rules_give_nothing_twice_but_the_form_and_an_enemy(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("............x.", ".P..c......F..", "##############"), LEGEND
        ", 'blocks': {'mine': {'collision': 'none', 'rules': [{'on': 'start', 'do': [{'count': 'keys'},"
        " {'coins': 3}, {'form': 'fire'}, {'spawn': 'walker'}, {'spawn': 'life'}]}]}}");
    walk_to_checkpoint(run);
    for (int visit = 0; visit < 2; visit++) {
        ledge_player(run->world)->progress.form = LEDGE_NONE;
        resume(run, "counter keys=1\nvariable resumed=1\ncell main 4 1 checkpoint_reached\n");
        scenario_play(run, "2");
        assert_int_equal(counter(run, "keys"), 1);
        assert_int_equal(ledge_player(run->world)->progress.coins, 3);
        assert_int_equal(ledge_player(run->world)->progress.form, LEDGE_FORM_FIRE);
        assert_int_equal(scenario_count_entities(run, "walker"), 1);
        assert_int_equal(scenario_count_entities(run, "life"), 0);
    }
    scenario_end(run);
}

static void what_was_beaten_or_collected_stays_away(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P.l..c.......#.....#..F.", "#########################"),
                                   LEGEND ", 'blocks': {'mine': {}}, 'entities': [{'type': 'walker', 'at': "
                                          "[17, 0]}, {'type': 'walker', 'at': [17.25, 0]},"
                                          " {'type': 'boss', 'at': [19, 0], 'switch': 'won'}]");
    walk_to_checkpoint(run);
    assert_int_equal(ledge_player(run->world)->progress.lives, 1);
    assert_true(ledge_entity_strike(run->world, scenario_entity(run, "walker") + 1, LEDGE_BLOW_FATAL, 1));
    ledge_entity_strike(run->world, scenario_entity(run, "boss"), LEDGE_BLOW_FATAL, 1);
    resume(run, "switch won=1\ncell main 6 0 checkpoint_reached\nbeaten main 3 0 life\n"
                "beaten main 17 0 walker[1]\nbeaten main 19 0 boss\n");
    assert_int_equal(scenario_count_entities(run, "walker"), 1);
    assert_int_equal(scenario_count_entities(run, "boss") + scenario_count_entities(run, "life"), 0);
    scenario_end(run);
}

static void an_extension_keeps_its_state(void **state) {
    (void)state;
    static const LedgeExtension tally = {LEDGE_API_VERSION, "tally", .state_size = 3 * sizeof(int32_t)};
    const LedgeExtension *const extensions[] = {&ledge_cast_extension, &tally, NULL};
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_string(
        "a.json", "{\"legend\": {\"c\": \"checkpoint\"}, \"tiles\": [\"P.c.\", \"####\"]}",
        &(LedgeLoadOptions){.extensions = extensions}, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    Scenario *run = scenario_start_level(level, LEDGE_NEW_PROGRESS);
    const int32_t words[] = {7, 0, INT32_MIN};
    memcpy(ledge_extension_state(run->world, &tally), words, sizeof words);
    walk_to_checkpoint(run);
    resume(run, "extension tally=7\nextension tally[2]=-2147483648\ncell main 2 0 checkpoint_reached\n");
    assert_memory_equal(ledge_extension_state(run->world, &tally), words, sizeof words);
    scenario_end(run);
}

static void a_checkpoint_that_has_become_solid_is_stood_on(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROWS("......", ".P..F.", "######"), NULL);
    LedgeReplay replay;
    parse(&replay, "start checkpoint=8\ncell main 2 1 ground\n", NULL);
    LedgeWorld *world = ledge_replay_create_world(&replay, level);
    assert_int_equal(ledge_box_bottom(ledge_player_entity(world)->body.box), TILES(1));
    ledge_world_destroy(world);
    ledge_replay_free(&replay);
    ledge_level_destroy(level);
}

static void a_malformed_line_is_placed_and_explained(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    LedgeReplay replay;
    parse(&replay,
          "counter\ncounter keys\nswitch red=2\ncounter a%4=1\ncell main 1\ncell main 1 2 a used=-1\n"
          "timer main 1 2 0\nbeaten main 1 2 a[1\ncell main 1 2 a b\nconter keys=1\n"
          "counter keys=2147483648\ncounter keys=1x\n",
          &diagnostics);
    assert_messages(&diagnostics, "run:1:8: error: expected the name\n"
                                  "run:2:13: error: expected \"=\"\n"
                                  "run:3:12: error...from 0 to 1\n"
                                  "run:4:10: error...hexadecimal\n"
                                  "run:5:12: error: expected a row\n"
                                  "run:6:22: error: expected the charges\n"
                                  "run:7:16: error: expected the ticks\n"
                                  "run:8:20: error: expected \"]\"\n"
                                  "run:9:17: error: unexpected \"b\"\n"
                                  "run:10:1: error...did you mean \"counter\"\n"
                                  "run:11:14: error: expected a value\n"
                                  "run:12:14: error: expected a value");
    assert_null(replay.extras);
}

static void what_the_level_lacks_is_an_error_unless_it_has_changed(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROWS(".P..F.", "######"), NULL);
    LedgeDiagnostics diagnostics = {0};
    LedgeReplay replay;
    parse(&replay,
          "counter kyes=1\ncounter keys[1]=1\ntimer cave 0 0 5\ncell main 6 0 empty\n"
          "cell main 0 0 empty covered=fog\nbeaten main 0 0 walker\n",
          NULL);
    assert_false(ledge_replay_prepare(&replay, "run", level, false, &diagnostics));
    assert_messages(&diagnostics, "run:1:9: error: the level has no counter \"kyes\"; did you mean \"keys\"\n"
                                  "run:2:9: error...index 1 is too high\n"
                                  "run:3:7: error...no room \"cave\"\n"
                                  "run:4:6: error...column 6, row 0 is outside\n"
                                  "run:5:6: error...no block \"fog\"\n"
                                  "run:6:8: error...places no \"walker\"");
    ledge_replay_free(&replay);

    parse(&replay, "level 0123456789abcdef\ncell main 6 0 empty\ncounter keys=4\n", NULL);
    assert_false(ledge_replay_prepare(&replay, "run", level, false, &diagnostics));
    assert_messages(&diagnostics, "run:1:1: warning...have changed\nrun:2:6: warning...outside");
    LedgeReplay fitted;
    assert_true(ledge_replay_start_like(&fitted, level, &replay));
    assert_true(ledge_replay_prepare(&fitted, "run", level, false, NULL));
    Scenario run = {.level = level, .world = ledge_replay_create_world(&fitted, level)};
    assert_int_equal(counter(&run, "keys"), 4);
    ledge_world_destroy(run.world);
    ledge_replay_free(&fitted);
    ledge_replay_free(&replay);
    ledge_level_destroy(level);
}

static void a_profile_keeps_a_name_of_63_letters(void **state) {
    (void)state;
    const char line[] = "physics 123456789_123456789_123456789_123456789_123456789_123456789_123";
    LedgeReplay replay;
    LedgeReplay copy;
    parse(&replay, line, NULL);
    assert_true(ledge_replay_copy(&copy, &replay));
    ledge_replay_free(&replay);
    assert_string_equal(ledge_replay_physics_name(&copy), strchr(line, '1'));
    ledge_replay_free(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_taken_before_the_checkpoint_still_opens_the_door),
        cmocka_unit_test(a_checkpoint_with_nothing_to_restore_adds_no_line_and_no_hash),
        cmocka_unit_test(switches_charges_covers_and_timers_go_on_under_any_name),
        cmocka_unit_test(start_rules_give_nothing_twice_but_the_form_and_an_enemy),
        cmocka_unit_test(what_was_beaten_or_collected_stays_away),
        cmocka_unit_test(an_extension_keeps_its_state),
        cmocka_unit_test(a_checkpoint_that_has_become_solid_is_stood_on),
        cmocka_unit_test(a_malformed_line_is_placed_and_explained),
        cmocka_unit_test(what_the_level_lacks_is_an_error_unless_it_has_changed),
        cmocka_unit_test(a_profile_keeps_a_name_of_63_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
