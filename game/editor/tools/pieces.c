#include "editor/tools/pieces.h"

#include "editor/camera.h"

#include <string.h>

/* A pipe that is clicked into place reaches down to a floor within this many cells. */
#define PIPE_REACH 8

static void put(Dabs *dabs, int32_t column, int32_t row, const char *thing) {
    if (thing) {
        (void)LEDGE_LIST_APPEND(*dabs, (Dab){{column, row}, thing});
    }
}

/* Outside the room, nothing is. */
static bool is_open(Drag drag, int32_t column, int32_t row) {
    const char *thing = document_cell(drag.document, drag.sheet, (LedgeCell){column, row});
    return thing && strcmp(thing, THING_EMPTY) == 0;
}

static int32_t find_foot(Drag drag, LedgeCell top) {
    for (int32_t row = top.row; row <= top.row + PIPE_REACH; row++) {
        if (!is_open(drag, top.column, row + 1)) {
            return row;
        }
    }
    return top.row + 1;
}

/* Its rim is at the top, unless it hangs from a ceiling. */
static Mouth lay_upright_pipe(const Piece *piece, Drag drag, Dabs *dabs) {
    int32_t column = drag.first.column;
    int32_t top = ledge_min(drag.first.row, drag.last.row);
    int32_t bottom = drag.first.row == drag.last.row ? find_foot(drag, drag.first)
                                                     : ledge_max(drag.first.row, drag.last.row);
    bool hangs = !is_open(drag, column, top - 1) && is_open(drag, column, bottom + 1);
    for (int32_t row = top; row <= bottom; row++) {
        const char *const *pair = row == (hangs ? bottom : top) ? piece->blocks : piece->blocks + 2;
        put(dabs, column, row, pair[0]);
        put(dabs, column + 1, row, pair[1]);
    }
    LedgeVector at = cell_place((LedgeCell){column, hangs ? bottom + 1 : top - 1});
    at.x += piece->blocks[1] ? LEDGE_TILE / 2 : 0;
    return (Mouth){at, hangs ? "up" : "down"};
}

/* Its rim is at the left, unless it comes out of a wall there. */
static Mouth lay_lying_pipe(Drag drag, Dabs *dabs) {
    int32_t left = ledge_min(drag.first.column, drag.last.column);
    int32_t right = ledge_max(drag.first.column, drag.last.column);
    int32_t lower = drag.first.row + is_open(drag, drag.first.column, drag.first.row + 1);
    bool opens_right = !is_open(drag, left - 1, lower) && is_open(drag, right + 1, lower);
    for (int32_t column = left; column <= right; column++) {
        bool is_rim = column == (opens_right ? right : left);
        put(dabs, column, lower - 1, is_rim ? "pipe_mouth_upper" : "pipe_upper");
        put(dabs, column, lower, is_rim ? "pipe_mouth_lower" : "pipe_lower");
    }
    return (Mouth){cell_place((LedgeCell){opens_right ? right + 1 : left - 1, lower}),
                   opens_right ? "left" : "right"};
}

static Mouth lay_pipe(const Piece *piece, Drag drag, Dabs *dabs) {
    CellBox box = cell_box_between(drag.first, drag.last);
    return box.width > ledge_max(box.height, 2) ? lay_lying_pipe(drag, dabs)
                                                : lay_upright_pipe(piece, drag, dabs);
}

/* As many steps as the drag is wide, with ground under them. `climb` is 1 for one that rises to the right. */
static Mouth lay_slope(const Piece *piece, Drag drag, int32_t climb, Dabs *dabs) {
    int32_t width = piece->blocks[1] ? 2 : 1;
    int32_t way = drag.last.column < drag.first.column ? -1 : 1;
    int32_t last_step = ledge_abs(drag.last.column - drag.first.column) / width;
    int32_t foot = ledge_max(drag.first.row, drag.first.row - climb * way * last_step);
    for (int32_t step = 0; step <= last_step; step++) {
        int32_t row = drag.first.row - climb * way * step;
        for (int32_t part = 0; part < width; part++) {
            int32_t column = drag.first.column + way * step * width + part;
            put(dabs, column, row, piece->blocks[part]);
            for (int32_t under = ledge_max(row + 1, 0); under <= foot; under++) {
                put(dabs, column, under, is_open(drag, column, under) ? "ground" : NULL);
            }
        }
    }
    return (Mouth){0};
}

static Mouth lay_rise(const Piece *piece, Drag drag, Dabs *dabs) {
    return lay_slope(piece, drag, 1, dabs);
}

static Mouth lay_fall(const Piece *piece, Drag drag, Dabs *dabs) {
    return lay_slope(piece, drag, -1, dabs);
}

#define PIPE_BLOCKS \
    { "pipe_top_left", "pipe_top_right", "pipe_left", "pipe_right" }

/* Their names have spaces, unlike those of the blocks that they are made of. */
static const Piece pieces[] = {
    {"plain pipe", "Click to stand one on the floor, or drag it to any length, upright or lying.", lay_pipe,
     PIPE_BLOCKS, false},
    {"warp pipe",
     "A pipe that the player can go into. Drag its ring to where it leads, even in another room.", lay_pipe,
     PIPE_BLOCKS, true},
    {"narrow pipe",
     "A pipe one cell wide. Click, or drag it to any height.",
     lay_upright_pipe,
     {"pipe_narrow_top", NULL, "pipe_narrow", NULL},
     false},
    {"steep rise", "A 45 degree slope. Drag sideways for a whole hillside.", lay_rise, {"slope_up"}, false},
    {"steep fall", "A 45 degree slope. Drag sideways for a whole hillside.", lay_fall, {"slope_down"}, false},
    {"gentle rise",
     "A slope two cells wide. Drag sideways for a whole hillside.",
     lay_rise,
     {"gentle_up_low", "gentle_up_high"},
     false},
    {"gentle fall",
     "A slope two cells wide. Drag sideways for a whole hillside.",
     lay_fall,
     {"gentle_down_high", "gentle_down_low"},
     false},
};

const Piece *piece_find(const char *name) {
    for (size_t index = 0; index < LEDGE_COUNT(pieces); index++) {
        if (strcmp(pieces[index].name, name) == 0) {
            return &pieces[index];
        }
    }
    return NULL;
}

LedgeVector piece_place_over(Document *document, Sheet sheet, LedgeCell cell) {
    const char *under = document_cell(document, sheet, (LedgeCell){cell.column, cell.row + 1});
    LedgeVector at = cell_place(cell);
    if (under) {
        at.x +=
            ((strcmp(under, "pipe_top_left") == 0) - (strcmp(under, "pipe_top_right") == 0)) * LEDGE_TILE / 2;
    }
    return at;
}
