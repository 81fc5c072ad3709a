/* Packs played through the real scenes, by keys and by a pad, with their saves and settings. */
#include "support/virtual_pad.h"

#include "ledge/file.h"
#include "support/messages.h"

#include <SDL.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MEADOW                                                                                           \
    "{'name': 'Meadow', 'legend': {'g': 'gem', 'm': 'mushroom'}, 'tiles': ['g.........', '..........', " \
    "'..........', '..........', '.Pog.m..F.', '##########']}"
#define CAVE "{'name': 'Cave', 'theme': 'underground', 'tiles': ['..........', '.P......F.', '##########']}"
#define PIT "{'legend': {'g': 'gem', 'c': 'checkpoint'}, 'tiles': ['.Pg.c.......F.', '########.#####']}"

static void write_pack(const char *first, const char *second) {
    rig_write("pack/first.json", first);
    rig_write("pack/second.json", second);
    scratch_folder_write("pack/title.replay", "200 right\n");
    rig_write("pack/pack.json",
              "{'format': 1, 'name': 'Two', 'levels': ['first.json', 'second.json'], 'ending': 'Home.',"
              " 'title_replay': {'level': 'first.json', 'replay': 'title.replay'}}");
}

static Game *open_pack(void) {
    return rig_open((GameRequest){.path = "pack"});
}

static void start_playing(Game *game) {
    rig_tap(game, "Return");
    rig_wait_for(game, "card");
    rig_wait_for(game, "play");
}

static void walk_until(Game *game, const char *scene) {
    rig_key("Right", true);
    rig_wait_for(game, scene);
    rig_key("Right", false);
}

static const LedgeProgress *progress_of(const Game *game) {
    return &ledge_player(rig_world(game))->progress;
}

static void a_pack_carries_progress_from_the_title_to_the_ending(void **state) {
    (void)state;
    write_pack(MEADOW, CAVE);
    Game *game = open_pack();
    rig_ticks(game, 30);
    assert_int_equal(game->showcase.world->state.tick, 30);
    start_playing(game);
    walk_until(game, "results");
    Results results = game->visit.results;
    assert_int_equal(results.coins, 1);
    assert_int_equal(results.gems, 1);
    assert_int_equal(game->pack.levels.items[0].gems, 2);
    assert_true(results.is_best);

    rig_tap(game, "Return");
    start_playing(game);
    assert_string_equal(rig_world(game)->level->name, "Cave");
    assert_int_equal(progress_of(game)->form, LEDGE_FORM_BIG);
    assert_int_equal(progress_of(game)->coins, 1);
    assert_int_equal(progress_of(game)->score, results.score + results.bonus);
    walk_until(game, "results");
    rig_tap(game, "Return Return");
    rig_wait_for(game, "ending");
    rig_ticks(game, 130);
    rig_tap(game, "Return");
    rig_wait_for(game, "title");
    rig_close(game);

    game = open_pack();
    assert_int_equal(game->save.records.items[0].best_ticks, results.ticks);
    assert_int_equal(save_totals(&game->save, &game->pack).cleared, 2);
    rig_close(game);
}

static void the_key_of_a_dash_shows_until_it_is_used(void **state) {
    (void)state;
    write_pack(
        "{'tiles': ['P.........F', '###########'], 'entity_types': {'player': {'abilities': {'dash': {}}}}}",
        CAVE);
    Game *game = open_pack();
    start_playing(game);
    rig_ticks(game, 9 * LEDGE_TICKS_PER_SECOND);
    assert_true(rig_shows(game, "Dash"));
    rig_hold(game, "C", 12);
    assert_true(rig_player_box(game).x > LEDGE_FIXED(60));
    assert_false(rig_shows(game, "Dash"));
    rig_close(game);
}

static void levels_open_in_order(void **state) {
    (void)state;
    write_pack(MEADOW, CAVE);
    Game *game = open_pack();
    rig_tap(game, "Down Return");
    rig_wait_for(game, "levels");
    rig_tap(game, "Down Return");
    rig_ticks(game, 30);
    assert_scene(game, "levels");
    rig_tap(game, "Up");
    start_playing(game);
    walk_until(game, "results");
    rig_tap(game, "Return Up Return");
    rig_wait_for(game, "levels");
    start_playing(game);
    assert_int_equal(game->visit.level, 1);
    rig_close(game);
}

static void deaths_return_to_the_checkpoint_until_the_game_is_over(void **state) {
    (void)state;
    write_pack(PIT, CAVE);
    Game *game = open_pack();
    start_playing(game);
    for (int32_t lives = STARTING_LIVES - 1; lives > 0; lives--) {
        walk_until(game, "card");
        rig_wait_for(game, "play");
        assert_int_equal(progress_of(game)->lives, lives);
        assert_int_equal(ledge_cell_of(rig_player_box(game).x), 4);
        assert_int_equal(visit_gems_found(game), 1);
    }
    walk_until(game, "game_over");
    rig_ticks(game, 60);
    start_playing(game);
    assert_int_equal(progress_of(game)->lives, STARTING_LIVES);
    assert_int_equal(progress_of(game)->score, 0);
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 1);
    rig_close(game);
}

