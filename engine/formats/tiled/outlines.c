/* The shapes of objects and of tiles' collision, with their flips and rotations, as outlines. */
#include "formats/tiled/reader.h"

#include <math.h>

#define HALF_TURN 3.14159265358979323846
#define ROUND_POINTS 32
#define SQUARE_SHARE 0.9
#define CLOSING_GAP 0.25 /* in cells */

Point ledge_tiled_rotate(const TiledMap *map, Point point, Point pivot, double degrees) {
    double quarters = fmod(degrees, 360) / 90;
    double sine = sin(quarters * HALF_TURN / 2);
    double cosine = cos(quarters * HALF_TURN / 2);
    if (quarters == 0) {
        return point;
    }
    /* Libraries differ in their last digits, and a level must be the same everywhere. */
    sine = round(sine * 0x1p30) / 0x1p30;
    cosine = round(cosine * 0x1p30) / 0x1p30;
    double x = (point.column - pivot.column) * map->tile_width;
    double y = (point.row - pivot.row) * map->tile_height;
    return (Point){pivot.column + (x * cosine - y * sine) / map->tile_width,
                   pivot.row + (x * sine + y * cosine) / map->tile_height};
}

const LedgeJson *ledge_tiled_points(const LedgeJson *object) {
    const LedgeJson *line = ledge_json_get(object, "polyline");
    return line ? line : ledge_json_get(object, "polygon");
}

bool ledge_tiled_is_round(const LedgeJson *object) {
    return ledge_json_is_true(ledge_json_get(object, "ellipse")) ||
           ledge_json_is_true(ledge_json_get(object, "capsule"));
}

/* A capsule is a circle that is cut through the middle and pulled apart. */
static Point point_on_round(const TiledMap *map, const LedgeJson *shape, Point size, size_t index) {
    Point radius = {size.column / 2, size.row / 2};
    if (ledge_json_is_true(ledge_json_get(shape, "capsule"))) {
        double pixels = fmin(radius.column * map->tile_width, radius.row * map->tile_height);
        radius = (Point){pixels / map->tile_width, pixels / map->tile_height};
    }
    Point unit = ledge_tiled_rotate(map, (Point){1.0 / map->tile_width, 0}, (Point){0},
                                    ((double)index + 0.5) * 360 / ROUND_POINTS);
    return (Point){(unit.column < 0 ? radius.column : size.column - radius.column) +
                       unit.column * map->tile_width * radius.column,
                   (unit.row < 0 ? radius.row : size.row - radius.row) +
                       unit.row * map->tile_height * radius.row};
}

/* The outline of a shape that has its corner and size, turned about `pivot`. Its points are the caller's to
 * change. */
static Outline trace(TiledMap *map, const LedgeDocument *document, const LedgeJson *shape, Point corner,
                     Point size, Point pivot, double degrees, Point **made) {
    const LedgeJson *list = ledge_tiled_points(shape);
    size_t count = list ? ledge_json_count(list) : ledge_tiled_is_round(shape) ? ROUND_POINTS : 4;
    Point *points =
        ledge_meanings_afford(&map->meanings, (double)count * sizeof(Point) / 4, map->document->root)
            ? ledge_tiled_allocate(map, count + 1, sizeof(Point))
            : NULL;
    const LedgeJson *item = ledge_json_first(list);
    for (size_t index = 0; points && index < count; index++, item = ledge_json_next(item)) {
        Point point = {0};
        if (list) {
            ledge_tiled_read_point(map, document, item, "x", "y", &point);
        } else if (count == ROUND_POINTS) {
            point = point_on_round(map, shape, size, index);
        } else {
            point = (Point){index == 1 || index == 2 ? size.column : 0, index >= 2 ? size.row : 0};
        }
        points[index] = ledge_tiled_rotate(map, (Point){corner.column + point.column, corner.row + point.row},
                                           pivot, degrees);
    }
    *made = points;
    /* A line that ends where it began is a polygon. */
    bool is_closed = points && count > 3 && fabs(points[0].column - points[count - 1].column) < CLOSING_GAP &&
                     fabs(points[0].row - points[count - 1].row) < CLOSING_GAP;
    return (Outline){points, points ? count : 0, ledge_json_get(shape, "polyline") && !is_closed};
}

