/* Places as an importer or an exporter writes them. */
#ifndef FORMATS_PLACES_H
#define FORMATS_PLACES_H

#include "ledge/json.h"

/* The shortest decimal number of cells that a level reads as the same place. */
double ledge_places_shorten(double cells);

/* Adds [column, row], shortened. */
LedgeJson *ledge_places_add(LedgeJson *parent, const char *key, double column, double row);

#endif
