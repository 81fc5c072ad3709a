/* Seeded random numbers. The generator is one integer that the caller keeps, so it fits in a snapshot. Any
 * seed will do, zero included. */
#ifndef LEDGE_RANDOM_H
#define LEDGE_RANDOM_H

#include "ledge/api.h"

#include <stdint.h>

LEDGE_BEGIN_API

typedef uint32_t LedgeRandom;

static inline uint32_t ledge_random_next(LedgeRandom *random) {
    uint32_t value = *random += 0x9e3779b9U;
    value = (value ^ (value >> 16)) * 0x85ebca6bU;
    value = (value ^ (value >> 13)) * 0xc2b2ae35U;
    return value ^ (value >> 16);
}

/* A number from `lowest` to `highest`, both included. */
static inline int32_t ledge_random_between(LedgeRandom *random, int32_t lowest, int32_t highest) {
    uint64_t choices = (uint64_t)((int64_t)highest - lowest + 1);
    return (int32_t)(lowest + (int64_t)(ledge_random_next(random) * choices >> 32));
}

LEDGE_END_API

#endif
