/* Joining a world's maps. Each has been painted as a room of its own; then it shares the tree and the grid of
 * those that it touches, and its corner moves so that its things find their places in those. */
#include "formats/tiled/reader.h"
#include "ledge/file.h"

#include <math.h>
#include <string.h>

static bool place_region(TiledMap *map, const MapFile *file) {
    const MapFile *first = map->files.items;
    const MapRoom *room = file->room;
    Point exact = {(file->x - first->x) / map->tile_width, (file->y - first->y) / map->tile_height};
    Point corner = {round(exact.column), round(exact.row)};
    if (fmax(fabs(corner.column), fabs(corner.row)) > TILED_COORDINATE_LIMIT) {
        ledge_json_error(map->document, file->entry,
                         "\"%s\" is more than 100 million tiles from the first map", file->name);
        return false;
    }
    if ((corner.column != exact.column || corner.row != exact.row) &&
        ledge_meanings_is_news(&map->meanings, "world", "offset")) {
        ledge_json_warning(map->document, file->entry,
                           "the place of \"%s\" is rounded to whole tiles, as is any other that needs it",
                           file->name);
    }
    *file->region = (Region){
        .corner = {(int32_t)corner.column + room->corner.column, (int32_t)corner.row + room->corner.row},
        .width = room->grid.width,
        .height = room->grid.height,
        .place = file->entry};
    return true;
}

/* The map with the likeliest start is in the level's main room. */
static const MapFile *find_home(const TiledMap *map) {
    const Thing *best = NULL;
    for (uint32_t index = 0; index < map->things.count; index++) {
        const Thing *thing = &map->things.items[index];
        best = thing->meaning.role == ROLE_START && (!best || thing->meaning.rank < best->meaning.rank)
                   ? thing
                   : best;
    }
    return best ? best->room->file : map->files.items;
}

static void open_room(TiledMap *map, const MapFile *file, const MapFile *home) {
    MapRoom *room = file->room;
    const char *name = ledge_path_name(file->name);
    LedgeText stem = {0};
    ledge_text_append_bytes(&stem, name, strcspn(name, "."));
    room->tree = ledge_regions_add_area(&map->meanings, ledge_text_string(&stem), file->entry);
    room->name = room->tree ? ledge_json_key(room->tree) : "";
    ledge_json_warning(map->document, file->entry,
                       "no maps join \"%s\" to \"%s\", so it is in a room of its own, \"%s\"", file->name,
                       home->name, room->name);
    ledge_text_free(&stem);
}

/* Where maps overlap, the later one's blocks stay. */
static void move_in(MapRoom *room, MapRoom *host, Grid joined, LedgeCell corner) {
    const uint16_t *cell = room->grid.cells;
    for (int32_t row = 0; row < room->grid.height; row++) {
        uint16_t *line = joined.cells + (size_t)(corner.row + row) * (size_t)joined.width + corner.column;
        for (int32_t column = 0; column < room->grid.width; column++, cell++) {
            line[column] = *cell ? *cell : line[column];
        }
    }
    room->own_cells = (LedgePart){corner.column, corner.row, room->grid.width, room->grid.height};
    room->corner = (LedgeCell){room->corner.column - corner.column, room->corner.row - corner.row};
    room->grid = joined;
    room->host = host;
    room->name = host->name;
    room->tree = host->tree;
}

bool ledge_tiled_join_rooms(TiledMap *map) {
    const MapFile *home = find_home(map);
    Regions regions = {.items = ledge_tiled_allocate(map, map->files.count, sizeof(Region)),
                       .count = (int32_t)map->files.count,
                       .home = (int32_t)(home - map->files.items)};
    MapRoom **hosts = ledge_tiled_allocate(map, map->files.count, sizeof(MapRoom *));
    if (!regions.items || !hosts) {
        return false;
    }
    EACH_FILE(file, map) {
        file->region = &regions.items[file - map->files.items];
        if (!place_region(map, file)) {
            return false;
        }
    }
    int32_t room_count = 0;
    const Grid *grids = ledge_regions_join(&map->meanings, regions, &room_count);
    if (!grids) {
        return false;
    }
    map->main_room = hosts[0] = home->room;
    EACH_FILE(file, map) {
        if (!hosts[file->region->room]) {
            hosts[file->region->room] = file->room;
            open_room(map, file, home);
        }
        move_in(file->room, hosts[file->region->room], grids[file->region->room], file->region->corner);
    }
    for (int32_t index = 0; index < room_count; index++) {
        MapRoom *host = hosts[index];
        host->art_cells = ledge_tiled_allocate(map, (size_t)host->grid.width * (size_t)host->grid.height, 1);
        ledge_regions_fill_void(&map->meanings, regions, index, &host->grid, host->art_cells);
        ledge_regions_add_screens(regions, index, host->tree);
    }
    return ledge_document_is_sound(map->document);
}
