/* The blocks of assets/blocks.json. In each level, `x` is the block under test. */
#include "support/block_scenario.h"

#define OVERHEAD ROWS("...", "...", ".x.", "...", "...", ".P.", "###")

static Scenario *start(const char *const *rows, const char *block) {
    return block_scenario_start(rows, "'legend': {'x': '%s', 'm': 'mushroom'}", block);
}

static Scenario *start_big(const char *const *rows, const char *block) {
    return block_scenario_start(rows, "'legend': {'x': '%s'}, " BIG_PLAYER, block);
}

/* Hops on a shellback, which is then kicked at one of the two blocks. Returns that block's column. */
static int32_t kick_shell(Scenario **run, const char *block) {
    *run = block_scenario_start(ROWS("....P....", ".........", "x...k...x", "#########"),
                                "'legend': {'x': '%s'}", block);
    for (int32_t tick = 0; tick < 200 && block_scenario_firings(*run, "hit") == 0; tick++) {
        scenario_step(*run, 0);
    }
    assert_int_equal(block_scenario_firings(*run, "hit"), 1);
    return scenario_entity(*run, "shellback")->body.box.x < TILES(4) ? 0 : 8;
}

static void plain_blocks_are_solid_or_scenery_and_have_no_rules(void **state) {
    (void)state;
    static const char *const solids[] = {
        "ground",           "stair",           "wall",           "used",
        "cannon_base",      "pipe_top_left",   "pipe_top_right", "pipe_left",
        "pipe_right",       "pipe_narrow_top", "pipe_narrow",    "pipe_mouth_upper",
        "pipe_mouth_lower", "pipe_upper",      "pipe_lower"};
    static const char *const scenery[] = {"empty", "support", "sign_arrow"};
    for (size_t index = 0; index < LEDGE_COUNT(solids) + LEDGE_COUNT(scenery); index++) {
        bool solid = index < LEDGE_COUNT(solids);
        Scenario *run =
            start(ROWS("P.x..", "#####"), solid ? solids[index] : scenery[index - LEDGE_COUNT(solids)]);
        scenario_play(run, "60 right");
        assert_int_equal(ledge_box_right(scenario_now(run)->box), solid ? TILES(2) : TILES(5));
        assert_int_equal(ledge_block_at(run->world, (LedgeCell){2, 0})->rule_count, 0);
        scenario_end(run);
    }
}

static void slopes_are_walked_up_and_down(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("P.<#>.12#34..", "#############"),
                                         "'legend': {'1': 'gentle_up_low', '2': 'gentle_up_high', '3': "
                                         "'gentle_down_high', '4': 'gentle_down_low'}");
    scenario_play(run, "150 right");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(13));
    assert_int_equal(scenario_rise(run), TILES(1));
    assert_int_equal(scenario_ticks_in(run, LEDGE_PLAYER_FALL), 0);
    scenario_end(run);
}

static void one_way_holds_only_from_above(void **state) {
    (void)state;
    Scenario *run = start(OVERHEAD, "one_way");
    scenario_play(run, "60 jump");
    assert_int_equal(scenario_now(run)->bottom, TILES(2));
    scenario_play(run, "1, 2 down jump, 40");
    assert_int_equal(scenario_now(run)->bottom, TILES(6));
    scenario_end(run);
}

static void coin_boxes_give_their_coins_and_are_then_used(void **state) {
    (void)state;
    static const struct {
        const char *block;
        int32_t coins;
    } cases[] = {{"coin_box", 1}, {"hidden_box", 1}, {"coin_brick", 1}, {"ten_coin_brick", 10}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = start_big(OVERHEAD, cases[index].block);
        for (int32_t bump = 0; bump < 12; bump++) {
            scenario_play(run, BUMP);
        }
        assert_int_equal(block_scenario_progress(run)->coins, cases[index].coins);
        assert_block(run, 1, 2, "used");
        scenario_end(run);
    }
}

