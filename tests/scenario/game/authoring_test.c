/* One level in the window: recording, watching a replay, hot reload and the debug keys. */
#include "support/rig.h"

#include <SDL.h>

#define ROOM "{'tiles': ['................', '................', '.P............F.', '################']}"
#define PIT "{'legend': {'c': 'checkpoint'}, 'tiles': ['.Po.c.......F.', '########.#####']}"

/* The most that a save may take to show. */
#define RELOAD_TICKS 30

static Game *open_level(const char *json, bool debug) {
    rig_write("level.json", json);
    return rig_open((GameRequest){.path = "level.json", .record = "run.replay", .debug = debug});
}

typedef struct Recorded {
    int32_t ticks;
    LedgeProgress start;
    LedgeOutcome outcome;
    uint64_t hash;
} Recorded;

/* Plays the recording with no window, and asserts that it ends as it says. */
static Recorded check_recording(void) {
    LedgeDiagnostics diagnostics = {0};
    Playback playback;
    assert_true(playback_load(&playback, "level.json", "run.replay", rig_load_options, &diagnostics));
    assert_true(playback.faithful && playback.replay.has_final_hash);
    LedgeWorld *world = ledge_replay_create_world(&playback.replay, playback.level);
    Recorded recorded = {playback.replay.ticks, playback.replay.start,
                         ledge_replay_run(&playback.replay, world), playback.replay.final_hash};
    assert_int_equal(ledge_world_hash(world), recorded.hash);
    ledge_world_destroy(world);
    playback_free(&playback);
    ledge_diagnostics_free(&diagnostics);
    return recorded;
}

static void the_recording_is_the_last_attempt_that_was_played(void **state) {
    (void)state;
    Game *game = open_level(PIT, false);
    rig_hold(game, "Right", 70);
    while (playfield_outcome(game->visit.playfield) == LEDGE_PLAYING) {
        rig_ticks(game, 1);
        assert_true(rig_world(game)->state.tick < 300);
    }
    rig_ticks(game, 300);
    assert_int_equal(playfield_outcome(game->visit.playfield), LEDGE_PLAYING);
    rig_close(game);
    assert_int_equal(check_recording().outcome, LEDGE_DIED);

    game = open_level(PIT, false);
    rig_hold(game, "Right", 35);
    rig_hold(game, "R", 1);
    rig_hold(game, "Left", 9);
    uint64_t hash = ledge_world_hash(rig_world(game));
    rig_close(game);
    Recorded recorded = check_recording();
    assert_int_equal(recorded.ticks, 9);
    assert_int_equal(recorded.hash, hash);
    assert_int_equal(recorded.start.checkpoint, 4);
}

static void a_retry_is_at_once_and_drops_the_attempt_from_the_recording(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    LedgeBox start = rig_player_box(game);
    rig_hold(game, "Right", 20);
    rig_tap(game, "R");
    assert_int_equal(rig_player_box(game).x, start.x);
    rig_close(game);
    assert_int_equal(check_recording().ticks, 1);
}

static void walk_to_the_end(Game *game) {
    rig_key("Right", true);
    for (int32_t tick = 0; playfield_outcome(game->visit.playfield) == LEDGE_PLAYING; tick++) {
        assert_true(tick < 300);
        rig_ticks(game, 1);
    }
    rig_key("Right", false);
}

static void a_win_can_be_skipped_once_it_has_been_seen_and_escape_leads_out(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    walk_to_the_end(game);
    rig_tap(game, "Space");
    rig_ticks(game, 30);
    assert_scene(game, "play");
    rig_tap(game, "Space");
    assert_scene(game, "results");
    rig_tap(game, "Escape Escape Return");
    assert_true(game->quitting);
    rig_close(game);
}

static void pausing_during_a_death_makes_the_next_attempt_wait(void **state) {
    (void)state;
    Game *game = open_level(PIT, false);
    walk_to_the_end(game);
    rig_tap(game, "Escape");
    rig_ticks(game, 200);
    assert_int_equal(rig_world(game)->state.tick, 0);
    rig_hold(game, "Left", 3);
    assert_int_equal(rig_world(game)->state.tick, 3);
    rig_close(game);
}

