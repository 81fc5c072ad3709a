/* A LedgeJson is a cJSON node. Its `valueint`, a lossy copy of a number that nothing here reads, holds the
 * node's offset in the source and a few flags instead. */
#ifndef JSON_NODE_H
#define JSON_NODE_H

#include "ledge/json.h"

#include <cJSON.h>

enum {
    NODE_OFFSET_MASK = (1 << 27) - 1, /* the largest file grows by half when it is decoded from UTF-16 */
    NODE_PARSED = 1 << 27,            /* the source spells the value at its offset */
    NODE_BROKEN = 1 << 28,            /* a stand-in for a value that could not be read */
    NODE_INCOMPLETE = 1 << 29,        /* an addition to it failed */
    NODE_LINE = 1 << 30, /* a string that stands for a line of the source, character for character */
};

/* Where a value starts, with its flags, where its key does, and where it ends. A document has one for each,
 * in order. */
typedef struct LedgeJsonPlace {
    int32_t value, key, end;
} LedgeJsonPlace;

static inline const cJSON *node_of(const LedgeJson *value) {
    return (const cJSON *)value;
}

#endif
