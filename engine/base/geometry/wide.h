/* 64-bit vectors. The difference of two positions can need 33 bits, and products of differences need 64. */
#ifndef LEDGE_BASE_GEOMETRY_WIDE_H
#define LEDGE_BASE_GEOMETRY_WIDE_H

#include "ledge/fixed.h"

typedef struct WideVector {
    int64_t x, y;
} WideVector;

static inline WideVector wide_vector(LedgeVector vector) {
    return (WideVector){vector.x, vector.y};
}

static inline WideVector wide_between(LedgeVector from, LedgeVector to) {
    return (WideVector){(int64_t)to.x - from.x, (int64_t)to.y - from.y};
}

static inline int64_t wide_dot(WideVector first, WideVector second) {
    return first.x * second.x + first.y * second.y;
}

static inline int64_t wide_cross(WideVector first, WideVector second) {
    return first.x * second.y - first.y * second.x;
}

static inline uint64_t wide_length_squared(WideVector vector) {
    return (uint64_t)(vector.x * vector.x) + (uint64_t)(vector.y * vector.y);
}

static inline LedgeFixed wide_saturate(int64_t value) {
    return (LedgeFixed)(value > INT32_MAX ? INT32_MAX : value < -INT32_MAX ? -INT32_MAX : value);
}

#endif
