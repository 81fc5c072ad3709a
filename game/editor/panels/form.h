/* Forms: a row for each key of a subject, with a control that fits it.
 *
 * No key is listed here. A row is described by an entry of a parameter table, or by the schema that the
 * loader makes of its own tables, so a plugin's keys and any new ones get theirs too. */
#ifndef GAME_EDITOR_PANELS_FORM_H
#define GAME_EDITOR_PANELS_FORM_H

#include "editor/editor.h"

typedef struct Form {
    Editor *editor;
    Subject *subject;
    const char *prefix; /* of its keys, such as "scroll/"; or NULL */
} Form;

typedef enum Control {
    CONTROL_JSON, /* any value, typed as the file has it */
    CONTROL_TOGGLE,
    CONTROL_NUMBER,
    CONTROL_PAIR,
    CONTROL_CHOICE, /* one of `names` */
    CONTROL_TEXT,   /* any string; `names` are suggestions */
} Control;

typedef LEDGE_LIST(const char *) Names;

typedef struct Setting {
    const char *key, *help;
    const char *label; /* NULL for the key's own words */
    Control control;
    UiRange range;
    Names names;
    const LedgeJson *fallback; /* what holds while the key is left out, or NULL */
    const char *absence;       /* words for a text field that has no fallback to show, or NULL */
    bool is_required;
} Setting;

/* Shows the row, makes the author's change, and frees the setting's names. Returns whether there was one. */
bool form_row(Form form, Setting *setting);

/* The control alone: it appends the JSON of a new value, if there is one. `value` may be NULL. */
void form_control(Ui *ui, LedgeRectangle area, const Setting *setting, const LedgeJson *value,
                  LedgeText *change);

const LedgeJson *form_get(Form form, const char *key);
bool form_set(Form form, const char *key, const char *json);

/* A heading that shows or hides what follows. Returns whether that shows. */
bool form_fold(Ui *ui, const char *title, bool *is_open);

/* A small button at the right of a row, which it takes out of the row. */
bool form_side_button(Ui *ui, LedgeRectangle *row, const char *icon, const char *tip, bool is_enabled);

/* Leaves the room for one empty, so that the controls of all rows line up. */
void form_skip_side(LedgeRectangle *row);

/* A range whose step suits it. */
UiRange form_range(int32_t minimum, int32_t maximum, bool is_fixed);

/* ---- schema_rows.c ---- */

/* The "properties" of the level, or of the object that one of the schema's definitions describes or lists. */
const LedgeJson *schema_properties(Form form, const char *definition);

Setting setting_of_property(Form form, const LedgeJson *property);

/* A row for one property, with a fallback in JSON or NULL. */
bool form_property(Form form, const LedgeJson *properties, const char *key, const char *fallback);

/* A row for each property that has a control of its own and is not in `except`, which ends with NULL. */
void form_other_properties(Form form, const LedgeJson *properties, const char *const *except);

/* ---- parameter_rows.c ---- */

/* The rows for a parameter. `inherited` is the struct that holds what it is when it is left out. */
bool form_parameter(Form form, const LedgeParameter *parameter, const void *inherited);

#endif
