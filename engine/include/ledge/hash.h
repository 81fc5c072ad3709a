/* A 64-bit hash that is the same on every machine, built up one value at a time. It tells runs and levels
 * apart, and is no defence against someone who forges one. */
#ifndef LEDGE_HASH_H
#define LEDGE_HASH_H

#include "ledge/api.h"

#include <stdint.h>

LEDGE_BEGIN_API

#define LEDGE_HASH_START UINT64_C(0x4c65646765202020)

static inline uint64_t ledge_hash_add(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ (hash >> 32);
}

/* Adds a string and its end. NULL counts as the empty string. */
static inline uint64_t ledge_hash_text(uint64_t hash, const char *text) {
    for (; text && *text; text++) {
        hash = ledge_hash_add(hash, (unsigned char)*text);
    }
    return ledge_hash_add(hash, 0);
}

LEDGE_END_API

#endif
