/* The rooms' sizes, and their rows of characters. */
#include "formats/tiled/reader.h"

#include <math.h>

/* A finite map of one room is that room. Otherwise a room is its outline, or else all that is in it; and
 * either way it grows to hold every block. In someone else's map, what lies over the edge is cut off. */
static Extent extent_of(const TiledMap *map, const MapRoom *room) {
    const MapFile *file = room->file;
    Extent whole = {.end = {file->width, file->height}, .exists = true};
    Extent extent = room->outline;
    if (!file->infinite && (!file->has_rooms || !extent.exists)) {
        extent = whole;
    } else if (!extent.exists && room->occupied.exists) {
        extent = (Extent){{floor(room->occupied.first.column), floor(room->occupied.first.row)},
                          {ceil(room->occupied.end.column), ceil(room->occupied.end.row)},
                          true};
    }
    /* An infinite map reaches to its neighbours, however little is in it. */
    Point listed = {round(file->pixel_width / map->tile_width), round(file->pixel_height / map->tile_height)};
    if (file->infinite && room == file->room && fmin(listed.column, listed.row) > 0) {
        ledge_tiled_extend(&extent, (Point){0}, listed);
    }
    if (room->painted.exists && (file->infinite || map->meanings.written_for_ledge)) {
        ledge_tiled_extend(&extent, room->painted.first, room->painted.end);
    }
    return extent.exists ? extent : whole;
}

static bool size_room(TiledMap *map, MapRoom *room, double *total) {
    Extent extent = extent_of(map, room);
    double width = fmax(extent.end.column - extent.first.column, 1);
    double height = fmax(extent.end.row - extent.first.row, 1);
    *total += width * height;
    if (fmax(width, height) > LEDGE_LEVEL_SIDE_LIMIT || *total > LEDGE_LEVEL_CELL_LIMIT ||
        fmax(fabs(extent.first.column), fabs(extent.first.row)) > TILED_COORDINATE_LIMIT) {
        ledge_json_error(map->document, room->value,
                         "this spans %.0f by %.0f tiles, and the limits are 16,384 tiles a side and 16 "
                         "million cells in all",
                         width, height);
        return false;
    }
    room->corner = (LedgeCell){(int32_t)extent.first.column, (int32_t)extent.first.row};
    room->own_cells = (LedgePart){0, 0, (int32_t)width, (int32_t)height};
    return ledge_meanings_new_grid(&map->meanings, &room->grid, (int32_t)width, (int32_t)height);
}

static void paint_patch(const TiledMap *map, const Patch *patch) {
    const uint32_t *content = patch->cells;
    LedgeCell corner = {patch->corner.column - patch->room->corner.column,
                        patch->corner.row - patch->room->corner.row};
    for (int32_t row = 0; row < patch->height; row++) {
        for (int32_t column = 0; column < patch->width; column++, content++) {
            if (*content) {
                ledge_meanings_paint(&map->meanings, &patch->room->grid, corner.column + column,
                                     corner.row + row, (uint16_t)(*content - 1));
            }
        }
    }
}

bool ledge_tiled_build_rooms(TiledMap *map) {
    double total = 0;
    for (MapRoom *room = map->first_room; room; room = room->next) {
        if (!size_room(map, room, &total)) {
            return false;
        }
    }
    for (uint32_t index = 0; index < map->patches.count; index++) {
        paint_patch(map, &map->patches.items[index]);
    }
    for (uint32_t index = 0; index < map->things.count; index++) {
        if (ledge_role_is_block(map->things.items[index].meaning.role)) {
            ledge_tiled_paint_thing(map, &map->things.items[index]);
        }
    }
    if (map->is_world && !ledge_tiled_join_rooms(map)) {
        return false;
    }
    for (MapRoom *room = map->first_room; room; room = room->next) {
        if (room == room->host) {
            ledge_meanings_settle_grid(&map->meanings, &room->grid);
        }
    }
    ledge_meanings_choose_characters(&map->meanings);
    for (MapRoom *room = map->first_room; room; room = room->next) {
        if (room == room->host) {
            ledge_meanings_write_room(&map->meanings, room->tree, &room->grid, room->tiles_offset);
        }
    }
    return ledge_document_is_sound(map->document);
}
