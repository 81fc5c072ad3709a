/* An immediate-mode interface: one function lays out, draws and answers for the whole screen.
 *
 * ui_frame calls that function once for each event, so that none is lost however many a frame brings, and a
 * last time to draw. A widget is known by its place, so it needs no name. Sizes are points.
 *
 *     ui_panel_begin(ui, area, &scroll);
 *     ui_heading(ui, "Rules");
 *     if (ui_toggle(ui, ui_labelled(ui, "Awake", "No entity ever sleeps."), &awake)) { ... }
 *     ui_panel_end(ui);
 *
 * This header has the frame and the events; paint.h draws, layout.h places, and widgets.h has the widgets. */
#ifndef GAME_EDITOR_UI_UI_H
#define GAME_EDITOR_UI_UI_H

#include "ledge/desktop.h"
#include "ledge/editing.h"

/* Only the highest that shows gets events. */
typedef enum UiLayer {
    UI_LAYER_BASE,
    UI_LAYER_DIALOG,
    UI_LAYER_POPUP,
    UI_LAYER_COUNT,
} UiLayer;

/* Without these, the interface keeps a clipboard to itself. */
typedef struct UiClipboard {
    void *context;
    void (*read)(void *context, LedgeText *text);
    void (*write)(void *context, const char *text);
} UiClipboard;

/* What a frame is given. */
typedef struct UiInput {
    const LedgeDesktopEvent *events;
    size_t event_count;
    int64_t milliseconds; /* on any clock */
    int32_t density;      /* the screen's pixels to a point */
} UiInput;

/* How far a panel has scrolled. Zeroed, it is at the top. */
typedef struct UiScroll {
    int32_t offset, length;
} UiScroll;

/* A panel that is being filled. */
typedef struct UiPanel {
    LedgeRectangle area, outer_clip;
    LedgeRectangle rest; /* where its next row goes */
    UiScroll *scroll;
    UiLayer outer_layer;
} UiPanel;

/* The text field that has the keys. */
typedef struct UiTyping {
    uint64_t id; /* or 0 */
    LedgeRectangle area;
    LedgeText text;
    size_t caret, anchor;
    int32_t shift;
    bool seen, ending, wants_next;
} UiTyping;

typedef struct UiTip {
    uint64_t id;
    LedgeRectangle area;
    char title[128], key[48], detail[512];
    int64_t due, warm_until;
    bool is_dismissed;
} UiTip;

#define UI_PANEL_DEPTH 4

/* Zeroed, it is ready. */
typedef struct Ui {
    LedgeDrawList *list; /* of the present layer */
    LedgePoint size;
    int32_t density;
    int64_t now;
    bool is_drawing; /* this is the frame's last pass, and the only one whose drawing shows */

    LedgePoint pointer, pressed_at;
    bool has_pointer;
    uint32_t held, modifiers; /* LedgeMouseButton and LedgeModifier bits */
    UiClipboard clipboard;

    /* The rest is for ui/ alone. */
    const LedgeDesktopEvent *event; /* NULL if there is none, or once it has been taken */
    int64_t wake_at;
    LedgeTypeface typeface;
    LedgeRectangle clip;
    LedgeDrawList layers[UI_LAYER_COUNT];
    UiLayer layer, top_layer, next_top_layer;
    uint64_t active, popup;
    bool popup_seen;
    UiPanel panels[UI_PANEL_DEPTH];
    int32_t depth, dragged_from;
    UiScroll dialog_scroll, popup_scroll;
    UiTyping typing;
    UiTip tip;
    bool has_tip;
    LedgeText own_clipboard;
} Ui;

typedef void UiScreen(void *context, Ui *ui);

/* Leaves `list` empty if nothing has happened since the last frame. */
void ui_frame(Ui *ui, const UiInput *input, LedgeDrawList *list, UiScreen *screen, void *context);
void ui_free(Ui *ui);

/* Has a frame drawn this soon, even if there is no event. With 0, that is the next. */
void ui_redraw_in(Ui *ui, int64_t milliseconds);

/* ---- Events ---- */

/* This pass's event, if it is of that type and for the present layer. It stays for others until it is taken.
 */
const LedgeDesktopEvent *ui_event(const Ui *ui, LedgeDesktopEventType type);
void ui_take_event(Ui *ui);

/* Whether a key was pressed outside any text field: "Ctrl+Shift+Z", "?", or "Delete or Backspace". */
bool ui_key(Ui *ui, const char *keys);

/* Whether the pointer is in an area, with nothing over it and no widget holding it. */
bool ui_is_hovered(const Ui *ui, LedgeRectangle area);

typedef struct UiTouch {
    bool hovered, pressed, held;
    bool released; /* anywhere */
    bool clicked;  /* released in the area */
} UiTouch;

/* What the left button does to an area: the base of a widget. */
UiTouch ui_touch(Ui *ui, LedgeRectangle area);

void ui_read_clipboard(Ui *ui, LedgeText *text);
void ui_write_clipboard(Ui *ui, const char *text);

/* ---- For ui/ ---- */

uint64_t ui_id(const Ui *ui, LedgeRectangle area);
void ui_set_layer(Ui *ui, UiLayer layer);
void ui_set_clip(Ui *ui, LedgeRectangle clip);

static inline bool ui_contains(LedgeRectangle area, LedgePoint point) {
    return ledge_rectangle_overlaps(area, (LedgeRectangle){point.x, point.y, 1, 1});
}

#endif
