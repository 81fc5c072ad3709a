/* The editor: a document, and all that the author has in hand and in view.
 *
 * It knows no window. A host gives it each frame's events and a list to draw in, and each tick's buttons
 * while a level is being played; window.h is the usual host. Everything on the screen is a function of this
 * one struct, called from screen.c in every pass of ui/ui.h. */
#ifndef GAME_EDITOR_EDITOR_H
#define GAME_EDITOR_EDITOR_H

#include "editor/camera.h"
#include "editor/my_levels.h"
#include "editor/palette.h"
#include "editor/panels/panels.h"
#include "editor/playtest.h"
#include "editor/tools/tools.h"
#include "editor/ui/widgets.h"
#include "editor/verdict/live.h"

/* Its strings and extensions must outlive the editor. */
typedef struct EditorRequest {
    const char *path; /* a level, a pack or a folder; NULL for the user's own level that was open last */
    LedgeLoadOptions load;
    const char *user_folder; /* for the user's own levels, and for unsaved work; or NULL */
    bool has_way_back;       /* to a game, so it has a button to leave by */
} EditorRequest;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_LEVELS,
    DIALOG_UNSAVED,
} Dialog;

/* Where the parts of the screen are in this pass. One that is hidden has no width. */
typedef struct Places {
    LedgeRectangle files, tools, badge, play; /* the top bar */
    LedgeRectangle palette, rooms, banner, panel, tabs;
    LedgeRectangle overview, status, overlays, view;
    LedgeRectangle game; /* all below the top bar, while the level is played */
    LedgePoint size;     /* of the window */
    bool is_narrow;
} Places;

/* One of the document's messages, and the cell that it is about. */
typedef struct Mark {
    const LedgeDiagnostic *message;
    Sheet sheet;
    LedgeCell cell;
    bool has_cell;
} Mark;

typedef struct Editor {
    EditorRequest request;
    LedgeSprites *sprites;
    Document *document;
    Ui ui;
    Places places;
    LedgeDrawList scratch; /* for pictures in a room's own pixels */

    /* What is being worked on. */
    Sheet sheet;
    Subject selected; /* an entity, or SUBJECT_NONE */
    CellBox box;      /* the selected cells, if it has any width */
    Camera camera;
    LEDGE_LIST(Camera) room_cameras; /* as each room was left; of no size if it has not been */
    bool wants_selection_shown;
    Camera framed;      /* as it was last placed, to tell whether the author has moved it */
    bool wants_framing; /* the camera is to be placed afresh */
    const Tool *tool;
    Hand hand;
    Gesture gesture;
    Palette palette;
    Playtest playtest;
    Verdict *verdict;  /* or NULL */
    uint32_t overlays; /* its Overlay bits that show */

    const Panel *panel; /* the one that is open, or NULL */
    UiScroll panel_scroll;
    PanelsState panels;
    Dialog dialog;
    MyLevels my_levels; /* while DIALOG_LEVELS is open */
    char *next_path;    /* to open once DIALOG_UNSAVED is answered; NULL to close */
    bool shows_grid, shows_palette, is_closed;
    bool ends_program; /* it was the window that was closed, and not just the editor */
    UiString notice;
    int64_t notice_until;

    /* What follows the document. */
    uint32_t revision;
    char *path; /* of the level that the camera was placed for */
    DocumentHold *hold;
    const LedgeLevel *level; /* or NULL */
    LedgeStill *still;       /* of `level` */
    LEDGE_LIST(Mark) marks;
    LedgeText room_name; /* of `sheet`, which keeps to it when rooms come and go */
} Editor;

/* NULL after reporting why. The sprites are those of the lists that it will draw in, and get the pictures of
 * the level's game. */
Editor *editor_create(const EditorRequest *request, LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

/* Unless the author has answered for it, unsaved work is kept for the next opening. */
void editor_destroy(Editor *editor);

/* Leaves `list` empty if the last picture still holds. */
void editor_frame(Editor *editor, const UiInput *input, LedgeDrawList *list);

static inline bool editor_is_playing(const Editor *editor) {
    return editor->playtest.world != NULL;
}

/* Turns to another file at once, and drops unsaved work. False, with a notice, if it cannot be opened. */
bool editor_open(Editor *editor, const char *path);

/* The same, or with NULL closes the editor, but first asks about unsaved work. */
void editor_leave_for(Editor *editor, const char *path);

/* False, with a notice of why and of what else can be done, if a file cannot be written. */
bool editor_save(Editor *editor);

/* ---- For panels and tools ---- */

/* Brings `level`, `sheet` and the rest up to date, and returns `level`. A panel that goes on after an edit
 * calls this; between panels it is called already. */
const LedgeLevel *editor_follow(Editor *editor);

/* Shows a line over the stage for a few seconds. */
void editor_notify(Editor *editor, const char *format, ...) LEDGE_PRINTF(2, 3);

/* Turns to a room or one of its layers. The second also brings a cell into view. */
void editor_show_sheet(Editor *editor, Sheet sheet);
void editor_show_cell(Editor *editor, Sheet sheet, LedgeCell cell);

/* The name by which the sheet finds its room after the next change. After a rename, it keeps the view. */
void editor_keep_to_room(Editor *editor, const char *name);

/* As document_resize, and keeps the camera and the trail on the same cells. */
bool editor_resize(Editor *editor, Margins margins);

static inline CellBox editor_bounds(Editor *editor) {
    return document_bounds(editor->document, editor->sheet);
}

/* Draws a block or an entity to fit an area, by its name. */
void editor_draw_thing(Editor *editor, LedgeRectangle area, const char *name);

#endif
