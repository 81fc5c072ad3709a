/* Input: keys and gamepads, turned into the controls that a game defines, one small value a tick.
 *
 * Each control is a bit. Presses are latched from events, so the quickest tap is held for one tick, and a
 * release and a press between two ticks give a tick without the control and then a fresh press. One key may
 * serve several controls. Gamepads may come and go, and all of them drive the same controls,
 * unless there are seats.
 *
 * Keys are named by their place on a US keyboard, as SDL names scancodes: "A", "Space", "Left", "Left Shift",
 * "Return", "Escape", "F1". A pad has "a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder",
 * "lefttrigger", "righttrigger", "dpup", "dpdown", "dpleft", "dpright", and the left stick's "stickup",
 * "stickdown", "stickleft" and "stickright". Case does not matter. */
#ifndef LEDGE_INPUT_H
#define LEDGE_INPUT_H

#include "ledge/draw.h"

LEDGE_BEGIN_API

/* How many keys, and how many pad buttons, one control can have. */
#define LEDGE_BINDING_LIMIT 4

typedef struct LedgeInput LedgeInput;

typedef enum LedgeDevice {
    LEDGE_DEVICE_KEYBOARD,
    LEDGE_DEVICE_PAD,
} LedgeDevice;

/* A row of a table of bindings, which ends with a zeroed row:
 *
 *     {MOVE_LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}}, */
typedef struct LedgeBinding {
    uint32_t control; /* one bit */
    const char *keys[LEDGE_BINDING_LIMIT], *buttons[LEDGE_BINDING_LIMIT];
} LedgeBinding;

/* What a tick sees. */
typedef struct LedgeControls {
    uint32_t held;
    uint32_t pressed;  /* held now, but not on the tick before */
    uint32_t repeated; /* pressed, and then several times a second while held: for menus */
    LedgePoint mouse;  /* in the picture's pixels */
    bool mouse_inside; /* it is over the picture */
    bool clicked;      /* its left button went down */
    bool focus_lost, pad_lost;
    /* After ledge_input_capture: the name of what was pressed, which counts for no control. Else NULL. */
    const char *captured;
    LedgeDevice device; /* the one last used, and so the one that `captured` is on */
} LedgeControls;

typedef enum LedgeMouseButton {
    LEDGE_MOUSE_LEFT = 1 << 0,
    LEDGE_MOUSE_MIDDLE = 1 << 1,
    LEDGE_MOUSE_RIGHT = 1 << 2,
} LedgeMouseButton;

/* What the mouse did in a tick. Its place is in LedgeControls. */
typedef struct LedgeMouse {
    uint32_t held, pressed; /* LedgeMouseButton bits. A press counts only over the picture */
    int32_t wheel;          /* notches, positive towards the end of a list */
    bool moved;             /* by the user, and not by a window that opened or changed under it */
} LedgeMouse;

/* Gives each control in the table exactly the keys and buttons listed. Returns false if a name is unknown;
 * the rest are still bound. */
bool ledge_input_bind(LedgeInput *input, const LedgeBinding *table);

/* The name of a control's key or button at `index`, or NULL past the last. Names are static. */
const char *ledge_input_binding(const LedgeInput *input, uint32_t control, LedgeDevice device, size_t index);

/* Whether `name` is a key or button. It needs no window. */
bool ledge_input_is_name(LedgeDevice device, const char *name);

/* Starts or stops waiting for one key or button, which arrives as `captured`. */
void ledge_input_capture(LedgeInput *input, bool wanted);

/* Takes the next tick's controls. The loop calls this before each step. */
LedgeControls ledge_input_take(LedgeInput *input);

/* A key by name, whatever it is bound to, as of the last tick taken: for debugging tools. */
bool ledge_input_key_held(const LedgeInput *input, const char *name);
bool ledge_input_key_pressed(const LedgeInput *input, const char *name);

/* As of the last tick taken. */
LedgeMouse ledge_input_mouse(const LedgeInput *input);

size_t ledge_input_pad_count(const LedgeInput *input);

/* ---- Several players ----
 *
 * A seat is one player's share of the devices: some keys, and the buttons of one pad. It has controls of its
 * own, besides those that every device drives. The first seat also has what fingers press in a page. */

#define LEDGE_SEAT_LIMIT 4

/* A pad keeps its number while it is plugged in, and no other ever has it. */
#define LEDGE_NO_PAD 0

/* As ledge_input_bind, for a seat from 0. It loses all that it had. */
bool ledge_input_bind_seat(LedgeInput *input, size_t seat, const LedgeBinding *table, int32_t pad);

/* Its controls that are held, as of the last tick taken. */
uint32_t ledge_input_seat_held(const LedgeInput *input, size_t seat);

bool ledge_input_has_pad(const LedgeInput *input, int32_t pad);

/* The pad on which a button went down in the last tick taken, or LEDGE_NO_PAD. */
int32_t ledge_input_pressed_pad(const LedgeInput *input);

LEDGE_END_API

#endif
