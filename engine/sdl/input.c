#include "sdl/events.h"
#include "sdl/pads.h"

#include <SDL_bits.h>
#include <stdlib.h>

#define CONTROL_COUNT 32
#define DEVICE_COUNT 2
#define REPEAT_DELAY 20
#define REPEAT_INTERVAL 6

/* More changes than this between two ticks lose a tap, so that a stall leaves no long queue to play out. */
#define CHANGE_LIMIT 3

/* For this long after the window has opened, moved or changed size, the mouse only seems to move. */
#define SETTLING_TICKS 15

/* Something that is up or down. Ticks are shown its changes one at a time, so none is missed. */
typedef struct Latch {
    bool down;       /* as it really is */
    uint8_t changes; /* not yet shown */
    int32_t ticks;   /* for how long it has been shown as down */
} Latch;

typedef struct Sources {
    int codes[LEDGE_BINDING_LIMIT]; /* scancodes or pad buttons */
    size_t count;
} Sources;

typedef struct Control {
    Latch latch;
    Sources sources[DEVICE_COUNT];
} Control;

typedef struct Seat {
    Control controls[CONTROL_COUNT];
    int32_t pad;
} Seat;

struct LedgeInput {
    Control controls[CONTROL_COUNT];
    Seat seats[LEDGE_SEAT_LIMIT];
    int32_t pressed_pad, next_pressed_pad;
    Latch keys[SDL_NUM_SCANCODES];
    LedgePads pads;
    uint32_t buttons; /* down, without the captured one */
    uint32_t touched; /* the controls that fingers hold */
    bool capturing;
    LedgeControls next; /* all but the controls' bits */
    LedgeMouse mouse, next_mouse;
    int32_t settling_ticks;
};

static void latch_set(Latch *latch, bool down) {
    if (latch->down != down) {
        latch->down = down;
        latch->changes = (uint8_t)(latch->changes < CHANGE_LIMIT ? latch->changes + 1 : latch->changes - 1);
    }
}

static void latch_tick(Latch *latch) {
    if (latch->changes > 0) {
        latch->changes--;
        latch->ticks = latch->ticks > 0 ? 0 : 1;
    } else if (latch->ticks > 0 && latch->ticks < INT32_MAX) {
        latch->ticks++;
    }
}

static int code_from_name(LedgeDevice device, const char *name) {
    if (!name) {
        return -1;
    }
    if (device == LEDGE_DEVICE_PAD) {
        return ledge_pad_button_from_name(name);
    }
    SDL_Scancode scancode = SDL_GetScancodeFromName(name);
    return scancode == SDL_SCANCODE_UNKNOWN ? -1 : (int)scancode;
}

static const char *name_from_code(LedgeDevice device, int code) {
    return device == LEDGE_DEVICE_PAD ? ledge_pad_button_name(code) : SDL_GetScancodeName((SDL_Scancode)code);
}

static bool is_down(const LedgeInput *input, const Control *control, uint32_t pad_buttons) {
    const Sources *keys = &control->sources[LEDGE_DEVICE_KEYBOARD];
    const Sources *buttons = &control->sources[LEDGE_DEVICE_PAD];
    bool down = false;
    for (size_t index = 0; index < keys->count; index++) {
        down |= input->keys[keys->codes[index]].down;
    }
    for (size_t index = 0; index < buttons->count; index++) {
        down |= (pad_buttons >> buttons->codes[index] & 1) != 0;
    }
    return down;
}

static void update_set(const LedgeInput *input, Control *controls, uint32_t pad_buttons, uint32_t touched) {
    for (size_t index = 0; index < CONTROL_COUNT; index++) {
        latch_set(&controls[index].latch,
                  (touched >> index & 1) || is_down(input, &controls[index], pad_buttons));
    }
}

static void update_controls(LedgeInput *input) {
    update_set(input, input->controls, input->buttons, input->touched);
    for (Seat *seat = input->seats; seat < input->seats + LEDGE_SEAT_LIMIT; seat++) {
        const LedgePad *pad = ledge_pads_find(&input->pads, seat->pad);
        update_set(input, seat->controls, pad ? pad->down & input->buttons : 0,
                   seat == input->seats ? input->touched : 0);
    }
}

/* The number of a control's bit, or -1 if it is not exactly one bit. */
static int control_number(uint32_t control) {
    return SDL_HasExactlyOneBitSet32(control) ? SDL_MostSignificantBitIndex32(control) : -1;
}

