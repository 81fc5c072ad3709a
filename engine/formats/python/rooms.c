/* The strip, and the rooms that it is cut into. */
#include "formats/python/reader.h"
#include "json/build.h"

#include <math.h>
#include <string.h>

/* With no "maps", there is one room, the player starts here, and the room ends after its last entry. */
#define LONE_PLAYER_X 110
#define LONE_LEAST_WIDTH 800

int32_t ledge_python_column(double x) {
    return (int32_t)floor(x / PYTHON_TILE + 0.6);
}

int32_t ledge_python_row(double y) {
    return (int32_t)floor((y - PYTHON_GROUND_LINE) / PYTHON_TILE + 13.5);
}

static bool add_lone_map(PythonLevel *level) {
    Entry *map = ledge_sketch_allocate(&level->sketch, 1, sizeof *map);
    if (!map) {
        return false;
    }
    *map = (Entry){.value = level->document->root,
                   .end_x = LONE_LEAST_WIDTH,
                   .player_x = LONE_PLAYER_X,
                   .player_y = PYTHON_GROUND_LINE};
    const Entries lists[] = {level->grounds, level->steps,   level->pipes,   level->bricks,  level->boxes,
                             level->coins,   level->sliders, level->enemies, level->triggers};
    for (size_t index = 0; index < LEDGE_COUNT(lists); index++) {
        EACH_ENTRY(entry, lists[index]) {
            int32_t tiles = entry->direction == 0 ? entry->brick_num : 1;
            map->end_x =
                ledge_max(map->end_x, entry->x + ledge_max(entry->width, (int32_t)ceil(tiles * PYTHON_TILE)));
        }
    }
    level->maps = (Entries){map, 1};
    return true;
}

static int32_t end_of(const Entry *map) {
    return ledge_max(ledge_python_column(map->end_x), ledge_python_column(map->start_x) + 1);
}

/* Maps that overlap are views of the same ground, so they make one room, which remembers its coins and
 * bricks whichever way the player comes in. `joined` says of each column whether a map holds both it and the
 * one before. */
static void add_room(PythonLevel *level, const Entry *map, const int32_t *joined) {
    Room *room = &level->rooms[level->room_count++];
    *room = (Room){.first = ledge_python_column(map->start_x), .offset = ledge_json_offset(map->value)};
    while (joined[room->first]) {
        room->first--;
    }
    room->end = room->first;
    do {
        level->room_of_column[room->end++] = room;
    } while (joined[room->end]);
    if (room == level->rooms) {
        (void)snprintf(room->name, sizeof room->name, "main");
        room->tree = level->sketch.root;
        return;
    }

    (void)snprintf(room->name, sizeof room->name, "map_%td", map - level->maps.items);
    room->tree = ledge_json_add_object(ledge_json_ensure_object(level->sketch.root, "areas"), room->name);
    ledge_json_place(room->tree, room->offset);
}

bool ledge_python_lay_out_rooms(PythonLevel *level) {
    if (level->maps.count == 0 && !add_lone_map(level)) {
        return false;
    }
    size_t width = 0;
    EACH_ENTRY(map, level->maps) {
        width = (size_t)ledge_max((int32_t)width, end_of(map));
    }
    if (!ledge_sketch_new_drawing(&level->sketch, &level->strip, width, PYTHON_ROWS, 0)) {
        return false;
    }
    int32_t *joined = ledge_sketch_allocate(&level->sketch, width + 1, sizeof *joined);
    level->rooms = ledge_sketch_allocate(&level->sketch, level->maps.count, sizeof(Room));
    level->room_of_column = ledge_sketch_allocate(&level->sketch, width, sizeof(Room *));
    if (!joined || !level->rooms || !level->room_of_column) {
        return false;
    }
    EACH_ENTRY(map, level->maps) {
        joined[ledge_python_column(map->start_x) + 1]++;
        joined[end_of(map)]--;
    }
    for (size_t column = 1; column <= width; column++) {
        joined[column] += joined[column - 1];
    }
    EACH_ENTRY(map, level->maps) {
        if (!ledge_python_room_at(level, ledge_python_column(map->start_x))) {
            add_room(level, map, joined);
        }
    }
    return true;
}

