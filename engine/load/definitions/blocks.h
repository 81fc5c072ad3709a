/* Blocks and their rules. Whether a name or a place in a rule is a mistake depends on where the block is
 * used, so each is kept as a Reference for the review. */
#ifndef LOAD_DEFINITIONS_BLOCKS_H
#define LOAD_DEFINITIONS_BLOCKS_H

#include "ledge/level.h"
#include "load/files.h"

/* A run of the loader's `references`. */
typedef struct ReferenceSpan {
    uint32_t first, end;
} ReferenceSpan;

/* A name or a place in a block's definition, to be reviewed once it is known whether the block is used. */
typedef struct Reference {
    const LevelFile *file;
    const LedgeJson *value;
    const LedgeParameter *parameters; /* of the action or condition that it is in, if any */
    int32_t switch_index;             /* LEDGE_NONE for a place */
    bool toggles;
    LedgePlace place; /* with LEDGE_NONE for the area, it is in the block's own */
    bool reviewed;
} Reference;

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
void ledge_loader_read_rules(LevelFile *file, const LedgeJson *list, BlockDraft *draft);

#endif
