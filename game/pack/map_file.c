/* Reads a pack file's "map". */
#include "ledge/pack.h"
#include "pack/course_reader.h"
#include "pack/keys.h"

#include <stdlib.h>
#include <string.h>

#define SIDE_LIMIT 500 /* in cells */
#define SYMBOL_LIMIT 200

#define WATER_SYMBOLS ".~ "
#define LAND_SYMBOL '#'

/* In the order of MAP_TREE and the rest. */
static const struct {
    char symbol;
    const char *sprite;
} usual_scenery[] = {{'T', "map.tree"}, {'^', "map.hill"}, {'*', "map.flowers"}, {'h', "map.house"}};

typedef struct Symbol {
    uint32_t character;
    MapCell cell;
} Symbol;

typedef struct MapReader {
    CourseReader *course;
    const LedgeDocument *document;
    WorldMap *map;
    LedgeSprites *sprites;
    Symbol symbols[SYMBOL_LIMIT];
    size_t symbol_count;
} MapReader;

bool map_read_place(const LedgeDocument *document, const LedgeJson *value, LedgePoint *place) {
    if (ledge_json_type(value) == LEDGE_JSON_MISSING) {
        return false;
    }
    if (ledge_json_type(value) != LEDGE_JSON_ARRAY || ledge_json_count(value) != 2) {
        ledge_json_mismatch(document, value, "[column, row]");
        return false;
    }
    const LedgeJson *column = ledge_json_first(value);
    LedgeVector cells;
    if (!ledge_json_read_fixed(document, column, 0, LEDGE_FIXED(SIDE_LIMIT), &cells.x) ||
        !ledge_json_read_fixed(document, ledge_json_next(column), 0, LEDGE_FIXED(SIDE_LIMIT), &cells.y)) {
        return false;
    }
    *place = (LedgePoint){ledge_fixed_round(cells.x * MAP_CELL) + MAP_CELL / 2,
                          ledge_fixed_round(cells.y * MAP_CELL) + MAP_CELL / 2};
    return true;
}

/* NULL if it is left out or wrong. */
static const char *read_name(const MapReader *reader, const LedgeJson *value, PackType type) {
    const char *name = NULL;
    KeyReader from = {reader->course->reader, reader->document, reader->sprites};
    return pack_read_value(&from, value, &(PackKey){.type = type}, &name) ? name : NULL;
}

/* As a MapCell counts it. */
static uint8_t number_of(const MapReader *reader, Names *names, const char *name) {
    reader->course->out_of_memory |= name && !names_add(names, name, &reader->course->pack->arena);
    return name ? (uint8_t)(names_find(*names, name) + 1) : 0;
}

static void read_symbol(MapReader *reader, const LedgeJson *member) {
    const char *key = ledge_json_key(member);
    Symbol symbol = {ledge_utf8_next(&key), {.land = 1}};
    if (!symbol.character || *key) {
        ledge_json_key_error(reader->document, member, "a legend's key is one character");
        return;
    }
    if (reader->symbol_count == SYMBOL_LIMIT) {
        ledge_json_key_error(reader->document, member, "a map's legend has at most %d symbols", SYMBOL_LIMIT);
        return;
    }
    const LedgeJson *sprite = member;
    if (ledge_json_type(member) == LEDGE_JSON_OBJECT) {
        ledge_json_check_keys(reader->document, member, NULL,
                              (const char *const[]){"sprite", "theme", "water", NULL});
        const char *theme = read_name(reader, ledge_json_get(member, "theme"), PACK_THEME);
        bool is_water = false;
        ledge_json_read_boolean(reader->document, ledge_json_get(member, "water"), &is_water);
        symbol.cell.land = is_water ? 0 : theme ? number_of(reader, &reader->map->themes, theme) : 1;
        sprite = ledge_json_get(member, "sprite");
    }
    symbol.cell.scenery = number_of(reader, &reader->map->scenery, read_name(reader, sprite, PACK_PICTURE));
    reader->symbols[reader->symbol_count++] = symbol;
}

/* False for a character that means nothing, which is taken for land. */
static bool find_symbol(const MapReader *reader, uint32_t character, MapCell *cell) {
    for (size_t index = 0; index < reader->symbol_count; index++) {
        if (reader->symbols[index].character == character) {
            *cell = reader->symbols[index].cell;
            return true;
        }
    }
    *cell = (MapCell){.land = character > 127 || !strchr(WATER_SYMBOLS, (int)character)};
    for (size_t index = 0; index < LEDGE_COUNT(usual_scenery); index++) {
        cell->scenery =
            character == (uint32_t)usual_scenery[index].symbol ? (uint8_t)(index + 1) : cell->scenery;
    }
    return !cell->land || cell->scenery || character == LAND_SYMBOL;
}

