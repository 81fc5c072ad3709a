/* Warps are the entities that lead somewhere: pipes and doors. */
#ifndef GAME_EDITOR_TOOLS_WARPS_H
#define GAME_EDITOR_TOOLS_WARPS_H

#include "editor/document/edits.h"

bool warp_is_at(Document *document, LedgePlace place);

/* Adds another of a warp's kind at `to`, its destination, in one step. A pipe gets its blocks there too. */
void warp_add_way_back(Document *document, const Placed *warp, LedgePlace to);

#endif
