/* Scripts, replays and rewind. */
#include "support/scenario.h"

#include "ledge/rewind.h"
#include "support/messages.h"

#include <string.h>

#define ROOM ROWS("........", ".P....F.", "########")

static bool parse_bytes(LedgeReplay *replay, const char *bytes, size_t length,
                        LedgeDiagnostics *diagnostics) {
    LedgeSource source;
    assert_true(ledge_source_from_bytes(&source, "run", bytes, length, diagnostics));
    bool parsed = ledge_replay_parse(replay, &source, diagnostics);
    ledge_source_free(&source);
    return parsed;
}

static bool parse(LedgeReplay *replay, const char *text, LedgeDiagnostics *diagnostics) {
    return parse_bytes(replay, text, strlen(text), diagnostics);
}

static void assert_script(const char *bytes, size_t length, const char *expected) {
    LedgeReplay replay;
    LedgeText text = {0};
    assert_true(parse_bytes(&replay, bytes, length, NULL));
    ledge_replay_format(&replay, &text);
    assert_string_equal(strstr(text.data, "\n\n") + 2, expected);
    ledge_text_free(&text);
    ledge_replay_free(&replay);
}

static void a_script_reads_alike_however_it_is_saved(void **state) {
    (void)state;
    const char *const spellings[] = {
        "40 right run\n5\n",
        "\xef\xbb\xbf# go\r\n\r\n  40\tRUN  Right # fast\r\n5",
        "15 right, run\r25 run+right\r0 jump\r005\r",
        "40\xc2\xa0right run run\n2\n3\n",
    };
    for (size_t index = 0; index < LEDGE_COUNT(spellings); index++) {
        assert_script(spellings[index], strlen(spellings[index]), "40 right run\n5\n");
    }
    assert_script("\xff\xfe"
                  "7\0 \0u\0p\0",
                  10, "7 up\n");
    assert_script("", 0, "");
    assert_script("2000000000 left", 15, "2000000000 left\n");
}

static void every_mistake_is_placed_and_explained(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    LedgeReplay replay;
    assert_false(
        parse(&replay,
              "10 rigth\nright 10\n-4 left\n1.5\n3 left 4 up\n99999999999999999999999 up\n3 fire\n"
              "levle 0\nfinal xyz\nstart form=bog\nstart coins=-1\ntuning gravity=0\ntuning gravty=1\n"
              "format 1 2\nformat 1\n2000000000\n1\n",
              &diagnostics));
    assert_messages(&diagnostics, "run:1:4: error...did you mean \"right\"\n"
                                  "run:2:1: error...starts with a number\n"
                                  "run:3:1: error...whole number\n"
                                  "run:4:1: error...whole number\n"
                                  "run:5:8: error...new line\n"
                                  "run:6:1: error: too many ticks\n"
                                  "run:7:3: error...the buttons are\n"
                                  "run:8:1: error...did you mean \"level\"\n"
                                  "run:9:7: error...hexadecimal\n"
                                  "run:10:12: error...did you mean \"big\"\n"
                                  "run:11:13: error...whole number\n"
                                  "run:12:16: error...out of range\n"
                                  "run:13:8: error...did you mean \"gravity\"\n"
                                  "run:14:10: error: unexpected\n"
                                  "run:15:1: error...twice\n"
                                  "run:17:1: error: too many ticks");
    assert_int_equal(replay.ticks, 0);
    assert_false(parse(&replay, "format 3\nwings 3\n", &diagnostics));
    assert_messages(&diagnostics, "run:1:8: error...newer Ledge");
    assert_false(parse(&replay, "{\"tiles\":\n[]}", &diagnostics));
    assert_messages(&diagnostics, "run:1:1: error...looks like JSON");
}

static void a_replay_reads_back_as_it_was_written(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROOM, "'physics': {'extends': 'classic', 'gravity': 0.0003}");
    LedgeProgress progress = {LEDGE_FORM_FIRE, 3, INT32_MAX, 4, 103, 10};
    LedgeReplay written;
    ledge_replay_start(&written, level, progress);
    written.physics_chosen = true;
    assert_true(ledge_replay_append(&written, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_JUMP, 12));
    LedgeWorld *world = ledge_world_create(level, progress);
    assert_int_equal(ledge_replay_run(&written, world), LEDGE_PLAYING);
    ledge_replay_finish(&written, world);

    LedgeText text = {0};
    LedgeReplay read;
    ledge_replay_format(&written, &text);
    assert_true(parse(&read, text.data, NULL));
    assert_memory_equal(&read.start, &progress, sizeof progress);
    assert_memory_equal(&read.physics, &level->physics, sizeof read.physics);
    assert_string_equal(read.physics_name, "classic");
    assert_true(read.physics_chosen);
    assert_int_equal(read.level_hash, level->hash);
    assert_int_equal(read.final_hash, ledge_world_hash(world));
    assert_int_equal(read.ticks, 12);
    ledge_text_free(&text);
    ledge_replay_free(&read);
    ledge_replay_free(&written);
    ledge_world_destroy(world);
    ledge_level_destroy(level);
}

static void seeking_and_truncating_go_by_ticks(void **state) {
    (void)state;
    LedgeReplay replay;
    assert_true(parse(&replay, "2 left\n1 up\n3 right\n", NULL));
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; tick < 8; tick++) {
        LedgeReplayCursor sought = ledge_replay_seek(&replay, tick);
        LedgeButtons buttons = ledge_replay_next(&replay, &cursor);
        assert_int_equal(ledge_replay_next(&replay, &sought), buttons);
        assert_int_equal(buttons != 0, tick < 6);
    }
    ledge_replay_truncate(&replay, 2);
    assert_true(ledge_replay_append(&replay, LEDGE_BUTTON_LEFT, 1));
    assert_int_equal(replay.stretches.count, 1);
    assert_int_equal(replay.ticks, 3);
    assert_false(ledge_replay_append(&replay, 0, LEDGE_REPLAY_TICK_LIMIT));
    ledge_replay_free(&replay);
}

static void rewind_keeps_the_newest_states_within_its_bounds(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROOM, NULL);
    size_t size = ledge_world_snapshot_size(run->world);
    const size_t cases[][3] = {{5, SIZE_MAX / 2, 5}, {50, 3 * size, 3}, {50, 1, 1}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeRewind *history = ledge_rewind_create(cases[index][0], cases[index][1]);
        uint64_t hashes[12];
        size_t count = 0;
        for (; count < LEDGE_COUNT(hashes); count++) {
            hashes[count] = ledge_world_hash(run->world);
            assert_true(ledge_rewind_push(history, run->world));
            ledge_world_step(run->world, LEDGE_BUTTON_LEFT);
        }
        assert_int_equal(ledge_rewind_count(history), cases[index][2]);
        while (ledge_rewind_pop(history, run->world)) {
            assert_int_equal(ledge_world_hash(run->world), hashes[--count]);
        }
        assert_int_equal(count, LEDGE_COUNT(hashes) - cases[index][2]);
        ledge_rewind_destroy(history);
    }
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_reads_alike_however_it_is_saved),
        cmocka_unit_test(every_mistake_is_placed_and_explained),
        cmocka_unit_test(a_replay_reads_back_as_it_was_written),
        cmocka_unit_test(seeking_and_truncating_go_by_ticks),
        cmocka_unit_test(rewind_keeps_the_newest_states_within_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
