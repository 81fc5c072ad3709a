#include "scenes/map/traveller.h"

#include <stdlib.h>

/* How far along a path to look for the way that it sets out. */
#define OUTLOOK_STRIDES 24

#define PATH_LIMIT 16

const LedgePoint heading_steps[HEADING_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void traveller_put(Traveller *traveller, const Pack *pack, int32_t level) {
    traveller->level = traveller->goal = level;
    traveller->route = NULL;
    traveller->at = traveller->before = pack->levels.items[level].place;
}

/* Where a route that can be walked, either way, leads from a level; or LEDGE_NONE. */
static int32_t far_end(const Save *save, const Route *route, int32_t level) {
    bool touches = route->from == level || route->to == level;
    return touches && route->trail.count > 0 && save_has_taken(save, route) ? route->from + route->to - level
                                                                            : LEDGE_NONE;
}

static LedgePoint point_along(const Route *route, int32_t from, int32_t strides) {
    int32_t last = route->trail.count - 1;
    strides = ledge_min(strides, last);
    return route->trail.items[route->from == from ? strides : last - strides];
}

/* The first route of the way with the fewest, or NULL if there is none. */
static const Route *find_way(const Save *save, int32_t from, int32_t goal) {
    uint32_t count = save->pack->levels.count;
    int32_t *queue = calloc(count, sizeof *queue);
    bool *is_seen = calloc(count, sizeof *is_seen);
    const Route *first = NULL;
    size_t length = 0;
    if (queue && is_seen) {
        queue[length++] = goal;
        is_seen[goal] = true;
    }
    for (size_t next = 0; next < length && !first; next++) {
        COURSE_EACH_ROUTE(route, &save->pack->course) {
            int32_t level = far_end(save, route, queue[next]);
            if (level != LEDGE_NONE && !is_seen[level]) {
                is_seen[level] = true;
                queue[length++] = level;
                first = level == from ? route : first;
            }
        }
    }
    free(queue);
    free(is_seen);
    return first;
}

void traveller_step(Traveller *traveller, const Save *save) {
    traveller->before = traveller->at;
    if (traveller_has_arrived(traveller)) {
        return;
    }
    if (!traveller->route) {
        traveller->route = find_way(save, traveller->level, traveller->goal);
        traveller->strides = 0;
    }
    const Route *route = traveller->route;
    if (!route) {
        /* The pack has changed under the save, and left a cleared level with no path. */
        traveller_put(traveller, save->pack, traveller->goal);
        return;
    }
    int32_t ahead = route->from + route->to - traveller->level;
    if (traveller->goal == traveller->level) {
        traveller->strides = route->trail.count - 1 - traveller->strides;
        traveller->level = ahead;
        ahead = traveller->goal;
    }
    /* They hurry on a long way. */
    traveller->strides += ahead == traveller->goal ? 1 : 2;
    traveller->at = point_along(route, traveller->level, traveller->strides);
    if (traveller->at.x != traveller->before.x) {
        traveller->faces_left = traveller->at.x < traveller->before.x;
    }
    if (traveller->strides >= route->trail.count - 1) {
        traveller->level = ahead;
        traveller->route = NULL;
    }
}

/* The cosine of the angle between a heading and a line, in hundredths. */
static int32_t agreement(Heading heading, LedgePoint from, LedgePoint to) {
    LedgePoint step = heading_steps[heading];
    return 100 * ((to.x - from.x) * step.x + (to.y - from.y) * step.y) / ledge_max(map_distance(from, to), 1);
}

typedef struct Path {
    int32_t level; /* that it leads to, or LEDGE_NONE once it has a heading */
    LedgePoint outlook;
} Path;

static size_t list_paths(const Save *save, int32_t level, Path paths[PATH_LIMIT]) {
    size_t count = 0;
    COURSE_EACH_ROUTE(route, &save->pack->course) {
        int32_t end = far_end(save, route, level);
        for (size_t index = 0; index < count; index++) {
            end = paths[index].level == end ? LEDGE_NONE : end;
        }
        if (end != LEDGE_NONE && count < PATH_LIMIT) {
            paths[count++] = (Path){end, point_along(route, level, OUTLOOK_STRIDES)};
        }
    }
    return count;
}

/* The best fitting path and heading are paired first, so two paths to the right get one key each. */
void traveller_find_neighbours(const Save *save, int32_t level, int32_t neighbours[HEADING_COUNT]) {
    LedgePoint place = save->pack->levels.items[level].place;
    Path paths[PATH_LIMIT];
    size_t count = list_paths(save, level, paths);
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        neighbours[heading] = LEDGE_NONE;
    }
    for (int32_t round = 0; round < HEADING_COUNT; round++) {
        Path *best = NULL;
        Heading best_heading = 0;
        int32_t best_fit = -10;
        for (size_t pair = 0; pair < count * HEADING_COUNT; pair++) {
            Path *path = &paths[pair / HEADING_COUNT];
            Heading heading = (Heading)(pair % HEADING_COUNT);
            int32_t fit = agreement(heading, place, path->outlook);
            if (path->level != LEDGE_NONE && neighbours[heading] == LEDGE_NONE && fit > best_fit) {
                best = path;
                best_heading = heading;
                best_fit = fit;
            }
        }
        if (best) {
            neighbours[best_heading] = best->level;
            best->level = LEDGE_NONE;
        }
    }
}

int32_t traveller_find_goal(const Save *save, int32_t level, Heading heading) {
    const PackLevel *levels = save->pack->levels.items;
    int32_t neighbours[HEADING_COUNT];
    traveller_find_neighbours(save, level, neighbours);
    int32_t goal = neighbours[heading];
    int32_t least = goal == LEDGE_NONE ? INT32_MAX : 0;
    for (int32_t other = 0; other < (int32_t)save->pack->levels.count; other++) {
        int32_t distance = map_distance(levels[level].place, levels[other].place);
        if (distance < least && agreement(heading, levels[level].place, levels[other].place) > 65 &&
            save_has_reached(save, other)) {
            goal = other;
            least = distance;
        }
    }
    return goal;
}
