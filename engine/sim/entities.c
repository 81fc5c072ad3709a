/* The awake entities: a dense array in order of creation, compacted as a tick ends. */
#include "base/out_of_line.h"
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/lifetime.h"
#include "sim/sorted.h"

/* A snapshot copies and compares bytes, so padding would make equal states differ. */
_Static_assert(sizeof(LedgeBody) == 52 && sizeof(LedgeEntity) == 104, "an entity must have no padding");

/* Strays are far out of sight, so looking for them now and then is enough, and spares a pass over a crowd. */
enum {
    STRAY_CHECK_TICKS = 8
};

LedgeEntity *ledge_world_find(const LedgeWorld *world, uint32_t id) {
    uint32_t position;
    LedgeEntity *entities = world->entities.items;
    return ledge_sorted_find(&entities->id, world->entities.count, sizeof *entities, id, &position)
               ? &entities[position]
               : NULL;
}

LedgeEntity *ledge_world_add(LedgeWorld *world, int32_t kind, int32_t facing) {
    if (world->entities.count >= world->entity_limit) {
        return NULL;
    }
    LedgeEntity *entity = &world->entities.items[world->entities.count++];
    *entity = (LedgeEntity){
        .id = ++world->state.last_id, .kind = kind, .spawn = LEDGE_NONE, .facing = facing < 0 ? -1 : 1};
    return entity;
}

LedgeEntity *ledge_world_add_regardless(LedgeWorld *world, int32_t kind, int32_t facing) {
    world->entity_limit = world->entities.count + 1;
    if (!LEDGE_LIST_RESERVE(world->entities, world->entity_limit)) {
        world->entity_limit = 0;
        world->out_of_memory = true;
    }
    return ledge_world_add(world, kind, facing);
}

void ledge_world_note_carrier(LedgeWorld *world, const LedgeEntity *entity) {
    if ((entity->body.flags & LEDGE_BODY_CARRIER) &&
        !LEDGE_LIST_APPEND(world->carriers, (uint32_t)(entity - world->entities.items))) {
        world->out_of_memory = true;
    }
}

void ledge_world_begin_tick(LedgeWorld *world) {
    world->state.tick++;
    world->events.count = 0;
    world->carriers.count = 0;
    ledge_nearby_forget(world);
    LedgeEntity *end = world->entities.items + world->entities.count;
    for (LedgeEntity *entity = world->entities.items; entity < end; entity++) {
        LedgeBody *body = &entity->body;
        body->previous_x = body->box.x;
        body->previous_bottom = ledge_box_bottom(body->box);
        body->flags = (uint16_t)((body->flags & ~LEDGE_BODY_ALL_PASSING_FLAGS) |
                                 (ledge_body_is_standing(body) ? LEDGE_BODY_WAS_STANDING : 0));
        ledge_world_note_carrier(world, entity);
    }
}

/* Where an entity may be without straying. */
static LedgeBox roaming_bounds(const LedgeWorld *world) {
    const LedgeFixed margin = ledge_cell_edge(LEDGE_WINDOW_MARGIN);
    LedgeBox near = world->map->awake ? (LedgeBox){0, 0, ledge_cell_edge(world->area.width),
                                                   ledge_cell_edge(world->area.height)}
                                      : ledge_world_window(world);
    /* Whatever is thrown out of the open top will come down again. */
    LedgeFixed top = near.y == 0 ? LEDGE_SKY_LIMIT : near.y - margin;
    return (LedgeBox){near.x - margin, top, near.width + 2 * margin, ledge_box_bottom(near) + margin - top};
}

/* One that a carrier has taken away stays on it, for as long as its own place would keep it awake. */
static bool is_carried_off(const LedgeWorld *world, const LedgeEntity *entity, LedgeBox bounds) {
    return entity->body.carrier && entity->spawn != LEDGE_NONE &&
           ledge_box_overlaps(world->map->spawns[entity->spawn].alarm, bounds);
}

LEDGE_OUT_OF_LINE static void mark_strays(LedgeWorld *world) {
    LedgeBox bounds = roaming_bounds(world);
    LedgeFixed floor = ledge_cell_edge(world->area.height);
    LedgeEntity *end = world->entities.items + world->entities.count;
    for (LedgeEntity *entity = world->entities.items + 1; entity < end; entity++) {
        bool strayed;
        if (entity->flags & LEDGE_ENTITY_RESIDENT) {
            continue;
        }
        if (entity->flags & LEDGE_ENTITY_ANCHORED) {
            strayed = !ledge_box_overlaps(world->map->spawns[entity->spawn].alarm, bounds);
        } else if (entity->body.box.y >= floor) {
            ledge_world_remove(world, entity);
            continue;
        } else {
            strayed = !ledge_box_overlaps(entity->body.box, bounds) && !is_carried_off(world, entity, bounds);
        }
        if (strayed && !(entity->flags & LEDGE_ENTITY_GONE)) {
            ledge_world_put_to_sleep(world, entity);
        }
    }
}

/* From the end, where a sorted list is cheap to shorten. */
static void release_spawns(LedgeWorld *world) {
    for (uint32_t index = world->entities.count - 1; index > 0; index--) {
        const LedgeEntity *entity = &world->entities.items[index];
        uint32_t position;
        if ((entity->flags & LEDGE_ENTITY_SLEEPY) && !(entity->flags & LEDGE_ENTITY_BEATEN) &&
            LEDGE_SORTED_FIND(world->taken, (uint32_t)entity->spawn, &position)) {
            LEDGE_SORTED_REMOVE(world->taken, position);
        }
    }
}

void ledge_world_compact(LedgeWorld *world) {
    release_spawns(world);
    LedgeEntity *entities = world->entities.items;
    uint32_t kept = 1;
    world->carriers.count = 0;
    ledge_nearby_forget(world);
    for (uint32_t index = 1; index < world->entities.count; index++) {
        if (entities[index].flags & LEDGE_ENTITY_RESIDENT) {
            entities[index].flags &= (uint16_t) ~(LEDGE_ENTITY_GONE | LEDGE_ENTITY_SLEEPY);
        }
        if (!(entities[index].flags & LEDGE_ENTITY_GONE)) {
            entities[kept] = entities[index];
            ledge_world_note_carrier(world, &entities[kept++]);
        }
    }
    world->entities.count = kept;
    world->leaving = false;
}

void ledge_world_retire(LedgeWorld *world) {
    ledge_cell_lists_keep_tidy(world);
    if (world->state.tick % STRAY_CHECK_TICKS == 0) {
        mark_strays(world);
    }
    if (world->leaving) {
        ledge_world_compact(world);
    }
}