static bool bind_names(Sources *sources, LedgeDevice device, const char *const *names) {
    bool known = true;
    sources->count = 0;
    for (size_t index = 0; index < LEDGE_BINDING_LIMIT && names[index]; index++) {
        int code = code_from_name(device, names[index]);
        if (code < 0) {
            known = false;
        } else {
            sources->codes[sources->count++] = code;
        }
    }
    return known;
}

static bool bind_table(Control *controls, const LedgeBinding *table) {
    bool known = true;
    for (const LedgeBinding *row = table; row->control; row++) {
        int number = control_number(row->control);
        if (number < 0) {
            known = false;
            continue;
        }
        Sources *sources = controls[number].sources;
        known &= bind_names(&sources[LEDGE_DEVICE_KEYBOARD], LEDGE_DEVICE_KEYBOARD, row->keys);
        known &= bind_names(&sources[LEDGE_DEVICE_PAD], LEDGE_DEVICE_PAD, row->buttons);
    }
    return known;
}

bool ledge_input_bind(LedgeInput *input, const LedgeBinding *table) {
    return bind_table(input->controls, table);
}

bool ledge_input_bind_seat(LedgeInput *input, size_t seat, const LedgeBinding *table, int32_t pad) {
    if (seat >= LEDGE_SEAT_LIMIT) {
        return false;
    }
    input->seats[seat] = (Seat){.pad = pad};
    return bind_table(input->seats[seat].controls, table);
}

uint32_t ledge_input_seat_held(const LedgeInput *input, size_t seat) {
    uint32_t held = 0;
    for (size_t number = 0; seat < LEDGE_SEAT_LIMIT && number < CONTROL_COUNT; number++) {
        held |= (uint32_t)(input->seats[seat].controls[number].latch.ticks > 0) << number;
    }
    return held;
}

bool ledge_input_has_pad(const LedgeInput *input, int32_t pad) {
    return ledge_pads_find(&input->pads, pad) != NULL;
}

int32_t ledge_input_pressed_pad(const LedgeInput *input) {
    return input->pressed_pad;
}

const char *ledge_input_binding(const LedgeInput *input, uint32_t control, LedgeDevice device, size_t index) {
    int number = control_number(control);
    if (number < 0 || index >= input->controls[number].sources[device].count) {
        return NULL;
    }
    return name_from_code(device, input->controls[number].sources[device].codes[index]);
}

bool ledge_input_is_name(LedgeDevice device, const char *name) {
    return code_from_name(device, name) >= 0;
}

void ledge_input_capture(LedgeInput *input, bool wanted) {
    input->capturing = wanted;
}

/* Notes a fresh press, and returns whether it counts for the controls. */
static bool accept_press(LedgeInput *input, LedgeDevice device, int code) {
    if (!input->next.captured) {
        input->next.device = device;
    }
    const char *name = name_from_code(device, code);
    if (!input->capturing || !name || !*name) {
        return true;
    }
    input->capturing = false;
    input->next.captured = name;
    return false;
}

static void handle_key(LedgeInput *input, const SDL_KeyboardEvent *event) {
    int code = (int)event->keysym.scancode;
    bool down = event->type == SDL_KEYDOWN;
    if (code > 0 && code < SDL_NUM_SCANCODES && !event->repeat) {
        latch_set(&input->keys[code], down && accept_press(input, LEDGE_DEVICE_KEYBOARD, code));
    }
}

static void handle_pads(LedgeInput *input, const SDL_Event *event) {
    uint32_t before = ledge_pads_down(&input->pads);
    size_t count = input->pads.count;
    int32_t pressed_pad = ledge_pads_handle(&input->pads, event);
    input->next_pressed_pad = pressed_pad ? pressed_pad : input->next_pressed_pad;
    uint32_t after = ledge_pads_down(&input->pads);
    uint32_t fresh = after & ~before;
    if (fresh && accept_press(input, LEDGE_DEVICE_PAD, SDL_MostSignificantBitIndex32(fresh))) {
        input->buttons |= fresh;
    }
    input->buttons &= after;
    input->next.pad_lost |= input->pads.count < count;
}

