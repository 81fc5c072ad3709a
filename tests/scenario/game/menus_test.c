/* What passes between menus and the level, the mouse, rebinding, and names on the screen. */
#include "support/rig.h"

#include <SDL.h>

#define FIELD                                                                                       \
    "{'entity_types': {'player': {'form': 'fire'}}, 'tiles': ['..............', '.P..........F.', " \
    "'##############']}"

/* Longer than the window takes to settle under the mouse, and than a double click. */
#define MOMENT 25

static Game *open_level(const char *json) {
    rig_write("level.json", json);
    Game *game = rig_open((GameRequest){.path = "level.json"});
    rig_ticks(game, MOMENT);
    return game;
}

/* A folder, whose levels are all open. */
static Game *open_levels(int32_t count, const char *json) {
    for (int32_t level = 0; level < count; level++) {
        char path[32];
        snprintf(path, sizeof path, "pack/level-%d.json", level + 1);
        rig_write(path, json);
    }
    Game *game = rig_open((GameRequest){.path = "pack"});
    rig_ticks(game, MOMENT);
    return game;
}

static uint32_t held_in_level(const Game *game) {
    return ledge_player(rig_world(game))->held;
}

/* ---- Buttons ---- */

static void lose_focus(Game *game) {
    rig_key("Space", false); /* as SDL does */
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_ticks(game, 5);
    rig_key("Space", true);
}

static void pause_and_resume(Game *game) {
    rig_tap(game, "Escape");
    rig_key("Escape", true);
}

static void visit_the_options(Game *game) {
    rig_key("Escape", true);
    rig_ticks(game, 1);
    rig_key("Escape", false);
    rig_key("Space", false);
    rig_tap(game, "Down Down Return");
    assert_scene(game, "options");
    rig_tap(game, "Escape Up Up");
    rig_key("Space", true);
}

/* Returns the hash at the top of a running jump, after checking that the recording leads there too. */
static uint64_t jump_through(void (*interrupt)(Game *game)) {
    Game *game = open_level(FIELD);
    rig_key("Right", true);
    rig_key("Left Shift", true);
    rig_key("Space", true);
    rig_ticks(game, 3);
    if (interrupt) {
        interrupt(game);
    }
    for (int32_t tick = 0; tick < 60 && rig_world(game)->state.tick < MOMENT + 20; tick++) {
        rig_ticks(game, 1);
    }
    const LedgeReplay *recording = playfield_recording(game->visit.playfield);
    assert_int_equal(recording->stretches.count, 2);
    assert_int_equal(recording->stretches.items[1].ticks, 20);
    uint64_t hash = ledge_world_hash(rig_world(game));
    rig_close(game);
    return hash;
}

static void held_buttons_carry_through_any_pause(void **state) {
    (void)state;
    uint64_t unbroken = jump_through(NULL);
    assert_int_equal(jump_through(pause_and_resume), unbroken);
    assert_int_equal(jump_through(visit_the_options), unbroken);
    assert_int_equal(jump_through(lose_focus), unbroken);
}

static void the_key_that_closes_a_menu_does_nothing_in_the_level(void **state) {
    (void)state;
    static const struct {
        const char *key;
        uint32_t button;
    } cases[] = {{"X", LEDGE_BUTTON_RUN}, {"Space", LEDGE_BUTTON_JUMP}, {"Return", LEDGE_BUTTON_LEFT}};
    rig_write("user/settings.json", "{'keyboard': {'left': ['Return']}}");
    Game *game = open_level(FIELD);
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        rig_tap(game, "Escape");
        rig_hold(game, cases[index].key, 5);
        assert_scene(game, "play");
        assert_int_equal(held_in_level(game), 0);
        rig_ticks(game, 1);
        rig_hold(game, cases[index].key, 1);
        assert_int_equal(ledge_player(rig_world(game))->pressed, cases[index].button);
        rig_ticks(game, 1);
    }
    rig_tap(game, "Escape");
    rig_key("Down", true);
    rig_ticks(game, 1);
    rig_key("Right", true);
    rig_key("Left Shift", true);
    rig_tap(game, "Escape");
    assert_int_equal(held_in_level(game), LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN);
    rig_close(game);
}

