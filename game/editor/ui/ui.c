#include "editor/ui/widgets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define KEY_SEPARATOR " or "

uint64_t ui_id(const Ui *ui, LedgeRectangle area) {
    /* In a panel a widget stays itself as it scrolls. */
    int32_t y = area.y + (ui->depth > 0 ? ui->panels[ui->depth - 1].scroll->offset : 0);
    return (uint64_t)(ui->layer + 1) << 60 | (uint64_t)(y & 0xffffff) << 32 |
           (uint64_t)(area.x & 0xffff) << 16 | (uint64_t)(area.width & 0xffff);
}

void ui_set_clip(Ui *ui, LedgeRectangle clip) {
    ui->clip = clip;
    ledge_draw_clip(ui->list, clip);
}

void ui_set_layer(Ui *ui, UiLayer layer) {
    ui->layer = layer;
    ui->list = &ui->layers[layer];
    ui->next_top_layer = layer > ui->next_top_layer ? layer : ui->next_top_layer;
    ui_set_clip(ui, (LedgeRectangle){0, 0, ui->size.x, ui->size.y});
}

void ui_redraw_in(Ui *ui, int64_t milliseconds) {
    ui->wake_at = ui->now + milliseconds < ui->wake_at ? ui->now + milliseconds : ui->wake_at;
}

/* ---- Events ---- */

const LedgeDesktopEvent *ui_event(const Ui *ui, LedgeDesktopEventType type) {
    return ui->event && ui->event->type == type && ui->layer == ui->top_layer ? ui->event : NULL;
}

void ui_take_event(Ui *ui) {
    ui->event = NULL;
}

static bool is_key(const LedgeDesktopEvent *event, const char *key, size_t length) {
    static const struct {
        const char *prefix;
        LedgeModifier modifier;
    } prefixes[] = {{"Ctrl+", LEDGE_CONTROL}, {"Alt+", LEDGE_ALT}, {"Shift+", LEDGE_SHIFT}};
    /* Which key gives a sign depends on the layout, so a sign goes by what is typed. */
    bool is_sign = length == 1 && !isalnum((unsigned char)key[0]);
    uint32_t modifiers = 0;
    for (size_t index = 0; index < LEDGE_COUNT(prefixes); index++) {
        size_t prefix_length = strlen(prefixes[index].prefix);
        if (strncmp(key, prefixes[index].prefix, prefix_length) == 0) {
            modifiers |= (uint32_t)prefixes[index].modifier;
            key += prefix_length;
            length -= prefix_length;
        }
    }
    bool is_named = strlen(event->text) == length && strncmp(event->text, key, length) == 0;
    return is_named && (is_sign ? event->type == LEDGE_DESKTOP_TEXT
                                : event->type == LEDGE_DESKTOP_KEY && event->modifiers == modifiers);
}

bool ui_key(Ui *ui, const char *keys) {
    if (ui->typing.id || !ui->event || ui->layer != ui->top_layer) {
        return false;
    }
    while (keys) {
        const char *end = strstr(keys, KEY_SEPARATOR);
        if (is_key(ui->event, keys, end ? (size_t)(end - keys) : strlen(keys))) {
            ui_take_event(ui);
            return true;
        }
        keys = end ? end + strlen(KEY_SEPARATOR) : NULL;
    }
    return false;
}

static bool is_under_pointer(const Ui *ui, LedgeRectangle area) {
    return ui->has_pointer && ui->layer == ui->top_layer && ui_contains(area, ui->pointer) &&
           ui_contains(ui->clip, ui->pointer);
}

bool ui_is_hovered(const Ui *ui, LedgeRectangle area) {
    return is_under_pointer(ui, area) && (!ui->active || ui->active == ui_id(ui, area));
}

UiTouch ui_touch(Ui *ui, LedgeRectangle area) {
    UiTouch touch = {.hovered = ui_is_hovered(ui, area)};
    const LedgeDesktopEvent *press = ui_event(ui, LEDGE_DESKTOP_PRESS);
    const LedgeDesktopEvent *release = ui_event(ui, LEDGE_DESKTOP_RELEASE);
    if (press && press->button == LEDGE_MOUSE_LEFT && touch.hovered) {
        ui->active = ui_id(ui, area);
        touch.pressed = true;
        ui_take_event(ui);
    }
    touch.held = ui->active == ui_id(ui, area);
    if (release && release->button == LEDGE_MOUSE_LEFT && touch.held) {
        touch.released = true;
        touch.clicked = touch.hovered;
        ui_take_event(ui);
    }
    return touch;
}

void ui_read_clipboard(Ui *ui, LedgeText *text) {
    if (ui->clipboard.read) {
        ui->clipboard.read(ui->clipboard.context, text);
    }
    if (text->length == 0) {
        ledge_text_append(text, ledge_text_string(&ui->own_clipboard));
    }
}

