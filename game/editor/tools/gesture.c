/* From the pointer's events to a tool's callbacks; and the tools that change nothing. */
#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

#define WHEEL_STEP 96

/* A drag that leaves the stage scrolls it, by up to this many points a frame. */
#define FASTEST_SCROLL 24

/* A press that stays within this many points is a click. */
#define CLICK_SLACK 3

const Tool *const tools[TOOL_COUNT] = {&tool_select, &tool_brush,  &tool_line, &tool_rectangle,
                                       &tool_fill,   &tool_eraser, &tool_pick, &tool_pan};

static void pan(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    editor->camera.corner.x = editor->ui.pointer.x - gesture->start.x;
    editor->camera.corner.y = editor->ui.pointer.y - gesture->start.y;
}

const Tool tool_pan = {.name = "Pan",
                       .icon = "pan",
                       .key = "H",
                       .hint = "Drag to look around. The middle button and Space do that with any tool.",
                       .color = UI_DIM,
                       .apply = pan,
                       .is_fine = true};

static void start_here(Editor *editor) {
    playtest_start(editor, &(LedgePlace){editor->sheet.room, cell_place(editor->gesture.last)});
}

static void draw_start(Editor *editor) {
    LedgeCell cell;
    if (gesture_pointed_cell(editor, &cell)) {
        pictures_draw_ghost(editor, cell, editor->level->kinds[editor->level->start.kind].name);
    }
}

const Tool tool_start_here = {
    .name = "Play", .hint = "Click where you want to play from.", .finish = start_here, .draw = draw_start};

bool gesture_pointed_cell(Editor *editor, LedgeCell *cell) {
    const Ui *ui = &editor->ui;
    bool is_pointed = ui_is_hovered(ui, editor->camera.stage) || editor->gesture.is_carrying;
    *cell = camera_cell_at(&editor->camera, is_pointed ? ui->pointer : ui_centre(editor->camera.stage));
    return is_pointed;
}

LedgeVector gesture_distance(const Editor *editor, bool by_halves) {
    const Gesture *gesture = &editor->gesture;
    if (!by_halves && !(editor->ui.modifiers & LEDGE_SHIFT)) {
        return cell_place((LedgeCell){gesture->last.column - gesture->first.column,
                                      gesture->last.row - gesture->first.row});
    }
    int32_t tile = editor->camera.tile;
    LedgePoint moved = {gesture->point.x - gesture->start.x, gesture->point.y - gesture->start.y};
    return (LedgeVector){(2 * moved.x + (moved.x < 0 ? -tile : tile) / 2) / tile * (LEDGE_TILE / 2),
                         (2 * moved.y + (moved.y < 0 ? -tile : tile) / 2) / tile * (LEDGE_TILE / 2)};
}

static LedgePoint pointer_in_room(const Editor *editor) {
    return (LedgePoint){editor->ui.pointer.x - editor->camera.corner.x,
                        editor->ui.pointer.y - editor->camera.corner.y};
}

static void follow_pointer(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    LedgeCell cell = camera_cell_at(&editor->camera, editor->ui.pointer);
    LedgePoint point = pointer_in_room(editor);
    bool is_new_cell = !cells_are_equal(cell, gesture->last);
    gesture->is_due |= is_new_cell || (gesture->tool->is_fine &&
                                       (point.x != gesture->point.x || point.y != gesture->point.y));
    gesture->has_moved |=
        ledge_abs(point.x - gesture->start.x) + ledge_abs(point.y - gesture->start.y) > CLICK_SLACK;
    if (is_new_cell) {
        cells_add_line(&gesture->trace, gesture->last, cell);
    }
    gesture->point = point;
    gesture->last = cell;
}

static void apply(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (gesture->is_due && gesture->tool->apply && editor_follow(editor)) {
        gesture->tool->apply(editor);
    }
    gesture->is_due = false;
    gesture->trace.count = 0;
}

static void begin(Editor *editor, const Tool *tool, uint32_t button) {
    Gesture *gesture = &editor->gesture;
    gesture->tool = tool;
    gesture->button = button;
    gesture->erases = button == LEDGE_MOUSE_RIGHT || tool == &tool_eraser;
    gesture->first = gesture->last = camera_cell_at(&editor->camera, editor->ui.pointer);
    gesture->start = gesture->point = pointer_in_room(editor);
    gesture->is_due = true;
    gesture->has_moved = false;
    gesture->trace.count = 0;
    (void)LEDGE_LIST_APPEND(gesture->trace, gesture->first);
    while (gesture->tool->press) {
        tool = gesture->tool;
        tool->press(editor);
        if (gesture->tool == tool) {
            break;
        }
    }
    document_begin(editor->document, gesture->erases ? "Erase" : gesture->tool->name);
}

static void end(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    document_end(editor->document);
    gesture->tool = NULL;
    gesture->side = (LedgePoint){0, 0};
    gesture->changes_rooms = false;
}

void gesture_finish(Editor *editor) {
    const Tool *tool = editor->gesture.tool;
    if (!tool) {
        return;
    }
    apply(editor);
    if (tool->finish && editor_follow(editor)) {
        tool->finish(editor);
    }
    end(editor);
}

