/* The clock, the loop and the input, through a hidden window that is sent SDL's own events. */
#include "support/test.h"

#include "ledge/arcade.h"
#include "ledge/window.h"
#include "sdl/display.h"

#include <signal.h>
#include <stdlib.h>

#define TICK (LEDGE_NANOSECONDS_PER_SECOND / LEDGE_TICKS_PER_SECOND + 1)

enum {
    LEFT = 1 << 0,
    JUMP = 1 << 1,
    CONFIRM = 1 << 2,
};

static const LedgeBinding bindings[] = {
    {LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {JUMP, .keys = {"Space"}, .buttons = {"a"}},
    {CONFIRM, .keys = {"Space", "Return"}},
    {0},
};

static int open_window(void **state) {
    LedgeWindowSettings settings = {
        .title = "Test", .width = 64, .height = 36, .bindings = bindings, .hidden = true};
    *state = ledge_window_open(&settings, NULL);
    return *state ? 0 : -1;
}

static int close_window(void **state) {
    ledge_window_close(*state);
    return 0;
}

static bool keep_controls(void *kept, const LedgeControls *controls) {
    *(LedgeControls *)kept = *controls;
    return true;
}

static void draw_grey(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    (void)context;
    assert_in_range(fraction, 0, LEDGE_ONE - 1);
    ledge_draw_cover(list, LEDGE_RGB(0x808080));
}

static LedgeControls tick(LedgeWindow *window) {
    LedgeControls controls = {0};
    assert_true(ledge_window_advance(window, &(LedgeLoop){&controls, keep_controls, draw_grey}, TICK));
    return controls;
}

static void send_key(SDL_Scancode scancode, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = scancode}});
}

static void tap(SDL_Scancode scancode) {
    send_key(scancode, true);
    send_key(scancode, false);
}

static int32_t ticks_in_ten_seconds(int64_t rate, LedgeFixed speed) {
    LedgeClock clock = {.speed = speed};
    int32_t ticks = 0;
    for (int64_t frame = 0; frame < 10 * rate; frame++) {
        ticks += ledge_clock_advance(&clock, (frame + 1) * LEDGE_NANOSECONDS_PER_SECOND / rate -
                                                 frame * LEDGE_NANOSECONDS_PER_SECOND / rate);
    }
    return ticks;
}

static void the_clock_steps_sixty_times_a_second_at_any_rate(void **state) {
    (void)state;
    static const int64_t rates[] = {15, 30, 59, 60, 75, 144, 1000};
    for (size_t index = 0; index < LEDGE_COUNT(rates); index++) {
        assert_int_equal(ticks_in_ten_seconds(rates[index], 0), 600);
        assert_int_equal(ticks_in_ten_seconds(rates[index], LEDGE_ONE / 2), 300);
    }
}

static void the_clock_does_not_race_after_a_stall(void **state) {
    (void)state;
    LedgeClock clock = {0};
    assert_int_equal(ledge_clock_advance(&clock, TICK / 2 + 1), 0);
    assert_int_equal(ledge_clock_fraction(&clock), LEDGE_ONE / 2);
    assert_int_equal(ledge_clock_advance(&clock, INT64_MAX), 1);
    assert_int_equal(ledge_clock_advance(&clock, TICK), 1);
    assert_int_equal(ledge_clock_advance(&clock, -TICK), 0);
}

static void the_picture_keeps_its_shape_and_prefers_whole_scales(void **state) {
    (void)state;
    static const struct {
        LedgePoint screen;
        LedgeRectangle fit;
    } cases[] = {
        {{1920, 1080}, {0, 0, 1920, 1080}},
        {{1000, 800}, {20, 130, 960, 540}},
        {{1280, 720}, {0, 0, 1280, 720}},
        {{240, 500}, {0, 182, 240, 135}},
        {{1, 1}, {0, 0, 1, 1}},
    };
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        LedgeRectangle fit = ledge_display_fit((LedgePoint){480, 270}, cases[index].screen);
        assert_memory_equal(&fit, &cases[index].fit, sizeof fit);
    }
}

static void sharp_art_gets_no_more_pixels_than_the_window_shows(void **state) {
    (void)state;
    static const struct {
        int32_t wanted, scale, sharpness;
    } cases[] = {{1, 1, 1}, {1, 3, 1}, {4, 1, 1}, {4, 3, 3}, {4, 4, 4},
                 {4, 5, 4}, {4, 8, 4}, {2, 3, 3}, {2, 4, 2}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        assert_int_equal(ledge_display_sharpness(cases[index].wanted, cases[index].scale),
                         cases[index].sharpness);
    }
}

