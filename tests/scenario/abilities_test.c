/* The six standard abilities: their timing, and how they meet the level and each other. */
#include "ledge/solver.h"
#include "support/scenario.h"

#include <stdio.h>
#include <string.h>

#define ALL "'air_jump': {}, 'wall_jump': {}, 'dash': {}, 'ground_pound': {}, 'carry': {}, 'slope_slide': {}"
#define SKY "........................................"
#define GROUND "########################################"
#define FIELD \
    ROWS(SKY, SKY, SKY, SKY, SKY, SKY, SKY, SKY, SKY, "..P.....................................", GROUND)

static const char *const profiles[] = {"default", "classic", "agile"};

static LedgeLevel *level_with(const char *const *rows, const char *physics, const char *abilities,
                              const char *keys) {
    char text[2048];
    snprintf(text, sizeof text,
             "'physics': '%s', 'entity_types': {'player': {'abilities': {%s}}}, 'legend': {'c': 'crate', "
             "'~': 'water',"
             "'l': 'ladder', 's': 'spring', 'x': 'spiky', 'p': 'plate', 'G': 'plate_gate', 'f': 'checkpoint',"
             "'m': 'mushroom', 'T': 'timed_switch', '1': 'gentle_down_high', '2': 'gentle_down_low'}, %s",
             physics, abilities, keys);
    return scenario_level(rows, text);
}

static Scenario *start_in(const char *const *rows, const char *physics, const char *abilities,
                          const char *keys) {
    return scenario_start_level(level_with(rows, physics, abilities, keys), LEDGE_NEW_PROGRESS);
}

static Scenario *start(const char *const *rows, const char *abilities) {
    return start_in(rows, "default", abilities, "");
}

static const char *state_of(const Scenario *run) {
    return ledge_entity_state_name(run->world, ledge_player_entity(run->world));
}

static int32_t heard(const Scenario *run, const char *sound) {
    return scenario_count_events(run, LEDGE_EVENT_SOUND, sound);
}

static void play_until(Scenario *run, LedgeButtons buttons, const char *state) {
    for (int32_t ticks = 0; strcmp(state_of(run), state) != 0; ticks++) {
        assert_true(ticks < 600);
        scenario_step(run, buttons);
    }
}

/* Falls until the feet are within `height` of `floor`. */
static void fall_to(Scenario *run, LedgeButtons buttons, LedgeFixed floor, LedgeFixed height) {
    for (int32_t ticks = 0; scenario_now(run)->vy <= 0 || scenario_now(run)->bottom < floor - height;
         ticks++) {
        assert_true(ticks < 600);
        scenario_step(run, buttons);
    }
}

/* ---- air_jump ---- */

static void air_jumps_are_counted_and_come_back_on_landing(void **state) {
    (void)state;
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        Scenario *run = start_in(FIELD, profiles[index], "'air_jump': {'count': 2}", "");
        scenario_play(run, "20 jump, 2, 20 jump, 2, 20 jump, 2, 20 jump, 150");
        assert_int_equal(heard(run, "air_jump"), 2);
        assert_true(scenario_rise(run) > TILES(9));
        scenario_play(run, "20 jump, 2, 3 jump");
        assert_int_equal(heard(run, "air_jump"), 3);
        assert_string_equal(state_of(run), "jump");
        assert_string_equal(ledge_entity_look(run->world, ledge_player_entity(run->world)).pose, "air_jump");
        scenario_end(run);
    }
}

static void a_press_just_before_landing_is_kept_for_the_ground(void **state) {
    (void)state;
    Scenario *run = start(FIELD, "'air_jump': {}");
    scenario_play(run, "30 jump");
    fall_to(run, 0, TILES(10), PIXELS(12));
    scenario_play(run, "8 jump");
    assert_int_equal(heard(run, "jump"), 2);
    assert_int_equal(heard(run, "air_jump"), 0);
    scenario_end(run);
}

