#include "ledge/audio.h"

#include <stddef.h>

#include "build_configuration.h"
#include "os/files.h"
#include "os/libraries.h"
#include "os/page.h"

#if LEDGE_HAS_MIXER

#include "ledge/file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    SAMPLE_RATE = 44100,
    /* 12 ms, less than a tick, so that a jump is heard as it is seen. A page mixes between its frames,
     * and needs enough to last through one. */
    BUFFER_FRAMES = OS_IS_PAGE ? 1024 : 512,
    CHANNEL_COUNT = 16,
    /* Copies of one effect add up; more than this would only clip. */
    CHANNELS_PER_EFFECT = 2,
    CAUSE_SIZE = 256,
    WATCH_TICKS = 30,
};

/* An effect that has been asked for, or a tune that has failed. With no samples it stays silent. */
typedef struct Sound {
    struct Sound *next;
    Mix_Chunk *samples;
    /* Marks the channels on which the effect plays. */
    int group;
    bool played_this_tick;
    uint64_t stamp;
    char path[];
} Sound;

struct LedgeAudio {
    Sound *effects;
    Sound *failed_tunes;
    /* Tunes are streamed, so only the present one is open. */
    Mix_Music *music;
    char music_path[PATH_MAX];
    uint64_t music_stamp;
    char problem[PATH_MAX + CAUSE_SIZE];
    char *pack_folder;   /* or NULL */
    char tune[PATH_MAX]; /* the one last asked for, until it is stopped */
    uint32_t ticks;
    bool has_unreported_problem;
    bool awaits_tune; /* its file is still being fetched */
    char assets_folder[];
};

static Sound *find_sound(Sound *list, const char *path) {
    while (list != NULL && strcmp(list->path, path) != 0) {
        list = list->next;
    }
    return list;
}

static Sound *add_sound(Sound **list, const char *path) {
    size_t path_size = strlen(path) + 1;
    Sound *sound = calloc(1, sizeof *sound + path_size);
    if (sound != NULL) {
        memcpy(sound->path, path, path_size);
        sound->stamp = ledge_file_stamp(path);
        sound->group = *list != NULL ? (*list)->group + 1 : 0;
        sound->next = *list;
        *list = sound;
    }
    return sound;
}

static void free_sounds(Sound **list) {
    while (*list != NULL) {
        Sound *sound = *list;
        *list = sound->next;
        Mix_FreeChunk(sound->samples);
        free(sound);
    }
}

static bool find_in_pack(const LedgeAudio *audio, const char *name, const char *folder, char path[PATH_MAX]) {
    static const char *const extensions[] = {"ogg", "wav", "OGG", "WAV"};
    bool found = false;
    for (size_t index = 0; audio->pack_folder != NULL && !found && index < LEDGE_COUNT(extensions); index++) {
        const char *problem = NULL;
        (void)snprintf(path, PATH_MAX, "%s/%s.%s", folder, name, extensions[index]);
        char *inside = ledge_path_inside(audio->pack_folder, path, &problem);
        found = inside != NULL && ledge_file_exists(inside);
        SDL_strlcpy(path, found ? inside : "", PATH_MAX);
        free(inside);
    }
    return found;
}

static void resolve_shipped(const LedgeAudio *audio, const char *name, const char *folder,
                            char path[PATH_MAX]) {
    const char *extension = strcmp(folder, "music") == 0 ? "ogg" : "wav";
    if (snprintf(path, PATH_MAX, "%s/%s/%s.%s", audio->assets_folder, folder, name, extension) >= PATH_MAX) {
        path[0] = '\0';
    }
}

/* Returns whether it is the game's own, for which a shipped one may stand in. */
static bool resolve(const LedgeAudio *audio, const char *name, const char *folder, char path[PATH_MAX]) {
    if (strpbrk(name, "./") != NULL) {
        SDL_strlcpy(path, name, PATH_MAX);
        return false;
    }
    bool own = find_in_pack(audio, name, folder, path);
    if (!own) {
        resolve_shipped(audio, name, folder, path);
    }
    return own;
}

static const char *report(LedgeAudio *audio, const char *path, const char *cause) {
    (void)snprintf(audio->problem, sizeof audio->problem, "%s: %s", path, cause);
    return audio->problem;
}

static const char *report_undecodable(LedgeAudio *audio, const char *path) {
    char cause[CAUSE_SIZE];
    snprintf(cause, sizeof cause, "not a playable WAV or OGG file (%s)", Mix_GetError());
    return report(audio, path, cause);
}

/* Says more than the mixer would, and keeps it from waiting for ever on a pipe. */
static const char *check_file(LedgeAudio *audio, const char *path) {
    OsFileStatus status = ledge_os_status(path);
    if (status.type == OS_MISSING) {
        return report(audio, path, strerror(status.error));
    }
    return status.type == OS_ORDINARY_FILE ? NULL : report(audio, path, "not a regular file");
}

