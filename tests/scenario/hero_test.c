/* Health, and gaining, losing and defining abilities. */
#include "ledge/cast.h"
#include "ledge/plugin.h"
#include "ledge/solver.h"
#include "play/transplant.h"
#include "support/loading.h"
#include "support/messages.h"
#include "support/scenario.h"
#include "view/jump_arc.h"

#include <string.h>

#define PLAYER(keys) "'entity_types': {'player': {" keys "}}"
#define HEARTS \
    PLAYER("'health': 3") ", 'legend': {'h': 'heart', 'f': 'checkpoint', '%': 'lava', 'm': 'mushroom'}"
#define GIFTS                                                                                        \
    "'legend': {'g': 'gift', 't': 'thief', 'd': 'door_block', 'f': 'checkpoint'}, 'blocks': {"       \
    "'gift': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'grant': 'dash'}]}]},"        \
    "'thief': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'revoke': 'dash'}]}]},"      \
    "'door_block': {'extends': 'ground', 'rules': [{'on': 'side', 'if': {'ability': 'dash'}, 'do': " \
    "[{'win': true}]}]}}"

static int32_t health_of(const LedgeWorld *world) {
    return ledge_player_health(world, ledge_player_entity(world));
}

static bool has(const LedgeWorld *world, const char *ability) {
    return ledge_player_has_ability(world, ledge_player_entity(world),
                                    ledge_level_find_ability(world->level, ability));
}

static void walk_to_checkpoint(Scenario *run) {
    for (int tick = 0; !run->world->at_checkpoint; tick++) {
        assert_true(tick < 600);
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
}

static void a_hit_takes_one_health_and_leaves_the_form(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("....", "P^..", "####"),
                                   PLAYER("'health': 3, 'form': 'fire', 'invulnerable_ticks': 50"));
    scenario_play(run, "16 right, 34");
    assert_int_equal(health_of(run->world), 2);
    scenario_play(run, "50");
    assert_int_equal(health_of(run->world), 1);
    assert_int_equal(ledge_player(run->world)->progress.form, LEDGE_FORM_FIRE);
    scenario_play(run, "50");
    assert_int_equal(health_of(run->world), 0);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "hurt"), 2);
    scenario_end(run);
}

static void a_pit_and_lava_take_all_health(void **state) {
    (void)state;
    static const char *const floors[] = {"#...", "#%%%"};
    for (size_t index = 0; index < LEDGE_COUNT(floors); index++) {
        Scenario *run = scenario_start(ROWS("P...", floors[index]), HEARTS);
        scenario_play(run, "90 right");
        assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
        assert_int_equal(health_of(run->world), 0);
        scenario_end(run);
    }
}

static void a_heart_heals_no_further_than_full(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.^.hh..", "########"), HEARTS);
    scenario_play(run, "90 right");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "hurt"), 1);
    assert_int_equal(health_of(run->world), 3);
    assert_int_equal(ledge_player(run->world)->progress.score, 200);
    assert_string_equal(scenario_block(run, 4, 0), "empty");
    scenario_end(run);
}

static void a_checkpoint_returns_the_player_in_full_health(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.^..f..", "########"), HEARTS);
    walk_to_checkpoint(run);
    assert_int_equal(health_of(run->world), 2);
    scenario_resume(run);
    assert_int_equal(health_of(run->world), 3);
    scenario_end(run);
}

static void a_replay_may_start_with_wounds_and_abilities(void **state) {
    (void)state;
    static const char *const headers[] = {"variable damage=1\nability dash=1\n",
                                          "variable damage=99\nability dash=7\n"};
    for (int32_t index = 0; index < 2; index++) {
        LedgeLevel *level = scenario_level(ROWS("P.", "##"), HEARTS);
        LedgeSource source;
        LedgeReplay replay;
        LedgeDiagnostics diagnostics = {0};
        assert_true(ledge_source_from_bytes(&source, "run", headers[index], strlen(headers[index]), NULL));
        ledge_replay_parse(&replay, &source, &diagnostics);
        assert_true(ledge_replay_prepare(&replay, "run", level, false, &diagnostics));
        LedgeWorld *world = ledge_replay_create_world(&replay, level);
        assert_int_equal(health_of(world), 2 - index);
        ledge_world_step(world, LEDGE_BUTTON_ACTION);
        assert_string_equal(ledge_entity_state_name(world, ledge_player_entity(world)), "dash");
        assert_messages(&diagnostics, "");
        ledge_world_destroy(world);
        ledge_replay_free(&replay);
        ledge_source_free(&source);
        ledge_level_destroy(level);
    }
}

