/* What to do about an overlap: separate, then bounce. */
#include "base/geometry/hull.h"
#include "base/geometry/wide.h"
#include "ledge/geometry.h"

bool ledge_shape_separation(const LedgeShape *moving, const LedgeShape *fixed, LedgeSeparation *separation) {
    if (!ledge_shape_overlaps(moving, fixed)) {
        return false;
    }
    LedgeHull moving_hull = ledge_hull_from_shape(moving);
    LedgeHull fixed_hull = ledge_hull_from_shape(fixed);
    *separation = ledge_hull_separation(&moving_hull, &fixed_hull);
    return true;
}

LedgeVector ledge_vector_reflect(LedgeVector velocity, LedgeVector normal, LedgeFixed restitution) {
    int64_t approach = -wide_dot(wide_vector(velocity), wide_vector(normal));
    if (approach <= 0) {
        return velocity;
    }
    /* A rounded normal is not quite LEDGE_ONE long. Dividing by its true length keeps the speed. */
    int64_t squared = (int64_t)wide_length_squared(wide_vector(normal));
    int64_t push = approach * (LEDGE_ONE + restitution) / LEDGE_ONE;
    return (LedgeVector){wide_saturate(velocity.x + push * normal.x / squared),
                         wide_saturate(velocity.y + push * normal.y / squared)};
}

void ledge_separation_bounce(LedgeSeparation separation, LedgeFixed restitution, LedgeVector *position,
                             LedgeVector *velocity) {
    position->x += separation.translation.x;
    position->y += separation.translation.y;
    *velocity = ledge_vector_reflect(*velocity, separation.normal, restitution);
}
