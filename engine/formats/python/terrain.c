/* Ground, steps, pipes, bricks, boxes and coins, drawn on the strip. */
#include "formats/python/reader.h"

#define UNDERGROUND_COLOR 1

/* Cells from `first` up to but not including `end`. */
typedef struct Span {
    LedgeCell first, end;
} Span;

char ledge_python_character(const PythonLevel *level, const char *key) {
    return ledge_sketch_characters(&level->sketch.table, key, 1)[0];
}

static LedgeCell corner_of(const Entry *entry) {
    return (LedgeCell){ledge_python_column(entry->x), ledge_python_row(entry->y)};
}

/* A solid stays at least a cell each way. */
static Span span_of(const Entry *entry) {
    LedgeCell first = corner_of(entry);
    return (Span){first,
                  {ledge_max(ledge_python_column(entry->x + entry->width), first.column + 1),
                   ledge_max(ledge_python_row(entry->y + entry->height), first.row + 1)}};
}

/* Cuts a span to the strip. Returns false, with a message, if nothing of it is to be drawn. */
static bool clip(PythonLevel *level, const Entry *entry, Span *span) {
    span->first = (LedgeCell){ledge_max(span->first.column, 0), ledge_max(span->first.row, 0)};
    span->end =
        (LedgeCell){ledge_min(span->end.column, level->strip.width), ledge_min(span->end.row, PYTHON_ROWS)};
    if (level->cells_drawn > LEDGE_LEVEL_CELL_LIMIT) {
        return false;
    }
    bool seen = false;
    for (int32_t column = span->first.column; span->first.row < span->end.row && column < span->end.column;
         column++) {
        seen |= ledge_python_room_at(level, column) != NULL;
        level->cells_drawn += (size_t)(span->end.row - span->first.row);
    }
    if (level->cells_drawn > LEDGE_LEVEL_CELL_LIMIT) {
        ledge_json_error(level->document, entry->value,
                         "the entries up to this one cover more than the limit of 16 million cells");
    }
    return seen || ledge_python_room_for(level, entry, LEDGE_NONE);
}

/* Draws columns of `even` and `odd` by turns. */
static void fill(PythonLevel *level, Span span, char even, char odd) {
    for (int32_t row = span.first.row; row < span.end.row; row++) {
        for (int32_t column = span.first.column; column < span.end.column; column++) {
            ledge_drawing_set(&level->strip, column, row,
                              (char)((column - span.first.column) % 2 ? odd : even));
        }
    }
}

/* Ground hides the foot of a step that reaches into it, but not the rim of a pipe that is sunk in it. */
static void draw_ground(PythonLevel *level, const Entry *entry) {
    Span span = span_of(entry);
    if (!clip(level, entry, &span)) {
        return;
    }
    char ground = ledge_python_character(level, "ground");
    const char *wide = ledge_sketch_characters(&level->sketch.palette, "wide_pipe", 4);
    const char *lying = ledge_sketch_characters(&level->sketch.palette, "lying_pipe", 4);
    for (int32_t row = span.first.row; row < span.end.row; row++) {
        for (int32_t column = span.first.column; column < span.end.column; column++) {
            char present = ledge_drawing_get(&level->strip, column, row);
            if (present != wide[0] && present != wide[1] && !ledge_character_is_among(present, lying)) {
                ledge_drawing_set(&level->strip, column, row, ground);
            }
        }
    }
}

static Pipe **pipe_slot(const PythonLevel *level, int32_t column, int32_t row) {
    bool inside = ledge_drawing_get(&level->strip, column, row) != '\0';
    return inside ? &level->pipe_of_cell[(size_t)column * PYTHON_ROWS + (size_t)row] : NULL;
}

Pipe *ledge_python_pipe_at(const PythonLevel *level, double x, double y) {
    int32_t row = ledge_min(ledge_python_row(y - PYTHON_TILE / 2), PYTHON_ROWS - 1);
    Pipe **slot = pipe_slot(level, ledge_python_column(x - PYTHON_TILE / 2), row);
    return slot ? *slot : NULL;
}

static void claim(PythonLevel *level, Pipe *pipe, Span span) {
    for (int32_t row = span.first.row; row < ledge_min(span.end.row, PYTHON_ROWS); row++) {
        for (int32_t column = span.first.column; column < span.end.column; column++) {
            Pipe **slot = pipe_slot(level, column, row);
            if (slot) {
                *slot = pipe;
            }
        }
    }
}

static void draw_pipe(PythonLevel *level, const Entry *entry, Pipe *pipe) {
    LedgeCell corner = corner_of(entry);
    bool lying = entry->type == PIPE_FROM_LEFT;
    Span span = {corner, {corner.column + 2, lying ? corner.row + 2 : span_of(entry).end.row}};
    *pipe = (Pipe){.entry = entry, .corner = corner};
    if (!clip(level, entry, &span)) {
        pipe->entry = NULL;
        return;
    }
    const char *pieces =
        ledge_sketch_characters(&level->sketch.palette, lying ? "lying_pipe" : "wide_pipe", 4);
    for (int32_t row = span.first.row; row < span.end.row; row++) {
        for (int32_t across = 0; across < 2; across++) {
            int32_t down = row > corner.row;
            ledge_drawing_set(&level->strip, corner.column + across, row,
                              pieces[lying ? across * 2 + down : down * 2 + across]);
        }
    }
    span.end.column += lying;
    span.end.row += lying ? 0 : 2;
    claim(level, pipe, span);
}

