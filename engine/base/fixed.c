#include "ledge/fixed.h"

enum {
    QUARTER_TURN = 90 * LEDGE_ONE,
    SERIES_SHIFT = 30,
    SERIES_LAST_POWER = 11,
};

static const int64_t SERIES_ONE = INT64_C(1) << SERIES_SHIFT;
static const int64_t SERIES_HALF_PI = 1686629713;

/* The Taylor series in Horner's form, with 30 fraction bits so that its error stays below the result's. */
static LedgeFixed first_quadrant_sine(LedgeFixed degrees) {
    int64_t radians = degrees * SERIES_HALF_PI / QUARTER_TURN;
    int64_t squared = radians * radians >> SERIES_SHIFT;
    int64_t factor = SERIES_ONE;
    for (int64_t power = SERIES_LAST_POWER; power > 1; power -= 2) {
        factor = SERIES_ONE - (squared * factor >> SERIES_SHIFT) / (power * (power - 1));
    }
    int64_t sine = radians * factor >> SERIES_SHIFT;
    int64_t unit = SERIES_ONE / LEDGE_ONE;
    return (LedgeFixed)((sine + unit / 2) / unit);
}

LedgeFixed ledge_fixed_sine(LedgeFixed degrees) {
    LedgeFixed angle = degrees % (4 * QUARTER_TURN);
    if (angle < 0) {
        angle += 4 * QUARTER_TURN;
    }
    LedgeFixed half = angle % (2 * QUARTER_TURN);
    LedgeFixed sine = first_quadrant_sine(ledge_min(half, 2 * QUARTER_TURN - half));
    return angle == half ? sine : -sine;
}

LedgeFixed ledge_fixed_cosine(LedgeFixed degrees) {
    return ledge_fixed_sine(degrees % (4 * QUARTER_TURN) + QUARTER_TURN);
}

uint32_t ledge_square_root(uint64_t value) {
    uint64_t root = 0;
    uint64_t bit = UINT64_C(1) << 62;
    while (bit >> 8 > value) {
        bit >>= 8;
    }
    for (; bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root = (root >> 1) + bit;
        } else {
            root >>= 1;
        }
    }
    return (uint32_t)root;
}

LedgeFixed ledge_vector_length(LedgeVector vector) {
    /* Most paths are level or upright, and a platform measures its own on every tick. */
    if ((vector.x == 0 || vector.y == 0) && vector.x + vector.y != INT32_MIN) {
        return ledge_abs(vector.x + vector.y);
    }
    uint64_t squared = (uint64_t)((int64_t)vector.x * vector.x) + (uint64_t)((int64_t)vector.y * vector.y);
    uint32_t length = ledge_square_root(squared);
    return length > INT32_MAX ? INT32_MAX : (LedgeFixed)length;
}