static void a_card_keeps_its_own_key_and_lets_the_player_get_ready(void **state) {
    (void)state;
    rig_write("user/settings.json", "{'keyboard': {'left': ['Z'], 'jump': ['K']}}");
    Game *game = open_levels(2, FIELD);
    rig_tap(game, "Return");
    rig_wait_for(game, "card");
    rig_ticks(game, MOMENT);
    rig_key("X", true);
    rig_key("K", true);
    rig_key("Z", true);
    rig_wait_for(game, "play");
    rig_ticks(game, 2);
    assert_int_equal(held_in_level(game), LEDGE_BUTTON_RUN);
    rig_close(game);
}

/* ---- Rebinding ---- */

static void rebinding_refuses_the_tools_keys_and_says_how_to_cancel(void **state) {
    (void)state;
    Game *game = open_level(FIELD);
    rig_tap(game, "Escape Down Down Return Up Return Return");
    assert_true(rig_shows(game, "Esc") && rig_shows(game, "Cancel"));
    rig_tap(game, "F1 F2 F3 F4");
    assert_string_equal(game->notice, "F4 is kept for the debug tools. Press another key.");
    rig_tap(game, "Escape");
    assert_scene(game, "bindings");
    assert_false(rig_shows(game, "Cancel"));
    assert_memory_equal(&game->settings.bindings, &default_bindings, sizeof default_bindings);
    rig_tap(game, "Return F1 J");
    assert_string_equal(game->settings.bindings.rows[0].keys[0], "J");
    rig_close(game);
}

static void a_tools_key_in_the_settings_serves_only_its_control(void **state) {
    (void)state;
    rig_write("user/settings.json", "{'keyboard': {'jump': ['F1']}}");
    Game *game = open_level(FIELD);
    rig_hold(game, "F1", 1);
    assert_int_equal(held_in_level(game), LEDGE_BUTTON_JUMP);
    assert_false(game->tools.shown);
    rig_close(game);
}

static void action_takes_no_key_that_older_settings_use(void **state) {
    (void)state;
    static const struct {
        const char *file, *key, *button;
    } cases[] = {
        {"{'keyboard': {'jump': ['c']}}", "E", "rightshoulder"},
        {"{'keyboard': {'jump': ['C'], 'pause': ['E', 'V']}, 'pad': {'run': ['rightshoulder']}}", "F",
         "leftshoulder"},
        {"{'keyboard': {'action': ['K']}, 'pad': {'action': ['y']}}", "K", "y"},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        rig_write("user/settings.json", cases[index].file);
        Game *game = open_level(FIELD);
        const LedgeBinding *action = &game->settings.bindings.rows[ACTION_ROW];
        assert_string_equal(action->keys[0], cases[index].key);
        assert_null(action->keys[1]);
        assert_string_equal(action->buttons[0], cases[index].button);
        rig_hold(game, cases[index].key, 1);
        assert_int_equal(held_in_level(game), LEDGE_BUTTON_ACTION);
        rig_close(game);
    }
}

static void action_can_be_rebound_and_reaches_rules_and_recordings(void **state) {
    (void)state;
    Game *game = open_level(
        "{'legend': {'p': 'plate'}, 'tiles': ['P.F', 'p##'], 'blocks': {'plate': {'extends': 'ground',"
        " 'rules': [{'on': 'stand', 'if': {'pressed': 'action'}, 'do': [{'count': 'uses'}]}]}}}");
    rig_tap(
        game,
        "C Escape Down Down Return Up Return Down Down Down Down Down Down Return Q Escape Escape Escape");
    rig_tap(game, "C E Q");
    assert_true(rig_shows(game, "uses 2"));
    const LedgeReplay *recording = playfield_recording(game->visit.playfield);
    assert_int_equal(recording->stretches.items[1].buttons, LEDGE_BUTTON_ACTION);
    rig_close(game);
}

static void an_unknown_pad_is_named_on_the_screen(void **state) {
    (void)state;
    Game *game = open_level(FIELD);
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1);
    rig_ticks(game, 1);
    assert_true(rig_shows(game, "The gamepad \"Virtual Joystick\""));
    assert_true(rig_shows(game, "$SDL_GAMECONTROLLERCONFIG"));
    rig_close(game);
}

/* ---- The mouse ---- */

static void point(Game *game, LedgePoint place) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = place.x, .y = place.y}});
    rig_ticks(game, 1);
}