static void a_press_just_above_spikes_is_not_kept(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P.", "...", "...", "...", "^^^", "###"), "'air_jump': {}");
    fall_to(run, 0, TILES(5), PIXELS(15));
    scenario_play(run, "8 jump");
    assert_int_equal(heard(run, "air_jump"), 1);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_late_jump_off_a_ledge_is_no_air_jump(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P......", "###.....", "###.....", "###....."), "'air_jump': {}");
    play_until(run, LEDGE_BUTTON_RIGHT, "fall");
    scenario_play(run, "3 right, 10 right jump, 1, 5 left jump");
    assert_int_equal(heard(run, "jump"), 1);
    assert_int_equal(heard(run, "air_jump"), 1);
    assert_true(scenario_now(run)->vx < 0);
    scenario_end(run);
}

static void a_bounce_water_and_a_ladder_give_back_the_jump_and_the_dash(void **state) {
    (void)state;
    static const char *const belows[][2] = {
        {"......", "ssssss"}, {"wwwwww", "######"}, {"~~~~~~", "######"}, {"llllll", "######"}};
    for (size_t index = 0; index < LEDGE_COUNT(belows); index++) {
        Scenario *run =
            start(ROWS("..P...", "......", "......", "......", belows[index][0], belows[index][1]),
                  "'air_jump': {}, 'dash': {'speed': 0.5}");
        LedgeButtons moves[4];
        const LedgeEntity *self = ledge_player_entity(run->world);
        scenario_play(run, "1, 1 jump, 1 action, 22");
        assert_int_equal(ledge_player_moves(run->world, self, moves, LEDGE_COUNT(moves)), 0);
        play_until(run, index == 3 ? LEDGE_BUTTON_DOWN : 0,
                   (const char *[]){"jump", "jump", "swim", "climb"}[index]);
        scenario_play(run, index < 2 ? "14 jump, 1, 1 jump, 1 action" : "1, 6 jump, 1, 1 jump, 1 action");
        assert_int_equal(heard(run, "air_jump"), 2);
        assert_int_equal(heard(run, "dash"), 2);
        scenario_end(run);
    }
}

static void an_air_jump_never_slows_a_spring(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P.", "...", "sss"), "'air_jump': {}");
    play_until(run, 0, "jump");
    scenario_play(run, "1 jump");
    assert_int_equal(heard(run, "air_jump"), 0);
    scenario_end(run);
}

/* ---- wall_jump ---- */

#define WALL                                                                                             \
    ROWS("#P......", "#.......", "#.......", "#.......", "#.......", "#.......", "#.......", "#.......", \
         "########")

static void a_wall_that_is_pushed_against_slows_a_fall(void **state) {
    (void)state;
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        Scenario *run = start_in(WALL, profiles[index], "'wall_jump': {}", "");
        scenario_play(run, "30 left");
        assert_string_equal(state_of(run), "wall_slide");
        assert_int_equal(scenario_now(run)->vy, PIXELS(1.25));
        scenario_play(run, "1");
        assert_string_equal(state_of(run), "fall");
        scenario_play(run, "120 left");
        assert_true(scenario_now(run)->standing);
        assert_string_equal(state_of(run), "walk");
        scenario_end(run);
    }
}

static void a_wall_jump_leaves_the_wall_though_the_button_still_pushes(void **state) {
    (void)state;
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        Scenario *run = start_in(WALL, profiles[index], ALL, "");
        scenario_play(run, "30 left, 10 left jump");
        assert_int_equal(heard(run, "wall_jump"), 1);
        assert_int_equal(heard(run, "air_jump"), 0);
        assert_int_equal(scenario_now(run)->box.x, TILES(1) + 10 * PIXELS(2.25));
        assert_int_equal(ledge_player_entity(run->world)->facing, 1);
        scenario_end(run);
    }
}

static void a_wall_jump_counts_for_eight_ticks_after_letting_go(void **state) {
    (void)state;
    for (int32_t late = 7; late <= 8; late++) {
        Scenario *run = start_in(WALL, "agile", "'wall_jump': {}", "");
        scenario_play(run, late == 7 ? "20 left, 7 right, 1 right jump" : "20 left, 8 right, 1 right jump");
        assert_int_equal(heard(run, "wall_jump"), late == 7);
        scenario_end(run);
    }
}

static void the_side_of_a_room_is_no_wall(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P..", "...", "...", "...", "...", "...", "###"), "'wall_jump': {}");
    scenario_play(run, "12 left, 2 left jump");
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ABILITY) + heard(run, "wall_jump"), 0);
    scenario_end(run);
}

