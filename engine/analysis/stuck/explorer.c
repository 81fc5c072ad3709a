#include "analysis/stuck/explorer.h"

#include "analysis/replay_buttons.h"
#include "analysis/stuck/probe.h"
#include "ledge/hash.h"

#include <stdlib.h>

/* In ticks. */
enum {
    PROBE_LENGTH = 200,
    LONGEST_REST = 240,
    LOOK_EVERY = 16, /* while the player stays in one cell */
    PIECE = 64,      /* of a route that is followed */
};

enum {
    SNAPSHOT_LIMIT = 48 << 20, /* bytes */
    ATTEMPT_LIMIT = 6,
    STUCK_LIMIT = 3,
    NEARBY = 6, /* tiles */
    NEARBY_LIMIT = 24,
};

/* The first state on a spot gets as many probes as the limit of rank, and later ones fewer. */
enum {
    RANK_LIMIT = 240,
    VARIANT_RANK_LIMIT = 24,
    VARIANT_COST = 2,
};

static void restore(LedgeExplorer *explorer, LedgeWorld *world, const void *snapshot) {
    explorer->out_of_memory |= !ledge_world_restore(world, snapshot);
}

static LedgeOutcome step(LedgeExplorer *explorer, LedgeWorld *world, LedgeButtons buttons) {
    explorer->ticks++;
    LedgeOutcome outcome = ledge_survey_step(explorer->survey, world, buttons);
    explorer->out_of_memory |= world->out_of_memory;
    return explorer->out_of_memory ? LEDGE_DIED : outcome;
}

static void describe(LedgeExplorer *explorer, const LedgeWorld *world) {
    explorer->out_of_memory |= !ledge_situation_describe(&explorer->situation, explorer->survey, world);
}

/* Saves a world after the last snapshot, and returns the offset. It stays only if it is to be `kept`. */
static uint32_t save(LedgeExplorer *explorer, const LedgeWorld *world, bool kept) {
    uint32_t offset = explorer->snapshots.count;
    if (!LEDGE_LIST_RESERVE(explorer->snapshots, offset + ledge_world_snapshot_size(world))) {
        explorer->out_of_memory = true;
        return 0;
    }
    size_t size = ledge_world_save(world, explorer->snapshots.items + offset);
    explorer->snapshots.count += kept ? (uint32_t)size : 0;
    return offset;
}

static void note_winnable(LedgeExplorer *explorer) {
    if (LEDGE_LIST_RESERVE(explorer->last_winnable, ledge_world_snapshot_size(explorer->world))) {
        ledge_world_save(explorer->world, explorer->last_winnable.items);
    } else {
        explorer->out_of_memory = true;
    }
}

/* ---- What is new ---- */

/* Adds a novelty to a state unless it has been dealt with. Returns whether probes should keep out of it. */
static bool offer(LedgeExplorer *explorer, LedgeExploredState *state, uint64_t hash, bool is_spot) {
    uint32_t *number = ledge_table_at(&explorer->novelty_numbers, hash);
    if (!number || (*number == 0 && !LEDGE_LIST_APPEND(explorer->novelties, (LedgeNovelty){0}))) {
        explorer->out_of_memory = true;
        return true;
    }
    *number = *number > 0 ? *number : explorer->novelties.count;
    const LedgeNovelty *novelty = &explorer->novelties.items[*number - 1];
    bool is_open = !novelty->is_taken && !novelty->is_stuck && novelty->attempts < ATTEMPT_LIMIT;
    state->spot_is_new |= is_spot && is_open;
    if ((is_open || is_spot) && state->novelty_count < LEDGE_STATE_NOVELTIES) {
        state->novelties[state->novelty_count++] = *number - 1;
    }
    return novelty->is_stuck;
}

/* Lists what is new in the situation in hand: its spot with that stock, each change, and how many changes
 * there are nearby, which leads probes on to break a whole row. Returns whether they should keep out of it.
 */
static bool list_novelties(LedgeExplorer *explorer, LedgeExploredState *state) {
    const LedgeSituation *situation = &explorer->situation;
    int32_t wealth = (situation->coins > 0) + (situation->coins == explorer->survey->coins_wanted);
    state->novelty_count = 0;
    state->spot_is_new = false;
    bool is_stuck = offer(explorer, state, ledge_hash_add(ledge_situation_key(situation), wealth), true);
    uint64_t means = ledge_hash_add(situation->stock, (int64_t)situation->body);
    int32_t nearby = 0;
    for (uint32_t index = 0; index < situation->changes.count; index++) {
        const LedgeChange *change = &situation->changes.items[index];
        if (change->kind == LEDGE_CHANGE_CRATE ||
            ledge_cells_are_near(change->home, situation->place, 2 * NEARBY)) {
            is_stuck |= offer(explorer, state, ledge_hash_add(means, (int64_t)change->hash), false);
        }
        nearby += ledge_cells_are_near(change->home, situation->place, NEARBY);
    }
    if (nearby > 1) {
        uint64_t tally = ledge_hash_add(ledge_hash_add(means, ledge_zone_of(situation->place)),
                                        ledge_min(nearby, NEARBY_LIMIT));
        is_stuck |= offer(explorer, state, tally, false);
    }
    return is_stuck;
}

