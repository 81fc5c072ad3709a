/* A world is one run through a map: everything that changes.
 *
 * Its state is plain integers in a few arrays, so a snapshot is a copy of their used parts, and its size
 * follows what has changed and not the map's area. Worlds share nothing that is written, so each may run on
 * its own thread. Read the fields freely; change cells, switches and the list of entities through the
 * functions here. ledge/tick.h creates a world and steps it. */
#ifndef LEDGE_WORLD_H
#define LEDGE_WORLD_H

#include "ledge/body.h"
#include "ledge/list.h"
#include "ledge/machine.h"
#include "ledge/random.h"

LEDGE_BEGIN_API

/* Entities wake inside a window of this many tiles, and sleep once they are the margin outside it. */
#define LEDGE_WINDOW_COLUMNS 40
#define LEDGE_WINDOW_ROWS 26
#define LEDGE_WINDOW_MARGIN 6

#define LEDGE_ENTITY_DATA_WORDS 6

/* The most players that a world may have: see ledge/party.h. */
#define LEDGE_PLAYER_LIMIT 4

typedef enum LedgeEntityFlag {
    LEDGE_ENTITY_GONE = 1 << 0,     /* leaves at the end of the tick */
    LEDGE_ENTITY_SLEEPY = 1 << 1,   /* with GONE: goes back to its place */
    LEDGE_ENTITY_ANCHORED = 1 << 2, /* sleeps by its spawn's alarm, wherever it is itself */
    LEDGE_ENTITY_BEATEN = 1 << 3,   /* never goes back to its place, though it may linger */
    LEDGE_ENTITY_FIRST_FREE_FLAG = 1 << 4,
} LedgeEntityFlag;

typedef struct LedgeEntity {
    LedgeBody body;
    LedgeMachine machine;
    uint32_t id;   /* from 1, never used again */
    int32_t kind;  /* what it is */
    int32_t spawn; /* the spawn that it woke from, or LEDGE_NONE */
    uint16_t flags;
    int8_t facing;                         /* -1 left, 1 right */
    uint8_t emerging;                      /* ticks until it has come out of a block */
    int32_t data[LEDGE_ENTITY_DATA_WORDS]; /* its type's own state; zero at first */
} LedgeEntity;

/* A cell that is no longer as the map has it. */
typedef struct LedgeEdit {
    uint32_t cell;
    int32_t tile;
    int32_t used;    /* how much of the cell has been used up */
    int32_t covered; /* the tile that this one stands in for, or LEDGE_NONE */
} LedgeEdit;

typedef struct LedgeTimer {
    uint32_t cell;
    int32_t due; /* a tick */
} LedgeTimer;

typedef enum LedgeEventType {
    LEDGE_EVENT_RULE,     /* a block's rule fired: `name` is the trigger, and `value` the block */
    LEDGE_EVENT_SOUND,    /* `name` is a shipped sound or a file's path */
    LEDGE_EVENT_EFFECT,   /* something to see, such as dust: `name` is a sprite, or "shake" */
    LEDGE_EVENT_SCORE,    /* `value` points; or, if `name` is set, that many of what it names */
    LEDGE_EVENT_SAY,      /* `name` is the text, and `value` the id of the entity that says it, or 0 */
    LEDGE_EVENT_SPEAKER,  /* `name` is that of who said the last text */
    LEDGE_EVENT_PORTRAIT, /* `name` is a sprite to show with the last text */
} LedgeEventType;

/* Something that happened in the last tick, for sound, particles and traces. It is not state. */
typedef struct LedgeEvent {
    LedgeEventType type;
    const char *name;
    int32_t value;
    LedgePlace place; /* its centre */
} LedgeEvent;

typedef struct LedgeWorldState {
    int32_t tick; /* ticks begun, so the first is 1 */
    int32_t area;
    uint32_t last_id;
    LedgeCell window; /* the wake window's top left */
    LedgeRandom random;
} LedgeWorldState;

typedef struct LedgeWorld {
    const struct LedgeLevel *level;
    const LedgeMap *map;

    /* The state: this is what a snapshot holds. */
    LedgeWorldState state;
    int32_t *variables;
    LEDGE_LIST(LedgeEntity) entities; /* the awake ones, in order of creation */
    LEDGE_LIST(LedgeEdit) edits;      /* in order of cell; one of over 256 is so only between ticks */
    LEDGE_LIST(LedgeTimer) timers;    /* likewise */
    LEDGE_LIST(uint32_t) taken;       /* the spawns that are awake or beaten, in order */

    /* Derived from the state, to make reading quick. */
    LedgeArea area;   /* the current one */
    uint16_t *cells;  /* the map's, with the edits applied */
    uint16_t *shown;  /* for each tile, the one that it reads as under the present switches */
    LedgeTile *tiles; /* and what that one is made of */
    uint32_t traits;  /* at least those of all the cells together */

    /* Of the last tick only. */
    LEDGE_LIST(LedgeEvent) events;
    LEDGE_LIST(uint32_t) carriers; /* the indices of entities that others can stand on */
    struct LedgeGrid *grid;        /* the entities' boxes, by index, as they were tested for pairs */
    uint32_t entity_limit;
    bool leaving;  /* some entity is GONE */
    bool mid_tick; /* between the two halves of a tick */

    bool out_of_memory; /* the run is no longer right, and must be given up */
    bool at_checkpoint; /* one was touched in the last tick: see ledge_replay_resume */

    struct LedgeWorldInternals *internals;

    /* Private. */
    uint32_t appended_count; /* of variables in use after the map's, which further players need */
    struct LedgePlayer *players[LEDGE_PLAYER_LIMIT]; /* where each one's state is among the variables */
    struct LedgePlayerExtras *player_extras[LEDGE_PLAYER_LIMIT];
    LedgeEntity *acting; /* see ledge_party_actor */
} LedgeWorld;

