/* Every enemy and power-up, met in every way; and what the power-ups and the goal give. */
#include "support/scenario.h"

#include <stdio.h>
#include <string.h>

#define NO_ROW "............"

static const LedgeProgress *progress(const Scenario *run) {
    return &ledge_player(run->world)->progress;
}

/* ---- The table of encounters. The subject stays at [8, 5], on a box. ---- */

typedef struct Approach {
    const char *name, *entities, *script;
} Approach;

static const Approach approaches[] = {
    {"stomped", "{'type': 'player', 'form': 'big', 'at': [8, 1]}", "26"},
    {"touched", "{'type': 'player', 'form': 'big', 'at': [5, 5]}", "45 right"},
    {"shot", "{'type': 'player', 'form': 'fire', 'at': [3, 5]}", "5, 1 run, 30"},
    {"hit by a shell",
     "{'type': 'player', 'form': 'big', 'at': [2.8, 3]}, {'type': 'shellback', 'at': [3, 5], 'speed': 0}",
     "90"},
    {"met with a star", "{'type': 'player', 'form': 'big', 'at': [5, 5]}, {'type': 'star', 'at': [5, 5]}",
     "45 right"},
    {"bumped", "{'type': 'player', 'form': 'big', 'at': [8, 9]}", "5, 8 jump"},
};

/* A letter for each approach: the subject is gone or beaten (x), changes state (c), hurts the player (h), is
 * thrown up (u), or nothing happens (-). */
typedef struct Subject {
    const char *keys, *expected;
} Subject;

static const Subject subjects[] = {
    {"'type': 'walker', 'speed': 0", "xhxxxx"},
    {"'type': 'walker', 'speed': 0, 'fireproof': true", "xh-xxx"},
    {"'type': 'winged_walker', 'speed': 0, 'hop_height': 0", "chxxxx"},
    {"'type': 'walker', 'wings': 'patrol', 'fly_speed': 0", "chxxx-"},
    {"'type': 'shellback', 'speed': 0", "chxxxx"},
    {"'type': 'ledge_shellback', 'speed': 0", "chxxxx"},
    {"'type': 'winged_shellback', 'speed': 0, 'hop_height': 0", "chxxxx"},
    {"'type': 'winged_ledge_shellback', 'speed': 0, 'hop_height': 0", "chxxxx"},
    {"'type': 'spiky', 'speed': 0", "hhxxxx"},
    {"'type': 'winged_spiky', 'speed': 0, 'hop_height': 0", "hhxxxx"},
    {"'type': 'plant', 'speed': 22, 'hide_ticks': 1, 'bite_ticks': 999, 'shy_distance': 0", "hhxxx-"},
    {"'type': 'cannonball', 'speed': 0", "xh-xx-"},
    {"'type': 'ghost', 'speed': 0, 'frightened_speed': 0", "hh--x-"},
    {"'type': 'boss', 'speed': 0, 'pace_ticks': 999", "hh--x-"},
    {"'type': 'boss', 'speed': 0, 'pace_ticks': 999, 'hits': 1", "hhxxx-"},
    {"'type': 'boss_fire', 'speed': 0", "hh----"},
    {"'type': 'fire_bar', 'length': 1", "hh----"},
    {"'type': 'mushroom', 'speed': 0", "xx--xu"},
    {"'type': 'fire_flower'", "xx--xu"},
    {"'type': 'star', 'speed': 0, 'hop_height': 0", "xx--xu"},
    {"'type': 'life', 'speed': 0", "xx--xu"},
};

static char judge(const Scenario *run, const LedgeEntity *before) {
    const LedgeEntity *after = ledge_world_find(run->world, before->id);
    if (progress(run)->form == LEDGE_FORM_SMALL) {
        return 'h';
    }
    if (!after || (after->flags & LEDGE_ENTITY_BEATEN)) {
        return 'x';
    }
    if (after->machine.state != before->machine.state) {
        return 'c';
    }
    return after->body.box.y < before->body.box.y ? 'u' : '-';
}

