/* Which entities are near a box, so that a crowd among many carriers costs time in proportion to its size.
 *
 * An answer may hold others too, and is in order of index. Among a few it is simply all of them. Among many
 * it comes from a grid, which is built when it is first asked and is then told how far things have moved. */
#ifndef LEDGE_SIM_NEARBY_H
#define LEDGE_SIM_NEARBY_H

#include "ledge/world.h"

enum {
    LEDGE_FEW_NEARBY = 16,
    LEDGE_NEARBY_ROOM = 64,
};

typedef struct LedgeEntityIndex {
    bool built;
    struct LedgeGrid *grid;
    LEDGE_LIST(LedgeBox) boxes; /* by entity, as it was built */
    uint32_t members;           /* how many there were then; later ones are in every answer */
    LedgeFixed slack;           /* the furthest that any has since gone outside its box */
} LedgeEntityIndex;

typedef struct LedgeNearby {
    const uint32_t *indices; /* of entities; NULL for all of them */
    uint32_t count;
    uint32_t room[LEDGE_NEARBY_ROOM];
} LedgeNearby;

static inline LedgeEntity *ledge_nearby_entity(const LedgeWorld *world, const LedgeNearby *nearby,
                                               uint32_t position) {
    return &world->entities.items[nearby->indices ? nearby->indices[position] : position];
}

/* The slow halves of the two below. */
void ledge_nearby_narrow_carriers(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby);
void ledge_nearby_narrow_entities(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby);

/* The carriers that overlap or touch a box, now or after this tick's move. */
static inline void ledge_nearby_carriers(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby) {
    nearby->indices = world->carriers.items;
    nearby->count = world->carriers.count;
    if (nearby->count > LEDGE_FEW_NEARBY) {
        ledge_nearby_narrow_carriers(world, box, nearby);
    }
}

/* The entities that overlap or touch a box, or that ride a carrier which does. */
static inline void ledge_nearby_entities(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby) {
    nearby->indices = NULL;
    nearby->count = world->entities.count;
    if (nearby->count > LEDGE_NEARBY_ROOM) {
        ledge_nearby_narrow_entities(world, box, nearby);
    }
}

/* An entity has been moved. */
void ledge_nearby_note_move(const LedgeWorld *world, const LedgeEntity *entity);

void ledge_nearby_free(LedgeEntityIndex *index);

#endif
