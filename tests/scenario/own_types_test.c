/* Entity types that a program writes in C: a player of its own, and solids that fall. */
#include "ledge/load.h"
#include "support/block_scenario.h"
#include "support/loading.h"

static void count_watch(LedgeWorld *world, LedgeEntity *self) {
    (void)world;
    self->data[0]++;
}

static void count_meeting(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    (void)world;
    (void)other;
    self->data[1]++;
}

static bool survive_twice(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    (void)world;
    (void)blow;
    (void)direction;
    return ++self->data[2] > 2;
}

static void become_solid(LedgeWorld *world, LedgeEntity *self) {
    (void)world;
    self->body.flags |= LEDGE_BODY_SOLID;
}

static void fall(void *world, void *self) {
    ledge_entity_fall(world, self);
}

static const LedgeState falling[] = {{.name = "rest", .update = fall}};

static const LedgeEntityType boulder = {.name = "boulder",
                                        .role = LEDGE_ROLE_FIXTURE,
                                        .width = 16,
                                        .height = 16,
                                        LEDGE_STATES(falling),
                                        .start = become_solid};
static const LedgeEntityType pebble = {
    .name = "pebble", .role = LEDGE_ROLE_ITEM, .width = 8, .height = 8, LEDGE_STATES(falling)};

static Scenario *start_with(const LedgeExtension *extension, const char *json) {
    LedgeLoadOptions options = {.extensions = (const LedgeExtension *const[]){extension, NULL}};
    LedgeText text = {0};
    for (; *json; json++) {
        ledge_text_append_bytes(&text, *json == '\'' ? "\"" : json, 1);
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_string("a.json", ledge_text_string(&text), &options, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    ledge_text_free(&text);
    assert_non_null(level);
    return scenario_start_level(level, LEDGE_NEW_PROGRESS);
}

static void a_replaced_player_gets_its_callbacks(void **state) {
    (void)state;
    LedgeEntityType player = ledge_player_type;
    player.start = NULL;
    player.watch = count_watch;
    player.meet = count_meeting;
    player.strike = survive_twice;
    const LedgeExtension extension = {
        LEDGE_API_VERSION, "mine", .entity_types = (const LedgeEntityType *const[]){&player, &pebble, NULL}};
    Scenario *run = start_with(&extension, "{'tiles': ['P.^^^', '#####'], "
                                           "'entities': [{'type': 'pebble', 'at': [0, 0]}]}");
    scenario_play(run, "7");
    const int32_t *counts = ledge_player_entity(run->world)->data;
    assert_int_equal(counts[0], 7);
    assert_int_equal(counts[1], 7);
    scenario_play(run, "60 right");
    assert_int_equal(counts[2], 3);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static const LedgeExtension boulders = {LEDGE_API_VERSION, "boulders",
                                        .entity_types = (const LedgeEntityType *const[]){&boulder, NULL}};

static void solids_land_on_the_ground_and_on_each_other(void **state) {
    (void)state;
    Scenario *run =
        start_with(&boulders, "{'tiles': ['.P', '.b', '', '.b', '', '', '###'], 'legend': {'b': 'boulder'}}");
    scenario_play(run, "120");
    assert_int_equal(run->world->entities.items[1].body.box.y, TILES(4));
    assert_int_equal(run->world->entities.items[2].body.box.y, TILES(5));
    assert_int_equal(scenario_now(run)->bottom, TILES(4));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_stack_of_solids_rides_a_platform_with_the_player_on_top(void **state) {
    (void)state;
    Scenario *run = start_with(
        &boulders,
        "{'tiles': ['..........', '', '', '', '', '.P', '.b', '.b', '', ''], 'legend': {'b': 'boulder'},"
        "'entities': [{'type': 'platform', 'at': [1, 8], 'path': [[7, 4]], 'speed': 2}]}");
    for (int32_t tick = 0; tick < 300; tick++) {
        scenario_step(run, 0);
        LedgeBox deck = scenario_entity(run, "platform")->body.box;
        if (tick > 5) {
            assert_int_equal(scenario_now(run)->bottom, deck.y - TILES(2));
            assert_near(scenario_now(run)->box.x, deck.x, PIXELS(6));
        }
    }
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_player_gets_its_callbacks),
        cmocka_unit_test(solids_land_on_the_ground_and_on_each_other),
        cmocka_unit_test(a_stack_of_solids_rides_a_platform_with_the_player_on_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