static void handle_mouse_button(LedgeInput *input, const SDL_MouseButtonEvent *event) {
    LedgeMouse *mouse = &input->next_mouse;
    bool known = event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_RIGHT;
    uint32_t button = known ? UINT32_C(1) << (event->button - SDL_BUTTON_LEFT) : 0;
    if (event->type == SDL_MOUSEBUTTONUP) {
        mouse->held &= ~button;
    } else if (input->next.mouse_inside) {
        mouse->held |= button;
        mouse->pressed |= button;
        input->next.clicked |= button == LEDGE_MOUSE_LEFT;
    }
}

static void handle_window(LedgeInput *input, SDL_WindowEventID event) {
    input->next.focus_lost |= event == SDL_WINDOWEVENT_FOCUS_LOST;
    input->next.mouse_inside &= event != SDL_WINDOWEVENT_LEAVE;
    if (event == SDL_WINDOWEVENT_SHOWN || event == SDL_WINDOWEVENT_MOVED ||
        event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        input->settling_ticks = SETTLING_TICKS;
    }
}

void ledge_input_handle(LedgeInput *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        handle_key(input, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        handle_mouse_button(input, &event->button);
    } else if (event->type == SDL_MOUSEWHEEL) {
        input->next_mouse.wheel -= event->wheel.y;
    } else if (event->type == LEDGE_TOUCH_EVENT) {
        input->touched = (uint32_t)event->user.code;
        input->next.device = LEDGE_DEVICE_KEYBOARD; /* so that a pad's next press is noticed */
    } else if (event->type == SDL_WINDOWEVENT) {
        handle_window(input, (SDL_WindowEventID)event->window.event);
    } else {
        handle_pads(input, event);
    }
    update_controls(input);
}

void ledge_input_move_mouse(LedgeInput *input, LedgePoint place, bool inside) {
    input->next_mouse.moved |= place.x != input->next.mouse.x || place.y != input->next.mouse.y;
    input->next.mouse = place;
    input->next.mouse_inside = inside;
}

static void take_mouse(LedgeInput *input) {
    input->mouse = input->next_mouse;
    input->mouse.moved &= input->settling_ticks == 0;
    input->next_mouse = (LedgeMouse){.held = input->mouse.held};
    input->settling_ticks = ledge_max(input->settling_ticks - 1, 0);
}

LedgeControls ledge_input_take(LedgeInput *input) {
    take_mouse(input);
    LedgeControls taken = input->next;
    input->next =
        (LedgeControls){.mouse = taken.mouse, .mouse_inside = taken.mouse_inside, .device = taken.device};
    input->pressed_pad = input->next_pressed_pad;
    input->next_pressed_pad = LEDGE_NO_PAD;
    update_controls(input);
    for (size_t code = 0; code < SDL_NUM_SCANCODES; code++) {
        latch_tick(&input->keys[code]);
    }
    for (size_t number = 0; number < CONTROL_COUNT; number++) {
        Latch *latch = &input->controls[number].latch;
        latch_tick(latch);
        for (size_t seat = 0; seat < LEDGE_SEAT_LIMIT; seat++) {
            latch_tick(&input->seats[seat].controls[number].latch);
        }
        bool repeats = latch->ticks >= REPEAT_DELAY && (latch->ticks - REPEAT_DELAY) % REPEAT_INTERVAL == 0;
        taken.held |= (uint32_t)(latch->ticks > 0) << number;
        taken.pressed |= (uint32_t)(latch->ticks == 1) << number;
        taken.repeated |= (uint32_t)(latch->ticks == 1 || repeats) << number;
    }
    return taken;
}

bool ledge_input_key_held(const LedgeInput *input, const char *name) {
    return input->keys[SDL_GetScancodeFromName(name)].ticks > 0;
}

bool ledge_input_key_pressed(const LedgeInput *input, const char *name) {
    return input->keys[SDL_GetScancodeFromName(name)].ticks == 1;
}

LedgeMouse ledge_input_mouse(const LedgeInput *input) {
    return input->mouse;
}

size_t ledge_input_pad_count(const LedgeInput *input) {
    return input->pads.count;
}

LedgeInput *ledge_input_create(const char *program, LedgeDiagnostics *warnings) {
    LedgeInput *input = calloc(1, sizeof *input);
    if (input) {
        input->pads = (LedgePads){.program = program, .warnings = warnings};
    }
    return input;
}

void ledge_input_destroy(LedgeInput *input) {
    if (input) {
        ledge_pads_close(&input->pads);
        free(input);
    }
}
