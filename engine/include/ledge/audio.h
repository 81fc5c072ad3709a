/* Sound effects and music. A sound is named by one string: a shipped name such as "jump", which means
 * ASSETS/sounds/jump.wav (for a tune, ASSETS/music/NAME.ogg), or the path of a WAV or OGG file, which is any
 * string with a '.' or a '/' in it. Sound is never a reason to stop: with no device, or in a build without
 * the mixer, every call does nothing, and so does every call on NULL. The device belongs to the process, so
 * open one LedgeAudio at a time and use it from one thread. */
#ifndef LEDGE_AUDIO_H
#define LEDGE_AUDIO_H

#include "ledge/api.h"

#include <stdbool.h>

LEDGE_BEGIN_API

#define LEDGE_AUDIO_FULL_VOLUME 100

typedef struct LedgeAudio LedgeAudio;

/* Opens the default device at full volume. Never fails: the result is NULL when nothing can be played, and
 * is used like any other. */
LedgeAudio *ledge_audio_open(const char *assets_folder);

/* Stops everything and releases the device. Call it before SDL is shut down. */
void ledge_audio_close(LedgeAudio *audio);

/* From now on a name means FOLDER/sounds/NAME.wav or .ogg (for a tune, in FOLDER/music) if there is one.
 * `folder` is a game's (ledge/pack.h), or NULL for none. While there is one, a file that is saved is read
 * again within half a second of ticks, and the shipped sound stands in for one that cannot be played. */
void ledge_audio_set_pack(LedgeAudio *audio, const char *folder);

/* Starts a new tick. Call it before each tick's effects, in menus too: between two calls an effect plays
 * only once, so ten coins taken together are no louder than one. */
void ledge_audio_begin_tick(LedgeAudio *audio);

/* Plays an effect, whose file is read on first use and kept. Returns NULL, except the first time that a file
 * proves unplayable: then it returns "PATH: cause", valid until the next call, and later stays silent. */
const char *ledge_audio_play_effect(LedgeAudio *audio, const char *sound);

/* Loops a tune in place of the present one, and ends a pause. Asking for the present tune lets it go on, so
 * this may be called on every tick. Returns as ledge_audio_play_effect does; a bad tune means silence. */
const char *ledge_audio_play_music(LedgeAudio *audio, const char *tune);

/* After a stop, the next tune starts from its beginning even if it is the same one. */
void ledge_audio_stop_music(LedgeAudio *audio);

/* Holds the tune where it is, and lets it go on. Effects still play. */
void ledge_audio_pause_music(LedgeAudio *audio);
void ledge_audio_resume_music(LedgeAudio *audio);

/* Volumes go from 0 to LEDGE_AUDIO_FULL_VOLUME, are clamped to that, and apply to what is already playing. */
void ledge_audio_set_effects_volume(LedgeAudio *audio, int volume);
void ledge_audio_set_music_volume(LedgeAudio *audio, int volume);

/* Forgets every file and every failure, so that edited files are read again. Effects stop. The present tune
 * goes on, unless its file has changed: then it stops, and the next request starts the new version. */
void ledge_audio_drop_cache(LedgeAudio *audio);

LEDGE_END_API

#endif
