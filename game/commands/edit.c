#include "commands/edit.h"

#include "commands/command.h"
#include "os/process.h"

#include <stdlib.h>

/* When a window is destroyed or its server goes, Xlib calls exit, whose handlers take no argument. */
static EditorWindow *running;

static void keep_unsaved_work(void) {
    if (running) {
        editor_destroy(running->editor);
        running->editor = NULL;
    }
}

EditEnding edit_run(EditorRequest request, EditorLoan loan) {
    char *user_folder = ledge_user_folder("ledge");
    request.user_folder = user_folder;
    EditorWindow *host = editor_window_open(&request, loan);
    EditEnding ending = EDIT_NOT_OPENED;
    if (host) {
        running = host;
        atexit(keep_unsaved_work);
        LedgeLoop loop = editor_window_loop(host);
        while (ledge_window_frame(host->window, &loop) && !host->editor->is_closed) {
        }
        running = NULL;
        ending = host->editor->ends_program ? EDIT_WINDOW_CLOSED : EDIT_LEFT;
    }
    editor_window_close(host);
    free(user_folder);
    return ending;
}

static CommandStatus run(const Invocation *invocation) {
    if (invocation->hero) {
        return invocation_misuse(invocation,
                                 "a level is edited with its game's first hero; --hero is for `ledge play`");
    }
    EditorRequest request = {.path = invocation->operand_count > 0 ? invocation->operands[0] : NULL,
                             .load = invocation_load_options(invocation)};
    ledge_os_survive_broken_pipes();
    return edit_run(request, (EditorLoan){0}) == EDIT_NOT_OPENED ? COMMAND_FAILED : COMMAND_DONE;
}

const Command command_edit = {
    .name = "edit",
    .summary = "Draw a level with the mouse, and play it at once",
    .usage = "[LEVEL | PACK | FOLDER]",
    .details =
        "The left button paints and the right erases. Return plays, Ctrl+S saves and F1 lists the keys.\n"
        "A file that is not there starts as a blank level. With no file, it opens your own levels.",
    .maximum_operands = 1,
    .loads_levels = true,
    .run = run,
};
