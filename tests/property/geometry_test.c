/* Every pair of shapes against oracles that share no method with the engine: clipping, distances to edges and
 * pixel by pixel. Shapes lie on a coarse lattice, so that touching is common and doubles can tell it exactly.
 */
#include "support/test.h"

#include <math.h>
#include <string.h>

#include "ledge/geometry.h"
#include "ledge/random.h"

enum {
    KINDS = LEDGE_SHAPE_MASK + 1,
    CASES = 2500,
    REACH = 16,           /* every shape lies within this many steps of zero */
    STEP = LEDGE_ONE / 4, /* so masks meet at fractions of a pixel */
    FAR_EDGE = 1 << 30,
    HUGE_STEP = FAR_EDGE / REACH,
    MASK_SIDE = 5,
};

static const double TINY = 1e-7;

typedef struct Point {
    double x, y;
} Point;

/* A shape in steps, and the storage of its mask. */
typedef struct Sample {
    LedgeShape shape;
    uint64_t words[MASK_SIDE];
} Sample;

static LedgeVector random_point(LedgeRandom *random, int32_t low, int32_t high) {
    LedgeFixed x = ledge_random_between(random, low, high);
    return (LedgeVector){x, ledge_random_between(random, low, high)};
}

static LedgeBox random_box(LedgeRandom *random) {
    LedgeVector corner = random_point(random, -REACH, 2);
    LedgeVector size = random_point(random, 0, REACH - 2);
    return (LedgeBox){corner.x, corner.y, size.x, size.y};
}

/* Grows a triangle by whichever random points keep it convex. */
static LedgePolygon random_polygon(LedgeRandom *random) {
    LedgeVector centre = random_point(random, -7, 6);
    LedgePolygon polygon = {.count = 2};
    for (int32_t attempts = ledge_random_between(random, 1, 40); attempts > 0 || polygon.count < 3;
         attempts--) {
        LedgePolygon grown = polygon;
        grown.count = ledge_min(polygon.count + 1, LEDGE_POLYGON_POINTS);
        for (int32_t corner = polygon.count < 3 ? 0 : grown.count - 1; corner < grown.count; corner++) {
            LedgeVector offset = random_point(random, -9, 9);
            grown.points[corner] = (LedgeVector){centre.x + offset.x, centre.y + offset.y};
        }
        polygon = ledge_polygon_is_convex(&grown) ? grown : polygon;
    }
    return polygon;
}

static LedgePlacedMask random_mask(LedgeRandom *random, uint64_t *words) {
    uint8_t alpha[MASK_SIDE * MASK_SIDE];
    for (size_t pixel = 0; pixel < sizeof alpha; pixel++) {
        alpha[pixel] = (uint8_t)ledge_random_next(random);
    }
    LedgeVector size = random_point(random, 1, MASK_SIDE);
    LedgeMask pixels = ledge_mask_from_alpha(words, (LedgeAlpha){alpha, 1, MASK_SIDE, size.x, size.y}, 150);
    LedgeVector at = random_point(random, -REACH, -4);
    return (LedgePlacedMask){pixels, at, ledge_random_between(random, 0, 1)};
}

static void random_sample(LedgeRandom *random, int32_t kind, Sample *sample) {
    sample->shape = (LedgeShape){.kind = (LedgeShapeKind)kind};
    if (kind == LEDGE_SHAPE_BOX) {
        sample->shape.box = random_box(random);
    } else if (kind == LEDGE_SHAPE_CIRCLE) {
        sample->shape.circle.centre = random_point(random, -8, 8);
        sample->shape.circle.radius = ledge_random_between(random, 0, 8);
    } else if (kind == LEDGE_SHAPE_POLYGON) {
        sample->shape.polygon = random_polygon(random);
    } else {
        sample->shape.mask = random_mask(random, sample->words);
    }
}

static LedgeVector scaled_point(LedgeVector point, int32_t step) {
    return (LedgeVector){point.x * step, point.y * step};
}

