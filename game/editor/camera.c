#include "editor/camera.h"

#include "ledge/editing.h"

static const int32_t zooms[] = {4, 8, 12, 16, 24, 32, 48, 64};

/* A room opens at a size between these, unless all of it fits at a larger one. */
#define SMALLEST_OPENING 16
#define LARGEST_OPENING 32
#define LARGEST_WHOLE 48

/* Between a room's edge and the stage's: room for the grip that moves it. */
#define BORDER 20

static int32_t divide_down(int64_t dividend, int32_t divisor) {
    return (int32_t)(dividend / divisor - (dividend % divisor < 0));
}

LedgePoint camera_point(const Camera *camera, LedgePoint pixel) {
    return (LedgePoint){camera->corner.x + divide_down((int64_t)pixel.x * camera->tile, LEDGE_TILE_PIXELS),
                        camera->corner.y + divide_down((int64_t)pixel.y * camera->tile, LEDGE_TILE_PIXELS)};
}

LedgeRectangle camera_box(const Camera *camera, CellBox box) {
    return (LedgeRectangle){camera->corner.x + box.column * camera->tile,
                            camera->corner.y + box.row * camera->tile, box.width * camera->tile,
                            box.height * camera->tile};
}

LedgeRectangle camera_cell(const Camera *camera, LedgeCell cell) {
    return camera_box(camera, (CellBox){cell.column, cell.row, 1, 1});
}

LedgePoint camera_place(const Camera *camera, LedgeVector at) {
    LedgePoint corner = camera_point(camera, ledge_point_from_vector(at));
    return (LedgePoint){corner.x + camera->tile / 2, corner.y + camera->tile / 2};
}

LedgeCell camera_cell_at(const Camera *camera, LedgePoint point) {
    return (LedgeCell){divide_down(point.x - camera->corner.x, camera->tile),
                       divide_down(point.y - camera->corner.y, camera->tile)};
}

CellBox cell_box_intersect(CellBox first, CellBox second) {
    LedgeRectangle shared =
        ledge_rectangle_intersect((LedgeRectangle){first.column, first.row, first.width, first.height},
                                  (LedgeRectangle){second.column, second.row, second.width, second.height});
    return (CellBox){shared.x, shared.y, shared.width, shared.height};
}

CellBox camera_visible(const Camera *camera, CellBox bounds) {
    LedgeRectangle stage = camera->stage;
    LedgeCell first = camera_cell_at(camera, (LedgePoint){stage.x, stage.y});
    LedgeCell last =
        camera_cell_at(camera, (LedgePoint){stage.x + stage.width - 1, stage.y + stage.height - 1});
    return cell_box_intersect(cell_box_between(first, last), bounds);
}

void camera_set_tile(Camera *camera, int32_t tile, LedgePoint centre) {
    tile = ledge_clamp(tile, zooms[0], zooms[LEDGE_COUNT(zooms) - 1]);
    camera->corner.x = centre.x - divide_down((int64_t)(centre.x - camera->corner.x) * tile, camera->tile);
    camera->corner.y = centre.y - divide_down((int64_t)(centre.y - camera->corner.y) * tile, camera->tile);
    camera->tile = tile;
}

void camera_zoom(Camera *camera, int32_t steps, LedgePoint centre) {
    int32_t last = (int32_t)LEDGE_COUNT(zooms) - 1;
    int32_t index = 0;
    while (index < last && zooms[index] < camera->tile) {
        index++;
    }
    camera_set_tile(camera, zooms[ledge_clamp(index + steps, 0, last)], centre);
}

/* Where a room of some length starts along one axis of the stage. */
static int32_t centre_along(int32_t start, int32_t length, int32_t room, int32_t wanted) {
    if (room + 2 * BORDER <= length) {
        return start + (length - room) / 2;
    }
    return start + ledge_clamp(length / 2 - wanted, length - room - BORDER, BORDER);
}

void camera_centre(Camera *camera, CellBox bounds, LedgeCell cell) {
    LedgeRectangle stage = camera->stage;
    int32_t tile = camera->tile;
    camera->corner =
        (LedgePoint){centre_along(stage.x, stage.width, bounds.width * tile, cell.column * tile + tile / 2),
                     centre_along(stage.y, stage.height, bounds.height * tile, cell.row * tile + tile / 2)};
}

void camera_frame(Camera *camera, CellBox bounds, LedgeCell cell, bool whole) {
    int32_t across = (camera->stage.width - 2 * BORDER) / ledge_max(bounds.width, 1);
    int32_t down = (camera->stage.height - 2 * BORDER) / ledge_max(bounds.height, 1);
    int32_t largest = ledge_min(ledge_min(across, down), LARGEST_WHOLE);
    if (!whole) {
        largest = ledge_max(largest, ledge_clamp(down, SMALLEST_OPENING, LARGEST_OPENING));
    }
    camera->tile = zooms[0];
    for (size_t index = 0; index < LEDGE_COUNT(zooms) && zooms[index] <= largest; index++) {
        camera->tile = zooms[index];
    }
    camera_centre(camera, bounds, cell);
}

/* An edge of a long room stops at the middle of the stage, and a short room at the stage's edges. */
static int32_t hold_along(int32_t corner, int32_t start, int32_t length, int32_t room) {
    int32_t kept = ledge_min(room, length / 2);
    return ledge_clamp(corner, start + kept - room, start + length - kept);
}

void camera_hold(Camera *camera, CellBox bounds) {
    LedgeRectangle stage = camera->stage;
    camera->corner =
        (LedgePoint){hold_along(camera->corner.x, stage.x, stage.width, bounds.width * camera->tile),
                     hold_along(camera->corner.y, stage.y, stage.height, bounds.height * camera->tile)};
}
