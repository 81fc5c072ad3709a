/* Crates, and the plates that they hold down. */
#include "support/loading.h"
#include "support/scenario.h"

#define LEGEND                                                                                            \
    "'physics': 'default', 'legend': {'c': 'crate', 'p': 'plate', 'G': 'plate_gate', 'i': 'ice', 'm': "   \
    "'mud', "                                                                                             \
    "'r': 'conveyor_right', 's': 'spring', '~': 'water', 'L': 'lava', 'C': 'checkpoint', '!': 'switch', " \
    "'1': 'on_block'}"
#define TEN_DOTS ".........."
#define FAR TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS
#define TEN_WALLS "##########"
#define FAR_FLOOR TEN_WALLS TEN_WALLS TEN_WALLS TEN_WALLS TEN_WALLS TEN_WALLS TEN_WALLS TEN_WALLS
#define CELLAR ", 'areas': {'cellar': {'tiles': ['....', '####']}}"

/* In the order in which they woke: from the top, and then from the left. */
static const LedgeBody *nth_crate(const Scenario *run, int32_t number) {
    for (uint32_t index = 1; index < run->world->entities.count; index++) {
        const LedgeEntity *entity = &run->world->entities.items[index];
        if (entity->kind == scenario_entity(run, "crate")->kind && number-- == 0) {
            return &entity->body;
        }
    }
    fail();
    return NULL;
}

static LedgeBox crate(const Scenario *run) {
    return nth_crate(run, 0)->box;
}

static const char *crate_state(const Scenario *run) {
    return ledge_entity_state_name(run->world, scenario_entity(run, "crate"));
}

static bool is_on(const Scenario *run, const char *name) {
    return ledge_world_switch(run->world, ledge_level_find_switch(run->level, name));
}

static void push_to(Scenario *run, LedgeFixed x) {
    for (int32_t tick = 0; crate(run).x < x; tick++) {
        assert_true(tick < 1000);
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
}

static void go_to(Scenario *run, int32_t area, int32_t column, int32_t row) {
    ledge_world_move_player(run->world, (LedgePlace){area, {TILES(column), TILES(row)}});
    scenario_play(run, "20");
}

static void it_is_pushed_at_a_steady_pace_either_way(void **state) {
    (void)state;
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        Scenario *run = scenario_start(
            ROWS(direction > 0 ? "......Pc......" : "......cP......", "##############"), LEGEND);
        LedgeButtons buttons = LEDGE_BUTTON_RUN | (direction > 0 ? LEDGE_BUTTON_RIGHT : LEDGE_BUTTON_LEFT);
        for (int32_t tick = 0; tick < 60; tick++) {
            LedgeFixed before = crate(run).x;
            scenario_step(run, buttons);
            assert_true(tick < 10 || crate(run).x - before == direction * PIXELS(1));
        }
        assert_string_equal(crate_state(run), "pushed");
        assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "push"), 4);
        LedgeFixed let_go = crate(run).x;
        scenario_play(run, "30");
        assert_int_equal(crate(run).x - let_go, direction * PIXELS(1.5));
        scenario_end(run);
    }
}

static void it_is_stood_on_and_is_not_pushed_from_the_air(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "", "", "", "", "", "", ".Pc...", "######"), LEGEND);
    scenario_play(run, "1 jump, 12 jump right, 4 left, 60");
    assert_int_equal(crate(run).x, TILES(2));
    assert_int_equal(scenario_now(run)->bottom, TILES(7));
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_STAND);
    scenario_end(run);
}

static void it_goes_over_hills_to_the_wall(void **state) {
    (void)state;
    for (int32_t form = 0; form < 2; form++) {
        Scenario *run = scenario_start(
            ROWS("", "", "", ".......<###>.......#", "Pcc...<#####>......#", "####################"), LEGEND);
        ledge_player_set_form(run->world, (LedgeForm)form);
        scenario_play(run, "300 right");
        assert_int_equal(nth_crate(run, 0)->box.x, TILES(17));
        assert_int_equal(nth_crate(run, 1)->box.x, TILES(18));
        assert_int_equal(nth_crate(run, 0)->box.y, TILES(4));
        scenario_end(run);
    }
}