static void the_quickest_tap_is_held_for_one_tick(void **state) {
    tap(SDL_SCANCODE_SPACE);
    LedgeControls controls = tick(*state);
    assert_int_equal(controls.held, JUMP | CONFIRM);
    assert_int_equal(controls.pressed, JUMP | CONFIRM);
    assert_true(ledge_input_key_pressed(ledge_window_input(*state), "space"));
    assert_int_equal(tick(*state).held, 0);
}

static void a_release_and_press_between_ticks_is_a_fresh_press(void **state) {
    send_key(SDL_SCANCODE_LEFT, true);
    assert_int_equal(tick(*state).pressed, LEFT);
    assert_int_equal(tick(*state).pressed, 0);
    send_key(SDL_SCANCODE_LEFT, false);
    send_key(SDL_SCANCODE_LEFT, true);
    assert_int_equal(tick(*state).held, 0);
    assert_int_equal(tick(*state).pressed, LEFT);
}

static void taps_during_a_stall_leave_no_long_queue(void **state) {
    for (int count = 0; count < 300; count++) {
        tap(SDL_SCANCODE_A);
    }
    assert_int_equal(tick(*state).held, LEFT);
    assert_int_equal(tick(*state).held | tick(*state).held | tick(*state).held, 0);
}

static void a_control_is_held_while_any_of_its_keys_is_and_repeats(void **state) {
    send_key(SDL_SCANCODE_LEFT, true);
    send_key(SDL_SCANCODE_A, true);
    send_key(SDL_SCANCODE_LEFT, false);
    int repeats = 0;
    for (int count = 0; count < 30; count++) {
        LedgeControls controls = tick(*state);
        assert_int_equal(controls.held, LEFT);
        repeats += controls.repeated == LEFT;
    }
    assert_int_equal(repeats, 3);
}

static void a_captured_key_does_nothing_until_it_is_pressed_again(void **state) {
    LedgeInput *input = ledge_window_input(*state);
    ledge_input_capture(input, true);
    send_key(SDL_SCANCODE_A, true);
    LedgeControls controls = tick(*state);
    assert_string_equal(controls.captured, "A");
    assert_int_equal(controls.held, 0);

    const LedgeBinding moved[] = {
        {LEFT, .keys = {"Left"}}, {JUMP, .keys = {"Space", controls.captured}}, {0}};
    const LedgeBinding mistaken[] = {{JUMP, .keys = {"Space", "No such key", controls.captured}}, {0}};
    assert_true(ledge_input_bind(input, moved));
    assert_false(ledge_input_bind(input, mistaken));
    assert_string_equal(ledge_input_binding(input, JUMP, LEDGE_DEVICE_KEYBOARD, 1), "A");
    assert_null(ledge_input_binding(input, LEFT, LEDGE_DEVICE_KEYBOARD, 1));
    assert_int_equal(tick(*state).held, 0);
    send_key(SDL_SCANCODE_A, false);
    tap(SDL_SCANCODE_A);
    assert_int_equal(tick(*state).held, JUMP);
}

static uint32_t push_stick(LedgeWindow *window, SDL_Joystick *pad, Sint16 position) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, position);
    return tick(window).held;
}

static void a_pad_can_be_plugged_in_used_and_lost(void **state) {
    LedgeInput *input = ledge_window_input(*state);
    tick(*state);
    size_t others = ledge_input_pad_count(input);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_int_equal(tick(*state).held, 0);
    assert_int_equal(ledge_input_pad_count(input), others + 1);

    assert_int_equal(push_stick(*state, pad, -9000), 0);
    assert_int_equal(push_stick(*state, pad, -30000), LEFT);
    assert_int_equal(push_stick(*state, pad, -9000), LEFT);
    assert_int_equal(push_stick(*state, pad, -2000), 0);

    ledge_input_capture(input, true);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    assert_string_equal(tick(*state).captured, "y");
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    LedgeControls controls = tick(*state);
    assert_int_equal(controls.pressed, JUMP);
    assert_int_equal(controls.device, LEDGE_DEVICE_PAD);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    controls = tick(*state);
    assert_true(controls.pad_lost);
    assert_int_equal(controls.held, 0);
    assert_false(tick(*state).pad_lost);
}

static void the_mouse_and_the_focus_are_reported(void **state) {
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 10, .y = 20}});
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    LedgeControls controls = tick(*state);
    assert_true(controls.clicked && controls.focus_lost && controls.mouse_inside);
    assert_true(controls.mouse.x == 10 && controls.mouse.y == 20);
    controls = tick(*state);
    assert_false(controls.clicked || controls.focus_lost);
}

