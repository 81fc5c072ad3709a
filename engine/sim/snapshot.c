/* A snapshot is a header and then the used part of each array, so a new field needs no code here. */
#include "sim/cells.h"
#include "sim/internals.h"

#include <string.h>

typedef struct Header {
    LedgeWorldState state;
    uint32_t entities, edits, timers, taken, appended;
} Header;

#define BYTES(list) ((list).count * sizeof(*(list).items))

static size_t variable_bytes(const LedgeWorld *world) {
    return (world->map->variable_count + world->appended_count) * sizeof *world->variables;
}

size_t ledge_world_snapshot_size(const LedgeWorld *world) {
    return sizeof(Header) + variable_bytes(world) + BYTES(world->entities) + BYTES(world->edits) +
           BYTES(world->timers) + BYTES(world->taken);
}

static char *put(char *cursor, const void *bytes, size_t size) {
    if (size > 0) {
        memcpy(cursor, bytes, size);
    }
    return cursor + size;
}

size_t ledge_world_save(const LedgeWorld *world, void *snapshot) {
    Header header = {world->state,        world->entities.count, world->edits.count,
                     world->timers.count, world->taken.count,    world->appended_count};
    char *cursor = put(snapshot, &header, sizeof header);
    cursor = put(cursor, world->variables, variable_bytes(world));
    cursor = put(cursor, world->edits.items, BYTES(world->edits));
    cursor = put(cursor, world->entities.items, BYTES(world->entities));
    cursor = put(cursor, world->timers.items, BYTES(world->timers));
    cursor = put(cursor, world->taken.items, BYTES(world->taken));
    return (size_t)(cursor - (char *)snapshot);
}

static const char *take(const char *cursor, void *bytes, size_t size) {
    if (size > 0) {
        memcpy(bytes, cursor, size);
    }
    return cursor + size;
}

static const char *take_variables(LedgeWorld *world, const char *cursor) {
    bool switched =
        memcmp(world->variables, cursor, world->map->switch_count * sizeof *world->variables) != 0;
    cursor = take(cursor, world->variables, variable_bytes(world));
    if (switched) {
        ledge_cells_apply_switches(world);
    }
    return cursor;
}

static const char *take_edits(LedgeWorld *world, const char *cursor, uint32_t count) {
    if (count == world->edits.count && memcmp(world->edits.items, cursor, BYTES(world->edits)) == 0) {
        return cursor + BYTES(world->edits);
    }
    ledge_cells_undo_edits(world);
    world->edits.count = count;
    cursor = take(cursor, world->edits.items, BYTES(world->edits));
    ledge_cells_apply_edits(world);
    return cursor;
}

bool ledge_world_restore(LedgeWorld *world, const void *snapshot) {
    Header header;
    const char *cursor = take(snapshot, &header, sizeof header);
    if (!LEDGE_LIST_RESERVE(world->entities, header.entities) ||
        !LEDGE_LIST_RESERVE(world->edits, header.edits) ||
        !LEDGE_LIST_RESERVE(world->timers, header.timers) ||
        !LEDGE_LIST_RESERVE(world->taken, header.taken)) {
        return false;
    }
    if (header.state.area != world->state.area) {
        world->area = world->map->areas[header.state.area];
    }
    world->state = header.state;
    world->entities.count = header.entities;
    world->timers.count = header.timers;
    world->taken.count = header.taken;
    world->appended_count = header.appended;
    cursor = take_variables(world, cursor);
    cursor = take_edits(world, cursor, header.edits);
    cursor = take(cursor, world->entities.items, BYTES(world->entities));
    cursor = take(cursor, world->timers.items, BYTES(world->timers));
    take(cursor, world->taken.items, BYTES(world->taken));

    world->events.count = 0;
    world->carriers.count = 0;
    ledge_nearby_forget(world);
    world->entity_limit = 0;
    world->out_of_memory = false;
    world->at_checkpoint = false;
    return true;
}