static bool open_device(void) {
    ledge_os_silence_sound_system();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    return true;
}

LedgeAudio *ledge_audio_open(const char *assets_folder) {
    size_t folder_size = strlen(assets_folder) + 1;
    LedgeAudio *audio = calloc(1, sizeof *audio + folder_size);
    if (audio == NULL || !open_device()) {
        free(audio);
        return NULL;
    }
    memcpy(audio->assets_folder, assets_folder, folder_size);
    ledge_audio_set_effects_volume(audio, LEDGE_AUDIO_FULL_VOLUME);
    ledge_audio_set_music_volume(audio, LEDGE_AUDIO_FULL_VOLUME);
    return audio;
}

void ledge_audio_close(LedgeAudio *audio) {
    if (audio == NULL) {
        return;
    }
    ledge_audio_stop_music(audio);
    ledge_audio_drop_cache(audio);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio->pack_folder);
    free(audio);
}

void ledge_audio_set_pack(LedgeAudio *audio, const char *folder) {
    if (audio != NULL) {
        free(audio->pack_folder);
        audio->pack_folder = folder ? strdup(folder) : NULL;
    }
}

static const char *load_effect(LedgeAudio *audio, Sound *effect) {
    const char *problem = check_file(audio, effect->path);
    if (problem != NULL) {
        return problem;
    }
    effect->samples = Mix_LoadWAV(effect->path);
    if (effect->samples == NULL) {
        return report_undecodable(audio, effect->path);
    }
    return effect->samples->alen > 0 ? NULL : report(audio, effect->path, "holds no sound");
}

/* A new effect is always heard: it takes over from its own oldest copy, or from the oldest sound of all. */
static int choose_channel(const Sound *effect) {
    int copies = 0;
    int idle = -1;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!Mix_Playing(channel)) {
            idle = channel;
        } else if (Mix_GetChunk(channel) == effect->samples) {
            copies++;
        }
    }
    if (copies >= CHANNELS_PER_EFFECT) {
        return Mix_GroupOldest(effect->group);
    }
    return idle >= 0 ? idle : Mix_GroupOldest(-1);
}

const char *ledge_audio_play_effect(LedgeAudio *audio, const char *sound) {
    if (audio == NULL || !sound[0]) {
        return NULL;
    }
    char path[PATH_MAX];
    bool own = resolve(audio, sound, "sounds", path);
    const char *problem = NULL;
    Sound *effect = find_sound(audio->effects, path);
    if (effect == NULL) {
        effect = add_sound(&audio->effects, path);
        if (effect == NULL) {
            return report(audio, path, "out of memory");
        }
        problem = load_effect(audio, effect);
        if (own && effect->samples == NULL) {
            resolve_shipped(audio, sound, "sounds", path);
            effect->samples = Mix_LoadWAV(path);
        }
    }
    if (effect->samples != NULL && !effect->played_this_tick) {
        effect->played_this_tick = true;
        int channel = Mix_PlayChannel(choose_channel(effect), effect->samples, 0);
        if (channel >= 0) {
            Mix_GroupChannel(channel, effect->group);
        }
    }
    return problem;
}

static const char *start_music(LedgeAudio *audio, const char *path) {
    audio->music_stamp = ledge_file_stamp(path);
    const char *problem = check_file(audio, path);
    if (problem != NULL) {
        return problem;
    }
    audio->music = Mix_LoadMUS(path);
    if (audio->music == NULL) {
        return report_undecodable(audio, path);
    }
    /* Looping a file with no samples would spin the mixer's thread. */
    if (Mix_MusicDuration(audio->music) == 0.0) {
        return report(audio, path, "holds no sound");
    }
    if (Mix_PlayMusic(audio->music, -1) != 0) {
        return report_undecodable(audio, path);
    }
    SDL_strlcpy(audio->music_path, path, sizeof audio->music_path);
    return NULL;
}

static void close_music(LedgeAudio *audio) {
    if (audio->music != NULL) {
        Mix_HaltMusic();
        Mix_FreeMusic(audio->music);
        audio->music = NULL;
    }
}

static const char *play_file(LedgeAudio *audio, const char *path) {
    if (audio->music != NULL && strcmp(audio->music_path, path) == 0) {
        Mix_ResumeMusic();
        return NULL;
    }
    close_music(audio);
    audio->awaits_tune = ledge_os_is_awaited(path);
    if (audio->awaits_tune || find_sound(audio->failed_tunes, path) != NULL) {
        return NULL;
    }
    const char *problem = start_music(audio, path);
    if (problem != NULL) {
        close_music(audio);
        add_sound(&audio->failed_tunes, path);
    }
    return problem;
}

