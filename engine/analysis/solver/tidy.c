/* Tidying a route. The search leaves needless hops and twitches, so each stretch in turn is cut or made like
 * its neighbour, and the change is kept if the run still wins, and no later. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    PASSES = 3,
    GRACE = 2,             /* the stretches after a change in which the player may be anywhere */
    LEEWAY = 2,            /* tiles */
    WORK_LIMIT = 12000000, /* in ticks of one entity */
};

typedef struct Tidying {
    LedgeWorld *world;
    LedgeReplay *replay;
    LEDGE_LIST(char) snapshot;   /* from before the stretch in hand */
    int32_t tick;                /* of that snapshot */
    LEDGE_LIST(LedgeCell) trail; /* where the player is as each stretch ends */
    int64_t work_left;
} Tidying;

/* Some stretches from `first`, replaced by one, which may be empty. */
typedef struct Change {
    uint32_t first, count;
    LedgeStretch stretch;
} Change;

static LedgeOutcome hold(Tidying *tidying, LedgeStretch stretch) {
    LedgeOutcome outcome = (LedgeOutcome)ledge_player(tidying->world)->outcome;
    for (int32_t tick = 0; tick < stretch.ticks && outcome == LEDGE_PLAYING; tick++) {
        tidying->work_left -= tidying->world->entities.count + 2;
        outcome = ledge_world_step(tidying->world, stretch.buttons);
    }
    return outcome;
}

static bool has_strayed(const Tidying *tidying, uint32_t stretch) {
    LedgeCell now = ledge_player_cell(tidying->world).cell;
    LedgeCell then = tidying->trail.items[stretch];
    return ledge_abs(now.column - then.column) > LEEWAY || ledge_abs(now.row - then.row) > 2 * LEEWAY;
}

/* Plays on from the snapshot, and notes where each stretch ends. */
static bool lay_trail(Tidying *tidying) {
    const LedgeReplay *replay = tidying->replay;
    if (!LEDGE_LIST_RESERVE(tidying->trail, replay->stretches.count) ||
        !ledge_world_restore(tidying->world, tidying->snapshot.items)) {
        tidying->work_left = 0;
        return false;
    }
    LedgeReplayCursor cursor = ledge_replay_seek(replay, tidying->tick);
    for (uint32_t index = cursor.stretch; index < replay->stretches.count; index++) {
        LedgeStretch stretch = replay->stretches.items[index];
        stretch.ticks -= index == cursor.stretch ? cursor.ticks : 0;
        hold(tidying, stretch);
        tidying->trail.items[index] = ledge_player_cell(tidying->world).cell;
    }
    return true;
}

/* Most changes spoil the run, so one is given up as soon as it strays from the trail. */
static bool still_wins(Tidying *tidying, Change change) {
    const LedgeReplay *replay = tidying->replay;
    if (tidying->work_left <= 0 || !ledge_world_restore(tidying->world, tidying->snapshot.items)) {
        return false;
    }
    LedgeOutcome outcome = hold(tidying, change.stretch);
    uint32_t resumed = change.first + change.count;
    for (uint32_t index = resumed; index < replay->stretches.count && outcome == LEDGE_PLAYING; index++) {
        outcome = hold(tidying, replay->stretches.items[index]);
        if (outcome == LEDGE_PLAYING && index >= resumed + GRACE && has_strayed(tidying, index)) {
            return false;
        }
    }
    return outcome == LEDGE_WON;
}

static bool try_change(Tidying *tidying, Change change) {
    LedgeReplay *replay = tidying->replay;
    if (change.first + change.count > replay->stretches.count || !still_wins(tidying, change)) {
        return false;
    }
    LedgeReplay changed = *replay;
    changed.stretches.items = NULL;
    changed.stretches.count = changed.stretches.capacity = 0;
    changed.ticks = 0;
    bool fits = true;
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        if (index == change.first) {
            fits &= ledge_replay_append(&changed, change.stretch.buttons, change.stretch.ticks);
        } else if (index < change.first || index >= change.first + change.count) {
            LedgeStretch kept = replay->stretches.items[index];
            fits &= ledge_replay_append(&changed, kept.buttons, kept.ticks);
        }
    }
    if (!fits) {
        ledge_replay_free(&changed);
        return false;
    }
    ledge_replay_truncate(&changed, tidying->world->state.tick);
    ledge_replay_free(replay);
    *replay = changed;
    return true;
}

/* Every change leaves fewer stretches or fewer buttons, so this comes to an end. */
static bool improve(Tidying *tidying, uint32_t first) {
    const LedgeReplay *replay = tidying->replay;
    const LedgeStretch *stretches = replay->stretches.items;
    LedgeStretch own = stretches[first];
    LedgeButtons before = first > 0 ? stretches[first - 1].buttons : own.buttons;
    LedgeButtons after = first + 1 < replay->stretches.count ? stretches[first + 1].buttons : own.buttons;
    LedgeButtons grounded = own.buttons & (LedgeButtons)~LEDGE_BUTTON_JUMP;
    return (grounded != own.buttons && try_change(tidying, (Change){first, 1, {own.ticks, grounded}})) ||
           try_change(tidying, (Change){first, 2, {0}}) || try_change(tidying, (Change){first, 1, {0}}) ||
           (before != own.buttons && try_change(tidying, (Change){first, 1, {own.ticks, before}})) ||
           (after != own.buttons && try_change(tidying, (Change){first, 1, {own.ticks, after}}));
}

static bool save(Tidying *tidying) {
    if (!LEDGE_LIST_RESERVE(tidying->snapshot, ledge_world_snapshot_size(tidying->world))) {
        return false;
    }
    ledge_world_save(tidying->world, tidying->snapshot.items);
    tidying->tick = tidying->world->state.tick;
    return true;
}

/* Returns whether it changed anything. */
static bool make_pass(Tidying *tidying) {
    bool changed = false;
    while (tidying->tick < tidying->replay->ticks && tidying->work_left > 0) {
        LedgeReplayCursor cursor = ledge_replay_seek(tidying->replay, tidying->tick);
        if (cursor.ticks == 0 && improve(tidying, cursor.stretch)) {
            changed = true;
            lay_trail(tidying);
            continue;
        }
        LedgeStretch rest = tidying->replay->stretches.items[cursor.stretch];
        rest.ticks -= cursor.ticks;
        if (!ledge_world_restore(tidying->world, tidying->snapshot.items) ||
            hold(tidying, rest) != LEDGE_PLAYING || !save(tidying)) {
            break;
        }
    }
    return changed;
}

void ledge_search_tidy(const LedgeSearch *search, LedgeReplay *replay) {
    Tidying tidying = {.world = search->runner.world, .replay = replay, .work_left = WORK_LIMIT};
    for (int pass = 0; pass < PASSES; pass++) {
        if (!ledge_world_restore(tidying.world, search->survey.start) || !save(&tidying) ||
            !lay_trail(&tidying) || !make_pass(&tidying)) {
            break;
        }
    }
    free(tidying.snapshot.items);
    free(tidying.trail.items);
}
