/* Finishing a level: turning its blocks into the map's tiles, and its entities into spawns in order. */
#include "ledge/level.h"

#include "platformer/derived.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/framing/framing.h"
#include "platformer/layout.h"
#include "platformer/profile.h"
#include "sim/lifetime.h"

#include <stdlib.h>
#include <string.h>

static const LedgeTile COLLISION_TILES[] = {
    [LEDGE_COLLISION_NONE] = {0},
    [LEDGE_COLLISION_SOLID] = {.traits = LEDGE_SOLID},
    [LEDGE_COLLISION_ONE_WAY] = {.traits = LEDGE_ONE_WAY},
    [LEDGE_COLLISION_SLOPE_UP] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 0, .right_height = 16},
    [LEDGE_COLLISION_SLOPE_DOWN] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 16, .right_height = 0},
    [LEDGE_COLLISION_GENTLE_UP_LOW] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 0, .right_height = 8},
    [LEDGE_COLLISION_GENTLE_UP_HIGH] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 8, .right_height = 16},
    [LEDGE_COLLISION_GENTLE_DOWN_HIGH] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 16, .right_height = 8},
    [LEDGE_COLLISION_GENTLE_DOWN_LOW] = {LEDGE_SOLID | LEDGE_SLOPE, .left_height = 8, .right_height = 0},
};

static uint32_t rule_traits(const LedgeBlock *block) {
    uint32_t traits = 0;
    for (size_t index = 0; index < block->rule_count; index++) {
        const LedgeRule *rule = &block->rules[index];
        if (rule->by & LEDGE_BY_PLAYER) {
            traits |= ledge_rule_trait(rule->trigger, true);
        }
        if (rule->by != LEDGE_BY_PLAYER || rule->trigger == LEDGE_ON_HIT) {
            traits |= ledge_rule_trait(rule->trigger, false);
        }
    }
    return traits;
}

static LedgeTile tile_of(const LedgeBlock *block) {
    LedgeTile tile = COLLISION_TILES[block->collision];
    bool unusual = block->friction != LEDGE_ONE || block->top_speed != LEDGE_ONE || block->conveyor != 0;
    if (block->collision == LEDGE_COLLISION_SOLID) {
        tile.traits = block->sides & LEDGE_SOLID;
    }
    tile.traits |= rule_traits(block);
    tile.traits |= block->climb ? (uint32_t)LEDGE_CLIMB | LEDGE_STACK_TOP : 0;
    tile.traits |= block->swim ? LEDGE_SWIM : 0;
    tile.traits |= block->swim || block->surrounds ? LEDGE_SURROUNDS : 0;
    tile.traits |= unusual ? LEDGE_UNUSUAL_FOOTING : 0;
    tile.traits |= block->while_count > 0 ? LEDGE_SWITCHABLE : 0;
    tile.group = (uint8_t)block->group;
    return tile;
}

static bool make_tiles(LedgeLevel *level) {
    LedgeMap *map = &level->map;
    size_t remap_count = 0;
    for (uint32_t index = 0; index < level->block_count; index++) {
        remap_count += level->blocks[index].while_count;
    }
    map->tiles = ledge_arena_allocate(&level->arena, level->block_count, sizeof *map->tiles);
    map->remaps = ledge_arena_allocate(&level->arena, remap_count, sizeof *map->remaps);
    if (!map->tiles || !map->remaps) {
        return false;
    }
    map->tile_count = level->block_count;
    map->remap_count = map->traits = 0;
    for (uint32_t index = 0; index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        map->tiles[index] = tile_of(block);
        if (level->block_is_used[index]) {
            map->traits |= map->tiles[index].traits;
            level->most_cells_above = ledge_max(level->most_cells_above, block->cells_above);
        }
        for (size_t entry = 0; entry < block->while_count; entry++) {
            map->remaps[map->remap_count++] =
                (LedgeRemap){(int32_t)index, block->whiles[entry].switch_index, block->whiles[entry].block};
        }
    }
    return true;
}

static bool find_surroundings(LedgeLevel *level) {
    LedgeMap *map = &level->map;
    if (!(map->traits & LEDGE_SURROUNDS) || map->area_count == 0) {
        return true;
    }
    map->surroundings = ledge_arena_allocate(&level->arena, map->cell_count, sizeof *map->surroundings);
    if (map->surroundings) {
        ledge_map_find_surroundings(map, level->start.place);
    }
    return map->surroundings;
}

