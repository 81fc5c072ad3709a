/* A window as a desktop program uses one, such as an editor: its picture has the window's own size, and every
 * event of the pointer and the keys is kept, in order, until it is taken.
 *
 * The loop and the controls go on as before, with three differences. The list that `draw` gets has the
 * window's size in points, each a whole number of the screen's pixels. If `draw` leaves it empty the last
 * picture stands, which costs nothing. And closing the window is only an event, though a signal still ends
 * the loop. */
#ifndef LEDGE_DESKTOP_H
#define LEDGE_DESKTOP_H

#include "ledge/window.h"

LEDGE_BEGIN_API

typedef enum LedgeDesktopEventType {
    LEDGE_DESKTOP_REDRAW, /* the picture has been lost, or the window has changed */
    LEDGE_DESKTOP_MOVE,
    LEDGE_DESKTOP_PRESS,
    LEDGE_DESKTOP_RELEASE,
    LEDGE_DESKTOP_WHEEL,
    LEDGE_DESKTOP_LEAVE, /* the pointer has left the window */
    LEDGE_DESKTOP_KEY,   /* it went down, or repeats */
    LEDGE_DESKTOP_KEY_UP,
    LEDGE_DESKTOP_TEXT,
    LEDGE_DESKTOP_CLOSE,
} LedgeDesktopEventType;

typedef enum LedgeModifier {
    LEDGE_SHIFT = 1 << 0,
    LEDGE_CONTROL = 1 << 1, /* or Command */
    LEDGE_ALT = 1 << 2,
} LedgeModifier;

typedef struct LedgeDesktopEvent {
    LedgeDesktopEventType type;
    uint32_t modifiers; /* LedgeModifier bits */
    uint32_t button;    /* a LedgeMouseButton */
    bool repeats;       /* a key that is being held */
    LedgePoint at;      /* of a move, a press or a release */
    LedgePoint wheel;   /* notches, positive to the right and down */
    /* What was typed, or a key as its cap names it: "Z", "Left", "Return", "F1". */
    char text[32];
} LedgeDesktopEvent;

/* Starts or ends this use of a window. */
void ledge_window_set_desktop(LedgeWindow *window, bool desktop);

/* False if there is none left. */
bool ledge_window_take_event(LedgeWindow *window, LedgeDesktopEvent *event);

/* The screen's pixels to a point, each way. */
int32_t ledge_window_density(const LedgeWindow *window);

/* Text arrives only while it is wanted, because an input method may swallow keys that are held. */
void ledge_window_want_text(LedgeWindow *window, bool wanted);

/* The system's clipboard. The first appends to `text`. */
void ledge_window_read_clipboard(LedgeWindow *window, LedgeText *text);
void ledge_window_write_clipboard(LedgeWindow *window, const char *text);

LEDGE_END_API

#endif