Outline ledge_tiled_own_outline(TiledMap *map, const Thing *thing, Point shift) {
    Point *points = NULL;
    return trace(map, thing->shape_document, thing->shape,
                 (Point){thing->corner.column + shift.column, thing->corner.row + shift.row}, thing->size,
                 (Point){thing->pivot.column + shift.column, thing->pivot.row + shift.row}, thing->rotation,
                 &points);
}

Point ledge_tiled_flip(Point point, uint32_t id) {
    point = id & TILED_FLIPPED_DIAGONALLY ? (Point){point.row, point.column} : point;
    return (Point){id & TILED_FLIPPED_ACROSS ? 1 - point.column : point.column,
                   id & TILED_FLIPPED_DOWN ? 1 - point.row : point.row};
}

Pointing ledge_tiled_pointing(const Thing *thing) {
    Point top = ledge_tiled_flip((Point){0.5, 0}, thing->gid);
    int32_t own = top.row == 0      ? POINTING_UP
                  : top.row == 1    ? POINTING_DOWN
                  : top.column == 1 ? POINTING_RIGHT
                                    : POINTING_LEFT;
    return (Pointing)((own + 4 + (int32_t)round(fmod(thing->rotation, 360) / 90)) % 4);
}

const LedgeJson *ledge_tiled_tile_shapes(const MapTile *tile) {
    const LedgeJson *shapes =
        ledge_json_get(ledge_json_get(tile ? tile->value : NULL, "objectgroup"), "objects");
    return ledge_json_type(shapes) == LEDGE_JSON_ARRAY && ledge_json_first(shapes) ? shapes : NULL;
}

bool ledge_tiled_is_square(const TiledMap *map, const TileKind *kind) {
    const LedgeJson *shape = ledge_json_first(ledge_tiled_tile_shapes(kind->tile));
    Point size = ledge_tiled_tile_size(map, kind->tileset, kind->tile);
    return ledge_json_number(ledge_json_get(shape, "width")) >=
               SQUARE_SHARE * size.column * map->tile_width &&
           ledge_json_number(ledge_json_get(shape, "height")) >= SQUARE_SHARE * size.row * map->tile_height;
}

size_t ledge_tiled_tile_outlines(TiledMap *map, const Thing *thing, Point shift, Outline **outlines) {
    const LedgeJson *shapes = ledge_tiled_tile_shapes(thing->tile);
    Point natural = ledge_tiled_tile_size(map, thing->tileset, thing->tile);
    size_t count = 0;
    *outlines =
        shapes && ledge_meanings_afford(&map->meanings, (double)ledge_json_count(shapes) * sizeof(Outline),
                                        thing->value)
            ? ledge_tiled_allocate(map, ledge_json_count(shapes), sizeof(Outline))
            : NULL;
    if (!*outlines) {
        return 0;
    }
    LEDGE_JSON_EACH(shape, shapes) {
        const LedgeDocument *document = thing->tileset->document;
        Point corner = {0};
        Point size = {0};
        Point *points = NULL;
        ledge_tiled_read_point(map, document, shape, "x", "y", &corner);
        ledge_tiled_read_point(map, document, shape, "width", "height", &size);
        if (!ledge_tiled_points(shape) && (size.column <= 0 || size.row <= 0)) {
            continue;
        }
        Outline outline = trace(map, document, shape, corner, size, corner,
                                ledge_json_number(ledge_json_get(shape, "rotation")), &points);
        for (size_t index = 0; points && index < outline.count; index++) {
            Point share = ledge_tiled_flip(
                (Point){points[index].column / natural.column, points[index].row / natural.row}, thing->gid);
            Point point = ledge_tiled_rotate(map,
                                             (Point){thing->corner.column + share.column * thing->size.column,
                                                     thing->corner.row + share.row * thing->size.row},
                                             thing->pivot, thing->rotation);
            points[index] = (Point){point.column + shift.column, point.row + shift.row};
        }
        (*outlines)[count++] = outline;
    }
    return count;
}
