/* Handles: the places among an entity's settings, which can be dragged. They come from its type's parameters,
 * so a plugin's entities have them too. handles.c finds and drags them, and routes.c draws them. */
#ifndef GAME_EDITOR_TOOLS_HANDLES_H
#define GAME_EDITOR_TOOLS_HANDLES_H

#include "editor/editor.h"

#define HANDLE_SIZE 20

typedef LEDGE_LIST(Handle) Handles;

extern const Tool tool_handle;

/* Each adds to the list. The second returns the selected entity, or NULL. */
void handles_list(const LedgeKind *kind, LedgePlace home, Handles *handles);
const Placed *handles_list_selected(Editor *editor, Handles *handles);

bool handle_is_range(const Handle *handle);

/* Where it is in the window, if at all. One that leads to another room waits over its entity. */
LedgeRectangle handle_area(const Editor *editor, const Handle *handle, LedgePlace home);

#endif
