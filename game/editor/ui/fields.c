/* Text and number fields. */
#include "editor/ui/widgets.h"

#include <ctype.h>
#include <string.h>

#define PADDING 7
#define STEP_BUTTON_WIDTH 20
#define NARROWEST_WITH_STEPS 84
#define LONGEST_TEXT 8192

static bool is_named(const LedgeDesktopEvent *event, const char *name) {
    return strcmp(event->text, name) == 0;
}

bool ui_ends_typing(const Ui *ui, const LedgeDesktopEvent *event) {
    if (event->type == LEDGE_DESKTOP_KEY) {
        bool is_single = event->text[0] && !event->text[1];
        bool is_function = event->text[0] == 'F' && isdigit((unsigned char)event->text[1]);
        return is_function ||
               (event->modifiers & LEDGE_CONTROL && is_single && !strchr("ACVX", event->text[0]));
    }
    return event->type == LEDGE_DESKTOP_CLOSE ||
           (event->type == LEDGE_DESKTOP_PRESS && !ui_contains(ui->typing.area, event->at));
}

/* ---- Editing ---- */

static size_t step_over(const LedgeText *text, size_t offset, bool forward) {
    if (offset == (forward ? text->length : 0)) {
        return offset;
    }
    do {
        offset = forward ? offset + 1 : offset - 1;
    } while (offset > 0 && (text->data[offset] & 0xc0) == 0x80);
    return offset;
}

static size_t selection_start(const UiTyping *typing) {
    return typing->caret < typing->anchor ? typing->caret : typing->anchor;
}

static size_t selection_end(const UiTyping *typing) {
    return typing->caret + typing->anchor - selection_start(typing);
}

/* A field has one line, so what would start another becomes a space. */
static void replace_selection(UiTyping *typing, const char *addition) {
    LedgeText text = {0};
    ledge_text_append_bytes(&text, ledge_text_string(&typing->text), selection_start(typing));
    while (*addition && text.length < LONGEST_TEXT) {
        uint32_t character = ledge_utf8_next(&addition);
        ledge_text_append_character(&text, character < ' ' ? ' ' : character);
    }
    size_t caret = text.length;
    ledge_text_append(&text, ledge_text_string(&typing->text) + selection_end(typing));
    ledge_text_free(&typing->text);
    typing->text = text;
    typing->caret = typing->anchor = caret;
}

static void use_clipboard(Ui *ui, char key) {
    UiTyping *typing = &ui->typing;
    LedgeText text = {0};
    if (key == 'V') {
        ui_read_clipboard(ui, &text);
    } else if (typing->caret != typing->anchor) {
        ledge_text_append_bytes(&text, typing->text.data + selection_start(typing),
                                selection_end(typing) - selection_start(typing));
        ui_write_clipboard(ui, ledge_text_string(&text));
    }
    if (key != 'C') {
        replace_selection(typing, key == 'V' ? ledge_text_string(&text) : "");
    }
    ledge_text_free(&text);
}

static void move_caret(UiTyping *typing, const LedgeDesktopEvent *key) {
    bool extends = key->modifiers & LEDGE_SHIFT;
    bool forward = is_named(key, "Right") || is_named(key, "End");
    if (is_named(key, "Home") || is_named(key, "End")) {
        typing->caret = forward ? typing->text.length : 0;
    } else if (typing->caret != typing->anchor && !extends) {
        typing->caret = forward ? selection_end(typing) : selection_start(typing);
    } else {
        typing->caret = step_over(&typing->text, typing->caret, forward);
    }
    typing->anchor = extends ? typing->anchor : typing->caret;
}

