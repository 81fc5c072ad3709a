/* Platforms that wait for a switch, and platforms that are made of blocks. */
#include "ledge/tick.h"
#include "support/loading.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

#define LEGEND                                                                                     \
    "'physics': 'default', 'legend': {'c': 'crate', 'p': 'plate', 'G': 'plate_gate', 'i': 'ice', " \
    "'r': 'conveyor_right', 's': 'spring', '~': 'water', 'C': 'checkpoint', '!': 'switch', '0': "  \
    "'off_block', "                                                                                \
    "'l': 'ladder', '%': 'crumbling', 'D': 'locked_door', 'K': 'key'}, "                           \
    "'areas': {'cellar': {'tiles': ['.C..', '####']}}"
#define TEN_DOTS ".........."
#define WIDE TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS
#define EMPTY_ROOM                                                                                         \
    ROWS(WIDE, "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", \
         "", "", "", "", "", "")

/* Where a platform that starts at [10, 14] heads for, in each direction. */
static const char *const paths[] = {"", "[40, 14]", "[0, 14]", "[10, 0]", "[10, 26]", "[22, 3]"};

/* The player starts in a cell of the platform. `entities` ends with a comma. */
static Scenario *ride(const char *path, const char *tiles, int32_t column, int32_t row,
                      const char *entities) {
    char keys[1000];
    snprintf(keys, sizeof keys,
             "%s, 'entities': [%s {'type': 'player', 'at': [%d, %d]},"
             "{'type': 'platform', 'at': [10, 14], 'path': [%s], 'speed': 0.7, 'tiles': [%s]}]",
             LEGEND, entities, 10 + column, 14 + row, path, tiles);
    return scenario_start(EMPTY_ROOM, keys);
}

static const LedgeEntity *platform(const Scenario *run) {
    return scenario_entity(run, "platform");
}

/* An entity's left and bottom, from the platform's top left. */
static LedgeVector aboard(const Scenario *run, const char *kind) {
    LedgeBox box = scenario_entity(run, kind)->body.box;
    return (LedgeVector){box.x - platform(run)->body.box.x,
                         ledge_box_bottom(box) - platform(run)->body.box.y};
}

static const char *block_aboard(const Scenario *run, int32_t column, int32_t row) {
    uint32_t index =
        ledge_area_index(ledge_entity_cells(run->world, platform(run)), (LedgeCell){column, row});
    return run->level->blocks[ledge_world_tile_at(run->world, index)].name;
}

static void set_switch(const Scenario *run, const char *name, bool on) {
    ledge_world_set_switch(run->world, ledge_level_find_switch(run->level, name), on);
}

static void go_to(Scenario *run, int32_t area, int32_t column, int32_t row) {
    ledge_world_move_player(run->world, (LedgePlace){area, {TILES(column), TILES(row)}});
}

static void a_platform_moves_only_while_its_switch_is_on_wherever_the_player_is(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P" WIDE "..", "#" WIDE "##"), LEGEND
                       ", 'entities': [{'type': 'platform', "
                       "'at': [2, 0], 'path': [[12, 0]], 'mode': 'wrap', 'speed': 1, 'switch': 'on_off'}]");
    scenario_play(run, "30");
    assert_int_equal(platform(run)->body.box.x, TILES(2));
    set_switch(run, "on_off", true);
    scenario_play(run, "16");
    go_to(run, 0, 102, 0);
    scenario_play(run, "16");
    assert_null(platform(run));
    set_switch(run, "on_off", false);
    go_to(run, 1, 1, 0);
    scenario_play(run, "50");
    scenario_resume(run);
    scenario_play(run, "50");
    go_to(run, 0, 0, 0);
    scenario_play(run, "50");
    assert_int_equal(platform(run)->body.box.x, TILES(4));
    scenario_end(run);
}

