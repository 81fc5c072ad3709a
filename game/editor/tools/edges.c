/* The grips on a room's four edges, which change its size. */
#include "editor/screen.h"

#define BAND 20 /* outside an edge, in which it can be grabbed */
#define GRIP_LENGTH 44
#define GRIP_WIDTH 8

static const LedgePoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static CellBox room_bounds(Editor *editor) {
    return document_bounds(editor->document, (Sheet){editor->sheet.room, LEDGE_NONE});
}

/* The part of it that the stage shows. */
static LedgeRectangle band_of(Editor *editor, LedgePoint side) {
    LedgeRectangle room =
        ui_inset(camera_box(&editor->camera, room_bounds(editor)), side.x ? -BAND : 0, side.y ? -BAND : 0);
    LedgeRectangle band = side.x ? (side.x < 0 ? ui_cut_left : ui_cut_right)(&room, BAND)
                                 : (side.y < 0 ? ui_cut_top : ui_cut_bottom)(&room, BAND);
    return ledge_rectangle_intersect(band, editor->camera.stage);
}

static Margins dragged_margins(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    CellBox bounds = room_bounds(editor);
    LedgePoint side = gesture->side;
    int32_t tile = editor->camera.tile;
    int32_t outward =
        side.x * (gesture->point.x - gesture->start.x) + side.y * (gesture->point.y - gesture->start.y);
    int32_t length = side.x ? bounds.width : bounds.height;
    int32_t cells = ledge_clamp((outward + (outward < 0 ? -tile : tile) / 2) / tile, 1 - length,
                                LEDGE_LEVEL_SIDE_LIMIT - length);
    return (Margins){side.x < 0 ? cells : 0, side.y < 0 ? cells : 0, side.x > 0 ? cells : 0,
                     side.y > 0 ? cells : 0};
}

static void resize(Editor *editor) {
    Margins margins = dragged_margins(editor);
    if (margins.left || margins.top || margins.right || margins.bottom) {
        editor_resize(editor, margins);
    } else if (!editor->gesture.has_moved) {
        editor_notify(editor, "Drag this edge to make the room larger or smaller.");
    }
}

static void draw_new_size(Editor *editor) {
    Margins margins = dragged_margins(editor);
    CellBox bounds = room_bounds(editor);
    CellBox box = {-margins.left, -margins.top, bounds.width + margins.left + margins.right,
                   bounds.height + margins.top + margins.bottom};
    ledge_draw_rectangle(editor->ui.list, camera_box(&editor->camera, box), ui_faded(UI_ACCENT, 30));
    ui_outline(&editor->ui, camera_box(&editor->camera, box), UI_ACCENT);
    selection_draw_size(editor, box);
}

static const Tool tool_edge = {.name = "Resize",
                               .hint = "Drag beyond the stage to go further.",
                               .finish = resize,
                               .draw = draw_new_size};

const Tool *edges_grab(Editor *editor) {
    for (size_t index = 0; index < LEDGE_COUNT(sides) && editor->tool != &tool_pan; index++) {
        LedgeRectangle band = band_of(editor, sides[index]);
        if (ui_contains(band, editor->ui.pointer) && editor->sheet.layer == LEDGE_NONE) {
            editor->gesture.side = sides[index];
            return &tool_edge;
        }
    }
    return NULL;
}

void edges_draw(Editor *editor) {
    Ui *ui = &editor->ui;
    for (size_t index = 0; index < LEDGE_COUNT(sides) && editor->sheet.layer == LEDGE_NONE; index++) {
        LedgeRectangle band = band_of(editor, sides[index]);
        if (band.width < GRIP_WIDTH || band.height < GRIP_WIDTH) {
            continue;
        }
        bool is_upright = sides[index].x != 0;
        LedgeRectangle grip = ui_around(ui_centre(band), is_upright ? GRIP_WIDTH : GRIP_LENGTH,
                                        is_upright ? GRIP_LENGTH : GRIP_WIDTH);
        ledge_draw_rectangle(ui->list, ledge_rectangle_intersect(ui_inset(grip, -UI_GAP, -UI_GAP), band),
                             UI_DESK);
        ui_box(ui, grip, ui_is_hovered(ui, band) ? UI_ACCENT : UI_FAINT);
        ui_tooltip(ui, ui_inset(grip, -UI_GAP, -UI_GAP), "Resize the room", NULL,
                   "Drag this edge in or out.");
    }
}
