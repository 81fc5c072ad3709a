/* Reading the values that have a meaning only in a level: places, and names of blocks, entities, rooms,
 * switches and counters. */
#ifndef LOAD_FIELDS_H
#define LOAD_FIELDS_H

#include "base/names.h"
#include "ledge/load.h"
#include "load/files.h"

/* The range of a place's column and row. It keeps every position well inside a LedgeFixed. */
#define LOADER_LEAST_PLACE (-4096 * LEDGE_ONE)
#define LOADER_GREATEST_PLACE (LEDGE_LEVEL_SIDE_LIMIT * LEDGE_ONE)

/* The switches or the counters. */
typedef struct Variables {
    NameTable indices;
    LEDGE_LIST(const char *) names;
} Variables;

/* A LedgeFieldReader's `read_level_field`, whose context is the LevelFile. */
bool ledge_loader_read_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                             void *field);

/* The same for a condition, which may name any entity because it makes none. */
bool ledge_loader_read_tested_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                                    void *field);

bool ledge_loader_read_place(const LevelFile *file, const LedgeJson *value, LedgeVector *place);

/* Reads a list of exactly `count` numbers. `wanted` is such as "[x, y]". */
bool ledge_loader_read_tuple(const LevelFile *file, const LedgeJson *list, const char *wanted,
                             LedgeFixed minimum, LedgeFixed maximum, LedgeFixed *numbers, size_t count);

/* The index of a switch or a counter, which is made if it is new; or LEDGE_NONE. */
int32_t ledge_loader_variable(Loader *loader, Variables *variables, const char *name);

#endif
