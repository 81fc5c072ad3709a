/* What the parts of the PythonSuperMario reader share. The rooms lie side by side on one strip of cells,
 * which is drawn whole and cut up at the end. */
#ifndef FORMATS_PYTHON_READER_H
#define FORMATS_PYTHON_READER_H

#include "formats/sketch.h"

/* The source's measures, in its pixels. */
#define PYTHON_TILE 42.86
#define PYTHON_GROUND_LINE 538
#define PYTHON_SCREEN_HEIGHT 600
#define PYTHON_ROWS 14

/* An entry of any of the file's lists. A number that it does not give is 0, except `velocity` and
 * `brick_num`, which are 1. */
typedef struct Entry {
    const LedgeJson *value;
    int32_t x, y, width, height, type, color, direction, num, brick_num, velocity;
    int32_t range, range_start, range_end, is_vertical, enemy_groupid, map_index;
    int32_t start_x, end_x, player_x, player_y;
} Entry;

typedef struct Entries {
    Entry *items;
    size_t count;
} Entries;

#define EACH_ENTRY(entry, list) \
    for (const Entry *(entry) = (list).items; (entry) && (entry) < (list).items + (list).count; (entry)++)

typedef enum PipeType {
    PIPE_PLAIN,
    PIPE_FROM_ABOVE,
    PIPE_FROM_LEFT,
} PipeType;

typedef enum EnemyType {
    ENEMY_FLIER = 2,
    ENEMY_IN_PIPE,
    ENEMY_TURNING,
    ENEMY_LAST_FOE,
} EnemyType;

typedef enum TriggerType {
    TRIGGER_WAKE,
    TRIGGER_POLE,
    TRIGGER_GATE,
    TRIGGER_HIDDEN_LIFE,
    TRIGGER_WALK_IN,
    TRIGGER_COME_UP,
    TRIGGER_GO_TO,
    TRIGGER_END_FIGHT,
} TriggerType;

/* One of the file's maps, or several that overlap. */
typedef struct Room {
    int32_t first, end; /* columns of the strip */
    char name[32];
    LedgeJson *tree;
    size_t offset;
    bool fortress, has_lift, has_lever;
    int32_t darkness; /* its underground bricks, less the others */
} Room;

typedef struct Pipe {
    const Entry *entry;
    LedgeCell corner;
    bool leads_somewhere;
} Pipe;

typedef struct PythonLevel {
    Sketch sketch;
    const LedgeDocument *document;
    Entries maps, grounds, steps, pipes, bricks, boxes, coins, sliders, enemies, triggers;
    Drawing strip;
    size_t cells_drawn;
    Room *rooms; /* the first is the start */
    size_t room_count;
    Room **room_of_column;
    Pipe *pipe_list;
    Pipe **pipe_of_cell; /* a pipe claims its own cells, and those that the player sinks through */
} PythonLevel;

/* ---- entries.c ---- */

/* Reads every list, and reports what is malformed. Returns whether all was well. */
bool ledge_python_read_entries(PythonLevel *level);

/* The table's meaning for an entry's type in a list such as "box". */
const LedgeJson *ledge_python_meaning(const PythonLevel *level, const char *list, int32_t type);

/* ---- rooms.c ---- */

/* The nearest edge of a cell. */
int32_t ledge_python_column(double x);
int32_t ledge_python_row(double y);

bool ledge_python_lay_out_rooms(PythonLevel *level);

/* NULL for a column that is in no room. */
Room *ledge_python_room_at(const PythonLevel *level, int32_t column);

/* The same, and warns that the entry is left out if there is none. */
Room *ledge_python_room_for(const PythonLevel *level, const Entry *entry, int32_t column);

/* The cell of a body with its feet at `y`, or the nearest free one above that. */
LedgeCell ledge_python_free_cell(const PythonLevel *level, int32_t column, int32_t y);

/* Where a map puts the player. */
LedgeCell ledge_python_arrival(const PythonLevel *level, const Entry *map);

/* Adds an entity at a place of the strip. */
LedgeJson *ledge_python_add_entity(const Room *room, const LedgeJson *model, const Entry *entry,
                                   double column, double row);

void ledge_python_cut_rooms(PythonLevel *level);

/* ---- terrain.c ---- */

/* The table's character for a key such as "ground". */
char ledge_python_character(const PythonLevel *level, const char *key);

/* Returns false if the file asks for too much. */
bool ledge_python_draw_terrain(PythonLevel *level);

/* Draws one cell, with a warning if something else has it. */
void ledge_python_draw_block(PythonLevel *level, const Entry *entry, LedgeCell cell, char character);

/* The pipe that claims the cell that holds a point, or NULL. */
Pipe *ledge_python_pipe_at(const PythonLevel *level, double x, double y);

/* ---- fortress.c ---- */

/* Marks the rooms that hold a fortress's enemies. It comes before any drawing. */
void ledge_python_find_fortresses(PythonLevel *level);

/* Draws what the source only painted in them. It comes after all other drawing. */
void ledge_python_furnish_fortresses(PythonLevel *level);

/* ---- actors.c and triggers.c ---- */

void ledge_python_add_actors(PythonLevel *level);
void ledge_python_add_triggers(PythonLevel *level);

#endif
