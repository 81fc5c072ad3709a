#include "formats/art.h"

#include "base/picture_header.h"
#include "base/reach.h"
#include "content/looks.h"
#include "content/tile_words.h"
#include "ledge/file.h"
#include "ledge/tiled.h"
#include "load/look_keys.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In cells: how far a grid may start above or left of its room, and how far anything may be placed. */
#define GRID_OVERHANG 8192
#define FURTHEST ((double)LOADER_OFFSET_LIMIT / LEDGE_TILE)

static double shorten(double number) {
    return round(number * 10000) / 10000;
}

static double within(double number, double limit) {
    return fmax(fmin(number, limit), -limit);
}

static void add_pair(LedgeJson *parent, const char *key, double x, double y) {
    LedgeJson *pair = ledge_json_add_array(parent, key);
    ledge_json_add_number(pair, NULL, shorten(x));
    ledge_json_add_number(pair, NULL, shorten(y));
}

void ledge_art_add_pixels(LedgeJson *parent, const char *key, Point cells) {
    add_pair(parent, key, within(cells.column, FURTHEST) * LEDGE_TILE_PIXELS,
             within(cells.row, FURTHEST) * LEDGE_TILE_PIXELS);
}

void ledge_art_add_color(LedgeJson *parent, const char *key, uint32_t rgb) {
    char text[sizeof "#RRGGBB"];
    (void)snprintf(text, sizeof text, "#%06" PRIx32, rgb & 0xFFFFFF);
    ledge_json_add_string(parent, key, text);
}

uint32_t ledge_art_read_color(const LedgeJson *value, uint32_t otherwise) {
    const char *text = ledge_json_string(value) ? ledge_json_string(value) : "";
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        return otherwise;
    }
    return (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? UINT32_C(0xFF000000) : 0);
}

static void add_opacity(LedgeJson *object, double opacity) {
    if (opacity < 1) {
        ledge_json_add_number(object, "opacity", shorten(fmax(opacity, 0)));
    }
}

static void add_cells(LedgeJson *parent, const char *key, LedgePart cells) {
    const int32_t numbers[] = {cells.x, cells.y, cells.width, cells.height};
    for (size_t index = 0; cells.width > 0 && index < LEDGE_COUNT(numbers); index++) {
        ledge_json_add_number(ledge_json_ensure_array(parent, key), NULL, numbers[index]);
    }
}

LedgeJson *ledge_art_add_layer(Meanings *meanings, LedgeJson *room, ArtStyle style, const LedgeJson *place) {
    LedgeJson *layers = ledge_json_ensure_array(room, "layers");
    if (ledge_json_type(layers) != LEDGE_JSON_ARRAY) {
        return NULL;
    }
    if (ledge_json_count(layers) >= LEDGE_ROOM_LAYER_LIMIT) {
        if (ledge_meanings_is_news(meanings, "art", "layers")) {
            ledge_json_warning(meanings->document, place,
                               "a room shows at most %d layers, so this one and any above it are not drawn",
                               LEDGE_ROOM_LAYER_LIMIT);
        }
        return NULL;
    }
    LedgeJson *layer = ledge_json_place(ledge_json_add_object(layers, NULL), ledge_json_offset(place));
    if (style.front) {
        ledge_json_add_boolean(layer, "front", true);
    }
    add_opacity(layer, style.opacity);
    if (style.tint != ART_PLAIN_STYLE.tint) {
        ledge_art_add_color(layer, "tint", style.tint);
    }
    bool has_parallax = style.parallax.column != 1 || style.parallax.row != 1;
    if (has_parallax || style.is_backdrop) {
        add_cells(layer, "within", style.within);
    }
    if (has_parallax) {
        double limit = (double)LOADER_PARALLAX_LIMIT / LEDGE_ONE;
        add_pair(layer, "parallax", within(style.parallax.column, limit), within(style.parallax.row, limit));
        ledge_art_add_pixels(layer, "origin", style.origin);
    }
    return layer;
}

/* Where a grid's rows start, and what they hold. */
typedef struct Window {
    int64_t column, row;
    int32_t height;
} Window;

static bool find_cell(Window window, const ArtTile *tile, LedgeCell *cell) {
    int64_t column = tile->cell.column - window.column;
    int64_t row = tile->cell.row - window.row;
    bool inside = column >= 0 && row >= 0 && column < LOADER_GRID_SIDE_LIMIT && row < LOADER_GRID_SIDE_LIMIT;
    *cell = inside ? (LedgeCell){(int32_t)column, (int32_t)row} : (LedgeCell){0, 0};
    return inside;
}

