/* Stuck places of each kind, and what only looks like one. */
#include "analysis/replay_buttons.h"
#include "analysis/stuck/situation.h"
#include "ledge/stuck.h"
#include "support/scenario.h"

#include <string.h>

#define CAUSES ROWS
#define NOWHERE ((const char *const[]){NULL})

static LedgeStuckFinder *find(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options,
                              int64_t slice) {
    LedgeStuckFinder *finder = ledge_stuck_finder_create(level, aim, options);
    while (ledge_stuck_finder_advance(finder, slice)) {
        assert_int_equal(ledge_stuck_finder_report(finder)->result, LEDGE_SOLVE_STOPPED);
    }
    return finder;
}

static void assert_leads_there(const LedgeLevel *level, const LedgeStuckPlace *place) {
    LedgeWorld *world = ledge_replay_create_world(&place->replay, level);
    assert_int_equal(ledge_replay_run(&place->replay, world), LEDGE_PLAYING);
    assert_true(ledge_player_is_standing(world));
    assert_true(ledge_cells_are_near(ledge_player_cell(world), place->place, 0));
    ledge_world_destroy(world);
}

/* There is one place for each cause, in any order. */
static void assert_finds_for(const LedgeLevel *level, LedgeSolveAim aim, const char *const *causes) {
    LedgeStuckFinder *finder = find(level, aim, (LedgeSolveOptions){0}, INT64_MAX);
    const LedgeStuckReport *report = ledge_stuck_finder_report(finder);
    assert_int_equal(report->result, LEDGE_SOLVED);
    assert_false(report->is_cut_short);
    uint32_t count = 0;
    for (; causes[count]; count++) {
        bool is_found = false;
        for (uint32_t index = 0; index < report->places.count; index++) {
            is_found |= strstr(report->places.items[index].cause, causes[count]) != NULL;
            assert_leads_there(level, &report->places.items[index]);
        }
        if (!is_found) {
            fail_msg("no place has the cause %s", causes[count]);
        }
    }
    assert_int_equal(report->places.count, count);
    ledge_stuck_finder_destroy(finder);
}

static void assert_finds(const char *const *rows, const char *keys, const char *const *causes) {
    LedgeLevel *level = scenario_level(rows, keys);
    assert_finds_for(level, (LedgeSolveAim){0}, causes);
    ledge_level_destroy(level);
}

/* clang-format off */
#define SHAFT(wall, bottom) ROWS("", "", ".P..................F.", wall, wall, wall, wall, wall, wall, wall, wall, bottom, \
                                 "######################")
#define PIT "##########...#########"

static void a_pit_is_one_place_whatever_its_ledges_and_the_form(void **state) {
    (void)state;
    assert_finds(
        ROWS("..............................",
             "..............................",
             "..............................",
             "....M.........................",
             "..............................",
             "..............................",
             ".P..........................F.",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "#############..###############",
             "############...###############",
             "############...###############",
             "##############################"),
        "'physics': 'default'",
        CAUSES("a pit too deep to leave"));
}

static void a_pit_is_stuck_once_its_enemy_is_beaten(void **state) {
    (void)state;
    assert_finds(
        ROWS("..............................",
             "..............................",
             "..............................",
             "..............................",
             "..............................",
             "..............................",
             ".P..........................F.",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############...###############",
             "############..w###############",
             "##############################"),
        "'legend': {'w': 'walker'}, 'physics': 'default'",
        CAUSES("a pit too deep to leave"));
}

static void a_room_has_no_way_back(void **state) {
    (void)state;
    assert_finds(
        ROWS("####################",
             "....................",
             "....................",
             ".P..............F...",
             "####################"),
        "'entities': [{'type': 'door', 'at': [8, 3], 'area': 'cell', 'to': [2, 2]}], 'areas': {'cell': "
        "{'tiles': ['########', '#......#', '#...o..#', '########']}}, 'physics': 'default'",
        CAUSES("a room with no way back"));
}

