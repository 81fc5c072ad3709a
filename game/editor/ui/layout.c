#include "editor/ui/widgets.h"

#define WHEEL_STEP 60
#define BAR_WIDTH 4
#define SHORTEST_THUMB 24

/* A press that moves this far up or down scrolls, as a finger expects. */
#define DRAG_START 10

#define DIALOG_HEADER 40
#define DIALOG_PADDING 6
#define LABEL_PERCENT 44

LedgeRectangle ui_cut_left(LedgeRectangle *area, int32_t width) {
    LedgeRectangle piece = {area->x, area->y, ledge_min(width, area->width), area->height};
    area->x += piece.width;
    area->width -= piece.width;
    return piece;
}

LedgeRectangle ui_cut_right(LedgeRectangle *area, int32_t width) {
    width = ledge_min(width, area->width);
    area->width -= width;
    return (LedgeRectangle){area->x + area->width, area->y, width, area->height};
}

LedgeRectangle ui_cut_top(LedgeRectangle *area, int32_t height) {
    LedgeRectangle piece = {area->x, area->y, area->width, ledge_min(height, area->height)};
    area->y += piece.height;
    area->height -= piece.height;
    return piece;
}

LedgeRectangle ui_cut_bottom(LedgeRectangle *area, int32_t height) {
    height = ledge_min(height, area->height);
    area->height -= height;
    return (LedgeRectangle){area->x, area->y + area->height, area->width, height};
}

LedgeRectangle ui_column(LedgeRectangle area, int32_t index, int32_t count) {
    int32_t left = (area.width + UI_GAP) * index / count;
    int32_t right = (area.width + UI_GAP) * (index + 1) / count - UI_GAP;
    return (LedgeRectangle){area.x + left, area.y, right - left, area.height};
}

/* ---- Panels ---- */

static void hold_in_range(UiScroll *scroll, int32_t height) {
    scroll->offset = ledge_clamp(scroll->offset, 0, ledge_max(scroll->length - height, 0));
}

static void open_panel(Ui *ui, UiPanel panel) {
    hold_in_range(panel.scroll, panel.area.height);
    panel.rest = (LedgeRectangle){panel.area.x + UI_MARGIN, panel.area.y + UI_GAP - panel.scroll->offset,
                                  panel.area.width - 2 * UI_MARGIN, 0};
    ui->panels[ui->depth++] = panel;
    ui_set_clip(ui, ledge_rectangle_intersect(panel.area, ui->clip));
}

void ui_panel_begin(Ui *ui, LedgeRectangle area, UiScroll *scroll) {
    open_panel(ui,
               (UiPanel){.area = area, .outer_clip = ui->clip, .scroll = scroll, .outer_layer = ui->layer});
}

void ui_layer_begin(Ui *ui, UiLayer layer, LedgeRectangle area, UiScroll *scroll) {
    UiPanel panel = {.area = area, .outer_clip = ui->clip, .scroll = scroll, .outer_layer = ui->layer};
    ui_set_layer(ui, layer);
    open_panel(ui, panel);
}

static void run_bar(Ui *ui, LedgeRectangle area, UiScroll *scroll) {
    LedgeRectangle bar = ui_cut_right(&area, UI_MARGIN);
    int32_t thumb = ledge_max(bar.height * bar.height / scroll->length, SHORTEST_THUMB);
    int64_t travel = ledge_max(bar.height - thumb, 1);
    int64_t range = scroll->length - bar.height;
    UiTouch touch = ui_touch(ui, bar);
    if (touch.held) {
        scroll->offset = (int32_t)((ui->pointer.y - bar.y - thumb / 2) * range / travel);
        hold_in_range(scroll, bar.height);
    }
    ui_box(ui,
           (LedgeRectangle){bar.x + (bar.width - BAR_WIDTH) / 2,
                            bar.y + (int32_t)(scroll->offset * travel / range), BAR_WIDTH, thumb},
           touch.hovered || touch.held ? UI_DIM : UI_HOVER);
}

static void follow_drag(Ui *ui, LedgeRectangle area, UiScroll *scroll) {
    uint64_t id = ui_id(ui, area);
    LedgePoint moved = {ui->pointer.x - ui->pressed_at.x, ui->pointer.y - ui->pressed_at.y};
    LedgeRectangle body = ui_inset(area, UI_MARGIN, 0);
    if (!ui_event(ui, LEDGE_DESKTOP_MOVE) || !(ui->held & LEDGE_MOUSE_LEFT) ||
        !ui_contains(body, ui->pressed_at)) {
        return;
    }
    if (ui->active != id && !ui->typing.id && ui_contains(body, ui->pointer) &&
        ledge_abs(moved.y) >= ledge_max(DRAG_START, 2 * ledge_abs(moved.x))) {
        ui->active = id;
        ui->dragged_from = scroll->offset;
    }
    scroll->offset = ui->active == id ? ui->dragged_from - moved.y : scroll->offset;
}

