#include "analysis/stuck/probe.h"

#include "analysis/solver/inputs.h"

/* In ticks. */
enum {
    SHORTEST_MOVE = 3,
    LONGEST_MOVE = 24,
    LONGEST_JUMP = 48,
    LONGEST_HOLD = 90, /* enough to climb a ladder, or to see an item out of its box */
    LOOK_EVERY = 3,
};

/* Chances in 100. */
enum {
    RUNS = 70,
    LEAST_RESTLESSNESS = 10,
    MOST_RESTLESSNESS = 80,
    JUMPS_AT_EDGE = 30,
    TRIES_WHAT_IS_NEW = 50,
};

enum {
    SIDEWAYS = LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RIGHT,
    UPRIGHT = LEDGE_BUTTON_UP | LEDGE_BUTTON_DOWN,
};

static bool happens(const LedgeProbe *probe, int32_t chance) {
    return ledge_random_between(probe->random, 1, 100) <= chance;
}

static void hold(LedgeProbe *probe, uint32_t buttons, int32_t longest) {
    /* A jump needs a fresh press. */
    bool must_release = (buttons & probe->held & LEDGE_BUTTON_JUMP) != 0;
    probe->held = (LedgeButtons)(must_release ? buttons & ~(uint32_t)LEDGE_BUTTON_JUMP : buttons);
    probe->ticks_left = must_release ? 1 : ledge_random_between(probe->random, SHORTEST_MOVE, longest);
}

static void hold_any(LedgeProbe *probe, const LedgeInputs *inputs) {
    LedgeButtons buttons = inputs->buttons[ledge_random_between(probe->random, 0, inputs->count - 1)];
    hold(probe, buttons, buttons & UPRIGHT ? LONGEST_HOLD : LONGEST_MOVE);
}

static void choose(LedgeProbe *probe, const LedgeWorld *world) {
    if (!happens(probe, probe->restlessness)) {
        hold(probe, probe->onward, LONGEST_MOVE);
        return;
    }
    switch (ledge_random_between(probe->random, 0, 7)) {
    case 0:
        hold(probe, LEDGE_BUTTON_JUMP, LONGEST_MOVE);
        break;
    case 1:
        hold(probe, 0, ledge_player_is_airborne(world) ? LONGEST_MOVE : LONGEST_HOLD);
        break;
    case 2:
        hold(probe, probe->onward ^ SIDEWAYS, LONGEST_MOVE);
        break;
    case 3:
    case 4: {
        LedgeInputs inputs = ledge_useful_inputs(probe->survey, world, false);
        hold_any(probe, &inputs);
        break;
    }
    default:
        hold(probe, probe->onward | LEDGE_BUTTON_JUMP, LONGEST_JUMP);
    }
}

/* A door is passed in a few ticks, so it would seldom be tried by chance. */
static void react(LedgeProbe *probe, const LedgeWorld *world) {
    const LedgeBody *body = &ledge_player_entity(world)->body;
    LedgeInputs inputs = ledge_useful_inputs(probe->survey, world, false);
    bool has_more_choices = inputs.count > probe->choice_count;
    probe->choice_count = inputs.count;
    int32_t way = probe->onward & LEDGE_BUTTON_LEFT ? -1 : 1;
    if (has_more_choices && happens(probe, TRIES_WHAT_IS_NEW)) {
        hold(probe, happens(probe, 50) ? LEDGE_BUTTON_UP : LEDGE_BUTTON_DOWN, LONGEST_HOLD);
    } else if (probe->held == probe->onward &&
               !ledge_body_has_floor_ahead(world, body, way, LEDGE_TILE / 2) &&
               happens(probe, JUMPS_AT_EDGE)) {
        hold(probe, probe->onward | LEDGE_BUTTON_JUMP, LONGEST_JUMP);
    }
}

LedgeProbe ledge_probe_begin(const LedgeSurvey *survey, LedgeRandom *random, int32_t grid) {
    LedgeProbe probe = {.survey = survey, .random = random, .grid = grid, .choice_count = INT32_MAX};
    probe.onward = happens(&probe, 50) ? LEDGE_BUTTON_LEFT : LEDGE_BUTTON_RIGHT;
    probe.onward |= happens(&probe, RUNS) ? LEDGE_BUTTON_RUN : 0;
    probe.restlessness = ledge_random_between(random, LEAST_RESTLESSNESS, MOST_RESTLESSNESS);
    return probe;
}

LedgeButtons ledge_probe_next(LedgeProbe *probe, const LedgeWorld *world) {
    if (world->state.tick % probe->grid == 0) {
        if (probe->ticks_left <= 0) {
            choose(probe, world);
        } else if (world->state.tick % LOOK_EVERY == 0 && ledge_player_can_take_off(world)) {
            react(probe, world);
        }
    }
    probe->ticks_left--;
    return probe->held;
}