static void a_key_is_spent_on_the_wrong_door(void **state) {
    (void)state;
    assert_finds(
        ROWS("##############################",
             "#...D...................D....#",
             "#...D...................D....#",
             "#...D...................D....#",
             "#...D...................D....#",
             "#.o.D.....P..K..........D..F.#",
             "##############################"),
        "'legend': {'D': 'locked_door', 'K': 'key'}, 'physics': 'default'",
        CAUSES("keys have been spent on the locked_door at [4, "));
}

static void a_key_is_left_above_a_drop(void **state) {
    (void)state;
    assert_finds(
        ROWS("########################################",
             "..................................D.....",
             "..................................D.....",
             "..................................D.....",
             ".K....P...........................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D.....",
             "##############....................D...F.",
             "########################################"),
        "'legend': {'D': 'locked_door', 'K': 'key'}, 'physics': 'default'",
        CAUSES("no way back, as the player has too few keys"));
}

static void a_toll_of_many_cells_is_one_mistake(void **state) {
    (void)state;
    assert_finds(
        ROWS("##############################",
             "#...T...................T....#",
             "#...T...................T....#",
             "#...T...................T....#",
             "#...T...................T....#",
             "#...T.....P.ooo.........T..F.#",
             "##############################"),
        "'legend': {'T': 'toll'}, 'blocks': {'toll': {'extends': 'ground', 'rules': [{'on': 'side', 'if':"
        " {'coins': 3}, 'do': [{'coins': -3}, {'become': 'empty'}]}]}}, 'physics': 'default'",
        CAUSES("coins have been spent on the toll at [4, "));
}

static void the_last_brick_of_a_step_is_broken(void **state) {
    (void)state;
    assert_finds(
        ROWS("................................................",
             "................................................",
             "................................................",
             ".............................................F..",
             "........................................########",
             "........................................########",
             "........................................########",
             "........................................########",
             "...M................................BBB.########",
             "........................................########",
             "........................................########",
             ".P......................................########",
             "################################################"),
        "'physics': 'default'",
        CAUSES("the brick at [3"));
}

static void a_crate_is_pushed_into_either_corner(void **state) {
    (void)state;
    assert_finds(
        ROWS("##########################",
             "#...................G.....",
             "#...................G.....",
             "#...................G.....",
             "#...................G.....",
             "#.P.....c...........G..F..",
             "############p#############"),
        "'legend': {'c': 'crate', 'p': 'plate', 'G': 'plate_gate'}, 'physics': 'default'",
        CAUSES("is stranded at [1", "the crate from [8, 5] is stranded"));
}

static void a_switch_works_only_once(void **state) {
    (void)state;
    assert_finds(
        ROWS("##############################",
             "......................G.......",
             ".......S..............G.......",
             "......................G.......",
             "......................G.......",
             ".P....................G...F...",
             "##############################"),
        "'legend': {'G': 'on_block', 'S': 'once'}, 'blocks': {'once': {'extends': 'ground', 'rules': "
        "[{'on': 'bump', 'do': [{'toggle': 'on_off'}, {'become': 'used'}]}]}}, 'physics': 'default'",
        CAUSES("the switch \"on_off\" is left on"));
}

static void a_switch_is_left_wrong_above_a_drop(void **state) {
    (void)state;
    assert_finds(
        ROWS("########################################",
             "..................................G.....",
             "...S..............................G.....",
             "..................................G.....",
             "..................................G.....",
             ".P................................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G.....",
             "##############....................G...F.",
             "########################################"),
        "'legend': {'G': 'on_block', 'S': 'switch'}, 'physics': 'default'",
        CAUSES("no way back, as the switch \"on_off\" is left on"));
}