static void a_wall_slide_ends_in_water(void **state) {
    (void)state;
    Scenario *run = start(ROWS("#P.", "#..", "#..", "#~~", "#~~", "#~~", "###"), "'wall_jump': {}");
    play_until(run, LEDGE_BUTTON_LEFT, "wall_slide");
    play_until(run, LEDGE_BUTTON_LEFT, "swim");
    scenario_play(run, "20 left, 1 left jump");
    assert_int_equal(heard(run, "wall_jump"), 0);
    scenario_end(run);
}

/* ---- dash ---- */

static void a_dash_is_level_and_ends_at_a_walk_or_a_run(void **state) {
    (void)state;
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        Scenario *run = start_in(FIELD, profiles[index], "'dash': {}", "");
        scenario_play(run, "10 jump");
        Frame before = *scenario_now(run);
        scenario_play(run, "10 action");
        assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ABILITY), 10);
        assert_int_equal(scenario_now(run)->box.x - before.box.x, PIXELS(60));
        assert_int_equal(scenario_now(run)->bottom, before.bottom);
        scenario_play(run, "1 right");
        assert_int_equal(scenario_now(run)->vx, run->level->physics.walk_speed);
        scenario_play(run, "60, 11 right run action");
        assert_int_equal(scenario_now(run)->vx, run->level->physics.run_speed);
        scenario_end(run);
    }
}

static void there_is_one_dash_in_the_air_and_an_early_press_waits_for_the_ground(void **state) {
    (void)state;
    Scenario *run = start(FIELD, "'dash': {'cooldown': 0}");
    scenario_play(run, "25 jump, 1 action, 11, 1 action");
    fall_to(run, 0, TILES(10), PIXELS(12));
    assert_int_equal(heard(run, "dash"), 1);
    scenario_play(run, "1 action, 6");
    assert_int_equal(heard(run, "dash"), 2);
    scenario_end(run);
}

static void a_jump_ends_a_dash_even_just_off_a_ledge(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P......", "##......", "##......"), "'dash': {}, 'air_jump': {}");
    scenario_play(run, "1, 6 action");
    assert_false(scenario_now(run)->standing);
    scenario_play(run, "1 jump");
    assert_int_equal(heard(run, "jump"), 1);
    assert_int_equal(heard(run, "air_jump"), 0);
    assert_true(scenario_now(run)->vx <= run->level->physics.run_speed);
    scenario_end(run);
}

static void a_dash_is_helped_onto_a_ledge_that_it_just_misses(void **state) {
    (void)state;
    Scenario *run = start_in(ROWS("........", "........", "....####", "....####"), "default", "'dash': {}",
                             "'entities': [{'type': 'player', 'at': [1, 1.2]}]");
    scenario_play(run, "10 action, 3");
    assert_true(scenario_now(run)->standing && scenario_now(run)->box.x > TILES(4));
    scenario_end(run);
}

static void a_dash_follows_a_slope_and_leaves_a_wall_slide(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P......", "##>.....", "###>....", "########"), "'dash': {}");
    scenario_play(run, "1, 10 action");
    assert_true(scenario_now(run)->standing && scenario_now(run)->bottom == TILES(3));
    scenario_end(run);

    run = start(WALL, ALL);
    scenario_play(run, "30 left, 5 left action");
    assert_int_equal(scenario_now(run)->box.x, TILES(1) + PIXELS(30));
    scenario_end(run);
}

static void only_an_invulnerable_dash_passes_an_enemy(void **state) {
    (void)state;
    for (int safe = 0; safe < 2; safe++) {
        Scenario *run =
            start(ROWS(".P.x....", "########"), safe ? "'dash': {'invulnerable': true}" : "'dash': {}");
        scenario_play(run, "1, 1 action, 20");
        assert_int_equal(scenario_now(run)->outcome, safe ? LEDGE_PLAYING : LEDGE_DIED);
        scenario_end(run);
    }
}

static void a_sideways_launch_ends_a_dash_and_keeps_its_speed(void **state) {
    (void)state;
    Scenario *run = start(FIELD, "'dash': {}");
    scenario_play(run, "10 jump, 3 action");
    ledge_entity_launch(run->world, ledge_player_entity(run->world), (LedgeVector){PIXELS(9), LEDGE_UNSET});
    scenario_play(run, "1");
    assert_string_equal(state_of(run), "fall");
    assert_int_equal(scenario_now(run)->vx, PIXELS(9));
    scenario_end(run);
}