static char encounter(const Subject *subject, const Approach *approach) {
    char keys[512];
    snprintf(keys, sizeof keys, "'entities': [%s, {'at': [8, 5], %s}]", approach->entities, subject->keys);
    Scenario *run =
        scenario_start(ROWS("", "", "", "", "", "", "########?###################################", "", "",
                            "", "############"),
                       keys);
    /* A plant takes this long to come out. */
    scenario_play(run, "3");
    LedgeEntity before = run->world->entities.items[run->world->entities.count - 1];
    scenario_play(run, approach->script);
    char result = judge(run, &before);
    scenario_end(run);
    return result;
}

static void each_subject_answers_each_approach(void **state) {
    (void)state;
    int32_t wrong = 0;
    for (size_t row = 0; row < LEDGE_COUNT(subjects); row++) {
        for (size_t column = 0; column < LEDGE_COUNT(approaches); column++) {
            char result = encounter(&subjects[row], &approaches[column]);
            if (result != subjects[row].expected[column]) {
                print_error("%s, %s: %c\n", subjects[row].keys, approaches[column].name, result);
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

/* ---- Stomps ---- */

static void a_stomped_walker_is_gone_within_half_a_second(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".P.", "...", "...", "#w#", "###"), NULL);
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    assert_string_equal(ledge_entity_state_name(run->world, scenario_entity(run, "walker")), "squashed");
    scenario_play(run, "30");
    assert_null(scenario_entity(run, "walker"));
    assert_int_equal(progress(run)->score, 100);
    scenario_end(run);
}

static void landing_on_two_at_once_never_hurts(void **state) {
    (void)state;
    const char *const partners[] = {"walker", "shellback", "spiky"};
    for (size_t index = 0; index < LEDGE_COUNT(partners); index++) {
        char keys[256];
        snprintf(keys, sizeof keys,
                 "'entities': [{'type': 'walker', 'at': [1.55, 3], 'speed': 0}, {'type': '%s', 'at': [2.45, "
                 "3], 'speed': 0}]",
                 partners[index]);
        Scenario *run = scenario_start(ROWS("..P..", "", "", "", "#####"), keys);
        scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
        scenario_play(run, "10");
        assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
        assert_int_equal(progress(run)->score, strcmp(partners[index], "spiky") == 0 ? 100 : 100 + 200);
        scenario_end(run);
    }
}

static void stomps_score_more_until_the_player_lands(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS(".P.", "", "", ".K.", "###"),
                       "'legend': {'K': {'type': 'winged_shellback', 'speed': 0, 'hop_height': 0}}");
    const char *const states[] = {"walk", "shell", "sliding"};
    for (size_t stomp = 0; stomp < LEDGE_COUNT(states); stomp++) {
        scenario_play_until(run, 0, LEDGE_PLAYER_FALL);
        scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
        assert_string_equal(ledge_entity_state_name(run->world, scenario_entity(run, "winged_shellback")),
                            states[stomp]);
    }
    assert_int_equal(progress(run)->score, 100 + 200 + 400);
    scenario_end(run);
}

static void a_knocked_out_enemy_falls_through_the_player_harmlessly(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "..s..", "..?..", "", "", "..P..", "#####"),
                                   "'legend': {'s': {'type': 'spiky', 'speed': 0}}");
    scenario_play(run, "20 jump");
    assert_true(ledge_entity_look(run->world, scenario_entity(run, "spiky")).upside_down);
    scenario_play(run, "10 right, 120");
    assert_null(scenario_entity(run, "spiky"));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

/* ---- Power-ups ---- */