static void item_boxes_give_their_items(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"power_box", "mushroom", "fire_flower"}, {"power_brick", "mushroom", "fire_flower"},
        {"mushroom_box", "mushroom", "mushroom"}, {"star_box", "star", "star"},
        {"star_brick", "star", "star"},           {"life_box", "life", "life"},
        {"life_brick", "life", "life"},           {"hidden_life_box", "life", "life"},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        for (size_t big = 0; big < 2; big++) {
            Scenario *run = (big ? start_big : start)(OVERHEAD, cases[index][0]);
            scenario_play(run, BUMP);
            assert_int_equal(scenario_count_entities(run, cases[index][1 + big]), 1);
            assert_block(run, 1, 2, "used");
            scenario_end(run);
        }
    }
}

static void a_hidden_box_is_not_found_from_above_or_the_side(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".P...", ".....", ".xx..", "#####"), "hidden_box");
    scenario_play(run, "40, 60 right");
    assert_int_equal(scenario_now(run)->bottom, TILES(3));
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(5));
    assert_int_equal(block_scenario_progress(run)->coins, 0);
    assert_false(ledge_block_at(run->world, (LedgeCell){1, 2})->visible);
    scenario_end(run);
}

static void only_a_big_player_breaks_a_brick(void **state) {
    (void)state;
    for (size_t big = 0; big < 2; big++) {
        Scenario *run = (big ? start_big : start)(OVERHEAD, "brick");
        scenario_play(run, BUMP);
        assert_int_equal(block_scenario_firings(run, "bump"), 1);
        assert_block(run, 1, 2, big ? "empty" : "brick");
        scenario_end(run);
    }
}

static void a_shell_works_blocks_and_a_fireball_does_not(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"brick", "empty"},   {"coin_box", "used"}, {"power_box", "used"},  {"mushroom_box", "used"},
        {"star_box", "used"}, {"life_box", "used"}, {"switch", "switch_on"}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = NULL;
        int32_t column = kick_shell(&run, cases[index][0]);
        assert_block(run, column, 2, cases[index][1]);
        scenario_end(run);

        run = block_scenario_start(ROWS("...x", "P..x", "####"), "'legend': {'x': '%s'}, " FIRE_PLAYER,
                                   cases[index][0]);
        scenario_play(run, "1 run, 40");
        assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "fireball"), 1);
        assert_int_equal(block_scenario_firings(run, "hit"), 0);
        scenario_end(run);
    }
}

static void coins_are_taken_by_a_touch_or_a_jolt_but_not_by_enemies(void **state) {
    (void)state;
    Scenario *run =
        start(ROWS(".o......", ".B......", "........", "........", ".Po#.ow.", "########"), "empty");
    scenario_play(run, BUMP ", 60 right");
    assert_int_equal(block_scenario_progress(run)->coins, 2);
    assert_block(run, 1, 0, "empty");
    assert_block(run, 5, 4, "coin");
    scenario_end(run);
}

static void gems_are_counted(void **state) {
    (void)state;
    Scenario *run = start(ROWS("Pxx.", "####"), "gem");
    scenario_play(run, "60 right");
    assert_int_equal(block_scenario_counter(run, "gems"), 2);
    scenario_end(run);
}

static void one_key_opens_one_whole_door(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("....D..D.", "....DD.D.", "K.P.D..D.", "#########"),
                                         "'legend': {'K': 'key', 'D': 'locked_door'}, " BIG_PLAYER);
    scenario_play(run, "40 right");
    assert_block(run, 4, 2, "locked_door");
    scenario_play(run, "60 left, 120 right");
    assert_block(run, 4, 0, "empty");
    assert_block(run, 5, 1, "empty");
    assert_int_equal(ledge_box_right(scenario_now(run)->box), TILES(7));
    assert_int_equal(block_scenario_counter(run, "keys"), 0);
    scenario_end(run);
}

static void the_last_checkpoint_touched_is_the_start(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P.x..x.", "#######"), "checkpoint");
    scenario_play(run, "80 right");
    assert_int_equal(block_scenario_progress(run)->checkpoint, 5);
    assert_block(run, 5, 0, "checkpoint_reached");
    scenario_play(run, "80 left");
    LedgeWorld *again = ledge_world_create(run->level, *block_scenario_progress(run));
    assert_int_equal(ledge_box_centre(ledge_player_entity(again)->body.box).x, TILES(2.5));
    ledge_world_destroy(again);
    scenario_end(run);
}

