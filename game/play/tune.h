/* The music that goes with a world. */
#ifndef GAME_PLAY_TUNE_H
#define GAME_PLAY_TUNE_H

#include "ledge/level.h"

/* A name for ledge_audio_play_music, or NULL for silence. */
static inline const char *play_tune_for(const LedgeWorld *world) {
    if (ledge_player(world)->outcome != LEDGE_PLAYING) {
        return NULL;
    }
    if (ledge_player(world)->star > 0) {
        return "star";
    }
    if (ledge_world_lock_music(world)) {
        return ledge_world_lock_music(world);
    }
    return world->area.music ? world->area.music : world->area.theme;
}

#endif
