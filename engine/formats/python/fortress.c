/* The last room of a world. Its bridge, lever, moat and pivots are only in the source's painted picture, so
 * they are worked out from where the enemies and the trigger are. */
#include "formats/python/reader.h"

void ledge_python_find_fortresses(PythonLevel *level) {
    EACH_ENTRY(enemy, level->enemies) {
        Room *room = ledge_python_room_at(level, ledge_python_column(enemy->x));
        if (room && (enemy->type == ENEMY_TURNING || enemy->type == ENEMY_LAST_FOE)) {
            room->fortress = true;
        }
    }
}

static void draw_pivot(PythonLevel *level, const Entry *enemy) {
    LedgeCell cell = {ledge_python_column(enemy->x), ledge_python_row(enemy->y)};
    char present = ledge_drawing_get(&level->strip, cell.column, cell.row);
    if (present == ledge_python_character(level, "ground") ||
        present == ledge_python_character(level, "masonry")) {
        ledge_drawing_set(&level->strip, cell.column, cell.row, ledge_python_character(level, "pivot"));
    }
}

static bool is_solid(const PythonLevel *level, int32_t column, int32_t row) {
    return ledge_sketch_is_solid(&level->sketch, &level->strip, column, row);
}

/* Goes one way along the thin floor under the enemy. It closes a last gap of one cell, which snapping leaves
 * where the source had a crack. */
static void draw_span(PythonLevel *level, LedgeCell cell, int32_t direction) {
    char masonry = ledge_python_character(level, "masonry");
    char span = ledge_python_character(level, "span");
    int32_t column = cell.column;
    for (; ledge_drawing_get(&level->strip, column, cell.row) == masonry &&
           !is_solid(level, column, cell.row + 1);
         column += direction) {
        ledge_drawing_set(&level->strip, column, cell.row, span);
    }
    if (ledge_drawing_get(&level->strip, column - direction, cell.row) == span &&
        ledge_drawing_get(&level->strip, column, cell.row) == level->sketch.blank &&
        is_solid(level, column + direction, cell.row)) {
        ledge_drawing_set(&level->strip, column, cell.row, span);
    }
}

/* A lift may dip into a pit and bring the player up again, so a room with one gets no moat. */
static void draw_moat(PythonLevel *level, const Room *room) {
    char moat = ledge_python_character(level, "moat");
    for (int32_t column = room->first; room->fortress && !room->has_lift && column < room->end; column++) {
        if (ledge_drawing_get(&level->strip, column, PYTHON_ROWS - 1) == level->sketch.blank) {
            ledge_drawing_set(&level->strip, column, PYTHON_ROWS - 1, moat);
        }
    }
}

void ledge_python_furnish_fortresses(PythonLevel *level) {
    EACH_ENTRY(enemy, level->enemies) {
        LedgeCell floor = {ledge_python_column(enemy->x), ledge_python_row(enemy->y)};
        const Room *room = ledge_python_room_at(level, floor.column);
        if (enemy->type == ENEMY_TURNING) {
            draw_pivot(level, enemy);
        } else if (enemy->type == ENEMY_LAST_FOE && room && room->has_lever) {
            draw_span(level, floor, 1);
            draw_span(level, (LedgeCell){floor.column - 1, floor.row}, -1);
        }
    }
    for (size_t index = 0; index < level->room_count; index++) {
        draw_moat(level, &level->rooms[index]);
    }
}