static void spikes_hurt_in_their_lower_half(void **state) {
    (void)state;
    Scenario *run = start_big(ROWS(".P.", "...", ".x.", "###"), "spikes");
    while (block_scenario_progress(run)->form == LEDGE_FORM_BIG && run->world->state.tick < 60) {
        assert_true(scenario_now(run)->bottom <= TILES(2.5));
        scenario_step(run, 0);
    }
    assert_true(scenario_now(run)->bottom > TILES(2.5));
    scenario_play(run, "300");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void lava_kills_everything(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("........", "P..#w.m#", "##x#xxx#", "########"),
                                         "'legend': {'x': 'lava', 'm': 'mushroom'}, " BIG_PLAYER);
    scenario_play(run, "120");
    assert_null(scenario_entity(run, "walker"));
    assert_null(scenario_entity(run, "mushroom"));
    scenario_play(run, "20 right, 30");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static LedgeFixed speed_on(const char *block, const char *script) {
    Scenario *run = start(ROWS("P...........", "xxxxxxxxxxxx"), block);
    scenario_play(run, script);
    LedgeFixed speed = scenario_now(run)->vx;
    scenario_end(run);
    return speed;
}

static void ice_and_mud_slow_the_player(void **state) {
    (void)state;
    assert_near(speed_on("ice", "10 right"), speed_on("ground", "10 right") / 4, PIXELS(0.01));
    assert_true(speed_on("ice", "70 right, 20") > 0);
    assert_int_equal(speed_on("ground", "70 right, 20"), 0);
    assert_near(speed_on("mud", "60 right"), speed_on("ground", "60 right") / 2, PIXELS(0.01));
}

static void conveyors_carry_the_player_and_enemies(void **state) {
    (void)state;
    for (int32_t way = -1; way <= 1; way += 2) {
        Scenario *run =
            start(ROWS("...P...#...w...", "xxxxxxx#xxxxxxx"), way < 0 ? "conveyor_left" : "conveyor_right");
        LedgeFixed player = scenario_now(run)->box.x;
        LedgeFixed walker = scenario_entity(run, "walker")->body.box.x;
        scenario_play(run, "40");
        assert_near(scenario_now(run)->box.x - player, way * PIXELS(30), PIXELS(1));
        assert_near(scenario_entity(run, "walker")->body.box.x - walker, way * PIXELS(30) - PIXELS(16),
                    PIXELS(2));
        scenario_end(run);
    }
}

static void a_ladder_is_climbed_to_its_top(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(
        ROWS(".", "T", "L", "L", "#"),
        "'legend': {'L': 'ladder', 'T': 'ladder_top'}, 'entities': [{'type': 'player', 'at': [0, 3]}]");
    scenario_play(run, "80 up, 10");
    assert_true(scenario_ticks_in(run, LEDGE_PLAYER_CLIMB) > 20);
    assert_int_equal(scenario_now(run)->bottom, TILES(1));
    scenario_end(run);
}

static void water_is_swum_in(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P", "x", "x", "x", "x", "x", "#"), "water");
    scenario_play(run, "40");
    assert_int_equal(scenario_now(run)->state, LEDGE_PLAYER_SWIM);
    scenario_play(run, "1 jump");
    assert_true(scenario_now(run)->vy < 0);
    scenario_end(run);
}

static LedgeFixed bounce(const char *block, const char *script) {
    Scenario *run = start(ROWS("P", ".", "x"), block);
    scenario_play(run, script);
    LedgeFixed height = scenario_rise(run) + TILES(1);
    scenario_end(run);
    return height;
}

static void holding_jump_bounces_higher(void **state) {
    (void)state;
    assert_between(bounce("spring", "100"), TILES(3), TILES(4.5));
    assert_between(bounce("spring", "100 jump"), TILES(8), TILES(10));
    assert_between(bounce("note_block", "100"), TILES(1.1), TILES(2));
    assert_between(bounce("note_block", "100 jump"), TILES(5), TILES(7));
}

static void enemies_and_items_bounce_too(void **state) {
    (void)state;
    for (size_t index = 0; index < 4; index++) {
        Scenario *run = start(ROWS("P#...m..w.", "##xxxxxxxx"), index < 2 ? "spring" : "note_block");
        scenario_play(run, "3");
        int32_t sounds = scenario_count_events(run, LEDGE_EVENT_SOUND, index < 2 ? "spring" : "note");
        assert_true(sounds >= 2);
        assert_true(block_scenario_entity_rise(run, index % 2 ? "mushroom" : "walker", 20) > PIXELS(4));
        scenario_end(run);
    }
}

static void a_note_block_throws_the_player_back(void **state) {
    (void)state;
    Scenario *run = start(ROWS("x.P.x", "#####"), "note_block");
    for (int32_t way = -1; way <= 1; way += 2) {
        int32_t before = block_scenario_firings(run, "side");
        for (int32_t tick = 0; tick < 99 && block_scenario_firings(run, "side") == before; tick++) {
            scenario_step(run, way < 0 ? LEDGE_BUTTON_LEFT : LEDGE_BUTTON_RIGHT);
        }
        assert_int_equal(scenario_now(run)->vx, -way * PIXELS(2));
    }
    scenario_end(run);
}

static void a_block_that_extends_a_changing_one_returns_as_itself(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"spring", "spring_pressed"},
                                           {"crumbling", "crumbling_shaking"},
                                           {"timed_switch", "timed_switch_pressed"}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        Scenario *run = block_scenario_start(ROWS("P...", "....", "x###"),
                                             "'legend': {'x': 'mine'}, 'blocks': {'mine': {'extends': '%s'}}",
                                             cases[index][0]);
        scenario_play(run, "10");
        assert_block(run, 0, 2, cases[index][1]);
        scenario_play(run, "450 right");
        assert_block(run, 0, 2, "mine");
        assert_int_equal(run->world->edits.count, 0);
        scenario_end(run);
    }
}

