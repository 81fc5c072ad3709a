/* Listens to the mixer through SDL's disk driver. Waits are counted in recorded bytes, not in time. */
#include "support/test.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <SDL.h>

#include "build_configuration.h"
#include "ledge/audio.h"

#define ASSETS SOURCE_ROOT "/assets"
#define RECORDING "recording.raw"

enum {
    /* A quarter of a second of output, which outlasts a beep and the driver's buffers. */
    MOMENT_BYTES = 44100,
    WAV_RATE = 44100,
    BEEP_FRAMES = WAV_RATE / 10,
    BEEP_LEVEL = 4000,
    AUDIBLE_LEVEL = 500,
};

typedef struct {
    char folder[PATH_MAX];
    LedgeAudio *audio;
    /* Where in the recording the next listen begins. */
    long heard;
} Studio;

/* A square wave of a tenth of a second, and then silence up to the given length. */
static void write_beep(const char *path, uint32_t frames) {
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + frames * 2);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    /* Chunk size, PCM and mono, frames and bytes a second, bytes and bits a frame. */
    const uint32_t format[] = {16, 0x00010001, WAV_RATE, WAV_RATE * 2, 0x00100002};
    for (size_t index = 0; index < SDL_arraysize(format); index++) {
        SDL_WriteLE32(file, format[index]);
    }
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, frames * 2);
    for (uint32_t frame = 0; frame < frames && frame < BEEP_FRAMES; frame++) {
        SDL_WriteLE16(file, (uint16_t)(frame / 50 % 2 ? BEEP_LEVEL : -BEEP_LEVEL));
    }
    SDL_RWclose(file);
    assert_int_equal(truncate(path, 44 + frames * 2), 0);
}

static long recorded_bytes(void) {
    struct stat status;
    assert_int_equal(stat(RECORDING, &status), 0);
    return status.st_size & ~3L;
}

static long wait_a_moment(void) {
    long end = recorded_bytes() + MOMENT_BYTES;
    while (recorded_bytes() < end) {
        SDL_Delay(1);
    }
    return end;
}

/* Lets what was already mixed go by unheard. */
static void settle(Studio *studio) {
    studio->heard = wait_a_moment();
}

/* The highest sample from the last listen until a moment from now. */
static int listen_for_peak(Studio *studio) {
    long end = wait_a_moment();
    FILE *file = fopen(RECORDING, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, studio->heard, SEEK_SET), 0);
    int peak = 0;
    for (int16_t sample; studio->heard < end; studio->heard += (long)sizeof sample) {
        assert_int_equal(fread(&sample, sizeof sample, 1, file), 1);
        peak = SDL_max(peak, abs(sample));
    }
    fclose(file);
    return peak;
}

static int open_studio(void **state) {
    Studio *studio = calloc(1, sizeof *studio);
    *state = studio;
    const char *temporary = getenv("TMPDIR");
    snprintf(studio->folder, sizeof studio->folder, "%s/ledge-audio-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(studio->folder));
    assert_int_equal(chdir(studio->folder), 0);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    write_beep("beep.wav", BEEP_FRAMES);
    studio->audio = ledge_audio_open(ASSETS);
    assert_non_null(studio->audio);
    return 0;
}

static int close_studio(void **state) {
    Studio *studio = *state;
    ledge_audio_close(studio->audio);
    remove(RECORDING);
    remove("beep.wav");
    remove("own.wav");
    int status = chdir("/") | rmdir(studio->folder);
    free(studio);
    return status;
}

static void shipped_and_own_files_are_heard(void **state) {
    Studio *studio = *state;
    const char *effects[] = {"jump", "beep.wav", ASSETS "/music/star.ogg"};
    const char *tunes[] = {"outdoors", "beep.wav", ASSETS "/music/sky.ogg"};
    for (size_t index = 0; index < SDL_arraysize(effects); index++) {
        assert_int_equal(listen_for_peak(studio), 0);
        assert_null(ledge_audio_play_effect(studio->audio, effects[index]));
        assert_true(listen_for_peak(studio) > AUDIBLE_LEVEL);
        ledge_audio_drop_cache(studio->audio);
        settle(studio);
        assert_int_equal(listen_for_peak(studio), 0);
        assert_null(ledge_audio_play_music(studio->audio, tunes[index]));
        assert_true(listen_for_peak(studio) > AUDIBLE_LEVEL);
        ledge_audio_stop_music(studio->audio);
        settle(studio);
    }
}

static void volumes_are_separate_and_clamped(void **state) {
    Studio *studio = *state;
    ledge_audio_set_effects_volume(studio->audio, 0);
    ledge_audio_set_music_volume(studio->audio, -1);
    ledge_audio_play_effect(studio->audio, "beep.wav");
    ledge_audio_play_music(studio->audio, "beep.wav");
    assert_int_equal(listen_for_peak(studio), 0);

    ledge_audio_set_effects_volume(studio->audio, LEDGE_AUDIO_FULL_VOLUME / 2);
    ledge_audio_begin_tick(studio->audio);
    ledge_audio_play_effect(studio->audio, "beep.wav");
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL / 2);

    ledge_audio_set_music_volume(studio->audio, INT_MAX);
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
}

