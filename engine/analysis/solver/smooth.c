/* Smoothing a route. The search leaves needless hops and twitches, so each stretch in turn is cut or made
 * like its neighbour, and the change is kept if the run still wins, and no later. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    PASSES = 3,
    GRACE = 2,        /* the stretches after a change in which the player may be anywhere */
    LEEWAY = 2,       /* tiles */
    ENTITY_TICKS = 4, /* the ticks of one entity that make one of the solver's work */
};

/* In ticks of one entity. */
static const int64_t work_limits[] = {
    [LEDGE_COURSE_SEARCHED] = 3000000,
    [LEDGE_COURSE_ROUNDABOUT] = 3000000,
    [LEDGE_COURSE_DIRECT] = 300000,
    [LEDGE_COURSE_BRISK] = 0,
};

struct LedgeSmoother {
    const LedgeSurvey *survey;
    LedgeWorld *world;
    LedgeReplay *replay;
    LEDGE_LIST(char) snapshot; /* from before the stretch in hand */
    int32_t tick;              /* of that snapshot */
    LEDGE_LIST(LedgeCell)
    trail, trial; /* where the player is after each tick, of the route and of a change */
    int64_t work_left;

    const LedgeSimulator *simulator; /* for its root */
    int32_t kept, passes;
    bool is_in_pass, has_changed;
};

/* Some stretches from `first`, replaced by one, which may be empty. */
typedef struct Change {
    uint32_t first, count;
    LedgeStretch stretch;
} Change;

static int32_t ticks_played(const LedgeSmoother *smoother) {
    return smoother->world->state.tick - smoother->simulator->root_tick;
}

static LedgeOutcome hold(LedgeSmoother *smoother, LedgeStretch stretch) {
    LedgeOutcome outcome = (LedgeOutcome)ledge_player(smoother->world)->outcome;
    for (int32_t tick = 0; tick < stretch.ticks && outcome == LEDGE_PLAYING; tick++) {
        smoother->work_left -= smoother->world->entities.count + 2;
        outcome = ledge_survey_step(smoother->survey, smoother->world, stretch.buttons);
        smoother->trial.items[ticks_played(smoother)] = ledge_player_cell(smoother->world).cell;
    }
    return outcome;
}

static bool has_strayed(const LedgeSmoother *smoother, int32_t tick) {
    LedgeCell now = ledge_player_cell(smoother->world).cell;
    LedgeCell then = smoother->trail.items[tick];
    return ledge_abs(now.column - then.column) > LEEWAY || ledge_abs(now.row - then.row) > 2 * LEEWAY;
}

/* The run that has just been played from the snapshot is the route now. */
static void keep_trial(LedgeSmoother *smoother) {
    for (int32_t tick = smoother->tick + 1; tick <= ticks_played(smoother); tick++) {
        smoother->trail.items[tick] = smoother->trial.items[tick];
    }
}

static bool lay_trail(LedgeSmoother *smoother) {
    const LedgeReplay *replay = smoother->replay;
    if (!LEDGE_LIST_RESERVE(smoother->trail, (uint32_t)replay->ticks + 1) ||
        !LEDGE_LIST_RESERVE(smoother->trial, (uint32_t)replay->ticks + 1)) {
        return false;
    }
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        hold(smoother, replay->stretches.items[index]);
    }
    keep_trial(smoother);
    return true;
}

/* Most changes spoil the run, so one is given up as soon as it strays from the trail. */
static bool still_wins(LedgeSmoother *smoother, Change change) {
    const LedgeReplay *replay = smoother->replay;
    if (smoother->work_left <= 0 || !ledge_world_restore(smoother->world, smoother->snapshot.items)) {
        return false;
    }
    LedgeOutcome outcome = hold(smoother, change.stretch);
    uint32_t resumed = change.first + change.count;
    int32_t tick = smoother->tick; /* of the route */
    for (uint32_t index = change.first; index < replay->stretches.count && outcome == LEDGE_PLAYING;
         index++) {
        tick += replay->stretches.items[index].ticks;
        outcome = index >= resumed ? hold(smoother, replay->stretches.items[index]) : outcome;
        if (outcome == LEDGE_PLAYING && index >= resumed + GRACE && has_strayed(smoother, tick)) {
            return false;
        }
    }
    return outcome == LEDGE_WON;
}

