/* From outlines to whole cells and slopes. */
#include "formats/meaning/cells.h"
#include "formats/meaning/internal.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FILL_LIMIT 32000000
#define SAMPLES MASK_SAMPLES

/* Of a cell's 64 samples, those that make it count as covered; and the same for a shape thinner than a cell.
 */
#define MOSTLY_COVERED 30
#define BARELY_COVERED 6
#define THIN_SHARE 0.6

/* How far a cell's top may be from a slope's, in samples over all its columns. */
#define SLOPE_TOLERANCE 10

/* A picture with more clear samples under its top is a branch or a rail. */
#define HOLES_IN_SLOPE 2

/* A plank lies in the top rows of its tile. */
#define BELOW_PLANK UINT64_C(0xF8F8F8F8F8F8F8F8)
#define PLANK_SAMPLES 6

/* How deep the ground under a sloping line is, in cells, so that each slope has a block beneath it. */
#define DEPTH_UNDER_SLOPE 1.5
#define STEEPEST_FLOOR 1.5

typedef struct Slope {
    const char *collision;
    double left, right; /* its heights, in cells */
} Slope;

static const Slope slopes[] = {
    {"slope_up", 0, 1},         {"slope_down", 1, 0},         {"gentle_up_low", 0, 0.5},
    {"gentle_up_high", 0.5, 1}, {"gentle_down_high", 1, 0.5}, {"gentle_down_low", 0.5, 0},
};

/* A rectangle of cells that is being sampled. */
typedef struct Raster {
    LedgeCell corner;
    int32_t width, height;
    CellMask *masks;
    bool *crossings; /* for one column of samples */
} Raster;

bool ledge_meanings_afford(Meanings *meanings, double cells, const LedgeJson *use) {
    bool was_within = meanings->cells_filled <= FILL_LIMIT;
    meanings->cells_filled += (size_t)fmin(cells, was_within ? FILL_LIMIT + 1 : 0);
    if (was_within && meanings->cells_filled > FILL_LIMIT) {
        ledge_json_error(meanings->document, use,
                         "this takes the map past the limit of 32 million cells in all its layers");
    }
    return meanings->cells_filled <= FILL_LIMIT;
}

static double row_at(Point from, Point to, double column) {
    return from.row + (to.row - from.row) * (column - from.column) / (to.column - from.column);
}

/* A sample is inside where an odd number of edges pass above it. */
static void sample_column(const Raster *raster, const Point *points, size_t count, int32_t sample) {
    int32_t rows = raster->height * SAMPLES;
    double x = raster->corner.column + (sample + 0.5) / SAMPLES;
    memset(raster->crossings, 0, (size_t)rows + 1);
    for (size_t index = 0; index < count; index++) {
        Point from = points[index];
        Point to = points[(index + 1) % count];
        if ((from.column <= x) != (to.column <= x)) {
            double y = row_at(from, to, x);
            raster
                ->crossings[(int32_t)fmin(fmax(ceil((y - raster->corner.row) * SAMPLES - 0.501), 0), rows)] ^=
                true;
        }
    }
    bool inside = false;
    for (int32_t row = 0; row < rows; row++) {
        inside ^= raster->crossings[row];
        raster->masks[(size_t)(row / SAMPLES) * (size_t)raster->width + (size_t)(sample / SAMPLES)] |=
            (CellMask)inside << (sample % SAMPLES * SAMPLES + row % SAMPLES);
    }
}

static void sample_polygon(Meanings *meanings, const Raster *raster, const Point *points, size_t count,
                           const LedgeJson *use) {
    double left = raster->width;
    double right = 0;
    for (size_t index = 0; index < count; index++) {
        left = fmax(fmin(left, floor(points[index].column - raster->corner.column)), 0);
        right = fmin(fmax(right, ceil(points[index].column - raster->corner.column)), raster->width);
    }
    double work = fmax(right - left, 0) * ((double)raster->height * SAMPLES + (double)count);
    for (int32_t sample = (int32_t)left * SAMPLES;
         ledge_meanings_afford(meanings, work, use) && sample < right * SAMPLES; sample++) {
        sample_column(raster, points, count, sample);
        work = 0;
    }
}

/* A line is the top of a floor, or the side of a wall that is one cell thick. */
static void sample_outline(Meanings *meanings, const Raster *raster, Outline outline, const LedgeJson *use) {
    if (!outline.is_line) {
        sample_polygon(meanings, raster, outline.points, outline.count, use);
    }
    bool runs_left = outline.count > 0 && outline.points[outline.count - 1].column < outline.points[0].column;
    for (size_t index = 1; outline.is_line && index < outline.count; index++) {
        Point from = outline.points[runs_left ? index : index - 1];
        Point to = outline.points[runs_left ? index - 1 : index];
        double rise = fabs(to.row - from.row);
        Point depth = {0, rise * SAMPLES > 1 ? DEPTH_UNDER_SLOPE : 1};
        if (rise > STEEPEST_FLOOR * fabs(to.column - from.column)) {
            /* The inside is under the floor that the wall joins, taken from left to right. */
            depth = (Point){to.row < from.row ? 1 : -1, 0};
        }
        const Point band[] = {from,
                              to,
                              {to.column + depth.column, to.row + depth.row},
                              {from.column + depth.column, from.row + depth.row}};
        sample_polygon(meanings, raster, band, LEDGE_COUNT(band), use);
    }
}

