#include "analysis/stuck/explorer.h"

#include "analysis/replay_buttons.h"
#include "analysis/stuck/probe.h"

#include <stdlib.h>

/* In ticks. */
enum {
    PROBE_LENGTH = 200,
    LONGEST_REST = 240,
    LOOK_EVERY = 16, /* while the player stays in one cell */
    PIECE = 64,      /* of a route that is followed */
};

enum {
    SNAPSHOT_LIMIT = 48 << 20 /* bytes */
};

/* The first state on a spot gets as many probes as the limit of rank, and later ones fewer. */
enum {
    RANK_LIMIT = 240,
    VARIANT_RANK_LIMIT = 24,
    VARIANT_COST = 3,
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
    ledge_news_settle(&explorer->log, &state.news, LEDGE_NEWS_TAKEN);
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
    state.news = ledge_news_of(&explorer->log, explorer->survey, &explorer->situation);
    if ((state.news.is_stuck || !ledge_news_is_any(&state.news)) && !is_wanted) {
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
    LedgeExploredState state = {
        .is_return = true,
        .place = explorer->situation.place,
        .news = ledge_news_of_return(&explorer->log, explorer->survey, &explorer->situation, checkpoint)};
    if (!ledge_news_is_any(&state.news)) {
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
    note_winnable(explorer);
    explorer->ticks_walked = 0;
    explorer->last_look.area = LEDGE_NONE;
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
    if (ledge_area_contains(&world->area, place.cell)) {
        explorer->stood[ledge_area_index(&world->area, place.cell)] = true;
    }
    describe(explorer, world);
    if (explorer->is_following) {
        explorer->out_of_memory |= !ledge_winnable_mark(explorer->winnable, &explorer->situation);
    }
    if (explorer->is_following || ledge_winnable_find(explorer->winnable, &explorer->situation)) {
        note_winnable(explorer);
    }
    LedgeNews news = ledge_news_of(&explorer->log, explorer->survey, &explorer->situation);
    if (news.is_stuck || !ledge_news_is_any(&news) || !has_room) {
        return !news.is_stuck;
    }
    bool is_kept = keep_at_rest(explorer, false);
    if (!is_kept) {
        ledge_news_settle(&explorer->log, &news, LEDGE_NEWS_DROPPED);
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

bool ledge_explorer_extend(LedgeExplorer *explorer, uint32_t state, const LedgeReplay *buttons) {
    begin_walk(explorer, state);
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
    explorer->stood = calloc(level->map.cell_count, sizeof *explorer->stood);
    explorer->out_of_memory = !explorer->stood || !explorer->world || !explorer->scratch ||
                              !ledge_world_restore(explorer->world, start);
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
    ledge_news_log_free(&explorer->log);
    ledge_table_free(&explorer->spot_variants);
    free(explorer->states.items);
    free(explorer->walks.items);
    free(explorer->snapshots.items);
    free(explorer->stood);
    free(explorer->queue.items);
    free(explorer->last_winnable.items);
    free(explorer->situation.changes.items);
}
