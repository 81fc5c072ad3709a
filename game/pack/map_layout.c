/* Where levels and routes lie on a world map, when the pack does not say. The main exits make a road that
 * winds to the right, and the others branch off above and below it. */
#include "pack/pack.h"

#include <stdlib.h>

enum {
    SPACING = 56,   /* the least between two places */
    CLEARANCE = 20, /* between a trail and a place that it only passes */
    DETOUR = 32,
    ROUNDING = 7, /* the strides to each side over which a corner is smoothed */
    MARGIN = 6 * MAP_CELL,
};

int32_t map_distance(LedgePoint from, LedgePoint to) {
    int64_t square = map_squared_distance(from, to);
    int64_t root = (int64_t)ledge_abs(to.x - from.x) + ledge_abs(to.y - from.y);
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return (int32_t)root;
}

/* ---- Places ---- */

static bool is_free(const Pack *pack, LedgePoint place) {
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        const PackLevel *level = &pack->levels.items[index];
        if (level->has_place && map_squared_distance(level->place, place) < (int64_t)SPACING * SPACING) {
            return false;
        }
    }
    return true;
}

/* The steps to try, in cells. A main road goes on, and fans out where it forks. */
static LedgePoint step_on(int32_t attempt, LedgePoint from) {
    static const int32_t winding[] = {-1, 1, 1, -1};
    int32_t lane = attempt % 2 ? -(attempt + 1) / 2 : attempt / 2;
    return (LedgePoint){5, winding[(uint32_t)(map_cell_of(from.x) / 5) % LEDGE_COUNT(winding)] + 4 * lane};
}

/* A side road leaves up or down. */
static LedgePoint step_aside(int32_t attempt) {
    static const LedgePoint steps[] = {{1, -4}, {1, 4}, {-3, -4}, {-3, 4}, {5, -4}, {5, 4}};
    LedgePoint step = steps[attempt % (int32_t)LEDGE_COUNT(steps)];
    return (LedgePoint){step.x, step.y * (attempt / (int32_t)LEDGE_COUNT(steps) + 1)};
}

static void place_near(Pack *pack, PackLevel *level, LedgePoint from, bool goes_on) {
    for (int32_t attempt = 0; !level->has_place; attempt++) {
        LedgePoint step = goes_on ? step_on(attempt, from) : step_aside(attempt);
        level->place = (LedgePoint){from.x + step.x * MAP_CELL, from.y + step.y * MAP_CELL};
        level->has_place = is_free(pack, level->place);
    }
}

/* The first route from a level to one that has no place, or NULL. */
static const Route *route_to_unplaced(const Pack *pack, int32_t from) {
    COURSE_EACH_ROUTE(route, &pack->course) {
        if (route->from == from && route->to != ROUTE_END && !pack->levels.items[route->to].has_place) {
            return route;
        }
    }
    return NULL;
}

static void place_levels(Pack *pack) {
    PackLevel *levels = pack->levels.items;
    if (!levels[0].has_place) {
        LedgePoint start = {4 * MAP_CELL + MAP_CELL / 2, 9 * MAP_CELL + MAP_CELL / 2};
        levels[0].place = start;
        levels[0].has_place = is_free(pack, start);
        place_near(pack, levels, start, false);
    }
    for (int32_t from = 0; from < (int32_t)pack->levels.count; from++) {
        const Route *route = levels[from].has_place ? route_to_unplaced(pack, from) : NULL;
        /* Each road is laid to its end before the next begins, and may lead back to a level earlier in the
         * list. */
        from -= route != NULL;
        for (; route; route = route_to_unplaced(pack, route->to)) {
            place_near(pack, &levels[route->to], levels[route->from].place, route->exit == 0);
            from = ledge_min(from, route->to - 1);
        }
    }
}

/* ---- Trails ---- */

static LedgePoint part_way(LedgePoint from, LedgePoint to, int32_t part, int32_t whole) {
    return (LedgePoint){from.x + (int32_t)((int64_t)(to.x - from.x) * part / whole),
                        from.y + (int32_t)((int64_t)(to.y - from.y) * part / whole)};
}

typedef LEDGE_LIST(LedgePoint) Line;

static bool extend(Line *line, LedgePoint to) {
    LedgePoint from = line->items[line->count - 1];
    int32_t strides = ledge_max(map_distance(from, to) / MAP_STRIDE, 1);
    bool fits = true;
    for (int32_t stride = 1; fits && stride <= strides; stride++) {
        fits = LEDGE_LIST_APPEND(*line, part_way(from, to, stride, strides));
    }
    return fits;
}