static void it_glides_on_ice_drags_in_mud_and_rides_a_conveyor(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("Pc......", "iiiiiiii"), LEGEND);
    push_to(run, TILES(2));
    go_to(run, 0, 0, 0);
    scenario_play(run, "100");
    assert_near(crate(run).x, TILES(4), PIXELS(1));
    scenario_end(run);

    run = scenario_start(ROWS("Pc......", "mmmmmmmm"), LEGEND);
    push_to(run, TILES(2));
    scenario_play(run, "32 right");
    assert_int_equal(crate(run).x, TILES(3));
    scenario_end(run);

    run = scenario_start(ROWS("P.c.....", "##rrrrr#"), LEGEND);
    scenario_play(run, "64");
    assert_int_equal(crate(run).x, TILES(5));
    scenario_end(run);
}

static void it_drops_into_a_hole_of_its_own_width_at_any_pace(void **state) {
    (void)state;
    static const char *const keys[] = {LEGEND, LEGEND ", 'entity_types': {'crate': {'speed': 1.7}}"};
    for (size_t index = 0; index < LEDGE_COUNT(keys); index++) {
        Scenario *run = scenario_start(ROWS("Pc......", "####.###", "########"), keys[index]);
        scenario_play(run, "200 right");
        assert_int_equal(crate(run).x, TILES(4));
        assert_int_equal(crate(run).y, TILES(1));
        assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(8));
        scenario_end(run);
    }
}

static void it_lands_clear_of_a_ledge_so_that_it_can_be_pushed_on(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("Pc.......", "###......", "###......", "#########"), LEGEND);
    push_to(run, TILES(3));
    scenario_play(run, "60");
    assert_int_equal(crate(run).x, TILES(3) + PIXELS(13));
    assert_int_equal(crate(run).y, TILES(2));
    go_to(run, 0, 2, 0);
    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(3) - PIXELS(2), TILES(1)}});
    scenario_play(run, "30, 100 right");
    assert_int_equal(crate(run).x, TILES(8));
    scenario_end(run);
}

static void a_spring_throws_it_onward_and_water_slows_its_fall(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("", "", "", "", "Pc.......", "###s#####"), LEGEND);
    push_to(run, TILES(2) + PIXELS(2));
    scenario_play(run, "14");
    assert_true(crate(run).y < TILES(2));
    scenario_play(run, "200");
    assert_true(crate(run).x >= TILES(4));
    assert_string_equal(crate_state(run), "rest");
    scenario_end(run);

    run = scenario_start(ROWS("Pc", "#~", "#~", "#~", "#~", "##"), LEGEND);
    scenario_play(run, "30");
    assert_int_equal(nth_crate(run, 0)->vy, PIXELS(1.1));
    scenario_end(run);
}

static void a_stack_goes_with_its_lowest_crate_even_for_a_big_player(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS(".c......", ".c......", "Pc......", "########"), LEGEND);
    ledge_player_set_form(run->world, LEDGE_FORM_BIG);
    scenario_play(run, "60 right, 20");
    assert_true(crate(run).x > TILES(4));
    for (int32_t number = 0; number < 3; number++) {
        assert_int_equal(nth_crate(run, number)->box.x, crate(run).x);
        assert_int_equal(nth_crate(run, number)->box.y, TILES(number));
    }
    scenario_end(run);
}

static void a_walker_turns_at_it_and_is_beaten_by_its_fall(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.c.w......", "###########"), LEGEND);
    scenario_play(run, "100");
    assert_int_equal(scenario_entity(run, "walker")->facing, 1);
    assert_int_equal(crate(run).x, TILES(2));
    scenario_end(run);

    run = scenario_start(ROWS("...c", "", "", "P.#w#", "#####"), LEGEND);
    scenario_play(run, "200");
    assert_null(scenario_entity(run, "walker"));
    assert_int_equal(crate(run).y, TILES(3));
    scenario_end(run);
}

