#include "analysis/difficulty/pass.h"

#include "analysis/difficulty/practice.h"
#include "analysis/difficulty/tally.h"

#include <stdlib.h>
#include <string.h>

/* In ticks. */
enum {
    STRETCH = 110, /* and on to the next footing */
    LONGEST_STRETCH = 400,
    LEAST_JUDGED = 40,
};

/* A state, and the buttons that are meant to follow it. */
typedef struct Start {
    LedgeSnapshot origin;
    LedgePlan plan;
} Start;

typedef struct Pass {
    LedgeTrials *trials;
    const LedgeGuide *guide;
    LedgeRandom random;
    LedgeTally tally;
    int32_t judged;      /* the ticks of the guide */
    Start own, on_guide; /* each is a little before that */
    int32_t origin_tick; /* of `on_guide` */
} Pass;

/* Fills a plan up with the guide's buttons from a tick on. */
static void continue_plan(LedgePlan *plan, const LedgeGuide *guide, int32_t tick, int32_t end) {
    for (; tick < ledge_min(end, guide->ticks) && plan->count < LEDGE_PLAN_LIMIT; tick++) {
        plan->buttons[plan->count++] = guide->waypoints[tick].buttons;
    }
}

static LedgeGuideStretch next_stretch(const Pass *pass) {
    int32_t start = pass->judged;
    return (LedgeGuideStretch){pass->guide, start,
                               ledge_guide_footing(pass->guide, start + STRETCH, start + LONGEST_STRETCH)};
}

static void catch_up_on_guide(Pass *pass) {
    LedgeTrials *trials = pass->trials;
    Start *start = &pass->on_guide;
    ledge_trials_restore(trials, &start->origin);
    for (; pass->origin_tick < pass->judged - LEDGE_LARGEST_ERROR; pass->origin_tick++) {
        ledge_trials_step(trials, pass->guide->waypoints[pass->origin_tick].buttons);
    }
    ledge_trials_save(trials, &start->origin);
    start->plan = (LedgePlan){.first = pass->judged - pass->origin_tick};
    continue_plan(&start->plan, pass->guide, pass->origin_tick, next_stretch(pass).end);
}

/* Leaves the trials' origin at the start of the attempt. */
static LedgeAttempt practise(Pass *pass) {
    LedgeTrials *trials = pass->trials;
    LedgeGuideStretch stretch = next_stretch(pass);
    LedgeAttempt own = {.arrival = LEDGE_NONE};
    if (pass->own.plan.count > pass->own.plan.first) {
        trials->origin = &pass->own.origin;
        own = ledge_practise(trials, &pass->random, stretch, &pass->own.plan);
    }
    if (own.arrival != LEDGE_NONE && own.risk <= LEDGE_SLIGHT_RISK) {
        return own;
    }
    catch_up_on_guide(pass);
    trials->origin = &pass->on_guide.origin;
    LedgeAttempt other = ledge_practise(trials, &pass->random, stretch, &pass->on_guide.plan);
    if (own.arrival != LEDGE_NONE && (other.arrival == LEDGE_NONE || own.risk <= other.risk)) {
        trials->origin = &pass->own.origin;
        return own;
    }
    /* A stretch that ends in the air has nowhere to arrive, and is taken as it is. */
    other.arrival = other.arrival == LEDGE_NONE ? stretch.end : other.arrival;
    return other;
}

/* A tick of a plan, and the tick of the guide that it has come to. */
typedef struct Cut {
    int32_t tick, guide_tick;
} Cut;

static Cut find_cut(Pass *pass, const LedgeAttempt *attempt) {
    LedgeTrials *trials = pass->trials;
    LedgeGuideStretch stretch = next_stretch(pass);
    const LedgePlan *plan = &attempt->plan;
    ledge_trials_restore(trials, trials->origin);
    for (int32_t tick = 0; tick < plan->count; tick++) {
        int32_t match = tick < plan->first + LEAST_JUDGED
                            ? LEDGE_NONE
                            : ledge_guide_match(pass->guide, trials->world, stretch.start + LEAST_JUDGED,
                                                attempt->arrival);
        if (match != LEDGE_NONE) {
            return (Cut){tick, match};
        }
        ledge_trials_step(trials, plan->buttons[tick]);
    }
    return (Cut){plan->count, attempt->arrival};
}

static void judge(Pass *pass, const LedgePlan *plan, Cut cut) {
    ledge_plan_risk(pass->trials, plan, cut.tick, INT32_MAX, &pass->tally.mishaps);
    for (; pass->judged < cut.guide_tick; pass->judged++) {
        if (pass->guide->waypoints[pass->judged].at_checkpoint) {
            ledge_tally_checkpoint(&pass->tally);
        }
    }
}

/* The player's own next start is just before the cut, with the rest of the attempt and then the guide. */
static void move_on(Pass *pass, const LedgeAttempt *attempt, Cut cut) {
    LedgeTrials *trials = pass->trials;
    int32_t origin = ledge_max(0, cut.tick - LEDGE_LARGEST_ERROR);
    ledge_trials_restore(trials, trials->origin);
    for (int32_t tick = 0; tick < origin; tick++) {
        ledge_trials_step(trials, attempt->plan.buttons[tick]);
    }
    ledge_trials_save(trials, &pass->own.origin);
    LedgePlan *plan = &pass->own.plan;
    *plan = (LedgePlan){.first = cut.tick - origin, .count = attempt->plan.count - origin};
    memcpy(plan->buttons, attempt->plan.buttons + origin, (size_t)plan->count);
    continue_plan(plan, pass->guide, attempt->arrival, next_stretch(pass).end);
}

LedgeSolveResult ledge_rate_pass(LedgeTrials *trials, const LedgeGuide *guide, LedgeRandom seed,
                                 bool (*goes_on)(void *context), void *context, LedgeDifficulty *difficulty) {
    Pass pass = {.trials = trials, .guide = guide, .random = seed};
    trials->out_of_memory |= !ledge_world_restore(trials->world, trials->survey->start);
    ledge_trials_save(trials, &pass.on_guide.origin);
    while (pass.judged < guide->ticks && !trials->out_of_memory && goes_on(context)) {
        LedgeAttempt attempt = practise(&pass);
        Cut cut = find_cut(&pass, &attempt);
        judge(&pass, &attempt.plan, cut);
        move_on(&pass, &attempt, cut);
    }
    bool fits = !trials->out_of_memory && ledge_tally_finish(&pass.tally, difficulty);
    ledge_tally_free(&pass.tally);
    free(pass.own.origin.items);
    free(pass.on_guide.origin.items);
    return !fits                        ? LEDGE_SOLVE_OUT_OF_MEMORY
           : pass.judged < guide->ticks ? LEDGE_SOLVE_STOPPED
                                        : LEDGE_SOLVED;
}
