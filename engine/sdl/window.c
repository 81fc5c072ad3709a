#include "ledge/canvas.h"
#include "os/endings.h"
#include "sdl/desktop_events.h"
#include "sdl/events.h"

#include <stdlib.h>

/* A larger icon is made smaller, since a display may refuse it. */
#define ICON_SIDE_LIMIT 128

/* The canvas stays sharp for this long after sharp art has left the picture, as it often comes back. */
#define SHARP_FRAMES 300

struct LedgeWindow {
    LedgeDisplay display;
    LedgeInput *input;
    LedgeCanvas *canvas;
    LedgeSprites *sprites, *own_sprites;
    LedgeDrawList list;
    LedgePoint picture;     /* the size that the settings gave */
    LedgePoint canvas_size; /* which on a desktop follows the window's */
    LedgeDesktopQueue queue;
    int32_t sharpness, sharp_frames; /* what the art has lately needed, and how much longer that holds */
    LedgeClock clock;
    char *program;
    LedgeDiagnostics warnings; /* not yet handed over */
    int64_t last_frame, next_frame, drawing_time;
    bool has_pads, ended;
};

void ledge_window_set_title(LedgeWindow *window, const char *title) {
    ledge_display_set_title(&window->display, title);
}

void ledge_window_set_icon(LedgeWindow *window, const char *sprite) {
    const LedgeSprite *icon = ledge_sprites_find(window->sprites, NULL, sprite);
    LedgePoint size = {0};
    if (icon) {
        int32_t side = ledge_max(ledge_max(icon->width, icon->height), ICON_SIDE_LIMIT);
        size = (LedgePoint){ledge_max(icon->width * ICON_SIDE_LIMIT / side, 1),
                            ledge_max(icon->height * ICON_SIDE_LIMIT / side, 1)};
    }
    LedgeCanvas *canvas = icon ? ledge_canvas_create(size.x, size.y, true) : NULL;
    if (canvas) {
        ledge_draw_begin(&window->list, window->sprites, size.x, size.y);
        ledge_draw_sprite_stretched(&window->list, icon, (LedgeRectangle){0, 0, icon->width, icon->height},
                                    (LedgeRectangle){0, 0, size.x, size.y}, (LedgeSpriteStyle){0});
        ledge_display_set_icon(&window->display, ledge_canvas_paint(canvas, &window->list, NULL));
        ledge_canvas_destroy(canvas);
    }
}

static bool set_up(LedgeWindow *window, const LedgeWindowSettings *settings, LedgeDiagnostics *diagnostics) {
    window->program = SDL_strdup(ledge_window_program(settings));
    window->input = window->program ? ledge_input_create(window->program, &window->warnings) : NULL;
    window->picture = window->canvas_size = (LedgePoint){settings->width, settings->height};
    window->canvas = ledge_canvas_create(settings->width, settings->height, false);
    if (!window->input || !window->canvas) {
        ledge_report_program(diagnostics, LEDGE_ERROR, ledge_window_program(settings),
                             "a picture of %d x %d pixels cannot be made", settings->width, settings->height);
        return false;
    }
    if (settings->bindings && !ledge_input_bind(window->input, settings->bindings)) {
        ledge_report_program(diagnostics, LEDGE_WARNING, ledge_window_program(settings),
                             "a binding names an unknown key or button");
    }
    window->own_sprites = settings->sprites ? NULL : ledge_sprites_load(NULL, diagnostics);
    window->sprites = settings->sprites ? settings->sprites : window->own_sprites;
    if (!window->sprites || !ledge_display_open(&window->display, settings, diagnostics)) {
        return false;
    }
    window->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    ledge_window_set_icon(window, "window_icon");
    ledge_window_set_full_screen(window, settings->full_screen);
    return true;
}

LedgeWindow *ledge_window_open(const LedgeWindowSettings *settings, LedgeDiagnostics *diagnostics) {
    LedgeWindow *window = calloc(1, sizeof *window);
    if (!window) {
        ledge_report_program(diagnostics, LEDGE_ERROR, ledge_window_program(settings), "out of memory");
        return NULL;
    }
    ledge_os_catch_endings();
    if (!set_up(window, settings, diagnostics)) {
        ledge_window_close(window);
        return NULL;
    }
    window->last_frame = window->next_frame = ledge_time_now();
    return window;
}

