/* Where a room lies in the editor's window, and how large. */
#ifndef GAME_EDITOR_CAMERA_H
#define GAME_EDITOR_CAMERA_H

#include "editor/document/edits.h"
#include "ledge/draw.h"

typedef struct Camera {
    LedgeRectangle stage; /* the part of the window that shows the room */
    LedgePoint corner;    /* the room's top left, in the window */
    int32_t tile;         /* points to a cell's side */
} Camera;

/* From a room's pixel, a box of its cells or one cell, to the window. */
LedgePoint camera_point(const Camera *camera, LedgePoint pixel);
LedgeRectangle camera_box(const Camera *camera, CellBox box);
LedgeRectangle camera_cell(const Camera *camera, LedgeCell cell);

/* The middle of the cell, perhaps fractional, that a place names. */
LedgePoint camera_place(const Camera *camera, LedgeVector at);

/* And back. The cell may be outside the room. */
LedgeCell camera_cell_at(const Camera *camera, LedgePoint point);

/* The cells of `bounds` that the stage shows, even in part. */
CellBox camera_visible(const Camera *camera, CellBox bounds);

/* Keeps the room's point under `centre` where it is. */
void camera_set_tile(Camera *camera, int32_t tile, LedgePoint centre);

/* By steps that keep the art's pixels even: inward if positive. */
void camera_zoom(Camera *camera, int32_t steps, LedgePoint centre);

/* Puts a cell in the middle, but shows no more beyond the room's edges than it must. */
void camera_centre(Camera *camera, CellBox bounds, LedgeCell cell);

/* Chooses a size at which the room's height fits, or with `whole` its width too, and centres a cell. */
void camera_frame(Camera *camera, CellBox bounds, LedgeCell cell, bool whole);

/* Keeps the room from being panned out of sight. */
void camera_hold(Camera *camera, CellBox bounds);

/* The least that holds both cells. */
static inline CellBox cell_box_between(LedgeCell first, LedgeCell last) {
    return (CellBox){ledge_min(first.column, last.column), ledge_min(first.row, last.row),
                     ledge_abs(last.column - first.column) + 1, ledge_abs(last.row - first.row) + 1};
}

CellBox cell_box_intersect(CellBox first, CellBox second);

static inline bool cells_are_equal(LedgeCell first, LedgeCell second) {
    return first.column == second.column && first.row == second.row;
}

static inline LedgeVector cell_place(LedgeCell cell) {
    return (LedgeVector){ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)};
}

#endif
