/* A carrier that is made of cells. They are an area of the map that is no room: it lies after the rooms, in
 * `areas` and in `cells`, and `area_count` leaves it out. So edits, timers and switches need not know of it.
 *
 * To collide with such a carrier, a body is put in its frame and meets its cells as it would a room's. */
#ifndef LEDGE_SIM_CARRIER_CELLS_H
#define LEDGE_SIM_CARRIER_CELLS_H

#include "sim/contacts.h"

/* The word of its data that holds its area's index. */
#define LEDGE_CARRIER_AREA_WORD (LEDGE_ENTITY_DATA_WORDS - 1)

static inline const LedgeArea *ledge_carrier_area(const LedgeWorld *world, const LedgeEntity *carrier) {
    return &world->map->areas[carrier->data[LEDGE_CARRIER_AREA_WORD]];
}

/* Whether an index is past the rooms' cells, as those of carriers are. */
static inline bool ledge_cell_is_carried(const LedgeMap *map, uint32_t index) {
    const LedgeArea *last = &map->areas[map->area_count - 1];
    return index >= last->first_cell + (uint32_t)(last->width * last->height);
}

/* The awake carrier that is made of an area's cells, or NULL. */
const LedgeEntity *ledge_carrier_of_area(const LedgeWorld *world, int32_t area);

/* The world as seen from a carrier, only to be read: its cells are the room, and there are no carriers. */
static inline LedgeWorld ledge_carrier_frame(const LedgeWorld *world, const LedgeEntity *carrier) {
    LedgeWorld frame = *world;
    frame.area = *ledge_carrier_area(world, carrier);
    frame.carriers.count = 0;
    return frame;
}

static inline LedgeBox ledge_carrier_local_box(const LedgeEntity *carrier, LedgeBox box) {
    return (LedgeBox){box.x - carrier->body.box.x, box.y - carrier->body.box.y, box.width, box.height};
}

/* A body in that frame, where it has moved by as much as it did against the carrier. */
LedgeBody ledge_carrier_local_body(const LedgeEntity *carrier, const LedgeBody *body);

/* The sweeps of sim/sweep.h, against one carrier's cells. */
LedgeFixed ledge_carrier_cells_floor(const LedgeWorld *world, const LedgeEntity *carrier,
                                     const LedgeBody *body, LedgeFixed lowest);
LedgeFixed ledge_carrier_cells_headroom(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                        LedgeFixed distance, uint32_t sides);
LedgeFixed ledge_carrier_cells_clearance(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                         int32_t direction, LedgeFixed distance);
bool ledge_carrier_cells_are_solid(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box);

/* How much of a move along one axis the carrier can make before a cell of it meets a box. */
LedgeFixed ledge_carrier_cells_gap(const LedgeWorld *world, const LedgeEntity *carrier, LedgeBox box,
                                   LedgeVector move, bool solid_only);

/* The carrier whose cell at a point, or what that stands in, has a trait; or NULL. */
const LedgeEntity *ledge_carrier_with_trait(const LedgeWorld *world, LedgeVector point, uint32_t trait);

#endif
