/* No expression here rolls twice, since C leaves the order open and every machine must get the same. */
#include "analysis/difficulty/variation.h"

#include <string.h>

enum {
    LEFT = LEDGE_BUTTON_LEFT,
    RIGHT = LEDGE_BUTTON_RIGHT,
    JUMP = LEDGE_BUTTON_JUMP,
    RUN = LEDGE_BUTTON_RUN,
};

enum {
    MOVE_TRIES = 8,
    SLOW = LEDGE_TILE / 32,
    LONGEST = 300, /* ticks of a plan, after which it gets no more new moves */
};

static int32_t roll(const LedgeVariations *variations, int32_t lowest, int32_t highest) {
    return ledge_random_between(variations->random, lowest, highest);
}

/* Puts `ticks` ticks of some buttons in the place of those from `start` to `end`, if there is room. */
static void splice(LedgePlan *plan, int32_t start, int32_t end, LedgeButtons buttons, int32_t ticks) {
    if (plan->count - (end - start) + ticks <= LEDGE_PLAN_LIMIT) {
        memmove(plan->buttons + start + ticks, plan->buttons + end, (size_t)(plan->count - end));
        memset(plan->buttons + start, buttons, (size_t)ticks);
        plan->count += ticks - (end - start);
    }
}

static void append(LedgePlan *plan, uint32_t buttons, int32_t ticks) {
    splice(plan, plan->count, plan->count, (LedgeButtons)buttons, ticks);
}

/* Ticks with the same buttons. */
typedef struct Span {
    int32_t start, end;
} Span;

/* Each is as likely, however short. */
static Span pick_span(const LedgeVariations *variations, const LedgePlan *plan) {
    Span picked = {plan->first, plan->count};
    for (int32_t start = plan->first, seen = 0; start < plan->count;) {
        int32_t end = start + 1;
        while (end < plan->count && plan->buttons[end] == plan->buttons[start]) {
            end++;
        }
        picked = roll(variations, 0, seen++) == 0 ? (Span){start, end} : picked;
        start = end;
    }
    return picked;
}

static int32_t pick_footing(const LedgeVariations *variations, const LedgePlan *plan) {
    int32_t picked = plan->first;
    for (int32_t tick = plan->first, seen = 1; tick < plan->count; tick++) {
        picked = variations->has_footing[tick] && roll(variations, 0, seen++) == 0 ? tick : picked;
    }
    return picked;
}

static int32_t resize(LedgePlan *plan, Span span, int32_t more) {
    int32_t ticks = ledge_max(1, span.end - span.start + more);
    splice(plan, span.start, span.end, plan->buttons[span.start], ticks);
    return ticks - (span.end - span.start);
}

/* A span grows or shrinks, and another may make up for it. */
static void retime(const LedgeVariations *variations, LedgePlan *plan) {
    int32_t more = roll(variations, -4, 4);
    more += roll(variations, -3, 3);
    more = resize(plan, pick_span(variations, plan), more);
    if (roll(variations, 0, 1)) {
        resize(plan, pick_span(variations, plan), -more);
    }
}

/* The span goes, or a neighbour takes its time. */
static void simplify(const LedgeVariations *variations, LedgePlan *plan) {
    Span span = pick_span(variations, plan);
    int32_t neighbour = roll(variations, 0, 1) ? span.start - 1 : span.end;
    LedgeButtons buttons = plan->buttons[ledge_clamp(neighbour, 0, plan->count - 1)];
    bool goes = roll(variations, 0, 2) == 0 && span.end - span.start < plan->count - plan->first;
    splice(plan, span.start, span.end, buttons, goes ? 0 : span.end - span.start);
}

/* Short as a rule, and now and then over a second. */
static int32_t roll_wait(const LedgeVariations *variations) {
    int32_t scale = roll(variations, 1, 8);
    return scale * roll(variations, 1, 10);
}

/* Brakes, waits and sets off again. */
static void hesitate(const LedgeVariations *variations, LedgePlan *plan) {
    int32_t tick = pick_footing(variations, plan);
    if (roll(variations, 0, 1)) {
        splice(plan, tick, tick, plan->buttons[tick] & (LEFT | RIGHT | RUN), roll(variations, 1, 16));
    }
    splice(plan, tick, tick, 0, roll_wait(variations));
}

/* Ticks of each part of a move, as people make them. Any may be 0. */
typedef struct Move {
    LedgeButtons onward;
    int32_t wait; /* after coming to a stop */
    int32_t approach, hold;
    int32_t steer; /* from the take-off until the player checks their speed in the air */
} Move;

