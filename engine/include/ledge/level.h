/* A level is a map with the platformer's meaning: block types, entity kinds, physics and a start. It never
 * changes once it is finished, so worlds on any number of threads can share it. ledge/load.h reads one from a
 * file. */
#ifndef LEDGE_LEVEL_H
#define LEDGE_LEVEL_H

#include "ledge/arena.h"
#include "ledge/extension.h"
#include "ledge/physics.h"
#include "ledge/player.h"

LEDGE_BEGIN_API

typedef struct LedgeLevel {
    LedgeArena arena; /* holds all that the level points to, but for the extensions themselves */
    LedgeMap map;
    const char *name;
    int32_t time; /* the limit in seconds, or 0 */
    LedgePhysics physics;
    const char *physics_name; /* of the profile that it is, or extends */
    LedgeSpawn start;         /* the player, who is not among the map's spawns */

    LedgeBlock *blocks; /* the first is the empty one */
    uint32_t block_count;
    LedgeKind *kinds; /* the named ones come first */
    uint32_t kind_count, named_kind_count;
    const char **switch_names, **counter_names;
    uint32_t switch_count, counter_count;
    const LedgeExtension **extensions;
    uint32_t extension_count;

    /* Derived. */
    int32_t most_cells_above;           /* of any used block */
    bool *block_is_used, *kind_is_used; /* whether a run could ever have one */
    uint64_t hash; /* of all that decides a run, and nothing else: not pictures, sounds or the file's form */
    uint64_t content_hash; /* the same, without the physics */

    struct LedgeHandling *handling; /* private: the profile's keys that `physics` has no room for */
    const struct LedgeMechanisms
        *mechanisms; /* private: its crates, plates and switched platforms, or NULL */

    const LedgeAbilitySetup *abilities; /* every extension's, as a kind that lists none has them */
    uint32_t ability_count;

    const char *hero;   /* the sprite of its game's first hero, or NULL */
    const char *player; /* the kind that has taken the place of "player", or NULL */

    struct LedgeRoomLook *looks; /* private: each room's theme and layers, or NULL */

    struct LedgeFraming *framing; /* private: its rooms' scrolling, locks and screens, or NULL */

    const char **theme_names; /* all that its rooms could name, in order, if its load had a `record` */
    uint32_t theme_count;
} LedgeLevel;

/* For a loader that has filled in the rest: works out what is derived, and puts the spawns in an order that
 * does not depend on how they were listed. False if memory runs out. */
bool ledge_level_finish(LedgeLevel *level);

/* Replaces a finished level's physics, before any world is made from it. The profile's other keys stay. */
void ledge_level_set_physics(LedgeLevel *level, LedgePhysics physics);

/* Frees the arena and the level itself, which came from malloc. `level` may be NULL. */
void ledge_level_destroy(LedgeLevel *level);

/* An index by name, or LEDGE_NONE. */
int32_t ledge_level_find_block(const LedgeLevel *level, const char *name);
int32_t ledge_level_find_kind(const LedgeLevel *level, const char *name);
int32_t ledge_level_find_area(const LedgeLevel *level, const char *name);
int32_t ledge_level_find_switch(const LedgeLevel *level, const char *name);
int32_t ledge_level_find_counter(const LedgeLevel *level, const char *name);
int32_t ledge_level_find_ability(const LedgeLevel *level, const char *name);

/* Where the level has the top left of the cell at an index, which may be one of a platform's. */
LedgePlace ledge_level_cell_place(const LedgeLevel *level, uint32_t index);

/* The index of the cell at an event's place: a platform's whose centre that is, or else the room's.
 * LEDGE_NONE outside the room. */
int32_t ledge_world_cell_at(const LedgeWorld *world, LedgePlace place);

/* The cells that a platform is made of, from its hitbox's top left; NULL for any other entity. */
const LedgeArea *ledge_entity_cells(const LedgeWorld *world, const LedgeEntity *entity);

/* The `music` of the lock that holds the player for a fight, or NULL. */
const char *ledge_world_lock_music(const LedgeWorld *world);

static inline const LedgeKind *ledge_entity_kind(const LedgeWorld *world, const LedgeEntity *entity) {
    return &world->level->kinds[entity->kind];
}

/* The struct that its type's parameters describe. */
static inline const void *ledge_entity_settings(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_kind(world, entity)->settings;
}

/* A counter's value, to read or change. Counters start at zero. */
static inline int32_t *ledge_world_counter(const LedgeWorld *world, int32_t counter) {
    return (int32_t *)(ledge_player(world) + 1) + counter;
}

LEDGE_END_API

#endif
