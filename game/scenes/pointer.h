/* Pointing at menus. While a scene draws, it marks the parts of the picture that answer to a pointer. Before
 * its next step, what the pointer did to them is turned into the cursor moves and presses that keys make, so
 * a scene has one set of rules for both. */
#ifndef GAME_SCENES_POINTER_H
#define GAME_SCENES_POINTER_H

#include "ledge/input.h"

#define TARGET_LIMIT 64

typedef struct Target {
    LedgeRectangle area;
    bool selects;        /* pointing at it moves the scene's cursor */
    int32_t row, column; /* to here */
    uint32_t control;    /* what a click presses, or 0 */
    int32_t notches;     /* if it is a slider: how many it has after the one at its left end */
} Target;

typedef struct Pointer {
    Target targets[TARGET_LIMIT]; /* of the last picture, from back to front */
    size_t count;
    Target grabbed; /* what the left button went down on, while it is held */

    /* For the scene, on this tick. */
    int32_t wheel;
    int32_t notch; /* where the slider at the cursor is being held, or LEDGE_NONE */
} Pointer;

/* Marks a part of the picture, whose area counts from the list's origin. It lies over the earlier ones. */
void pointer_mark(Pointer *pointer, const LedgeDrawList *list, Target target);

/* A click anywhere presses `control`, unless a later target takes it. */
void pointer_mark_all(Pointer *pointer, const LedgeDrawList *list, uint32_t control);

/* Adds the pointer's presses to `controls`. Returns the target that it has just selected, or NULL. */
const Target *pointer_step(Pointer *pointer, LedgeMouse mouse, LedgeControls *controls);

#endif
