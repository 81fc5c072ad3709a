/* Making, measuring and placing shapes. */
#include "base/geometry/wide.h"
#include "ledge/geometry.h"

static LedgeBox polygon_bounds(const LedgePolygon *polygon) {
    LedgeVector low = polygon->points[0];
    LedgeVector high = low;
    for (int32_t corner = 1; corner < polygon->count; corner++) {
        LedgeVector point = polygon->points[corner];
        low = (LedgeVector){ledge_min(low.x, point.x), ledge_min(low.y, point.y)};
        high = (LedgeVector){ledge_max(high.x, point.x), ledge_max(high.y, point.y)};
    }
    return (LedgeBox){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* Where the top left of something `width` wide goes. */
static LedgeVector place_corner(LedgeVector corner, LedgeFixed width, LedgeBox frame, bool mirrored) {
    LedgeFixed x = mirrored ? ledge_box_right(frame) - (corner.x + width) : frame.x + corner.x;
    return (LedgeVector){x, frame.y + corner.y};
}

/* Convex means that all points lie to the same side of every edge. With no point twice, it winds once. */
bool ledge_polygon_is_convex(const LedgePolygon *polygon) {
    if (polygon->count < 3 || polygon->count > LEDGE_POLYGON_POINTS) {
        return false;
    }
    bool left = false;
    bool right = false;
    for (int32_t start = 0; start < polygon->count; start++) {
        LedgeVector from = polygon->points[start];
        WideVector edge = wide_between(from, polygon->points[(start + 1) % polygon->count]);
        for (int32_t corner = 0; corner < polygon->count; corner++) {
            WideVector offset = wide_between(from, polygon->points[corner]);
            if (corner != start && offset.x == 0 && offset.y == 0) {
                return false;
            }
            int64_t side = wide_cross(edge, offset);
            left |= side < 0;
            right |= side > 0;
        }
    }
    return left != right;
}

LedgePolygon ledge_polygon_from_box(LedgeBox box) {
    LedgeFixed right = ledge_box_right(box);
    LedgeFixed bottom = ledge_box_bottom(box);
    return (LedgePolygon){{{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}}, 4};
}

LedgeBox ledge_shape_bounds(const LedgeShape *shape) {
    switch (shape->kind) {
    case LEDGE_SHAPE_CIRCLE: {
        LedgeVector centre = shape->circle.centre;
        LedgeFixed radius = shape->circle.radius;
        return (LedgeBox){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    }
    case LEDGE_SHAPE_POLYGON:
        return polygon_bounds(&shape->polygon);
    case LEDGE_SHAPE_MASK:
        return (LedgeBox){shape->mask.at.x, shape->mask.at.y, ledge_fixed_from_int(shape->mask.pixels.width),
                          ledge_fixed_from_int(shape->mask.pixels.height)};
    case LEDGE_SHAPE_BOX:
        break;
    }
    return shape->box;
}

LedgeShape ledge_shape_place(const LedgeShape *shape, LedgeBox frame, bool mirrored) {
    LedgeShape placed = *shape;
    switch (shape->kind) {
    case LEDGE_SHAPE_BOX: {
        LedgeBox box = shape->box;
        LedgeVector corner = place_corner((LedgeVector){box.x, box.y}, box.width, frame, mirrored);
        placed.box = (LedgeBox){corner.x, corner.y, box.width, box.height};
        break;
    }
    case LEDGE_SHAPE_CIRCLE:
        placed.circle.centre = place_corner(shape->circle.centre, 0, frame, mirrored);
        break;
    case LEDGE_SHAPE_POLYGON:
        for (int32_t corner = 0; corner < shape->polygon.count; corner++) {
            placed.polygon.points[corner] = place_corner(shape->polygon.points[corner], 0, frame, mirrored);
        }
        break;
    case LEDGE_SHAPE_MASK:
        placed.mask.at = place_corner(shape->mask.at, ledge_shape_bounds(shape).width, frame, mirrored);
        placed.mask.mirrored = shape->mask.mirrored != mirrored;
        break;
    }
    return placed;
}