static void power_ups_never_take_a_form_away(void **state) {
    (void)state;
    const struct {
        const char *item, *form;
        LedgeForm expected;
        int32_t score, lives;
    } cases[] = {
        {"mushroom", "small", LEDGE_FORM_BIG, 1000, 0},
        {"mushroom", "big", LEDGE_FORM_BIG, 1000, 0},
        {"mushroom", "fire", LEDGE_FORM_FIRE, 1000, 0},
        {"fire_flower", "small", LEDGE_FORM_FIRE, 1000, 0},
        {"fire_flower", "big", LEDGE_FORM_FIRE, 1000, 0},
        {"star", "small", LEDGE_FORM_SMALL, 1000, 0},
        {"life", "big", LEDGE_FORM_BIG, 0, 1},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[256];
        snprintf(
            keys, sizeof keys,
            "'legend': {'P': {'type': 'player', 'form': '%s'}}, 'entities': [{'type': '%s', 'at': [1, 1]}]",
            cases[index].form, cases[index].item);
        Scenario *run = scenario_start(ROWS("", ".P.", "###"), keys);
        scenario_play(run, "10");
        assert_int_equal(progress(run)->form, cases[index].expected);
        assert_int_equal(progress(run)->score, cases[index].score);
        assert_int_equal(progress(run)->lives, cases[index].lives);
        scenario_end(run);
    }
}

static void a_mushroom_rises_from_its_box_and_slides_off(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", ".M....", "", "", ".P....", "######"), NULL);
    scenario_play(run, "25 jump");
    assert_string_equal(ledge_entity_state_name(run->world, scenario_entity(run, "mushroom")), "rise");
    scenario_play(run, "300");
    assert_int_equal(progress(run)->form, LEDGE_FORM_BIG);
    scenario_end(run);
}

static void a_star_chains_and_wears_off(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS(".P...www.....", "#############"),
        "'entities': [{'type': 'star', 'at': [1, 0]}, {'type': 'spiky', 'at': [12, 0], 'speed': 0}]");
    scenario_play(run, "590");
    assert_int_equal(progress(run)->score, 1000 + 100 + 200 + 400);
    assert_true(ledge_player(run->world)->star > 0);
    scenario_play(run, "200 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void a_fireball_hits_a_walker_at_any_distance(void **state) {
    (void)state;
    const char *const profiles[] = {"classic", "default"};
    for (int32_t pixels = 24; pixels < 240; pixels += 13) {
        char keys[256];
        snprintf(keys, sizeof keys,
                 "'physics': '%s', 'entities': [{'type': 'player', 'at': [0, 1], 'form': 'fire'}, {'type': "
                 "'walker', 'at': [%d.%04d, 1], 'speed': 0}]",
                 profiles[pixels % 2], pixels / 16, pixels % 16 * 625);
        Scenario *run = scenario_start(ROWS("", "", "####################"), keys);
        scenario_play(run, "1 run, 60");
        assert_int_equal(progress(run)->score, 200);
        scenario_end(run);
    }
}

static void a_fireball_beats_only_one_enemy(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("", ".P...w", "######"),
                       "'legend': {'P': {'type': 'player', 'form': 'fire'}}, 'entity_types': {'walker': "
                       "{'speed': 0}}, 'entities': [{'type': 'walker', 'at': [5, 1]}]");
    scenario_play(run, "1 run, 150");
    assert_int_equal(scenario_count_entities(run, "walker"), 1);
    scenario_end(run);
}

static void a_fireball_climbs_slopes_and_fires_hit_at_a_wall(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS(".........t", ".........t", ".....<####", ".P..<#####", "##########"),
                       "'legend': {'P': {'type': 'player', 'form': 'fire'}, 't': 'target'}, 'blocks': "
                       "{'target': {'extends': 'ground', 'rules': [{'on': 'hit', 'do': [{'coins': 1}]}]}}");
    scenario_play(run, "1 run, 40");
    assert_int_equal(progress(run)->coins, 1);
    assert_null(scenario_entity(run, "fireball"));
    scenario_end(run);
}

