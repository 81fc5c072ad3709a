/* Saves and settings: shared by several games, out of reach, and from release 1.0. */
#include "support/rig.h"

#include "ledge/file.h"
#include "ledge/window.h"
#include "support/messages.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEVEL "{'legend': {'g': 'gem'}, 'tiles': ['.Pg.g.g.F', '#########']}"
#define LOST "\xef\xbf\xbd"

/* One game's files. */
typedef struct Files {
    Pack pack;
    Save save;
    LedgeDiagnostics messages;
} Files;

static void write_levels(const char *const *paths) {
    for (; *paths; paths++) {
        rig_write(*paths, LEVEL);
    }
}
#define WRITE_LEVELS(...) write_levels((const char *const[]){__VA_ARGS__, NULL})

static Files *open_files(void) {
    Files *files = calloc(1, sizeof *files);
    assert_true(pack_load(&files->pack, "pack", &rig_load_options, &files->messages));
    assert_true(save_load(&files->save, "user", &files->pack, &files->messages));
    return files;
}

static void close_files(Files *files, const char *messages) {
    assert_messages(&files->messages, messages);
    save_free(&files->save);
    pack_free(&files->pack);
    free(files);
}

static void win(Files *files, int32_t level, int32_t ticks) {
    files->save.records.items[level].cleared = true;
    files->save.records.items[level].best_ticks = ticks;
    save_write(&files->save, &files->messages);
}

static void take_gem(Files *files, int32_t level, uint32_t gem) {
    GemSet one = {&files->pack.levels.items[level].gem_set.items[gem], .count = 1};
    assert_true(save_add_gems(&files->save, level, &one));
    save_write(&files->save, &files->messages);
}

static int32_t best_of(const Files *files, int32_t level) {
    return files->save.records.items[level].best_ticks;
}

/* The path of save.json, to free. */
static char *save_path(void) {
    Files *files = open_files();
    char *path = strdup(files->save.file.path);
    close_files(files, "");
    return path;
}

static void write_save(const char *json) {
    char *path = save_path();
    rig_write(path, json);
    free(path);
}

static void two_games_keep_each_others_records(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a.json", "pack/b.json");
    Files *first = open_files();
    Files *second = open_files();
    first->save.high_score = 900;
    first->save.journey = (Journey){1, .progress = {.lives = 9, .checkpoint = LEDGE_NONE}};
    win(first, 0, 100);
    take_gem(first, 0, 0);
    second->save.high_score = 50;
    win(second, 1, 300);
    win(second, 0, 150);
    take_gem(second, 0, 2);
    close_files(first, "");
    close_files(second, "");

    Files *later = open_files();
    assert_int_equal(best_of(later, 0), 100);
    assert_int_equal(best_of(later, 1), 300);
    assert_int_equal(later->save.high_score, 900);
    assert_int_equal(later->save.records.items[0].gems, 2);
    assert_false(save_has_gem(&later->save, 0, (Gem){"main", {4, 0}}));
    assert_true(save_has_gem(&later->save, 0, (Gem){"main", {6, 0}}));
    assert_int_equal(later->save.journey.level, 1);
    assert_int_equal(later->save.journey.progress.lives, 9);
    close_files(later, "");
}

static void offer_ghost(const Files *files, int32_t index, const LedgeLevel *level, int32_t ticks) {
    LedgeReplay run;
    ledge_replay_start(&run, level, LEDGE_NEW_PROGRESS);
    assert_true(ledge_replay_append(&run, LEDGE_BUTTON_RIGHT, ticks));
    save_offer_ghost(&files->save, index, level, &run);
    ledge_replay_free(&run);
}

static LedgeLevel *load_level(const Files *files) {
    LedgeDiagnostics diagnostics = {0};
    return ledge_level_load(files->pack.levels.items[0].path, &rig_load_options, &diagnostics);
}

