#include "sim/sweep.h"

LedgeFixed ledge_sweep_headroom(const LedgeWorld *world, LedgeBox box, LedgeFixed distance, uint32_t sides) {
    if (world->carriers.count > 0) {
        distance = ledge_carriers_headroom(world, box, distance, sides);
    }
    LedgeSpan span = ledge_span_of(box);
    span.bottom = span.top - 1;
    span.top = ledge_cell_of(box.y - distance);
    span = ledge_span_clip(&world->area, span);
    for (int32_t row = span.bottom; row >= span.top; row--) {
        for (int32_t column = span.left; column <= span.right; column++) {
            uint32_t traits = ledge_cells_tile(world, (LedgeCell){column, row})->traits;
            if ((traits & LEDGE_SOLID_BOTTOM) && (traits & sides)) {
                return box.y - ledge_cell_edge(row + 1);
            }
        }
    }
    return distance;
}

/* A wall that closed around a body may be thicker than the body, so it lets the body through its other cells
 * too. The level's fixed walls never do. */
static bool is_way_out(const LedgeWorld *world, LedgeBox box, LedgeCell cell, int32_t direction) {
    uint32_t index = ledge_area_index(&world->area, cell);
    bool closed = (ledge_cells_tile(world, cell)->traits & LEDGE_SWITCHABLE) ||
                  world->cells[index] != world->map->cells[index];
    LedgeCell behind = {cell.column - direction, cell.row};
    return closed && ledge_world_tile(world, behind) == ledge_world_tile_at(world, index) &&
           ledge_cells_are_solid(&world->area, world->cells, world->tiles, box);
}

bool ledge_cell_is_wall(const LedgeWorld *world, LedgeBox box, LedgeCell cell, int32_t direction) {
    const LedgeTile *tile = ledge_cells_tile(world, cell);
    if (!(tile->traits & (direction > 0 ? LEDGE_SOLID_LEFT : LEDGE_SOLID_RIGHT))) {
        return false;
    }
    LedgeFixed edge = ledge_cell_edge(direction > 0 ? cell.column : cell.column + 1);
    return ledge_tile_surface(tile, cell, edge, edge) < ledge_box_bottom(box) &&
           !is_way_out(world, box, cell, direction);
}

bool ledge_column_is_wall(const LedgeWorld *world, LedgeBox box, int32_t column, int32_t direction) {
    if (column < 0 || column >= world->area.width) {
        return (column < 0) == (direction < 0);
    }
    LedgeSpan span = ledge_span_inside(&world->area, box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        if (ledge_cell_is_wall(world, box, (LedgeCell){column, row}, direction)) {
            return true;
        }
    }
    return false;
}
