#include "analysis/solver/sprint.h"

#include "analysis/solver/rollout.h"

#include "ledge/hash.h"
#include "platformer/player/abilities.h"

#include <stdlib.h>

/* In ticks. */
enum {
    MACRO = 6,
    FALLING_MACRO = 8,
    VARIATION = 3,
    SOONER = 2,          /* what an arrival must beat the earliest by */
    LIKENESS_DELAY = 40, /* of a state that is much like a known one */
};

/* In ticks searched. */
enum {
    PATIENCE = 4000,    /* without a gain */
    REPAYMENT = 8,      /* of the debt, for each tick that the estimate falls by */
    DEBT_ALLOWED = 600, /* above this, the two queues take turns */
    DEBT_LIMIT = 1000,
};

enum {
    STRIDE_LIMIT = 250000
};

/* Shifts that blur a LedgeFixed. */
enum {
    COARSE_PLACE = LEDGE_FIXED_SHIFT + 4,
    COARSE_SPEED = LEDGE_FIXED_SHIFT + 1,
    FINE_PLACE = LEDGE_FIXED_SHIFT + 2,
    FINE_SPEED = LEDGE_FIXED_SHIFT - 1,
};

/* What each thing adds to a rank, in sixteenths. Each try from a spot counts as a tick of `crowding`. */
typedef struct Weights {
    uint32_t time, estimate, run_up, crowding;
} Weights;

static const Weights queue_weights[LEDGE_SPRINT_QUEUE_COUNT] = {
    [LEDGE_SPRINT_QUICKEST] = {.time = 16, .estimate = 19, .run_up = 28, .crowding = 8},
    [LEDGE_SPRINT_NEAREST] = {.estimate = 16, .run_up = 4, .crowding = 16},
};

static uint32_t rank_of(const LedgeSprint *sprint, const LedgeStride *stride, LedgeSprintQueue queue) {
    const Weights *weights = &queue_weights[queue];
    uint64_t sum = (uint64_t)stride->time * weights->time +
                   (uint64_t)stride->outlook.estimate * weights->estimate +
                   (uint64_t)stride->outlook.run_up * weights->run_up +
                   (uint64_t)sprint->tries.items[stride->spot] * LEDGE_SUBTICKS * weights->crowding;
    return (uint32_t)(sum / 16) + stride->delay;
}

static bool add_stride(LedgeSprint *sprint, LedgeStride stride) {
    bool fits = LEDGE_LIST_APPEND(sprint->strides, stride);
    for (LedgeSprintQueue queue = 0; fits && queue < LEDGE_SPRINT_QUEUE_COUNT; queue++) {
        fits = ledge_heap_push(&sprint->queues[queue],
                               (LedgeRanked){rank_of(sprint, &stride, queue), sprint->strides.count - 1});
    }
    return fits;
}

/* Ranks only grow, so they are brought up to date as they come to the head. NULL if none is left. */
static LedgeStride *first_of(LedgeSprint *sprint, LedgeSprintQueue queue) {
    LedgeHeap *heap = &sprint->queues[queue];
    while (heap->count > 0) {
        LedgeRanked first = heap->items[0];
        LedgeStride *stride = &sprint->strides.items[first.item];
        uint32_t rank = rank_of(sprint, stride, queue);
        if (stride->is_spent) {
            ledge_heap_pop(heap);
        } else if (rank > first.rank) {
            ledge_heap_replace_first(heap, (LedgeRanked){rank, first.item});
        } else {
            return stride;
        }
    }
    return NULL;
}

static void note_gain(LedgeSearch *search, LedgeStride stride) {
    LedgeSprint *sprint = &search->sprint;
    uint32_t estimate = stride.outlook.estimate;
    if (estimate < sprint->least_estimate) {
        int64_t repaid = (int64_t)(sprint->least_estimate - estimate) * REPAYMENT / LEDGE_SUBTICKS;
        sprint->debt = repaid < sprint->debt ? sprint->debt - repaid : 0;
        sprint->least_estimate = estimate;
        sprint->last_gain = search->simulator.solution->ticks;
    }
    if (!ledge_player_is_airborne(search->simulator.world)) {
        sprint->best = estimate < sprint->best.outlook.estimate ? stride : sprint->best;
        ledge_search_note_place(search, stride.node, stride.outlook.site, search->grid.jump);
    }
}