static void an_effect_plays_once_a_tick(void **state) {
    Studio *studio = *state;
    for (int tick = 0; tick < 2; tick++) {
        ledge_audio_begin_tick(studio->audio);
        for (int coin = 0; coin < 10; coin++) {
            ledge_audio_play_effect(studio->audio, "beep.wav");
        }
        assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
    }
}

static void an_effect_on_every_tick_does_not_pile_up(void **state) {
    Studio *studio = *state;
    for (int tick = 0; tick < 40; tick++) {
        ledge_audio_begin_tick(studio->audio);
        ledge_audio_play_effect(studio->audio, "beep.wav");
    }
    assert_in_range(listen_for_peak(studio), BEEP_LEVEL, 2 * BEEP_LEVEL);
}

static void the_same_tune_goes_on_until_stopped_or_edited(void **state) {
    Studio *studio = *state;
    write_beep("own.wav", 600 * WAV_RATE);
    ledge_audio_play_music(studio->audio, "own.wav");
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
    ledge_audio_drop_cache(studio->audio);
    ledge_audio_play_music(studio->audio, "own.wav");
    assert_int_equal(listen_for_peak(studio), 0);

    ledge_audio_stop_music(studio->audio);
    ledge_audio_play_music(studio->audio, "own.wav");
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);

    assert_int_equal(rename("beep.wav", "own.wav"), 0);
    ledge_audio_drop_cache(studio->audio);
    ledge_audio_play_music(studio->audio, "own.wav");
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
}

static void a_tune_loops_pauses_and_resumes(void **state) {
    Studio *studio = *state;
    ledge_audio_play_music(studio->audio, "beep.wav");
    settle(studio);
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
    ledge_audio_pause_music(studio->audio);
    settle(studio);
    assert_int_equal(listen_for_peak(studio), 0);
    ledge_audio_resume_music(studio->audio);
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);

    ledge_audio_pause_music(studio->audio);
    settle(studio);
    ledge_audio_play_music(studio->audio, "boss");
    assert_true(listen_for_peak(studio) > AUDIBLE_LEVEL);
}

static void assert_mentions(const char *problem, const char *path, const char *cause) {
    assert_non_null(problem);
    assert_non_null(strstr(problem, path));
    assert_non_null(strstr(problem, cause));
}

static void a_bad_file_is_reported_once(void **state) {
    Studio *studio = *state;
    /* For a WAV with no samples, the cause depends on the decoder. */
    write_beep("own.wav", 0);
    const char *cases[][2] = {
        {"missing.wav", "No such file"},
        {"no_such_name", "No such file"},
        {ASSETS, "not a regular file"},
        {SOURCE_ROOT "/LICENSE", "not a playable WAV or OGG"},
        {"own.wav", ""},
    };
    for (size_t index = 0; index < SDL_arraysize(cases); index++) {
        const char *path = cases[index][0];
        assert_mentions(ledge_audio_play_effect(studio->audio, path), path, cases[index][1]);
        assert_mentions(ledge_audio_play_music(studio->audio, path), path, cases[index][1]);
        ledge_audio_begin_tick(studio->audio);
        assert_null(ledge_audio_play_effect(studio->audio, path));
        assert_null(ledge_audio_play_music(studio->audio, path));
    }
    assert_int_equal(listen_for_peak(studio), 0);

    write_beep("own.wav", BEEP_FRAMES);
    ledge_audio_drop_cache(studio->audio);
    assert_null(ledge_audio_play_effect(studio->audio, "own.wav"));
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
    assert_null(ledge_audio_play_music(studio->audio, "own.wav"));
    assert_int_equal(listen_for_peak(studio), BEEP_LEVEL);
}