static bool is_new(const LedgeExploredState *state) {
    return state->spot_is_new || state->novelty_count > 1;
}

static void settle_novelties(LedgeExplorer *explorer, const LedgeExploredState *state, bool is_taken,
                             bool is_stuck) {
    for (uint32_t index = !state->spot_is_new; index < state->novelty_count; index++) {
        LedgeNovelty *novelty = &explorer->novelties.items[state->novelties[index]];
        novelty->is_taken = is_taken;
        novelty->attempts += !is_taken;
        novelty->is_stuck |= is_stuck && novelty->attempts >= STUCK_LIMIT;
    }
}

/* ---- Keeping states ---- */

/* The player stands still, and so do the crates. */
static bool is_at_rest(const LedgeWorld *world) {
    for (uint32_t index = 1; world->level->mechanisms && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_is_pushable(world, entity) && !(entity->flags & LEDGE_ENTITY_CARRIED) &&
            (entity->body.vx != 0 || entity->body.vy != 0)) {
            return false;
        }
    }
    return ledge_player_is_standing(world) && ledge_player_entity(world)->body.vx == 0;
}

/* Lets go of the buttons in a copy of the world. Returns the ticks until the player stands still, or 0. */
static int32_t come_to_rest(LedgeExplorer *explorer) {
    LedgeWorld *world = explorer->scratch;
    restore(explorer, world, ledge_explorer_snapshot(explorer, save(explorer, explorer->world, false)));
    for (int32_t ticks = 1; ticks <= LONGEST_REST && step(explorer, world, 0) == LEDGE_PLAYING; ticks++) {
        if (is_at_rest(world) && world->state.tick % explorer->grid == 0) {
            return ticks;
        }
    }
    return 0;
}

static void add_state(LedgeExplorer *explorer, LedgeExploredState state, const LedgeWorld *world) {
    state.walk = (int32_t)explorer->walks.count - 1;
    state.ticks = explorer->ticks_walked;
    state.snapshot = save(explorer, world, true);
    settle_novelties(explorer, &state, true, false);
    explorer->out_of_memory |= !LEDGE_LIST_APPEND(explorer->states, state);
}

/* Keeps the state in which the player comes to rest, if that is new or `is_wanted`. Returns whether it did.
 */
static bool keep_at_rest(LedgeExplorer *explorer, bool is_wanted) {
    LedgeExploredState state = {.rest = come_to_rest(explorer)};
    if (state.rest == 0) {
        return false;
    }
    describe(explorer, explorer->scratch);
    if ((list_novelties(explorer, &state) || !is_new(&state)) && !is_wanted) {
        return false;
    }
    state.place = explorer->situation.place;
    state.spot = explorer->situation.spot;
    add_state(explorer, state, explorer->scratch);
    restore(explorer, explorer->scratch, explorer->last_winnable.items);
    if (!explorer->out_of_memory) {
        explorer->states.items[explorer->states.count - 1].before = save(explorer, explorer->scratch, true);
    }
    return true;
}

/* Keeps the state in which the player would come back to the checkpoint that has just been touched. It comes
 * straight after the one in which they play on, if they can. */
static void keep_return(LedgeExplorer *explorer) {
    const LedgeWorld *world = explorer->world;
    int32_t checkpoint = ledge_player(world)->progress.checkpoint;
    describe(explorer, world);
    uint64_t hash = ledge_hash_add(explorer->situation.stock, checkpoint);
    for (uint32_t index = 0; index < explorer->situation.changes.count; index++) {
        /* A return is small, and its boxes stay empty. */
        const LedgeChange *change = &explorer->situation.changes.items[index];
        bool gave_power = change->kind == LEDGE_CHANGE_CELL &&
                          explorer->survey->blocks[world->map->cells[change->index]].gives_power;
        hash +=
            gave_power && ledge_cells_are_near(change->home, explorer->situation.place, LEDGE_WINDOW_COLUMNS)
                ? 1
                : 0;
    }
    LedgeExploredState state = {.is_return = true, .place = explorer->situation.place};
    offer(explorer, &state, hash, true);
    if (!state.spot_is_new) {
        return;
    }
    keep_at_rest(explorer, true);
    state.rest = come_to_rest(explorer);
    state.place = state.rest > 0 ? ledge_player_cell(explorer->scratch) : state.place;
    state.before = save(explorer, world, true);

    LedgeReplay resumed;
    LedgeWorld *returned = NULL;
    if (ledge_replay_resume(&resumed, world)) {
        resumed.start.form = LEDGE_NONE;
        returned = ledge_replay_create_world(&resumed, world->level);
    }
    explorer->out_of_memory |= !returned;
    if (returned) {
        add_state(explorer, state, returned);
    }
    ledge_world_destroy(returned);
    ledge_replay_free(&resumed);
}