/* ---- ground_pound ---- */

static void a_small_player_pounds_through_every_brick_underfoot(void **state) {
    (void)state;
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        Scenario *run = start_in(ROWS("....", "....", "#BB#", "#BB#", "#..#", "####"), profiles[index],
                                 "'ground_pound': {}", "'entities': [{'type': 'player', 'at': [1.5, 1]}]");
        scenario_play(run, "10 jump, 1 down");
        assert_string_equal(state_of(run), "pound");
        scenario_play(run, "60");
        assert_int_equal(heard(run, "break"), 4);
        assert_int_equal(heard(run, "pound"), 1);
        assert_int_equal(scenario_now(run)->bottom, TILES(5));
        assert_string_equal(state_of(run), "stand");
        scenario_end(run);
    }
}

static void a_pound_opens_a_box_as_the_form_deserves(void **state) {
    (void)state;
    Scenario *run = start(ROWS("...", ".P.", "#M#"), "'ground_pound': {}");
    scenario_play(run, "10 jump, 1 down, 90");
    assert_string_equal(scenario_block(run, 1, 2), "used");
    assert_int_equal(ledge_player(run->world)->progress.form, LEDGE_FORM_BIG);
    scenario_end(run);
}

static void a_pound_bumps_a_box_that_no_shell_opens(void **state) {
    (void)state;
    Scenario *run = start_in(ROWS("...", ".P.", "#?#"), "default", "'ground_pound': {}",
                             "'blocks': {'coin_box': {'collision': 'solid', 'group': 'box',"
                             "'rules': [{'on': 'bump', 'do': [{'coins': 7}]}]}}");
    scenario_play(run, "10 jump, 1 down, 90");
    assert_int_equal(ledge_player(run->world)->progress.coins, 7);
    scenario_end(run);
}

static void a_pound_ends_on_an_enemy_a_spring_or_in_water(void **state) {
    (void)state;
    static const char *const belows[][3] = {
        {".w.", "###", "jump"}, {"...", "sss", "jump"}, {"~~~", "~~~", "swim"}};
    for (size_t index = 0; index < LEDGE_COUNT(belows); index++) {
        Scenario *run =
            start(ROWS(".P.", "...", "...", belows[index][0], belows[index][1], "###"), "'ground_pound': {}");
        scenario_play(run, "1, 1 down");
        play_until(run, 0, belows[index][2]);
        assert_int_equal(heard(run, "pound"), 0);
        scenario_end(run);
    }
}

static void dropping_through_a_ledge_and_a_crouching_jump_are_no_pounds(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P.", "===", "...", "...", "###"), ALL);
    scenario_play(run, "2, 30 down jump, 5 down, 30 down jump");
    assert_int_equal(heard(run, "jump"), 1);
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_ABILITY), 0);
    scenario_end(run);
}

static void a_pound_goes_down_a_pipe(void **state) {
    (void)state;
    Scenario *run = start_in(ROWS(".P......", "........", "........", "########"), "default", ALL,
                             "'entities': [{'type': 'pipe', 'at': [1, 2], 'to': [6, 2]}]");
    scenario_play(run, "1, 30 down, 60");
    assert_true(scenario_now(run)->box.x > TILES(6));
    assert_string_equal(state_of(run), "stand");
    scenario_end(run);
}

/* ---- slope_slide ---- */

#define HILL                                                                                 \
    ROWS(".P......................", "##>.....................", "###>....................", \
         "####12..................", "######>...w.x...........", "########################")

static void a_slide_gains_speed_beats_enemies_and_stops_on_the_flat(void **state) {
    (void)state;
    for (size_t index = 0; index < 2 * LEDGE_COUNT(profiles); index++) {
        LedgeProgress progress = LEDGE_NEW_PROGRESS;
        progress.form = (int32_t)index % 2;
        Scenario *run =
            scenario_start_level(level_with(HILL, profiles[index / 2], "'slope_slide': {}", ""), progress);
        while (scenario_now(run)->box.x < TILES(2)) {
            scenario_step(run, LEDGE_BUTTON_RIGHT);
        }
        scenario_play(run, "20 down");
        assert_string_equal(state_of(run), "slide");
        assert_true(scenario_now(run)->vx > PIXELS(3.5) && scenario_now(run)->standing);
        scenario_play(run, "120 down");
        assert_int_equal(heard(run, "kick"), 2);
        assert_int_equal(ledge_player(run->world)->progress.form, progress.form);
        assert_string_equal(state_of(run), "stand");
        scenario_end(run);
    }
}

