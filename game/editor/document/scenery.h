/* Keeping a room's pictures and tile art true to its cells when those change or move. */
#ifndef GAME_EDITOR_DOCUMENT_SCENERY_H
#define GAME_EDITOR_DOCUMENT_SCENERY_H

#include "editor/document/reading.h"

typedef struct ChangedCells {
    uint16_t *const *rows; /* not 0 for a cell that changes; a row with none may be NULL */
    CellBox bounds;
} ChangedCells;

/* Takes away the art that stands for the blocks in those cells, so that the new ones show. */
void scenery_uncover(JsonPatch *edit, Reading *reading, int32_t room, ChangedCells changed);

/* The share of the camera's sideways movement that a layer follows. */
double scenery_parallax(const LedgeJson *layer);

/* Keeps a layer looking the same when its room's cells move by `by`, of which its own rows have moved `done`.
 */
void scenery_shift(JsonPatch *edit, const LedgeJson *layer, LedgeCell by, LedgeCell done);

#endif
