/* Rooms and their rows of characters. */
#ifndef LOAD_LEVEL_ROOMS_H
#define LOAD_LEVEL_ROOMS_H

#include "base/names.h"
#include "content/looks.h"
#include "ledge/level.h"
#include "load/files.h"

/* Gives each room its index, so that definitions may name it. */
void ledge_loader_number_areas(Loader *loader);

/* Returns whether there is enough of a level to finish, errors or not. */
bool ledge_loader_build_rooms(Loader *loader);

/* Sets a room's size from its rows. Returns false after reporting why it can have none. */
bool ledge_loader_measure_tiles(Loader *loader, const LedgeJson *rows, LedgeArea *area);

/* Fills a measured room's cells, and places the entities among them. `legend` is the room's own. */
void ledge_loader_read_tiles(Loader *loader, const LedgeJson *rows, int32_t area, NameTable *legend);

/* Gives a layer its size and cells. Its own legend comes before its room's. */
void ledge_loader_read_layer_tiles(Loader *loader, const LedgeJson *rows, NameTable *legend,
                                   const NameTable *room_legend, LedgeLayer *layer);

#endif
