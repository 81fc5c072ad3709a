/* Block definitions. */
#ifndef LOAD_DEFINITIONS_BLOCKS_H
#define LOAD_DEFINITIONS_BLOCKS_H

#include "load/definitions/rules.h"

typedef struct BlockDraft {
    LedgeBlock block;
    ReferenceSpan rule_references, while_references;
    size_t rule_size;   /* its rules, conditions and actions */
    bool wins, carries; /* a rule of its may end the level; or move or teleport a body */
} BlockDraft;

/* Gives each block its index, so that definitions may refer forward. */
void ledge_loader_number_blocks(Loader *loader);

/* Returns false if they are too many to go on with. */
bool ledge_loader_build_blocks(Loader *loader);

#endif