static void a_crumbled_block_waits_until_its_place_is_clear(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P..", "x..", "###"), "crumbling");
    scenario_play(run, "30");
    assert_block(run, 0, 1, "crumbling_shaking");
    scenario_play(run, "400");
    assert_block(run, 0, 1, "crumbled");
    scenario_play(run, "40 right");
    assert_block(run, 0, 1, "crumbling");
    scenario_end(run);
}

static void the_switch_swaps_its_two_blocks(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("..x..", ".....", ".....", "0.P.1", "#####"),
                                         "'legend': {'x': 'switch', '0': 'off_block', '1': 'on_block'}");
    for (int32_t bumps = 0; bumps < 3; bumps++) {
        assert_int_equal(ledge_world_traits(run->world, (LedgeCell){0, 3}) & LEDGE_SOLID,
                         bumps % 2 ? 0 : LEDGE_SOLID);
        assert_int_equal(ledge_world_traits(run->world, (LedgeCell){4, 3}) & LEDGE_SOLID,
                         bumps % 2 ? LEDGE_SOLID : 0);
        scenario_play(run, BUMP);
    }
    scenario_end(run);
}

static int32_t ticks_until_shut(Scenario *run) {
    int32_t ticks = 0;
    for (; ticks < 999 && (ledge_world_traits(run->world, (LedgeCell){4, 3}) & LEDGE_SOLID); ticks++) {
        scenario_step(run, 0);
    }
    return ticks;
}

static void timed_switches_run_from_the_last_press(void **state) {
    (void)state;
    static const char *const scripts[] = {BUMP, BUMP ", 200, " BUMP, BUMP ", 60 left, " BUMP,
                                          BUMP ", 60 left, " BUMP ", 100, " BUMP};
    for (size_t index = 0; index < LEDGE_COUNT(scripts); index++) {
        Scenario *run =
            block_scenario_start(ROWS("x.x..", ".....", "....g", "..P.b", "#####"),
                                 "'legend': {'x': 'timed_switch', 'b': 'timed_block', 'g': 'timed_gate'}");
        scenario_play(run, scripts[index]);
        assert_block(run, 4, 2, "timed_gate_open");
        assert_near(ticks_until_shut(run), 360 - 40 + 8, 3);
        assert_block(run, 4, 2, "timed_gate");
        assert_block(run, 0, 0, "timed_switch");
        assert_block(run, 2, 0, "timed_switch");
        scenario_end(run);
    }
}

