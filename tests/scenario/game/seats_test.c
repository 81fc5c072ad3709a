/* Several players in the real scenes: joining, their devices and bindings, leaving, and what is saved. */
#include "support/virtual_pad.h"

#include "scenes/scenes.h"

#define FIELD "{'name': 'Field', 'tiles': ['............P...........F.', '##########################']}"

static Game *open_field(GameRequest request) {
    rig_write("pack/field.json", FIELD);
    rig_write("pack/second.json", FIELD);
    rig_write("pack/pack.json", "{'levels': ['field.json', 'second.json'], 'map': {}}");
    request.path = request.path ? request.path : "pack";
    Game *game = rig_open(request);
    rig_ticks(game, 30);
    return game;
}

static void start_level(Game *game) {
    game_cut_to(game, &scene_card);
    rig_wait_for(game, "play");
    rig_ticks(game, 10);
}

static void choose(Game *game, const char *label) {
    LedgePoint place;
    assert_true(rig_find(game, label, &place));
    for (size_t index = 0; index < game->pointer.count; index++) {
        const Target *target = &game->pointer.targets[index];
        if (target->selects &&
            ledge_rectangle_overlaps(target->area, (LedgeRectangle){place.x, place.y, 1, 1})) {
            game->current.cursor = target->row;
            game->current.column = target->column;
        }
    }
    rig_tap(game, "Return");
}

static LedgeFixed speed_of(const Game *game, int32_t number) {
    return ledge_party_entity(rig_world(game), number)->body.vx;
}

static void two_divide_the_keyboard(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.path = "pack/field.json", .players = 2});
    assert_true(rig_shows(game, "Player 2: [Left] [Right] move, [.] jumps"));
    rig_key("A", true);
    rig_hold(game, "Right", 10);
    assert_true(speed_of(game, 0) < 0 && speed_of(game, 1) > 0);
    rig_key("A", false);
    rig_hold(game, ".", 5);
    assert_true(ledge_party_entity(rig_world(game), 1)->body.vy < 0);
    assert_true(ledge_body_is_standing(&ledge_party_entity(rig_world(game), 0)->body));
    rig_close(game);
}

static void each_is_told_their_keys_and_a_sign_names_the_first_players(void **state) {
    (void)state;
    rig_write("sign.json", "{'tiles': ['', '', '', '', '', '', '......P...F.', '############'],"
                           "'entities': [{'type': 'sign', 'at': [6, 6], 'text': 'Hold {right} now'}]}");
    Game *game = open_field((GameRequest){.path = "sign.json", .players = 4});
    rig_ticks(game, 60);
    assert_true(rig_shows(game, "[Keypad 1] runs."));
    rig_ticks(game, 600);
    assert_true(rig_shows(game, "Hold D now"));
    rig_tap(game, "Escape");
    choose(game, "Players");
    assert_true(rig_shows(game, "Action [Keypad 2]"));
    rig_close(game);
}

static void a_pad_goes_to_whoever_waits_and_frees_their_keys(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.path = "pack/field.json", .players = 2});
    SDL_Joystick *pad = plug_pad(game);
    rig_key("Left", true);
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 20);
    assert_true(speed_of(game, 0) < 0 && speed_of(game, 1) > 0);
    rig_key("Left", false);
    unplug_pad(game, pad);
    rig_close(game);
}

static void friends_join_from_the_title_the_map_and_the_pause_menu(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){0});
    SDL_Joystick *pad = plug_pad(game);
    choose(game, "Players");
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_B, 1);
    assert_scene(game, "players"); /* the press only joins */
    assert_int_equal(seats_count(&game->seats), 2);

    game_cut_to(game, &scene_levels);
    rig_tap(game, "C");
    rig_tap(game, "Return");
    start_level(game);
    assert_int_equal(ledge_party_presence(rig_world(game), 2), LEDGE_IN_PLAY);
    assert_int_equal(ledge_party_presence(rig_world(game), 3), LEDGE_ABSENT);

    rig_tap(game, "Escape");
    choose(game, "Players");
    rig_tap(game, "Return");
    rig_tap(game, "Escape Escape");
    rig_ticks(game, 60);
    rig_hold(game, "Keypad 6", 10);
    assert_true(speed_of(game, 3) > 0 && speed_of(game, 0) == 0);
    unplug_pad(game, pad);
    rig_close(game);
}

static void a_lost_pad_pauses_and_is_replaced_or_its_player_leaves(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.path = "pack/field.json", .players = 2});
    for (int round = 0; round < 2; round++) {
        SDL_Joystick *pad = plug_pad(game);
        press_pad(game, pad, SDL_CONTROLLER_BUTTON_A, 1);
        assert_scene(game, "play");
        press_pad(game, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 5);
        assert_true(speed_of(game, 1) < 0);
        unplug_pad(game, pad);
        assert_scene(game, "pause");
        assert_true(rig_shows(game, "Player 2's pad is unplugged"));
    }
    choose(game, "Go on without them");
    rig_hold(game, "Right", 5);
    assert_int_equal(ledge_party_presence(rig_world(game), 1), LEDGE_ABSENT);
    assert_true(speed_of(game, 0) > 0);
    rig_close(game);
}

static Game *open_without_the_first(int32_t players) {
    Game *game = open_field((GameRequest){.players = players});
    start_level(game);
    rig_tap(game, "Escape");
    choose(game, "Players");
    choose(game, "Leave");
    rig_tap(game, "Escape Escape");
    return game;
}

