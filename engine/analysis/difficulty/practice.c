#include "analysis/difficulty/practice.h"

#include "analysis/difficulty/variation.h"

#include <string.h>

/* In the unit of chances. */
enum {
    TICK_COST = 2, /* so that of two plans as safe, the quicker and calmer is kept */
    CHANGE_COST = 50,
    HIT_COST = LEDGE_CERTAIN / 10,
};

/* Practice ends after so many variations with no improvement, and more if much is at stake. */
enum {
    LEAST_TRIES = 120,
    RISK_FOR_A_TRY = 100,
    WORK_LIMIT = 5000000, /* in ticks of one entity */
};

/* The ticks that a plan may go on after its buttons end, and twice that after the stretch's time. */
enum {
    OVERRUN = 90
};

typedef struct Practice {
    LedgeTrials *trials;
    LedgeGuideStretch stretch;
    LedgeVariations variations;
    LedgeAttempt best;
    int32_t best_cost;
} Practice;

/* What came of playing a plan as it is meant. */
typedef struct Rehearsal {
    int32_t arrival, hits, changes;
    bool has_footing[LEDGE_PLAN_LIMIT];
} Rehearsal;

/* Cuts or lengthens a plan to where it arrives. In half the stretch's time it cannot have, though a route
 * that comes back on itself would seem to. */
static Rehearsal rehearse(const Practice *practice, LedgePlan *plan) {
    LedgeTrials *trials = practice->trials;
    const LedgeWorld *world = trials->world;
    LedgeGuideStretch stretch = practice->stretch;
    int32_t usual = stretch.end - stretch.start;
    int32_t limit =
        ledge_min(ledge_min(plan->count, plan->first + usual + OVERRUN) + OVERRUN, LEDGE_PLAN_LIMIT);
    Rehearsal rehearsal = {.arrival = LEDGE_NONE};
    ledge_trials_restore(trials, trials->origin);
    for (int32_t tick = 0; tick < limit && rehearsal.arrival == LEDGE_NONE; tick++) {
        plan->buttons[tick] = plan->buttons[ledge_min(tick, plan->count - 1)];
        rehearsal.has_footing[tick] = ledge_player_has_footing(world);
        int32_t strength = ledge_player_strength(world);
        LedgeOutcome outcome = ledge_trials_step(trials, plan->buttons[tick]);
        rehearsal.changes += tick > 0 && plan->buttons[tick] != plan->buttons[tick - 1];
        rehearsal.hits += ledge_player_strength(world) < strength;
        if (outcome == LEDGE_WON && ledge_survey_is_won(trials->survey, world)) {
            rehearsal.arrival = stretch.guide->ticks;
        } else if (outcome != LEDGE_PLAYING) {
            break;
        } else if (tick >= plan->first + usual / 2) {
            rehearsal.arrival =
                ledge_guide_match(stretch.guide, world, stretch.end, stretch.end + LEDGE_STRETCH_OVERLAP);
        }
        plan->count = rehearsal.arrival == LEDGE_NONE ? plan->count : tick + 1;
    }
    return rehearsal;
}

static bool keep_if_better(Practice *practice, LedgePlan *plan) {
    Rehearsal rehearsal = rehearse(practice, plan);
    int32_t cost = plan->count * TICK_COST + rehearsal.changes * CHANGE_COST + rehearsal.hits * HIT_COST;
    if (rehearsal.arrival == LEDGE_NONE || cost >= practice->best_cost) {
        return false;
    }
    int32_t risk = ledge_plan_risk(practice->trials, plan, plan->count, practice->best_cost - cost, NULL);
    if (cost + risk >= practice->best_cost) {
        return false;
    }
    practice->best = (LedgeAttempt){*plan, rehearsal.arrival, risk + rehearsal.hits * HIT_COST};
    practice->best_cost = cost + risk;
    memcpy(practice->variations.has_footing, rehearsal.has_footing, sizeof rehearsal.has_footing);
    return true;
}

LedgeAttempt ledge_practise(LedgeTrials *trials, LedgeRandom *random, LedgeGuideStretch stretch,
                            const LedgePlan *plan) {
    LedgeFixed goal_x = stretch.guide->waypoints[stretch.end].x;
    Practice practice = {
        .trials = trials,
        .stretch = stretch,
        .variations = {.trials = trials,
                       .heading = goal_x < stretch.guide->waypoints[stretch.start].x ? -1 : 1,
                       .goal_x = goal_x},
        .best = {*plan, LEDGE_NONE, LEDGE_CERTAIN},
        .best_cost = INT32_MAX,
    };
    practice.variations.random = random;
    LedgePlan variation = *plan;
    if (!keep_if_better(&practice, &variation)) {
        Rehearsal rehearsal = rehearse(&practice, &variation);
        memcpy(practice.variations.has_footing, rehearsal.has_footing, sizeof rehearsal.has_footing);
    }
    int64_t last_work = trials->work + WORK_LIMIT;
    for (int32_t failures = 0;
         trials->work < last_work && practice.best.risk > LEDGE_SLIGHT_RISK &&
         failures < LEAST_TRIES + ledge_min(practice.best.risk / RISK_FOR_A_TRY, 1000);) {
        variation = practice.best.plan;
        ledge_vary(&practice.variations, &variation);
        failures = keep_if_better(&practice, &variation) ? 0 : failures + 1;
    }
    return practice.best;
}
