/* Separating axes. A hull is a convex set of points grown by a radius, so one routine serves boxes, polygons
 * and circles (one point). */
#ifndef LEDGE_BASE_GEOMETRY_HULL_H
#define LEDGE_BASE_GEOMETRY_HULL_H

#include "ledge/geometry.h"

typedef struct LedgeHull {
    LedgePolygon core;
    LedgeFixed radius;
} LedgeHull;

/* A mask's hull is its bounds. */
LedgeHull ledge_hull_from_shape(const LedgeShape *shape);

/* Both must have some area. */
bool ledge_hull_overlaps(const LedgeHull *first, const LedgeHull *second);

/* They must overlap. */
LedgeSeparation ledge_hull_separation(const LedgeHull *moving, const LedgeHull *fixed);

#endif