static void the_lever_takes_the_bridge_away(void **state) {
    (void)state;
    Scenario *run =
        block_scenario_start(ROWS("P..x.", "#bb##"), "'legend': {'x': 'bridge_lever', 'b': 'bridge'}");
    scenario_play(run, "60 right");
    assert_block(run, 3, 0, "bridge_lever_pulled");
    scenario_play(run, "100 left");
    assert_int_equal(scenario_now(run)->outcome, LEDGE_DIED);
    scenario_end(run);
}

static void teleporters_pair_up_and_do_not_loop(void **state) {
    (void)state;
    Scenario *run = block_scenario_start(ROWS("..x#.#x..", "P.x#b#x..", "#########"),
                                         "'legend': {'x': 'teleporter', 'b': 'blue'}, 'blocks': {'blue': "
                                         "{'extends': 'teleporter'}}, " BIG_PLAYER);
    scenario_play(run, "20 right, 100");
    assert_int_equal(block_scenario_firings(run, "overlap"), 1);
    assert_between(scenario_now(run)->box.x, TILES(6), TILES(8));
    scenario_play(run, "40 right, 60 left");
    assert_int_equal(block_scenario_firings(run, "overlap"), 2);
    assert_true(scenario_now(run)->box.x < TILES(3));
    scenario_end(run);
}

static void teleporters_take_enemies_and_lead_to_other_rooms(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P#..x.#xw", "#########"), "teleporter");
    scenario_play(run, "40");
    assert_true(scenario_entity(run, "walker")->body.box.x < TILES(4));
    scenario_end(run);

    run = block_scenario_start(
        ROWS("P.x.", "####"),
        "'legend': {'x': 'teleporter'}, 'areas': {'cellar': {'tiles': ['.x...', '#####']}}");
    scenario_play(run, "20 right, 100");
    assert_int_equal(run->world->state.area, 1);
    assert_int_equal(block_scenario_firings(run, "overlap"), 1);
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_blocks_are_solid_or_scenery_and_have_no_rules),
        cmocka_unit_test(slopes_are_walked_up_and_down),
        cmocka_unit_test(one_way_holds_only_from_above),
        cmocka_unit_test(coin_boxes_give_their_coins_and_are_then_used),
        cmocka_unit_test(item_boxes_give_their_items),
        cmocka_unit_test(a_hidden_box_is_not_found_from_above_or_the_side),
        cmocka_unit_test(only_a_big_player_breaks_a_brick),
        cmocka_unit_test(a_shell_works_blocks_and_a_fireball_does_not),
        cmocka_unit_test(coins_are_taken_by_a_touch_or_a_jolt_but_not_by_enemies),
        cmocka_unit_test(gems_are_counted),
        cmocka_unit_test(one_key_opens_one_whole_door),
        cmocka_unit_test(the_last_checkpoint_touched_is_the_start),
        cmocka_unit_test(spikes_hurt_in_their_lower_half),
        cmocka_unit_test(lava_kills_everything),
        cmocka_unit_test(ice_and_mud_slow_the_player),
        cmocka_unit_test(conveyors_carry_the_player_and_enemies),
        cmocka_unit_test(a_ladder_is_climbed_to_its_top),
        cmocka_unit_test(water_is_swum_in),
        cmocka_unit_test(holding_jump_bounces_higher),
        cmocka_unit_test(enemies_and_items_bounce_too),
        cmocka_unit_test(a_note_block_throws_the_player_back),
        cmocka_unit_test(a_block_that_extends_a_changing_one_returns_as_itself),
        cmocka_unit_test(a_crumbled_block_waits_until_its_place_is_clear),
        cmocka_unit_test(the_switch_swaps_its_two_blocks),
        cmocka_unit_test(timed_switches_run_from_the_last_press),
        cmocka_unit_test(the_lever_takes_the_bridge_away),
        cmocka_unit_test(teleporters_pair_up_and_do_not_loop),
        cmocka_unit_test(teleporters_take_enemies_and_lead_to_other_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
