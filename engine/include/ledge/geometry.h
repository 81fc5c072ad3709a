/* Geometry as pure functions on values: overlap, separation, bounces, and casts for fast shots.
 *
 * All of it is integer arithmetic, and every yes or no is exact. Nothing overflows while every point of every
 * shape and path lies within 2^30 of zero on both axes, and each size and motion fits a LedgeFixed.
 *
 * Touching never counts: shapes overlap only if they share some area. So a shape with no area (a box of zero
 * width, a circle of zero radius, a blank mask) overlaps nothing. */
#ifndef LEDGE_GEOMETRY_H
#define LEDGE_GEOMETRY_H

#include "ledge/fixed.h"
#include "ledge/mask.h"

LEDGE_BEGIN_API

#define LEDGE_POLYGON_POINTS 8

typedef struct LedgeCircle {
    LedgeVector centre;
    LedgeFixed radius;
} LedgeCircle;

/* Convex, and wound either way: see ledge_polygon_is_convex. */
typedef struct LedgePolygon {
    LedgeVector points[LEDGE_POLYGON_POINTS];
    int32_t count;
} LedgePolygon;

/* A mask at any place, whole pixel or not. Each set pixel is a box LEDGE_ONE wide and high. */
typedef struct LedgePlacedMask {
    LedgeMask pixels;
    LedgeVector at; /* the top left */
    bool mirrored;  /* the columns run from right to left */
} LedgePlacedMask;

typedef enum LedgeShapeKind {
    LEDGE_SHAPE_BOX,
    LEDGE_SHAPE_CIRCLE,
    LEDGE_SHAPE_POLYGON,
    LEDGE_SHAPE_MASK,
} LedgeShapeKind;

/* Any shape, such as {.kind = LEDGE_SHAPE_CIRCLE, .circle = {centre, radius}}. Zeroed, it is an empty box. */
typedef struct LedgeShape {
    LedgeShapeKind kind;
    union {
        LedgeBox box;
        LedgeCircle circle;
        LedgePolygon polygon;
        LedgePlacedMask mask;
    };
} LedgeShape;

/* ---- Overlap. For two boxes there is also ledge_box_overlaps, in ledge/fixed.h. ---- */

/* By squared distance. Touching does not count. */
bool ledge_circle_overlaps(LedgeCircle first, LedgeCircle second);

/* By the box's nearest point. Touching does not count. */
bool ledge_circle_overlaps_box(LedgeCircle circle, LedgeBox box);

/* By separating axes. Touching does not count. */
bool ledge_polygon_overlaps(const LedgePolygon *first, const LedgePolygon *second);

/* By separating axes, those from the centre to each corner included. Touching does not count. */
bool ledge_polygon_overlaps_circle(const LedgePolygon *polygon, LedgeCircle circle);

/* Any shape against any other, after a test of their bounds. Touching does not count. */
bool ledge_shape_overlaps(const LedgeShape *first, const LedgeShape *second);

/* ---- Making and placing shapes ---- */

/* Whether the other functions may be given this polygon: it has 3 to LEDGE_POLYGON_POINTS different points
 * and some area, and goes round once with no dent. Points in a line along an edge are allowed. */
bool ledge_polygon_is_convex(const LedgePolygon *polygon);

/* The box's four corners, clockwise from the top left. */
LedgePolygon ledge_polygon_from_box(LedgeBox box);

/* The smallest box around a shape. A mask's includes its clear pixels. */
LedgeBox ledge_shape_bounds(const LedgeShape *shape);

/* Takes a shape that is given from the top left of `frame` into the coordinates of `frame` itself. If
 * `mirrored`, it is flipped left to right within the frame. */
LedgeShape ledge_shape_place(const LedgeShape *shape, LedgeBox frame, bool mirrored);

/* ---- Separation ---- */

typedef struct LedgeSeparation {
    LedgeVector translation; /* the minimum translation vector, rounded so that it always suffices */
    LedgeVector normal;      /* its direction, LEDGE_ONE long */
    LedgeFixed depth;        /* its length */
} LedgeSeparation;

/* The shortest move that takes `moving` out of `fixed`. Between equally short moves of boxes and circles, a
 * vertical one wins, then up or left. A mask is pushed as its bounds, once its pixels overlap. Returns false,
 * and leaves `separation` alone, if they do not overlap; touching does not count. */
bool ledge_shape_separation(const LedgeShape *moving, const LedgeShape *fixed, LedgeSeparation *separation);

/* `velocity` after it meets a surface that faces `normal`. A `restitution` of LEDGE_ONE keeps all the speed
 * across the surface, and 0 none. A velocity that already leads away is returned as it is. */
LedgeVector ledge_vector_reflect(LedgeVector velocity, LedgeVector normal, LedgeFixed restitution);

/* Separates first and then reflects, so a body never sticks or bounces twice on one contact. */
void ledge_separation_bounce(LedgeSeparation separation, LedgeFixed restitution, LedgeVector *position,
                             LedgeVector *velocity);

/* ---- Casts ---- */

typedef struct LedgeHit {
    LedgeFixed fraction; /* of the way, from 0 to LEDGE_ONE, rounded down */
    LedgeVector point;   /* where the segment's end or the box's top left stops: exactly touching */
    LedgeVector normal;  /* of the side that was hit (top or bottom at a corner); zero if it began inside */
} LedgeHit;

/* Whether the segment passes through the inside of `box`, and where it first does. Touching does not count:
 * it may run along a side, graze a corner or end on a side. `hit` may be NULL. */
bool ledge_segment_hits_box(LedgeVector from, LedgeVector to, LedgeBox box, LedgeHit *hit);

/* Whether `moving` overlaps `fixed` anywhere along `motion`, however long that is, and where it first does.
 * Touching does not count: it may slide along a side or stop against one. `hit` may be NULL. */
bool ledge_box_sweep(LedgeBox moving, LedgeVector motion, LedgeBox fixed, LedgeHit *hit);

LEDGE_END_API

#endif
