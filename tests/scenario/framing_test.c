/* Rooms that scroll, and rooms that lock for a fight. */
#include "platformer/framing/framing.h"

#include "ledge/solver.h"
#include "support/loading.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROWS = 64,
    MOST_COLUMNS = 128,
};

/* A symbol over a rectangle of cells, from one corner to the other. A list ends with a zeroed one. */
typedef struct Patch {
    char symbol;
    int32_t left, top, right, bottom;
} Patch;

#define AT(symbol, column, row) \
    { symbol, column, row, column, row }
#define PATCHES(...) ((const Patch[]){__VA_ARGS__, {0}})

/* A room with a floor in its last row. */
static Scenario *start(int32_t width, int32_t height, const Patch *patches, const char *keys) {
    char cells[MOST_ROWS][MOST_COLUMNS] = {{0}};
    const char *rows[MOST_ROWS + 1] = {0};
    for (int32_t row = 0; row < height; row++) {
        rows[row] = memset(cells[row], row == height - 1 ? '#' : '.', (size_t)width);
    }
    for (; patches->symbol; patches++) {
        for (int32_t row = patches->top; row <= patches->bottom; row++) {
            memset(&cells[row][patches->left], patches->symbol,
                   (size_t)patches->right + 1 - (size_t)patches->left);
        }
    }
    return scenario_start(rows, keys);
}

static LedgeBox picture(const Scenario *run) {
    return ledge_framing_bounds(run->world, ledge_area_box(&run->world->area));
}

static bool is_on(const Scenario *run, const char *name) {
    return ledge_world_switch(run->world, ledge_level_find_switch(run->level, name));
}

/* ---- Scrolling ---- */

static void the_edge_pushes_until_the_room_ends(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15)), "'scroll': {'x': 0.5}");
    scenario_play(run, "400");
    assert_int_equal(picture(run).x, PIXELS(200));
    assert_int_equal(scenario_now(run)->box.x, PIXELS(200));
    scenario_play(run, "800 left");
    assert_int_equal(picture(run).x, TILES(30));
    assert_int_equal(scenario_now(run)->box.x, TILES(30));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void the_edge_crushes_against_a_wall_either_way(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), AT('#', 10, 15)), "'scroll': {'x': 1}");
    scenario_play(run, "600");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 160 - 12 + 5);
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(10));
    scenario_end(run);

    run = start(60, 17, PATCHES(AT('P', 57, 15), AT('#', 49, 15)), "'scroll': {'x': -1}");
    scenario_play(run, "600");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 160 - 12 + 5);
    scenario_end(run);
}

static void the_leading_edge_holds_back_at_its_own_pace(void **state) {
    (void)state;
    Scenario *run = start(100, 17, PATCHES(AT('P', 2, 15)), "'scroll': {'x': 0.5}");
    scenario_play(run, "400 right run");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), PIXELS(680));
    assert_int_equal(scenario_now(run)->vx, PIXELS(0.5));
    scenario_end(run);
}

static void a_rising_picture_has_a_ceiling_and_kills_below(void **state) {
    (void)state;
    Scenario *run = start(30, 60, PATCHES(AT('P', 2, 58)), "'scroll': {'y': -1}");
    scenario_play(run, "600");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 16 + 15);
    scenario_end(run);

    run = start(30, 60, PATCHES(AT('P', 2, 58)), "'scroll': {'y': -1, 'delay': 500}");
    ledge_entity_launch(run->world, ledge_player_entity(run->world), (LedgeVector){0, PIXELS(-30)});
    scenario_play(run, "200");
    assert_int_equal(scenario_rise(run), PIXELS(270 - 16 - 15));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_sinking_picture_slows_a_fall_and_crushes_from_above(void **state) {
    (void)state;
    Scenario *run = start(30, 60, PATCHES(AT('P', 2, 2)), "'scroll': {'y': 1}");
    scenario_play(run, "200");
    assert_int_equal(scenario_now(run)->bottom, PIXELS(470));
    scenario_play(run, "600");
    assert_true(scenario_now(run)->standing && scenario_now(run)->outcome == LEDGE_PLAYING);
    scenario_end(run);

    run = start(30, 60, PATCHES(AT('P', 2, 2), AT('#', 2, 3)), "'scroll': {'y': 1}");
    scenario_play(run, "200");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_int_equal(run->world->state.tick, 48 - 15 + 5);
    scenario_end(run);
}

