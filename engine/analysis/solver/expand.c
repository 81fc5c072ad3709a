/* Expanding a node. Most moves last a few ticks, but each ends early where timing matters: on a landing, on a
 * bounce, and on the last tick from which a jump can still start. */
#include "analysis/solver/choices.h"
#include "analysis/solver/search.h"

enum {
    SHORTEST_MOVE = 5,
    LONGEST_MOVE = 10,
    PAUSE = 12,         /* between the nodes that a wait leaves */
    LONGEST_WAIT = 360, /* a longer one is several waits */
    LONGEST_FLIGHT = 120,
    LONGEST_WARP = 4 * LEDGE_WARP_TICKS,
};

/* A move as it is being played. */
typedef struct Attempt {
    LedgeSearch *search;
    uint32_t parent;
    LedgeMove move;    /* its ticks are those played so far */
    uint64_t switches; /* as the parent has them */
    int32_t brink;     /* the ticks after which it ran off an edge, or 0 */
    bool is_lively;
} Attempt;

static int32_t on_grid(const LedgeSearch *search, int32_t ticks) {
    int32_t grid = search->options.reaction;
    return ledge_max(1, (ticks + grid / 2) / grid) * grid;
}

static LedgeNode node_of(const Attempt *attempt) {
    return (LedgeNode){.parent = attempt->parent,
                       .move = attempt->move,
                       .since = attempt->search->tree.nodes.items[attempt->parent].since};
}

static void note_win(const Attempt *attempt) {
    LedgeSearch *search = attempt->search;
    if (!search->runner.solution->won) {
        LedgeNode node = node_of(attempt);
        search->out_of_memory |= !LEDGE_LIST_APPEND(search->tree.nodes, node);
        search->best = search->tree.nodes.count - 1;
        search->runner.solution->won = true;
    }
}

