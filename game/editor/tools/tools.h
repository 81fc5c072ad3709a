/* Tools: what the pointer does on the stage.
 *
 * A gesture runs from a press to a release, and is one step of the history. Moves only note where the pointer
 * has been, and a tool applies them once a frame, so a frame loads the level once however many moves it has.
 */
#ifndef GAME_EDITOR_TOOLS_TOOLS_H
#define GAME_EDITOR_TOOLS_TOOLS_H

#include "editor/tools/pieces.h"
#include "editor/tools/shapes.h"
#include "ledge/draw.h"

struct Editor;

typedef struct Tool {
    const char *name, *icon, *key;
    const char *hint; /* a sentence on its use */
    LedgeColor color; /* of its icon */

    /* Any may be NULL. */
    void (*press)(struct Editor *editor);  /* it may hand the gesture to another tool */
    void (*apply)(struct Editor *editor);  /* after the press, and in each frame that brings another cell */
    void (*finish)(struct Editor *editor); /* after the last `apply` */
    void (*draw)(struct Editor *editor);   /* over the room, with or without a gesture */

    bool is_fine; /* `apply` follows every move, and not just those into another cell */
    bool paints;  /* it puts down what is in hand, and with the right button erases in the same shape */
} Tool;

/* One of an entity's places that can be dragged. */
typedef struct Handle {
    const char *key; /* of its parameter */
    int32_t index;   /* in a path, or LEDGE_NONE for a single place */
    LedgePlace place;
    bool is_offered; /* the file does not have it yet */
} Handle;

typedef struct Gesture {
    const Tool *tool; /* NULL while there is none */
    uint32_t button;
    bool erases;
    LedgeCell first, last;
    LedgePoint start, point; /* the same two, in the window but from the room's corner */
    Cells trace;             /* each cell that the pointer has crossed since the last `apply` */
    bool is_due, has_moved;
    bool changes_rooms; /* a room's tab opens under it */

    /* What is being dragged, as it was. */
    Subject subject;
    LedgeVector at;
    CellBox box;
    Handle handle;
    LedgePoint side; /* the edge of the room: -1, 0 or 1 each way */

    const Tool *once; /* has the next click in place of the editor's tool; or NULL */
    Clip clip;        /* while that is tool_paste */
    bool is_space_held;
    bool is_carrying; /* a thing from the palette */
} Gesture;

extern const Tool tool_brush, tool_line, tool_rectangle, tool_fill, tool_eraser, tool_pick, tool_select,
    tool_pan;

/* Those of the bar. */
#define TOOL_COUNT 8
extern const Tool *const tools[TOOL_COUNT];

/* Those that others hand over to: for a thing that follows the pointer, and for the choice of where to play.
 */
extern const Tool tool_move_entity, tool_paste, tool_start_here;

/* ---- gesture.c ---- */

/* Follows the pointer and the wheel over the stage, and then draws what the tool shows. */
void gesture_run(struct Editor *editor);
void gesture_draw(struct Editor *editor);

/* Ends the gesture, if there is one, as a release would; or takes back all that it has done. */
void gesture_finish(struct Editor *editor);
void gesture_cancel(struct Editor *editor);

/* Does what a click at the pointer would, with the brush: for a thing that is dragged in from the palette. */
void gesture_drop(struct Editor *editor);

void gesture_free(Gesture *gesture);

/* The cell under the pointer. If that is not on the stage, false and the cell in its middle. */
bool gesture_pointed_cell(struct Editor *editor, LedgeCell *cell);

/* How far the gesture has gone, in whole cells, or in halves while Shift is held or if `by_halves`. */
LedgeVector gesture_distance(const struct Editor *editor, bool by_halves);

/* ---- place.c ---- */

extern const Tool tool_entity, tool_piece;

/* The kind that is in hand, or NULL for a block or a piece. */
const LedgeKind *place_held_kind(const struct Editor *editor);

/* Whether each one has settings of its own to be given, and so belongs in "entities". */
bool place_is_listed(const LedgeKind *kind);

/* ---- select.c ---- */

/* The topmost entity at a point of the window, or NULL; with `listed_only`, none that is a symbol. */
const Placed *selection_entity_at(struct Editor *editor, LedgePoint point, bool listed_only);

/* The cells that a platform covers; none for anything else. */
LedgePoint selection_deck_size(const LedgeKind *kind);

/* Where an entity is in the window. */
LedgeRectangle selection_entity_area(const struct Editor *editor, const Placed *placed);

void selection_choose(struct Editor *editor, Subject subject);
void selection_clear(struct Editor *editor);
bool selection_exists(struct Editor *editor);
void selection_draw(struct Editor *editor);
void selection_draw_frame(struct Editor *editor, LedgeRectangle area, LedgeColor color);

/* Tells a box's size beside the pointer. */
void selection_draw_size(struct Editor *editor, CellBox box);

/* ---- clipboard.c: the commands that work on the selection ---- */

void selection_all(struct Editor *editor);
void selection_copy(struct Editor *editor);
void selection_cut(struct Editor *editor);
void selection_paste(struct Editor *editor);
void selection_delete(struct Editor *editor);
void selection_turn(struct Editor *editor);
void selection_nudge(struct Editor *editor, LedgeCell by);
void selection_stop_pasting(struct Editor *editor);

/* ---- handles.c and edges.c. Each `grab` returns the tool for a press at the pointer, or NULL ---- */

const Tool *handles_grab(struct Editor *editor);
bool handles_are_pointed(struct Editor *editor);
void handles_draw(struct Editor *editor);

const Tool *edges_grab(struct Editor *editor);
void edges_draw(struct Editor *editor);

#endif