static void each_axis_of_a_diagonal_stops_by_itself(void **state) {
    (void)state;
    Scenario *run = start(100, 20, PATCHES(AT('P', 2, 5)), "'scroll': {'x': 1, 'y': 0.5}");
    scenario_play(run, "60");
    assert_true(picture(run).x == PIXELS(60) && picture(run).y == PIXELS(30));
    scenario_play(run, "240");
    assert_true(picture(run).x == PIXELS(300) && picture(run).y == PIXELS(50));
    scenario_end(run);
}

static void it_waits_for_its_switch_and_then_its_delay(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 9, 15)), "'scroll': {'x': 1, 'delay': 20, 'switch': 'go'}");
    scenario_play(run, "100");
    ledge_world_set_switch(run->world, ledge_level_find_switch(run->level, "go"), true);
    scenario_play(run, "50");
    assert_int_equal(picture(run).x, PIXELS(30));
    scenario_end(run);
}

static void a_room_that_fits_the_picture_does_not_scroll(void **state) {
    (void)state;
    Scenario *run = start(20, 17, PATCHES(AT('P', 2, 15)), "'scroll': {'x': 1, 'y': -1}");
    LedgeBox before = scenario_now(run)->box;
    scenario_play(run, "300");
    assert_memory_equal(&scenario_now(run)->box, &before, sizeof before);
    scenario_end(run);
}

static void what_is_in_the_picture_is_awake(void **state) {
    (void)state;
    Scenario *run = start(100, 17, PATCHES(AT('P', 0, 15), AT('w', 33, 15)), "'scroll': {'x': 1}");
    scenario_play(run, "48");
    assert_int_equal(ledge_box_right(picture(run)), TILES(33));
    assert_non_null(scenario_entity(run, "walker"));
    scenario_end(run);
}

static void a_door_pauses_it_and_a_far_one_moves_it(void **state) {
    (void)state;
    Scenario *run = start(120, 17, PATCHES(AT('P', 9, 15)),
                          "'scroll': {'x': 1}, 'entities': [{'type': 'door', 'at': [9, 15], 'to': [20, 15]},"
                          "{'type': 'door', 'at': [20, 15], 'to': [80, 15]}]");
    scenario_play(run, "10, 1 up, 59");
    assert_int_equal(picture(run).x, PIXELS(11));
    scenario_play(run, "5, 1 up, 59");
    assert_int_equal(picture(run).x, TILES(80.5 - 15));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void it_starts_again_round_a_checkpoint(void **state) {
    (void)state;
    Scenario *run = start(120, 17, PATCHES(AT('P', 2, 15), AT('c', 40, 15)),
                          "'scroll': {'x': 2, 'delay': 30}, 'legend': {'c': 'checkpoint'}");
    scenario_play(run, "400");
    scenario_resume(run);
    scenario_play(run, "40");
    assert_int_equal(picture(run).x, TILES(40.5 - 15) + PIXELS(20));
    scenario_end(run);
}

static void a_snapshot_holds_the_picture(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 9, 15)), "'scroll': {'x': 1}");
    scenario_play(run, "20");
    uint64_t hash = ledge_world_hash(run->world);
    void *snapshot = malloc(ledge_world_snapshot_size(run->world));
    ledge_world_save(run->world, snapshot);
    scenario_play(run, "20");
    assert_true(ledge_world_restore(run->world, snapshot));
    assert_int_equal(picture(run).x, PIXELS(20));
    assert_true(ledge_world_hash(run->world) == hash);
    ledge_framing_state(run->world)->corner.x++;
    assert_true(ledge_world_hash(run->world) != hash);
    free(snapshot);
    scenario_end(run);
}

