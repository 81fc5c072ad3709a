#include "ledge/world.h"

#include "ledge/grid.h"
#include "sim/internals.h"
#include "sim/lifetime.h"

#include <stdlib.h>
#include <string.h>

/* Enough that an ordinary run never allocates after its start. */
enum {
    USUAL_LIST_SIZE = 256,
    USUAL_ENTITY_ROOM = 1024,
};

static bool allocate_parts(LedgeWorld *world, uint32_t appended_limit) {
    const LedgeMap *map = world->map;
    world->variables = calloc(map->variable_count + appended_limit + 1, sizeof *world->variables);
    world->cells = calloc(map->cell_count, sizeof *world->cells);
    world->shown = calloc(map->tile_count, sizeof *world->shown);
    world->tiles = calloc(map->tile_count, sizeof *world->tiles);
    world->grid = ledge_grid_create();
    world->internals = calloc(1, sizeof *world->internals);
    return world->internals && world->variables && world->cells && world->shown && world->tiles &&
           world->grid && LEDGE_LIST_RESERVE(world->entities, USUAL_ENTITY_ROOM) &&
           LEDGE_LIST_RESERVE(world->edits, USUAL_LIST_SIZE) &&
           LEDGE_LIST_RESERVE(world->timers, USUAL_LIST_SIZE) &&
           LEDGE_LIST_RESERVE(world->taken, USUAL_LIST_SIZE) &&
           LEDGE_LIST_RESERVE(world->events, USUAL_LIST_SIZE) &&
           LEDGE_LIST_RESERVE(world->carriers, USUAL_LIST_SIZE);
}

LedgeWorld *ledge_world_allocate(const LedgeMap *map, uint32_t appended_limit) {
    LedgeWorld *world = calloc(1, sizeof *world);
    if (!world) {
        return NULL;
    }
    world->map = map;
    if (!allocate_parts(world, appended_limit)) {
        ledge_world_destroy(world);
        return NULL;
    }
    memcpy(world->cells, map->cells, map->cell_count * sizeof *world->cells);
    memcpy(world->tiles, map->tiles, map->tile_count * sizeof *world->tiles);
    for (uint32_t tile = 0; tile < map->tile_count; tile++) {
        world->shown[tile] = (uint16_t)tile;
    }
    world->area = map->areas[0];
    world->traits = map->traits;
    world->entity_limit = 1;
    return world;
}

static void destroy_internals(LedgeWorldInternals *internals) {
    if (internals) {
        free(internals->edits.positions);
        free(internals->timers.positions);
        ledge_nearby_free(&internals->carriers);
        ledge_nearby_free(&internals->bodies);
        free(internals->boxes.items);
        free(internals->crossings.items);
        free(internals);
    }
}

void ledge_world_destroy(LedgeWorld *world) {
    if (!world) {
        return;
    }
    free(world->variables);
    free(world->entities.items);
    free(world->edits.items);
    free(world->timers.items);
    free(world->taken.items);
    free(world->cells);
    free(world->shown);
    free(world->tiles);
    free(world->events.items);
    free(world->carriers.items);
    ledge_grid_destroy(world->grid);
    destroy_internals(world->internals);
    free(world);
}

void ledge_world_emit(LedgeWorld *world, LedgeEvent event) {
    if (!LEDGE_LIST_APPEND(world->events, event)) {
        world->out_of_memory = true;
    }
}

void ledge_world_sound(LedgeWorld *world, const char *name, LedgeVector at) {
    ledge_world_emit(world,
                     (LedgeEvent){.type = LEDGE_EVENT_SOUND, .name = name, .place = {world->state.area, at}});
}

void ledge_world_effect(LedgeWorld *world, const char *name, LedgeVector at) {
    ledge_world_emit(
        world, (LedgeEvent){.type = LEDGE_EVENT_EFFECT, .name = name, .place = {world->state.area, at}});
}