/* `world` may be NULL. */
void ledge_world_destroy(LedgeWorld *world);

/* ---- Snapshots ---- */

size_t ledge_world_snapshot_size(const LedgeWorld *world);

/* Writes the state to `snapshot`, which has room for it, and returns its size. Equal states give equal
 * bytes. They are for this process and this level: to store a run, record a replay. */
size_t ledge_world_save(const LedgeWorld *world, void *snapshot);

/* Puts any world of the same level into a saved state. False if memory runs out. */
bool ledge_world_restore(LedgeWorld *world, const void *snapshot);

/* ---- Cells. A LedgeCell is in the current room; an index may be in any. ---- */

/* The tile that the cell at an index reads as. */
static inline int32_t ledge_world_tile_at(const LedgeWorld *world, uint32_t index) {
    return world->shown[world->cells[index]];
}

/* The tile that a cell reads as, or LEDGE_NONE outside the room. */
static inline int32_t ledge_world_tile(const LedgeWorld *world, LedgeCell cell) {
    return ledge_area_contains(&world->area, cell)
               ? ledge_world_tile_at(world, ledge_area_index(&world->area, cell))
               : LEDGE_NONE;
}

/* What a cell is made of: nothing, outside the room. */
static inline uint32_t ledge_world_traits(const LedgeWorld *world, LedgeCell cell) {
    return ledge_area_contains(&world->area, cell)
               ? world->tiles[world->cells[ledge_area_index(&world->area, cell)]].traits
               : 0;
}

/* The tile that a cell of any room stands in, such as the water round a coin; or LEDGE_NONE. */
static inline int32_t ledge_world_surrounding(const LedgeWorld *world, const LedgeArea *area,
                                              LedgeCell cell) {
    const uint16_t *surroundings = world->map->surroundings;
    uint16_t tile =
        surroundings && ledge_area_contains(area, cell) ? surroundings[ledge_area_index(area, cell)] : 0;
    return tile ? world->shown[tile] : LEDGE_NONE;
}

/* The traits of all the cells that a box overlaps. */
uint32_t ledge_world_traits_in(const LedgeWorld *world, LedgeBox box);

/* Whether a box is partly inside a solid cell, a slope or a solid entity, or beyond a side. */
bool ledge_world_is_solid(const LedgeWorld *world, LedgeBox box);

/* Makes a cell a fresh one of this tile: nothing used, and no timer. */
void ledge_world_set_tile(LedgeWorld *world, uint32_t index, int32_t tile);

/* The same for a while: the cell remembers what it was, and goes on doing so if it is covered again. */
void ledge_world_cover_tile(LedgeWorld *world, uint32_t index, int32_t tile);

/* Makes a cell a fresh one of the tile that was covered; if none was, of the map's. */
void ledge_world_uncover_tile(LedgeWorld *world, uint32_t index);

/* Adds to how much of a cell has been used up, and returns the total. */
int32_t ledge_world_use_tile(LedgeWorld *world, uint32_t index, int32_t amount);

/* Starts a cell's timer, to end in `ticks` ticks, at least one. It is ignored while one runs. */
void ledge_world_start_timer(LedgeWorld *world, uint32_t index, int32_t ticks);

static inline bool ledge_world_switch(const LedgeWorld *world, int32_t switch_index) {
    return world->variables[switch_index] != 0;
}

void ledge_world_set_switch(LedgeWorld *world, int32_t switch_index, bool on);

/* ---- Entities. A pointer to one lasts until the end of the tick; keep its id for longer. ---- */

/* The awake entity with this id, or NULL. */
LedgeEntity *ledge_world_find(const LedgeWorld *world, uint32_t id);

/* Removes an entity for good, at the end of the tick. */
static inline void ledge_world_remove(LedgeWorld *world, LedgeEntity *entity) {
    entity->flags |= LEDGE_ENTITY_GONE;
    world->leaving = true;
}

/* The window that wakes entities. */
static inline LedgeBox ledge_world_window(const LedgeWorld *world) {
    return LEDGE_LITERAL(LedgeBox, ledge_cell_edge(world->state.window.column),
                         ledge_cell_edge(world->state.window.row), ledge_cell_edge(LEDGE_WINDOW_COLUMNS),
                         ledge_cell_edge(LEDGE_WINDOW_ROWS));
}

/* ---- Events ---- */

void ledge_world_emit(LedgeWorld *world, LedgeEvent event);

/* The name must outlive the world. */
void ledge_world_sound(LedgeWorld *world, const char *name, LedgeVector at);
void ledge_world_effect(LedgeWorld *world, const char *name, LedgeVector at);

LEDGE_END_API

#endif
