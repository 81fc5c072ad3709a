#include "editor/panels/form.h"

#include <stdlib.h>
#include <string.h>

#define SIDE_BUTTON_WIDTH 24

const LedgeJson *form_get(Form form, const char *key) {
    return document_get(form.editor->document, *form.subject,
                        ui_print("%s%s", form.prefix ? form.prefix : "", key).text);
}

bool form_set(Form form, const char *key, const char *json) {
    return document_set(form.editor->document, form.subject,
                        ui_print("%s%s", form.prefix ? form.prefix : "", key).text, json);
}

bool form_fold(Ui *ui, const char *title, bool *is_open) {
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    UiTouch touch = ui_touch(ui, row);
    *is_open ^= touch.clicked;
    if (touch.hovered) {
        ui_box(ui, row, UI_RAISED);
    }
    ui_icon(ui, ui_cut_left(&row, UI_ICON_SIZE), *is_open ? "down" : "right", UI_ACCENT);
    ui_text(ui, row, LEDGE_ALIGN_LEFT, UI_ACCENT, title);
    return *is_open;
}

bool form_side_button(Ui *ui, LedgeRectangle *row, const char *icon, const char *tip, bool is_enabled) {
    return ui_button(ui, ui_cut_right(row, SIDE_BUTTON_WIDTH),
                     (UiButton){.icon = icon, .tip = tip, .is_flat = true, .is_disabled = !is_enabled});
}

void form_skip_side(LedgeRectangle *row) {
    ui_cut_right(row, SIDE_BUTTON_WIDTH);
}

UiRange form_range(int32_t minimum, int32_t maximum, bool is_fixed) {
    int32_t step = !is_fixed                      ? 1
                   : maximum <= LEDGE_ONE         ? LEDGE_ONE / 8
                   : maximum <= LEDGE_SPEED_LIMIT ? LEDGE_ONE / 4
                                                  : LEDGE_ONE;
    return (UiRange){minimum, maximum, step, is_fixed};
}

/* ---- Controls ---- */

static int32_t number_in(const LedgeJson *value, UiRange range) {
    double number = ledge_json_number(value) * (range.is_fixed ? LEDGE_ONE : 1);
    if (ledge_json_type(value) != LEDGE_JSON_NUMBER || number <= INT32_MIN + 1 || number >= INT32_MAX - 1) {
        return LEDGE_UNSET;
    }
    return (int32_t)(number + (number < 0 ? -0.5 : 0.5));
}

static UiString print_number(int32_t number, UiRange range) {
    return range.is_fixed ? ui_print("%s", ledge_fixed_print(number).text) : ui_print("%d", number);
}

static void run_pair(Ui *ui, LedgeRectangle area, UiRange range, const LedgeJson *value, LedgeText *change) {
    const LedgeJson *first = ledge_json_first(value);
    const LedgeJson *items[] = {first, ledge_json_next(first)};
    int32_t numbers[2];
    bool changed[2];
    for (int32_t axis = 0; axis < 2; axis++) {
        numbers[axis] = number_in(items[axis], range);
        changed[axis] = ui_number(ui, ui_column(area, axis, 2), range, &numbers[axis]);
    }
    for (int32_t axis = 0; (changed[0] || changed[1]) && axis < 2; axis++) {
        ledge_text_append(change, axis ? ", " : "[");
        if (!changed[axis] && items[axis]) {
            ledge_json_format_line(items[axis], change);
        } else {
            int32_t number = changed[axis] ? numbers[axis] : ledge_clamp(0, range.minimum, range.maximum);
            ledge_text_append(change, print_number(number, range).text);
        }
        ledge_text_append(change, axis ? "]" : "");
    }
}

static void run_list(Ui *ui, LedgeRectangle area, const Names *names, const char *current,
                     LedgeText *change) {
    int32_t index = LEDGE_NONE;
    for (uint32_t each = 0; current && each < names->count; each++) {
        index = strcmp(names->items[each], current) == 0 ? (int32_t)each : index;
    }
    if (ui_choice(ui, area, names->items, (int32_t)names->count, &index)) {
        ledge_text_append_quoted(change, names->items[index]);
    }
}