static void a_circling_platform_waits_too(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P.........", "#"), LEGEND
                       ", 'entities': [{'type': 'circling_platform', 'at': [5, 0], 'switch': 'on_off'}]");
    scenario_play(run, "30");
    set_switch(run, "on_off", true);
    scenario_play(run, "90");
    set_switch(run, "on_off", false);
    scenario_play(run, "30");
    assert_int_equal(scenario_entity(run, "circling_platform")->body.box.x, TILES(5));
    assert_int_equal(scenario_entity(run, "circling_platform")->body.box.y, TILES(3));
    scenario_end(run);
}

static void walls_steps_and_one_way_cells_hold(void **state) {
    (void)state;
    for (size_t way = 0; way < LEDGE_COUNT(paths); way++) {
        Scenario *run = ride(paths[way], "'#####', '#...#', '#===#', '#..##', '#####'", 1, 3, "");
        scenario_play(run, "30 right");
        assert_int_equal(aboard(run, "player").x, TILES(3) - PIXELS(12));
        assert_int_equal(aboard(run, "player").y, TILES(4));
        scenario_play(run, "30 jump, 30");
        assert_int_equal(aboard(run, "player").y, TILES(2));
        scenario_play(run, "40 left, 1 down jump, 30, 30 left");
        assert_int_equal(aboard(run, "player").x, TILES(1));
        assert_int_equal(aboard(run, "player").y, TILES(4));
        assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
        scenario_end(run);
    }
}

static void a_gap_lets_the_player_through(void **state) {
    (void)state;
    Scenario *run = ride(paths[1], "'#..#'", 0, -1, "");
    scenario_play(run, "17 right, 200");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void ice_and_conveyors_grip_as_on_the_ground(void **state) {
    (void)state;
    Scenario *ground = scenario_start(ROWS("P.......", "iiiiiiii"), LEGEND);
    scenario_play(ground, "30 right, 40");
    for (size_t way = 0; way < LEDGE_COUNT(paths); way++) {
        Scenario *run = ride(paths[way], "'iiiiiiii'", 0, -1, "");
        scenario_play(run, "30 right, 40");
        assert_int_equal(aboard(run, "player").x, scenario_now(ground)->box.x);
        scenario_end(run);
        run = ride(paths[way], "'rrrrrrrr'", 0, -1, "{'type': 'crate', 'at': [12, 13]},");
        scenario_play(run, "64");
        assert_int_equal(aboard(run, "player").x, TILES(3) + PIXELS(2));
        assert_int_equal(aboard(run, "crate").x, TILES(5));
        scenario_end(run);
    }
    scenario_end(ground);
}

static void coins_boxes_and_bricks_work(void **state) {
    (void)state;
    for (size_t way = 0; way < LEDGE_COUNT(paths); way++) {
        Scenario *run = ride(paths[way], "'.o..', '#?B#', '#..#', '#.o#', '####'", 1, 3, "");
        scenario_play(run, "10 jump, 30");
        assert_string_equal(block_aboard(run, 1, 1), "used");
        assert_string_equal(block_aboard(run, 1, 0), "empty");
        scenario_play(run, "30 right");
        assert_int_equal(ledge_player(run->world)->progress.coins, 3);
        ledge_player_set_form(run->world, LEDGE_FORM_BIG);
        scenario_play(run, "10 jump, 30");
        assert_string_equal(block_aboard(run, 2, 1), "empty");
        assert_int_equal(aboard(run, "player").y, TILES(4));
        scenario_end(run);
    }
}

static void an_item_comes_out_on_top_of_its_box(void **state) {
    (void)state;
    Scenario *run = ride(paths[1], "'#.#', '#M#', '...', '###'", 1, 2, "");
    scenario_play(run, "5 jump, 100");
    assert_int_equal(aboard(run, "mushroom").y, TILES(1));
    scenario_end(run);
}

static void springs_and_spikes_work_and_a_walker_keeps_between_walls(void **state) {
    (void)state;
    for (size_t way = 0; way < LEDGE_COUNT(paths); way++) {
        Scenario *run = ride(paths[way], "'.^#..#', '######'", 0, 0, "{'type': 'walker', 'at': [13, 14]},");
        scenario_play(run, "150");
        assert_between(aboard(run, "walker").x, TILES(3), TILES(5) - PIXELS(14));
        scenario_play(run, "20 right");
        assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
        scenario_end(run);
        run = ride(paths[way], "'s.s'", 0, -1, "{'type': 'walker', 'at': [12, 13]},");
        scenario_play(run, "10");
        assert_true(aboard(run, "player").y < -TILES(2) && aboard(run, "walker").y < -TILES(2));
        scenario_end(run);
    }
}

static void timers_switches_keys_and_plates_work(void **state) {
    (void)state;
    Scenario *run = ride(paths[1], "'%0', '..', '##'", 0, -1, "");
    scenario_play(run, "60");
    assert_string_equal(block_aboard(run, 0, 0), "crumbled");
    assert_int_equal(aboard(run, "player").y, TILES(2));
    set_switch(run, "on_off", true);
    assert_string_equal(block_aboard(run, 1, 0), "off_block_open");
    scenario_play(run, "160");
    assert_string_equal(block_aboard(run, 0, 0), "crumbling");
    scenario_end(run);

    run = ride(paths[5], "'..D...G', '.KD..#G', '####p##'", 0, 1, "{'type': 'crate', 'at': [13, 15]},");
    scenario_play(run, "100 right");
    assert_string_equal(block_aboard(run, 2, 0), "empty");
    assert_int_equal(aboard(run, "crate").x, TILES(4));
    assert_string_equal(block_aboard(run, 6, 0), "plate_gate_open");
    go_to(run, 1, 3, 0);
    scenario_play(run, "10");
    assert_true(ledge_world_switch(run->world, ledge_level_find_switch(run->level, "plate")));
    scenario_end(run);
}

static void a_ladder_is_climbed_and_water_swum_in(void **state) {
    (void)state;
    for (size_t way = 0; way < LEDGE_COUNT(paths); way++) {
        Scenario *run = ride(paths[way], "'#l#', '.l.', '.l.', '###'", 1, 2, "");
        scenario_play(run, "16 up, 40");
        assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_CLIMB);
        assert_int_equal(aboard(run, "player").x, TILES(1) + PIXELS(2));
        assert_int_equal(aboard(run, "player").y, TILES(3) - PIXELS(20));
        scenario_play(run, "40 up");
        assert_int_equal(aboard(run, "player").y, 0);
        assert_true(scenario_now(run)->standing);
        scenario_play(run, "60 down");
        assert_int_equal(aboard(run, "player").y, TILES(3));
        scenario_end(run);
    }
    Scenario *run = ride(paths[1], "'#~#', '#~#', '###'", 1, 0, "");
    scenario_play(run, "60");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_SWIM);
    scenario_end(run);
}

