#include "analysis/difficulty/risk.h"

#include "analysis/solver/novelty.h"

#include <stdlib.h>

/* In ticks. */
enum {
    REACTION = 12,
    TIME_TO_SPARE = 5,
    SAFE_AFTER = 24, /* a player who has lasted so long, and has footing, is out of trouble */
    HORIZON = 150,   /* and so is one who has lasted so long without */
};

/* A reflex that is needed goes wrong once in so many times: if it must come at once, and if there is time to
 * spare, as in steering a jump that would go too far. */
enum {
    SUDDEN_FUMBLE = 4,
    FORESEEN_FUMBLE = 60,
};

/* The chance of being this much early, and likewise late. Half of all presses are within two ticks, and one
 * in eighty is a third of a second out. If the first few are harmless, so are the rest taken to be. */
static const struct {
    int32_t ticks, chance;
} errors[] = {
    {LEDGE_LARGEST_ERROR, 6000}, {8, 35000}, {3, 110000}, {12, 15000}, {5, 70000}, {2, 110000}, {1, 110000}};
enum {
    TELLING_ERRORS = 3
};

/* As for a player who is heading right. */
enum {
    AHEAD = LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN,
    BACK = LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RUN,
    JUMP = LEDGE_BUTTON_JUMP,
};

/* Some buttons for some ticks, and then others. */
typedef struct Reflex {
    LedgeButtons first;
    int32_t ticks;
    LedgeButtons then;
} Reflex;

static const Reflex reflexes[] = {
    {BACK, 10, 0},
    {0, 0, 0},
    {AHEAD, 1, AHEAD | JUMP},
    {AHEAD | JUMP, 0, AHEAD | JUMP},
    {BACK, 1, BACK | JUMP},
    {BACK, 0, BACK},
    {0, 1, JUMP},
    {AHEAD, 0, AHEAD},
    {AHEAD | JUMP, 10, BACK},
    {AHEAD | JUMP, 20, BACK},
    {BACK | JUMP, 10, AHEAD},
    {AHEAD | JUMP, 5, BACK},
    {AHEAD | JUMP, 15, BACK},
    {AHEAD | JUMP, 28, BACK},
    {BACK | JUMP, 5, AHEAD},
    {AHEAD, 10, AHEAD | JUMP},
    {AHEAD | JUMP, 1, AHEAD | JUMP | LEDGE_BUTTON_ACTION},
};

/* A plan with one change, and all that follows it, early or late. */
typedef struct Trial {
    LedgeTrials *trials;
    const LedgePlan *plan;
    int32_t change, error;
    int32_t strength;    /* the least that the player would have had without the error */
    int32_t harm;        /* the chance of death that the last failure stands for */
    LedgeRoomCell place; /* of that */
} Trial;

void ledge_trials_save(LedgeTrials *trials, LedgeSnapshot *snapshot) {
    trials->out_of_memory |= !LEDGE_LIST_RESERVE(*snapshot, ledge_world_snapshot_size(trials->world));
    if (!trials->out_of_memory) {
        ledge_world_save(trials->world, snapshot->items);
    }
}

void ledge_trials_restore(LedgeTrials *trials, const LedgeSnapshot *snapshot) {
    trials->out_of_memory = trials->out_of_memory || !ledge_world_restore(trials->world, snapshot->items);
}

LedgeOutcome ledge_trials_step(LedgeTrials *trials, LedgeButtons buttons) {
    trials->work += trials->world->entities.count + 2;
    return trials->out_of_memory ? LEDGE_DIED : ledge_world_step(trials->world, buttons);
}

void ledge_trials_free(LedgeTrials *trials) {
    ledge_world_destroy(trials->world);
    free(trials->before_error.items);
    free(trials->noticed.items);
    free(trials->landed.items);
    free(trials->between_moves.items);
}

int32_t ledge_player_strength(const LedgeWorld *world) {
    int32_t health = ledge_player_health(world, ledge_player_entity(world));
    return health > 0 ? health : 1 + (ledge_player(world)->progress.form != LEDGE_FORM_SMALL);
}

bool ledge_player_has_footing(const LedgeWorld *world) {
    return !ledge_player_is_airborne(world);
}

