#include "ledge/map.h"

#include "sim/cells.h"
#include "sim/sorted.h"

int32_t ledge_map_locate(const LedgeMap *map, uint32_t index, LedgeCell *cell) {
    uint32_t found;
    ledge_sorted_find(&map->areas->first_cell, map->area_count, sizeof *map->areas, index + 1, &found);
    found--;
    const LedgeArea *area = &map->areas[found];
    /* The areas of carriers come after the rooms. */
    for (; index - area->first_cell >= (uint32_t)(area->width * area->height) && index < map->cell_count;
         area++) {
        found++;
    }
    int32_t within = (int32_t)(index - area->first_cell);
    *cell = (LedgeCell){within % area->width, within / area->width};
    return (int32_t)found;
}

LedgeFixed ledge_tile_surface(const LedgeTile *tile, LedgeCell cell, LedgeFixed left, LedgeFixed right) {
    LedgeBox box = ledge_cell_box(cell);
    if (!(tile->traits & LEDGE_SLOPE)) {
        return box.y;
    }
    /* Measured from the high end, so that a slope and its mirror image round alike. */
    int32_t rise = tile->right_height - tile->left_height;
    LedgeFixed from_high_end =
        ledge_clamp(rise > 0 ? ledge_box_right(box) - right : left - box.x, 0, LEDGE_TILE);
    LedgeFixed high_end = ledge_fixed_from_int(ledge_max(tile->left_height, tile->right_height));
    return ledge_box_bottom(box) - high_end + from_high_end * ledge_abs(rise) / LEDGE_TILE_PIXELS;
}

bool ledge_cells_are_solid(const LedgeArea *area, const uint16_t *cells, const LedgeTile *tiles,
                           LedgeBox box) {
    if (box.x < 0 || ledge_box_right(box) > ledge_cell_edge(area->width)) {
        return true;
    }
    LedgeSpan span = ledge_span_inside(area, box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            LedgeCell cell = {column, row};
            const LedgeTile *tile = &tiles[cells[ledge_area_index(area, cell)]];
            if ((tile->traits & LEDGE_SOLID) == LEDGE_SOLID &&
                ledge_tile_surface(tile, cell, box.x, ledge_box_right(box)) < ledge_box_bottom(box)) {
                return true;
            }
        }
    }
    return false;
}

bool ledge_map_is_solid(const LedgeMap *map, int32_t area, LedgeBox box) {
    return ledge_cells_are_solid(&map->areas[area], map->cells, map->tiles, box);
}