static bool try_change(LedgeSmoother *smoother, Change change) {
    LedgeReplay *replay = smoother->replay;
    if (change.first + change.count > replay->stretches.count || !still_wins(smoother, change)) {
        return false;
    }
    LedgeReplay changed;
    if (!ledge_replay_copy(&changed, replay)) {
        return false;
    }
    ledge_replay_truncate(&changed, 0);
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
    ledge_replay_truncate(&changed, ticks_played(smoother));
    ledge_replay_free(replay);
    *replay = changed;
    return true;
}

/* Every change leaves fewer stretches or fewer buttons, so this comes to an end. */
static bool improve(LedgeSmoother *smoother, uint32_t first) {
    const LedgeReplay *replay = smoother->replay;
    const LedgeStretch *stretches = replay->stretches.items;
    LedgeStretch own = stretches[first];
    LedgeButtons before = first > 0 ? stretches[first - 1].buttons : own.buttons;
    LedgeButtons after = first + 1 < replay->stretches.count ? stretches[first + 1].buttons : own.buttons;
    LedgeButtons grounded = own.buttons & (LedgeButtons)~LEDGE_BUTTON_JUMP;
    return (grounded != own.buttons && try_change(smoother, (Change){first, 1, {own.ticks, grounded}})) ||
           try_change(smoother, (Change){first, 2, {0}}) || try_change(smoother, (Change){first, 1, {0}}) ||
           (before != own.buttons && try_change(smoother, (Change){first, 1, {own.ticks, before}})) ||
           (after != own.buttons && try_change(smoother, (Change){first, 1, {own.ticks, after}}));
}

static bool save(LedgeSmoother *smoother) {
    if (!LEDGE_LIST_RESERVE(smoother->snapshot, ledge_world_snapshot_size(smoother->world))) {
        return false;
    }
    ledge_world_save(smoother->world, smoother->snapshot.items);
    smoother->tick = ticks_played(smoother);
    return true;
}

static bool begin_pass(LedgeSmoother *smoother) {
    if (smoother->passes == PASSES || (smoother->passes > 0 && !smoother->has_changed)) {
        return false;
    }
    smoother->passes++;
    smoother->has_changed = false;
    return ledge_world_restore(smoother->world, smoother->simulator->root) && save(smoother) &&
           (smoother->passes > 1 || lay_trail(smoother));
}

/* Improves the stretch in hand, or else moves on to the next. Returns whether the pass goes on. */
static bool continue_pass(LedgeSmoother *smoother) {
    if (smoother->tick >= smoother->replay->ticks) {
        return false;
    }
    LedgeReplayCursor cursor = ledge_replay_seek(smoother->replay, smoother->tick);
    if (cursor.ticks == 0 && smoother->tick >= smoother->kept && improve(smoother, cursor.stretch)) {
        smoother->has_changed = true;
        keep_trial(smoother);
        return true;
    }
    LedgeStretch rest = smoother->replay->stretches.items[cursor.stretch];
    rest.ticks -= cursor.ticks;
    return ledge_world_restore(smoother->world, smoother->snapshot.items) &&
           hold(smoother, rest) == LEDGE_PLAYING && save(smoother);
}

LedgeSmoother *ledge_smoother_create(const LedgeSearch *search, LedgeReplay *replay, int32_t kept) {
    LedgeSmoother *smoother = malloc(sizeof *smoother);
    if (smoother) {
        *smoother = (LedgeSmoother){.survey = &search->survey,
                                    .world = search->simulator.world,
                                    .replay = replay,
                                    .work_left = work_limits[search->course],
                                    .simulator = &search->simulator,
                                    .kept = kept};
    }
    return smoother;
}

int64_t ledge_smoother_step(LedgeSmoother *smoother) {
    int64_t before = smoother->work_left;
    if (before <= 0 || !(smoother->is_in_pass || begin_pass(smoother))) {
        return 0;
    }
    smoother->is_in_pass = !smoother->is_in_pass || continue_pass(smoother);
    return 1 + (before - smoother->work_left) / ENTITY_TICKS;
}

void ledge_smoother_destroy(LedgeSmoother *smoother) {
    if (smoother) {
        free(smoother->snapshot.items);
        free(smoother->trail.items);
        free(smoother->trial.items);
        free(smoother);
    }
}