static void a_checkpoint_does_not_give_back_the_form(void **state) {
    (void)state;
    assert_finds(
        ROWS("########################################",
             "............................############",
             "...M........................############",
             "............................############",
             "............................############",
             ".P..........................############",
             "##############..............############",
             "##############..............############",
             "##############..............#......F...#",
             "##############..............#......F...#",
             "##############..............###BBB######",
             "##############..........................",
             "##############..........................",
             "##############......C...................",
             "########################################"),
        "'legend': {'C': 'checkpoint'}, 'physics': 'default'",
        CAUSES("checkpoint at [20, 13], as the player's form is small", "no way back, as the player's form is small"));
}

static void a_checkpoint_drops_the_player_into_a_pit(void **state) {
    (void)state;
    assert_finds(
        ROWS("......................",
             "......................",
             "......................",
             "......................",
             ".P.........C.........F",
             "#########.....########"),
        "'legend': {'C': 'checkpoint'}, 'physics': 'default'",
        CAUSES("coming back to the checkpoint at [11, 4]"));
}

static void a_spare_key_is_enough(void **state) {
    (void)state;
    assert_finds(
        ROWS("##############################",
             "#...D...................D....#",
             "#...D...................D....#",
             "#...D...................D....#",
             "#...D...................D....#",
             "#.K.D.....P..K..........D..F.#",
             "##############################"),
        "'legend': {'D': 'locked_door', 'K': 'key'}, 'physics': 'default'",
        NOWHERE);
}

static void a_switch_can_be_set_back(void **state) {
    (void)state;
    assert_finds(
        ROWS("##############################",
             "......................G.......",
             ".......S..............G.......",
             "......................G.......",
             "......................G.......",
             ".P....................G...F...",
             "##############################"),
        "'legend': {'G': 'on_block', 'S': 'switch'}, 'physics': 'default'",
        NOWHERE);
}

static void being_late_is_not_being_stuck(void **state) {
    (void)state;
    assert_finds(
        ROWS("................................................................................",
             "................................................................................",
             "................................................................................",
             "................................................................................",
             ".P............................................................................F.",
             "################################################################################"),
        "'time': 8, 'physics': 'default'",
        NOWHERE);
}

/* clang-format on */

static void a_way_out_or_a_death_is_not_stuck(void **state) {
    (void)state;
    assert_finds(SHAFT("##########L..#########", "##########L..#########"), "'legend': {'L': 'ladder'}",
                 NOWHERE);
    assert_finds(SHAFT(PIT, "##########^^^#########"), NULL, NOWHERE);
    assert_finds(SHAFT(PIT, PIT),
                 "'entity_types': {'player': {'extends': 'player', 'abilities': {'wall_jump': {}}}}",
                 NOWHERE);
}

static void a_pit_is_stuck_however_many_enemies_must_be_beaten_first(void **state) {
    (void)state;
    assert_finds(SHAFT("#######......#########", "#######w.w.w.#########"), "'legend': {'w': 'walker'}",
                 CAUSES("a pit too deep to leave"));
}

static void a_summoned_boss_is_lost_by_walking_away(void **state) {
    (void)state;
    assert_finds(ROWS("################################################################",
                      "..........................................................G.....",
                      "..........................................................G.....",
                      "..........................................................G.....",
                      ".P..................................................e.....G..F..",
                      "################################################################"),
                 "'legend': {'e': 'egg', 'G': 'off_block'}, 'entity_types': {"
                 "'egg': {'role': 'fixture', 'states': {'wait': {'rules': [{'on': 'tick', "
                 "'if': {'near_player': 64}, 'do': [{'spawn': 'chick'}, {'remove': true}]}]}}}, "
                 "'chick': {'switch': 'on_off', 'states': {'sit': {}}}}",
                 CAUSES("the chick has got away"));
}

static void any_exit_is_a_way_out_unless_one_is_aimed_at(void **state) {
    (void)state;
    LedgeLevel *level =
        scenario_level(SHAFT(PIT, "##########..X#########"),
                       "'legend': {'X': 'hatch'}, 'blocks': {'hatch': {'rules': [{'on': 'overlap', "
                       "'if': {'pressed': 'down'}, 'do': [{'exit': 'secret'}]}]}}");
    assert_finds_for(level, (LedgeSolveAim){0}, NOWHERE);
    assert_finds_for(level, (LedgeSolveAim){.exit = LEDGE_PLAIN_EXIT}, CAUSES("a pit"));
    ledge_level_destroy(level);
}

