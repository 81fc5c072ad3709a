/* A layer's grid of tiles, and the cells whose blocks tile art shows. */
#include "content/tile_words.h"
#include "load/level/layers.h"
#include "load/loader.h"
#include "load/look_keys.h"

#include <stdlib.h>
#include <string.h>

typedef struct GridReader {
    Loader *loader;
    int32_t area;
    LedgeLayer *layer;
    LEDGE_LIST(LedgeGridTile) tiles;
    const LedgeJson *row;
    const char *cursor;
    LedgeCell cell;
} GridReader;

void ledge_loader_cover(Loader *loader, int32_t area, LedgeCell cell) {
    const LedgeArea *room = &loader->level->map.areas[area];
    LedgeRoomLook *look = &loader->level->looks[area];
    if (!ledge_area_contains(room, cell)) {
        return;
    }
    if (!look->covered) {
        look->covered =
            ledge_loader_allocate(loader, (size_t)room->width * (size_t)room->height, sizeof(bool));
    }
    if (look->covered) {
        look->covered[ledge_area_index(room, cell) - room->first_cell] = true;
    }
}

void ledge_loader_read_covered(Loader *loader, const LedgeJson *rows, int32_t area) {
    const LedgeDocument *document = loader->main->document;
    int32_t row = 0;
    LEDGE_JSON_EACH(value, ledge_json_expect(document, rows, LEDGE_JSON_ARRAY) ? rows : NULL) {
        const char *text = "";
        ledge_json_read_string(document, value, &text);
        size_t length = strspn(text, "#. ");
        if (text[length]) {
            ledge_loader_report_at(
                loader, LEDGE_ERROR, (Origin){value, length},
                "these rows have \"#\" for a cell that is covered, and \".\" for any other");
            return;
        }
        for (size_t column = 0; column < length; column++) {
            if (text[column] == '#') {
                ledge_loader_cover(loader, area, (LedgeCell){(int32_t)column, row});
            }
        }
        row++;
    }
}

static size_t place_of(const GridReader *reader) {
    return (size_t)(reader->cursor - ledge_json_string(reader->row));
}

static bool fail(const GridReader *reader, const char *message) {
    ledge_loader_report_at(reader->loader, LEDGE_ERROR, (Origin){reader->row, place_of(reader)}, "%s",
                           message);
    return false;
}

static bool report_word(const GridReader *reader) {
    return fail(reader, "a cell of a grid is \".\" or a tile's number, as in \". 7 7h 3+12 5x8\"");
}

/* Reads the tiles of one word, which have no column yet. */
static bool read_stack(GridReader *reader) {
    if (*reader->cursor == '.') {
        reader->cursor++;
        return true;
    }
    for (bool more = true; more; reader->cursor += more) {
        LedgeGridTile tile;
        size_t place = place_of(reader);
        if (!ledge_tile_word_read(&reader->cursor, &tile)) {
            return report_word(reader);
        }
        if (!ledge_loader_check_tile(reader->loader, tile.code, reader->row, place) ||
            !LOADER_APPEND(reader->loader, reader->tiles, tile)) {
            return false;
        }
        more = *reader->cursor == '+';
    }
    return true;
}

/* Gives `count` cells the stack that starts at `first`. The list has room for them. */
static void spread(GridReader *reader, uint32_t first, int32_t count) {
    LedgeTileGrid *grid = &reader->layer->tiles;
    uint32_t depth = reader->tiles.count - first;
    for (uint32_t index = first; index < first + depth; index++) {
        LedgeGridTile tile = reader->tiles.items[index];
        LedgeTileLook look = ledge_tile_art_look(reader->loader->tile_art.art, tile.code, 0);
        grid->reach = ledge_span_union(grid->reach, ledge_grid_tile_span(grid, tile, &look));
        for (int32_t copy = 0; copy < count; copy++) {
            LedgeCell cell = {reader->cell.column + copy, reader->cell.row};
            tile.column = (uint16_t)cell.column;
            reader->tiles.items[index + (uint32_t)copy * depth] = tile;
            if (tile.code & LEDGE_TILE_BOUND && look.image) {
                ledge_loader_cover(reader->loader, reader->area,
                                   ledge_grid_room_cell(grid, reader->layer->offset, cell));
            }
        }
    }
    reader->tiles.count = first + depth * (uint32_t)count;
    reader->cell.column += count;
    grid->width = ledge_max(grid->width, reader->cell.column);
}