/* Plays every file of a folder by its name without the extension, and counts them. */
static int play_folder(LedgeAudio *audio, const char *path, const char *(*play)(LedgeAudio *, const char *)) {
    DIR *folder = opendir(path);
    assert_non_null(folder);
    int count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        char name[sizeof entry->d_name];
        SDL_strlcpy(name, entry->d_name, strcspn(entry->d_name, ".") + 1);
        if (name[0] != '\0') {
            const char *problem = play(audio, name);
            assert_string_equal(problem != NULL ? problem : "", "");
            count++;
        }
    }
    closedir(folder);
    return count;
}

static void every_shipped_file_loads(void **state) {
    Studio *studio = *state;
    assert_true(play_folder(studio->audio, ASSETS "/sounds", ledge_audio_play_effect) >= 40);
    assert_true(play_folder(studio->audio, ASSETS "/music", ledge_audio_play_music) >= 8);
}

static void no_device_is_harmless(void **state) {
    (void)state;
    /* The first cannot start; the second starts and then cannot open its device, as with no sound card. */
    const char *drivers[] = {"no_such_driver", "disk"};
    setenv("SDL_DISKAUDIOFILE", SOURCE_ROOT "/LICENSE/recording.raw", 1);
    for (size_t index = 0; index < SDL_arraysize(drivers); index++) {
        setenv("SDL_AUDIODRIVER", drivers[index], 1);
        LedgeAudio *audio = ledge_audio_open(ASSETS);
        assert_null(audio);
        ledge_audio_set_effects_volume(audio, 1);
        ledge_audio_set_music_volume(audio, 1);
        ledge_audio_begin_tick(audio);
        assert_null(ledge_audio_play_effect(audio, "jump"));
        assert_null(ledge_audio_play_music(audio, "missing.ogg"));
        ledge_audio_pause_music(audio);
        ledge_audio_resume_music(audio);
        ledge_audio_stop_music(audio);
        ledge_audio_drop_cache(audio);
        ledge_audio_close(audio);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    }
}

static int peak_of_jump(Studio *studio) {
    for (int tick = 0; tick < 30; tick++) {
        ledge_audio_begin_tick(studio->audio);
    }
    settle(studio);
    ledge_audio_play_effect(studio->audio, "jump");
    int peak = listen_for_peak(studio);
    settle(studio);
    return peak;
}

static void a_games_files_lie_over_the_shipped_ones_as_they_are_saved(void **state) {
    Studio *studio = *state;
    ledge_audio_set_pack(studio->audio, ".");
    int shipped = peak_of_jump(studio);
    assert_int_not_equal(shipped, BEEP_LEVEL);
    assert_int_equal(mkdir("sounds", 0700) | mkdir("music", 0700), 0);
    write_beep("sounds/jump.wav", BEEP_FRAMES);
    assert_int_equal(peak_of_jump(studio), BEEP_LEVEL);
    assert_int_equal(truncate("sounds/jump.wav", 3), 0);
    assert_int_equal(peak_of_jump(studio), shipped);

    ledge_audio_set_effects_volume(studio->audio, 0);
    assert_null(ledge_audio_play_music(studio->audio, "outdoors"));
    write_beep("music/outdoors.wav", BEEP_FRAMES);
    assert_int_equal(peak_of_jump(studio), BEEP_LEVEL);
    assert_int_equal(
        remove("sounds/jump.wav") | remove("music/outdoors.wav") | rmdir("sounds") | rmdir("music"), 0);
    int restored = peak_of_jump(studio);
    assert_true(restored > AUDIBLE_LEVEL && restored != BEEP_LEVEL);
}

#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_device_is_harmless),
        STUDIO_TEST(shipped_and_own_files_are_heard),
        STUDIO_TEST(volumes_are_separate_and_clamped),
        STUDIO_TEST(an_effect_plays_once_a_tick),
        STUDIO_TEST(an_effect_on_every_tick_does_not_pile_up),
        STUDIO_TEST(the_same_tune_goes_on_until_stopped_or_edited),
        STUDIO_TEST(a_tune_loops_pauses_and_resumes),
        STUDIO_TEST(a_games_files_lie_over_the_shipped_ones_as_they_are_saved),
        STUDIO_TEST(a_bad_file_is_reported_once),
        STUDIO_TEST(every_shipped_file_loads),
    };
    if (!LEDGE_HAS_MIXER) {
        cmocka_set_test_filter("no_device_is_harmless");
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