static void it_never_crushes_the_player(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("c...", "", "", "P...", "####"), LEGEND);
    scenario_play(run, "60");
    assert_int_equal(ledge_box_bottom(crate(run)), scenario_now(run)->box.y);
    scenario_play(run, "30 right");
    assert_int_equal(crate(run).y, TILES(3));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);

    run = scenario_start(ROWS("c..P#", "rrr##"), LEGEND);
    scenario_play(run, "100");
    assert_int_equal(ledge_box_right(crate(run)), TILES(4) - PIXELS(12));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);

    run =
        scenario_start(ROWS("..P.c....", "#########"), LEGEND
                       ", 'entities': [{'type': 'platform', 'at': [0, 0], 'path': [[5, 0]], 'solid': true}]");
    scenario_play(run, "160");
    assert_int_equal(crate(run).x, TILES(6) + PIXELS(12));
    assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
    scenario_end(run);
}

static void it_comes_back_from_a_pit_from_lava_and_from_a_crusher(void **state) {
    (void)state;
    static const char *const floors[] = {"###...#", "###LLL#"};
    for (size_t index = 0; index < LEDGE_COUNT(floors); index++) {
        Scenario *run = scenario_start(ROWS("Pc.....", floors[index]), LEGEND);
        push_to(run, TILES(3));
        go_to(run, 0, 1, 0);
        scenario_play(run, "100");
        assert_string_equal(crate_state(run), "away"); /* the player is in its place */
        scenario_play(run, "30 left");
        assert_string_equal(crate_state(run), "rest");
        assert_int_equal(crate(run).x, TILES(1));
        scenario_end(run);
    }
    Scenario *run = scenario_start(
        ROWS("", "", "P.c", "###"), LEGEND
        ", 'entities': [{'type': 'platform', 'at': [2, 0], 'path': [[2, 2]], 'solid': true, 'speed': 1}]");
    scenario_play(run, "30");
    assert_string_equal(crate_state(run), "away");
    assert_int_equal(scenario_count_entities(run, "crate"), 1);
    scenario_end(run);
}

static void a_block_that_closes_round_it_puts_it_out(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("!.....", "Pc.1..", "######"), LEGEND);
    push_to(run, TILES(2) + PIXELS(3));
    ledge_world_set_switch(run->world, ledge_level_find_switch(run->level, "on_off"), true);
    go_to(run, 0, 0, 1);
    assert_int_equal(crate(run).x, TILES(2));
    scenario_end(run);
}

static void a_plate_is_down_just_while_something_stands_on_one(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.........G", "##pp#######"), LEGEND);
    for (int32_t tick = 0; tick < 60; tick++) {
        LedgeBox before = scenario_now(run)->box;
        scenario_step(run, LEDGE_BUTTON_RIGHT);
        assert_int_equal(is_on(run, "plate"),
                         ledge_box_right(scenario_now(run)->box) > TILES(2) && before.x < TILES(4));
        assert_string_equal(scenario_block(run, 10, 0),
                            is_on(run, "plate") ? "plate_gate_open" : "plate_gate");
    }
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "plate"), 2);
    assert_int_equal(run->world->edits.count, 0);
    scenario_end(run);

    run = scenario_start(ROWS("P.#w#.G", "p##p###"), LEGEND);
    scenario_play(run, "5, 40 right");
    assert_string_equal(scenario_block(run, 0, 1), "plate");
    assert_string_equal(scenario_block(run, 3, 1), "plate_down");
    assert_true(is_on(run, "plate"));
    scenario_end(run);
}

