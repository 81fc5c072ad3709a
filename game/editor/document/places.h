/* The places in a level's text that refer to a room's cells. The loader says which values are places, from
 * the parameter tables; this works out which room each one is in. */
#ifndef GAME_EDITOR_DOCUMENT_PLACES_H
#define GAME_EDITOR_DOCUMENT_PLACES_H

#include "editor/document/reading.h"

typedef struct PlaceUse {
    const LedgeJson *pair; /* [column, row] */
    const LedgeMention *mention;
    const Placed *entity; /* the listed one that it belongs to, or NULL */
    bool is_shared;       /* it is in a definition that serves other rooms too */
    bool is_in_rule;      /* or elsewhere that no entity can override it */
} PlaceUse;

typedef void PlaceVisitor(void *context, PlaceUse use);

/* Visits each, but for the entities' own "at". */
void visit_places(Reading *reading, int32_t room, PlaceVisitor *visit, void *context);

/* In pixels, as a LedgePlace's is. */
LedgeVector place_read(const LedgeJson *pair);
void place_add(LedgeJson *parent, const char *key, LedgeVector at);

/* A number that does not move keeps its spelling. */
void place_shift(JsonPatch *edit, const LedgeJson *pair, LedgeVector by);

/* The shortest decimal number of cells that reads back as these pixels. */
double cells_of(LedgeFixed pixels);

#endif
