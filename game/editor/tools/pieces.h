/* Pieces are the things of several cells that go down whole: pipes and slopes. */
#ifndef GAME_EDITOR_TOOLS_PIECES_H
#define GAME_EDITOR_TOOLS_PIECES_H

#include "editor/document/edits.h"

typedef LEDGE_LIST(Dab) Dabs;

/* A drag over a sheet, from one cell to another. For a click they are the same. */
typedef struct Drag {
    Document *document;
    Sheet sheet;
    LedgeCell first, last;
} Drag;

/* Where a player goes into a pipe. */
typedef struct Mouth {
    LedgeVector at;
    const char *direction; /* to hold; NULL if the piece has no mouth */
} Mouth;

typedef struct Piece {
    const char *name, *description;
    Mouth (*lay)(const struct Piece *piece, Drag drag, Dabs *dabs);
    const char *blocks[4]; /* its picture, as two rows of two; NULL is empty */
    bool warps;            /* it comes with the entity that leads somewhere */
} Piece;

/* The place of a cell, but over a pipe's rim the middle of that, which is between two columns. */
LedgeVector piece_place_over(Document *document, Sheet sheet, LedgeCell cell);

/* NULL if there is none of that name. */
const Piece *piece_find(const char *name);

#endif
