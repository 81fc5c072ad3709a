#include "editor/ui/widgets.h"

#include <stdio.h>

#define BUTTON_PADDING 10
#define SWITCH_SIZE ((LedgePoint){32, 18})
#define KNOB_SIZE 12
#define NARROWEST_POPUP 170
#define TALLEST_POPUP 400

#define TIP_WIDTH 280
#define TIP_DELAY 400
/* For this long after one tooltip, the next comes at once. */
#define TIP_WARMTH 300

int32_t ui_button_width(const Ui *ui, UiButton button) {
    return 2 * BUTTON_PADDING + (button.label ? ui_text_width(ui, button.label) : 0) +
           (button.icon ? UI_ICON_SIZE : 0) + (button.icon && button.label ? UI_GAP : 0);
}

static void draw_button(Ui *ui, LedgeRectangle area, UiButton button, UiTouch touch) {
    LedgeColor bright = button.is_disabled ? 0 : button.is_on ? UI_ACCENT : button.color;
    LedgeColor ink = button.is_disabled ? UI_FAINT : bright ? UI_INK : UI_TEXT;
    bool is_lit = touch.hovered && !button.is_disabled;
    if (bright || is_lit || !button.is_flat) {
        ui_box(ui, area, bright ? bright : is_lit ? UI_HOVER : UI_RAISED);
    }
    if (is_lit && (bright || touch.held)) {
        ui_box(ui, area, touch.held ? ui_faded(UI_INK, 60) : ui_faded(LEDGE_WHITE, 70));
    }
    int32_t width = ledge_min(ui_button_width(ui, button) - 2 * BUTTON_PADDING, area.width);
    LedgeRectangle content = ui_around(ui_centre(area), width, area.height);
    if (button.icon) {
        ui_icon(ui, ui_cut_left(&content, UI_ICON_SIZE), button.icon,
                button.icon_color && ink == UI_TEXT ? button.icon_color : ink);
        ui_cut_left(&content, UI_GAP);
    }
    if (button.label) {
        ui_text(ui, content, LEDGE_ALIGN_LEFT, ink, button.label);
    }
}

bool ui_button(Ui *ui, LedgeRectangle area, UiButton button) {
    UiTouch touch = ui_touch(ui, area);
    if (ui->is_drawing) {
        draw_button(ui, area, button, touch);
    }
    if (button.tip || (button.label && (button.detail || button.key))) {
        ui_tooltip(ui, area, button.tip ? button.tip : button.label, button.key, button.detail);
    }
    return touch.clicked && !button.is_disabled;
}

bool ui_list_item(Ui *ui, LedgeRectangle area, const char *label, const char *note, bool is_chosen) {
    UiTouch touch = ui_touch(ui, area);
    if (!ui->is_drawing || !ledge_rectangle_overlaps(area, ui->clip)) {
        return touch.clicked;
    }
    if (is_chosen || touch.hovered) {
        ui_box(ui, area, touch.hovered ? UI_HOVER : UI_RAISED);
    }
    area = ui_inset(area, 2 * UI_GAP, 0);
    if (note) {
        int32_t width = ledge_min(ui_text_width(ui, note) + UI_GAP, area.width / 2);
        ui_text(ui, ui_cut_right(&area, width), LEDGE_ALIGN_RIGHT, UI_DIM, note);
    }
    ui_text(ui, area, LEDGE_ALIGN_LEFT, is_chosen ? UI_ACCENT : UI_TEXT, label);
    return touch.clicked;
}

bool ui_toggle(Ui *ui, LedgeRectangle area, bool *value) {
    UiTouch touch = ui_touch(ui, area);
    *value ^= touch.clicked;
    LedgeRectangle track =
        ui_around(ui_centre(ui_cut_left(&area, SWITCH_SIZE.x)), SWITCH_SIZE.x, SWITCH_SIZE.y);
    int32_t travel = (SWITCH_SIZE.x - SWITCH_SIZE.y) / 2;
    ui_box(ui, track, *value ? UI_ACCENT : touch.hovered ? UI_HOVER : UI_RAISED);
    ui_box(ui,
           ui_around((LedgePoint){ui_centre(track).x + (*value ? travel : -travel), ui_centre(track).y},
                     KNOB_SIZE, KNOB_SIZE),
           *value ? UI_INK : UI_DIM);
    return touch.clicked;
}

/* Under its anchor if there is room, and else over it or as near as the window allows. */
static LedgeRectangle place_beside(const Ui *ui, LedgeRectangle anchor, int32_t x, LedgePoint size) {
    int32_t below = anchor.y + anchor.height + UI_GAP;
    int32_t y = below + size.y <= ui->size.y ? below : anchor.y - UI_GAP - size.y;
    return (LedgeRectangle){ledge_max(ledge_min(x, ui->size.x - size.x - UI_GAP), UI_GAP),
                            ledge_max(y, UI_GAP), size.x, size.y};
}

static void draw_floating(Ui *ui, LedgeRectangle area, LedgeColor color) {
    ledge_draw_unclip(ui->list);
    ui_box(ui, ui_inset(area, -1, -1), UI_HOVER);
    ui_box(ui, area, color);
    ledge_draw_clip(ui->list, ui->clip);
}

