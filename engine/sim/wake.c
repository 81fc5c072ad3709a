/* Distant entities are only spawn records. The window round the player wakes them, never the camera. */
#include "base/out_of_line.h"
#include "sim/lifetime.h"
#include "sim/sorted.h"

#include <stdlib.h>

/* How many entities play may add, beyond one for each spawn that has woken. */
enum {
    SPARE_ENTITIES = 256
};

typedef struct KeyedSpawn {
    LedgeSpawn spawn;
    uint64_t key;
} KeyedSpawn;

static bool is_wide(const LedgeSpawn *spawn) {
    return spawn->alarm.width > ledge_cell_edge(LEDGE_WIDE_SPAWN);
}

static int compare_spawns(const void *first_item, const void *second_item) {
    const KeyedSpawn *first = first_item;
    const KeyedSpawn *second = second_item;
    const int64_t differences[] = {
        first->spawn.place.area - second->spawn.place.area,
        is_wide(&first->spawn) - is_wide(&second->spawn),
        (int64_t)first->spawn.alarm.x - second->spawn.alarm.x,
        (int64_t)first->spawn.place.at.y - second->spawn.place.at.y,
        (int64_t)first->spawn.place.at.x - second->spawn.place.at.x,
        first->spawn.facing - second->spawn.facing,
        (first->key > second->key) - (first->key < second->key),
    };
    for (size_t index = 0; index < LEDGE_COUNT(differences); index++) {
        if (differences[index] != 0) {
            return differences[index] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static void find_ranges(LedgeMap *map) {
    uint32_t next = 0;
    for (int32_t index = 0; index < (int32_t)map->area_count; index++) {
        LedgeArea *area = &map->areas[index];
        area->first_spawn = area->first_wide_spawn = next;
        area->widest_narrow_spawn = 0;
        for (; next < map->spawn_count && map->spawns[next].place.area == index; next++) {
            if (!is_wide(&map->spawns[next])) {
                int32_t columns = ledge_cell_of(map->spawns[next].alarm.width) + 1;
                area->widest_narrow_spawn = ledge_max(area->widest_narrow_spawn, columns);
                area->first_wide_spawn = next + 1;
            }
        }
        area->end_spawn = next;
    }
}

static bool index_columns(const LedgeMap *map, LedgeArea *area, LedgeArena *arena) {
    area->spawn_by_column = ledge_arena_allocate(arena, (size_t)area->width, sizeof *area->spawn_by_column);
    uint32_t next = area->first_spawn;
    for (int32_t column = 0; area->spawn_by_column && column < area->width; column++) {
        while (next < area->first_wide_spawn && ledge_cell_of(map->spawns[next].alarm.x) < column) {
            next++;
        }
        area->spawn_by_column[column] = next;
    }
    return area->spawn_by_column;
}

bool ledge_map_order_spawns(LedgeMap *map, const uint64_t *kind_keys, LedgeArena *arena) {
    KeyedSpawn *keyed = calloc(map->spawn_count + 1, sizeof *keyed);
    if (!keyed) {
        return false;
    }
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        keyed[index] = (KeyedSpawn){map->spawns[index], kind_keys[map->spawns[index].kind]};
    }
    qsort(keyed, map->spawn_count, sizeof *keyed, compare_spawns);
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        map->spawns[index] = keyed[index].spawn;
    }
    free(keyed);
    find_ranges(map);
    for (uint32_t index = 0; index < map->area_count; index++) {
        if (!index_columns(map, &map->areas[index], arena)) {
            return false;
        }
    }
    return true;
}

static int32_t window_start(LedgeFixed focus, int32_t window_size, int32_t area_size) {
    int32_t centred = ledge_cell_of(focus + LEDGE_TILE / 2) - window_size / 2;
    return ledge_max(0, ledge_min(centred, area_size - window_size));
}

static LedgeCell window_around(const LedgeWorld *world, LedgeVector focus) {
    return (LedgeCell){window_start(focus.x, LEDGE_WINDOW_COLUMNS, world->area.width),
                       window_start(focus.y, LEDGE_WINDOW_ROWS, world->area.height)};
}

/* The room for all that a tick may add is made first, so that no pointer to an entity moves during it. */
static void make_room(LedgeWorld *world) {
    world->entity_limit = SPARE_ENTITIES + 2 * world->taken.count;
    if (!LEDGE_LIST_RESERVE(world->entities, world->entity_limit)) {
        world->entity_limit = 0;
        world->out_of_memory = true;
    }
}

void ledge_world_wake_spawn(LedgeWorld *world, uint32_t index) {
    uint32_t position;
    if (LEDGE_SORTED_FIND(world->taken, index, &position)) {
        return;
    }
    /* However many play has made, what the level placed always wakes. */
    const LedgeSpawn *spawn = &world->map->spawns[index];
    LedgeEntity *entity = LEDGE_SORTED_INSERT(world->taken, position, index)
                              ? ledge_world_add_regardless(world, spawn->kind, spawn->facing)
                              : NULL;
    if (entity) {
        entity->spawn = (int32_t)index;
    }
    world->out_of_memory |= !entity;
}

static void wake_if_new(LedgeWorld *world, uint32_t index, LedgeBox before, LedgeBox now) {
    LedgeBox alarm = world->map->spawns[index].alarm;
    if (!ledge_box_overlaps(alarm, before) && ledge_box_overlaps(alarm, now)) {
        ledge_world_wake_spawn(world, index);
    }
}

/* Wakes the spawns that are inside the window, and were not inside `before`. */
LEDGE_OUT_OF_LINE static void wake_newcomers(LedgeWorld *world, LedgeBox before) {
    const LedgeArea *area = &world->area;
    LedgeBox now = ledge_world_window(world);
    /* After a move straight to the right, only what starts beyond the old edge can be new. */
    bool went_right = before.height > 0 && before.y == now.y && before.x < now.x;
    int32_t column = went_right ? ledge_cell_of(ledge_box_right(before))
                                : ledge_max(world->state.window.column - area->widest_narrow_spawn, 0);
    uint32_t index = area->spawn_by_column[column];
    for (; index < area->first_wide_spawn && world->map->spawns[index].alarm.x < ledge_box_right(now);
         index++) {
        wake_if_new(world, index, before, now);
    }
    for (index = area->first_wide_spawn; index < area->end_spawn; index++) {
        wake_if_new(world, index, before, now);
    }
}

void ledge_world_wake(LedgeWorld *world, LedgeVector focus) {
    LedgeCell window = window_around(world, focus);
    if (window.column != world->state.window.column || window.row != world->state.window.row) {
        LedgeBox before = ledge_world_window(world);
        world->state.window = window;
        if (!world->map->awake) {
            wake_newcomers(world, before);
        }
    }
    make_room(world);
}

uint32_t ledge_world_enter_area(LedgeWorld *world, int32_t area, LedgeVector focus, uint16_t kept) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        if (!(world->entities.items[index].flags & (LEDGE_ENTITY_GONE | LEDGE_ENTITY_RESIDENT | kept))) {
            ledge_world_put_to_sleep(world, &world->entities.items[index]);
        }
    }
    ledge_world_compact(world);
    uint32_t first_new = world->entities.count;
    world->state.area = area;
    world->area = world->map->areas[area];
    world->state.window = window_around(world, focus);
    if (world->map->awake) {
        for (uint32_t index = world->area.first_spawn; index < world->area.end_spawn; index++) {
            ledge_world_wake_spawn(world, index);
        }
    } else {
        wake_newcomers(world, (LedgeBox){.x = INT32_MIN});
    }
    make_room(world);
    return first_new;
}
