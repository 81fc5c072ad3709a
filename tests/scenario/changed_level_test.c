/* Which physics a replay gets, and which warning, when its level is no longer as it was recorded. */
#include "support/scenario.h"

#include <string.h>

#define HEAVY "'physics': {'extends': 'classic', 'gravity': 1}"

static void each_change_gets_its_physics_and_its_warning(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        bool chosen, keep_physics, as_recorded;
        LedgeFixed gravity;
        const char *warning;
    } cases[] = {
        {"'theme': 'sky'", .as_recorded = true, .gravity = PIXELS(0.3758)},
        {"'time': 30", .gravity = PIXELS(0.3758), .warning = "the level or its definitions have changed"},
        {HEAVY, .as_recorded = true, .gravity = PIXELS(0.3758), .warning = "physics have changed"},
        {HEAVY, .chosen = true, .as_recorded = true, .gravity = PIXELS(0.3758)},
        {HEAVY, .keep_physics = true, .gravity = PIXELS(1), .warning = "recorded with other physics"},
    };
    const char *const *rows = ROWS("P..F", "####");
    LedgeLevel *recorded = scenario_level(rows, NULL);
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeReplay replay;
        ledge_replay_start(&replay, recorded, LEDGE_NEW_PROGRESS);
        replay.physics_chosen = cases[index].chosen;
        LedgeLevel *level = scenario_level(rows, cases[index].keys);
        LedgeDiagnostics diagnostics = {0};
        assert_int_equal(
            ledge_replay_prepare(&replay, "a.txt", level, cases[index].keep_physics, &diagnostics),
            cases[index].as_recorded);
        assert_int_equal(level->physics.gravity, cases[index].gravity);
        assert_int_equal(diagnostics.count, cases[index].warning != NULL);
        assert_true(!cases[index].warning || strstr(diagnostics.items[0].text, cases[index].warning));
        ledge_diagnostics_free(&diagnostics);
        ledge_level_destroy(level);
        ledge_replay_free(&replay);
    }
    ledge_level_destroy(recorded);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_change_gets_its_physics_and_its_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