static Move roll_move(const LedgeVariations *variations, LedgeButtons pace) {
    bool rightward = (variations->heading > 0) != (roll(variations, 0, 11) == 0);
    Move move = {.onward = (rightward ? RIGHT : LEFT) | pace};
    move.wait = roll(variations, 0, 2) == 0 ? roll_wait(variations) : 0;
    move.approach = roll(variations, 0, 3) ? roll(variations, 1, 28) : 0;
    move.hold = roll(variations, 0, 1) ? LONGEST : roll(variations, 0, 5) ? roll(variations, 4, 30) : 0;
    move.steer = roll(variations, 0, 1) ? LONGEST : roll(variations, 8, 50);
    return move;
}

/* A plan that is played as it is written. */
typedef struct Improvisation {
    LedgeTrials *trials;
    LedgePlan *plan;
    bool is_over, is_harmed;
} Improvisation;

static void press(Improvisation *play, uint32_t buttons) {
    int32_t strength = ledge_player_strength(play->trials->world);
    if (!play->is_over) {
        append(play->plan, buttons, 1);
        LedgeOutcome outcome = ledge_trials_step(play->trials, (LedgeButtons)buttons);
        play->is_harmed = outcome == LEDGE_DIED || ledge_player_strength(play->trials->world) < strength;
        play->is_over = play->is_harmed || outcome == LEDGE_WON || play->plan->count >= LONGEST;
    }
}

/* The button that slows the player, if they are not slow yet. */
static uint32_t braking(const LedgeWorld *world) {
    LedgeFixed speed = ledge_player_entity(world)->body.vx;
    return speed > SLOW ? LEFT : speed < -SLOW ? RIGHT : 0;
}

static void make_move(Improvisation *play, Move move) {
    const LedgeWorld *world = play->trials->world;
    while (move.wait > 0 && !play->is_over && braking(world)) {
        press(play, braking(world));
    }
    for (int32_t tick = 0; tick < move.wait + ledge_max(move.approach, !move.wait); tick++) {
        press(play, tick < move.wait ? 0 : move.onward);
    }
    for (int32_t tick = 0; !play->is_over && (tick == 0 || !ledge_player_has_footing(world)); tick++) {
        press(play, (tick < move.steer ? move.onward : braking(world)) | (tick < move.hold ? JUMP : 0));
    }
}

/* Adds a move from where the world is. Returns whether another may follow. */
static bool add_move(const LedgeVariations *variations, LedgePlan *plan, LedgeButtons pace) {
    LedgeTrials *trials = variations->trials;
    ledge_trials_save(trials, &trials->between_moves);
    for (int32_t tries = 0, start = plan->count; tries < MOVE_TRIES; tries++) {
        Improvisation play = {.trials = trials, .plan = plan};
        make_move(&play, roll_move(variations, pace));
        if (!play.is_harmed) {
            return !play.is_over;
        }
        plan->count = start;
        ledge_trials_restore(trials, &trials->between_moves);
    }
    return false;
}

static bool is_short_of_goal(const LedgeVariations *variations) {
    LedgeFixed x = ledge_box_centre(ledge_player_entity(variations->trials->world)->body.box).x;
    return (variations->goal_x - x) * variations->heading > 0;
}

/* New moves from some footing on: until they have come as far, or else one before the plan's later part. */
static void improvise(const LedgeVariations *variations, LedgePlan *plan) {
    LedgeTrials *trials = variations->trials;
    LedgePlan former = *plan;
    int32_t start = roll(variations, 0, 2) ? pick_footing(variations, plan) : plan->first;
    int32_t rest = roll(variations, 0, 1) ? pick_footing(variations, plan) : 0;
    LedgeButtons pace = roll(variations, 0, 2) ? RUN : 0;
    plan->count = start;
    ledge_trials_restore(trials, trials->origin);
    for (int32_t tick = 0; tick < start; tick++) {
        ledge_trials_step(trials, plan->buttons[tick]);
    }
    for (bool goes_on = true; goes_on;) {
        goes_on = add_move(variations, plan, pace) && rest <= start && is_short_of_goal(variations);
    }
    for (int32_t tick = rest > start ? rest : former.count; tick < former.count; tick++) {
        append(plan, former.buttons[tick], 1);
    }
    if (plan->count == start) {
        *plan = former;
    }
}

static void (*const kinds[])(const LedgeVariations *, LedgePlan *) = {
    retime, retime, retime, simplify, simplify, hesitate, improvise, improvise, improvise};

void ledge_vary(const LedgeVariations *variations, LedgePlan *plan) {
    do {
        kinds[roll(variations, 0, (int32_t)LEDGE_COUNT(kinds) - 1)](variations, plan);
    } while (roll(variations, 0, 3) == 0);
}