/* An emptied field gives "null", which takes the key away. */
static void run_text(Ui *ui, LedgeRectangle area, const Setting *setting, const LedgeJson *value,
                     LedgeText *change) {
    bool is_json = setting->control == CONTROL_JSON;
    LedgeText shown = {0};
    if (value && (is_json || !ledge_json_string(value))) {
        ledge_json_format_line(value, &shown);
    } else if (value) {
        ledge_text_append(&shown, ledge_json_string(value));
    }
    if (setting->names.count > 0) {
        run_list(ui, ui_cut_right(&area, SIDE_BUTTON_WIDTH), &setting->names, ledge_text_string(&shown),
                 change);
    }
    bool is_given = value != setting->fallback;
    const char *typed = ui_text_field(ui, area, is_given ? ledge_text_string(&shown) : "",
                                      (UiField){.placeholder = !value     ? setting->absence
                                                               : is_given ? NULL
                                                                          : ledge_text_string(&shown)});
    if (typed && change->length == 0 && (is_json || !*typed)) {
        ledge_text_append(change, *typed ? typed : "null");
    } else if (typed && change->length == 0) {
        ledge_text_append_quoted(change, typed);
    }
    ledge_text_free(&shown);
}

void form_control(Ui *ui, LedgeRectangle area, const Setting *setting, const LedgeJson *value,
                  LedgeText *change) {
    bool truth = ledge_json_is_true(value);
    int32_t number = number_in(value, setting->range);
    switch (setting->control) {
    case CONTROL_TOGGLE:
        if (ui_toggle(ui, area, &truth)) {
            ledge_text_append(change, truth ? "true" : "false");
        }
        break;
    case CONTROL_NUMBER:
        if (ui_number(ui, area, setting->range, &number)) {
            ledge_text_append(change, print_number(number, setting->range).text);
        }
        break;
    case CONTROL_PAIR:
        run_pair(ui, area, setting->range, value, change);
        break;
    case CONTROL_CHOICE:
        run_list(ui, area, &setting->names, ledge_json_string(value), change);
        break;
    default:
        run_text(ui, area, setting, value, change);
    }
}

/* ---- Rows ---- */

static void describe(const Setting *setting, LedgeText *tip) {
    UiRange range = setting->range;
    ledge_text_append(tip, setting->help ? setting->help : "");
    if (setting->control == CONTROL_NUMBER || setting->control == CONTROL_PAIR) {
        bool has_least = range.minimum > -INT32_MAX;
        bool has_most = range.maximum < INT32_MAX;
        if (has_least && has_most) {
            ledge_text_format(tip, " From %s to %s.", print_number(range.minimum, range).text,
                              print_number(range.maximum, range).text);
        } else if (has_least) {
            ledge_text_format(tip, " At least %s.", print_number(range.minimum, range).text);
        }
    }
    if (setting->fallback) {
        ledge_text_append(tip, " Default: ");
        ledge_json_format_line(setting->fallback, tip);
        ledge_text_append(tip, ".");
    }
}

static bool is_fallback(const Setting *setting, const LedgeText *change) {
    LedgeText fallback = {0};
    ledge_json_format_line(setting->fallback, &fallback);
    bool is_same = strcmp(ledge_text_string(&fallback), ledge_text_string(change)) == 0;
    ledge_text_free(&fallback);
    return is_same;
}

bool form_row(Form form, Setting *setting) {
    Ui *ui = &form.editor->ui;
    const LedgeJson *given = form_get(form, setting->key);
    LedgeText tip = {0};
    LedgeText change = {0};
    describe(setting, &tip);
    UiString label = ui_print("%s%s", form.prefix ? "   " : "",
                              setting->label ? setting->label : ui_title(setting->key).text);
    LedgeRectangle area = ui_labelled(ui, label.text, ledge_text_string(&tip));
    bool resets = false;
    if (given && !setting->is_required) {
        resets = form_side_button(ui, &area, "undo", "Back to the default", true);
    } else {
        form_skip_side(&area);
    }
    form_control(ui, area, setting, given ? given : setting->fallback, &change);
    /* A value that goes back to the default leaves the file, as if it had never been set. */
    resets |= change.length > 0 && !setting->is_required &&
              (strcmp(change.data, "null") == 0 || is_fallback(setting, &change));
    bool changed = (resets || change.length > 0) && form_set(form, setting->key, resets ? NULL : change.data);
    ledge_text_free(&tip);
    ledge_text_free(&change);
    free(setting->names.items);
    setting->names = (Names){0};
    return changed;
}
