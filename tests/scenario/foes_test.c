/* The plant, the fire bar, the cannon, the boss and the ghost. */
#include "support/loading.h"
#include "support/scenario.h"

#include <stdio.h>
#include <string.h>

static bool is_in(const Scenario *run, const char *kind, const char *state) {
    const LedgeEntity *entity = scenario_entity(run, kind);
    return entity && strcmp(ledge_entity_state_name(run->world, entity), state) == 0;
}

/* Waits until an entity is in a state, and returns the ticks that took; -1 if half a minute is not enough. */
static int32_t wait_for(Scenario *run, const char *kind, const char *state) {
    for (int32_t ticks = 0; ticks < 30 * LEDGE_TICKS_PER_SECOND; ticks++) {
        if (is_in(run, kind, state)) {
            return ticks;
        }
        scenario_step(run, 0);
    }
    return -1;
}

/* ---- The plant ---- */

static Scenario *start_at_pipe(const char *player) {
    char keys[256];
    snprintf(keys, sizeof keys, "'entities': [{'type': 'player', %s}, {'type': 'plant', 'at': [8.5, 1]}]",
             player);
    return scenario_start(ROWS("", "", "####....##", "####....##", "############"), keys);
}

static void a_plant_rises_to_its_place_and_sinks_again(void **state) {
    (void)state;
    Scenario *run = start_at_pipe("'at': [0, 1]");
    assert_int_equal(wait_for(run, "plant", "rise"), 80);
    assert_int_equal(scenario_entity(run, "plant")->body.box.y, TILES(2));
    wait_for(run, "plant", "bite");
    assert_int_equal(wait_for(run, "plant", "sink"), 70);
    assert_int_equal(ledge_box_bottom(scenario_entity(run, "plant")->body.box), TILES(2));
    wait_for(run, "plant", "hide");
    assert_int_equal(scenario_entity(run, "plant")->body.box.y, TILES(2));
    scenario_end(run);
}

static void a_plant_stays_down_while_the_player_is_close(void **state) {
    (void)state;
    const char *const places[] = {"'at': [7, 3]", "'at': [10, 3]", "'at': [8.5, 1]"};
    for (size_t index = 0; index < LEDGE_COUNT(places); index++) {
        Scenario *run = start_at_pipe(places[index]);
        assert_int_equal(wait_for(run, "plant", "rise"), -1);
        assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
        ledge_world_move_player(run->world, (LedgePlace){0, {0, TILES(1)}});
        assert_int_equal(wait_for(run, "plant", "rise"), 1);
        scenario_end(run);
    }
}

static void a_plant_cannot_be_shot_inside_its_pipe(void **state) {
    (void)state;
    Scenario *run = start_at_pipe("'at': [5, 3], 'form': 'fire'");
    scenario_play(run, "1 run, 30");
    assert_false(ledge_entity_strike(run->world, scenario_entity(run, "plant"), LEDGE_BLOW_FIRE, 1));
    assert_true(is_in(run, "plant", "hide"));
    scenario_end(run);
}

/* ---- The fire bar ---- */

static LedgeVector tip_of_bar(const Scenario *run) {
    LedgeBox balls[LEDGE_PIECE_LIMIT];
    assert_int_equal(ledge_entity_pieces(run->world, scenario_entity(run, "fire_bar"), balls), 6);
    LedgeVector pivot = ledge_box_centre(balls[0]);
    LedgeVector tip = ledge_box_centre(balls[5]);
    assert_int_equal(pivot.y, TILES(0.5));
    return (LedgeVector){ledge_fixed_round(tip.x - pivot.x), ledge_fixed_round(tip.y - pivot.y)};
}

static void a_fire_bar_turns_by_the_tick(void **state) {
    (void)state;
    const struct {
        const char *settings, *script;
        LedgeVector tip;
    } cases[] = {
        {"", "240", {0, -40}},
        {"", "60", {40, 0}},
        {", 'clockwise': false", "60", {-40, 0}},
        {", 'phase': 0.25", "60", {0, 40}},
        {", 'period': 80", "60", {-40, 0}},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        char keys[128];
        snprintf(keys, sizeof keys, "'legend': {'b': {'type': 'fire_bar' %s}}", cases[index].settings);
        Scenario *run = scenario_start(ROWS("P...........................................................b",
                                            "#############################################################"),
                                       keys);
        /* It sleeps until the last moment. */
        scenario_play(run, cases[index].script);
        assert_null(scenario_entity(run, "fire_bar"));
        ledge_world_move_player(run->world, (LedgePlace){0, {TILES(50), 0}});
        LedgeVector tip = tip_of_bar(run);
        assert_true(tip.x == cases[index].tip.x && tip.y == cases[index].tip.y);
        scenario_end(run);
    }
}

