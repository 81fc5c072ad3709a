#include "controls.h"

#include <string.h>
#include <strings.h>

const Bindings default_bindings = {{
    {LEDGE_BUTTON_LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {LEDGE_BUTTON_RIGHT, .keys = {"Right", "D"}, .buttons = {"dpright", "stickright"}},
    {LEDGE_BUTTON_UP, .keys = {"Up", "W"}, .buttons = {"dpup", "stickup"}},
    {LEDGE_BUTTON_DOWN, .keys = {"Down", "S"}, .buttons = {"dpdown", "stickdown"}},
    {LEDGE_BUTTON_JUMP, .keys = {"Space", "Z"}, .buttons = {"a", "b"}},
    {LEDGE_BUTTON_RUN, .keys = {"Left Shift", "X", "Right Shift"}, .buttons = {"x", "y", "righttrigger"}},
    {LEDGE_BUTTON_ACTION, .keys = {"C", "E"}, .buttons = {"rightshoulder"}},
    {CONTROL_RESTART, .keys = {"R"}, .buttons = {"back"}},
    {CONTROL_PAUSE, .keys = {"Escape", "P"}, .buttons = {"start"}},
}};

const LedgeBinding menu_bindings[] = {
    {CONTROL_MENU_LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {CONTROL_MENU_RIGHT, .keys = {"Right", "D"}, .buttons = {"dpright", "stickright"}},
    {CONTROL_MENU_UP, .keys = {"Up", "W"}, .buttons = {"dpup", "stickup"}},
    {CONTROL_MENU_DOWN, .keys = {"Down", "S"}, .buttons = {"dpdown", "stickdown"}},
    {CONTROL_CONFIRM, .keys = {"Return", "Space", "Z", "Keypad Enter"}, .buttons = {"a", "start"}},
    {CONTROL_BACK, .keys = {"Escape", "Backspace", "X"}, .buttons = {"b"}},
    {0},
};

const char *const control_names[] = {"left", "right",  "up",      "down",  "jump",
                                     "run",  "action", "restart", "pause", NULL};

static void drop_name(const char **names, const char *name, const char *last_resort) {
    size_t kept = 0;
    size_t count = 0;
    for (; count < LEDGE_BINDING_LIMIT && names[count]; count++) {
        const char *other = names[count];
        names[count] = NULL;
        if (strcasecmp(other, name) != 0) {
            names[kept++] = other;
        }
    }
    if (kept == 0 && count > 0) {
        names[0] = last_resort;
    }
}

void bindings_assign(Bindings *bindings, size_t row, LedgeDevice device, const char *name) {
    const char **names = bindings_names(bindings, row, device);
    const char *old = names[0];
    for (size_t other = 0; other < REBINDABLE_COUNT; other++) {
        drop_name(bindings_names(bindings, other, device), name, old);
    }
    memset(names, 0, LEDGE_BINDING_LIMIT * sizeof *names);
    names[0] = name;
}

void bindings_yield_keys(Bindings *bindings, const Bindings *other) {
    for (const LedgeBinding *taken = other->rows; taken->control; taken++) {
        for (size_t index = 0; index < LEDGE_BINDING_LIMIT && taken->keys[index]; index++) {
            for (LedgeBinding *row = bindings->rows; row->control; row++) {
                drop_name(row->keys, taken->keys[index], taken->keys[index]);
            }
        }
    }
}

const char *bindings_reserved_for(LedgeDevice device, const char *name) {
    static const char *const keys[][2] = {
        {"F1", "the debug tools"}, {"F2", "the debug tools"}, {"F3", "the debug tools"},
        {"F4", "the debug tools"}, {"F11", "full screen"},
    };
    for (size_t index = 0; device == LEDGE_DEVICE_KEYBOARD && index < LEDGE_COUNT(keys); index++) {
        if (strcasecmp(keys[index][0], name) == 0) {
            return keys[index][1];
        }
    }
    return NULL;
}

static bool row_has(const LedgeBinding *row, LedgeDevice device, const char *name) {
    const char *const *names = device == LEDGE_DEVICE_PAD ? row->buttons : row->keys;
    for (size_t index = 0; index < LEDGE_BINDING_LIMIT && names[index]; index++) {
        if (strcasecmp(names[index], name) == 0) {
            return true;
        }
    }
    return false;
}

/* The controls of a table that have this key or button. */
static uint32_t controls_with(const LedgeBinding *table, LedgeDevice device, const char *name) {
    uint32_t found = 0;
    for (const LedgeBinding *row = table; row->control; row++) {
        found |= row_has(row, device, name) ? row->control : 0;
    }
    return found;
}

uint32_t bindings_controls_with(const Bindings *bindings, LedgeDevice device, const char *name) {
    return controls_with(bindings->rows, device, name);
}

void bindings_give_free(Bindings *bindings, size_t row, LedgeDevice device) {
    static const char *const spare_keys[] = {"V", "F", "Q", "B", "G", "T", "H", "N", "M",   "J", "K",
                                             "L", "Y", "U", "I", "O", "1", "2", "3", "4",   "5", "6",
                                             "7", "8", "9", "0", ",", ".", "/", ";", "Tab", NULL};
    static const char *const spare_buttons[] = {
        "leftshoulder", "lefttrigger", "righttrigger", "y", "x", "b", "a", "rightstick", "leftstick", NULL};
    Bindings defaults = default_bindings;
    const char **wanted = bindings_names(&defaults, row, device);
    const char **names = bindings_names(bindings, row, device);
    memset(names, 0, LEDGE_BINDING_LIMIT * sizeof *names);
    size_t count = 0;
    for (size_t index = 0; index < LEDGE_BINDING_LIMIT && wanted[index]; index++) {
        if (!bindings_have(bindings, device, wanted[index])) {
            names[count++] = wanted[index];
        }
    }
    for (const char *const *spare = device == LEDGE_DEVICE_PAD ? spare_buttons : spare_keys;
         *spare && !names[0]; spare++) {
        names[0] = bindings_have(bindings, device, *spare) ? NULL : *spare;
    }
}

uint32_t controls_pressed_with(const LedgeInput *input, const LedgeControls *controls, uint32_t wanted) {
    LedgeDevice device = controls->device;
    uint32_t found = 0;
    for (uint32_t button = 1; button & CONTROL_BUTTONS; button <<= 1) {
        const char *name;
        for (size_t index = 0; (name = ledge_input_binding(input, button, device, index)); index++) {
            bool is_down = device == LEDGE_DEVICE_PAD || ledge_input_key_held(input, name);
            found |= is_down && controls_with(menu_bindings, device, name) & controls->pressed & wanted
                         ? button
                         : 0;
        }
    }
    return found & controls->pressed;
}

const char *controls_label(LedgeDevice device, const char *name) {
    static const char *const key_labels[][2] = {
        {"Return", "Enter"}, {"Escape", "Esc"}, {"Left Shift", "Shift"}, {"Right Shift", "R Shift"}, {NULL},
    };
    static const char *const pad_labels[][2] = {
        {"a", "A"},
        {"b", "B"},
        {"x", "X"},
        {"y", "Y"},
        {"back", "Back"},
        {"start", "Start"},
        {"leftshoulder", "LB"},
        {"rightshoulder", "RB"},
        {"lefttrigger", "LT"},
        {"righttrigger", "RT"},
        {"dpleft", "Left"},
        {"dpright", "Right"},
        {"dpup", "Up"},
        {"dpdown", "Down"},
        {"stickleft", "Stick left"},
        {"stickright", "Stick right"},
        {"stickup", "Stick up"},
        {"stickdown", "Stick down"},
        {NULL},
    };
    const char *const(*pair)[2] = device == LEDGE_DEVICE_PAD ? pad_labels : key_labels;
    for (; name && (*pair)[0]; pair++) {
        if (strcasecmp((*pair)[0], name) == 0) {
            return (*pair)[1];
        }
    }
    return name ? name : "-";
}

const char *controls_touch_label(uint32_t control) {
    /* In the order of the controls' bits. */
    static const char *const labels[] = {"<",  ">", "Up", "Down", "A",    "B",   "C", "R",
                                         "II", "<", ">",  "Up",   "Down", "Tap", "B"};
    for (size_t bit = 0; bit < LEDGE_COUNT(labels); bit++) {
        if (control >> bit & 1) {
            return labels[bit];
        }
    }
    return "-";
}
