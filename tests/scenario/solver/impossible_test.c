/* What the prover proves, and the reasons that it gives. That it is never wrong is a property test's
 * business. */
#include "ledge/cast.h"
#include "ledge/proof.h"
#include "support/loading.h"
#include "support/scenario.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT "'physics': 'default'"
#define DOORS \
    DEFAULT ", 'legend': {'D': 'locked_door', 'K': 'key', '!': 'switch', '0': 'off_block', '1': 'on_block'}"

static LedgeProof last;

/* The reason, or "" if nothing is proved. */
static const char *reason_for(const LedgeWorld *world, const char *exit) {
    LedgeProver *prover = ledge_prover_create(world->level);
    assert_non_null(prover);
    last = (LedgeProof){0};
    bool proved = ledge_prove_impossible(prover, world, exit, &last);
    assert_int_equal(proved, *last.reason != 0);
    assert_int_equal(ledge_prove_impossible(prover, world, exit, NULL), proved);
    ledge_prover_destroy(prover);
    return last.reason;
}

static const char *reason_of_level(LedgeLevel *level) {
    Scenario *run = scenario_start_level(level, LEDGE_NEW_PROGRESS);
    reason_for(run->world, NULL);
    scenario_end(run);
    return last.reason;
}

static const char *reason(const char *const *rows, const char *keys) {
    return reason_of_level(scenario_level(rows, keys));
}

/* Fifteen tiles of floor, a gap whose bottom is `filling`, and a floor that is `rise` tiles higher. */
static const char *leap(int32_t gap, char filling, int32_t rise, const char *keys) {
    enum {
        WIDTH = 70,
        HEIGHT = 20,
        FLOOR = HEIGHT - 2
    };
    char cells[HEIGHT][WIDTH + 1] = {{0}};
    const char *rows[HEIGHT + 1] = {0};
    for (int32_t row = 0; row < HEIGHT; row++) {
        memset(cells[row], row >= FLOOR - rise ? '#' : '.', WIDTH);
        memset(cells[row], row >= FLOOR ? '#' : '.', 15);
        memset(cells[row] + 15,
               row < FLOOR || filling == '.' ? '.'
               : row == FLOOR                ? filling
                                             : '#',
               (size_t)gap);
        rows[row] = cells[row];
    }
    cells[FLOOR - 1][1] = 'P';
    cells[FLOOR - rise - 1][WIDTH - 2] = 'F';
    return reason(rows, keys);
}

/* The least gap, or with `upward` the least rise, that is proved. */
static int32_t least_proved(bool upward, const char *keys) {
    int32_t size = 1;
    while (size < (upward ? 17 : 50) && !*leap(upward ? 0 : size, '.', upward ? size : 0, keys)) {
        size++;
    }
    return size;
}

static void a_gap_is_named_with_the_longest_jump(void **state) {
    (void)state;
    assert_string_equal(leap(30, '.', 0, DEFAULT),
                        "the gap at columns 15 to 44 is 30 tiles, and the longest jump is 13");
    assert_true(last.obstacle == LEDGE_OBSTACLE_GAP && last.first.column == 15 && last.last.column == 44);
    assert_string_equal(leap(30, 'L', 0, DEFAULT ", 'legend': {'L': 'lava'}"),
                        "the gap at columns 15 to 44 is 30 tiles, and the longest jump is 13");
    assert_string_equal(leap(30, '^', 0, DEFAULT), "");
    assert_string_equal(leap(30, '.', 8, DEFAULT),
                        "the gap at columns 15 to 44 is 30 tiles, and the longest jump is 13");
}

static void a_height_is_named_with_the_highest_jump(void **state) {
    (void)state;
    assert_string_equal(leap(0, '.', 7, DEFAULT),
                        "the ledge at column 15, row 11 is 7 tiles up, and the highest jump is 5");
    assert_int_equal(last.obstacle, LEDGE_OBSTACLE_HEIGHT);
    assert_string_equal(
        reason(ROWS("..#..", "..#..", "..#..", "..#..", "..#..", "..#..", "P.#.F", "#####"), DEFAULT),
        "the wall at column 2, rows 0 to 6 is 7 tiles high, and the highest jump is 5");
}