static void friends_keep_their_keys_when_the_first_has_left(void **state) {
    (void)state;
    Game *game = open_without_the_first(3);
    rig_tap(game, "R");
    rig_ticks(game, 10);
    assert_int_equal(ledge_party_presence(rig_world(game), 0), LEDGE_ABSENT);
    start_level(game);
    rig_key("J", true);
    rig_hold(game, ".", 5);
    rig_key("J", false);
    assert_int_equal(ledge_party_presence(rig_world(game), 0), LEDGE_ABSENT);
    assert_true(ledge_party_entity(rig_world(game), 1)->body.vy < 0 && speed_of(game, 2) < 0);
    rig_close(game);
}

static void one_who_is_left_alone_is_the_first_in_the_next_level(void **state) {
    (void)state;
    Game *game = open_without_the_first(2);
    rig_hold(game, "D", 5);
    assert_int_equal(ledge_party_presence(rig_world(game), 0), LEDGE_ABSENT);
    assert_true(speed_of(game, 1) > 0);
    rig_hold(game, ".", 5);
    assert_true(ledge_party_entity(rig_world(game), 1)->body.vy < 0);
    start_level(game);
    assert_false(ledge_world_has_party(rig_world(game)));
    assert_string_equal(game_hero(game)->name, "Wren");
    assert_non_null(strstr(game->notice, "[Space] jumps"));
    rig_close(game);
}

static void a_friends_bindings_are_their_own_and_are_kept(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.players = 2});
    choose(game, "Players");
    rig_tap(game, "Left Down Return");
    assert_true(rig_shows(game, "Back to the defaults") && !rig_shows(game, "Retry"));
    rig_tap(game, "Return R");
    assert_non_null(strstr(game->notice, "kept for retrying"));
    rig_tap(game, "N");
    rig_close(game);

    game = open_field((GameRequest){.players = 2});
    start_level(game);
    rig_hold(game, "N", 5);
    assert_true(speed_of(game, 1) < 0 && speed_of(game, 0) == 0);
    rig_close(game);
}

static void a_win_together_opens_levels_sets_no_time_and_is_recorded(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.players = 2, .record = "run.replay"});
    start_level(game);
    rig_hold(game, "Right", 30);
    for (int tick = 0; tick < 10; tick++) {
        assert_true(playfield_step_back(game->visit.playfield));
    }
    rig_key("Right", true);
    rig_wait_for(game, "results");
    rig_key("Right", false);
    uint64_t hash = ledge_world_hash(rig_world(game));
    assert_true(save_is_open(&game->save, 1));
    assert_int_equal(save_best_ticks(&game->save, 0), 0);
    rig_close(game);

    game = rig_open((GameRequest){.path = "pack/field.json", .replay = "run.replay"});
    rig_ticks(game, 400);
    assert_int_equal(ledge_world_hash(rig_world(game)), hash);
    rig_close(game);
}

static void a_friends_gem_and_secret_exit_are_saved(void **state) {
    (void)state;
    rig_write(
        "game/fork.json",
        "{'tiles': ['X..G......P.....F.', '##################'], 'legend': {'G': 'gem', 'X': 'x'},"
        "'blocks': {'x': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'exit': 'secret'}]}]}}}");
    rig_write("game/next.json", FIELD);
    rig_write("game/hidden.json", FIELD);
    rig_write("game/pack.json", "{'levels': [{'file': 'fork.json', 'exits': {'secret': 'hidden'}}, "
                                "'next.json', 'hidden.json'], 'map': {}}");
    Game *game = rig_open((GameRequest){.path = "game", .players = 4});
    start_level(game);
    rig_key("Keypad 4", true);
    rig_wait_for(game, "results");
    rig_key("Keypad 4", false);
    rig_close(game);

    game = rig_open((GameRequest){.path = "game"});
    assert_int_equal(save_gems_found(&game->save, 0), 1);
    assert_true(save_is_open(&game->save, 2) && !save_is_open(&game->save, 1));
    rig_close(game);
}

static void a_saved_level_keeps_both_players(void **state) {
    (void)state;
    Game *game = open_field((GameRequest){.path = "pack/field.json", .players = 2});
    ledge_party_player(rig_world(game), 1)->progress.coins = 7;
    ledge_party_player(rig_world(game), 1)->progress.form = LEDGE_FORM_FIRE;
    rig_write("pack/field.json", "{'tiles': ['...o........P...........F.', '##########################']}");
    assert_true(playfield_reload(game->visit.playfield, &game->messages));
    rig_ticks(game, 60);
    assert_int_equal(ledge_party_presence(rig_world(game), 1), LEDGE_IN_PLAY);
    assert_int_equal(ledge_party_player(rig_world(game), 1)->progress.form, LEDGE_FORM_FIRE);
    assert_int_equal(ledge_party_progress(rig_world(game)).coins, 7);
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_divide_the_keyboard),
        SCRATCH_TEST(each_is_told_their_keys_and_a_sign_names_the_first_players),
        SCRATCH_TEST(a_pad_goes_to_whoever_waits_and_frees_their_keys),
        SCRATCH_TEST(friends_join_from_the_title_the_map_and_the_pause_menu),
        SCRATCH_TEST(a_lost_pad_pauses_and_is_replaced_or_its_player_leaves),
        SCRATCH_TEST(friends_keep_their_keys_when_the_first_has_left),
        SCRATCH_TEST(one_who_is_left_alone_is_the_first_in_the_next_level),
        SCRATCH_TEST(a_friends_bindings_are_their_own_and_are_kept),
        SCRATCH_TEST(a_win_together_opens_levels_sets_no_time_and_is_recorded),
        SCRATCH_TEST(a_friends_gem_and_secret_exit_are_saved),
        SCRATCH_TEST(a_saved_level_keeps_both_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
