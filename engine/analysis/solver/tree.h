/* The runs that a search has tried, as a tree of macro actions. A node is the state after its own.
 *
 * Snapshots are only a cache, in a ring of bounded size. A state that has none is played again from the
 * nearest ancestor that has one. */
#ifndef LEDGE_SOLVER_TREE_H
#define LEDGE_SOLVER_TREE_H

#include "analysis/solver/simulator.h"

/* Where every run starts, and the end of a list. */
#define LEDGE_ROOT 1
#define LEDGE_NO_NODE 0

typedef struct LedgeNode {
    uint64_t snapshot; /* one more than the bytes written to the ring before it; 0 for none */
    uint32_t parent;
    uint32_t next; /* in the frontier's list */
    LedgeMacroAction macro;
    int32_t since; /* the tick at which the switches last changed */
} LedgeNode;

typedef struct LedgeTree {
    LEDGE_LIST(LedgeNode) nodes;
    LEDGE_LIST(char) ring;
    uint64_t written;
    LEDGE_LIST(uint32_t) path; /* scratch */
} LedgeTree;

/* Leaves only the root. False if memory runs out, as for all of these. */
bool ledge_tree_reset(LedgeTree *tree);
void ledge_tree_free(LedgeTree *tree);

/* Saves a snapshot of a world that is in a node's state. */
bool ledge_tree_keep(LedgeTree *tree, const LedgeWorld *world, uint32_t node);

/* Puts the simulator's world in a node's state, unless the budget runs out on the way. */
bool ledge_tree_visit(LedgeTree *tree, LedgeSimulator *simulator, uint32_t node);

/* Makes `replay` the buttons that lead to a node. */
bool ledge_tree_trace(LedgeTree *tree, uint32_t node, LedgeReplay *replay);

#endif
