#include "analysis/solver/tree.h"

#include <stdlib.h>

enum {
    RING_SIZE = 128 << 20,
    SAVE_EVERY = 8, /* nodes, while a long way is played again */
};

bool ledge_tree_reset(LedgeTree *tree) {
    tree->nodes.count = 0;
    tree->written = 0;
    if (!LEDGE_LIST_RESERVE(tree->nodes, LEDGE_ROOT + 1)) {
        return false;
    }
    while (tree->nodes.count <= LEDGE_ROOT) {
        tree->nodes.items[tree->nodes.count++] = (LedgeNode){0};
    }
    return true;
}

void ledge_tree_free(LedgeTree *tree) {
    free(tree->nodes.items);
    free(tree->ring.items);
    free(tree->path.items);
}

/* Whether a node's snapshot is among the last `bytes` written. */
static bool is_within(const LedgeTree *tree, uint32_t node, uint64_t bytes) {
    uint64_t snapshot = tree->nodes.items[node].snapshot;
    return snapshot > 0 && tree->written - (snapshot - 1) <= bytes;
}

bool ledge_tree_keep(LedgeTree *tree, const LedgeWorld *world, uint32_t node) {
    size_t size = ledge_world_snapshot_size(world);
    if (size > RING_SIZE) {
        return true;
    }
    if (tree->written % RING_SIZE + size > RING_SIZE) {
        tree->written += RING_SIZE - tree->written % RING_SIZE;
    }
    size_t offset = tree->written % RING_SIZE;
    /* A small search stays small, and a large one gets the whole ring at once. */
    if (!LEDGE_LIST_RESERVE(tree->ring, offset + size > RING_SIZE / 8 ? RING_SIZE : offset + size)) {
        return false;
    }
    ledge_world_save(world, tree->ring.items + offset);
    tree->nodes.items[node].snapshot = tree->written + 1;
    tree->written += size;
    return true;
}

bool ledge_tree_visit(LedgeTree *tree, LedgeSimulator *simulator, uint32_t node) {
    tree->path.count = 0;
    for (; node != LEDGE_ROOT && !is_within(tree, node, RING_SIZE); node = tree->nodes.items[node].parent) {
        if (!LEDGE_LIST_APPEND(tree->path, node)) {
            return false;
        }
    }
    const void *snapshot = node == LEDGE_ROOT
                               ? simulator->root
                               : tree->ring.items + (tree->nodes.items[node].snapshot - 1) % RING_SIZE;
    if (!ledge_world_restore(simulator->world, snapshot)) {
        return false;
    }
    /* One that is still in use is written again before the ring comes round to it. */
    if (node != LEDGE_ROOT && !is_within(tree, node, RING_SIZE / 2) &&
        !ledge_tree_keep(tree, simulator->world, node)) {
        return false;
    }
    for (uint32_t left = tree->path.count; left-- > 0;) {
        node = tree->path.items[left];
        LedgeMacroAction macro = tree->nodes.items[node].macro;
        for (int32_t tick = 0; tick < macro.ticks; tick++) {
            ledge_simulator_step(simulator, ledge_macro_buttons(macro, tick));
        }
        if (left % SAVE_EVERY == 0 && !ledge_tree_keep(tree, simulator->world, node)) {
            return false;
        }
    }
    return true;
}

bool ledge_tree_trace(LedgeTree *tree, uint32_t node, LedgeReplay *replay) {
    tree->path.count = 0;
    for (; node != LEDGE_ROOT; node = tree->nodes.items[node].parent) {
        if (!LEDGE_LIST_APPEND(tree->path, node)) {
            return false;
        }
    }
    ledge_replay_truncate(replay, 0);
    for (uint32_t left = tree->path.count; left-- > 0;) {
        LedgeMacroAction macro = tree->nodes.items[tree->path.items[left]].macro;
        if (!ledge_replay_append(replay, ledge_macro_buttons(macro, 0), 1) ||
            (macro.ticks > 1 && !ledge_replay_append(replay, macro.buttons, macro.ticks - 1))) {
            return false;
        }
    }
    return true;
}