static void a_granted_ability_has_its_locked_settings_and_survives_a_checkpoint(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.g.f.....d", "###########"),
                                   GIFTS ", " PLAYER("'abilities': {'dash': {'speed': 9, 'locked': true}}"));
    assert_false(has(run->world, "dash"));
    walk_to_checkpoint(run);
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "grant"), 1);
    scenario_resume(run);
    scenario_play(run, "1 action");
    assert_int_equal(scenario_now(run)->vx, PIXELS(9));
    scenario_play(run, "60 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_WON);
    scenario_end(run);
}

static void an_ability_that_is_taken_away_ends_at_once_and_stays_away(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P.t.f.d", "#######"), GIFTS ", " PLAYER("'abilities': {'dash': true}"));
    scenario_play(run, "6 action");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_WALK);
    walk_to_checkpoint(run);
    scenario_resume(run);
    assert_false(has(run->world, "dash"));
    scenario_play(run, "60 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_kind_inherits_abilities_and_changes_them_one_by_one(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("........", "########"),
        "'entity_types': {'player': {'abilities': {'dash': {'speed': 3}, 'carry': {}, 'air_jump': {}}},"
        "'ninja': {'extends': 'player', 'abilities': {'dash': {'ticks': 4}, 'carry': false}}},"
        "'entities': [{'type': 'ninja', 'at': [0, 0], 'abilities': {'wall_jump': {}}}]");
    assert_true(has(run->world, "air_jump") && has(run->world, "wall_jump") && !has(run->world, "carry"));
    scenario_play(run, "1 action");
    assert_int_equal(scenario_now(run)->vx, PIXELS(3));
    scenario_play(run, "20");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ABILITY), 4);
    scenario_end(run);
}

static uint64_t hash_with(const char *keys) {
    LedgeLevel *level = scenario_level(ROWS("P.", "##"), keys);
    uint64_t hash = level->hash;
    ledge_level_destroy(level);
    return hash;
}

static void a_levels_hash_covers_just_what_changes_a_run(void **state) {
    (void)state;
    assert_int_equal(hash_with(PLAYER("'health': 0, 'abilities': {'dash': false}")), hash_with(NULL));
    assert_int_equal(hash_with(PLAYER("'abilities': {'dash': {'ticks': 10}}")),
                     hash_with(PLAYER("'abilities': {'dash': true}")));
    const uint64_t hashes[] = {hash_with(NULL),
                               hash_with(PLAYER("'health': 1")),
                               hash_with(PLAYER("'abilities': {'dash': {}}")),
                               hash_with(PLAYER("'abilities': {'carry': {}}")),
                               hash_with(PLAYER("'abilities': {'dash': {'ticks': 9}}")),
                               hash_with(PLAYER("'abilities': {'dash': {'ticks': 9, 'locked': true}}"))};
    for (size_t first = 0; first < LEDGE_COUNT(hashes); first++) {
        for (size_t second = 0; second < first; second++) {
            assert_int_not_equal(hashes[first], hashes[second]);
        }
    }
}

static void a_worlds_hash_covers_wounds_and_grants(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.", "##"), HEARTS);
    LedgeEntity *self = ledge_player_entity(run->world);
    uint64_t plain = ledge_world_hash(run->world);
    for (int32_t ability = 0; ability < (int32_t)run->level->ability_count; ability++) {
        ledge_player_set_ability(run->world, self, ability, true);
        assert_int_not_equal(ledge_world_hash(run->world), plain);
        ledge_player_set_ability(run->world, self, ability, false);
        assert_int_equal(ledge_world_hash(run->world), plain);
    }
    ledge_player_set_health(run->world, self, 2);
    assert_int_not_equal(ledge_world_hash(run->world), plain);
    scenario_end(run);
}