static void a_jump_out_of_a_slide_keeps_its_speed(void **state) {
    (void)state;
    Scenario *run = start(HILL, "'slope_slide': {}");
    scenario_play(run, "18 right, 18 down");
    LedgeFixed speed = scenario_now(run)->vx;
    scenario_play(run, "3 down jump");
    assert_string_equal(state_of(run), "jump");
    assert_true(speed > run->level->physics.run_speed && scenario_now(run)->vx == speed);
    scenario_end(run);
}

static void a_slide_comes_to_rest_in_a_valley_and_at_a_wall(void **state) {
    (void)state;
    static const char *const bottoms[] = {"##><#", "##>##"};
    for (size_t index = 0; index < LEDGE_COUNT(bottoms); index++) {
        Scenario *run = start(ROWS("P....", "#>..#", bottoms[index], "#####"), "'slope_slide': {}");
        scenario_play(run, "18 right, 900 down");
        assert_int_equal(heard(run, "slide"), 1);
        assert_string_equal(state_of(run), "stand");
        scenario_end(run);
    }
}

/* ---- carry ---- */

static bool is_carried(const Scenario *run, const char *kind) {
    const LedgeEntity *thing = scenario_entity(run, kind);
    return thing && (thing->flags & LEDGE_ENTITY_CARRIED);
}

static void a_shell_is_picked_up_kept_asleep_and_thrown_at_an_enemy(void **state) {
    (void)state;
    Scenario *run =
        start_in(ROWS("#.P..............#", "#................#", "#.k.............x#", "##################"),
                 "default", "'carry': {}", "");
    play_until(run, 0, "jump");
    scenario_play(run, "60 run");
    assert_true(is_carried(run, "shellback"));
    assert_string_equal(ledge_entity_look(run->world, ledge_player_entity(run->world)).pose, "carry");
    scenario_play(run, "400 run");
    assert_string_equal(ledge_entity_state_name(run->world, scenario_entity(run, "shellback")), "shell");
    scenario_play(run, "20");
    assert_int_equal(heard(run, "throw"), 1);
    assert_true(scenario_entity(run, "spiky")->flags & LEDGE_ENTITY_BEATEN);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void a_thrown_crate_strikes_and_one_set_down_stays(void **state) {
    (void)state;
    Scenario *run = start(ROWS("............", ".Pc...x.....", "############"), "'carry': {}");
    scenario_play(run, "10 run, 30");
    assert_true(scenario_entity(run, "spiky")->flags & LEDGE_ENTITY_BEATEN);
    scenario_end(run);

    run = start(ROWS("......", ".Pc...", "######"), "'carry': {}");
    scenario_play(run, "10 run, 30 down");
    assert_int_equal(heard(run, "pick_up"), 1);
    assert_int_equal(heard(run, "throw"), 0);
    assert_int_equal(scenario_entity(run, "crate")->body.box.x, ledge_box_right(scenario_now(run)->box));
    scenario_end(run);
}

static void at_a_wall_the_player_steps_back_to_let_go_of_a_crate(void **state) {
    (void)state;
    Scenario *run = start(ROWS("#######", ".Pc...#", "#######"), "'carry': {}");
    scenario_play(run, "90 right run");
    assert_int_equal(scenario_entity(run, "crate")->body.box.x, TILES(5));
    scenario_play(run, "30");
    assert_false(is_carried(run, "crate"));
    assert_int_equal(scenario_entity(run, "crate")->body.box.x, TILES(5));
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(5));
    scenario_end(run);
}