static void the_assists_slow_the_level_and_spare_lives(void **state) {
    (void)state;
    write_pack("{'time': 1, 'tiles': ['.P..F', '#####']}", CAVE);
    rig_write("user/settings.json", "{'speed': 50, 'endless_lives': true}");
    Game *game = open_pack();
    start_playing(game);
    rig_ticks(game, 40);
    assert_in_range(rig_world(game)->state.tick, 19, 21);
    rig_wait_for(game, "time_up");
    rig_wait_for(game, "play");
    assert_int_equal(progress_of(game)->lives, STARTING_LIVES);
    rig_close(game);
}

static void a_pad_works_menus_and_play_and_losing_it_pauses(void **state) {
    (void)state;
    write_pack(CAVE, MEADOW);
    Game *game = open_pack();
    SDL_Joystick *pad = plug_pad(game);
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_A, 1);
    rig_wait_for(game, "levels");
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_A, 1);
    rig_wait_for(game, "play");

    LedgeBox start = rig_player_box(game);
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_START, 1);
    assert_scene(game, "pause");
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_A, 5);
    assert_scene(game, "play");
    assert_int_equal(rig_player_box(game).y, start.y);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    press_pad(game, pad, SDL_CONTROLLER_BUTTON_A, 5);
    assert_true(rig_player_box(game).x > start.x && rig_player_box(game).y < start.y);

    unplug_pad(game, pad);
    assert_scene(game, "pause");
    rig_tap(game, "Escape");
    assert_scene(game, "play");
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_ticks(game, 1);
    assert_scene(game, "pause");
    rig_close(game);
}

static void a_binding_and_a_hero_survive_a_restart(void **state) {
    (void)state;
    write_pack(CAVE, MEADOW);
    Game *game = open_pack();
    rig_tap(game, "Down Down Return Right Return Down Down Return Up Return");
    assert_scene(game, "bindings");
    rig_tap(game, "Down Down Down Down Return Escape");
    assert_scene(game, "bindings");
    rig_tap(game, "Return R");
    rig_close(game);

    game = open_pack();
    assert_string_equal(game_view_options(game).hero, "wren");
    start_playing(game);
    LedgeFixed ground = rig_player_box(game).y;
    rig_hold(game, "Z", 5);
    assert_int_equal(rig_player_box(game).y, ground);
    rig_hold(game, "R", 5);
    assert_true(rig_player_box(game).y < ground);

    /* Retry lost its only key, and got the old one of jump in exchange. */
    rig_hold(game, "Space", 1);
    assert_int_equal(rig_world(game)->state.tick, 0);
    rig_close(game);
}

static void a_ghost_races_until_its_level_changes(void **state) {
    (void)state;
    rig_write("level.json", CAVE);
    Game *game = rig_open((GameRequest){.path = "level.json"});
    assert_null(game->visit.playfield->ghost);
    walk_until(game, "results");
    int32_t best = game->visit.results.ticks;
    rig_close(game);

    game = rig_open((GameRequest){.path = "level.json"});
    rig_ticks(game, 20);
    assert_true(ledge_player_entity(game->visit.playfield->ghost)->body.box.x > rig_player_box(game).x);
    walk_until(game, "results");
    assert_false(game->visit.results.is_best);
    rig_close(game);

    rig_write("level.json", "{'tiles': ['.P.......F', '##########']}");
    game = rig_open((GameRequest){.path = "level.json"});
    assert_null(game->visit.playfield->ghost);
    assert_int_equal(game->save.records.items[0].best_ticks, best);
    rig_close(game);
}

