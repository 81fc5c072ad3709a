/* The interface's colours, and the few shapes that it is drawn with. */
#ifndef GAME_EDITOR_UI_PAINT_H
#define GAME_EDITOR_UI_PAINT_H

#include "editor/ui/ui.h"

#define UI_DESK LEDGE_RGB(0x171325)  /* behind the level, and inside a field */
#define UI_PANEL LEDGE_RGB(0x272140) /* bars, panels and dialogs */
#define UI_RAISED LEDGE_RGB(0x3a3459)
#define UI_HOVER LEDGE_RGB(0x4f4977)
#define UI_TEXT LEDGE_RGB(0xf4f1ff)
#define UI_DIM LEDGE_RGB(0xaab2cc)
#define UI_FAINT LEDGE_RGB(0x6f6d96)
#define UI_INK LEDGE_RGB(0x1a1428) /* on a bright colour */
#define UI_ACCENT LEDGE_RGB(0xffc94a)
#define UI_GOOD LEDGE_RGB(0x74d25f)
#define UI_BAD LEDGE_RGB(0xff6b5e)
#define UI_INFO LEDGE_RGB(0x68c0f8)

#define UI_LINE_HEIGHT 17
#define UI_ICON_SIZE 20

static inline LedgeColor ui_faded(LedgeColor color, uint32_t alpha) {
    return LEDGE_RGBA(color >> 8, alpha);
}

LedgeTypeface ui_find_typeface(LedgeSprites *sprites, int32_t density);

/* A rectangle with round corners. */
void ui_box(Ui *ui, LedgeRectangle area, LedgeColor color);

/* An outline two points wide, just inside an area. */
void ui_outline(Ui *ui, LedgeRectangle area, LedgeColor color);

/* A smooth dot of `size` points across. */
void ui_dot(Ui *ui, LedgePoint centre, int32_t size, LedgeColor color);

/* One of assets/source/art/editor_icons.py, in the middle of an area. */
void ui_icon(Ui *ui, LedgeRectangle area, const char *name, LedgeColor color);

/* One line, in the middle of an area's height. What does not fit ends in dots. */
void ui_text(Ui *ui, LedgeRectangle area, LedgeAlignment alignment, LedgeColor color, const char *text);
int32_t ui_text_width(const Ui *ui, const char *text);

/* As many lines as it takes, from an area's top. */
void ui_wrapped_text(Ui *ui, LedgeRectangle area, LedgeColor color, const char *text);
LedgePoint ui_wrapped_size(const Ui *ui, int32_t width, const char *text);

/* A few words on a plate of their own, centred on a point: for what is drawn over the level. */
void ui_tag(Ui *ui, LedgePoint centre, LedgeColor color, const char *text);

/* A short string, by value: `ui_print("%d coins", count).text`. It is cut between characters. */
typedef struct UiString {
    char text[512];
} UiString;

UiString ui_print(const char *format, ...) LEDGE_PRINTF(1, 2);

/* A name from a file as a label: "coin_box" gives "Coin box". */
UiString ui_title(const char *name);

#endif
