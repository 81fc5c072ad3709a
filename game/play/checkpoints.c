#include "play/checkpoints.h"

#include <stdlib.h>
#include <string.h>

static bool add(Checkpoints *checkpoints, int32_t tick, LedgeReplay run) {
    bool added = LEDGE_LIST_APPEND(checkpoints->list, (Checkpoint){tick, tick, run});
    if (!added) {
        ledge_replay_free(&run);
    }
    return added;
}

static void forget_first(Checkpoints *checkpoints) {
    Checkpoint *items = checkpoints->list.items;
    ledge_replay_free(&items->run);
    memmove(items, items + 1, --checkpoints->list.count * sizeof *items);
}

static void forget_all(Checkpoints *checkpoints) {
    while (checkpoints->list.count > 0) {
        ledge_replay_free(&checkpoints->list.items[--checkpoints->list.count].run);
    }
}

bool checkpoints_begin(Checkpoints *checkpoints, LedgeReplay start) {
    forget_all(checkpoints);
    return add(checkpoints, 0, start);
}

bool checkpoints_follow(Checkpoints *checkpoints, const LedgeWorld *world, int32_t earliest_tick) {
    Checkpoint *last = &checkpoints->list.items[checkpoints->list.count - 1];
    int32_t tick = world->state.tick;
    /* A plugin may move the checkpoint without the action. */
    bool moved = ledge_player(world)->progress.checkpoint != last->run.start.checkpoint;
    if (!moved && !world->at_checkpoint) {
        return true;
    }
    if (!moved && last->last_tick == tick - 1) {
        last->last_tick = tick;
        return true;
    }
    while (checkpoints->list.count > 1 && checkpoints->list.items[1].first_tick <= earliest_tick) {
        forget_first(checkpoints);
    }
    LedgeReplay run;
    return ledge_replay_resume(&run, world) && add(checkpoints, tick, run);
}

void checkpoints_rewind(Checkpoints *checkpoints, int32_t tick) {
    Checkpoint *last = &checkpoints->list.items[checkpoints->list.count - 1];
    for (; checkpoints->list.count > 1 && last->first_tick > tick; last--) {
        ledge_replay_free(&last->run);
        checkpoints->list.count--;
    }
    last->last_tick = ledge_min(last->last_tick, tick);
}

void checkpoints_free(Checkpoints *checkpoints) {
    forget_all(checkpoints);
    free(checkpoints->list.items);
    *checkpoints = (Checkpoints){0};
}
