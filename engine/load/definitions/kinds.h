/* Kinds of entity. A kind is a type that C code has registered or a definition's states make, with values for
 * its parameters. */
#ifndef LOAD_DEFINITIONS_KINDS_H
#define LOAD_DEFINITIONS_KINDS_H

#include "load/definitions/rules.h"
#include "load/keys.h"

typedef struct Definition Definition;

typedef struct KindDraft {
    LedgeKind kind;
    uint64_t given;           /* a bit for each of its type's parameters that has been given */
    ReferenceSpan references; /* in the rules that its own definition writes */
    bool is_inherited;        /* by a kind that the level uses */
} KindDraft;

void ledge_loader_number_kinds(Loader *loader);

/* Returns false if they are too large to go on with. */
bool ledge_loader_build_kinds(Loader *loader);

/* The definition of the kind that a string names, if it can be used; else NULL, after reporting why. */
const Definition *ledge_loader_read_kind_name(LevelFile *file, const LedgeJson *value);

/* Changes a draft by an object's keys. Returns whether all was well. */
bool ledge_loader_adjust_kind(LevelFile *file, const LedgeJson *object, const KeySet *keys, KindDraft *draft);

/* The first required parameter that a draft has not been given, or NULL. */
const char *ledge_kind_draft_lacks(const KindDraft *draft);

const LedgeShape *ledge_loader_read_shape(LevelFile *file, const LedgeJson *object);

#endif
