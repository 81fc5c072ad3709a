/* The editor's commands. One table gives the buttons, their tooltips, the keys and the list of those. */
#ifndef GAME_EDITOR_COMMANDS_H
#define GAME_EDITOR_COMMANDS_H

#include "editor/editor.h"

typedef enum EditorCommandName {
    EDITOR_LEVELS,
    EDITOR_SAVE,
    EDITOR_SHARE,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_PLAY,
    EDITOR_PLAY_HERE,
    EDITOR_SEARCH,
    EDITOR_SELECT_ALL,
    EDITOR_CUT,
    EDITOR_COPY,
    EDITOR_PASTE,
    EDITOR_DELETE,
    EDITOR_TURN,
    EDITOR_NEXT_ROOM,
    EDITOR_TRAIL, /* the first of those in the status bar */
    EDITOR_GRID,
    EDITOR_ZOOM_OUT,
    EDITOR_FIT,
    EDITOR_ZOOM_IN,
    EDITOR_KEYS,
    EDITOR_LEAVE,
    EDITOR_COMMAND_COUNT,
} EditorCommandName;

#define VIEW_COMMAND_COUNT (EDITOR_KEYS - EDITOR_TRAIL)

typedef struct EditorCommand {
    const char *name, *icon, *key;
    void (*run)(Editor *editor);
    bool (*can)(Editor *editor); /* NULL for always */
    const char *detail;          /* or NULL */
} EditorCommand;

extern const EditorCommand editor_commands[EDITOR_COMMAND_COUNT];

/* Ends any gesture first. It does nothing if the command cannot be run just now. */
void command_run(Editor *editor, EditorCommandName name);

/* Its button, flat and with no label, for ui_button. */
UiButton command_button(Editor *editor, EditorCommandName name);

void commands_follow_keys(Editor *editor);

void editor_take_tool(Editor *editor, const Tool *tool);

#endif
