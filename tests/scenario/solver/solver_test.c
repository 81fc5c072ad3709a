/* The solver, on small levels that each need one idea. */
#include "ledge/solver.h"
#include "support/scenario.h"

#include <string.h>

enum {
    BUDGET = 1500000
};

typedef struct Solved {
    LedgeLevel *level;
    LedgeSolution solution;
    LedgeSolveResult result;
} Solved;

static Solved solve(const char *const *rows, const char *keys, LedgeSolveOptions options) {
    Solved solved = {.level = scenario_level(rows, keys)};
    solved.result = ledge_solve(solved.level, options, &solved.solution);
    return solved;
}

static void release(Solved *solved) {
    ledge_solution_free(&solved->solution);
    ledge_level_destroy(solved->level);
}

static void assert_replay_wins(const Solved *solved) {
    assert_int_equal(solved->result, LEDGE_SOLVED);
    LedgeWorld *world = ledge_world_create(solved->level, LEDGE_NEW_PROGRESS);
    assert_int_equal(ledge_replay_run(&solved->solution.replay, world), LEDGE_WON);
    assert_int_equal(world->state.tick, solved->solution.replay.ticks);
    assert_true(ledge_world_hash(world) == solved->solution.replay.final_hash);
    ledge_world_destroy(world);
}

static void assert_solves(const char *const *rows, const char *keys) {
    Solved solved = solve(rows, keys, (LedgeSolveOptions){.budget = BUDGET});
    assert_replay_wins(&solved);
    release(&solved);
}

/* clang-format off */
#define GATED(fourth, floor, ground) ROWS( \
    "########################################", \
    "..............................G.........", \
    "..............................G.........", \
    fourth,                                     \
    "..............................G.........", \
    "..............................G.........", \
    floor, ground)
#define BARE   "..............................G........."
#define PLAIN  "..........P...................G......F.."
#define GROUND "########################################"
#define OPENS "'gate': {'extends': 'ground', 'while': {'open': 'empty'}}"

static void fetches_a_key_from_behind(void **state) {
    (void)state;
    Solved solved = solve(GATED("K.............................G.........", PLAIN, GROUND),
                          "'legend': {'K': 'key', 'G': 'locked_door'}", (LedgeSolveOptions){.budget = BUDGET});
    assert_replay_wins(&solved);
    /* The route does not wander as the search did: 47 tiles take about four seconds at a run. */
    assert_in_range(solved.solution.replay.ticks, 1, 7 * LEDGE_TICKS_PER_SECOND);
    release(&solved);
}

static void pays_a_toll_with_every_coin(void **state) {
    (void)state;
    assert_solves(GATED("o..?..........T.....oo........G.........", PLAIN, GROUND),
                  "'legend': {'T': 'ten_coin_brick', 'G': 'toll'}, 'blocks': {'toll': {'extends': 'ground', "
                  "'rules': [{'on': 'side', 'if': {'coins': 14}, 'do': [{'become': 'empty'}]}]}}");
}

static bool presses_action(const char *condition) {
    char keys[256];
    snprintf(keys, sizeof keys, "'legend': {'G': 'gate'}, 'blocks': {'gate': {'extends': 'ground', "
             "'rules': [{'on': 'side', 'if': %s, 'do': [{'become': 'empty'}]}]}}", condition);
    Solved solved = solve(GATED(BARE, PLAIN, GROUND), keys, (LedgeSolveOptions){.budget = BUDGET});
    assert_replay_wins(&solved);
    LedgeButtons used = 0;
    for (uint32_t index = 0; index < solved.solution.replay.stretches.count; index++) {
        used |= solved.solution.replay.stretches.items[index].buttons;
    }
    release(&solved);
    return used & LEDGE_BUTTON_ACTION;
}

static void presses_action_only_for_a_rule_that_reads_it(void **state) {
    (void)state;
    assert_true(presses_action("{'button': 'action'}"));
    assert_true(presses_action("{'pressed': 'action'}"));
    assert_false(presses_action("{'chance': 0.5}"));
}