/* Makes a stride of a node whose state the world is in. */
static bool reach(LedgeSearch *search, uint32_t node, uint32_t penalty) {
    LedgeSprint *sprint = &search->sprint;
    const LedgeWorld *world = search->simulator.world;
    LedgeRoomCell place = ledge_player_cell(world);
    uint64_t hash =
        ledge_hash_add(ledge_hash_add((uint64_t)place.area, place.cell.column >> 1), place.cell.row >> 1);
    uint32_t *spot = ledge_table_at(&sprint->spot_numbers, hash);
    if (!spot || (*spot == 0 && !LEDGE_LIST_APPEND(sprint->tries, 0))) {
        return false;
    }
    *spot = *spot > 0 ? *spot : sprint->tries.count;
    LedgeStride stride = {.node = node,
                          .time =
                              (uint32_t)(world->state.tick - search->simulator.root_tick) * LEDGE_SUBTICKS,
                          .spot = *spot - 1,
                          .delay = penalty,
                          .outlook = ledge_outlook(sprint->heuristic, &search->grid, world)};
    note_gain(search, stride);
    return add_stride(sprint, stride);
}

/* Whether no run has been in about this state so early. The shifts blur a place and a speed. */
static bool is_earliest(LedgeSearch *search, int32_t place_shift, int32_t speed_shift) {
    const LedgeWorld *world = search->simulator.world;
    const LedgeEntity *self = ledge_player_entity(world);
    LedgeButtons moves[LEDGE_MOVE_LIMIT];
    size_t ready = ledge_player_has_abilities(world, self)
                       ? ledge_player_moves(world, self, moves, LEDGE_COUNT(moves))
                       : 0;
    int64_t stance =
        (int64_t)world->state.area << 32 | self->machine.state << 8 | place_shift | (int64_t)ready << 24;
    uint64_t hash =
        ledge_hash_add((uint64_t)stance, (int64_t)(self->body.box.x >> place_shift) * (1 << 24) +
                                             (ledge_box_bottom(self->body.box) >> (place_shift - 1)));
    hash = ledge_hash_add(hash, (int64_t)(self->body.vx / (1 << speed_shift)) * (1 << 24) +
                                    (self->body.vy >> speed_shift));
    uint32_t *earliest = ledge_table_at(&search->sprint.earliest, hash);
    uint32_t tick = (uint32_t)world->state.tick + 1;
    if (!earliest || (*earliest > 0 && *earliest <= tick + SOONER)) {
        search->out_of_memory |= !earliest;
        return false;
    }
    *earliest = tick;
    return true;
}

static uint32_t add_node(LedgeSearch *search, const LedgeRollout *rollout) {
    LedgeNode node = {.parent = rollout->parent, .macro = rollout->macro};
    search->out_of_memory |= !LEDGE_LIST_APPEND(search->tree.nodes, node);
    return search->tree.nodes.count - 1;
}

/* A state that is much like a known one is kept as a last resort, unless the run `is_straight`: it may be
 * only gathering speed. */
static void arrive(LedgeSearch *search, const LedgeRollout *rollout, bool is_straight) {
    const LedgeWorld *world = search->simulator.world;
    bool is_new = is_earliest(search, COARSE_PLACE, COARSE_SPEED);
    if (!is_earliest(search, FINE_PLACE, FINE_SPEED) && !is_new) {
        return;
    }
    uint32_t node = add_node(search, rollout);
    search->out_of_memory = search->out_of_memory || !ledge_tree_keep(&search->tree, world, node) ||
                            !reach(search, node, is_new || is_straight ? 0 : LIKENESS_DELAY * LEDGE_SUBTICKS);
    search->sprint.latest = node;
    if (search->observer.notice && !search->out_of_memory) {
        LedgeNoveltyKey key =
            ledge_novelty_key(&search->grid, world, search->refinement, search->options.reaction > 1);
        search->observer.notice(search->observer.context, node, &key);
    }
}

static void try_buttons(LedgeSearch *search, LedgeStride stride, LedgeButtons buttons) {
    const LedgeWorld *world = search->simulator.world;
    uint16_t state = ledge_player_entity(world)->machine.state;
    bool falls = ledge_player_is_airborne(world) && !(buttons & LEDGE_BUTTON_JUMP);
    LedgeRollout rollout = {.search = search, .parent = stride.node};
    ledge_rollout_hold(&rollout, buttons,
                       (state == LEDGE_PLAYER_JUMP ? 0 : LEDGE_BUTTON_JUMP) | LEDGE_BUTTON_ACTION);
    int32_t ticks = falls ? FALLING_MACRO : MACRO;
    ticks += search->sprint.is_varied ? ledge_random_between(&search->random, -VARIATION, VARIATION) : 0;
    if (ledge_rollout_play(&rollout, ledge_search_on_grid(search, ticks))) {
        arrive(search, &rollout, stride.tried == 0 && stride.delay == 0 && !ledge_player_is_airborne(world));
    }
    /* A run off an edge leaves a stride there, for the other choices. It is played only if it is needed. */
    if (rollout.last_takeoff > 0 && stride.tried == 0 && search->options.reaction == 1 &&
        !search->simulator.solution->won) {
        rollout.macro.ticks = (uint16_t)rollout.last_takeoff;
        stride.node = add_node(search, &rollout);
        stride.tried = 1;
        search->out_of_memory |= !add_stride(&search->sprint, stride);
    }
}