static void only_its_solid_cells_push_and_crush(void **state) {
    (void)state;
    static const struct {
        const char *tiles;
        LedgeOutcome outcome;
    } cases[] = {{"'#.', '.='", LEDGE_PLAYING}, {"'#.', '.#'", LEDGE_DIED}, {"'', '#', '##'", LEDGE_DIED}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[200];
        snprintf(keys, sizeof keys,
                 "'entities': [{'type': 'platform', 'at': [0, 0], 'path': [[6, 0]], 'tiles': [%s]}]",
                 cases[index].tiles);
        Scenario *run = scenario_start(ROWS("", "...P#...", "########"), keys);
        scenario_play(run, "150");
        assert_int_equal(scenario_now(run)->outcome, cases[index].outcome);
        scenario_end(run);
    }
}

static void each_platform_has_its_own_cells_which_snapshots_and_checkpoints_keep(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.f.f...", "########"),
                                   "'legend': {'f': 'ferry', 'C': 'checkpoint'}, 'entity_types': {'ferry': "
                                   "{'extends': 'platform', 'tiles': ['o']}},"
                                   "'areas': {'cellar': {'tiles': ['.C..', '####']}}");
    void *start = malloc(ledge_world_snapshot_size(run->world));
    ledge_world_save(run->world, start);
    scenario_play(run, "30 right");
    assert_int_equal(ledge_player(run->world)->progress.coins, 1);
    assert_true(ledge_world_restore(run->world, start));
    scenario_play(run, "30 right");
    assert_int_equal(ledge_player(run->world)->progress.coins, 1);
    go_to(run, 1, 1, 0);
    scenario_play(run, "1");
    scenario_resume(run);
    go_to(run, 0, 0, 0);
    scenario_play(run, "100 right");
    assert_int_equal(ledge_player(run->world)->progress.coins, 2);
    free(start);
    scenario_end(run);
}

