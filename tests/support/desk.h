/* An editor with no window, worked by a pointer and keys. Events wait until a frame takes them all, as they
 * do on a slow machine. */
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "editor/editor.h"
#include "support/editing.h"

typedef struct Desk {
    Editor *editor;
    LedgeSprites *sprites;
    LedgeDrawList list;
    LedgePoint size;
    LEDGE_LIST(LedgeDesktopEvent) events;
    uint32_t modifiers;
    int64_t now;
} Desk;

/* In a window of 1280 x 800, with the working folder as the user's. `path` may be NULL. */
Desk *desk_open(const char *path);

/* Writes "a.json", with apostrophes for quotes, and opens it. */
Desk *desk_start(const char *json);
void desk_close(Desk *desk);

/* Returns whether it drew. */
bool desk_frame(Desk *desk);

void desk_send(Desk *desk, LedgeDesktopEventType type, LedgePoint at, uint32_t button);

/* These leave their events waiting. */
void desk_drag_between(Desk *desk, LedgePoint from, LedgePoint to, uint32_t button);
void desk_type(Desk *desk, const char *text);

/* And these run a frame. A key is as in "Ctrl+Shift+Z". */
void desk_key(Desk *desk, const char *key);
void desk_click(Desk *desk, int32_t column, int32_t row);
void desk_drag(Desk *desk, LedgeCell from, LedgeCell to, uint32_t button);

/* Searches the palette, and takes the best match. */
void desk_take(Desk *desk, const char *words);

/* The middle of a cell, in the window. */
LedgePoint desk_cell(const Desk *desk, int32_t column, int32_t row);

/* What the sheet in hand has in a cell. */
const char *desk_thing(const Desk *desk, int32_t column, int32_t row);

/* That the document's text has a part, with apostrophes for quotes. */
#define assert_text_has(desk, part) desk_assert_text_has(desk, part, __FILE__, __LINE__)
void desk_assert_text_has(const Desk *desk, const char *part, const char *file, int line);

#endif