static bool draw_line(Line *line, const Pack *pack, const Route *route, Points via) {
    line->count = 0;
    bool fits = LEDGE_LIST_APPEND(*line, pack->levels.items[route->from].place);
    for (int32_t index = 0; fits && index < via.count; index++) {
        fits = extend(line, via.items[index]);
    }
    return fits && extend(line, pack->levels.items[route->to].place);
}

static bool runs_over_a_place(const Line *line, const Pack *pack, const Route *route) {
    for (int32_t level = 0; level < (int32_t)pack->levels.count; level++) {
        for (uint32_t index = 0; level != route->from && level != route->to && index < line->count;
             index += 4) {
            if (map_squared_distance(line->items[index], pack->levels.items[level].place) <
                (int64_t)CLEARANCE * CLEARANCE) {
                return true;
            }
        }
    }
    return false;
}

/* A gentle S, unless that would run over some place: then a way round it, further out each time. */
static bool find_way(Line *line, const Pack *pack, const Route *route) {
    static const int32_t detours[] = {0, 1, -1, 2, -2, 3};
    LedgePoint from = pack->levels.items[route->from].place;
    LedgePoint to = pack->levels.items[route->to].place;
    bool is_level = ledge_abs(to.x - from.x) >= ledge_abs(to.y - from.y);
    int32_t length = ledge_max(map_distance(from, to), 1);
    int32_t lead = ledge_min(length / 3, DETOUR);
    for (size_t index = 0; index < LEDGE_COUNT(detours); index++) {
        LedgePoint via[] = {part_way(from, to, lead, length), part_way(to, from, lead, length)};
        if (is_level) {
            via[0].y = from.y + detours[index] * DETOUR;
            via[1].y = to.y + detours[index] * DETOUR;
        } else {
            via[0].x = from.x + detours[index] * DETOUR;
            via[1].x = to.x + detours[index] * DETOUR;
        }
        if (!draw_line(line, pack, route, (Points){via, LEDGE_COUNT(via)})) {
            return false;
        }
        if (!runs_over_a_place(line, pack, route)) {
            break;
        }
    }
    return true;
}

static LedgePoint smoothed(const Line *line, int32_t index) {
    int32_t reach = ledge_min(ROUNDING, ledge_min(index, (int32_t)line->count - 1 - index));
    LedgePoint middle = line->items[index];
    LedgePoint sum = {0};
    for (int32_t other = index - reach; other <= index + reach; other++) {
        sum.x += line->items[other].x - middle.x;
        sum.y += line->items[other].y - middle.y;
    }
    return (LedgePoint){middle.x + sum.x / (2 * reach + 1), middle.y + sum.y / (2 * reach + 1)};
}

static bool lay_trail(Line *line, Pack *pack, Route *route) {
    if (!(route->via.count > 0 ? draw_line(line, pack, route, route->via) : find_way(line, pack, route))) {
        return false;
    }
    LedgePoint *points = ledge_arena_allocate(&pack->arena, line->count, sizeof *points);
    route->trail = (Points){points, points ? (int32_t)line->count : 0};
    for (int32_t index = 0; index < route->trail.count; index++) {
        points[index] = smoothed(line, index);
    }
    return points != NULL;
}

static void take_in(LedgeRectangle *bounds, LedgePoint point, int32_t margin) {
    LedgeRectangle old = bounds->width > 0 ? *bounds : (LedgeRectangle){point.x, point.y, 0, 0};
    bounds->x = ledge_min(old.x, point.x - margin);
    bounds->y = ledge_min(old.y, point.y - margin);
    bounds->width = ledge_max(old.x + old.width, point.x + margin) - bounds->x;
    bounds->height = ledge_max(old.y + old.height, point.y + margin) - bounds->y;
}

bool map_lay_out(WorldMap *map, Pack *pack) {
    place_levels(pack);
    /* Ground that the author drew has its own edges. */
    int32_t margin = map->cells || map->backdrop ? 1 : MARGIN;
    map->bounds = (LedgeRectangle){0, 0, map->grid.width * MAP_CELL, map->grid.height * MAP_CELL};
    for (uint32_t level = 0; level < pack->levels.count; level++) {
        take_in(&map->bounds, pack->levels.items[level].place, margin);
    }
    Line line = {0};
    bool fits = true;
    COURSE_EACH_ROUTE(route, &pack->course) {
        fits = fits && (route->to == ROUTE_END || route->to == route->from || lay_trail(&line, pack, route));
        for (int32_t index = 0; index < route->trail.count; index++) {
            take_in(&map->bounds, route->trail.items[index], margin - margin / 4);
        }
    }
    free(line.items);
    return fits;
}
