#include "formats/regions.h"

#include "formats/places.h"

#include <stdlib.h>
#include <string.h>

/* The rows that stay open above a region, for a jump that goes over its top. */
#define SKY_ROWS 6

typedef struct Bounds {
    int32_t left, top, right, bottom;
} Bounds;

static Bounds bounds_of(const Region *region) {
    return (Bounds){region->corner.column, region->corner.row, region->corner.column + region->width,
                    region->corner.row + region->height};
}

/* Along an edge or more: a corner alone is no way through. */
static bool touch(const Region *first, const Region *second) {
    Bounds one = bounds_of(first);
    Bounds other = bounds_of(second);
    int32_t across = ledge_min(one.right, other.right) - ledge_max(one.left, other.left);
    int32_t upright = ledge_min(one.bottom, other.bottom) - ledge_max(one.top, other.top);
    return first->plane == second->plane && across >= 0 && upright >= 0 && across + upright > 0;
}

/* Gives a room all that can be reached from its first region, and returns their bounds. */
static Bounds gather(Regions regions, int32_t first, int32_t room, int32_t *queue) {
    Bounds all = bounds_of(&regions.items[first]);
    regions.items[first].room = room;
    queue[0] = first;
    for (int32_t next = 0, queued = 1; next < queued; next++) {
        const Region *region = &regions.items[queue[next]];
        Bounds own = bounds_of(region);
        all = (Bounds){ledge_min(all.left, own.left), ledge_min(all.top, own.top),
                       ledge_max(all.right, own.right), ledge_max(all.bottom, own.bottom)};
        for (int32_t index = 0; index < regions.count; index++) {
            if (regions.items[index].room == LEDGE_NONE && touch(region, &regions.items[index])) {
                regions.items[index].room = room;
                queue[queued++] = index;
            }
        }
    }
    return all;
}

static bool make_grid(Meanings *meanings, Bounds bounds, const LedgeJson *place, int64_t *total, Grid *grid) {
    int32_t width = bounds.right - bounds.left;
    int32_t height = bounds.bottom - bounds.top;
    *total += (int64_t)width * height;
    if (ledge_max(width, height) > LEDGE_LEVEL_SIDE_LIMIT || *total > LEDGE_LEVEL_CELL_LIMIT) {
        ledge_json_error(
            meanings->document, place,
            "with all that it touches, this spans %d by %d tiles, and the limits are 16,384 tiles a "
            "side and 16 million cells in all",
            width, height);
        return false;
    }
    return ledge_meanings_new_grid(meanings, grid, width, height);
}

Grid *ledge_regions_join(Meanings *meanings, Regions regions, int32_t *room_count) {
    size_t count = (size_t)regions.count;
    Grid *grids = ledge_arena_allocate(&meanings->arena, count + 1, sizeof *grids);
    int32_t *queue = ledge_arena_allocate(&meanings->arena, count + 1, sizeof *queue);
    bool fits = ledge_meanings_have_memory(meanings, grids && queue);
    for (int32_t index = 0; index < regions.count; index++) {
        regions.items[index].room = LEDGE_NONE;
    }
    int64_t total = 0;
    *room_count = 0;
    for (int32_t turn = -1; fits && turn < regions.count; turn++) {
        int32_t first = turn < 0 ? regions.home : turn;
        if (regions.items[first].room != LEDGE_NONE) {
            continue;
        }
        int32_t room = (*room_count)++;
        Bounds bounds = gather(regions, first, room, queue);
        fits = make_grid(meanings, bounds, regions.items[first].place, &total, &grids[room]);
        for (Region *region = regions.items; region < regions.items + count; region++) {
            region->corner.column -= region->room == room ? bounds.left : 0;
            region->corner.row -= region->room == room ? bounds.top : 0;
        }
    }
    return fits ? grids : NULL;
}

LedgeJson *ledge_regions_add_area(Meanings *meanings, const char *name, const LedgeJson *place) {
    LedgeJson *areas = ledge_json_ensure_object(meanings->level, "areas");
    LedgeText key = {0};
    ledge_text_append(&key, *name ? name : "room");
    if (!key.failed && (ledge_json_get(areas, key.data) || strcmp(key.data, REGION_MAIN_ROOM) == 0)) {
        do {
            ledge_text_format(&key, "_%d", (int)ledge_json_count(areas) + 2);
        } while (!key.failed && ledge_json_get(areas, key.data));
    }
    LedgeJson *room = ledge_json_add_object(areas, ledge_text_string(&key));
    ledge_text_free(&key);
    return ledge_json_place(room, ledge_json_offset(place));
}

