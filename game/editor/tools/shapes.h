/* The cells of a line, a rectangle and a fill. Each function adds them to a list. */
#ifndef GAME_EDITOR_TOOLS_SHAPES_H
#define GAME_EDITOR_TOOLS_SHAPES_H

#include "editor/document/edits.h"

typedef LEDGE_LIST(LedgeCell) Cells;

/* With both its ends. */
void cells_add_line(Cells *cells, LedgeCell from, LedgeCell to);

void cells_add_box(Cells *cells, CellBox box, bool is_hollow);

/* Those that hold what `start` does, and join it edge to edge. */
void cells_add_patch(Cells *cells, Document *document, Sheet sheet, LedgeCell start);

#endif
