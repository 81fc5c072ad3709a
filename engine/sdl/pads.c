#include "sdl/pads.h"

/* The first number after SDL's own buttons. */
#define FIRST_AXIS_BUTTON 26

/* An axis lets go a little nearer the centre than it engages, so a stick at the edge does not chatter. */
#define RELEASE_MARGIN 3000

/* A stick that nobody touches is nearer the centre than this. */
#define RESTING_LIMIT 11000

/* Up and down need a firmer push, so that running with a slanted thumb does not crouch. */
static const struct {
    const char *name;
    SDL_GameControllerAxis axis;
    int32_t direction, dead_zone;
} axis_buttons[] = {
    {"stickleft", SDL_CONTROLLER_AXIS_LEFTX, -1, 11000},
    {"stickright", SDL_CONTROLLER_AXIS_LEFTX, 1, 11000},
    {"stickup", SDL_CONTROLLER_AXIS_LEFTY, -1, 20000},
    {"stickdown", SDL_CONTROLLER_AXIS_LEFTY, 1, 20000},
    {"lefttrigger", SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, 18000},
    {"righttrigger", SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, 18000},
};

int ledge_pad_button_from_name(const char *name) {
    for (int index = 0; index < (int)LEDGE_COUNT(axis_buttons); index++) {
        if (SDL_strcasecmp(name, axis_buttons[index].name) == 0) {
            return FIRST_AXIS_BUTTON + index;
        }
    }
    int button = SDL_GameControllerGetButtonFromString(name);
    return button < FIRST_AXIS_BUTTON ? button : -1;
}

const char *ledge_pad_button_name(int button) {
    return button >= FIRST_AXIS_BUTTON
               ? axis_buttons[button - FIRST_AXIS_BUTTON].name
               : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}

static LedgePad *find_pad(LedgePads *pads, SDL_JoystickID id) {
    for (size_t index = 0; index < pads->count; index++) {
        if (pads->items[index].id == id) {
            return &pads->items[index];
        }
    }
    return NULL;
}

/* Most pads number their parts in this order. Back and Start follow the triggers, where those are buttons. */
static void append_usual_layout(LedgeText *mapping, SDL_Joystick *joystick) {
    int back = SDL_JoystickNumButtons(joystick) >= 10 ? 8 : 6;
    ledge_text_format(mapping, "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b%d,start:b%d,%s",
                      back, back + 1, back == 8 ? "lefttrigger:b6,righttrigger:b7," : "");
    if (SDL_JoystickNumHats(joystick) > 0) {
        ledge_text_append(mapping, "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,");
    }
    /* A pedal or a throttle rests at one end, and would hold a direction for ever. */
    SDL_JoystickUpdate();
    if (SDL_JoystickNumAxes(joystick) >= 2 && SDL_abs(SDL_JoystickGetAxis(joystick, 0)) < RESTING_LIMIT &&
        SDL_abs(SDL_JoystickGetAxis(joystick, 1)) < RESTING_LIMIT) {
        ledge_text_append(mapping, "leftx:a0,lefty:a1,");
    }
}

/* Teaches SDL the usual layout for a device that has enough buttons to be a pad. */
static bool guess_mapping(int device) {
    SDL_Joystick *joystick = SDL_JoystickOpen(device);
    if (!joystick) {
        return false;
    }
    /* SDL looks mappings up without the checksum of the name, which these two bytes hold. */
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
    model.data[2] = model.data[3] = 0;
    char guid[33];
    SDL_JoystickGetGUIDString(model, guid, sizeof guid);
    LedgeText mapping = {0};
    ledge_text_format(&mapping, "%s,Unknown pad,", guid);
    append_usual_layout(&mapping, joystick);
    bool added = SDL_JoystickNumButtons(joystick) >= 2 && !mapping.failed &&
                 SDL_GameControllerAddMapping(mapping.data) >= 0;
    ledge_text_free(&mapping);
    SDL_JoystickClose(joystick);
    return added;
}

static void warn(const LedgePads *pads, int device, const char *problem, const char *detail) {
    const char *name = SDL_JoystickNameForIndex(device);
    ledge_report_program(pads->warnings, LEDGE_WARNING, pads->program, "the gamepad \"%s\" %s%s",
                         name ? name : "?", problem, detail);
}

static void add_pad(LedgePads *pads, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (id < 0 || find_pad(pads, id)) {
        return;
    }
    if (pads->count == LEDGE_PAD_LIMIT) {
        warn(pads, device, "is one too many", "; unplug another, and plug this one in again");
        return;
    }
    if (!SDL_IsGameController(device)) {
        bool guessed = guess_mapping(device);
        warn(pads, device,
             guessed ? "has no known layout, so its buttons are a guess"
                     : "has no known layout, and is not used",
             "; to give it one, put an SDL mapping for it in $SDL_GAMECONTROLLERCONFIG");
        if (!guessed) {
            return;
        }
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (controller) {
        pads->items[pads->count++] = (LedgePad){controller, id, 0};
    } else {
        char reason[128];
        warn(pads, device, "cannot be opened: ", SDL_GetErrorMsg(reason, sizeof reason));
    }
}

static void remove_pad(LedgePads *pads, LedgePad *pad) {
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = pads->items[--pads->count];
    }
}

static void set_button(LedgePad *pad, int button, bool down) {
    pad->down = (pad->down & ~(UINT32_C(1) << button)) | (uint32_t)down << button;
}

static void move_axis(LedgePad *pad, const SDL_ControllerAxisEvent *event) {
    for (int index = 0; pad && index < (int)LEDGE_COUNT(axis_buttons); index++) {
        if (axis_buttons[index].axis == event->axis) {
            int button = FIRST_AXIS_BUTTON + index;
            int32_t needed = axis_buttons[index].dead_zone - (pad->down >> button & 1 ? RELEASE_MARGIN : 0);
            set_button(pad, button, event->value * axis_buttons[index].direction > needed);
        }
    }
}

static void press_button(LedgePad *pad, const SDL_ControllerButtonEvent *event) {
    if (pad && event->button < FIRST_AXIS_BUTTON) {
        set_button(pad, event->button, event->state == SDL_PRESSED);
    }
}

int32_t ledge_pads_handle(LedgePads *pads, const SDL_Event *event) {
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION;
    bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    LedgePad *pad =
        is_axis || is_button ? find_pad(pads, is_axis ? event->caxis.which : event->cbutton.which) : NULL;
    uint32_t before = pad ? pad->down : 0;
    if (event->type ==
        SDL_JOYDEVICEADDED) { /* unlike the controller's event, it comes for unknown pads too */
        add_pad(pads, event->jdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        remove_pad(pads, find_pad(pads, event->cdevice.which));
    } else if (is_axis) {
        move_axis(pad, &event->caxis);
    } else if (is_button) {
        press_button(pad, &event->cbutton);
    }
    return pad && pad->down & ~before ? pad->id + 1 : 0;
}

const LedgePad *ledge_pads_find(const LedgePads *pads, int32_t number) {
    for (size_t index = 0; index < pads->count; index++) {
        if (pads->items[index].id + 1 == number) {
            return &pads->items[index];
        }
    }
    return NULL;
}

void ledge_pads_close(LedgePads *pads) {
    while (pads->count > 0) {
        remove_pad(pads, &pads->items[0]);
    }
}

uint32_t ledge_pads_down(const LedgePads *pads) {
    uint32_t down = 0;
    for (size_t index = 0; index < pads->count; index++) {
        down |= pads->items[index].down;
    }
    return down;
}
