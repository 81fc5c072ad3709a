/* The stage: the room, and all that is drawn over it. */
#include "editor/screen.h"

#define SMALLEST_GRID 12
#define GRID_STEP 10      /* every this many columns, a line is stronger and has a number */
#define GRIP_CLEARANCE 40 /* round the grip of the top edge, where no number goes */
#define GRID_COLOR LEDGE_RGBA(0x1a1428, 26)
#define LIGHT_GRID_COLOR LEDGE_RGBA(0xffffff, 20)

/* A dark line beside a light one shows on any theme. */
static void draw_grid_line(Ui *ui, LedgeRectangle line, int32_t strength) {
    for (int32_t pass = 0; pass < strength; pass++) {
        ledge_draw_rectangle(ui->list, line, GRID_COLOR);
        ledge_draw_rectangle(ui->list,
                             (LedgeRectangle){line.x + (line.width == 1), line.y + (line.height == 1),
                                              line.width, line.height},
                             LIGHT_GRID_COLOR);
    }
}

static void draw_grid(Editor *editor) {
    Ui *ui = &editor->ui;
    const Camera *camera = &editor->camera;
    CellBox cells = camera_visible(camera, editor_bounds(editor));
    LedgeRectangle area = camera_box(camera, cells);
    int32_t grip = ui_centre(ledge_rectangle_intersect(area, camera->stage)).x - UI_MARGIN;
    bool is_fine = camera->tile >= SMALLEST_GRID;
    for (int32_t column = ledge_max(cells.column, 1); column < cells.column + cells.width; column++) {
        int32_t x = camera->corner.x + column * camera->tile;
        draw_grid_line(ui, (LedgeRectangle){x - 1, area.y, 1, area.height},
                       is_fine + (column % GRID_STEP == 0));
        if (column % GRID_STEP == 0 && ledge_abs(x - grip) > GRIP_CLEARANCE) {
            int32_t top = ledge_max(area.y - UI_LINE_HEIGHT - 1, camera->stage.y);
            ui_text(ui, (LedgeRectangle){x, top, GRID_STEP * camera->tile, UI_LINE_HEIGHT}, LEDGE_ALIGN_LEFT,
                    UI_FAINT, ui_print("%d", column).text);
        }
    }
    for (int32_t row = ledge_max(cells.row, 1); is_fine && row < cells.row + cells.height; row++) {
        draw_grid_line(ui, (LedgeRectangle){area.x, camera->corner.y + row * camera->tile - 1, area.width, 1},
                       1);
    }
}

/* A room opens at the start, if it has that, and otherwise at its bottom left. */
static void frame_room(Editor *editor) {
    CellBox bounds = editor_bounds(editor);
    LedgePlace start;
    bool has_start = document_start(editor->document, &start) && start.area == editor->sheet.room;
    camera_frame(&editor->camera, bounds,
                 has_start ? ledge_cell_nearest(start) : (LedgeCell){0, bounds.height - 1}, false);
    /* The stage is not quite in the middle of the window, where a room that fits looks best. */
    LedgeRectangle stage = ui_inset(editor->camera.stage, UI_ICON_SIZE, 0);
    int32_t width = bounds.width * editor->camera.tile;
    if (width <= stage.width) {
        editor->camera.corner.x =
            ledge_clamp((editor->ui.size.x - width) / 2, stage.x, stage.x + stage.width - width);
    }
    editor->framed = editor->camera;
    editor->wants_framing = false;
}

/* The inspector may have opened over the very entity that it is about. */
static void uncover_selection(Editor *editor) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    Camera *camera = &editor->camera;
    if (placed) {
        int32_t beyond = camera_place(camera, placed->at).x - (camera->stage.x + camera->stage.width);
        camera->corner.x -= beyond > -camera->tile ? beyond + camera->stage.width / 4 : 0;
    }
    editor->wants_selection_shown = false;
}

static void place_camera(Editor *editor) {
    if (editor->wants_selection_shown && (editor->places.panel.width > 0 || !editor->panel)) {
        uncover_selection(editor);
    }
    if (editor->wants_framing) {
        frame_room(editor);
    }
    if (editor->camera.stage.width > editor->camera.tile && !editor->gesture.side.x &&
        !editor->gesture.side.y) {
        camera_hold(&editor->camera,
                    document_bounds(editor->document, (Sheet){editor->sheet.room, LEDGE_NONE}));
    }
}

void stage_show(Editor *editor) {
    Ui *ui = &editor->ui;
    place_camera(editor);
    if (!ui->is_drawing) {
        return;
    }
    LedgeRectangle clip = ui->clip;
    ui_set_clip(ui, editor->camera.stage);
    ledge_draw_cover(ui->list, UI_DESK);
    pictures_draw_room(editor);
    if (editor->shows_grid) {
        draw_grid(editor);
    }
    live_draw(editor);
    playtest_draw_trail(editor);
    edges_draw(editor);
    messages_draw_marks(editor);
    selection_draw(editor);
    gesture_draw(editor);
    handles_draw(editor);
    live_draw_reason(editor);
    ui_set_clip(ui, clip);
}
