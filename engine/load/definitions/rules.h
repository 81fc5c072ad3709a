/* The rules of blocks and entities. Whether a name or a place in a rule is a mistake depends on where its
 * owner is used, so each is kept as a Reference for the review. */
#ifndef LOAD_DEFINITIONS_RULES_H
#define LOAD_DEFINITIONS_RULES_H

#include "load/files.h"
#include "platformer/behaviour/behaviour.h"

/* A run of the loader's `references`. */
typedef struct ReferenceSpan {
    uint32_t first, end;
} ReferenceSpan;

/* A name or a place in a definition, to be reviewed once it is known whether that is used. */
typedef struct Reference {
    const LevelFile *file;
    const LedgeJson *value;
    const LedgeParameter *parameters; /* of the action or condition that it is in, if any */
    int32_t switch_index;             /* LEDGE_NONE for a place */
    bool toggles;
    LedgePlace place; /* with LEDGE_NONE for the area, it is in the block's own */
    bool reviewed;
} Reference;

/* Reads a list of rules, and leaves out any that is wrong. They are a block's, unless there is an `owner`,
 * whose states have their names. */
LedgeRuleList ledge_loader_read_rules(LevelFile *file, const LedgeJson *list, const LedgeBehaviour *owner);

/* Their number, with that of their conditions and actions. */
size_t ledge_rules_size(LedgeRuleList rules);

/* Fills a word's arguments, which have their initial values, from a member such as "walk": 2 or "walk":
 * {...}. */
bool ledge_loader_read_arguments(LevelFile *file, const LedgeJson *member, const LedgeParameter *parameters,
                                 void *arguments);

/* The index of the state that a string names, or LEDGE_NONE after reporting why. */
int32_t ledge_loader_read_state_name(const LevelFile *file, const LedgeJson *value,
                                     const LedgeBehaviour *owner);

#endif
