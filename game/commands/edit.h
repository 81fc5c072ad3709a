/* The editor, for `ledge edit` and for the title's "Make a level". */
#ifndef COMMANDS_EDIT_H
#define COMMANDS_EDIT_H

#include "editor/window.h"

/* Runs it until it is closed. It fills in the request's `user_folder`. False if it could not be opened. */
bool edit_run(EditorRequest request, EditorLoan loan);

#endif
