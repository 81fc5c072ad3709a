/* Files that a release stored must open whole in every later one. Never edit those in tests/stored/: a new
 * format gets a folder and tests of its own. */
#include "ledge/file.h"
#include "saves/save.h"
#include "saves/settings.h"
#include "support/rig.h"
#include "support/scenario.h"

#include <stdlib.h>

#define FORMAT_1 "tests/stored/format-1/"

static void assert_silent(const LedgeDiagnostics *diagnostics) {
    ledge_diagnostics_print(diagnostics, stderr, false);
    assert_int_equal(diagnostics->count, 0);
}

/* A file that fails to load is set aside, so only a copy is ever opened. */
static void copy_into(const char *folder, const char *name) {
    char *source = ledge_path_join(SOURCE_ROOT "/" FORMAT_1, name);
    char *target = ledge_path_join(folder, name);
    char *text = ledge_file_read(source, NULL, NULL);
    assert_non_null(text);
    scratch_folder_write(target, text);
    free(text);
    free(target);
    free(source);
}

static void a_replay_still_wins_its_level_and_its_map(void **state) {
    (void)state;
    const char *const levels[] = {FORMAT_1 "level.json", FORMAT_1 "level.tmj"};
    for (size_t index = 0; index < LEDGE_COUNT(levels); index++) {
        LedgeDiagnostics diagnostics = {0};
        LedgeReplay replay;
        LedgeLevel *level = scenario_level_file(levels[index]);
        assert_true(ledge_replay_read(&replay, SOURCE_ROOT "/" FORMAT_1 "level.replay", &diagnostics));
        assert_true(ledge_replay_prepare(&replay, "level.replay", level, false, &diagnostics));
        LedgeWorld *world = ledge_world_create(level, replay.start);
        assert_int_equal(ledge_replay_run(&replay, world), LEDGE_WON);
        assert_int_equal(ledge_world_hash(world), replay.final_hash);
        assert_silent(&diagnostics);
        ledge_world_destroy(world);
        ledge_level_destroy(level);
        ledge_replay_free(&replay);
    }
}

static void a_pack_still_has_its_save_and_its_ghost(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    Pack pack;
    Save save;
    assert_true(pack_load(&pack, SOURCE_ROOT "/" FORMAT_1 "pack.json", &rig_load_options, &diagnostics));
    assert_string_equal(pack.identity.ending.text, "It still opens.");

    /* The save's folder is named after where the pack lies. */
    assert_true(save_load(&save, "user", &pack, &diagnostics));
    char *folder = ledge_path_folder(save.file.path);
    save_free(&save);
    copy_into(folder, "save.json");
    copy_into(folder, "level-d8f11cac.replay");
    free(folder);

    assert_true(save_load(&save, "user", &pack, &diagnostics));
    assert_int_equal(save.journey.level, 1);
    assert_int_equal(save.journey.progress.score, 5080);
    assert_int_equal(save.journey.progress.coins_collected, 2);
    assert_int_equal(save.records.items[0].best_ticks, 691);
    assert_int_equal(save.records.items[0].gems, 1);
    LedgeLevel *level = scenario_level_file(FORMAT_1 "level.json");
    LedgeReplay ghost;
    assert_true(save_read_ghost(&save, 0, level, &ghost));
    assert_int_equal(ghost.ticks, 691);
    assert_silent(&diagnostics);
    ledge_replay_free(&ghost);
    ledge_level_destroy(level);
    save_free(&save);
    pack_free(&pack);
}

static void settings_still_hold_their_choices(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    Settings settings;
    copy_into("user", "settings.json");
    settings_load(&settings, "user", &diagnostics);
    assert_silent(&diagnostics);
    assert_string_equal(hero_names[settings.hero], "wren");
    assert_int_equal(settings.music_volume, 30);
    assert_int_equal(settings.speed, 70);
    assert_true(settings.full_screen);
    assert_int_equal(settings.bindings.rows[4].control, LEDGE_BUTTON_JUMP);
    assert_string_equal(settings.bindings.rows[4].keys[0], "K");
    assert_string_equal(settings.bindings.rows[ACTION_ROW].keys[0], "C");
    assert_string_equal(settings.bindings.rows[ACTION_ROW].buttons[0], "rightshoulder");
    settings_free(&settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_still_wins_its_level_and_its_map),
        SCRATCH_TEST(a_pack_still_has_its_save_and_its_ghost),
        SCRATCH_TEST(settings_still_hold_their_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
