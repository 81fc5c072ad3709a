/* The grid against testing all pairs, on seeded scenes of every size and density, in one reused grid. */
#include "support/test.h"

#include "ledge/grid.h"
#include "ledge/random.h"

enum {
    SCENES = 400,
    MOST_BODIES = 300,
    FAR_EDGE = 1 << 30,
};

typedef struct Body {
    int64_t before;
    LedgeBox box;
    char after;
} Body;

typedef struct Scene {
    Body bodies[MOST_BODIES];
    uint32_t count;
} Scene;

/* Everything is a multiple of `unit`, so that touching and lying on a cell's edge are common. */
typedef struct Style {
    int32_t unit;
    LedgeVector centre, spread;
} Style;

static Style random_style(LedgeRandom *random) {
    Style style = {.unit = 1 << ledge_random_between(random, 0, 20)};
    int32_t far = FAR_EDGE / style.unit;
    style.centre.x = ledge_random_between(random, -1, 1) * far;
    style.centre.y = ledge_random_between(random, -1, 1) * far;
    style.spread.x = 1 << ledge_random_between(random, 2, 9);
    style.spread.y = 1 << ledge_random_between(random, 2, 9);
    return style;
}

/* Mostly small; sometimes empty, several cells long, or as long as the world. */
static void random_span(LedgeRandom *random, int32_t unit, int32_t centre, int32_t spread, LedgeFixed *start,
                        LedgeFixed *size) {
    int32_t far = FAR_EDGE / unit;
    int32_t roll = ledge_random_between(random, 0, 99);
    int32_t longest = roll < 90 ? 5 : roll < 98 ? 200 : far;
    int32_t length = ledge_random_between(random, roll < 5 ? -1 : 1, longest);
    int32_t place = centre + ledge_random_between(random, -spread, spread) - length / 2;
    *start = ledge_clamp(place, 1 - far, far - ledge_max(length, 0)) * unit;
    *size = length * unit;
}

static void random_scene(LedgeRandom *random, Style style, int32_t most, Scene *scene) {
    scene->count = (uint32_t)ledge_random_between(random, 0, most);
    for (uint32_t index = 0; index < scene->count; index++) {
        LedgeBox *box = &scene->bodies[index].box;
        random_span(random, style.unit, style.centre.x, style.spread.x, &box->x, &box->width);
        random_span(random, style.unit, style.centre.y, style.spread.y, &box->y, &box->height);
    }
}

static bool overlaps(LedgeBox first, LedgeBox second) {
    return first.width > 0 && first.height > 0 && second.width > 0 && second.height > 0 &&
           ledge_box_overlaps(first, second);
}

static void check_pairs(const Scene *firsts, const Scene *seconds, LedgePairs pairs) {
    size_t seen = 0;
    for (uint32_t first = 0; first < firsts->count; first++) {
        for (uint32_t second = firsts == seconds ? first + 1 : 0; second < seconds->count; second++) {
            if (overlaps(firsts->bodies[first].box, seconds->bodies[second].box)) {
                assert_true(seen < pairs.count);
                assert_int_equal(pairs.items[seen].first, first);
                assert_int_equal(pairs.items[seen++].second, second);
            }
        }
    }
    assert_int_equal(seen, pairs.count);
}

static void check_indices(const Scene *scene, LedgeBox box, LedgeIndices found) {
    size_t seen = 0;
    for (uint32_t index = 0; index < scene->count; index++) {
        if (overlaps(box, scene->bodies[index].box)) {
            assert_true(seen < found.count);
            assert_int_equal(found.items[seen++], index);
        }
    }
    assert_int_equal(seen, found.count);
}

static LedgeBox whole_cells(LedgeBox box, LedgeFixed size) {
    LedgeFixed left = box.x & -size;
    LedgeFixed top = box.y & -size;
    LedgeFixed right = (ledge_box_right(box) - 1 + size) & -size;
    LedgeFixed bottom = (ledge_box_bottom(box) - 1 + size) & -size;
    return overlaps(box, box) ? (LedgeBox){left, top, right - left, bottom - top} : box;
}

static void the_grid_agrees_with_all_pairs(void **state) {
    (void)state;
    LedgeGrid *grid = ledge_grid_create();
    assert_non_null(grid);
    size_t total = 0;
    for (LedgeRandom seed = 0; seed < SCENES; seed++) {
        LedgeRandom random = seed;
        Style style = random_style(&random);
        Scene scene;
        Scene group;
        random_scene(&random, style, seed % 2 ? MOST_BODIES : 40, &scene);
        random_scene(&random, style, 20, &group);
        assert_true(ledge_grid_build(grid, LEDGE_BOXES(scene.bodies, box, scene.count)));
        LedgePairs pairs;
        assert_true(ledge_grid_pairs(grid, &pairs));
        for (uint32_t index = 0; index < group.count; index++) {
            LedgeBox box = group.bodies[index].box;
            LedgeIndices found;
            assert_true(ledge_grid_query(grid, box, &found));
            check_indices(&scene, box, found);
            assert_true(ledge_grid_near(grid, box, &found));
            check_indices(&scene, whole_cells(box, ledge_grid_cell_size(grid)), found);
        }
        check_pairs(&scene, &scene, pairs);
        total += pairs.count;
        assert_true(ledge_grid_query_group(grid, LEDGE_BOXES(group.bodies, box, group.count), &pairs));
        check_pairs(&group, &scene, pairs);
    }
    assert_true(total > 10 * SCENES);
    ledge_grid_destroy(grid);
}

static void a_grid_never_built_is_empty(void **state) {
    (void)state;
    LedgeGrid *grid = ledge_grid_create();
    LedgePairs pairs;
    LedgeIndices found;
    assert_true(ledge_grid_pairs(grid, &pairs));
    assert_true(ledge_grid_near(grid, (LedgeBox){-FAR_EDGE, -FAR_EDGE, INT32_MAX, INT32_MAX}, &found));
    assert_int_equal(pairs.count + found.count, 0);
    ledge_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_agrees_with_all_pairs),
        cmocka_unit_test(a_grid_never_built_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
