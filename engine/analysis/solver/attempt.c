#include "analysis/solver/attempt.h"

/* In ticks. */
enum {
    LONGEST_WARP = 4 * LEDGE_WARP_TICKS,
    PAUSE = 12,    /* between the nodes that a wait leaves */
    PATIENCE = 96, /* a wait ends after so long with nothing new */
    LONGEST_WAIT = 180,
    LONGEST_VIGIL = 900, /* the longest wait for something pending */
};

bool ledge_search_return_to(LedgeSearch *search, uint32_t node) {
    search->out_of_memory |= !ledge_tree_visit(&search->tree, &search->runner, node);
    return !search->out_of_memory && !ledge_runner_is_spent(&search->runner);
}

static LedgeNode node_of(const LedgeAttempt *attempt) {
    return (LedgeNode){.parent = attempt->parent,
                       .move = attempt->move,
                       .since = attempt->search->tree.nodes.items[attempt->parent].since};
}

static void go_on_from(LedgeAttempt *attempt, uint32_t node) {
    attempt->parent = node;
    attempt->move = (LedgeMove){.buttons = attempt->move.buttons};
    attempt->brink = 0;
}

/* Puts the move so far in the tree, though not in the frontier. */
static void record(LedgeAttempt *attempt) {
    LedgeSearch *search = attempt->search;
    LedgeNode node = node_of(attempt);
    search->out_of_memory |= !LEDGE_LIST_APPEND(search->tree.nodes, node);
    go_on_from(attempt, search->tree.nodes.count - 1);
}

void ledge_attempt_hold(LedgeAttempt *attempt, LedgeButtons buttons, LedgeButtons anew) {
    const LedgeSearch *search = attempt->search;
    LedgeButtons held = (LedgeButtons)ledge_player(search->runner.world)->held;
    anew = search->options.reaction == 1 ? anew & buttons & held : 0;
    if (attempt->move.ticks > 0 && (buttons != attempt->move.buttons || anew)) {
        record(attempt);
    }
    if (attempt->move.ticks == 0) {
        attempt->move = (LedgeMove){.buttons = buttons, .fresh = anew};
    }
}

static void note_win(LedgeAttempt *attempt) {
    LedgeSearch *search = attempt->search;
    if (!search->runner.solution->won) {
        record(attempt);
        search->best = attempt->parent;
        search->ticks_to_win = search->runner.solution->ticks;
        search->runner.solution->won = true;
    }
}

/* The furthest place is the nearest to a goal; or with none in reach, the furthest from the start. */
static void note_place(LedgeSearch *search, uint32_t node, LedgeBearing bearing) {
    const LedgeWorld *world = search->runner.world;
    LedgeRoomCell place = ledge_player_cell(world);
    LedgePlace start = world->level->start.place;
    if (search->runner.solution->won || search->is_hunting || !bearing.is_steady) {
        return;
    }
    int32_t away = ledge_abs(place.cell.column - ledge_cell_of(start.at.x)) +
                   ledge_abs(place.cell.row - ledge_cell_of(start.at.y)) +
                   (place.area != start.area) * UINT16_MAX;
    uint64_t distance = ledge_field_distance(&search->field, &search->terrain, bearing.site, bearing.lift);
    uint64_t rank = distance << 32 | (uint32_t)(INT32_MAX - away);
    if (rank < search->best_rank) {
        search->best_rank = rank;
        search->best = node;
        search->runner.solution->furthest = place;
    }
}

bool ledge_attempt_offer(LedgeAttempt *attempt, bool urgent) {
    LedgeSearch *search = attempt->search;
    const LedgeWorld *world = search->runner.world;
    LedgeSignature signature =
        ledge_signature(&search->terrain, world, search->sharpness, search->options.reaction > 1);
    LedgeNode node = node_of(attempt);
    node.since = signature.switches == attempt->switches ? node.since : world->state.tick;
    if (urgent) {
        signature.grains[LEDGE_GRAIN_FINE] ^= UINT32_MAX;
    }
    attempt->stir = signature.stir;
    search->has_stirred |= signature.stir != LEDGE_STILL;
    uint32_t added = ledge_frontier_offer(&search->frontier, node, &signature, world->state.tick, urgent);
    if (added == LEDGE_NO_NODE) {
        return false;
    }
    note_place(search, added, signature.bearing);
    if (search->aim && signature.stage == search->aim && search->arrival == LEDGE_NO_NODE) {
        search->arrival = added;
    }
    go_on_from(attempt, added);
    attempt->switches = signature.switches;
    return true;
}

bool ledge_attempt_play(LedgeAttempt *attempt, int32_t ticks) {
    LedgeSearch *search = attempt->search;
    const LedgeWorld *world = search->runner.world;
    bool touched_down = false;
    for (int32_t played = 1;; played++) {
        uint16_t before = ledge_player_entity(world)->machine.state;
        bool could_take_off = ledge_player_can_take_off(world);
        LedgeOutcome outcome =
            ledge_runner_step(&search->runner, ledge_move_buttons(attempt->move, attempt->move.ticks++));
        search->out_of_memory |= world->out_of_memory;
        if (outcome != LEDGE_PLAYING) {
            if (outcome == LEDGE_WON) {
                note_win(attempt);
            }
            return false;
        }
        uint16_t state = ledge_player_entity(world)->machine.state;
        if (could_take_off && state == LEDGE_PLAYER_FALL && !ledge_player_can_take_off(world)) {
            attempt->brink = attempt->move.ticks - 1;
        }
        touched_down |= before == LEDGE_PLAYER_FALL && state != before;
        bool warping = state >= LEDGE_PLAYER_ENTER && played < LONGEST_WARP;
        if ((played >= ticks || touched_down) && !warping && played % search->options.reaction == 0) {
            return true;
        }
    }
}

void ledge_attempt_wait(LedgeAttempt *attempt, bool stubborn) {
    int32_t pause = ledge_search_on_grid(attempt->search, PAUSE);
    int32_t longest = stubborn || attempt->stir == LEDGE_PENDING ? LONGEST_VIGIL : LONGEST_WAIT;
    ledge_attempt_hold(attempt, 0, 0);
    for (int32_t waited = 0;
         waited < longest && attempt->stir != LEDGE_STILL && (stubborn || attempt->move.ticks < PATIENCE) &&
         ledge_attempt_play(attempt, pause);
         waited += pause) {
        ledge_attempt_offer(attempt, false);
    }
}
