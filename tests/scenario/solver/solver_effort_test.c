/* How many ticks the solver searches, and how quick its routes are. The counts are the same on every machine.
 */
#include "ledge/solver.h"
#include "support/scenario.h"

typedef struct Effort {
    int64_t searched;
    int32_t route; /* 0 without a win */
    bool exhausted;
} Effort;

static Effort solve(const char *const *rows, const char *keys) {
    LedgeLevel *level = scenario_level(rows, keys);
    LedgeSolution solution;
    bool won = ledge_solve(level, (LedgeSolveOptions){0}, &solution) == LEDGE_SOLVED;
    Effort effort = {solution.ticks, won ? solution.replay.ticks : 0, solution.exhausted};
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
    return effort;
}

/* The ticks that running some tiles takes in `default`, from a standing start. */
static int32_t time_to_run(int32_t tiles) {
    return 14 + tiles * 32 / 7;
}

/* clang-format off */
#define DEFAULT "'physics': 'default'"
#define KEYS DEFAULT ", 'legend': {'K': 'key', 'D': 'locked_door', 'L': 'ladder'}"

static void a_course_is_run_at_full_speed_either_way(void **state) {
    (void)state;
    const char *const *courses[] = {
        ROWS("", "", "",
             "...........................##...........................................",
             "...........................##.....................#.....................",
             ".P.........#.......w.......##..........w..........#...................F.",
             "##################################....#################......###########"),
        ROWS("", "", "",
             "...........................................##...........................",
             ".....................#.....................##...........................",
             ".F...................#..........w..........##.......w.......#.........P.",
             "###########......#################....##################################"),
    };
    for (size_t index = 0; index < LEDGE_COUNT(courses); index++) {
        Effort effort = solve(courses[index], DEFAULT);
        assert_in_range(effort.route, time_to_run(68), time_to_run(70));
        assert_in_range(effort.searched, 1, 5 * effort.route);
    }
}

static void a_start_in_a_narrow_hole_is_left(void **state) {
    (void)state;
    Effort effort = solve(ROWS("", "", "", "#.#", "#.#", "#P#..................F.", "#######################"), "'physics': 'classic'");
    assert_in_range(effort.route, 1, 200);
    assert_in_range(effort.searched, 1, 3000);
}

#define STOREYS(first, second) ROWS( \
    "########################################", \
    first,                                      \
    "........................................", \
    "##########L#############################", \
    second,                                     \
    "..........L.............................", \
    "#########################L##############", \
    ".........................L....D..D......", \
    ".P.......................L....D..D....F.", \
    "########################################")

static void keys_are_gathered_in_one_journey(void **state) {
    (void)state;
    Effort effort = solve(STOREYS("..K.....................................",
                                  "....K.....L............................."), KEYS);
    /* Going up again for the second would take over 300 ticks more. */
    assert_in_range(effort.route, 1, 750);
    assert_in_range(effort.searched, 1, 15000);
}

static void a_key_is_fetched_first_if_time_is_short(void **state) {
    (void)state;
    Effort effort = solve(ROWS("######################################################################",
                               "................................................................D.....",
                               "................................................................D.....",
                               ".K............................P.................................D...F.",
                               "######################################################################"),
                          KEYS ", 'time': 9");
    assert_in_range(effort.route, time_to_run(29 + 66), 9 * LEDGE_TICKS_PER_SECOND);
    assert_in_range(effort.searched, 1, 8000);
}

#define HERO(abilities) "'physics': 'agile', 'entity_types': {'player': {'abilities': {" abilities "}}}"
#define TOWERS ".............###..............###..............###.........."

static void the_way_allows_for_an_air_jump(void **state) {
    (void)state;
    Effort effort = solve(ROWS("", "", "", TOWERS, TOWERS, TOWERS, TOWERS, TOWERS, TOWERS, TOWERS,
                               ".P...........###..............###..............###........F.",
                               "############################################################"),
                          HERO("'air_jump': {}"));
    assert_in_range(effort.route, 1, 2 * time_to_run(57));
    assert_in_range(effort.searched, 1, 6000);
}

#define SHAFT "..........#...####"

static void the_way_allows_for_wall_jumps(void **state) {
    (void)state;
    Effort effort = solve(ROWS("..........#", "..........#.....F.", SHAFT, SHAFT, SHAFT, SHAFT, SHAFT, SHAFT, SHAFT, SHAFT,
                               SHAFT, SHAFT, SHAFT, SHAFT, SHAFT, SHAFT, "..............####", ".P............####",
                               "##################"), HERO("'wall_jump': {}"));
    assert_in_range(effort.route, 1, 400);
    assert_in_range(effort.searched, 1, 4000);
}

#define GATE "..........................................................g...."

static void a_lever_that_takes_a_pound_is_sought(void **state) {
    (void)state;
    Effort effort = solve(ROWS(GATE, GATE, GATE, GATE,
                               "..#s#.....................................................g....", GATE, GATE,
                               "........###...............................................g....", GATE,
                               "..............................P...........................g..F.",
                               "###############################################################"),
                          HERO("'ground_pound': {}") ", 'legend': {'g': 'gate', 's': 'slab'}, 'blocks': {"
                          "'gate': {'extends': 'ground', 'while': {'open': 'empty'}}, 'slab': {'extends': 'ground',"
                          "'rules': [{'on': 'hit', 'if': {'by': 'enemy'}, 'do': [{'switch_on': 'open'}]}]}}");
    assert_in_range(effort.route, 1, 1200);
    assert_in_range(effort.searched, 1, 70000);
}

/* It has no proof, since a bounce on the walker is not ruled out. */
static void a_player_who_is_shut_in_is_soon_given_up(void **state) {
    (void)state;
    Effort effort = solve(ROWS("", "?M............", "..##..........", "..##..........", "P.##w.......F.", "==##..########",
                               "......########"), "'physics': 'classic'");
    assert_int_equal(effort.route, 0);
    assert_true(effort.exhausted);
    assert_in_range(effort.searched, 1, 100000);
}

#define WALLED "..............................................#......"

/* From the boxes, a jump that could go on for ever would clear the wall. */
static void after_a_proof_the_furthest_place_is_at_the_obstacle(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(ROWS(WALLED, WALLED, WALLED, WALLED, WALLED, WALLED, WALLED, WALLED, WALLED,
                                            "........###...................................#......", WALLED, WALLED,
                                            ".P............................................#....F.",
                                            "#####################################################"), DEFAULT);
    LedgeSolution solution;
    assert_int_equal(ledge_solve(level, (LedgeSolveOptions){0}, &solution), LEDGE_NOT_FOUND);
    assert_in_range(solution.furthest.cell.column, 44, 45);
    assert_in_range(solution.ticks, 1, 8000);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
}
/* clang-format on */

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_is_run_at_full_speed_either_way),
        cmocka_unit_test(a_start_in_a_narrow_hole_is_left),
        cmocka_unit_test(keys_are_gathered_in_one_journey),
        cmocka_unit_test(a_key_is_fetched_first_if_time_is_short),
        cmocka_unit_test(the_way_allows_for_an_air_jump),
        cmocka_unit_test(the_way_allows_for_wall_jumps),
        cmocka_unit_test(a_lever_that_takes_a_pound_is_sought),
        cmocka_unit_test(a_player_who_is_shut_in_is_soon_given_up),
        cmocka_unit_test(after_a_proof_the_furthest_place_is_at_the_obstacle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