static void send_button(Game *game, Uint32 type, Uint8 button, LedgePoint place) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = type, .button = button, .x = place.x, .y = place.y}});
    rig_ticks(game, 1);
}

static void click_with(Game *game, Uint8 button, LedgePoint place) {
    rig_picture(game);
    send_button(game, SDL_MOUSEBUTTONDOWN, button, place);
    send_button(game, SDL_MOUSEBUTTONUP, button, place);
}

static LedgePoint place_of(Game *game, const char *words) {
    LedgePoint place;
    if (!rig_find(game, words, &place)) {
        fail_msg("\"%s\" is not on the screen", words);
    }
    return place;
}

static void click(Game *game, const char *words) {
    click_with(game, SDL_BUTTON_LEFT, place_of(game, words));
}

static void click_anywhere(Game *game) {
    click_with(game, SDL_BUTTON_LEFT, (LedgePoint){3, 100});
}

static void turn_wheel(Game *game, int32_t notches) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -notches}});
    rig_ticks(game, 1);
}

static void the_pointer_selects_only_when_it_moves(void **state) {
    (void)state;
    Game *game = rig_open((GameRequest){0});
    rig_ticks(game, MOMENT);
    point(game, place_of(game, "Players"));
    assert_int_equal(game->current.cursor, 2);
    rig_tap(game, "Up");
    rig_ticks(game, MOMENT);
    assert_int_equal(game->current.cursor, 1);
    click_anywhere(game);
    rig_ticks(game, MOMENT);
    assert_scene(game, "title");
    turn_wheel(game, 9);
    assert_int_equal(game->current.cursor, 5);

    click(game, "Hero");
    click(game, "Back");
    assert_scene(game, "title");
    click(game, "Hero");
    click_with(game, SDL_BUTTON_LEFT, (LedgePoint){300, 120});
    assert_string_equal(game_view_options(game).hero, "wren");
    rig_close(game);
}

static void options_and_controls_take_the_mouse(void **state) {
    (void)state;
    Game *game = open_level(FIELD);
    click_with(game, SDL_BUTTON_RIGHT, (LedgePoint){3, 100});
    click(game, "Options");
    click(game, "Ghost");
    assert_false(game->settings.ghost);
    click(game, "Music");
    assert_int_equal(game->settings.music_volume, 80);
    click(game, "<");
    assert_int_equal(game->settings.music_volume, 70);
    LedgePoint right = place_of(game, ">");
    LedgePoint middle = {(place_of(game, "<").x + right.x) / 2, right.y};
    click(game, ">");
    assert_int_equal(game->settings.music_volume, 80);
    send_button(game, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, middle);
    assert_int_equal(game->settings.music_volume, 50);
    point(game, (LedgePoint){10, middle.y + 15});
    assert_int_equal(game->settings.music_volume, 0);
    assert_int_equal(game->settings.effects_volume, 80);
    send_button(game, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, (LedgePoint){10, middle.y});
    point(game, middle);
    assert_int_equal(game->settings.music_volume, 0);

    click(game, "Controls");
    click(game, "Space, Z");
    click(game, "Left, A");
    assert_false(rig_shows(game, "Cancel"));
    click(game, "Space, Z");
    rig_tap(game, "K");
    assert_string_equal(game->settings.bindings.rows[4].keys[0], "K");
    click(game, "Back to the defaults");
    assert_string_equal(game->settings.bindings.rows[4].keys[0], "Space");
    click_with(game, SDL_BUTTON_RIGHT, middle);
    click(game, "Back");
    click(game, "Resume");
    assert_scene(game, "play");
    rig_close(game);
}

static void the_wheel_scrolls_a_list_and_pointing_does_not(void **state) {
    (void)state;
    Game *game = open_levels(30, FIELD);
    click(game, "Levels");
    rig_wait_for(game, "levels");
    LedgePoint place = place_of(game, "level-12");
    point(game, place);
    assert_int_equal(game->current.cursor, 11);
    assert_int_equal(place_of(game, "level-12").y, place.y);
    turn_wheel(game, 2);
    assert_int_equal(place_of(game, "level-18").y, place.y);
    assert_int_equal(game->current.cursor, 17);
    click_with(game, SDL_BUTTON_LEFT, (LedgePoint){LEDGE_VIEW_WIDTH - 16, 225});
    assert_int_equal(game->current.cursor, 29);
    click(game, "level-25");
    rig_wait_for(game, "card");
    assert_int_equal(game->visit.level, 24);
    rig_close(game);
}

