/* The window and its loop.
 *
 * A window shows a picture of a fixed size, as large as fits, with black bars around it. A game is two
 * callbacks: `step` runs 60 times a second, and `draw` once for each frame of the display. A small game
 * needs only this:
 *
 *     LedgeWindowSettings settings = {.title = "Pong", .width = 320, .height = 240, .bindings = bindings};
 *     bool ran = ledge_window_run(&settings, &(LedgeLoop){&pong, step, draw}, diagnostics);
 *
 * F11 and Alt+Enter switch full screen. While a window is open, SIGTERM, SIGINT and SIGHUP end its loop as
 * closing it does. */
#ifndef LEDGE_WINDOW_H
#define LEDGE_WINDOW_H

#include "ledge/clock.h"
#include "ledge/input.h"

LEDGE_BEGIN_API

typedef struct LedgeWindow LedgeWindow;

typedef struct LedgeWindowSettings {
    const char *title;
    int32_t width, height;        /* of the picture */
    const LedgeBinding *bindings; /* or NULL */
    LedgeSprites *sprites;        /* borrowed; NULL loads the shipped ones. "window_icon" is the icon */
    bool full_screen;
    bool hidden;                   /* needs no display and shows nothing: for tests */
    const char *program;           /* the name that starts its messages; NULL for the title */
    const char *no_display_advice; /* ends the message that there is no display; or NULL */
} LedgeWindowSettings;

typedef struct LedgeLoop {
    void *context;
    /* Returns false to end the loop. */
    bool (*step)(void *context, const LedgeControls *controls);
    /* `list` is empty. `fraction` is how far the time is past the last step, from 0 to LEDGE_ONE. */
    void (*draw)(void *context, LedgeDrawList *list, LedgeFixed fraction);
} LedgeLoop;

/* Returns NULL after reporting why, as it does when there is no display. An invisible driver counts as a
 * display only if SDL_VIDEODRIVER names it. */
LedgeWindow *ledge_window_open(const LedgeWindowSettings *settings, LedgeDiagnostics *diagnostics);
void ledge_window_close(LedgeWindow *window);

/* One frame: waits until it is due, reads events, steps as often as the clock says, and draws. Returns false
 * once the loop has ended. */
bool ledge_window_frame(LedgeWindow *window, const LedgeLoop *loop);

/* The same without waiting, as if `nanoseconds` had passed: for tests, and hosts that pace frames. */
bool ledge_window_advance(LedgeWindow *window, const LedgeLoop *loop, int64_t nanoseconds);

/* Opens a window, runs frames to the end and closes it. Returns false if it could not be opened. */
bool ledge_window_run(const LedgeWindowSettings *settings, const LedgeLoop *loop,
                      LedgeDiagnostics *diagnostics);

/* Hands over the warnings that have arisen since the last call, such as a gamepad that SDL does not know.
 * ledge_window_run does this by itself. */
void ledge_window_report(LedgeWindow *window, LedgeDiagnostics *diagnostics);

LedgeInput *ledge_window_input(LedgeWindow *window);

/* The icon is the first frame of a sprite; one that there is not changes nothing. */
void ledge_window_set_title(LedgeWindow *window, const char *title);
void ledge_window_set_icon(LedgeWindow *window, const char *sprite);

/* LEDGE_ONE is full speed. */
void ledge_window_set_speed(LedgeWindow *window, LedgeFixed speed);

void ledge_window_set_full_screen(LedgeWindow *window, bool full_screen);
bool ledge_window_is_full_screen(const LedgeWindow *window);

/* The nanoseconds that the last frame took to draw and paint, without the wait for the display. */
int64_t ledge_window_drawing_time(const LedgeWindow *window);

/* Nanoseconds since some moment, on a clock that never goes back. */
int64_t ledge_time_now(void);

/* The user's own folder for a program's saves, created as a private one if need be, ending in a separator.
 * The caller frees it. Returns NULL if there is none. */
char *ledge_user_folder(const char *program);

LEDGE_END_API

#endif
