/* The widgets. Each is given its place and its value, and tells whether the user has changed that. */
#ifndef GAME_EDITOR_UI_WIDGETS_H
#define GAME_EDITOR_UI_WIDGETS_H

#include "editor/ui/layout.h"

/* Any field may be left out. */
typedef struct UiButton {
    const char *label, *icon;
    const char *tip, *detail; /* the title of its tooltip, by default its label, and a sentence under that */
    const char *key;          /* only shown in the tooltip: ask ui_key for it */
    LedgeColor color;         /* of its face, for the one that matters most */
    LedgeColor icon_color;
    bool is_on, is_disabled;
    bool is_flat; /* it has no face until the pointer is on it */
} UiButton;

bool ui_button(Ui *ui, LedgeRectangle area, UiButton button);

/* The width that shows all of it. */
int32_t ui_button_width(const Ui *ui, UiButton button);

/* One row of a list, with a dimmer `note` at its right unless that is NULL. */
bool ui_list_item(Ui *ui, LedgeRectangle area, const char *label, const char *note, bool is_chosen);

bool ui_toggle(Ui *ui, LedgeRectangle area, bool *value);

/* Opens a list of `names`. An `index` that is out of range shows nothing. */
bool ui_choice(Ui *ui, LedgeRectangle area, const char *const *names, int32_t count, int32_t *index);

/* Shown after the pointer has rested on the area. `key` and `detail` may be NULL. */
void ui_tooltip(Ui *ui, LedgeRectangle area, const char *title, const char *key, const char *detail);

/* ---- fields.c ---- */

typedef struct UiField {
    const char *placeholder; /* shown dimly while it is empty */
    bool is_live;            /* it tells of each change, and not only the last */
    bool takes_keys;         /* as if it had been clicked, and all its text selected */
} UiField;

/* Returns the new text when Return or a click elsewhere ends a change, and otherwise NULL. Escape gives it
 * up. */
const char *ui_text_field(Ui *ui, LedgeRectangle area, const char *value, UiField field);

typedef struct UiRange {
    int32_t minimum, maximum;
    int32_t step;  /* of its two buttons; 0 means one */
    bool is_fixed; /* the value and these three are LedgeFixed, and may have a fraction */
} UiRange;

/* A field between a minus and a plus. What is typed is held to the range. LEDGE_UNSET shows as empty. */
bool ui_number(Ui *ui, LedgeRectangle area, UiRange range, int32_t *value);

/* ---- For ui/ ---- */

bool ui_ends_typing(const Ui *ui, const LedgeDesktopEvent *event);
void ui_dismiss_tooltip(Ui *ui, const LedgeDesktopEvent *event);
void ui_draw_tooltip(Ui *ui);

#endif
