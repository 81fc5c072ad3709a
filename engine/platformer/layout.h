/* A world's variables are, in turn: the switches, the LedgePlayer, the counters, and each extension's state.
 */
#ifndef LEDGE_PLATFORMER_LAYOUT_H
#define LEDGE_PLATFORMER_LAYOUT_H

#include "ledge/level.h"

static inline uint32_t ledge_layout_words(size_t bytes) {
    return (uint32_t)((bytes + sizeof(int32_t) - 1) / sizeof(int32_t));
}

/* The first word of an extension's state. One past the last extension gives the number of words in all. */
static inline uint32_t ledge_layout_extension_start(const LedgeLevel *level, uint32_t extension) {
    uint32_t start = level->switch_count + ledge_layout_words(sizeof(LedgePlayer)) + level->counter_count;
    for (uint32_t index = 0; index < extension; index++) {
        start += ledge_layout_words(level->extensions[index]->state_size);
    }
    return start;
}

#endif