CellMask ledge_meanings_mask(Meanings *meanings, const Outline *outlines, size_t count,
                             const LedgeJson *use) {
    CellMask mask = 0;
    Raster raster = {.width = 1, .height = 1, .masks = &mask, .crossings = (bool[SAMPLES + 1]){0}};
    for (size_t index = 0; index < count; index++) {
        sample_outline(meanings, &raster, outlines[index], use);
    }
    return mask;
}

static int32_t coverage(CellMask mask) {
    int32_t count = 0;
    for (; mask; mask &= mask - 1) {
        count++;
    }
    return count;
}

static int32_t height_at(CellMask mask, int32_t column) {
    int32_t height = SAMPLES;
    for (CellMask bits = mask >> (column * SAMPLES); height > 0 && !(bits & 1); bits >>= 1) {
        height--;
    }
    return height;
}

/* The collision of the slope that a cell's top is like, or NULL. */
static const char *find_slope(CellMask mask) {
    const char *best = NULL;
    double least = SLOPE_TOLERANCE;
    bool tilts = abs(height_at(mask, 0) - height_at(mask, SAMPLES - 1)) > 2;
    for (const Slope *slope = slopes; tilts && slope < slopes + LEDGE_COUNT(slopes); slope++) {
        double error = 0;
        for (int32_t column = 0; column < SAMPLES; column++) {
            error += fabs(slope->left * SAMPLES + (slope->right - slope->left) * (column + 0.5) -
                          height_at(mask, column));
        }
        best = error < least ? slope->collision : best;
        least = fmin(least, error);
    }
    return best;
}

/* Plain ground has a block for each collision. Any other, such as ice, gets one of its own. */
static Meaning with_collision(Meanings *meanings, Meaning block, const char *collision, Role role) {
    const LedgeJson *shapes = ledge_meanings_table(meanings, "shapes");
    const char *plain = ledge_json_string(ledge_json_get(shapes, collision));
    block.role = role;
    LEDGE_JSON_EACH(shape, plain ? shapes : NULL) {
        if (ledge_json_string(shape) && strcmp(ledge_json_string(shape), block.name) == 0) {
            block.name = plain;
            return block;
        }
    }
    LedgeJson *changes = ledge_json_new_object();
    ledge_json_add_string(changes, "collision", collision);
    block = ledge_meanings_vary(meanings, block, changes);
    ledge_json_free(changes);
    return block;
}

static Meaning with_hitbox(Meanings *meanings, Meaning block, CellMask mask) {
    LedgeCell first = {SAMPLES, SAMPLES};
    LedgeCell end = {0, 0};
    for (int32_t bit = 0; bit < SAMPLES * SAMPLES; bit++) {
        if (mask >> bit & 1) {
            first = (LedgeCell){ledge_min(first.column, bit / SAMPLES), ledge_min(first.row, bit % SAMPLES)};
            end =
                (LedgeCell){ledge_max(end.column, bit / SAMPLES + 1), ledge_max(end.row, bit % SAMPLES + 1)};
        }
    }
    const int32_t box[] = {first.column, first.row, end.column - first.column, end.row - first.row};
    LedgeJson *changes = ledge_json_new_object();
    LedgeJson *hitbox = ledge_json_add_array(changes, "hitbox");
    for (size_t index = 0; index < LEDGE_COUNT(box); index++) {
        ledge_json_add_number(hitbox, NULL, (double)box[index] * LEDGE_TILE_PIXELS / SAMPLES);
    }
    block = ledge_meanings_vary(meanings, block, changes);
    ledge_json_free(changes);
    return block;
}

Meaning ledge_meanings_shape(Meanings *meanings, Meaning block, CellMask mask) {
    bool is_named = block.certainty == MEANING_NAMED;
    if (!mask || (is_named && !block.inherited && meanings->written_for_ledge)) {
        return block;
    }
    if (block.role == ROLE_HAZARD && !(is_named && meanings->written_for_ledge)) {
        return with_hitbox(meanings, block, mask);
    }
    const char *slope = block.role == ROLE_SOLID || block.role == ROLE_LEDGE ? find_slope(mask) : NULL;
    if (slope) {
        return with_collision(meanings, block, slope, ROLE_SLOPE);
    }
    bool is_plank = block.role == ROLE_SOLID && !(mask & BELOW_PLANK) && coverage(mask) >= PLANK_SAMPLES;
    return is_plank && !(is_named && meanings->written_for_ledge)
               ? with_collision(meanings, block, "one_way", ROLE_LEDGE)
               : block;
}

