/* Adding and cutting the columns and rows of one sheet. */
#ifndef GAME_EDITOR_DOCUMENT_RESHAPE_H
#define GAME_EDITOR_DOCUMENT_RESHAPE_H

#include "editor/document/reading.h"

typedef struct Reshaping {
    const SheetView *view;
    Margins margins;
    uint32_t empty;
} Reshaping;

/* Only the longest rows grow to the right, so that ragged ones stay ragged. */
void reshape_columns(JsonPatch *edit, const Reshaping *shape);

/* For once that patch is applied. `before` is the reading that the shape's view is of. */
bool reshape_rows(Document *document, const Reading *before, const Reshaping *shape);

#endif