static void a_recorded_win_outlasts_a_later_attempt(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    rig_hold(game, "Right", 150);
    rig_wait_for(game, "results");
    rig_tap(game, "Return Return");
    rig_wait_for(game, "play");
    rig_hold(game, "Left", 9);
    rig_close(game);
    assert_int_equal(check_recording().outcome, LEDGE_WON);
}

/* SDL numbers its windows as it makes them. */
static SDL_Window *find_window(void) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; id < 100 && !window; id++) {
        window = SDL_GetWindowFromID(id);
    }
    assert_non_null(window);
    return window;
}

static void a_replay_ends_alike_at_any_frame_rate_and_window_size(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    rig_hold(game, "Right", 8);
    rig_hold(game, "Space", 7);
    rig_close(game);
    uint64_t expected = check_recording().hash;
    const int cases[][3] = {{30, 960, 540}, {60, 333, 701}, {144, 200, 100}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        game = rig_open((GameRequest){.path = "level.json", .replay = "run.replay"});
        SDL_SetWindowSize(find_window(), cases[index][1], cases[index][2]);
        LedgeLoop loop = game_loop(game);
        int frames = 0;
        while (!playfield_script_has_ended(game->visit.playfield)) {
            assert_true(
                ledge_window_advance(game->window, &loop, LEDGE_NANOSECONDS_PER_SECOND / cases[index][0]));
            frames++;
        }
        assert_in_range(frames, cases[index][0] / 4, cases[index][0] / 4 + 2);
        rig_ticks(game, 40);
        assert_true(game->quitting);
        assert_int_equal(ledge_world_hash(rig_world(game)), expected);
        rig_close(game);
    }
}

static const char *block_at(const Game *game, int32_t column, int32_t row) {
    return ledge_block_at(rig_world(game), (LedgeCell){column, row})->name;
}

static void a_save_shows_with_the_player_in_place_and_a_broken_one_does_not(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    rig_hold(game, "Right", 30);
    rig_ticks(game, 30);
    LedgeBox before = rig_player_box(game);

    rig_write("level.json~",
              "{'tiles': ['B.................', '', '.P..............F.', '##################']}");
    assert_int_equal(rename("level.json~", "level.json"), 0);
    rig_ticks(game, RELOAD_TICKS);
    assert_string_equal(block_at(game, 0, 0), "brick");
    LedgeBox after = rig_player_box(game);
    assert_memory_equal(&after, &before, sizeof before);

    rig_write("level.json", "{'tiles': ['P', '#'], 'them': 'sky'}");
    rig_ticks(game, RELOAD_TICKS);
    assert_int_equal(game->tools.problems.errors, 1);
    rig_hold(game, "Right", 10);
    assert_true(rig_player_box(game).x > before.x);
    assert_string_equal(block_at(game, 0, 0), "brick");

    assert_int_equal(remove("level.json"), 0);
    rig_ticks(game, RELOAD_TICKS);
    rig_write("level.json", ROOM);
    rig_ticks(game, RELOAD_TICKS);
    assert_int_equal(game->tools.problems.errors, 0);
    assert_string_equal(block_at(game, 0, 0), "empty");

    rig_hold(game, "Right", 150);
    rig_wait_for(game, "results");
    assert_int_equal(game->save.records.items[0].best_ticks, 0);
    rig_close(game);
    assert_int_equal(check_recording().outcome, LEDGE_PLAYING);
}

static void an_included_file_reloads_while_the_window_is_unattended(void **state) {
    (void)state;
    rig_write("rock.json", "{'legend': {'r': 'empty'}}");
    Game *game = open_level("{'include': ['rock.json'], 'tiles': ['.....', '.rrr.', '.rrrF', '#####'],"
                            " 'entities': [{'type': 'player', 'at': [2, 2]}]}",
                            false);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_write("rock.json", "{'legend': {'r': 'brick'}}");
    rig_ticks(game, RELOAD_TICKS);
    assert_scene(game, "play");
    assert_int_equal(rig_world(game)->state.tick, 0);
    assert_string_equal(block_at(game, 1, 1), "brick");
    assert_int_equal(ledge_box_bottom(rig_player_box(game)), LEDGE_TILE);
    rig_hold(game, "Left", 5);
    assert_int_equal(rig_world(game)->state.tick, 5);
    rig_close(game);
}