static LedgeBox scaled_box(LedgeBox box, int32_t step) {
    return (LedgeBox){box.x * step, box.y * step, box.width * step, box.height * step};
}

static LedgeShape scaled(LedgeShape shape, int32_t step) {
    if (shape.kind == LEDGE_SHAPE_BOX) {
        shape.box = scaled_box(shape.box, step);
    } else if (shape.kind == LEDGE_SHAPE_CIRCLE) {
        shape.circle = (LedgeCircle){scaled_point(shape.circle.centre, step), shape.circle.radius * step};
    } else if (shape.kind == LEDGE_SHAPE_POLYGON) {
        for (int32_t corner = 0; corner < shape.polygon.count; corner++) {
            shape.polygon.points[corner] = scaled_point(shape.polygon.points[corner], step);
        }
    } else {
        shape.mask.at = scaled_point(shape.mask.at, step);
    }
    return shape;
}

static LedgeShape moved(const LedgeShape *shape, LedgeVector by) {
    return ledge_shape_place(shape, (LedgeBox){by.x, by.y, 0, 0}, false);
}

/* ---- The oracle, in steps ---- */

static Point corner_of(const LedgePolygon *polygon, int32_t corner) {
    LedgeVector point = polygon->points[corner % polygon->count];
    return (Point){point.x, point.y};
}

