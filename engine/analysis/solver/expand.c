/* Expanding a node. Most moves last a few ticks, but each ends early where timing matters: on a landing, on a
 * bounce, and on the last tick from which a jump can still start. */
#include "analysis/solver/attempt.h"
#include "analysis/solver/choices.h"

/* In ticks. */
enum {
    FINEST_MOVE = 2,
    SHORTEST_MOVE = 5,
    LONGEST_MOVE = 10,
    LONGEST_FLIGHT = 120,
};

/* Of a spot's tries, the first with a stubborn wait. */
#define STUBBORN_TRY 4U

/* A jump from an edge is followed through states that seem known, since its last pixel may count. */
static void fly_on(LedgeAttempt *attempt, int32_t ticks) {
    while (attempt->move.ticks < LONGEST_FLIGHT && ledge_player_is_airborne(attempt->search->runner.world) &&
           ledge_attempt_play(attempt, ticks) && !ledge_attempt_offer(attempt, false)) {
    }
}

static void try_choice(LedgeAttempt start, LedgeButtons buttons, int32_t ticks, uint32_t tries) {
    LedgeSearch *search = start.search;
    const LedgeWorld *world = search->runner.world;
    const LedgeEntity *self = ledge_player_entity(world);
    bool at_edge = ledge_player_can_take_off(world) && self->body.vx != 0 &&
                   !ledge_body_has_floor_ahead(world, &self->body, ledge_sign(self->body.vx), LEDGE_TILE);
    bool at_rest = !ledge_player_is_airborne(world) && ledge_abs(self->body.vx) < LEDGE_ONE;
    /* A jump, a shot and an action each need a fresh press. */
    LedgeButtons anew = self->machine.state == LEDGE_PLAYER_JUMP ? 0 : LEDGE_BUTTON_JUMP;
    ledge_attempt_hold(&start, buttons, buttons == LEDGE_BUTTON_RUN ? buttons : anew | LEDGE_BUTTON_ACTION);

    LedgeAttempt attempt = start;
    bool goes_on = ledge_attempt_play(&attempt, ticks);
    int32_t brink = attempt.brink;
    bool is_new = goes_on && ledge_attempt_offer(&attempt, false);
    /* Waits are long, so a spot gets fewer the more it has had; but one that was cut short goes on. */
    bool was_waiting = search->tree.nodes.items[start.parent].move.buttons == 0 &&
                       self->machine.state == LEDGE_PLAYER_STAND && attempt.stir == LEDGE_PENDING;
    bool is_power_of_two = (tries & (tries - 1)) == 0;
    bool may_wait = was_waiting || is_power_of_two || tries % 16 == 0;
    if (goes_on && buttons == 0 && at_rest && may_wait) {
        ledge_attempt_wait(&attempt, tries >= STUBBORN_TRY && is_power_of_two);
    } else if (goes_on && !is_new && at_edge && (buttons & LEDGE_BUTTON_JUMP)) {
        fly_on(&attempt, ticks);
    }
    if (brink > 0 && search->options.reaction == 1 && ledge_search_return_to(search, start.parent) &&
        ledge_attempt_play(&start, brink)) {
        ledge_attempt_offer(&start, true);
    }
}

void ledge_search_expand(LedgeSearch *search, uint32_t node, uint32_t tries) {
    if (!ledge_search_return_to(search, node)) {
        return;
    }
    const LedgeWorld *world = search->runner.world;
    LedgeAttempt start = {.search = search, .parent = node, .switches = ledge_switches_hash(world)};
    bool thorough = search->sharpness > 0 || tries % 4 == 3;
    const LedgeMachine *machine = &ledge_player_entity(world)->machine;
    bool bounced = machine->state == LEDGE_PLAYER_JUMP && machine->ticks == 0;
    bool may_leap = bounced || ledge_player_can_take_off(world);
    LedgeChoices choices = ledge_choices(&search->survey, world, thorough || search->options.reaction > 1);
    int32_t ticks =
        ledge_random_between(&search->random, thorough ? FINEST_MOVE : SHORTEST_MOVE, LONGEST_MOVE);
    for (int32_t index = 0; index < choices.count && (index == 0 || ledge_search_return_to(search, node));
         index++) {
        try_choice(start, choices.buttons[index], ledge_search_on_grid(search, ticks), tries);
    }
    if (may_leap && ledge_search_return_to(search, node)) {
        ledge_attempt_leaps(start, thorough || bounced);
    }
}
