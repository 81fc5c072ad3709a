/* A room's layers and a theme's backdrops, which have most of their keys in common. */
#ifndef LOAD_LEVEL_LAYERS_H
#define LOAD_LEVEL_LAYERS_H

#include "base/names.h"
#include "content/looks.h"
#include "load/files.h"

/* Reads "#RRGGBB" as an opaque colour. */
bool ledge_loader_read_color(const LevelFile *file, const LedgeJson *value, uint32_t *color);

/* Reads a sprite's name, or an object that has one. */
void ledge_loader_read_art(LevelFile *file, const LedgeJson *value, LedgeArt *art);

/* Room in the level for the items of a list, which may have no more than LEDGE_LAYER_LIMIT. NULL if there is
 * no such list. */
void *ledge_loader_allocate_items(LevelFile *file, const LedgeJson *list, size_t item_size);

LedgeLayers ledge_loader_read_backdrops(LevelFile *file, const LedgeJson *list);

/* `legend` is the room's own. */
LedgeLayers ledge_loader_read_layers(Loader *loader, const LedgeJson *list, NameTable *legend);

#endif