/* A hit ends a trial as a death does, and counts as its share of one. */
static LedgeOutcome step(Trial *trial, LedgeButtons buttons) {
    LedgeOutcome outcome = ledge_trials_step(trial->trials, buttons);
    const LedgeWorld *world = trial->trials->world;
    if (outcome == LEDGE_DIED || ledge_player_strength(world) < trial->strength) {
        trial->harm = LEDGE_CERTAIN / (outcome == LEDGE_DIED ? 1 : ledge_max(trial->strength, 1));
        trial->place = ledge_player_cell(world);
        trial->place.cell.column = ledge_clamp(trial->place.cell.column, 0, world->area.width - 1);
        trial->place.cell.row = ledge_clamp(trial->place.cell.row, 0, world->area.height - 1);
        return LEDGE_DIED;
    }
    return outcome;
}

static LedgeButtons mirrored(LedgeButtons buttons) {
    return buttons & (LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RIGHT)
               ? buttons ^ (LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RIGHT)
               : buttons;
}

static bool reflex_saves(Trial *trial, const Reflex *reflex) {
    const LedgeWorld *world = trial->trials->world;
    const LedgeEntity *self = ledge_player_entity(world);
    bool leftward = self->body.vx ? self->body.vx < 0 : self->facing < 0;
    for (int32_t tick = 0; tick < HORIZON; tick++) {
        LedgeButtons buttons = tick < reflex->ticks ? reflex->first : reflex->then;
        LedgeOutcome outcome = step(trial, leftward ? mirrored(buttons) : buttons);
        if (outcome != LEDGE_PLAYING) {
            return outcome == LEDGE_WON;
        }
        if (tick >= SAFE_AFTER && ledge_player_has_footing(world)) {
            break;
        }
    }
    return true;
}

/* The trial keeps the failure that called for them, if it has one. */
static bool any_reflex_saves(Trial *trial, const LedgeSnapshot *from) {
    Trial attempt = *trial;
    for (size_t index = 0; index < LEDGE_COUNT(reflexes); index++) {
        ledge_trials_restore(trial->trials, from);
        if (reflex_saves(&attempt, &reflexes[index])) {
            return true;
        }
    }
    *trial = trial->harm > 0 ? *trial : attempt;
    return false;
}

/* After the plan's end its last buttons stay down. */
static LedgeButtons mistimed(const Trial *trial, int32_t tick) {
    const LedgePlan *plan = trial->plan;
    int32_t index =
        tick < trial->change + trial->error ? ledge_min(tick, trial->change - 1) : tick - trial->error;
    return plan->buttons[ledge_min(index, plan->count - 1)];
}

/* Goes on with the plan from `*tick` to `end`. */
static LedgeOutcome follow(Trial *trial, int32_t *tick, int32_t end) {
    LedgeOutcome outcome = LEDGE_PLAYING;
    while (outcome == LEDGE_PLAYING && *tick < end) {
        outcome = step(trial, mistimed(trial, (*tick)++));
    }
    return outcome;
}

/* The same, and then until the player has footing. */
static LedgeOutcome follow_to_footing(Trial *trial, int32_t *tick, int32_t end) {
    LedgeOutcome outcome = follow(trial, tick, end);
    while (outcome == LEDGE_PLAYING && *tick < end + HORIZON &&
           !ledge_player_has_footing(trial->trials->world)) {
        outcome = follow(trial, tick, *tick + 1);
    }
    return outcome;
}

/* The chance of death for a player who keeps to the plan until they have footing, or LEDGE_NONE if that dooms
 * them. */
static int32_t keep_to_plan(Trial *trial, int32_t tick) {
    LedgeTrials *trials = trial->trials;
    LedgeOutcome outcome = follow_to_footing(trial, &tick, tick);
    if (outcome != LEDGE_PLAYING) {
        return outcome == LEDGE_WON ? 0 : LEDGE_NONE;
    }
    bool plan_goes_on = tick - trial->error < trial->plan->count;
    ledge_trials_save(trials, &trials->landed);
    if (plan_goes_on && follow_to_footing(trial, &tick, tick + SAFE_AFTER) != LEDGE_DIED) {
        return 0;
    }
    if (!any_reflex_saves(trial, &trials->landed)) {
        return LEDGE_NONE;
    }
    return plan_goes_on ? trial->harm / FORESEEN_FUMBLE : 0;
}

