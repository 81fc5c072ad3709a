/* A gamepad that SDL makes up. */
#ifndef TESTS_VIRTUAL_PAD_H
#define TESTS_VIRTUAL_PAD_H

#include "support/rig.h"

#include <SDL.h>

static inline SDL_Joystick *plug_pad(Game *game) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    rig_ticks(game, 1);
    return pad;
}

static inline void press_pad(Game *game, SDL_Joystick *pad, SDL_GameControllerButton button, int32_t ticks) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    rig_ticks(game, ticks);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    rig_ticks(game, 1);
}

static inline void unplug_pad(Game *game, SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    rig_ticks(game, 1);
}

#endif