static void races_a_timed_switch(void **state) {
    (void)state;
    assert_solves(GATED("..T...........................G.........", PLAIN, GROUND),
                  "'legend': {'T': 'timed_switch', 'G': 'timed_gate'}");
}

static void waits_for_a_long_timer(void **state) {
    (void)state;
    assert_solves(GATED("....T.........................G.........", PLAIN, GROUND),
                  "'legend': {'T': 'fuse', 'G': 'gate'}, 'blocks': {" OPENS ", 'fuse': {'extends': 'ground', "
                  "'rules': [{'on': 'bump', 'do': [{'timer': 1500}]}, "
                  "{'on': 'timer', 'do': [{'switch_on': 'open'}]}]}}");
}

static void uses_up_a_blocks_charges(void **state) {
    (void)state;
    assert_solves(GATED("....T.........................G.........", PLAIN, GROUND),
                  "'legend': {'T': 'crust', 'G': 'gate'}, 'blocks': {" OPENS ", "
                  "'crust': {'extends': 'ground', 'charges': 8, 'spent': 'bell', "
                  "'rules': [{'on': 'bump', 'do': [{'spend': 1}]}]}, "
                  "'bell': {'extends': 'ground', 'rules': [{'on': 'bump', 'do': [{'switch_on': 'open'}]}]}}");
}

static void stands_until_a_counter_is_high(void **state) {
    (void)state;
    assert_solves(GATED(BARE, PLAIN, "####T###################################"),
                  "'legend': {'T': 'scale', 'G': 'gate'}, 'blocks': {" OPENS ", 'scale': {'extends': 'ground', "
                  "'rules': [{'on': 'stand', 'if': {'counter': {'name': 'n', 'at_least': 200}}, "
                  "'do': [{'switch_on': 'open'}]}, {'on': 'stand', 'do': [{'count': 'n'}]}]}}");
}

static void tries_its_luck_again_and_again(void **state) {
    (void)state;
    assert_solves(GATED(BARE, PLAIN, "#####T##################################"),
                  "'legend': {'T': 'dice', 'G': 'gate'}, 'blocks': {" OPENS ", 'dice': {'extends': 'ground', "
                  "'rules': [{'on': 'land', 'if': {'chance': 0.02}, 'do': [{'switch_on': 'open'}]}]}}");
}

static void beats_a_boss_with_fire(void **state) {
    (void)state;
    assert_solves(GATED("..M...M.......................G.........", PLAIN, GROUND),
                  "'legend': {'G': 'gate'}, 'blocks': {" OPENS "}, "
                  "'entities': [{'type': 'boss', 'at': [26, 6], 'switch': 'open'}]");
}

static void kicks_a_shell_through_a_brick(void **state) {
    (void)state;
    assert_solves(GATED(BARE, "..P...#...........k...........B......F..", GROUND), "'legend': {'G': 'ground'}");
}

static void grows_to_break_a_brick(void **state) {
    (void)state;
    assert_solves(ROWS("########################################",
                       "............................#...........",
                       "............................#...........",
                       "............................#...........",
                       "............................##BB##......",
                       "..M..............................#......",
                       ".................................#......",
                       ".................................#......",
                       "#.................P...........##.#....F.",
                       "########################################"), NULL);
}

static void waits_for_one_lift_and_leaps_to_the_next(void **state) {
    (void)state;
    assert_solves(ROWS(".", ".", ".", ".", ".",
                       ".P........................................................F.",
                       "####....................................................####"),
                  "'entities': [{'type': 'platform', 'at': [26, 6], 'path': [[6, 6]], 'speed': 0.5}, "
                  "{'type': 'platform', 'at': [33, 5], 'path': [[52, 5]], 'speed': 0.7}]");
}

/* Solves these rows with their fifth column repeated `stretch` times more. */
static Solved solve_stretched(const char *const *rows, size_t stretch, const char *keys, LedgeSolveOptions options) {
    enum { ROW_LIMIT = 12, START = 4, WIDTH_LIMIT = 1024 };
    char text[ROW_LIMIT][WIDTH_LIMIT] = {{0}};
    const char *stretched[ROW_LIMIT + 1] = {0};
    for (size_t row = 0; rows[row]; row++) {
        memcpy(text[row], rows[row], START);
        memset(text[row] + START, rows[row][START], stretch);
        memcpy(text[row] + START + stretch, rows[row] + START, strlen(rows[row] + START));
        stretched[row] = text[row];
    }
    return solve(stretched, keys, options);
}