/* It starts at the room's corner, unless there are tiles above or left of that. */
static Window find_window(const ArtTile *tiles, size_t count, Point corner, Point cell_size) {
    Window home = {llround(-corner.column / cell_size.column), llround(-corner.row / cell_size.row), 0};
    Window window = home;
    for (size_t index = 0; index < count; index++) {
        LedgeCell cell = tiles[index].cell;
        if ((double)(home.column - cell.column) * fmax(cell_size.column, 1) <= GRID_OVERHANG &&
            (double)(home.row - cell.row) * fmax(cell_size.row, 1) <= GRID_OVERHANG) {
            window.column = cell.column < window.column ? cell.column : window.column;
            window.row = cell.row < window.row ? cell.row : window.row;
        }
    }
    for (size_t index = 0; index < count; index++) {
        LedgeCell cell;
        window.height =
            find_cell(window, &tiles[index], &cell) ? ledge_max(window.height, cell.row + 1) : window.height;
    }
    return window;
}

typedef struct SortedTile {
    LedgeGridTile tile;
    int32_t row;
    uint32_t order;
} SortedTile;

static int compare_tiles(const void *first, const void *second) {
    const SortedTile *one = first;
    const SortedTile *other = second;
    return one->row != other->row ? one->row - other->row
           : one->tile.column != other->tile.column
               ? one->tile.column - other->tile.column
               : (one->order > other->order) - (one->order < other->order);
}

/* Returns how many are in the window. */
static size_t sort_tiles(Window window, const ArtTile *tiles, size_t count, SortedTile *sorted) {
    size_t kept = 0;
    bool in_order = true;
    for (const ArtTile *tile = tiles; count > 0 && tile < tiles + count; tile++) {
        LedgeCell cell;
        if (find_cell(window, tile, &cell)) {
            sorted[kept] = (SortedTile){
                {tile->code, (uint16_t)cell.column, tile->shift_x, tile->shift_y}, cell.row, (uint32_t)kept};
            in_order &= kept == 0 || compare_tiles(&sorted[kept - 1], &sorted[kept]) < 0;
            kept++;
        }
    }
    if (!in_order) {
        qsort(sorted, kept, sizeof *sorted, compare_tiles);
    }
    return kept;
}

static bool add_rows(LedgeJson *rows, int32_t height, const SortedTile *sorted, size_t count) {
    LEDGE_LIST(LedgeGridTile) line = {0};
    LedgeText text = {0};
    bool enough = true;
    size_t index = 0;
    for (int32_t row = 0; enough && row < height; row++) {
        for (line.count = 0; enough && index < count && sorted[index].row == row; index++) {
            enough = LEDGE_LIST_APPEND(line, sorted[index].tile);
        }
        ledge_text_clear(&text);
        ledge_tile_row_write(&text, line.items, line.count);
        ledge_json_add_string(rows, NULL, text.failed ? NULL : ledge_text_string(&text));
    }
    ledge_text_free(&text);
    free(line.items);
    return enough;
}

bool ledge_art_add_grid(LedgeJson *layer, const ArtTile *tiles, size_t count, Point corner, Point cell_size) {
    Window window = find_window(tiles, count, corner, cell_size);
    Point offset = {corner.column + (double)window.column * cell_size.column,
                    corner.row + (double)window.row * cell_size.row};
    if (offset.column != 0 || offset.row != 0) {
        ledge_art_add_pixels(layer, "offset", offset);
    }
    if (cell_size.column != 1 || cell_size.row != 1) {
        ledge_art_add_pixels(layer, "cell", cell_size);
    }
    SortedTile *sorted = calloc(count + 1, sizeof *sorted);
    bool added = sorted && add_rows(ledge_json_add_array(layer, "grid"), window.height, sorted,
                                    sort_tiles(window, tiles, count, sorted));
    free(sorted);
    return added;
}

static void add_tile(LedgeJson *object, uint32_t code) {
    if (!(code & LEDGE_TILE_FLIPS)) {
        ledge_json_add_number(object, "tile", code);
        return;
    }
    LedgeText word = {0};
    ledge_tile_word_write(&word, (LedgeGridTile){.code = code});
    ledge_json_add_string(object, "tile", word.failed ? NULL : ledge_text_string(&word));
    ledge_text_free(&word);
}