/* The window keeps inside the room, so what lies outside it counts as at the nearest cells. */
static LedgeBox grown_within(const LedgeArea *area, LedgeBox box, LedgeFixed margin) {
    LedgeFixed left = ledge_clamp(box.x - margin, 0, ledge_cell_edge(area->width) - 1);
    LedgeFixed top = ledge_clamp(box.y - margin, 0, ledge_cell_edge(area->height) - 1);
    LedgeFixed right = ledge_clamp(ledge_box_right(box) + margin, left + 1, ledge_cell_edge(area->width));
    LedgeFixed bottom = ledge_clamp(ledge_box_bottom(box) + margin, top + 1, ledge_cell_edge(area->height));
    return (LedgeBox){left, top, right - left, bottom - top};
}

static void find_reach(const LedgeLevel *level, LedgeSpawn *spawn) {
    const LedgeKind *kind = &level->kinds[spawn->kind];
    const LedgeArea *area = &level->map.areas[spawn->place.area];
    LedgeBox box = kind->type->reach
                       ? kind->type->reach(kind, spawn->place)
                       : (LedgeBox){spawn->place.at.x, spawn->place.at.y, LEDGE_TILE, LEDGE_TILE};
    spawn->reach = grown_within(area, box, 0);
    spawn->alarm =
        grown_within(area, box, kind->type->carrier ? ledge_cell_edge(LEDGE_WINDOW_MARGIN + 2) : 0);
}

bool ledge_level_finish(LedgeLevel *level) {
    LedgeMap *map = &level->map;
    map->switch_count = level->switch_count;
    map->variable_count = ledge_layout_ability_start(level, level->ability_count) +
                          ledge_layout_words(sizeof(LedgePlayerExtras));
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        find_reach(level, &map->spawns[index]);
    }
    uint64_t *kind_hashes = calloc(level->kind_count, sizeof *kind_hashes);
    bool *kind_is_made = calloc(level->kind_count, sizeof *kind_is_made);
    if (!level->handling) {
        level->handling = ledge_arena_allocate(&level->arena, 1, sizeof *level->handling);
    }
    bool finished =
        level->handling && kind_hashes && kind_is_made && ledge_level_find_usage(level, kind_is_made);
    for (uint32_t index = 0; finished && index < level->kind_count; index++) {
        kind_hashes[index] = level->kind_is_used[index] ? ledge_kind_hash(level, &level->kinds[index]) : 0;
    }
    finished = finished && make_tiles(level) && ledge_mechanisms_widen_alarms(level) &&
               ledge_map_order_spawns(map, kind_hashes, &level->arena) && ledge_mechanisms_find(level) &&
               (!level->framing || ledge_framing_finish(level)) && find_surroundings(level) &&
               ledge_level_set_hash(level, kind_hashes, kind_is_made);
    free(kind_hashes);
    free(kind_is_made);
    return finished;
}

void ledge_level_destroy(LedgeLevel *level) {
    if (level) {
        ledge_arena_free(&level->arena);
        free(level);
    }
}

/* Searches names that lie `stride` bytes apart. */
static int32_t find(const char *const *first, size_t stride, uint32_t count, const char *name) {
    for (uint32_t index = 0; index < count; index++) {
        if (strcmp(*(const char *const *)((const char *)first + index * stride), name) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

int32_t ledge_level_find_block(const LedgeLevel *level, const char *name) {
    return find(&level->blocks->name, sizeof(LedgeBlock), level->block_count, name);
}

int32_t ledge_level_find_kind(const LedgeLevel *level, const char *name) {
    return find(&level->kinds->name, sizeof(LedgeKind), level->named_kind_count, name);
}

int32_t ledge_level_find_area(const LedgeLevel *level, const char *name) {
    return find(&level->map.areas->name, sizeof(LedgeArea), level->map.area_count, name);
}

int32_t ledge_level_find_switch(const LedgeLevel *level, const char *name) {
    return find(level->switch_names, sizeof(const char *), level->switch_count, name);
}

int32_t ledge_level_find_counter(const LedgeLevel *level, const char *name) {
    return find(level->counter_names, sizeof(const char *), level->counter_count, name);
}

int32_t ledge_level_find_ability(const LedgeLevel *level, const char *name) {
    for (uint32_t index = 0; index < level->ability_count; index++) {
        if (strcmp(level->abilities[index].ability->name, name) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}