/* The chance of death for a player whose plan has failed, and who notices that at `tick`. */
static int32_t react(Trial *trial, int32_t tick) {
    LedgeTrials *trials = trial->trials;
    ledge_trials_restore(trials, &trials->noticed);
    if (follow(trial, &tick, tick + TIME_TO_SPARE) == LEDGE_PLAYING) {
        ledge_trials_save(trials, &trials->landed);
        if (any_reflex_saves(trial, &trials->landed)) {
            return trial->harm / FORESEEN_FUMBLE;
        }
    }
    return any_reflex_saves(trial, &trials->noticed) ? trial->harm / SUDDEN_FUMBLE : trial->harm;
}

/* The chance that this error kills. The world is at the plan's tick `tick`. */
static int32_t try_error(Trial *trial, int32_t tick) {
    LedgeTrials *trials = trial->trials;
    LedgeOutcome outcome =
        follow(trial, &tick, ledge_min(trial->change + REACTION, trial->plan->count) + trial->error);
    if (outcome != LEDGE_PLAYING) {
        return outcome == LEDGE_WON ? 0 : trial->harm;
    }
    ledge_trials_save(trials, &trials->noticed);
    int32_t chance = keep_to_plan(trial, tick);
    return chance != LEDGE_NONE ? chance : react(trial, tick);
}

/* The risk of one change, early or late as `sign` says. `before_error` holds the plan's tick `start`. */
static int32_t judge_side(Trial trial, int32_t start, int32_t sign, LedgeMishaps *mishaps) {
    LedgeTrials *trials = trial.trials;
    const LedgeButtons *buttons = trial.plan->buttons;
    int32_t held = 1; /* the buttons before the change, which an early one cuts short but does not skip */
    while (trial.change - held > start && buttons[trial.change - held - 1] == buttons[trial.change - 1]) {
        held++;
    }
    int32_t earliest = trial.change - held > start ? 1 - held : -held;
    int32_t risk = 0;
    for (size_t index = 0; index < LEDGE_COUNT(errors) && (risk > 0 || index < TELLING_ERRORS); index++) {
        trial.error = ledge_max(sign * errors[index].ticks, earliest);
        trial.harm = 0;
        if (trial.error == 0) {
            break;
        }
        ledge_trials_restore(trials, &trials->before_error);
        int32_t chance = (int32_t)((int64_t)try_error(&trial, start) * errors[index].chance / LEDGE_CERTAIN);
        if (mishaps && chance > 0) {
            trials->out_of_memory |= !LEDGE_LIST_APPEND(*mishaps, (LedgeMishap){trial.place, chance});
        }
        risk += chance;
    }
    return risk;
}

/* For each tick, the least strength that the plan itself leaves from then on. Its own hits are no error's. */
static void measure_strength(LedgeTrials *trials, const LedgePlan *plan, int32_t *strength) {
    ledge_trials_restore(trials, trials->origin);
    for (int32_t tick = 0; tick < plan->count; tick++) {
        ledge_trials_step(trials, plan->buttons[tick]);
        strength[tick] = ledge_player_strength(trials->world);
    }
    for (int32_t tick = plan->count - 1; tick > 0; tick--) {
        strength[tick - 1] = ledge_min(strength[tick - 1], strength[tick]);
    }
}

int32_t ledge_plan_risk(LedgeTrials *trials, const LedgePlan *plan, int32_t end, int32_t limit,
                        LedgeMishaps *mishaps) {
    int32_t strength[LEDGE_PLAN_LIMIT] = {0};
    measure_strength(trials, plan, strength);
    ledge_trials_restore(trials, trials->origin);
    int32_t risk = 0;
    int32_t tick = 0;
    for (int32_t change = ledge_max(plan->first, 1); change < end && risk <= limit; change++) {
        if (plan->buttons[change] == plan->buttons[change - 1]) {
            continue;
        }
        while (tick < change - LEDGE_LARGEST_ERROR) {
            ledge_trials_step(trials, plan->buttons[tick++]);
        }
        ledge_trials_save(trials, &trials->before_error);
        Trial trial = {.trials = trials, .plan = plan, .change = change, .strength = strength[tick]};
        risk += judge_side(trial, tick, -1, mishaps);
        risk += risk <= limit ? judge_side(trial, tick, 1, mishaps) : 0;
        ledge_trials_restore(trials, &trials->before_error);
    }
    return risk;
}
