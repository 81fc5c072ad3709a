#include "sdl/desktop_events.h"

#include <stdlib.h>

static uint32_t modifiers_of(uint32_t bits) {
    /* Windows tells AltGr, which types characters, as Control with the right Alt. */
    bits &= bits & KMOD_RALT ? ~(uint32_t)KMOD_CTRL : ~0U;
    return (bits & KMOD_SHIFT ? LEDGE_SHIFT : 0U) | (bits & (KMOD_CTRL | KMOD_GUI) ? LEDGE_CONTROL : 0U) |
           (bits & KMOD_LALT ? LEDGE_ALT : 0U);
}

/* A key whose cap has a letter of another alphabet goes by its place, so that shortcuts work on any layout.
 * So does a digit, which some layouts keep for Shift. */
static const char *key_name(SDL_Keysym key) {
    bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    bool is_ascii = key.sym > 0 && key.sym < 0x80;
    return is_digit || (!is_ascii && !(key.sym & SDLK_SCANCODE_MASK)) ? SDL_GetScancodeName(key.scancode)
                                                                      : SDL_GetKeyName(key.sym);
}

/* False if it is of no interest. */
static bool translate(const LedgeDisplay *display, const SDL_Event *from, LedgeDesktopEvent *to) {
    switch (from->type) {
    case SDL_MOUSEMOTION:
        to->type = LEDGE_DESKTOP_MOVE;
        to->at = ledge_display_locate(display, (LedgePoint){from->motion.x, from->motion.y});
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (from->button.button < SDL_BUTTON_LEFT || from->button.button > SDL_BUTTON_RIGHT) {
            return false;
        }
        to->type = from->type == SDL_MOUSEBUTTONDOWN ? LEDGE_DESKTOP_PRESS : LEDGE_DESKTOP_RELEASE;
        to->at = ledge_display_locate(display, (LedgePoint){from->button.x, from->button.y});
        to->button = UINT32_C(1) << (from->button.button - SDL_BUTTON_LEFT);
        return true;
    case SDL_MOUSEWHEEL:
        to->type = LEDGE_DESKTOP_WHEEL;
        to->wheel = (LedgePoint){from->wheel.x, -from->wheel.y};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        to->type = from->type == SDL_KEYDOWN ? LEDGE_DESKTOP_KEY : LEDGE_DESKTOP_KEY_UP;
        to->repeats = from->key.repeat;
        SDL_strlcpy(to->text, key_name(from->key.keysym), sizeof to->text);
        return true;
    case SDL_TEXTINPUT:
        to->type = LEDGE_DESKTOP_TEXT;
        SDL_strlcpy(to->text, from->text.text, sizeof to->text);
        return true;
    case SDL_QUIT:
        to->type = LEDGE_DESKTOP_CLOSE;
        return true;
    case SDL_WINDOWEVENT:
        to->type = from->window.event == SDL_WINDOWEVENT_LEAVE ? LEDGE_DESKTOP_LEAVE : LEDGE_DESKTOP_REDRAW;
        return true;
    default:
        to->type = LEDGE_DESKTOP_REDRAW;
        return from->type == SDL_RENDER_DEVICE_RESET || from->type == SDL_RENDER_TARGETS_RESET;
    }
}

void ledge_desktop_queue_add(LedgeDesktopQueue *queue, const LedgeDisplay *display, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        queue->modifiers = modifiers_of(event->key.keysym.mod);
    }
    LedgeDesktopEvent translated = {.modifiers = queue->modifiers};
    if (translate(display, event, &translated)) {
        (void)LEDGE_LIST_APPEND(queue->events, translated);
    }
}

bool ledge_desktop_queue_take(LedgeDesktopQueue *queue, LedgeDesktopEvent *event) {
    if (queue->taken == queue->events.count) {
        queue->taken = queue->events.count = 0;
        return false;
    }
    *event = queue->events.items[queue->taken++];
    return true;
}

void ledge_desktop_queue_free(LedgeDesktopQueue *queue) {
    free(queue->events.items);
    *queue = (LedgeDesktopQueue){0};
}