#define HERO(keys) DEFAULT ", 'entity_types': {'player': {" keys "}}"

static void the_limits_follow_the_physics_and_the_abilities(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int32_t gap, rise;
    } limits[] = {
        {DEFAULT, 16, 6},
        {"'physics': 'classic'", 19, 5},
        {"'physics': 'agile'", 17, 6},
        {"'physics': {'extends': 'default', 'jump_speed': 3, 'run_speed': 2.5}", 8, 3},
        {HERO("'abilities': {'dash': {}}"), 24, 6},
        {HERO("'abilities': {'air_jump': {}}"), 31, 10},
    };
    for (size_t index = 0; index < LEDGE_COUNT(limits); index++) {
        assert_int_equal(least_proved(false, limits[index].keys), limits[index].gap);
        assert_int_equal(least_proved(true, limits[index].keys), limits[index].rise);
    }
    assert_string_equal(leap(0, '.', 16, HERO("'abilities': {'wall_jump': {}}")), "");
    assert_int_equal(least_proved(false, HERO("'abilities': {'wall_jump': {}}")), 23);
}

static void a_pond_or_a_sprung_crate_helps_only_nearby(void **state) {
    (void)state;
    assert_string_equal(reason(ROWS("................................................",
                                    ".P............................................F.",
                                    "###~~###############....................########",
                                    "####################....................########"),
                               "'physics': 'agile', 'legend': {'~': 'water'}"),
                        "the gap at columns 20 to 39 is 20 tiles, and the longest jump is 13");
    assert_string_equal(
        reason(ROWS("........................................................................",
                    ".P.c..................................................................F.",
                    "#####s##############..................................................##"),
               DEFAULT ", 'legend': {'c': 'crate', 's': 'spring'}"),
        "the gap at columns 20 to 69 is 50 tiles, and the longest jump is 13");
}

static void the_longest_jump_leaves_out_the_help_that_is_elsewhere(void **state) {
    (void)state;
    const char *fast =
        DEFAULT ", 'entities': [{'type': 'platform', 'at': [60, 5], 'tiles': ['x'], 'path': [[62, 5]]}], "
                "'legend': {'x': 'track'}, 'blocks': {'track': {'extends': 'ground', 'top_speed': 1.5}}";
    assert_string_equal(leap(40, '.', 0, fast),
                        "the gap at columns 15 to 54 is 40 tiles, and the longest jump is 13");
    assert_string_equal(leap(50, '.', 0, HERO("'abilities': {'wall_jump': {}}")),
                        "the gap at columns 15 to 64 is 50 tiles, and the longest jump is 13");
}

#define WITH(entity) DEFAULT ", 'entities': [{" entity "}]"

static void what_bridges_a_gap_stops_the_proof_and_what_is_elsewhere_does_not(void **state) {
    (void)state;
    assert_string_equal(leap(24, '.', 0, WITH("'type': 'platform', 'at': [20, 18], 'path': [[30, 18]]")), "");
    assert_string_equal(leap(24, '.', 0, WITH("'type': 'walker', 'at': [27, 17], 'wings': 'patrol'")), "");
    assert_string_equal(leap(24, '.', 0, WITH("'type': 'cannon', 'at': [9, 17]")), "");
    assert_string_equal(leap(24, '.', 0, WITH("'type': 'pipe', 'at': [9, 17], 'to': [50, 17]")), "");
    assert_string_not_equal(leap(30, '.', 0, WITH("'type': 'pipe', 'at': [50, 17], 'to': [9, 17]")), "");
    assert_string_not_equal(leap(30, '.', 0, WITH("'type': 'platform', 'at': [2, 15], 'path': [[2, 9]]")),
                            "");
    static const char *const harmless[] = {"walker", "winged_walker", "spiky", "mushroom",
                                           "crate",  "turret",        "sign",  "drop_trap"};
    LedgeText keys = {0};
    for (size_t index = 0; index < LEDGE_COUNT(harmless); index++) {
        ledge_text_clear(&keys);
        ledge_text_format(&keys, WITH("'type': '%s', 'at': [9, 17]"), harmless[index]);
        assert_string_not_equal(leap(30, '.', 0, keys.data), "");
        assert_string_not_equal(leap(0, '.', 11, keys.data), "");
    }
    ledge_text_free(&keys);
}