static const char *start_tune(LedgeAudio *audio) {
    char path[PATH_MAX];
    bool own = resolve(audio, audio->tune, "music", path);
    const char *problem =
        own && find_sound(audio->failed_tunes, path) != NULL ? NULL : play_file(audio, path);
    if (own && find_sound(audio->failed_tunes, path) != NULL) {
        resolve_shipped(audio, audio->tune, "music", path);
        if (ledge_file_exists(path)) {
            play_file(audio, path);
        } else {
            close_music(audio);
        }
    }
    return problem;
}

const char *ledge_audio_play_music(LedgeAudio *audio, const char *tune) {
    if (audio == NULL) {
        return NULL;
    }
    SDL_strlcpy(audio->tune, tune, sizeof audio->tune);
    const char *problem = start_tune(audio);
    problem = audio->has_unreported_problem ? audio->problem : problem;
    audio->has_unreported_problem = false;
    return problem;
}

void ledge_audio_stop_music(LedgeAudio *audio) {
    if (audio != NULL) {
        audio->tune[0] = '\0';
        close_music(audio);
    }
}

static bool any_has_changed(const Sound *list) {
    while (list != NULL && list->stamp == ledge_file_stamp(list->path)) {
        list = list->next;
    }
    return list != NULL;
}

/* A game's sounds are heard as they were last saved. A new file needs no watching, as names are looked up
 * each time. */
static void follow_saved_files(LedgeAudio *audio) {
    if (any_has_changed(audio->effects) || any_has_changed(audio->failed_tunes) ||
        (audio->music != NULL && ledge_file_stamp(audio->music_path) != audio->music_stamp)) {
        ledge_audio_drop_cache(audio);
    }
    if (audio->tune[0] && !Mix_PausedMusic()) {
        audio->has_unreported_problem |= start_tune(audio) != NULL;
    }
}

void ledge_audio_begin_tick(LedgeAudio *audio) {
    if (audio == NULL) {
        return;
    }
    if ((audio->pack_folder != NULL || audio->awaits_tune) && ++audio->ticks % WATCH_TICKS == 0) {
        follow_saved_files(audio);
    }
    for (Sound *effect = audio->effects; effect != NULL; effect = effect->next) {
        effect->played_this_tick = false;
    }
}

void ledge_audio_pause_music(LedgeAudio *audio) {
    if (audio != NULL) {
        Mix_PauseMusic();
    }
}

void ledge_audio_resume_music(LedgeAudio *audio) {
    if (audio != NULL) {
        Mix_ResumeMusic();
    }
}

static int mixer_volume(int volume) {
    return SDL_clamp(volume, 0, LEDGE_AUDIO_FULL_VOLUME) * MIX_MAX_VOLUME / LEDGE_AUDIO_FULL_VOLUME;
}

void ledge_audio_set_effects_volume(LedgeAudio *audio, int volume) {
    if (audio != NULL) {
        Mix_Volume(-1, mixer_volume(volume));
    }
}

void ledge_audio_set_music_volume(LedgeAudio *audio, int volume) {
    if (audio != NULL) {
        Mix_VolumeMusic(mixer_volume(volume));
    }
}

void ledge_audio_drop_cache(LedgeAudio *audio) {
    if (audio == NULL) {
        return;
    }
    free_sounds(&audio->effects);
    free_sounds(&audio->failed_tunes);
    if (audio->music != NULL && ledge_file_stamp(audio->music_path) != audio->music_stamp) {
        close_music(audio);
    }
}

#else

LedgeAudio *ledge_audio_open(const char *assets_folder) {
    (void)assets_folder;
    return NULL;
}

void ledge_audio_close(LedgeAudio *audio) {
    (void)audio;
}

void ledge_audio_set_pack(LedgeAudio *audio, const char *folder) {
    (void)audio;
    (void)folder;
}

void ledge_audio_begin_tick(LedgeAudio *audio) {
    (void)audio;
}

const char *ledge_audio_play_effect(LedgeAudio *audio, const char *sound) {
    (void)audio;
    (void)sound;
    return NULL;
}

const char *ledge_audio_play_music(LedgeAudio *audio, const char *tune) {
    (void)audio;
    (void)tune;
    return NULL;
}

void ledge_audio_stop_music(LedgeAudio *audio) {
    (void)audio;
}

void ledge_audio_pause_music(LedgeAudio *audio) {
    (void)audio;
}

void ledge_audio_resume_music(LedgeAudio *audio) {
    (void)audio;
}

void ledge_audio_set_effects_volume(LedgeAudio *audio, int volume) {
    (void)audio;
    (void)volume;
}

void ledge_audio_set_music_volume(LedgeAudio *audio, int volume) {
    (void)audio;
    (void)volume;
}

void ledge_audio_drop_cache(LedgeAudio *audio) {
    (void)audio;
}

#endif