/* ---- Locks ---- */

#define LOCK "'locks': [{'from': [10, 0], 'to': [39, 16], 'music': 'boss', 'switch': 'done'"
#define BOSS "'until': 'won'}], 'entities': [{'type': 'boss', 'at': [34, 15], 'switch': 'won'}"

static void beat(Scenario *run, const char *kind) {
    ledge_entity_strike(run->world, scenario_entity(run, kind), LEDGE_BLOW_FATAL, 1);
}

static void walk_in(Scenario *run) {
    for (int32_t tick = 0; tick < 600 && !ledge_closed_lock(run->world); tick++) {
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
    assert_non_null(ledge_closed_lock(run->world));
}

static void a_lock_holds_until_its_enemies_are_beaten(void **state) {
    (void)state;
    Scenario *run =
        start(60, 17, PATCHES(AT('P', 2, 15), AT('#', 30, 15), AT('w', 35, 15), AT('w', 45, 15)), LOCK "}]");
    walk_in(run);
    assert_between(scenario_now(run)->box.x, TILES(12), TILES(12) + PIXELS(3));
    assert_string_equal(ledge_world_lock_music(run->world), "boss");
    scenario_play(run, "100 left, 60 left jump, 60 left");
    assert_int_equal(scenario_now(run)->box.x, TILES(10));
    beat(run, "walker");
    scenario_play(run, "29 left");
    assert_false(is_on(run, "done"));
    scenario_play(run, "30 left");
    assert_true(is_on(run, "done") && scenario_now(run)->box.x < TILES(10));
    assert_null(ledge_world_lock_music(run->world));
    scenario_play(run, "100 right");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "thud"), 1);
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "unlock"), 1);
    scenario_end(run);
}

static void its_enemies_stay_in_it_from_the_start(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), AT('w', 12, 15)), LOCK "}]");
    scenario_play(run, "300");
    assert_true(scenario_entity(run, "walker")->body.box.x > TILES(10));
    assert_int_equal(scenario_entity(run, "walker")->facing, 1);
    scenario_end(run);
}

static void a_boss_opens_it_whoever_else_is_left(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), AT('w', 38, 15)), LOCK ", " BOSS "]");
    walk_in(run);
    scenario_play(run, "5");
    beat(run, "boss");
    scenario_play(run, "1");
    assert_null(ledge_closed_lock(run->world));
    assert_true(is_on(run, "done"));
    scenario_end(run);
}

#define BRUTE(state)                                                                                       \
    LOCK ", 'until': 'won'}], 'entities': [{'type': 'brute', 'at': [34, 15]}], 'entity_types': {'brute': " \
         "{'sprite': 'walker', 'rules': [{'on': 'beaten', 'do': [{'toggle': 'won'}]}], 'states': "         \
         "{'go': " state "}}}"

static void it_opens_if_the_boss_falls_in_a_pit_or_flies_away(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), {'.', 28, 16, 31, 16}), BRUTE("{'walk': 0.5}"));
    walk_in(run);
    scenario_play(run, "300");
    assert_true(is_on(run, "won") && !ledge_closed_lock(run->world));
    scenario_end(run);

    run = start(60, 17, PATCHES(AT('P', 2, 15)), BRUTE("{'gravity': 0}"));
    walk_in(run);
    scenario_play(run, "5");
    scenario_entity(run, "brute")->body.box.y = TILES(-3);
    scenario_play(run, "599");
    assert_non_null(ledge_closed_lock(run->world));
    scenario_play(run, "1");
    assert_true(is_on(run, "won") && !ledge_closed_lock(run->world));
    scenario_end(run);
}