void ledge_window_close(LedgeWindow *window) {
    if (!window) {
        return;
    }
    ledge_draw_free(&window->list);
    ledge_desktop_queue_free(&window->queue);
    ledge_canvas_destroy(window->canvas);
    ledge_sprites_destroy(window->own_sprites);
    ledge_input_destroy(window->input);
    ledge_diagnostics_free(&window->warnings);
    SDL_free(window->program);
    if (window->has_pads) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    ledge_display_close(&window->display);
    ledge_os_release_endings();
    free(window);
}

static bool switches_full_screen(const SDL_Event *event) {
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           (key->scancode == SDL_SCANCODE_F11 ||
            (key->scancode == SDL_SCANCODE_RETURN && key->mod & KMOD_ALT));
}

static void move_mouse(LedgeWindow *window, int32_t x, int32_t y) {
    LedgePoint place = ledge_display_locate(&window->display, (LedgePoint){x, y});
    LedgePoint size = window->display.size;
    ledge_input_move_mouse(window->input, place,
                           place.x >= 0 && place.y >= 0 && place.x < size.x && place.y < size.y);
}

static bool is_desktop(const LedgeWindow *window) {
    return window->display.density > 0;
}

static void read_events(LedgeWindow *window) {
    SDL_Event event;
    while (ledge_display_take_event(&window->display, &event)) {
        if (event.type == SDL_MOUSEMOTION) {
            move_mouse(window, event.motion.x, event.motion.y);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            move_mouse(window, event.button.x, event.button.y);
        }
        if (switches_full_screen(&event)) {
            ledge_window_set_full_screen(window, !ledge_window_is_full_screen(window));
        } else {
            ledge_input_handle(window->input, &event);
        }
        if (is_desktop(window) && !switches_full_screen(&event)) {
            ledge_desktop_queue_add(&window->queue, &window->display, &event);
        }
        window->ended |= event.type == SDL_QUIT && !is_desktop(window);
    }
    window->ended |= ledge_os_is_asked_to_end();
}

static void follow_sharpness(LedgeWindow *window) {
    int32_t needed = ledge_draw_sharpness(&window->list);
    if (needed >= window->sharpness || --window->sharp_frames == 0) {
        window->sharpness = needed;
        window->sharp_frames = SHARP_FRAMES;
    }
    ledge_canvas_set_sharpness(
        window->canvas, ledge_display_sharpness(window->sharpness, ledge_display_scale(&window->display)));
}

/* Gives the canvas the picture's size. False if memory runs out. */
static bool follow_size(LedgeWindow *window) {
    LedgePoint size = window->display.size;
    if (size.x == window->canvas_size.x && size.y == window->canvas_size.y) {
        return true;
    }
    LedgeCanvas *canvas = ledge_canvas_create(size.x, size.y, false);
    if (canvas) {
        ledge_canvas_destroy(window->canvas);
        window->canvas = canvas;
        window->canvas_size = size;
    }
    return canvas != NULL;
}

static void draw_frame(LedgeWindow *window, const LedgeLoop *loop) {
    int64_t start = ledge_time_now();
    if (is_desktop(window)) {
        ledge_display_fill_window(&window->display);
    }
    ledge_draw_begin(&window->list, window->sprites, window->display.size.x, window->display.size.y);
    loop->draw(loop->context, &window->list, ledge_clock_fraction(&window->clock));
    if ((is_desktop(window) && window->list.commands.count == 0) || !follow_size(window)) {
        return;
    }
    if (is_desktop(window)) {
        ledge_canvas_set_sharpness(window->canvas, window->display.density);
    } else {
        follow_sharpness(window);
    }
    const LedgeImage *image = ledge_canvas_paint(window->canvas, &window->list, NULL);
    window->drawing_time = ledge_time_now() - start;
    ledge_display_show(&window->display, image);
}

