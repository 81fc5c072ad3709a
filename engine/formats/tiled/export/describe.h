/* A level's blocks and kinds, turned back into the JSON that would define them, by their parameter tables. */
#ifndef FORMATS_TILED_EXPORT_DESCRIBE_H
#define FORMATS_TILED_EXPORT_DESCRIBE_H

#include "ledge/json.h"
#include "ledge/level.h"

typedef struct Describer {
    const LedgeLevel *level;
    const char *folder; /* the level's: the files that it names are given relative to this */
} Describer;

/* Adds a member for each field that has a value. */
void ledge_describe_fields(const Describer *describer, LedgeJson *object, const LedgeParameter *parameters,
                           const void *structure);

/* Adds every key that a placed entity may have, other than its type, place and facing. */
void ledge_describe_kind(const Describer *describer, LedgeJson *object, const LedgeKind *kind);

#endif
