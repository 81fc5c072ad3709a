/* Placing widgets: cutting pieces off rectangles, and panels that hand out rows and scroll. */
#ifndef GAME_EDITOR_UI_LAYOUT_H
#define GAME_EDITOR_UI_LAYOUT_H

#include "editor/ui/paint.h"

#define UI_ROW_HEIGHT 26
#define UI_GAP 4
#define UI_MARGIN 10

/* Each takes a piece off an area, or all of it if it is too small, and returns the piece. */
LedgeRectangle ui_cut_left(LedgeRectangle *area, int32_t width);
LedgeRectangle ui_cut_right(LedgeRectangle *area, int32_t width);
LedgeRectangle ui_cut_top(LedgeRectangle *area, int32_t height);
LedgeRectangle ui_cut_bottom(LedgeRectangle *area, int32_t height);

/* One of `count` equal columns, with gaps between. */
LedgeRectangle ui_column(LedgeRectangle area, int32_t index, int32_t count);

static inline LedgeRectangle ui_inset(LedgeRectangle area, int32_t x, int32_t y) {
    return (LedgeRectangle){area.x + x, area.y + y, ledge_max(area.width - 2 * x, 0),
                            ledge_max(area.height - 2 * y, 0)};
}

static inline LedgePoint ui_centre(LedgeRectangle area) {
    return (LedgePoint){area.x + area.width / 2, area.y + area.height / 2};
}

static inline LedgeRectangle ui_around(LedgePoint centre, int32_t width, int32_t height) {
    return (LedgeRectangle){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* ---- Panels ---- */

/* The wheel, its bar or a drag scrolls it. It draws no background. `scroll` must last from frame to frame. */
void ui_panel_begin(Ui *ui, LedgeRectangle area, UiScroll *scroll);
void ui_panel_end(Ui *ui);

/* The next row of the innermost panel or dialog, and the width that it will have. */
LedgeRectangle ui_row(Ui *ui, int32_t height);
int32_t ui_row_width(const Ui *ui);

/* Each of these takes its own row. */
void ui_heading(Ui *ui, const char *text);
void ui_paragraph(Ui *ui, LedgeColor color, const char *text);

/* A row with a label on its left, whose tooltip is `tip` unless that is NULL. Returns the place for a widget.
 */
LedgeRectangle ui_labelled(Ui *ui, const char *label, const char *tip);

/* A panel in the middle of the window, as tall as its rows, that keeps events from all else. Call the pair in
 * every pass while it is open, from anywhere. The second returns whether Escape or its cross was pressed. */
void ui_dialog_begin(Ui *ui, const char *title, int32_t width);
bool ui_dialog_end(Ui *ui);

/* For ui/: a panel on a higher layer. */
void ui_layer_begin(Ui *ui, UiLayer layer, LedgeRectangle area, UiScroll *scroll);

#endif
