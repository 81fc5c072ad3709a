/* Gamepads and their buttons. Triggers and the stick's directions count as buttons too. */
#ifndef LEDGE_SDL_PADS_H
#define LEDGE_SDL_PADS_H

#include "ledge/diagnostics.h"
#include "ledge/fixed.h"

#include <SDL.h>

#define LEDGE_PAD_LIMIT 8

typedef struct LedgePad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    uint32_t down;
} LedgePad;

typedef struct LedgePads {
    LedgePad items[LEDGE_PAD_LIMIT];
    size_t count;
    const char *program; /* the name that starts its warnings */
    LedgeDiagnostics *warnings;
} LedgePads;

/* Follows an event, if it is about pads. Returns the number of one on which a button went down, or 0. */
int32_t ledge_pads_handle(LedgePads *pads, const SDL_Event *event);
void ledge_pads_close(LedgePads *pads);

/* By its number, which is one more than its `id`; or NULL. */
const LedgePad *ledge_pads_find(const LedgePads *pads, int32_t number);

/* A bit for each button that is down on any pad. */
uint32_t ledge_pads_down(const LedgePads *pads);

/* A button's number, or -1. */
int ledge_pad_button_from_name(const char *name);
const char *ledge_pad_button_name(int button);

#endif