void ledge_art_add_object(LedgeJson *parent, const char *key, const ArtObject *object) {
    double furthest = fmax(fmax(fabs(object->corner.column), fabs(object->corner.row)),
                           fmax(object->size.column, object->size.row));
    if (!(furthest <= FURTHEST)) {
        return;
    }
    LedgeJson *added = ledge_json_add_object(parent, key);
    add_tile(added, object->code);
    ledge_art_add_pixels(added, "at", object->corner);
    ledge_art_add_pixels(added, "size", object->size);
    if (shorten(fmod(object->rotation, 360)) != 0) {
        ledge_json_add_number(added, "rotation", shorten(fmod(object->rotation, 360)));
    }
    add_opacity(added, object->opacity);
    add_cells(added, "cells", object->cells);
}

void ledge_art_add_covered(LedgeJson *room, const uint8_t *cells, uint8_t mask, int32_t width,
                           int32_t height) {
    size_t count = (size_t)width * (size_t)height;
    while (count > 0 && !(cells[count - 1] & mask)) {
        count--;
    }
    LedgeJson *rows = count > 0 ? ledge_json_ensure_array(room, "covered") : NULL;
    LedgeText line = {0};
    for (size_t start = 0; ledge_json_type(rows) == LEDGE_JSON_ARRAY && start < count;
         start += (size_t)width) {
        ledge_text_clear(&line);
        for (int32_t column = 0; column < width; column++) {
            ledge_text_append_bytes(&line, cells[start + (size_t)column] & mask ? "#" : ".", 1);
        }
        ledge_json_add_string(rows, NULL, line.failed ? NULL : ledge_text_string(&line));
    }
    ledge_text_free(&line);
}

static char *way_to(const char *folder, const char *name) {
    char *joined = ledge_path_join(folder, name);
    char *tidy = joined ? ledge_path_tidy(joined) : NULL;
    free(joined);
    return tidy;
}

/* Takes `way`, and gives it back if it leads to a picture. */
static char *if_picture(const char *base, char *way) {
    char *path = way ? ledge_path_reach(base, way, &(const char *){NULL}) : NULL;
    bool is_picture = path && !ledge_picture_measure(path, &(PictureHeader){0});
    free(path);
    if (!is_picture) {
        free(way);
    }
    return is_picture ? way : NULL;
}

/* Of "C:/game/art/a.png", it tries "a.png", "art/a.png", "../art/a.png" and so on. */
static char *find_nearby(const char *base, const char *folder, const char *name) {
    enum {
        FOLDERS_TRIED = 3
    };
    char *parent = ledge_path_join(folder, "..");
    char *found = NULL;
    int folders = 0;
    for (const char *tail = name + strlen(name); parent && !found && tail > name && folders <= FOLDERS_TRIED;
         tail--) {
        if (strncmp(tail, "..", 2) == 0) {
            break;
        }
        if (tail[-1] == '/' || tail[-1] == '\\') {
            found = if_picture(base, way_to(folder, tail));
            found = found || folders == 0 ? found : if_picture(base, way_to(parent, tail));
            folders++;
        }
    }
    free(parent);
    return found;
}

char *ledge_art_find_picture(const char *base, const char *folder, const char *name, bool *has_moved) {
    bool is_absolute = ledge_path_is_absolute(name);
    char *way = is_absolute ? strdup(name) : way_to(folder, name);
    char *path = way ? ledge_path_reach(base, way, &(const char *){NULL}) : NULL;
    char *found = is_absolute || (path && !ledge_file_exists(path)) ? find_nearby(base, folder, name) : NULL;
    free(path);
    *has_moved = found != NULL;
    if (found) {
        free(way);
    }
    return found ? found : way;
}

void ledge_art_warn_of_move(Meanings *meanings, const char *name, const char *found, const LedgeJson *place) {
    if (ledge_meanings_is_news(meanings, "moved", name)) {
        ledge_json_warning(meanings->document, place, "the picture \"%s\" %s, so \"%s\" is used", name,
                           ledge_path_is_absolute(name) ? "is an absolute path" : "does not exist", found);
    }
}

const char *ledge_level_tileset_picture(const LedgeLevel *level, const char *name) {
    const LedgeTileArt *art = level->looks ? level->looks->art : NULL;
    for (uint32_t index = 0; art && index < art->image_count; index++) {
        if (strcmp(art->images[index]->name, name) == 0) {
            return art->images[index]->path;
        }
    }
    return NULL;
}