static void a_change_of_looks_keeps_the_run_and_its_recording(void **state) {
    (void)state;
    Game *game = open_level("{'tiles': ['.Po...........F.', '################']}", false);
    rig_hold(game, "Right", 30);
    rig_write("level.json", "{'theme': 'sky', 'tiles': ['.Po...........F.', '################']}");
    rig_hold(game, "Right", RELOAD_TICKS);
    assert_string_equal(rig_world(game)->area.theme, "sky");
    assert_int_equal(rig_world(game)->state.tick, 30 + RELOAD_TICKS);
    assert_string_equal(block_at(game, 2, 0), "empty");
    rig_hold(game, "Right", 150);
    rig_close(game);
    assert_int_equal(check_recording().outcome, LEDGE_WON);
}

static void the_debug_keys_freeze_step_and_rewind(void **state) {
    (void)state;
    Game *game = open_level(ROOM, false);
    rig_hold(game, "Right", 10);
    uint64_t at_ten = ledge_world_hash(rig_world(game));
    rig_tap(game, "F2 F1 F2");
    rig_ticks(game, 5);
    assert_int_equal(rig_world(game)->state.tick, 14);
    rig_tap(game, "F3 F3");
    assert_int_equal(rig_world(game)->state.tick, 16);
    rig_hold(game, "F4", 6);
    assert_int_equal(ledge_world_hash(rig_world(game)), at_ten);

    uint64_t with_overlay = rig_picture(game);
    game->tools.shown = false;
    assert_int_not_equal(rig_picture(game), with_overlay);
    rig_hold(game, "Right", 150);
    rig_wait_for(game, "results");
    assert_true(game->save.records.items[0].cleared);
    assert_int_equal(game->save.records.items[0].best_ticks, 0);
    rig_close(game);
    assert_int_equal(check_recording().outcome, LEDGE_WON);
}

static void click_on(Game *game, LedgeCell cell) {
    LedgePoint corner = ledge_view_corner(game->visit.playfield->view, LEDGE_ONE);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = cell.column * LEDGE_TILE_PIXELS + 8 - corner.x,
                                          .y = cell.row * LEDGE_TILE_PIXELS + 8 - corner.y}});
    rig_ticks(game, 1);
}

static void a_click_moves_the_player_and_ends_the_recording_unless_it_is_undone(void **state) {
    (void)state;
    Game *game = open_level(ROOM, true);
    rig_hold(game, "Right", 10);
    click_on(game, (LedgeCell){9, 3});
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 9);
    assert_int_equal(ledge_box_bottom(rig_player_box(game)), 3 * LEDGE_TILE);
    rig_ticks(game, 5);
    rig_close(game);
    assert_int_equal(check_recording().ticks, 10);

    game = open_level(ROOM, true);
    rig_hold(game, "Right", 10);
    click_on(game, (LedgeCell){9, 2});
    rig_hold(game, "Backspace", 4);
    rig_hold(game, "Left", 13);
    rig_close(game);
    assert_int_equal(check_recording().ticks, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_recording_is_the_last_attempt_that_was_played),
        SCRATCH_TEST(a_retry_is_at_once_and_drops_the_attempt_from_the_recording),
        SCRATCH_TEST(a_win_can_be_skipped_once_it_has_been_seen_and_escape_leads_out),
        SCRATCH_TEST(pausing_during_a_death_makes_the_next_attempt_wait),
        SCRATCH_TEST(a_recorded_win_outlasts_a_later_attempt),
        SCRATCH_TEST(a_replay_ends_alike_at_any_frame_rate_and_window_size),
        SCRATCH_TEST(a_save_shows_with_the_player_in_place_and_a_broken_one_does_not),
        SCRATCH_TEST(an_included_file_reloads_while_the_window_is_unattended),
        SCRATCH_TEST(a_change_of_looks_keeps_the_run_and_its_recording),
        SCRATCH_TEST(the_debug_keys_freeze_step_and_rewind),
        SCRATCH_TEST(a_click_moves_the_player_and_ends_the_recording_unless_it_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
