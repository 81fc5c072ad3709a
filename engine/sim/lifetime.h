/* How a world begins, and how its entities come and go. */
#ifndef LEDGE_SIM_LIFETIME_H
#define LEDGE_SIM_LIFETIME_H

#include "ledge/arena.h"
#include "ledge/world.h"

/* An entity's flag: like the first, it never sleeps, strays or is removed, and goes along from room to room.
 */
enum {
    LEDGE_ENTITY_RESIDENT = 1 << 13
};

/* A world with no entities, in the map's first room; or NULL if memory runs out. It has room for its
 * `appended_count` to grow to `appended_limit`. */
LedgeWorld *ledge_world_allocate(const LedgeMap *map, uint32_t appended_limit);

/* Sorts a map's spawns, whose `alarm` is set, and fills in its areas' ranges of them. `kind_keys` breaks ties
 * between kinds, so that the order never depends on how the spawns were listed. False if memory runs out. */
bool ledge_map_order_spawns(LedgeMap *map, const uint64_t *kind_keys, LedgeArena *arena);

/* Fills a map's `surroundings`, which are there and zeroed. `start` is a place to count with the spawns'. */
void ledge_map_find_surroundings(LedgeMap *map, LedgePlace start);

/* Counts a tick, forgets the last one's events, notes where each body is, and lists the carriers. */
void ledge_world_begin_tick(LedgeWorld *world);

/* Adds a zeroed entity with an id. NULL when as many have been made in play as the world allows. */
LedgeEntity *ledge_world_add(LedgeWorld *world, int32_t kind, int32_t facing);

/* The same, however many have been made. The entities may move in memory, and ledge_world_wake must follow.
 * NULL if memory runs out. */
LedgeEntity *ledge_world_add_regardless(LedgeWorld *world, int32_t kind, int32_t facing);

/* Lists an entity among the carriers, if it is one. */
void ledge_world_note_carrier(LedgeWorld *world, const LedgeEntity *entity);

/* Centres the window on `focus`, and adds an entity for each spawn that has come inside it. The new ones
 * have a kind and a spawn, but no body yet. */
void ledge_world_wake(LedgeWorld *world, LedgeVector focus);

/* Likewise adds one spawn's entity, unless it is awake or beaten. ledge_world_wake must follow. */
void ledge_world_wake_spawn(LedgeWorld *world, uint32_t index);

/* Puts all entities to sleep but the first, the residents and those with the flag `kept`, changes room, and
 * wakes what is near `focus` there. Returns the index of the first that woke. */
uint32_t ledge_world_enter_area(LedgeWorld *world, int32_t area, LedgeVector focus, uint16_t kept);

/* Whether an entity has a place, and has not been brought from that to another room. */
static inline bool ledge_entity_is_in_own_room(const LedgeWorld *world, const LedgeEntity *entity) {
    return entity->spawn >= 0 && world->map->spawns[entity->spawn].place.area == world->state.area;
}

/* Sends an entity back to its place, at the end of the tick. One that has none just leaves. */
static inline void ledge_world_put_to_sleep(LedgeWorld *world, LedgeEntity *entity) {
    ledge_world_remove(world, entity);
    entity->flags |= LEDGE_ENTITY_SLEEPY;
}

/* Takes out the entities that were removed or put to sleep. The first and the residents always stay. */
void ledge_world_compact(LedgeWorld *world);

/* The same, and also those that fell out of the room or strayed. */
void ledge_world_retire(LedgeWorld *world);

#endif