static void an_ability_counts_only_if_it_can_be_got(void **state) {
    (void)state;
    const char *keys = DEFAULT ", 'legend': {'g': 'gift'}, 'blocks': {'gift': {'collision': 'none', 'rules': "
                               "[{'on': 'overlap', 'do': [{'grant': 'air_jump'}]}]}}";
    assert_string_equal(reason(ROWS("......F.", "....####", "....####", "....####", "....####", "....####",
                                    "....####", "Pg..####", "########"),
                               keys),
                        "");
    assert_string_not_equal(reason(ROWS("......Fg", "....####", "....####", "....####", "....####",
                                        "....####", "....####", "P...####", "########"),
                                   keys),
                            "");
}

static void a_wall_is_named(void **state) {
    (void)state;
    assert_string_equal(reason(ROWS("########", "....#...", "P...#.F.", "########"), DEFAULT),
                        "the wall at column 4, rows 1 to 2 has no way through or round it");
    assert_true(last.obstacle == LEDGE_OBSTACLE_WALL && last.first.row == 1 && last.last.row == 2);
    assert_string_equal(
        reason(ROWS("########", "....#...", "P.....F.", "########"), HERO("'size': [12, 20]")),
        "the opening at column 4, row 2 is too small for the player");
    assert_string_equal(reason(ROWS("########", "P.####F.", "########"), DEFAULT),
                        "the wall at column 2, row 1 has no way through or round it");
    assert_string_equal(reason(ROWS(".F.", "###", "...", ".P.", "###"), DEFAULT),
                        "the ceiling at columns 0 to 2, row 1 has no way through or round it");
    assert_string_equal(reason(ROWS("P...", "####"), DEFAULT),
                        "the level has no goal, and no rule that wins");
    assert_int_equal(last.obstacle, LEDGE_OBSTACLE_NO_GOAL);
}

static void bricks_need_a_shell_that_can_be_kicked(void **state) {
    (void)state;
    assert_string_equal(reason(ROWS("########", "P.k.B.F.", "########"), DEFAULT), "");
    assert_string_equal(reason(ROWS("########", "P...BkF.", "########"), HERO("'form': 'fire'")),
                        "the brick at column 4, row 1 is in the way, and nothing can open it");
}

static void keys_are_counted(void **state) {
    (void)state;
    assert_string_equal(
        reason(ROWS("##########", "P..D..K.F.", "##########"), DOORS),
        "the only key is behind its own door: it is at column 6, row 1, and the door at column 3, row 1");
    assert_int_equal(last.obstacle, LEDGE_OBSTACLE_KEY);
    assert_string_equal(
        reason(ROWS("##########", "P..D....F.", "##########"), DOORS),
        "the locked_door at column 3, row 1 needs 1 of \"keys\", but there are none to be had");
    assert_string_equal(reason(ROWS("##########", "PK.D..D.F.", "##########"), DOORS),
                        "the locked_door at column 6, row 1 needs 1 of \"keys\" after 1 spent on the way, "
                        "but only 1 can be had");
    assert_string_equal(reason(ROWS("##########", "PK.D.KD.F.", "##########"), DOORS), "");
    assert_string_equal(reason(ROWS("##########", "PK.DDDD.F.", "##########"), DOORS), "");
}

static void a_goal_may_ask_for_more_than_there_is(void **state) {
    (void)state;
    const char *keys = DEFAULT ", 'legend': {'X': 'shrine'}, 'blocks': {'shrine': {'collision': 'none', "
                               "'rules': [{'on': 'overlap', 'if': {'coins': 3}, 'do': [{'win': true}]}]}}";
    assert_string_equal(reason(ROWS("Poo.X", "#####"), keys),
                        "the shrine at column 4, row 0 needs 3 of \"coins\", but only 2 can be had");
    assert_string_equal(reason(ROWS("PoooX", "#####"), keys), "");
}

