/* The editor in a window: its own, or a game's that is lent to it. */
#ifndef GAME_EDITOR_WINDOW_H
#define GAME_EDITOR_WINDOW_H

#include "editor/editor.h"
#include "saves/settings.h"

/* What a game lends. Zeroed, the editor makes its own. */
typedef struct EditorLoan {
    LedgeWindow *window;
    LedgeSprites *sprites; /* the window's. Set their pack again afterwards, and the audio's */
    LedgeAudio *audio;
} EditorLoan;

typedef struct EditorWindow {
    Editor *editor;
    LedgeWindow *window;
    LedgeSprites *sprites;
    EditorLoan loan;
    Settings settings; /* the player's keys and volumes */
    LEDGE_LIST(LedgeDesktopEvent) events;
    UiString title;
    bool was_playing, has_tried_audio;
} EditorWindow;

/* NULL after printing why. */
EditorWindow *editor_window_open(const EditorRequest *request, EditorLoan loan);

/* For ledge_window_frame or ledge_window_advance. Run it until that fails or the editor `is_closed`. */
LedgeLoop editor_window_loop(EditorWindow *host);

/* `host` may be NULL. */
void editor_window_close(EditorWindow *host);

#endif