static void assert_solves_stretched(const char *const *rows, size_t stretch, const char *keys) {
    Solved solved = solve_stretched(rows, stretch, keys, (LedgeSolveOptions){.budget = BUDGET / 2});
    assert_replay_wins(&solved);
    release(&solved);
}

static void goes_a_long_way_round_a_floor(void **state) {
    (void)state;
    assert_solves_stretched(ROWS("........", ".F......", "#####===", "........", ".....===",
                                 ".P......", "########"), 900, NULL);
}

static void goes_a_long_way_round_a_height(void **state) {
    (void)state;
    assert_solves_stretched(ROWS(".F......", "========", "........", "........", ".....===", "........", "........",
                                 ".....===", "........", ".P......", "########"), 900, NULL);
}

static void climbs_hidden_steps_one_fall_at_a_time(void **state) {
    (void)state;
    assert_solves(ROWS("...................F", "..................##", ".", ".", ".",
                       "...............H", ".", ".", ".", "...........H", ".", ".", ".",
                       ".......H", ".", ".", ".", "...........H", ".", ".", ".",
                       "...............H", ".", ".", ".", "...........H", ".", ".", ".",
                       ".......H", ".", ".", ".P", "####################"), "'physics': 'default'");
}

static void starts_again_when_time_runs_short(void **state) {
    (void)state;
    assert_solves_stretched(ROWS("#############", ".........G...", ".........G...", "K........G...", ".........G...",
                                 ".........G...", ".....P...G.F.", "#############"), 57,
                            "'time': 11, 'physics': 'default', 'legend': {'K': 'key', 'G': 'locked_door'}");
}

static void goes_back_for_coins_though_it_cannot_win(void **state) {
    (void)state;
    Solved solved = solve_stretched(ROWS("#########", "......#..", "......#..", "BoB...#..", "......#..", "......#..",
                                         "...P..#.F", "#########"), 900, NULL,
                                    (LedgeSolveOptions){.budget = 200000, .prizes = true});
    assert_int_equal(solved.result, LEDGE_NOT_FOUND);
    assert_int_equal(solved.solution.prizes_reached, 1);
    assert_int_equal(solved.solution.furthest.cell.column, 905);
    release(&solved);
}

#define WELL ROWS("############", \
                  "#.*..#.....#", \
                  "####L#.....#", \
                  "#...L#~~#..#", \
                  "#...L#~~#..#", \
                  "#...L#~~#..#", \
                  "#...L#~~#..#", \
                  "#...L#~~#..#", \
                  "#...L#~~#..#", \
                  "#...L#~~#.X#", \
                  "#X..L#~~####", \
                  "######~~~~P#", \
                  "############")
#define WELL_KEYS "'legend': {'L': 'ladder', '~': 'water', 'X': 'teleporter', '*': 'prize'}, " \
                  "'blocks': {'prize': {'extends': 'coin', 'rules': [{'on': 'overlap', 'do': [{'win': true}]}]}}"

static void swims_teleports_and_climbs_to_a_block_that_wins(void **state) {
    (void)state;
    assert_solves(WELL, WELL_KEYS);
}

static void keeps_to_a_reaction_time(void **state) {
    (void)state;
    Solved solved = solve(WELL, WELL_KEYS, (LedgeSolveOptions){.budget = BUDGET, .reaction = 8});
    assert_replay_wins(&solved);
    for (uint32_t index = 0; index + 1 < solved.solution.replay.stretches.count; index++) {
        assert_int_equal(solved.solution.replay.stretches.items[index].ticks % 8, 0);
    }
    release(&solved);
}