static bool read_word(GridReader *reader) {
    TileArtReader *level = &reader->loader->tile_art;
    uint32_t first = reader->tiles.count;
    int32_t count = 0;
    if (!read_stack(reader)) {
        return false;
    }
    if (!ledge_tile_word_read_count(&reader->cursor, LOADER_GRID_SIDE_LIMIT, &count) ||
        (*reader->cursor && *reader->cursor != ' ')) {
        return report_word(reader);
    }
    if (reader->cell.column + count > LOADER_GRID_SIDE_LIMIT) {
        return fail(reader, "this row is past the limit of 32,768 cells");
    }
    uint64_t added = (uint64_t)(reader->tiles.count - first) * (uint64_t)count;
    if (level->grid_tile_count + added > LEDGE_GRID_TILE_LIMIT) {
        return fail(reader, "this takes the level past the limit of 32 million tiles in all its grids");
    }
    level->grid_tile_count += (size_t)added;
    if (!ledge_loader_has_memory(reader->loader, LEDGE_LIST_RESERVE(reader->tiles, first + (size_t)added))) {
        return false;
    }
    spread(reader, first, count);
    return true;
}

static bool read_row(GridReader *reader, const LedgeJson *row) {
    reader->row = row;
    reader->cell.column = 0;
    bool sound = ledge_json_read_string(reader->loader->main->document, row, &reader->cursor);
    while (sound && *(reader->cursor += strspn(reader->cursor, " "))) {
        sound = read_word(reader);
    }
    return sound;
}

static void read_shape(LevelFile *file, const LedgeJson *object, LedgeTileGrid *grid) {
    const LedgeJson *cell = ledge_json_get(object, "cell");
    grid->cell = (LedgeVector){LEDGE_TILE, LEDGE_TILE};
    ledge_loader_read_pair(file, cell, LOADER_GRID_CELL_LIMIT, true, &grid->cell);
    if (grid->cell.x < LOADER_LEAST_GRID_CELL || grid->cell.y < LOADER_LEAST_GRID_CELL) {
        ledge_json_mismatch(file->document, cell, "at least a quarter of a pixel");
        grid->cell = (LedgeVector){LEDGE_TILE, LEDGE_TILE};
    }
    grid->reach = (LedgeSpan){0, 0, grid->cell.x, grid->cell.y};
    int32_t order = 0;
    ledge_json_read_choice(file->document, ledge_json_get(object, "order"), ledge_order_names, &order);
    grid->upward = order % 2;
    grid->leftward = order / 2;
}

void ledge_loader_read_grid(Loader *loader, const LedgeJson *object, int32_t area, LedgeLayer *layer) {
    LedgeTileGrid *grid = &layer->tiles;
    const LedgeJson *rows = ledge_json_get(object, "grid");
    read_shape(loader->main, object, grid);
    grid->row_starts =
        ledge_loader_allocate_items(loader->main, rows, LOADER_GRID_SIDE_LIMIT, sizeof(uint32_t));
    GridReader reader = {.loader = loader, .area = area, .layer = layer};
    LEDGE_JSON_EACH(row, grid->row_starts ? rows : NULL) {
        if (!read_row(&reader, row)) {
            break;
        }
        grid->row_starts[++reader.cell.row] = reader.tiles.count;
    }
    grid->tiles = ledge_loader_allocate(loader, reader.tiles.count, sizeof(LedgeGridTile));
    if (grid->tiles && reader.tiles.count > 0) {
        memcpy(grid->tiles, reader.tiles.items, reader.tiles.count * sizeof(LedgeGridTile));
    }
    grid->height = grid->tiles ? reader.cell.row : 0;
    free(reader.tiles.items);
}