static void a_crate_goes_through_a_pipe_and_home_again_when_it_is_left(void **state) {
    (void)state;
    Scenario *run =
        start_in(ROWS("......", ".Pc...", "######"), "default", "'carry': {}",
                 "'entities': [{'type': 'pipe', 'at': [1, 1], 'to': [90, 1], 'area': 'cave'}],"
                 "'areas': {'cave': {'tiles': ['" SKY SKY SKY "', '.', '" GROUND GROUND GROUND "'],"
                 "'entities': [{'type': 'door', 'at': [90, 1], 'to': [4, 1], 'area': 'main'}]}}");
    scenario_play(run, "5 run, 5 down run, 20, 60 run");
    assert_int_equal(run->world->state.area, 1);
    assert_true(is_carried(run, "crate"));
    scenario_play(run, "90");
    assert_between(scenario_entity(run, "crate")->body.box.x, TILES(91), TILES(96));
    scenario_play(run, "5 up, 90");
    assert_int_equal(scenario_count_entities(run, "crate"), 1);
    assert_int_equal(scenario_entity(run, "crate")->body.box.x, TILES(2));
    scenario_end(run);
}

static void a_crate_that_is_carried_to_a_checkpoint_is_there_after_a_death(void **state) {
    (void)state;
    Scenario *run = start(ROWS(SKY, ".Pc...........................f.........", GROUND), "'carry': {}");
    while (!run->world->at_checkpoint) {
        scenario_step(run, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN);
    }
    scenario_resume(run);
    scenario_play(run, "30");
    assert_between(scenario_entity(run, "crate")->body.box.x, TILES(28), TILES(32));
    assert_false(is_carried(run, "crate"));
    scenario_end(run);
}

