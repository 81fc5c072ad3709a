/* Reading a world's cells, for the rest of the simulation. */
#ifndef LEDGE_SIM_CELLS_H
#define LEDGE_SIM_CELLS_H

#include "ledge/world.h"

/* A rectangle of cells, all four edges included. It is empty if they cross. */
typedef struct LedgeSpan {
    int32_t left, top, right, bottom;
} LedgeSpan;

static inline LedgeSpan ledge_span_of(LedgeBox box) {
    return (LedgeSpan){ledge_cell_of(box.x), ledge_cell_of(box.y), ledge_cell_of(ledge_box_right(box) - 1),
                       ledge_cell_of(ledge_box_bottom(box) - 1)};
}

static inline LedgeSpan ledge_span_clip(const LedgeArea *area, LedgeSpan span) {
    return (LedgeSpan){ledge_max(span.left, 0), ledge_max(span.top, 0),
                       ledge_min(span.right, area->width - 1), ledge_min(span.bottom, area->height - 1)};
}

/* The cells of an area that a box overlaps. */
static inline LedgeSpan ledge_span_inside(const LedgeArea *area, LedgeBox box) {
    return ledge_span_clip(area, ledge_span_of(box));
}

/* What a cell is made of. It must be inside the current room. */
static inline const LedgeTile *ledge_cells_tile(const LedgeWorld *world, LedgeCell cell) {
    return &world->tiles[world->cells[ledge_area_index(&world->area, cell)]];
}

bool ledge_cells_are_solid(const LedgeArea *area, const uint16_t *cells, const LedgeTile *tiles,
                           LedgeBox box);

/* Whether a cell of the current room, or what it stands in, has a trait. */
static inline bool ledge_cells_have(const LedgeWorld *world, LedgeCell cell, uint32_t trait) {
    int32_t surrounding = ledge_world_surrounding(world, &world->area, cell);
    return (ledge_world_traits(world, cell) & trait) ||
           (surrounding != LEDGE_NONE && (world->map->tiles[surrounding].traits & trait));
}

/* Where the cell at an index is. False if that is neither in the current room nor on an awake carrier. */
bool ledge_cells_box(const LedgeWorld *world, uint32_t index, LedgeBox *box);

/* Brings `shown` and `tiles` up to date with the switches. */
void ledge_cells_apply_switches(LedgeWorld *world);

/* Writes the edits into `cells`, or takes them out again. */
void ledge_cells_apply_edits(LedgeWorld *world);
void ledge_cells_undo_edits(LedgeWorld *world);

/* How far through a tick's timers one has got. Zeroed, it is at the start. */
typedef struct LedgeTimerCursor {
    uint32_t position, next_cell;
} LedgeTimerCursor;

/* Ends the next timer that is due, whose cell is then the one before `next_cell`. False if there is none. */
bool ledge_cells_take_due_timer(LedgeWorld *world, LedgeTimerCursor *cursor);

#endif