/* The furthest place is the nearest to a goal; or with none in reach, the furthest from the start. */
static void note_place(LedgeSearch *search, uint32_t node, LedgeBearing bearing) {
    const LedgeWorld *world = search->runner.world;
    const LedgeEntity *self = ledge_player_entity(world);
    LedgeRoomCell place = ledge_player_cell(world);
    LedgePlace start = world->level->start.place;
    if (search->runner.solution->won || self->machine.state == LEDGE_PLAYER_JUMP ||
        self->machine.state == LEDGE_PLAYER_FALL) {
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

/* Offers the present state. If it is new, the attempt goes on from its node. Returns whether it was. */
static bool offer(Attempt *attempt, bool urgent) {
    LedgeSearch *search = attempt->search;
    const LedgeWorld *world = search->runner.world;
    LedgeSignature signature = ledge_signature(&search->terrain, world, search->sharpness);
    LedgeNode node = node_of(attempt);
    node.since = signature.switches == attempt->switches ? node.since : world->state.tick;
    if (urgent) {
        signature.grains[LEDGE_GRAIN_FINE] ^= UINT32_MAX;
    }
    attempt->is_lively = signature.is_lively;
    uint32_t added = ledge_frontier_offer(&search->frontier, node, &signature, world->state.tick, urgent);
    if (added == LEDGE_NO_NODE) {
        return false;
    }
    note_place(search, added, signature.bearing);
    attempt->parent = added;
    attempt->move = (LedgeMove){.buttons = attempt->move.buttons};
    attempt->switches = signature.switches;
    return true;
}

/* Plays up to `ticks` more, and on through any warp. Returns whether the run goes on. */
static bool play(Attempt *attempt, int32_t ticks) {
    LedgeSearch *search = attempt->search;
    const LedgeWorld *world = search->runner.world;
    int32_t grid = search->options.reaction;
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
        bool touched_down = before == LEDGE_PLAYER_FALL && state != before;
        bool warping = state >= LEDGE_PLAYER_ENTER && played < LONGEST_WARP;
        if ((played >= ticks || touched_down) && !warping && played % grid == 0) {
            return true;
        }
    }
}

static bool is_airborne(const LedgeWorld *world) {
    uint16_t state = ledge_player_entity(world)->machine.state;
    return state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_FALL;
}

/* A jump from an edge is followed through states that seem known, since its last pixel may count. */
static void fly_on(Attempt *attempt, int32_t ticks) {
    while (attempt->move.ticks < LONGEST_FLIGHT && is_airborne(attempt->search->runner.world) &&
           play(attempt, ticks) && !offer(attempt, false)) {
    }
}

/* Stands still while the world goes by, and leaves a node wherever that shows something new. */
static void wait_on(Attempt *attempt) {
    int32_t pause = on_grid(attempt->search, PAUSE);
    for (int32_t waited = 0; waited < LONGEST_WAIT && attempt->is_lively && play(attempt, pause);
         waited += pause) {
        offer(attempt, false);
    }
}

static bool return_to(LedgeSearch *search, uint32_t node) {
    search->out_of_memory |= !ledge_tree_visit(&search->tree, &search->runner, node);
    return !search->out_of_memory && !ledge_runner_is_spent(&search->runner);
}

/* The buttons that act only when newly pressed, and are down already. */
static LedgeButtons needing_release(const LedgeSearch *search, LedgeButtons buttons) {
    const LedgeWorld *world = search->runner.world;
    bool rising = ledge_player_entity(world)->machine.state == LEDGE_PLAYER_JUMP;
    uint32_t pressed =
        (rising ? 0 : LEDGE_BUTTON_JUMP) | (buttons == LEDGE_BUTTON_RUN ? LEDGE_BUTTON_RUN : 0);
    return search->options.reaction > 1 ? 0 : (LedgeButtons)(buttons & pressed & ledge_player(world)->held);
}

static void try_choice(Attempt start, LedgeButtons buttons, int32_t ticks, bool may_wait) {
    LedgeSearch *search = start.search;
    const LedgeWorld *world = search->runner.world;
    const LedgeEntity *self = ledge_player_entity(world);
    bool at_edge = ledge_player_can_take_off(world) && self->body.vx != 0 &&
                   !ledge_body_has_floor_ahead(world, &self->body, ledge_sign(self->body.vx), LEDGE_TILE);
    bool at_rest = !is_airborne(world) && ledge_abs(self->body.vx) < LEDGE_ONE;
    start.move = (LedgeMove){.buttons = buttons, .fresh = needing_release(search, buttons)};

    Attempt attempt = start;
    bool goes_on = play(&attempt, ticks);
    int32_t brink = attempt.brink;
    bool is_new = goes_on && offer(&attempt, false);
    if (goes_on && buttons == 0 && at_rest && may_wait) {
        wait_on(&attempt);
    } else if (goes_on && !is_new && at_edge && (buttons & LEDGE_BUTTON_JUMP)) {
        fly_on(&attempt, ticks);
    }
    if (brink > 0 && search->options.reaction == 1 && return_to(search, start.parent) &&
        play(&start, brink)) {
        offer(&start, true);
    }
}

void ledge_search_expand(LedgeSearch *search, uint32_t node, uint32_t tries) {
    if (!return_to(search, node)) {
        return;
    }
    const LedgeWorld *world = search->runner.world;
    Attempt start = {
        .search = search, .parent = node, .switches = ledge_signature(&search->terrain, world, 0).switches};
    bool thorough = search->sharpness > 0 || tries % 4 == 3;
    LedgeChoices choices = ledge_choices(&search->survey, world, thorough || search->options.reaction > 1);
    int32_t shortest = thorough ? 2 : SHORTEST_MOVE;
    int32_t ticks = on_grid(search, ledge_random_between(&search->random, shortest, LONGEST_MOVE));
    /* Waits are long, so a spot gets fewer the more it has had. */
    bool may_wait = (tries & (tries - 1)) == 0 || tries % 16 == 0;
    for (int32_t index = 0; index < choices.count && (index == 0 || return_to(search, node)); index++) {
        try_choice(start, choices.buttons[index], ticks, may_wait);
    }
}
