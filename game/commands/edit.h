/* The editor, for `ledge edit` and for the title's "Make a level". */
#ifndef COMMANDS_EDIT_H
#define COMMANDS_EDIT_H

#include "editor/window.h"

typedef enum EditEnding {
    EDIT_NOT_OPENED,
    EDIT_LEFT,
    EDIT_WINDOW_CLOSED,
} EditEnding;

/* Runs it until it is closed. It fills in the request's `user_folder`. */
EditEnding edit_run(EditorRequest request, EditorLoan loan);

#endif