static void a_gate_waits_for_whoever_is_in_it(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("..G...", "PcG...", "#p####"), LEGEND);
    push_to(run, TILES(2) + PIXELS(2));
    go_to(run, 0, 0, 1);
    assert_false(is_on(run, "plate"));
    assert_string_equal(scenario_block(run, 2, 0), "plate_gate");
    assert_string_equal(scenario_block(run, 2, 1), "plate_gate_open");
    scenario_play(run, "120 right");
    assert_int_equal(crate(run).x, TILES(5));
    assert_string_equal(scenario_block(run, 2, 1), "plate_gate");
    scenario_end(run);
}

static void it_stays_on_its_plate_while_the_player_is_far_or_in_another_room(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("Pc..." FAR, "###p#" FAR_FLOOR), LEGEND CELLAR);
    push_to(run, TILES(3));
    scenario_play(run, "20");
    LedgeFixed left_at = crate(run).x;
    static const int32_t visits[][2] = {{0, 80}, {1, 1}, {0, 80}, {0, 0}};
    for (size_t index = 0; index < LEDGE_COUNT(visits); index++) {
        go_to(run, visits[index][0], visits[index][1], 0);
        assert_true(is_on(run, "plate"));
    }
    assert_int_equal(crate(run).x, left_at);
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "plate"), 1);
    scenario_end(run);

    run = scenario_start(ROWS("P.G", "###"), LEGEND ", 'areas': {'cellar': {'tiles': ['.c..', '#p##']}}");
    scenario_play(run, "3");
    assert_true(is_on(run, "plate"));
    scenario_end(run);
}

static void it_stays_on_its_platform_too(void **state) {
    (void)state;
    Scenario *run = scenario_start(
        ROWS("...c.", "P..c." FAR, "#...." FAR_FLOOR), LEGEND CELLAR
        ", 'entities': [{'type': 'platform', 'at': [2, 2], 'width': 2, 'path': [[2, -20]], 'phase': 0.1}]");
    static const int32_t visits[][3] = {{0, 80, 1}, {1, 1, 0}, {0, 0, 1}};
    for (size_t index = 0; index < LEDGE_COUNT(visits); index++) {
        go_to(run, visits[index][0], visits[index][1], visits[index][2]);
    }
    LedgeBox deck = scenario_entity(run, "platform")->body.box;
    assert_int_equal(deck.y, TILES(2) - PIXELS(30) - TILES(44) * PIXELS(0.1) / LEDGE_ONE);
    assert_int_equal(nth_crate(run, 0)->box.y, deck.y - TILES(2));
    assert_int_equal(nth_crate(run, 1)->box.y, deck.y - TILES(1));
    scenario_end(run);
}

static void a_checkpoint_keeps_it_on_a_plate_and_takes_it_out_of_a_corner(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("C.Pc...#G", "######p##"), LEGEND);
    scenario_play(run, "100 right, 100 left");
    scenario_resume(run);
    scenario_play(run, "10");
    assert_int_equal(crate(run).x, TILES(6));
    assert_true(is_on(run, "plate"));
    scenario_end(run);

    run = scenario_start(ROWS("C.Pc....#G", "####p#####"), LEGEND);
    scenario_play(run, "100 right, 100 left");
    assert_int_equal(crate(run).x, TILES(7));
    scenario_resume(run);
    scenario_play(run, "10");
    assert_int_equal(crate(run).x, TILES(7) - PIXELS(12));
    assert_false(is_on(run, "plate"));
    scenario_end(run);
}

static void a_crate_that_was_pushed_through_a_checkpoint_comes_back_ahead_of_the_player(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("Pc........", "###...C...", "##########"), LEGEND);
    push_to(run, TILES(3));
    scenario_play(run, "30");
    ledge_world_move_player(run->world, (LedgePlace){0, {TILES(3) - PIXELS(2), TILES(1)}});
    for (int32_t tick = 0; !run->world->at_checkpoint; tick++) {
        assert_true(tick < 100);
        scenario_step(run, LEDGE_BUTTON_RIGHT);
    }
    scenario_resume(run);
    assert_int_equal(crate(run).x, TILES(7) - PIXELS(2));
    assert_int_equal(crate(run).y, TILES(1));
    scenario_end(run);
}