static void press_key(Ui *ui, const LedgeDesktopEvent *key) {
    UiTyping *typing = &ui->typing;
    bool control = key->modifiers & LEDGE_CONTROL;
    if (control && is_named(key, "A")) {
        typing->anchor = 0;
        typing->caret = typing->text.length;
    } else if (control && (is_named(key, "C") || is_named(key, "X") || is_named(key, "V"))) {
        use_clipboard(ui, key->text[0]);
    } else if (is_named(key, "Backspace") || is_named(key, "Delete")) {
        if (typing->caret == typing->anchor) {
            typing->caret = step_over(&typing->text, typing->caret, is_named(key, "Delete"));
        }
        replace_selection(typing, "");
    } else if (is_named(key, "Left") || is_named(key, "Right") || is_named(key, "Home") ||
               is_named(key, "End")) {
        move_caret(typing, key);
    } else if (is_named(key, "Return") || is_named(key, "Keypad Enter") || is_named(key, "Tab")) {
        typing->ending = true;
        typing->wants_next = is_named(key, "Tab");
    } else if (is_named(key, "Escape")) {
        typing->id = 0;
    }
}

/* ---- The field ---- */

static int32_t width_until(const Ui *ui, size_t offset) {
    LedgeText start = {0};
    ledge_text_append_bytes(&start, ledge_text_string(&ui->typing.text), offset);
    int32_t width = ui_text_width(ui, ledge_text_string(&start));
    ledge_text_free(&start);
    return width;
}

static size_t offset_at(const Ui *ui, int32_t x) {
    const LedgeText *text = &ui->typing.text;
    size_t offset = 0;
    for (int32_t left = 0; offset < text->length;) {
        size_t next = step_over(text, offset, true);
        int32_t width = ui_text_width(ui, ui_print("%.*s", (int)(next - offset), text->data + offset).text);
        if (x < left + width / 2) {
            break;
        }
        left += width;
        offset = next;
    }
    return offset;
}

static void begin_typing(Ui *ui, LedgeRectangle area, const char *value) {
    UiTyping *typing = &ui->typing;
    ledge_text_clear(&typing->text);
    ledge_text_append(&typing->text, value);
    *typing = (UiTyping){.id = ui_id(ui, area), .text = typing->text, .caret = typing->text.length};
}

static void draw_typing(Ui *ui, LedgeRectangle inner) {
    UiTyping *typing = &ui->typing;
    int32_t caret = width_until(ui, typing->caret);
    int32_t anchor = width_until(ui, typing->anchor);
    typing->shift = ledge_max(ledge_min(ledge_max(typing->shift, caret - inner.width + 2), caret), 0);
    LedgeRectangle clip = ui->clip;
    ui_set_clip(ui, ledge_rectangle_intersect(ui_inset(inner, -1, 0), clip));
    LedgeRectangle line = {inner.x - typing->shift, ui_centre(inner).y - UI_LINE_HEIGHT / 2, INT16_MAX,
                           UI_LINE_HEIGHT};
    ledge_draw_rectangle(
        ui->list,
        (LedgeRectangle){line.x + ledge_min(caret, anchor), line.y, ledge_abs(caret - anchor), line.height},
        ui_faded(UI_INFO, 110));
    ui_text(ui, line, LEDGE_ALIGN_LEFT, UI_TEXT, ledge_text_string(&typing->text));
    ledge_draw_rectangle(ui->list, (LedgeRectangle){line.x + caret, line.y, 1, line.height}, UI_ACCENT);
    ui_set_clip(ui, clip);
}

static void follow_events(Ui *ui, LedgeRectangle inner, UiTouch touch) {
    UiTyping *typing = &ui->typing;
    const LedgeDesktopEvent *key = ui_event(ui, LEDGE_DESKTOP_KEY);
    const LedgeDesktopEvent *text = ui_event(ui, LEDGE_DESKTOP_TEXT);
    bool is_dragged =
        touch.held && ui_event(ui, LEDGE_DESKTOP_MOVE) && ledge_abs(ui->pointer.x - ui->pressed_at.x) > 2;
    if (touch.pressed || is_dragged) {
        typing->anchor = offset_at(ui, ui->pressed_at.x - inner.x + typing->shift);
        typing->caret = offset_at(ui, ui->pointer.x - inner.x + typing->shift);
    } else if (key) {
        ui_take_event(ui);
        press_key(ui, key);
    } else if (text) {
        ui_take_event(ui);
        replace_selection(typing, text->text);
    }
}