/* ---- Walking ---- */

static void begin_walk(LedgeExplorer *explorer, uint32_t state) {
    explorer->out_of_memory |= !LEDGE_LIST_APPEND(explorer->walks, (LedgeWalk){state, LEDGE_EMPTY_SCRIPT});
    restore(explorer, explorer->world,
            ledge_explorer_snapshot(explorer, explorer->states.items[state].snapshot));
    explorer->ticks_walked = 0;
    explorer->last_look.area = LEDGE_NONE;
    note_winnable(explorer);
}

static LedgeReplay *buttons_in_hand(const LedgeExplorer *explorer) {
    return &explorer->walks.items[explorer->walks.count - 1].buttons;
}

/* Forgets the walk in hand unless a state came of it. */
static void end_walk(LedgeExplorer *explorer) {
    if (explorer->states.items[explorer->states.count - 1].walk != (int32_t)explorer->walks.count - 1) {
        ledge_replay_free(buttons_in_hand(explorer));
        explorer->walks.count--;
    }
}

/* Looks at the world after a tick of a walk. Returns whether a probe should go on. */
static bool look(LedgeExplorer *explorer) {
    const LedgeWorld *world = explorer->world;
    bool has_room = explorer->snapshots.count < SNAPSHOT_LIMIT;
    if (world->at_checkpoint && has_room) {
        keep_return(explorer);
    }
    LedgeRoomCell place = ledge_player_cell(world);
    if (!ledge_player_is_standing(world)) {
        explorer->last_look.area = LEDGE_NONE;
        return true;
    }
    if (world->state.tick % explorer->grid != 0 ||
        (ledge_cells_are_near(place, explorer->last_look, 0) && explorer->ticks_walked % LOOK_EVERY != 0)) {
        return true;
    }
    explorer->last_look = place;
    describe(explorer, world);
    if (explorer->is_following) {
        explorer->out_of_memory |= !ledge_winnable_mark(explorer->winnable, &explorer->situation);
    }
    if (explorer->is_following || ledge_winnable_find(explorer->winnable, &explorer->situation)) {
        note_winnable(explorer);
    }
    LedgeExploredState seen = {0};
    if (list_novelties(explorer, &seen)) {
        return false;
    }
    if (!is_new(&seen) || !has_room) {
        return true;
    }
    bool is_kept = keep_at_rest(explorer, false);
    if (!is_kept) {
        settle_novelties(explorer, &seen, false, false);
    }
    return !is_kept;
}

bool ledge_explorer_probe(LedgeExplorer *explorer) {
    LedgeHeap *queue = &explorer->queue;
    if (queue->count == 0 || queue->items[0].rank >= RANK_LIMIT ||
        explorer->snapshots.count >= SNAPSHOT_LIMIT) {
        return false;
    }
    LedgeRanked first = queue->items[0];
    ledge_heap_replace_first(
        queue, (LedgeRanked){first.rank + explorer->states.items[first.item].probe_cost, first.item});
    begin_walk(explorer, first.item);
    LedgeProbe probe = ledge_probe_begin(explorer->survey, &explorer->random, explorer->grid);
    for (bool goes_on = true; goes_on && !explorer->out_of_memory;) {
        LedgeButtons buttons = ledge_probe_next(&probe, explorer->world);
        explorer->out_of_memory |= !ledge_replay_append(buttons_in_hand(explorer), buttons, 1);
        explorer->ticks_walked++;
        /* A long fall is seen to its end. */
        goes_on = step(explorer, explorer->world, buttons) == LEDGE_PLAYING && look(explorer) &&
                  explorer->ticks_walked < (ledge_player_is_standing(explorer->world) ? 1 : 3) * PROBE_LENGTH;
    }
    if (!explorer->out_of_memory) {
        end_walk(explorer);
    }
    return true;
}

void ledge_explorer_follow(LedgeExplorer *explorer) {
    bool goes_on = !explorer->out_of_memory;
    for (int32_t tick = 0; goes_on && tick < PIECE; tick++) {
        const LedgeReplay *route = buttons_in_hand(explorer);
        goes_on =
            explorer->ticks_walked++ < route->ticks &&
            step(explorer, explorer->world, ledge_replay_next(route, &explorer->cursor)) == LEDGE_PLAYING;
        if (goes_on) {
            ledge_winnable_pass(explorer->winnable, ledge_player_cell(explorer->world));
            look(explorer);
        }
    }
    explorer->is_following = goes_on;
    if (!goes_on && !explorer->out_of_memory) {
        explorer->out_of_memory = !ledge_winnable_end_route(explorer->winnable, explorer->rest_of_route);
        end_walk(explorer);
    }
}