/* The upright pipe that a lying one runs into is a step in the file, and a pipe only in the picture. */
static bool is_shaft(const PythonLevel *level, Span span) {
    const char *lying = ledge_sketch_characters(&level->sketch.palette, "lying_pipe", 4);
    for (int32_t row = span.first.row; span.end.column - span.first.column == 2 && row < span.end.row;
         row++) {
        if (ledge_drawing_get(&level->strip, span.first.column - 1, row) == lying[2]) {
            return true;
        }
    }
    return false;
}

static void draw_step(PythonLevel *level, const Entry *entry) {
    Span span = span_of(entry);
    if (!clip(level, entry, &span)) {
        return;
    }
    if (is_shaft(level, span)) {
        const char *wide = ledge_sketch_characters(&level->sketch.palette, "wide_pipe", 4);
        fill(level, span, wide[2], wide[3]);
        return;
    }
    const Room *room = ledge_python_room_at(level, span.first.column);
    char character = ledge_python_character(level, room && room->fortress ? "masonry" : "step");
    fill(level, span, character, character);
}

/* Whether a cell is a step with nothing under it, next to a lower one that stands on something. */
static bool is_outer_step(const PythonLevel *level, int32_t column, int32_t row, char step) {
    const Drawing *strip = &level->strip;
    if (ledge_drawing_get(strip, column, row) != step ||
        ledge_sketch_is_solid(&level->sketch, strip, column, row - 1)) {
        return false;
    }
    for (int32_t side = column - 1; side <= column + 1; side += 2) {
        if (ledge_drawing_get(strip, side, row + 1) == step &&
            ledge_sketch_is_solid(&level->sketch, strip, side, row + 2)) {
            return true;
        }
    }
    return false;
}

/* A hollow with a coin or a brick in it, or with no floor, is meant to be there. */
static void fill_staircases(PythonLevel *level) {
    char step = ledge_python_character(level, "step");
    char ground = ledge_python_character(level, "ground");
    for (int32_t row = PYTHON_ROWS - 1; row >= 0; row--) {
        for (int32_t column = 0; column < level->strip.width; column++) {
            if (!is_outer_step(level, column, row, step)) {
                continue;
            }
            int32_t end = row + 1;
            while (ledge_drawing_get(&level->strip, column, end) == level->sketch.blank) {
                end++;
            }
            if (ledge_drawing_get(&level->strip, column, end) == ground) {
                fill(level, (Span){{column, row}, {column + 1, end}}, step, step);
            }
        }
    }
}

void ledge_python_draw_block(PythonLevel *level, const Entry *entry, LedgeCell cell, char character) {
    char present = ledge_drawing_get(&level->strip, cell.column, cell.row);
    if (!ledge_python_room_for(level, entry, present ? cell.column : LEDGE_NONE)) {
        return;
    }
    if (present == level->sketch.blank) {
        ledge_drawing_set(&level->strip, cell.column, cell.row, character);
    } else if (present != character) {
        ledge_json_warning(level->document, entry->value,
                           "this falls in a cell that holds something else, so it is left out");
    }
}

static char character_of_type(const PythonLevel *level, const char *list, const Entry *entry) {
    const char *characters = "?";
    ledge_json_read_string(&level->sketch.table, ledge_python_meaning(level, list, entry->type), &characters);
    return characters[0];
}

static void draw_bricks(PythonLevel *level, const Entry *entry) {
    LedgeCell first = corner_of(entry);
    Span span = {first,
                 {first.column + (entry->direction ? 1 : entry->brick_num),
                  first.row + (entry->direction ? entry->brick_num : 1)}};
    if (!clip(level, entry, &span)) {
        return;
    }
    char character = character_of_type(level, "brick", entry);
    for (int32_t row = span.first.row; row < span.end.row; row++) {
        for (int32_t column = span.first.column; column < span.end.column; column++) {
            Room *room = ledge_python_room_at(level, column);
            if (room) {
                room->darkness += entry->color == UNDERGROUND_COLOR ? 1 : -1;
                ledge_python_draw_block(level, entry, (LedgeCell){column, row}, character);
            }
        }
    }
}

/* Boxes and bricks with a prize come first, so that they win a cell from a plain brick. */
static void draw_blocks(PythonLevel *level) {
    EACH_ENTRY(box, level->boxes) {
        ledge_python_draw_block(level, box, corner_of(box), character_of_type(level, "box", box));
    }
    for (int32_t plain = 0; plain < 2; plain++) {
        EACH_ENTRY(brick, level->bricks) {
            if ((brick->type == 0) == plain) {
                draw_bricks(level, brick);
            }
        }
    }
    EACH_ENTRY(coin, level->coins) {
        ledge_python_draw_block(level, coin, corner_of(coin), ledge_python_character(level, "coin"));
    }
}

bool ledge_python_draw_terrain(PythonLevel *level) {
    level->pipe_list = ledge_sketch_allocate(&level->sketch, level->pipes.count, sizeof(Pipe));
    level->pipe_of_cell =
        ledge_sketch_allocate(&level->sketch, (size_t)level->strip.width * PYTHON_ROWS, sizeof(Pipe *));
    if (!level->pipe_list || !level->pipe_of_cell) {
        return false;
    }
    EACH_ENTRY(pipe, level->pipes) {
        draw_pipe(level, pipe, &level->pipe_list[pipe - level->pipes.items]);
    }
    EACH_ENTRY(step, level->steps) {
        draw_step(level, step);
    }
    EACH_ENTRY(ground, level->grounds) {
        draw_ground(level, ground);
    }
    draw_blocks(level);
    fill_staircases(level);
    return level->cells_drawn <= LEDGE_LEVEL_CELL_LIMIT;
}
