/* The exact margins that make a stomp or a kick safe. */
#include "support/scenario.h"

/* A player who falls straight onto an enemy that barely moves. */
static Scenario *start_above(const char *enemy) {
    LedgeText keys = {0};
    ledge_text_format(&keys, "'entities': [{'type': '%s', 'at': [2, 3], 'speed': 0.001}]", enemy);
    Scenario *run =
        scenario_start(ROWS(".......", "..P....", ".......", ".......", "#######"), ledge_text_string(&keys));
    ledge_text_free(&keys);
    return run;
}

/* Plays a tick with a spiky on the player, and takes it away again. */
static LedgeOutcome touch_spiky(Scenario *run) {
    LedgeVector foot = {ledge_box_centre(scenario_now(run)->box).x, scenario_now(run)->bottom - PIXELS(4)};
    uint32_t id = ledge_entity_spawn(run->world, ledge_level_find_kind(run->level, "spiky"), foot, 1)->id;
    scenario_step(run, 0);
    ledge_world_remove(run->world, ledge_world_find(run->world, id));
    return scenario_now(run)->outcome;
}

static void no_enemy_hurts_for_seven_ticks_after_a_stomp(void **state) {
    (void)state;
    Scenario *run = start_above("walker");
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    for (int32_t tick = 1; tick <= 7; tick++) {
        assert_int_equal(touch_spiky(run), LEDGE_PLAYING);
    }
    assert_int_equal(touch_spiky(run), LEDGE_DIED);
    scenario_end(run);
}

static LedgeOutcome meet_with_feet_below_top(LedgeFixed depth) {
    Scenario *run = start_above("walker");
    scenario_step(run, 0);
    LedgeBody *player = &ledge_player_entity(run->world)->body;
    player->box.y = scenario_entity(run, "walker")->body.box.y + depth - player->box.height;
    scenario_step(run, 0);
    LedgeOutcome outcome = scenario_now(run)->outcome;
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "stomp"), outcome == LEDGE_PLAYING);
    scenario_end(run);
    return outcome;
}

static void feet_up_to_seven_pixels_below_the_top_stomp(void **state) {
    (void)state;
    assert_int_equal(meet_with_feet_below_top(PIXELS(7)), LEDGE_PLAYING);
    assert_int_equal(meet_with_feet_below_top(PIXELS(7) + 1), LEDGE_DIED);
}

static LedgeOutcome meet_shell_after_kick(int32_t ticks) {
    Scenario *run =
        scenario_start(ROWS("....................", "P...k...............", "####################"), NULL);
    scenario_step(run, 0);
    LedgeEntity *shell = scenario_entity(run, "shellback");
    ledge_world_move_player(run->world, (LedgePlace){0, {shell->body.box.x - PIXELS(4), 0}});
    scenario_play_until(run, 0, LEDGE_PLAYER_JUMP);
    ledge_world_move_player(run->world, (LedgePlace){0, {0, TILES(1)}});
    scenario_play(run, "30");
    shell = scenario_entity(run, "shellback");
    ledge_world_move_player(run->world, (LedgePlace){0, {shell->body.box.x - PIXELS(8), TILES(1)}});
    for (int32_t tick = 0; tick < ticks; tick++) {
        scenario_step(run, 0);
    }
    shell = scenario_entity(run, "shellback");
    assert_string_equal(ledge_entity_state_name(run->world, shell), "sliding");
    /* Just in front of it, for the next tick to bring them together. */
    ledge_world_move_player(run->world, (LedgePlace){0, {ledge_box_right(shell->body.box), TILES(1)}});
    scenario_step(run, 0);
    LedgeOutcome outcome = scenario_now(run)->outcome;
    scenario_end(run);
    return outcome;
}

static void a_shell_is_harmless_within_twelve_ticks_of_the_kick(void **state) {
    (void)state;
    assert_int_equal(meet_shell_after_kick(11), LEDGE_PLAYING);
    assert_int_equal(meet_shell_after_kick(12), LEDGE_DIED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_enemy_hurts_for_seven_ticks_after_a_stomp),
        cmocka_unit_test(feet_up_to_seven_pixels_below_the_top_stomp),
        cmocka_unit_test(a_shell_is_harmless_within_twelve_ticks_of_the_kick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