static void assert_file_holds(const char *path, const char *expected) {
    char *text = ledge_file_read(path, NULL, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

/* Wins the first level with a save file that holds `text`, and returns that file's path. */
static char *win_with_save(const char *text) {
    Game *game = open_pack();
    char *path = strdup(game->save.file.path);
    rig_close(game);
    scratch_folder_write(path, text);
    game = open_pack();
    assert_non_null(strstr(game->notice, "The save file"));
    start_playing(game);
    walk_until(game, "results");
    rig_close(game);
    return path;
}

static void a_damaged_save_is_set_aside_and_a_newer_one_left_alone(void **state) {
    (void)state;
    write_pack(CAVE, MEADOW);
    const char *const damaged[] = {"{\"format\": 1, \"lev", "{\"progress\": {\"lives\": -3}}", ""};
    for (size_t index = 0; index < LEDGE_COUNT(damaged); index++) {
        char *path = win_with_save(damaged[index]);
        for (size_t earlier = 0; earlier <= index; earlier++) {
            char aside[256];
            snprintf(aside, sizeof aside, "%s.damaged-%zu", path, earlier + 1);
            assert_file_holds(aside, damaged[earlier]);
        }
        assert_true(ledge_file_exists(path));
        free(path);
    }
    const char *newer = "{\"format\": 2, \"wings\": true}";
    char *path = win_with_save(newer);
    assert_file_holds(path, newer);
    free(path);
}

static void a_folder_that_cannot_be_written_does_not_stop_play(void **state) {
    (void)state;
    write_pack(CAVE, MEADOW);
    scratch_folder_write("user", "a file is in the folder's way");
    Game *game = open_pack();
    start_playing(game);
    walk_until(game, "results");
    assert_non_null(strstr(game->notice, "cannot be written"));
    rig_tap(game, "Return");
    start_playing(game);
    assert_int_equal(game->visit.level, 1);
    rig_close(game);
}

/* The system kills a process that writes past its limit on a file's size, which picks the very byte. */
static void die_while_saving(Save *save, rlim_t bytes) {
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        signal(SIGXFSZ, SIG_DFL);
        save->high_score++;
        save_write(save, NULL);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
}

static void a_process_killed_while_saving_leaves_the_old_save(void **state) {
    (void)state;
    rig_write("level.json", CAVE);
    LedgeDiagnostics diagnostics = {0};
    Pack pack;
    Save save;
    assert_true(pack_load(&pack, "level.json", &(LedgeLoadOptions){0}, &diagnostics));
    assert_true(save_load(&save, "user", &pack, &diagnostics));
    save.high_score = 700;
    save_write(&save, &diagnostics);
    for (rlim_t bytes = 0; bytes <= 120; bytes += 40) {
        die_while_saving(&save, bytes);
        save_free(&save);
        assert_true(save_load(&save, "user", &pack, &diagnostics));
        assert_int_equal(save.high_score, 700);
    }
    assert_int_equal(diagnostics.count, 0);
    save_free(&save);
    pack_free(&pack);
}

static void a_folder_plays_its_levels_in_natural_order(void **state) {
    (void)state;
    rig_write("levels/step-10.json", "{'tiles': ['PF', '##']}");
    rig_write("levels/step-9.json", "{'include': ['blocks.json'], 'tiles': ['PF', '##']}");
    rig_write("levels/Step-1.json", CAVE);
    rig_write("levels/blocks.json", "{'blocks': {'rock': {'extends': 'ground'}}}");
    rig_write("levels/broken.json", "{'tiles': 3}");
    LedgeDiagnostics diagnostics = {0};
    Pack pack;
    assert_true(pack_load(&pack, "levels", &rig_load_options, &diagnostics));
    assert_messages(&diagnostics, "levels/broken.json:1:1: warning: left out");
    assert_int_equal(pack.levels.count, 3);
    assert_string_equal(pack.levels.items[0].name, "Cave");
    assert_string_equal(pack.levels.items[1].name, "step-9");
    assert_string_equal(pack.levels.items[2].name, "step-10");
    pack_free(&pack);
}

static void a_pack_reports_all_its_mistakes(void **state) {
    (void)state;
    rig_write("first.json", CAVE);
    rig_write("mine.json",
              "{'nmae': 'Mine',\n'levels': ['first.json',\n'first.json',\n'frist.json',\n'../up.json'],\n"
              "'title_replay': {'level': 'first.json'}}");
    LedgeDiagnostics diagnostics = {0};
    Pack pack;
    assert_false(pack_load(&pack, "mine.json", &rig_load_options, &diagnostics));
    assert_messages(&diagnostics, "mine.json:1:2: error...did you mean \"name\"\n"
                                  "mine.json:3:1: error...listed twice\n"
                                  "mine.json:4:1: error...did you mean \"first.json\"\n"
                                  "mine.json:5:1: error...outside\n"
                                  "mine.json:6:...\"replay\"");
    pack_free(&pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_pack_carries_progress_from_the_title_to_the_ending),
        SCRATCH_TEST(the_key_of_a_dash_shows_until_it_is_used),
        SCRATCH_TEST(levels_open_in_order),
        SCRATCH_TEST(deaths_return_to_the_checkpoint_until_the_game_is_over),
        SCRATCH_TEST(the_assists_slow_the_level_and_spare_lives),
        SCRATCH_TEST(a_pad_works_menus_and_play_and_losing_it_pauses),
        SCRATCH_TEST(a_binding_and_a_hero_survive_a_restart),
        SCRATCH_TEST(a_ghost_races_until_its_level_changes),
        SCRATCH_TEST(a_damaged_save_is_set_aside_and_a_newer_one_left_alone),
        SCRATCH_TEST(a_folder_that_cannot_be_written_does_not_stop_play),
        SCRATCH_TEST(a_process_killed_while_saving_leaves_the_old_save),
        SCRATCH_TEST(a_folder_plays_its_levels_in_natural_order),
        SCRATCH_TEST(a_pack_reports_all_its_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