void ui_panel_end(Ui *ui) {
    UiPanel panel = ui->panels[--ui->depth];
    UiScroll *scroll = panel.scroll;
    scroll->length = panel.rest.y + scroll->offset - panel.area.y + UI_GAP;
    if (scroll->length > panel.area.height && panel.area.height > 0) {
        const LedgeDesktopEvent *wheel = ui_event(ui, LEDGE_DESKTOP_WHEEL);
        if (wheel && ui_is_hovered(ui, panel.area)) {
            scroll->offset += wheel->wheel.y * WHEEL_STEP;
            ui_take_event(ui);
        }
        follow_drag(ui, panel.area, scroll);
        hold_in_range(scroll, panel.area.height);
        run_bar(ui, panel.area, scroll);
    }
    ui_set_layer(ui, panel.outer_layer);
    ui_set_clip(ui, panel.outer_clip);
}

LedgeRectangle ui_row(Ui *ui, int32_t height) {
    LedgeRectangle *rest = &ui->panels[ui->depth - 1].rest;
    LedgeRectangle row = {rest->x, rest->y, rest->width, height};
    rest->y += height + UI_GAP;
    return row;
}

int32_t ui_row_width(const Ui *ui) {
    return ui->panels[ui->depth - 1].rest.width;
}

void ui_heading(Ui *ui, const char *text) {
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    row = ui_cut_bottom(&row, UI_LINE_HEIGHT + 2);
    ui_text(ui, row, LEDGE_ALIGN_LEFT, UI_ACCENT, text);
    if (ui->is_drawing) {
        ui_cut_left(&row, ui_text_width(ui, text) + 2 * UI_GAP);
        ledge_draw_rectangle(ui->list, (LedgeRectangle){row.x, ui_centre(row).y + 1, row.width, 1},
                             UI_RAISED);
    }
}

void ui_paragraph(Ui *ui, LedgeColor color, const char *text) {
    ui_wrapped_text(ui, ui_row(ui, ui_wrapped_size(ui, ui_row_width(ui), text).y), color, text);
}

LedgeRectangle ui_labelled(Ui *ui, const char *label, const char *tip) {
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    LedgeRectangle left = ui_cut_left(&row, row.width * LABEL_PERCENT / 100);
    ui_cut_right(&left, UI_GAP);
    ui_text(ui, left, LEDGE_ALIGN_LEFT, UI_DIM, label);
    if (tip) {
        ui_tooltip(ui, left, label, NULL, tip);
    }
    return row;
}

/* ---- Dialogs ---- */

void ui_dialog_begin(Ui *ui, const char *title, int32_t width) {
    int32_t height = DIALOG_HEADER + ui->dialog_scroll.length + 2 * DIALOG_PADDING;
    LedgeRectangle area =
        ui_around((LedgePoint){ui->size.x / 2, ui->size.y / 2}, ledge_min(width, ui->size.x - 2 * UI_GAP),
                  ledge_min(height, ui->size.y - 2 * UI_GAP));
    LedgeRectangle body = ui_inset(area, DIALOG_PADDING, DIALOG_PADDING);
    LedgeRectangle header = ui_cut_top(&body, DIALOG_HEADER);
    ui_layer_begin(ui, UI_LAYER_DIALOG, body, &ui->dialog_scroll);
    ledge_draw_unclip(ui->list);
    ledge_draw_cover(ui->list, ui_faded(UI_INK, 170));
    ui_box(ui, ui_inset(area, -1, -1), UI_HOVER);
    ui_box(ui, area, UI_PANEL);
    ui_set_clip(ui, area);
    ui_cut_right(&header, DIALOG_HEADER);
    ui_text(ui, ui_inset(header, UI_MARGIN, 0), LEDGE_ALIGN_LEFT, UI_ACCENT, title);
    ui_set_clip(ui, body);
}

bool ui_dialog_end(Ui *ui) {
    LedgeRectangle body = ui->panels[ui->depth - 1].area;
    LedgeRectangle cross = {body.x + body.width - DIALOG_HEADER, body.y - DIALOG_HEADER, DIALOG_HEADER,
                            DIALOG_HEADER};
    ui_set_clip(ui, cross);
    bool closed = ui_button(ui, ui_inset(cross, DIALOG_PADDING, DIALOG_PADDING),
                            (UiButton){.icon = "close", .is_flat = true});
    ui_set_clip(ui, body);
    closed |= ui_key(ui, "Escape");
    ui_panel_end(ui);
    return closed;
}