static void a_switch_must_be_within_reach(void **state) {
    (void)state;
    assert_string_equal(reason(ROWS("######!###", "P..0....F.", "##########"), DOORS),
                        "the off_block at column 3, row 1 needs the switch \"on_off\" on, but the switch at "
                        "column 6, row 0 lies beyond it");
    assert_int_equal(last.obstacle, LEDGE_OBSTACLE_SWITCH);
    assert_string_equal(reason(ROWS("#!########", "P..0....F.", "##########"), DOORS), "");
    assert_string_equal(
        reason(ROWS("P.........................F", "##11111111111111111111111##"), DOORS),
        "the on_block at columns 2 to 24, row 1 needs the switch \"on_off\" on, but nothing can turn it so");
}

static void a_boss_opens_a_gate_only_if_he_can_be_got_at(void **state) {
    (void)state;
    const char *const *rows = ROWS("####################", "..........0.........", "..........0.........",
                                   "P.........0.......F.", "####################");
    assert_string_equal(
        reason(rows, DOORS ", 'entities': [{'type': 'boss', 'at': [5, 3], 'switch': 'on_off'}]"), "");
    assert_string_equal(
        reason(rows, DOORS ", 'entities': [{'type': 'charger', 'at': [5, 3], 'switch': 'on_off'}]"), "");
    assert_string_not_equal(
        reason(ROWS("####################", "....#.....0.........", "....#.....0.........",
                    "....#.P...0.......F.", "####################"),
               DOORS ", 'entities': [{'type': 'hopper', 'at': [1, 3], 'switch': 'on_off'}]"),
        "");
}

static void a_room_needs_a_warp(void **state) {
    (void)state;
    assert_string_equal(
        reason(ROWS("P...", "####"), DEFAULT ", 'areas': {'cave': {'tiles': ['..F.', '####']}}"),
        "no warp leads to the room \"cave\", where the goal is");
    assert_true(last.obstacle == LEDGE_OBSTACLE_WARP && last.area == 1);
    assert_string_equal(
        reason(
            ROWS("####", "P#..", "####"),
            WITH(
                "'type': 'door', 'at': [3, 1], 'to': [0, 0], 'area': 'cave'") ", 'areas': {'cave': {'tiles': "
                                                                              "['..F.', '####']}}"),
        "the wall at column 1, row 1 of the room \"main\" has no way through or round it");
}

static void an_exit_may_be_aimed_at(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("########", "P.F.#...", "########"),
                                   WITH("'type': 'goal', 'at': [6, 1], 'exit': 'secret'"));
    assert_string_equal(reason_for(run->world, NULL), "");
    assert_string_equal(reason_for(run->world, "goal"), "");
    assert_string_equal(reason_for(run->world, "secret"),
                        "the wall at column 4, row 1 has no way through or round it");
    assert_string_equal(reason_for(run->world, "other"), "the level has no exit called \"other\"");
    scenario_end(run);
}

static void a_proof_starts_from_any_state(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("##############", "..D..K.P..D.F.", "##############"), DOORS);
    assert_string_equal(reason_for(run->world, NULL), "");
    scenario_play(run, "120 left");
    assert_string_equal(
        reason_for(run->world, NULL),
        "the locked_door at column 10, row 1 needs 1 of \"keys\", but there are none to be had");
    scenario_end(run);

    run = scenario_start(ROWS("P.....F.", "##..####", "##..####", "##..####", "##..####", "##..####",
                              "##..####", "##..####", "########"),
                         DEFAULT);
    assert_string_equal(reason_for(run->world, NULL), "");
    scenario_play(run, "25 right, 90");
    assert_string_equal(reason_for(run->world, NULL),
                        "the ledge at column 4, row 1 is 7 tiles up, and the highest jump is 5");
    scenario_end(run);
}