static void a_reload_keeps_what_play_has_changed_and_takes_the_rest_from_the_file(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.g.^...", "########"),
                                   GIFTS ", " PLAYER("'health': 3, 'abilities': {'carry': {}}"));
    scenario_play(run, "70 right");
    LedgeLevel *edited =
        scenario_level(ROWS("P.......", "########"), PLAYER("'health': 5, 'abilities': {'air_jump': {}}"));
    LedgeWorld *world = transplant_world(run->world, edited);
    assert_int_equal(health_of(world), 4);
    assert_true(has(world, "dash") && has(world, "air_jump") && !has(world, "carry"));
    ledge_world_destroy(world);
    ledge_level_destroy(edited);
    scenario_end(run);
}

static LedgeFixed height_of_arc(const char *keys) {
    Scenario *run = scenario_start(ROWS("P.", "##"), keys);
    LedgeJumpArc arc = {0};
    LedgeFixed top = TILES(1);
    ledge_jump_arc_find(&arc, run->world);
    for (size_t index = 0; index < arc.count; index++) {
        top = ledge_min(top, arc.feet[index].y);
    }
    assert_int_equal(arc.feet[arc.count - 1].y, TILES(1));
    ledge_jump_arc_free(&arc);
    scenario_end(run);
    return TILES(1) - top;
}

static void the_jump_arc_goes_on_with_an_air_jump(void **state) {
    (void)state;
    assert_between(height_of_arc(PLAYER("'abilities': {'air_jump': {}}")), height_of_arc(NULL) * 7 / 4,
                   height_of_arc(NULL) * 2);
    assert_int_equal(height_of_arc(PLAYER("'abilities': {'dash': {}, 'ground_pound': {}}")),
                     height_of_arc(NULL));
}

