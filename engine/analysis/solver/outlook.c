#include "analysis/solver/outlook.h"

enum {
    ESTIMATE_LIMIT = 1 << 26
};

/* In ticks. Only the order of the small ones matters. */
enum {
    DELAY_PLAIN = 1, /* not making an ability's move on the action button, which is likely to be quick */
    DELAY_JUMP = 1,
    DELAY_RELEASE = 2, /* of jump, on the way up */
    DELAY_ASIDE = 8,
    DELAY_TURN = 32,
    DELAY_COAST = 60,
};

static int8_t downhill(uint32_t here, uint32_t before, uint32_t after) {
    return (int8_t)(before >= here && after >= here ? 0 : (before > after) - (before < after));
}

static uint32_t time_to_run(int64_t length, LedgeFixed speed) {
    int64_t time = length * LEDGE_SUBTICKS / speed;
    return time < ESTIMATE_LIMIT ? (uint32_t)time : ESTIMATE_LIMIT;
}

LedgeOutlook ledge_outlook(const LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                           const LedgeWorld *world) {
    const LedgePhysics *physics = &world->level->physics;
    const LedgeBody *body = &ledge_player_entity(world)->body;
    uint32_t site = ledge_nav_grid_site(grid, ledge_player_cell(world));
    int32_t rise = ledge_player_rise(grid, world);
    const LedgeSite own = grid->sites[site];
    const uint32_t sites[] = {site - 1, site + 1, site - own.width, site + own.width};
    uint32_t around[LEDGE_COUNT(sites)];
    for (size_t side = 0; side < LEDGE_COUNT(sites); side++) {
        around[side] = own.neighbours & LEDGE_NEIGHBOUR_LEFT << side
                           ? ledge_heuristic_distance(heuristic, grid, sites[side], rise)
                           : LEDGE_UNREACHABLE;
    }
    LedgeOutlook outlook = {.site = site, .distance = ledge_heuristic_distance(heuristic, grid, site, rise)};
    outlook.across = (int8_t)(outlook.distance == 0 ? ledge_sign(body->vx)
                                                    : downhill(outlook.distance, around[0], around[1]));
    outlook.upright = downhill(outlook.distance, around[2], around[3]);

    LedgeFixed past_centre = (ledge_box_centre(body->box).x & (LEDGE_TILE - 1)) - LEDGE_TILE / 2;
    LedgeFixed run = ledge_max(1, physics->run_speed);
    int64_t lack = run - ledge_min(outlook.across * body->vx, run);
    int64_t length = (int64_t)outlook.distance * (LEDGE_TILE / LEDGE_TILE_COST) + LEDGE_TILE -
                     (int64_t)outlook.across * past_centre;
    outlook.estimate = time_to_run(length, run);
    outlook.run_up = time_to_run(lack * lack / (2 * (int64_t)ledge_max(1, physics->run_accel)), run);
    return outlook;
}

static int32_t delay_of(LedgeOutlook outlook, const LedgeEntity *self, LedgeButtons buttons,
                        LedgeButtons quick) {
    int32_t across = !!(buttons & LEDGE_BUTTON_RIGHT) - !!(buttons & LEDGE_BUTTON_LEFT);
    int32_t upright = !!(buttons & LEDGE_BUTTON_DOWN) - !!(buttons & LEDGE_BUTTON_UP);
    bool jumps = buttons & LEDGE_BUTTON_JUMP;
    bool is_rising = self->machine.state == LEDGE_PLAYER_JUMP;
    int32_t delay = upright != 0 && upright != outlook.upright ? DELAY_ASIDE : 0;
    delay += (buttons & quick) ? 0 : DELAY_PLAIN;
    bool is_climbing = self->machine.state == LEDGE_PLAYER_CLIMB;
    if (upright != 0 && upright == outlook.upright && across == 0 && !jumps) {
        return delay + (is_climbing || outlook.across == 0 ? 0 : DELAY_RELEASE);
    }
    if (outlook.across != 0) {
        delay += across == outlook.across      ? is_climbing
                 : across == 0 && upright == 0 ? DELAY_COAST
                                               : DELAY_TURN;
    } else if (upright == 0) {
        delay +=
            across * self->body.vx < 0 || (across == 0 && self->body.vx != 0) ? DELAY_ASIDE : is_climbing;
    }
    if (is_rising || (outlook.across == 0 && outlook.upright < 0 && upright == 0)) {
        return delay + (jumps ? 0 : DELAY_RELEASE);
    }
    return delay + (jumps ? DELAY_JUMP : 0);
}

int32_t ledge_outlook_choices(LedgeOutlook outlook, const LedgeSurvey *survey, const LedgeWorld *world,
                              LedgeChoice choices[LEDGE_INPUT_CHOICE_LIMIT]) {
    LedgeInputs inputs = ledge_useful_inputs(survey, world, false);
    LedgeButtons quick = survey->buttons_read & LEDGE_BUTTON_ACTION ? 0 : LEDGE_BUTTON_ACTION;
    for (int32_t index = 0; index < inputs.count; index++) {
        int32_t delay =
            delay_of(outlook, ledge_player_entity(world), inputs.buttons[index], quick) * LEDGE_SUBTICKS;
        int32_t place = index;
        for (; place > 0 && choices[place - 1].delay > delay; place--) {
            choices[place] = choices[place - 1];
        }
        choices[place] = (LedgeChoice){(uint16_t)delay, inputs.buttons[index]};
    }
    return inputs.count;
}
