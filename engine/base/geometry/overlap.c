/* Whether two shapes share any area. */
#include "base/geometry/hull.h"
#include "base/geometry/wide.h"
#include "ledge/geometry.h"

/* A rectangle of a mask's pixels as it lies in the world, both ends included. */
typedef struct Window {
    int32_t left, top, right, bottom;
} Window;

static bool is_within(LedgeVector first, LedgeVector second, uint64_t distance) {
    return wide_length_squared(wide_between(first, second)) < distance * distance;
}

static bool hulls_overlap(const LedgeShape *first, const LedgeShape *second) {
    LedgeHull one = ledge_hull_from_shape(first);
    LedgeHull other = ledge_hull_from_shape(second);
    return ledge_hull_overlaps(&one, &other);
}

static int32_t pixel_at(LedgeFixed position, LedgeFixed origin) {
    return (int32_t)(((int64_t)position - origin) >> LEDGE_FIXED_SHIFT);
}

static Window window_under(const LedgePlacedMask *mask, LedgeBox box) {
    return (Window){
        .left = ledge_max(pixel_at(box.x, mask->at.x), 0),
        .top = ledge_max(pixel_at(box.y, mask->at.y), 0),
        .right = ledge_min(pixel_at(ledge_box_right(box) - 1, mask->at.x), mask->pixels.width - 1),
        .bottom = ledge_min(pixel_at(ledge_box_bottom(box) - 1, mask->at.y), mask->pixels.height - 1),
    };
}

static bool any_set(const LedgePlacedMask *mask, int32_t row, int32_t left, int32_t right) {
    int32_t last = mask->pixels.width - 1;
    return mask->mirrored ? ledge_mask_any(mask->pixels, row, last - right, last - left)
                          : ledge_mask_any(mask->pixels, row, left, right);
}

/* Each run of set pixels is a box, which every kind of shape can be tested against. */
static bool row_overlaps(const LedgePlacedMask *mask, int32_t row, Window window, const LedgeShape *other) {
    for (int32_t column = window.left; column <= window.right; column++) {
        int32_t start = column;
        while (column <= window.right && any_set(mask, row, column, column)) {
            column++;
        }
        if (column > start) {
            LedgeShape run = {.box = {mask->at.x + start * LEDGE_ONE, mask->at.y + row * LEDGE_ONE,
                                      (column - start) * LEDGE_ONE, LEDGE_ONE}};
            if (ledge_shape_overlaps(&run, other)) {
                return true;
            }
        }
    }
    return false;
}

static bool mask_overlaps(const LedgePlacedMask *mask, const LedgeShape *other, LedgeBox other_bounds) {
    Window window = window_under(mask, other_bounds);
    for (int32_t row = window.top; row <= window.bottom; row++) {
        if (any_set(mask, row, window.left, window.right) &&
            (other->kind == LEDGE_SHAPE_BOX || row_overlaps(mask, row, window, other))) {
            return true;
        }
    }
    return false;
}

bool ledge_circle_overlaps(LedgeCircle first, LedgeCircle second) {
    return first.radius > 0 && second.radius > 0 &&
           is_within(first.centre, second.centre, (uint64_t)first.radius + (uint64_t)second.radius);
}

bool ledge_circle_overlaps_box(LedgeCircle circle, LedgeBox box) {
    LedgeVector nearest = {ledge_clamp(circle.centre.x, box.x, ledge_box_right(box)),
                           ledge_clamp(circle.centre.y, box.y, ledge_box_bottom(box))};
    return circle.radius > 0 && ledge_box_has_area(box) &&
           is_within(circle.centre, nearest, (uint64_t)circle.radius);
}

bool ledge_polygon_overlaps(const LedgePolygon *first, const LedgePolygon *second) {
    return ledge_hull_overlaps(&(LedgeHull){*first, 0}, &(LedgeHull){*second, 0});
}

bool ledge_polygon_overlaps_circle(const LedgePolygon *polygon, LedgeCircle circle) {
    return circle.radius > 0 &&
           ledge_hull_overlaps(&(LedgeHull){*polygon, 0}, &(LedgeHull){{{circle.centre}, 1}, circle.radius});
}

bool ledge_shape_overlaps(const LedgeShape *first, const LedgeShape *second) {
    /* With the simpler kind first, the second decides the method. */
    if (first->kind > second->kind) {
        return ledge_shape_overlaps(second, first);
    }
    LedgeBox first_bounds = ledge_shape_bounds(first);
    LedgeBox second_bounds = ledge_shape_bounds(second);
    if (!ledge_box_overlaps(first_bounds, second_bounds)) {
        return false;
    }
    switch (second->kind) {
    case LEDGE_SHAPE_CIRCLE:
        return first->kind == LEDGE_SHAPE_BOX ? ledge_circle_overlaps_box(second->circle, first->box)
                                              : ledge_circle_overlaps(first->circle, second->circle);
    case LEDGE_SHAPE_POLYGON:
        return hulls_overlap(first, second);
    case LEDGE_SHAPE_MASK:
        return mask_overlaps(&second->mask, first, first_bounds);
    case LEDGE_SHAPE_BOX:
        break;
    }
    return true;
}