const char *ui_text_field(Ui *ui, LedgeRectangle area, const char *value, UiField field) {
    UiTyping *typing = &ui->typing;
    LedgeRectangle inner = ui_inset(area, PADDING, 0);
    UiTouch touch = ui_touch(ui, area);
    uint64_t id = ui_id(ui, area);
    /* The first click selects all, since most values are replaced. */
    if (typing->id != id && (touch.pressed || field.takes_keys || typing->wants_next)) {
        begin_typing(ui, area, value);
        touch.pressed = false;
    }
    bool is_mine = typing->id == id;
    if (is_mine) {
        typing->seen = true;
        typing->area = area;
        follow_events(ui, inner, touch);
    }
    ui_box(ui, area, is_mine ? UI_ACCENT : touch.hovered ? UI_FAINT : UI_RAISED);
    ui_box(ui, ui_inset(area, 1, 1), UI_DESK);
    if (field.placeholder && (is_mine ? typing->text.length == 0 : !value[0])) {
        ui_text(ui, inner, LEDGE_ALIGN_LEFT, UI_FAINT, field.placeholder);
    }
    if (!is_mine) {
        ui_text(ui, inner, LEDGE_ALIGN_LEFT, UI_TEXT, value);
        return NULL;
    }
    if (ui->is_drawing) {
        draw_typing(ui, inner);
    }
    bool tells = typing->id && (field.is_live || typing->ending);
    typing->id = typing->ending ? 0 : typing->id;
    typing->ending = false;
    return tells && strcmp(ledge_text_string(&typing->text), value) != 0 ? ledge_text_string(&typing->text)
                                                                         : NULL;
}

/* ---- Numbers ---- */

/* A comma is as good as a point. False unless all the text is one number. */
static bool read_number(const char *text, int64_t unit, int64_t *value) {
    const int64_t enough = INT64_C(1) << 40;
    int64_t digits = 0;
    int64_t divisor = 0;
    bool has_digit = false;
    text += strspn(text, " ");
    bool is_negative = *text == '-';
    for (text += is_negative || *text == '+'; *text && *text != ' '; text++) {
        if ((*text == '.' || *text == ',') && divisor == 0) {
            divisor = 1;
        } else if (!isdigit((unsigned char)*text)) {
            return false;
        } else if (digits < enough && divisor < enough) {
            digits = digits * 10 + (*text - '0');
            divisor *= 10;
            has_digit = true;
        }
    }
    divisor += divisor == 0;
    *value = (digits * unit + divisor / 2) / divisor * (is_negative ? -1 : 1);
    return has_digit && !text[strspn(text, " ")];
}

bool ui_number(Ui *ui, LedgeRectangle area, UiRange range, int32_t *value) {
    int32_t unit = range.is_fixed ? LEDGE_ONE : 1;
    int32_t step = range.step ? range.step : unit;
    bool is_set = *value != LEDGE_UNSET;
    int64_t wanted = is_set ? *value : 0;
    bool is_touched = false;
    if (area.width >= NARROWEST_WITH_STEPS) {
        bool less = ui_button(
            ui, ui_cut_left(&area, STEP_BUTTON_WIDTH),
            (UiButton){.icon = "minus", .is_flat = true, .is_disabled = is_set && *value <= range.minimum});
        bool more = ui_button(
            ui, ui_cut_right(&area, STEP_BUTTON_WIDTH),
            (UiButton){.icon = "plus", .is_flat = true, .is_disabled = is_set && *value >= range.maximum});
        wanted += (int64_t)(more - less) * step;
        is_touched = less || more;
    }
    UiString shown = !is_set          ? (UiString){""}
                     : range.is_fixed ? ui_print("%s", ledge_fixed_print(*value).text)
                                      : ui_print("%d", *value);
    const char *typed = ui_text_field(ui, area, shown.text, (UiField){0});
    is_touched |= typed && read_number(typed, unit, &wanted);
    wanted = wanted < range.minimum ? range.minimum : wanted > range.maximum ? range.maximum : wanted;
    if (!is_touched || wanted == *value) {
        return false;
    }
    *value = (int32_t)wanted;
    return true;
}