static void goes_through_a_pipe_and_a_door(void **state) {
    (void)state;
    assert_solves(ROWS("##########", ".....#....", "..P..#...F", "##########"),
                  "'entities': [{'type': 'pipe', 'at': [0, 2], 'area': 'cellar', 'to': [1, 1]}], "
                  "'areas': {'cellar': {'tiles': ['.', '.', '############'], "
                  "'entities': [{'type': 'door', 'at': [9, 1], 'area': 'main', 'to': [7, 2]}]}}");
}

static void looks_into_a_room_that_seems_a_dead_end(void **state) {
    (void)state;
    assert_solves(GATED(BARE, "..........P.....w....k........G......F..", GROUND),
                  "'legend': {'G': 'ground', 'T': 'lamp'}, 'blocks': {"
                  "'lamp': {'extends': 'ground', 'rules': [{'on': 'bump', 'do': [{'become': 'lit'}]}]}, "
                  "'lit': {'extends': 'ground', 'rules': [{'on': 'bump', "
                  "'do': [{'teleport': {'to': [33, 6], 'area': 'main'}}]}]}}, "
                  "'entities': [{'type': 'door', 'at': [2, 6], 'area': 'attic', 'to': [1, 3]}], "
                  "'areas': {'attic': {'tiles': ['...............T', '.', '.', '.', '##################']}}");
}

static void runs_straight_along_open_ground(void **state) {
    (void)state;
    Solved solved = solve(ROWS(".", ".", ".", ".P...................................F..", GROUND), NULL,
                          (LedgeSolveOptions){0});
    assert_replay_wins(&solved);
    assert_int_equal(solved.solution.replay.stretches.count, 1);
    release(&solved);
}

#define WALLED ROWS("##########", "o..?.#....", ".....#..o.", ".P...#.F..", "##########")

static void ends_early_when_nothing_is_left(void **state) {
    (void)state;
    Solved solved = solve(WALLED, NULL, (LedgeSolveOptions){.prizes = true});
    const LedgeSolution *solution = &solved.solution;
    assert_int_equal(solved.result, LEDGE_NOT_FOUND);
    assert_true(solution->exhausted);
    assert_in_range(solution->ticks, 1, BUDGET);
    assert_int_equal(solution->furthest.cell.column, 4);
    assert_int_equal(solution->furthest.cell.row, 3);
    assert_true(solution->visited[3 * 10 + 4]);
    assert_false(solution->visited[3 * 10 + 6]);
    assert_int_equal(solution->prizes.count, 3);
    assert_int_equal(solution->prizes_reached, 2);
    assert_false(solution->prizes.items[2].reached);
    assert_int_equal(solution->prizes.items[2].place.cell.column, 8);
    release(&solved);
}

static void reaches_a_coin_that_needs_a_mushroom(void **state) {
    (void)state;
    Solved solved = solve(ROWS("####################",
                               "..........#o#.......",
                               "..........#.#.......",
                               "..M.......#B#.......",
                               "....................",
                               "....................",
                               "#.............P..F..",
                               "####################"), NULL,
                          (LedgeSolveOptions){.budget = BUDGET, .prizes = true});
    assert_replay_wins(&solved);
    assert_int_equal(solved.solution.prizes_reached, 2);
    release(&solved);
}
#define CRATE_KEYS "'physics': 'default', 'legend': {'c': 'crate', 'p': 'plate', 'G': 'plate_gate'}"

static void assert_solves_with_crates(const char *const *rows, const char *keys) {
    Solved solved = solve(rows, keys, (LedgeSolveOptions){.budget = 300000});
    assert_replay_wins(&solved);
    release(&solved);
}

static void pushes_a_crate_onto_a_plate_whichever_way_it_lies(void **state) {
    (void)state;
    assert_solves_with_crates(ROWS("##############################",
                                   "........................G.....",
                                   "........................G.....",
                                   "..P.........c...........G..F..",
                                   "#####p########################"), CRATE_KEYS);
    assert_solves_with_crates(ROWS("##############################",
                                   "........................G.....",
                                   "..P.c...................G.....",
                                   "########................G.....",
                                   "########................G..F..",
                                   "##############p###############"), CRATE_KEYS);
}

