/* The window's side of the input. */
#ifndef LEDGE_SDL_EVENTS_H
#define LEDGE_SDL_EVENTS_H

#include "ledge/input.h"

#include <SDL.h>

/* Its `code` has the bits of the controls that fingers hold, which no binding comes between. */
#define LEDGE_TOUCH_EVENT (SDL_LASTEVENT - 1)

/* Pads that cannot be used as they are get a warning in the name of `program`. Both are borrowed. */
LedgeInput *ledge_input_create(const char *program, LedgeDiagnostics *warnings);
void ledge_input_destroy(LedgeInput *input);

/* Follows a key, pad, mouse, touch or window event. */
void ledge_input_handle(LedgeInput *input, const SDL_Event *event);

void ledge_input_move_mouse(LedgeInput *input, LedgePoint place, bool inside);

#endif