static void only_the_balls_of_a_fire_bar_hurt(void **state) {
    (void)state;
    const char *keys = "'legend': {'b': 'fire_bar'}";
    Scenario *run = scenario_start(ROWS("", "...b...", "", "...P...", "#######"), keys);
    scenario_play(run, "240");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    assert_between(run->world->state.tick, 100, 120);
    scenario_end(run);

    /* In the corner of the square that it sweeps. */
    run = scenario_start(ROWS("...b...", "", "", "P......", "#######"), keys);
    scenario_play(run, "240");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

/* ---- The cannon ---- */

#define CANNON "'legend': {'C': 'cannon'}"

static void a_cannon_fires_toward_the_player(void **state) {
    (void)state;
    const char *const perches[] = {"P", "..............P"};
    for (size_t side = 0; side < 2; side++) {
        Scenario *run =
            scenario_start(ROWS(perches[side], "#.............#", ".......C", "###############"), CANNON);
        assert_int_equal(wait_for(run, "cannonball", "fly"), 60);
        assert_int_equal(scenario_entity(run, "cannonball")->facing, side ? 1 : -1);
        scenario_play(run, "199");
        assert_null(scenario_entity(run, "cannonball"));
        assert_int_equal(wait_for(run, "cannonball", "fly"), 1);
        scenario_end(run);
    }
}

static void a_cannon_is_solid_and_holds_fire_at_close_range(void **state) {
    (void)state;
    const char *const *stages[] = {ROWS("", "..PC....", "########"), ROWS("...P", "...C....", "########"),
                                   ROWS("", "P.....#C", "########")};
    for (size_t index = 0; index < LEDGE_COUNT(stages); index++) {
        Scenario *run = scenario_start(stages[index], CANNON);
        assert_int_equal(wait_for(run, "cannonball", "fly"), -1);
        assert_int_equal(scenario_rise(run), 0);
        assert_int_equal(scenario_now(run)->bottom, run->frames.items[0].bottom);
        scenario_end(run);
    }
    Scenario *run = scenario_start(stages[0], CANNON);
    scenario_play(run, "60 right");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(3));
    scenario_end(run);
}

static void a_cannon_beyond_the_window_is_a_silent_wall(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P....................................#.w...C......",
                                        "##################################################"),
                                   CANNON);
    for (int32_t tick = 0; tick < 400; tick++) {
        scenario_step(run, 0);
        assert_true(ledge_box_right(scenario_entity(run, "walker")->body.box) <= TILES(43));
    }
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "cannon"), 0);
    scenario_end(run);
}

static void a_cannonball_flies_through_walls_and_lava(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.#~..C", "#######"), "'legend': {'C': 'cannon', '~': 'lava'}");
    scenario_play(run, "150");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

/* ---- The boss ---- */

static Scenario *start_fight(const char *profile, const char *form, const char *under_bridge) {
    char keys[512];
    snprintf(keys, sizeof keys,
             "'physics': '%s', 'legend': {'P': {'type': 'player', 'form': '%s'}, '-': 'bridge', '~': 'lava', "
             "'L': 'bridge_lever', 'X': {'type': 'boss', 'switch': 'victory'}}",
             profile, form);
    return scenario_start(ROWS("", "", "", "", "", "", "..P.........X.......L...", "######-------------#####",
                               "", under_bridge),
                          keys);
}

static bool has_won_fight(const Scenario *run) {
    return ledge_world_switch(run->world, ledge_level_find_switch(run->level, "victory"));
}

static void the_boss_breathes_fire_at_the_player(void **state) {
    (void)state;
    Scenario *run = start_fight("default", "small", "");
    assert_int_equal(wait_for(run, "boss", "breathe"), 70);
    assert_int_equal(wait_for(run, "boss_fire", "fly"), 30);
    scenario_play(run, "120");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void the_boss_paces_near_his_place(void **state) {
    (void)state;
    Scenario *run =
        scenario_start(ROWS("P", "#", "", "", "", "", "", "............X.......", "####################"),
                       "'legend': {'X': 'boss'}");
    LedgeFixed left = INT32_MAX;
    LedgeFixed right = 0;
    LedgeFixed highest = INT32_MAX;
    for (int32_t tick = 0; tick < 1200; tick++) {
        scenario_step(run, 0);
        const LedgeEntity *boss = scenario_entity(run, "boss");
        left = ledge_min(left, ledge_box_centre(boss->body.box).x);
        right = ledge_max(right, ledge_box_centre(boss->body.box).x);
        highest = ledge_min(highest, ledge_box_bottom(boss->body.box));
        assert_int_equal(boss->facing, -1);
    }
    assert_near(left, TILES(10.5), PIXELS(1));
    assert_near(right, TILES(14.5), PIXELS(1));
    assert_near(highest, TILES(8) - PIXELS(52), PIXELS(1));
    scenario_end(run);
}

static void five_fireballs_beat_the_boss(void **state) {
    (void)state;
    Scenario *run = start_fight("default", "fire", "");
    scenario_play(run, "1 run, 19, 1 run, 19, 1 run, 19, 1 run, 39");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "boss_hit"), 4);
    assert_false(has_won_fight(run));
    scenario_play(run, "1 run, 30");
    assert_true(is_in(run, "boss", "knocked_out") && has_won_fight(run));
    assert_int_equal(ledge_player(run->world)->progress.score, 5000 + 200);
    scenario_end(run);
}

