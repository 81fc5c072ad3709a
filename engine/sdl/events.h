/* The window's side of the input. */
#ifndef LEDGE_SDL_EVENTS_H
#define LEDGE_SDL_EVENTS_H

#include "ledge/input.h"

#include <SDL.h>

LedgeInput *ledge_input_create(void);
void ledge_input_destroy(LedgeInput *input);

/* Follows a key, pad, mouse button or focus event. */
void ledge_input_handle(LedgeInput *input, const SDL_Event *event);

void ledge_input_move_mouse(LedgeInput *input, LedgePoint place, bool inside);

#endif
