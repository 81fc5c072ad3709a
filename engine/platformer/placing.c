/* Finding room for a body at a place, and sending one there. */
#include "platformer/fixtures/crate.h"
#include "platformer/phases.h"
#include "sim/cells.h"

/* A box of that size at a place, kept between the sides of its room. */
static LedgeBox box_inside(const LedgeArea *area, LedgeVector at, LedgeBox size) {
    LedgeBox box = ledge_box_at_place(at, size.width, size.height);
    box.x = ledge_max(0, ledge_min(box.x, ledge_cell_edge(area->width) - box.width));
    box.y = ledge_clamp(box.y, LEDGE_SKY_LIMIT, ledge_cell_edge(area->height));
    return box;
}

/* Whether a box is clear of walls, once any slope at its foot has lifted it. */
static bool has_room(const LedgeWorld *world, const LedgeArea *area, LedgeBox box) {
    LedgeSpan span = ledge_span_inside(area, box);
    LedgeFixed bottom = ledge_box_bottom(box);
    for (LedgeCell cell = {span.left, span.bottom}; cell.row >= span.top && cell.column <= span.right;
         cell.column++) {
        const LedgeTile *tile = &world->tiles[world->cells[ledge_area_index(area, cell)]];
        if (tile->traits & LEDGE_SLOPE) {
            bottom = ledge_min(bottom, ledge_tile_surface(tile, cell, box.x, ledge_box_right(box)));
        }
    }
    box.y = bottom - box.height;
    return !ledge_cells_are_solid(area, world->cells, world->tiles, box);
}

/* The shifts worth trying along one axis: none, and each that puts an edge on a cell's and still covers
 * `centre`, so that no body is passed through a wall. Returns how many. */
static size_t list_shifts(LedgeFixed start, LedgeFixed size, LedgeFixed centre, LedgeFixed *shifts) {
    size_t count = 0;
    shifts[count++] = 0;
    for (LedgeFixed edge = ledge_cell_edge(ledge_cell_of(centre));
         edge > centre - ledge_max(size, LEDGE_TILE); edge -= LEDGE_TILE) {
        shifts[count++] = edge - start;
    }
    for (LedgeFixed edge = ledge_cell_edge(ledge_cell_of(centre) + 1);
         edge <= centre + ledge_max(size, LEDGE_TILE); edge += LEDGE_TILE) {
        shifts[count++] = edge - size - start;
    }
    return count;
}

bool ledge_entity_find_room(const LedgeWorld *world, LedgePlace place, LedgeBox *box) {
    enum {
        MOST_SHIFTS = 2 * (LEDGE_SIZE_LIMIT / LEDGE_TILE + 2)
    };
    const LedgeArea *area = &world->map->areas[place.area];
    LedgeBox wanted = box_inside(area, place.at, *box);
    *box = wanted;
    if (has_room(world, area, wanted)) {
        return true;
    }
    LedgeVector centre = ledge_box_centre(ledge_cell_box(ledge_cell_nearest(place)));
    LedgeFixed across[MOST_SHIFTS];
    LedgeFixed down[MOST_SHIFTS];
    size_t columns = list_shifts(wanted.x, ledge_min(wanted.width, LEDGE_SIZE_LIMIT), centre.x, across);
    size_t rows = list_shifts(wanted.y, ledge_min(wanted.height, LEDGE_SIZE_LIMIT), centre.y, down);
    int64_t least = INT64_MAX;
    for (size_t index = 0; index < columns * rows; index++) {
        LedgeVector shift = {across[index % columns], down[index / columns]};
        LedgeBox shifted = {wanted.x + shift.x, wanted.y + shift.y, wanted.width, wanted.height};
        int64_t distance = (int64_t)ledge_abs(shift.x) + ledge_abs(shift.y);
        if (distance < least && has_room(world, area, shifted)) {
            least = distance;
            *box = shifted;
        }
    }
    return least != INT64_MAX;
}

/* A place in a wall becomes the place on top of that wall. */
static LedgePlace out_of_walls(const LedgeWorld *world, LedgePlace place) {
    const LedgeArea *area = &world->map->areas[place.area];
    LedgeCell cell = ledge_cell_nearest(place);
    while (ledge_area_contains(area, cell) &&
           (world->tiles[world->cells[ledge_area_index(area, cell)]].traits & (LEDGE_SOLID | LEDGE_SLOPE)) ==
               LEDGE_SOLID) {
        place.at.y = ledge_cell_edge(--cell.row);
    }
    return place;
}

void ledge_entity_teleport(LedgeWorld *world, LedgeEntity *entity, LedgePlace place) {
    place = out_of_walls(world, place);
    LedgeBox box = entity->body.box;
    if (ledge_entity_is_player(world, entity)) {
        box.height = ledge_entity_kind(world, entity)->height;
        if (ledge_player_is_in_play(world, entity) && ledge_entity_find_room(world, place, &box)) {
            ledge_player_teleport(world, entity, place);
        }
    } else if (place.area != world->state.area && ledge_entity_is_crate(world, entity)) {
        ledge_entity_strike(world, entity, LEDGE_BLOW_FATAL, entity->facing); /* from which it comes back */
    } else if (place.area != world->state.area) {
        ledge_world_remove(world, entity);
    } else if (entity->body.flags & LEDGE_BODY_FREE) {
        ledge_body_teleport(&entity->body, box_inside(&world->area, place.at, box));
    } else if (ledge_entity_find_room(world, place, &box)) {
        ledge_body_teleport(&entity->body, box);
        ledge_entity_settle(world, entity);
    }
}
