#include "ledge/grid.h"
#include "sim/contacts.h"
#include "sim/internals.h"

#include <stdlib.h>
#include <string.h>

/* With more slack than this, the answers would be so wide that building again is cheaper. */
#define MOST_SLACK (2 * LEDGE_SPEED_LIMIT)

/* Empties the index's boxes, one for each entity. */
static bool clear(const LedgeWorld *world, LedgeEntityIndex *index) {
    if (!index->grid) {
        index->grid = ledge_grid_create();
    }
    if (!index->grid || !LEDGE_LIST_RESERVE(index->boxes, world->entities.count)) {
        return false;
    }
    index->boxes.count = world->entities.count;
    memset(index->boxes.items, 0, index->boxes.count * sizeof(LedgeBox));
    return true;
}

static void build(LedgeEntityIndex *index, uint32_t members) {
    index->members = members;
    index->slack = 0;
    index->built =
        ledge_grid_build(index->grid, (LedgeBoxes){index->boxes.items, sizeof(LedgeBox), index->boxes.count});
}

/* If memory or the answer's room runs out, the answer stays as it is: everyone. */
static void narrow(LedgeEntityIndex *index, LedgeBox box, LedgeNearby *nearby) {
    LedgeIndices found;
    if (!index->built || !ledge_grid_query(index->grid, ledge_box_grown(box, index->slack + 1), &found) ||
        found.count + nearby->count - index->members > LEDGE_NEARBY_ROOM) {
        return;
    }
    uint32_t count = 0;
    for (; count < found.count; count++) {
        nearby->room[count] = found.items[count];
    }
    for (uint32_t later = index->members; later < nearby->count; later++) {
        nearby->room[count++] = nearby->indices ? nearby->indices[later] : later;
    }
    nearby->indices = nearby->room;
    nearby->count = count;
}

static bool needs_building(const LedgeEntityIndex *index, const LedgeNearby *everyone) {
    return !index->built || everyone->count - index->members > LEDGE_NEARBY_ROOM / 2;
}

void ledge_nearby_narrow_carriers(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby) {
    LedgeEntityIndex *index = &world->internals->carriers;
    if (needs_building(index, nearby) && clear(world, index)) {
        for (uint32_t position = 0; position < nearby->count; position++) {
            const LedgeBody *body = &ledge_nearby_entity(world, nearby, position)->body;
            LedgeBox next = {body->box.x + body->vx, body->box.y + body->vy, body->box.width,
                             body->box.height};
            index->boxes.items[nearby->indices[position]] = ledge_box_union(body->box, next);
        }
        build(index, nearby->count);
    }
    narrow(index, box, nearby);
}

void ledge_nearby_narrow_entities(const LedgeWorld *world, LedgeBox box, LedgeNearby *nearby) {
    LedgeEntityIndex *index = &world->internals->bodies;
    if (needs_building(index, nearby) && clear(world, index)) {
        for (uint32_t position = 0; position < nearby->count; position++) {
            const LedgeBody *body = &world->entities.items[position].body;
            const LedgeEntity *carrier = body->carrier ? ledge_world_find(world, body->carrier) : NULL;
            bool apart = carrier && !ledge_box_overlaps(ledge_box_grown(body->box, 1), carrier->body.box);
            index->boxes.items[position] = apart ? ledge_box_union(body->box, carrier->body.box) : body->box;
        }
        build(index, nearby->count);
    }
    narrow(index, box, nearby);
}

static void stretch(LedgeEntityIndex *index, size_t entity, LedgeBox now) {
    if (!index->built || entity >= index->boxes.count || !ledge_box_has_area(index->boxes.items[entity])) {
        return;
    }
    LedgeBox then = index->boxes.items[entity];
    LedgeBox both = ledge_box_union(then, now);
    index->slack = ledge_max(index->slack, ledge_max(both.width - then.width, both.height - then.height));
    index->built = index->slack <= MOST_SLACK;
}

void ledge_nearby_note_move(const LedgeWorld *world, const LedgeEntity *entity) {
    size_t index = (size_t)(entity - world->entities.items);
    stretch(&world->internals->carriers, index, entity->body.box);
    stretch(&world->internals->bodies, index, entity->body.box);
}

void ledge_nearby_free(LedgeEntityIndex *index) {
    ledge_grid_destroy(index->grid);
    free(index->boxes.items);
}