static double turn(Point from, Point to, Point point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static double signed_area(const Point *points, int32_t count) {
    double area = 0;
    for (int32_t corner = 2; corner < count; corner++) {
        area += turn(points[0], points[corner - 1], points[corner]) / 2;
    }
    return area;
}

/* 1 or -1, or 0 if it has no area. */
static double winding(const LedgePolygon *polygon) {
    double area = 0;
    for (int32_t corner = 2; corner < polygon->count; corner++) {
        area += turn(corner_of(polygon, 0), corner_of(polygon, corner - 1), corner_of(polygon, corner));
    }
    return (area > 0) - (area < 0);
}

static double shared_area(const LedgePolygon *subject, const LedgePolygon *clip) {
    Point points[4 * LEDGE_POLYGON_POINTS] = {0};
    int32_t count = subject->count;
    for (int32_t corner = 0; corner < count; corner++) {
        points[corner] = corner_of(subject, corner);
    }
    double way = winding(clip);
    for (int32_t edge = 0; edge < clip->count; edge++) {
        Point kept[LEDGE_COUNT(points)] = {0};
        int32_t kept_count = 0;
        for (int32_t corner = 0; corner < count; corner++) {
            Point from = points[corner];
            Point to = points[(corner + 1) % count];
            double here = way * turn(corner_of(clip, edge), corner_of(clip, edge + 1), from);
            double there = way * turn(corner_of(clip, edge), corner_of(clip, edge + 1), to);
            if (here > 0) {
                kept[kept_count++] = from;
            }
            if ((here > 0) != (there > 0)) {
                double part = here / (here - there);
                kept[kept_count++] =
                    (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
            }
        }
        memcpy(points, kept, sizeof kept);
        count = kept_count;
    }
    return fabs(signed_area(points, count));
}

static double distance_to(const LedgePolygon *polygon, Point point) {
    double nearest = INFINITY;
    bool inside = true;
    for (int32_t edge = 0; edge < polygon->count; edge++) {
        Point from = corner_of(polygon, edge);
        Point to = corner_of(polygon, edge + 1);
        Point along = {to.x - from.x, to.y - from.y};
        double part = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                      (along.x * along.x + along.y * along.y);
        part = fmin(fmax(part, 0), 1);
        nearest = fmin(nearest, hypot(from.x + along.x * part - point.x, from.y + along.y * part - point.y));
        inside &= winding(polygon) * turn(from, to, point) > 0;
    }
    return inside ? 0 : nearest;
}

static LedgePolygon outline(const LedgeShape *shape) {
    return shape->kind == LEDGE_SHAPE_BOX ? ledge_polygon_from_box(shape->box) : shape->polygon;
}

static bool oracle(const LedgeShape *first, const LedgeShape *second);

static bool mask_oracle(LedgePlacedMask mask, const LedgeShape *other) {
    const int32_t side = LEDGE_ONE / STEP;
    for (int32_t row = 0; row < mask.pixels.height; row++) {
        for (int32_t column = 0; column < mask.pixels.width; column++) {
            int32_t shown = mask.mirrored ? mask.pixels.width - 1 - column : column;
            LedgeShape pixel = {.box = {mask.at.x + shown * side, mask.at.y + row * side, side, side}};
            if (ledge_mask_get(mask.pixels, column, row) && oracle(&pixel, other)) {
                return true;
            }
        }
    }
    return false;
}

static bool circle_oracle(LedgeCircle circle, const LedgeShape *other) {
    Point centre = {circle.centre.x, circle.centre.y};
    if (other->kind == LEDGE_SHAPE_CIRCLE) {
        double apart = hypot(other->circle.centre.x - centre.x, other->circle.centre.y - centre.y);
        return circle.radius > 0 && other->circle.radius > 0 &&
               apart < circle.radius + other->circle.radius - TINY;
    }
    LedgePolygon polygon = outline(other);
    return winding(&polygon) != 0 && distance_to(&polygon, centre) < circle.radius - TINY;
}

static bool oracle(const LedgeShape *first, const LedgeShape *second) {
    if (first->kind == LEDGE_SHAPE_MASK || second->kind == LEDGE_SHAPE_MASK) {
        return first->kind == LEDGE_SHAPE_MASK ? mask_oracle(first->mask, second) : oracle(second, first);
    }
    if (first->kind == LEDGE_SHAPE_CIRCLE || second->kind == LEDGE_SHAPE_CIRCLE) {
        return first->kind == LEDGE_SHAPE_CIRCLE ? circle_oracle(first->circle, second)
                                                 : oracle(second, first);
    }
    LedgePolygon one = outline(first);
    LedgePolygon other = outline(second);
    return shared_area(&one, &other) > TINY;
}

/* ---- Properties ---- */

static void check_overlap(const LedgeShape *first, const LedgeShape *second, bool expected) {
    LedgeShape one = scaled(*first, STEP);
    LedgeShape other = scaled(*second, STEP);
    assert_int_equal(ledge_shape_overlaps(&one, &other), expected);
    for (int32_t mirrored = 0; mirrored <= 1; mirrored++) {
        LedgeBox frame = {FAR_EDGE - REACH * STEP - 7, REACH * STEP - FAR_EDGE, 7, 7};
        LedgeShape far_one = ledge_shape_place(&one, frame, mirrored);
        LedgeShape far_other = ledge_shape_place(&other, frame, mirrored);
        assert_int_equal(ledge_shape_overlaps(&far_one, &far_other), expected);
    }
    if (first->kind != LEDGE_SHAPE_MASK && second->kind != LEDGE_SHAPE_MASK) {
        one = scaled(*first, HUGE_STEP);
        other = scaled(*second, HUGE_STEP);
        assert_int_equal(ledge_shape_overlaps(&one, &other), expected);
    }
    /* Unlike ledge_shape_overlaps, these have no test of bounds before them. */
    if (first->kind == LEDGE_SHAPE_POLYGON && second->kind == LEDGE_SHAPE_POLYGON) {
        assert_int_equal(ledge_polygon_overlaps(&one.polygon, &other.polygon), expected);
    } else if (first->kind == LEDGE_SHAPE_POLYGON && second->kind == LEDGE_SHAPE_CIRCLE) {
        assert_int_equal(ledge_polygon_overlaps_circle(&one.polygon, other.circle), expected);
    } else if (first->kind == LEDGE_SHAPE_CIRCLE && second->kind == LEDGE_SHAPE_CIRCLE) {
        assert_int_equal(ledge_circle_overlaps(one.circle, other.circle), expected);
    } else if (first->kind == LEDGE_SHAPE_CIRCLE && second->kind == LEDGE_SHAPE_BOX) {
        assert_int_equal(ledge_circle_overlaps_box(one.circle, other.box), expected);
    }
}

static void every_pair_agrees_with_the_oracle(void **state) {
    (void)state;
    for (int32_t pair = 0; pair < KINDS * KINDS; pair++) {
        LedgeRandom random = (LedgeRandom)pair;
        int32_t overlaps = 0;
        for (int32_t round = 0; round < CASES; round++) {
            Sample first;
            Sample second;
            random_sample(&random, pair / KINDS, &first);
            random_sample(&random, pair % KINDS, &second);
            bool expected = oracle(&first.shape, &second.shape);
            check_overlap(&first.shape, &second.shape, expected);
            overlaps += expected;
        }
        assert_in_range(overlaps, CASES / 10, CASES * 9 / 10);
    }
}

static void check_separation(const LedgeShape *moving, const LedgeShape *fixed) {
    LedgeSeparation separation;
    bool overlaps = ledge_shape_separation(moving, fixed, &separation);
    assert_int_equal(overlaps, ledge_shape_overlaps(moving, fixed));
    if (!overlaps) {
        return;
    }
    LedgeShape freed = moved(moving, separation.translation);
    assert_false(ledge_shape_overlaps(&freed, fixed));
    assert_in_range(ledge_vector_length(separation.translation), separation.depth, separation.depth + 2);
    assert_in_range(ledge_vector_length(separation.normal), LEDGE_ONE - 2, LEDGE_ONE);
    if (moving->kind == LEDGE_SHAPE_MASK || fixed->kind == LEDGE_SHAPE_MASK) {
        return;
    }
    double shorter = fmax(separation.depth - 3, 0);
    double first_angle = atan2(separation.normal.y, separation.normal.x);
    for (int32_t way = 0; way < 24; way++) {
        double angle = first_angle + way * M_PI / 12;
        LedgeShape tried = moved(
            moving, (LedgeVector){(LedgeFixed)(shorter * cos(angle)), (LedgeFixed)(shorter * sin(angle))});
        assert_true(ledge_shape_overlaps(&tried, fixed));
    }
}

static void a_separation_suffices_and_no_shorter_move_does(void **state) {
    (void)state;
    LedgeRandom random = 1;
    for (int32_t round = 0; round < 2 * CASES; round++) {
        Sample first;
        Sample second;
        random_sample(&random, round % KINDS, &first);
        random_sample(&random, round / KINDS % KINDS, &second);
        const int32_t steps[] = {1, STEP, HUGE_STEP / 4};
        LedgeShape moving = scaled(first.shape, steps[round % 3]);
        LedgeShape fixed = scaled(second.shape, steps[round % 3]);
        check_separation(&moving, &fixed);
    }
}

/* With motions of at most 12 steps, every time of entering or leaving is an even number of these. */
enum {
    MOMENTS = 2 * 27720
};

/* Unlike an overlap, this lets `moving` be a point, as a segment's end is. */
static bool is_inside(LedgeBox moving, LedgeBox fixed) {
    return moving.x < ledge_box_right(fixed) && fixed.x < ledge_box_right(moving) &&
           moving.y < ledge_box_bottom(fixed) && fixed.y < ledge_box_bottom(moving);
}

/* The first moment inside, or -1. Only multiples of 1/|motion.x| and 1/|motion.y| can begin a stay. */
static int32_t first_moment_inside(LedgeBox moving, LedgeVector motion, LedgeBox fixed) {
    int32_t stride = MOMENTS / ledge_max(ledge_abs(motion.x), 1);
    int32_t other_stride = MOMENTS / ledge_max(ledge_abs(motion.y), 1);
    for (int32_t moment = 0; moment < MOMENTS && fixed.width > 0 && fixed.height > 0;
         moment += ledge_min(stride - moment % stride, other_stride - moment % other_stride)) {
        LedgeBox box = scaled_box(moving, MOMENTS);
        box.x += motion.x * (moment + 1);
        box.y += motion.y * (moment + 1);
        if (is_inside(box, scaled_box(fixed, MOMENTS))) {
            return moment;
        }
    }
    return -1;
}

static void check_cast(LedgeBox moving, LedgeVector motion, LedgeBox fixed, int32_t moment) {
    LedgeHit hit;
    LedgeVector from = {moving.x, moving.y};
    bool hits =
        moving.width > 0
            ? ledge_box_sweep(moving, motion, fixed, &hit)
            : ledge_segment_hits_box(from, (LedgeVector){from.x + motion.x, from.y + motion.y}, fixed, &hit);
    assert_int_equal(hits, moment >= 0);
    if (!hits) {
        return;
    }
    assert_int_equal(hit.fraction, moment * LEDGE_ONE / MOMENTS);
    assert_int_equal(hit.point.x, from.x + (int64_t)motion.x * moment / MOMENTS);
    assert_int_equal(hit.point.y, from.y + (int64_t)motion.y * moment / MOMENTS);
    assert_int_equal(hit.normal.x == 0 && hit.normal.y == 0, is_inside(moving, fixed));
    assert_true(hit.normal.x >= 0 || hit.point.x + moving.width == fixed.x);
    assert_true(hit.normal.x <= 0 || hit.point.x == ledge_box_right(fixed));
    assert_true(hit.normal.y >= 0 || hit.point.y + moving.height == fixed.y);
    assert_true(hit.normal.y <= 0 || hit.point.y == ledge_box_bottom(fixed));
}

static void casts_agree_with_small_steps(void **state) {
    (void)state;
    LedgeRandom random = 2;
    int32_t hits = 0;
    for (int32_t round = 0; round < 8 * CASES; round++) {
        LedgeVector from = random_point(&random, -4, 1);
        LedgeVector size = round % 2 ? random_point(&random, 1, 3) : (LedgeVector){0, 0};
        LedgeBox moving = {from.x, from.y, size.x, size.y};
        LedgeVector motion = random_point(&random, -12, 12);
        LedgeBox fixed = random_box(&random);
        int32_t moment = first_moment_inside(moving, motion, fixed);
        int32_t step = round % 4 < 2 ? STEP : HUGE_STEP;
        check_cast(scaled_box(moving, step), scaled_point(motion, step), scaled_box(fixed, step), moment);
        hits += moment > 0;
    }
    assert_true(hits > CASES / 2);
}

static void a_reflection_keeps_the_speed_along_and_scales_the_speed_across(void **state) {
    (void)state;
    LedgeRandom random = 3;
    for (int32_t round = 0; round < CASES; round++) {
        LedgeFixed degrees = ledge_random_between(&random, 0, 360 * LEDGE_ONE);
        LedgeVector normal = {ledge_fixed_cosine(degrees), ledge_fixed_sine(degrees)};
        LedgeVector before = random_point(&random, -FAR_EDGE, FAR_EDGE);
        LedgeFixed restitution = ledge_random_between(&random, 0, LEDGE_ONE);
        LedgeVector after = ledge_vector_reflect(before, normal, restitution);
        Point unit = {normal.x / hypot(normal.x, normal.y), normal.y / hypot(normal.x, normal.y)};
        double across = before.x * unit.x + before.y * unit.y;
        double expected = across < 0 ? -across * restitution / LEDGE_ONE : across;
        assert_true(fabs(after.x * unit.x + after.y * unit.y - expected) < 2);
        assert_true(fabs(((double)after.x - before.x) * unit.y - ((double)after.y - before.y) * unit.x) < 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_agrees_with_the_oracle),
        cmocka_unit_test(a_separation_suffices_and_no_shorter_move_does),
        cmocka_unit_test(casts_agree_with_small_steps),
        cmocka_unit_test(a_reflection_keeps_the_speed_along_and_scales_the_speed_across),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