static void brings_a_crate_to_a_wall_as_a_step(void **state) {
    (void)state;
    assert_solves_with_crates(ROWS("", "", "...........................F..",
                                   "....................##########",
                                   "....................##########",
                                   "....................##########",
                                   "....................##########",
                                   "....................##########",
                                   "...c..P.............##########",
                                   "##############################"), CRATE_KEYS);
}

static void starts_a_ferry_and_finds_the_coins_on_it(void **state) {
    (void)state;
    Solved solved = solve(ROWS("", "", "", "", ".P..c................................F..",
                                               "######p#...........................#####"),
                          CRATE_KEYS ", 'entities': [{'type': 'platform', 'at': [9, 2], 'path': [[31, 2]], 'speed': 1,"
                                     "'switch': 'plate', 'tiles': ['.?o', '', '', '###']}]",
                          (LedgeSolveOptions){.budget = BUDGET, .prizes = true});
    assert_replay_wins(&solved);
    assert_int_equal(solved.solution.prizes.count, 2);
    assert_int_equal(solved.solution.prizes_reached, 2);
    assert_int_equal(solved.solution.prizes.items[0].place.cell.column, 10);
    release(&solved);
}

/* clang-format on */

static void spends_exactly_its_budget(void **state) {
    (void)state;
    Solved solved = solve(WALLED, NULL, (LedgeSolveOptions){.budget = 1234});
    assert_int_equal(solved.result, LEDGE_NOT_FOUND);
    assert_int_equal(solved.solution.ticks, 1234);
    assert_false(solved.solution.exhausted);
    release(&solved);
}

static bool is_early(void *context, const LedgeSolution *so_far) {
    return so_far->ticks < *(const int64_t *)context;
}

static void stops_when_asked(void **state) {
    (void)state;
    int64_t limit = 1000;
    Solved solved = solve(WALLED, NULL, (LedgeSolveOptions){.keep_going = is_early, .context = &limit});
    assert_int_equal(solved.result, LEDGE_SOLVE_STOPPED);
    assert_in_range(solved.solution.ticks, 1000, 50000);
    release(&solved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fetches_a_key_from_behind),
        cmocka_unit_test(pays_a_toll_with_every_coin),
        cmocka_unit_test(presses_action_only_for_a_rule_that_reads_it),
        cmocka_unit_test(races_a_timed_switch),
        cmocka_unit_test(waits_for_a_long_timer),
        cmocka_unit_test(uses_up_a_blocks_charges),
        cmocka_unit_test(stands_until_a_counter_is_high),
        cmocka_unit_test(tries_its_luck_again_and_again),
        cmocka_unit_test(goes_a_long_way_round_a_floor),
        cmocka_unit_test(goes_a_long_way_round_a_height),
        cmocka_unit_test(climbs_hidden_steps_one_fall_at_a_time),
        cmocka_unit_test(starts_again_when_time_runs_short),
        cmocka_unit_test(goes_back_for_coins_though_it_cannot_win),
        cmocka_unit_test(beats_a_boss_with_fire),
        cmocka_unit_test(kicks_a_shell_through_a_brick),
        cmocka_unit_test(grows_to_break_a_brick),
        cmocka_unit_test(waits_for_one_lift_and_leaps_to_the_next),
        cmocka_unit_test(swims_teleports_and_climbs_to_a_block_that_wins),
        cmocka_unit_test(keeps_to_a_reaction_time),
        cmocka_unit_test(goes_through_a_pipe_and_a_door),
        cmocka_unit_test(looks_into_a_room_that_seems_a_dead_end),
        cmocka_unit_test(runs_straight_along_open_ground),
        cmocka_unit_test(ends_early_when_nothing_is_left),
        cmocka_unit_test(reaches_a_coin_that_needs_a_mushroom),
        cmocka_unit_test(pushes_a_crate_onto_a_plate_whichever_way_it_lies),
        cmocka_unit_test(brings_a_crate_to_a_wall_as_a_step),
        cmocka_unit_test(starts_a_ferry_and_finds_the_coins_on_it),
        cmocka_unit_test(spends_exactly_its_budget),
        cmocka_unit_test(stops_when_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