/* ---- Verdicts ---- */

void ledge_explorer_accept(LedgeExplorer *explorer, uint32_t index, const LedgeReplay *route,
                           LedgeZones rest) {
    LedgeExploredState *state = &explorer->states.items[index];
    state->is_winnable = true;
    if (state->is_return) {
        return; /* no script leads on from it */
    }
    uint32_t *variants = ledge_table_at(&explorer->spot_variants, state->spot);
    if (!variants) {
        explorer->out_of_memory = true;
        return;
    }
    state->probe_cost = *variants == 0 ? 1 : VARIANT_COST;
    LedgeRanked entry = {*variants < VARIANT_RANK_LIMIT ? (*variants)++ : VARIANT_RANK_LIMIT, index};
    explorer->out_of_memory |= !ledge_heap_push(&explorer->queue, entry);
    if (route) {
        begin_walk(explorer, index);
        describe(explorer, explorer->world);
        explorer->out_of_memory = explorer->out_of_memory ||
                                  !ledge_replay_copy(buttons_in_hand(explorer), route) ||
                                  !ledge_winnable_mark(explorer->winnable, &explorer->situation);
        explorer->is_following = true;
        explorer->rest_of_route = rest;
        explorer->cursor = (LedgeReplayCursor){0};
    }
}

void ledge_explorer_reject(LedgeExplorer *explorer, uint32_t index, bool is_stuck, bool blames_spot) {
    const LedgeExploredState *state = &explorer->states.items[index];
    settle_novelties(explorer, state, false, is_stuck && !blames_spot);
    explorer->novelties.items[state->novelties[0]].is_stuck |= blames_spot && state->spot_is_new;
}

bool ledge_explorer_extend(LedgeExplorer *explorer, uint32_t state, const LedgeReplay *buttons) {
    begin_walk(explorer, state);
    restore(explorer, explorer->world,
            ledge_explorer_snapshot(explorer, explorer->states.items[state].before));
    note_winnable(explorer);
    restore(explorer, explorer->world,
            ledge_explorer_snapshot(explorer, explorer->states.items[state].snapshot));
    explorer->out_of_memory =
        explorer->out_of_memory || !ledge_replay_copy(buttons_in_hand(explorer), buttons);
    if (explorer->out_of_memory) {
        return false;
    }
    explorer->ticks_walked = buttons->ticks;
    bool is_kept =
        ledge_replay_run(buttons, explorer->world) == LEDGE_PLAYING && keep_at_rest(explorer, true);
    end_walk(explorer);
    return is_kept;
}

bool ledge_explorer_trace(const LedgeExplorer *explorer, uint32_t index, LedgeReplay *replay) {
    LEDGE_LIST(uint32_t) chain = {0};
    bool fits = true;
    for (; fits && index > 0; index = explorer->walks.items[explorer->states.items[index].walk].from) {
        fits = LEDGE_LIST_APPEND(chain, index);
    }
    while (fits && chain.count > 0) {
        const LedgeExploredState *state = &explorer->states.items[chain.items[--chain.count]];
        int32_t end = replay->ticks + state->ticks;
        fits = ledge_replay_append_all(replay, &explorer->walks.items[state->walk].buttons);
        ledge_replay_truncate(replay, end);
        fits = fits && ledge_replay_append(replay, 0, state->rest);
    }
    free(chain.items);
    return fits;
}

void ledge_explorer_begin(LedgeExplorer *explorer, const LedgeLevel *level, const void *start) {
    explorer->world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    explorer->scratch = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    explorer->out_of_memory =
        !explorer->world || !explorer->scratch || !ledge_world_restore(explorer->world, start);
    if (!explorer->out_of_memory) {
        add_state(explorer, (LedgeExploredState){.place = ledge_player_cell(explorer->world)},
                  explorer->world);
    }
}

void ledge_explorer_free(LedgeExplorer *explorer) {
    ledge_world_destroy(explorer->world);
    ledge_world_destroy(explorer->scratch);
    for (uint32_t index = 0; index < explorer->walks.count; index++) {
        ledge_replay_free(&explorer->walks.items[index].buttons);
    }
    ledge_table_free(&explorer->novelty_numbers);
    ledge_table_free(&explorer->spot_variants);
    free(explorer->states.items);
    free(explorer->walks.items);
    free(explorer->snapshots.items);
    free(explorer->novelties.items);
    free(explorer->queue.items);
    free(explorer->last_winnable.items);
    free(explorer->situation.changes.items);
}
