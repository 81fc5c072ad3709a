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

const char *const control_names[] = {"left", "right", "up", "down", "jump", "run", "restart", "pause", NULL};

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