static void assert_a_click_leads_to(Game *game, const char *scene) {
    click_anywhere(game);
    rig_ticks(game, 10);
    assert_scene(game, scene);
}

static void screens_that_wait_for_a_key_take_a_click(void **state) {
    (void)state;
    Game *game = open_levels(1, "{'time': 1, 'tiles': ['.P.F', '####']}");
    click(game, "Play");
    rig_ticks(game, MOMENT);
    assert_a_click_leads_to(game, "play");
    rig_ticks(game, 100);
    assert_a_click_leads_to(game, "time_up");
    assert_a_click_leads_to(game, "card");
    rig_key("Right", true);
    rig_wait_for(game, "results");
    click_anywhere(game);
    click(game, "Go on");
    rig_ticks(game, 140);
    assert_scene(game, "ending");
    assert_a_click_leads_to(game, "title");
    rig_close(game);
}

/* ---- A new game ---- */

static void a_new_game_asks_before_it_drops_a_run(void **state) {
    (void)state;
    Game *game = open_levels(2, "{'tiles': ['.P..F', '....#']}");
    rig_tap(game, "Return");
    rig_wait_for(game, "play");
    rig_wait_for(game, "card");
    rig_close(game);

    /* No level is cleared yet, but a life is spent. */
    game = open_levels(0, NULL);
    rig_tap(game, "Down Return");
    assert_scene(game, "new_game");
    click(game, "Start again");
    rig_tap(game, "Return");
    assert_scene(game, "title");
    rig_tap(game, "Return Down Escape");
    assert_scene(game, "title");
    assert_int_equal(game->save.journey.progress.lives, STARTING_LIVES - 1);
    rig_tap(game, "Return Down Return");
    rig_wait_for(game, "card");
    assert_int_equal(game->visit.progress.lives, STARTING_LIVES);
    rig_close(game);
}

/* ---- Names ---- */

#define LONG_NAME "The very long way round the old lantern road"

static void a_levels_name_is_whole_where_there_is_room(void **state) {
    (void)state;
    Game *game = open_levels(1, "{'name': '" LONG_NAME "', 'tiles': ['.P.F', '####']}");
    rig_tap(game, "Down Return");
    rig_wait_for(game, "levels");
    assert_true(rig_shows(game, LONG_NAME));
    rig_tap(game, "Return");
    rig_wait_for(game, "play");
    rig_tap(game, "Escape");
    assert_true(rig_shows(game, LONG_NAME));
    rig_tap(game, "Escape");
    rig_key("Right", true);
    rig_wait_for(game, "results");
    assert_true(rig_shows(game, LONG_NAME));
    rig_close(game);
}

static void counters_keep_their_names_and_their_values(void **state) {
    (void)state;
    Game *game = open_level(
        "{'legend': {'c': 'cache'}, 'tiles': ['.Pc.......F', '###########'], 'blocks': {'cache': {'rules': ["
        " {'on': 'overlap', 'do': [{'become': 'empty'}, {'count': 'purple_crystal_shards'},"
        "  {'count': 'żółte_kryształy_z_głębokiej_jaskini'}, {'count': 'lantern_oil_bottles'},"
        "  {'count': 'a " LONG_NAME LONG_NAME "'}]}]}}}");
    rig_hold(game, "Right", 20);
    ledge_world_step(rig_world(game), 0);
    LedgePlace place = {0, {7 * LEDGE_TILE, LEDGE_TILE}};
    ledge_world_emit(rig_world(game), (LedgeEvent){LEDGE_EVENT_SCORE, "purple_crystal_shards", 1, place});
    ledge_view_update(game->visit.playfield->view, rig_world(game));
    assert_true(rig_shows(game, "+1 purple_crystal_shards"));
    rig_ticks(game, 100);
    assert_true(rig_shows(game, "purple_crystal_shards 1"));
    assert_true(rig_shows(game, "żółte_kryształy_z_głębokiej_jaskini 1"));
    assert_true(rig_shows(game, "lantern_oil_bottles 1"));
    assert_true(rig_shows(game, "a " LONG_NAME));
    assert_true(rig_shows(game, "... 1"));
    rig_close(game);
}