/* What a cell of a room is. Of two, the later here counts. */
typedef enum Part {
    PART_WALL,
    PART_SKY,
    PART_SIDE, /* a wall too, which the sky of a lower region does not open */
    PART_PIT,
    PART_REGION,
} Part;

static void mark(uint8_t *parts, const Grid *grid, Bounds bounds, Part part) {
    for (int32_t row = ledge_max(bounds.top, 0); row < ledge_min(bounds.bottom, grid->height); row++) {
        for (int32_t column = ledge_max(bounds.left, 0); column < ledge_min(bounds.right, grid->width);
             column++) {
            uint8_t *cell = &parts[(size_t)row * (size_t)grid->width + (size_t)column];
            *cell = *cell > part ? *cell : (uint8_t)part;
        }
    }
}

/* Returns false if there is no void, or after an error. */
static bool mark_parts(Meanings *meanings, Regions regions, int32_t room, const Grid *grid, uint8_t *parts) {
    for (const Region *region = regions.items; region < regions.items + regions.count; region++) {
        Bounds own = bounds_of(region);
        if (region->room != room) {
            continue;
        }
        if ((region->width == grid->width && region->height == grid->height) ||
            !ledge_meanings_afford(meanings, (double)region->width * region->height, region->place)) {
            return false;
        }
        mark(parts, grid, (Bounds){own.left - 1, own.top, own.left, own.bottom}, PART_SIDE);
        mark(parts, grid, (Bounds){own.right, own.top, own.right + 1, own.bottom}, PART_SIDE);
        mark(parts, grid, own, PART_REGION);
        mark(parts, grid, (Bounds){own.left, own.top - SKY_ROWS, own.right, own.top}, PART_SKY);
        mark(parts, grid, (Bounds){own.left, own.bottom, own.right, own.bottom + 1}, PART_PIT);
    }
    return true;
}

void ledge_regions_fill_void(Meanings *meanings, Regions regions, int32_t room, const Grid *grid,
                             uint8_t *hidden) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    uint8_t *parts = calloc(count, sizeof *parts);
    ledge_meanings_have_memory(meanings, parts != NULL);
    if (parts && mark_parts(meanings, regions, room, grid, parts)) {
        Meaning blocks[] = {[PART_WALL] = ledge_meaning_from_table(meanings, MEANING_SOLID, NULL),
                            [PART_SIDE] = ledge_meaning_from_table(meanings, MEANING_SOLID, NULL),
                            [PART_PIT] = ledge_meaning_from_table(meanings, "deadly", NULL)};
        uint16_t symbols[PART_REGION] = {0};
        for (size_t cell = 0; cell < count; cell++) {
            Part part = (Part)parts[cell];
            if (part == PART_REGION) {
                continue;
            }
            if (!symbols[part] && blocks[part].name) {
                symbols[part] = ledge_meanings_symbol(meanings, blocks[part], regions.items[0].place);
            }
            grid->cells[cell] = symbols[part];
            if (hidden) {
                hidden[cell] = 1;
            }
        }
    }
    free(parts);
}

void ledge_regions_add_screens(Regions regions, int32_t room, LedgeJson *tree) {
    int32_t count = 0;
    for (int32_t index = 0; index < regions.count; index++) {
        count += regions.items[index].room == room;
    }
    if (count < 2 || ledge_json_get(tree, "screens")) {
        return;
    }
    LedgeJson *list = ledge_json_add_array(ledge_json_add_object(tree, "screens"), "list");
    for (const Region *region = regions.items; region < regions.items + regions.count; region++) {
        if (region->room == room) {
            Bounds bounds = bounds_of(region);
            LedgeJson *screen =
                ledge_json_place(ledge_json_add_object(list, NULL), ledge_json_offset(region->place));
            ledge_places_add(screen, "from", bounds.left, bounds.top);
            ledge_places_add(screen, "to", bounds.right - 1, bounds.bottom - 1);
        }
    }
}