void ledge_sprint_begin(LedgeSearch *search, const LedgeHeuristic *heuristic, uint32_t node) {
    LedgeSprint *sprint = &search->sprint;
    ledge_sprint_free(sprint);
    *sprint = (LedgeSprint){.heuristic = heuristic,
                            .first = node,
                            .best = {.node = node, .outlook = {.estimate = UINT32_MAX}},
                            .least_estimate = UINT32_MAX};
    if (ledge_search_return_to(search, node)) {
        search->out_of_memory |= !reach(search, node, 0);
    }
}

int64_t ledge_sprint_step(LedgeSearch *search) {
    LedgeSprint *sprint = &search->sprint;
    const LedgeSolution *solution = search->simulator.solution;
    const LedgeWorld *world = search->simulator.world;
    int64_t before = solution->ticks;
    sprint->latest = LEDGE_NO_NODE;
    bool is_greedy = sprint->debt > DEBT_ALLOWED && sprint->turn++ % 2 == 0;
    LedgeStride *next = first_of(sprint, is_greedy ? LEDGE_SPRINT_NEAREST : LEDGE_SPRINT_QUICKEST);
    if (!next || solution->won || before - sprint->last_gain > PATIENCE ||
        sprint->strides.count > STRIDE_LIMIT || ledge_frontier_is_full(&search->frontier) ||
        !ledge_search_return_to(search, next->node)) {
        return 0;
    }
    LedgeStride stride = *next;
    LedgeChoice choices[LEDGE_INPUT_CHOICE_LIMIT];
    int32_t count = ledge_outlook_choices(stride.outlook, &search->survey, world, choices);
    next->is_spent = ++next->tried >= count;
    if (!next->is_spent) {
        next->delay +=
            (uint32_t)(choices[next->tried].delay - (stride.tried > 0 ? choices[stride.tried].delay : 0));
    }
    sprint->tries.items[stride.spot]++;
    try_buttons(search, stride, choices[stride.tried].buttons);
    int64_t ticks = solution->ticks - before;
    sprint->debt = sprint->debt + ticks < DEBT_LIMIT ? sprint->debt + ticks : DEBT_LIMIT;
    return ledge_work_of_ticks(world, 1 + ticks);
}

void ledge_sprint_hand_over(LedgeSearch *search, uint32_t node) {
    LedgeTree *tree = &search->tree;
    LEDGE_LIST(uint32_t) path = {0};
    for (; node != search->sprint.first && node != LEDGE_ROOT; node = tree->nodes.items[node].parent) {
        search->out_of_memory |= !LEDGE_LIST_APPEND(path, node);
    }
    const LedgeWorld *world = search->simulator.world;
    bool goes_on = ledge_search_return_to(search, node);
    while (goes_on && path.count > 0) {
        node = path.items[--path.count];
        LedgeNode own = tree->nodes.items[node];
        LedgeRollout rollout = {.search = search,
                                .parent = own.parent,
                                .macro = own.macro,
                                .switches = ledge_switches_hash(world)};
        goes_on = ledge_search_return_to(search, node);
        tree->nodes.items[node].since = ledge_switches_hash(world) == rollout.switches
                                            ? tree->nodes.items[own.parent].since
                                            : world->state.tick;
        if (goes_on && ledge_player(world)->outcome == LEDGE_PLAYING) {
            ledge_rollout_offer(&rollout, false);
        }
    }
    free(path.items);
}

void ledge_sprint_free(LedgeSprint *sprint) {
    free(sprint->strides.items);
    for (LedgeSprintQueue queue = 0; queue < LEDGE_SPRINT_QUEUE_COUNT; queue++) {
        free(sprint->queues[queue].items);
    }
    ledge_table_free(&sprint->earliest);
    ledge_table_free(&sprint->spot_numbers);
    free(sprint->tries.items);
    *sprint = (LedgeSprint){0};
}