static void mistakes_are_placed_and_explained(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL PLAYER("'abilities': {'wal_jump': {}}") "}",
         "2:43: error: unknown ability \"wal_jump\"; did you mean \"wall_jump\"?"},
        {PLAIN_LEVEL PLAYER("'abilities': {'double_jump': {}}") "}", "did you mean \"air_jump\"?"},
        {PLAIN_LEVEL PLAYER("'abilities': {'dash': {'sped': 1, 'ticks': 0}}") "}",
         "2:52: error: ...did you mean \"speed\"?\n2:72: error: "},
        {PLAIN_LEVEL PLAYER("'abilities': ['dash']") "}",
         "2:42: error: ...an object, such as {\"air_jump\": {}}"},
        {PLAIN_LEVEL PLAYER("'abilities': {'air_jump': 2}") "}", "2:55: error: ...an object of its settings"},
        {PLAIN_LEVEL "'blocks': {'b': {'rules': [{'on': 'bump', 'do': [{'grant': 'fly'}]}]}}}",
         "2:60: error: unknown ability \"fly\"; `ledge blocks` lists them"},
        {"{'tiles': ['P..F', '..##']}", "the player starts over a pit"},
        {"{'tiles': ['P..F', '..##'], " PLAYER("'abilities': {'air_jump': {}}") "}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

/* ---- An extension's own ---- */

static void rise(const LedgeAbilityUse *use) {
    if ((use->player->held & (LEDGE_BUTTON_ACTION | LEDGE_BUTTON_UP)) ==
        (LEDGE_BUTTON_ACTION | LEDGE_BUTTON_UP)) {
        ledge_body_leave_ground(&use->self->body, -PIXELS(2));
    }
}

static const LedgeAbility rocket = {.name = "dash",
                                    .before_move = rise,
                                    .moves =
                                        (const LedgeButtons[]){LEDGE_BUTTON_ACTION | LEDGE_BUTTON_UP, 0}};

static void an_extensions_ability_replaces_the_standard_one_and_the_solver_uses_it(void **state) {
    (void)state;
    const LedgeExtension extension = {.api_version = LEDGE_API_VERSION,
                                      .name = "rockets",
                                      .abilities = (const LedgeAbility *const[]){&rocket, NULL}};
    LedgeLoadOptions options = {.extensions =
                                    (const LedgeExtension *const[]){&ledge_cast_extension, &extension, NULL}};
    LedgeLevel *level =
        assert_load("{'tiles': ['...F', '...#', '...#', '...#', '...#', '...#', '...#', '...#', '...#', "
                    "'P..#', '####']," PLAYER("'abilities': {'dash': {}}") "}",
                    &options, "");
    LedgeSolution solution;
    assert_int_equal(ledge_solve(level, (LedgeSolveOptions){.budget = 200000, .reaction = 6}, &solution),
                     LEDGE_SOLVED);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
}

static void the_review_knows_what_an_ability_names(void **state) {
    (void)state;
    static const LedgeParameter parameters[] = {
        {.name = "to", .type = LEDGE_AREA},
        {.name = "opens", .type = LEDGE_SWITCH, .offset = sizeof(int32_t)},
        {0}};
    static const LedgeAbility magic = {.name = "magic",
                                       .effects = LEDGE_WINS,
                                       .parameters = parameters,
                                       .settings_size = 2 * sizeof(int32_t)};
    const LedgeExtension extension = {.api_version = LEDGE_API_VERSION,
                                      .name = "magic",
                                      .abilities = (const LedgeAbility *const[]){&magic, NULL}};
    LedgeLoadOptions options = {.extensions =
                                    (const LedgeExtension *const[]){&ledge_cast_extension, &extension, NULL}};
#define SEALED "{'tiles': ['P.', '#_'], 'legend': {'_': 'bridge'}, 'areas': {'vault': {'tiles': ['#']}}"
    ledge_level_destroy(assert_load(SEALED "}", &options, "no goal\ntoggles the switch\nleads to the room"));
    ledge_level_destroy(assert_load(
        SEALED "," PLAYER("'abilities': {'magic': {'to': 'vault', 'opens': 'bridge'}}") "}", &options, ""));
}

static void faults_in_a_descriptor_are_named(void **state) {
    (void)state;
    static const LedgeParameter parameters[] = {{.name = "locked", .type = LEDGE_BOOLEAN, .required = true},
                                                {0}};
    static const LedgeAbilityState states[] = {{.name = "idle"}};
    static const LedgeAbility broken = {
        .name = "broken", .parameters = parameters, .variable_count = 1, LEDGE_STATES(states)};
    LedgeExtension extension = {.api_version = LEDGE_API_VERSION,
                                .name = "mine",
                                .abilities = (const LedgeAbility *const[]){&broken, NULL}};
    LedgeDiagnostics diagnostics = {0};
    assert_false(ledge_extension_check(&extension, "mine.so", &diagnostics));
    assert_messages(&diagnostics,
                    "use LEDGE_VARIABLES\nno `update`\n`required`\n\"locked\"\nlies outside its struct");
    /* One of the first version ends before the list. */
    extension.api_version = 1;
    assert_true(ledge_extension_check(&extension, "mine.so", &diagnostics));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_takes_one_health_and_leaves_the_form),
        cmocka_unit_test(a_pit_and_lava_take_all_health),
        cmocka_unit_test(a_heart_heals_no_further_than_full),
        cmocka_unit_test(a_checkpoint_returns_the_player_in_full_health),
        cmocka_unit_test(a_replay_may_start_with_wounds_and_abilities),
        cmocka_unit_test(a_granted_ability_has_its_locked_settings_and_survives_a_checkpoint),
        cmocka_unit_test(an_ability_that_is_taken_away_ends_at_once_and_stays_away),
        cmocka_unit_test(a_kind_inherits_abilities_and_changes_them_one_by_one),
        cmocka_unit_test(a_levels_hash_covers_just_what_changes_a_run),
        cmocka_unit_test(a_worlds_hash_covers_wounds_and_grants),
        cmocka_unit_test(a_reload_keeps_what_play_has_changed_and_takes_the_rest_from_the_file),
        cmocka_unit_test(the_jump_arc_goes_on_with_an_air_jump),
        cmocka_unit_test(mistakes_are_placed_and_explained),
        cmocka_unit_test(an_extensions_ability_replaces_the_standard_one_and_the_solver_uses_it),
        cmocka_unit_test(the_review_knows_what_an_ability_names),
        cmocka_unit_test(faults_in_a_descriptor_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
