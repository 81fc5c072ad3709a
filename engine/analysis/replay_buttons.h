/* Joining and comparing the buttons of replays, whatever their headers. */
#ifndef LEDGE_ANALYSIS_REPLAY_BUTTONS_H
#define LEDGE_ANALYSIS_REPLAY_BUTTONS_H

#include "ledge/replay.h"

/* Adds the buttons of `more` at the end. False if memory runs out. */
static inline bool ledge_replay_append_all(LedgeReplay *replay, const LedgeReplay *more) {
    bool fits = true;
    for (uint32_t index = 0; fits && index < more->stretches.count; index++) {
        fits = ledge_replay_append(replay, more->stretches.items[index].buttons,
                                   more->stretches.items[index].ticks);
    }
    return fits;
}

/* For how many ticks from their start two replays have the same buttons. */
static inline int32_t ledge_replay_shared_ticks(const LedgeReplay *first, const LedgeReplay *second) {
    LedgeReplayCursor cursors[2] = {{0}};
    int32_t ticks = 0;
    while (ticks < ledge_min(first->ticks, second->ticks) &&
           ledge_replay_next(first, &cursors[0]) == ledge_replay_next(second, &cursors[1])) {
        ticks++;
    }
    return ticks;
}

#endif