static void dropping_his_bridge_beats_the_boss(void **state) {
    (void)state;
    const char *const depths[] = {"", "......~~~~~~~~~~~~~"};
    for (size_t index = 0; index < LEDGE_COUNT(depths); index++) {
        Scenario *run = start_fight("classic", "small", depths[index]);
        ledge_world_move_player(run->world, (LedgePlace){0, {TILES(20), TILES(6)}});
        scenario_play(run, "120");
        assert_true(has_won_fight(run));
        assert_null(scenario_entity(run, "boss"));
        assert_int_equal(ledge_player(run->world)->progress.score, 5000);
        scenario_end(run);
    }
}

static void a_pit_deeper_than_the_window_beats_the_boss(void **state) {
    (void)state;
    const char *rows[81] = {"", "P.....X.", "#"};
    for (size_t row = 3; row < 80; row++) {
        rows[row] = "";
    }
    Scenario *run = scenario_start(rows, "'legend': {'X': {'type': 'boss', 'switch': 'victory'}}");
    scenario_play(run, "120");
    assert_true(has_won_fight(run));
    scenario_end(run);
}

/* A person needs a good part of a second in which setting off is right, even at a walk. */
static void a_small_player_can_walk_under_the_boss(void **state) {
    (void)state;
    const char *const profiles[] = {"default", "classic"};
    for (size_t profile = 0; profile < LEDGE_COUNT(profiles); profile++) {
        int32_t safe_ticks = 0;
        for (int32_t delay = 0; delay < 60; delay += 4) {
            Scenario *run = start_fight(profiles[profile], "small", "");
            /* Safe from his first breath, but no longer. */
            ledge_player(run->world)->invulnerable = INT32_MAX;
            wait_for(run, "boss", "crouch");
            ledge_player(run->world)->invulnerable = 0;
            LedgeFixed boss_x = scenario_entity(run, "boss")->body.box.x;
            ledge_world_move_player(run->world, (LedgePlace){0, {boss_x - TILES(2), TILES(6)}});
            for (int32_t tick = 0; tick < delay + 70; tick++) {
                scenario_step(run, tick < delay ? 0 : LEDGE_BUTTON_RIGHT);
            }
            safe_ticks += scenario_now(run)->outcome == LEDGE_PLAYING ? 4 : 0;
            scenario_end(run);
        }
        assert_between(safe_ticks, 16, 56);
    }
}

static void the_boss_hurts_only_where_his_mask_is(void **state) {
    (void)state;
    /* The player's corner is 3 px inside the box: at his feet, which are narrow, and then at his middle. */
    const char *const places[] = {"[6.94, 4.75]", "[6.94, 4]"};
    for (size_t index = 0; index < LEDGE_COUNT(places); index++) {
        char keys[256];
        snprintf(keys, sizeof keys,
                 "'entities': [{'type': 'player', 'at': %s}, {'type': 'boss', 'at': [8, 4], 'speed': 0}]",
                 places[index]);
        Scenario *run = scenario_start(ROWS("", "", "", "", "", "........#.", ""), keys);
        scenario_play(run, "1");
        assert_true(ledge_box_overlaps(scenario_now(run)->box, scenario_entity(run, "boss")->body.box));
        assert_int_equal(scenario_now(run)->outcome, index ? LEDGE_DIED : LEDGE_PLAYING);
        scenario_end(run);
    }
}

/* ---- The ghost ---- */

static Scenario *start_haunting(const char *settings) {
    char keys[128];
    snprintf(keys, sizeof keys, "'legend': {'g': {'type': 'ghost' %s}}", settings);
    return scenario_start(ROWS("..........#", "..........#", "..........#.......g.......", "..........#",
                               "P.........#", "###########"),
                          keys);
}

static void a_ghost_follows_its_schedule(void **state) {
    (void)state;
    Scenario *run = start_haunting(", 'speed': 0, 'schedule': [1, 2, 3, 0.5]");
    const int32_t lengths[] = {60, 120, 180, 30, 60, 120};
    for (size_t step = 0; step < LEDGE_COUNT(lengths); step++) {
        assert_int_equal(wait_for(run, "ghost", step % 2 ? "scatter" : "chase"), lengths[step]);
    }
    scenario_end(run);
}