static void the_wheel_and_the_other_buttons_are_reported(void **state) {
    LedgeInput *input = ledge_window_input(*state);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    assert_false(tick(*state).clicked);
    assert_int_equal(ledge_input_mouse(input).pressed, LEDGE_MOUSE_RIGHT);
    assert_int_equal(ledge_input_mouse(input).wheel, 2);
    tick(*state);
    assert_int_equal(ledge_input_mouse(input).held, LEDGE_MOUSE_RIGHT);
    assert_false(ledge_input_mouse(input).pressed || ledge_input_mouse(input).wheel);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
    tick(*state);
    assert_int_equal(ledge_input_mouse(input).held, 0);
}

static bool moves(LedgeWindow *window, int32_t x) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x}});
    assert_int_equal(tick(window).mouse.x, x);
    return ledge_input_mouse(ledge_window_input(window)).moved;
}

static void a_window_that_changes_under_the_mouse_does_not_move_it(void **state) {
    assert_false(moves(*state, 5));
    for (int count = 0; count < 30; count++) {
        assert_false(moves(*state, 5));
    }
    assert_true(moves(*state, 6));
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
    assert_false(moves(*state, 30));
}

/* Plugs in a device that SDL has no mapping for, and checks the one warning that it gets. */
static SDL_Joystick *plug_unknown(LedgeWindow *window, int buttons, Sint16 rest, const char *warning) {
    LedgeDiagnostics diagnostics = {0};
    tick(window);
    ledge_window_report(window, NULL);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, buttons, 1);
    assert_false(SDL_IsGameController(device));
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_int_equal(push_stick(window, pad, rest), 0);
    ledge_window_report(window, &diagnostics);
    assert_int_equal(tick(window).held, 0);
    ledge_window_report(window, &diagnostics);
    assert_int_equal(diagnostics.warnings, 1);
    assert_non_null(strstr(diagnostics.items[0].text, warning));
    assert_non_null(strstr(diagnostics.items[0].text, "SDL_GAMECONTROLLERCONFIG"));
    ledge_diagnostics_free(&diagnostics);
    return pad;
}

static void an_unknown_pad_is_reported_and_used_with_the_usual_layout(void **state) {
    SDL_Joystick *pad = plug_unknown(*state, 10, 0, "its buttons are a guess");
    assert_int_equal(push_stick(*state, pad, -30000), LEFT);
    SDL_JoystickSetVirtualButton(pad, 0, SDL_PRESSED);
    assert_int_equal(push_stick(*state, pad, 0), JUMP);
    SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_LEFT);
    assert_int_equal(tick(*state).held, JUMP | LEFT);
}

static void an_unknown_pedal_holds_no_direction(void **state) {
    SDL_Joystick *pad = plug_unknown(*state, 4, -32000, "its buttons are a guess");
    assert_int_equal(push_stick(*state, pad, -30000), 0);
}

static void an_unknown_device_without_buttons_is_reported_and_left_alone(void **state) {
    SDL_Joystick *pad = plug_unknown(*state, 0, 0, "is not used");
    assert_int_equal(push_stick(*state, pad, -30000), 0);
}

static void a_signal_ends_the_loop(void **state) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    for (size_t index = 0; index < LEDGE_COUNT(signals); index++) {
        LedgeControls controls;
        LedgeLoop loop = {&controls, keep_controls, draw_grey};
        assert_int_equal(open_window(state), 0);
        assert_true(ledge_window_frame(*state, &loop));
        assert_int_equal(raise(signals[index]), 0);
        assert_false(ledge_window_frame(*state, &loop));
        close_window(state);
    }
}

