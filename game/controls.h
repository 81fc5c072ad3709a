/* The game's controls. Those of play can be rebound; those of menus cannot, so no binding locks anyone out.
 */
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include "ledge/input.h"
#include "ledge/player.h"

/* The first seven bits are the simulation's LedgeButton. */
typedef enum Control {
    CONTROL_BUTTONS = (1 << 7) - 1,
    CONTROL_SUDDEN_BUTTONS = LEDGE_BUTTON_JUMP | LEDGE_BUTTON_ACTION, /* nobody holds these down in advance */
    CONTROL_RESTART = 1 << 7,
    CONTROL_PAUSE = 1 << 8,
    CONTROL_MENU_LEFT = 1 << 9,
    CONTROL_MENU_RIGHT = 1 << 10,
    CONTROL_MENU_UP = 1 << 11,
    CONTROL_MENU_DOWN = 1 << 12,
    CONTROL_CONFIRM = 1 << 13,
    CONTROL_BACK = 1 << 14,
} Control;

#define REBINDABLE_COUNT 9
#define BUTTON_ROW_COUNT 7 /* the first rows, which are the level's buttons */
#define ACTION_ROW 6

/* A row for each control that can be rebound, in the order of their bits, and the zeroed row. */
typedef struct Bindings {
    LedgeBinding rows[REBINDABLE_COUNT + 1];
} Bindings;

extern const Bindings default_bindings;
extern const LedgeBinding menu_bindings[];

/* What the settings file calls each row. It ends with NULL. */
extern const char *const control_names[];

static inline const char **bindings_names(Bindings *bindings, size_t row, LedgeDevice device) {
    return device == LEDGE_DEVICE_PAD ? bindings->rows[row].buttons : bindings->rows[row].keys;
}

/* Makes `name`, which must outlive the bindings, a row's only key or button. Another row that had it loses
 * it, and if that was its last, gets this row's old one in exchange. */
void bindings_assign(Bindings *bindings, size_t row, LedgeDevice device, const char *name);

/* Gives a row its default keys or buttons, without those that other rows have. If that leaves none, it gets a
 * spare one. */
void bindings_give_free(Bindings *bindings, size_t row, LedgeDevice device);

/* Takes from `bindings` the keys that `other` has, but never a control's last. */
void bindings_yield_keys(Bindings *bindings, const Bindings *other);

/* What a key is kept for, such as "the debug tools", or NULL if it may be bound. */
const char *bindings_reserved_for(LedgeDevice device, const char *name);

/* The controls of play that have this key or button. */
uint32_t bindings_controls_with(const Bindings *bindings, LedgeDevice device, const char *name);

static inline bool bindings_have(const Bindings *bindings, LedgeDevice device, const char *name) {
    return bindings_controls_with(bindings, device, name) != 0;
}

/* The level's buttons that have just gone down by the same key or pad button as one of `wanted`. */
uint32_t controls_pressed_with(const LedgeInput *input, const LedgeControls *controls, uint32_t wanted);

/* What to call a key or button on the screen. */
const char *controls_label(LedgeDevice device, const char *name);

/* The same for what a finger presses in a page. */
const char *controls_touch_label(uint32_t control);

#endif