static void a_ghost_scatters_to_its_corner_and_chases_through_walls(void **state) {
    (void)state;
    Scenario *run = start_haunting(", 'corner': [23, 2]");
    assert_int_equal(wait_for(run, "ghost", "chase"), 7 * 60);
    assert_near(ledge_box_centre(scenario_entity(run, "ghost")->body.box).x, TILES(23.5), TILES(1.5));
    scenario_play(run, "600");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static LedgeBox frighten(LedgeRandom seed) {
    Scenario *run = start_haunting(", 'schedule': [1, 2]");
    run->world->state.random = seed;
    scenario_play(run, "100");
    ledge_player(run->world)->star = 200;
    assert_int_equal(wait_for(run, "ghost", "frightened"), 1);
    assert_int_equal(wait_for(run, "ghost", "chase"), 199);
    LedgeBox box = scenario_entity(run, "ghost")->body.box;
    assert_int_equal(wait_for(run, "ghost", "scatter"), 60 + 120 - 101);
    scenario_end(run);
    return box;
}

static void a_star_interrupts_a_ghost_which_resumes_with_the_time_it_had_left(void **state) {
    (void)state;
    LedgeBox first = frighten(1);
    LedgeBox again = frighten(1);
    LedgeBox other = frighten(2);
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(&first, &other, sizeof first);
}

/* ---- Mistakes ---- */

#define PLACING(keys) PLAIN_LEVEL "'entities': [{'at': [4, 0], " keys "}]}"

static void settings_that_make_no_sense_are_errors(void **state) {
    (void)state;
    const LoadCase cases[] = {
        {PLACING("'type': 'walker', 'range': [[1, 0]]"), "a.json:2:...error:...takes two places"},
        {PLACING("'type': 'boss', 'range': [[1, 0], [2, 0], [3, 0]]"),
         "a.json:2:...error:...takes two places"},
        {PLACING("'type': 'ghost', 'schedule': [7]"), "a.json:2:...error:...takes pairs of seconds"},
        {PLACING("'type': 'ghost', 'schedule': [7, 9999]"), "a.json:2:...error:...3600"},
        {PLACING("'type': 'fire_bar', 'length': 33"), "a.json:2:...error:...32"},
        {PLACING("'type': 'fire_bar', 'length': 32, 'size': [64, 64]"),
         "a.json:2:...error:...1024 px at most"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_goal_with_its_own_sprite_has_no_flag(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P..F", "####"), NULL);
    assert_string_equal(ledge_entity_look(run->world, scenario_entity(run, "goal")).overlay, "goal.flag");
    scenario_end(run);
    run = scenario_start(ROWS("P..F", "####"), "'entity_types': {'goal': {'sprite': 'door'}}");
    assert_null(ledge_entity_look(run->world, scenario_entity(run, "goal")).overlay);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_with_its_own_sprite_has_no_flag),
        cmocka_unit_test(a_plant_rises_to_its_place_and_sinks_again),
        cmocka_unit_test(a_plant_stays_down_while_the_player_is_close),
        cmocka_unit_test(a_plant_cannot_be_shot_inside_its_pipe),
        cmocka_unit_test(a_fire_bar_turns_by_the_tick),
        cmocka_unit_test(only_the_balls_of_a_fire_bar_hurt),
        cmocka_unit_test(a_cannon_fires_toward_the_player),
        cmocka_unit_test(a_cannon_is_solid_and_holds_fire_at_close_range),
        cmocka_unit_test(a_cannon_beyond_the_window_is_a_silent_wall),
        cmocka_unit_test(a_cannonball_flies_through_walls_and_lava),
        cmocka_unit_test(the_boss_breathes_fire_at_the_player),
        cmocka_unit_test(the_boss_paces_near_his_place),
        cmocka_unit_test(five_fireballs_beat_the_boss),
        cmocka_unit_test(dropping_his_bridge_beats_the_boss),
        cmocka_unit_test(a_pit_deeper_than_the_window_beats_the_boss),
        cmocka_unit_test(a_small_player_can_walk_under_the_boss),
        cmocka_unit_test(the_boss_hurts_only_where_his_mask_is),
        cmocka_unit_test(a_ghost_follows_its_schedule),
        cmocka_unit_test(a_ghost_scatters_to_its_corner_and_chases_through_walls),
        cmocka_unit_test(a_star_interrupts_a_ghost_which_resumes_with_the_time_it_had_left),
        cmocka_unit_test(settings_that_make_no_sense_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
