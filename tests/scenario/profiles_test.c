/* The handling keys of a profile, through loading, the level's hash and a replay's header. */
#include "ledge/source.h"
#include "platformer/profile.h"
#include "support/loading.h"
#include "support/scenario.h"

#include <string.h>

#define ROOM ROWS("P......F", "########")

static uint64_t hash_with(const char *keys) {
    LedgeLevel *level = scenario_level(ROOM, keys);
    uint64_t hash = level->hash;
    ledge_level_destroy(level);
    return hash;
}

static void each_key_changes_the_hash_only_when_it_is_on(void **state) {
    (void)state;
    LedgeLevel *agile = scenario_level(ROOM, "'physics': 'agile'");
    LedgeProfile profile = ledge_level_profile(agile);
    uint64_t plain = hash_with("'physics': 'default'");
    for (const LedgeParameter *key = ledge_profile_parameters; key->name; key++) {
        if (key->offset >= offsetof(LedgeProfile, handling)) {
            char keys[100];
            snprintf(keys, sizeof keys, "'physics': {'%s': 0}", key->name);
            assert_int_equal(hash_with(keys), plain);
            snprintf(keys, sizeof keys, "'physics': {'%s': 0.5}", key->name);
            assert_int_not_equal(hash_with(keys), plain);
            assert_true(*(const LedgeFixed *)ledge_parameter_field(key, &profile) > 0);
        }
    }
    ledge_level_destroy(agile);
}

static void the_keys_are_inherited_changed_and_overridden(void **state) {
    (void)state;
    const char *text = PLAIN_LEVEL "'profiles': {'firm': {'extends': 'agile', 'air_brake': 1}},"
                                   "'physics': {'extends': 'firm', 'jump_cut': 0}}";
    LedgeLevel *level = assert_load(text, NULL, "");
    assert_int_equal(level->handling->air_brake, PIXELS(1));
    assert_int_equal(level->handling->jump_cut, 0);
    assert_int_equal(level->handling->platform_momentum, LEDGE_ONE);
    uint64_t hash = level->hash;
    ledge_level_set_physics(level, level->physics);
    assert_int_equal(level->hash, hash);
    ledge_level_destroy(level);

    level = assert_load(text, &(LedgeLoadOptions){.physics = "default"}, "");
    assert_false(ledge_handling_is_used(level->handling));
    ledge_level_destroy(level);
}

static void mistakes_in_them_are_explained(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'physics': {'air_break': 1}}", "2:13:...did you mean \"air_brake\"?"},
        {PLAIN_LEVEL "'physics': {'jump_cut': 2}}", "2:25: error"},
        {PLAIN_LEVEL "'slope_pull': 1}", "2:1:...inside \"physics\""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_levels_own_agile_starts_from_default(void **state) {
    (void)state;
    /* The hash is the one that release 1.0.0 gives. */
    assert_int_equal(hash_with("'profiles': {'agile': {'run_speed': 4}}, 'physics': 'agile'"),
                     0x1016ec73170bb6c3);
    assert_int_equal(
        hash_with("'profiles': {'agile': {'extends': 'agile', 'run_speed': 4}}, 'physics': 'agile'"),
        hash_with("'physics': {'extends': 'agile', 'run_speed': 4}"));
}

/* The handling that a level is played with, under a replay of this text. */
static LedgeHandling handling_under(const char *text, const char *keys) {
    LedgeDiagnostics diagnostics = {0};
    LedgeSource source;
    LedgeReplay read;
    LedgeReplay copy;
    assert_true(ledge_source_from_bytes(&source, "run", text, strlen(text), &diagnostics));
    assert_true(ledge_replay_parse(&read, &source, &diagnostics));
    assert_true(ledge_replay_copy(&copy, &read));
    ledge_replay_free(&read);
    LedgeLevel *level = scenario_level(ROOM, keys);
    assert_true(ledge_replay_prepare(&copy, "run", level, false, &diagnostics));
    LedgeHandling handling = *level->handling;
    ledge_level_destroy(level);
    ledge_replay_free(&copy);
    ledge_source_free(&source);
    ledge_diagnostics_free(&diagnostics);
    return handling;
}

static LedgeText record(const char *keys) {
    LedgeLevel *level = scenario_level(ROOM, keys);
    LedgeReplay replay;
    LedgeText text = {0};
    ledge_replay_start(&replay, level, LEDGE_NEW_PROGRESS);
    ledge_replay_format(&replay, &text);
    ledge_replay_free(&replay);
    ledge_level_destroy(level);
    return text;
}

static void a_replay_brings_the_keys_that_were_on_and_no_others(void **state) {
    (void)state;
    LedgeText text = record("'physics': {'air_brake': 0.25}");
    assert_non_null(strstr(text.data, " air_brake=0.25\n"));
    assert_null(strstr(text.data, "jump_cut"));
    LedgeHandling handling = handling_under(text.data, "'physics': 'agile'");
    assert_memory_equal(&handling, &(LedgeHandling){.air_brake = PIXELS(0.25)}, sizeof handling);
    ledge_text_free(&text);

    text = record("'physics': 'default'");
    assert_null(strstr(text.data, "air_"));
    handling = handling_under(text.data, "'physics': 'agile'");
    assert_false(ledge_handling_is_used(&handling));
    ledge_text_free(&text);
}

static void a_script_that_tunes_a_few_keys_keeps_the_rest(void **state) {
    (void)state;
    LedgeHandling handling = handling_under("tuning gravity=1 jump_cut=0\n5 right\n", "'physics': 'agile'");
    assert_int_equal(handling.jump_cut, 0);
    assert_int_equal(handling.air_brake, PIXELS(0.2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_changes_the_hash_only_when_it_is_on),
        cmocka_unit_test(the_keys_are_inherited_changed_and_overridden),
        cmocka_unit_test(mistakes_in_them_are_explained),
        cmocka_unit_test(a_levels_own_agile_starts_from_default),
        cmocka_unit_test(a_replay_brings_the_keys_that_were_on_and_no_others),
        cmocka_unit_test(a_script_that_tunes_a_few_keys_keeps_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