static void the_hash_goes_by_blocks_and_not_by_symbols(void **state) {
    (void)state;
    static const char *const tiles[] = {"'i#', 'i'", "['ice', 'ground'], ['ice', 'empty']", "'i#i.'"};
    uint64_t hashes[LEDGE_COUNT(tiles)];
    for (size_t index = 0; index < LEDGE_COUNT(tiles); index++) {
        Scenario *run = ride("", tiles[index], 0, -1, "");
        hashes[index] = run->level->hash;
        scenario_end(run);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(hashes[0], hashes[2]);
}

#define PLATFORM(keys) PLAIN_LEVEL "'entities': [{'type': 'platform', 'at': [2, 0], " keys "}]"

static void mistakes_are_placed_and_explained(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLATFORM("'tiles': ['#x']") "}",
         "2:61: error: unknown symbol \"x\"; give it a meaning in \"legend\""},
        {PLATFORM("'tiles': [['grund']]") "}",
         "2:60: error: unknown block \"grund\"; did you mean \"ground\"?"},
        {PLATFORM("'tiles': ['#<']") "}",
         "2:61: error: \"slope_up\" is a slope, which cannot be part of a platform"},
        {PLATFORM("'tiles': [['a']]") ", 'blocks': {'a': {'spent': 'checkpoint'}}}",
         "2:60: error: \"a\" can turn into \"checkpoint\", a checkpoint, which cannot be part of a platform"},
        {PLATFORM("'tiles': ['w']") "}", "2:60: error: \"w\" is an entity, and a platform is made of blocks; "
                                         "place it on the platform, and it rides along"},
        {PLATFORM("'tiles': '##'") "}",
         "2:58: error: \"tiles\" must be a list of rows, such as [\"o.o\", \"###\"], not the string \"##\""},
        {PLATFORM("'tiles': ['" WIDE "']") "}",
         "2:58: error: this is 100 by 1 tiles, and a platform's limit is 64 a side"},
        {PLAIN_LEVEL "'blocks': {'a': {'rules': [{'on': 'start', 'do': [{'spawn': 'raft'}]}]}},"
                     "'entity_types': {'raft': {'extends': 'platform', 'tiles': ['#']}}}",
         "2:61: error: \"raft\" has \"tiles\", so it must be placed in the level, and cannot be made in "
         "play"},
        {PLATFORM("'switch': 'plat', 'tiles': [['plate']]") "}",
         "2:14: warning: nothing in the level toggles the switch \"plat\", so this platform never moves; did "
         "you mean \"plate\"?"},
        {PLATFORM("'switch': 'plate', 'tiles': ['p']") ", 'legend': {'p': 'plate'}}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_moves_only_while_its_switch_is_on_wherever_the_player_is),
        cmocka_unit_test(a_circling_platform_waits_too),
        cmocka_unit_test(walls_steps_and_one_way_cells_hold),
        cmocka_unit_test(a_gap_lets_the_player_through),
        cmocka_unit_test(ice_and_conveyors_grip_as_on_the_ground),
        cmocka_unit_test(coins_boxes_and_bricks_work),
        cmocka_unit_test(an_item_comes_out_on_top_of_its_box),
        cmocka_unit_test(springs_and_spikes_work_and_a_walker_keeps_between_walls),
        cmocka_unit_test(timers_switches_keys_and_plates_work),
        cmocka_unit_test(a_ladder_is_climbed_and_water_swum_in),
        cmocka_unit_test(only_its_solid_cells_push_and_crush),
        cmocka_unit_test(each_platform_has_its_own_cells_which_snapshots_and_checkpoints_keep),
        cmocka_unit_test(the_hash_goes_by_blocks_and_not_by_symbols),
        cmocka_unit_test(mistakes_are_placed_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