/* Returns the index that was clicked, or LEDGE_NONE. */
static int32_t run_popup(Ui *ui, LedgeRectangle anchor, const char *const *names, int32_t count,
                         int32_t current) {
    LedgePoint size = {
        ledge_max(anchor.width, NARROWEST_POPUP),
        ledge_min(count * UI_ROW_HEIGHT + 2 * UI_GAP, ledge_min(TALLEST_POPUP, ui->size.y - 2 * UI_GAP))};
    LedgeRectangle area = place_beside(ui, anchor, anchor.x, size);
    int32_t chosen = LEDGE_NONE;
    ui_layer_begin(ui, UI_LAYER_POPUP, area, &ui->popup_scroll);
    draw_floating(ui, area, UI_PANEL);
    for (int32_t index = 0; index < count; index++) {
        LedgeRectangle row = ui_inset(ui_row(ui, UI_ROW_HEIGHT - UI_GAP), -UI_GAP, -UI_GAP / 2);
        row.y += UI_GAP / 2;
        chosen = ui_list_item(ui, row, names[index], NULL, index == current) ? index : chosen;
    }
    bool is_left = ui_event(ui, LEDGE_DESKTOP_PRESS) && !ui_contains(area, ui->pointer);
    if (chosen != LEDGE_NONE || is_left || ui_key(ui, "Escape")) {
        ui->popup = 0;
    }
    ui_panel_end(ui);
    return chosen;
}

bool ui_choice(Ui *ui, LedgeRectangle area, const char *const *names, int32_t count, int32_t *index) {
    UiTouch touch = ui_touch(ui, area);
    LedgeRectangle content = area;
    ui_box(ui, area, touch.hovered ? UI_HOVER : UI_RAISED);
    ui_icon(ui, ui_cut_right(&content, UI_ICON_SIZE + 2), "down", UI_DIM);
    ui_cut_left(&content, 2 * UI_GAP);
    ui_text(ui, content, LEDGE_ALIGN_LEFT, UI_TEXT, *index >= 0 && *index < count ? names[*index] : "");
    if (touch.clicked && count > 0) {
        ui->popup = ui_id(ui, area);
        ui->popup_scroll =
            (UiScroll){*index * UI_ROW_HEIGHT - TALLEST_POPUP / 2, count * UI_ROW_HEIGHT + 2 * UI_GAP};
    }
    if (ui->popup != ui_id(ui, area)) {
        return false;
    }
    ui->popup_seen = true;
    int32_t chosen = run_popup(ui, area, names, count, *index);
    bool is_changed = chosen != LEDGE_NONE && chosen != *index;
    *index = is_changed ? chosen : *index;
    return is_changed;
}

/* ---- Tooltips ---- */

void ui_tooltip(Ui *ui, LedgeRectangle area, const char *title, const char *key, const char *detail) {
    UiTip *tip = &ui->tip;
    if (!ui->is_drawing || ui->held || !ui_is_hovered(ui, area) || tip->is_dismissed) {
        return;
    }
    if (tip->id != ui_id(ui, area)) {
        tip->id = ui_id(ui, area);
        tip->due = ui->now < tip->warm_until ? ui->now : ui->now + TIP_DELAY;
    }
    ui->has_tip = true;
    tip->area = area;
    snprintf(tip->title, sizeof tip->title, "%s", title);
    snprintf(tip->key, sizeof tip->key, "%s", key ? key : "");
    snprintf(tip->detail, sizeof tip->detail, "%s", detail ? detail : "");
}

/* It would cover what the click or the key has brought up, so it stays away until the pointer has left. */
void ui_dismiss_tooltip(Ui *ui, const LedgeDesktopEvent *event) {
    UiTip *tip = &ui->tip;
    bool acts = event->type == LEDGE_DESKTOP_PRESS || event->type == LEDGE_DESKTOP_KEY;
    tip->is_dismissed = (tip->is_dismissed || acts) && ui_contains(tip->area, ui->pointer);
}

void ui_draw_tooltip(Ui *ui) {
    UiTip *tip = &ui->tip;
    if (!ui->has_tip) {
        tip->id = 0;
        tip->warm_until = ui->held                       ? 0
                          : tip->warm_until == INT64_MAX ? ui->now + TIP_WARMTH
                                                         : tip->warm_until;
        return;
    }
    if (ui->now < tip->due) {
        ui_redraw_in(ui, tip->due - ui->now);
        return;
    }
    tip->warm_until = INT64_MAX;
    ui_set_layer(ui, UI_LAYER_POPUP);
    int32_t key_width = tip->key[0] ? ui_text_width(ui, tip->key) + 2 * UI_MARGIN : 0;
    LedgePoint detail = tip->detail[0] ? ui_wrapped_size(ui, TIP_WIDTH, tip->detail) : (LedgePoint){0, 0};
    LedgePoint size = {ledge_max(ui_text_width(ui, tip->title) + key_width, detail.x) + 2 * UI_MARGIN,
                       UI_LINE_HEIGHT + 1 + detail.y + 3 * UI_GAP};
    LedgeRectangle area = place_beside(ui, tip->area, ui_centre(tip->area).x - size.x / 2, size);
    draw_floating(ui, area, UI_INK);
    area = ui_inset(area, UI_MARGIN, 3 * UI_GAP / 2);
    LedgeRectangle line = ui_cut_top(&area, UI_LINE_HEIGHT + 1);
    ui_text(ui, ui_cut_right(&line, key_width), LEDGE_ALIGN_RIGHT, UI_ACCENT, tip->key);
    ui_text(ui, line, LEDGE_ALIGN_LEFT, UI_TEXT, tip->title);
    area.width = TIP_WIDTH;
    ui_wrapped_text(ui, area, UI_DIM, tip->detail);
}