static void finds_the_same_however_it_is_sliced_and_keeps_to_a_reaction_time(void **state) {
    (void)state;
    LedgeLevel *level = scenario_level(SHAFT(PIT, PIT), NULL);
    LedgeSolveOptions options = {.reaction = 6};
    LedgeStuckFinder *finders[] = {find(level, (LedgeSolveAim){0}, options, INT64_MAX),
                                   find(level, (LedgeSolveAim){0}, options, 1)};
    const LedgeStuckReport *whole = ledge_stuck_finder_report(finders[0]);
    const LedgeStuckReport *sliced = ledge_stuck_finder_report(finders[1]);
    assert_int_equal(whole->ticks, sliced->ticks);
    assert_int_equal(whole->places.count, 1);
    assert_int_equal(sliced->places.count, 1);
    const LedgeReplay *replay = &whole->places.items[0].replay;
    assert_int_equal(ledge_replay_shared_ticks(replay, &sliced->places.items[0].replay), replay->ticks);
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        assert_int_equal(replay->stretches.items[index].ticks % options.reaction, 0);
    }
    ledge_stuck_finder_destroy(finders[0]);
    ledge_stuck_finder_destroy(finders[1]);
    ledge_level_destroy(level);
}

static void says_when_it_could_not_look_everywhere(void **state) {
    (void)state;
    LedgeLevel *levels[] = {scenario_level(SHAFT(PIT, PIT), NULL),
                            scenario_level(ROWS("#####", ".P#F.", "#####"), NULL)};
    for (size_t index = 0; index < LEDGE_COUNT(levels); index++) {
        LedgeStuckFinder *finder =
            find(levels[index], (LedgeSolveAim){0}, (LedgeSolveOptions){.budget = 20000}, 1);
        const LedgeStuckReport *report = ledge_stuck_finder_report(finder);
        assert_int_equal(report->result, index == 0 ? LEDGE_SOLVED : LEDGE_NOT_FOUND);
        assert_int_equal(report->is_cut_short, index == 0);
        ledge_stuck_finder_destroy(finder);
        ledge_level_destroy(levels[index]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_is_one_place_whatever_its_ledges_and_the_form),
        cmocka_unit_test(a_pit_is_stuck_once_its_enemy_is_beaten),
        cmocka_unit_test(a_room_has_no_way_back),
        cmocka_unit_test(a_key_is_spent_on_the_wrong_door),
        cmocka_unit_test(a_key_is_left_above_a_drop),
        cmocka_unit_test(a_toll_of_many_cells_is_one_mistake),
        cmocka_unit_test(the_last_brick_of_a_step_is_broken),
        cmocka_unit_test(a_crate_is_pushed_into_either_corner),
        cmocka_unit_test(a_switch_works_only_once),
        cmocka_unit_test(a_switch_is_left_wrong_above_a_drop),
        cmocka_unit_test(a_checkpoint_does_not_give_back_the_form),
        cmocka_unit_test(a_checkpoint_drops_the_player_into_a_pit),
        cmocka_unit_test(a_spare_key_is_enough),
        cmocka_unit_test(a_switch_can_be_set_back),
        cmocka_unit_test(being_late_is_not_being_stuck),
        cmocka_unit_test(a_way_out_or_a_death_is_not_stuck),
        cmocka_unit_test(a_pit_is_stuck_however_many_enemies_must_be_beaten_first),
        cmocka_unit_test(a_summoned_boss_is_lost_by_walking_away),
        cmocka_unit_test(any_exit_is_a_way_out_unless_one_is_aimed_at),
        cmocka_unit_test(finds_the_same_however_it_is_sliced_and_keeps_to_a_reaction_time),
        cmocka_unit_test(says_when_it_could_not_look_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