bool ledge_window_advance(LedgeWindow *window, const LedgeLoop *loop, int64_t nanoseconds) {
    read_events(window);
    for (int32_t ticks = ledge_clock_advance(&window->clock, nanoseconds); ticks > 0 && !window->ended;
         ticks--) {
        LedgeControls controls = ledge_input_take(window->input);
        window->ended = !loop->step(loop->context, &controls);
    }
    if (!window->ended && loop->draw && ledge_display_begin_frame(&window->display)) {
        draw_frame(window, loop);
    }
    return !window->ended;
}

/* Vsync is reported even where it does not pace. Frames fall due a little faster than the display's rate, so
 * where vsync does work this never sleeps, and the two cannot fight. */
static void wait_for_frame(LedgeWindow *window) {
    int64_t now = ledge_time_now();
    int64_t period = LEDGE_NANOSECONDS_PER_SECOND / (ledge_display_rate(&window->display) + 1);
    if (window->next_frame > now) {
        SDL_Delay((Uint32)((window->next_frame - now) * 1000 / LEDGE_NANOSECONDS_PER_SECOND));
    } else if (window->next_frame < now - period) {
        window->next_frame = now - period;
    }
    window->next_frame += period;
}

bool ledge_window_frame(LedgeWindow *window, const LedgeLoop *loop) {
    wait_for_frame(window);
    int64_t previous = window->last_frame;
    window->last_frame = ledge_time_now();
    return ledge_window_advance(window, loop, window->last_frame - previous);
}

bool ledge_window_run(const LedgeWindowSettings *settings, const LedgeLoop *loop,
                      LedgeDiagnostics *diagnostics) {
    LedgeWindow *window = ledge_window_open(settings, diagnostics);
    if (!window) {
        return false;
    }
    while (ledge_window_frame(window, loop)) {
        ledge_window_report(window, diagnostics);
    }
    ledge_window_close(window);
    return true;
}

void ledge_window_report(LedgeWindow *window, LedgeDiagnostics *diagnostics) {
    ledge_diagnostics_merge(diagnostics, &window->warnings);
    ledge_diagnostics_free(&window->warnings);
}

LedgeInput *ledge_window_input(LedgeWindow *window) {
    return window->input;
}

void ledge_window_set_speed(LedgeWindow *window, LedgeFixed speed) {
    window->clock.speed = speed;
}

void ledge_window_set_full_screen(LedgeWindow *window, bool full_screen) {
    ledge_display_set_full_screen(&window->display, full_screen);
}

bool ledge_window_is_full_screen(const LedgeWindow *window) {
    return ledge_display_is_full_screen(&window->display);
}

int64_t ledge_window_drawing_time(const LedgeWindow *window) {
    return window->drawing_time;
}

/* ---- ledge/desktop.h ---- */

void ledge_window_set_desktop(LedgeWindow *window, bool desktop) {
    ledge_desktop_queue_free(&window->queue);
    /* Otherwise the click that brings the window forward is lost. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, desktop ? "1" : "0");
    window->display.density = 0;
    window->display.size = window->picture;
    window->display.frames_to_refresh = 0;
    if (desktop) {
        ledge_display_fill_window(&window->display);
    }
    ledge_window_want_text(window, desktop);
}

bool ledge_window_take_event(LedgeWindow *window, LedgeDesktopEvent *event) {
    return ledge_desktop_queue_take(&window->queue, event);
}

int32_t ledge_window_density(const LedgeWindow *window) {
    return ledge_max(window->display.density, 1);
}

void ledge_window_want_text(LedgeWindow *window, bool wanted) {
    if (window->display.window && wanted != (bool)SDL_IsTextInputActive()) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void ledge_window_read_clipboard(LedgeWindow *window, LedgeText *text) {
    char *held = window->display.window ? SDL_GetClipboardText() : NULL;
    ledge_text_append(text, held ? held : "");
    SDL_free(held);
}

void ledge_window_write_clipboard(LedgeWindow *window, const char *text) {
    if (window->display.window) {
        SDL_SetClipboardText(text);
    }
}
