/* The cells of a world: the map's, with a sorted list of edits, timers, and switches that remap them. */
#include "sim/cells.h"

#include "sim/carrier_cells.h"
#include "sim/internals.h"
#include "sim/sorted.h"

/* Ends a cycle of tiles that act as each other. */
enum {
    LONGEST_REMAP_CHAIN = 16
};

uint32_t ledge_world_traits_in(const LedgeWorld *world, LedgeBox box) {
    LedgeSpan span = ledge_span_inside(&world->area, box);
    uint32_t traits = 0;
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            traits |= ledge_cells_tile(world, (LedgeCell){column, row})->traits;
        }
    }
    return traits;
}

bool ledge_world_is_solid(const LedgeWorld *world, LedgeBox box) {
    LedgeNearby nearby;
    ledge_nearby_carriers(world, box, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        if (ledge_box_overlaps(carrier->body.box, box) &&
            ((carrier->body.flags & LEDGE_BODY_SOLID) ||
             (ledge_body_has_cells(&carrier->body) && ledge_carrier_cells_are_solid(world, carrier, box)))) {
            return true;
        }
    }
    return ledge_cells_are_solid(&world->area, world->cells, world->tiles, box);
}

bool ledge_cells_box(const LedgeWorld *world, uint32_t index, LedgeBox *box) {
    LedgeCell cell;
    int32_t area = ledge_map_locate(world->map, index, &cell);
    *box = ledge_cell_box(cell);
    const LedgeEntity *carrier =
        ledge_cell_is_carried(world->map, index) ? ledge_carrier_of_area(world, area) : NULL;
    if (carrier) {
        box->x += carrier->body.box.x;
        box->y += carrier->body.box.y;
    }
    return carrier || area == world->state.area;
}

static void put(LedgeWorld *world, uint32_t index, int32_t tile) {
    world->cells[index] = (uint16_t)tile;
    world->traits |= world->map->tiles[tile].traits;
}

static void record(LedgeWorld *world, LedgeEdit edit) {
    if (ledge_edits_put(world, edit)) {
        put(world, edit.cell, edit.tile);
    } else {
        world->out_of_memory = true;
    }
}

/* A cell's edit, or one that changes nothing. */
static LedgeEdit edit_of(const LedgeWorld *world, uint32_t index) {
    const LedgeEdit *edit = ledge_edits_find(world, index);
    return edit ? *edit : (LedgeEdit){.cell = index, .tile = world->cells[index], .covered = LEDGE_NONE};
}

static void set_timer(LedgeWorld *world, uint32_t index, int32_t due) {
    world->out_of_memory |= !ledge_timers_put(world, (LedgeTimer){index, due});
}

static void renew(LedgeWorld *world, uint32_t index, int32_t tile, int32_t covered) {
    set_timer(world, index, LEDGE_TIMER_SPENT);
    record(world, (LedgeEdit){.cell = index, .tile = tile, .covered = covered});
}

void ledge_world_set_tile(LedgeWorld *world, uint32_t index, int32_t tile) {
    renew(world, index, tile, LEDGE_NONE);
}

void ledge_world_cover_tile(LedgeWorld *world, uint32_t index, int32_t tile) {
    LedgeEdit edit = edit_of(world, index);
    renew(world, index, tile, edit.covered == LEDGE_NONE ? edit.tile : edit.covered);
}

void ledge_world_uncover_tile(LedgeWorld *world, uint32_t index) {
    int32_t covered = edit_of(world, index).covered;
    renew(world, index, covered == LEDGE_NONE ? world->map->cells[index] : covered, LEDGE_NONE);
}

int32_t ledge_world_use_tile(LedgeWorld *world, uint32_t index, int32_t amount) {
    LedgeEdit edit = edit_of(world, index);
    edit.used += ledge_clamp(amount, -edit.used, INT32_MAX - edit.used);
    record(world, edit);
    return edit.used;
}

void ledge_cells_apply_edits(LedgeWorld *world) {
    for (uint32_t index = 0; index < world->edits.count; index++) {
        put(world, world->edits.items[index].cell, world->edits.items[index].tile);
    }
}

void ledge_cells_undo_edits(LedgeWorld *world) {
    for (uint32_t index = 0; index < world->edits.count; index++) {
        uint32_t cell = world->edits.items[index].cell;
        world->cells[cell] = world->map->cells[cell];
    }
}

void ledge_world_start_timer(LedgeWorld *world, uint32_t index, int32_t ticks) {
    const LedgeTimer *running = ledge_timers_find(world, index);
    if (!running || running->due == LEDGE_TIMER_SPENT) {
        set_timer(world, index,
                  world->state.tick + ledge_min(ledge_max(ticks, 1), INT32_MAX - world->state.tick));
    }
}

bool ledge_cells_take_due_timer(LedgeWorld *world, LedgeTimerCursor *cursor) {
    /* One that waits to be put in order was started in this tick, so it is not due. */
    uint32_t count = world->timers.count - world->internals->timers.waiting;
    const LedgeTimer *timers = world->timers.items;
    uint32_t position = cursor->position < count ? cursor->position : count;
    /* The rules that fired may have shifted the list. */
    while (position > 0 && timers[position - 1].cell >= cursor->next_cell) {
        position--;
    }
    for (; position < count; position++) {
        LedgeTimer timer = timers[position];
        if (timer.due <= world->state.tick && timer.due != LEDGE_TIMER_SPENT &&
            timer.cell >= cursor->next_cell) {
            *cursor = (LedgeTimerCursor){position, timer.cell + 1};
            set_timer(world, timer.cell, LEDGE_TIMER_SPENT);
            return true;
        }
    }
    return false;
}

/* The tile that `tile` acts as under the first of its switches that is on, or LEDGE_NONE. */
static int32_t remap_once(const LedgeWorld *world, int32_t tile) {
    const LedgeMap *map = world->map;
    uint32_t position;
    ledge_sorted_find(map->remaps, map->remap_count, sizeof(LedgeRemap), (uint32_t)tile, &position);
    for (; position < map->remap_count && map->remaps[position].tile == tile; position++) {
        if (ledge_world_switch(world, map->remaps[position].switch_index)) {
            return map->remaps[position].target;
        }
    }
    return LEDGE_NONE;
}

void ledge_cells_apply_switches(LedgeWorld *world) {
    const LedgeMap *map = world->map;
    for (uint32_t index = 0; index < map->remap_count; index++) {
        int32_t tile = map->remaps[index].tile;
        int32_t shown = tile;
        for (int32_t step = 0; step < LONGEST_REMAP_CHAIN; step++) {
            int32_t next = remap_once(world, shown);
            if (next == LEDGE_NONE) {
                break;
            }
            shown = next;
        }
        world->shown[tile] = (uint16_t)shown;
        world->tiles[tile] = map->tiles[shown];
        world->tiles[tile].traits |= LEDGE_SWITCHABLE;
        if (shown != tile) {
            world->traits |= map->tiles[shown].traits;
        }
    }
}

void ledge_world_set_switch(LedgeWorld *world, int32_t switch_index, bool on) {
    if (ledge_world_switch(world, switch_index) != on) {
        world->variables[switch_index] = on;
        ledge_cells_apply_switches(world);
    }
}