static void a_boss_who_has_gone_to_sleep_comes_back(void **state) {
    (void)state;
    Scenario *run = start(120, 17, PATCHES(AT('P', 2, 15)), LOCK ", " BOSS "]");
    walk_in(run);
    scenario_play(run, "5");
    scenario_entity(run, "boss")->body.box.x = TILES(100);
    scenario_play(run, "10");
    assert_between(scenario_entity(run, "boss")->body.box.x, TILES(32), TILES(36));
    assert_non_null(ledge_closed_lock(run->world));
    scenario_end(run);
}

static void a_checkpoint_remembers_that_it_has_opened(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), AT('c', 20, 15), AT('w', 28, 15)),
                          "'locks': [{'from': [10, 0], 'to': [39, 16]}], 'legend': {'c': 'checkpoint'}");
    walk_in(run);
    beat(run, "walker");
    scenario_play(run, "150 right");
    scenario_resume(run);
    scenario_play(run, "1");
    assert_true(is_on(run, "main/lock@10,0") && !ledge_closed_lock(run->world));
    scenario_end(run);
}

static void its_doors_are_shut_but_a_teleport_lets_go(void **state) {
    (void)state;
    Scenario *run = start(60, 17, PATCHES(AT('P', 15, 15)),
                          LOCK ", " BOSS ", {'type': 'door', 'at': [15, 15], 'to': [50, 15]}]");
    scenario_play(run, "2, 5 up");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ENTER), 0);
    ledge_entity_teleport(run->world, ledge_player_entity(run->world),
                          (LedgePlace){0, {TILES(2), TILES(15)}});
    scenario_play(run, "2");
    assert_true(!ledge_closed_lock(run->world) && scenario_now(run)->box.x < TILES(3));
    walk_in(run);
    scenario_end(run);
}

static void one_who_drops_out_of_it_is_let_go(void **state) {
    (void)state;
    Scenario *run = start(60, 40, PATCHES({'#', 0, 16, 14, 16}, {'#', 30, 16, 39, 16}, AT('P', 2, 15)),
                          LOCK ", " BOSS "]");
    walk_in(run);
    scenario_play(run, "120 right");
    assert_true(!ledge_closed_lock(run->world) && !is_on(run, "done"));
    scenario_end(run);
}

static void a_scroll_waits_for_a_lock(void **state) {
    (void)state;
    Scenario *run = start(120, 17, PATCHES(AT('P', 2, 15), AT('#', 30, 15), AT('w', 35, 15)),
                          LOCK "}], 'scroll': {'x': 0.5}");
    walk_in(run);
    scenario_play(run, "600");
    assert_int_equal(picture(run).x, TILES(10));
    beat(run, "walker");
    scenario_play(run, "130");
    LedgeFixed centred = ledge_box_centre(scenario_now(run)->box).x - LEDGE_FRAME_WIDTH / 2;
    assert_int_equal(picture(run).x, centred + PIXELS(50));
    scenario_end(run);
}