static void a_replay_names_it_by_its_place_and_may_give_it_any_value(void **state) {
    (void)state;
    Scenario *run = scenario_start(ROWS("P.........c.", "############"), LEGEND);
    static const char text[] =
        "format 1\nmechanism main/crate@10:0=2000000000\nmechanism main/crate@10:0[1]=-5\n\n1\n";
    LedgeSource source;
    LedgeReplay replay;
    LedgeDiagnostics diagnostics = {0};
    assert_true(ledge_source_from_bytes(&source, "run", text, sizeof text - 1, NULL));
    ledge_replay_parse(&replay, &source, &diagnostics);
    assert_true(ledge_replay_prepare(&replay, "run", run->level, false, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    ledge_world_destroy(run->world);
    run->world = ledge_replay_create_world(&replay, run->level);
    assert_int_equal(crate(run).x, TILES(10));
    ledge_replay_free(&replay);
    ledge_source_free(&source);
    scenario_end(run);
}

static void a_levels_own_plate_and_crate_are_left_alone(void **state) {
    (void)state;
    LedgeLevel *level = assert_load(
        "{'tiles': ['P.c.G.F', 'p######'], 'legend': {'p': 'plate', 'c': 'crate', 'G': 'gate'}, 'blocks': {"
        "'plate': {'extends': 'ground', 'rules': [{'on': 'stand', 'do': [{'switch_on': 'plate'}]}]},"
        "'crate': {'extends': 'brick'}, 'gate': {'extends': 'wall', 'while': {'plate': 'empty'}}}}",
        NULL, "");
    assert_null(level->mechanisms);
    assert_int_equal(level->hash, UINT64_C(0xb70d89a9346711a9)); /* as release 1.0.0 has it */
    Scenario *run = scenario_start_level(level, LEDGE_NEW_PROGRESS);
    scenario_play(run, "40 right");
    assert_true(is_on(run, "plate"));
    assert_string_equal(scenario_block(run, 2, 0), "crate");
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_pushed_at_a_steady_pace_either_way),
        cmocka_unit_test(it_is_stood_on_and_is_not_pushed_from_the_air),
        cmocka_unit_test(it_goes_over_hills_to_the_wall),
        cmocka_unit_test(it_glides_on_ice_drags_in_mud_and_rides_a_conveyor),
        cmocka_unit_test(it_drops_into_a_hole_of_its_own_width_at_any_pace),
        cmocka_unit_test(it_lands_clear_of_a_ledge_so_that_it_can_be_pushed_on),
        cmocka_unit_test(a_spring_throws_it_onward_and_water_slows_its_fall),
        cmocka_unit_test(a_stack_goes_with_its_lowest_crate_even_for_a_big_player),
        cmocka_unit_test(a_walker_turns_at_it_and_is_beaten_by_its_fall),
        cmocka_unit_test(it_never_crushes_the_player),
        cmocka_unit_test(it_comes_back_from_a_pit_from_lava_and_from_a_crusher),
        cmocka_unit_test(a_block_that_closes_round_it_puts_it_out),
        cmocka_unit_test(a_plate_is_down_just_while_something_stands_on_one),
        cmocka_unit_test(a_gate_waits_for_whoever_is_in_it),
        cmocka_unit_test(it_stays_on_its_plate_while_the_player_is_far_or_in_another_room),
        cmocka_unit_test(it_stays_on_its_platform_too),
        cmocka_unit_test(a_checkpoint_keeps_it_on_a_plate_and_takes_it_out_of_a_corner),
        cmocka_unit_test(a_crate_that_was_pushed_through_a_checkpoint_comes_back_ahead_of_the_player),
        cmocka_unit_test(a_replay_names_it_by_its_place_and_may_give_it_any_value),
        cmocka_unit_test(a_levels_own_plate_and_crate_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
