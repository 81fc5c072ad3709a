#include "analysis/stuck/survival.h"

#include "analysis/stuck/probe.h"
#include "analysis/stuck/situation.h"
#include "platformer/framing/framing.h"

#include <stdlib.h>

/* In ticks. */
enum {
    LONG_ENOUGH = 30 * LEDGE_TICKS_PER_SECOND,
    LONGEST_SCROLL = 180 * LEDGE_TICKS_PER_SECOND,
    LONGEST_PROBE = 90,
    MARGIN = 12, /* that the player must outlive a probe by */
};

enum {
    TRY_LIMIT = 300
};

static bool play(LedgeSurvival *survival, LedgeButtons buttons) {
    survival->ticks++;
    return ledge_survey_step(survival->survey, survival->world, buttons) == LEDGE_PLAYING;
}

static void save(LedgeSurvival *survival) {
    survival->out_of_memory |=
        !LEDGE_LIST_RESERVE(survival->snapshot, ledge_world_snapshot_size(survival->world));
    if (!survival->out_of_memory) {
        ledge_world_save(survival->world, survival->snapshot.items);
    }
}

static bool is_scrolling(const LedgeWorld *world) {
    return world->level->framing && ledge_scroll_is_under_way(world);
}

/* Holds no button. Returns the ticks that the player lives, or INT32_MAX for long enough. */
static int32_t stand_still(LedgeSurvival *survival) {
    int32_t ticks = 0;
    for (; ticks < LONG_ENOUGH || (ticks < LONGEST_SCROLL && is_scrolling(survival->world)); ticks++) {
        if (!play(survival, 0)) {
            return ticks;
        }
    }
    return INT32_MAX;
}

/* Plays on from the snapshot and adds that to the route. Returns whether it ends with the player standing. */
static bool send_probe(LedgeSurvival *survival) {
    LedgeWorld *world = survival->world;
    LedgeProbe probe = ledge_probe_begin(survival->survey, &survival->random, survival->grid);
    int32_t length = ledge_random_between(&survival->random, 1, LONGEST_PROBE);
    for (int32_t tick = 1; tick <= 2 * LONGEST_PROBE; tick++) {
        LedgeButtons buttons = ledge_probe_next(&probe, world);
        survival->out_of_memory |= !ledge_replay_append(&survival->route, buttons, 1);
        if (!play(survival, buttons)) {
            return false;
        }
        if (tick >= length && tick % survival->grid == 0 && ledge_player_is_standing(world)) {
            return true;
        }
    }
    return false;
}

void ledge_survival_begin(LedgeSurvival *survival) {
    ledge_replay_truncate(&survival->route, 0);
    survival->tries = 0;
    survival->refuge = ledge_player_cell(survival->world);
    save(survival);
    survival->verdict = stand_still(survival) == INT32_MAX ? LEDGE_SURVIVAL_RESTS : LEDGE_SURVIVAL_OPEN;
}

void ledge_survival_step(LedgeSurvival *survival) {
    LedgeWorld *world = survival->world;
    int32_t kept = survival->route.ticks;
    survival->out_of_memory |= !ledge_world_restore(world, survival->snapshot.items);
    bool stands = !survival->out_of_memory && send_probe(survival);
    LedgeRoomCell place = ledge_player_cell(world);
    bool scrolls = is_scrolling(world);
    int32_t lives = stands ? stand_still(survival) : 0;
    if (lives < MARGIN) {
        ledge_replay_truncate(&survival->route, kept);
    } else if (lives < INT32_MAX) {
        survival->out_of_memory |= !ledge_world_restore(world, survival->snapshot.items);
        LedgeReplayCursor cursor = ledge_replay_seek(&survival->route, kept);
        for (int32_t tick = kept; tick < survival->route.ticks; tick++) {
            play(survival, ledge_replay_next(&survival->route, &cursor));
        }
        save(survival);
    }
    survival->refuge = place;
    survival->verdict = lives == INT32_MAX ? LEDGE_SURVIVAL_RESTS
                        : lives >= MARGIN && survival->route.ticks >= LONG_ENOUGH && !scrolls
                            ? LEDGE_SURVIVAL_DODGES
                        : ++survival->tries == TRY_LIMIT ? LEDGE_SURVIVAL_DIES
                                                         : LEDGE_SURVIVAL_OPEN;
}

void ledge_survival_free(LedgeSurvival *survival) {
    ledge_replay_free(&survival->route);
    free(survival->snapshot.items);
}