/* With every ability, among crates, slopes and platforms. */
static void no_edge_puts_the_player_in_a_wall_or_lets_them_by(void **state) {
    (void)state;
    static const char *const speeds[] = {"'x': 0.5",  "'x': -3",        "'y': 0.5",
                                         "'y': -0.1", "'x': 1, 'y': 1", "'x': 0"};
    LedgeRandom random = 1;
    for (size_t round = 0; round < 20 * LEDGE_COUNT(speeds); round++) {
        char keys[800];
        (void)snprintf(
            keys, sizeof keys,
            "'physics': 'agile', 'scroll': {%s}, 'legend': {'u': 'slope_up', 'd': 'slope_down'}, 'entities': "
            "["
            "{'type': 'player', 'at': [45, 19], 'form': 'big', 'abilities': {'dash': {}, 'air_jump': {},"
            "'wall_jump': {}, 'ground_pound': {}, 'carry': {}}}, {'type': 'crate', 'at': [47, 19]},"
            "{'type': 'platform', 'at': [38, 17], 'path': [[58, 12]], 'width': 3}],"
            "'locks': [{'from': [48, 14], 'to': [56, 20]}]",
            speeds[round % LEDGE_COUNT(speeds)]);
        Scenario *run = start(90, 40,
                              PATCHES({'#', 20, 20, 60, 20}, AT('u', 40, 19), AT('d', 41, 19),
                                      {'#', 52, 17, 53, 17}, AT('w', 55, 19)),
                              keys);
        LedgeButtons buttons = 0;
        for (int32_t tick = 0; tick < 900; tick++) {
            buttons = tick % 15 ? buttons : (LedgeButtons)(ledge_random_next(&random) & 127);
            scenario_step(run, buttons);
            LedgeBox box = scenario_now(run)->box;
            if (scenario_now(run)->outcome != LEDGE_PLAYING) {
                break;
            }
            assert_false(ledge_map_is_solid(&run->level->map, 0, box));
            assert_between(box.x, picture(run).x - PIXELS(4),
                           ledge_box_right(picture(run)) - box.width + PIXELS(4));
        }
        scenario_end(run);
    }
}

/* ---- Hashes, messages and the solver ---- */

static uint64_t hash_with(const char *keys, bool of_run) {
    Scenario *run = start(60, 17, PATCHES(AT('P', 2, 15), AT('w', 35, 15)), keys);
    scenario_play(run, "240 right");
    uint64_t hash = of_run ? ledge_world_hash(run->world) : run->level->hash;
    scenario_end(run);
    return hash;
}

static void looks_change_no_hash(void **state) {
    (void)state;
    for (int of_run = 0; of_run < 2; of_run++) {
        uint64_t plain = hash_with(NULL, of_run);
        assert_true(hash_with("'screens': {}, 'scroll': {'x': 0}, 'locks': []", of_run) == plain);
        assert_true(hash_with("'scroll': {'x': 0.25}", of_run) != plain);
        assert_true(hash_with(LOCK "}]", of_run) != plain);
        assert_true(hash_with(LOCK "}]", of_run) ==
                    hash_with("'locks': [{'from': [39, 16], 'to': [10, 0], 'switch': 'done'}]", of_run));
    }
}

