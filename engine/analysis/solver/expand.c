/* Expanding a node. Most macro actions last a few ticks, but each ends early where timing matters: on a
 * landing, on a bounce, and on the last tick from which a jump can still start. */
#include "analysis/solver/inputs.h"
#include "analysis/solver/rollout.h"

/* In ticks. */
enum {
    FINEST_MACRO = 2,
    SHORTEST_MACRO = 5,
    LONGEST_MACRO = 10,
    LONGEST_FLIGHT = 120,
};

/* Of a bucket's visits, the first with a long wait. */
#define LONG_WAIT_VISIT 4U

/* A jump from an edge is followed through states that seem known, since its last pixel may count. */
static void fly_on(LedgeRollout *rollout, int32_t ticks) {
    while (rollout->macro.ticks < LONGEST_FLIGHT &&
           ledge_player_is_airborne(rollout->search->simulator.world) && ledge_rollout_play(rollout, ticks) &&
           !ledge_rollout_offer(rollout, false)) {
    }
}

static void try_input(LedgeRollout start, LedgeButtons buttons, int32_t ticks, uint32_t visits) {
    LedgeSearch *search = start.search;
    const LedgeWorld *world = search->simulator.world;
    const LedgeEntity *self = ledge_player_entity(world);
    bool at_edge = ledge_player_can_take_off(world) && self->body.vx != 0 &&
                   !ledge_body_has_floor_ahead(world, &self->body, ledge_sign(self->body.vx), LEDGE_TILE);
    bool at_rest = !ledge_player_is_airborne(world) && ledge_abs(self->body.vx) < LEDGE_ONE;
    /* A jump, a shot and an action each need a fresh press. */
    LedgeButtons anew = self->machine.state == LEDGE_PLAYER_JUMP ? 0 : LEDGE_BUTTON_JUMP;
    ledge_rollout_hold(&start, buttons, buttons == LEDGE_BUTTON_RUN ? buttons : anew | LEDGE_BUTTON_ACTION);

    LedgeRollout rollout = start;
    bool goes_on = ledge_rollout_play(&rollout, ticks);
    int32_t last_takeoff = rollout.last_takeoff;
    bool is_new = goes_on && ledge_rollout_offer(&rollout, false);
    /* Waits are long, so a bucket gets fewer the more it has had; but one that was cut short goes on. */
    bool was_waiting = search->tree.nodes.items[start.parent].macro.buttons == 0 &&
                       self->machine.state == LEDGE_PLAYER_STAND &&
                       rollout.activity == LEDGE_ACTIVITY_PENDING;
    bool is_power_of_two = (visits & (visits - 1)) == 0;
    bool may_wait = was_waiting || is_power_of_two || visits % 16 == 0;
    if (goes_on && buttons == 0 && at_rest && may_wait) {
        ledge_rollout_wait(&rollout, visits >= LONG_WAIT_VISIT && is_power_of_two);
    } else if (goes_on && !is_new && at_edge && (buttons & LEDGE_BUTTON_JUMP)) {
        fly_on(&rollout, ticks);
    }
    if (last_takeoff > 0 && search->options.reaction == 1 && ledge_search_return_to(search, start.parent) &&
        ledge_rollout_play(&start, last_takeoff)) {
        ledge_rollout_offer(&start, true);
    }
}

void ledge_search_expand(LedgeSearch *search, uint32_t node, uint32_t visits) {
    if (!ledge_search_return_to(search, node)) {
        return;
    }
    const LedgeWorld *world = search->simulator.world;
    LedgeRollout start = {.search = search, .parent = node, .switches = ledge_switches_hash(world)};
    bool thorough = search->refinement > 0 || visits % 4 == 3;
    const LedgeMachine *machine = &ledge_player_entity(world)->machine;
    bool bounced = machine->state == LEDGE_PLAYER_JUMP && machine->ticks == 0;
    bool may_jump = bounced || ledge_player_can_take_off(world);
    bool may_push = world->level->mechanisms && ledge_body_is_standing(&ledge_player_entity(world)->body);
    LedgeInputs inputs =
        ledge_useful_inputs(&search->survey, world, thorough || search->options.reaction > 1);
    int32_t ticks =
        ledge_random_between(&search->random, thorough ? FINEST_MACRO : SHORTEST_MACRO, LONGEST_MACRO);
    for (int32_t index = 0; index < inputs.count && (index == 0 || ledge_search_return_to(search, node));
         index++) {
        try_input(start, inputs.buttons[index], ledge_search_on_grid(search, ticks), visits);
    }
    if (may_push && ledge_search_return_to(search, node)) {
        ledge_rollout_pushes(start);
    }
    if (may_jump && ledge_search_return_to(search, node)) {
        ledge_rollout_aimed_jumps(start, thorough || bounced);
    }
}