static void the_reach_leaves_out_what_is_shut_off(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("########", "PFo.#.o.", "########"), DEFAULT);
    LedgeProver *prover = ledge_prover_create(run->level);
    bool cells[24];
    ledge_prover_find_reach(prover, run->world, cells);
    assert_memory_equal(cells + 8, ((bool[]){true, true, true, true, false, false, false, false}), 8);
    ledge_prover_destroy(prover);
    scenario_end(run);
}

static void do_nothing(const LedgeFiring *firing, const void *arguments) {
    (void)firing;
    (void)arguments;
}

static const char *reason_with_plugin(const char *row) {
    static const LedgeAction magic = {.name = "magic", .description = "Anything.", .run = do_nothing};
    static const LedgeAction chime = {
        .name = "chime", .description = "Nothing.", .run = do_nothing, .effects = LEDGE_NO_EFFECT};
    static const LedgeAction soar = {.name = "soar",
                                     .description = "Moves it.",
                                     .run = do_nothing,
                                     .effects = LEDGE_NEEDS_OWNER | LEDGE_CHANGES_OWNER};
    static const LedgeState states[] = {{.name = "wait"}};
    static const LedgeEntityType wizard = {
        .name = "wizard", .description = "Anything.", .width = 8, .height = 8, LEDGE_STATES(states)};
    static const LedgeAction *const actions[] = {&magic, &chime, &soar, NULL};
    static const LedgeEntityType *const types[] = {&wizard, NULL};
    static const LedgeExtension plugin = {
        .api_version = LEDGE_API_VERSION, .name = "plugin", .actions = actions, .entity_types = types};
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, &plugin, NULL};
    LedgeText json = {0};
    ledge_text_format(
        &json,
        "{'tiles': ['########', '%s', '########'], 'legend': {%s}, 'blocks': {"
        "'m': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'magic': {}}]}]},"
        "'c': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'chime': {}}]}]}},"
        "'entity_types': {'s': {'states': {'s': {'rules': [{'on': 'tick', 'do': [{'soar': {}}]}]}}}}}",
        row,
        strchr(row, 'm')   ? "'m': 'm'"
        : strchr(row, 'c') ? "'c': 'c'"
        : strchr(row, 's') ? "'s': 's'"
                           : "'z': 'wizard'");
    LedgeLevel *level = assert_load(json.data, &(LedgeLoadOptions){.extensions = extensions}, "");
    ledge_text_free(&json);
    return reason_of_level(level);
}

static void nothing_is_claimed_once_something_unknown_may_act(void **state) {
    (void)state;
    assert_string_equal(reason_with_plugin("P.m.#.F."), "");
    assert_string_equal(reason_with_plugin("P...#zF."), "");
    assert_string_equal(reason_with_plugin("P.s.#.F."), "");
    assert_string_not_equal(reason_with_plugin("P...#mF."), "");
    assert_string_not_equal(reason_with_plugin("P.c.#.F."), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_named_with_the_longest_jump),
        cmocka_unit_test(a_height_is_named_with_the_highest_jump),
        cmocka_unit_test(the_limits_follow_the_physics_and_the_abilities),
        cmocka_unit_test(a_pond_or_a_sprung_crate_helps_only_nearby),
        cmocka_unit_test(the_longest_jump_leaves_out_the_help_that_is_elsewhere),
        cmocka_unit_test(what_bridges_a_gap_stops_the_proof_and_what_is_elsewhere_does_not),
        cmocka_unit_test(an_ability_counts_only_if_it_can_be_got),
        cmocka_unit_test(a_wall_is_named),
        cmocka_unit_test(bricks_need_a_shell_that_can_be_kicked),
        cmocka_unit_test(keys_are_counted),
        cmocka_unit_test(a_goal_may_ask_for_more_than_there_is),
        cmocka_unit_test(a_switch_must_be_within_reach),
        cmocka_unit_test(a_boss_opens_a_gate_only_if_he_can_be_got_at),
        cmocka_unit_test(a_room_needs_a_warp),
        cmocka_unit_test(an_exit_may_be_aimed_at),
        cmocka_unit_test(a_proof_starts_from_any_state),
        cmocka_unit_test(the_reach_leaves_out_what_is_shut_off),
        cmocka_unit_test(nothing_is_claimed_once_something_unknown_may_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
