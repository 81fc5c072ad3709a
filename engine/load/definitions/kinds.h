/* Kinds of entity. A kind is a type that C code has registered, with values for its parameters. */
#ifndef LOAD_DEFINITIONS_KINDS_H
#define LOAD_DEFINITIONS_KINDS_H

#include "ledge/level.h"
#include "load/files.h"
#include "load/keys.h"

typedef struct Definition Definition;

typedef struct KindDraft {
    LedgeKind kind;
    uint64_t given; /* a bit for each of its type's parameters that has been given */
} KindDraft;

void ledge_loader_number_kinds(Loader *loader);
void ledge_loader_build_kinds(Loader *loader);

/* The definition of the kind that a string names, if it can be used; else NULL, after reporting why. */
const Definition *ledge_loader_read_kind_name(LevelFile *file, const LedgeJson *value);

/* Changes a draft by an object's keys. Returns whether all was well. */
bool ledge_loader_adjust_kind(LevelFile *file, const LedgeJson *object, const KeySet *keys, KindDraft *draft);

/* The first required parameter that a draft has not been given, or NULL. */
const char *ledge_kind_draft_lacks(const KindDraft *draft);

const LedgeShape *ledge_loader_read_shape(LevelFile *file, const LedgeJson *object);

#endif
