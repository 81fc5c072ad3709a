/* The display in a browser. The page scales the picture and hears keys and fingers, which SDL's own driver
 * does less well: it knows neither the screen's density nor where a key lies on another layout. */
#include "sdl/display.h"

#include "os/page.h"
#include "sdl/events.h"

bool ledge_display_open(LedgeDisplay *display, const LedgeWindowSettings *settings,
                        LedgeDiagnostics *diagnostics) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    *display = (LedgeDisplay){.started = SDL_InitSubSystem(SDL_INIT_EVENTS) == 0,
                              .size = {settings->width, settings->height}};
    if (!display->started) {
        ledge_report_program(diagnostics, LEDGE_ERROR, ledge_window_program(settings),
                             "the window cannot be opened: %s", SDL_GetError());
        return false;
    }
    ledge_page_open(settings->width, settings->height);
    return true;
}

void ledge_display_close(LedgeDisplay *display) {
    if (display->started) {
        SDL_QuitSubSystem(SDL_INIT_EVENTS);
    }
    *display = (LedgeDisplay){0};
}

static SDL_Event translate_key(const OsPageEvent *event) {
    SDL_Scancode place = SDL_GetScancodeFromName(event->name);
    /* With no video driver SDL has no map of the keys, and would name none. */
    SDL_Keycode cap = event->y ? event->y : SDL_SCANCODE_TO_KEYCODE((SDL_Keycode)place);
    int modifiers = (event->x & OS_PAGE_ALT ? KMOD_LALT : 0) | (event->x & OS_PAGE_SHIFT ? KMOD_LSHIFT : 0) |
                    (event->x & OS_PAGE_CONTROL ? KMOD_LCTRL : 0);
    return (SDL_Event){.key = {.type = event->down ? SDL_KEYDOWN : SDL_KEYUP,
                               .repeat = event->down > 1,
                               .keysym = {.scancode = place, .sym = cap, .mod = (Uint16)modifiers}}};
}

static SDL_Event translate_text(const OsPageEvent *event) {
    SDL_Event typed = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(typed.text.text, event->name, sizeof typed.text.text);
    return typed;
}

static Uint8 button_named(const char *name) {
    return SDL_strcmp(name, "left") == 0     ? SDL_BUTTON_LEFT
           : SDL_strcmp(name, "middle") == 0 ? SDL_BUTTON_MIDDLE
                                             : SDL_BUTTON_RIGHT;
}

static SDL_Event window_event(SDL_WindowEventID what) {
    return (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}};
}

static SDL_Event translate(const OsPageEvent *event) {
    switch ((OsPageEventType)event->type) {
    case OS_PAGE_KEY:
        return translate_key(event);
    case OS_PAGE_TEXT:
        return translate_text(event);
    case OS_PAGE_POINTER:
        return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = event->x, .y = event->y}};
    case OS_PAGE_BUTTON:
        return (SDL_Event){.button = {.type = event->down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = button_named(event->name),
                                      .x = event->x,
                                      .y = event->y}};
    case OS_PAGE_WHEEL:
        return (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .x = event->x, .y = -event->y}};
    case OS_PAGE_TOUCH:
        return (SDL_Event){.user = {.type = LEDGE_TOUCH_EVENT, .code = event->x}};
    case OS_PAGE_OUT:
        return window_event(SDL_WINDOWEVENT_LEAVE);
    case OS_PAGE_CHANGED:
        return window_event(SDL_WINDOWEVENT_EXPOSED);
    default:
        return window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    }
}

bool ledge_display_take_event(LedgeDisplay *display, SDL_Event *event) {
    (void)display;
    OsPageEvent from_page;
    if (!ledge_page_take_event(&from_page)) {
        return SDL_PollEvent(event);
    }
    *event = translate(&from_page);
    return true;
}

/* index.html has the game's name already. */
void ledge_display_set_title(LedgeDisplay *display, const char *title) {
    (void)display, (void)title;
}

void ledge_display_set_icon(LedgeDisplay *display, const LedgeImage *icon) {
    (void)display;
    ledge_page_set_icon(icon->pixels, icon->width, icon->height);
}

void ledge_display_set_full_screen(LedgeDisplay *display, bool full_screen) {
    (void)display;
    ledge_page_set_full_screen(full_screen);
}

bool ledge_display_is_full_screen(const LedgeDisplay *display) {
    (void)display;
    return ledge_page_is_full_screen();
}

/* A hidden page is given no frames. */
bool ledge_display_begin_frame(LedgeDisplay *display) {
    (void)display;
    return true;
}

bool ledge_display_show(LedgeDisplay *display, const LedgeImage *image) {
    (void)display;
    ledge_page_show(image->pixels, image->width, image->height);
    return true;
}

int32_t ledge_display_scale(const LedgeDisplay *display) {
    (void)display;
    return ledge_max(ledge_page_scale(), 1);
}

void ledge_display_fill_window(LedgeDisplay *display) {
    OsPageRoom room;
    ledge_page_fill(&room);
    display->size = (LedgePoint){room.width, room.height};
    display->density = room.density;
}

LedgePoint ledge_display_locate(const LedgeDisplay *display, LedgePoint place) {
    (void)display;
    return place;
}

int32_t ledge_display_rate(const LedgeDisplay *display) {
    (void)display;
    return LEDGE_TICKS_PER_SECOND;
}