static void any_portable_entity_is_thrown_and_losing_the_ability_drops_it(void **state) {
    (void)state;
    Scenario *run = start(ROWS("..........", ".Pw..x....", "##########"), "'carry': {}");
    LedgeEntity *self = ledge_player_entity(run->world);
    scenario_entity(run, "walker")->flags |= LEDGE_ENTITY_PORTABLE;
    scenario_play(run, "10 run");
    assert_true(is_carried(run, "walker"));
    ledge_player_set_ability(run->world, self, ledge_level_find_ability(run->level, "carry"), false);
    assert_int_equal(scenario_entity(run, "walker")->flags & (LEDGE_ENTITY_CARRIED | LEDGE_ENTITY_INTANGIBLE),
                     0);
    ledge_player_set_ability(run->world, self, ledge_level_find_ability(run->level, "carry"), true);
    scenario_play(run, "2 run, 16");
    assert_true(scenario_entity(run, "spiky")->flags & LEDGE_ENTITY_BEATEN);
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

/* ---- The solver ---- */

static LedgeSolveResult solve(LedgeLevel *level, int32_t reaction, int64_t budget) {
    LedgeSolution solution;
    LedgeSolveResult result =
        ledge_solve(level, (LedgeSolveOptions){.reaction = reaction, .budget = budget}, &solution);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
    return result;
}

static void assert_needs(const char *ability, const char *const *rows) {
    assert_int_equal(solve(level_with(rows, "default", "", ""), 1, 100000), LEDGE_NOT_FOUND);
    for (size_t index = 0; index < LEDGE_COUNT(profiles); index++) {
        assert_int_equal(solve(level_with(rows, profiles[index], ability, ""), 1, 500000), LEDGE_SOLVED);
        assert_int_equal(solve(level_with(rows, profiles[index], ability, ""), 6, 500000), LEDGE_SOLVED);
    }
}

/* clang-format off */
static void the_solver_wins_with_each_ability_what_it_cannot_without(void **state) {
    (void)state;
    assert_needs("'air_jump': {}", ROWS(
        "#........F",
        "#......###",
        "#......###",
        "#......###",
        "#......###",
        "#......###",
        "#......###",
        "#.P....###",
        "##########"));
    assert_needs("'wall_jump': {}", ROWS(
        ".......F",
        "#...####", "#...#...", "#...#...", "#...#...", "#...#...", "#...#...", "#...#...",
        "#...#...", "#...#...", "#...#...", "#...#...", "#...#...", "#...#...",
        "#.P.#...",
        "########"));
    assert_needs("'dash': {}", ROWS(
        "################",
        ".P...........F..",
        "####.....#######"));
    assert_needs("'ground_pound': {}", ROWS(
        "############",
        "#......#####",
        "#......#####",
        "#.P....#####",
        "####B#######",
        "####B#######",
        "#........F.#",
        "############"));
    assert_needs("'carry': {}", ROWS(
        "######################",
        "#................G...#",
        "#................G...#",
        "#................G...#",
        "#................G...#",
        "#.P.c.....##p#...G.F.#",
        "######################"));
    assert_needs("'slope_slide': {}", ROWS(
        "######################",
        "#P..##################",
        "##>..#################",
        "###>..################",
        "####>..###############",
        "#####>.....x.......F.#",
        "######################"));
}

static void the_solver_goes_back_for_an_ability(void **state) {
    (void)state;
    LedgeLevel *level = level_with(ROWS(
        "......................................F.",
        ".....................................###",
        ".....................................###",
        ".....................................###",
        ".....................................###",
        ".....................................###",
        ".....................................###",
        "o.....................P..............###",
        GROUND), "default", "",
        "'blocks': {'coin': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'grant': 'air_jump'}]}]}}");
    assert_int_equal(solve(level, 6, 500000), LEDGE_SOLVED);
}
/* clang-format on */

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
        cmocka_unit_test(a_press_just_before_landing_is_kept_for_the_ground),
        cmocka_unit_test(a_press_just_above_spikes_is_not_kept),
        cmocka_unit_test(a_late_jump_off_a_ledge_is_no_air_jump),
        cmocka_unit_test(a_bounce_water_and_a_ladder_give_back_the_jump_and_the_dash),
        cmocka_unit_test(an_air_jump_never_slows_a_spring),
        cmocka_unit_test(a_wall_that_is_pushed_against_slows_a_fall),
        cmocka_unit_test(a_wall_jump_leaves_the_wall_though_the_button_still_pushes),
        cmocka_unit_test(a_wall_jump_counts_for_eight_ticks_after_letting_go),
        cmocka_unit_test(the_side_of_a_room_is_no_wall),
        cmocka_unit_test(a_wall_slide_ends_in_water),
        cmocka_unit_test(a_dash_is_level_and_ends_at_a_walk_or_a_run),
        cmocka_unit_test(there_is_one_dash_in_the_air_and_an_early_press_waits_for_the_ground),
        cmocka_unit_test(a_jump_ends_a_dash_even_just_off_a_ledge),
        cmocka_unit_test(a_dash_is_helped_onto_a_ledge_that_it_just_misses),
        cmocka_unit_test(a_dash_follows_a_slope_and_leaves_a_wall_slide),
        cmocka_unit_test(only_an_invulnerable_dash_passes_an_enemy),
        cmocka_unit_test(a_sideways_launch_ends_a_dash_and_keeps_its_speed),
        cmocka_unit_test(a_small_player_pounds_through_every_brick_underfoot),
        cmocka_unit_test(a_pound_opens_a_box_as_the_form_deserves),
        cmocka_unit_test(a_pound_bumps_a_box_that_no_shell_opens),
        cmocka_unit_test(a_pound_ends_on_an_enemy_a_spring_or_in_water),
        cmocka_unit_test(dropping_through_a_ledge_and_a_crouching_jump_are_no_pounds),
        cmocka_unit_test(a_pound_goes_down_a_pipe),
        cmocka_unit_test(a_slide_gains_speed_beats_enemies_and_stops_on_the_flat),
        cmocka_unit_test(a_jump_out_of_a_slide_keeps_its_speed),
        cmocka_unit_test(a_slide_comes_to_rest_in_a_valley_and_at_a_wall),
        cmocka_unit_test(a_shell_is_picked_up_kept_asleep_and_thrown_at_an_enemy),
        cmocka_unit_test(a_thrown_crate_strikes_and_one_set_down_stays),
        cmocka_unit_test(at_a_wall_the_player_steps_back_to_let_go_of_a_crate),
        cmocka_unit_test(a_crate_goes_through_a_pipe_and_home_again_when_it_is_left),
        cmocka_unit_test(a_crate_that_is_carried_to_a_checkpoint_is_there_after_a_death),
        cmocka_unit_test(any_portable_entity_is_thrown_and_losing_the_ability_drops_it),
        cmocka_unit_test(the_solver_wins_with_each_ability_what_it_cannot_without),
        cmocka_unit_test(the_solver_goes_back_for_an_ability),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
