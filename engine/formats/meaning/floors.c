/* Where a player can stand. */
#include "formats/meaning/entities.h"
#include "formats/meaning/internal.h"

#include <math.h>
#include <stdlib.h>

/* In cells. */
#define WIDE_FLOOR 3
#define NEARLY_AS_LEFT 3
#define DANGER_DISTANCE 3
#define ROOF_ROWS 3

#define FAR_SHARE 0.25 /* of the room's width */

enum {
    UNSEEN,
    SEEN,
    CHOSEN, /* in the space that the player will start in */
};

typedef struct Search {
    const Meanings *meanings;
    const Grid *grid;
    uint8_t *marks;
    int32_t *queue;
} Search;

static bool is_floor(const Meanings *meanings, const Grid *grid, int32_t column, int32_t row) {
    return ledge_grid_role(meanings, grid, column, row) < ROLE_HAZARD &&
           ledge_role_is_terrain(ledge_grid_role(meanings, grid, column, row + 1));
}

bool ledge_grid_nearest_floor(const Meanings *meanings, const Grid *grid, Point *place) {
    Point wanted = *place;
    double least = INFINITY;
    for (int32_t row = -1; row < grid->height; row++) {
        for (int32_t column = 0; column < grid->width; column++) {
            double distance =
                fabs(column - wanted.column) + fabs(row - wanted.row) + (row < 0 ? grid->height : 0);
            if (distance < least && is_floor(meanings, grid, column, row)) {
                least = distance;
                *place = (Point){column, row};
            }
        }
    }
    return isfinite(least);
}

/* Marks the open space that a cell is in, and returns how much floor it has. A roof counts half. */
static int32_t flood(const Search *search, int32_t first, uint8_t mark) {
    static const LedgeCell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Grid *grid = search->grid;
    int32_t count = 0;
    int32_t floors = 0;
    search->marks[first] = mark;
    search->queue[count++] = first;
    for (int32_t next = 0; next < count; next++) {
        LedgeCell cell = {search->queue[next] % grid->width, search->queue[next] / grid->width};
        floors += is_floor(search->meanings, grid, cell.column, cell.row) ? 1 + (cell.row >= ROOF_ROWS) : 0;
        for (const LedgeCell *step = steps; step < steps + LEDGE_COUNT(steps); step++) {
            int32_t column = cell.column + step->column;
            int32_t row = cell.row + step->row;
            int32_t index = row * grid->width + column;
            if (column >= 0 && column < grid->width && row >= 0 && row < grid->height &&
                search->marks[index] < mark &&
                ledge_grid_role(search->meanings, grid, column, row) != ROLE_SOLID) {
                search->marks[index] = mark;
                search->queue[count++] = index;
            }
        }
    }
    return floors;
}

/* So that the start is not on the roof, or in a sealed pocket. */
static void choose_largest_space(const Search *search) {
    const Grid *grid = search->grid;
    int32_t best = LEDGE_NONE;
    int32_t most = 0;
    for (int32_t index = 0; index < grid->width * grid->height; index++) {
        if (search->marks[index] == UNSEEN &&
            is_floor(search->meanings, grid, index % grid->width, index / grid->width)) {
            int32_t floors = flood(search, index, SEEN);
            best = floors > most ? index : best;
            most = ledge_max(most, floors);
        }
    }
    if (best != LEDGE_NONE) {
        flood(search, best, CHOSEN);
    }
}

static void avoid_entities(const Search *search, const LedgeJson *room) {
    const Grid *grid = search->grid;
    LEDGE_JSON_EACH(entity, ledge_json_get(room, "entities")) {
        Point place = ledge_entity_place(entity);
        Role role = ledge_meanings_role(search->meanings, ledge_json_string(ledge_json_get(entity, "type")),
                                        SUBJECT_OBJECT);
        if (role == ROLE_FIXTURE || place.row < 0 || place.row > grid->height - 1 ||
            fabs(place.column) > grid->width) {
            continue;
        }
        int32_t end = ledge_min((int32_t)place.column + DANGER_DISTANCE + 1, grid->width);
        for (int32_t column = ledge_max((int32_t)place.column - DANGER_DISTANCE, 0); column < end; column++) {
            search->marks[(int32_t)round(place.row) * grid->width + column] = SEEN;
        }
    }
}

static bool is_good_floor(const Search *search, int32_t column, int32_t row, int32_t width) {
    for (int32_t end = column + width; column < end; column++) {
        if (column >= search->grid->width || search->marks[row * search->grid->width + column] != CHOSEN ||
            !is_floor(search->meanings, search->grid, column, row) ||
            ledge_grid_role(search->meanings, search->grid, column, row + 1) == ROLE_SLOPE ||
            (width > 1 && ledge_grid_role(search->meanings, search->grid, column, row) == ROLE_WATER)) {
            return false;
        }
    }
    return true;
}

/* Levels go from left to right, and upward. So it is the lowest of the leftmost floors that are wide enough.
 */
static bool find_first_floor(const Search *search, int32_t width, Point *place) {
    int32_t end = search->grid->width;
    int32_t lowest = LEDGE_NONE;
    for (int32_t column = 0; column < end; column++) {
        for (int32_t row = search->grid->height - 1; row > lowest; row--) {
            if (is_good_floor(search, column, row, width)) {
                end = ledge_min(end, column + NEARLY_AS_LEFT);
                lowest = row;
                *place = (Point){column + (width > 2), row};
            }
        }
    }
    return lowest != LEDGE_NONE;
}

bool ledge_grid_first_floor(const Meanings *meanings, const Grid *grid, const LedgeJson *room, Point *place) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    Search search = {meanings, grid, calloc(count, 1), calloc(count, sizeof(int32_t))};
    bool found = false;
    if (search.marks && search.queue) {
        choose_largest_space(&search);
        avoid_entities(&search, room);
        /* A narrower floor is better than one that is far into the level. */
        for (int32_t width = WIDE_FLOOR; width > 0; width--) {
            Point other = {0};
            if (find_first_floor(&search, width, &other) &&
                (!found || other.column + grid->width * FAR_SHARE < place->column)) {
                *place = other;
                found = true;
            }
        }
    }
    free(search.marks);
    free(search.queue);
    return found || ledge_grid_nearest_floor(meanings, grid, place);
}