static void processes_that_write_at_once_lose_nothing(void **state) {
    (void)state;
    enum {
        WRITERS = 4,
        EACH = 8
    };
    for (int level = 0; level < WRITERS * EACH; level++) {
        char path[32];
        snprintf(path, sizeof path, "pack/%d.json", level);
        rig_write(path, LEVEL);
    }
    Files *files = open_files();
    LedgeLevel *level = load_level(files);
    for (int32_t writer = 0; writer < WRITERS; writer++) {
        if (fork() == 0) {
            for (int32_t index = writer; index < WRITERS * EACH; index += WRITERS) {
                win(files, index, 100 + index);
                take_gem(files, index, 1);
                offer_ghost(files, 0, level, 500 - index);
            }
            _exit(files->messages.count > 0);
        }
    }
    for (int status; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    close_files(files, "");

    files = open_files();
    for (int32_t index = 0; index < WRITERS * EACH; index++) {
        assert_int_equal(best_of(files, index), 100 + index);
        assert_int_equal(files->save.records.items[index].found.count, 1);
    }
    LedgeReplay ghost;
    assert_true(save_read_ghost(&files->save, 0, level, &ghost));
    assert_int_equal(ghost.ticks, 500 - (WRITERS * EACH - 1));
    ledge_replay_free(&ghost);
    ledge_level_destroy(level);
    close_files(files, "");
}

static const char *key_of(Settings *settings, size_t row) {
    return bindings_names(&settings->bindings, row, LEDGE_DEVICE_KEYBOARD)[0];
}

static void two_games_keep_each_others_settings(void **state) {
    (void)state;
    Settings first;
    Settings second;
    Settings later;
    settings_load(&first, "user", NULL);
    settings_load(&second, "user", NULL);
    first.music_volume = 10;
    first.ghost = false;
    bindings_assign(&first.bindings, 0, LEDGE_DEVICE_KEYBOARD, "1");
    settings_write(&first, NULL);
    second.speed = 70;
    bindings_assign(&second.bindings, 1, LEDGE_DEVICE_KEYBOARD, "2");
    settings_write(&second, NULL);
    first.ghost = true;
    settings_write(&first, NULL);
    settings_load(&later, "user", NULL);
    assert_int_equal(later.music_volume, 10);
    assert_int_equal(later.speed, 70);
    assert_true(later.ghost);
    assert_string_equal(key_of(&later, 0), "1");
    assert_string_equal(key_of(&later, 1), "2");
    settings_free(&later);

    /* One key never ends up with two controls. */
    bindings_assign(&second.bindings, 2, LEDGE_DEVICE_KEYBOARD, "1");
    settings_write(&second, NULL);
    settings_load(&later, "user", NULL);
    assert_string_equal(key_of(&later, 2), "1");
    assert_string_equal(key_of(&later, 0), key_of(&second, 0));
    settings_free(&later);
    settings_free(&second);
    settings_free(&first);
}

static void names_that_are_not_utf8_keep_their_own_records(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a\xe8.json", "pack/a\xe9.json", "pack/a%E9.json", ("pack/a" LOST ".json"));
    for (int32_t level = 0; level < 4; level++) {
        Files *files = open_files();
        assert_int_equal(files->save.journey.level, ledge_max(level - 1, 0));
        assert_int_equal(best_of(files, level), 0);
        files->save.journey.level = level;
        win(files, level, 100 + level);
        take_gem(files, level, 0);
        close_files(files, "");
    }
    Files *files = open_files();
    assert_int_equal(files->save.records.count, 4);
    for (int32_t level = 0; level < 4; level++) {
        assert_int_equal(best_of(files, level), 100 + level);
        assert_int_equal(files->save.records.items[level].found.count, 1);
    }
    close_files(files, "");
}

static void a_save_in_which_release_1_0_repeated_a_key_opens(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a\xe8.json", "pack/a\xe9.json", "pack/b\xe9.json", "pack/c.json");
    write_save("{'level': 'b" LOST ".json', 'high_score': 7, 'levels': {"
               "'a" LOST ".json': {'cleared': true, 'best_ticks': 50}, 'a" LOST
               ".json': {'cleared': true, 'best_ticks': 20},"
               "'b" LOST ".json': {'cleared': true, 'best_ticks': 35, 'gems': 2}, 'c.json': {'cleared': "
               "true, 'best_ticks': 40},"
               "'b" LOST ".json': {'cleared': true, 'best_ticks': 30}, 'gone" LOST
               "': {'cleared': true}, 'gone" LOST "': {}}}");
    for (int opening = 0; opening < 2; opening++) {
        Files *files = open_files();
        save_write(&files->save, &files->messages);
        for (int32_t level = 0; level < 4; level++) {
            assert_int_equal(best_of(files, level), level == 0 ? 50 : 10 * (level + 1));
        }
        assert_int_equal(save_gems_found(&files->save, 2), 2);
        assert_int_equal(files->save.journey.level, 2);
        assert_int_equal(files->save.high_score, 7);
        assert_int_equal(files->save.records.count, 5);
        close_files(files, "");
    }
}

static void a_ghost_tells_which_level_release_1_0_meant(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a\xe8.json", "pack/a\xe9.json");
    write_save("{}");
    Files *files = open_files();
    LedgeLevel *level = load_level(files);
    offer_ghost(files, 1, level, 10);
    ledge_level_destroy(level);
    close_files(files, "");
    write_save("{'levels': {'a" LOST ".json': {'cleared': true, 'best_ticks': 10}}}");
    files = open_files();
    save_write(&files->save, &files->messages);
    assert_int_equal(best_of(files, 0), 0);
    assert_int_equal(best_of(files, 1), 10);
    close_files(files, "");
}

static void a_count_of_gems_from_release_1_0_stands_until_it_is_passed(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a.json", "pack/b.json");
    write_save(
        "{'levels': {'a.json': {'cleared': true, 'gems': 2}, 'b.json': {'cleared': true, 'gems': 3}}}");
    for (uint32_t gem = 0; gem < 3; gem++) {
        Files *files = open_files();
        assert_int_equal(save_gems_found(&files->save, 0), 2);
        assert_false(save_has_gem(&files->save, 0, (Gem){"main", {6, 0}}));
        assert_true(save_has_gem(&files->save, 1, (Gem){"main", {6, 0}}));
        take_gem(files, 0, gem);
        assert_int_equal(save_totals(&files->save, &files->pack).gems_found, gem < 2 ? 5 : 6);
        close_files(files, "");
    }
}

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

/* A link to itself cannot be read even by root, whom permissions do not stop. */
static void a_save_that_cannot_be_read_is_left_alone(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a.json", "pack/b.json");
    write_save("{'high_score': 7}");
    char *path = save_path();
    Files *earlier = open_files();
    assert_int_equal(rename(path, "kept") + symlink("save.json", path), 0);
    Files *later = open_files();
    assert_int_equal(later->save.file.status, STORED_UNREADABLE);
    win(earlier, 0, 100);
    win(earlier, 0, 90);
    assert_true(is_link(path));

    /* Only the game that had read it goes on saving. */
    assert_int_equal(rename("kept", path), 0);
    save_write(&earlier->save, &earlier->messages);
    win(later, 1, 100);
    close_files(earlier, "save.json:1:1: warning: cannot read the file...left alone");
    close_files(later, "save.json:1:1: warning: cannot read the file...left alone");
    later = open_files();
    assert_int_equal(later->save.high_score, 7);
    assert_int_equal(best_of(later, 0), 90);
    assert_int_equal(best_of(later, 1), 0);
    close_files(later, "");
    free(path);
}

static void settings_that_cannot_be_read_are_left_alone(void **state) {
    (void)state;
    rig_write("level.json", LEVEL);
    rig_write("user/settings.json/inside", "");
    Game *game = rig_open((GameRequest){.path = "level.json"});
    assert_non_null(strstr(game->notice, "settings file cannot be read"));
    game_change_settings(game);
    rig_close(game);
    assert_true(ledge_file_exists("user/settings.json/inside"));
}

static void a_file_that_goes_bad_during_play_is_not_overwritten(void **state) {
    (void)state;
    WRITE_LEVELS("pack/a.json");
    Files *files = open_files();
    char *path = strdup(files->save.file.path);
    rig_write(path, "{'high");
    win(files, 0, 100);
    assert_messages(&files->messages, "set aside as save.json.damaged-1\nnot closed");
    rig_write(path, "{'format': 2}");
    win(files, 0, 90);
    close_files(files, "a newer Ledge");
    char *text = ledge_file_read(path, NULL, NULL);
    assert_string_equal(text, "{\"format\": 2}");
    free(text);
    free(path);
}

static void assert_private(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
}

static void the_users_folder_is_private_and_never_relative(void **state) {
    (void)state;
    char *here = realpath(".", NULL);
    mode_t mask = umask(0);
    setenv("HOME", here, 1);
    const char *const cases[][2] = {{"data", "/.local/share/a/"}, {"", "/.local/share/a/"}, {here, "/a/"}};
    for (size_t index = 0; index < LEDGE_COUNT(cases); index++) {
        setenv("XDG_DATA_HOME", cases[index][0], 1);
        char *folder = ledge_user_folder("a");
        assert_memory_equal(folder, here, strlen(here));
        assert_string_equal(folder + strlen(here), cases[index][1]);
        assert_private(folder);
        free(folder);
    }
    assert_false(ledge_file_exists("data"));
    unsetenv("HOME");
    setenv("XDG_DATA_HOME", "data", 1);
    assert_null(ledge_user_folder("a"));

    WRITE_LEVELS("pack/a.json");
    Files *files = open_files();
    win(files, 0, 100);
    close_files(files, "");
    assert_private("user/saves");
    umask(mask);
    free(here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_games_keep_each_others_records),
        SCRATCH_TEST(processes_that_write_at_once_lose_nothing),
        SCRATCH_TEST(two_games_keep_each_others_settings),
        SCRATCH_TEST(names_that_are_not_utf8_keep_their_own_records),
        SCRATCH_TEST(a_save_in_which_release_1_0_repeated_a_key_opens),
        SCRATCH_TEST(a_ghost_tells_which_level_release_1_0_meant),
        SCRATCH_TEST(a_count_of_gems_from_release_1_0_stands_until_it_is_passed),
        SCRATCH_TEST(a_save_that_cannot_be_read_is_left_alone),
        SCRATCH_TEST(settings_that_cannot_be_read_are_left_alone),
        SCRATCH_TEST(a_file_that_goes_bad_during_play_is_not_overwritten),
        SCRATCH_TEST(the_users_folder_is_private_and_never_relative),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