static void a_picture_is_shown_only_when_it_changes_or_may_have_been_lost(void **state) {
    (void)state;
    LedgeDisplay display;
    LedgeWindowSettings settings = {.title = "Test", .width = 2, .height = 1, .hidden = true};
    LedgeColor pixels[2] = {0};
    LedgeImage image = {.width = 2, .height = 1, .pixels = pixels};
    assert_true(ledge_display_open(&display, &settings, NULL));
    int shown = 0;
    for (int frame = 0; frame < 60; frame++) {
        shown += ledge_display_begin_frame(&display) && ledge_display_show(&display, &image);
    }
    assert_int_equal(shown, 2);
    pixels[1] = LEDGE_RGB(0x808080);
    assert_true(ledge_display_show(&display, &image));
    assert_false(ledge_display_show(&display, &image));
    static const Uint32 losses[] = {SDL_WINDOWEVENT, SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (size_t index = 0; index < LEDGE_COUNT(losses); index++) {
        SDL_SetTextureUserData(display.picture, pixels);
        SDL_RenderClear(display.renderer);
        ledge_display_handle(&display, &(SDL_Event){.type = losses[index]});
        assert_true(ledge_display_show(&display, &image));
        assert_false(ledge_display_show(&display, &image));

        bool is_new_texture = SDL_GetTextureUserData(display.picture) == NULL;
        assert_int_equal(is_new_texture, losses[index] == SDL_RENDER_DEVICE_RESET);
        LedgeColor seen = 0;
        SDL_RenderReadPixels(display.renderer, &(SDL_Rect){1, 0, 1, 1}, SDL_PIXELFORMAT_RGBA8888, &seen,
                             sizeof seen);
        assert_int_equal(seen, pixels[1]);
    }
    ledge_display_close(&display);
}

static void no_display_is_blamed_on_the_program_and_not_on_a_file(void **state) {
    (void)state;
    LedgeWindowSettings settings = {.title = "Ball", .width = 2, .height = 1};
    LedgeDiagnostics diagnostics = {0};
    LedgeText text = {0};
    setenv("SDL_VIDEODRIVER", "no_such_driver", 1);
    bool ran = ledge_window_run(&settings, &(LedgeLoop){0}, &diagnostics);
    unsetenv("SDL_VIDEODRIVER");
    assert_false(ran);
    ledge_diagnostics_format(&diagnostics, &text, false);
    assert_string_equal(ledge_text_string(&text), "Ball: error: there is no display to open a window on\n");
    ledge_text_free(&text);
    ledge_diagnostics_free(&diagnostics);
}

/* A game that is lost on its first tick. Its drawing plays the player, who asks for another. */
static int32_t games_played, frames_since_asking;

static bool start_short_game(void *game, const char *const *paths, LedgeArena *arena,
                             LedgeDiagnostics *diagnostics) {
    (void)paths, (void)arena, (void)diagnostics;
    *(LedgeArcade *)game = (LedgeArcade){.width = 64, .height = 36, .prompt = "Ready?"};
    return true;
}

static void lose_short_game(void *game, const LedgeControls *controls) {
    (void)controls;
    ((LedgeArcade *)game)->result = LEDGE_ARCADE_LOST;
    games_played++;
}

static void play_short_game(const void *before, const void *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)before, (void)game, (void)list, (void)fraction;
    send_key(SDL_SCANCODE_LEFT, games_played == 0);
    send_key(SDL_SCANCODE_SPACE, games_played > 0);
    if (games_played > 0 && ++frames_since_asking == 10) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

static void the_key_that_asks_an_arcade_for_another_game_does_not_start_it(void **state) {
    (void)state;
    const LedgeArcadeGame game = {.name = "Short",
                                  .size = sizeof(LedgeArcade),
                                  .folder = ".",
                                  .start = start_short_game,
                                  .step = lose_short_game,
                                  .draw = play_short_game};
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_int_equal(ledge_arcade_run(&game, 1, (char *[]){"short", NULL}, stdout, stderr), 0);
    unsetenv("SDL_VIDEODRIVER");
    assert_int_equal(games_played, 1);
}

#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sharp_art_gets_no_more_pixels_than_the_window_shows),
        cmocka_unit_test(the_clock_steps_sixty_times_a_second_at_any_rate),
        cmocka_unit_test(the_clock_does_not_race_after_a_stall),
        cmocka_unit_test(the_picture_keeps_its_shape_and_prefers_whole_scales),
        WINDOW_TEST(the_quickest_tap_is_held_for_one_tick),
        WINDOW_TEST(a_release_and_press_between_ticks_is_a_fresh_press),
        WINDOW_TEST(taps_during_a_stall_leave_no_long_queue),
        WINDOW_TEST(a_control_is_held_while_any_of_its_keys_is_and_repeats),
        WINDOW_TEST(a_captured_key_does_nothing_until_it_is_pressed_again),
        WINDOW_TEST(a_pad_can_be_plugged_in_used_and_lost),
        WINDOW_TEST(the_mouse_and_the_focus_are_reported),
        WINDOW_TEST(the_wheel_and_the_other_buttons_are_reported),
        WINDOW_TEST(a_window_that_changes_under_the_mouse_does_not_move_it),
        WINDOW_TEST(an_unknown_pad_is_reported_and_used_with_the_usual_layout),
        WINDOW_TEST(an_unknown_pedal_holds_no_direction),
        WINDOW_TEST(an_unknown_device_without_buttons_is_reported_and_left_alone),
        cmocka_unit_test(a_signal_ends_the_loop),
        cmocka_unit_test(a_picture_is_shown_only_when_it_changes_or_may_have_been_lost),
        cmocka_unit_test(the_key_that_asks_an_arcade_for_another_game_does_not_start_it),
        cmocka_unit_test(no_display_is_blamed_on_the_program_and_not_on_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