void ui_write_clipboard(Ui *ui, const char *text) {
    ledge_text_clear(&ui->own_clipboard);
    ledge_text_append(&ui->own_clipboard, text);
    if (ui->clipboard.write) {
        ui->clipboard.write(ui->clipboard.context, text);
    }
}

/* ---- The frame ---- */

typedef struct Pass {
    LedgeSprites *sprites;
    UiScreen *screen;
    void *context;
} Pass;

static void run_pass(Ui *ui, Pass pass, const LedgeDesktopEvent *event) {
    LedgePoint size = ui->is_drawing ? ui->size : (LedgePoint){0, 0};
    for (size_t layer = 0; layer < UI_LAYER_COUNT; layer++) {
        ledge_draw_begin(&ui->layers[layer], pass.sprites, size.x, size.y);
    }
    ui->event = event;
    ui->next_top_layer = UI_LAYER_BASE;
    ui->typing.seen = ui->popup_seen = ui->has_tip = false;
    ui_set_layer(ui, UI_LAYER_BASE);
    pass.screen(pass.context, ui);
    ui->event = NULL;
    ui->top_layer = ui->next_top_layer;
    ui->popup = ui->popup_seen ? ui->popup : 0;
    ui->typing.id = ui->typing.seen ? ui->typing.id : 0;
    ui->typing.ending = false;
    ui->typing.wants_next &= event != NULL;
}

/* A field is given its last word before whatever takes the keys from it. */
static void end_typing(Ui *ui, Pass pass) {
    ui->typing.ending = true;
    run_pass(ui, pass, NULL);
}

static void follow_pointer(Ui *ui, const LedgeDesktopEvent *event) {
    ui->modifiers = event->modifiers;
    if (event->type == LEDGE_DESKTOP_MOVE || event->type == LEDGE_DESKTOP_PRESS ||
        event->type == LEDGE_DESKTOP_RELEASE) {
        ui->pointer = event->at;
        ui->has_pointer = true;
    }
    if (event->type == LEDGE_DESKTOP_PRESS) {
        ui->held |= event->button;
        ui->pressed_at = event->at;
    } else if (event->type == LEDGE_DESKTOP_RELEASE) {
        ui->held &= ~event->button;
    } else if (event->type == LEDGE_DESKTOP_LEAVE) {
        ui->has_pointer = ui->held != 0;
    }
}

static void run_event(Ui *ui, Pass pass, const LedgeDesktopEvent *event) {
    if (ui->typing.id && ui_ends_typing(ui, event)) {
        end_typing(ui, pass);
    }
    follow_pointer(ui, event);
    ui_dismiss_tooltip(ui, event);
    if (event->type == LEDGE_DESKTOP_MOVE && !ui->held) {
        return;
    }
    run_pass(ui, pass, event);
    ui->active = ui->held & LEDGE_MOUSE_LEFT ? ui->active : 0;
    /* What the event opened or closed is then in place for the next. */
    if (event->type != LEDGE_DESKTOP_MOVE) {
        run_pass(ui, pass, NULL);
    }
}

void ui_frame(Ui *ui, const UiInput *input, LedgeDrawList *list, UiScreen *screen, void *context) {
    Pass pass = {list->sprites, screen, context};
    int32_t density = ledge_max(input->density, 1);
    bool is_resized = list->width != ui->size.x || list->height != ui->size.y || density != ui->density;
    ui->now = input->milliseconds;
    if (input->event_count == 0 && !is_resized && ui->now < ui->wake_at) {
        return;
    }
    ui->is_drawing = false;
    if (is_resized && ui->typing.id) {
        end_typing(ui, pass);
    }
    ui->size = (LedgePoint){list->width, list->height};
    ui->density = density;
    ui->typeface = ui_find_typeface(list->sprites, density);
    if (is_resized || input->event_count == 0) {
        run_pass(ui, pass, NULL);
    }
    for (size_t index = 0; index < input->event_count; index++) {
        run_event(ui, pass, &input->events[index]);
    }
    ui->wake_at = INT64_MAX;
    ui->is_drawing = true;
    run_pass(ui, pass, NULL);
    ui_draw_tooltip(ui);
    for (size_t layer = 0; layer < UI_LAYER_COUNT; layer++) {
        ledge_draw_list(list, &ui->layers[layer], (LedgeRectangle){0, 0, ui->size.x, ui->size.y},
                        LEDGE_WHITE);
    }
}

void ui_free(Ui *ui) {
    for (size_t layer = 0; layer < UI_LAYER_COUNT; layer++) {
        ledge_draw_free(&ui->layers[layer]);
    }
    ledge_text_free(&ui->typing.text);
    ledge_text_free(&ui->own_clipboard);
    *ui = (Ui){0};
}