static void mistakes_are_placed(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'scroll': 0.5}", "2:11: error: ...a speed, such as"},
        {PLAIN_LEVEL "'scroll': {'x': 1}}", "2:17: warning: the room is no wider than the picture"},
        {"{'tiles': ['P..............................F', '################################'],\n"
         "'scroll': {'x': -1, 'switch': 'go'}}",
         "2:17: warning: the player starts where this scroll ends\n"
         "2:31: warning: nothing in the level toggles the switch \"go\", so the room never scrolls"},
        {PLAIN_LEVEL "'locks': [{'from': [0, 0], 'to': [8, 1]}]}",
         "2:34: error: this cell is outside the room, which runs from [0, 0] to [7, 1]"},
        {PLAIN_LEVEL "'locks': [{'from': [0, 0], 'to': [7, 1]}]}",
         "2:11: warning: this lock has no enemy in it"},
        {PLAIN_LEVEL "'locks': [{'from': [0, 0], 'to': [7, 1], 'until': 'wno'}],\n"
                     "'entities': [{'type': 'boss', 'at': [4, 0], 'switch': 'won'}]}",
         "2:51: warning: nothing in the level turns on the switch \"wno\"...did you mean \"won\""},
        {PLAIN_LEVEL "'locks': [{'from': [0, 0], 'to': [2, 1], 'until': 'won'}],\n"
                     "'entities': [{'type': 'boss', 'at': [5, 0], 'switch': 'won'}]}",
         "2:51: warning: nothing in this lock turns on the switch \"won\""},
        {PLAIN_LEVEL "'screens': {'columns': 5}}",
         "2:12: warning: a room of 8 by 2 cells does not divide into screens of 5 by 17"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void assert_solved(Scenario *run, int32_t least_ticks) {
    LedgeSolution solution;
    assert_int_equal(ledge_solve(run->level, (LedgeSolveOptions){.budget = 2000000}, &solution),
                     LEDGE_SOLVED);
    assert_true(solution.replay.ticks >= least_ticks);
    ledge_solution_free(&solution);
    scenario_end(run);
}

static void the_solver_waits_for_the_picture(void **state) {
    (void)state;
    assert_solved(
        start(90, 17, PATCHES(AT('P', 2, 15), {'.', 40, 16, 43, 16}, {'#', 60, 13, 60, 15}, AT('F', 88, 15)),
              "'scroll': {'x': 0.5, 'delay': 120}"),
        1900);
    assert_solved(start(30, 40,
                        PATCHES(AT('P', 2, 2), {'#', 0, 6, 20, 6}, {'#', 9, 18, 29, 18}, {'#', 0, 28, 20, 28},
                                AT('x', 4, 38)),
                        "'scroll': {'y': 0.4}, 'legend': {'x': 'way_out'},"
                        "'blocks': {'way_out': {'extends': 'coin', 'rules': [{'on': 'overlap', 'do': "
                        "[{'win': true}]}]}}"),
                  800);
}

static void the_solver_fights_its_way_out(void **state) {
    (void)state;
    assert_solved(
        start(60, 17,
              PATCHES(AT('P', 2, 15), AT('w', 20, 15), AT('w', 28, 15), AT('w', 36, 15), AT('F', 55, 15)),
              LOCK "}]"),
        200);
    assert_solved(start(60, 17, PATCHES(AT('F', 55, 15)),
                        LOCK ", " BOSS ", {'type': 'player', 'at': [2, 15], 'form': 'fire'}]"),
                  200);
    assert_solved(
        scenario_start_level(scenario_level_file("levels/examples/camera.json"), LEDGE_NEW_PROGRESS), 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_edge_pushes_until_the_room_ends),
        cmocka_unit_test(the_edge_crushes_against_a_wall_either_way),
        cmocka_unit_test(the_leading_edge_holds_back_at_its_own_pace),
        cmocka_unit_test(a_rising_picture_has_a_ceiling_and_kills_below),
        cmocka_unit_test(a_sinking_picture_slows_a_fall_and_crushes_from_above),
        cmocka_unit_test(each_axis_of_a_diagonal_stops_by_itself),
        cmocka_unit_test(it_waits_for_its_switch_and_then_its_delay),
        cmocka_unit_test(a_room_that_fits_the_picture_does_not_scroll),
        cmocka_unit_test(what_is_in_the_picture_is_awake),
        cmocka_unit_test(a_door_pauses_it_and_a_far_one_moves_it),
        cmocka_unit_test(it_starts_again_round_a_checkpoint),
        cmocka_unit_test(a_snapshot_holds_the_picture),
        cmocka_unit_test(a_lock_holds_until_its_enemies_are_beaten),
        cmocka_unit_test(its_enemies_stay_in_it_from_the_start),
        cmocka_unit_test(a_boss_opens_it_whoever_else_is_left),
        cmocka_unit_test(it_opens_if_the_boss_falls_in_a_pit_or_flies_away),
        cmocka_unit_test(a_boss_who_has_gone_to_sleep_comes_back),
        cmocka_unit_test(a_checkpoint_remembers_that_it_has_opened),
        cmocka_unit_test(its_doors_are_shut_but_a_teleport_lets_go),
        cmocka_unit_test(one_who_drops_out_of_it_is_let_go),
        cmocka_unit_test(a_scroll_waits_for_a_lock),
        cmocka_unit_test(no_edge_puts_the_player_in_a_wall_or_lets_them_by),
        cmocka_unit_test(looks_change_no_hash),
        cmocka_unit_test(mistakes_are_placed),
        cmocka_unit_test(the_solver_waits_for_the_picture),
        cmocka_unit_test(the_solver_fights_its_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
