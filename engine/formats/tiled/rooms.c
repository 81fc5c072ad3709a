/* The rooms' sizes, and their rows of characters. */
#include "formats/tiled/reader.h"

#include <math.h>

/* A finite map of one room is that room. Otherwise a room is its outline, or else all that is in it; and
 * either way it grows to hold every block. */
static Extent extent_of(const TiledMap *map, const MapRoom *room) {
    Extent whole = {.end = {map->width, map->height}, .exists = true};
    Extent extent = room->outline;
    if (!map->infinite && (!map->main_room->next || !extent.exists)) {
        extent = whole;
    } else if (!extent.exists && room->occupied.exists) {
        extent = (Extent){{floor(room->occupied.first.column), floor(room->occupied.first.row)},
                          {ceil(room->occupied.end.column), ceil(room->occupied.end.row)},
                          true};
    }
    if (room->painted.exists) {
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
    room->width = (int32_t)width;
    room->height = (int32_t)height;
    room->cells = ledge_tiled_allocate(map, (size_t)room->width * (size_t)room->height, sizeof(uint16_t));
    return room->cells != NULL;
}

/* The room was sized to hold every painted cell. */
static void paint(const MapRoom *room, int32_t column, int32_t row, uint16_t symbol) {
    room->cells[(size_t)(row - room->corner.row) * (size_t)room->width +
                (size_t)(column - room->corner.column)] = symbol;
}

static void paint_patch(const Patch *patch) {
    const uint32_t *content = patch->cells;
    for (int32_t row = 0; row < patch->height; row++) {
        for (int32_t column = 0; column < patch->width; column++, content++) {
            if (*content) {
                paint(patch->room, patch->corner.column + column, patch->corner.row + row,
                      (uint16_t)(*content - 1));
            }
        }
    }
}

static bool paint_thing(TiledMap *map, const Thing *thing) {
    Extent cells;
    if (!ledge_tiled_thing_cells(map, thing, &cells)) {
        return true;
    }
    map->cells_read += (size_t)((cells.end.column - cells.first.column) * (cells.end.row - cells.first.row));
    if (map->cells_read > TILED_CELL_LIMIT) {
        ledge_json_error(map->document, thing->value,
                         "this object takes the map past the limit of 32 million cells in all its layers");
        return false;
    }
    if (ledge_json_get(thing->value, "polygon") || ledge_json_get(thing->value, "polyline")) {
        ledge_json_warning(
            map->document, thing->value,
            "only a rectangle is filled with a block; this shape gives just the cell that it starts in");
    }
    uint16_t symbol = ledge_tiled_symbol(map, thing->name, thing->value);
    for (int32_t row = (int32_t)cells.first.row; row < cells.end.row; row++) {
        for (int32_t column = (int32_t)cells.first.column; column < cells.end.column; column++) {
            paint(thing->room, column, row, symbol);
        }
    }
    return true;
}

static void add_rows(const TiledMap *map, const MapRoom *room, bool *used) {
    LedgeJson *rows = ledge_json_place(ledge_json_add_array(room->tree, "tiles"), room->tiles_offset);
    LedgeText line = {0};
    const uint16_t *cell = room->cells;
    for (int32_t row = 0; row < room->height; row++) {
        ledge_text_clear(&line);
        for (int32_t column = 0; column < room->width; column++, cell++) {
            ledge_text_append(&line, map->symbols.items[*cell].character);
            used[*cell] = true;
        }
        ledge_json_add_string(rows, NULL, line.failed ? NULL : ledge_text_string(&line));
    }
    ledge_text_free(&line);
}

/* A block that later layers have painted over everywhere needs no entry. */
static void add_legend(const TiledMap *map, const LedgeJson *legend, const bool *used) {
    LEDGE_JSON_EACH(entry, legend) {
        if (used[ledge_names_find(&map->symbol_indices, ledge_json_string(entry))]) {
            ledge_json_add_copy(ledge_json_ensure_object(map->root, "legend"), ledge_json_key(entry), entry);
        }
    }
}

bool ledge_tiled_build_rooms(TiledMap *map) {
    double total = 0;
    for (MapRoom *room = map->main_room; room; room = room->next) {
        if (!size_room(map, room, &total)) {
            return false;
        }
    }
    for (uint32_t index = 0; index < map->patches.count; index++) {
        paint_patch(&map->patches.items[index]);
    }
    for (uint32_t index = 0; index < map->things.count; index++) {
        if (!paint_thing(map, &map->things.items[index])) {
            return false;
        }
    }
    const LedgeJson *legend = ledge_tiled_choose_characters(map);
    bool *used = ledge_tiled_allocate(map, map->symbols.count, sizeof(bool));
    if (!used || !ledge_document_is_sound(map->document)) {
        return false;
    }
    for (MapRoom *room = map->main_room; room; room = room->next) {
        add_rows(map, room, used);
    }
    add_legend(map, legend, used);
    return true;
}