static void lava_takes_an_item(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P...m", "##~##", "#####"), "'legend': {'m': 'mushroom', '~': 'lava'}");
    scenario_play(run, "90");
    assert_null(scenario_entity(run, "mushroom"));
    assert_int_equal(progress(run)->score, 0);
    scenario_end(run);
}

/* ---- The goal ---- */

/* Sends the player past a goal at [6, 11] in one tick, and returns the score, or -1 if that did not win. */
static int32_t pass_goal(const char *settings, int32_t row) {
    char keys[256];
    snprintf(keys, sizeof keys,
             "'entities': [{'type': 'player', 'at': [2, %d]}, {'type': 'goal', 'at': [6, 11] %s}], "
             "'physics': {'extends': 'classic', 'gravity': 0.001}",
             row, settings);
    Scenario *run =
        scenario_start(ROWS(NO_ROW, "", "", "", "", "", "", "", "", "", "", "", "......#", "", "", ""), keys);
    ledge_entity_launch(run->world, ledge_player_entity(run->world), (LedgeVector){PIXELS(128), LEDGE_UNSET});
    scenario_play(run, "1");
    assert_true(scenario_now(run)->box.x > TILES(7));
    int32_t score = scenario_now(run)->outcome == LEDGE_WON ? progress(run)->score : -1;
    scenario_end(run);
    return score;
}

static void the_goal_scores_by_height_at_any_speed(void **state) {
    (void)state;
    const struct {
        const char *settings;
        int32_t row, score;
    } cases[] = {
        {"", 10, 100},
        {"", 9, 400},
        {"", 7, 800},
        {"", 5, 2000},
        {"", 3, 5000},
        {"", -40, 5000},
        {"", 13, -1},
        {", 'any_height': true", 13, 100},
        {", 'height': 4", 9, 400},
        {", 'height': 4", 6, -1},
        {", 'scores': []", 3, 0},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        assert_int_equal(pass_goal(cases[index].settings, cases[index].row), cases[index].score);
    }
}

static void the_goal_wakes_by_its_whole_column(void **state) {
    (void)state;
    const char *rows[81] = {".P....", "######"};
    for (size_t row = 2; row < 80; row++) {
        rows[row] = row == 79 ? "....F." : "";
    }
    Scenario *run = scenario_start(rows, NULL);
    scenario_play(run, "60 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_WON);
    scenario_end(run);
}

static void a_teleport_past_the_goal_does_not_win(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("Pt.F......", "##########"),
                                   "'legend': {'t': 'jump'}, 'blocks': {'jump': {'collision': 'none', "
                                   "'rules': [{'on': 'overlap', 'do': [{'teleport': [6, 0]}]}]}}");
    scenario_play(run, "60 right");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    assert_true(scenario_now(run)->box.x > TILES(6));
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_subject_answers_each_approach),
        cmocka_unit_test(a_stomped_walker_is_gone_within_half_a_second),
        cmocka_unit_test(landing_on_two_at_once_never_hurts),
        cmocka_unit_test(stomps_score_more_until_the_player_lands),
        cmocka_unit_test(a_knocked_out_enemy_falls_through_the_player_harmlessly),
        cmocka_unit_test(power_ups_never_take_a_form_away),
        cmocka_unit_test(a_mushroom_rises_from_its_box_and_slides_off),
        cmocka_unit_test(a_star_chains_and_wears_off),
        cmocka_unit_test(a_fireball_hits_a_walker_at_any_distance),
        cmocka_unit_test(a_fireball_beats_only_one_enemy),
        cmocka_unit_test(a_fireball_climbs_slopes_and_fires_hit_at_a_wall),
        cmocka_unit_test(lava_takes_an_item),
        cmocka_unit_test(the_goal_scores_by_height_at_any_speed),
        cmocka_unit_test(the_goal_wakes_by_its_whole_column),
        cmocka_unit_test(a_teleport_past_the_goal_does_not_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