Room *ledge_python_room_at(const PythonLevel *level, int32_t column) {
    return column >= 0 && column < level->strip.width ? level->room_of_column[column] : NULL;
}

Room *ledge_python_room_for(const PythonLevel *level, const Entry *entry, int32_t column) {
    Room *room = ledge_python_room_at(level, column);
    if (!room) {
        ledge_json_warning(level->document, entry->value, "this is outside every map, so it is left out");
    }
    return room;
}

LedgeCell ledge_python_free_cell(const PythonLevel *level, int32_t column, int32_t y) {
    LedgeCell cell = {column, ledge_clamp(ledge_python_row(y) - 1, 0, PYTHON_ROWS - 1)};
    /* Snapping can put a body that stood beside a wall inside it. */
    static const LedgeCell nudges[] = {{0, 0}, {0, -1}, {-1, 0}, {1, 0}};
    for (size_t index = 0; index < LEDGE_COUNT(nudges); index++) {
        LedgeCell near = {column + nudges[index].column, cell.row + nudges[index].row};
        if (near.row >= 0 &&
            ledge_python_room_at(level, near.column) == ledge_python_room_at(level, column) &&
            !ledge_sketch_is_solid(&level->sketch, &level->strip, near.column, near.row)) {
            return near;
        }
    }
    while (ledge_sketch_is_solid(&level->sketch, &level->strip, column, cell.row)) {
        cell.row--;
    }
    return cell;
}

LedgeCell ledge_python_arrival(const PythonLevel *level, const Entry *map) {
    int32_t column = ledge_python_column(map->start_x + map->player_x);
    return ledge_python_free_cell(
        level, ledge_clamp(column, ledge_python_column(map->start_x), end_of(map) - 1), map->player_y);
}

LedgeJson *ledge_python_add_entity(const Room *room, const LedgeJson *model, const Entry *entry,
                                   double column, double row) {
    return ledge_sketch_add_entity(room->tree, model, column - room->first, row,
                                   ledge_json_offset(entry->value));
}

static const char *choose_theme(const PythonLevel *level, const Room *room) {
    if (room->fortress) {
        return "fortress_theme";
    }
    if (room->darkness > 0) {
        return "dark_theme";
    }
    /* A room that is largely gaps, with nothing built in it, is high up. */
    int32_t gaps = 0;
    for (int32_t column = room->first; column < room->end; column++) {
        gaps += !ledge_sketch_is_solid(&level->sketch, &level->strip, column, PYTHON_ROWS - 1);
    }
    return room->darkness == 0 && gaps * 3 > room->end - room->first ? "high_theme" : "plain_theme";
}

void ledge_python_cut_rooms(PythonLevel *level) {
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++) {
        Drawing drawing;
        if (!ledge_sketch_new_drawing(&level->sketch, &drawing, (size_t)(room->end - room->first),
                                      PYTHON_ROWS, room->offset)) {
            return;
        }
        for (int32_t row = 0; row < drawing.height; row++) {
            for (int32_t column = 0; column < drawing.width; column++) {
                ledge_drawing_set(&drawing, column, row,
                                  ledge_drawing_get(&level->strip, room->first + column, row));
            }
        }
        ledge_json_add_string(room->tree, "theme",
                              ledge_sketch_characters(&level->sketch.table, choose_theme(level, room), 1));
        ledge_sketch_add_tiles(&level->sketch, room->tree, &drawing);
        /* Its entities were added first, but read better after the tiles. */
        LedgeJson *entities = ledge_json_get(room->tree, "entities");
        if (ledge_json_add_copy(room->tree, "entities", entities)) {
            ledge_json_remove(room->tree, entities);
        }
    }
}