void gesture_cancel(Editor *editor) {
    if (editor->gesture.tool) {
        document_revert(editor->document);
        end(editor);
        selection_clear(editor);
        ui_redraw_in(&editor->ui, 0);
    }
}

void gesture_drop(Editor *editor) {
    begin(editor, &tool_brush, LEDGE_MOUSE_LEFT);
    gesture_finish(editor);
}

static const Tool *choose_tool(Editor *editor, uint32_t button) {
    Gesture *gesture = &editor->gesture;
    if (button == LEDGE_MOUSE_MIDDLE || gesture->is_space_held) {
        return &tool_pan;
    }
    if (gesture->once && button == LEDGE_MOUSE_RIGHT) {
        selection_stop_pasting(editor);
        return NULL;
    }
    const Tool *tool = gesture->once ? gesture->once : handles_grab(editor);
    tool = tool || button != LEDGE_MOUSE_LEFT ? tool : edges_grab(editor);
    if (tool) {
        return tool;
    }
    if (button == LEDGE_MOUSE_RIGHT) {
        return editor->tool->paints ? editor->tool : &tool_eraser;
    }
    return editor->ui.modifiers & LEDGE_ALT ? &tool_pick : editor->tool;
}

/* A room that fits from top to bottom scrolls sideways. */
static void follow_wheel(Editor *editor, const LedgeDesktopEvent *event) {
    Camera *camera = &editor->camera;
    if (event->modifiers & LEDGE_CONTROL) {
        gesture_finish(editor);
        camera_zoom(camera, -event->wheel.y, editor->ui.pointer);
        return;
    }
    bool fits = editor_bounds(editor).height * camera->tile <= camera->stage.height;
    bool goes_sideways = fits != ((event->modifiers & LEDGE_SHIFT) != 0);
    camera->corner.x -= (event->wheel.x + (goes_sideways ? event->wheel.y : 0)) * WHEEL_STEP;
    camera->corner.y -= goes_sideways ? 0 : event->wheel.y * WHEEL_STEP;
}

/* How far to scroll along one axis: only toward more of the room, unless its edge is what is being dragged.
 */
static int32_t scroll_along(int32_t pointer, int32_t start, int32_t length, int32_t corner, int32_t room,
                            bool is_edge) {
    int32_t beyond = pointer - ledge_clamp(pointer, start, start + length);
    bool has_more = beyond < 0 ? corner < start : corner + room > start + length;
    return has_more || is_edge ? ledge_clamp(beyond / 2, -FASTEST_SCROLL, FASTEST_SCROLL) : 0;
}

static void scroll_with_drag(Editor *editor) {
    Camera *camera = &editor->camera;
    LedgePoint pointer = editor->ui.pointer;
    LedgeRectangle room = camera_box(camera, editor_bounds(editor));
    LedgeRectangle stage = camera->stage;
    LedgePoint side = editor->gesture.side;
    LedgePoint step = {scroll_along(pointer.x, stage.x, stage.width, room.x, room.width, side.x != 0),
                       scroll_along(pointer.y, stage.y, stage.height, room.y, room.height, side.y != 0)};
    if (editor->gesture.tool != &tool_pan && (step.x || step.y)) {
        camera->corner.x -= step.x;
        camera->corner.y -= step.y;
        ui_redraw_in(&editor->ui, 0);
    }
}

void gesture_run(Editor *editor) {
    Ui *ui = &editor->ui;
    Gesture *gesture = &editor->gesture;
    const LedgeDesktopEvent *up = ui->event && ui->event->type == LEDGE_DESKTOP_KEY_UP ? ui->event : NULL;
    gesture->is_space_held =
        ui_key(ui, "Space") || (gesture->is_space_held && !(up && strcmp(up->text, "Space") == 0));
    const LedgeDesktopEvent *wheel = ui_event(ui, LEDGE_DESKTOP_WHEEL);
    const LedgeDesktopEvent *press = ui_event(ui, LEDGE_DESKTOP_PRESS);
    bool is_hovered = ui_touch(ui, editor->camera.stage).hovered;
    if (wheel && (is_hovered || ui_is_hovered(ui, editor->places.overview))) {
        follow_wheel(editor, wheel);
    }
    const Tool *tool = press && is_hovered && !gesture->tool ? choose_tool(editor, press->button) : NULL;
    if (tool) {
        begin(editor, tool, press->button);
    }
    if (!gesture->tool) {
        return;
    }
    if (ui->is_drawing) {
        scroll_with_drag(editor);
    }
    follow_pointer(editor);
    if (!(ui->held & gesture->button)) {
        gesture_finish(editor);
    } else if (ui->is_drawing) {
        apply(editor);
    }
}

void gesture_draw(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    const Tool *tool = gesture->tool ? gesture->tool : gesture->once ? gesture->once : editor->tool;
    bool is_free =
        gesture->tool || gesture->once || (!gesture->is_space_held && !handles_are_pointed(editor));
    if (tool->draw && is_free) {
        tool->draw(editor);
    }
}

void gesture_free(Gesture *gesture) {
    free(gesture->trace.items);
    *gesture = (Gesture){0};
}
