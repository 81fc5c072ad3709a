#include "analysis/solver/rollout.h"

#include "ledge/hash.h"

/* In ticks. */
enum {
    LONGEST_WARP = 4 * LEDGE_WARP_TICKS,
    PAUSE = 12,    /* between the nodes that a wait leaves */
    PATIENCE = 96, /* a wait ends after so long with nothing new */
    LONGEST_WAIT = 180,
    LONGEST_PENDING_WAIT = 900, /* the longest wait for something pending */
};

bool ledge_search_return_to(LedgeSearch *search, uint32_t node) {
    search->out_of_memory |= !ledge_tree_visit(&search->tree, &search->simulator, node);
    return !search->out_of_memory && !ledge_simulator_is_spent(&search->simulator);
}

static LedgeNode node_of(const LedgeRollout *rollout) {
    return (LedgeNode){.parent = rollout->parent,
                       .macro = rollout->macro,
                       .since = rollout->search->tree.nodes.items[rollout->parent].since};
}

static void go_on_from(LedgeRollout *rollout, uint32_t node) {
    rollout->parent = node;
    rollout->macro = (LedgeMacroAction){.buttons = rollout->macro.buttons};
    rollout->last_takeoff = 0;
}

/* Puts the macro action so far in the tree, though not in the frontier. */
static void record(LedgeRollout *rollout) {
    LedgeSearch *search = rollout->search;
    LedgeNode node = node_of(rollout);
    search->out_of_memory |= !LEDGE_LIST_APPEND(search->tree.nodes, node);
    go_on_from(rollout, search->tree.nodes.count - 1);
}

void ledge_rollout_hold(LedgeRollout *rollout, LedgeButtons buttons, LedgeButtons anew) {
    const LedgeSearch *search = rollout->search;
    LedgeButtons held = (LedgeButtons)ledge_player(search->simulator.world)->held;
    anew = search->options.reaction == 1 ? anew & buttons & held : 0;
    if (rollout->macro.ticks > 0 && (buttons != rollout->macro.buttons || anew)) {
        record(rollout);
    }
    if (rollout->macro.ticks == 0) {
        rollout->macro = (LedgeMacroAction){.buttons = buttons, .fresh = anew};
    }
}

static void note_win(LedgeRollout *rollout) {
    LedgeSearch *search = rollout->search;
    if (!search->simulator.solution->won) {
        record(rollout);
        search->best = rollout->parent;
        search->ticks_to_win = search->simulator.solution->ticks;
        search->simulator.solution->won = true;
    }
}

/* The furthest place is the nearest to a goal; or with none in reach, the furthest from the start. */
void ledge_search_note_place(LedgeSearch *search, uint32_t node, uint32_t site, int32_t rise) {
    const LedgeWorld *world = search->simulator.world;
    LedgeRoomCell place = ledge_player_cell(world);
    LedgePlace start = world->level->start.place;
    if (search->simulator.solution->won || search->seeks_prizes) {
        return;
    }
    search->out_of_memory |= !ledge_table_at(&search->footholds, ledge_hash_add(LEDGE_HASH_START, site));
    int32_t away = ledge_abs(place.cell.column - ledge_cell_of(start.at.x)) +
                   ledge_abs(place.cell.row - ledge_cell_of(start.at.y)) +
                   (place.area != start.area) * UINT16_MAX;
    uint64_t distance = ledge_heuristic_distance(&search->heuristic, &search->grid, site, rise);
    uint64_t rank = distance << 32 | (uint32_t)(INT32_MAX - away);
    if (rank < search->best_rank) {
        search->best_rank = rank;
        search->best = node;
        search->simulator.solution->furthest = place;
    }
}

bool ledge_rollout_offer(LedgeRollout *rollout, bool urgent) {
    LedgeSearch *search = rollout->search;
    const LedgeWorld *world = search->simulator.world;
    LedgeNoveltyKey key =
        ledge_novelty_key(&search->grid, world, search->refinement, search->options.reaction > 1);
    LedgeNode node = node_of(rollout);
    node.since = key.switches == rollout->switches ? node.since : world->state.tick;
    if (urgent) {
        key.resolutions[LEDGE_RESOLUTION_FINE] ^= UINT32_MAX;
    }
    rollout->activity = key.activity;
    search->is_dynamic |= key.activity != LEDGE_ACTIVITY_NONE;
    uint32_t added = ledge_frontier_offer(&search->frontier, node, &key, world->state.tick, urgent);
    if (added == LEDGE_NO_NODE) {
        return false;
    }
    search->most_progress = ledge_max(search->most_progress, key.features.progress);
    if (key.features.has_footing) {
        ledge_search_note_place(search, added, key.features.site, key.features.rise);
    }
    if (search->observer.notice) {
        search->observer.notice(search->observer.context, added, &key);
    }
    go_on_from(rollout, added);
    rollout->switches = key.switches;
    return true;
}

bool ledge_rollout_play(LedgeRollout *rollout, int32_t ticks) {
    LedgeSearch *search = rollout->search;
    const LedgeWorld *world = search->simulator.world;
    bool touched_down = false;
    for (int32_t played = 1;; played++) {
        uint16_t before = ledge_player_entity(world)->machine.state;
        bool could_take_off = ledge_player_can_take_off(world);
        LedgeOutcome outcome = ledge_simulator_step(
            &search->simulator, ledge_macro_buttons(rollout->macro, rollout->macro.ticks++));
        search->out_of_memory |= world->out_of_memory;
        if (outcome != LEDGE_PLAYING) {
            if (outcome == LEDGE_WON) {
                note_win(rollout);
            }
            return false;
        }
        uint16_t state = ledge_player_entity(world)->machine.state;
        if (could_take_off && state == LEDGE_PLAYER_FALL && !ledge_player_can_take_off(world)) {
            rollout->last_takeoff = rollout->macro.ticks - 1;
        }
        touched_down |= before == LEDGE_PLAYER_FALL && state != before;
        bool warping = (state == LEDGE_PLAYER_ENTER || state == LEDGE_PLAYER_LEAVE) && played < LONGEST_WARP;
        if ((played >= ticks || touched_down) && !warping && played % search->options.reaction == 0) {
            return true;
        }
    }
}

void ledge_rollout_wait(LedgeRollout *rollout, bool is_long) {
    int32_t pause = ledge_search_on_grid(rollout->search, PAUSE);
    int32_t longest =
        is_long || rollout->activity == LEDGE_ACTIVITY_PENDING ? LONGEST_PENDING_WAIT : LONGEST_WAIT;
    ledge_rollout_hold(rollout, 0, 0);
    for (int32_t waited = 0;
         waited < longest && rollout->activity != LEDGE_ACTIVITY_NONE &&
         (is_long || rollout->macro.ticks < PATIENCE) && ledge_rollout_play(rollout, pause);
         waited += pause) {
        ledge_rollout_offer(rollout, false);
    }
}
