#include "base/geometry/hull.h"

#include <stdlib.h>

#include "base/geometry/wide.h"

enum {
    MOST_AXES = 1 + 2 * LEDGE_POLYGON_POINTS,
    LONG_AXIS = 1 << 30,
};

/* Directions of any length but zero. Each points up, or else left, which settles ties. */
typedef struct Axes {
    WideVector items[MOST_AXES];
    int32_t count;
} Axes;

typedef struct Shadow {
    int64_t low, high;
} Shadow;

typedef struct Product {
    uint64_t high, low;
} Product;

/* All 128 bits, for which C11 has no type. */
static Product multiply(uint64_t first, uint64_t second) {
    uint64_t low_by_low = (first & UINT32_MAX) * (second & UINT32_MAX);
    uint64_t high_by_low = (first >> 32) * (second & UINT32_MAX) + (low_by_low >> 32);
    uint64_t low_by_high = (first & UINT32_MAX) * (second >> 32) + (high_by_low & UINT32_MAX);
    return (Product){(first >> 32) * (second >> 32) + (high_by_low >> 32) + (low_by_high >> 32),
                     first * second};
}

static bool is_at_least(Product first, Product second) {
    return first.high != second.high ? first.high > second.high : first.low >= second.low;
}

static WideVector opposite(WideVector axis) {
    return (WideVector){-axis.x, -axis.y};
}

static void add_axis(Axes *axes, WideVector axis) {
    if (axis.x != 0 || axis.y != 0) {
        axes->items[axes->count++] = axis.y > 0 || (axis.y == 0 && axis.x > 0) ? opposite(axis) : axis;
    }
}

/* A polygon is parted from others across one of its edges, and a circle toward one of their corners. */
static void add_axes_of(Axes *axes, const LedgePolygon *own, const LedgePolygon *other) {
    if (own->count == 1) {
        for (int32_t corner = 0; corner < other->count; corner++) {
            add_axis(axes, wide_between(own->points[0], other->points[corner]));
        }
        return;
    }
    for (int32_t corner = 0, previous = own->count - 1; corner < own->count; previous = corner++) {
        WideVector edge = wide_between(own->points[previous], own->points[corner]);
        add_axis(axes, (WideVector){edge.y, -edge.x});
    }
}

/* The vertical comes first: it wins ties, and parts circles that have one centre. */
static void find_axes(Axes *axes, const LedgeHull *first, const LedgeHull *second) {
    axes->count = 0;
    add_axis(axes, (WideVector){0, -1});
    add_axes_of(axes, &first->core, &second->core);
    add_axes_of(axes, &second->core, &first->core);
}

static Shadow project(const LedgePolygon *core, WideVector axis) {
    int64_t start = wide_dot(wide_vector(core->points[0]), axis);
    Shadow shadow = {start, start};
    for (int32_t corner = 1; corner < core->count; corner++) {
        int64_t along = wide_dot(wide_vector(core->points[corner]), axis);
        shadow.low = along < shadow.low ? along : shadow.low;
        shadow.high = along > shadow.high ? along : shadow.high;
    }
    return shadow;
}

/* Shadows are scaled by the axis's length. Squaring both sides avoids its root, and so stays exact. */
static bool separates(WideVector axis, const LedgeHull *first, const LedgeHull *second) {
    Shadow one = project(&first->core, axis);
    Shadow other = project(&second->core, axis);
    int64_t gap = one.high <= other.low ? other.low - one.high : one.low - other.high;
    uint64_t radii = (uint64_t)first->radius + (uint64_t)second->radius;
    return gap >= 0 && is_at_least(multiply((uint64_t)gap, (uint64_t)gap),
                                   multiply(radii * radii, wide_length_squared(axis)));
}

/* The whole-number root of a short axis's length would be too coarse. */
static WideVector lengthen(WideVector axis) {
    while (llabs(axis.x) < LONG_AXIS && llabs(axis.y) < LONG_AXIS) {
        axis = (WideVector){axis.x * 2, axis.y * 2};
    }
    return axis;
}

static int64_t divide_away_from_zero(int64_t dividend, int64_t divisor) {
    int64_t remainder = dividend % divisor;
    return dividend / divisor + (remainder > 0) - (remainder < 0);
}

/* How far `moving` must go along `axis` to be clear, never underestimated. */
static int64_t depth_along(WideVector axis, const LedgeHull *moving, const LedgeHull *fixed) {
    int64_t scaled = project(&fixed->core, axis).high - project(&moving->core, axis).low;
    uint64_t squared = wide_length_squared(axis);
    int64_t cores = scaled >= 0 ? divide_away_from_zero(scaled, ledge_square_root(squared))
                                : scaled / ((int64_t)ledge_square_root(squared - 1) + 1);
    return cores + moving->radius + fixed->radius;
}

static LedgeSeparation separation_along(WideVector axis, LedgeFixed depth) {
    int64_t length = ledge_square_root(wide_length_squared(axis));
    return (LedgeSeparation){
        .translation = {wide_saturate(divide_away_from_zero(axis.x * depth, length)),
                        wide_saturate(divide_away_from_zero(axis.y * depth, length))},
        .normal = {(LedgeFixed)(axis.x * LEDGE_ONE / length), (LedgeFixed)(axis.y * LEDGE_ONE / length)},
        .depth = depth,
    };
}

LedgeHull ledge_hull_from_shape(const LedgeShape *shape) {
    if (shape->kind == LEDGE_SHAPE_CIRCLE) {
        return (LedgeHull){{{shape->circle.centre}, 1}, shape->circle.radius};
    }
    if (shape->kind == LEDGE_SHAPE_POLYGON) {
        return (LedgeHull){shape->polygon, 0};
    }
    return (LedgeHull){ledge_polygon_from_box(ledge_shape_bounds(shape)), 0};
}

bool ledge_hull_overlaps(const LedgeHull *first, const LedgeHull *second) {
    Axes axes;
    find_axes(&axes, first, second);
    for (int32_t index = 0; index < axes.count; index++) {
        if (separates(axes.items[index], first, second)) {
            return false;
        }
    }
    return true;
}

LedgeSeparation ledge_hull_separation(const LedgeHull *moving, const LedgeHull *fixed) {
    Axes axes;
    find_axes(&axes, moving, fixed);
    WideVector best_axis = axes.items[0];
    int64_t least = INT64_MAX;
    for (int32_t index = 0; index < axes.count; index++) {
        WideVector axis = lengthen(axes.items[index]);
        WideVector ways[] = {axis, opposite(axis)};
        for (size_t way = 0; way < LEDGE_COUNT(ways); way++) {
            int64_t depth = depth_along(ways[way], moving, fixed);
            if (depth < least) {
                least = depth;
                best_axis = ways[way];
            }
        }
    }
    return separation_along(best_axis, wide_saturate(least));
}