static void read_row(const MapReader *reader, const LedgeJson *row, MapCell *cell) {
    const char *text = ledge_json_string(row);
    bool warned = false;
    for (const char *next = text; *next; cell++) {
        const char *here = next;
        if (!find_symbol(reader, ledge_utf8_next(&next), cell) && !warned) {
            ledge_report(
                reader->document->diagnostics, LEDGE_WARNING, &reader->document->source,
                ledge_json_character_offset(reader->document, row, (size_t)(here - text)),
                "\"%.*s\" is not in the map's \"legend\", so it is drawn as land; the usual symbols are "
                ". for water, # for land, and T ^ * h for scenery",
                (int)(next - here), here);
            warned = true;
        }
    }
}

static bool measure_rows(const MapReader *reader, const LedgeJson *rows, LedgeRectangle *grid) {
    LEDGE_JSON_EACH(row, rows) {
        const char *text;
        if (!ledge_json_read_string(reader->document, row, &text)) {
            return false;
        }
        size_t length = ledge_utf8_count(text, strlen(text));
        if (length > SIDE_LIMIT || ++grid->height > SIDE_LIMIT) {
            ledge_json_error(reader->document, row, "a map has at most %d columns and as many rows",
                             SIDE_LIMIT);
            return false;
        }
        grid->width = ledge_max(grid->width, (int32_t)length);
    }
    return grid->width > 0;
}

static void read_tiles(MapReader *reader, const LedgeJson *rows, const LedgeJson *legend) {
    WorldMap *map = reader->map;
    LedgeRectangle grid = {0};
    if (!ledge_json_expect(reader->document, rows, LEDGE_JSON_ARRAY) || !measure_rows(reader, rows, &grid)) {
        return;
    }
    number_of(reader, &map->themes, map->theme ? map->theme : "outdoors");
    LEDGE_JSON_EACH(member, ledge_json_expect(reader->document, legend, LEDGE_JSON_OBJECT) ? legend : NULL) {
        read_symbol(reader, member);
    }
    map->cells = ledge_arena_allocate(&reader->course->pack->arena, (size_t)grid.width * (size_t)grid.height,
                                      sizeof *map->cells);
    reader->course->out_of_memory |= !map->cells;
    MapCell *first = map->cells;
    LEDGE_JSON_EACH(row, first ? rows : NULL) {
        map->grid = grid;
        read_row(reader, row, first);
        first += grid.width;
    }
}

static void read_marks(const MapReader *reader) {
    PackLevel *levels = reader->course->pack->levels.items;
    for (uint32_t index = 0; index < reader->course->entries.count; index++) {
        const LedgeJson *entry = reader->course->entries.items[index].value;
        levels[index].sprite = read_name(reader, ledge_json_get(entry, "sprite"), PACK_PICTURE);
        for (uint32_t other = 0; levels[index].has_place && other < index; other++) {
            if (levels[other].has_place &&
                map_distance(levels[other].place, levels[index].place) < MAP_CELL) {
                ledge_json_warning(reader->document, ledge_json_get(entry, "at"),
                                   "\"%s\" is in this place too, so this level will be put elsewhere",
                                   levels[other].file);
                levels[index].has_place = false;
            }
        }
    }
}

static void warn_of_no_map(const CourseReader *course) {
    for (uint32_t index = 0; index < course->entries.count; index++) {
        const LedgeJson *place = ledge_json_get(course->entries.items[index].value, "at");
        if (place) {
            ledge_json_warning(course->document, place,
                               "this is a place on the map, but there is none; add \"map\": {}");
            return;
        }
    }
}

void map_read(CourseReader *course, const LedgeJson *value) {
    static const char *const keys[] = {"backdrop", "tiles", "legend", "theme", "music", NULL};
    if (!value) {
        warn_of_no_map(course);
    }
    if (!ledge_json_expect(course->document, value, LEDGE_JSON_OBJECT)) {
        return;
    }
    Pack *pack = course->pack;
    WorldMap *map = ledge_arena_allocate(&pack->arena, 1, sizeof *map);
    if (!map) {
        course->out_of_memory = true;
        return;
    }
    char *folder = ledge_pack_find(pack->file);
    MapReader reader = {course, course->document, map, .sprites = pack_load_sprites(folder)};
    free(folder);
    ledge_json_check_keys(course->document, value, NULL, keys);
    map->backdrop = read_name(&reader, ledge_json_get(value, "backdrop"), PACK_PICTURE);
    map->theme = read_name(&reader, ledge_json_get(value, "theme"), PACK_THEME);
    map->music = read_name(&reader, ledge_json_get(value, "music"), PACK_TUNE);
    for (size_t index = 0; index < LEDGE_COUNT(usual_scenery); index++) {
        number_of(&reader, &map->scenery, usual_scenery[index].sprite);
    }
    read_tiles(&reader, ledge_json_get(value, "tiles"), ledge_json_get(value, "legend"));
    read_marks(&reader);
    ledge_sprites_destroy(reader.sprites);
    course->out_of_memory = course->out_of_memory || !map_lay_out(map, pack) ||
                            (!map->cells && !map->backdrop && !map_raise_island(map, pack));
    pack->map = map;
}
