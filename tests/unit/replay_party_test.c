/* Scripts, replays and rewind with several players. */
#include "support/party.h"

#include "ledge/rewind.h"
#include "support/messages.h"

#include <string.h>

#define FIELD ROWS("", "", "......P", LONG_FLOOR)

static bool parse(LedgeReplay *replay, const char *text, LedgeDiagnostics *diagnostics) {
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, "run", text, strlen(text), diagnostics));
    bool parsed = ledge_replay_parse(replay, &source, diagnostics);
    ledge_source_free(&source);
    return parsed;
}

/* From its `format` line on. */
static void assert_written(const LedgeReplay *replay, const char *expected) {
    LedgeText text = {0};
    ledge_replay_format(replay, &text);
    assert_string_equal(strchr(text.data, '\n') + 1, expected);
    ledge_text_free(&text);
}

static void parts_read_alike_however_they_are_spaced(void **state) {
    (void)state;
    const char *const spellings[] = {"players 2\n4 right | left jump\n2 | run\n1\n",
                                     "member 2\n3 RIGHT|left+jump\n1 right |jump,left # | up\n2|run\n1 |\n"};
    for (size_t index = 0; index < LEDGE_COUNT(spellings); index++) {
        LedgeReplay replay;
        assert_true(parse(&replay, spellings[index], NULL));
        assert_written(&replay, "format 2\nmember 2\n\n4 right | left jump\n2 | run\n1\n");
        ledge_replay_free(&replay);
    }
}

static void a_header_and_comings_and_goings_survive_a_copy(void **state) {
    (void)state;
    const char *text =
        "format 2\nmember 3 player red%20fox\nmember 3 start form=big coins=2\nmember 3 ability dash=1\n"
        "member 3 variable damage=1\n\n5 right\n1 leave | join=a%7Cb left\n9 | up | | join\n";
    LedgeReplay replay;
    LedgeReplay copy;
    assert_true(parse(&replay, text, NULL));
    assert_true(ledge_replay_copy(&copy, &replay));
    ledge_replay_free(&replay);
    assert_written(&copy, text);
    assert_true(ledge_replay_set_entrant(&copy, NULL, 2, NULL));
    ledge_replay_truncate(&copy, 5);
    assert_true(ledge_replay_append(&copy, LEDGE_BUTTON_UP, 1));
    assert_written(&copy, "format 1\n\n5 right\n1 up\n");
    ledge_replay_free(&copy);
}

static void mistakes_are_placed(void **state) {
    (void)state;
    LedgeReplay replay;
    LedgeDiagnostics diagnostics = {0};
    assert_false(parse(
        &replay, "1 | | | | up\nplayers 5\nmember 1\nmember 2 level\n1 | rigth | lfet\n1 | join=\n1 | jion\n",
        &diagnostics));
    assert_messages(&diagnostics, "run:1:9: error...at most 4 players\n"
                                  "run:2:9: error...from 1 to 4\n"
                                  "run:3:8: error...from 2 to 4\n"
                                  "run:4:10: error...not \"level\"\n"
                                  "run:5:5: error...did you mean \"right\"\n"
                                  "run:6:10: error...a kind of player\n"
                                  "run:7:5: error...did you mean \"join\"");
    LedgeLevel *level = scenario_level(FIELD, NULL);
    assert_true(parse(&replay, "players 2\n1 | up\n1 | | up\n1 | | join\n", NULL));
    assert_false(ledge_replay_prepare(&replay, "run", level, false, &diagnostics));
    assert_messages(&diagnostics, "run:3:5: error...player 3, but the run has 2 players");
    ledge_replay_free(&replay);
    ledge_level_destroy(level);
}

static void a_run_that_is_rewound_past_a_join_is_one_players_again(void **state) {
    (void)state;
    Scenario *alone = scenario_start(FIELD, NULL);
    Scenario *run = scenario_start(FIELD, NULL);
    LedgeRewind *history = ledge_rewind_create(1, SIZE_MAX);
    scenario_play(run, "20 right");
    assert_true(ledge_rewind_push(history, run->world));
    scenario_play(run, "1 | join, 60 left | right jump");
    uint64_t together = ledge_world_hash(run->world);
    assert_true(ledge_rewind_pop(history, run->world));
    scenario_play(alone, "20 right");
    assert_int_equal(ledge_world_hash(run->world), ledge_world_hash(alone->world));
    assert_int_equal(ledge_world_snapshot_size(run->world), ledge_world_snapshot_size(alone->world));
    scenario_play(run, "1 | join, 60 left | right jump");
    assert_int_equal(ledge_world_hash(run->world), together);
    ledge_rewind_destroy(history);
    scenario_end(run);
    scenario_end(alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_read_alike_however_they_are_spaced),
        cmocka_unit_test(a_header_and_comings_and_goings_survive_a_copy),
        cmocka_unit_test(mistakes_are_placed),
        cmocka_unit_test(a_run_that_is_rewound_past_a_join_is_one_players_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