Meaning ledge_meanings_shape_by_picture(Meanings *meanings, Meaning block, CellMask mask, uint32_t number) {
    int32_t holes = -coverage(mask);
    for (int32_t column = 0; column < SAMPLES; column++) {
        holes += height_at(mask, column);
    }
    const char *slope = holes <= HOLES_IN_SLOPE ? find_slope(mask) : NULL;
    if (!slope) {
        return block;
    }
    char clue[sizeof "tile 4294967295"];
    (void)snprintf(clue, sizeof clue, "tile %" PRIu32, number);
    ledge_meanings_keep_guess(meanings, (Meaning){.certainty = MEANING_GUESSED, .name = slope, .clue = clue});
    return with_collision(meanings, block, slope, ROLE_SLOPE);
}

/* The cells of a grid that some outlines may touch. Returns whether there are any. */
static bool measure(const Grid *grid, const Outline *outlines, size_t count, double rim, Raster *raster) {
    Point first = {grid->width, grid->height};
    Point end = {0, 0};
    for (const Outline *outline = outlines; outline < outlines + count; outline++) {
        double margin = outline->is_line ? DEPTH_UNDER_SLOPE : rim;
        for (size_t index = 0; index < outline->count; index++) {
            Point point = outline->points[index];
            first = (Point){fmin(first.column, floor(point.column - margin)),
                            fmin(first.row, floor(point.row - rim))};
            end = (Point){fmax(end.column, ceil(point.column + margin)),
                          fmax(end.row, ceil(point.row + margin))};
        }
    }
    raster->corner = (LedgeCell){(int32_t)fmax(first.column, 0), (int32_t)fmax(first.row, 0)};
    raster->width = (int32_t)fmin(end.column, grid->width) - raster->corner.column;
    raster->height = (int32_t)fmin(end.row, grid->height) - raster->corner.row;
    return raster->width > 0 && raster->height > 0;
}

static void paint_raster(Meanings *meanings, const Grid *grid, Meaning block, const Raster *raster,
                         bool is_thick, const LedgeJson *use) {
    size_t cell_count = (size_t)raster->width * (size_t)raster->height;
    double area = 0;
    for (size_t index = 0; index < cell_count; index++) {
        area += (double)coverage(raster->masks[index]) / (SAMPLES * SAMPLES);
    }
    bool is_thin = !is_thick && area < THIN_SHARE * ledge_max(raster->width, raster->height);
    uint16_t whole = ledge_meanings_symbol(meanings, block, use);
    for (size_t index = 0; index < cell_count; index++) {
        CellMask mask = raster->masks[index];
        bool has_top = index < (size_t)raster->width ||
                       coverage(raster->masks[index - (size_t)raster->width]) < MOSTLY_COVERED;
        const char *slope =
            has_top && (block.role == ROLE_SOLID || block.role == ROLE_LEDGE) ? find_slope(mask) : NULL;
        if (slope || coverage(mask) >= (is_thin ? BARELY_COVERED : MOSTLY_COVERED)) {
            ledge_meanings_paint(
                meanings, grid, raster->corner.column + (int32_t)(index % (size_t)raster->width),
                raster->corner.row + (int32_t)(index / (size_t)raster->width),
                slope
                    ? ledge_meanings_symbol(meanings, with_collision(meanings, block, slope, ROLE_SLOPE), use)
                    : whole);
        }
    }
}

static void paint_outlines(Meanings *meanings, const Grid *grid, Meaning block, const Outline *outlines,
                           size_t count, bool outside, const LedgeJson *use) {
    Raster raster = {0};
    if (count == 0 || !measure(grid, outlines, count, outside ? 1 : 0, &raster) ||
        !ledge_meanings_afford(meanings, (double)raster.width * raster.height * SAMPLES, use)) {
        return;
    }
    raster.masks = calloc((size_t)raster.width * (size_t)raster.height, sizeof(CellMask));
    raster.crossings = malloc((size_t)raster.height * SAMPLES + 1);
    if (ledge_meanings_have_memory(meanings, raster.masks && raster.crossings) && raster.masks &&
        raster.crossings) {
        for (size_t index = 0; index < count; index++) {
            sample_outline(meanings, &raster, outlines[index], use);
        }
        for (size_t index = 0; outside && index < (size_t)raster.width * (size_t)raster.height; index++) {
            raster.masks[index] = ~raster.masks[index];
        }
        paint_raster(meanings, grid, block, &raster, outlines->is_line || outside, use);
    }
    free(raster.masks);
    free(raster.crossings);
}

void ledge_meanings_fill(Meanings *meanings, const Grid *grid, Meaning block, const Outline *outlines,
                         size_t count, const LedgeJson *use) {
    paint_outlines(meanings, grid, block, outlines, count, false, use);
}

void ledge_meanings_surround(Meanings *meanings, const Grid *grid, Meaning block, Outline outline,
                             const LedgeJson *use) {
    paint_outlines(meanings, grid, block, &outline, 1, true, use);
}

bool ledge_outline_contains(Outline outline, Point point) {
    bool inside = false;
    for (size_t index = 0; !outline.is_line && index < outline.count; index++) {
        Point from = outline.points[index];
        Point to = outline.points[(index + 1) % outline.count];
        inside ^= (from.column <= point.column) != (to.column <= point.column) &&
                  row_at(from, to, point.column) < point.row;
    }
    return inside;
}
