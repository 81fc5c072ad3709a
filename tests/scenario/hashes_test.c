/* What a level's hash and a world's hash cover, and what they leave out. */
#include "ledge/load.h"
#include "support/scenario.h"

#define GROUND(keys) "'blocks': {'ground': {'extends': 'ground', " keys "}}"
#define BUMPED(actions) GROUND("'rules': [{'on': 'bump', 'do': [" actions "]}]")
#define WALKER(keys) "'entity_types': {'walker': {" keys "}}"

static uint64_t level_hash(const char *keys) {
    LedgeLevel *level = scenario_level(ROWS("P..w.F", "######"), keys);
    uint64_t hash = level->hash;
    ledge_level_destroy(level);
    return hash;
}

static void each_thing_that_decides_a_run_gives_another_level_hash(void **state) {
    (void)state;
    static const char *const variants[] = {
        NULL,
        "'awake': true",
        "'time': 30",
        "'physics': {'extends': 'classic', 'swim_max_fall': 1}",
        GROUND("'sides': ['top']"),
        GROUND("'hitbox': [0, 0, 8, 8]"),
        GROUND("'while': {'red': 'empty'}"),
        GROUND("'while': {'blue': 'empty'}"),
        BUMPED("{'coins': 1}, {'score': 1}"),
        BUMPED("{'score': 1}, {'coins': 1}"),
        GROUND("'rules': [{'on': 'land', 'do': [{'score': 1}, {'coins': 1}]}]"),
        GROUND("'rules': [{'on': 'land', 'if': {'by': 'any'}, 'do': [{'score': 1}, {'coins': 1}]}]"),
        GROUND("'rules': [{'on': 'land', 'if': {'star': true}, 'do': [{'score': 1}, {'coins': 1}]}]"),
        WALKER("'size': [14, 12]"),
        WALKER("'hurt': {'polygon': [[0, 0], [4, 0], [0, 4]]}"),
        WALKER("'hurt': {'polygon': [[0, 0], [4, 0], [4, 4]]}"),
        WALKER("'hurt': {'mask': ['#.', '.#']}"),
        WALKER("'hurt': {'mask': ['.#', '#.']}"),
    };
    uint64_t hashes[LEDGE_COUNT(variants)];
    for (size_t index = 0; index < LEDGE_COUNT(variants); index++) {
        hashes[index] = level_hash(variants[index]);
        for (size_t earlier = 0; earlier < index; earlier++) {
            if (hashes[earlier] == hashes[index]) {
                fail_msg("%s hashes as variant %zu does", variants[index], earlier);
            }
        }
    }
}

static void looks_never_change_a_level_hash(void **state) {
    (void)state;
    uint64_t plain = level_hash(NULL);
    assert_int_equal(level_hash(GROUND("'frame_ticks': 3")), plain);
    assert_int_equal(level_hash(GROUND("'visible': false, 'description': 'Unseen.'")), plain);
    assert_int_equal(level_hash(WALKER("'sprite': 'spiky', 'description': 'In disguise.'")), plain);
    assert_int_equal(level_hash(BUMPED("{'sound': 'coin'}")), level_hash(BUMPED("{'sound': 'bump'}")));
}

static void a_world_hash_covers_each_word_of_each_extension(void **state) {
    (void)state;
    static const LedgeExtension pair[] = {
        {.api_version = LEDGE_API_VERSION, .name = "first", .state_size = 2 * sizeof(int32_t)},
        {.api_version = LEDGE_API_VERSION, .name = "second", .state_size = 2 * sizeof(int32_t)},
    };
    LedgeDiagnostics diagnostics = {0};
    LedgeLoadOptions options = {.extensions = (const LedgeExtension *const[]){&pair[0], &pair[1], NULL}};
    static const char text[] = "{\"tiles\": [\"P\", \"#\"]}";
    Scenario *run = scenario_start_level(ledge_level_load_string("a.json", text, &options, &diagnostics),
                                         LEDGE_NEW_PROGRESS);
    uint64_t hashes[9] = {ledge_world_hash(run->world)};
    for (int32_t turn = 0; turn < 8; turn++) {
        int32_t *word = (int32_t *)ledge_extension_state(run->world, &pair[turn / 4]) + turn / 2 % 2;
        *word = 1 + turn % 2;
        hashes[turn + 1] = ledge_world_hash(run->world);
        *word = 0;
        for (int32_t earlier = 0; earlier <= turn; earlier++) {
            assert_int_not_equal(hashes[turn + 1], hashes[earlier]);
        }
    }
    scenario_end(run);

    /* State that is still zero adds nothing, so an unused plugin changes no run. */
    run =
        scenario_start_level(ledge_level_load_string("a.json", text, NULL, &diagnostics), LEDGE_NEW_PROGRESS);
    assert_int_equal(ledge_world_hash(run->world), hashes[0]);
    scenario_end(run);
    ledge_diagnostics_free(&diagnostics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_that_decides_a_run_gives_another_level_hash),
        cmocka_unit_test(looks_never_change_a_level_hash),
        cmocka_unit_test(a_world_hash_covers_each_word_of_each_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
