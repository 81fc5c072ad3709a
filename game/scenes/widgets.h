/* The look that the scenes share: colours from the art's palette, measures, and small pictures. */
#ifndef GAME_SCENES_WIDGETS_H
#define GAME_SCENES_WIDGETS_H

#include "ledge/view.h"
#include "scenes/pointer.h"

/* As 0xRRGGBB. */
enum {
    INK = 0x1a1428,
    SLATE = 0x3f3a5e,
    DIM = 0x7f82a6,
    MUTED = 0xaab2cc,
    PAPER = 0xfffaf0,
    GOLD = 0xffc94a,
    RED = 0xe8503f,
    TEAL = 0x3cc4b0,
};

enum {
    CENTRE = LEDGE_VIEW_WIDTH / 2,
    WIDEST_DIALOG = LEDGE_VIEW_WIDTH - 40,
    LETTER_WIDTH = 6,
    LINE_HEIGHT = 11,
    ROW_HEIGHT = 15,
    ROW_TEXT_DROP = 3,
    ROW_INDENT = 18, /* room for the cursor */
    PANEL_MARGIN = 12,
    HEADING_HEIGHT = 26,
    PROMPTS_HEIGHT = 17,
    HINTS_TOP = 21,
    GEM_ICON_LIMIT = 5,
};

static inline LedgeTextStyle text_style(uint32_t rgb, LedgeAlignment alignment) {
    return (LedgeTextStyle){.color = LEDGE_RGB(rgb), .shadow = LEDGE_RGB(INK), .alignment = alignment};
}

/* The same on one line, cut short to fit. */
static inline LedgeTextStyle text_style_within(uint32_t rgb, LedgeAlignment alignment, int32_t width) {
    LedgeTextStyle style = text_style(rgb, alignment);
    style.wrap_width = width;
    style.line_limit = 1;
    return style;
}

/* Large text, centred on `x`. If it is too wide for that, it is drawn small. */
void widget_heading(LedgeDrawList *list, int32_t x, int32_t y, int32_t width, uint32_t rgb, const char *text);

/* `width`, or as much more as a line of text needs and a dialog can have. */
int32_t widget_width_for(const LedgeDrawList *list, int32_t width, const char *text);

/* Marks the chosen row of a menu. */
void widget_highlight(LedgeDrawList *list, LedgeRectangle row, uint32_t ticks);

/* Draws the frame that a named sprite shows `ticks` in. */
void widget_icon(LedgeDrawList *list, const char *name, int32_t x, int32_t y, uint32_t ticks);

typedef struct HeroPose {
    LedgeForm form;
    const char *name;
    LedgePoint room; /* a larger hero is made smaller */
    bool enlarged;   /* to twice the size, if there is room */
    LedgeColor tint;
} HeroPose;

/* Draws a hero with its bottom centre at `foot`. Returns its width. */
int32_t widget_hero(LedgeDrawList *list, const char *figure, HeroPose pose, LedgePoint foot, uint32_t ticks);

/* A level's gems, the missing ones dark, ending at `right`. Many are shown as a count. */
void widget_gems(LedgeDrawList *list, int32_t right, int32_t y, int32_t found, int32_t total);

/* A label at the left of a line and its value at the right. */
void widget_fact(LedgeDrawList *list, LedgeRectangle line, const char *label, uint32_t rgb,
                 const char *format, ...) LEDGE_PRINTF(5, 6);

typedef struct Prompt {
    const char *key, *action;
} Prompt;

/* A strip along the foot that says what keys do. The list ends with a NULL key. A click on a prompt presses
 * the control at its index in `controls`. */
void widget_prompts(LedgeDrawList *list, Pointer *pointer, const Prompt *prompts, const uint32_t *controls);

/* The same under the HUD, centred or at the right, where it hides no floor. */
void widget_hints(LedgeDrawList *list, const Prompt *prompts, LedgeAlignment alignment);

/* A message near the foot. */
void widget_notice(LedgeDrawList *list, const char *text);

typedef struct TimeText {
    char text[24];
} TimeText;

/* Such as 1:04.50, or dashes for 0. */
TimeText widget_time(int64_t ticks);

#endif
