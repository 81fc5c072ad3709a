/* Fixed point: the only kind of fraction in the simulation.
 *
 * A LedgeFixed is a 32-bit number with 12 fraction bits, so it gives the same answer on every machine.
 * Products and quotients round toward zero, which makes moving left mirror moving right. The far edge of the
 * largest level is 2^30, so two positions must never be added. */
#ifndef LEDGE_FIXED_H
#define LEDGE_FIXED_H

#include "ledge/api.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

LEDGE_BEGIN_API

typedef int32_t LedgeFixed;

#define LEDGE_FIXED_SHIFT 12
#define LEDGE_ONE (1 << LEDGE_FIXED_SHIFT)

/* A constant such as LEDGE_FIXED(0.5). The compiler does the rounding, so give it literals only. */
#define LEDGE_FIXED(literal) ((LedgeFixed)((literal)*LEDGE_ONE + ((literal) < 0 ? -0.5 : 0.5)))

/* The number of elements of an array. */
#define LEDGE_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define LEDGE_TICKS_PER_SECOND 60

#ifndef __cplusplus
_Static_assert((-1 >> 1) == -1, "floor division relies on an arithmetic right shift");
#endif

typedef struct LedgeVector {
    LedgeFixed x, y;
} LedgeVector;

/* A rectangle by its top left corner. It is half-open: it holds x, but not x + width. */
typedef struct LedgeBox {
    LedgeFixed x, y, width, height;
} LedgeBox;

static inline LedgeFixed ledge_fixed_from_int(int32_t whole) {
    return whole * LEDGE_ONE;
}

/* The greatest whole number that is not above `value`. */
static inline int32_t ledge_fixed_floor(LedgeFixed value) {
    return value >> LEDGE_FIXED_SHIFT;
}

/* The nearest whole number; a half goes up. */
static inline int32_t ledge_fixed_round(LedgeFixed value) {
    return (value + LEDGE_ONE / 2) >> LEDGE_FIXED_SHIFT;
}

static inline LedgeFixed ledge_fixed_multiply(LedgeFixed first, LedgeFixed second) {
    return (LedgeFixed)((int64_t)first * second / LEDGE_ONE);
}

/* `divisor` must not be zero. */
static inline LedgeFixed ledge_fixed_divide(LedgeFixed dividend, LedgeFixed divisor) {
    return (LedgeFixed)((int64_t)dividend * LEDGE_ONE / divisor);
}

static inline int32_t ledge_min(int32_t first, int32_t second) {
    return first < second ? first : second;
}

static inline int32_t ledge_max(int32_t first, int32_t second) {
    return first > second ? first : second;
}

static inline int32_t ledge_clamp(int32_t value, int32_t lowest, int32_t highest) {
    return ledge_min(ledge_max(value, lowest), highest);
}

static inline int32_t ledge_abs(int32_t value) {
    return value < 0 ? -value : value;
}

/* -1, 0 or 1. */
static inline int32_t ledge_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Moves `value` toward `target` by at most `step`. */
static inline int32_t ledge_approach(int32_t value, int32_t target, int32_t step) {
    return value < target ? ledge_min(value + step, target) : ledge_max(value - step, target);
}

/* The sine and cosine of an angle in degrees, itself in fixed point. */
LedgeFixed ledge_fixed_sine(LedgeFixed degrees);
LedgeFixed ledge_fixed_cosine(LedgeFixed degrees);

/* The degrees at `tick` of something that turns once in `period` ticks, and starts `phase` of a turn on. */
static inline LedgeFixed ledge_fixed_turn(int32_t tick, int32_t period, LedgeFixed phase) {
    return (LedgeFixed)((int64_t)(tick % period) * 360 * LEDGE_ONE / period) + 360 * phase;
}

/* The square root, rounded down. The root of a sum of squared LedgeFixed values is a LedgeFixed. */
uint32_t ledge_square_root(uint64_t value);

LedgeFixed ledge_vector_length(LedgeVector vector);

static inline LedgeFixed ledge_box_right(LedgeBox box) {
    return box.x + box.width;
}

static inline LedgeFixed ledge_box_bottom(LedgeBox box) {
    return box.y + box.height;
}

static inline LedgeVector ledge_box_centre(LedgeBox box) {
    return LEDGE_LITERAL(LedgeVector, box.x + box.width / 2, box.y + box.height / 2);
}

static inline bool ledge_box_has_area(LedgeBox box) {
    return box.width > 0 && box.height > 0;
}

/* Whether two boxes share any area. Touching does not count, and a box with no area overlaps nothing. */
static inline bool ledge_box_overlaps(LedgeBox first, LedgeBox second) {
    return first.x < ledge_box_right(second) && second.x < ledge_box_right(first) &&
           first.y < ledge_box_bottom(second) && second.y < ledge_box_bottom(first) &&
           ledge_box_has_area(first) && ledge_box_has_area(second);
}

LEDGE_END_API

#endif