static void speech_takes_the_menus_colours(void **state) {
    (void)state;
    rig_write("pack/1.json", "{'tiles': ['.P......F', '#########'], 'entities': [{'type': 'sign', 'at': [1, "
                             "0], 'text': 'Hello'}]}");
    rig_write("pack/pack.json",
              "{'levels': ['1.json'], 'hud': [], 'menu': {'background': '#f0e0d0', 'text': '#102030'}}");
    Game *game = rig_open((GameRequest){.path = "pack"});
    rig_tap(game, "Return");
    rig_wait_for(game, "play");
    rig_ticks(game, 30);
    LedgePoint words;
    assert_true(rig_find(game, "Hello", &words));
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, game->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    game_loop(game).draw(game, &list, LEDGE_ONE);
    LedgeColor under = 0;
    LedgeColor top = 0;
    for (uint32_t index = 0; index < list.commands.count; index++) {
        if (ledge_rectangle_overlaps(list.commands.items[index].target,
                                     (LedgeRectangle){words.x, words.y, 1, 1})) {
            under = top;
            top = list.commands.items[index].color;
        }
    }
    assert_int_equal(under, LEDGE_RGB(0xf0e0d0));
    assert_int_equal(top, LEDGE_RGB(0x102030));
    ledge_draw_free(&list);
    rig_close(game);
}

static void the_endings_floor_joins_up(void **state) {
    (void)state;
    rig_write("pack/1.json", "{'tiles': ['P.F.', '####']}");
    rig_write("pack/pack.json", "{'levels': ['1.json'], 'card': false, 'ending': {'floor': 'ground'}}");
    Game *game = rig_open((GameRequest){.path = "pack"});
    rig_tap(game, "Return");
    rig_wait_for(game, "play");
    rig_hold(game, "Right", 60);
    rig_wait_for(game, "results");
    rig_ticks(game, 150);
    rig_tap(game, "Return");
    rig_wait_for(game, "ending");
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, game->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    game_loop(game).draw(game, &list, LEDGE_ONE);
    const LedgeSprite *ground = ledge_sprites_get(game->sprites, NULL, "ground");
    int32_t beams = 0;
    for (uint32_t index = 0; index < list.commands.count; index++) {
        const LedgeDrawCommand *command = &list.commands.items[index];
        beams += command->sheet == ground->sheet && command->source.y == ground->y &&
                 command->source.x == ground->x + 2 * ground->width;
    }
    assert_in_range(beams, 30, 31);

    /* Of an island, it is the middle of the top. */
    ledge_sprites_set_pack(game->sprites, SOURCE_ROOT "/assets/starter_game", &game->messages);
    LedgeRectangle part =
        ledge_view_floor_tile(game->sprites, ledge_sprites_get(game->sprites, NULL, "ground"));
    assert_int_equal(part.x, 16);
    assert_int_equal(part.y, 0);
    ledge_draw_free(&list);
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_endings_floor_joins_up),
        SCRATCH_TEST(speech_takes_the_menus_colours),
        SCRATCH_TEST(held_buttons_carry_through_any_pause),
        SCRATCH_TEST(the_key_that_closes_a_menu_does_nothing_in_the_level),
        SCRATCH_TEST(a_card_keeps_its_own_key_and_lets_the_player_get_ready),
        SCRATCH_TEST(rebinding_refuses_the_tools_keys_and_says_how_to_cancel),
        SCRATCH_TEST(a_tools_key_in_the_settings_serves_only_its_control),
        SCRATCH_TEST(action_takes_no_key_that_older_settings_use),
        SCRATCH_TEST(action_can_be_rebound_and_reaches_rules_and_recordings),
        SCRATCH_TEST(an_unknown_pad_is_named_on_the_screen),
        SCRATCH_TEST(the_pointer_selects_only_when_it_moves),
        SCRATCH_TEST(options_and_controls_take_the_mouse),
        SCRATCH_TEST(the_wheel_scrolls_a_list_and_pointing_does_not),
        SCRATCH_TEST(screens_that_wait_for_a_key_take_a_click),
        SCRATCH_TEST(a_new_game_asks_before_it_drops_a_run),
        SCRATCH_TEST(a_levels_name_is_whole_where_there_is_room),
        SCRATCH_TEST(counters_keep_their_names_and_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
