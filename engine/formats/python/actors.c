/* The player, the enemies and the moving platforms. */
#include "formats/python/reader.h"

#include <math.h>
#include <stdlib.h>

/* Sizes in the source's pixels. */
#define TALL_ENEMY_HEIGHT 60
#define ENEMY_WIDTH 40
#define SLIDER_HEIGHT 22

/* A wrapping lift is out of sight at both of these rows. */
#define WRAP_TOP (-0.5)
#define WRAP_BOTTOM PYTHON_ROWS

static void add_range(LedgeJson *entity, const Room *room, LedgeCell first, LedgeCell last) {
    LedgeJson *range = ledge_json_add_array(entity, "range");
    int32_t widest = room->end - room->first - 1;
    ledge_sketch_add_place(range, NULL, ledge_clamp(first.column - room->first, 0, widest),
                           ledge_clamp(first.row, 0, PYTHON_ROWS - 1));
    ledge_sketch_add_place(range, NULL, ledge_clamp(last.column - room->first, 0, widest),
                           ledge_clamp(last.row, 0, PYTHON_ROWS - 1));
}

/* The source bounds an enemy's edges, and Ledge the places that it stands in. */
static void add_roamer(const PythonLevel *level, const Room *room, const Entry *enemy,
                       const LedgeJson *model) {
    LedgeCell cell = ledge_python_free_cell(level, ledge_python_column(enemy->x), enemy->y);
    LedgeJson *entity = ledge_python_add_entity(room, model, enemy, cell.column, cell.row);
    if (enemy->direction) {
        ledge_json_add_string(entity, "facing", "right");
    }
    LedgeCell first = cell;
    LedgeCell last = cell;
    if (enemy->type == ENEMY_FLIER && enemy->is_vertical) {
        first.row = ledge_python_row(enemy->range_start + TALL_ENEMY_HEIGHT) - 1;
        last.row = ledge_max(first.row, ledge_python_row(enemy->range_end) - 1);
    } else {
        first.column = ledge_python_column(enemy->range_start);
        last.column = ledge_max(first.column, ledge_python_column(enemy->range_end) - 1);
    }
    if (enemy->range) {
        add_range(entity, room, first, last);
    } else if (enemy->type == ENEMY_FLIER) {
        ledge_json_warning(level->document, enemy->value,
                           "this flier has no range, so it flies up and down here and not straight on");
    }
}

static void add_pipe_dweller(const PythonLevel *level, const Room *room, const Entry *enemy,
                             const LedgeJson *model) {
    const Pipe *pipe = ledge_python_pipe_at(level, enemy->x + ENEMY_WIDTH / 2.0, enemy->y + 1);
    if (pipe && pipe->entry->type != PIPE_FROM_LEFT) {
        ledge_python_add_entity(room, model, enemy, pipe->corner.column + 0.5, pipe->corner.row - 1);
        return;
    }
    int32_t feet = enemy->range ? enemy->range_start + TALL_ENEMY_HEIGHT : enemy->y;
    LedgeCell cell = ledge_python_free_cell(level, ledge_python_column(enemy->x), feet);
    ledge_python_add_entity(room, model, enemy, cell.column, cell.row);
}

static void add_enemy(const PythonLevel *level, const Entry *enemy) {
    int32_t column = ledge_python_column(enemy->x);
    const Room *room = ledge_python_room_for(level, enemy, column);
    const LedgeJson *model = ledge_python_meaning(level, "enemy", enemy->type);
    if (!room) {
        return;
    }
    if (enemy->type == ENEMY_TURNING) {
        LedgeJson *entity = ledge_python_add_entity(room, model, enemy, column, ledge_python_row(enemy->y));
        ledge_json_add_number(entity, "length", enemy->num);
    } else if (enemy->type == ENEMY_IN_PIPE) {
        add_pipe_dweller(level, room, enemy, model);
    } else {
        add_roamer(level, room, enemy, model);
    }
}

/* A slider's way, in cells along its own axis. */
typedef struct Course {
    double from, to, start;
    bool wraps, returning;
} Course;

static Course level_course(const Entry *slider) {
    return (Course){.from = ledge_python_column(slider->range_start),
                    .to = ledge_python_column(slider->range_end),
                    .start = slider->x / PYTHON_TILE,
                    .returning = slider->velocity < 0};
}

static Course upright_course(const Entry *slider) {
    bool leaves_top = slider->range_start < -SLIDER_HEIGHT;
    bool leaves_bottom = slider->range_end > PYTHON_SCREEN_HEIGHT + SLIDER_HEIGHT;
    double top = leaves_top ? WRAP_TOP : ledge_python_row(slider->range_start);
    double bottom =
        leaves_bottom ? WRAP_BOTTOM : fmax(top, ledge_python_row(slider->range_end - SLIDER_HEIGHT));
    Course course = {.from = top,
                     .to = bottom,
                     .wraps = leaves_top || leaves_bottom,
                     .start = (slider->y - PYTHON_GROUND_LINE) / PYTHON_TILE + PYTHON_ROWS - 1};
    course.returning = !course.wraps && slider->velocity < 0;
    if (leaves_top && (slider->velocity < 0 || !leaves_bottom)) {
        course.from = bottom;
        course.to = top;
    }
    return course;
}

static double phase_of(Course course) {
    double length = course.to - course.from;
    double share = length == 0 ? 0 : fmin(fmax((course.start - course.from) / length, 0), 1);
    double phase = course.wraps ? share : course.returning ? 1 - share / 2 : share / 2;
    return fmod(round(phase * 1000), 1000) / 1000;
}

static void add_slider(const PythonLevel *level, const Entry *slider) {
    LedgeCell cell = {ledge_python_column(slider->x), ledge_python_row(slider->y)};
    Room *room = ledge_python_room_for(level, slider, cell.column);
    if (!room) {
        return;
    }
    bool upright = slider->direction == 1;
    Course course = upright ? upright_course(slider) : level_course(slider);
    room->has_lift |= upright;
    LedgeJson *entity =
        ledge_python_add_entity(room, ledge_json_get(level->sketch.table.root, "slider"), slider,
                                upright ? cell.column : course.from, upright ? course.from : cell.row);
    ledge_json_add_number(entity, "width", slider->num);
    ledge_sketch_add_place(ledge_json_add_array(entity, "path"), NULL,
                           (upright ? cell.column : course.to) - room->first, upright ? course.to : cell.row);
    ledge_json_add_number(entity, "speed",
                          round(abs(slider->velocity) * LEDGE_TILE_PIXELS / PYTHON_TILE * 1000) / 1000);
    if (course.wraps) {
        ledge_json_add_string(entity, "mode", "wrap");
    }
    if (phase_of(course) > 0) {
        ledge_json_add_number(entity, "phase", phase_of(course));
    }
}

void ledge_python_add_actors(PythonLevel *level) {
    const Entry *map = level->maps.items;
    LedgeCell start = ledge_python_arrival(level, map);
    ledge_python_add_entity(level->rooms, ledge_json_get(level->sketch.palette.root, "start"), map,
                            start.column, start.row);
    EACH_ENTRY(enemy, level->enemies) {
        add_enemy(level, enemy);
    }
    EACH_ENTRY(slider, level->sliders) {
        add_slider(level, slider);
    }
}
